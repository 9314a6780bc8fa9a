//! The calls: each beside the row that it fills, or in a pane where that cannot be.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::lines::right_title;
use crate::screens::content::{CallLine, CallStack, CallStatus};
use crate::story::palette::Role;
use crate::widget::{Look, Placed};

/// The bar before a call, and the gap after it.
const MARGINS: u16 = 2;
/// A student's long names are cut down to this, if need be.
const NARROWEST: usize = 9;

impl CallStack {
    pub(super) const fn number_width(&self) -> u16 {
        match (self.is_numbered, self.size.get()) {
            (false, _) => 0,
            (true, ..9) => 1,
            (true, _) => 2,
        }
    }

    /// The fewest columns that the calls take beside the rows.
    pub(super) fn narrowest(&self) -> u16 {
        self.number_width() + MARGINS + self.name_width.max(self.variable_width).min(NARROWEST) as u16
    }

    /// The most that they can use. A call has two lines, or both on one if its row is no taller.
    pub(super) fn widest(&self, has_two_lines: bool) -> u16 {
        let text = if has_two_lines {
            self.name_width.max(self.variable_width)
        } else {
            self.name_width + 1 + self.variable_width
        };
        self.number_width() + MARGINS + text.min(u8::MAX.into()) as u16
    }

    /// Draws in `area`, which is left of the board. The call for the base case goes after the last row.
    pub(super) fn draw_beside(&self, placed: &Placed, area: Rect, look: Look, buf: &mut Buffer) {
        let room = usize::from(area.width.saturating_sub(self.number_width() + MARGINS));
        for (at, call) in self.lines.iter().enumerate() {
            let rows = match (call.row < placed.n, placed.flipped) {
                (true, _) if !placed.lines.shown.contains(&placed.line(call.row)) => continue,
                (true, _) => placed.lines.cells(placed.line(call.row)),
                (false, true) => placed.squares.y.saturating_sub(1)..placed.squares.y,
                (false, false) => {
                    placed.squares.bottom().min(area.bottom() - 1)..area.bottom().min(placed.squares.bottom() + 2)
                }
            };
            let (role, bar) = call.status.roles();
            let (state, state_role) = &call.state;
            let mut name = look.line(shortened(&call.name, room), role);
            let state_room = if rows.len() < 2 { room.saturating_sub(name.width() + 1) } else { room };
            let state = [state.clone(), state.replace(' ', "")].into_iter().find(|state| state.width() <= state_room);
            let mut state = look.line(state.unwrap_or_default(), *state_role);
            if rows.len() < 2 {
                name.push_span(" ");
                name.extend(std::mem::take(&mut state));
            }
            // The name is level with the number of its row, if that leaves a line under it.
            let level = if call.row < placed.n { placed.lines.label_at(placed.line(call.row), 1) } else { rows.start };
            let first = level.min(rows.end.saturating_sub(2)).max(rows.start);
            let mut texts = [name, state].into_iter();
            for y in rows {
                let number = if self.is_numbered && y == first { (at + 1).to_string() } else { String::new() };
                let mut line = look.line(format!("{number:>0$}", self.number_width().into()), Role::Dim);
                line.push_span(match bar {
                    Some(role) => look.span(if call.status == CallStatus::Running { "▌" } else { "▎" }, role),
                    None => " ".into(),
                });
                line.extend(if y >= first { texts.next().unwrap_or_default() } else { Line::default() });
                line.push_span(" ".repeat(room));
                line.render(Rect { y, height: 1, width: area.width - 1, ..area }.intersection(area), buf);
            }
        }
    }

    /// With its frame and margins, and without the tries.
    pub(super) fn pane_width(&self) -> u16 {
        self.widest(false) + 4
    }

    pub(super) const fn pane_height(&self) -> u16 {
        self.size.get() as u16 + 3
    }
}

/// `solveNQueens(row=2)` in less room: `solveNQueens(2)`, and then `solv…(2)`.
fn shortened(name: &str, room: usize) -> String {
    let Some((function, argument)) = name.split_once('(').filter(|_| name.width() > room) else {
        return name.to_owned();
    };
    let argument = format!("({}", argument.rsplit('=').next().unwrap_or_default());
    match room.saturating_sub(argument.len()) {
        kept if function.width() <= kept => format!("{function}{argument}"),
        kept => format!("{}…{argument}", function.chars().take(kept.saturating_sub(1)).collect::<String>()),
    }
}

impl StatefulWidget for &CallStack {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let names = self.name_width;
        let variables = self.variable_width;
        // The room for each of the squares that a loop has tried.
        let pitch: usize = (area.width.saturating_sub(self.pane_width()) / self.size.get() as u16).min(2).into();
        let line = |CallLine { name, status, state: (state, state_role), tries, .. }: &CallLine| {
            let mark = if *status == CallStatus::Running { "▸" } else { " " };
            let mut line = look.line(format!("{mark}{name:names$} "), status.roles().0);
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
