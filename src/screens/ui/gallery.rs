//! Many solutions at once, as thumbnails.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use super::board::BoardView;
use crate::engine::board::Size;
use crate::screens::app::Click;
use crate::screens::content::{Headings, Thumbnail, Thumbnails, symmetry_names};
use crate::story::palette::Role;
use crate::story::scene::Tint;
use crate::widget::{Cells, Fit, Glyphs, Look, centred, scroll};

/// The columns that a label under a thumbnail may need, and one beside it.
const LABEL_UNDER: u16 = 6;
const LABEL_BESIDE: u16 = 5;
/// The columns for the numbers of the classes in a table.
const CLASS_NUMBERS: u16 = 6;
const IMAGES: u16 = 8;

/// Thumbnails in rows and columns.
#[derive(Clone, Copy, Debug)]
pub struct Gallery {
    fit: Fit,
    pub columns: u16,
    pub rows: u16,
    headings: Headings,
    /// That saves the line under the last row, which can be what a larger size needs.
    has_labels_beside: bool,
}

/// The sizes of a thumbnail, from the smallest up.
pub fn thumbnail_sizes(size: Size, look: Look, area: Rect) -> Vec<Fit> {
    const WIDEST_SQUARE: u16 = 24;
    let n = size.get() as u16;
    let pictures =
        (n.div_ceil(2).max(3)..=area.height).filter_map(|rows| Fit::picture(look, size, u16::MAX, rows, false));
    let has_halves = look.glyphs == Glyphs::Unicode && !look.is_mono();
    let can_be_drawn = |&width: &u16| width % 2 == 0 || has_halves || (width == 1 && look.glyphs != Glyphs::Ascii);
    match pictures.collect::<Vec<Fit>>() {
        none if none.is_empty() => {
            (1..=WIDEST_SQUARE).filter(can_be_drawn).map(|width| Fit::of(size, width, false)).collect()
        }
        pictures => pictures,
    }
}

impl Gallery {
    /// As many of this size as fit.
    fn filling(fit: Fit, headings: Headings, has_labels_beside: bool, area: Rect) -> Self {
        let grid = Self { fit, columns: 0, rows: 0, headings, has_labels_beside };
        let area = grid.inside_headings(area);
        let gap = grid.gap();
        let rows = (area.height + u16::from(has_labels_beside)) / grid.cell_height();
        Self { columns: (area.width + gap) / (grid.cell_width() + gap), rows, ..grid }
    }

    /// The largest thumbnails at which all `count` fit, spread over `area`; or else as many small ones as fit.
    pub fn fitting(size: Size, count: Option<u64>, look: Look, area: Rect) -> Self {
        /// In a picture, so many rows make a thumbnail that is pleasant to page through.
        const PAGED_ROWS: u16 = 5;
        let count = count.map_or(usize::MAX, |count| count.max(1) as usize);
        let sizes = thumbnail_sizes(size, look, area);
        let grid = |fit: Fit, has_labels_beside: bool| Self::filling(fit, Headings::None, has_labels_beside, area);
        let mut grids =
            sizes.iter().rev().flat_map(|&fit| [grid(fit, false), grid(fit, count < 100 && !fit.is_picture)]);
        let Some(all) = grids.find(|grid| grid.capacity() >= count) else {
            let small = sizes.iter().find(|fit| !fit.is_picture || fit.height >= PAGED_ROWS.min(size.get() as u16));
            let small = small.map(|&fit| grid(fit, false)).filter(|grid| grid.capacity() > 0);
            return small.unwrap_or_else(|| Self::single(size, Headings::None, look, area));
        };
        // Of the shapes that hold them all, the one whose gaps across and down are most alike.
        let shapes =
            (1..=all.columns).map(|columns| Self { columns, rows: count.div_ceil(columns.into()) as u16, ..all });
        let skew = |grid: &Self| {
            let across = (area.width / grid.columns).saturating_sub(all.fit.width);
            across.abs_diff(2 * (area.height / grid.rows).saturating_sub(all.fit.height))
        };
        shapes
            .filter(|grid| grid.rows <= all.rows)
            .min_by_key(|grid| (grid.capacity() - count > usize::from(grid.columns / 2), skew(grid)))
            .unwrap_or(all)
    }

    /// The largest table in which a few whole classes fit; or else the smallest, which scrolls sideways.
    pub fn table(size: Size, classes: Option<u64>, look: Look, area: Rect) -> Self {
        const FEWEST_ROWS: u16 = 4;
        let classes = classes.and_then(|classes| u16::try_from(classes.max(1)).ok()).unwrap_or(u16::MAX);
        let tables: Vec<Self> = thumbnail_sizes(size, look, area)
            .into_iter()
            .map(|fit| Self::filling(fit, Headings::Table, false, area))
            .collect();
        let whole = tables.iter().rfind(|table| table.columns >= IMAGES && table.rows >= FEWEST_ROWS.min(classes));
        match whole.or(tables.first().filter(|table| table.capacity() > 0)) {
            Some(&table) => Self { columns: table.columns.min(IMAGES), rows: table.rows.min(classes), ..table },
            None => Self::single(size, Headings::Table, look, area),
        }
    }

    /// A class in two rows of four, with the mirror images in the second, if that fits.
    pub fn class(size: Size, look: Look, area: Rect) -> Option<Self> {
        let mut grids =
            thumbnail_sizes(size, look, area).into_iter().map(|fit| Self::filling(fit, Headings::Under, false, area));
        grids.rfind(|grid| grid.columns >= 4 && grid.rows >= 2).map(|grid| Self { columns: 4, rows: 2, ..grid })
    }

