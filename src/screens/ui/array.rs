//! The array `queen[row] = col` as it is written out.

use ratatui::text::Line;

use super::lines::{join, width};
use crate::engine::board::{Position, Size};
use crate::story::palette::Role;
use crate::widget::Look;

/// The array at its widest, when the board is full, without its name.
pub fn array_width(size: Size) -> u16 {
    let n = size.get() as u16;
    3 * n + n.saturating_sub(10)
}

/// `line` followed by the array, which takes lines of its own if it must.
pub fn with_array(look: Look, line: Line<'static>, position: &Position, room: u16) -> Vec<Line<'static>> {
    let array = position.to_string();
    if width(&line) + 3 + array.len() as u16 <= room {
        return vec![join(line, look.line(array, Role::Value))];
    }
    [vec![line], look.wrapped(&array, Role::Value, room)].concat()
}
