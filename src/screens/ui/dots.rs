//! Plotting finer than a cell. Braille has two dots across and four down in a character.

use ratatui::layout::{Margin, Rect};

use super::Glyphs;
use super::canvas::{Canvas, bottom_rows, split_left};
use super::look::{Look, Role};

/// A rectangle of dots, counted from the bottom left.
pub struct Dots {
    area: Rect,
    /// Without braille or without colour, a dot is a whole cell with a mark of its own.
    braille: bool,
}

impl Dots {
    pub fn new(area: Rect, look: Look) -> Self {
        Self { area, braille: look.glyphs == Glyphs::Unicode && !look.is_mono() }
    }

    /// The plot of a chart in its `frame`, with the `highest` value and 0 written on its left.
    pub fn chart(canvas: &mut Canvas, frame: Rect, highest: &str) -> Option<Self> {
        let look = canvas.look;
        let (axis, plot) = split_left(frame.inner(Margin::new(2, 1)), highest.len() as u16 + 1);
        if plot.width < 2 || plot.height < 2 {
            return None;
        }
        canvas.write(axis, look.span(highest, Role::Dim));
        canvas.write(bottom_rows(axis, 1), look.span(format!("{:>1$}", 0, highest.len()), Role::Dim));
        Some(Self::new(plot, look))
    }

    const fn across_a_cell(&self) -> u64 {
        if self.braille { 2 } else { 1 }
    }

    const fn down_a_cell(&self) -> u64 {
        if self.braille { 4 } else { 1 }
    }

    /// The last dot across.
    pub fn right(&self) -> u64 {
        (u64::from(self.area.width) * self.across_a_cell()).saturating_sub(1)
    }

    /// The last dot up.
    pub fn top(&self) -> u64 {
        (u64::from(self.area.height) * self.down_a_cell()).saturating_sub(1)
    }

    /// The column and the row of the cell that holds a dot.
    pub const fn cell(&self, (x, y): (u64, u64)) -> (u16, u16) {
        let column = self.area.x + (x / self.across_a_cell()) as u16;
        let row = self.area.bottom().saturating_sub(1 + (y / self.down_a_cell()) as u16);
        (column, row)
    }

    /// Adds a dot to those in its cell, or else puts `mark` there.
    pub fn put(&self, canvas: &mut Canvas, (x, y): (u64, u64), mark: char, role: Role) {
        const BITS: [[u32; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];
        let (column, row) = self.cell((x, y));
        let mut shown = mark;
        if self.braille {
            let under = canvas.buffer.cell((column, row)).and_then(|cell| cell.symbol().chars().next()).unwrap_or(' ');
            let dots = if ('\u{2800}'..='\u{28ff}').contains(&under) { under as u32 } else { 0x2800 };
            shown = char::from_u32(dots | BITS[x as usize % 2][y as usize % 4]).unwrap_or(mark);
        }
        canvas.put(column, row, shown, canvas.look.text(role));
    }
}
