//! From a view to the screens that show it, and back.

use super::action::Input;
use super::jobs::ScreenState;
use super::player::{MoveKind, Playable};
#[cfg(feature = "web")]
use super::{App, JobKind};
use super::{Command, Play, RaceScreen, RepairScreen, Screens, Search, Shared, Solutions};
use crate::engine::board::{Puzzle, Rules};
use crate::engine::count::Direction;
#[cfg(feature = "web")]
use crate::engine::count::{Monitor, Stopped};
use crate::story::options::{Preferences, Screen, Settings, View};
use crate::story::playback::{Playhead, Speed};

impl Screens {
    /// The view's preferences are for the caller to apply, who knows how long they are to last.
    pub(super) fn open(view: View, shared: &mut Shared) -> Self {
        let rules = *view.at.rules();
        let mut screens = Self {
            screen: view.screen,
            modes: view.modes,
            search: Search::new(view.at),
            solutions: Solutions::new(rules.puzzle),
            play: Play::new(&rules.puzzle, &view.queens),
            race: RaceScreen::new(rules, view.goal),
            repair: view.repair.map_or_else(|| RepairScreen::of_size(rules.size()), RepairScreen::new),
            verdict: None,
            given: rules.puzzle,
            changes: Vec::new(),
            undone: Vec::new(),
        };
        screens.search.shows_tree = view.tree;
        screens.search.zoom = view.zoom.unwrap_or(screens.search.zoom);
        screens.search.options = view.search;
        if view.predict {
            screens.search.toggle_quiz(shared);
        }
        if view.ask {
            screens.search.ask_soon(shared);
            shared.notice = None;
        }
        screens.solutions.player.at = view.solution;
        screens.solutions.options = view.solutions;
        if let (Screen::Race, Some(placement)) = (view.screen, view.placement) {
            screens.race.go_to(placement, MoveKind::Step, shared);
        }

        let until = match view.screen {
            Screen::Solutions => view.to.map(|to| to.counters().solutions),
            Screen::Race => view.to.map(|to| to.counters().placed),
            Screen::Repair => view.repair_to,
            Screen::Search | Screen::Play | Screen::Verdict => view.to.map(|to| to.step()),
        };
        let Some(pace) = screens.pace_mut() else { return screens };
        pace.speed = view.speed.unwrap_or(pace.speed);
        if view.play && until.is_some() {
            pace.play(Direction::Forward, shared.now);
            pace.until = until;
        } else if view.play {
            screens.act(Input::Command(Command::Play), shared);
        }
        screens
    }

    /// Shows another view, and returns what was there, at rest.
    pub(super) fn reopen(&mut self, view: View, shared: &mut Shared) -> Self {
        self.stop_everything(shared);
        std::mem::replace(self, Self::open(view, shared))
    }

    /// What is in view, at rest. `None` for a student's program.
    pub fn view(&self, settings: Settings) -> Option<View> {
        let start = |rules: Rules| View::at(Playhead::start(rules));
        let mut view = match self.screen {
            Screen::Search if self.search.program.is_some() => return None,
            Screen::Search => self.search.view(),
            Screen::Solutions => {
                let (solution, queens) = match self.solutions.current() {
                    Some(entry) if !self.solutions.catalogue.is_quick_to_find(entry) => {
                        (None, entry.board.queens().collect())
                    }
                    entry => (entry, Vec::new()),
                };
                View { solution, queens, solutions: self.solutions.options, ..start(self.solutions.catalogue.rules) }
            }
            Screen::Play => {
                let draft = self.play.draft();
                let puzzle = Puzzle::new(self.play.size, [], draft.blocks.iter()).ok()?;
                View { queens: draft.queens, ..start(puzzle.into()) }
            }
            Screen::Race => {
                let race = self.race.race();
                let has_begun = race.time() > 0 || race.is_over();
                View { goal: self.race.chosen, placement: has_begun.then_some(race.time()), ..start(self.race.rules) }
            }
            Screen::Verdict => return None,
            Screen::Repair => View { repair: Some(self.repair.at().clone()), ..View::default() },
        };
        view.screen = self.screen;
        view.modes = self.modes;
        view.preferences = Preferences::of(settings);
        view.speed = self.pace().map(|pace| pace.speed).filter(|&speed| speed != self.usual_speed());
        Some(view)
    }

    fn usual_speed(&self) -> Speed {
        match self.screen {
            Screen::Search | Screen::Play | Screen::Verdict => Search::SPEED,
            Screen::Solutions => Solutions::SPEED,
            Screen::Race => RaceScreen::SPEED,
            Screen::Repair => RepairScreen::speed(self.repair.at()),
        }
    }
}

impl Search {
    pub(super) fn view(&self) -> View {
        View {
            // A stop in predict mode would otherwise go on to its first question.
            to: (self.quiz.is_some() && self.question().is_none()).then(|| self.at().clone()),
            predict: self.quiz.is_some(),
            ask: self.question().is_some(),
            tree: self.shows_tree,
            zoom: self.shows_tree.then_some(self.zoom),
            search: self.options.clone(),
            ..View::at(self.at().clone())
        }
    }
}

#[cfg(feature = "web")]
impl App {
    /// Shows the view that a link asks for, which may take a while to find; or says what is wrong with the link.
    pub fn open_link(&mut self, find: impl Fn(&Monitor) -> Result<Result<View, String>, Stopped> + Send + 'static) {
        self.screens.start(JobKind::Jump, &mut self.shared, find, |screens, found, shared| match found {
            Ok(view) => {
                shared.settings = view.preferences.applied_to(shared.settings);
                screens.reopen(view, shared);
                // Nothing has been pressed yet, so there is nothing to answer.
                shared.notice = None;
            }
            Err(message) => shared.say(message),
        });
    }
}

impl ScreenState for Screens {
    fn of(screens: &mut Screens) -> &mut Self {
        screens
    }
}
