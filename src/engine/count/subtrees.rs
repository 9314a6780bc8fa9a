//! The sizes of subtrees, by whichever kernel suits the rules.

use super::ladder::EmptyRows;
use super::monitor::Meter;
use super::node::Masks;
use super::{Counters, Monitor, Simd, Stopped, estimate, lookahead, tree};
use crate::engine::board::{Mistake, Position, Rules, Square, Strategy};

/// Measures the subtrees of one search.
#[derive(Clone, Copy, Debug)]
pub struct Subtrees {
    pub rules: Rules,
    /// Whether every subtree has the size of its mirror image.
    pub mirrored: bool,
    simd: Simd,
}

impl Subtrees {
    pub fn new(rules: Rules, simd: Simd) -> Self {
        let pins = rules.puzzle.pins();
        let blocks = rules.puzzle.blocks();
        let mirror = |square: Square| Square::new(square.row, rules.size().get() - 1 - square.col);
        let mirrored = rules.mistake != Some(Mistake::OneDiagonal)
            && pins.mirrored() == *pins
            && blocks.iter().all(|block| blocks.contains(mirror(block)));
        Self { rules, mirrored, simd }
    }

    /// About how many placements the kernel gets through in a millisecond.
    pub fn pace(&self) -> u64 {
        if self.rules.strategy == Strategy::Plain { 100_000 * tree::placements_per_unit(self.simd) } else { 50_000 }
    }

    /// A rough guess at the placements under `position`.
    pub fn guess(&self, position: &Position, monitor: &Monitor) -> Result<f64, Stopped> {
        const DESCENTS: u32 = 6;
        let node = Masks::new(&self.rules, position);
        monitor.spend(u64::from(DESCENTS) * node.cost() * node.empty_rows().len() as u64 / 2)?;
        Ok(estimate::placements(&node, self.rules.strategy, DESCENTS))
    }

    /// The events under `position`. It may give up, with `None`, if they include more than `cap` placements.
    pub fn measure(&self, position: &Position, cap: u64, monitor: &Monitor) -> Result<Option<Counters>, Stopped> {
        let node = Masks::new(&self.rules, position);
        let mut sum = Counters::default();
        if self.rules.strategy != Strategy::Plain {
            let mut meter = Meter::new(monitor);
            let whole = lookahead::add_events(&node, self.rules.strategy, cap, &mut sum, &mut meter)?;
            return meter.settle().map(|()| whole.then_some(sum));
        }

        let ladder = EmptyRows::new(&self.rules, &node);
        let cap = tree::Cap { placed: cap, solutions: u64::MAX };
        let Some(placed) = tree::placements(ladder.rungs(), self.simd, cap, monitor)? else { return Ok(None) };
        // Each queen starts a loop over the next row, in which whatever is not a placement is a conflict.
        let mut calls = 1;
        for (rung, placed) in ladder.rungs().iter().zip(placed) {
            sum.conflicts += calls * self.rules.puzzle.usable(rung.row).len() as u64 - placed;
            sum.placed += placed;
            calls = placed;
        }
        Ok(Some(Counters { backtracks: sum.placed, solutions: calls, ..sum }))
    }
}
