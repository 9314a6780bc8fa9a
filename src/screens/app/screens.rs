//! The screens, which of them is in view, and the moves that lead from one to another.

use super::action::Input;
use super::player::MoveKind;
use super::restart::Earlier;
use super::{Command, JobKind, Play, RaceScreen, RepairScreen, Scope, Search, Shared, Solutions, VerdictScreen};
use crate::engine::board::{Puzzle, Rules, Strategy};
use crate::story::options::{AnyMistake, Modes, Screen, SolutionLayout, after};
use crate::story::playback::{Capabilities, Pace, Playhead};
use crate::story::step::Tree;
use crate::text::i18n::Lang;

/// All of the user's work. A lesson is given on screens of its own.
pub struct Screens {
    pub screen: Screen,
    pub modes: Modes,
    pub search: Search,
    pub solutions: Solutions,
    pub play: Play,
    pub race: RaceScreen,
    pub repair: RepairScreen,
    /// While there is one, it takes the place of the Search screen.
    pub verdict: Option<VerdictScreen>,
    /// The pins and blocks as they were given, so that a visit to a smaller board does not lose them.
    pub(super) given: Puzzle,
    /// The changes of the rules that can be undone, the latest last.
    pub(super) changes: Vec<Earlier>,
    /// What undoing them has taken out of view. Making the same change again brings it back.
    pub(super) undone: Vec<Earlier>,
}

impl Screens {
    pub const fn rules(&self) -> &Rules {
        self.search.rules()
    }

    /// The Solutions screen may have pins of its own.
    pub fn puzzle_in_view(&self) -> Puzzle {
        if self.screen == Screen::Solutions { self.solutions.puzzle() } else { self.rules().puzzle }
    }

    /// The N of the screen in view.
    pub fn queens(&self) -> usize {
        if self.screen == Screen::Repair { self.repair.at().history.setup.n } else { self.rules().size().get() }
    }

    /// The play button of the screen in view.
    pub const fn pace(&self) -> Option<&Pace> {
        match self.screen {
            Screen::Search => Some(&self.search.player.pace),
            Screen::Solutions => Some(&self.solutions.player.pace),
            Screen::Race => Some(&self.race.player.pace),
            Screen::Repair => Some(&self.repair.player.pace),
            Screen::Play | Screen::Verdict => None,
        }
    }

    pub(super) const fn pace_mut(&mut self) -> Option<&mut Pace> {
        match self.screen {
            Screen::Search => Some(&mut self.search.player.pace),
            Screen::Solutions => Some(&mut self.solutions.player.pace),
            Screen::Race => Some(&mut self.race.player.pace),
            Screen::Repair => Some(&mut self.repair.player.pace),
            Screen::Play | Screen::Verdict => None,
        }
    }

    pub fn tree_in_view(&self) -> Option<&Tree> {
        if self.screen == Screen::Search { self.search.whole_tree() } else { None }
    }

    pub fn shows_class_table(&self) -> bool {
        self.screen == Screen::Solutions && self.solutions.options.layout == SolutionLayout::ByClass
    }

    pub fn is_playing(&self) -> bool {
        self.pace().is_some_and(Pace::is_playing)
    }

    /// What the source of the steps in view can do.
    pub fn capabilities(&self) -> Capabilities {
        let may_be_mended = self.program().is_some_and(|program| program.run.why_no_hints(Lang::default()).is_none());
        match self.screen {
            // Its runs are its own, whoever made the search.
            Screen::Repair => Capabilities::OURS,
            Screen::Verdict => Capabilities { may_be_mended, ..Capabilities::THEIRS },
            _ => Capabilities { may_be_mended, ..self.search.at().capabilities() },
        }
    }

    /// Says why a command is not within those.
    pub(super) fn refuse(&self, command: Command, shared: &mut Shared) {
        let why = match command {
            Command::Mend => self.program().and_then(|program| program.run.why_no_hints(shared.lang())),
            Command::SavePage => None,
            Command::Predict if self.search.at().is_without_undo() => Some(shared.lang().no_questions_without_undo()),
            _ => Some(shared.lang().only_for_our_search()),
        };
        shared.notice = why.map(str::to_owned);
    }

