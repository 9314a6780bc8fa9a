//! The search as a plain recursion: one call for each row, and one loop in each call.

use super::Event;
use crate::engine::board::{Line, Square};

/// Finds every way to place `n` queens, and tells `emit` of each step.
pub fn recurse(n: usize, emit: &mut impl FnMut(Event)) {
    solve(n, &mut Vec::new(), &mut 0, emit);
}

/// Fills the rows under `queens`, who stand one in each row from the top. `found` counts the solutions.
fn solve(n: usize, queens: &mut Vec<Square>, found: &mut u64, emit: &mut impl FnMut(Event)) {
    let row = queens.len();
    if row == n {
        *found += 1;
        emit(Event::Solution { index: *found });
        return;
    }
    for col in 0..n {
        let square = Square::new(row, col);
        if let Some((by, line)) = attacker(queens, square) {
            emit(Event::Conflict { square, by, line });
            continue;
        }
        queens.push(square);
        emit(Event::Place { square });
        solve(n, queens, found, emit);
        queens.pop();
        emit(Event::Backtrack { square });
    }
}

/// The safety test: the first of `queens` who attacks `square`, and along which line.
fn attacker(queens: &[Square], square: Square) -> Option<(Square, Line)> {
    for &queen in queens {
        let rows_apart = square.row - queen.row;
        if queen.col == square.col {
            return Some((queen, Line::Column));
        }
        if queen.col + rows_apart == square.col {
            return Some((queen, Line::Diagonal));
        }
        if square.col + rows_apart == queen.col {
            return Some((queen, Line::AntiDiagonal));
        }
    }
    None
}
