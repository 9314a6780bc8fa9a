//! Sets of columns and of squares, a bit each.

use super::{Size, Square};

/// Some of the columns of one row: bit `col` is set for each member. Iterates from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Columns(pub u32);

impl Columns {
    pub const fn all(size: Size) -> Self {
        Self(u32::MAX >> (Size::MAX - size.get()))
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    pub const fn contains(self, col: usize) -> bool {
        self.0 >> col & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn left_of(self, col: usize) -> Self {
        Self(self.0 & !(u32::MAX << col))
    }

    pub const fn right_of(self, col: usize) -> Self {
        Self(self.0 & (u32::MAX << col << 1))
    }
}

impl Iterator for Columns {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let col = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(col)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Columns {
    fn next_back(&mut self) -> Option<usize> {
        let col = self.0.checked_ilog2()?;
        self.0 ^= 1 << col;
        Some(col as usize)
    }
}

impl ExactSizeIterator for Columns {}

/// Any set of squares, however many share a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct SquareSet([Columns; Size::MAX]);

impl SquareSet {
    pub const fn contains(&self, square: Square) -> bool {
        self.0[square.row].contains(square.col)
    }

    pub const fn insert(&mut self, square: Square) {
        self.0[square.row].0 |= 1 << square.col;
    }

    pub const fn remove(&mut self, square: Square) {
        self.0[square.row].0 &= !(1 << square.col);
    }

    pub const fn row(&self, row: usize) -> Columns {
        self.0[row]
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(Columns::len).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|row| row.0 == 0)
    }

    /// The members, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.0.into_iter().enumerate().flat_map(|(row, cols)| cols.map(move |col| Square::new(row, col)))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        for square in squares {
            set.insert(square);
        }
        set
    }
}
