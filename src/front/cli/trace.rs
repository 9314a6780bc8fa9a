//! `queens trace`: the events or the lines that run, as sentences or as JSON Lines.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::code::ProgramArgs;
use super::output::to_stdout;
use super::shell::Shell;
use super::{lang, values};
use crate::engine::board::{Coords, Line};
use crate::engine::count::Direction;
use crate::engine::search::{Event, Kind};
use crate::engine::seek::Target;
use crate::story::options::{BoardArgs, Environment, SearchOptions};
use crate::story::playback::Playhead;
use crate::story::step::{Facts, LineAction, Lines, Narrator, Step};
use crate::text::i18n::{Namer, plain_spaces};
use crate::text::notation::{Code, CodeLine};

#[derive(Debug, Args)]
pub struct TraceArgs {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, help = lang().help_trace_json())]
    json: bool,
    #[arg(long, help = lang().help_trace_lines())]
    lines: bool,
    #[command(flatten)]
    program: ProgramArgs,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(help = lang().help_trace_from())]
    from: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(help = lang().help_trace_limit())]
    limit: Option<u64>,
}

pub fn run(args: &TraceArgs, coords: Coords) -> Result<()> {
    let mut at = Shell.locate(&args.board.start(coords, &Shell)?, Target::Step(args.from.unwrap_or(0)))?;
    let options = SearchOptions { by_lines: args.lines, ..args.program.listing.options(&at)? };
    let tracer = Tracer {
        narrator: Narrator { namer: Namer::new(lang(), coords, at.rules().size()), flipped: false },
        program: args.program.code.program(at.rules(), options.version(&at)),
        options,
        json: args.json,
    };
    at.advance(Direction::Back);
    to_stdout(|out| {
        // A search with no step still runs some lines.
        if args.lines && at.is_finished() {
            return tracer.write_lines(out, &at);
        }
        for _ in 0..args.limit.unwrap_or(u64::MAX) {
            match (args.lines, args.json) {
                _ if !at.advance(Direction::Forward) => break,
                (true, _) => tracer.write_lines(out, &at)?,
                (false, true) => write_json(out, &at)?,
                (false, false) => tracer.write_sentences(out, &at)?,
            }
        }
        Ok(())
    })
}

struct Tracer {
    narrator: Narrator,
    options: SearchOptions,
    program: Vec<CodeLine>,
    json: bool,
}

impl Tracer {
    fn write_sentences(&self, out: &mut dyn Write, at: &Playhead) -> io::Result<()> {
        let facts = Facts::of(at, self.options.version(at));
        let lang = self.narrator.namer.lang;
        let told = self.narrator.happening(&facts);
        let ending = facts.ending.map(|ending| self.narrator.ending(ending)).unwrap_or_default();
        let detail = lang.paragraph(&[&told.detail, &ending]);
        let sentences = match at.kind() {
            Some(Kind::Solution) => format!("{} {} {detail}", told.sentence, at.position()),
            _ => lang.paragraph(&[&told.sentence, &detail]),
        };
        writeln!(out, "{}", lang.trace_line(at.step(), &plain_spaces(&sentences)))
    }

    /// As a debugger reports them: a return is on the last line that its call has run.
    fn write_lines(&self, out: &mut dyn Write, at: &Playhead) -> io::Result<()> {
        let number_of = |tag: &str| self.program.iter().position(|line| line.is(tag)).map_or(0, |at| at + 1);
        let mut line = 0;
        for (index, run) in Lines::of(at, &self.options).all.into_iter().enumerate() {
            let (kind, row) = match run.action {
                LineAction::Enter => ("call", run.row),
                LineAction::Return(row) => ("return", row),
                _ => ("line", run.row),
            };
            line = match run.action {
                LineAction::Return(_) if index > 0 => line,
                // The call ended with the step before: a solution, or else a dead end.
                LineAction::Return(row) => number_of(
                    if row == at.rules().size().get() { LineAction::Record } else { LineAction::DeadEnd(true) }.tag(),
                ),
                action => number_of(action.tag()),
            };
            if self.json {
                serde_json::to_writer(&mut *out, &LineRecord { step: at.step(), kind, line, row })?;
                writeln!(out)?;
            } else {
                let step = Step::at(at, Code::default(), &SearchOptions { line: Some(index), ..self.options.clone() });
                let sentence = plain_spaces(&self.narrator.happening(&step.facts).sentence);
                writeln!(out, "{}", self.narrator.namer.lang.trace_code_line(at.step(), line, &sentence))?;
            }
        }
        Ok(())
    }
}

/// One line of `--lines --json`.
#[derive(Serialize)]
struct LineRecord {
    step: u64,
    kind: &'static str,
    line: usize,
    row: usize,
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

fn write_json(out: &mut dyn Write, at: &Playhead) -> io::Result<()> {
    let Some(event) = at.event() else { return Ok(()) };
    let event = match event {
        Event::Place { square } => EventRecord::Place { row: square.row, col: square.col },
        Event::Conflict { square, by, line } => {
            EventRecord::Conflict { row: square.row, col: square.col, by: [by.row, by.col], line: line_name(line) }
        }
        Event::Backtrack { square } => EventRecord::Backtrack { row: square.row, col: square.col },
        Event::Solution { index } => {
            EventRecord::Solution { index, queens: at.position().queens().map(|queen| queen.col).collect() }
        }
        Event::DeadEnd { row } => EventRecord::DeadEnd { row },
    };
    serde_json::to_writer(&mut *out, &StepRecord { step: at.step(), event })?;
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
