//! Where the squares of a board lie among the cells of the screen.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{Fit, Look, centred, scroll};
use crate::engine::board::Square;
use crate::story::scene::Scene;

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
    /// With the labels, and without them.
    pub area: Rect,
    pub squares: Rect,
    /// In a picture, the pixels to the left of the squares and above them.
    pub picture: Option<[f32; 2]>,
    pub cols: Ruler,
    pub lines: Ruler,
    pub n: usize,
    pub flipped: bool,
}

impl Placed {
    /// In the middle of `area`. If not all of it fits, the square in focus is in view.
    pub fn new(area: Rect, fit: Fit, scene: &Scene, look: Look) -> Self {
        let area = centred(area, fit.width, fit.height);
        let (left, top) = (fit.left.min(area.width), fit.top.min(area.height));
        let squares = Rect::new(area.x + left, area.y + top, area.width - left, area.height - top);
        let n = scene.size.get();
        let square = f32::from(fit.square);
        if let Some(cell) = look.pictures.filter(|_| fit.is_picture && !squares.is_empty()) {
            let ruler = |first: u16, cells: u16, pixels: u16| {
                let cell = f32::from(pixels);
                let margin = ((f32::from(cells) * cell - square * n as f32) / 2.0).floor();
                (Ruler { shown: 0..n, start: f32::from(first) + margin / cell, pitch: square / cell }, margin)
            };
            let (cols, left) = ruler(squares.x, squares.width, cell.width);
            let (lines, top) = ruler(squares.y, squares.height, cell.height);
            return Self { area, squares, picture: Some([left, top]), cols, lines, n, flipped: look.flipped };
        }
        let ruler = |first: u16, cells: u16, pitch: f32, focus: usize| {
            let room = (f32::from(cells) / pitch) as usize;
            let skipped = scroll(n, room, focus);
            Ruler { shown: skipped..n.min(skipped + room), start: first.into(), pitch }
        };
        let focus = scene.focus.unwrap_or_default();
        let line = if look.flipped { (n - 1).saturating_sub(focus.row) } else { focus.row };
        let cols = ruler(squares.x, squares.width, square, focus.col);
        let lines = ruler(squares.y, squares.height, square / 2.0, line);
        Self { area, squares, picture: None, cols, lines, n, flipped: look.flipped }
    }

    /// The cells whose middle is on a square.
    pub fn cells(&self, square: Square) -> Rect {
        let across = self.cols.cells(square.col);
        let down = self.lines.cells(self.line(square.row));
        Rect::new(across.start, down.start, across.len() as u16, down.len() as u16)
    }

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
