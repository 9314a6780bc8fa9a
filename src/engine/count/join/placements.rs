//! Every way to put a queen on each of some rows of a half-size board, grouped by the columns that they take.

use std::ops::Range;

use super::split::Lines;
use crate::engine::board::Columns;

/// A placement has a byte for each two rows: the first one's column plus `RADIX` times the second's. An odd radix
/// spreads the tables that such bytes index evenly over the cache.
pub const RADIX: usize = 13;
/// The bytes of the longest placement.
pub const MOST_PAIRS: usize = 7;

pub struct Placements {
    pub rows: Vec<usize>,
    /// The bytes of one placement: at least one, even with no rows.
    pub pairs: usize,
    pub codes: Vec<u8>,
    /// For each set of columns, the number of the first placement that takes them.
    starts: Vec<u32>,
}

/// A placement in the making. The diagonals are kept as they cross the row that is being filled.
#[derive(Clone, Copy, Default)]
struct Partial {
    columns: Lines,
    diagonals: Lines,
    antis: Lines,
    codes: u64,
}

impl Placements {
    pub fn new(rows: Lines, width: usize) -> Self {
        let rows: Vec<usize> = Columns(rows.into()).collect();
        let mut all = vec![Partial::default()];
        for (nth, &row) in rows.iter().enumerate() {
            let gap = rows.get(nth + 1).map_or(0, |next| next - row);
            let unit = (if nth.is_multiple_of(2) { 1 } else { RADIX as u64 }) << (nth / 2 * 8);
            let mut longer = Vec::with_capacity(all.len() * (width - nth));
            for Partial { columns, diagonals, antis, codes } in all {
                for col in Columns(u32::from(!(columns | diagonals | antis)) & ((1 << width) - 1)) {
                    longer.push(Partial {
                        columns: columns | 1 << col,
                        diagonals: (diagonals | 1 << col) << gap,
                        antis: (antis | 1 << col) >> gap,
                        codes: codes + unit * col as u64,
                    });
                }
            }
            all = longer;
        }

        // A counting sort: each entry begins as the end of its group, and moves back to the start as the group fills.
        let mut starts = vec![0; (1 << width) + 1];
        all.iter().for_each(|placement| starts[usize::from(placement.columns)] += 1);
        (1..starts.len()).for_each(|set| starts[set] += starts[set - 1]);
        let mut sorted = vec![0; all.len()];
        for placement in &all {
            let start = &mut starts[usize::from(placement.columns)];
            *start -= 1;
            sorted[*start as usize] = placement.codes;
        }

        let pairs = rows.len().div_ceil(2).max(1);
        let mut codes = vec![0; all.len() * pairs + size_of::<u64>()];
        for (nth, placement) in sorted.into_iter().enumerate() {
            codes[nth * pairs..][..size_of::<u64>()].copy_from_slice(&placement.to_le_bytes());
        }
        codes.truncate(all.len() * pairs);
        Self { rows, pairs, codes, starts }
    }

    pub fn len(&self) -> usize {
        self.codes.len() / self.pairs
    }

    /// The numbers of the placements that take exactly these columns.
    #[inline]
    pub fn group(&self, columns: Lines) -> Range<usize> {
        self.starts[usize::from(columns)] as usize..self.starts[usize::from(columns) + 1] as usize
    }

    /// The column of the queen in the `nth` of `rows`.
    #[inline]
    pub fn col(&self, placement: usize, nth: usize) -> usize {
        let code = usize::from(self.codes[placement * self.pairs + nth / 2]);
        if nth.is_multiple_of(2) { code % RADIX } else { code / RADIX }
    }
}
