//! What is seen, and the keys.

pub mod app;
pub mod export;
#[cfg(feature = "web")]
pub mod page;
pub mod picture;
pub mod ui;
