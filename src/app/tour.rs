//! The tour: a few stops in the real search of four queens, and then of eight.

use super::{Desk, Opening, Screen, Stage};
use crate::board::Size;
use crate::count::{Counters, Direction};
use crate::i18n::Lang;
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

pub struct Tour {
    /// Which stop this is, from 0.
    pub at: usize,
    /// The totals of the chessboard's search.
    chessboard: Counters,
    /// What was in view when the tour began.
    before: Box<Stage>,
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

    pub(super) fn start(stage: &mut Stage, desk: &mut Desk) -> Self {
        let mut chessboard = Machine::new(Size::default());
        while chessboard.forward().is_some() {}
        let first = Stage::open(Opening::at(STOPS[0].machine()), desk);
        Self { at: 0, chessboard: *chessboard.counters(), before: Box::new(stage.swap(first, desk)) }
    }

    /// Goes to the next stop or the previous one; `false` if the tour is over.
    pub(super) fn turn(&mut self, direction: Direction, stage: &mut Stage, desk: &mut Desk) -> bool {
        let from = STOPS[self.at].machine();
        self.at = if direction == Direction::Forward { self.at + 1 } else { self.at.saturating_sub(1) };
        let Some(&stop) = STOPS.get(self.at) else { return false };
        let to = stop.machine();
        let plays = from.rules() == to.rules() && from.step() + 1 < to.step();
        let mut opening = Opening { play: plays, ..Opening::at(if plays { from } else { to.clone() }) };
        if stop == Stop::Gallery {
            opening.screen = Screen::Solutions;
        }
        let next = Stage::open(opening, desk);
        stage.swap(next, desk);
        stage.search.play_until = Some(to.step());
        stage.solutions.gallery = true;
        true
    }

    pub(super) fn into_stage(self) -> Stage {
        *self.before
    }
}
