//! Judging output, following a student's program, and running it.

pub mod check;
pub mod program;
#[cfg(feature = "terminal")]
pub mod runner;
