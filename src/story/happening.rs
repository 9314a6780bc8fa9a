//! What has just happened in a search, with the reasons that a sentence can give for it.

use crate::engine::board::{Attack, Mistake, Position, Rules, Square, Strategy};
use crate::engine::search::{Event, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Start,
    Placed {
        square: Square,
        /// Looking ahead, she crosses out so many open squares.
        crossed_out: Option<usize>,
        callee: Option<Callee>,
    },
    /// A queen is placed although another attacks her.
    Missed {
        square: Square,
        attack: Attack,
        mistake: Option<Mistake>,
    },
    Conflict {
        square: Square,
        attack: Attack,
        resume: Resume,
    },
    /// A square is turned down although it is safe.
    Refused {
        square: Square,
    },
    Lifted {
        square: Square,
        under: Under,
        resume: Resume,
    },
    DeadEnd {
        row: usize,
    },
    /// A full board. `clash` is a queen and an attack on her, if it is no solution after all.
    Solved {
        index: u64,
        clash: Option<(Square, Attack)>,
    },
}

/// What the call after a placement is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    FullBoard,
    Row(usize),
    Tightest { row: usize, open: usize },
}

/// What the call under a lifted queen had come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Under {
    Solution,
    DeadEnd { row: usize },
    NothingSafe { row: usize },
    Exhausted { row: usize },
}

/// How a loop goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    At(usize),
    Over,
    Untold,
}

impl Happening {
    /// `position` is the board after the event.
    pub fn of(rules: &Rules, position: &Position, event: Option<Event>) -> Self {
        let Some(event) = event else { return Self::Start };
        match event {
            Event::Place { square } => match Attack::all(square, position.queens()).next() {
                Some(attack) => Self::Missed { square, attack, mistake: rules.mistake },
                None => Self::Placed {
                    square,
                    crossed_out: crossed_out(rules, position, square),
                    callee: callee(rules, position),
                },
            },
            Event::Conflict { square, by, line } => {
                Self::Conflict { square, attack: Attack { by, line }, resume: resume(rules, position, square) }
            }
            Event::Backtrack { square } => Self::Lifted {
                square,
                under: under(rules, &position.with(square)),
                resume: resume(rules, position, square),
            },
            Event::Solution { index } => Self::Solved { index, clash: position.clashes().next() },
            Event::DeadEnd { row } => Self::DeadEnd { row },
        }
    }

    /// The square that was tried or cleared.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Placed { square, .. }
            | Self::Missed { square, .. }
            | Self::Conflict { square, .. }
            | Self::Refused { square }
            | Self::Lifted { square, .. } => Some(square),
            Self::Start | Self::DeadEnd { .. } | Self::Solved { .. } => None,
        }
    }
}

fn crossed_out(rules: &Rules, position: &Position, queen: Square) -> Option<usize> {
    let mut before = *position;
    before.lift(queen.row);
    let crossed = |row: usize| rules.open(row, &before).without(rules.open(row, position)).len();
    (rules.strategy != Strategy::Plain).then(|| position.empty_rows().map(crossed).sum())
}

fn callee(rules: &Rules, position: &Position) -> Option<Callee> {
    match Level::of(rules, position) {
        Level::Solution => Some(Callee::FullBoard),
        Level::DeadEnd { .. } => None,
        Level::Loop { row, columns } if rules.strategy == Strategy::Fewest => {
            Some(Callee::Tightest { row, open: columns.len() })
        }
        Level::Loop { row, .. } => Some(Callee::Row(row)),
    }
}

fn under(rules: &Rules, position: &Position) -> Under {
    match Level::of(rules, position) {
        Level::Solution => Under::Solution,
        Level::DeadEnd { row } => Under::DeadEnd { row },
        Level::Loop { row, .. } if rules.open(row, position).is_empty() => Under::NothingSafe { row },
        Level::Loop { row, .. } => Under::Exhausted { row },
    }
}

fn resume(rules: &Rules, position: &Position, after: Square) -> Resume {
    match Level::of(rules, position) {
        Level::Loop { columns, .. } => columns.right_of(after.col).next().map_or(Resume::Over, Resume::At),
        Level::Solution | Level::DeadEnd { .. } => Resume::Over,
    }
}
