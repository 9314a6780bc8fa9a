//! The search tree: where each node goes, and which part of the whole is in view.

mod characters;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::{Command, Scope, Screen};
use crate::playback::When;
use crate::step::{Branch, Fold, Tint, Tree, Zoom};
use crate::ui::board::Fit;
use crate::ui::canvas::{Canvas, Text, join, width};
use crate::ui::look::{Look, Role};

/// The levels that should be in view at once, where the tree has so many.
const LEVELS_IN_VIEW: u16 = 4;
/// The most rows from one level to the next, beyond those of a node.
const LONGEST_EDGE: u16 = 4;
/// Up to this N, crosses stand apart.
const ROOMY_CROSSES: usize = 6;

/// The tree laid out on an endless plane of cells, and the window on it.
struct Layout {
    area: Rect,
    /// The size of a node's board, if nodes have one.
    board: Option<Fit>,
    node_rows: i32,
    /// The rows from one level to the next.
    pitch: i32,
    /// The middle of each branch on the plane.
    middles: Vec<i32>,
    /// The cell of the plane that is at the top left of `area`.
    window: (i32, i32),
    /// Whether the tree goes on beyond the window: left, right, up, down.
    cut: [bool; 4],
}

impl Layout {
    fn of(area: Rect, tree: &Tree, look: Look) -> Self {
        let size = tree.puzzle.size();
        let levels = 1 + tree.puzzle.pins().empty_rows().count() as u16;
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

        let width = |at: usize| match (&tree.branches[at], board) {
            (branch, _) if branch.node.refused => 1 + u16::from(size.get() <= ROOMY_CROSSES),
            (branch, Some(fit)) => {
                fit.width.max(width(&count(branch, look))) + if fit.square == Fit::THUMBNAIL { 3 } else { 4 }
            }
            (branch, None) => width(&label(tree, branch, look)) + width(&count(branch, look)) + 2,
        };
        let middles = tree.spread(|at| width(at).into());
        let whole_width =
            (0..middles.len()).map(|at| middles[at] + i32::from(width(at).div_ceil(2))).max().unwrap_or(0);
        let whole_height = i32::from(levels - 1) * pitch + i32::from(node_rows + label_rows);

        let current = &tree.branches[tree.current()];
        let parent = current.parent.unwrap_or(0);
        let (room_across, room_down) = (i32::from(area.width), i32::from(area.height));
        // The window keeps to the running call while it can, so that it does not shift at every try.
        let reach = (room_across / 2 - i32::from(width(tree.current()))).max(0);
        let focus = middles[parent].clamp(middles[tree.current()] - reach, middles[tree.current()] + reach);
        let left = match whole_width - room_across {
            overhang @ 1.. => (focus - room_across / 2).clamp(0, overhang),
            spare => spare / 2,
        };
        let in_view = ((room_down - i32::from(node_rows + label_rows)) / pitch + 1).max(1);
        let last_first = (i32::from(levels) - in_view).max(0);
        let first = (current.node.depth as i32 - in_view + 1 + (in_view - 1) / 3).clamp(0, last_first);
        let top = if last_first == 0 { (whole_height - room_down).min(0) / 2 } else { first * pitch };
        let deepest = tree.branches.iter().map(|branch| branch.node.depth as i32).max().unwrap_or(0);
        let cut = [left > 0, left + room_across < whole_width, first > 0, deepest >= first + in_view];
        Self { area, board, node_rows: node_rows.into(), pitch, middles, window: (left, top), cut }
    }

    /// The middle of the top row of a branch, in cells from the corner of the area.
    fn place(&self, tree: &Tree, at: usize) -> (i32, i32) {
        (self.middles[at] - self.window.0, tree.branches[at].node.depth as i32 * self.pitch - self.window.1)
    }

    /// The cells of the screen at this place, if they are all in view.
    fn cells(&self, (x, y): (i32, i32), width: u16, height: u16) -> Option<Rect> {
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
    if tree.zoom == Zoom::Outline {
        characters::draw_outline(canvas, area, tree);
        return;
    }
    let layout = Layout::of(area, tree, look);
    characters::draw(canvas, &layout, tree);
    let (middle, right, bottom) = (area.y + area.height / 2, area.right() - 1, area.bottom() - 1);
    let marks = [(area.x, middle, '◂'), (right, middle, '▸'), (area.x, area.y, '▴'), (area.x, bottom, '▾')];
    for ((x, y, mark), _) in marks.into_iter().zip(layout.cut).filter(|&(_, is_cut)| is_cut) {
        canvas.put(x, y, mark, look.ground().patch(look.text(Role::Dim)));
    }
}

/// For the outline: the place of each branch as a share of the width. Every leaf gets the same room.
fn shares(tree: &Tree) -> Vec<f32> {
    let is_leaf = |at: usize| tree.branches.get(at + 1).is_none_or(|next| next.parent != Some(at));
    let mut spans: Vec<(usize, usize)> = Vec::new();
    let mut leaves = 0;
    for at in 0..tree.branches.len() {
        spans.push((leaves, leaves + 1));
        leaves += usize::from(is_leaf(at));
    }
    for (at, branch) in tree.branches.iter().enumerate().skip(1).rev() {
        let parent = branch.parent.unwrap_or(0);
        spans[parent].1 = spans[parent].1.max(spans[at].1);
    }
    spans.into_iter().map(|(first, end)| (first + end) as f32 / (2 * leaves) as f32).collect()
}

/// What stands for a node that has no board: the column of its queen.
fn label(tree: &Tree, branch: &Branch, look: Look) -> Text {
    let name = match (branch.node.square, tree.first_choice) {
        (None, _) => "●".to_owned(),
        (Some(square), Some(first)) => (square.col + first).to_string(),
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

/// A number in four figures at most: `2056`, `27k`, `171M`.
fn short(number: u64) -> String {
    let units = [(1, ""), (1_000, "k"), (1_000_000, "M"), (1_000_000_000, "G")];
    let (unit, suffix) = units.into_iter().find(|&(unit, _)| number / unit < 10_000).unwrap_or(units[3]);
    format!("{}{suffix}", number / unit)
}

/// What the tree's marks mean, and how closely it is looked at.
pub fn legend(tree: &Tree, look: Look) -> Text {
    let lang = look.lang;
    let mut line = Text::default();
    if tree.zoom == Zoom::Outline {
        let solutions = tree.branches.iter().filter(|branch| branch.is_solution()).count();
        line = look.line(lang.tree_unfolded((tree.branches.len() - 1).into(), solutions.into()), Role::Dim);
    } else if tree.branches.iter().any(|branch| matches!(branch.fold, Fold::Counted { .. })) {
        let folded = look.span(format!("( ) {}  ", lang.legend_fold()), Role::Dim);
        line = vec![folded, look.span("★ ", Role::Good), look.span(lang.legend_fold_solutions(), Role::Dim)].into();
    }
    let key = Scope::Screen(Screen::Search).key(Command::Zoom);
    let mut zooms = look.line(key, Role::Accent);
    for (zoom, name) in
        [(Zoom::Boards, lang.zoom_boards()), (Zoom::Columns, lang.zoom_columns()), (Zoom::Outline, lang.zoom_outline())]
    {
        zooms.push_span(look.span(format!(" {name}"), if zoom == tree.zoom { Role::Strong } else { Role::Dim }));
    }
    join(zooms, line)
}
