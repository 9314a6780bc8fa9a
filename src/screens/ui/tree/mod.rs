//! The search tree: where each node goes, and which part of the whole is in view.

mod characters;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use super::lines::width;
use crate::screens::app::Click;
use crate::screens::picture::{BoardStyle, Drawing, Point, TreeFigure};
use crate::story::palette::Role;
use crate::story::playback::When;
use crate::story::scene::Tint;
use crate::story::step::{Branch, Fold, Measures, Tree, TreePlan, TreePoint, Zoom};
use crate::text::numbers::short;
use crate::widget::{Cells, Fit, Look};

/// The levels that should be in view at once, where the tree has so many.
const LEVELS_IN_VIEW: u16 = 4;
/// The most rows from one level to the next, beyond those of a node.
const LONGEST_EDGE: u16 = 4;
/// Up to this N, crosses stand apart.
const ROOMY_CROSSES: usize = 6;
/// From this width, so do the children of different calls.
const ROOMY_WIDTH: u16 = 96;

/// The tree in a frame, among the other panes.
pub struct TreePane<'a>(pub &'a Tree);

impl TreePane<'_> {
    pub const fn can_be_read_in(area: Rect) -> bool {
        area.width >= 34 && area.height >= 11
    }
}

impl StatefulWidget for TreePane<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let block = cx.look.pane(cx.lang.pane_tree(), Role::Border);
        self.0.render(block.inner(area), buf, cx);
        block.render(area, buf);
    }
}

/// The tree in cells.
struct TreeLayout {
    area: Rect,
    /// The size of a node's board, if nodes have one.
    board: Option<Fit>,
    node_rows: i32,
    /// The rows from one level to the next.
    pitch: i32,
    plan: TreePlan,
}

impl TreeLayout {
    fn of(area: Rect, tree: &Tree, look: Look) -> Self {
        let size = tree.puzzle.size();
        let levels = tree.levels() as u16;
        // Under a board goes the count of what is folded there.
        let label_rows = u16::from(tree.zoom == Zoom::Boards && tree.branches.iter().any(|b| b.fold != Fold::Open));
        let board = (tree.zoom == Zoom::Boards).then(|| {
            let rows = ((area.height + 1) / levels.min(LEVELS_IN_VIEW + 1)).saturating_sub(1 + label_rows);
            let fit = Fit::bare(size, area.width / 8, rows);
            if fit.whole { fit } else { Fit::of(size, Fit::THUMBNAIL, false) }
        });
        let node_rows = board.map_or(1, |fit| fit.height);
        let spare = area.height.saturating_sub(levels * node_rows + label_rows) / (levels - 1).max(1);
        let pitch = i32::from(node_rows + spare.clamp(1 + label_rows, LONGEST_EDGE));

        let width = |branch: &Branch| match (branch, board) {
            (branch, _) if branch.node.refused => 1 + u16::from(size.get() <= ROOMY_CROSSES),
            (branch, Some(fit)) => {
                fit.width.max(width(&count(branch, look))) + if fit.square == Fit::THUMBNAIL { 3 } else { 4 }
            }
            (branch, None) => width(&label(tree, branch, look)) + width(&count(branch, look)) + 2,
        };
        let measures = Measures {
            across: area.width.into(),
            down: area.height.into(),
            node_height: (node_rows + label_rows).into(),
            pitch,
            gap: (area.width >= ROOMY_WIDTH).into(),
            width: &|branch| width(branch).into(),
        };
        let plan = TreePlan::of(tree, &measures);
        Self { area, board, node_rows: node_rows.into(), pitch, plan }
    }

    /// The cells of the screen at this place, if they are all in view.
    fn cells(&self, TreePoint { x, y }: TreePoint, width: u16, height: u16) -> Option<Rect> {
        let cells =
            Rect::new(self.area.x + u16::try_from(x).ok()?, self.area.y + u16::try_from(y).ok()?, width, height);
        (cells.intersection(self.area) == cells).then_some(cells)
    }
}

