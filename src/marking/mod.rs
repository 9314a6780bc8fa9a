//! Judging output, following a student's program, running it, mending it, and doing all that for a class.

pub mod check;
pub mod class;
pub mod code;
pub mod debugger;
mod describe;
pub mod mend;
pub mod program;
pub mod report;
pub mod runner;
