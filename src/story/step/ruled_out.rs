//! All the boards that have one queen in each row, and those of them that the search has ruled out.
//!
//! A board is the list of the columns that the calls choose, and the search goes through those lists in order. So the
//! boards that it has passed are counted by reading its own list as a number in base N.

use std::cmp::Ordering;

use num_bigint::BigUint;

use crate::engine::board::Strategy;
use crate::engine::count::{Monitor, Stopped};
use crate::engine::search::Kind;
use crate::engine::seek::Target;
use crate::story::calls::{Call, Stack};
use crate::story::palette::{Colour, Palette};
use crate::story::playback::Playhead;
use crate::text::i18n::Lang;
use crate::text::numbers::grouped;

/// The map has at most so many cells: one for each board up to N = 5.
const MOST_CELLS: usize = 3125;

#[derive(Clone, Debug)]
pub struct RuledOut {
    pub n: usize,
    /// The rows that have no pin.
    free_rows: usize,
    /// Whether the calls fill every row from the top, so that their choices are how the array begins.
    is_in_order: bool,
    /// The column that each call has come to.
    path: Vec<usize>,
    kind: Option<Kind>,
    is_finished: bool,
    found: u64,
    pub solutions: SolutionCells,
}

/// The cells of the finest map that hold the first `count` solutions.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct SolutionCells {
    cells: Vec<Vec<usize>>,
    count: u64,
}

impl SolutionCells {
    /// The cells that hold the solutions up to a step. It takes two jumps for each cell, however many they are.
    pub fn up_to(at: &Playhead, monitor: &Monitor) -> Result<Self, Stopped> {
        let levels = RuledOut::levels(at.rules().size().get(), at.rules().puzzle.pins().empty_rows().count());
        let mut cells = Vec::new();
        let mut walker = at.rewound();
        while walker.counters().solutions < at.counters().solutions {
            walker = walker.seek(Target::Solution(walker.counters().solutions + 1), monitor)?;
            let cell = |at: &Playhead| at.path().iter().take(levels).map(|queen| queen.col).collect::<Vec<usize>>();
            cells.push(cell(&walker));
            if cell(&walker) == cell(at) {
                break;
            }
            walker = walker.seek(Target::Return(levels - 1), monitor)?;
        }
        Ok(Self { cells, count: at.counters().solutions })
    }

    /// Whether these are all that have been found by a step.
    pub const fn reach(&self, at: &Playhead) -> bool {
        self.count >= at.counters().solutions
    }
}

/// What has become of the boards that begin in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Open,
    /// The search is among them.
    Current,
    JustRuledOut,
    RuledOut,
    HasSolution,
}

impl Block {
    pub fn colour(self, is_light: bool, palette: &Palette) -> Colour {
        let (colour, faded) = match self {
            Self::Open => return palette.open[usize::from(is_light)],
            Self::Current => (palette.accent, 0.0),
            Self::JustRuledOut => (palette.bad, 0.0),
            Self::RuledOut => (palette.cross, 0.45),
            Self::HasSolution => return palette.placed,
        };
        colour.mix(palette.ground, faded + if is_light { 0.0 } else { 0.12 })
    }
}

/// The boards laid out on a grid of square dots.
pub struct Map {
    pub width: usize,
    pub height: usize,
    /// How many choices tell its cells apart.
    pub levels: usize,
    /// The left edge and the width of the boards with each first choice.
    pub columns: Vec<(usize, usize)>,
    pub cells: Vec<MapCell>,
}

pub struct MapCell {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
    pub block: Block,
    /// Neighbours differ in shade.
    pub is_light: bool,
}

impl RuledOut {
    pub(super) fn of(at: &Playhead, stack: &Stack) -> Self {
        let rules = at.rules();
        let n = rules.size().get();
        let free_rows = rules.puzzle.pins().empty_rows().count();
        Self {
            n,
            free_rows,
            is_in_order: free_rows == n && rules.strategy != Strategy::Fewest,
            path: stack.calls.iter().filter_map(Call::running_loop).map(|running| running.col).collect(),
            kind: at.kind(),
            is_finished: at.is_finished(),
            found: at.counters().solutions,
            solutions: SolutionCells::default(),
        }
    }

    /// How many choices tell the cells of the finest map apart.
    fn levels(n: usize, free_rows: usize) -> usize {
        (1..=free_rows).take_while(|&levels| n.pow(levels as u32) <= MOST_CELLS).count()
    }

    /// The number of boards that begin with so many given choices.
    fn boards_after(&self, choices: usize) -> BigUint {
        BigUint::from(self.n).pow((self.free_rows - choices) as u32)
    }

    /// The boards that have been ruled out or found.
    fn passed(&self) -> BigUint {
        if self.is_finished {
            return self.boards_after(0);
        }
        let before: BigUint =
            self.path.iter().enumerate().map(|(depth, &col)| self.boards_after(depth + 1) * col).sum();
        if self.is_done_with_path() { before + self.boards_after(self.path.len()) } else { before }
    }

    fn is_done_with_path(&self) -> bool {
        !matches!(self.kind, None | Some(Kind::Place))
    }

    fn has_just_ruled_out(&self) -> bool {
        matches!(self.kind, Some(Kind::Conflict | Kind::DeadEnd))
    }

