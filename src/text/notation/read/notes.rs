//! Finds the numbers that a program prints beside each list with no mark between, as in `1 5 8 6 3 7 2 4 207`.

use super::list;
use super::pieces::{Piece, PositionInLine};
use super::tokens::tokenize;

/// A count of tries, a time and a running number.
const MOST: usize = 3;

/// Where a sample's lists have numbers that do not behave as columns do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notes {
    pub before: bool,
    /// The most that may follow a list.
    pub after: usize,
    /// With one list to go by, a note may as well be a column that is off the board.
    pub are_doubtful: bool,
}

impl Notes {
    pub fn of(sample: &[Piece]) -> Self {
        let mut runs = Vec::<Vec<i32>>::new();
        let mut numbers = Vec::new();
        let mut are_in_brackets = true;
        for piece in sample {
            tokenize(piece.text, &mut numbers);
            let run = list::stretch(&numbers);
            if run.len() > list::FEWEST_JOINED {
                runs.push(run.iter().map(|number| number.value).collect());
                are_in_brackets &= piece.place == PositionInLine::Inside;
            }
        }
        // Inside a list's own brackets, a number that is too large is a column gone wrong.
        let is_too_large = |at: &dyn Fn(usize) -> usize| {
            !are_in_brackets && 2 * runs.iter().filter(|run| run[at(run.len())] > run.len() as i32).count() > runs.len()
        };
        let is_note = |&back: &usize| {
            let values = || runs.iter().map(|run| run[run.len() - back]);
            let counts_up = runs.len() > 1 && (0..2).any(|from| values().zip(from..).take(8).all(|(a, b)| a == b));
            // A loop that runs one step too far prints an element that was never set.
            let is_unused = runs.len() > 3 && values().all(|value| value == 0) && runs[0] != runs[1];
            counts_up || is_unused || is_too_large(&|len| len - back)
        };
        let after = (1..=MOST).rfind(is_note).unwrap_or(0);
        // A table's heading has no number over its running numbers.
        let is_table = matches!(&runs[..], [head, row] if row.len() == head.len() + 1 && head.windows(2).all(|two| two[0] + 1 == two[1]));
        Self {
            before: is_table || is_too_large(&|_| 0),
            after,
            are_doubtful: runs.windows(2).all(|two| two[0] == two[1]),
        }
    }
}
