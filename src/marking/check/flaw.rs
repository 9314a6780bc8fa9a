//! What makes one board invalid.

use crate::engine::board::{Line, Size, Square};
use crate::text::notation::read::{Board, Spot};

/// The first thing that is wrong with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardFlaw {
    OffBoard(Spot),
    EmptyRow(usize),
    Attack(Square, Square, Line),
}

/// The square at a spot, if that is on the board.
pub fn square((row, col): Spot, size: Size) -> Option<Square> {
    Some(Square::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|&square| size.contains(square))
}

impl BoardFlaw {
    /// `None` for a solution.
    pub fn of(board: &Board, size: Size) -> Option<Self> {
        if let Some(&spot) = board.queens.iter().find(|&&spot| square(spot, size).is_none()) {
            return Some(Self::OffBoard(spot));
        }
        let attack = board.attacking_pair().and_then(|(one, other)| {
            let one = square(one, size)?;
            let other = square(other, size)?;
            // A square that is named twice shares its row with itself.
            Some(Self::Attack(one, other, one.line_to(other).unwrap_or(Line::Row)))
        });
        if board.has_a_queen_a_row(size) {
            return attack;
        }
        let is_empty = |&row: &usize| board.queens.iter().all(|&(taken, _)| taken != row as i32);
        attack.or_else(|| (0..size.get()).find(is_empty).map(Self::EmptyRow))
    }

    /// How many queens a board has, if all that is wrong with it is that some are still to come. A list has -1 there.
    pub fn queens_so_far(board: &Board, size: Size) -> Option<usize> {
        let placed = Board { queens: board.queens.iter().copied().filter(|&(_, col)| col >= 0).collect(), ..*board };
        matches!(Self::of(&placed, size), Some(Self::EmptyRow(_))).then_some(placed.queens.len())
    }

    /// The queens of a board that can be drawn.
    pub fn squares(board: &Board, size: Size) -> impl Iterator<Item = Square> {
        board.queens.iter().filter_map(move |&spot| square(spot, size))
    }
}
