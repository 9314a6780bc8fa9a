//! The app as plain data, from which the page is put back after a reload.

use serde::{Deserialize, Serialize};

use super::action::Input;
use super::play::{Draft, Play};
use super::{App, Command, Desk, Stage};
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
pub struct Memento {
    /// The user's own, as options.
    settings: Vec<String>,
    stage: StageMemento,
    lecture: Option<LectureMemento>,
}

#[derive(Serialize, Deserialize)]
struct StageMemento {
    /// The place of the screen in view among all.
    screen: usize,
    /// The options of each screen, if any lead to what it shows.
    views: Vec<Option<Vec<String>>>,
    right: u64,
    asked: u64,
    streak: u64,
    breakpoints: Vec<BreakpointMemento>,
    /// Play's history, and which of it is on the board.
    drafts: Vec<DraftMemento>,
    draft: usize,
}

/// Rows and columns.
#[derive(Serialize, Deserialize)]
struct DraftMemento {
    queens: Vec<[usize; 2]>,
    blocks: Vec<[usize; 2]>,
}

impl DraftMemento {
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
enum BreakpointMemento {
    Kind(usize),
    Row(usize),
    Square { row: usize, col: usize },
}

#[derive(Serialize, Deserialize)]
struct LectureMemento {
    built_in: Option<String>,
    at: usize,
    turns: usize,
    off_script: bool,
    /// The stop has not played to its end.
    is_under_way: bool,
    before_tour: Option<StageMemento>,
}

impl Memento {
    fn is_on_script(&self) -> bool {
        self.lecture.as_ref().is_some_and(|lecture| !lecture.off_script)
    }

    /// The N of one of its screens.
    fn size(&self, screen: usize) -> Option<&String> {
        self.stage.views.get(screen)?.as_ref()?.first()
    }
}

impl App {
    pub fn memento(&mut self) -> Memento {
        let own = self.lecture.as_ref().map_or(self.desk.settings, |lecture| lecture.own_settings(self.desk.settings));
        let preferences = Preferences { lang: Some(own.lang), theme: Some(own.theme), ..Preferences::of(own) };
        let lecture = self.lecture.as_mut().map(|lecture| LectureMemento {
            built_in: lecture.built_in.map(|(built_in, _)| built_in.name.to_owned()),
            at: lecture.at,
            turns: lecture.turns,
            off_script: lecture.off_script,
            is_under_way: !lecture.off_script && self.stage.is_playing(),
            before_tour: lecture.before.as_mut().map(|before| before.memento()),
        });
        Memento { settings: View { preferences, ..View::default() }.words(), stage: self.stage.memento(), lecture }
    }

    /// Puts everything as it was. `own_lesson` is the one that was being given, unless that is built in.
    pub fn recall(&mut self, memento: &Memento, own_lesson: Option<Lesson>, read: ReadView) {
        self.end_lesson();
        if let Ok(view) = read(&memento.settings) {
            self.desk.settings = view.preferences.applied_to(Settings::default());
        }
        if let Some(remembered) = &memento.lecture {
            let built_in = remembered.built_in.as_deref().and_then(BuiltIn::named);
            if let Some(before) = &remembered.before_tour {
                self.stage.recall(before, read, &mut self.desk);
                self.start_tour();
            } else if let Some(lesson) = built_in.map_or(own_lesson, |built_in| built_in.lesson(self.desk.lang())) {
                self.give(lesson, built_in);
            }
            if let Some(lecture) = &mut self.lecture {
                lecture.visit(remembered.at, &mut self.stage, &mut self.desk);
                lecture.turns = remembered.turns;
                lecture.off_script = remembered.off_script;
                if remembered.is_under_way {
                    return;
                }
            }
        }
        self.stage.recall(&memento.stage, read, &mut self.desk);
    }

    /// What the browser's Back and Forward do. If only the screen differs, the work on the others stays.
    pub fn return_to(&mut self, memento: Memento, own_lesson: Option<Lesson>, read: ReadView) {
        let now = self.memento();
        let screen = memento.stage.screen;
        let is_same_work = memento.size(screen) == now.size(screen)
            && memento.lecture.is_some() == now.lecture.is_some()
            && !memento.is_on_script()
            && !now.is_on_script();
        self.desk.notice = None;
        match Screen::ALL.get(screen) {
            Some(&screen) if is_same_work => self.stage.act(Input::Command(Command::Show(screen)), &mut self.desk),
            _ => self.recall(&Memento { settings: now.settings, ..memento }, own_lesson, read),
        }
    }
}

impl Stage {
    fn memento(&mut self) -> StageMemento {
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
                BreakpointMemento::Kind(Kind::ALL.iter().take_while(|&&other| other != kind).count())
            }
            Breakpoint::Row(row) => BreakpointMemento::Row(row),
            Breakpoint::Square(Square { row, col }) => BreakpointMemento::Square { row, col },
        };
        let Play { history: drafts, at, .. } = &self.play;
        let first = at.saturating_sub(EDITS_KEPT);
        StageMemento {
            screen: in_view as usize,
            views,
            right: score.map_or(0, |score| score.right),
            asked: score.map_or(0, |score| score.asked),
            streak: score.map_or(0, |score| score.streak),
            breakpoints: self.search.breakpoints.all().iter().map(breakpoint).collect(),
            drafts: drafts[first..].iter().take(2 * EDITS_KEPT + 1).map(DraftMemento::of).collect(),
            draft: at - first,
        }
    }

    /// Each screen is opened on a stage of its own, and moved to this one.
    fn recall(&mut self, memento: &StageMemento, read: ReadView, desk: &mut Desk) {
        self.stop_everything(desk);
        let mut trouble = None;
        for (screen, words) in Screen::ALL.into_iter().zip(&memento.views) {
            let Some(words) = words else { continue };
            // A place that took many moves to reach may be too far for one. The size comes first.
            let view = read(words).or_else(|error| {
                trouble = Some(error.to_string());
                read(&words[..words.len().min(1)])
            });
            let Ok(view) = view else { continue };
            let opened = Self::open(view, desk);
            match screen {
                Screen::Search => *self = opened,
                Screen::Solutions => self.solutions = opened.solutions,
                Screen::Play => self.play = opened.play,
                Screen::Race => self.race = opened.race,
                Screen::Repair => self.repair = opened.repair,
            }
        }
        self.screen = Screen::ALL.get(memento.screen).copied().unwrap_or_default();
        desk.notice = trouble;
        if memento.draft < memento.drafts.len() {
            self.play.history = memento.drafts.iter().map(DraftMemento::draft).collect();
            self.play.at = memento.draft;
        }

        if let Some(quiz) = &mut self.search.quiz {
            quiz.score.right = memento.right;
            quiz.score.asked = memento.asked;
            quiz.score.streak = memento.streak;
        }
        let breakpoint = |remembered: &BreakpointMemento| match *remembered {
            BreakpointMemento::Kind(at) => Kind::ALL.get(at).copied().map(Breakpoint::Kind),
            BreakpointMemento::Row(row) => Some(Breakpoint::Row(row)),
            BreakpointMemento::Square { row, col } => Some(Breakpoint::Square(Square::new(row, col))),
        };
        for set in memento.breakpoints.iter().filter_map(breakpoint) {
            self.search.breakpoints.toggle(set);
        }
    }
}
