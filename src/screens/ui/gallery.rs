//! Many solutions at once, as thumbnails.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use super::board::BoardView;
use crate::engine::board::Size;
use crate::screens::app::Click;
use crate::screens::content::Thumbnail;
use crate::story::palette::Role;
use crate::widget::{Cells, Fit, Glyphs, Look, centred};

/// Thumbnails in rows and columns, each with a line for its number.
#[derive(Clone, Copy, Debug)]
pub struct Gallery {
    fit: Fit,
    pub columns: u16,
    pub rows: u16,
    /// The most room to leave between two thumbnails.
    slack: u16,
}

impl Gallery {
    /// The largest thumbnails at which all `count` fit, spread over `area`; or else as many small ones as fit.
    pub fn fitting(size: Size, count: Option<u64>, look: Look, area: Rect) -> Self {
        // The larger `step`, the larger the board: by a row for each square, or in a picture by a row in all.
        let n = size.get() as u16;
        let is_picture = look.pictures.is_some();
        let grid = |step: u16| {
            let characters = || Fit::of(size, (2 * step).max(Fit::THUMBNAIL), false);
            let fit = Fit::picture(look, size, u16::MAX, step, false).unwrap_or_else(characters);
            Self {
                fit,
                columns: (area.width + 2) / (fit.width.max(6) + 2),
                rows: area.height / (fit.height + 1),
                slack: 8,
            }
        };
        let (smallest, largest) = if is_picture {
            (n.div_ceil(2).max(3), area.height)
        } else {
            (u16::from(look.glyphs == Glyphs::Ascii), 12)
        };
        let count = count.map_or(usize::MAX, |count| count.max(1) as usize);
        let Some(all) = (smallest..=largest).rev().map(grid).find(|grid| grid.capacity() >= count) else {
            let small = grid(if is_picture { smallest.max(n.min(5)) } else { smallest });
            return if small.capacity() > 0 {
                small
            } else {
                let height = area.height.saturating_sub(1);
                let fit = Fit::picture(look, size, area.width, height, false);
                Self { fit: fit.unwrap_or_else(|| Fit::bare(size, area.width, height)), columns: 1, rows: 1, slack: 0 }
            };
        };
        // Of the shapes that hold them all, the one whose gaps across and down are most alike.
        let shapes =
            (1..=all.columns).map(|columns| Self { columns, rows: count.div_ceil(columns.into()) as u16, ..all });
        let skew = |grid: &Self| {
            (area.width / grid.columns - all.fit.width.min(area.width / grid.columns))
                .abs_diff(2 * (area.height / grid.rows - all.fit.height))
        };
        shapes
            .filter(|grid| grid.rows <= all.rows)
            .min_by_key(|grid| (grid.capacity() - count > usize::from(grid.columns / 2), skew(grid)))
            .unwrap_or(all)
    }

    pub fn capacity(&self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The same thumbnails close together, four to a row if `area` is wide enough.
    pub fn tight(self, area: Rect) -> Self {
        let columns = if 4 * (self.fit.width.max(6) + 2) <= area.width + 2 { 4 } else { self.columns };
        Self { slack: 3, columns, ..self }
    }

    /// From one thumbnail to the next, across and down.
    fn pitch(&self, area: Rect) -> (u16, u16) {
        let across = ((area.width + 2) / self.columns.max(1)).min(self.fit.width.max(6) + self.slack);
        let down = (area.height / self.rows.max(1)).min(self.fit.height + 1 + self.slack / 3);
        (across, down)
    }

    /// Where the whole grid lies in the middle of `area`.
    pub fn centred(&self, area: Rect) -> Rect {
        let (across, down) = self.pitch(area);
        let width = across * (self.columns.max(1) - 1) + self.fit.width;
        centred(area, width, down * (self.rows.max(1) - 1) + self.fit.height + 1)
    }

    /// Draws the thumbnails in `area`, from the corner of `origin`.
    pub fn draw(&self, thumbnails: &[Thumbnail], area: Rect, origin: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let fit = self.fit;
        let (across, down) = self.pitch(area);
        for (at, thumbnail) in (0u16..).zip(thumbnails.iter().take(self.capacity())) {
            let x = origin.x + at % self.columns * across;
            let y = origin.y + at / self.columns * down;
            let room = Rect::new(x, y, fit.width, fit.height);
            BoardView::still(&thumbnail.scene, fit).render(room, buf, cx);
            let number = &thumbnail.label;
            let label = if thumbnail.is_selected {
                let mut cells = Cells::new(buf, room.outer(Margin::new(1, 0)));
                for y in room.top()..room.bottom() {
                    cells.put(room.x.wrapping_sub(1), y, '▐', look.text(Role::Accent));
                    cells.put(room.right(), y, '▌', look.text(Role::Accent));
                }
                Span::styled(format!(" {number} "), look.chosen())
            } else if thumbnail.is_kin {
                look.span(format!("◆ {number}"), Role::Accent)
            } else {
                look.span(number, Role::Dim)
            };
            let under = Rect { y: room.bottom(), height: 1, width: room.width.max(label.width() as u16), ..room };
            label.into_centered_line().render(under.intersection(area), buf);
            cx.clickable(room.union(under), Click::Solution(thumbnail.entry));
        }
    }
}
