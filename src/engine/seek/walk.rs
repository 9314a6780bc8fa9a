//! One jump: the machine steps towards the target, and at each subtree either skips it or goes in.

use std::collections::VecDeque;

use super::route::Route;
use super::scout::Scout;
use super::{Seeker, Target, progress};
use crate::engine::board::{Position, Strategy};
use crate::engine::count::{Counters, Direction, Monitor, Stopped};
use crate::engine::search::{Event, Machine};

pub struct Walk<'a> {
    route: Route<'a>,
    machine: Machine,
    start: Machine,
    /// For each of the next entrances, the size of the subtree, or `None` to go in.
    ahead: VecDeque<Option<Counters>>,
    /// The counters at the entrance of each subtree that this walk has gone into and not yet left.
    entered: Vec<Counters>,
    /// The placements skipped so far. With nothing better to go by, the rest of the way is taken to be about as long.
    covered: u64,
    /// The placements skipped since progress was last reported.
    unreported: u64,
}

impl<'a> Walk<'a> {
    pub fn new(
        seeker: &'a Seeker,
        machine: Machine,
        target: Target,
        direction: Direction,
        monitor: &'a Monitor,
    ) -> Self {
        let route = Route { seeker, target, direction, monitor };
        let ahead = VecDeque::new();
        let entered = Vec::new();
        Self { route, start: machine.clone(), machine, ahead, entered, covered: 0, unreported: 0 }
    }

    pub fn run(mut self) -> Result<Machine, Stopped> {
        while !self.route.has_arrived(&self.machine) {
            if let Some(subtree) = self.route.entrance(&self.machine) {
                if self.try_to_skip(&subtree)? {
                    continue;
                }
                self.entered.push(*self.machine.counters());
            }
            if !self.route.step(&mut self.machine)? {
                break;
            }
            self.remember_if_leaving();
        }
        Ok(self.machine)
    }

    fn try_to_skip(&mut self, subtree: &Position) -> Result<bool, Stopped> {
        let Route { seeker, target, direction, .. } = self.route;
        if self.ahead.is_empty() {
            self.report();
            self.ahead = Scout { route: self.route, grain: self.grain() }.sizes(&self.machine, subtree)?;
        }
        let Some(events) = self.ahead.pop_front().flatten() else { return Ok(false) };
        seeker.memory.insert(subtree, events);
        if !target.clears(&events, &self.machine, direction) {
            // The target is in here, so what lies further on is of no use, and the way left is short.
            self.ahead.clear();
            self.covered = events.placed / 2;
            return Ok(false);
        }
        self.machine.skip(events);
        self.covered += events.placed + 1;
        self.unreported += events.placed;
        Ok(true)
    }

    /// The placements in the largest subtree worth counting in one piece. The count of the one that turns out to hold
    /// the target is wasted, so they are kept small beside the distance; and threads need many to share.
    fn grain(&self) -> u64 {
        let subtrees = &self.route.seeker.subtrees;
        let plain = subtrees.rules.strategy == Strategy::Plain;
        let steps_per_placement = if plain { subtrees.rules.size().get() as u64 + 1 } else { 2 };
        let wanted = match self.route.target {
            Target::Step(step) => step.abs_diff(self.machine.step()) / steps_per_placement / 4,
            Target::Placed(index) => index.abs_diff(self.machine.counters().placed) / 4,
            Target::Solution(_) => (self.covered / 4).max(32),
            Target::Board(_) | Target::Tried(..) | Target::Return(_) | Target::End => {
                (self.covered / 8).max(subtrees.pace() / 8)
            }
        };
        wanted.min(4 * subtrees.pace())
    }

    /// Coming out of a subtree that it went into, the walk knows its size for nothing.
    fn remember_if_leaving(&mut self) {
        let now = *self.machine.counters();
        let (subtree, with_backtrack) = match (self.machine.event(), self.route.direction) {
            (Some(Event::Backtrack { square }), Direction::Forward) => {
                (self.machine.position().with(square), self.entered.pop().map(|then| now - then))
            }
            (Some(Event::Place { .. }), Direction::Back) => {
                (*self.machine.position(), self.entered.pop().map(|then| then - now))
            }
            _ => return,
        };
        if let Some(events) = with_backtrack {
            self.route.seeker.memory.insert(&subtree, Counters { backtracks: events.backtracks - 1, ..events });
        }
    }

    fn report(&mut self) {
        let Route { seeker, target, direction, monitor } = self.route;
        if self.unreported < seeker.subtrees.pace() {
            return;
        }
        self.unreported = 0;
        let mut done = 1.0 - progress::distance(&self.machine, target) / progress::distance(&self.start, target);
        if direction == Direction::Forward && !matches!(target, Target::Return(_)) {
            // The walk ends with the search at the latest, and a mirrored search's second half comes from memory.
            let then = progress::share_done(&self.start, 0);
            let now = progress::share_done(&self.machine, 0);
            let root = self.start.position();
            let halved = seeker.subtrees.mirrored && self.start.step() == 0 && root.mirrored() == *root;
            done = done.max((now - then) / (if halved { 0.5 } else { 1.0 } - then));
        }
        monitor.report(done);
    }
}
