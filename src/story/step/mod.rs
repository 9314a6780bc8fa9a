//! A step of a search, described once and as plain data. Panes, the narrator and the exports read nothing else.

mod closeup;
mod facts;
mod listing;
mod narrator;
mod ours;
mod plan;
mod predict;
mod repair;
mod scene;
mod theirs;
mod tree;
mod values;

pub use closeup::{Closeup, Lens, MendStage, MendView, snapshots_of_step, steps_to_inspect};
pub use facts::{Callee, Conclusion, Facts, Happening, Resume, Safety, Under};
pub use listing::{Listing, Origin, Section, Statement, Value};
pub use narrator::{Narration, Narrator, out_of};
pub use plan::{Measures, TreePlan, TreePoint};
pub use repair::Offers;
pub use scene::{AnimationFrame, Figure, MovingQueen, Scene, Tile, Tint};
pub use theirs::{Program, verdict};
pub use tree::{Branch, Fold, Tree, Zoom};
pub use values::{CellMark, RowBuild, ValueCell, ValueRow, Values};

use crate::engine::board::{Position, Square};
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

/// A frame of the call stack.
#[derive(Clone, Debug)]
pub struct Call {
    /// `solve(3)`.
    pub name: String,
    pub state: CallState,
}

#[derive(Clone, Debug)]
pub enum CallState {
    Looping(Loop),
    RecordingSolution,
    GivingUp,
}

/// Where a call's loop stands.
#[derive(Clone, Debug)]
pub struct Loop {
    /// `col = 2`.
    pub variable: String,
    pub current: Square,
    /// The squares that it has tried, the current one included.
    pub tries: Vec<(Square, TryResult)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    Rejected,
    /// A queen stood here, and everything under her has been tried.
    Explored,
    Standing,
}

impl Step {
    /// The step at a playhead. Our own program is shown in `language`.
    pub fn at(playhead: &Playhead, language: Code) -> Self {
        match playhead {
            Playhead::Ours(machine, _) => Self::of(machine, language),
            Playhead::Theirs(replay) => theirs::step(playhead, replay),
        }
    }

    pub const fn number(&self) -> u64 {
        self.counters.steps()
    }

    /// The loops of the calls, outermost first.
    pub fn loops(&self) -> impl DoubleEndedIterator<Item = &Loop> {
        self.calls.iter().filter_map(|call| match &call.state {
            CallState::Looping(running) => Some(running),
            CallState::RecordingSolution | CallState::GivingUp => None,
        })
    }
}
