//! The lines of our own program that run during a step. They follow from the step and the one before, so nothing is
//! recorded, and they are the same in every language.

use super::SearchOptions;
use crate::engine::board::{Line, Rules, Square, Strategy};
use crate::engine::count::Direction;
use crate::engine::search::{Kind, Level};
use crate::story::calls::argument;
use crate::story::flags::Flag;
use crate::story::playback::Playhead;
use crate::text::notation::Version;

/// What a line does. A `bool` is the outcome of its test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineAction {
    Enter,
    BaseCase(bool),
    Record,
    DeadEnd(bool),
    FirstTurn,
    NextTurn,
    Blocked(bool),
    Test(bool),
    Continue,
    Sum,
    Difference,
    TestFlag(Flag, bool),
    Place,
    SetFlags,
    /// With the argument of the call that is made, and of the one that has returned.
    Recurse(usize),
    Return(usize),
    ClearFlags,
    Undo,
    LoopEnd,
    // Inside `attacked()`, with the queen that it compares the square with.
    EnterTest,
    Compare(Square),
    SameColumn(Square, bool),
    SameDiagonal(Square, bool),
    Hit(Square),
    Safe,
}

impl LineAction {
    /// Whether it is what its step is named for.
    pub const fn is_event(self) -> bool {
        matches!(
            self,
            Self::Record | Self::DeadEnd(true) | Self::Test(true) | Self::TestFlag(_, true) | Self::Place | Self::Undo
        )
    }

    pub const fn is_in_test(self) -> bool {
        use LineAction::{Compare, EnterTest, Hit, Safe, SameColumn, SameDiagonal};
        matches!(self, EnterTest | Compare(_) | SameColumn(..) | SameDiagonal(..) | Hit(_) | Safe)
    }

    /// The tag of its line in the listings.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::Enter => "head",
            Self::BaseCase(_) => "base-case",
            Self::Record => "record",
            Self::DeadEnd(_) => "dead-end",
            Self::FirstTurn | Self::NextTurn | Self::LoopEnd => "loop",
            Self::Blocked(_) => "blocked",
            Self::Test(_) => "test",
            Self::Continue => "continue",
            Self::Sum => "sum",
            Self::Difference => "difference",
            Self::TestFlag(flag, _) => Flag::array(flag.line),
            Self::Place => "place",
            Self::SetFlags => "set",
            Self::Recurse(_) | Self::Return(_) => "recurse",
            Self::ClearFlags => "clear",
            Self::Undo => "undo",
            Self::EnterTest => "enter",
            Self::Compare(_) => "each",
            Self::SameColumn(..) => "same-column",
            Self::SameDiagonal(..) => "same-diagonal",
            Self::Hit(_) => "hit",
            Self::Safe => "safe",
        }
    }
}

/// A line that runs, and the call that runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineRun {
    pub action: LineAction,
    /// How many calls of `solve` are on the stack: none after the last return.
    pub calls: usize,
    pub row: usize,
    /// `None` before the call's loop.
    pub col: Option<usize>,
}

impl LineRun {
    pub fn square(self) -> Square {
        Square::new(self.row, self.col.unwrap_or(0))
    }
}

/// How many lines a step has, and which of them makes its event.
#[derive(Clone, Copy, Debug)]
pub struct LineCount {
    pub count: usize,
    pub event: usize,
}

impl LineCount {
    /// The line in view. Where none is chosen, that is the line of the event.
    pub fn in_view(self, chosen: Option<usize>) -> usize {
        chosen.map_or(self.event, |line| line.min(self.count.saturating_sub(1)))
    }
}

/// Moves on or back by one line, into the next step if need be. `false` at either end of the search.
pub fn advance_line(
    at: &mut Playhead,
    line: &mut Option<usize>,
    direction: Direction,
    count_at: impl Fn(&Playhead) -> LineCount,
) -> bool {
    let lines = count_at(at);
    let now = lines.in_view(*line);
    *line = match direction {
        Direction::Forward if now + 1 < lines.count => Some(now + 1),
        Direction::Back if now > 0 => Some(now - 1),
        _ if !at.advance(direction) => return false,
        Direction::Forward => Some(0),
        Direction::Back => count_at(at).count.checked_sub(1),
    };
    true
}

pub struct Lines {
    pub all: Vec<LineRun>,
    rules: Rules,
    /// The call that the next lines belong to.
    running: LineRun,
}

impl Lines {
    /// From just after the last event to this one, with what belongs to it. The last step runs to the program's end.
    pub fn of(at: &Playhead, options: &SearchOptions) -> Self {
        let running = LineRun { action: LineAction::Enter, calls: 0, row: 0, col: None };
        let mut lines = Self { all: Vec::new(), rules: *at.rules(), running };
        let mut before = at.clone();
        if before.advance(Direction::Back) {
            lines.add_step(&before, at, options);
        }
        if at.is_finished() {
            lines.resume(at, None);
            lines.running.calls = 0;
            lines.add(LineAction::Return(lines.running.row));
        }
        lines
    }

