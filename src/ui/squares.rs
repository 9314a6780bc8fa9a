//! A board's squares in characters, from half a character each to block-drawn queens.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::board::Placed;
use super::canvas::{Canvas, centred};
use super::glyphs::Glyphs;
use super::sprites::{Sprite, Sprites, is_solid};
use crate::app::Pose;
use crate::board::{Line, Square};
use crate::picture::Ink;
use crate::step::{Figure, Scene, Tile, Tint};

pub fn draw(canvas: &mut Canvas, placed: &Placed, scene: &Scene, pose: Option<&Pose>) {
    let (width, look) = (placed.cols.pitch as u16, canvas.look);
    if width % 2 == 1 {
        draw_half_rows(canvas, placed, scene, width == 1);
    }
    if width == 1 {
        return;
    }
    let mut sprites = Sprites::new(width, look.glyphs, look.flipped);
    // The whole cells of the square at this place, which need not be a whole one.
    let cells = |line: f32, col: f32| {
        Rect::new(placed.cols.edge(col).round() as u16, placed.lines.edge(line).round() as u16, width, width / 2)
    };
    let cells_of = |square: Square| cells(placed.line(square.row) as f32, square.col as f32);
    for square in placed.in_view() {
        draw_square(canvas, cells_of(square), scene.tile(square), is_light(square), &mut sprites);
    }
    let reach = pose.map_or(1.0, |pose| pose.reach);
    for &(from, to) in scene.attacks.iter().filter(|_| reach > 0.0) {
        let ends = [(from, to), (to, from)].into_iter().take(if reach < 1.0 { 1 } else { 2 });
        for (end, other) in ends.filter(|&(end, _)| placed.in_view().any(|square| square == end)) {
            let line = match (from.row == to.row, from.col == to.col) {
                (true, _) => Line::Row,
                (_, true) => Line::Column,
                _ if (from.row < to.row) == (from.col < to.col) => Line::Diagonal,
                _ => Line::AntiDiagonal,
            };
            let (area, ray) = (cells_of(end), sprites.of(Figure::Ray(line)));
            draw_ray_end(canvas, area, cells_of(other), scene.tile(end), ray);
        }
    }
    let ink = Style::new().fg(look.colour(look.palette.piece));
    for queen in pose.iter().flat_map(|pose| &pose.queens) {
        let line = placed.line_between(queen.row) - 0.2 * queen.height;
        if line + 0.5 >= placed.lines.shown.start as f32 && queen.col + 0.5 >= placed.cols.shown.start as f32 {
            let inked = marks(cells(line, queen.col), sprites.of(Figure::Queen));
            inked.filter(|&(at, _)| placed.squares.contains(at)).for_each(|(at, c)| canvas.put(at.x, at.y, c, ink));
        }
    }
}

const fn is_light(square: Square) -> bool {
    (square.row + square.col).is_multiple_of(2)
}

/// The characters of a sprite in the middle of `area`, without its spaces.
fn marks(area: Rect, sprite: &Sprite) -> impl Iterator<Item = (Position, char)> {
    let room = centred(area, sprite.first().map_or(0, |row| row.chars().count() as u16), sprite.len() as u16);
    let row = move |(y, row)| (room.x..room.right()).zip(str::chars(row)).map(move |(x, c)| (Position::new(x, y), c));
    (room.y..room.bottom()).zip(sprite.iter().map(String::as_str)).flat_map(row).filter(|&(_, c)| c != ' ')
}

/// Draws over a figure. A cell has two colours, so where the figure fills most of one it becomes the background.
fn overlay(canvas: &mut Canvas, at: Position, c: char, style: Style) {
    let under = canvas.buffer.cell(at).filter(|cell| cell.symbol().starts_with(is_solid)).map(|cell| cell.fg);
    let style = match under {
        Some(_) if canvas.look.is_mono() => Style::reset(),
        Some(figure) if style.fg == Some(figure) => style.reversed(),
        Some(figure) => style.bg(figure),
        None => style,
    };
    canvas.put(at.x, at.y, c, style);
}

