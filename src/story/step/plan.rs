//! Where the nodes of a tree go, and which part of it is in view, in cells or in pixels alike.

use std::ops::Range;

use super::{Branch, Tree};
use crate::story::playback::When;

/// A place, rightwards and down.
#[derive(Clone, Copy, Debug)]
pub struct TreePoint {
    pub x: i32,
    pub y: i32,
}

/// The sizes that a tree is laid out with.
pub struct Measures<'a> {
    /// The width and height in view.
    pub across: i32,
    pub down: i32,
    /// The height of a node with its label.
    pub node_height: i32,
    /// From one level to the next.
    pub pitch: i32,
    /// Between neighbours that are not siblings.
    pub gap: i32,
    /// The width of a branch with its margins.
    pub width: &'a dyn Fn(&Branch) -> i32,
}

/// A tree on an endless plane, and the window on it.
pub struct TreePlan {
    /// For each branch, the middle of its top edge, from the corner of the window.
    pub places: Vec<TreePoint>,
    /// The width of the whole tree.
    pub width: i32,
    pub beyond: Beyond,
}

/// The sides on which a tree goes on beyond the window.
#[derive(Clone, Copy, Debug)]
pub struct Beyond {
    pub left: bool,
    pub right: bool,
    pub above: bool,
    pub below: bool,
}

/// How far one level of a subtree reaches to either side.
#[derive(Clone, Copy)]
struct Edges {
    left: i32,
    right: i32,
}

impl Edges {
    const fn shifted(self, by: i32) -> Self {
        Self { left: self.left + by, right: self.right + by }
    }
}

impl TreePlan {
    pub fn of(tree: &Tree, measures: &Measures) -> Self {
        let &Measures { across, down, node_height, pitch, gap, width } = measures;
        let branches = &tree.branches;
        let current = tree.current();
        let middles = tree.spread(gap, |at| width(&branches[at]));
        let right_edges = branches.iter().zip(&middles).map(|(branch, middle)| middle + (width(branch) + 1) / 2);
        let levels = tree.levels() as i32;
        let whole_width = right_edges.max().unwrap_or(0);
        let whole_height = (levels - 1) * pitch + node_height;

        // The window keeps to the running call while it can, so that it does not shift at every try.
        let reach = (across / 2 - width(&branches[current])).max(0);
        let caller = branches[current].parent.unwrap_or(0);
        // Before the first step no call is running, and the branch that it will take is the one to see.
        let wanted = if current == 0 && branches.len() > 1 { 1 } else { current };
        let focus = middles[caller].clamp(middles[wanted] - reach, middles[wanted] + reach);
        let left = if whole_width > across {
            (focus - across / 2).clamp(0, whole_width - across)
        } else {
            (whole_width - across) / 2
        };
        // It has about twice as many levels above the step as below it.
        let in_view = ((down - node_height) / pitch + 1).max(1);
        let levels_above = (in_view - 1) - (in_view - 1) / 3;
        // After a backtrack, the row that has failed stays in view.
        let has_returned = branches[current].node.when == When::JustLeft && !branches[current].node.refused;
        let levels_above = levels_above.min(in_view - 1 - i32::from(has_returned)).max(0);
        let first = (branches[current].node.depth as i32 - levels_above).clamp(0, (levels - in_view).max(0));
        let top = if levels <= in_view { (whole_height - down).min(0) / 2 } else { first * pitch };

        let deepest = branches.iter().map(|branch| branch.node.depth as i32).max().unwrap_or(0);
        let place = |(branch, middle): (&Branch, i32)| TreePoint {
            x: middle - left,
            y: branch.node.depth as i32 * pitch - top,
        };
        let mut places: Vec<TreePoint> = branches.iter().zip(middles).map(place).collect();
        // The root has its level to itself, so it can slide over its children to stay in view.
        if let Some(last) = branches.iter().rposition(|branch| branch.parent == Some(0)) {
            let margin = (width(&branches[0]) / 2 + 1).min(across / 2);
            places[0].x = places[0].x.clamp(margin, across - margin).clamp(places[1].x, places[last].x);
        }
        Self {
            places,
            width: whole_width,
            beyond: Beyond {
                left: left > 0,
                right: left + across < whole_width,
                above: first > 0,
                below: deepest >= first + in_view,
            },
        }
    }
}

