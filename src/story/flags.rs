//! The three arrays of flags that most textbooks keep: for the columns, and for the diagonals in each direction.

use std::fmt;

use super::scene::Tint;
use crate::engine::board::{Attack, Line, Size, Square};

/// One element of those arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag {
    pub line: Line,
    pub index: usize,
}

impl Flag {
    /// The three flags of a square, in the order in which the program tests them.
    pub const fn of(Square { row, col }: Square, size: Size) -> [Self; 3] {
        [
            Self { line: Line::Column, index: col },
            Self { line: Line::AntiDiagonal, index: row + col },
            Self { line: Line::Diagonal, index: row + size.get() - 1 - col },
        ]
    }

    /// The one of them for a line through the square.
    pub const fn on(line: Line, square: Square, size: Size) -> Self {
        let [column, sum, difference] = Self::of(square, size);
        match line {
            Line::AntiDiagonal => sum,
            Line::Diagonal => difference,
            _ => column,
        }
    }

    /// The name of the array for lines of this kind.
    pub const fn array(line: Line) -> &'static str {
        match line {
            Line::AntiDiagonal => "sums",
            Line::Diagonal => "diffs",
            _ => "cols",
        }
    }

    pub fn squares(self, size: Size) -> impl Iterator<Item = Square> {
        size.squares().filter(move |&square| Self::of(square, size).contains(&self))
    }

    /// The square after which its line leaves the board: a column at the top, and a diagonal on its way to the right.
    pub fn end(self, size: Size) -> Square {
        let last = size.get() - 1;
        let beyond = self.index.saturating_sub(last);
        match self.line {
            Line::AntiDiagonal => Square::new(beyond, self.index.min(last)),
            Line::Diagonal => Square::new(self.index.min(last), last - beyond),
            _ => Square::new(0, self.index),
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", Self::array(self.line), self.index)
    }
}

#[derive(Clone, Debug)]
pub struct Flags {
    pub size: Size,
    /// The queens whose flags are set. Without the undo, some of them have left the board.
    pub queens: Vec<Square>,
    /// The flags that are being tested or changed, and their colour.
    lit: Vec<Flag>,
    lit_tint: Tint,
}

impl Flags {
    /// The colour of a flag that is being tested or has just been set, and of its line on the board.
    pub const LOOKED_AT: Tint = Tint::Heat(2);

    pub fn of(size: Size, queens: impl Iterator<Item = Square>) -> Self {
        Self { size, queens: queens.collect(), lit: Vec::new(), lit_tint: Tint::Plain }
    }

    pub fn light(&mut self, flags: &[Flag], tint: Tint) {
        self.lit = flags.to_vec();
        self.lit_tint = tint;
    }

    /// The queen who has set a flag.
    pub fn set_by(&self, flag: Flag) -> Option<Square> {
        self.queens.iter().copied().find(|&queen| Flag::of(queen, self.size).contains(&flag))
    }

    /// The first of a square's flags that is set, as the attack that it stands for.
    pub fn attack_on(&self, square: Square) -> Option<Attack> {
        Flag::of(square, self.size)
            .into_iter()
            .find_map(|flag| Some(Attack { by: self.set_by(flag)?, line: flag.line }))
    }

    /// Every flag, with its colour unless it is clear and not lit.
    pub fn all(&self) -> impl Iterator<Item = (Flag, Option<Tint>)> {
        let n = self.size.get();
        let array = |line: Line, length: usize| (0..length).map(move |index| Flag { line, index });
        let flags =
            array(Line::Column, n).chain(array(Line::AntiDiagonal, 2 * n - 1)).chain(array(Line::Diagonal, 2 * n - 1));
        flags.map(|flag| {
            let tint =
                if self.lit.contains(&flag) { Some(self.lit_tint) } else { self.set_by(flag).map(|_| Tint::Placed) };
            (flag, tint)
        })
    }
}
