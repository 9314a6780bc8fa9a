//! Tells how a run ended, and whether a bad end lies with the marker's machine and not with the program.

use super::process::Exit;
use super::project::Project;
use super::recipe::PYTHON_DOES_NOT_COMPILE;
use super::toolchain::Toolchain;
use crate::marking::code::{java, portable};
use crate::marking::program::{Language, Limit, Obstacle, RunEnd};
use crate::text::notation::printable;

/// What stands before and after the name of a missing module, package or header.
const MISSING: [(&str, &str); 7] = [
    ("No module named '", "'"),
    ("Cannot find module '", "'"),
    ("Cannot find package '", "'"),
    ("error: package ", " does not exist"),
    ("fatal error: '", "' file not found"),
    ("fatal error: ", ": No such file"),
    ("ImportError: ", ": cannot open shared object"),
];
/// Classes that a Java course puts on every student's class path, so that they need no import.
const OF_COURSES: [&str; 4] = ["StdOut", "StdIn", "StdDraw", "TextIO"];
const NO_SPACE: [&str; 2] = ["No space left on device", "Disk quota exceeded"];
const PYTHON_2: [&str; 3] = ["name 'xrange' is not", "name 'raw_input' is not", "name 'unicode' is not"];
const OLD_COMPILER: [&str; 2] = ["are not supported in -source", "preview feature"];
#[rustfmt::skip]
const NO_SCREEN: [&str; 8] = [
    "TclError", "HeadlessException", "No available video device", "document is not defined", "window is not defined",
    "prompt is not defined", "alert is not defined", "_curses.error",
];
const MORE_INPUT: [&str; 3] = ["EOFError", "java.util.Scanner.throwFor", "No line found"];
const HELD_BACK: [&str; 4] = ["Permission denied", "EACCES", "name resolution", "AccessDeniedException"];
const MISSING_FILE: [&str; 4] = ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"];
#[rustfmt::skip]
const NO_MEMORY: [&str; 5] =
    ["MemoryError", "std::bad_alloc", "heap out of memory", "Array buffer allocation failed", "process out of memory"];
const UNCAUGHT: [&str; 4] = ["Traceback (most recent", "Exception in thread", "\n    at ", "\nNode.js v"];

/// A status other than 0 with nothing said is no crash: a `void main` returns any number at all.
pub fn end_of(exit: &Exit, language: Language) -> RunEnd {
    let status = match exit.status {
        Ok(status) => status,
        Err(limit) => return RunEnd::Exceeded(limit),
    };
    let errors = String::from_utf8_lossy(&exit.errors);
    // Node compiles as it starts. A syntax error with a frame of the program's own is of some data that it parses.
    let is_node_syntax = errors.contains("\nSyntaxError") && !errors.contains("JSON") && exit.output.is_empty();
    match status.code() {
        Some(0) => RunEnd::Ok,
        Some(PYTHON_DOES_NOT_COMPILE) if language == Language::Python => RunEnd::CompileError,
        _ if language == Language::JavaScript && is_node_syntax => RunEnd::CompileError,
        _ if NO_MEMORY.iter().any(|words| errors.contains(words)) => RunEnd::Exceeded(Limit::Memory),
        // Windows reports a crash as a negative status.
        None | Some(..0) => RunEnd::Crashed,
        Some(_) if errors.is_empty() => RunEnd::Ok,
        Some(_) => RunEnd::Crashed,
    }
}

/// Whether a program that ended with a message chose to, and did not meet an error that it left uncaught.
pub fn is_deliberate(exit: &Exit) -> bool {
    let errors = String::from_utf8_lossy(&exit.errors);
    let has_status = exit.status.is_ok_and(|status| status.code().is_some_and(|code| code > 0));
    has_status && !UNCAUGHT.iter().any(|words| errors.contains(words))
}

/// The obstacle that a compiler's or a crash's message tells of.
pub fn of(said: &[u8], run: RunEnd, project: &Project) -> Option<Obstacle> {
    if !matches!(run, RunEnd::CompileError | RunEnd::Crashed) {
        return None;
    }
    let said = String::from_utf8_lossy(said);
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| said.contains(phrase));
    let language = project.bundle.language;
    let is_old_java = language == Language::Java
        && Toolchain::of(language).is_some_and(|toolchain| toolchain.version < 25)
        && (java::needs_java_25(&project.syntaxes[0]) || says(&OLD_COMPILER));
    let reads_environment = run == RunEnd::Crashed && project.mentions(&["environ", "getenv", "process.env"]);
    if says(&NO_SPACE) {
        Some(Obstacle::NoSpace)
    } else if says(&PYTHON_2) || language == Language::Python && project.syntaxes.iter().any(portable::is_python_2) {
        Some(Obstacle::Python2)
    } else if is_old_java {
        Some(Obstacle::OldCompiler)
    } else if let Some(name) = said.lines().find_map(missing_name) {
        Some(Obstacle::Missing(printable(name)))
    } else if says(&NO_SCREEN) {
        Some(Obstacle::NoScreen)
    } else if says(&MORE_INPUT) {
        Some(Obstacle::MoreInput)
    } else if project.options.is_confined && (says(&HELD_BACK) || reads_environment) {
        Some(Obstacle::HeldBack)
    } else if says(&MISSING_FILE) {
        Some(Obstacle::MissingFile)
    } else {
        None
    }
}

fn missing_name(line: &str) -> Option<&str> {
    if let Some(name) = line.trim().strip_prefix("symbol:   variable ")
        && OF_COURSES.contains(&name)
    {
        return Some(name);
    }
    let name = MISSING.iter().find_map(|(before, after)| Some(line.split_once(before)?.1.split_once(after)?.0))?;
    // Node gives the whole path of a file that it looked for.
    let name = if name.starts_with('/') { name.rsplit('/').next()? } else { name };
    (name.len() < 100).then_some(name)
}
