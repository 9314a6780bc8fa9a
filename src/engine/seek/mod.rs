//! Jumping to a far step: the machine skips every subtree that lies wholly on the way, by counting it.

mod memory;
mod progress;
mod route;
#[cfg(feature = "web")]
mod saved;
mod scout;
mod skip;
mod target;
mod walk;

use std::sync::OnceLock;

pub use target::Target;

use crate::engine::board::{Position, Rules};
use crate::engine::count::{Counters, Direction, Monitor, Simd, Stopped, Subtrees, estimate, neighbour};
use crate::engine::search::Machine;
use memory::Memory;
use walk::Walk;

/// Makes the jumps of one search. Threads may share it, and each then gains from what the others have counted.
#[derive(Debug)]
pub struct Seeker {
    subtrees: Subtrees,
    memory: Memory,
    /// The machine at the last step, once some jump has been there.
    end: OnceLock<Machine>,
    is_futile: OnceLock<bool>,
}

impl Seeker {
    pub fn new(rules: Rules) -> Self {
        Self::with_simd(rules, Simd::best())
    }

    pub fn with_simd(rules: Rules, simd: Simd) -> Self {
        let subtrees = Subtrees::new(rules, simd);
        Self { subtrees, memory: Memory::new(subtrees.mirrored), end: OnceLock::new(), is_futile: OnceLock::new() }
    }

    /// The machine at `target`, or at the last step if the search has no such place; `Target::is_at` tells which.
    ///
    /// Where there is plainly no solution and the last step is far off, a jump to a solution stays at `from`.
    pub fn seek(&self, from: &Machine, target: Target, monitor: &Monitor) -> Result<Machine, Stopped> {
        let rules = &self.subtrees.rules;
        if matches!(target, Target::Solution(_)) && self.end.get().is_none() && self.is_futile() {
            return Ok(from.clone());
        }
        let target = if target.is_possible(rules) { target } else { Target::End };
        let (mut machine, direction) = self.nearest_start(from, target);
        if matches!(target, Target::Return(_)) && target.is_at(&machine) {
            machine.forward();
        }
        let machine = Walk::new(self, machine, target, direction, monitor).run()?;
        if machine.is_finished() {
            self.end.get_or_init(|| machine.clone());
        }
        Ok(machine)
    }

    /// The events under `position`: all that the call which is given this board does before it returns.
    pub fn subtree(&self, position: &Position, monitor: &Monitor) -> Result<Counters, Stopped> {
        let rules = self.subtrees.rules;
        if position == rules.puzzle.pins() {
            return Ok(*self.seek(&Machine::start(rules), Target::End, monitor)?.counters());
        }
        if let Some(known) = self.memory.get(position) {
            return Ok(known);
        }
        let call = Machine::under(rules, *position);
        let events = *Walk::new(self, call, Target::End, Direction::Forward, monitor).run()?.counters();
        self.memory.insert(position, events);
        Ok(events)
    }

    /// Whether the search is long, though a glance ahead shows that it will find nothing.
    fn is_futile(&self) -> bool {
        /// A fifth of a millisecond, in the units of a monitor.
        const GLANCE: u64 = 20_000;
        /// The kernels go through this many placements in a moment.
        const SHORT: f64 = 1e7;
        let rules = &self.subtrees.rules;
        *self.is_futile.get_or_init(|| {
            neighbour(rules, None, Direction::Forward, &Monitor::limited(GLANCE)) == Ok(None) && estimate(rules) > SHORT
        })
    }

    /// Whichever of `from`, step 0 and the last step looks nearest to the target, and the way to go from there.
    fn nearest_start(&self, from: &Machine, target: Target) -> (Machine, Direction) {
        let start = Machine::start(self.subtrees.rules);
        let distance = |machine: &Machine| progress::distance_to_start_from(machine, target);
        let mut nearest = from;
        // "The next return" has a meaning only from where the machine is.
        if !matches!(target, Target::Return(_)) {
            for other in [Some(&start), self.end.get()].into_iter().flatten() {
                if distance(other) < distance(nearest) {
                    nearest = other;
                }
            }
        }
        (nearest.clone(), target.direction_from(nearest))
    }
}
