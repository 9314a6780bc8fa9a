//! Drawings as SVG 1.1.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use super::{Anchor, Drawing, Point, Shape, Symbol};
use crate::story::palette::Colour;
use crate::text::i18n::plain_spaces;

const FONTS: &str = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif";
const ROUND: &str = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.rgb)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", short(self.x), short(self.y))
    }
}

/// Writes shapes, and remembers what they refer to, so that each outline stands once however many frames there are.
#[derive(Debug, Default)]
pub struct Svg {
    symbols: BTreeSet<Symbol>,
    chequers: BTreeSet<usize>,
}

impl Svg {
    /// A whole file, `shown_width` pixels wide, with the elements in `body` on the ground of the drawing.
    pub fn document(self, drawing: &Drawing, shown_width: f32, title: &str, body: &str) -> String {
        let Drawing { width, height, ground, .. } = drawing;
        let shown_height = (shown_width * height / width).floor();
        let title = escape(title);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" version=\"1.1\" \
             viewBox=\"0 0 {width} {height}\" width=\"{shown_width}\" height=\"{shown_height}\" role=\"img\" \
             font-family=\"{FONTS}\">\n<title>{title}</title>\n{}\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{ground}\"/>\n{body}</svg>\n",
            self.definitions()
        )
    }

    /// What the elements so far refer to.
    pub fn definitions(&self) -> String {
        let mut out = "<defs>".to_owned();
        for &symbol in &self.symbols {
            let stroke = symbol.stroke().map(|width| format!(r#" stroke-width="{width}" {ROUND}"#)).unwrap_or_default();
            _ = write!(out, r#"<path id="{}" d="{}"{stroke}/>"#, id(symbol), symbol.path());
        }
        for &n in &self.chequers {
            let odd = (0..n * n).map(|at| (at % n, at / n)).filter(|(x, y)| (x + y) % 2 == 1);
            let path: String = odd.map(|(x, y)| format!("M{} {}h100v100h-100z", 100 * x, 100 * y)).collect();
            _ = write!(out, r#"<path id="odd{n}" d="{path}"/>"#);
        }
        out + "</defs>"
    }

    pub fn elements(&mut self, shapes: &[Shape]) -> String {
        let mut out = String::new();
        for alike in shapes.chunk_by(|one, next| stroke_of(one).is_some() && stroke_of(one) == stroke_of(next)) {
            _ = match alike[0] {
                Shape::Rect { corner, width, height, colour } => {
                    write!(out, r#"{} fill="{colour}"/>"#, rect(corner, width, height))
                }
                Shape::Outline { corner, width, height, stroke, colour } => {
                    let rect = rect(corner, width, height);
                    write!(out, r#"{rect} fill="none" stroke="{colour}" stroke-width="{}"/>"#, short(stroke))
                }
                Shape::Chequer { corner, side, squares, colours: [even, odd] } => {
                    self.chequers.insert(squares);
                    let rect = rect(corner, side, side);
                    let place = place(corner, side / squares as f32);
                    write!(out, r##"{rect} fill="{even}"/><use xlink:href="#odd{squares}" {place} fill="{odd}"/>"##)
                }
                Shape::Tilted { corners: [a, b, c, d], colour } => {
                    write!(out, r#"<path d="M{a} {b} {c} {d}z" fill="{colour}"/>"#)
                }
                Shape::Line { colour, .. } | Shape::Dot { colour, .. } => {
                    let path: String = alike.iter().map(segment).collect();
                    let width = stroke_of(&alike[0]).map_or(0.0, |(width, _)| short(width));
                    write!(out, r#"<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#)
                }
                Shape::Symbol { symbol, corner, side, colour, opacity } => {
                    self.symbols.insert(symbol);
                    let id = id(symbol);
                    let place = place(corner, side);
                    let paint = if symbol.stroke().is_some() { "stroke" } else { "fill" };
                    let opacity = if opacity < 1.0 { format!(r#" opacity="{opacity:.2}""#) } else { String::new() };
                    write!(out, r##"<use xlink:href="#{id}" {place} {paint}="{colour}"{opacity}/>"##)
                }
                Shape::Text { ref text, at, size, anchor, colour } => {
                    let x = short(at.x);
                    let y = short(at.y + 0.35 * size);
                    let size = short(size);
                    let text = escape(text);
                    let anchor = if anchor == Anchor::Middle { r#" text-anchor="middle""# } else { "" };
                    write!(out, r#"<text x="{x}" y="{y}" font-size="{size}"{anchor} fill="{colour}">{text}</text>"#)
                }
            };
        }
        out
    }
}

/// The width and colour of a line or a dot. Neighbours that share them share a path.
fn stroke_of(shape: &Shape) -> Option<(f32, Colour)> {
    match *shape {
        Shape::Line { stroke, colour, .. } => Some((stroke, colour)),
        Shape::Dot { radius, colour, .. } => Some((2.0 * radius, colour)),
        _ => None,
    }
}

fn segment(shape: &Shape) -> String {
    match shape {
        Shape::Line { from, to, .. } => format!("M{from}L{to}"),
        Shape::Dot { centre, .. } => format!("M{centre}v.1"),
        _ => String::new(),
    }
}

fn id(symbol: Symbol) -> String {
    format!("{symbol:?}").to_lowercase()
}

fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

/// The start of a tag.
fn rect(corner: Point, width: f32, height: f32) -> String {
    let [x, y, width, height] = [corner.x, corner.y, width, height].map(short);
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}""#)
}

/// The attributes that put a symbol on a square.
fn place(corner: Point, side: f32) -> String {
    if side == Symbol::SIDE {
        format!(r#"x="{}" y="{}""#, short(corner.x), short(corner.y))
    } else {
        format!(r#"transform="translate({corner}) scale({:.4})""#, side / Symbol::SIDE)
    }
}

/// Text as it must be written in XML or HTML.
pub fn escape(text: &str) -> String {
    plain_spaces(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_stays_text() {
        assert_eq!(super::escape(r#"<a b="&lt;">"#), "&lt;a b=&quot;&amp;lt;&quot;&gt;");
    }
}
