//! The Race screen: moving the race's clock.

use std::ops::RangeInclusive;

use super::action::Input;
use super::jobs::OnStage;
use super::transport::{Moving, Transport, Travel};
use super::{Command, Desk, Slot, Stage};
use crate::engine::board::Rules;
use crate::engine::count::{Direction, Stopped, Watch};
use crate::story::playback::{Course, Curves, Goal, Lane, Race, Reach, Speed};
use crate::story::step::{Scene, Step};
use crate::text::notation::Code;

/// From this N on, a race runs to the first solution unless the user picks the other goal.
const TOO_LARGE_TO_FINISH: usize = 20;

pub struct RaceScreen {
    pub transport: Transport<Race>,
    /// Each lane's step, as it is to be shown.
    pub steps: Vec<Step>,
    pub course: Option<Course>,
    /// The chart, and the stretch of the race that it was made for.
    pub curves: Option<Curves>,
    charted: u64,
    pub rules: Rules,
    /// The goal that the user has picked; until then it follows the size.
    pub(super) chosen: Option<Goal>,
    /// How long the slowest lane's whole search would take.
    reach: Reach,
}

impl RaceScreen {
    pub(super) const SPEED: Speed = Speed::PerSecond(30);

    pub(super) fn new(rules: Rules, chosen: Option<Goal>) -> Self {
        let natural = if rules.size().get() >= TOO_LARGE_TO_FINISH { Goal::FirstSolution } else { Goal::AllSolutions };
        let race = Race::new(rules, chosen.unwrap_or(natural));
        let mut reach = Reach::Near;
        if race.goal == Goal::AllSolutions {
            reach = race.lanes.iter().map(|lane| Reach::of_search(lane.machine.rules())).fold(reach, Reach::max);
        }
        Self {
            transport: Transport::new(race, Self::SPEED),
            steps: Vec::new(),
            course: None,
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
        new.transport.pace.speed = self.transport.pace.speed;
        new
    }

    pub const fn race(&self) -> &Race {
        &self.transport.at
    }

    /// The time at which the race ends, once known.
    pub fn finish(&self) -> Option<u64> {
        match &self.course {
            Some(course) if course.finishes.iter().all(Option::is_some) => Some(course.horizon),
            _ => self.race().is_over().then(|| self.race().time()),
        }
    }

    pub(super) fn act(&mut self, input: Input, desk: &mut Desk) {
        let Input::Command(command) = input else { return self.steer(input, desk) };
        match command {
            Command::Next | Command::Previous => {
                self.halt(desk);
                self.stride(1, if command == Command::Next { Direction::Forward } else { Direction::Back }, desk);
            }
            Command::FarNext => self.jump_on(desk, |race, watch| race.at_solution(Direction::Forward, watch)),
            Command::FarPrevious => {
                self.jump(Travel::Jump, desk, |race, watch| race.at_solution(Direction::Back, watch))
            }
            Command::First => self.go_to(0, Travel::Jump, desk),
            Command::Last if self.reach == Reach::Beyond => desk.say(desk.lang().end_out_of_reach(self.rules.size())),
            Command::Last => self.jump_on(desk, |race, watch| race.at(u64::MAX, watch)),
            Command::Goal => match self.race().goal {
                Goal::AllSolutions => self.choose(Goal::FirstSolution, desk),
                Goal::FirstSolution => self.choose(Goal::AllSolutions, desk),
                Goal::FirstDifference => desk.say(desk.lang().goal_is_the_difference()),
            },
            _ => self.steer(input, desk),
        }
    }

    fn choose(&mut self, goal: Goal, desk: &mut Desk) {
        desk.jobs.cancel_all();
        self.chosen = Some(goal);
        *self = self.restarted(self.rules);
    }

    fn jump(
        &mut self,
        travel: Travel,
        desk: &mut Desk,
        find: impl Fn(&Race, &Watch) -> Result<Race, Stopped> + Send + 'static,
    ) {
        self.halt(desk);
        let from = self.race().clone();
        let work = move |watch: &Watch| find(&from, watch);
        self.start(Slot::Jump, desk, work, move |screen, race, desk| screen.arrive(race, travel, desk));
    }

    /// Jumps towards a solution. A race that then has neither moved nor ended plainly has none to find.
    fn jump_on(&mut self, desk: &mut Desk, find: impl Fn(&Race, &Watch) -> Result<Race, Stopped> + Send + 'static) {
        self.halt(desk);
        let from = self.race().clone();
        self.start(
            Slot::Jump,
            desk,
            move |watch| find(&from, watch),
            |screen, race, desk| {
                if !race.is_over() && !Self::is_a_move(screen.race(), &race) {
                    desk.say(desk.lang().no_solution_pinned());
                }
                screen.arrive(race, Travel::Jump, desk);
            },
        );
    }

    pub(super) fn refresh(&mut self, desk: &mut Desk) {
        self.steps = self.race().lanes.iter().map(|lane| self.describe(lane)).collect();
        let race = self.race().clone();
        if self.course.as_ref().is_none_or(|course| course.horizon < race.time()) {
            // A race too long to run ahead is measured a stretch at a time.
            let horizon = if self.reach == Reach::Near { u64::MAX } else { race.time().max(1000).saturating_mul(4) };
            let work = move |watch: &Watch| race.course(horizon, watch);
            self.find_out(Slot::Course, desk, work, |screen, course| screen.course = Some(course));
        }
        let stretch = stretch_to_chart(self.race().time());
        if self.race().goal == Goal::AllSolutions && self.charted != stretch {
            let race = self.race().clone();
            let work = move |watch: &Watch| race.curves(stretch, watch);
            self.find_out(Slot::Curves, desk, work, move |screen, curves| {
                screen.curves = Some(curves);
                screen.charted = stretch;
            });
        }
    }

    /// A lane's step. One that has finished shows its last solution in place of an empty board.
    fn describe(&self, lane: &Lane) -> Step {
        let mut step = Step::of(&lane.machine, Code::default());
        if lane.machine.is_finished() {
            step.scene = Scene::of_position(lane.trophy.as_ref().unwrap_or(&step.position), &self.rules.puzzle);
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

impl OnStage for RaceScreen {
    fn of(stage: &mut Stage) -> &mut Self {
        &mut stage.race
    }
}

impl Moving for RaceScreen {
    type Place = Race;

    fn transport(&mut self) -> &mut Transport<Race> {
        &mut self.transport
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

    fn go_to(&mut self, time: u64, travel: Travel, desk: &mut Desk) {
        match self.finish() {
            Some(last) if time > last => desk.say(desk.lang().placement_past_end(time.into(), last.into())),
            _ => self.jump(travel, desk, move |race, watch| race.at(time, watch)),
        }
    }

    fn stride(&mut self, placements: u64, direction: Direction, desk: &mut Desk) {
        let from = self.race().clone();
        let time = match direction {
            Direction::Forward => from.time().saturating_add(placements),
            Direction::Back => from.time().saturating_sub(placements),
        };
        let work = move |watch: &Watch| from.at(time, watch);
        self.start(Slot::Stride, desk, work, move |screen, race, desk| {
            let at_end = if direction == Direction::Forward { race.is_over() } else { race.time() == 0 };
            if at_end {
                screen.transport.pace.pause();
            }
            screen.arrive(race, Travel::Step, desk);
        });
    }
}
