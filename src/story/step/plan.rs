//! Where the nodes of a tree go, and which part of it is in view, in cells or in pixels alike.

use super::{Branch, Tree};

/// The sizes that a tree is laid out with.
pub struct Measures<'a> {
    /// The width and height in view.
    pub room: (i32, i32),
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
pub struct Plan {
    /// For each branch, the middle of its top edge, from the corner of the window.
    pub places: Vec<(i32, i32)>,
    /// The width and height of the whole.
    pub whole: (i32, i32),
    /// Whether the tree goes on beyond the window: left, right, up, down.
    pub cut: [bool; 4],
}

impl Plan {
    pub fn of(tree: &Tree, measures: &Measures) -> Self {
        let &Measures { room: (across, down), node_height, pitch, gap, width } = measures;
        let (branches, current) = (&tree.branches, tree.current());
        let middles = tree.spread(gap, |at| width(&branches[at]));
        let right_edges = branches.iter().zip(&middles).map(|(branch, middle)| middle + (width(branch) + 1) / 2);
        let levels = tree.levels() as i32;
        let whole = (right_edges.max().unwrap_or(0), (levels - 1) * pitch + node_height);

        // The window keeps to the running call while it can, so that it does not shift at every try.
        let reach = (across / 2 - width(&branches[current])).max(0);
        let focus =
            middles[branches[current].parent.unwrap_or(0)].clamp(middles[current] - reach, middles[current] + reach);
        let left =
            if whole.0 > across { (focus - across / 2).clamp(0, whole.0 - across) } else { (whole.0 - across) / 2 };
        // It has about twice as many levels above the step as below it.
        let in_view = ((down - node_height) / pitch + 1).max(1);
        let first = (branches[current].node.depth as i32 - (in_view - 1) + (in_view - 1) / 3)
            .clamp(0, (levels - in_view).max(0));
        let top = if levels <= in_view { (whole.1 - down).min(0) / 2 } else { first * pitch };

        let deepest = branches.iter().map(|branch| branch.node.depth as i32).max().unwrap_or(0);
        let place = |(branch, middle): (&Branch, i32)| (middle - left, branch.node.depth as i32 * pitch - top);
        Self {
            places: branches.iter().zip(middles).map(place).collect(),
            whole,
            cut: [left > 0, left + across < whole.0, first > 0, deepest >= first + in_view],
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
        let mut spans: Vec<(usize, usize)> = Vec::new();
        let mut leaves = 0;
        for at in 0..self.branches.len() {
            spans.push((leaves, leaves + 1));
            leaves += usize::from(is_leaf(at));
        }
        for (at, branch) in self.branches.iter().enumerate().skip(1).rev() {
            let parent = branch.parent.unwrap_or(0);
            spans[parent].1 = spans[parent].1.max(spans[at].1);
        }
        spans.into_iter().map(|(first, end)| (first + end) as f32 / (2 * leaves) as f32).collect()
    }

    /// The middle of each branch, from the left edge of the tree, given how wide each is with its margins.
    ///
    /// Each subtree moves as near to its left siblings as their outlines allow, and a parent is centred over its
    /// children.
    pub fn spread(&self, gap: i32, width: impl Fn(usize) -> i32) -> Vec<i32> {
        let count = self.branches.len();
        let children = self.families();
        // For each branch: its offset from its parent, and at each level its subtree's edges, from its own middle.
        let (mut offsets, mut outlines): (Vec<i32>, Vec<Vec<(i32, i32)>>) = (vec![0; count], vec![Vec::new(); count]);
        for at in (0..count).rev() {
            let mut levels: Vec<(i32, i32)> = Vec::new();
            for &child in &children[at] {
                let outline = std::mem::take(&mut outlines[child]);
                let overlaps = levels.iter().zip(&outline).map(|(placed, new)| placed.1 - new.0);
                let needs =
                    overlaps.enumerate().map(|(level, overlap)| if level == 0 { overlap } else { overlap + gap });
                offsets[child] = needs.max().unwrap_or(0);
                for (level, (left, right)) in outline.into_iter().enumerate() {
                    match levels.get_mut(level) {
                        Some(edges) => edges.1 = right + offsets[child],
                        None => levels.push((left + offsets[child], right + offsets[child])),
                    }
                }
            }
            let middle = children[at].last().map_or(0, |&last| offsets[last] / 2);
            children[at].iter().for_each(|&child| offsets[child] -= middle);
            let own = (-width(at) / 2, width(at) - width(at) / 2);
            outlines[at] =
                [own].into_iter().chain(levels.iter().map(|(left, right)| (left - middle, right - middle))).collect();
        }
        offsets[0] = -outlines[0].iter().map(|edges| edges.0).min().unwrap_or(0);
        for (at, branch) in self.branches.iter().enumerate().skip(1) {
            offsets[at] += offsets[branch.parent.unwrap_or(0)];
        }
        offsets
    }
}