    fn block(&self, choices: &[usize]) -> Block {
        let shared = choices.len().min(self.path.len());
        let is_inside_path = choices.len() >= self.path.len();
        let order = choices[..shared].cmp(&self.path[..shared]);
        let has_solution = || self.solutions.cells.iter().any(|cell| cell.starts_with(choices));
        match order {
            Ordering::Equal if self.has_just_ruled_out() && is_inside_path => Block::JustRuledOut,
            Ordering::Equal if !self.is_finished && !is_inside_path => Block::Current,
            Ordering::Equal if !self.is_finished && !self.is_done_with_path() && choices.len() == shared => {
                Block::Current
            }
            Ordering::Equal if !self.is_finished && !self.is_done_with_path() => Block::Open,
            Ordering::Greater if !self.is_finished => Block::Open,
            _ if has_solution() => Block::HasSolution,
            _ => Block::RuledOut,
        }
    }

    /// How many cells go across and down at each level, in the finest map whose blocks of two choices have this room.
    fn splits(&self, mut width: usize, mut height: usize) -> Vec<(usize, usize)> {
        let n = self.n;
        let levels = Self::levels(n, self.free_rows);
        let mut splits: Vec<(usize, usize)> =
            [(n, 1), (1, n)].into_iter().take(if height == 0 { levels.min(1) } else { levels }).collect();
        while splits.len() < levels {
            let ways = (1..=n).filter(|across| n.is_multiple_of(*across)).map(|across| (across, n / across));
            let side = |&(across, down): &(usize, usize)| (width / across).min(height / down);
            let Some((across, down)) = ways.max_by_key(side).filter(|split| side(split) > 0) else { break };
            width /= across;
            height /= down;
            splits.push((across, down));
        }
        splits
    }

    /// The finest map that fits. The first choice goes across and the second down, with gaps unless they cost a level.
    pub fn map(&self, width: usize, height: usize) -> Map {
        let n = self.n;
        let room = |all: usize, gap: usize| ((all + gap) / n).saturating_sub(gap);
        let with_gap = |gap: usize| (gap, self.splits(room(width, gap), room(height, gap)));
        let gaps = [0, 1].into_iter().filter(|&gap| gap == 0 || room(width, gap) > 0);
        let (gap, splits) = gaps.map(with_gap).max_by_key(|(_, splits)| splits.len()).unwrap_or_default();
        let finer = splits.get(2..).unwrap_or_default();
        let inner_across: usize = finer.iter().map(|split| split.0).product();
        let inner_down: usize = finer.iter().map(|split| split.1).product();
        let cell_width = (room(width, gap) / inner_across).max(1);
        let cell_height = if splits.len() < 2 { height } else { room(height, gap) / inner_down }.clamp(1, cell_width);
        let cell_width = cell_width.min(3 * cell_height);
        // The gaps take some of what the cells leave over.
        let widened =
            |all: usize, block: usize| gap * (all.saturating_sub(n * block) / (n - 1).max(1)).clamp(1, 1 + block / 3);
        let gap_across = widened(width, inner_across * cell_width);
        let gap_down = widened(height, inner_down * cell_height);

        let mut map = Map { width: 0, height: 0, levels: splits.len(), columns: Vec::new(), cells: Vec::new() };
        for number in 0..n.pow(splits.len() as u32) {
            let choices: Vec<usize> = (0..splits.len()).rev().map(|level| number / n.pow(level as u32) % n).collect();
            let place = |(col, row): (usize, usize), (&choice, &(across, down)): (&usize, &(usize, usize))| {
                (col * across + choice % across, row * down + choice / across)
            };
            let (col, row) = choices.iter().zip(&splits).fold((0, 0), place);
            let x = col * cell_width + col / inner_across * gap_across;
            let y = row * cell_height + row / inner_down * gap_down;
            if !choices.is_empty() && choices[1..].iter().all(|&choice| choice == 0) {
                map.columns.push((x, inner_across * cell_width));
            }
            map.width = map.width.max(x + cell_width);
            map.height = map.height.max(y + cell_height);
            let is_light = (col + row).is_multiple_of(2);
            map.cells.push(MapCell {
                x,
                y,
                width: cell_width,
                height: cell_height,
                block: self.block(&choices),
                is_light,
            });
        }
        map
    }

    /// What stands over the boards with this first choice, and a shorter way to say it.
    pub fn headings(&self, choice: usize) -> [String; 2] {
        [if self.is_in_order { format!("[{choice}, …]") } else { choice.to_string() }, choice.to_string()]
    }

    /// The first choice of the boards among which the search is.
    pub fn first_choice(&self) -> Option<usize> {
        self.path.first().copied().filter(|_| !self.is_finished)
    }

    pub fn title(&self, lang: Lang) -> String {
        let all = grouped(&self.boards_after(0));
        if self.free_rows == self.n { lang.all_boards(&all) } else { lang.all_pinned_boards(&all) }
    }

    /// What a cell stands for, in a map of so many levels; or that the map is not complete yet.
    pub fn note(&self, levels: usize, lang: Lang) -> String {
        match levels == self.free_rows {
            _ if self.solutions.count < self.found => lang.marking_solutions().to_owned(),
            true => lang.cell_is_one_board().to_owned(),
            false => lang.cell_is_boards(&grouped(&self.boards_after(levels))),
        }
    }

    /// How many boards are ruled out, found, and still to go.
    pub fn totals(&self) -> [String; 3] {
        let passed = self.passed();
        [&passed - self.found, self.found.into(), self.boards_after(0) - passed].map(|number| grouped(&number))
    }

    /// What this step has ruled out, if anything.
    pub fn sentence(&self, lang: Lang) -> Option<String> {
        let boards = lang.boards(&grouped(&self.boards_after(self.path.len())));
        let beginning = format!("{:?}", self.path).replace(' ', "\u{a0}");
        match self.is_in_order && self.path.len() < self.n {
            _ if !self.has_just_ruled_out() => None,
            true => Some(lang.rules_out_beginning(&boards, &beginning)),
            false => Some(lang.rules_out(&boards)),
        }
    }
}

#[cfg(test)]
mod tests;
