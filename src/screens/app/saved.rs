//! The app as plain data, from which the page is put back after a reload. Nothing has to be searched for again.

use serde::{Deserialize, Serialize};

use super::play::{Draft, Play};
use super::player::Player;
use super::{App, RaceScreen, RepairScreen, Screens, Shared, Solutions};
use crate::engine::board::Puzzle;
use crate::engine::repair::Moment;
use crate::story::lesson::{BuiltIn, Lesson};
use crate::story::options::{Screen, Settings, SolutionOptions, View};
use crate::story::playback::{Breakpoints, Entry, Goal, Race, Score, Speed};

/// So many of Play's edits are kept, to undo and to redo.
const EDITS_KEPT: usize = 32;

#[derive(Serialize, Deserialize)]
pub struct SavedState {
    /// The user's own settings and screens, which a lesson leaves alone.
    settings: Settings,
    screens: SavedScreens,
    open_lesson: Option<SavedLesson>,
}

#[derive(Serialize, Deserialize)]
struct SavedLesson {
    built_in: Option<String>,
    at: usize,
    off_script: bool,
    /// `None` while the stop is playing, which then begins again.
    screens: Option<SavedScreens>,
}

#[derive(Serialize, Deserialize)]
struct SavedScreens {
    screen: Screen,
    given: Puzzle,

    search: View,
    score: Score,
    breakpoints: Breakpoints,

    solutions: SavedPlace<Option<Entry>>,
    solutions_puzzle: Puzzle,
    solutions_options: SolutionOptions,

    /// Play's history, and which of it is on the board.
    drafts: Vec<Draft>,
    draft: usize,

    race: SavedPlace<Race>,
    goal: Option<Goal>,

    repair: SavedPlace<Moment>,
}

#[derive(Serialize, Deserialize)]
struct SavedPlace<Place> {
    at: Place,
    speed: Speed,
}

impl<Place: Clone> SavedPlace<Place> {
    fn of(player: &Player<Place>) -> Self {
        Self { at: player.at.clone(), speed: player.pace.speed }
    }

    fn into_player(self) -> Player<Place> {
        Player::new(self.at, self.speed)
    }
}

impl App {
    pub fn saved(&self) -> SavedState {
        let Some(open_lesson) = &self.open_lesson else {
            return SavedState { settings: self.shared.settings, screens: self.screens.saved(), open_lesson: None };
        };
        let is_playing = !open_lesson.off_script && self.screens.is_playing();
        SavedState {
            settings: open_lesson.own_settings(self.shared.settings),
            screens: open_lesson.own_screens.saved(),
            open_lesson: Some(SavedLesson {
                built_in: open_lesson.built_in.map(|(built_in, _)| built_in.name.to_owned()),
                at: open_lesson.at,
                off_script: open_lesson.off_script,
                screens: (!is_playing).then(|| self.screens.saved()),
            }),
        }
    }

    /// The app as it was. `own_lesson` is the one that was being given, unless that is built in.
    pub fn recalled(saved: SavedState, own_lesson: Option<Lesson>) -> Self {
        let mut app = Self::new(View::default(), saved.settings);
        app.screens = Screens::recalled(saved.screens, &mut app.shared);
        if let Some(remembered) = saved.open_lesson {
            let built_in = remembered.built_in.as_deref().and_then(BuiltIn::named);
            if let Some(lesson) = built_in.map_or(own_lesson, |built_in| built_in.lesson(app.shared.lang())) {
                app.give(lesson, built_in);
            }
            if let Some(open_lesson) = &mut app.open_lesson {
                open_lesson.visit(remembered.at, &mut app.screens, &mut app.shared);
                open_lesson.off_script = remembered.off_script;
                if let Some(screens) = remembered.screens {
                    app.screens.stop_everything(&mut app.shared);
                    app.screens = Screens::recalled(screens, &mut app.shared);
                }
            }
        }
        app.shared.notice = None;
        app
    }
}

impl Screens {
    fn saved(&self) -> SavedScreens {
        let Play { history, at, .. } = &self.play;
        let first = at.saturating_sub(EDITS_KEPT);
        SavedScreens {
            screen: self.screen,
            given: self.given,
            search: View { modes: self.modes, speed: Some(self.search.player.pace.speed), ..self.search.view() },
            score: self.search.quiz.as_ref().map(|quiz| quiz.score.clone()).unwrap_or_default(),
            breakpoints: self.search.breakpoints.clone(),
            solutions: SavedPlace::of(&self.solutions.player),
            solutions_puzzle: self.solutions.puzzle(),
            solutions_options: self.solutions.options,
            drafts: history[first..].iter().take(2 * EDITS_KEPT + 1).cloned().collect(),
            draft: at - first,
            race: SavedPlace::of(&self.race.player),
            goal: self.race.chosen,
            repair: SavedPlace::of(&self.repair.player),
        }
    }

    fn recalled(saved: SavedScreens, shared: &mut Shared) -> Self {
        let mut screens = Self { screen: saved.screen, given: saved.given, ..Self::open(saved.search, shared) };
        if let Some(quiz) = &mut screens.search.quiz {
            quiz.score = saved.score;
        }
        screens.search.breakpoints = saved.breakpoints;

        screens.solutions = Solutions::new(saved.solutions_puzzle);
        screens.solutions.player = saved.solutions.into_player();
        screens.solutions.options = saved.solutions_options;

        screens.play.history = saved.drafts;
        screens.play.at = saved.draft;

        screens.race = RaceScreen::new(*screens.rules(), saved.goal);
        screens.race.player = saved.race.into_player();

        screens.repair = RepairScreen::new(saved.repair.at.clone());
        screens.repair.player = saved.repair.into_player();
        screens
    }
}
