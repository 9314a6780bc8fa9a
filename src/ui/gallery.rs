//! Many solutions at once, as thumbnails.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board::{self, Fit};
use super::canvas::{Canvas, centred};
use super::chrome::busy;
use super::glyphs::Glyphs;
use super::look::{Look, Role, Tint};
use super::scene::{Figure, Scene};
use crate::app::{App, Pick, Slot};
use crate::board::Size;
use crate::playback::Entry;

/// Thumbnails in rows and columns, each with a line for its number.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    fit: Fit,
    pub columns: u16,
    pub rows: u16,
    /// The most room to leave between two thumbnails.
    slack: u16,
}

impl Grid {
    /// The gallery's grid.
    pub fn of(app: &App, look: Look, area: Rect) -> Self {
        let solutions = &app.solutions;
        Self::fitting(app.size(), if solutions.distinct { solutions.classes } else { solutions.total }, look, area)
    }

    /// The largest thumbnails at which all `count` fit, spread over `area`; or else as many small ones as fit.
    pub fn fitting(size: Size, count: Option<u64>, look: Look, area: Rect) -> Self {
        let grid = |square: u16| {
            let fit = Fit::of(size, square, false);
            Self {
                fit,
                columns: (area.width + 2) / (fit.width.max(6) + 2),
                rows: area.height / (fit.height + 1),
                slack: 8,
            }
        };
        let smallest = u16::from(look.glyphs == Glyphs::Ascii);
        let count = count.map_or(usize::MAX, |count| count.max(1) as usize);
        let Some(all) = (smallest..=12).rev().map(grid).find(|grid| grid.capacity() >= count) else {
            let small = grid(smallest);
            return if small.capacity() > 0 {
                small
            } else {
                Self { fit: Fit::bare(size, area.width, area.height.saturating_sub(1)), columns: 1, rows: 1, slack: 0 }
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

    /// Draws `entries`. In the gallery they are centred, and those of other classes are dimmed.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, entries: &[Entry], app: &App, gallery: bool) {
        let (look, fit, solutions) = (canvas.look, self.fit, &app.solutions);
        let pitch_x = ((area.width + 2) / self.columns.max(1)).min(fit.width.max(6) + self.slack);
        let pitch_y = (area.height / self.rows.max(1)).min(fit.height + 1 + self.slack / 3);
        let whole = centred(
            area,
            (pitch_x * (self.columns.max(1) - 1)) + fit.width,
            pitch_y * (self.rows.max(1) - 1) + fit.height + 1,
        );
        let origin = if gallery { whole } else { area };
        let selected = if gallery { solutions.anchor() } else { solutions.current };
        let class = selected.map(|entry| solutions.catalogue.rules.class(&entry.board)).unwrap_or_default();
        for (at, entry) in (0u16..).zip(entries.iter().take(self.capacity())) {
            let room = Rect::new(
                origin.x + at % self.columns * pitch_x,
                origin.y + at / self.columns * pitch_y,
                fit.width,
                fit.height,
            );
            let (chosen, kin) =
                (selected.is_some_and(|selected| selected.board == entry.board), class.contains(&entry.board));
            let mut scene = Scene::of_position(&entry.board, &solutions.catalogue.rules.puzzle);
            // In a small thumbnail a queen is a square of colour, which a strong chequer would drown.
            let small = fit.square < 2 && look.glyphs != Glyphs::Ascii;
            if small && fit.square == 1 {
                entry.board.queens().for_each(|queen| scene.tile_mut(queen).figure = Figure::Stone);
            }
            scene.tint_all(match (chosen, kin && gallery, small) {
                (true, _, true) => Tint::Placed,
                (_, true, true) => Tint::Heat(1),
                (_, _, true) => Tint::Faded,
                (true, ..) | (_, true, _) => Tint::Won,
                _ => Tint::Plain,
            });
            board::draw(canvas, room, fit, &scene, &app.settings);
            let number = entry.index.map_or_else(|| "?".to_owned(), |index| index.to_string());
            let label = match (chosen, kin && gallery) {
                (true, _) => Span::styled(format!(" {number} "), look.chosen()),
                (_, true) => look.span(format!("◆ {number}"), Role::Accent),
                _ => look.span(number, Role::Dim),
            };
            let under = Rect { y: room.bottom(), height: 1, width: room.width.max(label.width() as u16), ..room };
            canvas.write_centred(under.intersection(area), label);
            canvas.pickable(room.union(under), Pick::Solution(*entry));
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    let entries = &app.solutions.page.entries;
    Grid::of(app, canvas.look, area).draw(canvas, area, entries, app, true);
    if entries.is_empty() && !app.jobs.is_idle() {
        canvas.write_centred(
            centred(area, area.width, 1),
            canvas.look.span(busy(app, app.lang().working(), Slot::Page), Role::Dim),
        );
    }
}
