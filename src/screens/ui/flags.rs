//! The arrays of flags along a board's edges. Each flag stands where its line leaves the board, and shows its index.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::engine::board::Line;
use crate::story::flags::{Flag, Flags};
use crate::story::palette::Role;
use crate::story::scene::Figure;
use crate::widget::{Look, Placed, centred};

/// The columns that they take right of the board. Two diagonals end at each row, one over the other if there is room.
pub const fn right_width(has_two_lines: bool) -> u16 {
    if has_two_lines { 3 } else { 6 }
}

/// The board has a spare row between its squares and the labels of its columns, and `area` has one under it.
pub fn draw(flags: &Flags, placed: &Placed, area: Rect, look: Look, buf: &mut Buffer) {
    let squares = placed.squares;
    let row_of = |line: Line| match (line, placed.flipped) {
        (Line::Column, _) => placed.area.y,
        (Line::AntiDiagonal, false) | (Line::Diagonal, true) => squares.y.saturating_sub(1),
        _ => squares.bottom(),
    };
    let mut put = |span: Span, x: u16, y: u16| {
        let cells = Rect::new(x, y, span.width() as u16, 1);
        span.render(cells.intersection(area), buf);
    };
    for line in [Line::Column, Line::AntiDiagonal, Line::Diagonal] {
        let name = Flag::array(line);
        if let Some(x) = squares.x.checked_sub(name.len() as u16 + 1).filter(|&x| x >= area.x) {
            put(look.span(name, Role::Value), x, row_of(line));
        }
    }
    for (flag, tint) in flags.all() {
        let end = flag.end(flags.size);
        if !placed.cols.shown.contains(&end.col) || !placed.lines.shown.contains(&placed.line(end.row)) {
            continue;
        }
        let cells = placed.cells(end);
        let goes_up = row_of(flag.line) < squares.y;
        let outer_row = if flag.line == Line::Diagonal { placed.n - 1 } else { 0 };
        let slash = Figure::Ray(flag.line).glyph(placed.flipped);
        let text = match flag.line {
            _ if end.row == outer_row && cells.width < 4 => if tint.is_some() { "■" } else { "·" }.to_owned(),
            Line::Column => format!(" {} ", flag.index),
            _ => format!("{slash}{}", flag.index),
        };
        let (x, y) = match flag.line {
            Line::Column => (centred(cells, text.width() as u16, 1).x, row_of(flag.line)),
            _ if end.row == outer_row => (cells.right() - 1, row_of(flag.line)),
            _ if goes_up => (squares.right(), cells.y),
            _ if placed.lines.pitch < 2.0 => (squares.right() + right_width(true), cells.y),
            _ => (squares.right(), cells.bottom() - 1),
        };
        put(
            tint.map_or_else(|| look.span(&text, Role::Dim), |tint| Span::styled(text.clone(), look.badge(tint))),
            x,
            y,
        );
    }
}
