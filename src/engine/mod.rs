//! The puzzle. To read the algorithm, open `search/recursion.rs`.

pub mod board;
pub mod count;
#[cfg(feature = "screens")]
pub mod repair;
pub mod search;
pub mod seek;
