//! The moves of `plain.rs`, found from the counts that a [`CountedBoard`] keeps.

use serde::Serialize;

use super::board::{CountedBoard, lines};
use super::random::Random;
use super::{Ending, Method, RowMove, Setup};
use crate::engine::count::{Monitor, Stopped};

pub struct Run {
    pub(super) board: CountedBoard,
    pub moves: u64,
    /// How many of the last moves have left h as it was.
    pub(super) sideways: u64,
    method: Method,
    patience: u64,
    random: Random,
}

impl Run {
    pub fn start(setup: &Setup, monitor: &Monitor) -> Result<Self, Stopped> {
        monitor.spend(3 * setup.n as u64)?;
        let mut random = Random::new(setup.seed);
        let board = match (&setup.start, setup.method) {
            (Some(given), _) => CountedBoard::of(given),
            (None, Method::MinConflicts) => CountedBoard::greedy(setup.n, &mut random, monitor)?,
            (None, Method::HillClimbing) => CountedBoard::of(&random.board(setup.n)),
        };
        Ok(Self { board, moves: 0, sideways: 0, method: setup.method, patience: setup.patience(), random })
    }

    pub fn queens(&self) -> &[u32] {
        &self.board.queens
    }

    /// The next move, or why there is none.
    pub fn choose(&mut self) -> Result<RowMove, Ending> {
        let chosen = match self.method {
            _ if self.board.h == 0 => return Err(Ending::Solved),
            Method::MinConflicts => min_conflicts(&self.board, &mut self.random),
            Method::HillClimbing => hill_climbing(&self.board, &mut self.random),
        };
        let chosen @ RowMove { row, from, to } = chosen.ok_or(Ending::LocalMinimum)?;
        let is_sideways = self.board.attacks(row, to) == self.board.attacks(row, from);
        if is_sideways && self.sideways == self.patience { Err(Ending::Plateau) } else { Ok(chosen) }
    }

    pub fn make(&mut self, chosen: RowMove, monitor: &Monitor) -> Result<(), Stopped> {
        let n = self.board.n as u64;
        let h = self.board.h;
        self.board.make(chosen);
        self.moves += 1;
        self.sideways = if self.board.h == h { self.sideways + 1 } else { 0 };
        monitor.spend(100 + if self.method == Method::HillClimbing { n * n / 16 } else { n / 128 })
    }

    fn finish(&mut self, monitor: &Monitor) -> Result<Ending, Stopped> {
        loop {
            match self.choose() {
                Ok(chosen) => self.make(chosen, monitor)?,
                Err(ending) => return Ok(ending),
            }
        }
    }
}

fn min_conflicts(board: &CountedBoard, random: &mut Random) -> Option<RowMove> {
    let attacked: Vec<usize> = board.attacked.iter().copied().collect();
    let can_move = |&row: &usize| {
        let now = board.attacks(row, board.col(row));
        (0..board.n).any(|col| col != board.col(row) && board.attacks(row, col) <= now)
    };
    if !attacked.iter().any(can_move) {
        return None;
    }
    let row = random.one_of(&attacked);
    // A safe square lies in an empty column, and those are few.
    let safe: Vec<usize> = board.empty_columns().filter(|&col| board.attacks(row, col) == 0).collect();
    let to = if safe.is_empty() {
        // Then 1 is the least that there can be, and on a large board it turns up within a few squares.
        let counts = || (0..board.n).map(|col| board.attacks(row, col));
        let least = counts().find(|&count| count == 1).or_else(|| counts().min())?;
        random.column_that(board.n, |col| board.attacks(row, col) == least)
    } else {
        random.one_of(&safe)
    };
    Some(RowMove { row, from: board.col(row), to })
}

fn hill_climbing(board: &CountedBoard, random: &mut Random) -> Option<RowMove> {
    let n = board.n;
    let on_line: Vec<i16> = (0..5 * n).map(|line| board.queens_on(line) as i16).collect();
    let mut best = Vec::new();
    let mut best_change = 0;
    let mut counts = vec![0; n];
    // To move a queen that nobody attacks cannot lower h, so those are looked at only if no move has.
    for only_attacked in [true, false] {
        best.clear();
        for row in (0..n).filter(|row| !only_attacked || board.attacked.contains(row)) {
            let from = board.col(row);
            let [columns, rising, falling] = lines(n, row, 0).map(|at| &on_line[at..at + n]);
            (0..n).for_each(|col| counts[col] = columns[col] + rising[col] + falling[col]);
            let now = std::mem::replace(&mut counts[from], i16::MAX) - 3;
            let least = counts.iter().copied().fold(i16::MAX, i16::min);
            if least - now < best_change {
                best_change = least - now;
                best.clear();
            }
            if least - now == best_change {
                best.extend((0..n).filter(|&to| counts[to] == least).map(|to| RowMove { row, from, to }));
            }
        }
        if best_change < 0 {
            break;
        }
    }
    (!best.is_empty()).then(|| random.one_of(&best))
}

/// The run that has ended in a solution.
pub struct Success {
    pub run: Run,
    pub setup: Setup,
    /// How many runs it took.
    pub starts: u64,
}

/// Starts afresh until a run ends in a solution, so there must be one.
pub fn solve(setup: &Setup, monitor: &Monitor) -> Result<Success, Stopped> {
    /// Without sideways moves, hill climbing hardly ever solves a large board. After so many starts it gets them.
    const STRICT_STARTS: u64 = 200;
    let mut setup = setup.clone();
    let mut starts = 1;
    loop {
        let mut run = Run::start(&setup, monitor)?;
        if run.finish(monitor)? == Ending::Solved {
            return Ok(Success { run, setup, starts });
        }
        setup = Setup { seed: Random::seed_after(setup.seed), start: None, ..setup };
        if starts == STRICT_STARTS && setup.method == Method::HillClimbing {
            setup.sideways = setup.sideways.max(Setup::TEXTBOOK_SIDEWAYS);
        }
        starts += 1;
    }
}

/// How a number of runs came out. A mean of no runs is `None`.
#[derive(Debug, Serialize)]
pub struct Trials {
    pub trials: u64,
    pub solved: u64,
    pub mean_moves_solved: Option<f64>,
    pub mean_moves_stuck: Option<f64>,
}

impl Trials {
    pub fn run(setup: &Setup, trials: u64, monitor: &Monitor) -> Result<Self, Stopped> {
        let mut setup = setup.clone();
        let mut solved = 0;
        let mut moves_solved = 0;
        let mut moves_stuck = 0;
        for trial in 1..=trials {
            let mut run = Run::start(&setup, monitor)?;
            if run.finish(monitor)? == Ending::Solved {
                solved += 1;
                moves_solved += run.moves;
            } else {
                moves_stuck += run.moves;
            }
            setup.seed = Random::seed_after(setup.seed);
            monitor.report(trial as f64 / trials as f64);
        }
        let mean = |moves: u64, runs: u64| (runs > 0).then(|| moves as f64 / runs as f64);
        let mean_moves_solved = mean(moves_solved, solved);
        let mean_moves_stuck = mean(moves_stuck, trials - solved);
        Ok(Self { trials, solved, mean_moves_solved, mean_moves_stuck })
    }
}
