//! The search outside the terminal: pictures, recordings and slides, from the scenes and the narrator of the screens.

mod animation;
mod cast;
mod feedback;
pub mod html;
mod paper;
mod roster;
mod slides;
mod still;

pub use cast::cast;
pub use feedback::{Feedback, feedback_page};
pub use paper::{tree_key, tree_question};
pub use roster::{RosterRow, kept_in_roster, roster_page};
pub use slides::{lesson_slides, slides};
pub use still::{Picture, in_view, title_of};

use crate::engine::search::Machine;
use crate::story::options::Settings;
use crate::story::step::{Narration, Step, out_of};

/// Stands near the top of each page of a report on a class, by which a later report knows it.
pub const REPORT_MARK: &str = r#"<meta name="generator" content="queens report">"#;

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

/// The words that go with a step's board.
struct Words {
    told: Narration,
    /// `Step 982`.
    label: String,
    array: String,
}

impl Words {
    fn of(step: &Step, settings: Settings) -> Self {
        Self {
            told: settings.narrator(step.facts.size).tell(&step.facts),
            label: settings.lang.step_number(&out_of(Some(step.number()), None)),
            array: format!("queen = {}", step.position),
        }
    }
}
