//! A student's program: what its run was like, the search that it made, and its first wrong move.
//!
//! `runner/` puts probes into a copy of the program and runs it. Here `trace` turns what the probes wrote into a tree
//! of calls, `reading` works out the board and what the function's lines mean, `replay` turns the tree into moves,
//! and `verdict` weighs the moves against what was printed.

mod cause;
mod fault;
mod reading;
mod recording;
mod replay;
mod shape;
mod source;
mod trace;
mod verdict;
mod words;

use std::time::Duration;

pub use fault::{Cause, Fault, FaultKind, Missed};
pub use recording::{Move, Recording};
pub use shape::{Names, Role, Shape, Site};
pub use source::{Language, Source, printable_lines};
pub use trace::{Record, Trace};
pub use verdict::{Answer, Evidence, Task};

use crate::text::notation::read::Hints;

/// All that is known about one run of a program.
#[derive(Clone, Debug)]
pub struct Examination {
    pub source: Source,
    pub run: Run,
    /// What the compiler or the crash said, as printable lines.
    pub message: Vec<String>,
    /// What the program printed, as clean text.
    pub output: String,
    /// How that was read.
    pub hints: Hints,
    /// The last line of the recursive function that is known to have run.
    pub last_line: Option<u32>,
    /// Of several searches, the first with a fault, or else the largest.
    pub search: Result<Recording, Unfollowed>,
    /// The first fault of that search.
    pub fault: Option<Fault>,
    pub answer: Answer,
}

impl Examination {
    pub const fn passed(&self) -> bool {
        matches!(self.run, Run::Ok) && self.fault.is_none() && self.answer.is_right()
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Ok,
    CompileError,
    Crashed,
    /// It was stopped after so long.
    TimedOut(Duration),
    TooMuchOutput,
    NoCompiler,
}

impl Run {
    /// The most that a program may print, in MiB.
    pub const OUTPUT_LIMIT_MIB: u64 = 16;

    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::CompileError => "compile-error",
            Self::Crashed => "crashed",
            Self::TimedOut(_) => "timed-out",
            Self::TooMuchOutput => "too-much-output",
            Self::NoCompiler => "no-compiler",
        }
    }
}

/// Why a program's search cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfollowed {
    NoRecursion,
    /// A function calls itself, but not inside exactly one loop.
    NotOneLoop,
    BitMasks,
    /// The loop starts in a different place from call to call, as when it swaps the items of a permutation.
    Permutations,
    NotColumns,
    /// It goes on from attacked squares and sorts out the full boards afterwards.
    TestsLater,
    /// Queens stood on the board before the first call.
    Preplaced,
    NeverCalled,
    /// The calls do not add up to what was printed, or the probes could not be put in.
    Unclear,
}
