//! The call stack pane: a frame for each call that has not returned, and the one that just has.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Text, scroll};
use super::look::Role;
use crate::app::App;
use crate::board::{Position, Strategy};
use crate::search::{Event, Level, Machine};

pub fn width(app: &App) -> u16 {
    if app.size().get() < 10 { 22 } else { 24 }
}

pub fn height(app: &App) -> u16 {
    app.size().get() as u16 + 3
}

/// The argument of the call that is given this board.
fn call_on(machine: &Machine, position: &Position) -> usize {
    match Level::of(machine.rules(), position) {
        Level::Solution => position.size().get(),
        Level::DeadEnd { .. } if machine.rules().strategy == Strategy::Forward => {
            position.empty_rows().next().unwrap_or(0)
        }
        Level::DeadEnd { row } | Level::Loop { row, .. } => row,
    }
}

/// The argument of the call that is given the board as it stands.
pub fn innermost_call(machine: &Machine) -> usize {
    call_on(machine, machine.position())
}

/// Draws a frame every `spacing` rows, and returns how many have scrolled out of sight. The tree beside it follows both,
/// so that each call is level with its loop.
pub fn draw(canvas: &mut Canvas, area: Rect, app: &App, spacing: u16) -> usize {
    let (look, lang, machine) = (canvas.look, app.lang(), &app.search.machine);
    let inner = canvas.pane(area, lang.pane_stack(), Role::Border);
    let mut frames: Vec<(usize, String)> =
        machine.path().iter().map(|queen| (queen.row, format!("col = {}", queen.col))).collect();
    let mut returned: Option<usize> = None;
    match machine.event() {
        None => {
            canvas.write(inner, look.span(format!(" {}", lang.no_calls()), Role::Dim));
            return 0;
        }
        Some(Event::Conflict { square, .. }) => frames.push((square.row, format!("col = {}", square.col))),
        Some(Event::Backtrack { square, .. }) => {
            frames.push((square.row, format!("col = {}", square.col)));
            returned = Some(call_on(machine, &machine.position().with(square)));
        }
        Some(Event::Solution { .. }) => frames.push((app.size().get(), "★".to_owned())),
        Some(Event::DeadEnd { .. }) => frames.push((innermost_call(machine), "✗".to_owned())),
        Some(_) => {}
    }
    let call = |row: usize| format!("{:<1$}", format!("solve({row})"), usize::from(width(app)) / 2 - 2);
    let running = frames.len() - 1;
    let frame = |(at, (row, state)): (usize, (usize, String))| {
        let (mark, role) = if at == running { ("▸", Role::Accent) } else { (" ", Role::Text) };
        Text::from(vec![look.span(format!("{mark}{} ", call(row)), role), look.span(state, Role::Value)])
    };
    let ghost = returned.map(|row| look.line(format!(" {} {}", call(row), lang.returned()), Role::Keyword));
    let lines: Vec<Text> = frames.into_iter().enumerate().map(frame).chain(ghost).collect();
    let mut rows: Vec<Rect> = inner.rows().step_by(spacing.into()).collect();
    // The innermost call may have no level in the tree. Sooner than scroll for it, the last two frames move closer.
    if let Some(&last) = rows.last().filter(|_| spacing > 1 && rows.len() > 1 && lines.len() == rows.len() + 1) {
        rows.insert(rows.len() - 1, Rect { y: last.y - 1, ..last });
    }
    let first = scroll(lines.len(), rows.len(), lines.len());
    rows.into_iter().zip(lines.into_iter().skip(first)).for_each(|(row, line)| _ = canvas.write(row, line));
    if first > 0 {
        canvas.write_right(Rect { width: area.width - 2, ..area }, look.span(format!(" ▴{first} "), Role::Dim));
    }
    first
}
