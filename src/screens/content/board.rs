//! A board with what stands along its edges: each call beside its row, the flags, and the counts of open squares.

use unicode_width::UnicodeWidthStr;

use super::RichText;
use crate::engine::board::{Size, Strategy};
use crate::story::calls::{Call, CallState, TryResult};
use crate::story::flags::Flags;
use crate::story::palette::Role;
use crate::story::scene::Scene;
use crate::story::step::Step;
use crate::text::i18n::Lang;

pub struct BoardContent<'a> {
    pub scene: &'a Scene,
    pub calls: Option<CallStack>,
    pub flags: Option<&'a Flags>,
    /// Whether it has the number of open squares to the right of each empty row.
    pub counts_open: bool,
}

impl<'a> BoardContent<'a> {
    pub const fn alone(scene: &'a Scene) -> Self {
        Self { scene, calls: None, flags: None, counts_open: false }
    }

    pub fn of(step: &'a Step, shows_calls: bool, lang: Lang) -> Self {
        Self {
            scene: &step.scene,
            calls: shows_calls.then(|| CallStack::of(step, lang)),
            flags: step.flags.as_ref(),
            counts_open: step.strategy != Strategy::Plain,
        }
    }
}

/// A line for each call that has not returned, and for the one that just has.
pub struct CallStack {
    pub lines: Vec<CallLine>,
    pub size: Size,
    /// The columns that any call can need: for its name, and for its loop's variable.
    pub name_width: usize,
    pub variable_width: usize,
    /// The calls do not go down the board in order, so each has its number.
    pub is_numbered: bool,
    /// A program that fills columns has no call for each row.
    pub fills_rows: bool,
}

pub struct CallLine {
    pub name: String,
    pub row: usize,
    pub status: CallStatus,
    /// Its loop's variable, or what it does in place of a loop.
    pub state: (String, Role),
    /// A mark for each square that its loop has tried.
    pub tries: RichText,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CallStatus {
    Running,
    Waiting,
    Returned,
}

impl CallStatus {
    /// The colour of a call's name, and of the bar before it. A waiting call has that of the note on the line where it waits.
    pub const fn roles(self) -> (Role, Option<Role>) {
        match self {
            Self::Running => (Role::Accent, Some(Role::Accent)),
            Self::Waiting => (Role::Text, Some(Role::Keyword)),
            Self::Returned => (Role::Keyword, None),
        }
    }
}

impl CallStack {
    fn of(step: &Step, lang: Lang) -> Self {
        let stack = &step.stack;
        let status = |at: usize| if at + 1 == stack.calls.len() { CallStatus::Running } else { CallStatus::Waiting };
        let mut lines: Vec<CallLine> =
            stack.calls.iter().enumerate().map(|(at, call)| CallLine::of(call, status(at))).collect();
        lines.extend(stack.returned.as_ref().map(|call| CallLine {
            state: (lang.returned().to_owned(), Role::Keyword),
            ..CallLine::of(call, CallStatus::Returned)
        }));
        // The calls would give the answer away. Their room is kept, so that the board holds still.
        if step.facts.question.is_some() {
            lines.clear();
        }
        Self {
            lines,
            size: step.facts.size(),
            name_width: step.longest_call.width(),
            variable_width: step.longest_variable.width().max(lang.returned().width()),
            is_numbered: step.strategy == Strategy::Fewest,
            fills_rows: !step.facts.axes.by_columns,
        }
    }
}

impl CallLine {
    fn of(call: &Call, status: CallStatus) -> Self {
        let mark = |&(_, result): &(usize, TryResult)| match result {
            TryResult::Conflict => ("✗".to_owned(), Role::Bad),
            TryResult::Explored => ("○".to_owned(), Role::Dim),
            TryResult::Standing => ("●".to_owned(), Role::Accent),
        };
        let state = match &call.state {
            CallState::Starting => (String::new(), Role::Value),
            CallState::Looping(running) => (running.variable.clone(), Role::Value),
            CallState::RecordingSolution => ("★".to_owned(), Role::Good),
            CallState::GivingUp(_) => ("✗".to_owned(), Role::Bad),
        };
        let tries = call.running_loop().iter().flat_map(|running| &running.tries).map(mark).collect();
        Self { name: call.name.clone(), row: call.row, status, state, tries: RichText(tries) }
    }
}
