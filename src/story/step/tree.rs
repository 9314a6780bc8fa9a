//! The part of the search tree that is on show: the path to the step, with as much around it as there is room for.
//!
//! The largest subtree that holds the step and fits is unfolded whole. Above it there is only the path, with its
//! siblings folded, and after a backtrack what the call that has returned had tried. So the memory that a tree takes depends on the room, and not on the search.

use crate::engine::board::{Axes, Puzzle};
use crate::engine::count::Counters;
use crate::story::playback::{Node, Playhead, When};
use crate::story::scene::{Figure, Scene, Tint};

/// How much is shown of each node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Zoom {
    Boards,
    /// The column of its queen.
    Columns,
    /// Only the line to it, and nothing of the refused squares.
    Outline,
}

#[derive(Clone, Debug)]
pub struct Tree {
    /// In the order of the search, the root first.
    pub branches: Vec<Branch>,
    pub zoom: Zoom,
    pub puzzle: Puzzle,
    pub axes: Axes,
    pub(super) has_future: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub node: Node,
    pub parent: Option<usize>,
    /// Which placement this is, if all before it are counted. The root is 0.
    pub number: Option<u64>,
    pub fold: Fold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    /// Its children are in the tree, if it has any.
    Open,
    /// They are not, and have not been counted.
    Closed,
    /// They are not. With the placements that it stands for, its own included, and the solutions among them.
    Counted { placements: u64, solutions: u64 },
}

impl Branch {
    pub fn is_solution(&self) -> bool {
        !self.node.refused && self.node.board.is_full() && self.node.board.clashes().next().is_none()
    }

    /// Whether it is on the way from the root to the step.
    pub fn is_lit(&self) -> bool {
        matches!(self.node.when, When::OnPath | When::JustLeft)
    }
}

impl Tree {
    /// The tree around the playhead, with at most `room` nodes unfolded.
    pub fn around(playhead: &Playhead, zoom: Zoom, room: usize) -> Self {
        let mut tree = Self::bare(playhead, zoom);
        let mut path = vec![playhead.root()];
        while let Some(next) = path.last().and_then(|last| lit_child(playhead, last)) {
            path.push(next);
        }
        let fitting = path.iter().rev().take_while(|node| tree.fits(playhead, node, room));
        let unfolded_from = fitting.last().map_or(usize::MAX, |node| node.depth);
        tree.add(playhead, playhead.root(), None, unfolded_from, false);
        tree.number();
        tree
    }

    /// All that the search has tried so far, or `None` if that is more than `room` nodes.
    pub fn so_far(playhead: &Playhead, room: usize) -> Option<Self> {
        let mut tree = Self { has_future: false, ..Self::bare(playhead, Zoom::Boards) };
        if !tree.fits(playhead, &playhead.root(), room) {
            return None;
        }
        tree.add(playhead, playhead.root(), None, 0, true);
        tree.number();
        Some(tree)
    }

    fn bare(playhead: &Playhead, zoom: Zoom) -> Self {
        Self { branches: Vec::new(), zoom, puzzle: playhead.rules().puzzle, axes: playhead.axes(), has_future: true }
    }

    fn children(&self, playhead: &Playhead, node: &Node) -> Vec<Node> {
        let mut children = playhead.children(node);
        children.retain(|child| !child.refused || self.zoom != Zoom::Outline);
        children.retain(|child| child.when != When::Future || self.has_future);
        children
    }

    /// Whether there are at most `room` nodes under `node`.
    fn fits(&self, playhead: &Playhead, node: &Node, room: usize) -> bool {
        let mut waiting = vec![*node];
        let mut count = 0;
        while let Some(next) = waiting.pop() {
            let children = self.children(playhead, &next);
            count += children.len();
            if count > room {
                return false;
            }
            waiting.extend(children);
        }
        true
    }

    /// Adds `node` and what is shown under it. The path is unfolded whole from the depth `unfolded_from`.
    fn add(&mut self, playhead: &Playhead, node: Node, parent: Option<usize>, unfolded_from: usize, inside: bool) {
        let at = self.branches.len();
        let mut branch = Branch { node, parent, number: None, fold: Fold::Open };
        let inside = inside || (branch.is_lit() && node.depth >= unfolded_from);
        let children = self.children(playhead, &node);
        if !inside && !branch.is_lit() && !children.is_empty() {
            branch.fold = Fold::Closed;
        }
        self.branches.push(branch);
        if branch.fold == Fold::Open {
            for child in children {
                self.add(playhead, child, Some(at), unfolded_from, inside);
            }
        }
    }

