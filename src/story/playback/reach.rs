//! Looking over a whole search: whether that is worth attempting, and where its solutions lie.

use super::Playhead;
use crate::engine::board::{Rules, Strategy};
use crate::engine::count::{Counters, Monitor, Stopped, estimate};
use crate::engine::seek::Target;

/// In a browser the kernels have one thread and no vectors, and the machine may be a phone.
const IS_IN_BROWSER: bool = cfg!(target_family = "wasm");
/// The most placements, and the largest open board, that are counted unasked.
const MOST_UNASKED: f64 = if IS_IN_BROWSER { 5e8 } else { 2e10 };
const LARGEST_UNASKED: usize = if IS_IN_BROWSER { 16 } else { 20 };

/// How long going through a whole search would take, roughly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Effort {
    /// Seconds: worth starting unasked.
    Near,
    /// Up to hours: done on request.
    Far,
    /// Not attempted.
    Beyond,
}

impl Effort {
    /// For visiting every placement with the counting kernels.
    pub fn of_search(rules: &Rules) -> Self {
        // Only the plain, correct search has a vector kernel.
        let cost = if rules.strategy == Strategy::Plain && rules.mistake.is_none() { 1.0 } else { 50.0 };
        match estimate(rules) * cost {
            work if work < MOST_UNASKED => Self::Near,
            work if work < 1e14 => Self::Far,
            _ => Self::Beyond,
        }
    }

    /// Whether the number of solutions alone can be had unasked. On an open board the parity join gets further.
    pub fn can_count(rules: &Rules) -> bool {
        (rules.puzzle.is_open() && rules.size().get() <= LARGEST_UNASKED) || Self::of_search(rules) == Self::Near
    }
}

/// The steps that get a notch on the timeline: those of all the solutions, or, where there are more than a screen can
/// tell apart, of the first in each short stretch.
pub fn notches(start: &Playhead, total: Counters, monitor: &Monitor) -> Result<Vec<u64>, Stopped> {
    const STRETCHES: u64 = 512;
    let mut notches = Vec::new();
    let mut at = start.clone();
    while at.counters().solutions < total.solutions {
        at = at.seek(Target::Solution(at.counters().solutions + 1), monitor)?;
        notches.push(at.step());
        if total.solutions > STRETCHES {
            at = at.seek(Target::Step(at.step() + total.steps() / STRETCHES), monitor)?;
        }
    }
    Ok(notches)
}
