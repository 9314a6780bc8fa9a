//! The strategies: what one call of `solve` does with the board that it is given.

use crate::board::{Columns, Position, Rules, Strategy};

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
        let Some(top) = position.empty_rows().next() else { return Self::Solution };
        if rules.strategy == Strategy::Plain {
            return Self::Loop { row: top, columns: rules.puzzle.usable(top) };
        }

        let mut best: Option<(usize, Columns)> = None;
        for row in position.empty_rows() {
            let open = rules.open(row, position);
            if open.is_empty() {
                return Self::DeadEnd { row };
            }
            if best.is_none_or(|(_, fewest)| rules.strategy == Strategy::Fewest && open.len() < fewest.len()) {
                best = Some((row, open));
            }
        }
        best.map_or(Self::Solution, |(row, columns)| Self::Loop { row, columns })
    }
}
