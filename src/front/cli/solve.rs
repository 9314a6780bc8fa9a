//! `queens solve`: the solutions, printed as they are found.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;

use super::output::to_stdout;
use super::progress::with_progress;
use super::shell::Shell;
use super::{lang, values};
use crate::engine::board::{Coords, Position, Rules};
use crate::engine::count::{Monitor, Stopped, each_solution};
use crate::engine::seek::Target;
use crate::story::options::{BoardArgs, Environment, No};
use crate::story::playback::Playhead;
use crate::text::notation::{BoardWriter, Format, write_boards};

/// How many solutions the search may be ahead of the printing.
const BACKLOG: usize = 1 << 13;
/// How long solutions are left to gather after a flush, so that a fast search does not cost a write for each.
const GATHER: Duration = Duration::from_micros(500);

/// A solution and its number in the whole search.
type Numbered = (u64, Position);

#[derive(Debug, Args)]
pub struct SolveArgs {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "F", default_value = "array", ignore_case = true, help = lang().help_solve_format())]
    format: Format,
    #[arg(long, help = lang().help_solve_distinct())]
    distinct: bool,
    #[arg(long, value_name = "K", value_parser = values::number::<1>, allow_negative_numbers = true)]
    #[arg(help = lang().help_solve_nth())]
    nth: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(help = lang().help_solve_limit())]
    limit: Option<u64>,
}

pub fn run(args: &SolveArgs, coords: Coords) -> Result<()> {
    let wanted = Wanted { rules: args.board.rules(coords, &Shell)?, distinct: args.distinct };
    let limit = args.limit.unwrap_or(if args.nth.is_some() { 1 } else { u64::MAX });
    // The first can take very long, and nothing printed would show that the search is alive.
    let first = match args.nth {
        Some(nth) => Some(wanted.nth(nth)?),
        None if limit == 0 => None,
        None => {
            let (_seen, first) = wanted.up_to(1)?;
            first
        }
    };
    if first.is_none() || limit <= 1 {
        let only = if limit > 0 { first } else { None };
        return to_stdout(|out| write_boards(out, args.format, lang(), only));
    }

    // The search has a thread of its own, so that what it has found gets out however long the next one takes.
    let monitor = &Monitor::default();
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, move || {
            let mut left = limit;
            wanted.each(first, monitor, |solution| {
                left -= 1;
                if sender.send(solution).is_ok() && left > 0 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })
        })?;
        let printed = to_stdout(|out| print(out, args.format, receiver));
        monitor.cancel();
        printed
    })
}

fn print(out: &mut dyn Write, format: Format, solutions: Receiver<Numbered>) -> io::Result<()> {
    let mut writer = BoardWriter::new(format, lang());
    while let Ok(next) = solutions.recv() {
        for (index, board) in std::iter::once(next).chain(solutions.try_iter()) {
            writer.write(out, index, &board)?;
        }
        out.flush()?;
        thread::sleep(GATHER);
    }
    writer.finish(out)
}

/// The solutions that were asked for: all, or the first of each class.
#[derive(Clone, Copy)]
struct Wanted {
    rules: Rules,
    distinct: bool,
}

impl Wanted {
    /// Visits them in order, beginning with `first` if it is given.
    fn each(
        &self,
        first: Option<Numbered>,
        monitor: &Monitor,
        mut visit: impl FnMut(Numbered) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        if first.is_some_and(|first| visit(first).is_break()) {
            return Ok(());
        }
        let (index, after) = first.unzip();
        let mut index = index.unwrap_or(0);
        each_solution(&self.rules, after.as_ref(), monitor, |board| {
            index += 1;
            if self.distinct && !self.rules.represents(board) {
                ControlFlow::Continue(())
            } else {
                visit((index, *board))
            }
        })
    }

    fn nth(&self, nth: u64) -> Result<Numbered> {
        /// Up to here listing beats seeking, which must count the steps of every dead end that listing cuts short.
        const LISTED: u64 = 1000;
        if !self.distinct && nth > LISTED {
            return Ok((nth, *Shell.locate(&Playhead::start(self.rules), Target::Solution(nth))?.position()));
        }
        match self.up_to(nth)? {
            (seen, Some(solution)) if seen == nth => Ok(solution),
            (seen, _) if self.distinct => bail!(No(lang().no_such_distinct(nth.into(), seen.into()))),
            (seen, _) => bail!(No(lang().no_such_solution(nth.into(), seen.into()))),
        }
    }

    /// Lists at most `most`, with a progress bar. Returns how many there were, and the last.
    fn up_to(&self, most: u64) -> Result<(u64, Option<Numbered>)> {
        let mut seen = 0u64;
        let mut last = None;
        with_progress(|monitor| {
            self.each(None, monitor, |solution| {
                seen += 1;
                last = Some(solution);
                monitor.report(seen as f64 / most as f64);
                if seen < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })
        })?;
        Ok((seen, last))
    }
}
