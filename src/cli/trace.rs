//! `queens trace`: the events, as sentences or as JSON Lines.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use queens::internal::Target;
use queens::{Event, Line, Machine, Square};

use super::board_args::BoardArgs;
use super::locate::locate;
use super::output::to_stdout;
use super::{lang, values};
use crate::app::Settings;
use crate::notation::Coords;
use crate::ui::Narrator;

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
    let mut machine = locate(args.board.rules(coords)?, Target::Step(args.from.unwrap_or(0)))?;
    machine.back();
    let settings = Settings { lang: lang(), coords, ..Settings::default() };
    to_stdout(|out| {
        for _ in 0..args.limit.unwrap_or(u64::MAX) {
            let Some(event) = machine.forward() else { break };
            if args.json { write_json(out, &machine, event) } else { write_sentences(out, &machine, &settings) }?;
        }
        Ok(())
    })
}

fn write_sentences(out: &mut dyn Write, machine: &Machine, settings: &Settings) -> io::Result<()> {
    let (narrator, lang) = (Narrator { machine, settings, total: None, foretell: true }, settings.lang);
    let told = narrator.step();
    let board = if matches!(machine.event(), Some(Event::Solution { .. })) {
        machine.position().to_string()
    } else {
        String::new()
    };
    let sentences = lang.paragraph(&[&told.sentence, &board, &told.detail, &narrator.outcome().unwrap_or_default()]);
    writeln!(out, "{}", lang.trace_line(machine.step(), &sentences))
}

fn write_json(out: &mut dyn Write, machine: &Machine, event: Event) -> io::Result<()> {
    let at = |name: &str, square: Square| format!(r#""{name}","row":{},"col":{}"#, square.row, square.col);
    let rest = match event {
        Event::Place { square, .. } => at("place", square),
        Event::Backtrack { square, .. } => at("backtrack", square),
        Event::Conflict { square, by, line, .. } => {
            let line = match line {
                Line::Diagonal => "diagonal",
                Line::AntiDiagonal => "anti-diagonal",
                _ => "column",
            };
            format!(r#"{},"by":[{},{}],"line":"{line}""#, at("conflict", square), by.row, by.col)
        }
        Event::Solution { index, .. } => {
            format!(r#""solution","index":{index},"queens":{}"#, machine.position().to_string().replace(' ', ""))
        }
        Event::DeadEnd { row, .. } => format!(r#""dead-end","row":{row}"#),
        _ => return Ok(()),
    };
    writeln!(out, r#"{{"step":{},"event":{rest}}}"#, machine.step())
}
