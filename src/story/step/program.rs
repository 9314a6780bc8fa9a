//! What is shown of a student's program at a step, as plain text. The marker fills it in.

use std::sync::Arc;

use super::Narration;
use crate::engine::board::Size;

#[derive(Clone, Debug, Default)]
pub struct ProgramStep {
    pub size: Size,
    /// The line that has just run, from 1.
    pub line: u32,
    /// The call that makes this step.
    pub call: String,
    /// What is told in place of the step: the verdict, the first fault, a line of the step, or a hint.
    pub told: Option<Narration>,
    /// At the last step, what the run has come to.
    pub ending: String,
    pub values: Values,
    pub output: Arc<Output>,
    /// How many lines of the output have been printed by now. With `usize::MAX` the error has been too.
    pub printed: usize,
    pub focus: ProgramFocus,
}

/// What matters most beside the code.
#[derive(Clone, Debug, Default)]
pub enum ProgramFocus {
    #[default]
    Values,
    Output,
    /// The lines of an edit, each after its `+`, `-` or space.
    Diff(Vec<String>),
    LostAnswer(LostAnswer),
}

/// For a search that is right and an answer that is not.
#[derive(Clone, Debug)]
pub struct LostAnswer {
    /// The first boards that the search fills, and how many there are in all.
    pub found: Vec<String>,
    pub count: usize,
    /// How many lines of the output come before the first that is wrong.
    pub right_lines: usize,
}

/// What a program printed, and the lines of the error that ended it.
#[derive(Debug, Default)]
pub struct Output {
    pub text: String,
    pub error: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Values {
    /// Why there are none to show.
    Missing(&'static str),
    Read {
        function: Option<String>,
        rows: Vec<ValueRow>,
    },
}

impl Default for Values {
    fn default() -> Self {
        Self::Missing("")
    }
}

#[derive(Clone, Debug)]
pub struct ValueRow {
    pub name: String,
    pub shape: ValueShape,
    /// One line, but for a grid.
    pub lines: Vec<Vec<ValueCell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ValueShape {
    Single,
    List,
    Set,
    Grid,
}

#[derive(Clone, Debug)]
pub struct ValueCell {
    pub text: String,
    pub mark: CellMark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellMark {
    Plain,
    Changed,
    LookedAt,
    LeftSet,
}
