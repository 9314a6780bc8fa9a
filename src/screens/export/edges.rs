//! What stands along a board's edges in a drawing: its labels, the calls, the flags and the counts of open squares.

use crate::engine::board::{Line, Square};
use crate::screens::content::{BoardContent, CallStack, CallStatus};
use crate::screens::picture::{Anchor, Drawing, Point};
use crate::story::flags::{Flag, Flags};
use crate::story::options::Settings;
use crate::story::palette::Ink;
use crate::story::scene::Scene;

/// Where a board lies in a drawing that has room for its edges.
#[derive(Clone, Copy)]
pub struct BoardFrame {
    pub corner: Point,
    pub side: f32,
    pub width: f32,
    pub height: f32,
    n: usize,
    settings: Settings,
    /// The size of the letters, and the distance of the labels from the top of the squares.
    font: f32,
    labels_above: f32,
}

impl BoardFrame {
    pub fn of(board: &BoardContent, side: f32, settings: Settings) -> Self {
        Self::with_letters(board, side, 0.0, settings)
    }

    /// With letters of at least this size, if each row has room for two lines of them.
    pub fn with_letters(board: &BoardContent, side: f32, smallest: f32, settings: Settings) -> Self {
        let n = board.scene.size.get();
        let font = (side / 26.0).max(smallest.min(0.41 * side / n as f32)).min(0.62 * side / n as f32);
        let calls = board.calls.as_ref().map_or(0.0, |calls| {
            0.56 * font * (calls.name_width.max(calls.variable_width) + if calls.is_numbered { 4 } else { 1 }) as f32
        });
        let (above, right, below) = match board {
            BoardContent { flags: Some(_), .. } => (3.2 * font, 2.2 * font, 1.8 * font),
            _ => (
                1.6 * font,
                if board.counts_open { 1.6 * font } else { 0.4 * font },
                if calls > 0.0 { 1.6 * font } else { 0.4 * font },
            ),
        };
        let left = (calls + 1.6 * font).max(if board.flags.is_some() { 3.0 * font } else { 0.0 });
        let corner = Point::new(left.round(), above.round());
        let (width, height) = ((corner.x + side + right).round(), (corner.y + side + below).round());
        Self { corner, side, width, height, n, settings, font, labels_above: above - 0.8 * font }
    }

    pub fn unit(&self) -> f32 {
        self.side / self.n as f32
    }

    /// The middle of a square.
    pub fn centre(&self, Square { row, col }: Square) -> Point {
        let line = if self.settings.flipped { (self.n - 1) as f32 - row as f32 } else { row as f32 };
        self.corner.moved((col as f32 + 0.5) * self.unit(), (line + 0.5) * self.unit())
    }

    fn column_label(&self, col: usize) -> Point {
        Point::new(self.centre(Square::new(0, col)).x, self.corner.y - self.labels_above)
    }
}

impl Drawing {
    /// The numbers of the rows and columns, with those of `focus` singled out.
    pub fn labels(&mut self, scene: &Scene, focus: Option<Square>, frame: &BoardFrame) {
        let Settings { coords, .. } = frame.settings;
        let palette = frame.settings.palette();
        let colour = |is_current: bool| if is_current { palette.accent } else { palette.dim };
        for at in 0..frame.n {
            let beside = Point::new(frame.corner.x - 0.8 * frame.font, frame.centre(Square::new(at, 0)).y);
            let [is_row, is_col] =
                [focus.map(|focus| focus.row), focus.map(|focus| focus.col)].map(|line| line == Some(at));
            self.text(scene.col_label(at, coords), frame.column_label(at), frame.font, Anchor::Middle, colour(is_col));
            self.text(scene.row_label(at, coords), beside, frame.font, Anchor::Middle, colour(is_row));
        }
    }

    /// All that changes from step to step.
    pub fn edges(&mut self, board: &BoardContent, frame: &BoardFrame) {
        let palette = frame.settings.palette();
        for &(row, open) in board.scene.open.iter().filter(|_| board.counts_open) {
            let at = Point::new(frame.corner.x + frame.side + 0.8 * frame.font, frame.centre(Square::new(row, 0)).y);
            self.text(
                open.to_string(),
                at,
                frame.font,
                Anchor::Middle,
                if open == 0 { palette.bad } else { palette.good },
            );
        }
        if let Some(calls) = &board.calls {
            self.calls(calls, frame);
        }
        if let Some(flags) = board.flags {
            self.flags(flags, frame);
        }
    }