impl StatefulWidget for &Tree {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let tree = self;
        if area.is_empty() {
            return;
        }
        let beyond = match (tree.zoom, cx.drawing(area)) {
            (Zoom::Outline, None) => return characters::draw_outline(tree, area, buf, cx),
            (Zoom::Outline, Some(mut drawing)) => {
                let ends = drawing.tree_outline(tree, look.palette);
                return show(drawing, tree, ends.into_iter().map(|end| (end, 0.0)), area, buf, cx);
            }
            (Zoom::Boards, Some(mut drawing)) => {
                let figure = TreeFigure::fitting(tree, drawing.width, drawing.height);
                drawing.tree(tree, &figure, Point::default(), BoardStyle::of(cx.settings));
                show(drawing, tree, (0..tree.branches.len()).map(|at| figure.square(tree, at)), area, buf, cx);
                figure.plan.beyond
            }
            (Zoom::Boards | Zoom::Columns, _) => {
                let layout = TreeLayout::of(area, tree, look);
                characters::draw(tree, &layout, buf, cx);
                layout.plan.beyond
            }
        };
        let middle = area.y + area.height / 2;
        let style = look.ground().patch(look.text(Role::Dim));
        let mut cells = Cells::new(buf, area);
        if beyond.left {
            cells.put(area.x, middle, '◂', style);
        }
        if beyond.right {
            cells.put(area.right() - 1, middle, '▸', style);
        }
        if beyond.above {
            cells.put(area.x, area.y, '▴', style);
        }
        if beyond.below {
            cells.put(area.x, area.bottom() - 1, '▾', style);
        }
    }
}

/// Puts the picture on its cells, and makes those under each branch's square lead to it.
fn show(
    drawing: Drawing,
    tree: &Tree,
    squares: impl Iterator<Item = (Point, f32)>,
    area: Rect,
    buf: &mut Buffer,
    cx: &mut Context,
) {
    let across = drawing.width / f32::from(area.width);
    let down = drawing.height / f32::from(area.height);
    cx.picture(area, drawing, buf);
    for (branch, (corner, side)) in tree.branches.iter().zip(squares) {
        let [left, right] = [corner.x, corner.x + side].map(|x| (x / across).floor());
        let [top, bottom] = [corner.y, corner.y + side].map(|y| (y / down).floor());
        if right >= 0.0 && bottom >= 0.0 && left < area.width.into() && top < area.height.into() {
            let left = left as u16;
            let top = top as u16;
            let cells = Rect::new(area.x + left, area.y + top, right as u16 - left + 1, bottom as u16 - top + 1);
            cx.clickable(cells.intersection(area), Click::Node(branch.node.target));
        }
    }
}

/// What stands for a node that has no board: the column of its queen.
fn label(tree: &Tree, branch: &Branch, look: Look) -> Line<'static> {
    let name = match (branch.node.square, tree.axes.origin) {
        (None, _) => "●".to_owned(),
        (Some(square), Some(origin)) => (origin.col + square.col).to_string(),
        (Some(square), None) => look.coords.col(square.col),
    };
    let star = if branch.is_solution() { "★" } else { "" };
    match branch.node.when {
        When::OnPath => Span::styled(format!("{name}{star}"), look.chosen()).into(),
        When::JustLeft => Span::styled(format!("{name}{star}"), look.badge(Tint::Lifted)).into(),
        When::Past => vec![look.span(name, Role::Text), look.span(star, Role::Good)].into(),
        When::Future => look.line(format!("{name}{star}"), Role::Border),
    }
}

/// What a folded node stands for: `(227)★4`.
fn count(branch: &Branch, look: Look) -> Line<'static> {
    match branch.fold {
        Fold::Open => Line::default(),
        Fold::Closed => look.line("…", if branch.node.when == When::Future { Role::Border } else { Role::Dim }),
        Fold::Counted { placements, solutions } => {
            let held = if solutions > 0 { format!("★{}", short(solutions)) } else { String::new() };
            vec![look.span(format!("({})", short(placements)), Role::Dim), look.span(held, Role::Good)].into()
        }
    }
}
