//! Judging output, following a student's program, running it, mending it, and doing all that for a class.

pub mod check;
#[cfg(feature = "terminal")]
pub mod class;
#[cfg(feature = "terminal")]
pub mod code;
#[cfg(feature = "terminal")]
pub mod mend;
pub mod program;
#[cfg(feature = "terminal")]
pub mod runner;
