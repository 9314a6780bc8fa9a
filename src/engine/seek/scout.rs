//! Finds the sizes of the next subtrees on a route, on every core when there is enough to share.

use std::collections::VecDeque;
use std::sync::{Mutex, OnceLock};

use super::route::Route;
use crate::engine::board::Position;
use crate::engine::count::workers::{self, lock};
use crate::engine::count::{Counters, Stopped};
use crate::engine::search::Machine;

/// How many times the grain a subtree may prove to be, before its count is dropped and the walk goes in.
const TOLERANCE: u64 = 16;
/// Threads wait for each other at the end of a round, so each should have many subtrees to count before that.
const ENTRANCES_PER_THREAD: usize = 64;

#[derive(Clone, Copy)]
enum Approach {
    Enter,
    Known(Counters),
    Measure(Position),
}

pub struct Scout<'a> {
    pub route: Route<'a>,
    /// The most placements that a subtree may seem to have, and be counted in one piece.
    pub grain: u64,
}

impl Scout<'_> {
    /// For `subtree`, whose entrance `machine` is at, and maybe for the entrances after it: the size, or `None` to go
    /// in. Each holds only if the walk has done as the ones before it say.
    pub fn sizes(&self, machine: &Machine, subtree: &Position) -> Result<VecDeque<Option<Counters>>, Stopped> {
        let size = match self.plan(machine, subtree)? {
            Approach::Enter => None,
            Approach::Known(events) => Some(events),
            Approach::Measure(_) if self.is_worth_threads() => {
                return self.measure_all(machine, &self.plan_ahead(machine)?);
            }
            Approach::Measure(subtree) => self.measure(&subtree)?,
        };
        Ok([size].into())
    }

    fn is_worth_threads(&self) -> bool {
        !self.route.monitor.is_limited() && self.grain > self.route.seeker.subtrees.pace() / 8 && workers::cores() > 1
    }

    fn plan(&self, machine: &Machine, subtree: &Position) -> Result<Approach, Stopped> {
        let Route { seeker, target, monitor, .. } = self.route;
        monitor.spend(2 * subtree.size().get() as u64)?;
        Ok(if self.grain == 0 || target.is_inside(subtree, machine) {
            Approach::Enter
        } else if let Some(events) = seeker.memory.get(subtree) {
            Approach::Known(events)
        } else if seeker.subtrees.guess(subtree, monitor)? > self.grain as f64 {
            Approach::Enter
        } else {
            Approach::Measure(*subtree)
        })
    }

    fn measure(&self, subtree: &Position) -> Result<Option<Counters>, Stopped> {
        self.route.seeker.subtrees.measure(subtree, TOLERANCE * self.grain, self.route.monitor)
    }

    /// Sends a copy of the machine ahead, which skips subtrees as if they were empty, to see which come next.
    fn plan_ahead(&self, machine: &Machine) -> Result<Vec<Approach>, Stopped> {
        let mut scout = machine.clone();
        let mut plans = Vec::new();
        while plans.len() < ENTRANCES_PER_THREAD * workers::cores() && !self.route.has_arrived(&scout) {
            let plan = self.route.entrance(&scout).map(|subtree| self.plan(&scout, &subtree)).transpose()?;
            plans.extend(plan);
            if matches!(plan, Some(Approach::Known(_) | Approach::Measure(_))) {
                scout.skip(Counters::default());
            } else if !self.route.step(&mut scout)? {
                break;
            }
        }
        Ok(plans)
    }

    fn measure_all(&self, machine: &Machine, plans: &[Approach]) -> Result<VecDeque<Option<Counters>>, Stopped> {
        let Route { target, direction, .. } = self.route;
        let sizes: Vec<OnceLock<Option<Counters>>> = plans.iter().map(|_| OnceLock::new()).collect();
        // The sum of the sizes so far; `None` once a count was dropped, which spoils the plans after it.
        let sum = Mutex::new(Some(Counters::default()));
        let still_useful = || lock(&sum).is_some_and(|sum| target.clears(&sum, machine, direction));
        workers::each(workers::cores(), plans.iter().zip(&sizes).take_while(|_| still_useful()), |(plan, kind)| {
            let size = match plan {
                Approach::Enter => Some(Counters::default()),
                Approach::Known(events) => Some(*events),
                Approach::Measure(subtree) => self.measure(subtree)?,
            };
            kind.get_or_init(|| size);
            let sum = &mut *lock(&sum);
            *sum = sum.zip(size).map(|(sum, size)| sum + size);
            Ok(())
        })?;

        let mut ahead = VecDeque::new();
        for (plan, size) in plans.iter().zip(sizes.into_iter().map_while(OnceLock::into_inner)) {
            ahead.push_back(if matches!(plan, Approach::Enter) { None } else { size });
            if size.is_none() {
                break;
            }
        }
        Ok(ahead)
    }
}
