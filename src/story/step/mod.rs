//! A step of a search, described once and as plain data. Panes, the narrator and the exports read nothing else.

mod facts;
mod listing;
mod narrator;
mod ours;
mod plan;
mod predict;
mod program;
mod recorded;
mod repair;
mod tree;

pub use facts::{Conclusion, Facts};
pub use listing::{Listing, Section, Statement, Value};
pub use narrator::{Narration, Narrator, out_of};
pub use plan::{Measures, TreePlan, TreePoint};
pub use program::{CellMark, LostAnswer, Output, ProgramFocus, ProgramStep, ValueCell, ValueRow, ValueShape, Values};
pub use repair::Offers;
pub use tree::{Branch, Fold, Tree, Zoom};

use super::calls::Call;
use super::scene::Scene;
use crate::engine::board::Position;
use crate::engine::count::Counters;
use crate::story::playback::Playhead;
use crate::text::notation::Code;

#[derive(Clone, Debug)]
pub struct Step {
    pub counters: Counters,
    /// The array `queen[row] = col`.
    pub position: Position,
    pub scene: Scene,
    /// The calls that have not returned, outermost first.
    pub calls: Vec<Call>,
    /// The name of the call that has just returned.
    pub returned: Option<String>,
    /// The columns that the deepest call can need: for its name, and for its loop's variable.
    pub name_width: usize,
    pub variable_width: usize,
    pub listing: Listing,
    pub facts: Facts,
    /// The part of the search tree around the step, if it is on show.
    pub tree: Option<Tree>,
}

impl Step {
    /// The step at a playhead. Our own program is shown in `language`.
    pub fn at(playhead: &Playhead, language: Code) -> Self {
        match playhead {
            Playhead::Ours(machine, _) => Self::of(machine, language),
            Playhead::Theirs(replay) => recorded::step(playhead, replay),
        }
    }

    pub const fn number(&self) -> u64 {
        self.counters.steps()
    }
}