impl Tree {
    /// The root's level, and one for each row that is filled or may yet be.
    pub fn levels(&self) -> usize {
        let deepest = self.branches.iter().map(|branch| branch.node.depth).max().unwrap_or(0);
        1 + if self.has_future { self.puzzle.pins().empty_rows().count() } else { deepest }
    }

    /// The branches but the root, in the order to draw their edges: what is to come, what is past, the path.
    pub fn dimmest_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (1..self.branches.len()).rev().collect();
        order.sort_by_key(|&at| self.branches[at].is_lit());
        order
    }

    /// The children of each branch.
    pub fn families(&self) -> Vec<Vec<usize>> {
        let mut children: Vec<Vec<usize>> = vec![Vec::new(); self.branches.len()];
        for (at, branch) in self.branches.iter().enumerate().skip(1) {
            children[branch.parent.unwrap_or(0)].push(at);
        }
        children
    }

    /// For the outline: the place of each branch as a share of the width. Every leaf gets the same room.
    pub fn shares(&self) -> Vec<f32> {
        let is_leaf = |at: usize| self.branches.get(at + 1).is_none_or(|next| next.parent != Some(at));
        // The leaves under each branch.
        let mut spans: Vec<Range<usize>> = Vec::new();
        let mut leaves = 0;
        for at in 0..self.branches.len() {
            spans.push(leaves..leaves + 1);
            leaves += usize::from(is_leaf(at));
        }
        for (at, branch) in self.branches.iter().enumerate().skip(1).rev() {
            let parent = branch.parent.unwrap_or(0);
            spans[parent].end = spans[parent].end.max(spans[at].end);
        }
        spans.into_iter().map(|span| (span.start + span.end) as f32 / (2 * leaves) as f32).collect()
    }

    /// The middle of each branch, from the left edge of the tree, given how wide each is with its margins.
    ///
    /// Each subtree moves as near to its left siblings as their outlines allow, and a parent is centred over its
    /// children.
    pub fn spread(&self, gap: i32, width: impl Fn(usize) -> i32) -> Vec<i32> {
        let count = self.branches.len();
        let children = self.families();
        // For each branch: its offset from its parent, and at each level its subtree's edges, from its own middle.
        let mut offsets = vec![0; count];
        let mut outlines: Vec<Vec<Edges>> = vec![Vec::new(); count];
        for at in (0..count).rev() {
            let mut levels: Vec<Edges> = Vec::new();
            for &child in &children[at] {
                let outline = std::mem::take(&mut outlines[child]);
                let overlaps = levels.iter().zip(&outline).map(|(placed, new)| placed.right - new.left);
                let needs =
                    overlaps.enumerate().map(|(level, overlap)| if level == 0 { overlap } else { overlap + gap });
                offsets[child] = needs.max().unwrap_or(0);
                for (level, edges) in outline.into_iter().enumerate() {
                    let edges = edges.shifted(offsets[child]);
                    match levels.get_mut(level) {
                        Some(placed) => placed.right = edges.right,
                        None => levels.push(edges),
                    }
                }
            }
            let middle = children[at].last().map_or(0, |&last| offsets[last] / 2);
            for &child in &children[at] {
                offsets[child] -= middle;
            }
            outlines[at].push(Edges { left: -width(at) / 2, right: width(at) - width(at) / 2 });
            outlines[at].extend(levels.iter().map(|edges| edges.shifted(-middle)));
        }
        offsets[0] = -outlines[0].iter().map(|edges| edges.left).min().unwrap_or(0);
        for (at, branch) in self.branches.iter().enumerate().skip(1) {
            offsets[at] += offsets[branch.parent.unwrap_or(0)];
        }
        offsets
    }
}
