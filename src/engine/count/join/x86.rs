//! The join's vector operations in AVX2 and in AVX-512.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::sheets::{Bits, VECTOR_CELLS};
use super::vectors::{Counts, Vectors};
use crate::engine::count::Simd;
use crate::engine::count::simd::Instructions;

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn new(simd: Simd) -> Option<Self> {
        (simd.kind() == Instructions::Avx2).then_some(Self(()))
    }
}

#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    pub fn new(simd: Simd) -> Option<Self> {
        (simd.kind() == Instructions::Avx512).then_some(Self(()))
    }
}

#[inline(always)]
fn counts_of(counts: &[Counts], block: u8) -> __m256i {
    // SAFETY: both types are 32 plain bytes.
    unsafe { transmute::<Counts, __m256i>(counts[usize::from(block)]) }
}

/// The four cells of two vectors, with their bytes widened to 16 bits.
#[inline]
#[target_feature(enable = "avx2")]
fn widen([low, high]: [__m256i; 2]) -> [__m256i; VECTOR_CELLS] {
    [
        _mm256_cvtepu8_epi16(_mm256_castsi256_si128(low)),
        _mm256_cvtepu8_epi16(_mm256_extracti128_si256::<1>(low)),
        _mm256_cvtepu8_epi16(_mm256_castsi256_si128(high)),
        _mm256_cvtepu8_epi16(_mm256_extracti128_si256::<1>(high)),
    ]
}

/// AVX2 cannot count bits, but it can look each half of a byte up in a table of 16.
#[inline]
#[target_feature(enable = "avx2")]
fn ones(bits: __m256i) -> __m256i {
    let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    let low = _mm256_and_si256(bits, _mm256_set1_epi8(0xf));
    let high = _mm256_and_si256(_mm256_srli_epi16::<4>(bits), _mm256_set1_epi8(0xf));
    _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
}

impl Vectors for Avx2 {
    type Vector = [__m256i; 2];

    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` comes from a `Simd`, which names only instructions that the processor has.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn zero(self) -> Self::Vector {
        self.load(&Bits([0; _]))
    }

    #[inline(always)]
    fn load(self, bits: &Bits) -> Self::Vector {
        // SAFETY: both types are 64 plain bytes.
        unsafe { transmute::<Bits, Self::Vector>(*bits) }
    }

    #[inline(always)]
    fn store(self, vector: Self::Vector) -> Bits {
        // SAFETY: both types are 64 plain bytes.
        unsafe { transmute::<Self::Vector, Bits>(vector) }
    }

    #[inline(always)]
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: `self` shows that the processor has AVX2.
        unsafe { [_mm256_and_si256(a[0], b[0]), _mm256_and_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn add_ones(self, sums: Self::Vector, bits: Self::Vector) -> Self::Vector {
        // SAFETY: `self` shows that the processor has AVX2.
        unsafe { [_mm256_add_epi8(sums[0], ones(bits[0])), _mm256_add_epi8(sums[1], ones(bits[1]))] }
    }

    #[inline(always)]
    fn add_cells(self, bytes: Self::Vector, blocks: [u8; VECTOR_CELLS], counts: &mut [Counts]) {
        // SAFETY: `self` shows that the processor has AVX2, and `Counts` is 32 plain bytes.
        unsafe {
            let cells = widen(bytes);
            for (nth, &block) in blocks.iter().enumerate() {
                let sum = _mm256_adds_epu16(cells[nth], counts_of(counts, block));
                counts[usize::from(block)] = transmute::<__m256i, Counts>(sum);
            }
        }
    }

    #[inline(always)]
    fn dot(self, bytes: &[Self::Vector], blocks: &[[u8; VECTOR_CELLS]], counts: &[Counts]) -> u32 {
        // SAFETY: `self` shows that the processor has AVX2, and the vector is eight `u32`s.
        unsafe {
            let mut sums = _mm256_setzero_si256();
            for (&bytes, blocks) in bytes.iter().zip(blocks) {
                for (&cell, &block) in widen(bytes).iter().zip(blocks) {
                    sums = _mm256_add_epi32(sums, _mm256_madd_epi16(cell, counts_of(counts, block)));
                }
            }
            transmute::<__m256i, [u32; 8]>(sums).iter().sum()
        }
    }
}

impl Vectors for Avx512 {
    type Vector = __m512i;

    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt,avx512f,avx512bw,avx512bitalg")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` comes from a `Simd`, which names only instructions that the processor has.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn zero(self) -> __m512i {
        self.load(&Bits([0; _]))
    }

    #[inline(always)]
    fn load(self, bits: &Bits) -> __m512i {
        // SAFETY: both types are 64 plain bytes.
        unsafe { transmute::<Bits, __m512i>(*bits) }
    }

    #[inline(always)]
    fn store(self, vector: __m512i) -> Bits {
        // SAFETY: both types are 64 plain bytes.
        unsafe { transmute::<__m512i, Bits>(vector) }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` shows that the processor has AVX-512 F.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn add_ones(self, sums: __m512i, bits: __m512i) -> __m512i {
        // SAFETY: `self` shows that the processor has AVX-512 BW and BITALG.
        unsafe { _mm512_add_epi8(sums, _mm512_popcnt_epi8(bits)) }
    }

    #[inline(always)]
    fn add_cells(self, bytes: __m512i, blocks: [u8; VECTOR_CELLS], counts: &mut [Counts]) {
        let avx2 = Avx2(());
        avx2.add_cells(avx2.load(&self.store(bytes)), blocks, counts);
    }

    #[inline(always)]
    fn dot(self, bytes: &[__m512i], blocks: &[[u8; VECTOR_CELLS]], counts: &[Counts]) -> u32 {
        // SAFETY: `self` shows that the processor has AVX-512 F and BW.
        unsafe {
            let mut sums = _mm512_setzero_si512();
            for (&bytes, &[a, b, c, d]) in bytes.iter().zip(blocks) {
                let low = _mm512_castsi512_si256(bytes);
                let high = _mm512_extracti64x4_epi64::<1>(bytes);
                for (cells, left, right) in [(low, a, b), (high, c, d)] {
                    let left = _mm512_castsi256_si512(counts_of(counts, left));
                    let both = _mm512_inserti64x4::<1>(left, counts_of(counts, right));
                    sums = _mm512_add_epi32(sums, _mm512_madd_epi16(_mm512_cvtepu8_epi16(cells), both));
                }
            }
            _mm512_reduce_add_epi32(sums) as u32
        }
    }
}
