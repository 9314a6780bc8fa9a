//! The engine against a slow, obvious recursive oracle.

mod count;
mod machine;
mod oracle;
mod repair;
mod seek;
mod symmetry;
