//! The search tree in characters.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{TreeLayout, count, label};
use crate::screens::app::Click;
use crate::screens::ui::board;
use crate::screens::ui::canvas::{Canvas, Text, split_bottom, width};
use crate::screens::ui::dots::Dots;
use crate::screens::ui::look::Role;
use crate::story::playback::When;
use crate::story::step::{Branch, Tint, Tree, TreePoint};

const fn edge_role(branch: &Branch) -> Role {
    match branch.node.when {
        When::OnPath | When::JustLeft => Role::Accent,
        When::Past => Role::Dim,
        When::Future => Role::Border,
    }
}

pub fn draw(canvas: &mut Canvas, layout: &TreeLayout, tree: &Tree) {
    for (at, children) in tree.families().iter().enumerate() {
        draw_edges(canvas, layout, tree, at, children);
        draw_node(canvas, layout, tree, at);
    }
}

fn put(canvas: &mut Canvas, layout: &TreeLayout, place: TreePoint, mark: char, role: Role) {
    if let Some(cell) = layout.cells(place, 1, 1) {
        canvas.put(cell.x, cell.y, mark, canvas.look.text(role).not_bold());
    }
}

/// Writes a line around `x`, if all of it is in view.
fn write(canvas: &mut Canvas, layout: &TreeLayout, TreePoint { x, y }: TreePoint, line: Text) -> Option<Rect> {
    let cells = layout.cells(TreePoint { x: x - i32::from(width(&line)) / 2, y }, width(&line), 1)?;
    canvas.write(cells, line);
    Some(cells)
}

/// A stem down from the parent, and a bar from which its children hang.
fn draw_edges(canvas: &mut Canvas, layout: &TreeLayout, tree: &Tree, parent: usize, children: &[usize]) {
    let TreePoint { x: stem, y: top } = layout.plan.places[parent];
    let across = |&child: &usize| layout.plan.places[child].x;
    let (Some(left), Some(right)) = (children.first().map(across), children.last().map(across)) else { return };
    // A cell is as bright as the brightest edge that runs through it.
    let role_at = |x: i32| {
        let through = children.iter().filter(|child| (stem.min(across(child))..=stem.max(across(child))).contains(&x));
        let roles: Vec<Role> = through.map(|&child| edge_role(&tree.branches[child])).collect();
        [Role::Accent, Role::Dim].into_iter().find(|role| roles.contains(role)).unwrap_or(Role::Border)
    };
    let bar = top + layout.pitch - 1;
    for y in top + layout.node_rows..bar {
        put(canvas, layout, TreePoint { x: stem, y }, '│', role_at(stem));
    }
    for x in left.max(0)..=right.min(layout.area.width.into()) {
        let joints = match (x == stem, children.iter().any(|child| across(child) == x)) {
            (true, true) => ['│', '├', '┤', '┼'],
            (true, false) => ['│', '└', '┘', '┴'],
            (false, true) => ['│', '╭', '╮', '┬'],
            (false, false) => ['─'; 4],
        };
        put(
            canvas,
            layout,
            TreePoint { x, y: bar },
            joints[usize::from(x < right) + 2 * usize::from(x > left)],
            role_at(x),
        );
    }
}

fn draw_node(canvas: &mut Canvas, layout: &TreeLayout, tree: &Tree, at: usize) {
    let look = canvas.look;
    let branch = &tree.branches[at];
    let place = layout.plan.places[at];
    let cells = match layout.board {
        _ if branch.node.refused => {
            let cross = match branch.node.when {
                When::JustLeft => Span::styled("✗", look.badge(Tint::Conflict)),
                When::Future => look.span("✗", Role::Border),
                When::Past | When::OnPath => look.span("✗", Role::Bad),
            };
            write(canvas, layout, place, cross.into())
        }
        None => {
            let mut line = label(tree, branch, look);
            line.extend(count(branch, look));
            write(canvas, layout, place, line)
        }
        Some(fit) => {
            let left = place.x - i32::from(fit.width / 2);
            let under = place.y + layout.node_rows;
            let Some(cells) = layout.cells(TreePoint { x: left, ..place }, fit.width, fit.height) else { return };
            board::draw(canvas, cells, fit, &tree.scene(at));
            write(canvas, layout, TreePoint { y: under, ..place }, count(branch, look));
            // The margin beside a board has room for two figures.
            if let Some(number) = branch.number.filter(|&number| number < 100) {
                let number = look.line(number.to_string(), edge_role(branch));
                let x = left + i32::from(fit.width + width(&number) / 2);
                write(canvas, layout, TreePoint { x, y: under - 1 }, number);
            }
            Some(cells)
        }
    };
    if let Some(cells) = cells {
        canvas.clickable(cells, Click::Node(branch.node.target));
    }
}

/// The shape alone: a line to each placement, and a star under each solution.
pub fn draw_outline(canvas: &mut Canvas, area: Rect, tree: &Tree) {
    let look = canvas.look;
    let shares = tree.shares();
    let (plot, stars) = split_bottom(area, 1);
    let dots = Dots::new(plot, look);
    let levels = (tree.levels().max(2) - 1) as f32;
    let across = dots.right() as f32;
    let down = dots.top() as f32;
    let point = |at: usize| (shares[at] * across, (1.0 - tree.branches[at].node.depth as f32 / levels) * down);
    // The lit path goes last, since a cell has one colour.
    for at in tree.dimmest_first() {
        let branch = &tree.branches[at];
        let (from_x, from_y) = point(branch.parent.unwrap_or(0));
        let (x, y) = point(at);
        let length = (x - from_x).abs().max(from_y - y).max(1.0);
        for share in (0..=length as u32).map(|along| along as f32 / length) {
            let dot = ((from_x + (x - from_x) * share).round() as u64, (from_y + (y - from_y) * share).round() as u64);
            dots.put(canvas, dot, if branch.is_lit() { '●' } else { '·' }, edge_role(branch));
        }
        let (column, row) = dots.cell((x.round() as u64, y.round() as u64));
        canvas.clickable(Rect::new(column, row, 1, 1), Click::Node(branch.node.target));
        if branch.is_solution() {
            let role = if branch.node.when == When::Future { Role::Border } else { Role::Good };
            canvas.put(column, stars.y, '★', look.text(role));
            canvas.clickable(Rect::new(column, stars.y, 1, 1), Click::Node(branch.node.target));
        }
    }
}
