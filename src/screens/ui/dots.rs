//! Plotting finer than a cell. Braille has two dots across and four down in a character.

use ratatui::layout::Rect;

use super::Glyphs;
use super::canvas::Canvas;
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

    const fn in_a_cell(&self) -> (u64, u64) {
        if self.braille { (2, 4) } else { (1, 1) }
    }

    /// The dot at the top right.
    pub fn last(&self) -> (u64, u64) {
        let (across, down) = self.in_a_cell();
        (
            (u64::from(self.area.width) * across).saturating_sub(1),
            (u64::from(self.area.height) * down).saturating_sub(1),
        )
    }

    pub const fn cell(&self, (x, y): (u64, u64)) -> (u16, u16) {
        let (across, down) = self.in_a_cell();
        (self.area.x + (x / across) as u16, self.area.bottom().saturating_sub(1 + (y / down) as u16))
    }

    /// Adds a dot to those in its cell, or else puts `mark` there.
    pub fn put(&self, canvas: &mut Canvas, dot: (u64, u64), mark: char, role: Role) {
        const BITS: [[u32; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];
        let (x, y) = self.cell(dot);
        let under = canvas.buffer.cell((x, y)).and_then(|cell| cell.symbol().chars().next()).unwrap_or(' ');
        let dots = if ('\u{2800}'..='\u{28ff}').contains(&under) { under as u32 } else { 0x2800 };
        let with_dot = char::from_u32(dots | BITS[dot.0 as usize % 2][dot.1 as usize % 4]).filter(|_| self.braille);
        canvas.put(x, y, with_dot.unwrap_or(mark), canvas.look.text(role));
    }
}
