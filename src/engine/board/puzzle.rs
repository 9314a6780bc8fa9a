//! A board to solve: its size, the queens that must stay and the squares that none may use.

use super::{Columns, Position, Size, Square, SquareSet};

/// A size with pins and blocks that are known to be consistent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    pins: Position,
    blocks: SquareSet,
}

/// Why some pins and blocks make no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    OffBoard(Square),
    PinsAttack(Square, Square),
    PinBlocked(Square),
}

impl Puzzle {
    /// The classic puzzle: nothing pinned, nothing blocked.
    pub fn open(size: Size) -> Self {
        Self { pins: Position::empty(size), blocks: SquareSet::default() }
    }

    pub fn new(
        size: Size,
        pins: impl IntoIterator<Item = Square>,
        blocks: impl IntoIterator<Item = Square>,
    ) -> Result<Self, PuzzleError> {
        let on_board = |square: Square| size.contains(square).then_some(square).ok_or(PuzzleError::OffBoard(square));
        let blocks: SquareSet = blocks.into_iter().map(on_board).collect::<Result<_, _>>()?;
        let mut position = Position::empty(size);
        for pin in pins {
            if blocks.contains(on_board(pin)?) {
                return Err(PuzzleError::PinBlocked(pin));
            }
            if let Some(other) = position.queens().find(|other| other.line_to(pin).is_some()) {
                return Err(PuzzleError::PinsAttack(other, pin));
            }
            position.put(pin);
        }
        Ok(Self { pins: position, blocks })
    }

    pub const fn size(&self) -> Size {
        self.pins.size()
    }

    pub const fn pins(&self) -> &Position {
        &self.pins
    }

    pub const fn blocks(&self) -> &SquareSet {
        &self.blocks
    }

    pub fn is_open(&self) -> bool {
        *self == Self::open(self.size())
    }

    /// The columns of `row` that are not blocked.
    pub const fn usable(&self, row: usize) -> Columns {
        Columns::all(self.size()).without(self.blocks.row(row))
    }
}
