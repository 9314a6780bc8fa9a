//! The search with flags that are never cleared.
//!
//! Each placement takes a column for good, so there are at most N, and the whole search is simply recorded.

use crate::engine::board::{Attack, Position, Puzzle, Square};
use crate::engine::search::Event;
use crate::story::flags::Flags;

struct Search {
    puzzle: Puzzle,
    flags: Flags,
    events: Vec<Event>,
}

pub fn events(puzzle: Puzzle) -> Vec<Event> {
    let flags = Flags::of(puzzle.size(), puzzle.pins().queens());
    let mut search = Search { puzzle, flags, events: Vec::new() };
    search.solve(*puzzle.pins());
    search.events
}

impl Search {
    fn solve(&mut self, position: Position) {
        let Some(row) = position.empty_rows().next() else {
            // A full board has taken every column, so no second one can follow.
            return self.events.push(Event::Solution { index: 1 });
        };
        for col in self.puzzle.usable(row) {
            let square = Square::new(row, col);
            if let Some(Attack { by, line }) = self.flags.attack_on(square) {
                self.events.push(Event::Conflict { square, by, line });
                continue;
            }
            self.flags.queens.push(square);
            self.events.push(Event::Place { square });
            self.solve(position.with(square));
            self.events.push(Event::Backtrack { square });
        }
    }
}
