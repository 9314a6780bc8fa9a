//! The three-mask search: rows from the top, with the queens above folded into one mask for each kind of line.

use super::node::Masks;
use crate::engine::board::{Line, Rules, Size};

/// The columns of one row that are attacked along each kind of line.
#[derive(Clone, Copy, Default)]
pub struct Attacked {
    pub columns: u32,
    pub diagonals: u32,
    pub antis: u32,
}

/// An empty row, and how attacks reach it from the empty row before. Pins, blocks and mistakes all come down to these
/// numbers, so the kernels have no special cases.
#[derive(Clone, Copy, Default)]
pub struct EmptyRow {
    pub row: usize,
    /// The squares that were open before the first rung had a queen.
    pub open: u32,
    /// How far each kind of diagonal moves sideways on the way here: by 32, off the board, if the test misses it.
    pub diagonal_shift: u32,
    pub anti_shift: u32,
    /// All ones, or zero if the test misses columns.
    pub sees_columns: u32,
    /// All ones, or zero if the test forgets a diagonal after one row.
    pub remembers: u32,
}

impl EmptyRow {
    /// The attacks on this row and the squares left in it, once the rung before has a queen on the bit `queen`.
    #[inline]
    pub const fn reach(&self, before: Attacked, queen: u32) -> (Attacked, u32) {
        let columns = before.columns | queen & self.sees_columns;
        let diagonals = (before.diagonals & self.remembers | queen).unbounded_shl(self.diagonal_shift);
        let antis = (before.antis & self.remembers | queen).unbounded_shr(self.anti_shift);
        (Attacked { columns, diagonals, antis }, self.open & !(columns | diagonals | antis))
    }
}

/// The empty rows of a node, from the top.
pub struct EmptyRows {
    rungs: [EmptyRow; Size::MAX],
    len: usize,
}

impl EmptyRows {
    pub fn new(rules: &Rules, node: &Masks) -> Self {
        let mask = |seen: bool| if seen { u32::MAX } else { 0 };
        let mut rungs = [EmptyRow::default(); Size::MAX];
        let mut above = 0;
        for (rung, row) in rungs.iter_mut().zip(node.empty_rows()) {
            let shift = |line| if rules.sees(line, row - above) { (row - above) as u32 } else { u32::BITS };
            *rung = EmptyRow {
                row,
                open: node.open(row).bits(),
                diagonal_shift: shift(Line::Diagonal),
                anti_shift: shift(Line::AntiDiagonal),
                sees_columns: mask(rules.sees(Line::Column, 1)),
                remembers: mask(rules.sees(Line::Diagonal, 2)),
            };
            above = row;
        }
        Self { rungs, len: node.empty_rows().len() }
    }

    pub fn rungs(&self) -> &[EmptyRow] {
        &self.rungs[..self.len]
    }
}
