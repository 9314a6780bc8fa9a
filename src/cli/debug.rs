//! `queens debug`: runs a student's program and tells of its first wrong move.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use clap::Args;

use super::check::run::Marking;
use super::{input, lang, values};
use crate::board::{Coords, Size};
use crate::notation::read::Hints;
use crate::program::Task;
use crate::runner::{self, Failure, Options};

const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);
const MOST_SECONDS: f64 = 86_400.0;

#[derive(Debug, Args)]
pub struct DebugArgs {
    #[arg(value_name = "PROGRAM", help = lang().help_program())]
    program: PathBuf,
    #[arg(long, value_name = "N", value_parser = values::size, allow_negative_numbers = true, help = lang().help_program_size())]
    size: Option<Size>,
    #[command(flatten)]
    running: RunArgs,
    #[arg(last = true, value_name = "ARGS", help = lang().help_program_args())]
    arguments: Vec<OsString>,
}

/// How a program is run, here and by `check --run`.
#[derive(Debug, Args)]
pub struct RunArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = lang().help_program_input())]
    input: Option<String>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[arg(help = lang().help_program_time_limit())]
    time_limit: Option<Duration>,
}

impl RunArgs {
    pub const fn is_given(&self) -> bool {
        self.input.is_some() || self.time_limit.is_some()
    }

    pub fn options(&self, task: Task, arguments: Vec<OsString>) -> Options {
        let time_limit = self.time_limit.unwrap_or(USUAL_TIME_LIMIT);
        Options { task, input: self.input.clone().unwrap_or_default(), arguments, time_limit }
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| lang().seconds_range(MOST_SECONDS))
}

pub fn run(args: &DebugArgs, coords: Coords) -> Result<()> {
    let task = Task { hints: Hints { size: args.size, base: None }, must_be_complete: false };
    let options = args.running.options(task, args.arguments.clone());
    Marking { options, json: false, coords }.mark(std::slice::from_ref(&args.program))
}

/// What to tell the user when a program could not be examined.
pub fn explain(failure: Failure, path: &Path) -> Error {
    let name = &input::name(path);
    match failure {
        Failure::UnknownLanguage => anyhow!(lang().program_unknown_language(name)),
        Failure::Unreadable(error) => input::cannot_read(path, &error),
        Failure::TooLarge => anyhow!(lang().input_too_large(name, runner::SOURCE_LIMIT_MIB)),
        Failure::System(error) => anyhow!(lang().program_cannot_run(name, &error.to_string())),
        Failure::Stopped => anyhow!(lang().work_stopped()),
    }
}
