//! From a view to the screens that show it, and back.

use super::action::Input;
use super::transport::{Moving, Travel};
use super::{Command, Desk, Play, RaceScreen, RepairScreen, Search, Solutions, Stage};
use crate::engine::board::{Puzzle, Rules};
use crate::engine::count::Direction;
use crate::engine::search::Machine;
use crate::story::options::{Preferences, Screen, Settings, View};
use crate::story::playback::Speed;

impl Stage {
    /// The view's preferences are for the caller to apply, who knows how long they are to last.
    pub(super) fn open(view: View, desk: &mut Desk) -> Self {
        let rules = *view.at.rules();
        let mut stage = Self {
            screen: view.screen,
            modes: view.modes,
            search: Search::new(view.at.into()),
            solutions: Solutions::new(rules.puzzle),
            play: Play::new(&rules.puzzle, &view.queens),
            race: RaceScreen::new(rules, view.goal),
            repair: view.repair.map_or_else(|| RepairScreen::of_size(rules.size()), RepairScreen::new),
            given: rules.puzzle,
            changes: Vec::new(),
        };
        stage.search.shows_tree = view.tree;
        stage.search.zoom = view.zoom.unwrap_or(stage.search.zoom);
        stage.search.panes = view.panes;
        if view.predict {
            stage.search.toggle_quiz(desk);
        }
        if view.ask {
            stage.search.ask_soon(desk);
            desk.notice = None;
        }
        stage.solutions.transport.at = view.solution;
        stage.solutions.gallery = view.gallery;
        stage.solutions.distinct = view.distinct;
        if let (Screen::Race, Some(placement)) = (view.screen, view.placement) {
            stage.race.go_to(placement, Travel::Step, desk);
        }

        let until = match view.screen {
            Screen::Solutions => view.to.map(|to| to.counters().solutions),
            Screen::Race => view.to.map(|to| to.counters().placed),
            Screen::Repair => view.repair_to,
            Screen::Search | Screen::Play => view.to.map(|to| to.step()),
        };
        let Some(pace) = stage.pace_mut() else { return stage };
        pace.speed = view.speed.unwrap_or(pace.speed);
        if view.play && until.is_some() {
            pace.play(Direction::Forward, desk.now);
            pace.until = until;
        } else if view.play {
            stage.act(Input::Command(Command::Play), desk);
        }
        stage
    }

    /// Puts another view on the stage, and returns what was there, at rest.
    pub(super) fn reopen(&mut self, view: View, desk: &mut Desk) -> Self {
        self.stop_everything(desk);
        std::mem::replace(self, Self::open(view, desk))
    }

    /// What is in view, at rest. `None` for a student's program, and for a solution whose number is not known.
    pub fn view(&self, settings: Settings) -> Option<View> {
        let start = |rules: Rules| View::at(Machine::start(rules));
        let mut view = match self.screen {
            Screen::Search => View {
                predict: self.search.quiz.is_some(),
                ask: self.search.question().is_some(),
                tree: self.search.shows_tree,
                zoom: self.search.shows_tree.then_some(self.search.zoom),
                panes: self.search.panes.clone(),
                ..View::at(self.search.at().machine()?.clone())
            },
            Screen::Solutions if self.solutions.current().is_some_and(|entry| entry.index.is_none()) => return None,
            Screen::Solutions => View {
                solution: self.solutions.current(),
                gallery: self.solutions.gallery,
                distinct: self.solutions.distinct,
                ..start(self.solutions.catalogue.rules)
            },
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
            Screen::Search | Screen::Play => Search::SPEED,
            Screen::Solutions => Solutions::SPEED,
            Screen::Race => RaceScreen::SPEED,
            Screen::Repair => RepairScreen::speed(self.repair.at()),
        }
    }
}
