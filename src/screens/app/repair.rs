//! The Repair screen: which run is in view, and at which step.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::action::Input;
use super::jobs::ScreenState;
use super::player::{MoveKind, Playable, Player};
use super::{Command, JobKind, Screens, Shared};
use crate::engine::board::Size;
use crate::engine::count::{Direction, Monitor};
use crate::engine::repair::{History, Method, Moment, Setup};
use crate::story::playback::Speed;
use crate::story::scene::Scene;

/// The sizes that the keys lead through, beyond those whose squares are drawn.
const LARGE_SIZES: [usize; 8] = [50, 100, 200, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];
const POWERS_OF_TEN: [usize; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

fn sizes() -> impl DoubleEndedIterator<Item = usize> {
    (1..=Size::MAX).chain(LARGE_SIZES)
}

pub struct RepairScreen {
    pub player: Player<Moment>,
    /// The run that was last asked for. While it is being made, further keys build on it.
    asked: Setup,
}

impl RepairScreen {
    pub(super) fn new(at: Moment) -> Self {
        let speed = Self::speed(&at);
        Self { asked: at.history.setup.clone(), player: Player::new(at, speed) }
    }

    pub(super) fn speed(at: &Moment) -> Speed {
        Speed::PerSecond(if at.history.is_field() { 8 } else { 2 })
    }

    /// The usual run on a board so small that it takes no time.
    pub(super) fn of_size(size: Size) -> Self {
        let history = History::of(&Setup::new(size.get()), &Monitor::default()).expect("nothing stops it");
        Self::new(Moment { history: Arc::new(history), step: 0 })
    }

    pub const fn at(&self) -> &Moment {
        &self.player.at
    }

    /// The board, or on a large one the lens. `None` while that fills.
    pub fn scene(&self) -> Option<Scene> {
        Scene::of_repair(self.at())
    }

    pub(super) fn act(&mut self, input: Input, shared: &mut Shared) {
        let setup = if shared.jobs.is_running(JobKind::Jump) { &self.asked } else { &self.at().history.setup };
        let setup = setup.clone();
        let lang = shared.lang();
        let command = match input {
            Input::Command(command) => command,
            Input::Resize(n) => {
                let is_possible = (1..=Method::MinConflicts.limit()).contains(&n);
                return self.resize(is_possible.then_some(n), setup, shared);
            }
            _ => return self.steer(input, shared),
        };
        match command {
            Command::Next | Command::Previous => {
                self.halt(shared);
                self.stride(1, if command == Command::Next { Direction::Forward } else { Direction::Back }, shared);
            }
            Command::First => self.go_to(0, MoveKind::Jump, shared),
            Command::Last => self.go_to(self.at().history.last_step(), MoveKind::Jump, shared),
            Command::Seed => self.run(Setup { seed: setup.seed.wrapping_add(1), start: None, ..setup }, 0, shared),
            Command::Method => {
                let method =
                    if setup.method == Method::MinConflicts { Method::HillClimbing } else { Method::MinConflicts };
                self.run(Setup { method, ..setup }, 0, shared);
            }
            Command::Sideways if setup.method == Method::MinConflicts => shared.say(lang.always_sideways()),
            Command::Sideways => {
                // The two runs are the same up to the first sideways move, so the step can stay.
                let sideways = if setup.sideways == 0 { Setup::TEXTBOOK_SIDEWAYS } else { 0 };
                self.run(Setup { sideways, ..setup }, self.at().step, shared);
            }
            Command::Smaller => self.resize(sizes().rfind(|&n| n < setup.n), setup, shared),
            Command::Larger => self.resize(sizes().find(|&n| n > setup.n), setup, shared),
            Command::FarPrevious => self.resize(POWERS_OF_TEN.into_iter().rfind(|&n| n < setup.n), setup, shared),
            Command::FarNext => self.resize(POWERS_OF_TEN.into_iter().find(|&n| n > setup.n), setup, shared),
            _ => self.steer(input, shared),
        }
    }

    /// Goes to the run for `n` queens, or says that the sizes end here.
    fn resize(&mut self, n: Option<usize>, setup: Setup, shared: &mut Shared) {
        match n {
            Some(n) => self.run(Setup { n, start: None, ..setup }, 0, shared),
            None => shared.say(shared.lang().repair_limits(Method::MinConflicts.limit().into())),
        }
    }

    /// Goes to a step of another run, or to its end if it is shorter.
    fn run(&mut self, setup: Setup, step: u64, shared: &mut Shared) {
        if setup.n > setup.method.limit() {
            return shared.say(shared.lang().climbing_limit(setup.method.limit()));
        }
        self.halt(shared);
        self.asked = setup.clone();
        let work = move |monitor: &Monitor| History::of(&setup, monitor);
        self.start(JobKind::Jump, shared, work, move |screen, history, shared| {
            let step = step.min(history.last_step());
            screen.arrive(Moment { history: Arc::new(history), step }, MoveKind::Jump, shared);
        });
    }
}

impl ScreenState for RepairScreen {
    fn of(screens: &mut Screens) -> &mut Self {
        &mut screens.repair
    }
}

impl Playable for RepairScreen {
    type Place = Moment;

    fn player(&mut self) -> &mut Player<Moment> {
        &mut self.player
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

    fn go_to(&mut self, step: u64, move_kind: MoveKind, shared: &mut Shared) {
        let last = self.at().history.last_step();
        if step > last {
            return shared.say(shared.lang().step_past_end(step.into(), last.into()));
        }
        self.halt(shared);
        self.arrive(Moment { step, ..self.at().clone() }, move_kind, shared);
    }

    fn stride(&mut self, steps: u64, direction: Direction, shared: &mut Shared) {
        let from = self.at().step;
        let last = self.at().history.last_step();
        let (step, end) = match direction {
            Direction::Forward => (from.saturating_add(steps).min(last), last),
            Direction::Back => (from.saturating_sub(steps), 0),
        };
        if step == end {
            self.player.pace.pause();
        }
        self.arrive(Moment { step, ..self.at().clone() }, MoveKind::Step, shared);
    }
}
