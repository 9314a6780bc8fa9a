//! The search as a textbook writes it, sharing no logic with the engine, and the random boards that it is run on.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens::internal::{Mistake, Puzzle, Rules, Strategy as Search};
use queens::{Event, Line, Machine, Size, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Place(usize, usize),
    Conflict(usize, usize, (usize, usize), Line),
    Backtrack(usize, usize),
    DeadEnd(usize),
    Solution(u64, Vec<usize>),
}

impl Step {
    /// The machine's last event, in the oracle's terms.
    pub fn of(machine: &Machine) -> Option<Self> {
        Some(match machine.event()? {
            Event::Place { square, .. } => Self::Place(square.row, square.col),
            Event::Conflict { square, by, line, .. } => Self::Conflict(square.row, square.col, (by.row, by.col), line),
            Event::Backtrack { square, .. } => Self::Backtrack(square.row, square.col),
            Event::DeadEnd { row, .. } => Self::DeadEnd(row),
            Event::Solution { index, .. } => {
                Self::Solution(index, machine.position().queens().map(|q| q.col).collect())
            }
            other => panic!("unknown event {other:?}"),
        })
    }
}

struct Oracle<'a> {
    rules: &'a Rules,
    n: usize,
    queen: Vec<Option<usize>>,
    found: u64,
    steps: Vec<Step>,
}

/// Every event of a search.
pub fn steps(rules: &Rules) -> Vec<Step> {
    let n = rules.size().get();
    let queen = (0..n).map(|row| rules.puzzle.pins().col(row)).collect();
    let mut oracle = Oracle { rules, n, queen, found: 0, steps: Vec::new() };
    oracle.solve();
    oracle.steps
}

/// Every solution of a search, in its order.
pub fn solutions(rules: &Rules) -> Vec<Vec<usize>> {
    steps(rules)
        .into_iter()
        .filter_map(|step| if let Step::Solution(_, cols) = step { Some(cols) } else { None })
        .collect()
}

impl Oracle<'_> {
    fn attacker(&self, row: usize, col: usize) -> Option<((usize, usize), Line)> {
        let mistake = self.rules.mistake;
        (0..self.n).find_map(|r| {
            let c = self.queen[r]?;
            let columns = mistake != Some(Mistake::NoColumn);
            let diagonals =
                mistake != Some(Mistake::NoDiagonal) && (mistake != Some(Mistake::PreviousRow) || r.abs_diff(row) == 1);
            if columns && c == col {
                Some(((r, c), Line::Column))
            } else if diagonals && r + col == row + c {
                Some(((r, c), Line::Diagonal))
            } else if diagonals && mistake != Some(Mistake::OneDiagonal) && r + c == row + col {
                Some(((r, c), Line::AntiDiagonal))
            } else {
                None
            }
        })
    }

    fn usable(&self, row: usize) -> Vec<usize> {
        (0..self.n).filter(|&col| !self.rules.puzzle.blocks().contains(Square::new(row, col))).collect()
    }

    fn open(&self, row: usize) -> Vec<usize> {
        self.usable(row).into_iter().filter(|&col| self.attacker(row, col).is_none()).collect()
    }

    fn solve(&mut self) {
        let empty: Vec<usize> = (0..self.n).filter(|&row| self.queen[row].is_none()).collect();
        if empty.is_empty() {
            self.found += 1;
            return self.steps.push(Step::Solution(self.found, self.queen.iter().flatten().copied().collect()));
        }
        let strategy = self.rules.strategy;
        if strategy != Search::Plain
            && let Some(&row) = empty.iter().find(|&&row| self.open(row).is_empty())
        {
            return self.steps.push(Step::DeadEnd(row));
        }
        let row = match strategy {
            Search::Fewest => *empty.iter().min_by_key(|&&row| self.open(row).len()).unwrap(),
            _ => empty[0],
        };
        for col in if strategy == Search::Plain { self.usable(row) } else { self.open(row) } {
            if let Some((by, line)) = self.attacker(row, col) {
                self.steps.push(Step::Conflict(row, col, by, line));
                continue;
            }
            self.queen[row] = Some(col);
            self.steps.push(Step::Place(row, col));
            self.solve();
            self.queen[row] = None;
            self.steps.push(Step::Backtrack(row, col));
        }
    }
}

pub fn plain(n: usize) -> Rules {
    Size::new(n).unwrap().into()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..ProptestConfig::default() }
}

/// Any strategy and mistake, on a board up to `largest` with a few pins and blocks.
pub fn any_rules(largest: usize) -> impl Strategy<Value = Rules> {
    (1..=largest).prop_flat_map(|n| {
        let squares = |most| prop::collection::vec((0..n, 0..n).prop_map(|(row, col)| Square::new(row, col)), 0..=most);
        let mistake = prop::option::weighted(0.4, prop::sample::select(Mistake::ALL.to_vec()));
        (squares(2), squares(n), prop::sample::select(Search::ALL.to_vec()), mistake).prop_filter_map(
            "the pins clash",
            move |(pins, blocks, strategy, mistake)| {
                Some(Rules { puzzle: Puzzle::new(Size::new(n)?, pins, blocks).ok()?, strategy, mistake })
            },
        )
    })
}
