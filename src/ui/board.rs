//! The board widget: a scene at the largest size that fits, from half a character a square to block-drawn queens.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, centred, scroll};
use super::glyphs::Glyphs;
use super::look::Role;
use super::sprites::{Sprite, sprite};
use crate::app::Pick;
use crate::board::{Size, Square};
use crate::picture::Ink;
use crate::step::{Figure, Scene, Tile, Tint};

/// How a board is laid out in the room that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    /// The rows of a square, which is twice as many columns wide. 0 is a thumbnail: one column and half a row.
    pub square: u16,
    labels: bool,
    /// The rows taken by the labels of the columns.
    pub top: u16,
    /// With the labels.
    pub width: u16,
    pub height: u16,
    /// Whether every square is in view.
    pub whole: bool,
}

impl Fit {
    /// The largest sprite in `assets/`.
    const LARGEST: u16 = 24;

    /// With labels on the axes. A board that is too large scrolls.
    pub fn labelled(size: Size, width: u16, height: u16) -> Self {
        let (fit, taller) = (Self::largest(size, width, height, true), Self::largest(size, width, height + 1, true));
        // One row short of drawn queens, as a chessboard is under tmux's status line, the columns' labels give way.
        if (fit.square, taller.square) == (1, 2) { Self { top: 0, height: taller.height - 1, ..taller } } else { fit }
    }

    /// The squares alone, as a thumbnail if they do not fit otherwise.
    pub fn bare(size: Size, width: u16, height: u16) -> Self {
        let fit = Self::largest(size, width, height, false);
        if fit.whole { fit } else { Self::of(size, 0, false).within(width, height) }
    }

    /// With labels, unless the board would be larger, or whole, without.
    pub fn best(size: Size, width: u16, height: u16) -> Self {
        let (labelled, bare) = (Self::labelled(size, width, height), Self::bare(size, width, height));
        if (bare.whole, bare.square) > (labelled.whole, labelled.square) { bare } else { labelled }
    }

    pub fn of(size: Size, square: u16, labels: bool) -> Self {
        let n = size.get() as u16;
        let (width, height) = if square == 0 { (n, n.div_ceil(2)) } else { (2 * square * n, square * n) };
        Self {
            square,
            labels,
            top: labels.into(),
            width: width + gutter(size, labels),
            height: height + u16::from(labels),
            whole: true,
        }
    }

    fn largest(size: Size, width: u16, height: u16, labels: bool) -> Self {
        let (across, down) = (width.saturating_sub(gutter(size, labels)) / 2, height.saturating_sub(labels.into()));
        Self::of(size, (across.min(down) / size.get() as u16).clamp(1, Self::LARGEST), labels).within(width, height)
    }

    fn within(self, width: u16, height: u16) -> Self {
        Self {
            width: self.width.min(width),
            height: self.height.min(height),
            whole: self.width <= width && self.height <= height,
            ..self
        }
    }
}

/// The room for a row's label and the mark beside it.
const fn gutter(size: Size, labels: bool) -> u16 {
    match (labels, size.get()) {
        (false, _) => 0,
        (true, ..10) => 2,
        (true, _) => 3,
    }
}

