//! The program at a step: its lines, the one that has just run, and the values that it ran with.

use crate::engine::search::Kind;
use crate::text::notation::Code;

#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// The name of a student's file. Our own programs have none.
    pub file: Option<String>,
    /// For a student's file, one that has the same comments.
    pub language: Code,
    /// The search, and then its safety test.
    pub lines: Vec<Statement>,
    pub current: Option<usize>,
    /// The middle of the view is so many lines above the current one, going round from the top to the end.
    pub scrolled: usize,
    /// The user has asked for the safety test, which is otherwise shown only where there is room to spare.
    pub test_is_wanted: bool,
    /// What to show beside some of the lines.
    pub values: Vec<(usize, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub text: String,
    pub section: Section,
    pub causes: Option<Kind>,
    pub faulty: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Search,
    SafetyTest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// `row = 3`.
    Variable(String),
    /// The outcome of a test that is true when things are bad.
    Trouble(bool),
    /// With the name of the call.
    Calls(String),
    Returned,
    Solution,
}

impl Listing {
    /// The numbers of the lines of one section, from 0.
    pub fn section(&self, section: Section) -> Vec<usize> {
        (0..self.lines.len()).filter(|&at| self.lines[at].section == section).collect()
    }

    pub fn value(&self, line: usize) -> Option<&Value> {
        self.values.iter().find(|(at, _)| *at == line).map(|(_, value)| value)
    }
}
