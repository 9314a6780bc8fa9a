//! A board of any size that knows how many queens stand on each line, and which are attacked.

use std::collections::{BTreeMap, BTreeSet};

use super::RowMove;
use super::random::Random;
use crate::engine::count::{Monitor, Stopped};

/// A bit for each line. For a million queens the diagonals then fit in the processor's cache, which bytes would not.
struct LineBits(Vec<u64>);

impl LineBits {
    fn for_lines(n: usize) -> Self {
        Self(vec![0; (5 * n).div_ceil(64)])
    }

    fn has(&self, line: usize) -> bool {
        self.0[line / 64] >> (line % 64) & 1 == 1
    }

    fn flip(&mut self, line: usize) {
        self.0[line / 64] ^= 1 << (line % 64);
    }
}

/// The numbers of a square's column, anti-diagonal and diagonal, among all the lines of the board.
pub const fn lines(n: usize, row: usize, col: usize) -> [usize; 3] {
    [col, n + row + col, 4 * n + col - row]
}

/// Whether every queen is on the board and no two share a line. It trusts nothing that the search has counted.
pub fn is_solution(queens: &[u32]) -> bool {
    let n = queens.len();
    let mut seen = LineBits::for_lines(queens.len());
    for (row, &col) in queens.iter().enumerate() {
        let lines = lines(n, row, col as usize);
        if col as usize >= n || lines.iter().any(|&line| seen.has(line)) {
            return false;
        }
        lines.into_iter().for_each(|line| seen.flip(line));
    }
    true
}

pub struct CountedBoard {
    pub n: usize,
    /// The column of each row's queen.
    pub queens: Vec<u32>,
    /// The rows of the attacked queens.
    pub attacked: BTreeSet<usize>,
    pub h: usize,
    taken: LineBits,
    /// The queens beyond the first, on the few lines that have any.
    extra: BTreeMap<usize, usize>,
}

impl CountedBoard {
    fn empty(n: usize) -> Self {
        let queens = Vec::with_capacity(n);
        let taken = LineBits::for_lines(n);
        Self { n, queens, attacked: BTreeSet::new(), h: 0, taken, extra: BTreeMap::new() }
    }

    pub fn of(queens: &[u32]) -> Self {
        let mut board = Self::empty(queens.len());
        queens.iter().for_each(|&col| board.push(col));
        board
    }

    /// The greedy start. The deck is read in order, so the diagonals are all that is looked up at random.
    pub fn greedy(n: usize, random: &mut Random, monitor: &Monitor) -> Result<Self, Stopped> {
        const ROWS_BETWEEN_CHECKS: usize = 1 << 14;
        let mut board = Self::empty(n);
        let mut deck = random.deck(n);
        let mut untried = n;
        while let Some(col) = deck.pop_front() {
            let row = board.queens.len();
            let [column, rising, falling] = lines(n, row, col as usize);
            if !(board.taken.has(rising) | board.taken.has(falling)) {
                [column, rising, falling].into_iter().for_each(|line| board.taken.flip(line));
                board.queens.push(col);
            } else if untried == 0 {
                board.push(col);
            } else {
                deck.push_back(col);
                untried -= 1;
                continue;
            }
            untried = deck.len();
            if row.is_multiple_of(ROWS_BETWEEN_CHECKS) {
                monitor.check()?;
            }
        }
        Ok(board)
    }

    pub fn col(&self, row: usize) -> usize {
        self.queens[row] as usize
    }

    pub fn queens_on(&self, line: usize) -> usize {
        if self.taken.has(line) { 1 + self.extra.get(&line).unwrap_or(&0) } else { 0 }
    }

    /// How many queens of other rows attack a square.
    pub fn attacks(&self, row: usize, col: usize) -> usize {
        let on_its_lines: usize = lines(self.n, row, col).into_iter().map(|line| self.queens_on(line)).sum();
        if col == self.col(row) { on_its_lines - 3 } else { on_its_lines }
    }

    /// The columns without a queen, from the left.
    pub fn empty_columns(&self) -> impl Iterator<Item = usize> {
        let words = self.taken.0[..self.n.div_ceil(64)].iter().enumerate();
        let near_a_gap = words.filter(|&(_, &word)| word != u64::MAX).flat_map(|(at, _)| 64 * at..64 * (at + 1));
        near_a_gap.filter(|&col| col < self.n && !self.taken.has(col))
    }

    pub fn make(&mut self, RowMove { row, from, to }: RowMove) {
        self.h -= self.attacks(row, from);
        for line in lines(self.n, row, from) {
            match self.extra.remove(&line) {
                None => self.taken.flip(line),
                Some(1) => {}
                Some(extra) => _ = self.extra.insert(line, extra - 1),
            }
        }
        self.queens[row] = to as u32;
        self.count_in(row);
        let attacked = std::mem::take(&mut self.attacked).into_iter();
        self.attacked = attacked.filter(|&row| self.attacks(row, self.col(row)) > 0).collect();
    }

    fn push(&mut self, col: u32) {
        self.queens.push(col);
        self.count_in(self.queens.len() - 1);
    }

    /// Adds the queen of `row` to her lines.
    fn count_in(&mut self, row: usize) {
        let col = self.col(row);
        for (line, slope) in lines(self.n, row, col).into_iter().zip([0, -1, 1]) {
            let others = self.queens_on(line);
            if others == 0 {
                self.taken.flip(line);
                continue;
            }
            // Where two stood already, both are known to be attacked.
            if others == 1 {
                self.attacked.extend(self.other_on_line(row, slope));
            }
            self.attacked.insert(row);
            self.extra.insert(line, others);
            self.h += others;
        }
    }

    /// The row of another queen on the line through the queen of `row` that goes `slope` columns right in each row.
    fn other_on_line(&self, row: usize, slope: i32) -> Option<usize> {
        // A block is looked through without a branch, which lets the compiler use vectors.
        const BLOCK: usize = 512;
        let crossing = |other: usize| self.queens[row] as i32 + slope * (other as i32 - row as i32);
        let offsets: [i32; BLOCK] = std::array::from_fn(|at| slope * at as i32);
        (0..).step_by(BLOCK).zip(self.queens.chunks(BLOCK)).find_map(|(first, block)| {
            let base = crossing(first);
            let hit = block.iter().zip(&offsets).fold(false, |hit, (&col, offset)| hit | (col as i32 - offset == base));
            let mut rows = first..first + if hit { block.len() } else { 0 };
            rows.find(|&other| other != row && self.queens[other] as i32 == crossing(other))
        })
    }
}
