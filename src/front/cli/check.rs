//! `queens check`: judges what a program printed.

mod diagram;
mod json;
pub mod run;
mod words;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::debug::RunArgs;
use super::output::{is_broken_pipe, to_stdout};
use super::{input, lang, values};
use crate::engine::board::{Coords, Size};
use crate::marking::check::{Judge, Report};
use crate::marking::program::Task;
use crate::story::options::No;
use crate::text::notation::read::Hints;

const LIMIT_MIB: u64 = 256;

#[derive(Debug, Args)]
pub struct CheckArgs {
    #[arg(value_name = "FILE", help = lang().help_check_files())]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::size, allow_negative_numbers = true, help = lang().help_check_size())]
    size: Option<Size>,
    #[arg(long, value_parser = values::named([0, 1], |base| if base == 0 { "0" } else { "1" }), help = lang().help_check_base())]
    base: Option<i32>,
    #[arg(long, help = lang().help_check_complete())]
    complete: bool,
    #[arg(long, help = lang().help_check_json())]
    json: bool,
    #[arg(long, help = lang().help_check_run())]
    run: bool,
    #[command(flatten)]
    running: RunArgs,
    #[arg(last = true, value_name = "ARGS", help = lang().help_check_args())]
    after_dashes: Vec<OsString>,
}

impl CheckArgs {
    pub fn run(&self, coords: Coords) -> Result<()> {
        if self.run {
            let task = Task { hints: Hints { size: self.size, base: self.base }, must_be_complete: self.complete };
            let options = self.running.options(task, self.after_dashes.clone());
            return run::Marking { options, json: self.json, coords }.mark(&self.files);
        }
        if self.running.is_given() {
            bail!(lang().program_needs_run());
        }
        let files: Vec<PathBuf> =
            self.files.iter().cloned().chain(self.after_dashes.iter().map(PathBuf::from)).collect();
        let passed = match files.as_slice() {
            [] => self.check_one(Path::new(input::STANDARD_INPUT), coords)?,
            [path] => self.check_one(path, coords)?,
            paths => self.check_class(paths)?,
        };
        if passed { Ok(()) } else { Err(No(String::new()).into()) }
    }

    fn check_one(&self, path: &Path, coords: Coords) -> Result<bool> {
        if path == Path::new(input::STANDARD_INPUT) && io::stdin().is_terminal() {
            let _ = writeln!(io::stderr(), "{}", lang().check_waiting());
        }
        self.check(path, &mut Judge::default(), |report| {
            Some(words::full(report.ok()?, &input::name(path), coords, self.complete))
        })?
    }

    /// A line for each file. One that cannot be checked does not stop the rest.
    fn check_class(&self, paths: &[PathBuf]) -> Result<bool> {
        let width = paths.iter().map(|path| input::name(path).width()).max().unwrap_or(0);
        let (mut judge, mut passed, mut errors) = (Judge::default(), 0, 0usize);
        for path in paths {
            let line =
                |report: Result<&Report, &str>| Some(words::brief(report, &input::name(path), width, self.complete));
            match self.check(path, &mut judge, line)? {
                Ok(passes) => passed += usize::from(passes),
                Err(_) => errors += 1,
            }
        }
        if !self.json && io::stderr().is_terminal() {
            // For the eye only: what is saved keeps to a line a file.
            let _ = writeln!(io::stderr(), "{}", lang().check_class(passed.into(), paths.len().into()));
        }
        if errors > 0 {
            bail!(lang().check_class_errors(errors.into()));
        }
        Ok(passed == paths.len())
    }

    /// Prints the JSON for one file, or what `describe` makes of it. The inner result says whether the file passes or
    /// why it has no boards; the outer one fails only if nothing can be printed.
    fn check(
        &self,
        path: &Path,
        judge: &mut Judge,
        describe: impl FnOnce(Result<&Report, &str>) -> Option<String>,
    ) -> Result<Result<bool>> {
        let text = input::read_text(path, LIMIT_MIB);
        let mut diagnosis = None;
        let report = text.as_ref().map_err(ToString::to_string).and_then(|text| {
            let report = judge.judge(text, Hints { size: self.size, base: self.base });
            diagnosis = report.diagnosis;
            if report.has_verdict() { Ok(report) } else { Err(words::no_board(&report, &input::name(path), self.size)) }
        });
        let outcome = report.as_ref().map_err(String::as_str);
        let said =
            if self.json { Some(json::line(outcome, diagnosis, path, self.complete)) } else { describe(outcome) };
        match to_stdout(|out| said.map_or(Ok(()), |said| writeln!(out, "{said}"))) {
            // The status is the verdict, whether or not anybody reads the report.
            Err(error) if is_broken_pipe(&error) => {}
            written => written?,
        }
        Ok(report.map(|report| report.passes(self.complete)).map_err(|message| anyhow!(message)))
    }
}
