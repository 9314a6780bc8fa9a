//! A search that was recorded, such as a student's, as a list of moves.

use crate::engine::board::{Size, Square};
use crate::engine::search::Kind;

/// One step. Every move lies on the board: a try outside it is left out, with all that followed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Never `DeadEnd`. A `Solution` is a full board, even one whose queens attack each other.
    pub kind: Kind,
    pub depth: u8,
    pub choice: u8,
    /// The value that the depth parameter really had in this call, and in the call that the turn made.
    pub depth_value: i16,
    pub callee_depth_value: Option<i16>,
    /// The student's line to show, from 1.
    pub line: u32,
    /// About how many lines of the output had been printed.
    pub printed: u32,
    /// How many records the probes had written when the move was over.
    pub records: u32,
}

impl Move {
    /// The depth as the row and the choice as the column, from 0, whichever way the program fills. For a solution, the
    /// square of its last queen.
    pub const fn square(self) -> Square {
        Square::new(self.depth as usize, self.choice as usize)
    }
}

/// What a function and its variables are called, printable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    /// `None` for a loop that stands outside all functions.
    pub function: Option<String>,
    /// The parameter that changes by one with each call, if there is one.
    pub depth: Option<String>,
    /// The loop's variable.
    pub choice: String,
    /// The function that tests a square, if the loop calls one.
    pub test: Option<String>,
    /// It writes `board[choice][depth]`.
    pub is_choice_first: bool,
}

impl Names {
    /// Whether the names say that a call fills a column. The moves cannot tell: the two are mirror images.
    pub fn fill_columns(&self) -> bool {
        let depth = self.depth.as_deref().unwrap_or_default().to_lowercase();
        let choice = self.choice.to_lowercase();
        let is_row = |name: &str| name.contains("row") || name == "r";
        let is_column = |name: &str| name.contains("col") || name == "c";
        (is_column(&depth) || is_row(&choice) || self.is_choice_first) && !is_row(&depth) && !is_column(&choice)
    }
}

/// One outermost call of the recursive function.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    pub size: Size,
    /// Which of the program's files the search is in.
    pub file: usize,
    pub names: Names,
    /// What the program calls the first depth: 0 or 1.
    pub depth_base: usize,
    /// What its loop calls the first choice: 0 or 1.
    pub choice_base: usize,
    /// The line where the function begins, for step 0.
    pub first_line: u32,
    /// How many records the probes had written before the search began.
    pub records_before: u32,
    pub moves: Vec<Move>,
    /// The search went on beyond what is recorded.
    pub is_cut: bool,
}

impl Recording {
    pub fn by_columns(&self) -> bool {
        self.names.fill_columns()
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.moves.iter().filter(|step| step.kind == kind).count()
    }

    /// `solve(row=2)`, in the program's own names and with the value that it really had.
    pub fn call_name(&self, value: Option<i16>) -> String {
        let argument = self.names.depth.as_ref().zip(value).map(|(parameter, value)| format!("{parameter}={value}"));
        let argument = argument.unwrap_or_default();
        match &self.names.function {
            Some(function) => format!("{function}({argument})"),
            None => argument,
        }
    }

    /// `col = 3`.
    pub fn choice_value(&self, choice: usize) -> String {
        format!("{} = {}", self.names.choice, choice + self.choice_base)
    }
}
