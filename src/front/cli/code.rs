//! `queens code`: the program that the screens show, whole and ready to run.

use anyhow::Result;
use clap::Args;

use super::lang;
use super::output::to_stdout;
use super::shell::Shell;
use crate::engine::board::Coords;
use crate::story::options::{BoardArgs, ListingArgs};
use crate::text::notation::Code;

#[derive(Debug, Args)]
pub struct CodeArgs {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    pub program: ProgramArgs,
}

/// Which program is meant, here and in `trace --lines`.
#[derive(Debug, Args)]
pub struct ProgramArgs {
    #[arg(long, default_value = "python", env = "QUEENS_CODE", hide_env_values = true, ignore_case = true)]
    #[arg(help = lang().help_code_language())]
    pub code: Code,
    #[command(flatten)]
    pub listing: ListingArgs,
}

pub fn run(args: &CodeArgs, coords: Coords) -> Result<()> {
    let start = args.board.start(coords, &Shell)?;
    let version = args.program.listing.options(&start)?.version(&start);
    let program = args.program.code.program(start.rules(), version);
    to_stdout(|out| program.iter().try_for_each(|line| writeln!(out, "{}", line.text)))
}
