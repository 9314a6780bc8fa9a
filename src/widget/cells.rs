//! Setting single cells of a buffer, and the arithmetic for putting things in the middle.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

/// The part of a buffer that may be drawn on. What falls outside it is dropped.
pub struct Cells<'a> {
    buf: &'a mut Buffer,
    area: Rect,
}

impl<'a> Cells<'a> {
    pub const fn new(buf: &'a mut Buffer, area: Rect) -> Self {
        Self { buf, area }
    }

    pub fn get(&self, at: Position) -> Option<&Cell> {
        self.buf.cell(at)
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if self.area.contains(Position::new(x, y))
            && let Some(cell) = self.buf.cell_mut((x, y))
        {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Writes characters that are one cell wide each.
    pub fn write(&mut self, x: u16, y: u16, text: &str, style: Style) {
        for (x, symbol) in (x..=u16::MAX).zip(text.chars()) {
            self.put(x, y, symbol, style);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        for at in area.positions() {
            self.put(at.x, at.y, symbol, style);
        }
    }
}

/// `Rect::centered` runs ratatui's constraint solver, which is too slow for each figure on each square.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first of `total` lines to show in `room`, so that line `focus` is in view.
pub fn scroll(total: usize, room: usize, focus: usize) -> usize {
    focus.saturating_sub(room / 2).min(total.saturating_sub(room))
}
