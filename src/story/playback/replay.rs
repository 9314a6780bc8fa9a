//! A recorded search at one of its steps.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Move, Names, Node, Recording, When, no_undo};
use crate::engine::board::{Axes, Position, Puzzle, Rules, Size, Square};
use crate::engine::count::{Counters, Direction, Monitor, Stopped};
use crate::engine::search::{Event, Kind};
use crate::engine::seek::Target;

/// A loop that never ends tries squares without number. Only so many of one call's are looked at.
const MOST_TRIES: usize = 4 * Size::MAX;

/// Squares have the depth as their row, whichever way the program fills.
#[derive(Clone, Debug)]
pub struct Replay {
    recording: Arc<Recording>,
    /// The step at which to show what is wrong with the program.
    pub first_fault: Option<u64>,
    /// How many of the boards that it fills are different solutions.
    pub solutions: u64,
    /// For our own search without the undo, the event of each move.
    pub(super) events: Option<Arc<[Event]>>,
    /// By the number of each placement's move.
    calls: Arc<HashMap<usize, Stretch>>,
    pub(super) rules: Rules,
    pub(super) position: Position,
    pub(super) counters: Counters,
}

/// What comes between a placement and its backtrack.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    /// The number of the backtrack's move, or of the moves in all if the run ends before it.
    end: usize,
    events: Counters,
}

impl Replay {
    /// At step 0.
    pub fn new(recording: Recording, first_fault: Option<u64>, solutions: u64) -> Self {
        Self {
            first_fault,
            solutions,
            events: None,
            calls: Arc::new(stretches(&recording.moves)),
            rules: recording.size.into(),
            position: Position::empty(recording.size),
            counters: Counters::default(),
            recording: Arc::new(recording),
        }
    }

    /// Our own search with flags that are never cleared, at step 0.
    pub fn without_undo(puzzle: Puzzle) -> Self {
        let events = no_undo::events(puzzle);
        let as_move = |&event: &Event| {
            let Square { row, col } = event.square().unwrap_or_default();
            let (depth, choice) = (row as u8, col as u8);
            Move {
                kind: Kind::of(event),
                depth,
                choice,
                depth_value: 0,
                callee_depth_value: Some(0),
                line: 0,
                printed: 0,
                records: 0,
            }
        };
        let names = Names { choice: "col".to_owned(), ..Names::default() };
        let recording = Recording {
            size: puzzle.size(),
            names,
            moves: events.iter().map(as_move).collect(),
            ..Recording::default()
        };
        let solutions = recording.count(Kind::Solution) as u64;
        Self { events: Some(events.into()), rules: puzzle.into(), ..Self::new(recording, None, solutions) }.rewound()
    }

    pub const fn is_without_undo(&self) -> bool {
        self.events.is_some()
    }

