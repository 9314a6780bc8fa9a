//! The call stack of a search: a frame for each call that has not returned.

use crate::engine::board::{Position, Rules, Square, Strategy};
use crate::engine::search::{Event, Level, Machine};

/// A frame of the call stack.
#[derive(Clone, Debug)]
pub struct Call {
    /// `solve(3)`.
    pub name: String,
    pub state: CallState,
}

#[derive(Clone, Debug)]
pub enum CallState {
    Looping(Loop),
    RecordingSolution,
    GivingUp,
}

/// Where a call's loop stands.
#[derive(Clone, Debug)]
pub struct Loop {
    /// `col = 2`.
    pub variable: String,
    pub current: Square,
    /// The squares that it has tried, the current one included.
    pub tries: Vec<(Square, TryResult)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    Rejected,
    /// A queen stood here, and everything under her has been tried.
    Explored,
    Standing,
}

/// The argument of the call that is given this board.
pub fn argument(rules: &Rules, position: &Position) -> usize {
    match Level::of(rules, position) {
        Level::Solution => position.size().get(),
        Level::DeadEnd { .. } if rules.strategy == Strategy::Forward => position.empty_rows().next().unwrap_or(0),
        Level::DeadEnd { row } | Level::Loop { row, .. } => row,
    }
}

pub fn call_name(rules: &Rules, position: &Position) -> String {
    format!("solve({})", argument(rules, position))
}

pub fn calls(machine: &Machine) -> Vec<Call> {
    let rules = machine.rules();
    let mut calls = Vec::new();
    let mut given = *rules.puzzle.pins();
    for &queen in machine.path() {
        calls.push(Call { name: call_name(rules, &given), state: looping(rules, &given, queen, true) });
        given.put(queen);
    }
    let innermost = match machine.event() {
        None | Some(Event::Place { .. }) => return calls,
        Some(Event::Conflict { square, .. } | Event::Backtrack { square }) => looping(rules, &given, square, false),
        Some(Event::Solution { .. }) => CallState::RecordingSolution,
        Some(Event::DeadEnd { .. }) => CallState::GivingUp,
    };
    calls.push(Call { name: call_name(rules, &given), state: innermost });
    calls
}

/// The loop of the call that is `given` a board, when it has come to `current`.
fn looping(rules: &Rules, given: &Position, current: Square, standing: bool) -> CallState {
    let Level::Loop { row, columns } = Level::of(rules, given) else { return CallState::GivingUp };
    let open = rules.open(row, given);
    let outcome = |col: usize| match col {
        _ if col == current.col && standing => TryResult::Standing,
        _ if open.contains(col) => TryResult::Explored,
        _ => TryResult::Rejected,
    };
    let tries =
        columns.take_while(|&col| col <= current.col).map(|col| (Square::new(row, col), outcome(col))).collect();
    CallState::Looping(Loop { variable: format!("col = {}", current.col), current, tries })
}
