//! Builds and runs a probed copy of a student's program, with the user's own compiler. It is no sandbox.

mod driver;
mod message;
mod probes;
mod recursion;
mod syntax;
mod toolchain;
mod workspace;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

pub use workspace::{end_all, end_all_on_signals};

use crate::engine::count::Watch;
use crate::marking::program::{
    Evidence, Examination, Language, Record, Run, Source, Task, Trace, Unfollowed, printable_lines,
};
use crate::text::notation::{clean_text, decode, printable};
use syntax::Syntax;
use toolchain::{Places, Recipe};
use workspace::{ERRORS, End, INPUT, OUTPUT, TRACE, Workspace};

pub const SOURCE_LIMIT_MIB: u64 = 1;
const BUILD_LIMIT: Duration = Duration::from_secs(60);
const RECORD_BYTES: usize = 12;

#[derive(Clone, Debug)]
pub struct Options {
    pub task: Task,
    /// The program's standard input.
    pub input: String,
    pub arguments: Vec<OsString>,
    /// For the run, not the compiler.
    pub time_limit: Duration,
}

/// Why there is nothing to say about a program.
#[derive(Debug)]
pub enum Failure {
    UnknownLanguage,
    Unreadable(io::Error),
    TooLarge,
    /// The temporary folder or the process could not be had.
    System(io::Error),
    /// The watch was cancelled, or [`end_all`] was called.
    Stopped,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// Runs the program in a file and judges it. Once `watch` is cancelled, its processes and its folder go at once.
pub fn examine(path: &Path, options: &Options, watch: &Watch) -> Result<Examination, Failure> {
    let (bytes, language) = read_program(path)?;
    let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let source = Source { name, language, lines: printable_lines(&text).collect() };
    let syntax = Syntax::parse(&text, language).ok_or(Failure::UnknownLanguage)?;

    let (path, workspace) = (std::path::absolute(path)?, Workspace::new()?);
    let job = Job { syntax: &syntax, source: &source, home: path.parent().unwrap_or(&path), workspace, options, watch };
    let mut probed = probes::insert(&syntax);
    let mut outcome = job.attempt(probed.as_ref().map_or(&text, |probed| &probed.text))?;
    if outcome.run == Run::CompileError && probed.is_ok() && language != Language::Python {
        // Either the error is the student's, and is best told of their own text, or the probes do not fit.
        (outcome, probed) = (job.attempt(&text)?, Err(Unfollowed::Unclear));
    }

    let Outcome { run, message, mut output } = outcome;
    if !options.input.is_empty() {
        end_prompt(&mut output, &syntax);
    }
    let trace = match &probed {
        Ok(probed) => Trace::read(&probed.shapes, job.records(), &output, run == Run::Ok),
        Err(why) => Err(*why),
    };
    drop(job);
    watch.spend(0).map_err(|_| Failure::Stopped)?;
    let arguments = options.arguments.iter().map(|word| word.to_string_lossy());
    let input = arguments.fold(options.input.clone(), |all, word| format!("{all} {word}"));
    let output = clean_text(&output);
    Ok(Examination::of(Evidence { source, run, message, output, input, trace }, options.task))
}

/// Ends the line after the program's question, as typing the answer would have. Otherwise the first row of the first
/// board would follow it. The length stays, since the probes count in bytes.
fn end_prompt(output: &mut [u8], syntax: &Syntax) {
    let is_question = |text: &String| text.ends_with([' ', '\t']) && text.split_whitespace().count() > 1;
    let questions = syntax.strings().filter(is_question).filter(|text| output.starts_with(text.as_bytes()));
    if let Some(length) = questions.map(|text| text.len()).max() {
        output[length - 1] = b'\n';
    }
}

/// The bytes of a program, and the language that its name says it is in.
pub fn read_program(path: &Path) -> Result<(Vec<u8>, Language), Failure> {
    let (mut bytes, limit) = (Vec::new(), SOURCE_LIMIT_MIB << 20);
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(Failure::Unreadable)?;
    if bytes.len() as u64 > limit {
        return Err(Failure::TooLarge);
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    Ok((bytes, Language::of_extension(&extension).ok_or(Failure::UnknownLanguage)?))
}

struct Job<'a> {
    syntax: &'a Syntax<'a>,
    source: &'a Source,
    home: &'a Path,
    workspace: Workspace,
    options: &'a Options,
    watch: &'a Watch,
}

struct Outcome {
    run: Run,
    message: Vec<String>,
    output: Vec<u8>,
}

impl Job<'_> {
    /// Builds and runs one copy of the program.
    fn attempt(&self, text: &str) -> Result<Outcome, Failure> {
        let (workspace, options) = (&self.workspace, self.options);
        let places = Places { home: self.home, work: &workspace.folder };
        let Some(recipe) = Recipe::of(self.syntax, text, options.task.hints.size.unwrap_or_default(), places) else {
            return Ok(Outcome { run: Run::NoCompiler, message: Vec::new(), output: Vec::new() });
        };
        recipe.files.iter().try_for_each(|(name, text)| workspace.write(name, text))?;
        let tell = |errors: &[u8]| message::of(&decode(errors), &recipe, &workspace.folder, self.source);

        workspace.write(INPUT, "")?;
        if !recipe.build.is_empty() {
            let end = workspace.run(&recipe.build, BUILD_LIMIT, self.watch)?;
            if !matches!(end, End::Exited(status) if status.success()) {
                return Ok(Outcome {
                    run: Run::CompileError,
                    message: tell(&workspace.read(ERRORS)),
                    output: Vec::new(),
                });
            }
        }

        let needs_line_end = !options.input.is_empty() && !options.input.ends_with('\n');
        workspace.write(INPUT, &format!("{}{}", options.input, if needs_line_end { "\n" } else { "" }))?;
        File::create(workspace.folder.join(TRACE))?.set_len((Trace::MOST_RECORDS * RECORD_BYTES) as u64)?;
        let end = workspace.run(&[&recipe.run[..], &options.arguments].concat(), options.time_limit, self.watch)?;
        let mut errors = workspace.read(ERRORS);
        let run = match end {
            End::TimedOut => Run::TimedOut(options.time_limit),
            End::TooMuchOutput => Run::TooMuchOutput,
            End::Exited(status) => self.judge_status(status, &mut errors),
        };
        let message = if matches!(run, Run::Crashed | Run::CompileError) { tell(&errors) } else { Vec::new() };
        Ok(Outcome { run, message, output: workspace.read(OUTPUT) })
    }

    /// A status other than 0 with nothing said is no crash: a `void main` returns any number at all.
    fn judge_status(&self, status: ExitStatus, errors: &mut Vec<u8>) -> Run {
        match status.code() {
            Some(toolchain::PYTHON_DOES_NOT_COMPILE) if self.source.language == Language::Python => Run::CompileError,
            // Windows reports a crash as a negative status.
            None | Some(..=-1) => {
                errors.extend(format!("\n{status}").bytes());
                Run::Crashed
            }
            Some(1..) if !errors.is_empty() => Run::Crashed,
            Some(_) => Run::Ok,
        }
    }

    fn records(&self) -> impl Iterator<Item = Record> {
        let mut file =
            File::open(self.workspace.folder.join(TRACE)).ok().map(|file| BufReader::with_capacity(1 << 16, file));
        let next = move || {
            let mut words = [[0; 4]; 3];
            file.as_mut()?.read_exact(words.as_flattened_mut()).ok()?;
            let [site, frame, value] = words.map(i32::from_ne_bytes);
            Some(Record { site, frame, value })
        };
        std::iter::from_fn(next).take(Trace::MOST_RECORDS)
    }
}
