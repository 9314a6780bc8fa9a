//! Cuts pictures into patches of cells, and sends only those that have changed.
//!
//! No patch lies under text, so a popup needs no help from the protocol: the cells that it covers are cut out.

use std::collections::HashMap;
use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use tiny_skia::Pixmap;

use super::Graphics;
use super::encode::{Encoder, Paletted, kitty_delete};
use crate::screens::picture::{Drawing, rasterise};
use crate::widget::PICTURE;

/// The most columns and rows in a patch: about a square of a chessboard.
const PATCH: Size = Size::new(8, 4);

/// What the terminal is showing.
#[derive(Default)]
pub struct Patches {
    pictures: Vec<Shown>,
}

struct Shown {
    area: Rect,
    drawing: Drawing,
    pixmap: Pixmap,
    patches: Vec<Rect>,
}

impl Patches {
    pub fn forget(&mut self) {
        self.pictures.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.pictures.iter().all(|shown| shown.patches.is_empty())
    }

    pub fn paint(&mut self, buffer: &Buffer, pictures: Vec<(Rect, Drawing)>, encoder: Encoder) -> String {
        let before = std::mem::take(&mut self.pictures);
        let mut stale: HashMap<Rect, &Shown> =
            before.iter().flat_map(|shown| shown.patches.iter().map(move |&patch| (patch, shown))).collect();
        // A picture on the last line would scroll the screen.
        let screen = Rect { height: buffer.area.height.saturating_sub(1), ..buffer.area };
        let mut sent = String::new();
        for (area, drawing) in pictures {
            let same = before.iter().find(|shown| shown.area == area && shown.drawing == drawing);
            let Some(pixmap) = same.map(|same| same.pixmap.clone()).or_else(|| rasterise(&drawing)) else { continue };
            let shown = Shown { area, drawing, pixmap, patches: cut(area.intersection(screen), buffer) };
            let mut changed = shown.patches.clone();
            // Under a new ground the cells are written again, which wipes their pixels.
            changed.retain(|patch| {
                let is_same =
                    |old: &Shown| old.drawing.ground == shown.drawing.ground && old.rows(*patch).eq(shown.rows(*patch));
                !stale.remove(patch).is_some_and(is_same)
            });
            // kitty keeps each image, to be replaced by its number. The others just paint, and prefer few and large.
            for patch in if encoder.protocol == Graphics::Kitty { changed } else { merged(changed) } {
                _ = write!(sent, "\x1b[{};{}H", patch.y + 1, patch.x + 1);
                encoder.write(&mut sent, patch, &Paletted::of(shown.rows(patch).collect(), encoder.most_colours()));
            }
            self.pictures.push(shown);
        }
        if encoder.protocol != Graphics::Kitty {
            return sent;
        }
        stale.into_keys().map(kitty_delete).collect::<String>() + &sent
    }
}

impl Shown {
    /// The pixels of some cells, four bytes to each.
    fn rows(&self, patch: Rect) -> impl Iterator<Item = &[u8]> {
        let area = self.area;
        let stride = 4 * self.pixmap.width() as usize;
        let across = stride / usize::from(area.width);
        let down = self.pixmap.height() as usize / usize::from(area.height);
        let rows = self.pixmap.data().chunks(stride).skip(usize::from(patch.y - area.y) * down);
        rows.take(usize::from(patch.height) * down)
            .map(move |row| &row[usize::from(patch.x - area.x) * across..][..usize::from(patch.width) * across])
    }
}

/// The cells of `area` that show its picture, in patches.
fn cut(area: Rect, buffer: &Buffer) -> Vec<Rect> {
    let mut patches = Vec::new();
    for y in (area.top()..area.bottom()).step_by(PATCH.height.into()) {
        for x in (area.left()..area.right()).step_by(PATCH.width.into()) {
            let cells = Rect::new(x, y, PATCH.width, PATCH.height).intersection(area).positions();
            let bare = cells.filter(|&at| buffer[at].symbol().starts_with(PICTURE));
            patches.extend(merged(bare.map(|at| Rect::new(at.x, at.y, 1, 1)).collect()));
        }
    }
    patches
}

/// Joins rectangles, given in reading order, that share a whole side: first across, and then down.
fn merged(mut rectangles: Vec<Rect>) -> Vec<Rect> {
    let join = |next: &mut Rect, last: &mut Rect| {
        let both = last.union(*next);
        let is_exact = both.area() == last.area() + next.area();
        if is_exact {
            *last = both;
        }
        is_exact
    };
    rectangles.dedup_by(join);
    rectangles.sort_by_key(|rectangle| (rectangle.x, rectangle.y));
    rectangles.dedup_by(join);
    rectangles
}
