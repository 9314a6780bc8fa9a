//! A board on the screens: the widget or a picture in its place, and what the mouse can click on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use crate::engine::board::Size;
use crate::screens::app::Click;
use crate::screens::picture::{BoardStyle, Point};
use crate::story::palette::Role;
use crate::story::scene::Scene;
use crate::widget::{Board, Fit, Look, Placed};

/// It is drawn in the middle of its area.
pub struct BoardView<'a> {
    scene: &'a Scene,
    fit: Fit,
    is_moving: bool,
}

impl<'a> BoardView<'a> {
    pub const fn still(scene: &'a Scene, fit: Fit) -> Self {
        Self { scene, fit, is_moving: false }
    }

    /// The board in view, which may be on its way from the last one.
    pub const fn moving(scene: &'a Scene, fit: Fit) -> Self {
        Self { scene, fit, is_moving: fit.square > Fit::THUMBNAIL }
    }
}

impl StatefulWidget for BoardView<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let Self { scene, fit, is_moving } = self;
        let frame = if is_moving { cx.motion.take() } else { None };
        let board = Board::fitted(scene, frame.as_ref(), fit, cx.look);
        let placed = board.placed(area);
        board.render(area, buf);
        if let (Some([x, y]), Some(mut drawing)) = (placed.picture, cx.drawing(placed.squares)) {
            let side = f32::from(fit.square) * placed.n as f32;
            match &frame {
                Some(frame) => drawing.moving_board(frame, Point::new(x, y), side, BoardStyle::of(cx.settings)),
                None => drawing.board(scene, Point::new(x, y), side, BoardStyle::of(cx.settings)),
            }
            cx.picture(placed.squares, drawing, buf);
        }
        if fit.square > Fit::THUMBNAIL {
            for square in placed.in_view() {
                cx.clickable(placed.cells(square), Click::Square(square));
            }
        }
        if fit.left > 0 && !scene.open.is_empty() {
            draw_open_counts(&placed, scene, cx.look, buf);
        }
    }
}

/// The number of open squares to the right of each empty row. The row with the fewest is the one to watch.
fn draw_open_counts(placed: &Placed, scene: &Scene, look: Look, buf: &mut Buffer) {
    for line in placed.lines.labelled(1, scene.focus.map(|focus| placed.line(focus.row))) {
        let Some(&(_, open)) = scene.open.iter().find(|&&(row, _)| row == placed.line(line)) else { continue };
        let role = match open {
            0 => Role::Bad,
            _ if scene.open.iter().all(|&(_, other)| open <= other) => Role::Accent,
            _ => Role::Good,
        };
        let area = Rect::new(placed.area.right(), placed.lines.label_at(line, 1), open_width(scene.size), 1);
        look.line(open.to_string(), role).right_aligned().render(area, buf);
    }
}

/// The columns to the right of a labelled board that the counts of open squares take, with a gap.
pub const fn open_width(size: Size) -> u16 {
    if size.get() < 10 { 2 } else { 3 }
}
