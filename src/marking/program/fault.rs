//! A wrong move, and what may lie behind it.

use crate::engine::board::{Attack, Line, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// It goes on from a square in spite of this attack.
    AcceptedAttacked(Attack),
    RejectedSafe,
    SkippedSafe,
    Repeated,
    PastTheBoard,
}

impl FaultKind {
    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AcceptedAttacked(_) => "accepted-attacked",
            Self::RejectedSafe => "rejected-safe",
            Self::SkippedSafe => "skipped-safe",
            Self::Repeated => "repeated",
            Self::PastTheBoard => "past-the-board",
        }
    }
}

/// A wrong move. Squares have the depth as their row, as in the recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    /// The choices of the calls that are waiting, from 0.
    pub path: Vec<usize>,
    pub choice: usize,
    pub line: u32,
    /// How many moves to play to show it. The last of them is the wrong one, except that a square which is skipped or
    /// off the board has no move: there the board holds just the queens of `path`.
    pub step: usize,
    /// How many records the probes had written by then, for a fault that has no move.
    pub records: Option<u32>,
    pub cause: Option<Cause>,
}

impl Fault {
    /// Off the board for `PastTheBoard`.
    pub const fn square(&self) -> Square {
        Square::new(self.path.len(), self.choice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The queen lifted from this square would have attacked the one turned down.
    NotUndone {
        queen: Square,
        /// The program is seen to free her column, so that only a diagonal of hers stays taken.
        is_diagonal_alone: bool,
    },
    /// Even the first queen has nowhere to go.
    RejectsAll,
    Misses(Missed),
    /// A `return` or a `break` ends the loop.
    LeavesLoop,
    /// The call returns before its loop.
    BaseCaseEarly {
        queens: usize,
    },
    LoopTooShort,
    LoopTooLong,
    SharedVariable,
    /// An iterative search comes down to a row again, and its column is still where it ended.
    NotSetBack,
    /// A `continue` on this line comes before the variable moves on.
    ContinueSkipsStep(u32),
    /// The base case runs, and the function goes on into its loop.
    NoReturn,
    BaseCaseLate,
    /// Nothing in the loop could turn a square down.
    NoTest,
    /// The call on this line passes on the depth that it was given.
    SameDepth(u32),
    /// This line changes the depth, and the later turns of the loop go on with that.
    DepthChanged(u32),
}

/// The attacks that a safety test never sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missed {
    All,
    Along(Line),
    Diagonals,
    AllButFirstQueen,
    AllButLastQueen,
    FarDiagonals,
    FirstQueen,
    LastQueen,
}
