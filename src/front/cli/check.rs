//! `queens check`: judges what a program printed, or with `--run` the program itself.

mod diagram;
mod json;
mod outputs;
pub mod programs;
mod report;
mod sheet;
mod table;
mod words;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::running::{RunArgs, TaskArgs};
use super::{lang, values};
use crate::engine::board::Coords;
use outputs::OutputMarker;
use programs::ProgramMarker;

#[derive(Debug, Args)]
pub struct CheckArgs {
    #[arg(value_name = "FILE", help = lang().help_check_files())]
    files: Vec<PathBuf>,
    #[command(flatten)]
    task: TaskArgs,
    #[arg(long, value_parser = values::named([0, 1], |base| if base == 0 { "0" } else { "1" }), help = lang().help_check_base())]
    base: Option<i32>,
    #[arg(long, help = lang().help_check_json())]
    json: bool,
    #[arg(long, help = lang().help_check_run())]
    run: bool,
    #[arg(long, value_name = "FOLDER", help = lang().help_check_report())]
    report: Option<PathBuf>,
    #[arg(long, help = lang().help_check_mend())]
    mend: bool,
    #[command(flatten)]
    running: RunArgs,
    #[arg(last = true, value_name = "ARGS", help = lang().help_check_args())]
    after_dashes: Vec<OsString>,
}

impl CheckArgs {
    pub fn run(&self, coords: Coords) -> Result<()> {
        let task = self.task.task(self.base);
        if !self.run {
            ensure!(!self.running.is_given() && !self.mend && self.report.is_none(), lang().program_needs_run());
            let files = self.files.iter().cloned().chain(self.after_dashes.iter().map(PathBuf::from));
            return OutputMarker { task, json: self.json, coords }.mark(files.collect());
        }
        ensure!(!self.files.is_empty(), lang().program_none_given());
        let options = self.running.options(task, self.after_dashes.clone());
        if !options.is_confined && !self.running.unconfined {
            ensure!(may_run_unconfined()?, lang().confine_refusal(lang().cannot_confine()));
        }
        ProgramMarker { options, json: self.json, mends: self.mend, coords }.mark(&self.files, self.report.as_deref())
    }
}

/// Asks, if there is somebody to ask.
fn may_run_unconfined() -> Result<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(false);
    }
    write!(io::stderr(), "{}", lang().confine_question())?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes" | "是"))
}
