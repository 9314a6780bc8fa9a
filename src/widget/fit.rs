//! How large a board is in the room that it is given.

use super::glyphs::Glyphs;
use super::look::Look;
use crate::engine::board::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fit {
    /// The side of a square: in a picture its pixels, and otherwise its columns, which are twice its rows.
    pub square: u16,
    pub is_picture: bool,
    /// The columns taken by the labels of the rows, and the rows taken by those of the columns.
    pub left: u16,
    pub top: u16,
    /// With the labels.
    pub width: u16,
    pub height: u16,
    /// Whether every square is in view.
    pub whole: bool,
}

impl Fit {
    /// Squares of half a character, and of one row, in which a queen is a letter.
    pub const THUMBNAIL: u16 = 1;
    pub const ONE_ROW: u16 = 2;
    /// The rows of the largest sprite in `assets/`.
    const MOST_ROWS: u16 = 24;
    const FEWEST_PIXELS: u32 = 4;

    /// With labels on the axes. A board of characters that is too large scrolls.
    pub fn labelled(look: Look, size: Size, width: u16, height: u16) -> Self {
        Self::picture(look, size, width, height, true).unwrap_or_else(|| {
            let fit = Self::largest(size, width, height, true);
            let taller = Self::largest(size, width, height + 1, true);
            // One row short of drawn queens, as a chessboard is under tmux's status line, the columns' labels give way.
            let gives_way = fit.square == Self::ONE_ROW && taller.square > fit.square;
            if gives_way { Self { top: 0, height: taller.height - 1, ..taller } } else { fit }
        })
    }

    /// The squares alone, in characters: as a thumbnail if they do not fit otherwise.
    pub fn bare(size: Size, width: u16, height: u16) -> Self {
        let fit = Self::largest(size, width, height, false);
        if fit.whole { fit } else { Self::of(size, Self::THUMBNAIL, false).within(width, height) }
    }

    /// The same, with squares that may end in half a row where colours can show that.
    pub fn filling(look: Look, size: Size, width: u16, height: u16) -> Self {
        Self::labelled(look, size, width, height).with_half_rows(look, size, width, height)
    }

    /// For a board that has the screen to itself: with labels, unless it would be larger, or whole, without.
    pub fn best(look: Look, size: Size, width: u16, height: u16, has_half_rows: bool) -> Self {
        let fits = [Self::labelled(look, size, width, height), Self::bare(size, width, height)];
        let [labelled, bare] =
            fits.map(|fit| if has_half_rows { fit.with_half_rows(look, size, width, height) } else { fit });
        let is_better = !labelled.is_picture && (bare.whole, bare.square) > (labelled.whole, labelled.square);
        if is_better { bare } else { labelled }
    }

    fn with_half_rows(self, look: Look, size: Size, width: u16, height: u16) -> Self {
        if self.is_picture || self.square <= Self::ONE_ROW || look.glyphs != Glyphs::Unicode || look.is_mono() {
            return self;
        }
        let larger = Self::of(size, self.square + 1, self.left > 0).within(width, height);
        if larger.whole { larger } else { self }
    }

    /// If pictures are on, and the squares would not be specks.
    pub fn picture(look: Look, size: Size, width: u16, height: u16, labels: bool) -> Option<Self> {
        let cell = look.pictures?;
        let n = size.get() as u32;
        let left = gutter(size, labels);
        let top = u16::from(labels);
        let across = u32::from(width.saturating_sub(left)) * u32::from(cell.width);
        let down = u32::from(height.saturating_sub(top)) * u32::from(cell.height);
        let square = across.min(down) / n;
        let cells = |pixels: u16| (square * n).div_ceil(pixels.into()) as u16;
        let width = left + cells(cell.width);
        let height = top + cells(cell.height);
        (square >= Self::FEWEST_PIXELS).then_some(Self {
            square: square as u16,
            is_picture: true,
            left,
            top,
            width,
            height,
            whole: true,
        })
    }

    /// In characters.
    pub fn of(size: Size, square: u16, labels: bool) -> Self {
        let side = square * size.get() as u16;
        let left = gutter(size, labels);
        let top = u16::from(labels);
        Self { square, is_picture: false, left, top, width: left + side, height: top + side.div_ceil(2), whole: true }
    }

    /// Whether it is as large as another. A picture has no steps between its sizes, so there nearly will do.
    pub const fn rivals(self, other: Self) -> bool {
        self.square >= if other.is_picture { other.square - other.square / 6 } else { other.square }
    }

    fn largest(size: Size, width: u16, height: u16, labels: bool) -> Self {
        let across = width.saturating_sub(gutter(size, labels)) / 2;
        let down = height.saturating_sub(labels.into());
        let rows = (across.min(down) / size.get() as u16).clamp(1, Self::MOST_ROWS);
        Self::of(size, 2 * rows, labels).within(width, height)
    }

    fn within(self, width: u16, height: u16) -> Self {
        Self {
            width: self.width.min(width),
            height: self.height.min(height),
            whole: self.width <= width && self.height <= height,
            ..self
        }
    }
}

/// The room for a row's label and the mark beside it.
const fn gutter(size: Size, labels: bool) -> u16 {
    match (labels, size.get()) {
        (false, _) => 0,
        (true, ..10) => 2,
        (true, _) => 3,
    }
}
