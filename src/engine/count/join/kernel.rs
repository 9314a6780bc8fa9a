//! The sum of W·B over every split of the columns, for one split of the rows.
//!
//! A table gives, for each two queens on the even columns, the set of a sheet's placements that neither attacks. The
//! sets for the queens of one placement are intersected, and the bits that are left are its partners. The colour with
//! fewer queens goes first and leaves a count for each split of the columns; the other multiplies as it goes.

use std::ops::Range;

use super::placements::{MOST_PAIRS, Placements, RADIX};
use super::sheets::{ALL, BLOCK_LANES, EMPTY, SHEET_VECTORS, Set, Sheet, Sheets, VECTOR_CELLS, sets_of};
use super::split::{Halves, Lines, Rank};
use super::vectors::{Counts, Portable, Vectors};
use crate::engine::count::simd::Instructions;
use crate::engine::count::{Monitor, Simd, Stopped};

/// A placement adds up to 8 to a byte, so this many fit before the bytes must be emptied.
const RUN: usize = u8::MAX as usize / 8;
/// The largest count that, doubled, is still fit for `Vectors::dot`.
pub const CEILING: u16 = i16::MAX as u16 / 2;

/// The placements of one colour, on its share of the rows.
#[derive(Clone, Copy)]
pub struct ColourPlacements<'a> {
    pub even: &'a Placements,
    /// The parity of the rows that `even` is on.
    pub parity: usize,
    pub odd: &'a Sheets,
    /// What turns a set of white's even columns into this colour's, by exclusive or.
    pub flip: Lines,
}

/// A set of white's even columns.
#[derive(Clone, Copy)]
pub struct EvenColumns {
    pub lines: Lines,
    pub mark: Lines,
    pub stands_for: u8,
}

pub struct Product<'a> {
    pub halves: Halves,
    pub rows: Rank,
    pub fewer: ColourPlacements<'a>,
    pub more: ColourPlacements<'a>,
    pub columns: &'a [EvenColumns],
    /// The mark of every lane, by block.
    pub lane_marks: &'a [[Lines; BLOCK_LANES]],
    /// How many lanes can rank as high as the rows. They come first.
    pub lanes: usize,
    pub ceiling: u16,
}

/// Indexed by a byte of a placement, so that no index can be out of range.
type SetTable = [Set; 256];

/// Working memory, kept from one product to the next.
pub struct Scratch {
    tables: Vec<SetTable>,
    /// For each of `columns`, and each lane, the pairs of the colour with fewer queens.
    counts: Vec<Counts>,
}

impl Scratch {
    pub const fn new() -> Self {
        Self { tables: Vec::new(), counts: Vec::new() }
    }
}

