//! A place in a search, whether the search is our own or a student's.

use std::sync::Arc;

use super::{Effort, Entry, Replay};
use crate::engine::board::{Axes, Position, Rules, Square, Strategy};
use crate::engine::count::{Counters, Direction, Monitor, Stopped};
use crate::engine::search::{Event, Kind, Level, Machine};
use crate::engine::seek::{Seeker, Target};
use crate::story::flags::Flags;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Playhead {
    Ours(Machine, Arc<Seeker>),
    /// A student's search, or ours without the undo.
    Recorded(Replay),
}

/// What a source of steps can do besides being moved through. The keys, the footer and the help follow from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    /// It can start over with another size, strategy, mistake or puzzle.
    pub changes_rules: bool,
    /// It can ask what comes next.
    pub asks_questions: bool,
    /// Its code comes in several languages.
    pub translates_code: bool,
    /// Its code is a whole file, to be scrolled through.
    pub scrolls_code: bool,
    /// One of its steps is the first that is wrong.
    pub has_fault: bool,
    /// It is a program that fails.
    pub may_be_mended: bool,
}

impl Capabilities {
    pub const OURS: Self = Self {
        changes_rules: true,
        asks_questions: true,
        translates_code: true,
        scrolls_code: false,
        has_fault: false,
        may_be_mended: false,
    };
    pub const THEIRS: Self = Self {
        changes_rules: false,
        asks_questions: false,
        translates_code: false,
        scrolls_code: true,
        has_fault: false,
        may_be_mended: false,
    };
}

/// A square that the search tries, or the root of its tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Node {
    /// The queens so far, with one on the square even if it is refused.
    pub board: Position,
    pub square: Option<Square>,
    /// The number of squares on the way from the root, its own included.
    pub depth: usize,
    pub refused: bool,
    pub when: When,
    /// The step at which it is tried.
    pub target: Target,
}

/// Where a node lies, seen from the playhead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum When {
    Past,
    /// Its queen is on the board.
    OnPath,
    /// It has just been refused, or its queen has just been lifted.
    JustLeft,
    Future,
}

impl From<Machine> for Playhead {
    fn from(machine: Machine) -> Self {
        let seeker = Arc::new(Seeker::new(*machine.rules()));
        Self::Ours(machine, seeker)
    }
}

impl Playhead {
    /// Step 0 of our own search.
    pub fn start(rules: Rules) -> Self {
        Machine::start(rules).into()
    }

    /// Takes over what another place in the same search has counted, which on the page was done by a worker.
    pub fn learn_from(&mut self, other: &Self) {
        if let (Self::Ours(_, seeker), Self::Ours(_, wiser)) = (self, other) {
            *seeker = Arc::clone(wiser);
        }
    }

    pub const fn machine(&self) -> Option<&Machine> {
        match self {
            Self::Ours(machine, _) => Some(machine),
            Self::Recorded(_) => None,
        }
    }

    pub fn capabilities(&self) -> Capabilities {
        match self {
            Self::Ours(..) => Capabilities::OURS,
            Self::Recorded(_) if self.is_without_undo() => Capabilities { asks_questions: false, ..Capabilities::OURS },
            Self::Recorded(replay) => Capabilities { has_fault: replay.first_fault.is_some(), ..Capabilities::THEIRS },
        }
    }

    pub fn axes(&self) -> Axes {
        match self {
            Self::Ours(..) => Axes::default(),
            Self::Recorded(replay) => replay.axes(),
        }
    }

    /// How long going through the whole search would take.
    pub fn reach(&self) -> Effort {
        match self {
            Self::Ours(machine, _) => Effort::of_search(machine.rules()),
            Self::Recorded(_) => Effort::Near,
        }
    }

    /// The step of the first wrong move.
    pub fn first_fault(&self) -> Option<u64> {
        match self {
            Self::Ours(..) => None,
            Self::Recorded(replay) => replay.first_fault,
        }
    }