/// Draws the board in the middle of `area`, and returns where it is.
pub fn draw(canvas: &mut Canvas, area: Rect, fit: Fit, scene: &Scene) -> Rect {
    let area = centred(area, fit.width, fit.height);
    let (n, focus) = (scene.size.get(), scene.focus.unwrap_or_default());
    // From a row of the board to a line of the screen, and back.
    let flipped = canvas.look.flipped;
    let line = |row: usize| if flipped { n - 1 - row } else { row };
    let (left, top) = (gutter(scene.size, fit.labels).min(area.width), fit.top.min(area.height));
    let squares = Rect::new(area.x + left, area.y + top, area.width - left, area.height - top);
    let (across, down) = match fit.square {
        0 => (squares.width, 2 * squares.height),
        square => (squares.width / (2 * square), squares.height / square),
    };
    let window = |room: u16, focus: usize| {
        let first = scroll(n, room.into(), focus);
        first..n.min(first + usize::from(room))
    };
    let (cols, lines) = (window(across, focus.col), window(down, line(focus.row)));

    if fit.square == 0 {
        for (y, upper) in (squares.y..).zip(lines.clone().step_by(2)) {
            for (x, col) in (squares.x..).zip(cols.clone()) {
                let halves = [upper, upper + 1].map(|at| (at < lines.end).then(|| Square::new(line(at), col)));
                draw_pixels(canvas, x, y, scene, halves);
            }
        }
        return area;
    }

    let mut sprites: Vec<(Figure, Sprite)> = Vec::new();
    for (y, row) in (squares.y..).step_by(fit.square.into()).zip(lines.clone().map(line)) {
        for (x, col) in (squares.x..).step_by(2 * usize::from(fit.square)).zip(cols.clone()) {
            let (square, room) = (Square::new(row, col), Rect::new(x, y, 2 * fit.square, fit.square));
            let tile = scene.tile(square);
            let known = sprites.iter().position(|(figure, _)| *figure == tile.figure).unwrap_or_else(|| {
                sprites.push((tile.figure, sprite(tile.figure, fit.square, canvas.look.glyphs, canvas.look.flipped)));
                sprites.len() - 1
            });
            draw_square(canvas, room, tile, (row + col) % 2 == 0, &sprites[known].1);
            canvas.pickable(room, Pick::Square(square));
            if top > 0 && line(row) == lines.start {
                draw_column_label(canvas, Rect::new(x, area.y, room.width, 1), col, scene, fit.square);
            }
        }
        if fit.labels {
            let more = match line(row) {
                at if at == lines.start && at > 0 => Some("▴"),
                at if at + 1 == lines.end && at + 1 < n => Some("▾"),
                _ => None,
            };
            draw_row_label(canvas, Rect::new(area.x, y + (fit.square - 1) / 2, left, 1), row, more, scene);
        }
    }
    area
}

fn draw_column_label(canvas: &mut Canvas, area: Rect, col: usize, scene: &Scene, square: u16) {
    let (label, focus) = (scene.col_label(col, canvas.look.coords), scene.focus.map(|focus| focus.col));
    // Two-figure labels on the smallest squares would run together, so every other one is left out.
    let crowded = square == 1 && scene.col_label(scene.size.get() - 1, canvas.look.coords).len() > 1;
    if crowded && focus != Some(col) && (col % 2 == 1 || focus.is_some_and(|focus| focus.abs_diff(col) == 1)) {
        return;
    }
    canvas.write_centred(area, canvas.look.span(label, if focus == Some(col) { Role::Accent } else { Role::Dim }));
}

fn draw_row_label(canvas: &mut Canvas, area: Rect, row: usize, more: Option<&str>, scene: &Scene) {
    let (look, current) = (canvas.look, scene.focus.is_some_and(|focus| focus.row == row));
    let mark = match more {
        _ if current => look.span("▸", Role::Accent),
        Some(more) => look.span(more, Role::Strong),
        None if scene.solved => look.span("✓", Role::Good),
        None => look.span(" ", Role::Dim),
    };
    let label = scene.row_label(row, look.coords);
    canvas.write_right(area, vec![look.span(label, if current { Role::Accent } else { Role::Dim }), mark]);
}

