//! The app as plain data, from which the page is put back after a reload.

use serde::{Deserialize, Serialize};

use super::action::Input;
use super::play::{Draft, Play};
use super::{App, Command, Screens, Shared};
use crate::engine::board::{Size, Square};
use crate::engine::search::Kind;
use crate::story::lesson::{BuiltIn, Lesson};
use crate::story::options::{Preferences, Screen, Settings, View};
use crate::story::playback::Breakpoint;

/// So many of Play's edits are kept, to undo and to redo.
const EDITS_KEPT: usize = 32;

/// Finds the view that some options describe.
pub type ReadView<'a> = &'a dyn Fn(&[String]) -> anyhow::Result<View>;

#[derive(Serialize, Deserialize)]
pub struct SavedState {
    /// The user's own, as options.
    settings: Vec<String>,
    screens: SavedScreens,
    open_lesson: Option<SavedLesson>,
}

#[derive(Serialize, Deserialize)]
struct SavedScreens {
    /// The place of the screen in view among all.
    screen: usize,
    /// The options of each screen, if any lead to what it shows.
    views: Vec<Option<Vec<String>>>,
    right: u64,
    asked: u64,
    streak: u64,
    breakpoints: Vec<SavedBreakpoint>,
    /// Play's history, and which of it is on the board.
    drafts: Vec<SavedDraft>,
    draft: usize,
}

/// Rows and columns.
#[derive(Serialize, Deserialize)]
struct SavedDraft {
    queens: Vec<[usize; 2]>,
    blocks: Vec<[usize; 2]>,
}

impl SavedDraft {
    fn of(draft: &Draft) -> Self {
        let pair = |Square { row, col }: Square| [row, col];
        Self {
            queens: draft.queens.iter().copied().map(pair).collect(),
            blocks: draft.blocks.iter().map(pair).collect(),
        }
    }

    fn draft(&self) -> Draft {
        let square = |&[row, col]: &[usize; 2]| Some(Square::new(row, col)).filter(|_| row.max(col) < Size::MAX);
        Draft {
            queens: self.queens.iter().filter_map(square).collect(),
            blocks: self.blocks.iter().filter_map(square).collect(),
        }
    }
}

#[derive(Serialize, Deserialize)]
enum SavedBreakpoint {
    Kind(usize),
    Row(usize),
    Square { row: usize, col: usize },
}

#[derive(Serialize, Deserialize)]
struct SavedLesson {
    built_in: Option<String>,
    at: usize,
    off_script: bool,
    /// The stop has not played to its end.
    is_under_way: bool,
    before_tour: Option<SavedScreens>,
}

impl SavedState {
    fn is_on_script(&self) -> bool {
        self.open_lesson.as_ref().is_some_and(|open_lesson| !open_lesson.off_script)
    }

    /// The N of one of its screens.
    fn size(&self, screen: usize) -> Option<&String> {
        self.screens.views.get(screen)?.as_ref()?.first()
    }
}

impl App {
    pub fn saved(&mut self) -> SavedState {
        let own = self
            .open_lesson
            .as_ref()
            .map_or(self.shared.settings, |open_lesson| open_lesson.own_settings(self.shared.settings));
        let preferences = Preferences { lang: Some(own.lang), theme: Some(own.theme), ..Preferences::of(own) };
        let open_lesson = self.open_lesson.as_mut().map(|open_lesson| SavedLesson {
            built_in: open_lesson.built_in.map(|(built_in, _)| built_in.name.to_owned()),
            at: open_lesson.at,
            off_script: open_lesson.off_script,
            is_under_way: !open_lesson.off_script && self.screens.is_playing(),
            before_tour: open_lesson.before.as_mut().map(|before| before.saved()),
        });
        SavedState {
            settings: View { preferences, ..View::default() }.words(),
            screens: self.screens.saved(),
            open_lesson,
        }
    }

    /// Puts everything as it was. `own_lesson` is the one that was being given, unless that is built in.
    pub fn recall(&mut self, saved: &SavedState, own_lesson: Option<Lesson>, read: ReadView) {
        self.end_lesson();
        if let Ok(view) = read(&saved.settings) {
            self.shared.settings = view.preferences.applied_to(Settings::default());
        }
        if let Some(remembered) = &saved.open_lesson {
            let built_in = remembered.built_in.as_deref().and_then(BuiltIn::named);
            if let Some(before) = &remembered.before_tour {
                self.screens.recall(before, read, &mut self.shared);
                self.start_tour();
            } else if let Some(lesson) = built_in.map_or(own_lesson, |built_in| built_in.lesson(self.shared.lang())) {
                self.give(lesson, built_in);
            }
            if let Some(open_lesson) = &mut self.open_lesson {
                open_lesson.visit(remembered.at, &mut self.screens, &mut self.shared);
                open_lesson.off_script = remembered.off_script;
                if remembered.is_under_way {
                    return;
                }
            }
        }
        self.screens.recall(&saved.screens, read, &mut self.shared);
    }

