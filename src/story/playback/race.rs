//! Several searches on one clock, which counts placements.

use std::sync::Arc;

use crate::engine::board::{Position, Rules, Strategy};
use crate::engine::count::{Direction, Monitor, Stopped};
use crate::engine::search::{Event, Kind, Machine};
use crate::engine::seek::{Seeker, Target};

/// Where a race ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    #[value(name = "all")]
    AllSolutions,
    #[value(name = "first")]
    FirstSolution,
    /// The first step at which a faulty search parts from the right one.
    #[value(skip)]
    FirstDifference,
}

/// One search in a race.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Lane {
    seeker: Arc<Seeker>,
    /// Just after its latest placement, and after the solution that it makes, if any.
    pub machine: Machine,
    /// The placements that the first solution took, once it is behind.
    pub first: Option<u64>,
    pub done: bool,
    /// The last solution, to show once the search is exhausted and its own board is empty.
    pub trophy: Option<Position>,
}

impl Lane {
    fn new(rules: Rules) -> Self {
        Self {
            seeker: Arc::new(Seeker::new(rules)),
            machine: Machine::start(rules),
            first: None,
            done: false,
            trophy: None,
        }
    }

    pub const fn placed(&self) -> u64 {
        self.machine.counters().placed
    }

    pub const fn solutions(&self) -> u64 {
        self.machine.counters().solutions
    }

    fn at(&self, time: u64, goal: Goal, monitor: &Monitor) -> Result<Self, Stopped> {
        if self.done && time >= self.placed() {
            return Ok(self.clone());
        }
        let to_first = goal == Goal::FirstSolution;
        let target = match time {
            0 => Target::Step(0),
            u64::MAX if to_first => Target::Solution(1),
            _ => Target::Placed(time),
        };
        let mut machine = self.seeker.seek(&self.machine, target, monitor)?;
        if matches!(machine.peek(), Some(Event::Solution { .. })) {
            machine.forward();
        }
        let mut first = if machine.counters().solutions > 0 { self.first } else { None };
        if machine.counters().solutions > 0 && (to_first || first.is_none()) {
            let found = self.seeker.seek(&machine, Target::Solution(1), monitor)?;
            first = Some(found.counters().placed);
            if to_first {
                machine = found;
            }
        }
        let lane =
            Self { seeker: Arc::clone(&self.seeker), machine, first, done: to_first && first.is_some(), trophy: None };
        if lane.done { Ok(lane) } else { lane.run_out(monitor) }
    }

    /// A search is over with its last placement, since only conflicts and backtracks follow. If this is it, the lane
    /// at its end.
    fn run_out(self, monitor: &Monitor) -> Result<Self, Stopped> {
        let Some(end) = end_without_placing(&self.machine) else { return Ok(self) };
        let mut trophy = None;
        if self.solutions() > 0 {
            trophy = Some(*self.seeker.seek(&end, Target::Solution(self.solutions()), monitor)?.position());
        }
        Ok(Self { machine: end, done: true, trophy, ..self })
    }

    /// The time of this lane's nearest solution after, or before, `time`.
    fn solution_near(&self, time: u64, direction: Direction, monitor: &Monitor) -> Result<Option<u64>, Stopped> {
        let found_now = self.placed() == time && self.machine.position().is_full();
        let index = match direction {
            Direction::Forward if self.done => return Ok(None),
            Direction::Forward => self.solutions() + 1,
            Direction::Back => self.solutions() - u64::from(found_now),
        };
        if index == 0 {
            return Ok(None);
        }
        let machine = self.seeker.seek(&self.machine, Target::Solution(index), monitor)?;
        let placed = machine.counters().placed;
        Ok((Target::Solution(index).is_at(&machine) && placed != time).then_some(placed))
    }
}

/// The end of the search, if it places no more queens.
fn end_without_placing(machine: &Machine) -> Option<Machine> {
    let mut rest = machine.clone();
    while let Some(event) = rest.forward() {
        if matches!(event, Event::Place { .. }) {
            return None;
        }
    }
    Some(rest)
}

/// What the bars are drawn from: the race run ahead as far as `horizon`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Forecast {
    pub horizon: u64,
    /// For each lane, the time at which it finishes, if that is within the horizon.
    pub finishes: Vec<Option<u64>>,
}

/// What the chart is drawn from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Curves {
    pub horizon: u64,
    /// For each lane, its solutions at evenly spaced times from 0 to the horizon.
    pub solutions: Vec<Vec<u64>>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Race {
    pub goal: Goal,
    pub lanes: Vec<Lane>,
}

impl Race {
    const SAMPLES: u128 = 400;

    /// The three strategies; or, if the rules have a mistake, the right search and the faulty one.
    pub fn new(rules: Rules, goal: Goal) -> Self {
        if rules.mistake.is_some() {
            return Self {
                goal: Goal::FirstDifference,
                lanes: vec![Lane::new(Rules { mistake: None, ..rules }), Lane::new(rules)],
            };
        }
        Self { goal, lanes: Strategy::ALL.map(|strategy| Lane::new(Rules { strategy, ..rules })).into() }
    }

    /// The placements that the searches still running have made.
    pub fn time(&self) -> u64 {
        self.lanes.iter().map(Lane::placed).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.lanes.iter().all(|lane| lane.done)
    }

