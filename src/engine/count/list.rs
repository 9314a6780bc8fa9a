//! The solutions in the order that a search finds them, without the steps in between.

use std::ops::ControlFlow;

use super::ladder::{Attacked, EmptyRow, EmptyRows};
use super::lookahead::is_hopeless;
use super::monitor::Meter;
use super::node::{Masks, Next};
use super::{Monitor, Simd, Stopped, estimate, tree};
use crate::engine::board::{Columns, Line, Position, Rules, Size, Square, Strategy};

/// With this few rows to fill, searching them costs less than first asking whether it is worth it.
const FEW_ROWS: usize = 11;
/// How many boards advance a row together.
const BATCH: usize = 64;
const COLUMN_BITS: u32 = Size::MAX.ilog2();
/// The placements in the largest subtree that the tree kernel is asked about.
const GRAIN: u64 = 1 << 18;
/// The nodes spent on trying to rule out a larger one.
const GLANCE: u64 = 32;

/// Which way to go through the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Forward,
    Back,
}

impl Direction {
    #[inline]
    fn take(self, columns: &mut Columns) -> Option<usize> {
        if self == Self::Forward { columns.next() } else { columns.next_back() }
    }
}

/// The solution next to `from` in the order of the plain search; with no `from`, the first or the last of all.
pub fn neighbour(
    rules: &Rules,
    from: Option<&Position>,
    direction: Direction,
    monitor: &Monitor,
) -> Result<Option<Position>, Stopped> {
    let mut found = None;
    let plain = Rules { strategy: Strategy::Plain, ..*rules };
    list(&plain, rules.puzzle.pins(), from, direction, monitor, |board| {
        found = Some(*board);
        ControlFlow::Break(())
    })?;
    Ok(found)
}

/// Shows `visit` the solutions in the order of the search's own strategy, from the first or the one `after`.
pub fn each_solution(
    rules: &Rules,
    after: Option<&Position>,
    monitor: &Monitor,
    visit: impl FnMut(&Position) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    list(rules, rules.puzzle.pins(), after, Direction::Forward, monitor, visit)
}

/// Visits the solutions under `root` that lie beyond `from`.
pub(super) fn list(
    rules: &Rules,
    root: &Position,
    from: Option<&Position>,
    direction: Direction,
    monitor: &Monitor,
    visit: impl FnMut(&Position) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut lister = Lister { rules, direction, board: *root, monitor, meter: Meter::new(monitor), visit };
    match lister.descend(&Masks::new(rules, root), from) {
        Err(Halt::Stopped) => Err(Stopped),
        Ok(()) | Err(Halt::Enough) => lister.meter.settle(),
    }
}

enum Halt {
    Enough,
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// A board on its way down the last few rows.
#[derive(Clone, Copy, Default)]
struct PartialBoard {
    attacked: Attacked,
    untried: Columns,
    /// The columns of its queens on those rows, the latest in the lowest bits.
    trail: u64,
}

struct Lister<'a, F> {
    rules: &'a Rules,
    direction: Direction,
    /// Queens are never lifted from it: by the time of a solution every row has been written anew.
    board: Position,
    monitor: &'a Monitor,
    meter: Meter<'a>,
    visit: F,
}

impl<F: FnMut(&Position) -> ControlFlow<()>> Lister<'_, F> {
    /// `from` is given only while the queens so far are all its own.
    fn descend(&mut self, node: &Masks, from: Option<&Position>) -> Result<(), Halt> {
        self.meter.spend(node.cost())?;
        let row = match node.next(self.rules.strategy) {
            Next::Row(row) => row,
            Next::Solution if from.is_none() => return self.found(),
            Next::Solution | Next::DeadEnd => return Ok(()),
        };
        let mut open = node.open(row);
        if let Some(col) = from.and_then(|board| board.col(row)) {
            if open.contains(col) {
                self.board.put(Square::new(row, col));
                self.descend(&node.with(Square::new(row, col)), from)?;
            }
            open = if self.direction == Direction::Forward { open.right_of(col) } else { open.left_of(col) };
        } else if self.rules.strategy != Strategy::Fewest {
            if node.empty_rows().len() <= FEW_ROWS {
                let root = PartialBoard { untried: open, ..PartialBoard::default() };
                return self.climb(
                    EmptyRows::new(self.rules, node).rungs(),
                    0,
                    &mut [root][..usize::from(!open.is_empty())],
                );
            } else if self.is_barren(node)? {
                return Ok(());
            }
        }
        while let Some(col) = self.direction.take(&mut open) {
            self.board.put(Square::new(row, col));
            self.descend(&node.with(Square::new(row, col)), None)?;
        }
        Ok(())
    }

    /// Whether there is surely no solution under `node`. On a large board that is so of nearly every node, and the
    /// tree kernel, which need keep no order, finds it out many times faster than a search that does.
    fn is_barren(&mut self, node: &Masks) -> Result<bool, Stopped> {
        self.meter.spend(node.cost() * GLANCE)?;
        if estimate::placements(node, Strategy::Plain, 4) > GRAIN as f64 {
            let mut allowance = GLANCE;
            return Ok(is_hopeless(node, self.rules.sees(Line::Column, 1), &mut allowance));
        }
        let ladder = EmptyRows::new(self.rules, node);
        let cap = tree::Cap { placed: 16 * GRAIN, solutions: 0 };
        let placed = tree::placements(ladder.rungs(), Simd::best(), cap, self.monitor)?;
        Ok(placed.is_some_and(|placed| placed[ladder.rungs().len() - 1] == 0))
    }

    /// Tries every square that `boards` have left on the rung at `level`; each has at least one. The boards that come of
    /// it go on in batches, in the order that they arose. That keeps the order of a recursive search, without its
    /// unpredictable branch at every queen.
    fn climb(&mut self, rungs: &[EmptyRow], level: usize, boards: &mut [PartialBoard]) -> Result<(), Halt> {
        let Some(next) = rungs.get(level + 1) else { return self.finish(rungs, boards) };
        let mut children = [PartialBoard::default(); BATCH];
        let mut at = 0;
        while at < boards.len() {
            let mut born = 0;
            let mut placed = 0;
            while born < BATCH
                && let Some(board) = boards.get_mut(at)
                && let Some(col) = self.direction.take(&mut board.untried)
            {
                let (attacked, open) = next.reach(board.attacked, 1 << col);
                let trail = board.trail << COLUMN_BITS | col as u64;
                children[born] = PartialBoard { attacked, untried: Columns(open), trail };
                born += usize::from(open != 0);
                at += usize::from(board.untried.is_empty());
                placed += 1;
            }
            self.meter.spend(2 + placed / 3)?;
            self.climb(rungs, level + 1, &mut children[..born])?;
        }
        Ok(())
    }

    /// Every square left on the last rung makes a solution.
    fn finish(&mut self, rungs: &[EmptyRow], boards: &mut [PartialBoard]) -> Result<(), Halt> {
        const { assert!(FEW_ROWS as u32 * COLUMN_BITS <= u64::BITS) };
        for board in boards {
            while let Some(col) = self.direction.take(&mut board.untried) {
                let mut trail = board.trail << COLUMN_BITS | col as u64;
                for rung in rungs.iter().rev() {
                    self.board.put(Square::new(rung.row, trail as usize % Size::MAX));
                    trail >>= COLUMN_BITS;
                }
                self.meter.spend(1)?;
                self.found()?;
            }
        }
        Ok(())
    }

    fn found(&mut self) -> Result<(), Halt> {
        if (self.visit)(&self.board).is_break() { Err(Halt::Enough) } else { Ok(()) }
    }
}
