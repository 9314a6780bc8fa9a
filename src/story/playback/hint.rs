//! A hint for someone who places the queens by hand.

use crate::engine::board::{Position, Puzzle, Rules, Size, Square, SquareSet, Strategy};
use crate::engine::count::{Monitor, Stopped};
use crate::engine::search::Machine;
use crate::engine::seek::{Seeker, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Hint {
    /// A queen here leads to a solution.
    Put(Square),
    /// This queen has to go, and that is enough.
    Lift(Square),
    /// This queen has to go, and so will others.
    LiftFirst(Square),
    /// The board is a solution already.
    Solved,
    /// No queens at all would help.
    Hopeless,
}

/// A hint for `queens`, which are in the order that they were put down: the latest is blamed first.
pub fn hint(size: Size, queens: &[Square], blocks: &SquareSet, monitor: &Monitor) -> Result<Hint, Stopped> {
    let complete = |kept: &[Square]| completion(size, kept, blocks, monitor);
    if let Some(solution) = complete(queens)? {
        return Ok(solution.queens().find(|queen| !queens.contains(queen)).map_or(Hint::Solved, Hint::Put));
    }
    if complete(&[])?.is_none() {
        return Ok(Hint::Hopeless);
    }
    for (at, &queen) in queens.iter().enumerate().rev() {
        if complete(&[&queens[..at], &queens[at + 1..]].concat())?.is_some() {
            return Ok(Hint::Lift(queen));
        }
    }
    for (at, &queen) in queens.iter().enumerate() {
        if complete(&queens[..=at])?.is_none() {
            return Ok(Hint::LiftFirst(queen));
        }
    }
    Ok(Hint::Hopeless)
}

fn completion(
    size: Size,
    queens: &[Square],
    blocks: &SquareSet,
    monitor: &Monitor,
) -> Result<Option<Position>, Stopped> {
    let Ok(puzzle) = Puzzle::new(size, queens.iter().copied(), blocks.iter()) else { return Ok(None) };
    // Any solution will do, and this strategy finds one in a blink even on the largest board.
    let rules = Rules { puzzle, strategy: Strategy::Fewest, mistake: None };
    let machine = Seeker::new(rules).seek(&Machine::start(rules), Target::Solution(1), monitor)?;
    Ok(Target::Solution(1).is_at(&machine).then(|| *machine.position()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn following_the_hints_from_a_bad_start_ends_in_a_solution() {
        for n in [4, 6, 8, 13] {
            let size = Size::new(n).unwrap();
            let mut queens = vec![Square::new(0, 0), Square::new(1, 1), Square::new(1, 3), Square::new(3, 3)];
            for _ in 0..2 * n + 4 {
                match hint(size, &queens, &SquareSet::default(), &Monitor::default()).unwrap() {
                    Hint::Put(square) => queens.push(square),
                    Hint::Lift(square) | Hint::LiftFirst(square) => queens.retain(|&queen| queen != square),
                    Hint::Solved | Hint::Hopeless => break,
                }
            }
            assert_eq!(queens.len(), n);
            assert!(Puzzle::new(size, queens, []).is_ok());
        }
    }

    #[test]
    fn three_queens_are_hopeless() {
        let got = hint(Size::new(3).unwrap(), &[Square::new(0, 0)], &SquareSet::default(), &Monitor::default());
        assert_eq!(got, Ok(Hint::Hopeless));
    }
}
