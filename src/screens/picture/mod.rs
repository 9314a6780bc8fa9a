//! One vector drawing, which becomes an SVG file or a terminal's pixels.

mod board;
#[cfg(feature = "web")]
mod columns;
mod field;
#[cfg(feature = "terminal")]
mod raster;
mod ruled_out;
mod svg;
mod symbols;
mod tree;

pub use board::BoardStyle;
pub use field::Field;
#[cfg(feature = "terminal")]
pub use raster::rasterise;
pub use svg::{Svg, escape};
pub use symbols::Symbol;
pub use tree::TreeFigure;
use unicode_width::UnicodeWidthStr;

use crate::story::palette::Colour;

/// From the top left, rightwards and down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub const fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point `share` of the way to another.
    pub const fn towards(self, other: Self, share: f32) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

/// The part of some text that lies at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
}

/// A `corner` is the top left one.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect {
        corner: Point,
        width: f32,
        height: f32,
        colour: Colour,
    },
    /// The stroke is centred on the rectangle's edge.
    Outline {
        corner: Point,
        width: f32,
        height: f32,
        stroke: f32,
        colour: Colour,
    },
    /// `squares` by `squares`, with the first colour in the corner.
    Chequer {
        corner: Point,
        side: f32,
        squares: usize,
        colours: [Colour; 2],
    },
    /// A square that is not upright.
    Tilted {
        corners: [Point; 4],
        colour: Colour,
    },
    /// With round ends.
    Line {
        from: Point,
        to: Point,
        stroke: f32,
        colour: Colour,
    },
    Dot {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    Symbol {
        symbol: Symbol,
        corner: Point,
        side: f32,
        colour: Colour,
        opacity: f32,
    },
    /// `at` is halfway up a digit, which is 0.6 of `size` wide. Pixels show only digits and `,kMG()`.
    Text {
        text: String,
        at: Point,
        size: f32,
        anchor: Anchor,
        colour: Colour,
    },
}

/// Shapes on a ground, the later on top.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub ground: Colour,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub const fn new(width: f32, height: f32, ground: Colour) -> Self {
        Self { width, height, ground, shapes: Vec::new() }
    }

    /// The same picture with its origin at `origin`, and then so many times as large.
    pub fn placed(&self, origin: Point, scale: f32) -> Self {
        let mut placed =
            Self { width: (self.width * scale).round(), height: (self.height * scale).round(), ..self.clone() };
        for shape in &mut placed.shapes {
            let (points, lengths): (Vec<&mut Point>, Vec<&mut f32>) = match shape {
                Shape::Rect { corner, width, height, .. } => (vec![corner], vec![width, height]),
                Shape::Outline { corner, width, height, stroke, .. } => (vec![corner], vec![width, height, stroke]),
                Shape::Chequer { corner, side, .. } | Shape::Symbol { corner, side, .. } => (vec![corner], vec![side]),
                Shape::Line { from, to, stroke, .. } => (vec![from, to], vec![stroke]),
                Shape::Dot { centre: at, radius: size, .. } | Shape::Text { at, size, .. } => (vec![at], vec![size]),
                Shape::Tilted { corners, .. } => (corners.iter_mut().collect(), Vec::new()),
            };
            for point in points {
                *point = Point::new((point.x + origin.x) * scale, (point.y + origin.y) * scale);
            }
            for length in lengths {
                *length *= scale;
            }
        }
        placed
    }

    pub fn rect(&mut self, corner: Point, width: f32, height: f32, colour: Colour) {
        self.shapes.push(Shape::Rect { corner, width, height, colour });
    }

    pub fn outline(&mut self, corner: Point, width: f32, height: f32, stroke: f32, colour: Colour) {
        self.shapes.push(Shape::Outline { corner, width, height, stroke, colour });
    }

    pub fn line(&mut self, from: Point, to: Point, stroke: f32, colour: Colour) {
        self.shapes.push(Shape::Line { from, to, stroke, colour });
    }

    pub fn dot(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Dot { centre, radius, colour });
    }

    pub fn symbol(&mut self, symbol: Symbol, corner: Point, side: f32, colour: Colour, opacity: f32) {
        self.shapes.push(Shape::Symbol { symbol, corner, side, colour, opacity });
    }

    /// A line across the middle at this height, in smaller letters if it would not fit.
    pub fn heading(&mut self, text: &str, y: f32, size: f32, colour: Colour) {
        let fitting = self.width / (0.6 * text.width() as f32);
        self.text(text, Point::new(self.width / 2.0, y), size.min(fitting), Anchor::Middle, colour);
    }

    pub fn text(&mut self, text: impl Into<String>, at: Point, size: f32, anchor: Anchor, colour: Colour) {
        self.shapes.push(Shape::Text { text: text.into(), at, size, anchor, colour });
    }
}
