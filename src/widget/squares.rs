//! A board's squares in characters, from half a character each to block-drawn queens.

use std::cmp::Ordering;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::glyphs::Glyphs;
use super::placed::Placed;
use super::sprites::{Sprite, Sprites, is_solid};
use super::{Cells, Look, centred};
use crate::engine::board::Square;
use crate::story::palette::Ink;
use crate::story::scene::{AnimationFrame, Figure, Scene, Tile, Tint};
use crate::text::numbers::fitting;

pub fn draw(cells: &mut Cells, look: Look, placed: &Placed, scene: &Scene, frame: Option<&AnimationFrame>) {
    let width = placed.cols.pitch as u16;
    let has_blocks = width == 1 || (scene.is_thumbnail && width < 4 && look.glyphs != Glyphs::Ascii);
    if has_blocks || width % 2 == 1 {
        draw_half_rows(cells, look, placed, scene, has_blocks);
    }
    if has_blocks {
        return;
    }
    let mut sprites = Sprites::new(width, look.glyphs, look.flipped);
    // The whole cells of the square at this place, which need not be a whole one.
    let area_at = |line: f32, col: f32| {
        Rect::new(placed.cols.edge(col).round() as u16, placed.lines.edge(line).round() as u16, width, width / 2)
    };
    let area_of = |square: Square| area_at(placed.line(square.row) as f32, square.col as f32);
    for square in placed.in_view() {
        draw_square(cells, look, area_of(square), scene.tile(square), is_light(square), &mut sprites);
    }
    let reach = frame.map_or(1.0, |frame| frame.reach);
    for &(from, to) in scene.attacks.iter().filter(|&&(from, to)| reach >= 1.0 && from.between(to).next().is_none()) {
        for (end, other) in [(from, to), (to, from)] {
            if placed.in_view().any(|square| square == end) {
                let towards = (other.col.cmp(&end.col), placed.line(other.row).cmp(&placed.line(end.row)));
                draw_link(cells, look, area_of(end), towards, scene.tile(end));
            }
        }
    }
    let ink = Style::new().fg(look.colour(look.palette.ink(scene.background(), Ink::Piece)));
    for queen in frame.iter().flat_map(|frame| &frame.queens) {
        let line = placed.line_between(queen.row) - 0.2 * queen.height;
        if line + 0.5 >= placed.lines.shown.start as f32 && queen.col + 0.5 >= placed.cols.shown.start as f32 {
            let inked = marks(area_at(line, queen.col), sprites.of(Figure::Queen));
            for (at, c) in inked {
                cells.put(at.x, at.y, c, ink);
            }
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
fn overlay(cells: &mut Cells, look: Look, at: Position, c: char, style: Style) {
    let under = cells.get(at).filter(|cell| cell.symbol().starts_with(is_solid)).map(|cell| cell.fg);
    let style = match under {
        Some(_) if look.is_mono() => Style::reset(),
        Some(figure) if style.fg != Some(figure) => style.bg(figure),
        _ => style,
    };
    cells.put(at.x, at.y, c, style);
}

/// Half of an attack between neighbours, which have no square between them: on the edge that faces the other.
fn draw_link(cells: &mut Cells, look: Look, area: Rect, (across, down): (Ordering, Ordering), tile: &Tile) {
    let palette = look.palette;
    let is_thin = area.height == 1 || look.glyphs != Glyphs::Unicode;
    let link = match (across, down, is_thin) {
        (Ordering::Equal, _, true) => "│",
        // It would cut a small queen in two.
        (Ordering::Equal, ..) if area.height == 2 => return,
        (Ordering::Equal, ..) if area.width % 2 == 1 => "█",
        (Ordering::Equal, ..) => "▐▌",
        (_, Ordering::Equal, _) => "━",
        (.., true) if across == down => "╲",
        (.., true) => "╱",
        _ if area.height == 2 && across == down => "▚",
        _ if area.height == 2 => "▞",
        _ if across == down => "▀▄",
        _ => "▄▀",
    };
    let place = |towards: Ordering, spare: u16| match towards {
        Ordering::Less => 0,
        Ordering::Equal => spare / 2,
        Ordering::Greater => spare,
    };
    let (x, y) = match area.height {
        // The cell after a queen must stay blank, since her glyph spills into it.
        1 if tile.figure == Figure::Queen => return,
        1 => (area.x + 1, area.y),
        _ => (area.x + place(across, area.width - link.chars().count() as u16), area.y + place(down, area.height - 1)),
    };
    let colour = if tile.tint == Tint::Conflict { palette.piece } else { palette.conflict };
    let ink = look.square(tile.tint, true, Ink::Piece).fg(look.colour(colour));
    for (x, c) in (x..).zip(link.chars()) {
        overlay(cells, look, Position::new(x, y), c, ink);
    }
}

fn draw_square(cells: &mut Cells, look: Look, area: Rect, tile: &Tile, light: bool, sprites: &mut Sprites) {
    let palette = look.palette;
    let ink = match tile.figure {
        Figure::Dot | Figure::Explored => Ink::Mark,
        Figure::SmallCross | Figure::Ray(_) => Ink::Cross,
        _ => Ink::Piece,
    };
    let style = look.square(tile.tint, light, ink);
    let strong = look.square(tile.tint, light, Ink::Piece);
    cells.fill(area, ' ', style);
    let quiet = matches!(tile.figure, Figure::None | Figure::Dot | Figure::SmallCross | Figure::Explored);
    if look.is_mono()
        && !light
        && quiet
        && matches!(tile.tint, Tint::Plain | Tint::Won | Tint::Related | Tint::Selected)
    {
        cells.fill(area, '░', style);
    }
    // A lifted queen has faded.
    let (queen, figure) = match (tile.figure, tile.tint) {
        _ if area.height == 1 => (style, look.bold(style, palette.ink(tile.tint, ink))),
        (Figure::LiftedQueen, _) => (style, style.fg(look.colour(palette.lifted))),
        (Figure::Lift, _) => (style.fg(look.colour(palette.on_strong.mix(palette.lifted, 0.4))), style),
        (Figure::Cross | Figure::SmallCross | Figure::Explored, _) => {
            (style, look.bold(style, palette.ink(tile.tint, ink)))
        }
        _ => (style, style),
    };
    for (at, c) in marks(area, &sprites.queen_under(tile.figure)) {
        cells.put(at.x, at.y, c, queen);
    }
    for (at, c) in marks(area, sprites.of(tile.figure)) {
        overlay(cells, look, at, c, figure);
    }

    let right = area.right() - 1;
    let bottom = area.bottom() - 1;
    let is_beside_ray = matches!(tile.figure, Figure::Ray(_)) && area.height > 1;
    let has_room_for_count = tile.figure == Figure::None || is_beside_ray || area.height > 3;
    if has_room_for_count && let Some(count) = tile.count {
        let y = if tile.figure == Figure::None { area.y + (area.height - 1) / 2 } else { bottom };
        let label = count_label(count, tile.tint, area.width);
        cells.write(centred(area, label.len() as u16, 1).x, y, &label, strong);
    }
    // A square of one row has no corners; the cell after a queen must stay blank, since her glyph spills into it.
    let spare = area.height > 1 || tile.figure != Figure::Queen;
    if tile.framed && area.height > 2 {
        for (x, y, corner) in [(area.x, area.y, '┌'), (right, area.y, '┐'), (area.x, bottom, '└'), (right, bottom, '┘')]
        {
            cells.put(x, y, corner, strong);
        }
    } else if tile.framed && tile.tint == Tint::Cursor && spare && (area.height > 1 || tile.count.is_none()) {
        cells.put(right, bottom, '◂', strong);
    }
    if tile.pinned && spare && (area.height > 2 || look.is_mono()) {
        cells.put(area.x, bottom, '■', strong);
    }
    if tile.breakpoint && spare {
        cells.put(right, area.y, '◆', look.square(tile.tint, light, Ink::Cross));
    }
}

/// A count in the room of a square: in full, rounded, or as a mark that grows with the heat.
fn count_label(count: u64, tint: Tint, width: u16) -> String {
    let Tint::Heat(level) = tint else {
        let room = if width > 2 { width - 1 } else { width };
        return fitting(count, room.into()).unwrap_or_default();
    };
    // Two columns hold a small number, but a mark says it better.
    let number = if width > 2 { fitting(count, usize::from(width - 1)) } else { None };
    number.unwrap_or_else(|| [".", ":", "+", "*", "#"][level].to_owned())
}

/// The squares' colours, by half a row. If it `has_blocks`, that is all, and a queen is the colour of her square.
fn draw_half_rows(cells: &mut Cells, look: Look, placed: &Placed, scene: &Scene, has_blocks: bool) {
    let palette = look.palette;
    let side = placed.cols.pitch as usize;
    let is_faded = scene.background() == Tint::Faded;
    let is_queen = |square: Square| has_blocks && scene.tile(square).figure == Figure::Queen;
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
            let [top, bottom] = halves.map(|square| usize::from(square.map_or(!is_faded, is_queen)));
            ([' ', '▀', '▄', '█'][top + 2 * bottom], if is_faded { look.ground() } else { look.ground().reversed() })
        } else {
            let [top, bottom] = halves.map(|square| match square.map(|square| (square, scene.tile(square).tint)) {
                None => palette.ground,
                Some((square, tint)) if has_blocks => palette.block(tint, is_light(square), is_queen(square)),
                Some((square, tint)) => palette.surface(tint, is_light(square)),
            });
            // Many fonts let a hairline of background through above a block, which must not be in the queen's colour.
            let (half, ink, paper) =
                if halves[0].is_some_and(is_queen) { ('▀', top, bottom) } else { ('▄', bottom, top) };
            (half, Style::reset().fg(look.colour(ink)).bg(look.colour(paper)))
        };
        cells.put(at.x, at.y, c, style);
    }
}
