//! How a run ended, and whether that was the program's own doing.

use std::time::Duration;

use super::Language;

/// The limits on a run, in MiB.
pub const OUTPUT_LIMIT_MIB: u64 = 16;
pub const MEMORY_LIMIT_MIB: u64 = 1024;
pub const FILES_LIMIT_MIB: u64 = 128;
pub const MOST_PROCESSES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    Ok,
    CompileError,
    Crashed,
    Exceeded(Limit),
    /// An obstacle kept it from being built.
    NotStarted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time(Duration),
    Output,
    Memory,
    Files,
    Processes,
}

/// Why a run that did not end well may yet be that of a right program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoCompiler(Language),
    NoSpace,
    /// A module, a package or a header, by its printable name.
    Missing(String),
    MissingFile,
    Python2,
    OldCompiler,
    /// It needs a window or a browser.
    NoScreen,
    /// It asked for something that a confined program may not have.
    HeldBack,
    /// It reads more than it was given.
    MoreInput,
}
