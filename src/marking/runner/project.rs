//! A program that is ready to be built, in any of the copies that we make of it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{BufReader, Read};
use std::time::Duration;

use super::bundle::Bundle;
use super::launch::{Launch, Purpose};
use super::process::Exit;
use super::recipe::{self, BuildRequest, Instrumentation, Recipe};
use super::scratch::ScratchFile;
use super::toolchain::Toolchain;
use super::workspace::{self, Workspace};
use super::{Failure, RunOptions};
use crate::engine::count::Monitor;
use crate::marking::code::input::InputUse;
use crate::marking::code::probes::{self, Probes};
use crate::marking::code::{Patch, Syntax, driver, notebook, patched, portable};
use crate::marking::program::{Record, Trace, Unfollowed};

const BUILD_LIMIT: Duration = Duration::from_secs(60);
const RECORD_BYTES: usize = 12;

pub struct Project<'a> {
    pub bundle: &'a Bundle,
    pub options: &'a RunOptions,
    /// For each file.
    pub syntaxes: Vec<Syntax<'a>>,
    pub copy_names: Vec<String>,
    pub input: InputUse,
}

/// A copy in its own folder, and what its compiler said.
pub struct Build<'a> {
    pub workspace: Workspace,
    toolchain: &'static Toolchain,
    options: &'a RunOptions,
    instrumentation: Instrumentation,
    recipe: Recipe,
    pub succeeded: bool,
    pub said: Vec<u8>,
}

/// What one run of a copy is given.
#[derive(Clone)]
pub struct Trial<'a> {
    pub input: &'a str,
    pub arguments: &'a [OsString],
    pub time_limit: Duration,
    /// Ends the run once the probes have written so many records.
    pub cut_after: Option<usize>,
    pub environment: Vec<(&'static str, OsString)>,
}

/// What a run left.
pub struct TrialOutput {
    pub exit: Exit,
    trace: ScratchFile,
}

impl<'a> Project<'a> {
    pub fn new(bundle: &'a Bundle, options: &'a RunOptions) -> Self {
        let syntaxes: Vec<Syntax> =
            bundle.files.iter().map(|file| Syntax::parse(&file.text, bundle.language)).collect();
        let copy_names = recipe::copy_names(bundle, &syntaxes);
        Self { bundle, options, input: InputUse::of(&syntaxes), syntaxes, copy_names }
    }

    pub fn each_syntax(&self) -> Vec<&Syntax<'a>> {
        self.syntaxes.iter().collect()
    }

    /// Whether its source has one of these names, outside the comments.
    pub fn mentions(&self, names: &[&str]) -> bool {
        self.syntaxes.iter().any(|syntax| names.iter().any(|name| syntax.mentions(syntax.root(), name)))
    }

    /// All its files, without their comments.
    pub fn code(&self) -> String {
        self.syntaxes.iter().map(|syntax| syntax.code() + "\n").collect()
    }

    /// The numbers in its code, those in strings too.
    pub fn numbers(&self) -> BTreeSet<u64> {
        self.code().split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    }

    pub fn probes(&self) -> Result<Probes, Unfollowed> {
        probes::insert(&self.each_syntax())
    }

    /// The text of each file's copy: with these patches, and then those that every copy has.
    pub fn texts(&self, patches: &[Vec<Patch>], instrumentation: Instrumentation) -> Vec<String> {
        let text = |at: usize| {
            self.text(at, &self.syntaxes[at], patches.get(at).cloned().unwrap_or_default(), instrumentation)
        };
        (0..self.syntaxes.len()).map(text).collect()
    }

    /// The same for one file, which may have been edited.
    pub fn text(&self, file: usize, syntax: &Syntax, patches: Vec<Patch>, instrumentation: Instrumentation) -> String {
        let mut patches = [portable::cleared_arrays(syntax), patches].concat();
        patches.extend(portable::stand_ins(syntax));
        // With them, the compiler would have nothing to warn of.
        if instrumentation != Instrumentation::Checked {
            patches.extend(portable::missing_returns(syntax));
        }
        patches.extend(notebook::displays(syntax, &self.bundle.files[file].cell_ends));
        if file == 0 {
            patches.extend(driver::patches(syntax, self.options.task));
        }
        patched(syntax.text, patches)
    }

    pub fn build(
        &self,
        texts: &[String],
        instrumentation: Instrumentation,
        standard: &str,
        monitor: &Monitor,
    ) -> Result<Build<'a>, Failure> {
        let toolchain = Toolchain::of(self.bundle.language).ok_or(Failure::NoCompiler)?;
        let workspace = Workspace::new()?;
        let Self { bundle, syntaxes, copy_names, .. } = self;
        let recipe = BuildRequest {
            bundle,
            syntaxes,
            copy_names,
            toolchain,
            workspace: &workspace,
            texts,
            instrumentation,
            standard,
        }
        .recipe();
        for file in &self.bundle.data {
            workspace::write(&workspace.own().join(&file.name), &file.bytes)?;
        }
        for (path, text) in &recipe.files {
            workspace::write(path, text)?;
        }
        let options = self.options;
        let mut build =
            Build { workspace, toolchain, options, instrumentation, recipe, succeeded: true, said: Vec::new() };
        if !build.recipe.build.is_empty() {
            let exit = build.launch(Purpose::Compiler, build.recipe.build.clone(), BUILD_LIMIT).run(monitor)?;
            build.succeeded = exit.is_success();
            build.said = exit.errors;
        }
        Ok(build)
    }
}

impl Build<'_> {
    fn launch(&self, purpose: Purpose, words: Vec<OsString>, time_limit: Duration) -> Launch<'_> {
        Launch {
            workspace: &self.workspace,
            toolchain: self.toolchain,
            purpose,
            is_confined: self.options.is_confined,
            words,
            environment: self.recipe.environment.clone(),
            input: "",
            trace: None,
            time_limit,
        }
    }

    pub fn run(&self, trial: &Trial, monitor: &Monitor) -> Result<TrialOutput, Failure> {
        let is_checked = self.instrumentation == Instrumentation::Checked;
        let records = if is_checked { 0 } else { trial.cut_after.unwrap_or(Trace::MOST_RECORDS) };
        let trace = ScratchFile::new(&self.workspace, (records * RECORD_BYTES) as u64)?;
        let purpose = if is_checked { Purpose::SanitizedProgram } else { Purpose::Program };
        let mut launch = self.launch(purpose, [&self.recipe.run, trial.arguments].concat(), trial.time_limit);
        launch.input = trial.input;
        launch.trace = Some(&trace);
        launch.environment.extend(trial.environment.iter().cloned());
        if trial.cut_after.is_some() {
            launch.environment.push(("QUEENS_CUT", "1".into()));
        }
        let exit = launch.run(monitor)?;
        Ok(TrialOutput { exit, trace })
    }
}

impl TrialOutput {
    /// What the probes wrote.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        let mut file = self.trace.reader().ok().map(|file| BufReader::with_capacity(1 << 16, file));
        let next = move || {
            let mut words = [[0; 4]; 3];
            file.as_mut()?.read_exact(words.as_flattened_mut()).ok()?;
            let [site, frame, value] = words.map(i32::from_ne_bytes);
            Some(Record { site, frame, value })
        };
        std::iter::from_fn(next).take(Trace::MOST_RECORDS).take_while(|record| record.site != 0)
    }
}
