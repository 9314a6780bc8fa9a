//! The search tree in characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::canvas::{self, Canvas};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{TreeLayout, count, label};
use crate::screens::app::Click;
use crate::screens::ui::Context;
use crate::screens::ui::board::BoardView;
use crate::screens::ui::chart::marker;
use crate::screens::ui::lines::width;
use crate::story::palette::Role;
use crate::story::playback::When;
use crate::story::scene::Tint;
use crate::story::step::{Branch, Tree, TreePoint};
use crate::widget::{Cells, Look};

const fn edge_role(branch: &Branch) -> Role {
    match branch.node.when {
        When::OnPath | When::JustLeft => Role::Accent,
        When::Past => Role::Dim,
        When::Future => Role::Border,
    }
}

pub fn draw(tree: &Tree, layout: &TreeLayout, buf: &mut Buffer, cx: &mut Context) {
    for (at, children) in tree.families().iter().enumerate() {
        draw_edges(tree, at, children, layout, cx.look, buf);
        draw_node(tree, at, layout, buf, cx);
    }
}

/// Writes a line around `x`, if all of it is in view.
fn write(line: Line, TreePoint { x, y }: TreePoint, layout: &TreeLayout, buf: &mut Buffer) -> Option<Rect> {
    let cells = layout.cells(TreePoint { x: x - i32::from(width(&line)) / 2, y }, width(&line), 1)?;
    line.render(cells, buf);
    Some(cells)
}

/// A stem down from the parent, and a bar from which its children hang.
fn draw_edges(tree: &Tree, parent: usize, children: &[usize], layout: &TreeLayout, look: Look, buf: &mut Buffer) {
    let mut put = |place: TreePoint, mark: char, role: Role| {
        if let Some(cell) = layout.cells(place, 1, 1) {
            Cells::new(buf, cell).put(cell.x, cell.y, mark, look.text(role).not_bold());
        }
    };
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
        put(TreePoint { x: stem, y }, '│', role_at(stem));
    }
    for x in left.max(0)..=right.min(layout.area.width.into()) {
        let joints = match (x == stem, children.iter().any(|child| across(child) == x)) {
            (true, true) => ['│', '├', '┤', '┼'],
            (true, false) => ['│', '└', '┘', '┴'],
            (false, true) => ['│', '╭', '╮', '┬'],
            (false, false) => ['─'; 4],
        };
        put(TreePoint { x, y: bar }, joints[usize::from(x < right) + 2 * usize::from(x > left)], role_at(x));
    }
}

fn draw_node(tree: &Tree, at: usize, layout: &TreeLayout, buf: &mut Buffer, cx: &mut Context) {
    let look = cx.look;
    let branch = &tree.branches[at];
    let place = layout.plan.places[at];
    let cells = match layout.board {
        _ if branch.node.refused => {
            let cross = match branch.node.when {
                When::JustLeft => Span::styled("✗", look.badge(Tint::Conflict)),
                When::Future => look.span("✗", Role::Border),
                When::Past | When::OnPath => look.span("✗", Role::Bad),
            };
            write(cross.into(), place, layout, buf)
        }
        None => {
            let mut line = label(tree, branch, look);
            line.extend(count(branch, look));
            write(line, place, layout, buf)
        }
        Some(fit) => {
            let left = place.x - i32::from(fit.width / 2);
            let under = place.y + layout.node_rows;
            let Some(cells) = layout.cells(TreePoint { x: left, ..place }, fit.width, fit.height) else { return };
            BoardView::still(&tree.scene(at), fit).render(cells, buf, cx);
            write(count(branch, look), TreePoint { y: under, ..place }, layout, buf);
            // The margin beside a board has room for two figures.
            if let Some(number) = branch.number.filter(|&number| number < 100) {
                let number = look.line(number.to_string(), edge_role(branch));
                let x = left + i32::from(fit.width + width(&number) / 2);
                write(number, TreePoint { x, y: under - 1 }, layout, buf);
            }
            Some(cells)
        }
    };
    if let Some(cells) = cells {
        cx.clickable(cells, Click::Node(branch.node.target));
    }
}

/// The shape alone: a line to each placement, and a star under each solution.
pub fn draw_outline(tree: &Tree, area: Rect, buf: &mut Buffer, cx: &mut Context) {
    let look = cx.look;
    let shares = tree.shares();
    let [plot, stars] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let levels = (tree.levels().max(2) - 1) as f64;
    let point = |at: usize| (f64::from(shares[at]), 1.0 - tree.branches[at].node.depth as f64 / levels);
    // The lit path goes last, since a cell has one colour.
    let order = tree.dimmest_first();
    let paint = |context: &mut canvas::Context| {
        for edges in order.chunk_by(|&one, &next| tree.branches[one].is_lit() == tree.branches[next].is_lit()) {
            context.marker(marker(look, if tree.branches[edges[0]].is_lit() { '●' } else { '·' }));
            for &at in edges {
                let branch = &tree.branches[at];
                let [(from_x, from_y), (x, y)] = [branch.parent.unwrap_or(0), at].map(point);
                context.draw(&canvas::Line::new(
                    from_x,
                    from_y,
                    x,
                    y,
                    look.colour(look.palette.of_text(edge_role(branch))),
                ));
            }
        }
    };
    let canvas = Canvas::default().x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]);
    canvas.background_color(look.colour(look.palette.ground)).paint(paint).render(plot, buf);

    let cell = |share: f64, cells: u16| ((share * f64::from(cells)) as u16).min(cells.saturating_sub(1));
    for &at in &order {
        let branch = &tree.branches[at];
        let (x, y) = point(at);
        let column = plot.x + cell(x, plot.width);
        cx.clickable(Rect::new(column, plot.y + cell(1.0 - y, plot.height), 1, 1), Click::Node(branch.node.target));
        if branch.is_solution() {
            let role = if branch.node.when == When::Future { Role::Border } else { Role::Good };
            Cells::new(buf, stars).put(column, stars.y, '★', look.text(role));
            cx.clickable(Rect::new(column, stars.y, 1, 1), Click::Node(branch.node.target));
        }
    }
}