    /// The solution that the search stands on, as it is drawn, if it does and the board really is one.
    pub fn solution(&self) -> Option<Entry> {
        let board = self.axes().board(self.position());
        if self.kind() != Some(Kind::Solution) || !Rules::from(self.rules().puzzle).accepts(&board) {
            return None;
        }
        // Another order of rows, or a mistake, numbers the boards differently, and so may a student.
        let has_plain_order = match self {
            Self::Ours(machine, _) => machine.rules().mistake.is_none() && machine.rules().strategy != Strategy::Fewest,
            Self::Recorded(_) => false,
        };
        Some(Entry { board, index: has_plain_order.then_some(self.counters().solutions) })
    }

    /// For a student's search, those that it ought to follow.
    pub const fn rules(&self) -> &Rules {
        match self {
            Self::Ours(machine, _) => machine.rules(),
            Self::Recorded(replay) => &replay.rules,
        }
    }

    pub const fn counters(&self) -> &Counters {
        match self {
            Self::Ours(machine, _) => machine.counters(),
            Self::Recorded(replay) => &replay.counters,
        }
    }

    pub const fn step(&self) -> u64 {
        self.counters().steps()
    }

    pub const fn position(&self) -> &Position {
        match self {
            Self::Ours(machine, _) => machine.position(),
            Self::Recorded(replay) => &replay.position,
        }
    }

    /// The number of queens that the search has on the board.
    pub fn depth(&self) -> usize {
        match self {
            Self::Ours(machine, _) => machine.path().len(),
            Self::Recorded(replay) => replay.path().count(),
        }
    }

    /// Those queens, in the order in which they were placed.
    pub fn path(&self) -> Vec<Square> {
        match self {
            Self::Ours(machine, _) => machine.path().to_vec(),
            Self::Recorded(replay) => replay.path().collect(),
        }
    }

    pub const fn is_without_undo(&self) -> bool {
        matches!(self, Self::Recorded(replay) if replay.is_without_undo())
    }

    /// The flags of our own program, in the version that has them.
    pub fn flags(&self) -> Flags {
        let size = self.rules().size();
        let Self::Recorded(replay) = self else { return Flags::of(size, self.position().queens()) };
        let placements = replay.moves()[..replay.played()].iter().filter(|played| played.kind == Kind::Place);
        Flags::of(size, self.rules().puzzle.pins().queens().chain(placements.map(|placement| placement.square())))
    }

    /// The last event of our own search.
    pub fn event(&self) -> Option<Event> {
        match self {
            Self::Ours(machine, _) => machine.event(),
            Self::Recorded(replay) => Some(replay.events.as_ref()?[replay.played().checked_sub(1)?]),
        }
    }

