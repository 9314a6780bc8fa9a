//! The call stack pane: a frame for each call that has not returned, and the one that just has.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Text, scroll};
use super::look::Role;
use crate::board::Size;
use crate::step::{Doing, Step};

pub const fn width(size: Size) -> u16 {
    if size.get() < 10 { 22 } else { 24 }
}

pub const fn height(size: Size) -> u16 {
    size.get() as u16 + 3
}

/// Draws a frame every `spacing` rows, and returns how many have scrolled out of sight. The tree beside it follows both,
/// so that each call is level with its loop.
pub fn draw(canvas: &mut Canvas, area: Rect, step: &Step, spacing: u16) -> usize {
    let (look, lang) = (canvas.look, canvas.look.lang);
    let inner = canvas.pane(area, lang.pane_stack(), Role::Border);
    if step.calls.is_empty() {
        canvas.write(inner, look.span(format!(" {}", lang.no_calls()), Role::Dim));
        return 0;
    }
    let names = usize::from(width(step.facts.size)) / 2 - 2;
    let mut lines: Vec<Text> = Vec::new();
    for (at, call) in step.calls.iter().enumerate() {
        let (mark, role) = if at + 1 == step.calls.len() { ("▸", Role::Accent) } else { (" ", Role::Text) };
        let state = match &call.doing {
            Doing::Looping(running) => &running.variable,
            Doing::RecordingSolution => "★",
            Doing::GivingUp => "✗",
        };
        lines.push(vec![look.span(format!("{mark}{:names$} ", call.name), role), look.span(state, Role::Value)].into());
    }
    if let Some(name) = &step.returned {
        lines.push(look.line(format!(" {name:names$} {}", lang.returned()), Role::Keyword));
    }
    let mut rows: Vec<Rect> = inner.rows().step_by(spacing.into()).collect();
    // The innermost call may have no level in the tree. Sooner than scroll for it, the last two frames move closer.
    if let Some(&last) = rows.last().filter(|_| spacing > 1 && rows.len() > 1 && lines.len() == rows.len() + 1) {
        rows.insert(rows.len() - 1, Rect { y: last.y - 1, ..last });
    }
    let first = scroll(lines.len(), rows.len(), lines.len());
    for (row, line) in rows.into_iter().zip(lines.into_iter().skip(first)) {
        canvas.write(row, line);
    }
    if first > 0 {
        canvas.write_right(Rect { width: area.width - 2, ..area }, look.span(format!(" ▴{first} "), Role::Dim));
    }
    first
}
