//! The backtracking search. Read it in this order:
//!
//! 1. `recursion.rs`: the search as you would write it.
//! 2. `machine.rs`: the same search, able to stop after any event and to go back.
//! 3. `strategy.rs`: two cleverer ways of choosing what to try.

mod event;
mod machine;
mod recursion;
mod strategy;

pub use event::{Event, Kind};
pub use machine::Machine;
pub use recursion::recurse;
pub use strategy::Level;
