//! A place in a search, and what to say about it.

pub mod lesson;
pub mod options;
pub mod playback;
pub mod step;
