//! A board with words: beside it if that costs the board nothing, and otherwise under it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::widget::{Fit, centred};

/// The room that a screen's words want.
pub struct Side {
    /// Beside the board: the fewest columns and the most, the fewest rows, and the columns between.
    pub narrowest: u16,
    pub widest: u16,
    pub shortest: u16,
    pub gap: u16,
    /// The rows under the board of an upright screen.
    pub rows_upright: u16,
}

pub struct Arrangement {
    pub board: Rect,
    pub words: Rect,
    /// Otherwise there are a few rows under the board, for the gist.
    pub words_have_room: bool,
}

impl Arrangement {
    /// The board with only `rows` rows of words under it.
    pub fn gist(area: Rect, rows: u16) -> Self {
        let [board, words] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        Self { board, words, words_have_room: false }
    }
}

impl Side {
    /// The best arrangement, with its board. The gist takes `rows` rows, and is all that is said if `is_brief`.
    /// `fit_in` gives the largest board in some room.
    pub fn arrange(&self, area: Rect, rows: u16, is_brief: bool, fit_in: impl Fn(Rect) -> Fit) -> (Arrangement, Fit) {
        let gist = Arrangement::gist(area, rows);
        let largest = fit_in(gist.board);
        if is_brief {
            return (gist, largest);
        }
        if let Some(upright) = self.upright(area, largest.height) {
            return (upright, largest);
        }
        let fit = fit_in(self.room_beside(area));
        if fit.whole && fit.rivals(largest) { (self.beside(area, fit.width, fit.height), fit) } else { (gist, largest) }
    }

    /// What the words leave for the board when they are beside it.
    pub fn room_beside(&self, area: Rect) -> Rect {
        Rect { width: area.width.saturating_sub(self.narrowest + self.gap), ..area }
    }

    /// A board of this width and height and its words, together in the middle of `area`.
    pub fn beside(&self, area: Rect, width: u16, height: u16) -> Arrangement {
        let both = centred(area, width + self.gap + self.widest, height.max(self.shortest));
        let [board, side] = Layout::horizontal([Length(width), Fill(1)]).spacing(self.gap).areas(both);
        let [_, words] = Layout::vertical([Length(1), Fill(1)]).areas(side);
        Arrangement { board, words, words_have_room: true }
    }

    /// A board of this height at the top of an upright screen, if that leaves the words their rows.
    pub fn upright(&self, area: Rect, height: u16) -> Option<Arrangement> {
        if !is_upright(area) || area.height <= height + self.rows_upright {
            return None;
        }
        let [board, words] = Layout::vertical([Length(height), Fill(1)]).spacing(1).areas(area);
        Some(Arrangement { board, words, words_have_room: true })
    }
}

/// Whether `area` is taller than it is wide, as a phone's screen is. A cell is twice as tall as it is wide.
pub const fn is_upright(area: Rect) -> bool {
    area.width < 2 * area.height
}
