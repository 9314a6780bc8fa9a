//! Counting and listing solutions without taking every step.

mod counters;
mod estimate;
mod join;
mod ladder;
mod list;
mod lookahead;
mod node;
mod shares;
mod simd;
mod subtrees;
mod total;
mod tree;
mod watch;
pub(crate) mod workers;

pub use counters::Counters;
pub use estimate::estimate;
pub use list::{Direction, each_solution, neighbour};
pub use simd::Simd;
pub(crate) use subtrees::Subtrees;
pub use total::{Counting, Part, count, distinct};
pub use watch::{Stopped, Watch};
