//! The Repair screen: which run is in view, and at which step.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::action::Input;
use super::jobs::OnStage;
use super::transport::{Moving, Transport, Travel};
use super::{Command, Desk, Slot, Stage};
use crate::engine::board::Size;
use crate::engine::count::{Direction, Watch};
use crate::engine::repair::{History, Method, Moment, Setup};
use crate::story::playback::Speed;
use crate::story::step::Scene;

/// The sizes that the keys lead through, beyond those whose squares are drawn.
const LARGE_SIZES: [usize; 8] = [50, 100, 200, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
const POWERS_OF_TEN: [usize; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

fn sizes() -> impl DoubleEndedIterator<Item = usize> {
    (1..=Size::MAX).chain(LARGE_SIZES)
}

pub struct RepairScreen {
    pub transport: Transport<Moment>,
    /// The run that was last asked for. While it is being made, further keys build on it.
    asked: Setup,
}

impl RepairScreen {
    pub(super) fn new(at: Moment) -> Self {
        let speed = Self::speed(&at);
        Self { asked: at.history.setup.clone(), transport: Transport::new(at, speed) }
    }

    pub(super) fn speed(at: &Moment) -> Speed {
        Speed::PerSecond(if at.history.is_field() { 8 } else { 2 })
    }

    /// The usual run on a board so small that it takes no time.
    pub(super) fn of_size(size: Size) -> Self {
        let history = History::of(&Setup::new(size.get()), &Watch::default()).expect("nothing stops it");
        Self::new(Moment { history: Arc::new(history), step: 0 })
    }

    pub const fn at(&self) -> &Moment {
        &self.transport.at
    }

    /// The board, or on a large one the lens. `None` while that fills.
    pub fn scene(&self) -> Option<Scene> {
        Scene::of_repair(self.at())
    }

    pub(super) fn act(&mut self, input: Input, desk: &mut Desk) {
        let Input::Command(command) = input else { return self.steer(input, desk) };
        let setup = if desk.jobs.is_running(Slot::Jump) { &self.asked } else { &self.at().history.setup };
        let setup = setup.clone();
        let lang = desk.lang();
        match command {
            Command::Next | Command::Previous => {
                self.halt(desk);
                self.stride(1, if command == Command::Next { Direction::Forward } else { Direction::Back }, desk);
            }
            Command::First => self.go_to(0, Travel::Jump, desk),
            Command::Last => self.go_to(self.at().history.last_step(), Travel::Jump, desk),
            Command::Seed => self.run(Setup { seed: setup.seed.wrapping_add(1), start: None, ..setup }, 0, desk),
            Command::Method => {
                let method =
                    if setup.method == Method::MinConflicts { Method::HillClimbing } else { Method::MinConflicts };
                self.run(Setup { method, ..setup }, 0, desk);
            }
            Command::Sideways if setup.method == Method::MinConflicts => desk.say(lang.always_sideways()),
            Command::Sideways => {
                // The two runs are the same up to the first sideways move, so the step can stay.
                let sideways = if setup.sideways == 0 { Setup::TEXTBOOK_SIDEWAYS } else { 0 };
                self.run(Setup { sideways, ..setup }, self.at().step, desk);
            }
            Command::Smaller => self.resize(sizes().rfind(|&n| n < setup.n), setup, desk),
            Command::Larger => self.resize(sizes().find(|&n| n > setup.n), setup, desk),
            Command::FarPrevious => self.resize(POWERS_OF_TEN.into_iter().rfind(|&n| n < setup.n), setup, desk),
            Command::FarNext => self.resize(POWERS_OF_TEN.into_iter().find(|&n| n > setup.n), setup, desk),
            _ => self.steer(input, desk),
        }
    }

    /// Goes to the run for `n` queens, or says that the sizes end here.
    fn resize(&mut self, n: Option<usize>, setup: Setup, desk: &mut Desk) {
        match n {
            Some(n) => self.run(Setup { n, start: None, ..setup }, 0, desk),
            None => desk.say(desk.lang().repair_limits(Method::MinConflicts.limit().into())),
        }
    }

    /// Goes to a step of another run, or to its end if it is shorter.
    fn run(&mut self, setup: Setup, step: u64, desk: &mut Desk) {
        if setup.n > setup.method.limit() {
            return desk.say(desk.lang().climbing_limit(setup.method.limit()));
        }
        self.halt(desk);
        self.asked = setup.clone();
        let work = move |watch: &Watch| History::of(&setup, watch);
        self.start(Slot::Jump, desk, work, move |screen, history, desk| {
            let step = step.min(history.last_step());
            screen.arrive(Moment { history: Arc::new(history), step }, Travel::Jump, desk);
        });
    }
}

impl OnStage for RepairScreen {
    fn of(stage: &mut Stage) -> &mut Self {
        &mut stage.repair
    }
}

impl Moving for RepairScreen {
    type Place = Moment;

    fn transport(&mut self) -> &mut Transport<Moment> {
        &mut self.transport
    }

    fn is_a_move(from: &Moment, to: &Moment) -> bool {
        from.step != to.step || from.history.setup != to.history.setup
    }

    fn extent(&self) -> Option<RangeInclusive<u64>> {
        Some(0..=self.at().history.last_step())
    }

    fn number(&self) -> Option<u64> {
        Some(self.at().step)
    }

    fn is_over(&self) -> bool {
        self.at().step == self.at().history.last_step()
    }

    fn go_to(&mut self, step: u64, travel: Travel, desk: &mut Desk) {
        let last = self.at().history.last_step();
        if step > last {
            return desk.say(desk.lang().step_past_end(step.into(), last.into()));
        }
        self.halt(desk);
        self.arrive(Moment { step, ..self.at().clone() }, travel, desk);
    }

    fn stride(&mut self, steps: u64, direction: Direction, desk: &mut Desk) {
        let from = self.at().step;
        let last = self.at().history.last_step();
        let (step, end) = match direction {
            Direction::Forward => (from.saturating_add(steps).min(last), last),
            Direction::Back => (from.saturating_sub(steps), 0),
        };
        if step == end {
            self.transport.pace.pause();
        }
        self.arrive(Moment { step, ..self.at().clone() }, Travel::Step, desk);
    }
}
