//! What is in view. The command line, a lesson's stop, a link and an export all open the screens with one of these.

use super::{Modes, Preferences, Screen, SearchOptions, SolutionOptions};
use crate::engine::board::{Size, Square};
use crate::engine::repair::Moment;
use crate::story::playback::{Entry, Goal, Playhead, Speed};
use crate::story::step::{Zoom, out_of};
use crate::text::i18n::{Lang, plain_spaces};

/// The user's own work on a screen is no part of it: breakpoints, the score, an answer, the cursor and a hint.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct View {
    pub screen: Screen,
    pub modes: Modes,
    pub preferences: Preferences,
    /// The rules, and the step of the search.
    pub at: Playhead,

    /// `None` for the screen's usual speed.
    pub speed: Option<Speed>,
    pub play: bool,
    /// Where the search is when playing stops.
    pub to: Option<Playhead>,

    // The Search screen.
    pub predict: bool,
    /// In predict mode, the question is open.
    pub ask: bool,
    pub tree: bool,
    pub zoom: Option<Zoom>,
    pub search: SearchOptions,

    // The Solutions screen.
    pub solution: Option<Entry>,
    pub solutions: SolutionOptions,

    /// On the Play screen, the queens that were put down by hand, in that order. They may attack each other.
    pub queens: Vec<Square>,

    // The Race screen.
    pub goal: Option<Goal>,
    pub placement: Option<u64>,

    // The Repair screen: the run at its step, and the step at which playing stops.
    pub repair: Option<Moment>,
    pub repair_to: Option<u64>,
}

impl Default for View {
    fn default() -> Self {
        Self::at(Playhead::start(Size::default().into()))
    }
}

impl View {
    /// The Search screen, at rest.
    pub fn at(at: Playhead) -> Self {
        Self {
            screen: Screen::Search,
            modes: Modes::default(),
            preferences: Preferences::default(),
            at,
            speed: None,
            play: false,
            to: None,
            predict: false,
            ask: false,
            tree: false,
            zoom: None,
            search: SearchOptions::default(),
            solution: None,
            solutions: SolutionOptions::default(),
            queens: Vec::new(),
            goal: None,
            placement: None,
            repair: None,
            repair_to: None,
        }
    }

    /// The picture that this one leaves, once it has played and asked what it has to.
    pub fn at_rest(&self) -> Self {
        let mut view = Self { play: false, predict: false, ask: false, ..self.clone() };
        if let Some(to) = view.to.take() {
            view.search.line = None;
            view.arrive(to);
        }
        if let (Some(moment), Some(to)) = (&mut view.repair, view.repair_to.take()) {
            moment.step = to;
        }
        view
    }

    /// Puts every screen where the search is: at its step, at its solution if it stands on one, and at its placements.
    pub(super) fn arrive(&mut self, at: Playhead) {
        let placed = at.counters().placed;
        self.solution = at.solution();
        self.placement = if placed > 0 { Some(placed) } else { None };
        self.at = at;
    }

    pub fn size(&self) -> usize {
        self.repair.as_ref().map_or(self.at.rules().size().get(), |moment| moment.history.setup.n)
    }

    /// `4 queens · Step 9`.
    pub fn name(&self, lang: Lang) -> String {
        let step = |number: u64| lang.step_number(&out_of(Some(number), None));
        let place = match (self.screen, &self.repair) {
            (Screen::Search, _) => step(self.at.step()),
            (screen, Some(moment)) => format!("{} · {}", screen.name(lang), step(moment.step)),
            (screen, None) => screen.name(lang).to_owned(),
        };
        plain_spaces(&format!("{} · {place}", lang.queens_title(self.size().into())))
    }
}
