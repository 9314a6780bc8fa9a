//! The Race screen: moving the race's clock.

use std::ops::RangeInclusive;

use super::action::Input;
use super::jobs::ScreenState;
use super::player::{MoveKind, Playable, Player};
use super::{Command, JobKind, Screens, Shared};
use crate::engine::board::Rules;
use crate::engine::count::{Direction, Monitor, Stopped};
use crate::story::options::SearchOptions;
use crate::story::playback::{Curves, Effort, Forecast, Goal, Lane, Race, Speed};
use crate::story::scene::Scene;
use crate::story::step::Step;
use crate::text::notation::Code;

/// From this N on, a race runs to the first solution unless the user picks the other goal.
const TOO_LARGE_TO_FINISH: usize = 20;

pub struct RaceScreen {
    pub player: Player<Race>,
    /// Each lane's step, as it is to be shown.
    pub steps: Vec<Step>,
    pub forecast: Option<Forecast>,
    /// The chart, and the stretch of the race that it was made for.
    pub curves: Option<Curves>,
    charted: u64,
    pub rules: Rules,
    /// The goal that the user has picked; until then it follows the size.
    pub(super) chosen: Option<Goal>,
    /// How long the slowest lane's whole search would take.
    reach: Effort,
}

impl RaceScreen {
    pub(super) const SPEED: Speed = Speed::PerSecond(30);

    pub(super) fn new(rules: Rules, chosen: Option<Goal>) -> Self {
        let natural = if rules.size().get() >= TOO_LARGE_TO_FINISH { Goal::FirstSolution } else { Goal::AllSolutions };
        let race = Race::new(rules, chosen.unwrap_or(natural));
        let mut reach = Effort::Near;
        if race.goal == Goal::AllSolutions {
            reach = race.lanes.iter().map(|lane| Effort::of_search(lane.machine.rules())).fold(reach, Effort::max);
        }
        Self {
            player: Player::new(race, Self::SPEED),
            steps: Vec::new(),
            forecast: None,
            curves: None,
            charted: 0,
            rules,
            chosen,
            reach,
        }
    }

    /// The screen for other rules, with the user's choices as they are.
    pub(super) fn restarted(&self, rules: Rules) -> Self {
        let mut new = Self::new(rules, self.chosen);
        new.player.pace.speed = self.player.pace.speed;
        new
    }

    pub const fn race(&self) -> &Race {
        &self.player.at
    }

    /// The time at which the race ends, once known.
    pub fn finish(&self) -> Option<u64> {
        match &self.forecast {
            Some(forecast) if forecast.finishes.iter().all(Option::is_some) => Some(forecast.horizon),
            _ => self.race().is_over().then(|| self.race().time()),
        }
    }

    pub(super) fn act(&mut self, input: Input, shared: &mut Shared) {
        let Input::Command(command) = input else { return self.steer(input, shared) };
        match command {
            Command::Next | Command::Previous => {
                self.halt(shared);
                self.stride(1, if command == Command::Next { Direction::Forward } else { Direction::Back }, shared);
            }
            Command::FarNext => self.jump_on(shared, |race, monitor| race.at_solution(Direction::Forward, monitor)),
            Command::FarPrevious => {
                self.jump(MoveKind::Jump, shared, |race, monitor| race.at_solution(Direction::Back, monitor))
            }
            Command::First => self.go_to(0, MoveKind::Jump, shared),
            Command::Last if self.reach == Effort::Beyond => {
                shared.say(shared.lang().end_out_of_reach(self.rules.size()))
            }
            Command::Last => self.jump_on(shared, |race, monitor| race.at(u64::MAX, monitor)),
            Command::Goal => match self.race().goal {
                Goal::AllSolutions => self.choose(Goal::FirstSolution, shared),
                Goal::FirstSolution => self.choose(Goal::AllSolutions, shared),
                Goal::FirstDifference => shared.say(shared.lang().goal_is_the_difference()),
            },
            _ => self.steer(input, shared),
        }
    }

    fn choose(&mut self, goal: Goal, shared: &mut Shared) {
        shared.jobs.cancel_all();
        self.chosen = Some(goal);
        *self = self.restarted(self.rules);
    }

    fn jump(
        &mut self,
        move_kind: MoveKind,
        shared: &mut Shared,
        find: impl Fn(&Race, &Monitor) -> Result<Race, Stopped> + Send + 'static,
    ) {
        self.halt(shared);
        let from = self.race().clone();
        let work = move |monitor: &Monitor| find(&from, monitor);
        self.start(JobKind::Jump, shared, work, move |screen, race, shared| screen.arrive(race, move_kind, shared));
    }

