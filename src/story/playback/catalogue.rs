//! The solutions of a puzzle as a book to leaf through. Each page is worked out from its neighbour, so none is kept.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::Effort;
use crate::engine::board::{Position, Puzzle, Rules, Square};
use crate::engine::count::{Direction, Monitor, Stopped, each_solution, neighbour};
use crate::engine::search::Machine;
use crate::engine::seek::{Seeker, Target};
use crate::text::numbers::Num;

/// A solution, with its number in the plain search where that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Entry {
    pub board: Position,
    pub index: Option<u64>,
}

/// A solution's rotations and reflections.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Class {
    /// In the order of the search; the first represents the class.
    pub members: Vec<Entry>,
    /// Which class this is, in the order of their first members.
    pub number: Option<u64>,
}

impl Class {
    pub fn find(&self, board: &Position) -> Option<&Entry> {
        self.members.iter().find(|member| member.board == *board)
    }

    /// A board turned by 0, 90, 180 and 270 degrees, and then its mirror image turned in the same way.
    pub fn images(board: Position) -> [Position; 8] {
        let turned = |board: Position, times: usize| (0..times).fold(board, |board, _| board.rotated());
        std::array::from_fn(|at| turned(if at < 4 { board } else { board.mirrored() }, at % 4))
    }
}

/// For each size of a class, how many classes have it. It is written as `92 = 11 × 8 + 4`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct ClassSizes(BTreeMap<u64, u64>);

impl ClassSizes {
    /// Counts a solution's class, if the solution is its first.
    pub fn add(&mut self, rules: &Rules, solution: &Position) {
        if rules.represents(solution) {
            *self.0.entry(rules.class(solution).len() as u64).or_default() += 1;
        }
    }
}

impl fmt::Display for ClassSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: u64 = self.0.iter().map(|(size, count)| size * count).sum();
        let term = |(size, &count): (&u64, &u64)| match count {
            1 if self.0.len() > 1 => size.to_string(),
            _ => format!("{} × {size}", Num::from(count)),
        };
        write!(f, "{} = {}", Num::from(total), self.0.iter().rev().map(term).collect::<Vec<String>>().join(" + "))
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Catalogue {
    pub rules: Rules,
    seeker: Arc<Seeker>,
    pub reach: Effort,
}

impl Catalogue {
    /// Numbering a class means leafing to it, which is given up beyond this many solutions.
    const LONGEST_LEAFING: u64 = 200_000;
    /// The largest size at which half of the solutions can be leafed through in a moment.
    const LARGEST_LEAFED: usize = 12;

    pub fn new(puzzle: Puzzle) -> Self {
        let rules: Rules = puzzle.into();
        Self { rules, seeker: Arc::new(Seeker::new(rules)), reach: Effort::of_search(&rules) }
    }

    /// The first or the last solution.
    pub fn end(&self, direction: Direction, total: Option<u64>, monitor: &Monitor) -> Result<Option<Entry>, Stopped> {
        let index = if direction == Direction::Forward { Some(1) } else { total };
        Ok(neighbour(&self.rules, None, direction, monitor)?.map(|board| Entry { board, index }))
    }

    /// Solution `index`, or else how many there are.
    pub fn nth(&self, index: u64, monitor: &Monitor) -> Result<Result<Entry, u64>, Stopped> {
        let machine = self.seeker.seek(&Machine::start(self.rules), Target::Solution(index), monitor)?;
        let entry = Entry { board: *machine.position(), index: Some(index) };
        Ok(if Target::Solution(index).is_at(&machine) { Ok(entry) } else { Err(machine.counters().solutions) })
    }

    /// Whether its number is known, and leads to it without a long search.
    pub fn is_quick_to_find(&self, entry: Entry) -> bool {
        const EARLY: u64 = 1000;
        entry.index.is_some_and(|index| index <= EARLY || self.rules.size().get() <= Self::LARGEST_LEAFED)
    }

