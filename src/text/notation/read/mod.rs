//! Reads boards out of whatever a program printed.
//!
//! The text is cut into `pieces`, and a piece into `tokens`. A piece may have one of a few shapes: a `list`, some
//! `pairs`, `chess` notation, the `cells` of a grid, or a `total`. Which shape fits depends on the size and on a few
//! habits of the file, its [`Layout`]. The `survey` tries each layout on a sample and keeps the one that explains the
//! most; the `reader` then makes one pass over the whole text.

mod abreast;
mod alphabet;
mod axis;
mod cells;
mod chess;
mod gather;
mod list;
mod margins;
mod notes;
mod pairs;
mod pieces;
mod reader;
mod resemblance;
mod survey;
#[cfg(test)]
mod tests;
mod tokens;
mod total;

pub use survey::{Doubt, Hints, Survey};
pub use total::{Total, Totals, Wording, bare as bare_number, is_measure, is_prompt};

use crate::engine::board::Size;

/// A row and a column, which need not be on the board.
pub type Spot = (i32, i32);

/// The way in which a board is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    List,
    Pairs,
    Grid,
    Squares,
    Fen,
}

impl Form {
    pub const ALL: [Self; 5] = [Self::List, Self::Pairs, Self::Grid, Self::Squares, Self::Fen];
}

/// A board as it was printed, right or wrong, but counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Where it starts, from 1.
    pub line: usize,
    pub form: Form,
    /// From the top.
    pub queens: Vec<Spot>,
}

/// Text that looks like a board but is none of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unread<'a> {
    pub line: usize,
    pub text: &'a str,
    pub why: Why,
}

/// What is wrong with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Numbers(usize),
    Rows(usize),
    Queens(usize),
    Garbled,
}

/// Something that the reader came across.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found<'a> {
    Board(Board),
    Unread(Unread<'a>),
    Total(Total),
    /// The line of a total that is negative or no whole number, such as `NaN`.
    ImpossibleTotal(usize),
    /// The line of a sentence that names one square.
    Remark(usize),
    /// The line of a title that also numbers the columns.
    Axis(usize),
}

/// The number that a file gives to the first column of a list, and to the first row and column of a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bases {
    pub list: i32,
    pub pair: Spot,
}

/// The habits of one file.
#[derive(Clone, Copy, Debug, Default)]
struct Layout<'a> {
    size: Size,
    bases: Bases,
    margins: cells::Margins,
    /// The symbols of its grids, if it has any.
    alphabet: Option<alphabet::Alphabet<'a>>,
    spacing: list::Spacing,
    /// How many numbers follow each list and are no part of it, such as a count of tries.
    notes: usize,
    /// How to know a line that only numbers the rows for a list.
    axis: Option<axis::Axis<'a>>,
    /// A row with no queen is a rule, drawn with the symbol of an empty square.
    ruled: bool,
    /// It has boards made of pairs, so a stray pair is part of one.
    paired: bool,
    /// Its grids have numbers along the top or the bottom, and so are no chess diagrams.
    numbered_axis: bool,
}

impl Board {
    pub fn has_a_queen_a_row(&self, size: Size) -> bool {
        self.queens.len() == size.get() && self.queens.is_sorted_by(|&(row, _), &(next, _)| row + 1 == next)
    }

    /// The first queen from the top that is attacked, after her topmost attacker.
    pub fn attacking_pair(&self) -> Option<(Spot, Spot)> {
        let attack = |(row, col): Spot, (other_row, other_col): Spot| {
            row == other_row || col == other_col || row.abs_diff(other_row) == col.abs_diff(other_col)
        };
        self.queens.iter().enumerate().find_map(|(at, &queen)| {
            self.queens[..at].iter().find(|&&other| attack(other, queen)).map(|&other| (other, queen))
        })
    }
}
