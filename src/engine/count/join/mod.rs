//! The parity join: the number of solutions of an open board, without visiting any of them.
//!
//! Squares of different colours share no diagonal. So once it is settled which rows and which columns have their queen
//! on a white square, the two colours are independent, and the solutions number W·B, the ways to place the white queens
//! times the ways to place the black ones. The total is the sum of W·B over every such [`Split`] of the rows and of the
//! columns.
//!
//! Each colour falls apart once more, into its even columns and its odd ones. These two quarters of the board are
//! half-size boards that share no row and no column, so W is the number of pairs of [`Placements`], one on each, that
//! share no diagonal. The `kernel` counts such pairs, hundreds with an instruction.

mod kernel;
mod placements;
mod sheets;
mod split;
mod stage;
mod symmetric;
#[cfg(test)]
mod tests;
mod vectors;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::RangeInclusive;
use std::sync::Mutex;

use super::workers::lock;
use super::{Counting, Monitor, Stopped};
use crate::engine::board::Rules;
use split::Halves;
use stage::Phase;

/// At 25 the placements that are kept at one time take under 3 GiB, and at 26 they would take more than 4.
const SIZES: RangeInclusive<usize> = 2..=25;

pub fn suits(rules: &Rules) -> bool {
    rules.puzzle.is_open() && rules.mistake.is_none() && SIZES.contains(&rules.size().get())
}

pub fn count(counting: &Counting, rules: &Rules, monitor: &Monitor) -> Result<u128, Stopped> {
    let halves = Halves::new(rules.size());
    let stages = (0..=halves.odd as u32).map(|queens| Phase::new(halves, queens, counting.part, monitor));
    let stages: Vec<Phase> = stages.collect::<Result<_, _>>()?;

    let effort = stages.iter().map(Phase::effort).sum::<f64>();
    let done = Mutex::new(0.0);
    let advance = |by: f64| {
        let done = &mut *lock(&done);
        *done += by;
        monitor.report(*done / effort);
    };
    let total = stages.iter().map(|stage| stage.count(counting, monitor, &advance)).sum::<Result<u128, _>>()?;
    if !counting.distinct {
        return Ok(total);
    }

    // Burnside's lemma: the classes number the average, over the eight symmetries, of the solutions that each leaves
    // unchanged. A reflection leaves none. A share is made of whole classes, so this holds for it too.
    let mut unchanged = total;
    symmetric::each(rules, monitor, |board| {
        if counting.part.holds(halves.rank_of(board).job()) {
            unchanged += if board.rotated() == *board { 3 } else { 1 };
        }
    })?;
    Ok(unchanged / 8)
}
