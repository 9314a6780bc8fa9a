//! A teacher's remarks as lines of a given width.

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::lines::width;
use crate::screens::content::{RichText, highlight};
use crate::story::lesson::{Block, Emphasis, Inline, RemarkTable, without_emphasis};
use crate::story::palette::Role;
use crate::text::notation::Code;
use crate::text::wrap::wrap;
use crate::widget::Look;

/// Between the columns of a table.
const GUTTER: usize = 2;

/// The lines of a block, `room` cells wide.
pub fn lines(block: &Block, look: Look, room: u16) -> Vec<Line<'static>> {
    match block {
        Block::Paragraph(text) => wrap_coloured(&coloured(text), look, room),
        Block::Item { marker, depth, text } => {
            let indent = "  ".repeat(usize::from(room / 6).min(*depth));
            hanging(&format!("{indent}{marker} "), &coloured(text), look, room)
        }
        Block::Code { lines, language } => {
            lines.iter().flat_map(|line| hanging("  ", &coloured_code(line, *language), look, room)).collect()
        }
        Block::Table(table) => table_lines(table, look, room),
        Block::Image(_) => Vec::new(),
    }
}

fn coloured(text: &[Inline]) -> RichText {
    let role = |emphasis: Emphasis| match emphasis {
        Emphasis::None => Role::Strong,
        Emphasis::Light => Role::Keyword,
        Emphasis::Strong => Role::Accent,
        Emphasis::Code => Role::Value,
    };
    RichText(text.iter().map(|inline| (inline.text.clone(), role(inline.emphasis))).collect())
}

fn coloured_code(line: &str, language: Option<Code>) -> RichText {
    match language {
        Some(language) => highlight(line, language),
        None => RichText::new(line, Role::Value),
    }
}

/// At least one line, with `lead` before the first and as many spaces before the others.
fn hanging(lead: &str, pieces: &RichText, look: Look, room: u16) -> Vec<Line<'static>> {
    let mut lines = wrap_coloured(pieces, look, room.saturating_sub(lead.width() as u16));
    if lines.is_empty() {
        lines.push(Line::default());
    }
    let spaces = " ".repeat(lead.width());
    for (at, line) in lines.iter_mut().enumerate() {
        line.spans.insert(0, look.span(if at == 0 { lead } else { &spaces }, Role::Accent));
    }
    lines
}

fn table_lines(table: &RemarkTable, look: Look, room: u16) -> Vec<Line<'static>> {
    let widths = column_widths(table, room.into());
    let mut lines = Vec::new();
    for row in &table.rows {
        let cells: Vec<Vec<Line<'static>>> =
            row.iter().zip(&widths).map(|(cell, &room)| wrap_coloured(&coloured(cell), look, room as u16)).collect();
        for at in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let mut line = Line::default();
            for (column, cell) in cells.iter().enumerate() {
                let text = cell.get(at).cloned().unwrap_or_default();
                let spare = widths[column].saturating_sub(width(&text).into());
                let before = if table.is_flush_right[column] { spare } else { 0 };
                line.push_span(look.span(" ".repeat(before), Role::Text));
                line.extend(text);
                line.push_span(look.span(" ".repeat(spare - before + GUTTER), Role::Text));
            }
            lines.push(line);
        }
    }
    lines
}

/// Each column is as wide as its text, but the widest give way until all fit.
fn column_widths(table: &RemarkTable, room: usize) -> Vec<usize> {
    let mut widths = vec![0; table.is_flush_right.len()];
    for row in &table.rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = without_emphasis(cell).width().max(*width);
        }
    }
    let room = room.saturating_sub(GUTTER * widths.len().saturating_sub(1));
    let fits = |widest: &usize| widths.iter().map(|width| width.min(widest)).sum::<usize>() <= room;
    let widest = (2..=room).rev().find(fits).unwrap_or(2);
    widths.iter().map(|&width| width.min(widest)).collect()
}

/// Wraps the pieces as one text, and gives each character its own piece's colour again.
fn wrap_coloured(pieces: &RichText, look: Look, room: u16) -> Vec<Line<'static>> {
    let mut whole = String::new();
    // Wrapping drops and changes nothing but spaces, so the other characters can be counted off.
    let mut roles: Vec<Role> = Vec::new();
    for (text, role) in &pieces.0 {
        let text = look.glyphs.spell(text);
        whole += &text;
        roles.extend(text.chars().filter(|c| !c.is_whitespace()).map(|_| *role));
    }
    let mut roles = roles.into_iter();
    let mut lines = Vec::new();
    for line in wrap(&whole, room.max(2)) {
        let mut spans: Vec<(String, Role)> = Vec::new();
        for c in line.chars() {
            let role = if c.is_whitespace() { Role::Strong } else { roles.next().unwrap_or(Role::Strong) };
            match spans.last_mut() {
                Some((text, last_role)) if *last_role == role => text.push(c),
                _ => spans.push((c.into(), role)),
            }
        }
        lines.push(spans.into_iter().map(|(text, role)| look.span(text, role)).collect());
    }
    lines
}
