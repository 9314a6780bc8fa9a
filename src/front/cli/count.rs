//! `queens count`: one plain number.

use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;

use super::lang;
use super::output::to_stdout;
use super::progress::with_progress;
use super::shell::Shell;
use crate::engine::board::Coords;
use crate::engine::count::{Counting, Part};
use crate::story::options::BoardArgs;

const MOST_THREADS: usize = 4096;

#[derive(Debug, Args)]
pub struct CountArgs {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, help = lang().help_count_distinct())]
    distinct: bool,
    #[arg(long, value_name = "T", value_parser = threads, allow_negative_numbers = true)]
    #[arg(help = lang().help_count_threads())]
    threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "I/M", value_parser = part, allow_hyphen_values = true, help = lang().help_count_part())]
    part: Option<Part>,
}

pub fn run(args: &CountArgs, coords: Coords) -> Result<()> {
    let rules = args.board.rules(coords, &Shell)?;
    let part = args.part.unwrap_or(Part::WHOLE);
    let counting = Counting { distinct: args.distinct, part, threads: args.threads, ..Counting::default() };
    let total = with_progress(|monitor| counting.run(&rules, monitor))?;
    to_stdout(|out| writeln!(out, "{total}"))
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads: Option<NonZeroUsize> = text.trim().parse().ok();
    threads.filter(|threads| threads.get() <= MOST_THREADS).ok_or_else(|| lang().number_range(1, MOST_THREADS.into()))
}

fn part(text: &str) -> Result<Part, String> {
    text.split_once('/')
        .and_then(|(number, of)| Part::new(number.trim().parse().ok()?, of.trim().parse().ok()?))
        .ok_or_else(|| lang().part_range(Part::MOST.into()))
}
