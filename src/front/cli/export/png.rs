//! A still picture as a PNG file, with its text in the machine's own fonts.

use std::io::{self, Write};

use anyhow::{Context, Result};
use fontdb::{Database, FaceInfo, Style, Weight};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::front::terminal;
use crate::screens::export::Picture;
use crate::screens::picture::{Anchor, Point, Shape, rasterise};
use crate::story::options::lang;

/// The pixels along the longer side: more than a projector has, and for a poster enough for its smallest queens.
const FEWEST_PIXELS: f32 = 2400.0;
const MOST_PIXELS: f32 = 8000.0;
/// The families to try first, best first. Any other will do for a character that these lack.
const FAMILIES: [&str; 9] = [
    "Segoe UI",
    "Helvetica",
    "Noto Sans",
    "DejaVu Sans",
    "Arial",
    "PingFang SC",
    "Microsoft YaHei",
    "Noto Sans CJK SC",
    "WenQuanYi Micro Hei",
];

pub fn encode(still: &Picture) -> Result<Vec<u8>> {
    let longest = still.drawing.width.max(still.drawing.height);
    let scale = (2.0 * still.shown_width).clamp(FEWEST_PIXELS, MOST_PIXELS) / longest;
    let mut drawing = still.drawing.placed(Point::default(), scale);
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        let rank = FAMILIES.iter().position(|family| face.families.iter().any(|(name, _)| name == family));
        (
            face.style != Style::Normal || face.weight != Weight::NORMAL,
            rank.unwrap_or(usize::MAX),
            face.stretch.to_number().abs_diff(5),
        )
    });

    // Numbers need no font. Words are set here, over the rest.
    let is_words =
        |shape: &mut Shape| matches!(shape, Shape::Text { text, .. } if !text.bytes().all(|c| c.is_ascii_digit()));
    let words: Vec<Shape> = drawing.shapes.extract_if(.., is_words).collect();
    let mut pixmap = rasterise(&drawing).context(lang().no_board_in_view())?;
    for shape in words {
        if let Err(missing) = write(&mut pixmap, &shape, &fonts, &faces) {
            _ = writeln!(io::stderr(), "{}", lang().no_font_has(missing));
        }
    }
    Ok(terminal::png(&pixmap))
}

/// Sets a line of text, or else names a character that no font has.
fn write(pixmap: &mut Pixmap, shape: &Shape, fonts: &Database, faces: &[&FaceInfo]) -> Result<(), char> {
    let Shape::Text { text, at, size, anchor, colour } = shape else { return Ok(()) };
    let mut pen = Outlines { path: PathBuilder::new(), left: 0.0, scale: 0.0 };
    for c in text.chars() {
        let mut add = |data: &[u8], index: u32| {
            let face = Face::parse(data, index).ok()?;
            let glyph = face.glyph_index(c)?;
            pen.scale = size / f32::from(face.units_per_em());
            face.outline_glyph(glyph, &mut pen).map(drop).or(c.is_whitespace().then_some(()))?;
            pen.left += pen.scale * f32::from(face.glyph_hor_advance(glyph)?);
            Some(())
        };
        faces.iter().find_map(|face| fonts.with_face_data(face.id, &mut add)?).ok_or(c)?;
    }
    let left = if *anchor == Anchor::Middle { at.x - pen.left / 2.0 } else { at.x };
    let [_, red, green, blue] = colour.rgb.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    if let Some(path) = pen.path.finish() {
        pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::from_translate(left, at.y + 0.35 * size), None);
    }
    Ok(())
}

/// The outlines of a line of glyphs. A font measures upwards, in units of its own.
struct Outlines {
    path: PathBuilder,
    left: f32,
    scale: f32,
}

impl Outlines {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        (self.left + x * self.scale, -y * self.scale)
    }
}

impl OutlineBuilder for Outlines {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (x1, y1) = self.at(x1, y1);
        let (x, y) = self.at(x, y);
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (x1, y1) = self.at(x1, y1);
        let (x2, y2) = self.at(x2, y2);
        let (x, y) = self.at(x, y);
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
