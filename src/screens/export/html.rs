//! A teacher's remarks and lines of code as HTML, for slides and for the page. Both have a style for each class.

use super::Picture;
use crate::screens::content::{RichText, highlight, totals_of};
use crate::screens::picture::{Drawing, Point, Svg, escape};
use crate::story::lesson::{Block, Emphasis, Inline, RemarkTable};
use crate::story::options::Settings;
use crate::story::palette::{Ink, Palette, Role};
use crate::story::scene::Tint;
use crate::story::step::{Narration, RuledOut, out_of};
use crate::text::notation::Code;

/// A template with each `$NAME` replaced. It is done in one pass, so that a user's own `$NAME` stays text.
pub fn fill(template: &str, parts: &[(&str, String)]) -> String {
    let mut page = String::new();
    for piece in template.split('$') {
        match parts.iter().find_map(|(name, text)| Some((text, piece.strip_prefix(name)?))) {
            Some((text, rest)) => page.extend([text, rest]),
            None => page += piece,
        }
    }
    page
}

/// A picture inside a page, whose outlines `svg` keeps for the page's head.
pub fn picture(Picture { drawing, .. }: &Picture, svg: &mut Svg) -> String {
    let shapes = svg.elements(&drawing.shapes);
    let class = if drawing.width > 1.3 * drawing.height { r#" class="wide""# } else { "" };
    let view = format!("0 0 {} {}", drawing.width, drawing.height);
    format!(r#"<svg viewBox="{view}"{class} aria-hidden="true">{shapes}</svg>"#)
}

/// The colours of text, as CSS variables.
pub fn colours(palette: &Palette) -> String {
    let Palette { ground, panel, border, text, dim, value, accent, keyword, good, bad, .. } = palette;
    format!(
        "--ground: {ground}; --panel: {panel}; --border: {border}; --text: {text}; --dim: {dim}; --value: {value}; \
         --accent: {accent}; --keyword: {keyword}; --good: {good}; --bad: {bad};"
    )
}

pub fn remarks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect()
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(text) => format!("<p class=\"remark\">{}</p>", inlines(text)),
        Block::Item { marker, depth, text } => {
            format!("<p class=\"item\" style=\"margin-left:{}em\">{marker} {}</p>", depth + 1, inlines(text))
        }
        Block::Code { lines, language } => {
            let lines: String = lines.iter().map(|line| hanging(line, &code_line(line, *language))).collect();
            format!("<pre class=\"snippet\">{lines}</pre>")
        }
        Block::Table(grid) => table(grid),
        Block::Image(image) => match &image.data {
            Some(data) => format!("<img src=\"{}\" alt=\"\">", escape(data)),
            None => String::new(),
        },
    }
}

fn inlines(text: &[Inline]) -> String {
    let inline = |Inline { text, emphasis }: &Inline| match emphasis {
        Emphasis::None => escape(text),
        Emphasis::Light => format!("<em>{}</em>", escape(text)),
        Emphasis::Strong => format!("<strong>{}</strong>", escape(text)),
        Emphasis::Code => format!("<code>{}</code>", escape(text)),
    };
    text.iter().map(inline).collect()
}

fn table(table: &RemarkTable) -> String {
    let mut html = "<table>".to_owned();
    for (at, row) in table.rows.iter().enumerate() {
        let element = if at == 0 { "th" } else { "td" };
        html += "<tr>";
        for (cell, &is_flush_right) in row.iter().zip(&table.is_flush_right) {
            let class = if is_flush_right { " class=\"right\"" } else { "" };
            html += &format!("<{element}{class}>{}</{element}>", inlines(cell));
        }
        html += "</tr>";
    }
    html + "</table>"
}

/// Coloured, unless it is in no language.
pub fn code_line(line: &str, language: Option<Code>) -> String {
    language.map_or_else(|| escape(line), |language| rich(&highlight(line, language)))
}

/// A line of code as a block. If it must wrap, the rest stands deeper than its start, so Python keeps its meaning.
pub fn hanging(line: &str, html: &str) -> String {
    let depth = line.len() - line.trim_start().len() + 4;
    format!("<span class=\"line\" style=\"padding-left:{depth}ch;text-indent:-{depth}ch\">{html}\n</span>")
}

/// The map of all boards, between its title and its totals.
pub fn ruled_out(ruled_out: &RuledOut, svg: &mut Svg, settings: Settings) -> String {
    const SIDE: f32 = 600.0;
    let mut drawing = Drawing::new(SIDE, SIDE, settings.palette().ground);
    let note = drawing.ruled_out(ruled_out, Point::default(), SIDE, settings);
    let totals: String = totals_of(ruled_out, settings.lang).map(|total| format!("<p>{}</p>", rich(&total))).collect();
    format!(
        "<div class=\"map\"><svg viewBox=\"0 0 {SIDE} {SIDE}\" aria-hidden=\"true\">{}</svg><div><p>{}</p>{totals}<p class=\"dim\">{note}</p></div></div>",
        svg.elements(&drawing.shapes),
        ruled_out.title(settings.lang)
    )
}

pub fn rich(text: &RichText) -> String {
    text.0.iter().map(|(piece, role)| in_role(piece, *role)).collect()
}

pub fn in_role(text: &str, role: Role) -> String {
    match role {
        Role::Text | Role::Strong => escape(text),
        _ => format!("<span class=\"{}\">{}</span>", format!("{role:?}").to_lowercase(), escape(text)),
    }
}

pub fn badge(text: &str, tint: Tint, palette: &Palette) -> String {
    let ink = palette.ink(tint, Ink::Piece);
    let paper = palette.surface(tint, true);
    format!("<span class=\"badge\" style=\"color:{ink};background:{paper}\">{}</span>", escape(text))
}

/// The badge, the step's number, and the sentence in an element of this name.
pub fn story(told: &Narration, step: u64, element: &str, settings: Settings) -> String {
    let badge = badge(&told.badge, told.tint, settings.palette());
    let label = escape(&settings.lang.step_number(&out_of(Some(step), None)));
    format!("{badge}<span class=\"step\">{label}</span><{element}>{}</{element}>", escape(&told.sentence))
}