    fn calls(&mut self, calls: &CallStack, frame: &BoardFrame) {
        let palette = frame.settings.palette();
        let font = frame.font;
        let left = if calls.is_numbered { 1.5 * font } else { 0.1 * font };
        for (at, call) in calls.lines.iter().enumerate() {
            let is_base_case = call.row == frame.n;
            let height = if is_base_case { 1.4 * font } else { frame.unit() };
            let mut middle = frame.centre(Square::new(call.row, 0)).y;
            if is_base_case {
                middle = middle.clamp(frame.corner.y - 0.8 * font, frame.corner.y + frame.side + 0.8 * font);
            }
            let (role, bar) = call.status.roles();
            if let Some(bar) = bar {
                let stroke = if call.status == CallStatus::Running { 0.24 } else { 0.1 } * font;
                self.rect(Point::new(left, middle - 0.46 * height), stroke, 0.92 * height, palette.of_text(bar));
            }
            if calls.is_numbered {
                self.text((at + 1).to_string(), Point::new(0.7 * font, middle), font, Anchor::Middle, palette.dim);
            }
            let (state, state_role) = &call.state;
            let half = if height >= 2.4 * font { 0.6 * font } else { 0.0 };
            self.text(
                &call.name,
                Point::new(left + 0.5 * font, middle - half),
                font,
                Anchor::Start,
                palette.of_text(role),
            );
            if half > 0.0 {
                self.text(
                    state,
                    Point::new(left + 0.5 * font, middle + half),
                    font,
                    Anchor::Start,
                    palette.of_text(*state_role),
                );
            }
        }
    }

    /// Each flag is a box with its index, which a short line joins to the corner where its diagonal leaves the board.
    fn flags(&mut self, flags: &Flags, frame: &BoardFrame) {
        let palette = frame.settings.palette();
        let font = frame.font;
        let rise = |line: Line| if (line == Line::AntiDiagonal) != frame.settings.flipped { -1.0 } else { 1.0 };
        // The two arrays of diagonals share the right edge, so each has a colour of its own.
        let colour = |line: Line| if line == Line::Diagonal { palette.keyword } else { palette.value };
        for (flag, tint) in flags.all() {
            let end = flag.end(flags.size);
            let is_on_top_or_bottom = end.row == if flag.line == Line::Diagonal { frame.n - 1 } else { 0 };
            let corner = frame.centre(end).moved(frame.unit() / 2.0, rise(flag.line) * frame.unit() / 2.0);
            let middle = match flag.line {
                Line::Column => frame.column_label(flag.index),
                _ if is_on_top_or_bottom => corner.moved(0.9 * font, rise(flag.line) * 0.9 * font),
                _ => corner.moved(1.3 * font, rise(flag.line) * (0.65 * font).min(frame.unit() / 4.0)),
            };
            if flag.line != Line::Column {
                self.line(corner, middle, 0.12 * font, colour(flag.line));
            }
            let (ink, paper) = tint.map_or((colour(flag.line), palette.panel), |tint| {
                (palette.ink(tint, Ink::Piece), palette.surface(tint, true))
            });
            let size = (0.85 * font).min(0.4 * frame.unit());
            self.rect(middle.moved(-0.75 * size, -0.65 * size), 1.5 * size, 1.3 * size, paper);
            self.text(flag.index.to_string(), middle, size, Anchor::Middle, ink);
        }
        for line in [Line::Column, Line::AntiDiagonal, Line::Diagonal] {
            let y = match line {
                Line::Column => frame.column_label(0).y,
                _ => frame.corner.y + frame.side / 2.0 + rise(line) * (frame.side / 2.0 + 0.9 * font),
            };
            let x = if line == Line::Column { frame.corner.x - 2.4 * font } else { frame.corner.x };
            self.text(Flag::array(line), Point::new(x, y), 0.85 * font, Anchor::Start, colour(line));
        }
    }
}
