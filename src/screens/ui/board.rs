//! The board widget: its labels, what the mouse can pick, and the choice between a picture and characters.

use ratatui::layout::Rect;

use super::canvas::{Canvas, centred, scroll, skip_columns, skip_rows};
use super::look::Role;
use super::placed::{Placed, Ruler};
use super::squares;
use crate::engine::board::Size;
use crate::screens::app::Click;
use crate::screens::picture::Point;
use crate::story::step::{AnimationFrame, Scene};

pub use super::fit::Fit;

/// Draws the board in the middle of `area`, and returns where it is.
pub fn draw(canvas: &mut Canvas, area: Rect, fit: Fit, scene: &Scene) -> Rect {
    draw_posed(canvas, area, fit, scene, None)
}

/// The same for the board in view, which may be on its way from the last one.
pub fn draw_moving(canvas: &mut Canvas, area: Rect, fit: Fit, scene: &Scene) -> Rect {
    let pose = if fit.square > Fit::THUMBNAIL { canvas.pose.take() } else { None };
    draw_posed(canvas, area, fit, pose.as_ref().map_or(scene, |pose| &pose.scene), pose.as_ref())
}

fn draw_posed(canvas: &mut Canvas, area: Rect, fit: Fit, scene: &Scene, pose: Option<&AnimationFrame>) -> Rect {
    let look = canvas.look;
    let area = centred(area, fit.width, fit.height);
    let n = scene.size.get();
    let squares = skip_rows(skip_columns(area, fit.left), fit.top);
    let square = f32::from(fit.square);
    let drawing = if fit.is_picture && !squares.is_empty() { look.drawing(squares) } else { None };
    let placed = if let Some(mut drawing) = drawing {
        let side = square * n as f32;
        let corner = Point::new(((drawing.width - side) / 2.0).floor(), ((drawing.height - side) / 2.0).floor());
        let axis = |first: u16, cells: u16, pixels: f32, margin: f32| {
            let cell = pixels / f32::from(cells);
            Ruler { shown: 0..n, start: f32::from(first) + margin / cell, pitch: square / cell }
        };
        let cols = axis(squares.x, squares.width, drawing.width, corner.x);
        let lines = axis(squares.y, squares.height, drawing.height, corner.y);
        match pose {
            Some(pose) => drawing.moving_board(pose, corner, side, look.pen()),
            None => drawing.board(scene, corner, side, look.pen()),
        }
        canvas.picture(squares, drawing);
        Placed { squares, cols, lines, n, flipped: look.flipped }
    } else {
        let axis = |first: u16, cells: u16, pitch: f32, focus: usize| {
            let room = (f32::from(cells) / pitch) as usize;
            let skipped = scroll(n, room, focus);
            Ruler { shown: skipped..n.min(skipped + room), start: first.into(), pitch }
        };
        let focus = scene.focus.unwrap_or_default();
        let line = if look.flipped { (n - 1).saturating_sub(focus.row) } else { focus.row };
        let cols = axis(squares.x, squares.width, square, focus.col);
        let lines = axis(squares.y, squares.height, square / 2.0, line);
        let placed = Placed { squares, cols, lines, n, flipped: look.flipped };
        squares::draw(canvas, &placed, scene, pose);
        placed
    };
    if fit.square > Fit::THUMBNAIL {
        for square in placed.in_view() {
            let across = placed.cols.cells(square.col);
            let down = placed.lines.cells(placed.line(square.row));
            let cells = Rect::new(across.start, down.start, across.len() as u16, down.len() as u16);
            canvas.clickable(cells, Click::Square(square));
        }
    }
    if fit.top > 0 && !area.is_empty() {
        draw_column_labels(canvas, area, &placed, scene);
    }
    if fit.left > 0 {
        draw_row_labels(canvas, area, &placed, scene);
    }
    area
}

fn draw_column_labels(canvas: &mut Canvas, area: Rect, placed: &Placed, scene: &Scene) {
    let look = canvas.look;
    let focus = scene.focus.map(|focus| focus.col);
    let longest = scene.col_label(placed.n - 1, look.coords).len();
    for col in placed.cols.labelled(longest + 1, focus) {
        let label = scene.col_label(col, look.coords);
        let room = Rect::new(placed.cols.label_at(col, label.len()), area.y, label.len() as u16, 1);
        canvas.write(room, look.span(label, if focus == Some(col) { Role::Accent } else { Role::Dim }));
    }
}

fn draw_row_labels(canvas: &mut Canvas, area: Rect, placed: &Placed, scene: &Scene) {
    let look = canvas.look;
    let shown = &placed.lines.shown;
    let focus = scene.focus.map(|focus| placed.line(focus.row));
    for line in placed.lines.labelled(1, focus) {
        let row = placed.line(line);
        let y = placed.lines.label_at(line, 1);
        let is_current = focus == Some(line);
        let mark = match line {
            _ if is_current => look.span("▸", Role::Accent),
            _ if line == shown.start && line > 0 => look.span("▴", Role::Strong),
            _ if line + 1 == shown.end && line + 1 < placed.n => look.span("▾", Role::Strong),
            _ if scene.solved => look.span("✓", Role::Good),
            _ => look.span(" ", Role::Dim),
        };
        let label = look.span(scene.row_label(row, look.coords), if is_current { Role::Accent } else { Role::Dim });
        canvas.write_right(Rect::new(area.x, y, placed.squares.x - area.x, 1), vec![label, mark]);

        // The row with the fewest open squares is the one to watch.
        if let Some(&(_, open)) = scene.open.iter().find(|&&(open_row, _)| open_row == row) {
            let role = match open {
                0 => Role::Bad,
                _ if scene.open.iter().all(|&(_, other)| open <= other) => Role::Accent,
                _ => Role::Good,
            };
            canvas
                .write_right(Rect::new(area.right(), y, open_width(scene.size), 1), look.span(open.to_string(), role));
        }
    }
}

/// The columns to the right of a labelled board that the counts of open squares take, with a gap.
pub const fn open_width(size: Size) -> u16 {
    if size.get() < 10 { 2 } else { 3 }
}
