//! The options that `check` and `debug` share: the task, and how a program is run.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Error, anyhow};
use clap::Args;

use super::{input, lang, values};
use crate::engine::board::Size;
use crate::marking::check::Task;
use crate::marking::class;
use crate::marking::runner::{Failure, RunOptions, confine};
use crate::text::notation::read::Hints;

const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);
const MOST_SECONDS: f64 = 86_400.0;

#[derive(Debug, Args)]
pub struct TaskArgs {
    #[arg(long, value_name = "N", value_parser = values::size, allow_negative_numbers = true, help = lang().help_check_size())]
    pub size: Option<Size>,
    #[arg(long, help = lang().help_check_complete())]
    complete: bool,
    #[arg(long, help = lang().help_check_total())]
    total: bool,
    #[arg(long, conflicts_with_all = ["complete", "total"], help = lang().help_check_one())]
    one: bool,
}

impl TaskArgs {
    pub const fn task(&self, base: Option<i32>) -> Task {
        Task {
            hints: Hints { size: self.size, base },
            needs_all_boards: self.complete,
            needs_total: self.total,
            needs_one_board: self.one,
        }
    }
}

#[derive(Debug, Args)]
pub struct RunArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = lang().help_program_input())]
    input: Option<String>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[arg(help = lang().help_program_time_limit())]
    time_limit: Option<Duration>,
    #[arg(long, help = lang().help_unconfined())]
    pub unconfined: bool,
}

impl RunArgs {
    pub const fn is_given(&self) -> bool {
        self.input.is_some() || self.time_limit.is_some() || self.unconfined
    }

    /// Confined, if that is wanted and can be done.
    pub fn options(&self, task: Task, arguments: Vec<OsString>) -> RunOptions {
        RunOptions {
            task,
            input: self.input.clone(),
            arguments,
            time_limit: self.time_limit.unwrap_or(USUAL_TIME_LIMIT),
            is_confined: !self.unconfined && confine::is_possible(),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| lang().seconds_range(MOST_SECONDS))
}

/// What to tell the user when a program could not be examined.
pub fn explain(failure: &Failure, path: &Path) -> Error {
    let name = &input::name(path);
    match failure {
        Failure::UnknownLanguage | Failure::TooLarge(_) if class::is_other_archive(name) => {
            anyhow!(lang().class_closed(name))
        }
        Failure::UnknownLanguage => anyhow!(lang().program_unknown_language(name)),
        Failure::Unreadable(error) => input::cannot_read(path, error),
        Failure::TooLarge(limit_mib) => anyhow!(lang().input_too_large(name, *limit_mib)),
        Failure::NoNotebook => anyhow!(lang().program_no_notebook(name)),
        Failure::NotebookLanguage(language) => anyhow!(lang().program_notebook_language(name, language)),
        Failure::System(error) => anyhow!(lang().program_cannot_run(name, &error.to_string())),
        Failure::NoCompiler | Failure::Stopped => anyhow!(lang().work_stopped()),
    }
}
