//! The tree kernel: how many queens the plain search places in each row of a subtree.
//!
//! A recursive search spends its time on branches that the processor cannot predict. Counting does not care about
//! order, so this one keeps a stack of unfinished boards for each row, and advances a batch of them by one queen at a
//! time with no branch on the data.

#[cfg(target_arch = "x86_64")]
mod x86;

use std::cell::RefCell;

use super::ladder::{Attacked, EmptyRow};
use super::monitor::Meter;
use super::simd::Instructions;
use super::{Monitor, Simd, Stopped};
use crate::engine::board::Size;

/// The most boards that one pass takes. The few stacks that are busy at any time then fit the first-level cache.
const BATCH: usize = 256;
/// A stack is passed over once it holds a batch, so it never holds two; and a vector may be written at its very end.
const CAPACITY: usize = 2 * BATCH + 16;

/// Boards that have squares left to try in one row, a field to an array.
#[derive(Clone)]
#[repr(C, align(64))]
struct Stack {
    columns: [u32; CAPACITY],
    diagonals: [u32; CAPACITY],
    antis: [u32; CAPACITY],
    untried: [u32; CAPACITY],
    len: usize,
}

impl Stack {
    const EMPTY: Self = Self { columns: [0; _], diagonals: [0; _], antis: [0; _], untried: [0; _], len: 0 };

    /// Always writes the board, but keeps it only if it has a square to try.
    #[inline]
    fn offer(&mut self, at: &mut usize, attacked: Attacked, untried: u32) {
        self.columns[*at] = attacked.columns;
        self.diagonals[*at] = attacked.diagonals;
        self.antis[*at] = attacked.antis;
        self.untried[*at] = untried;
        *at += usize::from(untried != 0);
    }
}

pub const fn placements_per_unit(simd: Simd) -> u64 {
    if matches!(simd.kind(), Instructions::Portable) { 4 } else { 16 }
}

/// When to give up on a subtree: once it has shown more than this many placements, or solutions.
#[derive(Clone, Copy)]
pub struct Cap {
    pub placed: u64,
    pub solutions: u64,
}

/// The placements on each of `rungs`, or `None` if the kernel gave up.
pub fn placements(
    rungs: &[EmptyRow],
    simd: Simd,
    cap: Cap,
    monitor: &Monitor,
) -> Result<Option<[u64; Size::MAX]>, Stopped> {
    thread_local! {
        // Kept between calls, since most subtrees take less time to count than their stacks would to clear.
        static STACKS: RefCell<Vec<Stack>> = const { RefCell::new(Vec::new()) };
    }
    STACKS.with_borrow_mut(|stacks| {
        stacks.resize(stacks.len().max(rungs.len()), Stack::EMPTY);
        run(&mut stacks[..rungs.len()], rungs, simd, cap, monitor)
    })
}

fn run(
    stacks: &mut [Stack],
    rungs: &[EmptyRow],
    simd: Simd,
    cap: Cap,
    monitor: &Monitor,
) -> Result<Option<[u64; Size::MAX]>, Stopped> {
    let mut placed = [0; Size::MAX];
    let mut total = 0;
    let Some(first) = rungs.first() else { return Ok(Some(placed)) };
    stacks.iter_mut().for_each(|stack| stack.len = 0);
    stacks[0].offer(&mut 0, Attacked::default(), first.open);
    stacks[0].len = usize::from(first.open != 0);

    let mut meter = Meter::new(monitor);
    let per_unit = placements_per_unit(simd).ilog2();
    // The stacks above `top` are empty for good, so that one cannot wait for a full batch as the others do.
    let mut top = 0;
    let mut level = 0;
    while let Some((stack, below)) = stacks[level..].split_first_mut() {
        if level > top && stack.len < BATCH {
            level -= 1;
        } else if stack.len == 0 {
            level = top + 1;
            top += 1;
        } else if let Some(children) = below.first_mut() {
            let taken = stack.len.min(BATCH) as u64;
            pass(simd, stack, children, &rungs[level + 1]);
            placed[level] += taken;
            total += taken;
            if total > cap.placed || placed[rungs.len() - 1] > cap.solutions {
                return meter.settle().map(|()| None);
            }
            meter.spend(2 + (taken >> per_unit))?;
            level += usize::from(children.len >= BATCH);
        } else {
            let boards = &stack.untried[..std::mem::take(&mut stack.len)];
            placed[level] += u64::from(boards.iter().map(|untried| untried.count_ones()).sum::<u32>());
        }
    }
    meter.settle().map(|()| Some(placed))
}

/// Places the leftmost untried queen on each of the top `BATCH` boards of `parents`. Those with more to try stay, and
/// the new boards that have an open square on `rung` go to `children`, which must hold less than a batch.
#[allow(unsafe_code)]
fn pass(simd: Simd, parents: &mut Stack, children: &mut Stack, rung: &EmptyRow) {
    match simd.kind() {
        Instructions::Portable => pass_portable(parents, children, rung),
        // SAFETY: a `Simd` names only instructions that the processor has.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2 => unsafe { x86::pass_avx2(parents, children, rung) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx512 => unsafe { x86::pass_avx512(parents, children, rung) },
    }
}

fn pass_portable(parents: &mut Stack, children: &mut Stack, rung: &EmptyRow) {
    let start = parents.len.saturating_sub(BATCH);
    let mut kept = start;
    let mut born = children.len;
    for at in start..parents.len {
        let attacked =
            Attacked { columns: parents.columns[at], diagonals: parents.diagonals[at], antis: parents.antis[at] };
        let untried = parents.untried[at];
        let queen = untried & untried.wrapping_neg();
        let (below, open) = rung.reach(attacked, queen);
        parents.offer(&mut kept, attacked, untried ^ queen);
        children.offer(&mut born, below, open);
    }
    parents.len = kept;
    children.len = born;
}
