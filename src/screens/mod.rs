//! What is seen, and the keys.

pub mod app;
pub mod export;
pub mod picture;
pub mod ui;