fn draw_square(canvas: &mut Canvas, area: Rect, tile: &Tile, light: bool, sprite: &Sprite) {
    let ink = match tile.figure {
        Figure::Dot | Figure::Explored => Ink::Mark,
        Figure::Rejected | Figure::Ray(_) => Ink::Cross,
        _ => Ink::Piece,
    };
    let (style, strong) = (canvas.look.square(tile.tint, light, ink), canvas.look.square(tile.tint, light, Ink::Piece));
    canvas.clear(area, style);
    let quiet = matches!(tile.figure, Figure::None | Figure::Dot | Figure::Rejected | Figure::Explored);
    if canvas.look.is_mono() && !light && quiet && matches!(tile.tint, Tint::Plain | Tint::Won | Tint::Faded) {
        area.positions().for_each(|at| canvas.put(at.x, at.y, '░', style));
    }
    let room = centred(area, sprite.first().map_or(0, |row| row.chars().count() as u16), sprite.len() as u16);
    for (y, row) in (room.y..room.bottom()).zip(sprite) {
        (room.x..room.right()).zip(row.chars()).for_each(|(x, c)| canvas.put(x, y, c, style));
    }

    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    if let Some(count) = tile.count.filter(|_| tile.figure == Figure::None || area.height > 3) {
        let y = if tile.figure == Figure::None { area.y + (area.height - 1) / 2 } else { bottom };
        canvas.write_centred(Rect { y, ..area }, Span::styled(count_label(count, tile.tint, area.width), strong));
    }
    // A square of one row has no corners; the cell after a queen must stay blank, since her glyph spills into it.
    let spare = area.height > 1 || tile.figure != Figure::Queen;
    if tile.framed && area.height > 2 {
        for (x, y, corner) in [(area.x, area.y, '┌'), (right, area.y, '┐'), (area.x, bottom, '└'), (right, bottom, '┘')]
        {
            canvas.put(x, y, corner, strong);
        }
    } else if tile.framed && tile.tint == Tint::Cursor && spare {
        canvas.put(right, bottom, '◂', strong);
    }
    if tile.pinned && spare && (area.height > 2 || canvas.look.is_mono()) {
        canvas.put(area.x, bottom, '■', strong);
    }
    if tile.breakpoint && spare {
        canvas.put(right, area.y, '◆', canvas.look.square(tile.tint, light, Ink::Cross));
    }
}

/// A count in the room of a square: in full, rounded, or as a mark that grows with the heat.
fn count_label(count: u64, tint: Tint, width: u16) -> String {
    let units = [(1, ""), (1_000, "k"), (1_000_000, "M"), (1_000_000_000, "G")];
    let rounded = units
        .into_iter()
        .filter(|&(unit, _)| count >= unit || unit == 1)
        .map(|(unit, suffix)| format!("{}{suffix}", count / unit));
    let fitting = rounded.filter(|_| width > 2).find(|text| text.len() < width.into());
    fitting
        .unwrap_or_else(|| if let Tint::Heat(level) = tint { [".", ":", "+", "*", "#"][level] } else { "" }.to_owned())
}

/// One character of a thumbnail: two squares, one above the other.
fn draw_pixels(canvas: &mut Canvas, x: u16, y: u16, scene: &Scene, halves: [Option<Square>; 2]) {
    let (look, palette) = (canvas.look, canvas.look.palette);
    let is_queen = |square: Square| scene.tile(square).figure == Figure::Queen;
    if look.glyphs == Glyphs::Ascii {
        let [top, bottom] = halves.map(|square| usize::from(square.is_some_and(is_queen)));
        return canvas.put(x, y, [' ', '*', 'o', '8'][top + 2 * bottom], look.badge(Tint::Plain));
    }
    if look.is_mono() {
        let [top, bottom] = halves.map(|square| usize::from(square.is_none_or(is_queen)));
        return canvas.put(x, y, [' ', '▀', '▄', '█'][top + 2 * bottom], look.ground().reversed());
    }
    let [top, bottom] = halves.map(|square| match square.map(|square| (square, scene.tile(square).tint)) {
        None => palette.ground,
        Some((square, tint)) if is_queen(square) && !matches!(tint, Tint::Conflict | Tint::Blocked) => {
            palette.ink(tint, Ink::Piece)
        }
        Some((square, tint)) => palette.surface(tint, (square.row + square.col) % 2 == 0),
    });
    // Many fonts let a hairline of background through above a block, which must not be in the queen's colour.
    let (half, ink, paper) = if halves[0].is_some_and(is_queen) { ('▀', top, bottom) } else { ('▄', bottom, top) };
    canvas.put(x, y, half, Style::reset().fg(look.colour(ink)).bg(look.colour(paper)));
}
