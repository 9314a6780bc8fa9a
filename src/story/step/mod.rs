//! A step of a search, described once and as plain data. Panes, the narrator and the exports read nothing else.

mod facts;
mod line_narrator;
mod lines;
mod listing;
mod narrator;
mod options;
mod ours;
mod plan;
mod predict;
mod program;
mod recorded;
mod repair;
mod ruled_out;
mod tree;

pub use facts::{Conclusion, Facts};
pub use lines::{LineAction, LineCount, LineRun, Lines, advance_line};
pub use listing::{Listing, Section, Statement, Value};
pub use narrator::{Narration, Narrator, out_of};
pub use options::{Pane, Panes, SearchOptions};
pub use plan::{Measures, TreePlan, TreePoint};
pub use program::{CellMark, LostAnswer, Output, ProgramFocus, ProgramStep, ValueCell, ValueRow, ValueShape, Values};
pub use repair::Offers;
pub use ruled_out::{Block, RuledOut, SolutionCells};
pub use tree::{Branch, Fold, Tree, Zoom};

use super::calls::Stack;
use super::flags::Flags;
use super::playback::Playhead;
use super::scene::Scene;
use crate::engine::board::Strategy;
use crate::engine::count::Counters;
use crate::text::notation::Code;

#[derive(Clone, Debug)]
pub struct Step {
    pub counters: Counters,
    pub strategy: Strategy,
    pub scene: Scene,
    pub stack: Stack,
    /// A call's name and its loop's variable at their longest, so that a layout can hold still.
    pub longest_call: String,
    pub longest_variable: String,
    /// For the version of our program that has them.
    pub flags: Option<Flags>,
    pub listing: Listing,
    pub facts: Facts,
    /// The part of the search tree around the step, if it is on show.
    pub tree: Option<Tree>,
}

impl Step {
    /// The step at a playhead. Our own program is shown in the language `code`.
    pub fn at(playhead: &Playhead, code: Code, options: &SearchOptions) -> Self {
        match playhead {
            Playhead::Recorded(replay) if !replay.is_without_undo() => recorded::step(playhead, replay),
            _ => ours::step(playhead, code, options),
        }
    }

    pub const fn number(&self) -> u64 {
        self.counters.steps()
    }
}