impl Product<'_> {
    pub fn sum(&self, simd: Simd, scratch: &mut Scratch, monitor: &Monitor) -> Result<u64, Stopped> {
        let pairs = self.fewer.even.pairs.max(self.more.even.pairs);
        if scratch.tables.len() < pairs {
            scratch.tables.resize(pairs, [EMPTY; _]);
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(v) = super::x86::Avx512::new(simd) {
            return self.sum_with(v, scratch, monitor);
        } else if let Some(v) = super::x86::Avx2::new(simd) {
            return self.sum_with(v, scratch, monitor);
        }
        debug_assert_eq!(simd.kind(), Instructions::Portable);
        self.sum_with(Portable, scratch, monitor)
    }

    fn sum_with<V: Vectors>(&self, v: V, scratch: &mut Scratch, monitor: &Monitor) -> Result<u64, Stopped> {
        let Scratch { tables, counts } = scratch;
        // The first colour takes all the members of each group at once. Should a count grow too large, it takes half as
        // many at a time; the products add up to the same.
        let mut sum = 0;
        let mut first = 0;
        let mut at_once = self.largest_group();
        let end = at_once;
        while first < end {
            counts.clear();
            counts.resize(self.columns.len() * self.lane_marks.len(), Counts::default());
            for sheet in self.fewer.odd.covering(self.lanes) {
                monitor.check()?;
                self.pass::<V, false>(v, &self.fewer, &sheet, first..first + at_once, tables, counts);
            }
            let largest = v.run(
                #[inline(always)]
                || self.weigh(counts),
            );
            if largest > self.ceiling && at_once > 1 {
                at_once /= 2;
                continue;
            }
            for sheet in self.more.odd.covering(self.lanes) {
                monitor.check()?;
                sum += self.pass::<V, true>(v, &self.more, &sheet, 0..usize::MAX, tables, counts);
            }
            first += at_once;
        }
        Ok(sum)
    }

    fn largest_group(&self) -> usize {
        let ColourPlacements { even, flip, .. } = self.fewer;
        self.columns.iter().map(|columns| even.group(columns.lines ^ flip).len()).fold(0, usize::max)
    }

    /// Multiplies each count by 0, 1 or 2, as its columns rank against the rows. Returns the largest before that.
    #[inline(always)]
    fn weigh(&self, counts: &mut [Counts]) -> u16 {
        let mut largest = [0; BLOCK_LANES];
        for (columns, counts) in self.columns.iter().zip(counts.chunks_exact_mut(self.lane_marks.len())) {
            for (Counts(counts), marks) in counts.iter_mut().zip(self.lane_marks) {
                for lane in 0..BLOCK_LANES {
                    let rank = self.halves.rank(columns.mark, marks[lane]);
                    largest[lane] = counts[lane].max(largest[lane]);
                    counts[lane] =
                        counts[lane].wrapping_mul(u16::from(rank >= self.rows) + u16::from(rank > self.rows));
                }
            }
        }
        largest.into_iter().fold(0, u16::max)
    }

    /// Pairs these `members` of each group of a colour with one sheet. It adds to `counts`, or with `MULTIPLY` returns
    /// the sum of the products.
    fn pass<V: Vectors, const MULTIPLY: bool>(
        &self,
        v: V,
        colour: &ColourPlacements,
        sheet: &Sheet,
        members: Range<usize>,
        tables: &mut [SetTable],
        counts: &mut [Counts],
    ) -> u64 {
        // With both lengths known to the compiler, the inner loop is straight code on registers.
        macro_rules! with_lengths {
            ($($vectors:literal)*; $pairs:tt) => {
                match sheet.blocks.len() {
                    $($vectors => {
                        v.run(#[inline(always)] || self.fill::<V, $vectors>(v, colour, sheet, tables));
                        with_lengths!(@pairs $vectors $pairs)
                    })*
                    _ => unreachable!("a sheet has at most {SHEET_VECTORS} vectors"),
                }
            };
            (@pairs $vectors:literal [$($pairs:literal)*]) => {
                match colour.even.pairs {
                    $($pairs => v.run(#[inline(always)] || {
                        self.pair::<V, MULTIPLY, $vectors, $pairs>(v, colour, sheet, members, tables, counts)
                    }),)*
                    _ => unreachable!("a placement has at most {MOST_PAIRS} bytes"),
                }
            };
        }
        with_lengths!(1 2 3 4; [1 2 3 4 5 6 7])
    }

    /// Works out the tables of a sheet: one for each two rows of the colour's even columns.
    #[inline(always)]
    fn fill<V: Vectors, const VECTORS: usize>(
        &self,
        v: V,
        colour: &ColourPlacements,
        sheet: &Sheet,
        tables: &mut [SetTable],
    ) {
        let width = self.halves.even;
        let rows = &colour.even.rows;
        if rows.is_empty() {
            tables[0][0] = sheet.sets[ALL];
        }
        for (rows, table) in rows.chunks(2).zip(tables) {
            // The entries past those that a byte of a placement can name hold the sets of the first row alone.
            let (entries, alone) = table.split_at_mut(if rows.len() == 2 { RADIX * RADIX } else { 0 });
            let [diagonal, anti] = sets_of(self.halves, 2 * rows[0] + colour.parity, 0);
            for (col, set) in alone[..width].iter_mut().enumerate() {
                intersect::<V, VECTORS>(v, set, &sheet.sets[diagonal + col], &sheet.sets[anti + col]);
            }
            let &[first_row, second_row] = rows else { continue };
            let [diagonal, anti] = sets_of(self.halves, 2 * second_row + colour.parity, 0);
            for (second, entries) in entries.chunks_exact_mut(RADIX).take(width).enumerate() {
                let mut set = EMPTY;
                intersect::<V, VECTORS>(v, &mut set, &sheet.sets[diagonal + second], &sheet.sets[anti + second]);
                for first in 0..width {
                    if first != second && first.abs_diff(second) != second_row - first_row {
                        intersect::<V, VECTORS>(v, &mut entries[first], &alone[first], &set);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn pair<V: Vectors, const MULTIPLY: bool, const VECTORS: usize, const PAIRS: usize>(
        &self,
        v: V,
        colour: &ColourPlacements,
        sheet: &Sheet,
        members: Range<usize>,
        tables: &[SetTable],
        counts: &mut [Counts],
    ) -> u64 {
        let tables = &tables[..PAIRS];
        let blocks: [[u8; VECTOR_CELLS]; VECTORS] = std::array::from_fn(|at| sheet.blocks[at]);
        let placements = colour.even.codes.as_chunks::<PAIRS>().0;
        let mut sum = 0;
        for (columns, counts) in self.columns.iter().zip(counts.chunks_exact_mut(self.lane_marks.len())) {
            let group = &placements[colour.even.group(columns.lines ^ colour.flip)];
            for run in group[members.start.min(group.len())..members.end.min(group.len())].chunks(RUN) {
                let mut partners = [v.zero(); VECTORS];
                for placement in run {
                    for (at, partners) in partners.iter_mut().enumerate() {
                        let mut spared = v.load(&tables[0][usize::from(placement[0])][at]);
                        for pair in 1..PAIRS {
                            spared = v.and(spared, v.load(&tables[pair][usize::from(placement[pair])][at]));
                        }
                        *partners = v.add_ones(*partners, spared);
                    }
                }
                if MULTIPLY {
                    sum += u64::from(columns.stands_for) * u64::from(v.dot(&partners, &blocks, counts));
                } else {
                    for at in 0..VECTORS {
                        v.add_cells(partners[at], blocks[at], counts);
                    }
                }
            }
        }
        sum
    }
}

#[inline(always)]
fn intersect<V: Vectors, const VECTORS: usize>(v: V, into: &mut Set, a: &Set, b: &Set) {
    for at in 0..VECTORS {
        into[at] = v.store(v.and(v.load(&a[at]), v.load(&b[at])));
    }
}
