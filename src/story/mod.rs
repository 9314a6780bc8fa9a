//! A place in a search, and what to say about it. The first four modules are all that the board widget needs.

pub mod calls;
pub mod happening;
pub mod palette;
pub mod scene;

#[cfg(feature = "screens")]
pub mod flags;
#[cfg(feature = "screens")]
pub mod lesson;
#[cfg(feature = "screens")]
pub mod options;
#[cfg(feature = "screens")]
pub mod playback;
#[cfg(feature = "screens")]
pub mod step;
