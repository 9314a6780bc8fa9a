//! What each screen shows, decided once and as plain data. The terminal, the page and the slides only draw it.

mod board;
mod highlight;
mod panes;
mod play;
mod popup;
mod race;
mod repair;
mod search;
mod solutions;
mod thumbnails;

pub use board::{BoardContent, CallLine, CallStack, CallStatus};
pub use highlight::highlight;
pub use panes::{Choices, CodePane, PaneContents};
pub use play::PlayContent;
pub use popup::{ListItem, about, legend, menu_items, prompt_label, stop_items};
pub use race::{LaneContent, LaneFigure, LaneStatus, RaceContent, RaceVerdict};
pub use repair::RepairContent;
pub use search::{SearchContent, TreeContent, counters, totals_of, variation};
pub use solutions::{NoSolution, SolutionContent, SolutionsContent, describe_attacks};
pub use thumbnails::{Headings, Thumbnail, Thumbnails, symmetry_names};

use super::app::{App, JobKind, Shared, VerdictScreen, VerdictText};
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::story::playback::{Pace, Speed};
use crate::story::step::out_of;
use crate::text::i18n::Lang;

pub enum Content<'a> {
    Search(SearchContent<'a>),
    Solutions(SolutionsContent),
    Play(PlayContent),
    Race(RaceContent),
    Repair(RepairContent<'a>),
    Verdict(VerdictContent<'a>),
    /// A stop of a lesson that has only remarks.
    Nothing,
}

impl<'a> Content<'a> {
    pub fn of(app: &'a App) -> Self {
        let App { screens, shared, .. } = app;
        match screens.screen {
            _ if app.on_script().is_some_and(|lesson| lesson.stop().view.is_none()) => Self::Nothing,
            Screen::Search => Self::Search(SearchContent::of(app)),
            Screen::Solutions => Self::Solutions(SolutionsContent::of(&screens.solutions, screens.modes, shared)),
            Screen::Play => Self::Play(PlayContent::of(app)),
            Screen::Race => Self::Race(RaceContent::of(&screens.race, shared)),
            Screen::Repair => Self::Repair(RepairContent::of(&screens.repair, shared)),
            Screen::Verdict => screens
                .verdict
                .as_ref()
                .map_or(Self::Nothing, |screen| Self::Verdict(VerdictContent::of(screen, shared))),
        }
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        match self {
            Self::Search(content) => Some(&content.timeline),
            Self::Solutions(SolutionsContent::Some(content)) => Some(&content.timeline),
            Self::Race(content) => Some(&content.timeline),
            Self::Repair(content) => Some(&content.timeline),
            Self::Solutions(SolutionsContent::None(_)) | Self::Play(_) | Self::Verdict(_) | Self::Nothing => None,
        }
    }
}

pub enum VerdictContent<'a> {
    /// What is said before the first run has come to anything.
    Waiting(String),
    /// With the lines by which the output is scrolled.
    Ready(&'a VerdictText, usize),
}

impl<'a> VerdictContent<'a> {
    fn of(screen: &'a VerdictScreen, shared: &Shared) -> Self {
        match &screen.text {
            Some(text) => Self::Ready(text, screen.scrolled),
            None if shared.jobs.is_running(JobKind::Program) => Self::Waiting(shared.lang().running(&screen.file)),
            None => Self::Waiting(shared.lang().run_stopped().to_owned()),
        }
    }
}

/// A line of text whose pieces have different roles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RichText(pub Vec<(String, Role)>);

impl RichText {
    pub fn new(text: impl Into<String>, role: Role) -> Self {
        Self::default().and(text, role)
    }

    pub fn and(mut self, text: impl Into<String>, role: Role) -> Self {
        self.0.push((text.into(), role));
        self
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|(piece, _)| piece.as_str()).collect()
    }
}

/// Where a screen stands, and whether it is playing.
#[derive(Clone)]
pub struct Timeline {
    pub label: String,
    /// The label at its longest, so that the track does not move as the number grows.
    pub longest_label: String,
    pub at: u64,
    pub last: Option<u64>,
    pub notches: Vec<u64>,
    /// The step of a student's first wrong move.
    pub fault: Option<u64>,
    /// Says that the end is being looked for, in place of the track.
    pub counting: Option<String>,
    pub pace: Pace,
}

impl Timeline {
    /// `name` makes `Step 3/78` of `3/78`.
    fn new(at: u64, last: Option<u64>, pace: Pace, name: impl Fn(&str) -> String) -> Self {
        let label = |number: u64| name(&out_of(Some(number), last));
        Self {
            label: label(at),
            longest_label: label(last.unwrap_or(at)),
            at,
            last,
            notches: Vec::new(),
            fault: None,
            counting: None,
            pace,
        }
    }
}

pub fn speed(pace: Pace, lang: Lang) -> String {
    match pace.speed {
        Speed::PerSecond(rate) => lang.per_second(rate.into()),
        Speed::FlatOut => lang.flat_out().to_owned(),
    }
}

pub struct LineChart {
    pub title: &'static str,
    pub curves: Vec<Curve>,
    /// The values at the ends of the axes.
    pub top: String,
    pub right: String,
}

pub struct Curve {
    /// From 0 to 1, rightwards and up.
    pub points: Vec<(f64, f64)>,
    pub role: Role,
    /// Stands at its last point, and tells it from the others where there is no colour.
    pub mark: char,
}