    /// The queens that the search has on the board.
    pub(super) fn path(&self) -> impl Iterator<Item = Square> {
        self.position.queens().filter(|&queen| !self.rules.puzzle.pins().holds(queen))
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn moves(&self) -> &[Move] {
        &self.recording().moves
    }

    pub(super) fn axes(&self) -> Axes {
        let recording = self.recording();
        let origin = Square::new(recording.depth_base, recording.choice_base);
        Axes { by_columns: recording.by_columns(), origin: (!self.is_without_undo()).then_some(origin) }
    }

    /// The number of moves played.
    pub const fn played(&self) -> usize {
        self.counters.steps() as usize
    }

    pub fn last(&self) -> Option<Move> {
        Some(self.moves()[self.played().checked_sub(1)?])
    }

    pub(super) fn rewound(&self) -> Self {
        Self { position: *self.rules.puzzle.pins(), counters: Counters::default(), ..self.clone() }
    }

    pub(super) fn advance(&mut self, direction: Direction) -> bool {
        let forward = direction == Direction::Forward;
        let next = if forward { self.moves().get(self.played()).copied() } else { self.last() };
        let Some(next) = next else { return false };
        match (next.kind, direction) {
            (Kind::Place, Direction::Forward) | (Kind::Backtrack, Direction::Back) => self.position.put(next.square()),
            (Kind::Place | Kind::Backtrack, _) => self.position.lift(next.square().row),
            _ => {}
        }
        let counter = next.kind.counter(&mut self.counters);
        *counter = if forward { *counter + 1 } else { *counter - 1 };
        true
    }

    pub(super) fn is_at(&self, target: Target) -> bool {
        match (target, self.last().map(|last| last.kind)) {
            (Target::Step(step), _) => self.counters.steps() == step,
            (Target::Solution(index), Some(Kind::Solution)) => self.counters.solutions == index,
            (Target::Board(board), Some(Kind::Solution)) => self.position == board,
            (Target::Return(depth), Some(Kind::Backtrack)) => self.path().count() == depth,
            (Target::End, _) => self.played() == self.moves().len(),
            _ => false,
        }
    }

    pub(super) fn seek(&self, target: Target, monitor: &Monitor) -> Result<Self, Stopped> {
        let (mut replay, direction) = match target {
            Target::Step(step) if step < self.counters.steps() => (self.clone(), Direction::Back),
            Target::Solution(index) if index <= self.counters.solutions => (self.clone(), Direction::Back),
            Target::Board(_) => (self.rewound(), Direction::Forward),
            _ => (self.clone(), Direction::Forward),
        };
        if matches!(target, Target::Return(_)) {
            replay.advance(direction);
        }
        while !replay.is_at(target) && replay.advance(direction) {
            monitor.spend(1)?;
        }
        Ok(replay)
    }

    pub(super) fn children(&self, parent: &Node) -> Vec<Node> {
        let Target::Step(first) = parent.target else { return Vec::new() };
        let played = self.played();
        let mut at = first as usize;
        let mut children = Vec::new();
        while let Some(tried) = self.moves().get(at).filter(|next| next.kind != Kind::Backtrack)
            && children.len() < MOST_TRIES
        {
            let refused = tried.kind == Kind::Conflict;
            let end = self.calls.get(&at).map_or(at, |stretch| stretch.end);
            let when = match played {
                _ if played <= at => When::Future,
                _ if played <= end => When::OnPath,
                _ if played == end + 1 => When::JustLeft,
                _ => When::Past,
            };
            if tried.kind != Kind::Solution {
                children.push(Node {
                    board: parent.board.with(tried.square()),
                    square: Some(tried.square()),
                    depth: parent.depth + 1,
                    refused,
                    when,
                    target: Target::Step(at as u64 + 1),
                });
            }
            at = end + 1;
        }
        children
    }

    pub(super) fn under(&self, node: &Node) -> Counters {
        let Target::Step(step @ 1..) = node.target else { return Counters::default() };
        self.calls.get(&(step as usize - 1)).map(|stretch| stretch.events).unwrap_or_default()
    }
}

fn stretches(moves: &[Move]) -> HashMap<usize, Stretch> {
    let mut stretches = HashMap::new();
    let mut counters = Counters::default();
    let mut waiting: Vec<(usize, Counters)> = Vec::new();
    for (at, next) in moves.iter().enumerate() {
        if next.kind == Kind::Backtrack
            && let Some((start, then)) = waiting.pop()
        {
            stretches.insert(start, Stretch { end: at, events: counters - then });
        }
        *next.kind.counter(&mut counters) += 1;
        if next.kind == Kind::Place {
            waiting.push((at, counters));
        }
    }
    for (start, then) in waiting {
        stretches.insert(start, Stretch { end: moves.len(), events: counters - then });
    }
    stretches
}

/// The page has only one recorded search, ours without the undo. It is kept as its puzzle and its step.
#[cfg(feature = "web")]
impl serde::Serialize for Replay {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.rules.puzzle, self.counters.steps()).serialize(serializer)
    }
}

#[cfg(feature = "web")]
impl<'de> serde::Deserialize<'de> for Replay {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (puzzle, step) = <(Puzzle, u64)>::deserialize(deserializer)?;
        let mut replay = Self::without_undo(puzzle);
        while replay.counters.steps() < step && replay.advance(Direction::Forward) {}
        Ok(replay)
    }
}
