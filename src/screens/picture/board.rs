//! A scene as shapes.

use super::{Anchor, Drawing, Point, Shape, Symbol};
use crate::engine::board::Square;
use crate::story::options::Settings;
use crate::story::palette::{Ink, Palette};
use crate::story::scene::{AnimationFrame, Figure, Scene, Tile};
use crate::text::numbers::{fitting, short};

/// How boards are drawn.
#[derive(Clone, Copy, Debug)]
pub struct BoardStyle {
    pub palette: &'static Palette,
    /// Row 0 is at the bottom.
    pub flipped: bool,
}

/// On squares smaller than this, the chequer is softer and the queens are larger, or it would drown them.
const TINY: f32 = 16.0;

impl BoardStyle {
    pub const fn of(settings: Settings) -> Self {
        Self { palette: settings.palette(), flipped: settings.flipped }
    }
}

impl Drawing {
    /// Adds a board without labels, with its top left corner at `corner`.
    pub fn board(&mut self, scene: &Scene, corner: Point, side: f32, pen: BoardStyle) {
        if scene.is_thumbnail && side < TINY * scene.size.get() as f32 {
            self.squares(&scene.quietened(), corner, side, pen, 1.0);
        } else {
            self.squares(scene, corner, side, pen, 1.0);
        }
    }

