//! Starting the screens over with another search, and the way back from that.

use std::mem::swap;

use super::{RaceScreen, Screens, Search, Shared, Solutions};
use crate::engine::board::{Puzzle, Rules, Size};
use crate::story::options::{AnyMistake, Screen};
use crate::story::playback::Playhead;

/// The most changes that can be undone. Each holds on to what its searches have counted.
const MOST_CHANGES: usize = 32;

/// The screens that a change of the rules has replaced.
pub(super) struct Earlier {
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
        self.change_search(at, shared);
        self.changes.clear();
    }

    /// The same in a way that can be undone.
    pub(super) fn change_search(&mut self, at: Playhead, shared: &mut Shared) {
        let is_same =
            |search: &Search| search.rules() == at.rules() && AnyMistake::of(search.at()) == AnyMistake::of(&at);
        let next = self.undone.pop_if(|undone| is_same(&undone.search)).unwrap_or_else(|| {
            self.undone.clear();
            self.restarted(at)
        });
        let before = self.exchange(next, shared);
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
        if size == self.rules().size() {
            return;
        }
        let pins = self.given.pins().queens().filter(|&pin| size.contains(pin));
        let blocks = self.given.blocks().iter().filter(|&block| size.contains(block));
        let puzzle = Puzzle::new(size, pins, blocks).unwrap_or_else(|_| Puzzle::open(size));
        if self.screen != Screen::Search && self.search.at().step() > 0 {
            shared.say_undoable(shared.lang().search_starts_again());
        }
        self.change_search(self.start_on(puzzle), shared);
    }

    /// Whether the screen in view has a jump or an edit to undo that came after the last change of the rules.
    fn has_moved(&self) -> bool {
        match self.screen {
            Screen::Search => self.search.player.has_trail(),
            Screen::Solutions => self.solutions.player.has_trail(),
            Screen::Race => self.race.player.has_trail(),
            Screen::Play => self.play.edits() > self.changes.last().map_or(0, |last| last.edits),
            Screen::Repair => self.repair.player.has_trail(),
            Screen::Verdict => false,
        }
    }

    /// Whether the last change of the rules made a difference to the screen in view, wherever it was made.
    fn was_changed(&self) -> bool {
        self.changes.last().is_some_and(|last| match self.screen {
            Screen::Search | Screen::Race => true,
            Screen::Solutions => last.solutions.is_some(),
            Screen::Play => last.search.rules().size() != self.rules().size(),
            Screen::Repair | Screen::Verdict => false,
        })
    }

    #[cfg(feature = "web")]
    pub fn can_undo(&self) -> bool {
        self.has_moved() || self.was_changed()
    }

    /// Undoes the last change of the rules, if it is the last thing that can be undone on the screen in view.
    pub(super) fn undo_change(&mut self, shared: &mut Shared) -> bool {
        if self.has_moved() || !self.was_changed() {
            return false;
        }
        let Some(before) = self.changes.pop() else { return false };
        let after = self.exchange(before, shared);
        self.undone.push(after);
        true
    }

    /// The screens at the start of another search, with the user's choices as they are.
    fn restarted(&self, at: Playhead) -> Earlier {
        let rules = *at.rules();
        Earlier {
            given: self.given,
            race: self.race.restarted(rules),
            solutions: (rules.puzzle != self.rules().puzzle).then(|| self.solutions.restarted(rules.puzzle)),
            search: self.search.restarted(at),
            edits: self.play.edits(),
        }
    }

    /// Puts other screens in the place of these, which it returns. The score is the user's, and stays.
    fn exchange(&mut self, mut other: Earlier, shared: &mut Shared) -> Earlier {
        self.stop_everything(shared);
        if let (Some(now), Some(next)) = (&self.search.quiz, &mut other.search.quiz) {
            next.score = now.score.clone();
        }
        swap(&mut self.given, &mut other.given);
        swap(&mut self.search, &mut other.search);
        swap(&mut self.race, &mut other.race);
        if let Some(solutions) = &mut other.solutions {
            swap(&mut self.solutions, solutions);
        }
        self.play.fit(self.rules().size());
        Earlier { edits: self.play.edits(), ..other }
    }
}
