//! What the sentence about a step is made from, in no language yet.

use super::ProgramStep;
use crate::engine::board::{Axes, Size};
use crate::story::happening::Happening;
use crate::story::playback::{Question, Verdict};

#[derive(Clone, Debug)]
pub struct Facts {
    pub size: Size,
    pub axes: Axes,
    pub happening: Happening,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Solutions(u64),
    /// What a faulty test let through.
    Boards(u64),
    Unsolvable,
    UnsolvableAsPinned,
}
