//! A board on the screens: the widget or a picture in its place, and what the mouse can click on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::canvas::{self, Canvas};
use ratatui::widgets::{StatefulWidget, Widget};

use super::chart::marker;
use super::{Context, flags};
use crate::engine::board::{Size, Square};
use crate::screens::app::Click;
use crate::screens::content::BoardContent;
use crate::screens::picture::{BoardStyle, Point};
use crate::story::palette::Role;
use crate::story::scene::{Figure, Scene};
use crate::widget::{Board, Fit, Look, Placed, centred};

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
        if !fit.is_picture && fit.square > Fit::THUMBNAIL && frame.is_none() {
            draw_lines(scene, &placed, cx.look, buf);
        }
        if fit.square > Fit::THUMBNAIL && !scene.is_thumbnail {
            for square in placed.in_view() {
                cx.clickable(placed.cells(square), Click::Square(square));
            }
        }
    }
}

/// The lines of a solution's queens, over the colours of the squares and behind the queens.
fn draw_lines(scene: &Scene, placed: &Placed, look: Look, buf: &mut Buffer) {
    if scene.lines.is_empty() {
        return;
    }
    let area = placed.squares.intersection(buf.area);
    let centre = |square: Square| {
        let [x, y] =
            [placed.cols.edge(square.col as f32 + 0.5), placed.lines.edge(placed.line(square.row) as f32 + 0.5)];
        (f64::from(x), -f64::from(y))
    };
    let paint = |context: &mut canvas::Context| {
        for &line in &scene.lines {
            let [(x1, y1), (x2, y2)] = line.ends.map(centre);
            context.draw(&canvas::Line::new(x1, y1, x2, y2, look.colour(look.palette.of_line(line))));
        }
    };
    let mut dots = Buffer::empty(area);
    let canvas = Canvas::default().marker(marker(look, '·')).x_bounds([area.left(), area.right()].map(f64::from));
    canvas.y_bounds([area.bottom(), area.top()].map(|y| -f64::from(y))).paint(paint).render(area, &mut dots);
    for square in placed.in_view().filter(|&square| scene.tile(square).figure == Figure::None) {
        for at in placed.cells(square).intersection(area).positions() {
            // Between two squares that end in half a row, a cell has no colour to spare.
            if dots[at].symbol() != " " && matches!(buf[at].symbol(), " " | "░") {
                buf[at].set_symbol(dots[at].symbol()).set_fg(dots[at].fg);
            }
        }
    }
}

/// The board of the Search screen, with the calls to its left and the flags or the counts of open squares around it.
pub struct EdgedBoard<'a> {
    content: &'a BoardContent<'a>,
    fit: Fit,
    /// 0 if the calls are not beside it.
    pub calls_width: u16,
    pub right_width: u16,
    /// How many rows a square takes.
    pitch: f32,
}

impl<'a> EdgedBoard<'a> {
    /// The largest that fits in `area`.
    pub fn fitted(content: &'a BoardContent<'a>, calls_width: u16, area: Rect, look: Look) -> Self {
        let size = content.scene.size;
        let with_right = |right_width: u16| {
            let flag_rows = u16::from(content.flags.is_some());
            let width = area.width.saturating_sub(calls_width + right_width);
            let fit = Fit::filling(look, size, width, area.height.saturating_sub(2 * flag_rows));
            let pitch =
                f32::from(fit.square) / look.pictures.filter(|_| fit.is_picture).map_or(2.0, |cell| cell.height.into());
            let top = if flag_rows > 0 { 2 } else { fit.top };
            Self {
                content,
                fit: Fit { top, height: fit.height + top - fit.top, ..fit },
                calls_width,
                right_width,
                pitch,
            }
        };
        match content {
            BoardContent { flags: Some(_), .. } => {
                with_right(flags::right_width(with_right(flags::right_width(true)).pitch >= 2.0))
            }
            BoardContent { counts_open: true, .. } => with_right(open_width(size)),
            _ => with_right(0),
        }
    }

    pub const fn width(&self) -> u16 {
        self.calls_width + self.fit.width + self.right_width
    }

    pub fn height(&self) -> u16 {
        self.fit.height + u16::from(self.content.flags.is_some())
    }

    /// Whether it is whole across, has its queens drawn as large or in blocks, and has a row for each call.
    pub fn is_as_legible_as(&self, other: &Self) -> bool {
        let Fit { square, is_picture, width, .. } = self.fit;
        let is_narrowed = !is_picture && width < Fit::of(self.content.scene.size, square, true).width;
        let has_letters = square == Fit::ONE_ROW && other.fit.square > square;
        !is_narrowed && !has_letters && (self.calls_width == 0 || self.pitch >= 1.0)
    }

    /// Gives the calls what they can use of the columns that the board leaves in `room`.
    pub fn widen_calls(&mut self, room: u16) {
        if let Some(calls) = self.content.calls.as_ref().filter(|_| self.calls_width > 0) {
            self.calls_width =
                calls.widest(self.pitch >= 2.0).min(self.calls_width + room.saturating_sub(self.width()));
        }
    }
}

impl StatefulWidget for EdgedBoard<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let BoardContent { scene, calls, flags, counts_open } = self.content;
        let whole = centred(area, self.width(), self.height());
        let board = Rect { x: whole.x + self.calls_width, width: self.fit.width, height: self.fit.height, ..whole }
            .intersection(area);
        BoardView::moving(scene, self.fit).render(board, buf, cx);
        let placed = Placed::new(board, self.fit, scene, look);
        if let Some(flags) = flags {
            flags::draw(flags, &placed, area, look, buf);
        }
        if let Some(calls) = calls.as_ref().filter(|_| self.calls_width > 0 && !board.is_empty()) {
            calls.draw_beside(&placed, Rect { x: whole.x, width: self.calls_width, ..area }, look, buf);
        }
        if *counts_open {
            draw_open_counts(&placed, scene, look, buf);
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
const fn open_width(size: Size) -> u16 {
    if size.get() < 10 { 2 } else { 3 }
}
