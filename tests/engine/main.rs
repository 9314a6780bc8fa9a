//! The engine against a slow, obvious recursive oracle.

mod count;
mod machine;
mod oracle;
mod seek;
mod symmetry;
