//! One pass of the tree kernel in AVX2 and in AVX-512: `pass_portable`, for 8 and for 16 boards at once.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{BATCH, CAPACITY, EmptyRow, Stack};

impl Stack {
    fn fields(&mut self) -> [*mut u32; 4] {
        [&mut self.columns, &mut self.diagonals, &mut self.antis, &mut self.untried].map(|field| field.as_mut_ptr())
    }
}

/// Checks what every load and store of a pass relies on: that none starts past `2 * BATCH`, which leaves room for a
/// whole vector. Returns the index of the first board to take.
fn first_of_batch(parents: &Stack, children: &Stack) -> usize {
    const { assert!(2 * BATCH + 16 <= CAPACITY && BATCH.is_multiple_of(16)) };
    assert!(parents.len <= 2 * BATCH && children.len <= BATCH);
    parents.len.saturating_sub(BATCH)
}

/// For each set of lanes, the permutation that moves them to the front.
static TO_FRONT: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut set = 0;
    while set < 256 {
        let mut rest = set;
        let mut kind = 0;
        while rest != 0 {
            table[set][kind] = rest.trailing_zeros() as u8;
            rest = rest & (rest - 1);
            kind = kind + 1;
        }
        set += 1;
    }
    table
};

#[target_feature(enable = "avx2,popcnt")]
pub fn pass_avx2(parents: &mut Stack, children: &mut Stack, rung: &EmptyRow) {
    let start = first_of_batch(parents, children);
    let end = parents.len;
    let mut kept = start;
    let mut born = children.len;
    let from = parents.fields();
    let to = children.fields();
    let [open, sees_columns, remembers, diagonal_shift, anti_shift] =
        [rung.open, rung.sees_columns, rung.remembers, rung.diagonal_shift, rung.anti_shift]
            .map(|value| _mm256_set1_epi32(value as i32));
    let zero = _mm256_setzero_si256();

    let offer = |stack: [*mut u32; 4], at: &mut usize, boards: [__m256i; 4], real: u8| {
        let wanted = real & !_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(boards[3], zero))) as u8;
        let order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(TO_FRONT[usize::from(wanted)])));
        for (field, values) in stack.into_iter().zip(boards) {
            // SAFETY: `at` grows by at most a batch, which `first_of_batch` has allowed for.
            unsafe { _mm256_storeu_si256(field.add(*at).cast(), _mm256_permutevar8x32_epi32(values, order)) };
        }
        *at += wanted.count_ones() as usize;
    };
    for at in (start..end).step_by(8) {
        let real = !u8::MAX.unbounded_shl((end - at) as u32);
        // SAFETY: `at` is below `end`, which `first_of_batch` has checked.
        let load = |field: usize| unsafe { _mm256_loadu_si256(from[field].add(at).cast()) };
        let columns = load(0);
        let diagonals = load(1);
        let antis = load(2);
        let untried = load(3);
        let queen = _mm256_and_si256(untried, _mm256_sub_epi32(zero, untried));
        offer(from, &mut kept, [columns, diagonals, antis, _mm256_xor_si256(untried, queen)], real);

        let with_queen = |line| _mm256_or_si256(_mm256_and_si256(line, remembers), queen);
        let columns = _mm256_or_si256(columns, _mm256_and_si256(queen, sees_columns));
        let diagonals = _mm256_sllv_epi32(with_queen(diagonals), diagonal_shift);
        let antis = _mm256_srlv_epi32(with_queen(antis), anti_shift);
        let attacked = _mm256_or_si256(columns, _mm256_or_si256(diagonals, antis));
        offer(to, &mut born, [columns, diagonals, antis, _mm256_andnot_si256(attacked, open)], real);
    }
    parents.len = kept;
    children.len = born;
}

#[target_feature(enable = "avx512f,popcnt")]
pub fn pass_avx512(parents: &mut Stack, children: &mut Stack, rung: &EmptyRow) {
    let start = first_of_batch(parents, children);
    let end = parents.len;
    let mut kept = start;
    let mut born = children.len;
    let from = parents.fields();
    let to = children.fields();
    let [open, sees_columns, remembers, diagonal_shift, anti_shift] =
        [rung.open, rung.sees_columns, rung.remembers, rung.diagonal_shift, rung.anti_shift]
            .map(|value| _mm512_set1_epi32(value as i32));

    let offer = |stack: [*mut u32; 4], at: &mut usize, boards: [__m512i; 4], real: u16| {
        let wanted = _mm512_mask_test_epi32_mask(real, boards[3], boards[3]);
        for (field, values) in stack.into_iter().zip(boards) {
            // Compressing straight to memory is many times slower on some processors, hence the separate store.
            let packed = _mm512_mask_compress_epi32(values, wanted, values);
            // SAFETY: `at` grows by at most a batch, which `first_of_batch` has allowed for.
            unsafe { _mm512_storeu_si512(field.add(*at).cast(), packed) };
        }
        *at += wanted.count_ones() as usize;
    };
    for at in (start..end).step_by(16) {
        let real = !u16::MAX.unbounded_shl((end - at) as u32);
        // SAFETY: `at` is below `end`, which `first_of_batch` has checked.
        let load = |field: usize| unsafe { _mm512_loadu_si512(from[field].add(at).cast()) };
        let columns = load(0);
        let diagonals = load(1);
        let antis = load(2);
        let untried = load(3);
        let queen = _mm512_and_si512(untried, _mm512_sub_epi32(_mm512_setzero_si512(), untried));
        offer(from, &mut kept, [columns, diagonals, antis, _mm512_xor_si512(untried, queen)], real);

        let with_queen = |line| _mm512_or_si512(_mm512_and_si512(line, remembers), queen);
        let columns = _mm512_or_si512(columns, _mm512_and_si512(queen, sees_columns));
        let diagonals = _mm512_sllv_epi32(with_queen(diagonals), diagonal_shift);
        let antis = _mm512_srlv_epi32(with_queen(antis), anti_shift);
        let attacked = _mm512_or_si512(columns, _mm512_or_si512(diagonals, antis));
        offer(to, &mut born, [columns, diagonals, antis, _mm512_andnot_si512(attacked, open)], real);
    }
    parents.len = kept;
    children.len = born;
}
