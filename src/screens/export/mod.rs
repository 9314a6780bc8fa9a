//! The search outside the terminal: pictures, recordings and slides, from the scenes and the narrator of the screens.

mod animation;
#[cfg(feature = "terminal")]
mod cast;
pub mod html;
mod paper;
mod slides;
mod still;

#[cfg(feature = "terminal")]
pub use cast::cast;
pub use paper::{tree_key, tree_question};
pub use slides::{lesson_slides, slides};
pub use still::{Picture, in_view, title_of};

use crate::engine::search::Machine;
use crate::story::options::Settings;
use crate::story::step::Step;

/// A stretch of the search, and how to show it.
#[derive(Clone, Debug)]
pub struct StepRange {
    pub first: Machine,
    /// How many steps are shown, the first included.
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
        let machines = std::iter::successors(Some(self.first.clone()), |machine| {
            let mut next = machine.clone();
            next.forward().map(|_| next)
        });
        machines.take(self.frames as usize).map(|machine| Step::of(&machine, self.settings.code))
    }
}
