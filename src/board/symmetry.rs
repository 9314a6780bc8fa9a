//! Rotations and reflections of a solution, and the classes that they form.

use super::{Position, Rules, Square};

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

    /// The board under each of the eight symmetries of a square, itself first. A symmetric board repeats.
    pub fn images(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(*self), |board| Some(board.rotated()))
            .take(4)
            .flat_map(|board| [board, board.mirrored()])
    }
}

impl Rules {
    /// The rotations and reflections of a solution that are solutions under these rules too, in order.
    /// The first represents the class.
    pub fn class(&self, solution: &Position) -> Vec<Position> {
        let mut members: Vec<Position> = solution.images().filter(|image| self.accepts(image)).collect();
        members.sort_unstable();
        members.dedup();
        members
    }

    /// Whether a solution is the first of its class.
    pub fn represents(&self, solution: &Position) -> bool {
        !solution.images().any(|image| image < *solution && self.accepts(&image))
    }
}
