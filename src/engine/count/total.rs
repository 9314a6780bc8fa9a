//! The number of solutions or of classes: the options, and the choice of method.

use std::num::NonZeroUsize;

use super::{Monitor, Simd, Stopped, join, shares, workers};
use crate::engine::board::Rules;

/// The number of solutions.
pub fn count(rules: &Rules, monitor: &Monitor) -> Result<u128, Stopped> {
    Counting::default().run(rules, monitor)
}

/// The number of classes of solutions under rotation and reflection.
pub fn distinct(rules: &Rules, monitor: &Monitor) -> Result<u128, Stopped> {
    Counting { distinct: true, ..Counting::default() }.run(rules, monitor)
}

/// One of some disjoint shares of a count. What falls in it depends on the board and on nothing about the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    index: u64,
    of: u64,
}

impl Part {
    pub const WHOLE: Self = Self { index: 0, of: 1 };
    /// Every share has to walk past the jobs of all the others, so there cannot be any number of them.
    pub const MOST: u64 = 100_000;

    /// Share `number`, from 1, of `of`.
    pub fn new(number: u64, of: u64) -> Option<Self> {
        ((1..=of).contains(&number) && of <= Self::MOST).then(|| Self { index: number - 1, of })
    }

    pub(super) const fn shares(self) -> u64 {
        self.of
    }

    /// Jobs are dealt out like cards, so that each share gets some of every size.
    pub(super) const fn holds(self, job: u64) -> bool {
        job % self.of == self.index
    }
}

/// What to count, and with what.
#[derive(Clone, Copy, Debug)]
pub struct Counting {
    /// Classes under rotation and reflection, in place of solutions.
    pub distinct: bool,
    pub part: Part,
    /// One for each core, if not given.
    pub threads: Option<NonZeroUsize>,
    pub simd: Simd,
}

impl Default for Counting {
    fn default() -> Self {
        Self { distinct: false, part: Part::WHOLE, threads: None, simd: Simd::best() }
    }
}

impl Counting {
    pub fn run(&self, rules: &Rules, monitor: &Monitor) -> Result<u128, Stopped> {
        // The join has much to set up before it counts anything. Shares are the method's own, so all must use the same.
        let is_glance = monitor.is_limited() && self.part == Part::WHOLE;
        if join::suits(rules) && !is_glance {
            join::count(self, rules, monitor)
        } else {
            shares::count(self, rules, monitor)
        }
    }

    pub(super) fn threads(&self, monitor: &Monitor) -> usize {
        if monitor.is_limited() { 1 } else { self.threads.map_or_else(workers::cores, usize::from) }
    }
}