    /// The same for a board on its way from the last one.
    pub fn moving_board(&mut self, frame: &AnimationFrame, corner: Point, side: f32, pen: BoardStyle) {
        let n = frame.scene.size.get() as f32;
        let scene = &frame.scene;
        let unit = side / n;
        let middle = corner.moved(side / 2.0, side / 2.0);
        let at = |(down, right): (f32, f32)| middle.moved(right * unit, if pen.flipped { -down } else { down } * unit);
        if frame.turn == 0.0 {
            self.squares(scene, corner, side, pen, frame.reach);
        } else {
            for square in scene.size.squares() {
                let down = square.row as f32 - n / 2.0;
                let right = square.col as f32 - n / 2.0;
                let corners = [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)];
                let corners = corners.map(|(row, col)| at(frame.turned(down + row, right + col)));
                // A quarter turn swaps light and dark on an even board, so they change over on the way.
                let ends_light = (square.row + square.col) % 2 == 0;
                let is_swapped = scene.size.get().is_multiple_of(2) && frame.turn > std::f32::consts::FRAC_PI_4;
                let colour = pen.palette.surface(scene.tile(square).tint, ends_light != is_swapped);
                self.shapes.push(Shape::Tilted { corners, colour });
            }
        }
        for queen in &frame.queens {
            let centre = at((queen.row + 0.5 - n / 2.0, queen.col + 0.5 - n / 2.0));
            let side = unit * frame.scale();
            let corner = centre.moved(-side / 2.0, -side / 2.0 - 0.16 * unit * queen.height);
            self.symbol(
                Symbol::Queen,
                corner,
                side,
                pen.palette.ink(scene.background(), Ink::Piece),
                1.0 - 0.35 * queen.height,
            );
        }
    }

    /// With the attacks drawn for `reach` of their length.
    fn squares(&mut self, scene: &Scene, corner: Point, side: f32, pen: BoardStyle, reach: f32) {
        let n = scene.size.get();
        let unit = side / n as f32;
        let corner_of = |square: Square| {
            let line = if pen.flipped { n - 1 - square.row } else { square.row };
            corner.moved(square.col as f32 * unit, line as f32 * unit)
        };
        let centre_of = |square: Square| corner_of(square).moved(unit / 2.0, unit / 2.0);
        let tiles = || scene.size.squares().map(|square| (square, scene.tile(square)));

        let whole = scene.background();
        let light_corner = !pen.flipped || n % 2 == 1;
        let softness = if unit < TINY { 0.4 } else { 0.0 };
        let colours = [light_corner, !light_corner]
            .map(|light| pen.palette.surface(whole, light).mix(pen.palette.surface(whole, true), softness));
        self.shapes.push(Shape::Chequer { corner, side, squares: n, colours });
        for (square, tile) in tiles().filter(|(_, tile)| tile.tint != whole) {
            self.rect(
                corner_of(square),
                unit,
                unit,
                pen.palette.surface(tile.tint, (square.row + square.col) % 2 == 0),
            );
        }
        for (square, tile) in tiles().filter(|(_, tile)| tile.figure == Figure::Dot) {
            self.dot(centre_of(square), 0.07 * unit, pen.palette.ink(tile.tint, Ink::Mark));
        }
        for &(from, to) in &scene.attacks {
            self.line(
                centre_of(from),
                centre_of(from).towards(centre_of(to), reach),
                (0.09 * unit).max(1.5),
                pen.palette.cross,
            );
        }
        for &line in &scene.lines {
            let [from, to] = line.ends.map(centre_of);
            self.line(from, to, (0.025 * unit).max(1.0), pen.palette.of_line(line));
        }
        for (square, tile) in tiles() {
            self.figure(tile, corner_of(square), unit, pen);
            self.marks(tile, corner_of(square), unit, pen);
        }
    }

    fn figure(&mut self, tile: &Tile, corner: Point, unit: f32, pen: BoardStyle) {
        let ink = |ink: Ink| pen.palette.ink(tile.tint, ink);
        let piece = ink(Ink::Piece);
        let small = corner.moved(unit / 4.0, unit / 4.0);
        match tile.figure {
            Figure::Queen if unit < TINY => {
                self.symbol(Symbol::Queen, corner.moved(-0.1 * unit, -0.1 * unit), 1.2 * unit, piece, 1.0)
            }
            Figure::Queen => self.symbol(Symbol::Queen, corner, unit, piece, 1.0),
            Figure::Cross => {
                // In grey, the square is as black as she is.
                let Palette { piece, conflict, dark, on_strong, .. } = *pen.palette;
                self.symbol(Symbol::Queen, corner, unit, if piece == conflict { dark } else { piece }, 1.0);
                self.symbol(Symbol::Strike, corner, unit, on_strong, 1.0);
            }
            Figure::Lift => {
                self.symbol(Symbol::Queen, corner.moved(0.1 * unit, -0.04 * unit), 0.8 * unit, piece, 0.6);
                self.symbol(Symbol::Lift, corner, unit, piece, 1.0);
            }
            Figure::LiftedQueen => self.symbol(Symbol::Queen, corner, unit, pen.palette.lifted, 0.6),
            Figure::Query => self.symbol(Symbol::Query, corner, unit, piece, 1.0),
            Figure::Blocked => self.symbol(Symbol::Hatching, corner, unit, piece, 1.0),
            Figure::SmallCross => self.symbol(Symbol::Cross, small, unit / 2.0, ink(Ink::Cross), 1.0),
            Figure::Explored => self.symbol(Symbol::Ring, small, unit / 2.0, ink(Ink::Mark), 1.0),
            Figure::Dot | Figure::Ray(_) | Figure::None => {}
        }
    }

    /// What a square has besides its figure.
    fn marks(&mut self, tile: &Tile, corner: Point, unit: f32, pen: BoardStyle) {
        let piece = pen.palette.ink(tile.tint, Ink::Piece);
        let at = |x: f32, y: f32| corner.moved(x * unit, y * unit);
        if tile.framed {
            self.outline(at(0.02, 0.02), 0.96 * unit, 0.96 * unit, 0.04 * unit, piece);
        }
        if tile.pinned {
            self.rect(at(0.06, 0.83), 0.11 * unit, 0.11 * unit, piece);
        }
        if tile.breakpoint {
            self.symbol(Symbol::Diamond, at(0.74, 0.02), 0.24 * unit, pen.palette.ink(tile.tint, Ink::Cross), 1.0);
        }
        if let (Some(count), Figure::None | Figure::Ray(_)) = (tile.count, tile.figure) {
            let label = fitting(count, 4).unwrap_or_else(|| short(count));
            self.text(label, at(0.5, 0.5), 0.34 * unit, Anchor::Middle, piece);
        }
    }
}
