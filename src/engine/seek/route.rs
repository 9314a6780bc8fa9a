//! The way of one jump, which the walk goes and the scout looks ahead on.

use super::{Seeker, Target};
use crate::engine::board::{Position, Strategy};
use crate::engine::count::{Direction, Monitor, Stopped};
use crate::engine::search::{Event, Machine};

/// The way to a target, and the means of going there.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    pub seeker: &'a Seeker,
    pub target: Target,
    pub direction: Direction,
    pub monitor: &'a Monitor,
}

impl Route<'_> {
    /// The subtree that the next step would enter: going on, from its placement, and going back, from its backtrack.
    pub fn entrance(&self, machine: &Machine) -> Option<Position> {
        match (machine.event()?, self.direction) {
            (Event::Place { .. }, Direction::Forward) => Some(*machine.position()),
            (Event::Backtrack { square }, Direction::Back) => Some(machine.position().with(square)),
            _ => None,
        }
    }

    /// Takes one step, unless the search has no more that way.
    pub fn step(&self, machine: &mut Machine) -> Result<bool, Stopped> {
        let n = machine.rules().size().get() as u64;
        self.monitor.spend(if machine.rules().strategy == Strategy::Plain { 2 + n / 4 } else { 2 + n * n / 8 })?;
        Ok(if self.direction == Direction::Forward { machine.forward().is_some() } else { machine.back() })
    }

    pub fn has_arrived(&self, machine: &Machine) -> bool {
        // Asking about the end costs a step, and running out of steps tells as much.
        self.target != Target::End && self.target.is_at(machine)
    }
}
