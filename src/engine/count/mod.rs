//! Counting and listing solutions without taking every step.

mod counters;
mod estimate;
mod join;
mod ladder;
mod list;
mod lookahead;
mod monitor;
mod node;
mod shares;
mod simd;
mod subtrees;
mod total;
mod tree;
pub(crate) mod workers;

pub use counters::Counters;
pub use estimate::estimate;
pub use list::{Direction, each_solution, neighbour};
pub use monitor::{Monitor, Stopped};
pub use simd::Simd;
pub(crate) use subtrees::Subtrees;
pub use total::{Counting, Part, count, distinct};
