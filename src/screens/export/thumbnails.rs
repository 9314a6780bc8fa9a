//! Thumbnails as shapes, for the page, for slides and for posters.

use super::Picture;
use crate::screens::content::{Headings, Thumbnails, symmetry_names};
use crate::screens::picture::{Anchor, BoardStyle, Drawing, Point, Symbol};
use crate::story::options::Settings;
use crate::story::scene::Tint;

/// The height of a line of labels, and the least gap between two thumbnails, in units of the font's size.
const LINE: f32 = 1.35;
const GAP: f32 = 0.8;

/// Rows and columns of thumbnails in the middle of some room.
#[derive(Clone, Copy)]
pub struct ThumbnailGrid {
    pub columns: usize,
    pub rows: usize,
    pub headings: Headings,
    pub width: f32,
    pub height: f32,
    pub font: f32,
}

impl ThumbnailGrid {
    /// What the headings of a table take, on the left and at the top.
    fn margin(self) -> Point {
        if self.headings == Headings::Table { Point::new(3.0 * self.font, LINE * self.font) } else { Point::default() }
    }

    /// From the bottom of a thumbnail to the top of the next.
    fn under(self) -> f32 {
        self.font * (GAP + if self.headings == Headings::Under { 2.0 * LINE } else { LINE })
    }

    /// The side of a thumbnail.
    pub fn side(self) -> f32 {
        let across = (self.width - self.margin().x) / self.columns as f32 - GAP * self.font;
        let down = (self.height - self.margin().y) / self.rows as f32 - self.under();
        across.min(down).floor().max(1.0)
    }

    /// As many as fit, with at least this side.
    #[cfg(feature = "web")]
    pub fn filled_with(self, side: f32) -> Self {
        let columns = ((self.width - self.margin().x) / (side + GAP * self.font)) as usize;
        let rows = ((self.height - self.margin().y) / (side + self.under())) as usize;
        Self { columns: columns.max(1), rows: rows.max(1), ..self }
    }

    /// The top left corner of the thumbnail at a place.
    pub fn corner(self, at: usize) -> Point {
        let (side, margin) = (self.side(), self.margin());
        let across = ((self.width - margin.x) / self.columns as f32).min(1.3 * side);
        let down = side + self.under();
        let left = (self.width + margin.x - across * self.columns as f32 + across - side) / 2.0;
        let top = (self.height + margin.y - down * self.rows as f32 + GAP * self.font) / 2.0;
        Point::new(
            (left + (at % self.columns) as f32 * across).round(),
            (top + (at / self.columns) as f32 * down).round(),
        )
    }

    pub fn drawing(self, thumbnails: &Thumbnails, settings: Settings) -> Drawing {
        let palette = settings.palette();
        let mut drawing = Drawing::new(self.width, self.height, palette.ground);
        let (side, font) = (self.side(), self.font);
        let names = symmetry_names(settings.lang);
        let above = -0.8 * font;
        for (at, thumbnail) in thumbnails.all.iter().enumerate().take(self.columns * self.rows) {
            let corner = self.corner(at);
            drawing.board(&thumbnail.scene, corner, side, BoardStyle::of(settings));
            if thumbnail.tint == Tint::Selected {
                drawing.outline(
                    corner.moved(-0.1 * font, -0.1 * font),
                    side + 0.2 * font,
                    side + 0.2 * font,
                    0.2 * font,
                    palette.accent,
                );
            }
            let under = corner.moved(side / 2.0, side + 0.95 * font);
            drawing.text(&thumbnail.label, under, font, Anchor::Middle, palette.of_text(thumbnail.label_role()));
            let name_at = match self.headings {
                Headings::Under => under.moved(0.0, LINE * font),
                Headings::Table if at < self.columns => corner.moved(side / 2.0, above),
                _ => continue,
            };
            drawing.text(names[at % names.len()], name_at, font, Anchor::Middle, palette.text);
        }
        for (row, number) in thumbnails.class_numbers.iter().enumerate().take(self.rows) {
            let margin = self.corner(row * self.columns).moved(-1.8 * font, 0.0);
            drawing.text(number, margin.moved(0.0, side / 2.0), font, Anchor::Middle, palette.text);
            if row == 0 {
                drawing.text(
                    settings.lang.class_heading(),
                    margin.moved(0.0, above),
                    font,
                    Anchor::Middle,
                    palette.dim,
                );
            }
        }
        drawing
    }
}

impl Picture {
    /// A table, or else a grid of about the shape of a slide, under a title unless that is empty.
    pub fn poster(thumbnails: &Thumbnails, title: String, settings: Settings) -> Self {
        let count = thumbnails.all.len().max(1);
        let side = thumbnails.all.first().map_or(1.0, |first| first.scene.size.get() as f32) * Symbol::SIDE;
        let wide = (1..=count).find(|columns| columns * columns * 3 >= count * 4).unwrap_or(count);
        let columns = match thumbnails.headings {
            Headings::Table => symmetry_names(settings.lang).len(),
            _ => (wide..=count.min(wide + 2)).min_by_key(|columns| count.next_multiple_of(*columns)).unwrap_or(wide),
        };
        let rows = count.div_ceil(columns);
        let font = (side / 8.0).floor();
        let mut grid = ThumbnailGrid { columns, rows, headings: thumbnails.headings, width: 0.0, height: 0.0, font };
        grid.width = grid.margin().x + columns as f32 * (side + side / 5.0);
        grid.height = (grid.margin().y + rows as f32 * (side + grid.under())).ceil();

        let edge = side / 10.0;
        let heading = if title.is_empty() { edge / 3.0 } else { (grid.width / 32.0).floor() };
        let top = (3.0 * heading).round();
        let mut drawing = grid.drawing(thumbnails, settings).placed(Point::new(edge, top), 1.0);
        drawing.width += 2.0 * edge;
        drawing.height += top + edge;
        drawing.heading(&title, 1.65 * heading, heading, settings.palette().text);
        Self { drawing, title, shown_width: (columns * 120).max(960) as f32 }
    }
}
