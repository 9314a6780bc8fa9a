//! The call stack pane.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::Context;
use super::lines::right_title;
use crate::engine::board::Size;
use crate::screens::content::{CallLine, CallStack};
use crate::story::palette::Role;

/// With its frame and margins, and without the tries.
pub fn width(stack: &CallStack) -> u16 {
    const RETURNED: usize = 8;
    (stack.name_width + stack.variable_width.max(RETURNED) + 5).min(u16::MAX.into()) as u16
}

pub const fn height(size: Size) -> u16 {
    size.get() as u16 + 3
}

impl StatefulWidget for &CallStack {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let names = self.name_width;
        let variables = self.variable_width;
        // The room for each of the squares that a loop has tried.
        let pitch: usize = (area.width.saturating_sub(width(self)) / self.size.get() as u16).min(2).into();
        let line = |CallLine { name, role, state: (state, state_role), tries }: &CallLine| {
            let mark = if *role == Role::Accent { "▸" } else { " " };
            let mut line = look.line(format!("{mark}{name:names$} "), *role);
            line.push_span(look.span(format!("{state:variables$}  "), *state_role));
            line.extend(
                tries.0.iter().filter(|_| pitch > 0).map(|(mark, role)| look.span(format!("{mark:pitch$}"), *role)),
            );
            line
        };
        let mut lines: Vec<Line> = self.lines.iter().map(line).collect();
        if lines.is_empty() {
            lines.push(look.line(format!(" {}", cx.lang.no_calls()), Role::Dim));
        }
        let hidden = lines.len().saturating_sub(area.height.saturating_sub(2).into());
        let mut block = look.pane(cx.lang.pane_stack(), Role::Border);
        if hidden > 0 {
            block = block.title(right_title(look.span(format!(" ▴{hidden} "), Role::Dim)));
        }
        Paragraph::new(lines).scroll((hidden as u16, 0)).block(block).render(area, buf);
    }
}
