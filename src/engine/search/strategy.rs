//! The strategies: what one call of `solve` does with the board that it is given.

use crate::engine::board::{Columns, Position, Rules, Strategy};

/// The work of one call of the recursion. It depends on the board alone, which is why the machine needs no history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Every row has a queen.
    Solution,
    /// Looking ahead shows that `row` can never be filled.
    DeadEnd { row: usize },
    /// Try these columns of `row`, from the left.
    Loop { row: usize, columns: Columns },
}

impl Level {
    pub fn of(rules: &Rules, position: &Position) -> Self {
        match rules.strategy {
            Strategy::Plain => plain(rules, position),
            Strategy::Forward => forward_checking(rules, position),
            Strategy::Fewest => fewest_first(rules, position),
        }
    }
}

/// Tries every square of the topmost empty row, attacked or not.
fn plain(rules: &Rules, position: &Position) -> Level {
    match position.empty_rows().next() {
        Some(row) => Level::Loop { row, columns: rules.puzzle.usable(row) },
        None => Level::Solution,
    }
}

/// Gives up if any row has no open square. Otherwise tries the open squares of the topmost empty row.
fn forward_checking(rules: &Rules, position: &Position) -> Level {
    if let Some(row) = position.empty_rows().find(|&row| rules.open(row, position).is_empty()) {
        return Level::DeadEnd { row };
    }
    match position.empty_rows().next() {
        Some(row) => Level::Loop { row, columns: rules.open(row, position) },
        None => Level::Solution,
    }
}

/// Takes the row with the fewest open squares, so as to fail as early as possible.
fn fewest_first(rules: &Rules, position: &Position) -> Level {
    let rows = position.empty_rows().map(|row| (row, rules.open(row, position)));
    match rows.min_by_key(|(_, open)| open.len()) {
        Some((row, open)) if open.is_empty() => Level::DeadEnd { row },
        Some((row, open)) => Level::Loop { row, columns: open },
        None => Level::Solution,
    }
}
