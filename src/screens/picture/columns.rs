//! A search tree as shapes, with the column of its queen for each node.

use super::tree::edge_colour;
use super::{Anchor, Drawing, Point, Symbol};
use crate::engine::board::Coords;
use crate::story::palette::Palette;
use crate::story::playback::When;
use crate::story::step::{Branch, Fold, Measures, Tree, TreePlan};

const RADIUS: f32 = 11.0;
const CROSS: f32 = 12.0;
const FONT: f32 = 13.0;
/// From one level to the next.
const LEAST_PITCH: i32 = 44;
const MOST_PITCH: i32 = 110;

impl Drawing {
    /// Fills the drawing with the part of the tree around its step, and returns where each node is.
    pub fn tree_columns(&mut self, tree: &Tree, palette: &Palette, coords: Coords) -> Vec<Point> {
        let width = |branch: &Branch| match branch.fold {
            _ if branch.node.refused => CROSS as i32 + 1,
            Fold::Counted { .. } => 5 * FONT as i32 + 8,
            Fold::Open | Fold::Closed => 2 * RADIUS as i32 + 4,
        };
        let node_height = (2.0 * RADIUS + 1.6 * FONT) as i32;
        let pitch =
            ((self.height as i32 - node_height) / (tree.levels().max(2) - 1) as i32).clamp(LEAST_PITCH, MOST_PITCH);
        let plan = TreePlan::of(
            tree,
            &Measures {
                across: self.width as i32,
                down: self.height as i32,
                node_height,
                pitch,
                gap: 4,
                width: &width,
            },
        );
        let centres: Vec<Point> =
            plan.places.iter().map(|spot| Point::new(spot.x as f32, spot.y as f32 + RADIUS + 1.0)).collect();

        for at in tree.dimmest_first() {
            let branch = &tree.branches[at];
            let end = centres[at].moved(0.0, if branch.node.refused { -CROSS / 2.0 } else { 0.0 });
            let stroke = if branch.is_lit() { 2.5 } else { 1.0 };
            self.line(centres[branch.parent.unwrap_or(0)], end, stroke, edge_colour(branch, palette));
        }
        for (branch, &centre) in tree.branches.iter().zip(&centres) {
            if branch.node.refused {
                self.refusal(branch.node.when, centre.moved(-CROSS / 2.0, -CROSS / 2.0), CROSS, palette);
            } else {
                self.column_node(branch, centre, palette, coords);
            }
        }
        centres
    }

    fn column_node(&mut self, branch: &Branch, centre: Point, palette: &Palette, coords: Coords) {
        let (paper, ink) = match branch.node.when {
            When::OnPath | When::JustLeft => (palette.accent, palette.ground),
            When::Past => (palette.panel, palette.text),
            When::Future => (palette.ground, palette.border),
        };
        self.dot(centre, RADIUS, paper);
        if let Some(square) = branch.node.square {
            self.text(coords.col(square.col), centre, FONT, Anchor::Middle, ink);
        }
        let under = centre.moved(0.0, RADIUS + 0.8 * FONT);
        self.fold(branch, under, FONT, palette);
        if branch.is_solution() && branch.node.when != When::Future {
            self.symbol(Symbol::Star, under.moved(-0.65 * FONT, -0.65 * FONT), 1.3 * FONT, palette.good, 1.0);
        }
    }
}
