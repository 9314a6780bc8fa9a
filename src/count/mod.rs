//! Counting and listing solutions without taking every step.

mod counters;
mod watch;

pub use counters::Counters;
pub use watch::{Stopped, Watch};

use crate::board::{Position, Rules, Square};

/// Which way to go through the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Forward,
    Back,
}

/// The number of solutions.
pub fn count(rules: &Rules, watch: &Watch) -> Result<u128, Stopped> {
    tally(rules, watch, |_| true)
}

/// The number of classes of solutions under rotation and reflection.
pub fn distinct(rules: &Rules, watch: &Watch) -> Result<u128, Stopped> {
    tally(rules, watch, |board| rules.represents(board))
}

fn tally(rules: &Rules, watch: &Watch, keep: impl Fn(&Position) -> bool) -> Result<u128, Stopped> {
    let (mut total, mut at) = (0, None);
    while let Some(board) = neighbour(rules, at.as_ref(), Direction::Forward, watch)? {
        total += u128::from(keep(&board));
        at = Some(board);
    }
    Ok(total)
}

/// Roughly how many queens the whole search places, from a few seeded random descents.
pub fn estimate(rules: &Rules) -> f64 {
    let (mut seed, mut sum) = (1u64, 0.0);
    for _ in 0..64 {
        let (mut position, mut width) = (*rules.puzzle.pins(), 1.0);
        for row in rules.puzzle.pins().empty_rows() {
            let mut open = rules.open(row, &position);
            width *= open.len() as f64;
            sum += width;
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let Some(col) = open.nth((seed >> 33) as usize % open.len().max(1)) else { break };
            position.put(Square::new(row, col));
        }
    }
    sum / 64.0
}

/// The solution next to `from` in the order of the plain search; with no `from`, the first or the last of all.
pub fn neighbour(
    rules: &Rules,
    from: Option<&Position>,
    direction: Direction,
    watch: &Watch,
) -> Result<Option<Position>, Stopped> {
    descend(rules, rules.puzzle.pins(), from, direction, watch)
}

fn descend(
    rules: &Rules,
    position: &Position,
    from: Option<&Position>,
    direction: Direction,
    watch: &Watch,
) -> Result<Option<Position>, Stopped> {
    let Some(row) = position.empty_rows().next() else { return Ok(from.is_none().then_some(*position)) };
    watch.spend(4)?;
    let mut open = rules.open(row, position);
    let resume = from.and_then(|board| board.col(row));
    let forward = direction == Direction::Forward;
    while let Some(col) = if forward { open.next() } else { open.next_back() } {
        if resume.is_some_and(|at| if forward { col < at } else { col > at }) {
            continue;
        }
        let below = position.with(Square::new(row, col));
        if let Some(found) = descend(rules, &below, from.filter(|_| resume == Some(col)), direction, watch)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}
