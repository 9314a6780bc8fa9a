//! Searches that keep an eye on every empty row: the sizes of their subtrees, and whether a board is hopeless.

use super::monitor::Meter;
use super::node::{Masks, Next};
use super::{Counters, Stopped};
use crate::engine::board::{Square, Strategy};

/// Adds the events under `node` to `sum`. Gives up, with `false`, once `sum` holds more than `cap` placements.
pub fn add_events(
    node: &Masks,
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

/// Whether a search of at most `nodes` nodes shows that there is no solution under `node`. It fills the tightest row
/// first, so it sees at once what pins and blocks have ruled out, however far down the board.
pub fn is_hopeless(node: &Masks, one_per_column: bool, nodes: &mut u64) -> bool {
    let row = match node.next(Strategy::Fewest) {
        Next::Row(row) if *nodes > 0 => row,
        end => return end == Next::DeadEnd,
    };
    *nodes -= 1;
    let within_reach = node.empty_rows().fold(0, |columns, row| columns | node.open(row).bits());
    one_per_column && (within_reach.count_ones() as usize) < node.empty_rows().len()
        || node.open(row).all(|col| is_hopeless(&node.with(Square::new(row, col)), one_per_column, nodes))
}
