//! The board and its rules: squares, attacks, positions, symmetry and constraints.

mod coords;
mod position;
mod puzzle;
mod rules;
mod sets;
mod square;
mod symmetry;

pub use coords::{Axes, Coords, SquareError};
pub use position::Position;
pub use puzzle::{Puzzle, PuzzleError};
pub use rules::{Attack, Mistake, Rules, Strategy};
pub use sets::{Columns, SquareSet};
pub use square::{Line, Size, Square};
