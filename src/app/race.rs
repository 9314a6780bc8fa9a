//! The Race screen: moving the race's clock.

use super::{App, Command, Pick, Slot, Trail, along};
use crate::board::Rules;
use crate::count::{Direction, Stopped, Watch};
use crate::playback::{Course, Goal, Pace, Race, Reach, Speed};

pub struct RaceScreen {
    pub race: Race,
    pub course: Option<Course>,
    pub pace: Pace,
    /// The goal that the user has picked; until then it follows the size.
    chosen: Option<Goal>,
    /// How long the slowest lane's whole search would take.
    reach: Reach,
    trail: Trail<Race>,
}

impl RaceScreen {
    pub(super) fn new(rules: Rules) -> Self {
        Self::with_goal(rules, None, Speed::PerSecond(30))
    }

    fn with_goal(rules: Rules, chosen: Option<Goal>, speed: Speed) -> Self {
        let natural = if rules.size().get() >= 20 { Goal::FirstSolution } else { Goal::AllSolutions };
        let race = Race::new(rules, chosen.unwrap_or(natural));
        let whole = race.lanes.iter().filter(|_| race.goal == Goal::AllSolutions);
        let reach = whole.map(|lane| Reach::of_search(lane.machine.rules())).max().unwrap_or(Reach::Near);
        Self { race, course: None, pace: Pace::new(speed), chosen, reach, trail: Trail(Vec::new()) }
    }

    pub(super) fn restart(&mut self, rules: Rules) {
        *self = Self::with_goal(rules, self.chosen, self.pace.speed);
    }

    /// The tick at which the race ends, once known.
    pub fn last_tick(&self) -> Option<u64> {
        let known = self.course.as_ref().filter(|course| course.finishes.iter().all(Option::is_some));
        known.map(|course| course.horizon).or_else(|| self.race.is_over().then(|| self.race.tick()))
    }
}

impl App {
    pub(super) fn run_race(&mut self, command: Command) {
        let (tick, lang) = (self.race.race.tick(), self.lang());
        match command {
            Command::Next | Command::Previous => {
                self.halt();
                self.stride_race(1, if command == Command::Next { Direction::Forward } else { Direction::Back });
            }
            Command::FarNext => self.jump_race(|race, watch| race.at_solution(Direction::Forward, watch)),
            Command::FarPrevious => self.jump_race(|race, watch| race.at_solution(Direction::Back, watch)),
            Command::First => self.go_to_tick(0),
            Command::Last if self.race.reach == Reach::Beyond => self.notice = Some(lang.end_out_of_reach(self.size())),
            Command::Last => self.jump_race(|race, watch| race.at(u64::MAX, watch)),
            Command::Undo => match self.race.trail.0.pop() {
                Some(race) => {
                    self.halt();
                    self.race.race = race;
                }
                None => self.notice = Some(lang.no_jump_to_undo().to_owned()),
            },
            Command::Play => {
                if self.race.race.is_over() && tick > 0 && !self.is_playing() {
                    self.go_to_tick(0);
                }
                self.toggle_play(Direction::Forward);
            }
            Command::PlayBack => self.toggle_play(Direction::Back),
            Command::Goal => {
                let other = match self.race.race.goal {
                    Goal::AllSolutions => Goal::FirstSolution,
                    Goal::FirstSolution => Goal::AllSolutions,
                    Goal::FirstDifference => return self.notice = Some(lang.goal_is_the_difference().to_owned()),
                };
                self.jobs.cancel_all();
                self.race = RaceScreen::with_goal(*self.rules(), Some(other), self.race.pace.speed);
            }
            _ => {}
        }
    }

    pub(super) fn pick_race(&mut self, pick: Pick) {
        if let (Pick::Timeline { fraction, .. }, Some(last)) = (pick, self.race.last_tick()) {
            self.go_to_tick(along(fraction, last));
        }
    }

    pub fn go_to_tick(&mut self, tick: u64) {
        match self.race.last_tick() {
            Some(last) if tick > last => self.notice = Some(self.lang().tick_past_end(tick.into(), last.into())),
            _ => self.jump_race(move |race, watch| race.at(tick, watch)),
        }
    }

    fn jump_race(&mut self, work: impl Fn(&Race, &Watch) -> Result<Race, Stopped> + Send + 'static) {
        self.halt();
        let from = self.race.race.clone();
        self.start(
            Slot::Jump,
            move |watch| work(&from, watch),
            |app, race| {
                let from = std::mem::replace(&mut app.race.race, race);
                app.race.trail.push(from);
            },
        );
    }

    pub(super) fn stride_race(&mut self, ticks: u64, direction: Direction) {
        let from = self.race.race.clone();
        let forward = direction == Direction::Forward;
        let tick = if forward { from.tick().saturating_add(ticks) } else { from.tick().saturating_sub(ticks) };
        self.start(
            Slot::Stride,
            move |watch| from.at(tick, watch),
            move |app, race| {
                if if forward { race.is_over() } else { race.tick() == 0 } {
                    app.race.pace.pause();
                }
                app.race.race = race;
            },
        );
    }

    pub(super) fn refresh_race(&mut self) {
        let race = self.race.race.clone();
        let covered = self.race.course.as_ref().is_some_and(|course| course.horizon >= race.tick());
        if !covered && self.jobs.is_free(Slot::Course) {
            // A race too long to run ahead is charted a stretch at a time.
            let horizon =
                if self.race.reach == Reach::Near { u64::MAX } else { race.tick().max(1000).saturating_mul(4) };
            self.start(
                Slot::Course,
                move |watch| race.course(horizon, watch),
                |app, course| app.race.course = Some(course),
            );
        }
    }
}
