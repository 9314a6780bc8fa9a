//! A board reduced to what decides its future: the empty rows, and the open squares in each.

use std::sync::OnceLock;

use crate::engine::board::{Columns, Line, Mistake, Position, Rules, Size, Square, Strategy};

/// For a queen in each column, the squares that she leaves alone in every row from 31 above her to 31 below.
type Spared = [[u32; 2 * Size::MAX - 1]; Size::MAX];

fn spared(rules: &Rules) -> &'static Spared {
    static TABLES: [OnceLock<Box<Spared>>; Mistake::ALL.len() + 1] = [const { OnceLock::new() }; _];
    let entry = |col: usize, offset: usize| {
        let bit = 1u32 << col;
        let apart = offset.abs_diff(Size::MAX - 1);
        let right = bit << apart;
        let left = bit >> apart;
        let (diagonal, anti) = if offset < Size::MAX { (left, right) } else { (right, left) };
        let lines = [(Line::Column, bit), (Line::Diagonal, diagonal), (Line::AntiDiagonal, anti)];
        lines.into_iter().filter(|&(line, _)| rules.sees(line, apart)).fold(u32::MAX, |rest, (_, hit)| rest & !hit)
    };
    TABLES[rules.mistake.map_or(0, |mistake| mistake as usize + 1)]
        .get_or_init(|| Box::new(std::array::from_fn(|col| std::array::from_fn(|offset| entry(col, offset)))))
}

/// What a search does next with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Solution,
    DeadEnd,
    Row(usize),
}

/// A node of the search tree, under any rules.
#[derive(Clone, Copy)]
pub struct Masks {
    /// Meaningful for the empty rows only.
    open: [u32; Size::MAX],
    /// A bit for each empty row.
    empty: u32,
    spared: &'static Spared,
}

impl Masks {
    pub fn new(rules: &Rules, position: &Position) -> Self {
        let open = std::array::from_fn(|row| rules.puzzle.usable(row).bits());
        let bare = Self { open, empty: Columns::all(rules.size()).bits(), spared: spared(rules) };
        position.queens().fold(bare, |node, queen| node.with(queen))
    }

    #[inline]
    pub fn with(&self, queen: Square) -> Self {
        let spared = &self.spared[queen.col][Size::MAX - 1 - queen.row..][..Size::MAX];
        let open = std::array::from_fn(|row| self.open[row] & spared[row]);
        Self { open, empty: self.empty & !(1 << queen.row), spared: self.spared }
    }

    #[inline]
    pub fn empty_rows(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
        Columns(self.empty)
    }

    #[inline]
    pub const fn open(&self, row: usize) -> Columns {
        Columns(self.open[row])
    }

    /// The same choice as the machine makes.
    #[inline]
    pub fn next(&self, strategy: Strategy) -> Next {
        let Some(top) = self.empty_rows().next() else { return Next::Solution };
        match strategy {
            Strategy::Plain => Next::Row(top),
            Strategy::Forward if self.empty_rows().any(|row| self.open[row] == 0) => Next::DeadEnd,
            Strategy::Forward => Next::Row(top),
            Strategy::Fewest => {
                // The count and the row in one number, so that a minimum without branches finds both.
                let ranked = self.empty_rows().map(|row| self.open(row).len() * Size::MAX + row);
                let least = ranked.fold(usize::MAX, usize::min);
                if least < Size::MAX { Next::DeadEnd } else { Next::Row(least % Size::MAX) }
            }
        }
    }

    /// About what it costs to make and examine this node, in the units of a monitor.
    #[inline]
    pub const fn cost(&self) -> u64 {
        2 + self.empty.count_ones() as u64 / 6
    }
}
