//! Drawings as pixels, one to a unit.

use std::collections::BTreeMap;

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::symbols::glyph;
use super::{Anchor, Drawing, Point, Shape, Symbol};
use crate::story::palette::Colour;

/// `None` for a drawing without width or height.
pub fn rasterise(drawing: &Drawing) -> Option<Pixmap> {
    let mut raster =
        Raster { pixmap: Pixmap::new(drawing.width as u32, drawing.height as u32)?, paths: BTreeMap::new() };
    raster.pixmap.fill(color(drawing.ground));
    for shape in &drawing.shapes {
        raster.draw(shape);
    }
    Some(raster.pixmap)
}

struct Raster {
    pixmap: Pixmap,
    paths: BTreeMap<Symbol, Option<Path>>,
}

impl Raster {
    /// `None` for a shape that has nothing to show.
    fn draw(&mut self, shape: &Shape) -> Option<()> {
        let in_place = Transform::identity();
        match *shape {
            Shape::Rect { corner, width, height, colour } => self.fill(corner, corner.moved(width, height), colour),
            Shape::Outline { corner, width, height, stroke, colour } => {
                let near = corner.moved(-stroke / 2.0, -stroke / 2.0);
                let stroke = stroke.round().max(1.0);
                for edge in [near, near.moved(0.0, height)] {
                    self.fill(edge, edge.moved(width + stroke, stroke), colour);
                }
                for edge in [near, near.moved(width, 0.0)] {
                    self.fill(edge, edge.moved(stroke, height + stroke), colour);
                }
            }
            Shape::Chequer { corner, side, squares, colours } => {
                let square = side / squares as f32;
                let at = |x: usize, y: usize| corner.moved(x as f32 * square, y as f32 * square);
                for y in 0..squares {
                    for x in 0..squares {
                        self.fill(at(x, y), at(x + 1, y + 1), colours[(x + y) % 2]);
                    }
                }
            }
            Shape::Tilted { corners: [first, others @ ..], colour } => {
                let mut path = PathBuilder::new();
                path.move_to(first.x, first.y);
                for corner in others.iter() {
                    path.line_to(corner.x, corner.y);
                }
                // Smooth edges would let the ground through between two squares.
                let mut paint = Paint { anti_alias: false, ..Paint::default() };
                paint.set_color(color(colour));
                self.pixmap.fill_path(&path.finish()?, &paint, FillRule::Winding, in_place, None);
            }
            Shape::Line { from, to, stroke, colour } => {
                let mut path = PathBuilder::new();
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
                trace(&mut self.pixmap, &path.finish()?, Some(stroke), color(colour), in_place);
            }
            Shape::Dot { centre, radius, colour } => {
                let path = PathBuilder::from_circle(centre.x, centre.y, radius)?;
                trace(&mut self.pixmap, &path, None, color(colour), in_place);
            }
            Shape::Symbol { symbol, corner, side, colour, opacity } => {
                let path = self.paths.entry(symbol).or_insert_with(|| parse(symbol.path())).as_ref()?;
                let mut color = color(colour);
                color.set_alpha(opacity);
                trace(&mut self.pixmap, path, symbol.stroke(), color, placed(corner, side));
            }
            Shape::Text { ref text, at, size, anchor, colour } => {
                let advance = 0.6 * size;
                let count = text.chars().count() as f32;
                let start = if anchor == Anchor::Middle { at.moved(-advance * count / 2.0, 0.0) } else { at };
                for (index, path) in text.chars().map(|c| parse(glyph(c))).enumerate() {
                    let Some(path) = path else { continue };
                    let place = placed(start.moved(advance * index as f32, 0.0), size);
                    trace(&mut self.pixmap, &path, Some(10.0), color(colour), place);
                }
            }
        }
        Some(())
    }

    /// Whole pixels only, so that the edges of squares are sharp.
    fn fill(&mut self, from: Point, to: Point, colour: Colour) {
        let width = self.pixmap.width() as usize;
        let height = self.pixmap.height() as usize;
        let [left, right] = [from.x, to.x.max(from.x)].map(|x| (x.round() as usize).min(width));
        let [top, bottom] = [from.y, to.y].map(|y| (y.round() as usize).min(height));
        let pixel = color(colour).premultiply().to_color_u8();
        for y in top..bottom {
            self.pixmap.pixels_mut()[y * width..][left..right].fill(pixel);
        }
    }
}

fn color(colour: Colour) -> Color {
    let [_, red, green, blue] = colour.rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, 255)
}

fn placed(corner: Point, side: f32) -> Transform {
    Transform::from_scale(side / Symbol::SIDE, side / Symbol::SIDE).post_translate(corner.x, corner.y)
}

/// Strokes a path, or fills it.
fn trace(pixmap: &mut Pixmap, path: &Path, stroke: Option<f32>, color: Color, place: Transform) {
    let mut paint = Paint::default();
    paint.set_color(color);
    match stroke {
        Some(width) => {
            let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(path, &paint, &stroke, place, None);
        }
        None => pixmap.fill_path(path, &paint, FillRule::Winding, place, None),
    }
}

/// Reads a path of `symbols.rs`.
fn parse(text: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    let mut words = text.split(' ');
    while let Some(command) = words.next() {
        let mut number = || words.next()?.parse::<f32>().ok();
        match command {
            "M" => path.move_to(number()?, number()?),
            "L" => path.line_to(number()?, number()?),
            "C" => path.cubic_to(number()?, number()?, number()?, number()?, number()?, number()?),
            "Z" => path.close(),
            _ => return None,
        }
    }
    path.finish()
}
