//! Board sizes, squares, and the lines along which queens attack.

use std::fmt;

/// The number of rows of a board, which is also its number of columns and of queens.
///
/// ```
/// use queens::Size;
///
/// assert_eq!(Size::new(8).map(Size::get), Some(8));
/// assert_eq!(Size::new(0), None);
/// assert_eq!(Size::new(33), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Size(u8);

impl Size {
    /// One bit a column, in 32 bits.
    #[doc(hidden)]
    pub const MAX: usize = 32;

    /// The size with `n` rows, or `None` unless `n` is 1 to 32.
    pub const fn new(n: usize) -> Option<Self> {
        if n >= 1 && n <= Self::MAX { Some(Self(n as u8)) } else { None }
    }

    /// The number of rows.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// Every square, row by row.
    #[doc(hidden)]
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.get()).flat_map(move |row| (0..self.get()).map(move |col| Square::new(row, col)))
    }

    #[doc(hidden)]
    pub const fn contains(self, square: Square) -> bool {
        square.row < self.get() && square.col < self.get()
    }
}

impl Default for Size {
    /// The chessboard.
    fn default() -> Self {
        Self(8)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A square, counted from 0 at the top left.
///
/// ```
/// use queens::{Line, Square};
///
/// // Q . .
/// // . . .
/// // . ? ?
/// let queen = Square::new(0, 0);
/// assert_eq!(queen.line_to(Square::new(2, 2)), Some(Line::Diagonal));
/// assert_eq!(queen.line_to(Square::new(2, 1)), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The line along which queens on the two squares would attack each other. A square does not attack itself.
    pub fn line_to(self, other: Self) -> Option<Line> {
        if self == other {
            None
        } else if self.row == other.row {
            Some(Line::Row)
        } else if self.col == other.col {
            Some(Line::Column)
        } else if self.row.abs_diff(other.row) != self.col.abs_diff(other.col) {
            None
        } else if (self.row < other.row) == (self.col < other.col) {
            Some(Line::Diagonal)
        } else {
            Some(Line::AntiDiagonal)
        }
    }

    #[doc(hidden)]
    pub const fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }

    /// The squares strictly between two that share a line.
    #[doc(hidden)]
    pub fn between(self, other: Self) -> impl Iterator<Item = Self> {
        let toward = |from: usize, to: usize, by: usize| if to < from { from - by } else { to.min(from + by) };
        let distance = self.row.abs_diff(other.row).max(self.col.abs_diff(other.col));
        (1..distance).map(move |by| Self::new(toward(self.row, other.row, by), toward(self.col, other.col, by)))
    }
}

/// A line along which a queen attacks.
///
/// ```
/// use queens::{Line, Square};
///
/// assert_eq!(Square::new(0, 2).line_to(Square::new(2, 0)), Some(Line::AntiDiagonal));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Line {
    /// The same row. The search never meets this one: it puts one queen in each.
    Row,
    /// The same column.
    Column,
    /// The same row − column.
    Diagonal,
    /// The same row + column.
    AntiDiagonal,
}
