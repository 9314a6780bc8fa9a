//! The pane of a student's real values. An element that has changed, is looked at or was left set stands out.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use super::lines::wrapped;
use crate::story::palette::Role;
use crate::story::scene::Tint;
use crate::story::step::{CellMark, ValueCell, ValueRow, ValueShape, Values};
use crate::widget::Look;

/// A grid is drawn as one only if it leaves the other variables this many columns.
const BESIDE_A_GRID: usize = 14;

impl StatefulWidget for &Values {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let Context { look, lang, .. } = *cx;
        let title = match self {
            Values::Read { function: Some(function), .. } => lang.pane_values(function),
            _ => lang.pane_values_alone().to_owned(),
        };
        let block = look.padded_pane(&title, Role::Border);
        let mut inner = block.inner(area);
        block.render(area, buf);
        let mut rows: Vec<&ValueRow> = match self {
            Values::Missing(why) => return Text::from(look.wrapped(why, Role::Dim, inner.width)).render(inner, buf),
            Values::Read { rows, .. } => rows.iter().collect(),
        };
        if let Some((at, lines)) = rows.iter().enumerate().find_map(|(at, row)| Some((at, as_grid(row, inner, look)?)))
        {
            rows.remove(at);
            let grid = Text::from(lines);
            let [left, right] = Layout::horizontal([Length(grid.width() as u16 + 2), Fill(1)]).areas(inner);
            grid.render(left, buf);
            inner = right;
        }
        Text::from(in_lines(rows, inner.width, look)).render(inner, buf);
    }
}

/// A grid's rows one under another, with its name beside the first, if there is room for that.
fn as_grid(row: &ValueRow, area: Rect, look: Look) -> Option<Vec<Line<'static>>> {
    let is_square = row.lines.iter().all(|line| line.len() == row.lines.len());
    if row.shape != ValueShape::Grid || !is_square || row.lines.len() > area.height.into() {
        return None;
    }
    let line = |(at, cells): (usize, &Vec<ValueCell>)| {
        let name = if at == 0 { row.name.clone() } else { " ".repeat(row.name.len()) };
        let mut line = look.line(name, Role::Text);
        line.extend(cells.iter().flat_map(|cell| [Span::raw(" "), span(cell, true, look)]));
        line
    };
    let lines: Vec<Line<'static>> = row.lines.iter().enumerate().map(line).collect();
    lines.iter().all(|line| line.width() + 2 + BESIDE_A_GRID <= area.width.into()).then_some(lines)
}

/// The single values together, and then a line for each of the others. Those with something to see come first.
fn in_lines(mut rows: Vec<&ValueRow>, room: u16, look: Look) -> Vec<Line<'static>> {
    let urgency = |row: &ValueRow| row.lines.iter().flatten().any(|cell| cell.mark == CellMark::LeftSet);
    rows.sort_by_key(|row| (row.shape != ValueShape::Single, !urgency(row), row.shape == ValueShape::Grid));
    let mut singles = Line::default();
    let mut lines = Vec::new();
    for row in rows {
        if row.shape == ValueShape::Single {
            singles.extend([
                look.span(format!("{}=", row.name), Role::Text),
                span(&row.lines[0][0], false, look),
                Span::raw(" "),
            ]);
            continue;
        }
        let is_tight = row.shape == ValueShape::Grid && row.lines.iter().flatten().all(is_one_mark);
        let [open, between, close] = match row.shape {
            ValueShape::Set => ["{", "", "}"],
            ValueShape::Grid if !is_tight => ["[[", "] [", "]]"],
            _ => ["[", " ", "]"],
        };
        let mut line = Line::from(vec![look.span(format!("{} ", row.name), Role::Text), look.span(open, Role::Dim)]);
        for (at, cells) in row.lines.iter().enumerate() {
            if at > 0 {
                line.push_span(look.span(between, Role::Dim));
            }
            for (at, cell) in cells.iter().enumerate() {
                line.push_span(if at > 0 && !is_tight { " " } else { "" });
                line.push_span(span(cell, true, look));
            }
        }
        line.push_span(look.span(close, Role::Dim));
        lines.extend(wrapped(line, room, 2));
    }
    if singles.width() > 0 {
        lines.splice(0..0, wrapped(singles, room, 0));
    }
    lines
}

/// Whether cells like this one can be told apart with no space between them, which digits cannot.
fn is_one_mark(cell: &ValueCell) -> bool {
    short(cell).chars().count() == 1 && !cell.text.starts_with(|c: char| c.is_ascii_digit())
}

/// In an array, a truth value is its first letter.
fn short(cell: &ValueCell) -> &str {
    match cell.text.as_str() {
        "true" | "True" => "T",
        "false" | "False" => "F",
        text => text,
    }
}

fn span(cell: &ValueCell, is_element: bool, look: Look) -> Span<'static> {
    let text = if is_element { short(cell) } else { &cell.text };
    let mut span = look.span(text, Role::Value);
    span.style = match cell.mark {
        CellMark::Plain => span.style,
        CellMark::Changed => look.badge(Tint::Placed),
        CellMark::LookedAt => look.badge(Tint::Cursor),
        CellMark::LeftSet => look.badge(Tint::Conflict),
    };
    span
}
