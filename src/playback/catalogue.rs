//! The solutions of a puzzle as a book to leaf through. Each page is worked out from its neighbour, so none is kept.

use std::sync::Arc;

use super::Reach;
use crate::board::{Position, Puzzle, Rules};
use crate::count::{Direction, Stopped, Watch, neighbour};
use crate::search::Machine;
use crate::seek::{Seeker, Target};

/// A solution, with its number in the plain search where that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub board: Position,
    pub index: Option<u64>,
}

/// A solution's rotations and reflections.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    pub rules: Rules,
    seeker: Arc<Seeker>,
    pub reach: Reach,
}

impl Catalogue {
    /// Numbering a class means leafing to it, which is given up beyond this many solutions.
    const LONGEST_LEAFING: u64 = 200_000;

    pub fn new(puzzle: Puzzle) -> Self {
        let rules: Rules = puzzle.into();
        Self { rules, seeker: Arc::new(Seeker::new(rules)), reach: Reach::of_search(&rules) }
    }

    /// The first or the last solution.
    pub fn end(&self, direction: Direction, total: Option<u64>, watch: &Watch) -> Result<Option<Entry>, Stopped> {
        let index = if direction == Direction::Forward { Some(1) } else { total };
        Ok(neighbour(&self.rules, None, direction, watch)?.map(|board| Entry { board, index }))
    }

    /// Solution `index`, or else how many there are.
    pub fn nth(&self, index: u64, watch: &Watch) -> Result<Result<Entry, u64>, Stopped> {
        let machine = self.seeker.seek(&Machine::start(self.rules), Target::Solution(index), watch)?;
        let entry = Entry { board: *machine.position(), index: Some(index) };
        Ok(if Target::Solution(index).is_at(&machine) { Ok(entry) } else { Err(machine.counters().solutions) })
    }

    /// The next solution that way; with `distinct`, the next that represents its class.
    pub fn next(&self, from: Entry, way: Direction, distinct: bool, watch: &Watch) -> Result<Option<Entry>, Stopped> {
        let mut at = from;
        while let Some(board) = neighbour(&self.rules, Some(&at.board), way, watch)? {
            let index = at.index.map(|index| if way == Direction::Forward { index + 1 } else { index - 1 });
            at = Entry { board, index };
            if !distinct || self.rules.represents(&board) {
                return Ok(Some(at));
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
        watch: &Watch,
    ) -> Result<Entry, Stopped> {
        let mut at = from;
        for _ in 0..count {
            let Some(next) = self.next(at, way, distinct, watch)? else { break };
            at = next;
        }
        Ok(at)
    }

    /// Which solution `board` is.
    pub fn number(&self, board: Position, watch: &Watch) -> Result<u64, Stopped> {
        Ok(self.seeker.seek(&Machine::start(self.rules), Target::Board(board), watch)?.counters().solutions)
    }

    /// The class of `entry`, with every number that is within reach. `near` is any class numbered before.
    pub fn class(&self, entry: Entry, near: Option<&Class>, watch: &Watch) -> Result<Class, Stopped> {
        let mut members: Vec<Entry> = Vec::new();
        for board in self.rules.class(&entry.board) {
            let index = match entry.index.filter(|_| board == entry.board) {
                None if self.reach == Reach::Near => Some(self.number(board, watch)?),
                known => known,
            };
            members.push(Entry { board, index });
        }
        let number = self.class_number(members.first().copied().unwrap_or(entry), near, watch)?;
        Ok(Class { members, number })
    }

    fn class_number(&self, first: Entry, near: Option<&Class>, watch: &Watch) -> Result<Option<u64>, Stopped> {
        let Some(index) = first.index else { return Ok(None) };
        let distance = |from: &Entry| from.index.map_or(u64::MAX, |from| from.abs_diff(index));
        let known = near.and_then(|class| Some((*class.members.first()?, class.number?)));
        let start = match known.filter(|(from, _)| distance(from) < index) {
            None => self.end(Direction::Forward, None, watch)?.map(|entry| (entry, 1)),
            known => known,
        };
        let Some((mut at, mut number)) = start.filter(|(from, _)| distance(from) <= Self::LONGEST_LEAFING) else {
            return Ok(None);
        };
        let way = if at.board < first.board { Direction::Forward } else { Direction::Back };
        while at.board != first.board {
            let Some(next) = self.next(at, way, true, watch)? else { return Ok(None) };
            (at, number) = (next, if way == Direction::Forward { number + 1 } else { number - 1 });
        }
        Ok(Some(number))
    }
}

#[cfg(test)]
mod tests {
    use crate::board::Size;

    use super::*;

    #[test]
    fn classes_are_numbered_the_same_from_any_neighbour() {
        let (catalogue, watch) = (Catalogue::new(Puzzle::open(Size::default())), Watch::default());
        let firsts = [1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18];
        let mut near = None;
        for index in 1..=92 {
            let board = catalogue.nth(index, &watch).unwrap().unwrap().board;
            let class = catalogue.class(Entry { board, index: None }, near.as_ref(), &watch).unwrap();
            assert_eq!(class.find(&board).unwrap().index, Some(index));
            assert_eq!(class.members[0].index, Some(firsts[class.number.unwrap() as usize - 1]));
            near = Some(class);
        }
        assert_eq!(catalogue.nth(93, &watch), Ok(Err(92)));
    }
}
