//! The screens, which of them is in view, and the moves that lead from one to another.

use super::action::Input;
use super::restart::Earlier;
use super::transport::Travel;
use super::{Command, Desk, Play, RaceScreen, RepairScreen, Scope, Search, Slot, Solutions};
use crate::engine::board::{Mistake, Puzzle, Rules, Strategy};
use crate::story::options::{Modes, Screen, after, before};
use crate::story::playback::Pace;
use crate::story::step::Tree;

/// Everything that a tour takes over, and puts back when it ends.
pub struct Stage {
    pub screen: Screen,
    pub modes: Modes,
    pub search: Search,
    pub solutions: Solutions,
    pub play: Play,
    pub race: RaceScreen,
    pub repair: RepairScreen,
    /// The pins and blocks as they were given, so that a visit to a smaller board does not lose them.
    pub(super) given: Puzzle,
    /// The changes of the rules that can be undone, the latest last.
    pub(super) changes: Vec<Earlier>,
}

impl Stage {
    pub const fn rules(&self) -> &Rules {
        self.search.rules()
    }

    /// The N of the screen in view.
    pub fn queens(&self) -> usize {
        if self.screen == Screen::Repair { self.repair.at().history.setup.n } else { self.rules().size().get() }
    }

    /// The play button of the screen in view.
    pub const fn pace(&self) -> Option<&Pace> {
        match self.screen {
            Screen::Search => Some(&self.search.transport.pace),
            Screen::Solutions => Some(&self.solutions.transport.pace),
            Screen::Race => Some(&self.race.transport.pace),
            Screen::Repair => Some(&self.repair.transport.pace),
            Screen::Play => None,
        }
    }

    pub(super) const fn pace_mut(&mut self) -> Option<&mut Pace> {
        match self.screen {
            Screen::Search => Some(&mut self.search.transport.pace),
            Screen::Solutions => Some(&mut self.solutions.transport.pace),
            Screen::Race => Some(&mut self.race.transport.pace),
            Screen::Repair => Some(&mut self.repair.transport.pace),
            Screen::Play => None,
        }
    }

    pub fn tree_in_view(&self) -> Option<&Tree> {
        if self.screen == Screen::Search { self.search.whole_tree() } else { None }
    }

    pub fn is_playing(&self) -> bool {
        self.pace().is_some_and(Pace::is_playing)
    }

    pub(super) fn act(&mut self, input: Input, desk: &mut Desk) {
        if let Input::Command(command) = input
            && self.run_across_screens(command, desk)
        {
            return;
        }
        match self.screen {
            Screen::Search => self.search.act(input, desk),
            Screen::Solutions => self.solutions.act(input, desk),
            Screen::Play => self.play.act(input, desk),
            Screen::Race => self.race.act(input, desk),
            Screen::Repair => self.repair.act(input, desk),
        }
    }

    /// Works out whatever the screen in view shows and does not know yet.
    pub(super) fn refresh(&mut self, desk: &mut Desk) {
        match self.screen {
            Screen::Search => self.search.refresh(self.modes, desk),
            Screen::Solutions => self.solutions.refresh(self.modes, desk),
            Screen::Play => self.play.refresh(desk),
            Screen::Race => self.race.refresh(desk),
            Screen::Repair => {}
        }
    }

