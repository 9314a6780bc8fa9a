//! The steps of `recursion.rs`, one at a time and in either direction.
//!
//! The queens on the board are the call stack, and the last event says where the innermost loop stands. That is enough
//! to work out the next event, and the one before as well.

use super::{Event, Kind, Level};
use crate::engine::board::{Attack, Columns, Position, Rules, Size, Square};
use crate::engine::count::Counters;

/// A backtracking search, paused just after one of its events.
///
/// ```
/// use queens::{Machine, Size};
///
/// let mut machine = Machine::new(Size::new(4).unwrap());
/// while machine.forward().is_some() {}
/// assert_eq!(machine.step(), 78);
///
/// let last = machine.event();
/// assert!(machine.back());
/// assert_eq!(machine.position().to_string(), "[3, _, _, _]");
/// assert_eq!(machine.forward(), last);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Machine {
    rules: Rules,
    pub(crate) position: Position,
    /// The queens that the search has placed, in order. Pins are in `position` only.
    path: Vec<Square>,
    pub(crate) event: Option<Event>,
    pub(crate) counters: Counters,
}

impl Machine {
    /// The classroom search at step 0: rows from the top, columns from the left, every column tried.
    pub fn new(size: Size) -> Self {
        Self::start(size.into())
    }

    /// The number of events so far.
    pub const fn step(&self) -> u64 {
        self.counters.steps()
    }

    /// What has just happened; `None` at step 0.
    pub const fn event(&self) -> Option<Event> {
        self.event
    }

    /// The queens on the board.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Takes one step and returns its event, or stays put and returns `None` when the search is over.
    pub fn forward(&mut self) -> Option<Event> {
        let event = self.peek()?;
        match event {
            Event::Place { square } => self.place(square),
            Event::Backtrack { .. } => self.lift(),
            Event::Conflict { .. } | Event::Solution { .. } | Event::DeadEnd { .. } => {}
        }
        *Kind::of(event).counter(&mut self.counters) += 1;
        self.event = Some(event);
        self.event
    }

    /// Undoes one step. Returns `false` at step 0.
    pub fn back(&mut self) -> bool {
        let Some(event) = self.event else { return false };
        match event {
            Event::Place { .. } => self.lift(),
            Event::Backtrack { square } => self.place(square),
            Event::Conflict { .. } | Event::Solution { .. } | Event::DeadEnd { .. } => {}
        }
        *Kind::of(event).counter(&mut self.counters) -= 1;
        self.event = self.before(event);
        true
    }

    /// The event that comes next.
    #[doc(hidden)]
    pub fn peek(&self) -> Option<Event> {
        match self.event {
            // A new call begins.
            None | Some(Event::Place { .. }) => match self.level() {
                Level::Solution => Some(Event::Solution { index: self.counters.solutions + 1 }),
                Level::DeadEnd { row } => Some(Event::DeadEnd { row }),
                Level::Loop { row, columns } => self.try_first(row, columns),
            },
            // The loop moves on to its next column.
            Some(Event::Conflict { square, .. } | Event::Backtrack { square }) => {
                self.try_first(square.row, self.loop_columns().right_of(square.col))
            }
            // The call returns.
            Some(Event::Solution { .. } | Event::DeadEnd { .. }) => self.event_after_call(),
        }
    }

    /// The event that led up to `event`, which has just been undone: `peek` in a mirror.
    fn before(&self, event: Event) -> Option<Event> {
        match event {
            // A call had just returned.
            Event::Backtrack { .. } => match self.level() {
                Level::Solution => Some(Event::Solution { index: self.counters.solutions }),
                Level::DeadEnd { row } => Some(Event::DeadEnd { row }),
                Level::Loop { row, columns } => self.leave_last(row, columns),
            },
            // The loop had just left its previous column.
            Event::Place { square } | Event::Conflict { square, .. } => {
                self.leave_last(square.row, self.loop_columns().left_of(square.col))
            }
            // The call had just begun.
            Event::Solution { .. } | Event::DeadEnd { .. } => self.event_before_call(),
        }
    }

    /// What comes of trying the leftmost of `columns`. With none left the loop is over, and the call returns.
    fn try_first(&self, row: usize, mut columns: Columns) -> Option<Event> {
        let Some(col) = columns.next() else { return self.event_after_call() };
        let square = Square::new(row, col);
        match self.rules.attack_on(square, &self.position) {
            Some(Attack { by, line }) => Some(Event::Conflict { square, by, line }),
            None => Some(Event::Place { square }),
        }
    }

    /// How the loop finished with the rightmost of `columns`. With none the call had only just begun.
    fn leave_last(&self, row: usize, mut columns: Columns) -> Option<Event> {
        let Some(col) = columns.next_back() else { return self.event_before_call() };
        let square = Square::new(row, col);
        match self.rules.attack_on(square, &self.position) {
            Some(Attack { by, line }) => Some(Event::Conflict { square, by, line }),
            None => Some(Event::Backtrack { square }),
        }
    }

    /// When the innermost call returns, its caller lifts the last queen. The first call has no caller.
    fn event_after_call(&self) -> Option<Event> {
        let square = *self.path.last()?;
        Some(Event::Backtrack { square })
    }

    /// Just before the innermost call began, its caller placed the last queen.
    fn event_before_call(&self) -> Option<Event> {
        let square = *self.path.last()?;
        Some(Event::Place { square })
    }

    /// The columns that the innermost call's loop goes through.
    fn loop_columns(&self) -> Columns {
        match self.level() {
            Level::Loop { columns, .. } => columns,
            Level::Solution | Level::DeadEnd { .. } => Columns::default(),
        }
    }

    pub(crate) fn place(&mut self, square: Square) {
        self.path.push(square);
        self.position.put(square);
    }

    pub(crate) fn lift(&mut self) {
        if let Some(square) = self.path.pop() {
            self.position.lift(square.row);
        }
    }
}

#[doc(hidden)]
impl Machine {
    /// Step 0 of any variation of the search.
    pub fn start(rules: Rules) -> Self {
        Self { position: *rules.puzzle.pins(), rules, path: Vec::new(), event: None, counters: Counters::default() }
    }

    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    pub const fn counters(&self) -> &Counters {
        &self.counters
    }

    /// The queens that the search has placed, in the order that it placed them.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// What the innermost call does with the board as it stands.
    pub fn level(&self) -> Level {
        Level::of(&self.rules, &self.position)
    }

    pub fn is_finished(&self) -> bool {
        self.peek().is_none()
    }
}
