//! How many events of each kind a stretch of the search holds.

use std::ops::{Add, Sub};

/// Events, counted by kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Counters {
    pub placed: u64,
    pub conflicts: u64,
    pub backtracks: u64,
    pub dead_ends: u64,
    pub solutions: u64,
}

impl Counters {
    pub const fn steps(&self) -> u64 {
        self.placed + self.conflicts + self.backtracks + self.dead_ends + self.solutions
    }

    fn combine(self, other: Self, op: fn(u64, u64) -> u64) -> Self {
        Self {
            placed: op(self.placed, other.placed),
            conflicts: op(self.conflicts, other.conflicts),
            backtracks: op(self.backtracks, other.backtracks),
            dead_ends: op(self.dead_ends, other.dead_ends),
            solutions: op(self.solutions, other.solutions),
        }
    }
}

impl Add for Counters {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u64::add)
    }
}

impl Sub for Counters {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, u64::sub)
    }
}
