//! Ways of watching a search: at a pace, up to a breakpoint, as a quiz, as a race, or summed up.

mod breakpoints;
mod catalogue;
mod heat;
mod hint;
mod no_undo;
mod pace;
mod playhead;
mod predict;
mod race;
mod reach;
mod recording;
mod replay;

pub use breakpoints::{Breakpoint, Breakpoints};
pub use catalogue::{Catalogue, Class, ClassSizes, Entry};
pub use heat::Heat;
pub use hint::{Hint, hint};
pub use pace::{FRAME, Pace, Speed};
pub use playhead::{Capabilities, Node, Playhead, When};
pub use predict::{Ask, Guess, Question, Score, Verdict};
pub use race::{Curves, Forecast, Goal, Lane, Race};
pub use reach::{Effort, notches};
pub use recording::{Move, Names, Recording};
pub use replay::Replay;
