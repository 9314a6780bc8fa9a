//! Local search: a queen in every row from the start, and moves within the rows until none is attacked.
//!
//! h is the number of pairs of queens that attack each other. To read the two methods, open `plain.rs`.

mod board;
mod fast;
mod history;
pub mod plain;
mod random;

pub use board::is_solution;
pub use fast::{Run, Success, Trials, solve};
pub use history::{History, Moment, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Method {
    #[default]
    MinConflicts,
    HillClimbing,
}

impl Method {
    /// The largest N.
    pub const fn limit(self) -> usize {
        match self {
            Self::MinConflicts => 10_000_000,
            Self::HillClimbing => 200,
        }
    }
}

/// Everything that decides a run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    pub n: usize,
    pub method: Method,
    pub seed: u64,
    /// The column of each row's queen, in place of the method's own start.
    pub start: Option<Vec<u32>>,
    /// How many sideways moves in a row hill climbing may make.
    pub sideways: u64,
}

impl Setup {
    pub const TEXTBOOK_SIDEWAYS: u64 = 100;

    pub const fn new(n: usize) -> Self {
        Self { n, method: Method::MinConflicts, seed: 1, start: None, sideways: 0 }
    }

    pub const fn is_solvable(&self) -> bool {
        !matches!(self.n, 2 | 3)
    }

    /// How many moves in a row may leave h as it is. Min-conflicts lives on such moves, the more on a larger board.
    pub fn patience(&self) -> u64 {
        match self.method {
            Method::MinConflicts => self.n.clamp(30, 1000) as u64,
            Method::HillClimbing => self.sideways,
        }
    }
}

/// A queen's move within her row. In min-conflicts she may stay where she is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct RowMove {
    pub row: usize,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Ending {
    Solved,
    /// Every move that the method considers would raise h.
    LocalMinimum,
    /// Moves that leave h as it is have run out.
    Plateau,
}
