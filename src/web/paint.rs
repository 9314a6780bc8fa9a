//! Frames into HTML and SVG, sending only what has changed.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::CELL;
use crate::options::Settings;
use crate::picture::{Drawing, Palette, Svg, escape};
use crate::ui::{Frame, PICTURE};

#[derive(Debug, Default, Serialize)]
pub struct Changes {
    /// The HTML of each row; `None` for one that stays.
    rows: Vec<Option<String>>,
    /// One SVG that lies under the rows.
    pictures: Option<String>,
    /// The page's colours, as CSS variables.
    colours: String,
}

#[derive(Debug, Default)]
pub struct Painter {
    rows: Vec<String>,
    pictures: String,
}

impl Painter {
    pub fn paint(&mut self, buffer: &Buffer, frame: &Frame, settings: Settings) -> Changes {
        let Palette { ground, text, panel, accent, .. } = Palette::of(settings.theme);
        let rows: Vec<String> = buffer.content.chunks(buffer.area.width.max(1).into()).map(row).collect();
        let pictures = pictures(frame, buffer.area);
        let changes = Changes {
            rows: rows
                .iter()
                .enumerate()
                .map(|(at, row)| (self.rows.get(at) != Some(row)).then(|| row.clone()))
                .collect(),
            pictures: (pictures != self.pictures).then(|| pictures.clone()),
            colours: format!("--ground:{ground};--text:{text};--panel:{panel};--accent:{accent}"),
        };
        *self = Self { rows, pictures };
        changes
    }
}

/// Every span is as wide as its cells, and a character that another font may have to supply has a span of its own.
/// So the columns line up whatever the fonts are.
fn row(cells: &[Cell]) -> String {
    let (mut html, mut rest) = (String::new(), cells);
    while let Some(first) = rest.first() {
        let is_picture = first.symbol().starts_with(PICTURE);
        let joins = |cell: &&Cell| match is_picture {
            true => cell.symbol() == first.symbol(),
            false => first.symbol().is_ascii() && cell.symbol().is_ascii() && cell.style() == first.style(),
        };
        let run = rest.iter().take_while(joins).count();
        let width = if run > 0 { run } else { first.symbol().width().clamp(1, rest.len()) };
        if is_picture {
            _ = write!(html, r#"<i style="--n:{width}"></i>"#);
        } else {
            let text: String = rest[..run.max(1)].iter().map(Cell::symbol).collect();
            _ = write!(html, r#"<i style="--n:{width};{}">{}</i>"#, style(first), escape(&text));
        }
        rest = &rest[width..];
    }
    html
}

fn style(cell: &Cell) -> String {
    let css = |colour: Color, usual: &str| match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => format!("var(--{usual})"),
    };
    let (mut ink, mut paper) = (css(cell.fg, "text"), css(cell.bg, "ground"));
    if cell.modifier.contains(Modifier::REVERSED) {
        std::mem::swap(&mut ink, &mut paper);
    }
    format!(
        "color:{ink};background:{paper}{}",
        if cell.modifier.contains(Modifier::BOLD) { ";font-weight:bold" } else { "" }
    )
}

fn pictures(frame: &Frame, screen: Rect) -> String {
    let (mut svg, mut body) = (Svg::default(), String::new());
    for (area, Drawing { width, height, shapes, .. }) in &frame.pictures {
        let (x, y, shapes) = (area.x * CELL.width, area.y * CELL.height, svg.elements(shapes));
        _ = write!(body, r#"<svg x="{x}" y="{y}" width="{width}" height="{height}">{shapes}</svg>"#);
    }
    let (width, height) = (screen.width * CELL.width, screen.height * CELL.height);
    format!(r#"<svg viewBox="0 0 {width} {height}">{}{body}</svg>"#, svg.definitions())
}