    pub fn count(&self) -> LineCount {
        LineCount { count: self.all.len(), event: self.all.iter().position(|line| line.action.is_event()).unwrap_or(0) }
    }

    fn add(&mut self, action: LineAction) {
        self.all.push(LineRun { action, ..self.running });
    }

    fn add_step(&mut self, before: &Playhead, at: &Playhead, options: &SearchOptions) {
        let version = options.version(at);
        let kind = at.kind();
        self.resume(before, at.square().filter(|_| kind != Some(Kind::Backtrack)));
        match (kind, at.square()) {
            (Some(Kind::Backtrack), Some(square)) => {
                let callee = self.running.row;
                self.running =
                    LineRun { calls: at.depth() + 1, row: square.row, col: Some(square.col), ..self.running };
                self.add(LineAction::Return(callee));
                if version == Version::Flags {
                    self.add(LineAction::ClearFlags);
                }
                self.add(LineAction::Undo);
            }
            (_, Some(square)) if version.has_flags() => self.test_flags(square, before),
            (_, Some(square)) if self.rules.strategy == Strategy::Plain => {
                if options.enters_test() {
                    self.compare_with_queens(square, before);
                }
                self.add(LineAction::Test(kind == Some(Kind::Conflict)));
                if kind == Some(Kind::Conflict) {
                    self.add(LineAction::Continue);
                }
            }
            (Some(Kind::Solution), _) => self.add(LineAction::Record),
            // A dead end has been found by the last line so far.
            _ => {}
        }
        if kind == Some(Kind::Place) {
            self.add(LineAction::Place);
            if version.has_flags() {
                self.add(LineAction::SetFlags);
            }
        }
    }

    /// The lines after the event `at`: up to the loop's turn for `next`, or with none to where the running call ends.
    fn resume(&mut self, at: &Playhead, next: Option<Square>) {
        let n = self.rules.size().get();
        let level = Level::of(&self.rules, at.position());
        let row = argument(&self.rules, at.position());
        let is_new_call = matches!(at.kind(), None | Some(Kind::Place));
        if let Some(Square { row: caller, col }) = at.square().filter(|_| is_new_call) {
            self.all.push(LineRun { action: LineAction::Recurse(row), calls: at.depth(), row: caller, col: Some(col) });
        }
        let col = at.square().filter(|_| !is_new_call).map(|square| square.col);
        self.running = LineRun { calls: at.depth() + 1, row, col, ..self.running };
        if is_new_call {
            self.add(LineAction::Enter);
            self.add(LineAction::BaseCase(level == Level::Solution));
            if self.rules.strategy != Strategy::Plain && level != Level::Solution {
                self.add(LineAction::DeadEnd(matches!(level, Level::DeadEnd { .. })));
            }
        }
        if !matches!(level, Level::Loop { .. }) {
            return;
        }
        // A loop over the open squares never comes to a blocked one.
        let tests_blocks = self.rules.strategy == Strategy::Plain && !self.rules.puzzle.blocks().is_empty();
        if tests_blocks {
            for blocked in col.map_or(0, |col| col + 1)..next.map_or(n, |next| next.col) {
                self.turn(blocked);
                self.add(LineAction::Blocked(true));
            }
        }
        let Some(next) = next else { return self.add(LineAction::LoopEnd) };
        self.turn(next.col);
        if tests_blocks {
            self.add(LineAction::Blocked(false));
        }
    }

    fn turn(&mut self, col: usize) {
        let is_first = self.running.col.replace(col).is_none();
        self.add(if is_first { LineAction::FirstTurn } else { LineAction::NextTurn });
    }

    fn test_flags(&mut self, square: Square, before: &Playhead) {
        let flags = before.flags();
        self.add(LineAction::Sum);
        self.add(LineAction::Difference);
        for flag in Flag::of(square, self.rules.size()) {
            let is_set = flags.set_by(flag).is_some();
            self.add(LineAction::TestFlag(flag, is_set));
            if is_set {
                return;
            }
        }
    }

    /// The body of `attacked()`. A mistake has taken some of its lines out.
    fn compare_with_queens(&mut self, square: Square, before: &Playhead) {
        let rules = self.rules;
        self.add(LineAction::EnterTest);
        for queen in before.position().queens() {
            let line = queen.line_to(square).filter(|&line| rules.sees(line, queen.row.abs_diff(square.row)));
            self.add(LineAction::Compare(queen));
            if rules.sees(Line::Column, 1) {
                self.add(LineAction::SameColumn(queen, line == Some(Line::Column)));
            }
            if line == Some(Line::Column) {
                return;
            }
            if rules.sees(Line::Diagonal, 1) {
                self.add(LineAction::SameDiagonal(queen, line.is_some()));
            }
            if line.is_some() {
                return self.add(LineAction::Hit(queen));
            }
        }
        self.add(LineAction::Safe);
    }
}
