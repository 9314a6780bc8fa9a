//! Reads a student's source, and makes the changes that a copy of it needs. Nothing here runs anything.

pub mod driver;
mod head;
pub mod input;
mod iteration;
pub mod java;
pub mod notebook;
mod patch;
pub mod portable;
pub mod probes;
mod recursion;
pub mod size;
pub mod syntax;
pub mod uses;
mod visible;
pub mod watchers;

pub use head::LoopHead;
pub use patch::{Patch, patched};
pub use syntax::Syntax;

#[cfg(test)]
mod tests;
