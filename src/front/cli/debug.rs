//! `queens debug`: runs a student's program and tells of its first wrong move.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use clap::Args;

use super::check::run::Marking;
use super::screens::TerminalArgs;
use super::{input, lang, values};
use crate::engine::board::{Coords, Size};
use crate::engine::count::Watch;
use crate::engine::search::Machine;
use crate::front::terminal::{self, Post, Watched};
use crate::marking::program::Task;
use crate::marking::runner::{self, Failure, Options};
use crate::screens::app::{Action, App, Debugging, Examined, News};
use crate::story::options::View;
use crate::text::notation::printable;
use crate::text::notation::read::Hints;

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
    #[command(flatten)]
    terminal: TerminalArgs,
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
    if !terminal::is_interactive() {
        return Marking { options, json: false, coords }.mark(std::slice::from_ref(&args.program));
    }
    let path = args.program.clone();
    runner::read_program(&path).map_err(|failure| explain(failure, &path))?;
    let mut app = App::new(View::at(Machine::new(args.size.unwrap_or_default())), args.terminal.settings(coords));
    app.debugging = Some(Debugging::new(printable(&path.file_name().unwrap_or_default().to_string_lossy())));
    let load = Box::new(move |post: &Post| start_run(path.clone(), options.clone(), Arc::clone(post)));
    args.terminal.show(app, Some(Watched { path: args.program.clone(), load }))
}

/// Runs the program on a thread of its own, and tells the app how it goes.
fn start_run(path: PathBuf, options: Options, post: Post) {
    let watch = Arc::new(Watch::default());
    post(Action::Program(News::Started(Arc::clone(&watch))));
    std::thread::spawn(move || {
        let outcome = runner::examine(&path, &options, &watch).map(Examined::from);
        let outcome = outcome.map_err(|failure| explain(failure, &path).to_string());
        post(Action::Program(News::Finished(watch, Box::new(outcome))));
    });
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
