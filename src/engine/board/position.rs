//! The array `queen[row] = col`.

use std::fmt;

use super::{Attack, Size, Square};

const EMPTY: u8 = u8::MAX;

/// A board with at most one queen in each row. Full boards sort in the order that the search finds them.
///
/// ```
/// use queens::{Machine, Size, Square};
///
/// let mut machine = Machine::new(Size::new(4).unwrap());
/// machine.forward();
/// let position = machine.position();
/// assert_eq!(position.to_string(), "[0, _, _, _]");
/// assert_eq!(position.size().get(), 4);
/// assert_eq!((position.col(0), position.col(1)), (Some(0), None));
/// assert!(position.queens().eq([Square::new(0, 0)]));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    size: Size,
    cols: [u8; Size::MAX],
}

impl Position {
    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The column of the queen in `row`, if there is one.
    pub fn col(&self, row: usize) -> Option<usize> {
        self.cols.get(row).filter(|&&col| col != EMPTY).map(|&col| usize::from(col))
    }

    /// The queens, from the top.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        (0..self.size.get()).filter_map(|row| self.col(row).map(|col| Square::new(row, col)))
    }
}

#[doc(hidden)]
impl Position {
    pub const fn empty(size: Size) -> Self {
        Self { size, cols: [EMPTY; Size::MAX] }
    }

    /// The full board with these columns, attacks or not; `None` if one is off the board.
    pub fn from_cols(cols: &[usize]) -> Option<Self> {
        let mut position = Self::empty(Size::new(cols.len())?);
        for (row, &col) in cols.iter().enumerate() {
            (col < cols.len()).then(|| position.put(Square::new(row, col)))?;
        }
        Some(position)
    }

    pub const fn put(&mut self, square: Square) {
        self.cols[square.row] = square.col as u8;
    }

    pub const fn with(mut self, square: Square) -> Self {
        self.put(square);
        self
    }

    pub const fn lift(&mut self, row: usize) {
        self.cols[row] = EMPTY;
    }

    pub fn holds(&self, square: Square) -> bool {
        self.col(square.row) == Some(square.col)
    }

    /// The rows with no queen, from the top.
    pub fn empty_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.size.get()).filter(|&row| self.cols[row] == EMPTY)
    }

    /// Each queen with each attack on her from a row above. Only a faulty search leaves any.
    pub fn clashes(&self) -> impl Iterator<Item = (Square, Attack)> {
        self.queens().flat_map(|queen| {
            let above = self.queens().take_while(move |other| other.row < queen.row);
            Attack::all(queen, above).map(move |attack| (queen, attack))
        })
    }

    pub fn is_full(&self) -> bool {
        self.empty_rows().next().is_none()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size.get() {
            f.write_str(if row == 0 { "[" } else { ", " })?;
            match self.col(row) {
                Some(col) => write!(f, "{col}")?,
                None => f.write_str("_")?,
            }
        }
        f.write_str("]")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
