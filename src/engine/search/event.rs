//! What can happen in one step.

use crate::engine::board::{Line, Square};
use crate::engine::count::Counters;

/// One step of the search.
///
/// ```
/// use queens::{Event, Line, Machine, Size, Square};
///
/// let mut machine = Machine::new(Size::new(8).unwrap());
/// assert!(matches!(machine.forward(), Some(Event::Place { .. })));
/// let Some(Event::Conflict { square, by, line, .. }) = machine.forward() else { panic!() };
/// assert_eq!((square, by, line), (Square::new(1, 0), Square::new(0, 0), Line::Column));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Event {
    /// The square tried is safe, and a queen now stands on it.
    #[non_exhaustive]
    Place {
        /// Where she stands.
        square: Square,
    },
    /// The square tried is attacked.
    #[non_exhaustive]
    Conflict {
        /// The square tried.
        square: Square,
        /// The attacker in the topmost row.
        by: Square,
        /// The line that the two share.
        line: Line,
    },
    /// A queen is lifted: nothing is left to try under her.
    #[non_exhaustive]
    Backtrack {
        /// Where she stood.
        square: Square,
    },
    /// Every row has a queen.
    #[non_exhaustive]
    Solution {
        /// Which solution this is, from 1.
        index: u64,
    },
    /// A search that looks ahead has found a row with no open square.
    #[non_exhaustive]
    DeadEnd {
        /// The topmost such row.
        row: usize,
    },
}

impl Event {
    /// The square that was tried or cleared.
    #[doc(hidden)]
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place { square } | Self::Conflict { square, .. } | Self::Backtrack { square } => Some(square),
            Self::Solution { .. } | Self::DeadEnd { .. } => None,
        }
    }
}

/// An event without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    Place,
    Conflict,
    Backtrack,
    Solution,
    DeadEnd,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Place, Self::Conflict, Self::Backtrack, Self::Solution, Self::DeadEnd];

    /// The one of `counters` that counts such events.
    pub const fn counter(self, counters: &mut Counters) -> &mut u64 {
        match self {
            Self::Place => &mut counters.placed,
            Self::Conflict => &mut counters.conflicts,
            Self::Backtrack => &mut counters.backtracks,
            Self::Solution => &mut counters.solutions,
            Self::DeadEnd => &mut counters.dead_ends,
        }
    }

    pub const fn of(event: Event) -> Self {
        match event {
            Event::Place { .. } => Self::Place,
            Event::Conflict { .. } => Self::Conflict,
            Event::Backtrack { .. } => Self::Backtrack,
            Event::Solution { .. } => Self::Solution,
            Event::DeadEnd { .. } => Self::DeadEnd,
        }
    }
}
