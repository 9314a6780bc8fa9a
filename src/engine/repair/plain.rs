//! The two methods as a textbook gives them, counting attacks queen by queen. `fast.rs` makes the same moves.

use super::random::Random;
use super::{Ending, Method, RowMove, Setup};
use crate::engine::board::Square;

/// A whole run: the board that it starts from, its moves, and how it ends.
pub fn run(setup: &Setup) -> (Vec<u32>, Vec<RowMove>, Ending) {
    let mut random = Random::new(setup.seed);
    let start = match (&setup.start, setup.method) {
        (Some(given), _) => given.clone(),
        (None, Method::MinConflicts) => greedy_start(setup.n, &mut random),
        (None, Method::HillClimbing) => random.board(setup.n),
    };
    let mut queens = start.clone();
    let mut moves = Vec::new();
    let mut sideways = 0;
    while h(&queens) > 0 {
        let chosen = match setup.method {
            Method::MinConflicts => min_conflicts(&queens, &mut random),
            Method::HillClimbing => hill_climbing(&queens, &mut random),
        };
        let Some(chosen) = chosen else { return (start, moves, Ending::LocalMinimum) };
        sideways = if h_after(&queens, chosen) == h(&queens) { sideways + 1 } else { 0 };
        if sideways > setup.patience() {
            return (start, moves, Ending::Plateau);
        }
        queens[chosen.row] = chosen.to as u32;
        moves.push(chosen);
    }
    (start, moves, Ending::Solved)
}

/// How many queens of other rows attack a square.
fn attacks(queens: &[u32], row: usize, col: usize) -> usize {
    let others = (0..queens.len()).filter(|&other| other != row);
    others.filter(|&other| Square::new(other, queens[other] as usize).line_to(Square::new(row, col)).is_some()).count()
}

fn h(queens: &[u32]) -> usize {
    let from_both_ends: usize = (0..queens.len()).map(|row| attacks(queens, row, queens[row] as usize)).sum();
    from_both_ends / 2
}

fn h_after(queens: &[u32], RowMove { row, to, .. }: RowMove) -> usize {
    let mut moved = queens.to_vec();
    moved[row] = to as u32;
    h(&moved)
}

/// Every way to move the queen of a row.
fn moves_in(queens: &[u32], row: usize) -> impl Iterator<Item = RowMove> {
    let from = queens[row] as usize;
    (0..queens.len()).filter(move |&to| to != from).map(move |to| RowMove { row, from, to })
}

/// Each row takes the first safe column from a deck of the unused ones, or the top one if none is safe.
fn greedy_start(n: usize, random: &mut Random) -> Vec<u32> {
    let mut deck = random.deck(n);
    let mut queens = Vec::new();
    for row in 0..n {
        let safe = deck.iter().position(|&col| attacks(&queens, row, col as usize) == 0);
        deck.rotate_left(safe.unwrap_or(0));
        queens.extend(deck.pop_front());
    }
    queens
}

/// A random attacked queen goes to the least attacked square of her row. `None` if none of them would ever move.
fn min_conflicts(queens: &[u32], random: &mut Random) -> Option<RowMove> {
    let n = queens.len();
    let attacked: Vec<usize> = (0..n).filter(|&row| attacks(queens, row, queens[row] as usize) > 0).collect();
    let is_no_worse = |RowMove { row, from, to }| attacks(queens, row, to) <= attacks(queens, row, from);
    if !attacked.iter().any(|&row| moves_in(queens, row).any(is_no_worse)) {
        return None;
    }
    let row = random.one_of(&attacked);
    let counts: Vec<usize> = (0..n).map(|col| attacks(queens, row, col)).collect();
    let least = *counts.iter().min()?;
    let best: Vec<usize> = (0..n).filter(|&col| counts[col] == least).collect();
    // Either way is a fair draw among the best. The second spares a large board the list, which would be long.
    let to = if least == 0 { random.one_of(&best) } else { random.column_that(n, |col| best.contains(&col)) };
    Some(RowMove { row, from: queens[row] as usize, to })
}

/// Of all moves, one that gives the lowest h. `None` if even that is higher than now.
fn hill_climbing(queens: &[u32], random: &mut Random) -> Option<RowMove> {
    let all: Vec<RowMove> = (0..queens.len()).flat_map(|row| moves_in(queens, row)).collect();
    let lowest = all.iter().map(|&one| h_after(queens, one)).min()?;
    let best: Vec<RowMove> = all.into_iter().filter(|&one| h_after(queens, one) == lowest).collect();
    (lowest <= h(queens)).then(|| random.one_of(&best))
}