    /// Carries out a command that concerns more than the screen in view; `false` if it is no such command.
    fn run_across_screens(&mut self, command: Command, desk: &mut Desk) -> bool {
        let lang = desk.lang();
        let rules = *self.rules();
        match (command, self.screen) {
            (Command::Show(screen), _) => self.show(screen, desk),
            (Command::NextScreen, screen) => self.show(after(&Screen::ALL, screen), desk),
            (Command::PreviousScreen, screen) => self.show(before(&Screen::ALL, screen), desk),
            // It has a size of its own.
            (_, Screen::Repair) => return false,
            (Command::Undo, _) => return self.undo_change(desk),
            (Command::Smaller, _) => self.resize(rules.size().get() - 1, desk),
            (Command::Larger, _) => self.resize(rules.size().get() + 1, desk),
            (Command::Strategy, _) => {
                let strategy = after(&Strategy::ALL, rules.strategy);
                self.change_rules(Rules { strategy, ..rules }, desk);
                desk.say(lang.now_strategy(strategy));
            }
            (Command::Mistake, _) => {
                let all: Vec<Option<Mistake>> = [None].into_iter().chain(Mistake::ALL.map(Some)).collect();
                let mistake = after(&all, rules.mistake);
                self.change_rules(Rules { mistake, ..rules }, desk);
                desk.say(lang.now_mistake(mistake));
            }
            (Command::Unpin, _) if !rules.puzzle.is_open() => {
                self.change_puzzle(Puzzle::open(rules.size()), desk);
                desk.say(lang.unpinned());
            }
            (Command::Heat, _) => {
                self.modes.heat = !self.modes.heat;
                // A thumbnail has no room for the counts.
                if self.modes.heat && self.screen == Screen::Solutions {
                    self.solutions.gallery = false;
                }
                desk.jobs.allow_all();
                desk.jobs.cancel(Slot::Heat);
            }
            (Command::Confirm | Command::FirstFault, Screen::Search) => {
                let Some(entry) = self.search.at().solution() else { return false };
                self.show(Screen::Solutions, desk);
                self.solutions.open(entry, Travel::Jump, desk);
            }
            (Command::Confirm, Screen::Solutions) => {
                let Some(entry) = self.solutions.current() else { return false };
                self.show(Screen::Search, desk);
                self.search.find(entry.board, desk);
            }
            (Command::SearchFromHere, _) => {
                let Some(puzzle) = self.play.puzzle() else { return false };
                self.show(Screen::Search, desk);
                self.change_puzzle(puzzle, desk);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn toggle_full_screen(&mut self, desk: &mut Desk) {
        self.modes.full_screen = !self.modes.full_screen;
        if self.modes.full_screen {
            desk.say(desk.lang().now_full_screen(&Scope::Everywhere.key(Command::Cancel)));
        }
    }

    /// Stops a jump; or else playing; or else leaves full-screen; or else stops counting.
    pub(super) fn cancel(&mut self, desk: &mut Desk) {
        if desk.jobs.is_running(Slot::Jump) {
            desk.say(desk.lang().cancelled());
            // The Solutions screen starts its first jump by itself.
            desk.jobs.decline(Slot::Jump);
            self.pause(desk);
        } else if self.is_playing() {
            self.pause(desk);
        } else if self.modes.full_screen {
            self.modes.full_screen = false;
        } else if !desk.jobs.is_idle() {
            desk.say(desk.lang().counting_stopped());
            desk.jobs.decline_all();
        }
    }

    /// Goes at once to the end of a stretch that is playing.
    pub fn skip_playing(&mut self, desk: &mut Desk) {
        let until = self.pace().filter(|pace| pace.is_playing()).and_then(|pace| pace.until);
        self.pause(desk);
        if let Some(until) = until {
            self.act(Input::GoTo(until), desk);
        }
    }

    pub(super) fn pause(&mut self, desk: &mut Desk) {
        if let Some(pace) = self.pace_mut() {
            pace.pause();
        }
        desk.jobs.cancel(Slot::Stride);
    }

    /// Stops every move and every job, and closes whatever is open.
    pub(super) fn stop_everything(&mut self, desk: &mut Desk) {
        self.pause(desk);
        self.search.drop_question();
        desk.jobs.cancel_all();
        desk.popup = None;
    }

    /// Only the screen in view has anything worked out for it.
    fn show(&mut self, screen: Screen, desk: &mut Desk) {
        self.stop_everything(desk);
        self.screen = screen;
        if screen == Screen::Repair && !self.rules().puzzle.is_open() {
            desk.say(desk.lang().repair_ignores_pins());
        }
    }
}
