//! The two things that a jump does to a machine, other than step it.

use crate::engine::board::{Position, Rules};
use crate::engine::count::Counters;
use crate::engine::search::{Event, Machine};

impl Machine {
    /// The one call of the recursion that is given `position`, as a search of its own.
    pub(super) fn under(rules: Rules, position: Position) -> Self {
        let mut call = Self::start(rules);
        call.position = position;
        call
    }

    /// Goes from a queen's placement straight to her backtrack, or the other way, given the events `between` them.
    pub(super) fn skip(&mut self, between: Counters) {
        let distance = between + Counters { backtracks: 1, ..Counters::default() };
        match self.event {
            Some(Event::Place { square }) => {
                self.lift();
                self.event = Some(Event::Backtrack { square });
                self.counters = self.counters + distance;
            }
            Some(Event::Backtrack { square }) => {
                self.place(square);
                self.event = Some(Event::Place { square });
                self.counters = self.counters - distance;
            }
            _ => {}
        }
    }
}
