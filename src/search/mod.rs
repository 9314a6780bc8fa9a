//! The backtracking search as a machine that takes one step at a time, in either direction.

mod event;
mod level;
mod machine;

pub use event::{Event, Kind};
pub use level::Level;
pub use machine::Machine;