    /// The folded nodes that the search is done with, and that have no count yet.
    pub fn uncounted(&self) -> impl Iterator<Item = &Node> {
        let is_wanted = |branch: &&Branch| branch.fold == Fold::Closed && branch.node.when != When::Future;
        self.branches.iter().filter(is_wanted).map(|branch| &branch.node)
    }

    /// Gives those nodes their counts, where `under` knows them.
    pub fn count(&mut self, under: impl Fn(&Node) -> Option<Counters>) {
        for branch in self.branches.iter_mut().filter(|branch| branch.node.when != When::Future) {
            if branch.fold == Fold::Closed
                && let Some(events) = under(&branch.node)
            {
                branch.fold = Fold::Counted { placements: events.placed + 1, solutions: events.solutions };
            }
        }
        self.number();
    }

    fn number(&mut self) {
        let mut next = Some(0);
        for branch in self.branches.iter_mut().filter(|branch| !branch.node.refused) {
            branch.number = next;
            next = match branch.fold {
                Fold::Open => next.map(|number| number + 1),
                Fold::Counted { placements, .. } => next.map(|number| number + placements),
                Fold::Closed => None,
            };
        }
    }

    /// What is to come stands last, so the others keep their places.
    pub(super) fn remove_future(&mut self) {
        self.branches.retain(|branch| branch.node.when != When::Future);
    }

    /// Lights no path, as in a figure of the whole search.
    pub fn unlit(mut self) -> Self {
        for branch in self.branches.iter_mut() {
            branch.node.when = When::Past;
        }
        self
    }

    /// The branch of the step itself.
    pub fn current(&self) -> usize {
        self.branches.iter().rposition(Branch::is_lit).unwrap_or(0)
    }

    /// The board of a branch.
    pub fn scene(&self, at: usize) -> Scene {
        let branch = &self.branches[at];
        let node = &self.branches[at].node;
        let mut scene = Scene::of_position(&node.board, &self.puzzle).into_thumbnail(Tint::Plain);
        match (node.when, node.square) {
            (When::Future, _) => scene.tint_all(Tint::Faded),
            (When::JustLeft, Some(square)) => scene.set(square, Tint::Lifted, Figure::Queen),
            _ if branch.is_solution() => scene.win(),
            (_, Some(square)) if at == self.current() => scene.set(square, Tint::Placed, Figure::Queen),
            _ => {}
        }
        if self.axes.by_columns {
            scene.transpose();
        }
        scene
    }
}

fn lit_child(playhead: &Playhead, node: &Node) -> Option<Node> {
    playhead.children(node).into_iter().find(|child| matches!(child.when, When::OnPath | When::JustLeft))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{Rules, Size, Strategy};
    use crate::engine::count::{Direction, Monitor};
    use crate::engine::search::Machine;

    fn counted(playhead: &Playhead, zoom: Zoom, room: usize) -> Tree {
        let mut tree = Tree::around(playhead, zoom, room);
        tree.count(|node| playhead.under(node, &Monitor::default()).ok());
        tree
    }

    #[test]
    fn the_outline_of_eight_queens_has_every_placement_and_solution() {
        let tree = counted(&Machine::new(Size::default()).into(), Zoom::Outline, 2500);
        assert_eq!(tree.branches.last().unwrap().number, Some(2056));
        assert_eq!(tree.branches.iter().filter(|branch| branch.is_solution()).count(), 92);
    }

    #[test]
    fn at_every_step_the_tree_is_small_accounts_for_the_past_and_has_no_overlaps() {
        for strategy in Strategy::ALL {
            let mut at = Playhead::from(Machine::start(Rules { strategy, ..Size::new(6).unwrap().into() }));
            while at.advance(Direction::Forward) {
                let tree = counted(&at, Zoom::Boards, 20);
                assert!(tree.branches.len() <= 1 + 20 + 6 * 6);
                let past = tree.branches[1..].iter().filter(|b| b.node.when != When::Future && !b.node.refused);
                let placed = past.map(|b| if let Fold::Counted { placements, .. } = b.fold { placements } else { 1 });
                assert_eq!(placed.sum::<u64>(), at.counters().placed);
                assert!(at.square().is_none() || tree.branches[tree.current()].node.square == at.square());

                let middles = tree.spread(1, |at| 2 + at as i32 % 3 * 2);
                let mut edges = [0; 8];
                for (at, branch) in tree.branches.iter().enumerate() {
                    let half = 1 + at as i32 % 3;
                    let edge = &mut edges[branch.node.depth];
                    assert!(middles[at] - half >= *edge);
                    *edge = middles[at] + half;
                }
            }
        }
    }
}
