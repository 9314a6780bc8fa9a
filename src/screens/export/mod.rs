//! The search outside the terminal: pictures, recordings and slides, from the scenes and the narrator of the screens.

mod animation;
#[cfg(feature = "terminal")]
mod cast;
mod edges;
pub mod html;
mod paper;
mod slides;
mod still;
mod thumbnails;

#[cfg(feature = "terminal")]
pub use cast::cast;
#[cfg(feature = "web")]
pub use edges::BoardFrame;
pub use paper::{tree_key, tree_question};
pub use slides::{lesson_slides, slides};
pub use still::{Picture, Still, caption, in_view, title_of};
#[cfg(feature = "web")]
pub use thumbnails::ThumbnailGrid;

use crate::engine::count::Monitor;
use crate::story::options::{SearchOptions, Settings};
use crate::story::playback::Playhead;
use crate::story::step::{SolutionCells, Step};

/// A stretch of the search, and how to show it.
#[derive(Clone, Debug)]
pub struct StepRange {
    pub first: Playhead,
    pub options: SearchOptions,
    /// How many steps or lines are shown, the first included.
    pub frames: u64,
    pub steps_per_second: u64,
    pub settings: Settings,
    /// The queens alone, with nothing that gives an answer away.
    pub bare: bool,
}

impl StepRange {
    /// The last frame is held, so that the end can be told from the start.
    const HOLD_SECONDS: f64 = 2.0;

    fn steps(&self) -> impl Iterator<Item = Step> {
        let places = std::iter::successors(Some((self.first.clone(), self.options.clone())), |(at, options)| {
            let (mut at, mut options) = (at.clone(), options.clone());
            options.advance(&mut at).then_some((at, options))
        });
        let mut solutions = SolutionCells::default();
        places.take(self.frames as usize).map(move |(at, options)| {
            let mut step = Step::at(&at, self.settings.code, &options);
            if let Some(map) = &mut step.facts.ruled_out {
                if !solutions.reach(&at) {
                    solutions = SolutionCells::up_to(&at, &Monitor::default()).unwrap_or_default();
                }
                map.solutions = solutions.clone();
            }
            step
        })
    }
}
