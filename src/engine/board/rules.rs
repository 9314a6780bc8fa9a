//! What one search is asked to do: the puzzle, the strategy, and the safety test with its mistake, if any.

use super::{Columns, Line, Position, Puzzle, Size, Square};

/// How a search chooses the squares that it tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Strategy {
    /// Rows from the top, every column tried.
    #[default]
    Plain,
    /// Rows from the top, open squares only, giving up as soon as any row has none.
    Forward,
    /// As `Forward`, but next comes the row with the fewest open squares, the topmost on a tie.
    Fewest,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Forward, Self::Fewest];

    /// The word for it on a command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Forward => "forward",
            Self::Fewest => "fewest",
        }
    }
}

/// A fault that real programs have had in their safety test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Mistake {
    NoColumn,
    OneDiagonal,
    NoDiagonal,
    PreviousRow,
}

impl Mistake {
    pub const ALL: [Self; 4] = [Self::NoColumn, Self::OneDiagonal, Self::NoDiagonal, Self::PreviousRow];

    /// The word for it on a command line and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoColumn => "no-column",
            Self::OneDiagonal => "one-diagonal",
            Self::NoDiagonal => "no-diagonal",
            Self::PreviousRow => "previous-row",
        }
    }

    /// Whether the faulty test misses an attack along `line` from a queen `rows_apart` away.
    ///
    /// `PreviousRow` sees the neighbouring row on either side. Filling rows from the top, that is the row above; with
    /// pins or `Fewest` it keeps the boards that are found the same in whatever order the rows are filled.
    pub fn misses(self, line: Line, rows_apart: usize) -> bool {
        let slanted = matches!(line, Line::Diagonal | Line::AntiDiagonal);
        match self {
            Self::NoColumn => line == Line::Column,
            Self::OneDiagonal => line == Line::AntiDiagonal,
            Self::NoDiagonal => slanted,
            Self::PreviousRow => slanted && rows_apart > 1,
        }
    }
}

/// A queen and the line along which she attacks some square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Attack {
    pub by: Square,
    pub line: Line,
}

impl Attack {
    /// Every attack on `square`, in the order of `queens`.
    pub fn all(square: Square, queens: impl Iterator<Item = Square>) -> impl Iterator<Item = Self> {
        queens.filter_map(move |by| by.line_to(square).map(|line| Self { by, line }))
    }
}

/// Everything that decides the events of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    pub puzzle: Puzzle,
    pub strategy: Strategy,
    pub mistake: Option<Mistake>,
}

impl From<Puzzle> for Rules {
    /// The plain, correct search of a puzzle.
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, strategy: Strategy::Plain, mistake: None }
    }
}

impl From<Size> for Rules {
    fn from(size: Size) -> Self {
        Puzzle::open(size).into()
    }
}

impl Rules {
    pub const fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// Whether the safety test notices an attack along `line` from `rows_apart` away.
    pub fn sees(&self, line: Line, rows_apart: usize) -> bool {
        !self.mistake.is_some_and(|mistake| mistake.misses(line, rows_apart))
    }

    /// The safety test: the topmost queen that is seen to attack `square`.
    pub fn attack_on(&self, square: Square, position: &Position) -> Option<Attack> {
        Attack::all(square, position.queens()).find(|attack| self.sees(attack.line, attack.by.row.abs_diff(square.row)))
    }

    /// The squares of an empty row that are not blocked and pass the safety test.
    pub fn open(&self, row: usize, position: &Position) -> Columns {
        let mut attacked: u32 = 0;
        for queen in position.queens() {
            let bit = 1u32 << queen.col;
            let apart = queen.row.abs_diff(row);
            let right = bit << apart;
            let left = bit >> apart;
            let (diagonal, anti) = if queen.row < row { (right, left) } else { (left, right) };
            for (line, hit) in [(Line::Column, bit), (Line::Diagonal, diagonal), (Line::AntiDiagonal, anti)] {
                attacked |= if self.sees(line, apart) { hit } else { 0 };
            }
        }
        self.puzzle.usable(row).without(Columns(attacked))
    }

    /// Whether the search reports `board` as a solution.
    pub fn accepts(&self, board: &Position) -> bool {
        board.size() == self.size()
            && board.is_full()
            && self.puzzle.pins().queens().all(|pin| board.holds(pin))
            && board.queens().all(|q| !self.puzzle.blocks().contains(q) && self.attack_on(q, board).is_none())
    }
}
