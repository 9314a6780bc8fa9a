//! Rotations and reflections of a solution, and the classes that they form.

use std::cmp::Ordering;

use super::{Position, Rules, Square, Strategy};

#[doc(hidden)]
impl Position {
    /// A quarter turn clockwise. Queens that share a column would share a row, so only one of them is kept.
    pub fn rotated(&self) -> Self {
        let last = self.size().get() - 1;
        self.queens().fold(Self::empty(self.size()), |turned, q| turned.with(Square::new(q.col, last - q.row)))
    }

    /// Left and right swapped.
    pub fn mirrored(&self) -> Self {
        let last = self.size().get() - 1;
        self.queens().fold(Self::empty(self.size()), |flipped, q| flipped.with(Square::new(q.row, last - q.col)))
    }

    /// Top and bottom swapped.
    fn flipped(&self) -> Self {
        let last = self.size().get() - 1;
        self.queens().fold(Self::empty(self.size()), |flipped, q| flipped.with(Square::new(last - q.row, q.col)))
    }

    /// The board under each of the eight symmetries of a square, itself first. A symmetric board repeats.
    pub fn images(&self) -> impl Iterator<Item = Self> + use<> {
        // A half turn is made of two reflections, since a quarter turn may lose queens.
        [*self, self.rotated()]
            .into_iter()
            .flat_map(|board| [board, board.flipped()])
            .flat_map(|board| [board, board.mirrored()])
    }
}

impl Rules {
    /// The rotations and reflections of a solution that are solutions under these rules too, as they are found.
    /// The first represents the class.
    pub fn class(&self, solution: &Position) -> Vec<Position> {
        let mut members: Vec<Position> = solution.images().filter(|image| self.accepts(image)).collect();
        members.sort_unstable_by(|one, other| self.order(one, other));
        members.dedup();
        members
    }

    /// Whether a solution is the first of its class.
    pub fn represents(&self, solution: &Position) -> bool {
        !solution.images().any(|image| self.order(&image, solution).is_lt() && self.accepts(&image))
    }

    /// Which of two boards the search comes to first: the one further left in the first row that it fills differently.
    fn order(&self, one: &Position, other: &Position) -> Ordering {
        if self.strategy != Strategy::Fewest {
            return one.cmp(other);
        }
        let mut shared: Position = *self.puzzle.pins();
        while let Some(row) = shared.empty_rows().min_by_key(|&row| self.open(row, &shared).len()) {
            match (one.col(row), other.col(row)) {
                (Some(col), Some(same)) if col == same => shared.put(Square::new(row, col)),
                (one, other) => return one.cmp(&other),
            }
        }
        Ordering::Equal
    }
}