    /// What the browser's Back and Forward do. If only the screen differs, the work on the others stays.
    pub fn return_to(&mut self, saved: SavedState, own_lesson: Option<Lesson>, read: ReadView) {
        let now = self.saved();
        let screen = saved.screens.screen;
        let is_same_work = saved.size(screen) == now.size(screen)
            && saved.open_lesson.is_some() == now.open_lesson.is_some()
            && !saved.is_on_script()
            && !now.is_on_script();
        self.shared.notice = None;
        match Screen::ALL.get(screen) {
            Some(&screen) if is_same_work => self.screens.act(Input::Command(Command::Show(screen)), &mut self.shared),
            _ => self.recall(&SavedState { settings: now.settings, ..saved }, own_lesson, read),
        }
    }
}

impl Screens {
    fn saved(&mut self) -> SavedScreens {
        let in_view = self.screen;
        let mut views = Vec::new();
        for screen in Screen::ALL {
            self.screen = screen;
            views.push(self.view(Settings::default()).map(|view| view.words()));
        }
        self.screen = in_view;

        let score = self.search.quiz.as_ref().map(|quiz| &quiz.score);
        let breakpoint = |breakpoint: &Breakpoint| match *breakpoint {
            Breakpoint::Kind(kind) => {
                SavedBreakpoint::Kind(Kind::ALL.iter().take_while(|&&other| other != kind).count())
            }
            Breakpoint::Row(row) => SavedBreakpoint::Row(row),
            Breakpoint::Square(Square { row, col }) => SavedBreakpoint::Square { row, col },
        };
        let Play { history: drafts, at, .. } = &self.play;
        let first = at.saturating_sub(EDITS_KEPT);
        SavedScreens {
            screen: in_view as usize,
            views,
            right: score.map_or(0, |score| score.right),
            asked: score.map_or(0, |score| score.asked),
            streak: score.map_or(0, |score| score.streak),
            breakpoints: self.search.breakpoints.all().iter().map(breakpoint).collect(),
            drafts: drafts[first..].iter().take(2 * EDITS_KEPT + 1).map(SavedDraft::of).collect(),
            draft: at - first,
        }
    }

    /// Each screen is opened by itself, and moved here.
    fn recall(&mut self, saved: &SavedScreens, read: ReadView, shared: &mut Shared) {
        self.stop_everything(shared);
        let mut trouble = None;
        for (screen, words) in Screen::ALL.into_iter().zip(&saved.views) {
            let Some(words) = words else { continue };
            // A place that took many moves to reach may be too far for one. The size comes first.
            let view = read(words).or_else(|error| {
                trouble = Some(error.to_string());
                read(&words[..words.len().min(1)])
            });
            let Ok(view) = view else { continue };
            let opened = Self::open(view, shared);
            match screen {
                Screen::Search | Screen::Verdict => *self = opened,
                Screen::Solutions => self.solutions = opened.solutions,
                Screen::Play => self.play = opened.play,
                Screen::Race => self.race = opened.race,
                Screen::Repair => self.repair = opened.repair,
            }
        }
        self.screen = Screen::ALL.get(saved.screen).copied().unwrap_or_default();
        shared.notice = trouble;
        if saved.draft < saved.drafts.len() {
            self.play.history = saved.drafts.iter().map(SavedDraft::draft).collect();
            self.play.at = saved.draft;
        }

        if let Some(quiz) = &mut self.search.quiz {
            quiz.score.right = saved.right;
            quiz.score.asked = saved.asked;
            quiz.score.streak = saved.streak;
        }
        let breakpoint = |remembered: &SavedBreakpoint| match *remembered {
            SavedBreakpoint::Kind(at) => Kind::ALL.get(at).copied().map(Breakpoint::Kind),
            SavedBreakpoint::Row(row) => Some(Breakpoint::Row(row)),
            SavedBreakpoint::Square { row, col } => Some(Breakpoint::Square(Square::new(row, col))),
        };
        for set in saved.breakpoints.iter().filter_map(breakpoint) {
            self.search.breakpoints.toggle(set);
        }
    }
}
