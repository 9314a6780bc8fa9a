//! The engine of the `queens` visualizer: an N-queens search that runs one step at a time, in either direction.
//!
//! ```
//! use queens::{Event, Machine, Size};
//!
//! let mut machine = Machine::new(Size::new(8).unwrap());
//! while machine.forward().is_some_and(|event| !matches!(event, Event::Solution { .. })) {}
//! assert_eq!(machine.step(), 982);
//! assert_eq!(machine.position().to_string(), "[0, 4, 7, 5, 2, 6, 1, 3]");
//!
//! while machine.back() {}
//! assert_eq!(machine.position().to_string(), "[_, _, _, _, _, _, _, _]");
//! ```
//!
//! | feature | gives | depends on |
//! | --- | --- | --- |
//! | none | [`Machine`] and the other types here | no other crate |
//! | `widget` | `widget::Board`, which draws the search | ratatui |
//! | `terminal` | the `queens` program, with lessons and exports | |
//! | `marking` | its commands `check` and `debug` | |
//!
//! The last two are on by default.
//!
//! What these pages show is stable. Items hidden from them serve the `queens` binary and may change in any release.

// The build with all features is the one that says what is unused.
#![cfg_attr(not(feature = "marking"), allow(dead_code, unused_imports))]

mod engine;
#[cfg(feature = "screens")]
mod front;
#[cfg(feature = "marking")]
mod marking;
#[cfg(feature = "screens")]
mod screens;
#[cfg(any(feature = "screens", feature = "widget"))]
mod story;
#[cfg(any(feature = "screens", feature = "widget"))]
mod text;
#[cfg(feature = "widget")]
pub mod widget;

pub use engine::board::{Line, Position, Size, Square};
pub use engine::search::{Event, Machine};

/// What the binary, the tests and the benchmarks need beyond the stable interface.
#[doc(hidden)]
#[cfg(feature = "screens")]
pub mod internal {
    pub use crate::engine::board::{Attack, Columns, Mistake, Puzzle, PuzzleError, Rules, SquareSet, Strategy};
    pub use crate::engine::count::{Counters, Counting, Direction, Monitor, Part, Simd, Stopped};
    pub use crate::engine::count::{count, distinct, each_solution, estimate, neighbour};
    pub use crate::engine::repair::{Ending, History, Method, RowMove, Run, Setup, is_solution, plain};
    pub use crate::engine::search::{Level, recurse};
    pub use crate::engine::seek::{Seeker, Target};
    #[cfg(feature = "terminal")]
    pub use crate::front::cli::run;
}
