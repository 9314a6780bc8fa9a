//! Guessing the size of a subtree from a few random descents.

use super::node::{Masks, Next};
use crate::engine::board::{Rules, Square, Strategy};

/// Roughly how many queens the whole search places. The same rules always give the same figure.
pub fn estimate(rules: &Rules) -> f64 {
    placements(&Masks::new(rules, rules.puzzle.pins()), rules.strategy, 64)
}

/// Each descent supposes that every node of a level has as many children as the one that it passes through.
pub(super) fn placements(root: &Masks, strategy: Strategy, descents: u32) -> f64 {
    let mut random = 1u64;
    let mut sum = 0.0;
    for _ in 0..descents {
        let mut node = *root;
        let mut width = 1.0;
        while let Next::Row(row) = node.next(strategy) {
            let mut open = node.open(row);
            width *= open.len() as f64;
            sum += width;
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            let Some(col) = open.nth((((random >> 32) * open.len() as u64) >> 32) as usize) else { break };
            node = node.with(Square::new(row, col));
        }
    }
    sum / f64::from(descents)
}
