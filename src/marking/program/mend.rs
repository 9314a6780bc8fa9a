//! One small edit after which a program is right.

use super::Location;

/// All text is printable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// The line that changes, or the one after which lines are added.
    pub at: Location,
    /// The expression or statement as it is, and as it should be. Either may be empty.
    pub from: String,
    pub to: String,
    /// The whole lines that go and that come, as in a diff.
    pub removed: Vec<String>,
    pub added: Vec<String>,
    /// The line above, where lines are only added: it shows how far in they stand.
    pub above: Option<String>,
    /// The function that it is in, if any.
    pub function: Option<String>,
    pub topic: Topic,
    pub part: CodePart,
    /// Otherwise it makes the search right, and the output still cannot be read.
    pub passes: bool,
}

impl Mend {
    /// The line that changes, or that an added statement gets.
    pub const fn line(&self) -> u32 {
        if self.removed.is_empty() { self.at.line + 1 } else { self.at.line }
    }
}

/// Why there is no mend to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMend {
    /// Every edit was tried.
    NoneFound,
    /// The time was up first, or the edits could not be run.
    Unfinished,
}

/// What to look at, which is the first hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    LoopRange,
    Condition,
    Index,
    Arguments,
    Placing,
    Undo,
    Call,
    Return,
    Copy,
    Value,
    Statements,
}

/// The part of a program that an edit is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePart {
    SafetyTest,
    Search,
    Elsewhere,
}
