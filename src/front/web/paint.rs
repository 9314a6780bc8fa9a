//! Frames into runs of text for a canvas, and SVG.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::CELL;
use crate::screens::picture::{Drawing, Palette, Shape, Svg};
use crate::screens::ui::{Frame, PICTURE};
use crate::story::options::Settings;

#[derive(Debug, Default, Serialize)]
pub struct Changes {
    /// Those that the last frame did not have.
    runs: Vec<Run>,
    /// All the rows, as the canvas's content.
    text: String,
    /// The elements of the SVG that lies under the canvas.
    pictures: Vec<String>,
    /// The page's colours, as CSS variables.
    colours: String,
}

/// Cells of one style, side by side.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Run {
    x: usize,
    y: usize,
    width: usize,
    text: String,
    ink: String,
    /// None where a picture shows through.
    paper: Option<String>,
    bold: bool,
}

#[derive(Debug, Default)]
pub struct Painter {
    rows: Vec<Vec<Run>>,
}

impl Painter {
    pub fn paint(&mut self, buffer: &Buffer, frame: &Frame, settings: Settings) -> Changes {
        let palette = Palette::of(settings.theme);
        let lines = buffer.content.chunks(buffer.area.width.max(1).into());
        let rows: Vec<Vec<Run>> = lines.enumerate().map(|(y, cells)| runs(cells, y, palette)).collect();
        let is_new = |run: &&Run| self.rows.get(run.y).is_none_or(|row| !row.contains(run));
        let Palette { ground, text, panel, accent, .. } = palette;
        let changes = Changes {
            runs: rows.iter().flatten().filter(is_new).cloned().collect(),
            text: rows.iter().flat_map(|row| row.iter().map(|run| run.text.as_str()).chain(["\n"])).collect(),
            pictures: pictures(frame),
            colours: format!("--ground:{ground};--text:{text};--panel:{panel};--accent:{accent}"),
        };
        self.rows = rows;
        changes
    }
}

/// A character that another font may have to supply is a run of its own, so the columns line up whatever the fonts are.
fn runs(cells: &[Cell], y: usize, palette: &Palette) -> Vec<Run> {
    let css = |colour: Color, usual: &dyn ToString| match colour {
        Color::Rgb(..) => colour.to_string(),
        _ => usual.to_string(),
    };
    let (mut runs, mut x) = (Vec::new(), 0);
    while let Some(first) = cells.get(x) {
        let is_picture = first.symbol().starts_with(PICTURE);
        let joins = |cell: &&Cell| match is_picture {
            true => cell.symbol() == first.symbol(),
            false => first.symbol().is_ascii() && cell.symbol().is_ascii() && cell.style() == first.style(),
        };
        let length = cells[x..].iter().take_while(joins).count().max(1);
        let width = length.max(first.symbol().width());
        let (mut ink, mut paper) = (css(first.fg, &palette.text), css(first.bg, &palette.ground));
        if first.modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut ink, &mut paper);
        }
        let text = if is_picture { " ".repeat(width) } else { cells[x..x + length].iter().map(Cell::symbol).collect() };
        let bold = first.modifier.contains(Modifier::BOLD);
        runs.push(Run { x, y, width, text, ink, paper: (!is_picture).then_some(paper), bold });
        x += width;
    }
    runs
}

/// A piece for each board, so that the page can keep those that stay.
fn pictures(frame: &Frame) -> Vec<String> {
    let (mut svg, mut pieces) = (Svg::default(), Vec::new());
    for (area, Drawing { width, height, shapes, .. }) in &frame.pictures {
        let (x, y) = (area.x * CELL.width, area.y * CELL.height);
        for shapes in shapes.chunk_by(|_, next| !matches!(next, Shape::Chequer { .. })) {
            let elements = svg.elements(shapes);
            pieces.push(format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}">{elements}</svg>"#));
        }
    }
    pieces.push(svg.definitions());
    pieces
}
