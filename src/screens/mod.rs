//! What is seen, and the keys.

pub mod app;
pub mod content;
pub mod export;
#[cfg(feature = "web")]
pub mod page;
pub mod picture;
#[cfg(feature = "terminal")]
pub mod ui;
