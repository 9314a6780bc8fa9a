//! The Repair screen. Where there is no room beside the board, the words go under it and the rest gives way.
//!
//! ```text
//! board, or   method, seed and h
//! a field     story
//!             lens    chart
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use super::board::BoardView;
use super::lines::join;
use super::side::{Arrangement, Side};
use crate::screens::content::RepairContent;
use crate::story::palette::Role;
use crate::story::scene::{Figure, Scene};
use crate::widget::{Fit, Look, centred};

const SIDE: Side = Side { narrowest: 36, widest: 80, shortest: 21, gap: 2, rows_upright: ROWS_BESIDE + 2 };
/// The rows kept for the words, so that what is under them stays where it is.
const ROWS_BESIDE: u16 = 9;
const ROWS_UNDER: u16 = 6;
const SHORTEST_PANE: u16 = 5;

/// Where the board and the words go, and the board's size unless it is a field. A field shrinks to any size, so the
/// screen's shape alone decides whether the words go beside it.
fn arrange(content: &RepairContent, look: Look, area: Rect) -> (Arrangement, Option<Fit>) {
    let gist = Arrangement::gist(area, ROWS_UNDER);
    let words_are_beside = area.width >= SIDE.narrowest + SIDE.gap + area.height.min(SIDE.narrowest);
    let room = if words_are_beside { SIDE.room_beside(area) } else { gist.board };
    let fit = content.field.is_none().then(|| Fit::filling(look, content.scene.size, room.width, room.height));
    let side = room.height.min(room.width / 2);
    let width = fit.map_or(2 * side, |fit| fit.width);
    let height = fit.map_or(side, |fit| fit.height);
    let mut arrangement =
        if words_are_beside { SIDE.beside(area, width, height) } else { SIDE.upright(area, height).unwrap_or(gist) };
    arrangement.board = centred(arrangement.board, width, height);
    (arrangement, fit)
}

impl StatefulWidget for &RepairContent<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let area = area.inner(Margin::new(1, 0));
        let (Arrangement { board, words, words_have_room }, fit) = arrange(self, look, area);
        if let Some(field) = self.field {
            field.render(board, buf, cx);
        } else if let Some(fit) = fit {
            BoardView::moving(&legible(self.scene.clone(), fit), fit).render(board, buf, cx);
        }

        let [run, h] = [&self.run, &self.h].map(|text| look.rich(text));
        if !words_have_room {
            return Text::from([vec![join(h, run)], self.told.lines(look, words.width)].concat()).render(words, buf);
        }
        let lines = [vec![run, h, Line::default()], self.told.column(look, words.width)].concat();
        let kept = ROWS_BESIDE + if words.width < SIDE.widest * 2 / 3 { 2 } else { 0 };
        let [words, panes] = Layout::vertical([Length(kept.max(lines.len() as u16)), Fill(1)]).areas(words);
        Text::from(lines).render(words, buf);
        if panes.height >= SHORTEST_PANE {
            let chart = if self.field.is_some() { draw_lens(&self.scene, panes, buf, cx) } else { panes };
            self.chart.render(chart, buf, cx);
        }
    }
}

/// A square of one row has room for a piece of a line or for its number. The line still shows in its colour.
fn legible(mut scene: Scene, fit: Fit) -> Scene {
    if fit.is_picture || fit.square > Fit::ONE_ROW {
        return scene;
    }
    for square in scene.size.squares() {
        let tile = scene.tile_mut(square);
        if tile.count.is_some() && matches!(tile.figure, Figure::Ray(_)) {
            tile.figure = Figure::None;
        }
    }
    scene
}

/// Draws at the top of `area`, or on its left if it is low, and returns the part that is left.
fn draw_lens(scene: &Scene, area: Rect, buf: &mut Buffer, cx: &mut Context) -> Rect {
    let width = (area.width * 3 / 5).saturating_sub(2);
    let height = area.height - 2;
    let fit =
        Fit::picture(cx.look, scene.size, width, height, false).unwrap_or_else(|| Fit::bare(scene.size, width, height));
    let [lens, rest] = if area.height >= fit.height + 2 + 2 * SHORTEST_PANE {
        Layout::vertical([Length(fit.height + 2), Fill(1)]).areas(area)
    } else {
        Layout::horizontal([Length(fit.width + 2), Fill(1)]).areas(area)
    };
    let block = cx.look.pane(cx.lang.lens_title(), Role::Value);
    BoardView::still(&legible(scene.clone(), fit), fit).render(block.inner(lens), buf, cx);
    block.render(lens, buf);
    rest
}
