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
use crate::front::terminal::{self, FileWatcher, Post};
use crate::marking::debugger::Debugger;
use crate::marking::mend;
use crate::marking::program::{Inspection, NoMend};
use crate::marking::runner::{self, Bundle, Failure, RunOptions};
use crate::screens::app::{Action, App, RunEvent};
use crate::story::options::View;
use crate::story::playback::Playhead;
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
    let view = View::at(Playhead::start(args.task.size.unwrap_or_default().into()));
    let mut app = App::new(view, args.terminal.settings(coords));
    app.screens.await_program(printable(&bundle.files[0].path));
    let paths = bundle.files.iter().map(|file| path.with_file_name("").join(&file.path)).collect();
    let load = Box::new(move |post: &Post| start_run(path.clone(), options.clone(), Arc::clone(post)));
    args.terminal.show(app, Some(FileWatcher { paths, load }))
}

/// Runs the program on a thread of its own, and tells the app how it goes.
fn start_run(path: PathBuf, options: RunOptions, post: Post) {
    let monitor = Arc::new(Monitor::default());
    post(Action::Program(Arc::clone(&monitor), RunEvent::Started));
    thread::spawn(move || {
        if let Err(failure) = follow(&path, &options, &monitor, &post) {
            let is_gone = !path.exists();
            let why = if is_gone {
                lang().run_file_gone(&printable(&path.to_string_lossy()))
            } else {
                explain(&failure, &path).to_string()
            };
            post(Action::Program(monitor, RunEvent::Failed(why)));
        }
    });
}

/// Examines the program, and then both looks for a mend and reads its values, for as long as the app asks for any.
fn follow(path: &Path, options: &RunOptions, monitor: &Arc<Monitor>, post: &Post) -> Result<(), Failure> {
    let bundle = Bundle::of_file(path)?;
    let examination = Arc::new(runner::examine(&bundle, options, monitor)?);
    let (sender, requests) = mpsc::channel();
    let debugger = Arc::new(Debugger::new(Arc::clone(&examination), sender));
    // The requests end when the app lets go of the debugger, so this thread must not hold on to it.
    let reader = Arc::downgrade(&debugger);
    post(Action::Program(Arc::clone(monitor), RunEvent::Finished(debugger)));
    thread::scope(|scope| {
        if mend::is_worth_trying(&examination) {
            scope.spawn(|| {
                let found = mend::find(&bundle, options, &examination, monitor).unwrap_or(Err(NoMend::Unfinished));
                _ = examination.mend.set(found);
                post(Action::Tick);
            });
        }
        // Only the latest request matters.
        let latest = requests.iter().map(|first| requests.try_iter().last().unwrap_or(first));
        let deliver = |inspection: Inspection| {
            if let Some(debugger) = reader.upgrade() {
                debugger.receive(inspection);
                post(Action::Tick);
            }
        };
        runner::inspect(&bundle, options, &examination, latest, deliver, monitor)
    })
}
