//! The engine against a slow, obvious recursive oracle.

mod machine;
mod oracle;
mod symmetry;
