//! A whole run, kept as what the screen shows of it. That is little, however large the board.

use std::sync::Arc;

use super::{Ending, Method, RowMove, Run, Setup};
use crate::engine::board::{Size, Square};
use crate::engine::count::{Monitor, Stopped};

/// The side of the lens on a board that is too large to draw.
const LENS: usize = 7;
/// The most queens that are kept for the field of points.
const SAMPLE: usize = 4000;
/// On such a board the greedy start is shown in this many steps.
const FILLING_STEPS: u64 = 20;

/// The board between two moves.
#[derive(Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    pub h: usize,
    pub attacked: Vec<Square>,
    pub next: Result<RowMove, Ending>,
    /// The attacks on the queen who moves next, and on the square that she goes to.
    pub attacks_before: usize,
    pub attacks_after: usize,
    /// How many moves in a row have left h as it is.
    pub sideways: u64,
    /// The top left of the squares in view: the whole board, or a lens on the move.
    pub corner: Square,
    /// The queens in view, counted from the corner.
    pub queens: Vec<Square>,
    /// For each square in view, what the method compares: the attacks on it, or the h that a move there gives.
    pub numbers: Vec<Option<u16>>,
}

#[derive(Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct History {
    pub setup: Setup,
    /// The side of the squares in view.
    pub view: Size,
    /// One more than there are moves.
    pub turns: Vec<Turn>,
    /// Evenly spread queens of the start.
    sample: Vec<Square>,
}

impl History {
    pub fn of(setup: &Setup, monitor: &Monitor) -> Result<Self, Stopped> {
        let mut run = Run::start(setup, monitor)?;
        let rows = (0..setup.n).step_by(setup.n.div_ceil(SAMPLE));
        let sample = rows.map(|row| Square::new(row, run.board.col(row))).collect();
        let view = Size::new(setup.n).or(Size::new(LENS)).unwrap_or_default();
        let mut history = Self { setup: setup.clone(), view, turns: Vec::new(), sample };
        loop {
            let next = run.choose();
            history.turns.push(history.turn_of(&run, next));
            let Ok(chosen) = next else { return Ok(history) };
            monitor.spend(view.get().pow(2) as u64)?;
            run.make(chosen, monitor)?;
        }
    }

    fn turn_of(&self, run: &Run, next: Result<RowMove, Ending>) -> Turn {
        let board = &run.board;
        let side = self.view.get();
        let queen = |row: usize| Square::new(row, board.col(row));
        let last_moved = self.turns.last().and_then(|turn| turn.next.ok()).map(|last| last.row);
        let centre = match next {
            Ok(RowMove { row, to, .. }) => Square::new(row, to),
            Err(_) => queen(board.attacked.first().copied().or(last_moved).unwrap_or(0)),
        };
        let edge = |middle: usize| middle.saturating_sub(side / 2).min(board.n - side);
        let corner = Square::new(edge(centre.row), edge(centre.col));
        let on_board = |square: Square| Square::new(corner.row + square.row, corner.col + square.col);
        let number = |Square { row, col }: Square| match self.setup.method {
            Method::MinConflicts => next.is_ok_and(|next| next.row == row).then(|| board.attacks(row, col)),
            Method::HillClimbing => (board.h > 0 && col != board.col(row))
                .then(|| board.h - board.attacks(row, board.col(row)) + board.attacks(row, col)),
        };
        Turn {
            h: board.h,
            attacked: board.attacked.iter().map(|&row| queen(row)).collect(),
            next,
            attacks_before: next.map_or(0, |next| board.attacks(next.row, next.from)),
            attacks_after: next.map_or(0, |next| board.attacks(next.row, next.to)),
            sideways: run.sideways,
            corner,
            queens: self
                .view
                .squares()
                .filter(|&square| board.col(on_board(square).row) == on_board(square).col)
                .collect(),
            numbers: self.view.squares().map(|square| number(on_board(square)).map(|number| number as u16)).collect(),
        }
    }

    /// Whether the board is too large for its squares to be drawn.
    pub const fn is_field(&self) -> bool {
        self.view.get() < self.setup.n
    }

    /// The step at which every queen is down, and the moves begin.
    pub fn first_turn(&self) -> u64 {
        let is_greedy = self.setup.method == Method::MinConflicts && self.setup.start.is_none();
        if is_greedy && self.is_field() { FILLING_STEPS } else { 0 }
    }

    pub fn last_step(&self) -> u64 {
        self.first_turn() + self.turns.len() as u64 - 1
    }
}

/// A step of a run.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Moment {
    pub history: Arc<History>,
    pub step: u64,
}

impl Moment {
    /// How many moves have been made.
    pub fn moves(&self) -> usize {
        self.step.saturating_sub(self.history.first_turn()) as usize
    }

    /// `None` while the board fills.
    pub fn turn(&self) -> Option<&Turn> {
        if self.step < self.history.first_turn() { None } else { self.history.turns.get(self.moves()) }
    }

    /// How many queens are down.
    pub fn filled(&self) -> usize {
        let n = self.history.setup.n;
        if self.turn().is_some() { n } else { (n as u64 * self.step / FILLING_STEPS) as usize }
    }

    /// Up to `most` of the queens, from evenly spread rows, and one in how many that is.
    pub fn points(&self, most: usize) -> (Vec<Square>, usize) {
        let History { setup, turns, sample, .. } = &*self.history;
        let skip = sample.len().div_ceil(most.max(1));
        let every = skip * setup.n.div_ceil(SAMPLE);
        let mut points: Vec<Square> = sample.iter().copied().step_by(skip).collect();
        for made in turns[..self.moves()].iter().filter_map(|turn| turn.next.ok()) {
            if made.row % every == 0 {
                points[made.row / every].col = made.to;
            }
        }
        points.retain(|point| point.row < self.filled());
        (points, every)
    }
}