    pub(super) fn act(&mut self, input: Input, shared: &mut Shared) {
        if let Input::Command(command) = input
            && self.run_across_screens(command, shared)
        {
            return;
        }
        if let Input::Resize(n) = input
            && self.screen != Screen::Repair
        {
            return self.resize(n, shared);
        }
        match self.screen {
            Screen::Search => self.search.act(input, shared),
            Screen::Solutions => self.solutions.act(input, shared),
            Screen::Play => self.play.act(input, shared),
            Screen::Race => self.race.act(input, shared),
            Screen::Repair => self.repair.act(input, shared),
            Screen::Verdict => self.verdict.iter_mut().for_each(|verdict| verdict.act(input, shared)),
        }
    }

    /// Works out whatever the screen in view shows and does not know yet.
    pub(super) fn refresh(&mut self, shared: &mut Shared) {
        match self.screen {
            Screen::Search => self.search.refresh(self.modes, shared),
            Screen::Solutions => self.solutions.refresh(self.modes, shared),
            Screen::Play => self.play.refresh(shared),
            Screen::Race => self.race.refresh(shared),
            Screen::Repair => {}
            Screen::Verdict => self.verdict.iter_mut().for_each(|verdict| verdict.refresh(shared)),
        }
    }

    /// Carries out a command that concerns more than the screen in view; `false` if it is no such command.
    fn run_across_screens(&mut self, command: Command, shared: &mut Shared) -> bool {
        let lang = shared.lang();
        let rules = *self.rules();
        match (command, self.screen) {
            // It has a size of its own.
            (_, Screen::Repair) => return false,
            (Command::Undo, _) => return self.undo_change(shared),
            (Command::Smaller, _) => self.resize(rules.size().get() - 1, shared),
            (Command::Larger, _) => self.resize(rules.size().get() + 1, shared),
            (Command::Strategy, _) => {
                let strategy = after(&Strategy::ALL, rules.strategy);
                self.change_search(Playhead::start(Rules { strategy, ..rules }), shared);
                shared.say(lang.now_strategy(strategy));
            }
            (Command::Mistake, _) => self.next_mistake(shared),
            (Command::Unpin, Screen::Solutions) if self.solutions.puzzle() != rules.puzzle => {
                self.solutions.change_puzzle(rules.puzzle, None, shared);
            }
            (Command::Unpin, _) if !rules.puzzle.is_open() => {
                self.change_puzzle(Puzzle::open(rules.size()), shared);
                shared.say(lang.unpinned());
            }
            (Command::Heat, _) => {
                self.modes.heat = !self.modes.heat;
                // A thumbnail has no room for the counts.
                if self.modes.heat && self.screen == Screen::Solutions {
                    self.solutions.show_one_board();
                }
                shared.jobs.allow_all();
                shared.jobs.cancel(JobKind::Heat);
            }
            (Command::Confirm | Command::FirstFault, Screen::Search) => {
                let Some(entry) = self.search.at().solution() else { return false };
                self.show(Screen::Solutions, shared);
                if self.solutions.puzzle() != rules.puzzle {
                    self.solutions.change_puzzle(rules.puzzle, None, shared);
                }
                self.solutions.open(entry, MoveKind::Jump, shared);
            }
            (Command::Attacks, _) => {
                self.modes.heat = false;
                return false;
            }
            (Command::Confirm, Screen::Solutions) if !self.shows_class_table() => {
                let Some(entry) = self.solutions.current() else { return false };
                if !Rules::from(rules.puzzle).accepts(&entry.board) {
                    shared.say(lang.search_has_other_pins());
                    return true;
                }
                self.show(Screen::Search, shared);
                self.search.find(entry.board, shared);
            }
            (Command::SearchFromHere, _) => {
                let Some(puzzle) = self.play.puzzle() else { return false };
                self.show(Screen::Search, shared);
                self.change_puzzle(puzzle, shared);
            }
            _ => return false,
        }
        true
    }

