//! The placements on the odd columns, turned sideways: a bit for each placement, and a set of bits for each diagonal.
//!
//! Each set of columns is a *lane*, and a byte holds eight placements of one lane, so that counting the bits of every
//! byte keeps the lanes apart. Sixteen lanes side by side are a *block*, and sixteen bytes across it a *cell*. A block
//! has as many cells as its fullest lane needs; were blocks as wide as a vector, most of the bits would be padding.

use super::placements::Placements;
use super::split::{Halves, Lines};

pub const BLOCK_LANES: usize = 16;
pub const VECTOR_CELLS: usize = 4;
/// The vectors that the kernel works on at once. They share the cost of reading a placement.
pub const SHEET_VECTORS: usize = 4;
pub const SHEET_CELLS: usize = SHEET_VECTORS * VECTOR_CELLS;

/// A vector's worth of cells.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Bits(pub [u8; VECTOR_CELLS * BLOCK_LANES]);

/// A set of the placements of one sheet.
pub type Set = [Bits; SHEET_VECTORS];
pub const EMPTY: Set = [Bits([0; _]); _];

/// Where a sheet keeps the set of all its placements. Those that stay off each diagonal follow.
pub const ALL: usize = 0;

/// Where a sheet keeps the sets for the two diagonals of a square. One colour has only every other diagonal.
#[inline]
pub const fn sets_of(halves: Halves, row: usize, col: usize) -> [usize; 2] {
    [1 + (halves.size() - 1 + col - row) / 2, 1 + halves.size() + (row + col) / 2]
}

pub struct Sheets {
    sets: Vec<Set>,
    sets_per_sheet: usize,
    /// The block of each cell.
    blocks: Vec<u8>,
    /// The first cell of each block, and the end of the last.
    first_cells: Vec<usize>,
}

/// The part of a sheet that is wanted.
pub struct Sheet<'a> {
    pub sets: &'a [Set],
    pub blocks: &'a [[u8; VECTOR_CELLS]],
}

impl Sheets {
    /// `parity` is that of the rows which the placements are on.
    pub fn new(halves: Halves, placements: &Placements, parity: usize, lanes: &[Lines]) -> Self {
        let mut blocks = Vec::new();
        let mut first_cells = vec![0];
        for (block, lanes) in lanes.chunks(BLOCK_LANES).enumerate() {
            let fullest = lanes.iter().map(|&lane| placements.group(lane).len()).fold(0, usize::max);
            blocks.resize(blocks.len() + fullest.div_ceil(8), block as u8);
            first_cells.push(blocks.len());
        }
        blocks.resize(blocks.len().next_multiple_of(SHEET_CELLS), 0);

        let sets_per_sheet = 1 + 2 * halves.size();
        let mut sets = vec![EMPTY; blocks.len() / SHEET_CELLS * sets_per_sheet];
        let leftmost: Vec<_> = placements.rows.iter().map(|row| sets_of(halves, 2 * row + parity, 1)).collect();
        for (lane, &columns) in lanes.iter().enumerate() {
            for (member, placement) in placements.group(columns).enumerate() {
                let cell = first_cells[lane / BLOCK_LANES] + member / 8;
                let sheet = &mut sets[cell / SHEET_CELLS * sets_per_sheet..];
                let byte = cell % VECTOR_CELLS * BLOCK_LANES + lane % BLOCK_LANES;
                let mut add = |set: usize| sheet[set][cell % SHEET_CELLS / VECTOR_CELLS].0[byte] |= 1 << (member % 8);
                add(ALL);
                for (nth, diagonals) in leftmost.iter().enumerate() {
                    let col = placements.col(placement, nth);
                    diagonals.iter().for_each(|diagonal| add(diagonal + col));
                }
            }
        }

        // So far a set holds the placements that are on its diagonal.
        for sheet in sets.chunks_mut(sets_per_sheet) {
            let all = sheet[ALL];
            for (bits, all) in sheet[ALL + 1..].iter_mut().flat_map(|set| set.iter_mut().zip(&all)) {
                bits.0.iter_mut().zip(all.0).for_each(|(on, all)| *on ^= all);
            }
        }
        Self { sets, sets_per_sheet, blocks, first_cells }
    }

    /// The sheets that cover the first `lanes` lanes. The last vector may reach into later ones.
    pub fn covering(&self, lanes: usize) -> impl Iterator<Item = Sheet<'_>> {
        let vectors = self.first_cells[lanes.div_ceil(BLOCK_LANES)].div_ceil(VECTOR_CELLS);
        let blocks = self.blocks.as_chunks().0[..vectors].chunks(SHEET_VECTORS);
        self.sets.chunks(self.sets_per_sheet).zip(blocks).map(|(sets, blocks)| Sheet { sets, blocks })
    }
}
