//! A search tree as shapes: the figure of the textbooks, or its outline.

use super::{Anchor, BoardStyle, Drawing, Point, Symbol};
use crate::story::palette::{Colour, Palette};
use crate::story::playback::When;
use crate::story::step::{Branch, Fold, Measures, Tree, TreePlan, TreePoint};
use crate::text::numbers::short;

// Measures of the figure, as shares of a board's side.
const NODE_WIDTH: f32 = 1.5;
const CROSS_WIDTH: f32 = 0.3;
const LABEL_HEIGHT: f32 = 0.42;
const PITCH: f32 = 1.75;
const FIGURES: f32 = 0.22;
/// In pixels: what the smallest figures, or a star, take under a board.
const LEAST_LABEL_HEIGHT: f32 = 22.0;

/// Where the parts of a tree's figure go.
pub struct TreeFigure {
    /// The side of a board.
    pub side: f32,
    pub plan: TreePlan,
}

impl TreeFigure {
    /// With boards of about this side, in a window of this width and height.
    fn new(tree: &Tree, side: f32, across: f32, down: f32) -> Self {
        let width = |branch: &Branch| (side * if branch.node.refused { CROSS_WIDTH } else { NODE_WIDTH }).ceil() as i32;
        let node_height = side + (LABEL_HEIGHT * side).max(LEAST_LABEL_HEIGHT);
        // Height to spare goes to the edges, up to a point.
        let pitch = ((down - node_height) / (tree.levels().max(2) - 1) as f32).clamp(PITCH * side, 1.3 * PITCH * side);
        let measures = Measures {
            across: across as i32,
            down: down as i32,
            node_height: node_height as i32,
            pitch: pitch as i32,
            gap: (CROSS_WIDTH * side * 0.6) as i32,
            width: &width,
        };
        Self { side, plan: TreePlan::of(tree, &measures) }
    }

    /// As large as shows it whole.
    pub fn whole(tree: &Tree, across: f32, down: f32) -> Self {
        let n = tree.puzzle.size().get() as f32;
        let boards_wide = Self::new(tree, 100.0, across, down).plan.width as f32 / 100.0;
        let side = side_for(tree.levels(), down).min(0.96 * across / boards_wide);
        Self::new(tree, (side / n).floor().max(1.0) * n, across, down)
    }

    /// Whole, if nothing is folded and its squares can be made out; or else a few levels around the step, with boards
    /// that keep their size while parts fold and unfold.
    pub fn fitting(tree: &Tree, across: f32, down: f32) -> Self {
        const FEWEST_PIXELS: f32 = 7.0;
        const LEVELS_IN_VIEW: usize = 6;
        let n = tree.puzzle.size().get() as f32;
        let whole = Self::whole(tree, across, down);
        if whole.side >= FEWEST_PIXELS * n && tree.branches.iter().all(|branch| branch.fold == Fold::Open) {
            return whole;
        }
        let side = side_for(tree.levels().min(LEVELS_IN_VIEW), down).max(FEWEST_PIXELS * n).min(side_for(2, down));
        Self::new(tree, (side / n).floor().max(1.0) * n, across, down)
    }

    /// The top left corner of a branch's board or cross, and its side.
    pub fn square(&self, tree: &Tree, at: usize) -> (Point, f32) {
        let TreePoint { x, y } = self.plan.places[at];
        let side = if tree.branches[at].node.refused { CROSS_WIDTH * self.side } else { self.side };
        (Point::new((x as f32 - side / 2.0).round(), y as f32 + (0.06 * self.side).ceil()), side)
    }
}

/// The side of the boards at which so many levels fill a height.
fn side_for(levels: usize, height: f32) -> f32 {
    let boards = (levels - 1) as f32 * PITCH + 1.0;
    (height / (boards + LABEL_HEIGHT)).min((height - LEAST_LABEL_HEIGHT) / boards)
}

/// For each branch of an outline, the row under the tree in which its star is clear of the others, so that they can be
/// counted. `star` is a share of the width.
fn star_rows(tree: &Tree, star: f32, most_rows: usize) -> Vec<usize> {
    // Where each row is free from.
    let mut free = vec![0.0; most_rows];
    let mut rows = Vec::new();
    for (branch, share) in tree.branches.iter().zip(tree.shares()) {
        let row = if branch.is_solution() { free.iter().position(|&from| from <= share) } else { None };
        if let Some(row) = row {
            free[row] = share + star;
        }
        rows.push(row.unwrap_or(0));
    }
    rows
}

/// The colour of the edge that leads to a branch.
pub(super) fn edge_colour(branch: &Branch, palette: &Palette) -> Colour {
    match branch.node.when {
        When::OnPath | When::JustLeft => palette.accent,
        When::Past => palette.dim,
        When::Future => palette.dim.mix(palette.ground, 0.7),
    }
}

