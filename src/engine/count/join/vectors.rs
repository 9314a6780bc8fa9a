//! The few operations on 64 bytes that the join's kernel is made of, and their portable form.

use std::array::from_fn;

use super::sheets::{BLOCK_LANES, Bits, VECTOR_CELLS};

/// A count for each lane of a block.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Counts(pub [u16; BLOCK_LANES]);

/// A set of instructions. A value of the type is the proof that the processor has them.
pub trait Vectors: Copy {
    type Vector: Copy;

    /// Runs `work` in a function that may use the instructions. They reach only what is inlined into it, so `work` and
    /// all that it calls are marked `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
    fn zero(self) -> Self::Vector;
    fn load(self, bits: &Bits) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Bits;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Adds to each byte of `sums` the number of ones in that byte of `bits`. No sum may pass 255.
    fn add_ones(self, sums: Self::Vector, bits: Self::Vector) -> Self::Vector;
    /// Adds the bytes of each cell to the counts of its block, stopping at the largest that a count can hold.
    fn add_cells(self, bytes: Self::Vector, blocks: [u8; VECTOR_CELLS], counts: &mut [Counts]);
    /// The sum of each byte times the count of its lane, over up to four vectors. The counts must be below 2^15.
    fn dot(self, bytes: &[Self::Vector], blocks: &[[u8; VECTOR_CELLS]], counts: &[Counts]) -> u32;
}

/// Plain loops over bytes, which the compiler turns into whatever vector code every processor of the target has.
#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    type Vector = Bits;

    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn zero(self) -> Bits {
        Bits([0; _])
    }

    #[inline(always)]
    fn load(self, bits: &Bits) -> Bits {
        *bits
    }

    #[inline(always)]
    fn store(self, vector: Bits) -> Bits {
        vector
    }

    #[inline(always)]
    fn and(self, a: Bits, b: Bits) -> Bits {
        Bits(from_fn(|at| a.0[at] & b.0[at]))
    }

    #[inline(always)]
    fn add_ones(self, sums: Bits, bits: Bits) -> Bits {
        Bits(from_fn(|at| sums.0[at] + bits.0[at].count_ones() as u8))
    }

    #[inline(always)]
    fn add_cells(self, bytes: Bits, blocks: [u8; VECTOR_CELLS], counts: &mut [Counts]) {
        for (cell, block) in bytes.0.as_chunks::<BLOCK_LANES>().0.iter().zip(blocks) {
            let counts = &mut counts[usize::from(block)].0;
            *counts = from_fn(|lane| counts[lane].saturating_add(cell[lane].into()));
        }
    }

    #[inline(always)]
    fn dot(self, bytes: &[Bits], blocks: &[[u8; VECTOR_CELLS]], counts: &[Counts]) -> u32 {
        let mut sums = [0; BLOCK_LANES];
        for (bytes, blocks) in bytes.iter().zip(blocks) {
            for (cell, &block) in bytes.0.as_chunks::<BLOCK_LANES>().0.iter().zip(blocks) {
                let counts = &counts[usize::from(block)].0;
                sums = from_fn(|lane| sums[lane] + u32::from(cell[lane]) * u32::from(counts[lane]));
            }
        }
        sums.iter().sum()
    }
}
