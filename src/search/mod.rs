//! The backtracking search as a machine that takes one step at a time, in either direction.

mod event;
mod level;
mod machine;
mod seek;

pub use event::Event;
pub use level::Level;
pub use machine::Machine;
pub use seek::{Seeker, Target};
