//! Where the squares of a board lie among the cells of the screen.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::engine::board::Square;

/// Where the squares lie along one edge of the board, in cells.
pub struct Ruler {
    /// The places in view, counted from the left or the top.
    pub shown: Range<usize>,
    pub start: f32,
    pub pitch: f32,
}

impl Ruler {
    pub fn edge(&self, place: f32) -> f32 {
        self.start + (place - self.shown.start as f32) * self.pitch
    }

    /// The cells whose middle is on this square.
    pub fn cells(&self, place: usize) -> Range<u16> {
        self.edge(place as f32).round() as u16..self.edge(place as f32 + 1.0).round() as u16
    }

    /// The first cell of a label for this square.
    pub fn label_at(&self, place: usize, length: usize) -> u16 {
        (self.edge(place as f32 + 0.5) - length as f32 / 2.0 + 0.49) as u16
    }

    /// The places with room for a label of `room` cells, which the one in focus always has.
    pub fn labelled(&self, room: usize, focus: Option<usize>) -> impl Iterator<Item = usize> {
        let stride = (room as f32 / self.pitch).ceil() as usize;
        let is_clear = move |place: usize| focus.is_none_or(|focus| focus.abs_diff(place) >= stride);
        self.shown.clone().filter(move |&place| focus == Some(place) || (place % stride == 0 && is_clear(place)))
    }
}

/// A board in its place on the screen.
pub struct Placed {
    pub squares: Rect,
    pub cols: Ruler,
    pub lines: Ruler,
    pub n: usize,
    pub flipped: bool,
}

impl Placed {
    /// From a row of the board to a line of the screen, and back. A row off the board stays off it.
    pub const fn line(&self, row: usize) -> usize {
        if self.flipped && row < self.n { self.n - 1 - row } else { row }
    }

    /// The same for a queen between two rows.
    pub const fn line_between(&self, row: f32) -> f32 {
        if self.flipped { (self.n - 1) as f32 - row } else { row }
    }

    pub fn in_view(&self) -> impl Iterator<Item = Square> {
        self.lines
            .shown
            .clone()
            .flat_map(move |line| self.cols.shown.clone().map(move |col| Square::new(self.line(line), col)))
    }
}
