//! The task that a teacher sets, and what a program's output comes to beside it.

use crate::engine::board::Size;
use crate::text::notation::read::Hints;

/// What a program was asked to do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Task {
    pub hints: Hints,
    pub needs_all_boards: bool,
    pub needs_total: bool,
    /// One solution is enough, and it must be a board.
    pub needs_one_board: bool,
}

impl Task {
    /// Whether the search must go on after its first solution.
    pub const fn needs_whole_search(self) -> bool {
        self.needs_all_boards || self.needs_total
    }

    pub const fn with_size(self, size: Size) -> Self {
        Self { hints: Hints { size: Some(size), ..self.hints }, ..self }
    }
}

/// What an output comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    AllBoards,
    OneOfEachClass,
    /// One solution, or more where one is enough.
    EnoughBoards,
    /// With no board, or with some.
    RightTotal(u64),
    /// It says, or its search shows, that there is no solution, and there is none.
    RightlyNone,

    InvalidBoards,
    /// Every board is the same, or empty.
    NotCopied,
    RepeatedBoards,
    FalseTotal(u64),
    /// A total that is negative or no whole number.
    ImpossibleTotal,
    /// It says that there is no solution.
    Empty,
    OtherSize(Size),
    LacksBoards,
    LacksTotal,

    SomeBoards,
    /// Its total only counts the one board that it prints.
    CountsOneBoard,
    /// It repeats boards, and may only be showing them again.
    PerhapsShownAgain,
    EmptyBoard,
    Silent,
    Unreadable,
    /// Right boards among others that may be its working.
    PerhapsWorking,
    /// A number that is false if it is a total.
    VagueTotal(u64),
    /// The number of solutions, in words that we do not know.
    PerhapsTotal(u64),
    TotalOfUnknownSize(u64),
    /// The board is too large for its solutions to be counted.
    Uncounted,
}

/// How an answer stands to the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Meets,
    Contradicts,
    Unclear,
}

impl Answer {
    pub const fn standing(self) -> Standing {
        match self {
            Self::AllBoards | Self::OneOfEachClass | Self::EnoughBoards | Self::RightTotal(_) | Self::RightlyNone => {
                Standing::Meets
            }
            Self::InvalidBoards
            | Self::NotCopied
            | Self::RepeatedBoards
            | Self::FalseTotal(_)
            | Self::ImpossibleTotal
            | Self::Empty
            | Self::OtherSize(_)
            | Self::LacksBoards
            | Self::LacksTotal => Standing::Contradicts,
            Self::SomeBoards
            | Self::CountsOneBoard
            | Self::PerhapsShownAgain
            | Self::EmptyBoard
            | Self::Silent
            | Self::Unreadable
            | Self::PerhapsWorking
            | Self::VagueTotal(_)
            | Self::PerhapsTotal(_)
            | Self::TotalOfUnknownSize(_)
            | Self::Uncounted => Standing::Unclear,
        }
    }

    /// Whether its fault is only that something is not there.
    pub const fn is_lack(self) -> bool {
        matches!(self, Self::Empty | Self::LacksBoards | Self::LacksTotal)
    }

    /// Whether it accounts for every solution, which no search does by luck.
    pub const fn is_whole(self) -> bool {
        matches!(self, Self::AllBoards | Self::OneOfEachClass | Self::RightTotal(_))
    }
}