    /// Jumps towards a solution. A race that then has neither moved nor ended plainly has none to find.
    fn jump_on(
        &mut self,
        shared: &mut Shared,
        find: impl Fn(&Race, &Monitor) -> Result<Race, Stopped> + Send + 'static,
    ) {
        self.halt(shared);
        let from = self.race().clone();
        self.start(
            JobKind::Jump,
            shared,
            move |monitor| find(&from, monitor),
            |screen, race, shared| {
                if !race.is_over() && !Self::is_a_move(screen.race(), &race) {
                    shared.say(shared.lang().no_solution_pinned());
                }
                screen.arrive(race, MoveKind::Jump, shared);
            },
        );
    }

    pub(super) fn refresh(&mut self, shared: &mut Shared) {
        self.steps = self.race().lanes.iter().map(|lane| self.describe(lane)).collect();
        let race = self.race().clone();
        if self.forecast.as_ref().is_none_or(|forecast| forecast.horizon < race.time()) {
            // A race too long to run ahead is measured a stretch at a time.
            let horizon = if self.reach == Effort::Near { u64::MAX } else { race.time().max(1000).saturating_mul(4) };
            let work = move |monitor: &Monitor| race.forecast(horizon, monitor);
            self.find_out(JobKind::Forecast, shared, work, |screen, forecast| screen.forecast = Some(forecast));
        }
        let stretch = stretch_to_chart(self.race().time());
        if self.race().goal == Goal::AllSolutions && self.charted != stretch {
            let race = self.race().clone();
            let work = move |monitor: &Monitor| race.curves(stretch, monitor);
            self.find_out(JobKind::Curves, shared, work, move |screen, curves| {
                screen.curves = Some(curves);
                screen.charted = stretch;
            });
        }
    }

    /// A lane's step. One that has finished shows its last solution in place of an empty board.
    fn describe(&self, lane: &Lane) -> Step {
        let mut step = Step::at(&lane.machine.clone().into(), Code::default(), &SearchOptions::default());
        if lane.machine.is_finished() {
            step.scene = Scene::of_position(lane.trophy.as_ref().unwrap_or(&step.facts.position), &self.rules.puzzle);
            if lane.trophy.is_some() {
                step.scene.win();
            }
        }
        step
    }
}

/// The chart grows with the race, which would be a speck in a corner of the whole. It starts with all of N = 8.
fn stretch_to_chart(time: u64) -> u64 {
    let mut stretch: u64 = 2500;
    while stretch < time {
        stretch = stretch.saturating_mul(2);
    }
    stretch
}

impl ScreenState for RaceScreen {
    fn of(screens: &mut Screens) -> &mut Self {
        &mut screens.race
    }
}

impl Playable for RaceScreen {
    type Place = Race;

    fn player(&mut self) -> &mut Player<Race> {
        &mut self.player
    }

    fn is_a_move(from: &Race, to: &Race) -> bool {
        from.time() != to.time() || from.is_over() != to.is_over()
    }

    fn number(&self) -> Option<u64> {
        Some(self.race().time())
    }

    fn extent(&self) -> Option<RangeInclusive<u64>> {
        Some(0..=self.finish()?)
    }

    fn is_over(&self) -> bool {
        self.race().is_over()
    }

    fn go_to(&mut self, time: u64, move_kind: MoveKind, shared: &mut Shared) {
        match self.finish() {
            Some(last) if time > last => shared.say(shared.lang().placement_past_end(time.into(), last.into())),
            _ => self.jump(move_kind, shared, move |race, monitor| race.at(time, monitor)),
        }
    }

    fn stride(&mut self, placements: u64, direction: Direction, shared: &mut Shared) {
        let from = self.race().clone();
        let time = match direction {
            Direction::Forward => from.time().saturating_add(placements),
            Direction::Back => from.time().saturating_sub(placements),
        };
        let work = move |monitor: &Monitor| from.at(time, monitor);
        self.start(JobKind::Stride, shared, work, move |screen, race, shared| {
            let at_end = if direction == Direction::Forward { race.is_over() } else { race.time() == 0 };
            if at_end {
                screen.player.pace.pause();
            }
            screen.arrive(race, MoveKind::Step, shared);
        });
    }
}