    /// What has just happened.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Ours(machine, _) => machine.event().map(Kind::of),
            Self::Recorded(replay) => Some(replay.last()?.kind),
        }
    }

    /// The square that has just been tried or cleared.
    pub fn square(&self) -> Option<Square> {
        match self {
            Self::Ours(machine, _) => machine.event()?.square(),
            Self::Recorded(replay) => {
                replay.last().filter(|last| last.kind != Kind::Solution).map(|last| last.square())
            }
        }
    }

    /// The row in which something has just happened.
    pub fn row(&self) -> Option<usize> {
        match self.event() {
            Some(Event::DeadEnd { row }) => Some(row),
            _ => Some(self.square()?.row),
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Ours(machine, _) => machine.is_finished(),
            Self::Recorded(replay) => replay.is_at(Target::End),
        }
    }

    pub fn is_at(&self, target: Target) -> bool {
        match self {
            Self::Ours(machine, _) => target.is_at(machine),
            Self::Recorded(replay) => replay.is_at(target),
        }
    }

    /// Takes one step, unless the search has no more that way.
    pub fn advance(&mut self, direction: Direction) -> bool {
        match (self, direction) {
            (Self::Ours(machine, _), Direction::Forward) => machine.forward().is_some(),
            (Self::Ours(machine, _), Direction::Back) => machine.back(),
            (Self::Recorded(replay), _) => replay.advance(direction),
        }
    }

    /// The playhead at `target`, or where it became clear that the search has no such place.
    pub fn seek(&self, target: Target, monitor: &Monitor) -> Result<Self, Stopped> {
        Ok(match self {
            Self::Ours(machine, seeker) => Self::Ours(seeker.seek(machine, target, monitor)?, Arc::clone(seeker)),
            Self::Recorded(replay) => Self::Recorded(replay.seek(target, monitor)?),
        })
    }

    /// Step 0 of the same search.
    pub fn rewound(&self) -> Self {
        match self {
            Self::Ours(machine, seeker) => Self::Ours(Machine::start(*machine.rules()), Arc::clone(seeker)),
            Self::Recorded(replay) => Self::Recorded(replay.rewound()),
        }
    }

    pub fn root(&self) -> Node {
        let board = *self.rules().puzzle.pins();
        Node { board, square: None, depth: 0, refused: false, when: When::OnPath, target: Target::Step(0) }
    }

    /// What the call that is given the board of `parent` tries, in order.
    pub fn children(&self, parent: &Node) -> Vec<Node> {
        match self {
            _ if parent.refused => Vec::new(),
            Self::Ours(machine, _) => children(machine, parent),
            Self::Recorded(replay) => replay.children(parent),
        }
    }

    /// The events under an accepted node.
    pub fn under(&self, node: &Node, monitor: &Monitor) -> Result<Counters, Stopped> {
        match self {
            Self::Ours(_, seeker) => seeker.subtree(&node.board, monitor),
            Self::Recorded(replay) => Ok(replay.under(node)),
        }
    }
}

fn children(machine: &Machine, parent: &Node) -> Vec<Node> {
    let Level::Loop { row, columns } = Level::of(machine.rules(), &parent.board) else { return Vec::new() };
    let open = machine.rules().open(row, &parent.board);
    // The column that this call's loop has come to, if the call is running.
    let (reached, there) = match (machine.path().get(parent.depth), machine.event()) {
        (Some(queen), _) => (Some(queen.col), When::OnPath),
        (None, Some(Event::Conflict { square, .. } | Event::Backtrack { square })) => {
            (Some(square.col), When::JustLeft)
        }
        (None, _) => (None, When::Future),
    };
    let child = |col: usize| {
        let when = match parent.when {
            When::Past | When::JustLeft => When::Past,
            When::OnPath if Some(col) < reached => When::Past,
            When::OnPath if Some(col) == reached => there,
            When::OnPath | When::Future => When::Future,
        };
        let square = Square::new(row, col);
        let board = parent.board.with(square);
        let refused = !open.contains(col);
        Node {
            board,
            square: Some(square),
            depth: parent.depth + 1,
            refused,
            when,
            target: Target::Tried(board, square),
        }
    };
    columns.map(child).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Size;

    #[test]
    fn every_node_leads_to_the_step_that_tries_it_from_before_it_and_from_after() {
        for strategy in Strategy::ALL {
            let start = Playhead::from(Machine::start(Rules { strategy, ..Size::new(6).unwrap().into() }));
            let monitor = Monitor::default();
            let others = [7, 100, 201].map(|step| start.seek(Target::Step(step), &monitor).unwrap());
            let mut walker = start.clone();
            let mut nodes = vec![start.root()];
            while let Some(node) = nodes.pop() {
                nodes.extend(start.children(&node).into_iter().rev());
                let Some(square) = node.square else { continue };
                while walker.advance(Direction::Forward) && !matches!(walker.kind(), Some(Kind::Place | Kind::Conflict))
                {
                }
                assert_eq!((walker.square(), walker.kind() == Some(Kind::Conflict)), (Some(square), node.refused));
                for from in &others {
                    assert_eq!(from.seek(node.target, &monitor).unwrap().machine(), walker.machine());
                }
            }
        }
    }
}