impl Drawing {
    /// Adds the figure with the window's corner at `corner`.
    pub fn tree(&mut self, tree: &Tree, figure: &TreeFigure, corner: Point, pen: BoardStyle) {
        let palette = pen.palette;
        let side = figure.side;
        let square = |at: usize| {
            let (place, own) = figure.square(tree, at);
            (corner.moved(place.x, place.y), own)
        };
        for at in tree.dimmest_first() {
            let branch = &tree.branches[at];
            let (to, own) = square(at);
            let (parent, _) = square(branch.parent.unwrap_or(0));
            let from = parent.moved(side / 2.0, side);
            let stroke = if branch.is_lit() { (0.05 * side).max(2.5) } else { (0.014 * side).max(1.0) };
            self.line(from, to.moved(own / 2.0, 0.0), stroke, edge_colour(branch, palette));
        }
        for (at, branch) in tree.branches.iter().enumerate() {
            let (corner, own) = square(at);
            if corner.x + own < 0.0 || corner.x > self.width || corner.y + 2.0 * own < 0.0 || corner.y > self.height {
                continue;
            }
            if branch.node.refused {
                self.refusal(branch.node.when, corner, own, palette);
                continue;
            }
            self.board(&tree.scene(at), corner, side, pen);
            let gap = if branch.is_lit() { 0.03 * side } else { 0.0 };
            let stroke = if branch.is_lit() { (0.04 * side).max(2.0) } else { 0.012 * side };
            let colour = edge_colour(branch, palette);
            self.outline(corner.moved(-gap, -gap), side + 2.0 * gap, side + 2.0 * gap, stroke, colour);
            let size = (FIGURES * side).max(11.0);
            if let Some(number) = branch.number.filter(|&number| number < 100) {
                self.text(
                    number.to_string(),
                    corner.moved(1.08 * side, side - size / 2.0),
                    size,
                    Anchor::Start,
                    colour,
                );
            }
            let under = corner.moved(side / 2.0, side + 0.8 * size);
            self.fold(branch, under, size, palette);
            if branch.is_solution() && branch.node.when != When::Future {
                self.symbol(Symbol::Star, under.moved(-0.65 * size, -0.55 * size), 1.3 * size, palette.good, 1.0);
            }
        }
    }

    pub(super) fn refusal(&mut self, when: When, corner: Point, side: f32, palette: &Palette) {
        let colour = match when {
            When::JustLeft => {
                self.dot(corner.moved(side / 2.0, side / 2.0), 0.62 * side, palette.conflict);
                palette.on_strong
            }
            When::Future => palette.bad.mix(palette.ground, 0.7),
            When::Past | When::OnPath => palette.bad,
        };
        self.symbol(Symbol::Cross, corner, side, colour, 1.0);
    }

    /// What a folded branch stands for, around `middle`.
    pub(super) fn fold(&mut self, branch: &Branch, middle: Point, size: f32, palette: &Palette) {
        match branch.fold {
            Fold::Open => {}
            Fold::Closed => {
                for across in [-0.4, 0.0, 0.4] {
                    self.dot(middle.moved(across * size, 0.0), 0.1 * size, edge_colour(branch, palette));
                }
            }
            Fold::Counted { placements, solutions } => {
                let held = format!("({})", short(placements));
                let found = if solutions > 0 { short(solutions) } else { String::new() };
                let star = if solutions > 0 { size } else { 0.0 };
                let [held_width, found_width] = [&held, &found].map(|text| 0.6 * size * text.len() as f32);
                let start = middle.moved(-(held_width + star + found_width) / 2.0, 0.0);
                self.text(held, start, size, Anchor::Start, palette.dim);
                if solutions > 0 {
                    self.symbol(Symbol::Star, start.moved(held_width, -size / 2.0), size, palette.good, 1.0);
                    self.text(found, start.moved(held_width + star, 0.0), size, Anchor::Start, palette.good);
                }
            }
        }
    }

    /// Fills the drawing with the tree's outline, and returns where each branch ends.
    pub fn tree_outline(&mut self, tree: &Tree, palette: &Palette) -> Vec<Point> {
        let star = (self.width / 70.0).clamp(6.0, 24.0);
        let across = self.width - star;
        let rows = star_rows(tree, star / across, (self.height / star / 3.0) as usize);
        let stars_height = star * (1 + rows.iter().copied().max().unwrap_or(0)) as f32;
        let pitch = (self.height - star - stars_height) / (tree.levels().max(2) - 1) as f32;
        let place = |(branch, share): (&Branch, f32)| {
            Point::new(star / 2.0 + share * across, star + branch.node.depth as f32 * pitch)
        };
        let mut places: Vec<Point> = tree.branches.iter().zip(tree.shares()).map(place).collect();
        let thin = (across / tree.branches.len() as f32).clamp(0.6, 1.5);
        for at in tree.dimmest_first() {
            let branch = &tree.branches[at];
            let stroke = if branch.is_lit() { star / 4.0 } else { thin };
            // Lines this thin need more light than those of the figure.
            let colour =
                if branch.is_lit() { palette.accent } else { edge_colour(branch, palette).mix(palette.text, 0.25) };
            self.line(places[branch.parent.unwrap_or(0)], places[at], stroke, colour);
        }
        let current = places[tree.current()];
        for ((branch, place), row) in tree.branches.iter().zip(&mut places).zip(rows) {
            if branch.is_solution() {
                *place = place.moved(0.0, (row as f32 + 0.25) * star);
                let colour =
                    palette.good.mix(palette.ground, if branch.node.when == When::Future { 0.65 } else { 0.0 });
                self.symbol(Symbol::Star, place.moved(-star / 2.0, -star / 2.0), star, colour, 1.0);
            } else if branch.fold != Fold::Open {
                self.dot(*place, star / 5.0, edge_colour(branch, palette));
            }
        }
        self.dot(current, star / 3.0, palette.accent);
        places
    }
}