/// The end of an attack, on the edge of a square that faces the `other` end. Between neighbours it is all there is.
fn draw_ray_end(canvas: &mut Canvas, area: Rect, other: Rect, tile: &Tile, ray: &Sprite) {
    let (look, ink) = (canvas.look, canvas.look.square(tile.tint, true, Ink::Cross));
    let faces = |at: Position| match (other.y.cmp(&area.y), other.x < area.x) {
        (std::cmp::Ordering::Less, _) => at.y == area.y,
        (std::cmp::Ordering::Greater, _) => at.y + 1 == area.bottom(),
        (_, true) => at.x == area.x,
        (_, false) => at.x + 1 == area.right(),
    };
    if area.height == 1 {
        // The cell after a queen must stay blank, since her glyph spills into it.
        let spare = marks(area, ray).filter(|_| tile.figure == Figure::Cross);
        spare.for_each(|(at, c)| canvas.put(at.x + 1, at.y, c, ink));
    } else {
        let ink = if tile.tint == Tint::Trail { ink.fg(look.colour(look.palette.conflict)) } else { ink };
        marks(area, ray).filter(|&(at, _)| faces(at)).for_each(|(at, c)| overlay(canvas, at, c, ink));
    }
}

fn draw_square(canvas: &mut Canvas, area: Rect, tile: &Tile, light: bool, sprites: &mut Sprites) {
    let (look, palette) = (canvas.look, canvas.look.palette);
    let ink = match tile.figure {
        Figure::Dot | Figure::Explored => Ink::Mark,
        Figure::Rejected | Figure::Ray(_) => Ink::Cross,
        _ => Ink::Piece,
    };
    let (style, strong) = (look.square(tile.tint, light, ink), look.square(tile.tint, light, Ink::Piece));
    canvas.clear(area, style);
    let quiet = matches!(tile.figure, Figure::None | Figure::Dot | Figure::Rejected | Figure::Explored);
    if look.is_mono() && !light && quiet && matches!(tile.tint, Tint::Plain | Tint::Won) {
        area.positions().for_each(|at| canvas.put(at.x, at.y, '░', style));
    }
    let shade = match tile.figure {
        Figure::Cross => palette.piece,
        _ => palette.on_strong.mix(palette.lifted, 0.3),
    };
    marks(area, &sprites.queen_under(tile.figure))
        .for_each(|(at, c)| canvas.put(at.x, at.y, c, style.fg(look.colour(shade))));
    marks(area, sprites.of(tile.figure)).for_each(|(at, c)| overlay(canvas, at, c, style));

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

/// The squares' colours, by half a row. In a thumbnail that is a whole square, and a queen is its colour.
fn draw_half_rows(canvas: &mut Canvas, placed: &Placed, scene: &Scene, is_thumbnail: bool) {
    let (look, palette, side) = (canvas.look, canvas.look.palette, placed.cols.pitch as usize);
    let is_queen = |square: Square| is_thumbnail && scene.tile(square).figure == Figure::Queen;
    for at in placed.squares.positions() {
        let col = placed.cols.shown.start + usize::from(at.x - placed.squares.x) / side;
        let halves = [0, 1].map(|half| {
            let line = placed.lines.shown.start + (2 * usize::from(at.y - placed.squares.y) + half) / side;
            (line < placed.lines.shown.end && col < placed.cols.shown.end).then(|| Square::new(placed.line(line), col))
        });
        let (c, style) = if look.glyphs == Glyphs::Ascii {
            let [top, bottom] = halves.map(|square| usize::from(square.is_some_and(is_queen)));
            ([' ', '*', 'o', '8'][top + 2 * bottom], look.badge(Tint::Plain))
        } else if look.is_mono() {
            let [top, bottom] = halves.map(|square| usize::from(square.is_none_or(is_queen)));
            ([' ', '▀', '▄', '█'][top + 2 * bottom], look.ground().reversed())
        } else {
            let [top, bottom] = halves.map(|square| match square.map(|square| (square, scene.tile(square).tint)) {
                None => palette.ground,
                Some((square, tint)) if is_queen(square) && !matches!(tint, Tint::Conflict | Tint::Blocked) => {
                    palette.ink(tint, Ink::Piece)
                }
                Some((square, tint)) => palette.surface(tint, is_light(square)),
            });
            // Many fonts let a hairline of background through above a block, which must not be in the queen's colour.
            let (half, ink, paper) =
                if halves[0].is_some_and(is_queen) { ('▀', top, bottom) } else { ('▄', bottom, top) };
            (half, Style::reset().fg(look.colour(ink)).bg(look.colour(paper)))
        };
        canvas.put(at.x, at.y, c, style);
    }
}