    /// For a screen with no room for a whole thumbnail of the usual kind.
    fn single(size: Size, headings: Headings, look: Look, area: Rect) -> Self {
        let grid =
            Self { fit: Fit::of(size, Fit::THUMBNAIL, false), columns: 1, rows: 1, headings, has_labels_beside: false };
        let Rect { width, height, .. } = grid.inside_headings(area);
        let height = height.saturating_sub(1);
        Self {
            fit: Fit::picture(look, size, width, height, false).unwrap_or_else(|| Fit::bare(size, width, height)),
            ..grid
        }
    }

    fn capacity(&self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The fewest columns between two thumbnails.
    fn gap(&self) -> u16 {
        if self.headings == Headings::Table { 1 } else { 2 }
    }

    /// A thumbnail with its labels.
    fn cell_width(&self) -> u16 {
        if self.has_labels_beside { LABEL_BESIDE + self.fit.width } else { self.fit.width.max(LABEL_UNDER) }
    }

    fn cell_height(&self) -> u16 {
        self.fit.height + 1 + u16::from(self.headings == Headings::Under)
    }

    fn inside_headings(&self, area: Rect) -> Rect {
        let (left, top) =
            if self.headings == Headings::Table { (CLASS_NUMBERS.min(area.width), area.height.min(1)) } else { (0, 0) };
        Rect::new(area.x + left, area.y + top, area.width - left, area.height - top)
    }

    /// The board in a row and a column, when the grid is spread over `area`. A class keeps to the top left.
    fn board(&self, row: u16, column: u16, area: Rect) -> Rect {
        let area = self.inside_headings(area);
        let (width, height) = (self.cell_width(), self.cell_height());
        let slack = if self.headings == Headings::None { width / 2 + 4 } else { 3 };
        let last_height = height - u16::from(self.has_labels_beside);
        let across = ((area.width + self.gap()) / self.columns).clamp(width, width + slack);
        // The last row of a class needs no gap under it.
        let room = area.height + u16::from(self.headings == Headings::Under);
        let down = (room / self.rows).clamp(height, height + slack / 3);
        let whole = match self.headings {
            Headings::Under => area,
            _ => centred(area, across * (self.columns - 1) + width, down * (self.rows - 1) + last_height),
        };
        let inset = if self.has_labels_beside { LABEL_BESIDE } else { (width - self.fit.width) / 2 };
        Rect::new(whole.x + column * across + inset, whole.y + row * down, self.fit.width, self.fit.height)
    }

    pub fn draw(&self, thumbnails: &Thumbnails, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let names = symmetry_names(cx.lang);
        let is_table = self.headings == Headings::Table;
        let row_length = usize::from(if is_table { IMAGES } else { self.columns });
        let selected = thumbnails.all.iter().position(|thumbnail| thumbnail.tint == Tint::Selected).unwrap_or(0);
        let skipped = scroll(row_length, self.columns.into(), selected % row_length);
        let write = |text: Span, board: Rect, y: u16, buf: &mut Buffer| {
            let extra = (text.width() as u16).saturating_sub(board.width).div_ceil(2);
            let line = Rect { y, height: 1, ..board.outer(Margin::new(extra, 0)) };
            text.into_centered_line().render(line.intersection(area), buf);
        };
        for (row, thumbnails_in_row) in (0..self.rows).zip(thumbnails.all.chunks(row_length)) {
            for (column, (at, thumbnail)) in (0..self.columns).zip(thumbnails_in_row.iter().enumerate().skip(skipped)) {
                let board = self.board(row, column, area);
                self.draw_board(thumbnail, board, buf, cx);
                let label = match thumbnail.tint {
                    Tint::Selected if !thumbnail.label.is_empty() => {
                        Span::styled(format!(" {} ", thumbnail.label), look.chosen())
                    }
                    _ => look.span(&thumbnail.label, thumbnail.label_role()),
                };
                if self.has_labels_beside {
                    let beside = Rect::new(board.x - LABEL_BESIDE, board.y, LABEL_BESIDE - 1, 1);
                    label.into_right_aligned_line().render(beside, buf);
                } else {
                    write(label, board, board.bottom(), buf);
                }
                match self.headings {
                    Headings::Under => write(
                        look.span(names[usize::from(row) * row_length + at], Role::Text),
                        board,
                        board.bottom() + 1,
                        buf,
                    ),
                    Headings::Table if row == 0 => write(look.span(names[at], Role::Text), board, board.y - 1, buf),
                    _ => {}
                }
            }
        }
        for (row, number) in (0..self.rows).zip(&thumbnails.class_numbers) {
            let board = self.board(row, 0, area);
            let margin = Rect { x: board.x - CLASS_NUMBERS, width: CLASS_NUMBERS - 1, ..board };
            write(look.span(number, Role::Strong), margin, board.y + board.height.saturating_sub(1) / 2, buf);
            if row == 0 {
                write(look.span(cx.lang.class_heading(), Role::Dim), margin, board.y - 1, buf);
            }
        }
    }

    fn draw_board(&self, thumbnail: &Thumbnail, board: Rect, buf: &mut Buffer, cx: &mut Context) {
        BoardView::still(&thumbnail.scene, self.fit).render(board, buf, cx);
        if thumbnail.tint == Tint::Selected {
            let mut cells = Cells::new(buf, board.outer(Margin::new(1, 0)));
            for y in board.top()..board.bottom() {
                cells.put(board.x.wrapping_sub(1), y, '▐', cx.look.text(Role::Accent));
                cells.put(board.right(), y, '▌', cx.look.text(Role::Accent));
            }
        }
        if let Some(entry) = thumbnail.entry {
            cx.clickable(Rect { height: board.height + 1, ..board }, Click::Solution(entry));
        }
    }
}
