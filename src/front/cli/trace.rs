//! `queens trace`: the events, as sentences or as JSON Lines.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::output::to_stdout;
use super::shell::Shell;
use super::{lang, values};
use crate::engine::board::{Coords, Line};
use crate::engine::search::{Event, Machine};
use crate::engine::seek::Target;
use crate::story::options::{BoardArgs, Environment};
use crate::story::step::{Facts, Narrator};
use crate::text::i18n::{Namer, plain_spaces};

#[derive(Debug, Args)]
pub struct TraceArgs {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, help = lang().help_trace_json())]
    json: bool,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(help = lang().help_trace_from())]
    from: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(help = lang().help_trace_limit())]
    limit: Option<u64>,
}

pub fn run(args: &TraceArgs, coords: Coords) -> Result<()> {
    let mut machine = Shell.locate(args.board.rules(coords, &Shell)?, Target::Step(args.from.unwrap_or(0)))?;
    machine.back();
    let narrator = Narrator { namer: Namer::new(lang(), coords, machine.rules().size()), flipped: false };
    to_stdout(|out| {
        for _ in 0..args.limit.unwrap_or(u64::MAX) {
            let Some(event) = machine.forward() else { break };
            if args.json { write_json(out, &machine, event) } else { write_sentences(out, &machine, narrator) }?;
        }
        Ok(())
    })
}

fn write_sentences(out: &mut dyn Write, machine: &Machine, narrator: Narrator) -> io::Result<()> {
    let facts = Facts::of(machine);
    let lang = narrator.namer.lang;
    let told = narrator.happening(&facts);
    let ending = facts.ending.map(|ending| narrator.ending(ending)).unwrap_or_default();
    let board = if matches!(machine.event(), Some(Event::Solution { .. })) {
        machine.position().to_string()
    } else {
        String::new()
    };
    let sentences = lang.paragraph(&[&told.sentence, &board, &told.detail, &ending]);
    writeln!(out, "{}", lang.trace_line(machine.step(), &plain_spaces(&sentences)))
}

/// One line of `--json`.
#[derive(Serialize)]
struct StepRecord {
    step: u64,
    #[serde(flatten)]
    event: EventRecord,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum EventRecord {
    Place { row: usize, col: usize },
    Conflict { row: usize, col: usize, by: [usize; 2], line: &'static str },
    Backtrack { row: usize, col: usize },
    Solution { index: u64, queens: Vec<usize> },
    DeadEnd { row: usize },
}

fn write_json(out: &mut dyn Write, machine: &Machine, event: Event) -> io::Result<()> {
    let event = match event {
        Event::Place { square } => EventRecord::Place { row: square.row, col: square.col },
        Event::Conflict { square, by, line } => {
            EventRecord::Conflict { row: square.row, col: square.col, by: [by.row, by.col], line: line_name(line) }
        }
        Event::Backtrack { square } => EventRecord::Backtrack { row: square.row, col: square.col },
        Event::Solution { index } => {
            EventRecord::Solution { index, queens: machine.position().queens().map(|queen| queen.col).collect() }
        }
        Event::DeadEnd { row } => EventRecord::DeadEnd { row },
    };
    serde_json::to_writer(&mut *out, &StepRecord { step: machine.step(), event })?;
    writeln!(out)
}

const fn line_name(line: Line) -> &'static str {
    match line {
        Line::Row => "row",
        Line::Column => "column",
        Line::Diagonal => "diagonal",
        Line::AntiDiagonal => "anti-diagonal",
    }
}
