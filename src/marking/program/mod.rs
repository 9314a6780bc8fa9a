//! A student's program: what its run was like, the search that it made, its first wrong move, and the verdict.
//!
//! `runner/` runs a copy of the program with probes in it. Here `trace` turns what the probes wrote into a tree of
//! calls, `reading` works out the board and what the function's lines mean, `replay` turns the tree into moves,
//! `follow` picks the search to judge, and `verdict` joins that with what was printed.

mod cause;
mod ending;
mod fault;
mod follow;
mod mend;
mod reading;
mod remark;
mod replay;
mod shape;
mod snapshot;
mod source;
mod trace;
mod verdict;
mod words;

use std::sync::OnceLock;

pub use ending::{FILES_LIMIT_MIB, Limit, MEMORY_LIMIT_MIB, MOST_PROCESSES, OUTPUT_LIMIT_MIB, Obstacle, RunEnd};
pub use fault::{Cause, Fault, FaultKind, Missed};
pub use mend::{CodePart, Mend, NoMend, Topic};
pub use remark::{Remark, RemarkKind};
pub use shape::{Descent, SearchShape, Site, SiteRole};
pub use snapshot::{ArrayAccess, Inspection, NoValues, Snapshot, Value, Watchpoint};
pub use source::{Language, Location, Source};
pub use trace::{Record, Trace};
pub use verdict::{Doubt, Evidence, Given, Outcome};

use crate::engine::board::Size;
use crate::marking::check::{Judgement, Report, Standing, Task, judge};
use crate::story::playback::Recording;
use crate::text::notation::read::Hints;

/// All that is known about one run of a program.
#[derive(Clone, Debug)]
pub struct Examination {
    /// Its files. The first is the one that starts.
    pub sources: Vec<Source>,
    pub task: Task,
    pub given: Given,
    /// It read its input, or was given arguments.
    pub has_read: bool,
    pub run: RunEnd,
    pub obstacle: Option<Obstacle>,
    /// What the compiler or the crash said, as printable lines.
    pub message: Vec<String>,
    /// What the program printed, as clean text.
    pub output: String,
    /// The last line of the search that is known to have run.
    pub last_line: Option<Location>,
    /// Of several searches, the first with a fault, or else the largest.
    pub search: Result<Recording, Unfollowed>,
    /// The solutions that this search found.
    pub found: usize,
    /// Its first wrong move. Unless the program fails, that is only a remark.
    pub fault: Option<Fault>,
    /// Its wrong moves lose a solution, or go on from a square that they should not.
    pub is_fault_harmful: bool,
    /// The run ended while its only search was under way.
    pub ended_in_search: bool,
    pub judgement: Judgement,
    /// What its output comes to when nothing is known of its search, if the run ended well.
    pub output_standing: Option<Standing>,
    pub remarks: Vec<Remark>,
    /// The size of another run, in which it was right.
    pub also_right_at: Option<Size>,
    pub doubt: Option<Doubt>,
    pub outcome: Outcome,
    /// Set once a mend has been looked for, which takes longer than all the rest.
    pub mend: OnceLock<Result<Mend, NoMend>>,
}

impl Examination {
    pub fn passed(&self) -> bool {
        self.outcome == Outcome::Pass
    }

    /// Whether its first call seems to be for a row further down, which gives boards of a smaller size.
    pub const fn starts_late(&self) -> bool {
        matches!(self.search, Err(Unfollowed::Preplaced))
    }

    /// Which file to show: that of the search, or else the one that starts.
    pub fn main_file(&self) -> usize {
        self.search.as_ref().map_or(0, |recording| recording.file)
    }

    /// The line that a report names: that of the mend, or else that of the verdict.
    pub fn line_to_report(&self) -> Option<Location> {
        self.found_mend().map(|mend| Location { line: mend.line(), ..mend.at }).or(self.line_to_show())
    }

    /// The line that the verdict is about, short of a mend.
    pub fn line_to_show(&self) -> Option<Location> {
        let file = self.main_file();
        if let Some(remark) = self.remark_to_blame() {
            return Some(remark.at);
        }
        match self.fault.as_ref().map(|fault| (fault.cause, fault.line)) {
            Some(
                (Some(Cause::SameDepth(line) | Cause::DepthChanged(line) | Cause::ContinueSkipsStep(line)), _)
                | (_, line),
            ) => Some(Location { file, line }),
            None => self.line_of_message().or(self.remarks.first().map(|remark| remark.at)),
        }
    }

    /// The line of the program at which the compiler's message or a crash's points.
    fn line_of_message(&self) -> Option<Location> {
        let place = |text: &String| {
            self.sources.iter().enumerate().find_map(|(file, source)| {
                let (_, rest) = text.split_once(&source.name)?;
                let number = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
                Some(Location { file, line: number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()? })
            })
        };
        let mut places = self.message.iter().filter_map(place);
        // Python alone lists the innermost call last.
        let place = if self.sources.first()?.language == Language::Python { places.next_back() } else { places.next() };
        if self.outcome == Outcome::Fail { place } else { None }
    }

    pub fn found_mend(&self) -> Option<&Mend> {
        self.mend.get()?.as_ref().ok()
    }

    /// All that `check` has to say of the output.
    pub fn report(&self) -> Report<'_> {
        judge(&self.output, Hints { size: self.judgement.size, ..self.task.hints })
    }
}

/// Why a program's search cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfollowed {
    NoRecursion,
    /// A function calls itself, but not inside a loop over the squares.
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
    /// It gives another answer with the probes than without.
    Disturbed,
    /// The calls do not add up to what was printed, or the probes could not be put in.
    Unclear,
}
