//! Builds and runs a copy of a student's program with the user's own compiler, confined where the system can do that.
//!
//! A `bundle` is the program's files, and a `project` makes copies of them with probes in. A `recipe` says how a copy is
//! built, and `process` runs each command within its limits. `examine` takes a program through all that once, and
//! `evidence` runs it again where one run is too little for a mark.

mod bundle;
pub mod confine;
mod evidence;
mod examine;
mod feed;
pub mod file_source;
mod inspect;
mod launch;
mod message;
mod obstacle;
mod process;
mod project;
mod recipe;
mod remarks;
mod scratch;
mod toolchain;
mod usage;
mod workspace;

use std::ffi::OsString;
use std::io;
use std::time::Duration;

pub use bundle::{Bundle, language_of};
pub use evidence::examine;
pub use examine::{judge, prepare};
pub use inspect::inspect;
pub use project::{Build, Project, Trial};
pub use recipe::Instrumentation;
pub use workspace::{Workspace, end_all, end_all_on_signals, remove_abandoned};

use crate::marking::check::Task;

/// How many programs may run at one time. Each may take a gigabyte.
pub const MOST_AT_ONCE: usize = 8;

#[derive(Clone, Debug)]
pub struct RunOptions {
    pub task: Task,
    /// The program's standard input, if the user gave it.
    pub input: Option<String>,
    pub arguments: Vec<OsString>,
    /// For the run, not the compiler.
    pub time_limit: Duration,
    pub is_confined: bool,
}

/// Why there is nothing to say about a program.
#[derive(Debug)]
pub enum Failure {
    UnknownLanguage,
    Unreadable(io::Error),
    /// Larger than so many MiB.
    TooLarge(u64),
    NoNotebook,
    /// A notebook for this language, printable.
    NotebookLanguage(String),
    NoCompiler,
    /// The temporary folder or the process could not be had.
    System(io::Error),
    /// The monitor was cancelled, or [`end_all`] was called.
    Stopped,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

#[cfg(test)]
mod tests;
