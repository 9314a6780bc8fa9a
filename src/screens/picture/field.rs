//! A board too large for squares, as a field of points.

use super::{Drawing, Point};
use crate::engine::board::Square;
use crate::engine::repair::Moment;
use crate::story::palette::{Palette, Role};

const MOST_POINTS: usize = 4000;

/// Its points run from 0 to 1, rightwards and down.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub at: &'a Moment,
    pub flipped: bool,
}

impl Field<'_> {
    fn point(self, square: Square) -> Point {
        let share = |line: usize| (line as f32 + 0.5) / self.at.history.setup.n as f32;
        Point::new(share(square.col), if self.flipped { 1.0 - share(square.row) } else { share(square.row) })
    }

    /// At most so many of the queens, and for how many queens each of them stands.
    pub fn queens(self, most: usize) -> (Vec<Point>, usize) {
        let (queens, every) = self.at.points(most);
        (queens.into_iter().map(|queen| self.point(queen)).collect(), every)
    }

    pub fn role_of_queens(self) -> Role {
        if self.at.turn().is_some_and(|turn| turn.h == 0) { Role::Good } else { Role::Dim }
    }

    /// Where the next move begins and ends.
    pub fn next_move(self) -> Option<[Point; 2]> {
        let next = self.at.turn()?.next.ok()?;
        Some([next.from, next.to].map(|col| self.point(Square::new(next.row, col))))
    }

    pub fn attacked(self) -> impl Iterator<Item = Point> {
        self.at.turn().into_iter().flat_map(|turn| &turn.attacked).map(move |&queen| self.point(queen))
    }
}

impl Drawing {
    /// Fills the drawing with a field, and returns for how many queens one is shown.
    pub fn field(&mut self, field: Field, palette: &Palette) -> usize {
        let (width, height) = (self.width, self.height);
        // Most moves are in the last rows, whose marks need a margin.
        let along = |share: f32, length: f32| length * (0.025 + 0.95 * share);
        let place = |point: Point| Point::new(along(point.x, width), along(point.y, height));
        let radius = (width / 2.5 / field.at.history.setup.n as f32).max(width / 450.0).max(1.0);
        let mark = radius.max(width / 110.0);
        let (queens, every) = field.queens(MOST_POINTS);
        for queen in queens {
            self.dot(place(queen), radius, palette.of_text(field.role_of_queens()));
        }
        if let Some([from, to]) = field.next_move().map(|ends| ends.map(place)) {
            self.line(from, to, mark / 2.5, palette.value);
            self.outline(to.moved(-2.0 * mark, -2.0 * mark), 4.0 * mark, 4.0 * mark, mark / 2.5, palette.value);
        }
        for queen in field.attacked() {
            self.dot(place(queen), mark, palette.bad);
        }
        every
    }
}