    /// The missing undo is only for the Search screen, and for the plain strategy.
    fn next_mistake(&mut self, shared: &mut Shared) {
        let lang = shared.lang();
        let has_no_undo = self.screen == Screen::Search && self.rules().strategy == Strategy::Plain;
        let offered = AnyMistake::ALL.into_iter().filter(|&mistake| mistake != AnyMistake::NoUndo || has_no_undo);
        let all: Vec<Option<AnyMistake>> = [None].into_iter().chain(offered.map(Some)).collect();
        let mistake = after(&all, AnyMistake::of(self.search.at()).filter(|now| all.contains(&Some(*now))));
        self.change_search(AnyMistake::start(mistake, *self.rules()), shared);
        shared.say(match mistake {
            Some(AnyMistake::InTest(mistake)) => lang.mistake_is(lang.mistake_label(mistake), lang.fault(mistake)),
            Some(AnyMistake::NoUndo) => lang.now_no_undo().to_owned(),
            None => lang.no_mistake().to_owned(),
        });
    }

    pub(super) fn toggle_full_screen(&mut self, shared: &mut Shared) {
        self.modes.full_screen = !self.modes.full_screen;
        if self.modes.full_screen {
            shared.say(shared.lang().now_full_screen(&Scope::Everywhere.key(Command::Cancel)));
        }
    }

    /// Closes a hint or the cursor; or else stops a run, a jump or playing; or else leaves full-screen; or else stops counting.
    pub(super) fn cancel(&mut self, shared: &mut Shared) {
        if self.close_details() || self.solutions.cursor.take().is_some() {
            return;
        }
        if shared.jobs.is_running(JobKind::Program) {
            shared.say(shared.lang().run_stopped());
            shared.jobs.cancel(JobKind::Program);
        } else if shared.jobs.is_running(JobKind::Jump) {
            self.stop_working(shared);
        } else if self.is_playing() {
            self.pause(shared);
        } else if self.modes.full_screen {
            self.modes.full_screen = false;
        } else {
            self.stop_working(shared);
        }
    }

    /// Stops the jump that is under way, or else the counting.
    pub fn stop_working(&mut self, shared: &mut Shared) {
        if shared.jobs.is_running(JobKind::Jump) {
            shared.say(shared.lang().cancelled());
            // The Solutions screen starts its first jump by itself.
            shared.jobs.decline(JobKind::Jump);
            self.pause(shared);
        } else if !shared.jobs.is_idle() {
            shared.say(shared.lang().counting_stopped());
            shared.jobs.decline_all();
        }
    }

    /// Goes at once to the end of a stretch that is playing.
    pub fn skip_playing(&mut self, shared: &mut Shared) {
        let until = self.pace().filter(|pace| pace.is_playing()).and_then(|pace| pace.until);
        self.pause(shared);
        match until {
            Some(index) if self.screen == Screen::Solutions => {
                self.solutions.go_to_solution(index, MoveKind::Jump, shared)
            }
            Some(until) => self.act(Input::GoTo(until), shared),
            None => {}
        }
    }

    pub(super) fn pause(&mut self, shared: &mut Shared) {
        if let Some(pace) = self.pace_mut() {
            pace.pause();
        }
        shared.jobs.cancel(JobKind::Stride);
    }

    /// Stops every move and every job, and closes whatever is open.
    pub(super) fn stop_everything(&mut self, shared: &mut Shared) {
        self.pause(shared);
        self.search.drop_question();
        self.solutions.cursor = None;
        shared.jobs.cancel_all();
        shared.popup = None;
    }

    /// Only the screen in view has anything worked out for it.
    pub(super) fn show(&mut self, screen: Screen, shared: &mut Shared) {
        self.stop_everything(shared);
        self.screen = if screen == Screen::Search && self.verdict.is_some() { Screen::Verdict } else { screen };
        if screen == Screen::Repair && !self.rules().puzzle.is_open() {
            shared.say(shared.lang().repair_ignores_pins());
        }
    }
}
