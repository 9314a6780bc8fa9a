//! The tour: a few stops in the real search of four queens, and then of eight.

use super::{App, Command, Quiz, Screen, Search, Settings};
use crate::board::{Rules, Size};
use crate::count::{Counters, Direction};
use crate::i18n::Lang;
use crate::playback::{Entry, Speed};
use crate::search::{Event, Kind, Machine};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stop {
    Rules,
    Placement,
    Conflict,
    Deeper,
    DeadEnd,
    Backtrack,
    Solution,
    Pruning,
    Gallery,
}

const STOPS: [Stop; 9] = [
    Stop::Rules,
    Stop::Placement,
    Stop::Conflict,
    Stop::Deeper,
    Stop::DeadEnd,
    Stop::Backtrack,
    Stop::Solution,
    Stop::Pruning,
    Stop::Gallery,
];

impl Stop {
    /// The search at this stop, found by running it.
    fn machine(self) -> Machine {
        let size = Size::new(4).filter(|_| !matches!(self, Self::Pruning | Self::Gallery)).unwrap_or_default();
        let mut machine = Machine::new(size);
        let is = |event: Option<Event>, kind: Kind| event.map(Kind::of) == Some(kind);
        let arrived = |machine: &Machine| match self {
            Self::Rules => true,
            Self::Placement => is(machine.event(), Kind::Place),
            Self::Conflict => machine.counters().conflicts == 2,
            Self::Deeper => machine.counters().placed == 2,
            Self::DeadEnd => is(machine.peek(), Kind::Backtrack),
            Self::Backtrack => is(machine.event(), Kind::Backtrack),
            Self::Solution | Self::Pruning | Self::Gallery => is(machine.event(), Kind::Solution),
        };
        while !arrived(&machine) && machine.forward().is_some() {}
        machine
    }
}

/// What the tour puts back when it ends.
struct Before {
    search: Search,
    solution: Option<Entry>,
    gallery: (bool, bool),
    quiz: Option<Quiz>,
    screen: Screen,
    settings: Settings,
}

pub struct Tour {
    /// Which stop this is, from 0.
    pub at: usize,
    /// The step that the search is playing towards.
    pub(super) step: u64,
    /// The totals of the chessboard's search.
    chessboard: Counters,
    before: Box<Before>,
}

impl Tour {
    pub const STOPS: usize = STOPS.len();

    /// Whether this stop needs the call stack more than the code.
    pub fn is_about_calls(&self) -> bool {
        matches!(STOPS[self.at], Stop::Deeper | Stop::Backtrack)
    }

    pub fn text(&self, lang: Lang) -> String {
        let tries = self.chessboard.placed + self.chessboard.conflicts;
        match STOPS[self.at] {
            Stop::Rules => lang.tour_rules().to_owned(),
            Stop::Placement => lang.tour_placement().to_owned(),
            Stop::Conflict => lang.tour_conflict().to_owned(),
            Stop::Deeper => lang.tour_deeper().to_owned(),
            Stop::DeadEnd => lang.tour_dead_end().to_owned(),
            Stop::Backtrack => lang.tour_backtrack().to_owned(),
            Stop::Solution => lang.tour_solution().to_owned(),
            Stop::Pruning => lang.tour_pruning(8u64.pow(8).into(), tries.into()),
            Stop::Gallery => lang.tour_gallery(self.chessboard.solutions),
        }
    }
}

impl App {
    pub(super) fn start_tour(&mut self) {
        self.leave_tour();
        let screen = self.screen;
        self.show(Screen::Search);
        let mut chessboard = Machine::new(Size::default());
        while chessboard.forward().is_some() {}
        let stand_in = Search::new(Machine::start(*self.rules()));
        let before = Before {
            search: std::mem::replace(&mut self.search, stand_in),
            solution: self.solutions.current,
            gallery: (self.solutions.gallery, self.solutions.distinct),
            quiz: self.quiz.take(),
            screen,
            settings: self.settings,
        };
        self.settings = Settings { full_screen: false, heat: false, hidden: [false; 3], ..self.settings };
        self.tour = Some(Tour { at: 0, step: 0, chessboard: *chessboard.counters(), before: Box::new(before) });
        self.visit(0);
    }

    pub(super) fn run_tour(&mut self, command: Command) {
        match (self.tour.as_ref().map_or(0, |tour| tour.at), command) {
            (at, Command::Previous) => self.visit(at.saturating_sub(1)),
            (at, _) if at + 1 < STOPS.len() => self.visit(at + 1),
            _ => _ = self.leave_tour(),
        }
    }

    fn visit(&mut self, at: usize) {
        let machine = STOPS[at].machine();
        let from = STOPS[at.saturating_sub(1)].machine();
        let Some(tour) = &mut self.tour else { return };
        let onward = at > tour.at && from.rules() == machine.rules() && from.step() + 1 < machine.step();
        (tour.at, tour.step) = (at, machine.step());
        if machine.rules() != self.rules() {
            self.set_rules(*machine.rules());
        }
        self.show(if STOPS[at] == Stop::Gallery { Screen::Solutions } else { Screen::Search });
        (self.solutions.gallery, self.solutions.distinct) = (true, false);
        if onward {
            self.move_to(from);
            self.search.pace.speed = Speed::PerSecond(4);
            self.search.pace.play(Direction::Forward, self.now);
        } else {
            self.move_to(machine);
        }
    }

    /// Ends the tour, if there is one, and goes back to where it was started from.
    pub(super) fn leave_tour(&mut self) -> bool {
        let Some(Tour { before, .. }) = self.tour.take() else { return false };
        let rules: Rules = *before.search.machine.rules();
        self.set_rules(rules);
        self.show(before.screen);
        let Settings { full_screen, heat, hidden, .. } = before.settings;
        self.settings = Settings { full_screen, heat, hidden, ..self.settings };
        (self.solutions.gallery, self.solutions.distinct) = before.gallery;
        (self.search, self.solutions.current, self.quiz) = (before.search, before.solution, before.quiz);
        true
    }
}
