//! The call stack pane: a frame for each call that has not returned, and the one that just has.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, Text, scroll};
use super::look::{Look, Role};
use crate::engine::board::Size;
use crate::story::step::{CallState, Step, TryResult};

/// With its frame and margins, and without the tries.
pub fn width(step: &Step) -> u16 {
    const RETURNED: usize = 8;
    (step.name_width + step.variable_width.max(RETURNED) + 5).min(u16::MAX.into()) as u16
}

pub const fn height(size: Size) -> u16 {
    size.get() as u16 + 3
}

pub fn draw(canvas: &mut Canvas, area: Rect, step: &Step) {
    let look = canvas.look;
    let lang = look.lang;
    let names = step.name_width;
    let variables = step.variable_width;
    let inner = canvas.pane(area, lang.pane_stack(), Role::Border);
    if step.calls.is_empty() {
        canvas.write(inner, look.span(format!(" {}", lang.no_calls()), Role::Dim));
        return;
    }
    // The room for each of the squares that a loop has tried.
    let pitch = (area.width.saturating_sub(width(step)) / step.facts.size.get() as u16).min(2).into();
    let mut lines: Vec<Text> = Vec::new();
    for (at, call) in step.calls.iter().enumerate() {
        let (mark, role) = if at + 1 == step.calls.len() { ("▸", Role::Accent) } else { (" ", Role::Text) };
        let mut line = look.line(format!("{mark}{:names$} ", call.name), role);
        match &call.state {
            CallState::Looping(running) => {
                line.push_span(look.span(format!("{:variables$}  ", running.variable), Role::Value));
                if pitch > 0 {
                    line.extend(running.tries.iter().map(|&(_, result)| tried(result, pitch, look)));
                }
            }
            CallState::RecordingSolution => line.push_span(look.span("★", Role::Good)),
            CallState::GivingUp => line.push_span(look.span("✗", Role::Bad)),
        }
        lines.push(line);
    }
    if let Some(name) = &step.returned {
        lines.push(look.line(format!(" {name:names$} {}", lang.returned()), Role::Keyword));
    }
    let first = scroll(lines.len(), inner.height.into(), lines.len());
    canvas.write_lines(inner, lines.into_iter().skip(first));
    if first > 0 {
        canvas.write_right(
            Rect { width: area.width.saturating_sub(2), ..area },
            look.span(format!(" ▴{first} "), Role::Dim),
        );
    }
}

pub fn tried(result: TryResult, pitch: usize, look: Look) -> Span<'static> {
    let (mark, role) = match result {
        TryResult::Rejected => ("✗", Role::Bad),
        TryResult::Explored => ("○", Role::Dim),
        TryResult::Standing => ("●", Role::Accent),
    };
    look.span(format!("{mark:pitch$}"), role)
}
