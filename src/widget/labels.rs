//! The numbers of a board's rows and columns, with those of the square in focus singled out.

use super::{Cells, Look, Placed};
use crate::story::palette::Role;
use crate::story::scene::Scene;

pub fn draw(cells: &mut Cells, look: Look, placed: &Placed, scene: &Scene) {
    if placed.squares.y > placed.area.y {
        draw_columns(cells, look, placed, scene);
    }
    if placed.squares.x > placed.area.x {
        draw_rows(cells, look, placed, scene);
    }
}

fn draw_columns(cells: &mut Cells, look: Look, placed: &Placed, scene: &Scene) {
    let focus = scene.focus.map(|focus| focus.col);
    let longest = scene.col_label(placed.n - 1, look.coords).len();
    for col in placed.cols.labelled(longest + 1, focus) {
        let label = scene.col_label(col, look.coords);
        let role = if focus == Some(col) { Role::Accent } else { Role::Dim };
        cells.write(placed.cols.label_at(col, label.len()), placed.area.y, &label, look.text(role));
    }
}

fn draw_rows(cells: &mut Cells, look: Look, placed: &Placed, scene: &Scene) {
    let shown = &placed.lines.shown;
    let focus = scene.focus.map(|focus| placed.line(focus.row));
    let mark_at = placed.squares.x - 1;
    for line in placed.lines.labelled(1, focus) {
        let y = placed.lines.label_at(line, 1);
        let is_current = focus == Some(line);
        let (mark, role) = match line {
            _ if is_current => ('▸', Role::Accent),
            _ if line == shown.start && line > 0 => ('▴', Role::Strong),
            _ if line + 1 == shown.end && line + 1 < placed.n => ('▾', Role::Strong),
            _ if scene.solved => ('✓', Role::Good),
            _ => (' ', Role::Dim),
        };
        cells.put(mark_at, y, mark, look.text(role));
        let label = scene.row_label(placed.line(line), look.coords);
        let role = if is_current { Role::Accent } else { Role::Dim };
        cells.write(mark_at.saturating_sub(label.len() as u16), y, &label, look.text(role));
    }
}
