//! Keeps millions of boards in little more than a byte a queen, and brings the equal ones together.

use crate::engine::board::{Position, Size, Square};
use crate::text::notation::read::{Board, Form};

/// One board. Input is far too short for a line number or an offset to overflow.
#[derive(Clone, Copy, Debug)]
pub struct StoredBoard {
    offset: u32,
    pub line: u32,
    pub form: Form,
    is_solution: bool,
}

/// The boards that have a queen in each row.
#[derive(Debug)]
pub struct Store {
    size: Size,
    cols: Vec<u8>,
    entries: Vec<StoredBoard>,
}

/// Every appearance of one board, in the order of the file.
#[derive(Clone, Copy, Debug)]
pub struct Copies<'a> {
    store: &'a Store,
    entries: &'a [StoredBoard],
}

impl Store {
    pub const fn new(size: Size) -> Self {
        Self { size, cols: Vec::new(), entries: Vec::new() }
    }

    /// Keeps a board if it has a queen on each of its rows, and says whether it did.
    pub fn push(&mut self, board: &Board, is_solution: bool) -> bool {
        let on_board = |&(_, col): &(i32, i32)| (0..self.size.get() as i32).contains(&col);
        let fits = board.has_a_queen_a_row(self.size) && board.queens[0].0 == 0 && board.queens.iter().all(on_board);
        if fits {
            let offset = self.cols.len() as u32;
            let line = board.line as u32;
            self.entries.push(StoredBoard { offset, line, form: board.form, is_solution });
            self.cols.extend(board.queens.iter().map(|&(_, col)| col as u8));
        }
        fits
    }

    /// Puts the boards in the order of the search. Most files are in it already, which takes one pass to see.
    pub fn sort(&mut self) {
        let mut entries = std::mem::take(&mut self.entries);
        entries.sort_unstable_by_key(|entry| (self.cols(entry), entry.offset));
        self.entries = entries;
    }

    /// The different boards, once sorted.
    pub fn groups(&self) -> impl Iterator<Item = Copies<'_>> {
        let equal = self.entries.chunk_by(|one, other| self.cols(one) == self.cols(other));
        equal.map(|entries| Copies { store: self, entries })
    }

    fn cols(&self, entry: &StoredBoard) -> &[u8] {
        &self.cols[entry.offset as usize..][..self.size.get()]
    }
}

impl<'a> Copies<'a> {
    pub const fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn entries(self) -> impl Iterator<Item = &'a StoredBoard> {
        self.entries.iter()
    }

    pub const fn is_solution(&self) -> bool {
        self.entries[0].is_solution
    }

    pub fn position(&self) -> Position {
        let cols = self.store.cols(&self.entries[0]).iter().enumerate();
        cols.fold(Position::empty(self.store.size), |board, (row, &col)| board.with(Square::new(row, col.into())))
    }
}
