//! What the sentence about a step is made from, in no language yet.

use super::Program;
use crate::engine::board::{Attack, Axes, Mistake, Size, Square};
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
    pub program: Option<Program>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Start,
    Placed {
        square: Square,
        why: Safety,
        callee: Option<Callee>,
    },
    /// A queen is placed although another attacks her.
    Missed {
        square: Square,
        attack: Attack,
        mistake: Option<Mistake>,
    },
    Rejected {
        square: Square,
        attack: Attack,
        resume: Resume,
    },
    /// A square is turned down although it is safe.
    Refused {
        square: Square,
    },
    Lifted {
        square: Square,
        under: Under,
        resume: Resume,
    },
    DeadEnd {
        row: usize,
    },
    /// A full board. `clash` is a queen and an attack on her, if it is no solution after all.
    Solved {
        index: u64,
        clash: Option<(Square, Attack)>,
    },
}

/// What there is to say for a square that is accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    FirstQueen,
    Unattacked,
    /// Looking ahead, she crosses out so many open squares.
    CrossesOut(usize),
}

/// What the call after a placement is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    FullBoard,
    Row(usize),
    Tightest { row: usize, open: usize },
}

/// What the call under a lifted queen had come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Under {
    Solution,
    DeadEnd { row: usize },
    NothingSafe { row: usize },
    Exhausted { row: usize },
}

/// How a loop goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    At(usize),
    Over,
    Untold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Solutions(u64),
    /// What a faulty test let through.
    Boards(u64),
    Unsolvable,
    UnsolvableAsPinned,
}

impl Happening {
    /// The square that was tried or cleared.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Placed { square, .. }
            | Self::Missed { square, .. }
            | Self::Rejected { square, .. }
            | Self::Refused { square }
            | Self::Lifted { square, .. } => Some(square),
            Self::Start | Self::DeadEnd { .. } | Self::Solved { .. } => None,
        }
    }
}