    /// The race at `time`, or at its end if that comes sooner.
    pub fn at(&self, time: u64, monitor: &Monitor) -> Result<Self, Stopped> {
        let lanes = match self.goal {
            Goal::FirstDifference => self.in_lockstep(time, monitor)?,
            goal => self.lanes.iter().map(|lane| lane.at(time, goal, monitor)).collect::<Result<_, _>>()?,
        };
        Ok(Self { goal: self.goal, lanes })
    }

    /// Steps the lanes together from the start. They part within the first rows, so there is nothing to skip.
    fn in_lockstep(&self, time: u64, monitor: &Monitor) -> Result<Vec<Lane>, Stopped> {
        let mut lanes: Vec<Lane> = self.lanes.iter().map(|lane| Lane::new(*lane.machine.rules())).collect();
        let has_time = |lane: &Lane| lane.placed() < time || end_without_placing(&lane.machine).is_some();
        while lanes.iter().all(|lane| !lane.done && has_time(lane)) {
            monitor.spend(8)?;
            let events = lanes.iter_mut().map(|lane| lane.machine.forward().map(|e| (Kind::of(e), e.square())));
            let events: Vec<_> = events.collect();
            let over = events.iter().any(|event| event.is_none() || *event != events[0]);
            for lane in lanes.iter_mut() {
                lane.done = over;
            }
        }
        Ok(lanes)
    }

    /// The race at the nearest time at which any lane finds a solution, or at its end or start.
    pub fn at_solution(&self, direction: Direction, monitor: &Monitor) -> Result<Self, Stopped> {
        let mut times: Vec<u64> = Vec::new();
        if self.goal != Goal::FirstDifference {
            for lane in &self.lanes {
                times.extend(lane.solution_near(self.time(), direction, monitor)?);
            }
        }
        let time = match direction {
            Direction::Forward => times.into_iter().min().unwrap_or(u64::MAX),
            Direction::Back => times.into_iter().max().unwrap_or(0),
        };
        self.at(time, monitor)
    }

    pub fn forecast(&self, horizon: u64, monitor: &Monitor) -> Result<Forecast, Stopped> {
        let last = self.at(horizon, monitor)?;
        let finishes = last.lanes.iter().map(|lane| lane.done.then(|| lane.placed())).collect();
        Ok(Forecast { horizon: last.time(), finishes })
    }

    /// The curves up to `horizon`, or to the end if that comes sooner.
    pub fn curves(&self, horizon: u64, monitor: &Monitor) -> Result<Curves, Stopped> {
        let horizon = self.at(horizon, monitor)?.time();
        let mut solutions = vec![Vec::new(); self.lanes.len()];
        let mut race = self.at(0, monitor)?;
        for sample in 0..=Self::SAMPLES {
            race = race.at((u128::from(horizon) * sample / Self::SAMPLES) as u64, monitor)?;
            for (curve, lane) in solutions.iter_mut().zip(&race.lanes) {
                curve.push(lane.solutions());
            }
        }
        Ok(Curves { horizon, solutions })
    }

    /// The lanes that have made the fewest placements.
    pub fn leaders(&self) -> Vec<&Lane> {
        let fewest = self.lanes.iter().map(Lane::placed).min();
        self.lanes.iter().filter(|lane| Some(lane.placed()) == fewest).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::board::Mistake;
    use crate::engine::board::Size;

    use super::*;

    fn standings(race: &Race) -> Vec<(u64, u64, Option<u64>, bool)> {
        race.lanes.iter().map(|lane| (lane.placed(), lane.solutions(), lane.first, lane.done)).collect()
    }

    #[test]
    fn a_time_is_the_same_reached_by_steps_either_way_or_by_a_jump() {
        let monitor = Monitor::default();
        for goal in [Goal::AllSolutions, Goal::FirstSolution] {
            let start = Race::new(Size::new(6).unwrap().into(), goal);
            let end = start.at(u64::MAX, &monitor).unwrap();
            let mut up = start.clone();
            let mut down = end.clone();
            for time in 0..=end.time() {
                up = up.at(time, &monitor).unwrap();
                down = down.at(end.time() - time, &monitor).unwrap();
                assert_eq!(standings(&up), standings(&end.at(time, &monitor).unwrap()));
                assert_eq!(standings(&down), standings(&start.at(end.time() - time, &monitor).unwrap()));
            }
            assert_eq!(standings(&up), standings(&end));
        }
    }

    #[test]
    fn the_result_for_eight_queens() {
        let end = Race::new(Size::default().into(), Goal::AllSolutions).at(u64::MAX, &Monitor::default()).unwrap();
        assert_eq!(end.lanes.iter().map(Lane::placed).collect::<Vec<_>>(), [2056, 1724, 1360]);
        assert_eq!(end.lanes[0].first, Some(113));
    }

    #[test]
    fn a_faulty_search_stops_on_the_square_that_it_wrongly_accepts() {
        for mistake in Mistake::ALL {
            let rules = Rules { mistake: Some(mistake), ..Size::default().into() };
            let end = Race::new(rules, Goal::AllSolutions).at(u64::MAX, &Monitor::default()).unwrap();
            let [right, faulty] = [0, 1].map(|lane| end.lanes[lane].machine.event().unwrap());
            assert_eq!((Kind::of(right), Kind::of(faulty)), (Kind::Conflict, Kind::Place));
            assert_eq!(right.square(), faulty.square());
        }
    }
}
