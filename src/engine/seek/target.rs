//! Where a jump should land, and which subtrees it may skip on the way.

use crate::engine::board::{Position, Rules, Square};
use crate::engine::count::{Counters, Direction};
use crate::engine::search::{Event, Machine};

/// Where a jump should land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Target {
    Step(u64),
    /// The solution with this number, from 1.
    Solution(u64),
    /// The placement with this number, from 1.
    Placed(u64),
    /// The solution event of this board.
    Board(Position),
    /// The step at which this square is tried, given the board with a queen on it.
    Tried(Position, Square),
    /// The next backtrack that leaves this many queens on the path.
    Return(usize),
    End,
}

impl Target {
    /// Whether `machine` stands on the target.
    pub fn is_at(&self, machine: &Machine) -> bool {
        match (*self, machine.event()) {
            (Self::Step(step), _) => machine.step() == step,
            (Self::Solution(wanted), Some(Event::Solution { index })) => index == wanted,
            (Self::Placed(wanted), Some(Event::Place { .. })) => machine.counters().placed == wanted,
            (Self::Board(board), Some(Event::Solution { .. })) => *machine.position() == board,
            (Self::Tried(board, wanted), Some(Event::Place { square } | Event::Conflict { square, .. })) => {
                square == wanted && machine.position().with(square) == board
            }
            (Self::Return(depth), Some(Event::Backtrack { .. })) => machine.path().len() == depth,
            (Self::End, _) => machine.is_finished(),
            _ => false,
        }
    }

    /// `false` if it takes no searching to see that there is no such place.
    pub(super) fn is_possible(&self, rules: &Rules) -> bool {
        match *self {
            Self::Solution(index) | Self::Placed(index) => index > 0,
            Self::Board(board) => rules.accepts(&board),
            Self::Return(depth) => depth < rules.puzzle.pins().empty_rows().count(),
            Self::Step(_) | Self::Tried(..) | Self::End => true,
        }
    }

    pub(super) fn direction_from(&self, machine: &Machine) -> Direction {
        let passed = match *self {
            _ if self.is_at(machine) => false,
            Self::Step(step) => machine.step() > step,
            Self::Solution(index) => machine.counters().solutions >= index,
            Self::Placed(index) => machine.counters().placed >= index,
            Self::Board(board) => has_passed(machine, &board),
            Self::Tried(board, _) => is_under(machine, &board) || has_passed(machine, &board),
            Self::Return(_) | Self::End => false,
        };
        if passed { Direction::Back } else { Direction::Forward }
    }

    /// Whether the target is known to be under the queens of `subtree` without counting anything.
    pub(super) fn is_inside(&self, subtree: &Position, machine: &Machine) -> bool {
        match *self {
            Self::Board(board) => subtree.queens().all(|queen| board.holds(queen)),
            Self::Tried(board, square) => !subtree.holds(square) && subtree.queens().all(|queen| board.holds(queen)),
            Self::Return(depth) => machine.path().len() <= depth,
            _ => false,
        }
    }

    /// Whether `machine` can skip a subtree of these `events` without passing the target.
    pub(super) fn clears(&self, events: &Counters, machine: &Machine, direction: Direction) -> bool {
        let found = machine.counters().solutions;
        let placed = machine.counters().placed;
        match (*self, direction) {
            (Self::Step(step), _) => events.steps() < step.abs_diff(machine.step()),
            (Self::Solution(index), Direction::Forward) => found + events.solutions < index,
            (Self::Solution(index), Direction::Back) => found >= index + events.solutions,
            (Self::Placed(index), Direction::Forward) => placed + events.placed < index,
            (Self::Placed(index), Direction::Back) => placed >= index + events.placed,
            _ => true,
        }
    }
}

/// Whether every queen of `board` stands on the machine's.
fn is_under(machine: &Machine, board: &Position) -> bool {
    board.queens().all(|queen| machine.position().holds(queen))
}

/// Searches with the same queens so far choose the same row next, so the first queen that differs decides.
fn has_passed(machine: &Machine, board: &Position) -> bool {
    if let Some(queen) = machine.path().iter().find(|&&queen| !board.holds(queen)) {
        return Some(queen.col) > board.col(queen.row);
    }
    match machine.event() {
        Some(Event::Conflict { square, .. } | Event::Backtrack { square }) => Some(square.col) >= board.col(square.row),
        _ => false,
    }
}
