//! A scene as SVG elements, 100 units to a square.

use std::fmt::{self, Write};

use crate::app::Settings;
use crate::board::{Size, Square};
use crate::step::{Figure, Scene, Tint};
use crate::ui::{Colour, Ink, Palette};

const SQUARE: usize = 100;
/// The room for labels above and to the left of a board.
pub const MARGIN: usize = 60;

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// Draws boards of one size in one theme.
pub struct Pen {
    pub size: Size,
    settings: Settings,
    pub palette: &'static Palette,
}

impl Pen {
    pub const fn new(size: Size, settings: Settings) -> Self {
        Self { size, settings, palette: Palette::of(settings.theme) }
    }

    /// The side of the board, without labels.
    pub const fn side(&self) -> usize {
        self.size.get() * SQUARE
    }

    const fn corner(&self, square: Square) -> (usize, usize) {
        let line = if self.settings.flipped { self.size.get() - 1 - square.row } else { square.row };
        (square.col * SQUARE, line * SQUARE)
    }

    /// The shapes that boards refer to, so that each is written once however many frames there are.
    pub fn definitions(&self) -> String {
        let (palette, side) = (self.palette, self.side());
        let queen =
            include_str!("../../assets/queen.svg").lines().find(|line| line.starts_with("<path")).unwrap_or_default();
        let dark = self.size.squares().filter(|square| (square.row + square.col) % 2 == 1);
        let dark: String =
            dark.map(|square| self.corner(square)).map(|(x, y)| format!("M{x} {y}h100v100h-100z")).collect();
        let mut out = format!("<defs>{queen}<path id=\"dark\" d=\"{dark}\"/>");
        for (id, tint) in [("board", Tint::Plain), ("won", Tint::Won)] {
            let [light, dark] = [true, false].map(|light| palette.surface(tint, light));
            _ = write!(out, r##"<g id="{id}"><rect width="{side}" height="{side}" fill="{light}"/>"##);
            _ = write!(out, r##"<use href="#dark" fill="{dark}"/></g>"##);
        }
        let arrow = if self.settings.flipped { "M50 22v54M28 54l22 22 22-22" } else { "M50 78V24M28 46l22-22 22 22" };
        for (id, width, path) in [
            ("cross", 13, "M25 25l50 50M75 25 25 75"),
            ("lift", 13, arrow),
            ("rejected", 6, "M37 37l26 26M63 37 37 63"),
            ("explored", 6, "M50 34a16 16 0 1 0 0 32 16 16 0 1 0 0-32"),
            ("query", 9, "M35 38a15 15 0 1 1 22 13q-7 4-7 11M50 77v.1"),
            ("blocked", 3, "M8 42 42 8M8 75 75 8M25 92 92 25M58 92 92 58"),
        ] {
            let round = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
            _ = write!(out, r#"<path id="{id}" d="{path}" stroke-width="{width}" {round}/>"#);
        }
        _ = write!(out, r#"<g id="labels" fill="{}" font-size="34" text-anchor="middle">"#, palette.dim);
        for at in 0..self.size.get() {
            let ((x, y), coords) = (self.corner(Square::new(at, at)), self.settings.coords);
            let (col, row) = (coords.col(at), coords.row_number(at, self.size));
            _ = write!(out, r#"<text x="{}" y="-16">{col}</text><text x="-28" y="{}">{row}</text>"#, x + 50, y + 62);
        }
        out + "</g></defs>"
    }

    /// The board, with its top left corner at the origin.
    pub fn board(&self, scene: &Scene) -> String {
        let (palette, background) = (self.palette, if scene.solved { Tint::Won } else { Tint::Plain });
        let mut out = format!(r##"<use href="#{}"/>"##, if scene.solved { "won" } else { "board" });
        let (mut dots, mut figures) = (String::new(), String::new());
        for square in self.size.squares() {
            let (tile, (x, y)) = (scene.tile(square), self.corner(square));
            let rect = |dx: usize, dy: usize, side: usize| {
                format!(r#"<rect x="{}" y="{}" width="{side}" height="{side}""#, x + dx, y + dy)
            };
            if tile.tint != background {
                let fill = palette.surface(tile.tint, (square.row + square.col) % 2 == 0);
                _ = write!(out, r#"{} fill="{fill}"/>"#, rect(0, 0, SQUARE));
            }
            let shape = match tile.figure {
                Figure::Queen | Figure::Stone => Some(("queen", "fill", Ink::Piece)),
                Figure::Cross => Some(("cross", "stroke", Ink::Piece)),
                Figure::Lift => Some(("lift", "stroke", Ink::Piece)),
                Figure::Query => Some(("query", "stroke", Ink::Piece)),
                Figure::Blocked => Some(("blocked", "stroke", Ink::Piece)),
                Figure::Rejected => Some(("rejected", "stroke", Ink::Cross)),
                Figure::Explored => Some(("explored", "stroke", Ink::Mark)),
                Figure::Dot | Figure::Ray(_) | Figure::None => None,
            };
            let piece = palette.ink(tile.tint, Ink::Piece);
            if let Some((id, paint, ink)) = shape {
                _ = write!(
                    figures,
                    r##"<use href="#{id}" x="{x}" y="{y}" {paint}="{}"/>"##,
                    palette.ink(tile.tint, ink)
                );
            }
            if tile.figure == Figure::Dot {
                _ = write!(dots, "M{} {}v.1", x + 50, y + 50);
            }
            if tile.framed {
                _ = write!(figures, r#"{} fill="none" stroke="{piece}" stroke-width="4"/>"#, rect(2, 2, 96));
            }
            if tile.pinned {
                _ = write!(figures, r#"{} fill="{piece}"/>"#, rect(6, 83, 11));
            }
            if let Some(count) = tile.count.filter(|_| shape.is_none()) {
                let font = r#"font-size="26" text-anchor="middle""#;
                _ = write!(figures, r#"<text x="{}" y="{}" {font} fill="{piece}">{count}</text>"#, x + 50, y + 59);
            }
        }
        let rays = scene.attacks.iter().map(|&(from, to)| {
            let [(x, y), (to_x, to_y)] = [from, to].map(|square| self.corner(square));
            format!("M{} {}L{} {}", x + 50, y + 50, to_x + 50, to_y + 50)
        });
        for (path, colour, width) in [(dots, palette.mark, 14), (rays.collect(), palette.cross, 7)] {
            if !path.is_empty() {
                _ = write!(
                    out,
                    r#"<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
                );
            }
        }
        out + &figures
    }
}
