//! What the sentence about a step is made from, in no language yet.

use super::{LineRun, ProgramStep, RuledOut};
use crate::engine::board::{Axes, Position, Size};
use crate::story::happening::Happening;
use crate::story::playback::{Question, Verdict};
use crate::text::notation::Version;

#[derive(Clone, Debug)]
pub struct Facts {
    /// The array `queen[row] = col`.
    pub position: Position,
    pub axes: Axes,
    pub version: Version,
    pub happening: Happening,
    /// Line by line: the line that has run, and the name of the call that waits for the one that runs it.
    pub line: Option<LineRun>,
    pub caller: Option<String>,
    pub ruled_out: Option<RuledOut>,
    /// At the last step, what the search has come to.
    pub ending: Option<Conclusion>,
    /// The number of solutions, if known.
    pub total: Option<u64>,
    /// In predict mode, the question about the next step, or else how the answer to the last one was marked.
    pub question: Option<Question>,
    pub verdict: Option<Verdict>,
    /// The student's program, if it is that which takes the step.
    pub program: Option<ProgramStep>,
}

impl Facts {
    pub(super) fn new(position: Position, axes: Axes, happening: Happening) -> Self {
        Self {
            position,
            axes,
            version: Version::default(),
            happening,
            line: None,
            caller: None,
            ruled_out: None,
            ending: None,
            total: None,
            question: None,
            verdict: None,
            program: None,
        }
    }

    pub const fn size(&self) -> Size {
        self.position.size()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Solutions(u64),
    /// What a faulty test let through.
    Boards(u64),
    /// The solutions that were found without the undo.
    NeverUndone(u64),
    Unsolvable,
    UnsolvableAsPinned,
}
