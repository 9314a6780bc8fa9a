//! `queens debug`: runs a student's program and tells of its first wrong move.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::Result;
use clap::Args;

use super::check::programs::ProgramMarker;
use super::lang;
use super::running::{RunArgs, TaskArgs, explain};
use super::screens::TerminalArgs;
use crate::engine::board::Coords;
use crate::engine::count::Monitor;
use crate::engine::search::Machine;
use crate::front::terminal::{self, FileWatcher, Post};
use crate::marking::mend;
use crate::marking::program::NoMend;
use crate::marking::runner::{self, Bundle, Failure, RunOptions};
use crate::screens::app::{Action, App, Debugging, Examined, Finding, News};
use crate::story::options::View;
use crate::text::notation::printable;

#[derive(Debug, Args)]
pub struct DebugArgs {
    #[arg(value_name = "PROGRAM", help = lang().help_program())]
    program: PathBuf,
    #[command(flatten)]
    task: TaskArgs,
    #[command(flatten)]
    running: RunArgs,
    #[command(flatten)]
    terminal: TerminalArgs,
    #[arg(last = true, value_name = "ARGS", help = lang().help_program_args())]
    arguments: Vec<OsString>,
}

pub fn run(args: &DebugArgs, coords: Coords) -> Result<()> {
    let options = args.running.options(args.task.task(None), args.arguments.clone());
    let path = args.program.clone();
    let bundle = Bundle::of_file(&path).map_err(|failure| explain(&failure, &path))?;
    if !terminal::is_interactive() {
        return ProgramMarker { options, json: false, mends: false, coords }.mark(&[path], None);
    }
    let view = View::at(Machine::new(args.task.size.unwrap_or_default()));
    let mut app = App::new(view, args.terminal.settings(coords));
    app.debugging = Some(Debugging::new(printable(&bundle.files[0].path)));
    let paths = bundle.files.iter().map(|file| path.with_file_name("").join(&file.path)).collect();
    let load = Box::new(move |post: &Post| start_run(path.clone(), options.clone(), Arc::clone(post)));
    args.terminal.show(app, Some(FileWatcher { paths, load }))
}

/// Runs the program on a thread of its own, and tells the app how it goes.
fn start_run(path: PathBuf, options: RunOptions, post: Post) {
    let monitor = Arc::new(Monitor::default());
    let tell = move |monitor: &Arc<Monitor>, finding: Finding| {
        post(Action::Program(News { monitor: Arc::clone(monitor), finding }))
    };
    tell(&monitor, Finding::Started);
    thread::spawn(move || {
        if let Err(failure) = follow(&path, &options, &monitor, &|finding| tell(&monitor, finding)) {
            let is_gone = !path.exists();
            let why = if is_gone {
                lang().run_file_gone(&printable(&path.to_string_lossy()))
            } else {
                explain(&failure, &path).to_string()
            };
            tell(&monitor, Finding::Failed(why));
        }
    });
}

/// Examines the program, and then both looks for a mend and reads its values, for as long as the app asks for any.
fn follow(
    path: &Path,
    options: &RunOptions,
    monitor: &Monitor,
    tell: &(dyn Fn(Finding) + Sync),
) -> Result<(), Failure> {
    let bundle = Bundle::of_file(path)?;
    let examination = Arc::new(runner::examine(&bundle, options, monitor)?);
    let (wish, wishes) = mpsc::channel();
    let seeks_mend = mend::is_worth_trying(&examination);
    tell(Finding::Examined(Box::new(Examined::new(Arc::clone(&examination), wish, seeks_mend))));
    thread::scope(|scope| {
        if seeks_mend {
            scope.spawn(|| {
                let found = mend::find(&bundle, options, &examination, monitor).unwrap_or(Err(NoMend::Unfinished));
                tell(Finding::Mend(Box::new(found)));
            });
        }
        // Only the latest wish matters.
        let latest = wishes.iter().map(|first| wishes.try_iter().last().unwrap_or(first));
        runner::inspect(
            &bundle,
            options,
            &examination,
            latest,
            |inspection| tell(Finding::Values(Box::new(inspection))),
            monitor,
        )
    })
}
