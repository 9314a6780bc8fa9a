//! The solutions in the order that a search finds them, without the steps in between.

use std::ops::ControlFlow;

use super::ladder::{Attacked, Ladder, Rung};
use super::lookahead::is_hopeless;
use super::node::{Next, Node};
use super::watch::Meter;
use super::{Simd, Stopped, Watch, estimate, tree};
use crate::board::{Columns, Line, Position, Rules, Square, Strategy};

/// With this few rows to fill, searching them costs less than first asking whether it is worth it.
const FEW_ROWS: usize = 9;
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
    watch: &Watch,
) -> Result<Option<Position>, Stopped> {
    let mut found = None;
    let plain = Rules { strategy: Strategy::Plain, ..*rules };
    list(&plain, rules.puzzle.pins(), from, direction, watch, |board| {
        found = Some(*board);
        ControlFlow::Break(())
    })?;
    Ok(found)
}

/// Shows `visit` the solutions in the order of the search's own strategy, from the first or the one `after`.
pub fn each_solution(
    rules: &Rules,
    after: Option<&Position>,
    watch: &Watch,
    visit: impl FnMut(&Position) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    list(rules, rules.puzzle.pins(), after, Direction::Forward, watch, visit)
}

/// Visits the solutions under `root` that lie beyond `from`.
pub(super) fn list(
    rules: &Rules,
    root: &Position,
    from: Option<&Position>,
    direction: Direction,
    watch: &Watch,
    visit: impl FnMut(&Position) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let mut lister = Lister { rules, direction, board: *root, watch, meter: Meter::new(watch), visit };
    match lister.descend(&Node::new(rules, root), from) {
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

struct Lister<'a, F> {
    rules: &'a Rules,
    direction: Direction,
    /// Queens are never lifted from it: by the time of a solution every row has been written anew.
    board: Position,
    watch: &'a Watch,
    meter: Meter<'a>,
    visit: F,
}

impl<F: FnMut(&Position) -> ControlFlow<()>> Lister<'_, F> {
    /// `from` is given only while the queens so far are all its own.
    fn descend(&mut self, node: &Node, from: Option<&Position>) -> Result<(), Halt> {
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
                return self.climb(Ladder::new(self.rules, node).rungs(), Attacked::default(), open);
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
    fn is_barren(&mut self, node: &Node) -> Result<bool, Stopped> {
        self.meter.spend(node.cost() * GLANCE)?;
        if estimate::placements(node, Strategy::Plain, 4) > GRAIN as f64 {
            return Ok(is_hopeless(node, self.rules.sees(Line::Column, 1), &mut { GLANCE }));
        }
        let (ladder, cap) = (Ladder::new(self.rules, node), tree::Cap { placed: 16 * GRAIN, solutions: 0 });
        let placed = tree::placements(ladder.rungs(), Simd::best(), cap, self.watch)?;
        Ok(placed.is_some_and(|placed| placed[ladder.rungs().len() - 1] == 0))
    }

    /// Tries the `open` squares of the first rung.
    fn climb(&mut self, rungs: &[Rung], attacked: Attacked, mut open: Columns) -> Result<(), Halt> {
        let [rung, below @ ..] = rungs else { return Ok(()) };
        self.meter.spend(1)?;
        while let Some(col) = self.direction.take(&mut open) {
            self.board.put(Square::new(rung.row, col));
            match below.first().map(|next| next.reach(attacked, 1 << col)) {
                None => self.found()?,
                Some((_, 0)) => {}
                Some((attacked, open)) => self.climb(below, attacked, Columns(open))?,
            }
        }
        Ok(())
    }

    fn found(&mut self) -> Result<(), Halt> {
        if (self.visit)(&self.board).is_break() { Err(Halt::Enough) } else { Ok(()) }
    }
}
