//! Starting the screens over with another search, and the way back from that.

use super::{RaceScreen, Screens, Search, Shared, Solutions};
use crate::engine::board::{Puzzle, Rules, Size};
use crate::story::options::{AnyMistake, Screen};
use crate::story::playback::Playhead;

/// The most changes that can be undone. Each holds on to what its searches have counted.
const MOST_CHANGES: usize = 32;

/// The screens as they were before a change of the rules.
pub(super) struct Earlier {
    /// Where it was made, which is where it can be undone.
    screen: Screen,
    given: Puzzle,
    search: Search,
    race: RaceScreen,
    /// `None` if the solutions have stayed the same.
    solutions: Option<Solutions>,
    /// How many edits had been made on the Play screen.
    edits: usize,
}

impl Screens {
    /// Starts every screen over with another search, for good.
    pub(super) fn set_search(&mut self, at: Playhead, shared: &mut Shared) {
        self.restart(at, shared);
        self.changes.clear();
    }

    /// The same in a way that can be undone.
    pub(super) fn change_search(&mut self, at: Playhead, shared: &mut Shared) {
        let before = self.restart(at, shared);
        if self.changes.len() == MOST_CHANGES {
            self.changes.remove(0);
        }
        self.changes.push(before);
    }

    /// Step 0 of the same search on another board.
    fn start_on(&self, puzzle: Puzzle) -> Playhead {
        AnyMistake::start(AnyMistake::of(self.search.at()), Rules { puzzle, ..*self.rules() })
    }

    pub(super) fn change_puzzle(&mut self, puzzle: Puzzle, shared: &mut Shared) {
        self.change_search(self.start_on(puzzle), shared);
        self.given = puzzle;
    }

    pub(super) fn resize(&mut self, n: usize, shared: &mut Shared) {
        let Some(size) = Size::new(n) else {
            shared.say(shared.lang().size_limits());
            return;
        };
        let pins = self.given.pins().queens().filter(|&pin| size.contains(pin));
        let blocks = self.given.blocks().iter().filter(|&block| size.contains(block));
        let puzzle = Puzzle::new(size, pins, blocks).unwrap_or_else(|_| Puzzle::open(size));
        self.change_search(self.start_on(puzzle), shared);
    }

    /// Undoes the last change of the rules, if it is the last thing that can be undone on the screen in view.
    pub(super) fn undo_change(&mut self, shared: &mut Shared) -> bool {
        let Some(last) = self.changes.last().filter(|before| before.screen == self.screen) else { return false };
        let has_moved_since = match self.screen {
            Screen::Search => self.search.player.has_trail(),
            Screen::Solutions => self.solutions.player.has_trail(),
            Screen::Race => self.race.player.has_trail(),
            Screen::Play => self.play.edits() > last.edits,
            Screen::Repair => self.repair.player.has_trail(),
            Screen::Verdict => true,
        };
        if has_moved_since {
            return false;
        }
        self.stop_everything(shared);
        let Some(before) = self.changes.pop() else { return false };
        self.given = before.given;
        self.search = before.search;
        self.race = before.race;
        if let Some(solutions) = before.solutions {
            self.solutions = solutions;
        }
        self.play.fit(self.rules().size());
        true
    }

    fn restart(&mut self, at: Playhead, shared: &mut Shared) -> Earlier {
        let rules = *at.rules();
        self.stop_everything(shared);
        let mut solutions = None;
        if rules.puzzle != self.rules().puzzle {
            let fresh = self.solutions.restarted(rules.puzzle);
            solutions = Some(std::mem::replace(&mut self.solutions, fresh));
        }
        self.play.fit(rules.size());
        let race = self.race.restarted(rules);
        let search = self.search.restarted(at);
        Earlier {
            screen: self.screen,
            given: self.given,
            search: std::mem::replace(&mut self.search, search),
            race: std::mem::replace(&mut self.race, race),
            solutions,
            edits: self.play.edits(),
        }
    }
}
