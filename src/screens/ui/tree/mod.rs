//! The search tree: where each node goes, and which part of the whole is in view.

mod characters;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::screens::app::{Click, Command, Scope};
use crate::screens::picture::{Drawing, Point, TreeFigure};
use crate::screens::ui::board::Fit;
use crate::screens::ui::canvas::{Canvas, Text, join, width};
use crate::screens::ui::look::{Look, Role};
use crate::story::options::Screen;
use crate::story::playback::When;
use crate::story::step::{Branch, Fold, Measures, Step, Tint, Tree, TreePlan, TreePoint, Zoom};
use crate::text::i18n::{Lang, short};

/// In a lower pane than this the tree cannot be read.
pub const SHORTEST_PANE: u16 = 9;
/// The levels that should be in view at once, where the tree has so many.
const LEVELS_IN_VIEW: u16 = 4;
/// The most rows from one level to the next, beyond those of a node.
const LONGEST_EDGE: u16 = 4;
/// Up to this N, crosses stand apart.
const ROOMY_CROSSES: usize = 6;
/// From this width, so do the children of different calls.
const ROOMY_WIDTH: u16 = 96;

/// The tree in a frame, among the other panes.
pub fn draw_pane(canvas: &mut Canvas, area: Rect, step: &Step) {
    if let Some(shown) = &step.tree {
        let inner = canvas.pane(area, canvas.look.lang.pane_tree(), Role::Border);
        draw(canvas, inner, shown);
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

pub fn draw(canvas: &mut Canvas, area: Rect, tree: &Tree) {
    let look = canvas.look;
    if area.is_empty() {
        return;
    }
    let beyond = match (tree.zoom, look.drawing(area)) {
        (Zoom::Outline, None) => return characters::draw_outline(canvas, area, tree),
        (Zoom::Outline, Some(mut drawing)) => {
            let ends = drawing.tree_outline(tree, look.palette);
            return show(canvas, area, drawing, tree, ends.into_iter().map(|end| (end, 0.0)));
        }
        (Zoom::Boards, Some(mut drawing)) => {
            let figure = TreeFigure::fitting(tree, drawing.width, drawing.height);
            drawing.tree(tree, &figure, Point::default(), look.pen());
            show(canvas, area, drawing, tree, (0..tree.branches.len()).map(|at| figure.square(tree, at)));
            figure.plan.beyond
        }
        (Zoom::Boards | Zoom::Columns, _) => {
            let layout = TreeLayout::of(area, tree, look);
            characters::draw(canvas, &layout, tree);
            layout.plan.beyond
        }
    };
    let middle = area.y + area.height / 2;
    let style = look.ground().patch(look.text(Role::Dim));
    if beyond.left {
        canvas.put(area.x, middle, '◂', style);
    }
    if beyond.right {
        canvas.put(area.right() - 1, middle, '▸', style);
    }
    if beyond.above {
        canvas.put(area.x, area.y, '▴', style);
    }
    if beyond.below {
        canvas.put(area.x, area.bottom() - 1, '▾', style);
    }
}

/// Puts the picture on its cells, and makes those under each branch's square lead to it.
fn show(canvas: &mut Canvas, area: Rect, drawing: Drawing, tree: &Tree, squares: impl Iterator<Item = (Point, f32)>) {
    let across = drawing.width / f32::from(area.width);
    let down = drawing.height / f32::from(area.height);
    canvas.picture(area, drawing);
    for (branch, (corner, side)) in tree.branches.iter().zip(squares) {
        let [left, right] = [corner.x, corner.x + side].map(|x| (x / across).floor());
        let [top, bottom] = [corner.y, corner.y + side].map(|y| (y / down).floor());
        if right >= 0.0 && bottom >= 0.0 && left < area.width.into() && top < area.height.into() {
            let left = left as u16;
            let top = top as u16;
            let cells = Rect::new(area.x + left, area.y + top, right as u16 - left + 1, bottom as u16 - top + 1);
            canvas.clickable(cells.intersection(area), Click::Node(branch.node.target));
        }
    }
}

/// What stands for a node that has no board: the column of its queen.
fn label(tree: &Tree, branch: &Branch, look: Look) -> Text {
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
fn count(branch: &Branch, look: Look) -> Text {
    match branch.fold {
        Fold::Open => Text::default(),
        Fold::Closed => look.line("…", if branch.node.when == When::Future { Role::Border } else { Role::Dim }),
        Fold::Counted { placements, solutions } => {
            let held = if solutions > 0 { format!("★{}", short(solutions)) } else { String::new() };
            vec![look.span(format!("({})", short(placements)), Role::Dim), look.span(held, Role::Good)].into()
        }
    }
}

/// How closely the tree is looked at, and what its marks mean.
pub fn legend(tree: &Tree, look: Look) -> Text {
    let key = Scope::Screen(Screen::Search).key(Command::Zoom);
    let mut zooms = look.line(key, Role::Accent);
    for zoom in [Zoom::Boards, Zoom::Columns, Zoom::Outline] {
        let role = if zoom == tree.zoom { Role::Strong } else { Role::Dim };
        zooms.push_span(look.span(format!(" {}", zoom_name(zoom, look.lang)), role));
    }
    join(zooms, marks(tree, look))
}

pub const fn zoom_name(zoom: Zoom, lang: Lang) -> &'static str {
    match zoom {
        Zoom::Boards => lang.zoom_boards(),
        Zoom::Columns => lang.zoom_columns(),
        Zoom::Outline => lang.zoom_outline(),
    }
}

pub fn marks(tree: &Tree, look: Look) -> Text {
    let lang = look.lang;
    if tree.zoom == Zoom::Outline {
        let solutions = tree.branches.iter().filter(|branch| branch.is_solution()).count();
        look.line(lang.tree_unfolded((tree.branches.len() - 1).into(), solutions.into()), Role::Dim)
    } else if tree.branches.iter().any(|branch| matches!(branch.fold, Fold::Counted { .. })) {
        let folded = look.span(format!("( ) {}  ", lang.legend_fold()), Role::Dim);
        vec![folded, look.span("★ ", Role::Good), look.span(lang.legend_fold_solutions(), Role::Dim)].into()
    } else {
        Text::default()
    }
}
