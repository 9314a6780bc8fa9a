//! Jumping to a far step.

use super::{Event, Machine};
use crate::board::{Position, Rules};
use crate::count::{Counters, Stopped, Watch};

/// Where a jump should land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    /// The solution with this number, from 1.
    Solution(u64),
    /// The solution event of this board.
    Board(Position),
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
            (Self::Board(board), Some(Event::Solution { .. })) => *machine.position() == board,
            (Self::Return(depth), Some(Event::Backtrack { .. })) => machine.path().len() == depth,
            (Self::End, _) => machine.is_finished(),
            _ => false,
        }
    }
}

/// Makes the jumps of one search. Threads may share it.
#[derive(Debug)]
pub struct Seeker {
    rules: Rules,
}

impl Seeker {
    pub fn new(rules: Rules) -> Self {
        Self { rules }
    }

    /// The machine at `target`, or at the last step if the search has no such place; `Target::is_at` tells which.
    pub fn seek(&self, from: &Machine, target: Target, watch: &Watch) -> Result<Machine, Stopped> {
        let mut machine = if matches!(target, Target::Return(_)) { from.clone() } else { Machine::start(self.rules) };
        if matches!(target, Target::Return(_)) {
            machine.forward();
        }
        while !target.is_at(&machine) && machine.forward().is_some() {
            watch.spend(1)?;
        }
        Ok(machine)
    }

    /// The events under `position`: all that the call which is given this board does before it returns.
    pub fn subtree(&self, position: &Position, watch: &Watch) -> Result<Counters, Stopped> {
        let super::Level::Loop { row, columns } = super::Level::of(&self.rules, position) else {
            return Ok(Counters {
                solutions: u64::from(position.is_full()),
                dead_ends: u64::from(!position.is_full()),
                ..Counters::default()
            });
        };
        watch.spend(4)?;
        let open = self.rules.open(row, position);
        let tried = open.len() as u64;
        let mut sum = Counters {
            placed: tried,
            backtracks: tried,
            conflicts: columns.len() as u64 - tried,
            ..Counters::default()
        };
        for col in open {
            sum = sum + self.subtree(&position.with(crate::board::Square::new(row, col)), watch)?;
        }
        Ok(sum)
    }
}
