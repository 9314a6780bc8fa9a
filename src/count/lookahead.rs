//! Searches that keep an eye on every empty row: the sizes of their subtrees, and whether a board can be completed.

use super::node::{Next, Node};
use super::watch::Meter;
use super::{Counters, Stopped};
use crate::board::{Square, Strategy};

/// Adds the events under `node` to `sum`. Gives up, with `false`, once `sum` holds more than `cap` placements.
pub fn add_events(
    node: &Node,
    strategy: Strategy,
    cap: u64,
    sum: &mut Counters,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    meter.spend(node.cost())?;
    match node.next(strategy) {
        Next::Solution => sum.solutions += 1,
        Next::DeadEnd => sum.dead_ends += 1,
        Next::Row(row) => {
            for col in node.open(row) {
                sum.placed += 1;
                sum.backtracks += 1;
                if sum.placed > cap || !add_events(&node.with(Square::new(row, col)), strategy, cap, sum, meter)? {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
}

/// Whether there is a solution under `node`. Only the answer matters here, so it is free to fill the tightest row
/// first, and to reason about columns if each of them needs a queen.
pub fn can_complete(node: &Node, one_per_column: bool, meter: &mut Meter) -> Result<bool, Stopped> {
    meter.spend(2 * node.cost())?;
    let row = match node.next(Strategy::Fewest) {
        Next::Row(row) => row,
        end => return Ok(end == Next::Solution),
    };
    if one_per_column {
        let (mut once, mut twice) = (0, 0);
        for open in node.empty_rows().map(|row| node.open(row).0) {
            twice |= once & open;
            once |= open;
        }
        if (once.count_ones() as usize) < node.empty_rows().len() {
            return Ok(false);
        }
        if once != twice {
            let col = (once ^ twice).trailing_zeros() as usize;
            let only = node.empty_rows().find(|&row| node.open(row).contains(col)).unwrap_or(row);
            return can_complete(&node.with(Square::new(only, col)), one_per_column, meter);
        }
    }
    for col in node.open(row) {
        if can_complete(&node.with(Square::new(row, col)), one_per_column, meter)? {
            return Ok(true);
        }
    }
    Ok(false)
}
