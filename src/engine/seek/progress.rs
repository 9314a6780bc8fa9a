//! Rough distances, for choosing where to start a jump and for saying how far along it is.

use super::Target;
use crate::engine::board::{Position, Rules, Square};
use crate::engine::search::{Event, Level, Machine};

/// How far `machine` is from the target, in a unit that depends on the kind of target.
pub fn distance(machine: &Machine, target: Target) -> f64 {
    match target {
        Target::Step(step) => step.abs_diff(machine.step()) as f64,
        Target::Placed(index) => index.abs_diff(machine.counters().placed) as f64,
        Target::Solution(index) => index.abs_diff(machine.counters().solutions) as f64,
        Target::Board(board) | Target::Tried(board, _) => {
            (share_before(machine.rules(), &board) - share_done(machine, 0)).abs()
        }
        Target::Return(depth) => 1.0 - share_done(machine, depth + 1),
        Target::End if machine.is_finished() => 0.0,
        Target::End => (1.0 - share_done(machine, 0)).max(f64::MIN_POSITIVE),
    }
}

/// The same for choosing a start. The way to a large board's first solution is far longer than from one to the next.
pub fn distance_to_start_from(machine: &Machine, target: Target) -> f64 {
    const SOLUTIONS_TO_FIRST: f64 = 64.0;
    let is_before_first = matches!(target, Target::Solution(_)) && machine.step() == 0;
    distance(machine, target) + if is_before_first { SOLUTIONS_TO_FIRST } else { 0.0 }
}

/// How much is done of the subtree under the first `depth` queens of the path, if siblings were all of one size.
pub fn share_done(machine: &Machine, depth: usize) -> f64 {
    let mut position = *machine.position();
    let mut share = match machine.event() {
        Some(Event::Conflict { square, .. } | Event::Backtrack { square }) => {
            let open = machine.rules().open(square.row, &position);
            1.0 - open.right_of(square.col).len() as f64 / open.len().max(1) as f64
        }
        _ => 0.0,
    };
    for &queen in machine.path().iter().skip(depth).rev() {
        position.lift(queen.row);
        let open = machine.rules().open(queen.row, &position);
        share = (open.left_of(queen.col).len() as f64 + share) / open.len() as f64;
    }
    share
}

/// The same for the moment at which the search finds `board`.
fn share_before(rules: &Rules, board: &Position) -> f64 {
    let mut position = *rules.puzzle.pins();
    let mut share = 0.0;
    let mut width = 1.0;
    while let Level::Loop { row, .. } = Level::of(rules, &position)
        && let Some(col) = board.col(row)
    {
        let open = rules.open(row, &position);
        width /= open.len().max(1) as f64;
        share += width * open.left_of(col).len() as f64;
        position.put(Square::new(row, col));
    }
    share
}
