//! The call stack of a search: a frame for each call that has not returned.

use crate::engine::board::{Position, Rules, Square, Strategy};
use crate::engine::search::{Event, Level, Machine};

#[derive(Clone, Debug, Default)]
pub struct Stack {
    /// The outermost first. The last is running, and the others are waiting for it.
    pub calls: Vec<Call>,
    /// The call that has just returned, with all that it tried.
    pub returned: Option<Call>,
}

/// A frame of the call stack.
#[derive(Clone, Debug)]
pub struct Call {
    /// `solve(3)`.
    pub name: String,
    /// The row that it fills, or N for the base case.
    pub row: usize,
    pub state: CallState,
}

#[derive(Clone, Debug)]
pub enum CallState {
    /// It has not come to its loop yet.
    Starting,
    Looping(Loop),
    RecordingSolution,
    /// It has seen that this row has no open square.
    GivingUp(usize),
}

/// Where a call's loop stands.
#[derive(Clone, Debug)]
pub struct Loop {
    /// `col = 2`.
    pub variable: String,
    pub col: usize,
    /// The columns that it has tried.
    pub tries: Vec<(usize, TryResult)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    Conflict,
    /// A queen stood here, and everything under her has been tried.
    Explored,
    Standing,
}

/// The argument of the call that is given this board.
pub fn argument(rules: &Rules, position: &Position) -> usize {
    match Level::of(rules, position) {
        Level::Solution => position.size().get(),
        Level::DeadEnd { .. } if rules.strategy == Strategy::Forward => position.empty_rows().next().unwrap_or(0),
        Level::DeadEnd { row } | Level::Loop { row, .. } => row,
    }
}

pub fn call_name(row: usize) -> String {
    format!("solve({row})")
}

impl Loop {
    pub fn at(col: usize, tries: Vec<(usize, TryResult)>) -> Self {
        Self { variable: format!("col = {col}"), col, tries }
    }
}

impl Call {
    /// The call that is `given` a board, when it is done with every column up to `col`, or has a queen `standing` there.
    fn given(rules: &Rules, given: &Position, col: usize, standing: bool) -> Self {
        let state = match Level::of(rules, given) {
            Level::Solution => CallState::RecordingSolution,
            Level::DeadEnd { row } => CallState::GivingUp(row),
            Level::Loop { row, columns } => {
                let open = rules.open(row, given);
                let result = |tried: usize| match tried {
                    _ if tried == col && standing => TryResult::Standing,
                    _ if open.contains(tried) => TryResult::Explored,
                    _ => TryResult::Conflict,
                };
                let tried = columns.take_while(|&tried| tried <= col);
                CallState::Looping(Loop::at(col, tried.map(|tried| (tried, result(tried))).collect()))
            }
        };
        let row = argument(rules, given);
        Self { name: call_name(row), row, state }
    }

    pub const fn running_loop(&self) -> Option<&Loop> {
        match &self.state {
            CallState::Looping(running) => Some(running),
            _ => None,
        }
    }
}

impl Stack {
    pub fn of(machine: &Machine) -> Self {
        let rules = machine.rules();
        let last_col = rules.size().get() - 1;
        let mut stack = Self::default();
        let mut given = *rules.puzzle.pins();
        for &queen in machine.path() {
            stack.calls.push(Call::given(rules, &given, queen.col, true));
            given.put(queen);
        }
        let event = machine.event();
        if let Some(event) = event.filter(|event| !matches!(event, Event::Place { .. })) {
            let col = event.square().map_or(last_col, |square: Square| square.col);
            stack.calls.push(Call::given(rules, &given, col, false));
        }
        if let Some(Event::Backtrack { square }) = event {
            stack.returned = Some(Call::given(rules, &given.with(square), last_col, false));
        }
        stack
    }
}