    /// Class `number`, or else how many there are.
    pub fn nth_class(&self, number: u64, monitor: &Monitor) -> Result<Result<Class, u64>, Stopped> {
        let (mut solutions, mut classes) = (0, 0);
        let mut found = None;
        each_solution(&self.rules, None, monitor, |board| {
            solutions += 1;
            classes += u64::from(self.rules.represents(board));
            monitor.report(classes as f64 / number as f64);
            found = (classes == number).then_some(Entry { board: *board, index: Some(solutions) });
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let Some(first) = found else { return Ok(Err(classes)) };
        self.class(first, Some(&Class { members: vec![first], number: Some(number) }), monitor).map(Ok)
    }

    /// How many classes there are of each size.
    pub fn class_sizes(&self, monitor: &Monitor) -> Result<ClassSizes, Stopped> {
        let mut sizes = ClassSizes::default();
        each_solution(&self.rules, None, monitor, |board| {
            sizes.add(&self.rules, board);
            ControlFlow::Continue(())
        })?;
        Ok(sizes)
    }

    /// The next solution that way; with `distinct`, the next that represents its class.
    pub fn next(
        &self,
        from: Entry,
        way: Direction,
        distinct: bool,
        monitor: &Monitor,
    ) -> Result<Option<Entry>, Stopped> {
        let n = self.rules.size().get();
        // No solution that starts right of the middle represents its class, and they are half of all.
        let is_far = n > Self::LARGEST_LEAFED && from.board.col(0) > Some((n - 1) / 2);
        if distinct && way == Direction::Back && is_far && self.rules.puzzle.is_open() {
            return Ok(self.last_distinct(monitor)?.map(|board| Entry { board, index: None }));
        }
        let mut at = from;
        while let Some(board) = neighbour(&self.rules, Some(&at.board), way, monitor)? {
            let index = at.index.map(|index| if way == Direction::Forward { index + 1 } else { index - 1 });
            at = Entry { board, index };
            if !distinct || self.rules.represents(&board) {
                return Ok(Some(at));
            }
            monitor.report(share_of_way(&from.board, &board, way));
        }
        Ok(None)
    }

    /// The last solution of an open board that represents its class. No queen on an edge of such a solution is nearer
    /// to a corner than that of the top row, so blocking those squares leaves far less to leaf through.
    fn last_distinct(&self, monitor: &Monitor) -> Result<Option<Position>, Stopped> {
        let size = self.rules.size();
        let last = self.rules.size().get() - 1;
        for top in (0..=last / 2).rev() {
            let is_too_near = |square: &Square| {
                let down = square.row.min(last - square.row);
                let across = square.col.min(last - square.col);
                down.min(across) == 0 && down.max(across) < top
            };
            let Ok(puzzle) = Puzzle::new(size, [Square::new(0, top)], size.squares().filter(is_too_near)) else {
                continue;
            };
            let mut first = None;
            let mut at = None;
            while let Some(board) = neighbour(&puzzle.into(), at.as_ref(), Direction::Back, monitor)? {
                if self.rules.represents(&board) {
                    return Ok(Some(board));
                }
                monitor.report(share_of_way(first.get_or_insert(board), &board, Direction::Back));
                at = Some(board);
            }
        }
        Ok(None)
    }

    /// The entry `count` pages on, or the last one before the book ends.
    pub fn leaf(
        &self,
        from: Entry,
        way: Direction,
        count: u64,
        distinct: bool,
        monitor: &Monitor,
    ) -> Result<Entry, Stopped> {
        let mut at = from;
        for _ in 0..count {
            let Some(next) = self.next(at, way, distinct, monitor)? else { break };
            at = next;
        }
        Ok(at)
    }

    /// Which solution `board` is.
    pub fn number(&self, board: Position, monitor: &Monitor) -> Result<u64, Stopped> {
        Ok(self.seeker.seek(&Machine::start(self.rules), Target::Board(board), monitor)?.counters().solutions)
    }

    /// The class of `entry`, with every number that is within reach. `near` is any class numbered before.
    pub fn class(&self, entry: Entry, near: Option<&Class>, monitor: &Monitor) -> Result<Class, Stopped> {
        let mut members: Vec<Entry> = Vec::new();
        for board in self.rules.class(&entry.board) {
            let mut index = if board == entry.board { entry.index } else { None };
            if index.is_none() && self.reach == Effort::Near {
                index = Some(self.number(board, monitor)?);
            }
            members.push(Entry { board, index });
        }
        let number = self.class_number(members.first().copied().unwrap_or(entry), near, monitor)?;
        Ok(Class { members, number })
    }

    fn class_number(&self, first: Entry, near: Option<&Class>, monitor: &Monitor) -> Result<Option<u64>, Stopped> {
        let Some(index) = first.index else { return Ok(None) };
        let distance = |from: &Entry| from.index.map_or(u64::MAX, |from| from.abs_diff(index));
        let known = near.and_then(|class| Some((*class.members.first()?, class.number?)));
        let start = match known.filter(|(from, _)| distance(from) < index) {
            None => self.end(Direction::Forward, None, monitor)?.map(|entry| (entry, 1)),
            known => known,
        };
        let Some((mut at, mut number)) = start.filter(|(from, _)| distance(from) <= Self::LONGEST_LEAFING) else {
            return Ok(None);
        };
        let way = if at.board < first.board { Direction::Forward } else { Direction::Back };
        while at.board != first.board {
            let Some(next) = self.next(at, way, true, monitor)? else { return Ok(None) };
            at = next;
            number = if way == Direction::Forward { number + 1 } else { number - 1 };
        }
        Ok(Some(number))
    }
}

/// How far `at` is on the way from `from` to the end of the book, if boards are read as fractions in base N.
fn share_of_way(from: &Position, at: &Position, way: Direction) -> f64 {
    let n = from.size().get() as f64;
    let value = |queen: Square| queen.col as f64 / n.powi(queen.row as i32 + 1);
    // Row by row, since the difference of the whole sums would be lost in rounding.
    let gone: f64 = from.queens().zip(at.queens()).map(|(then, now)| value(now) - value(then)).sum();
    let start: f64 = from.queens().map(value).sum();
    gone.abs() / if way == Direction::Forward { 1.0 - start } else { start }
}

#[cfg(test)]
mod tests {
    use crate::engine::board::Size;

    use super::*;

    #[test]
    fn the_last_class_is_found_without_leafing_to_it() {
        let monitor = Monitor::default();
        for n in 1..=Catalogue::LARGEST_LEAFED {
            let catalogue = Catalogue::new(Puzzle::open(Size::new(n).unwrap()));
            let before = |at: Option<&Position>| neighbour(&catalogue.rules, at, Direction::Back, &monitor).unwrap();
            let mut backwards = std::iter::successors(before(None), |at| before(Some(at)));
            assert_eq!(
                catalogue.last_distinct(&monitor),
                Ok(backwards.find(|at| catalogue.rules.represents(at))),
                "{n}"
            );
        }
    }

    #[test]
    fn leafing_past_many_solutions_reports_progress() {
        let size = Size::new(32).unwrap();
        for puzzle in [Puzzle::open(size), Puzzle::new(size, [], [Square::new(16, 16)]).unwrap()] {
            let catalogue = Catalogue::new(puzzle);
            let end = catalogue.end(Direction::Back, None, &Monitor::default()).unwrap().unwrap();
            let monitor = Monitor::limited(30_000_000);
            assert_eq!(catalogue.next(end, Direction::Back, true, &monitor), Err(Stopped));
            assert!(monitor.progress().is_some(), "{puzzle:?}");
        }
    }

    #[test]
    fn classes_are_numbered_the_same_from_any_neighbour() {
        let catalogue = Catalogue::new(Puzzle::open(Size::default()));
        let monitor = Monitor::default();
        let firsts = [1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18];
        let mut near = None;
        for index in 1..=92 {
            let board = catalogue.nth(index, &monitor).unwrap().unwrap().board;
            let class = catalogue.class(Entry { board, index: None }, near.as_ref(), &monitor).unwrap();
            assert_eq!(class.find(&board).unwrap().index, Some(index));
            assert_eq!(class.members[0].index, Some(firsts[class.number.unwrap() as usize - 1]));
            near = Some(class);
        }
        assert_eq!(catalogue.nth(93, &monitor), Ok(Err(92)));
        for (number, first) in (1..).zip(firsts) {
            let class = catalogue.nth_class(number, &monitor).unwrap().unwrap();
            assert_eq!((class.number, class.members[0].index), (Some(number), Some(first)));
        }
        assert_eq!(catalogue.nth_class(13, &monitor), Ok(Err(12)));
    }

    #[test]
    fn the_sizes_of_the_classes_add_up_to_the_published_totals() {
        for (n, sum) in
            [(1, "1 = 1 × 1"), (5, "10 = 8 + 2"), (8, "92 = 11 × 8 + 4"), (12, "14,200 = 1,765 × 8 + 18 × 4 + 4 × 2")]
        {
            let catalogue = Catalogue::new(Puzzle::open(Size::new(n).unwrap()));
            assert_eq!(catalogue.class_sizes(&Monitor::default()).unwrap().to_string(), sum);
        }
    }
}
