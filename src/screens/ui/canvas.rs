//! What every pane draws on: a buffer that clips, a look, and a record of what the mouse can pick.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::look::{Look, Role};
use super::{Glyphs, wrap};
use crate::screens::app::Click;
use crate::screens::picture::Drawing;
use crate::story::step::{AnimationFrame, Tint};
use crate::text::i18n::plain_spaces;

pub type Text = Line<'static>;

/// Where on the screen a click picks what. Later regions lie on top.
#[derive(Clone, Debug, Default)]
pub struct Regions(Vec<(Rect, Click)>);

impl Regions {
    pub fn at(&self, x: u16, y: u16) -> Option<Click> {
        let &(area, click) = self.0.iter().rev().find(|(area, _)| area.contains(Position::new(x, y)))?;
        Some(if matches!(click, Click::Timeline { .. }) { Self::along(area, x, false) } else { click })
    }

    /// The timeline under a pointer that may have strayed from it since the button went down.
    pub fn drag(&self, x: u16) -> Option<Click> {
        self.0
            .iter()
            .find(|(_, click)| matches!(click, Click::Timeline { .. }))
            .map(|&(area, _)| Self::along(area, x, true))
    }

    fn along(area: Rect, x: u16, dragged: bool) -> Click {
        let fraction = f64::from(x.saturating_sub(area.x)) / f64::from(area.width.max(2) - 1);
        Click::Timeline { fraction: fraction.min(1.0), dragged }
    }
}

/// What a cell holds while a picture shows in it. Whatever is written there later covers that part of the picture.
pub const PICTURE: char = '\u{fffc}';

/// What there is to a frame besides its characters.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub regions: Regions,
    /// Each shows in those of its cells that still hold [`PICTURE`].
    pub pictures: Vec<(Rect, Drawing)>,
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    /// The board in view, while it moves.
    pub pose: Option<AnimationFrame>,
    frame: Frame,
}

impl Look {
    pub fn span(&self, text: impl AsRef<str>, role: Role) -> Span<'static> {
        Span::styled(self.glyphs.spell(text.as_ref()).into_owned(), self.text(role))
    }

    pub fn line(&self, text: impl AsRef<str>, role: Role) -> Text {
        self.span(text, role).into()
    }

    pub fn badge_span(&self, text: &str, tint: Tint) -> Span<'static> {
        Span::styled(format!(" {text} "), self.badge(tint))
    }

    pub fn wrapped(&self, text: &str, role: Role, width: u16) -> Vec<Text> {
        wrap(&self.glyphs.spell(text), width)
            .into_iter()
            .map(|line| Span::styled(line, self.text(role)).into())
            .collect()
    }
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        let mut canvas = Self { buffer, look, pose: None, frame: Frame::default() };
        canvas.clear(canvas.buffer.area, look.ground());
        canvas
    }

    /// Swaps the characters that the terminal lacks for their stand-ins.
    pub fn finish(self) -> Frame {
        if self.look.glyphs != Glyphs::Unicode {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let shown = cell.symbol().chars().next().map_or(' ', |c| self.look.glyphs.stand_in(c));
                if !cell.symbol().starts_with(PICTURE) {
                    cell.set_char(shown);
                }
            }
        }
        self.frame
    }

    /// Puts a drawing from [`Look::drawing`] on its cells. Pictures must not overlap.
    pub fn picture(&mut self, area: Rect, drawing: Drawing) {
        let ground = self.look.ground();
        self.clear(area, ground);
        for at in area.positions() {
            self.put(at.x, at.y, PICTURE, ground);
        }
        self.frame.pictures.push((area, drawing));
    }

    pub fn clickable(&mut self, area: Rect, click: Click) {
        self.frame.regions.0.push((area, click));
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Blanks `area`, and the halves of any wide characters that straddle its edges.
    pub fn clear(&mut self, area: Rect, style: Style) {
        for y in area.top()..area.bottom() {
            let before = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = before.filter(|cell| cell.symbol().width() > 1) {
                cell.set_char(' ');
            }
            for x in area.left()..area.right() {
                self.put(x, y, ' ', style);
            }
        }
    }

    /// Writes from the left of `area`'s first row, and returns the part of the row that is left.
    pub fn write(&mut self, area: Rect, line: impl Into<Text>) -> Rect {
        let area = area.intersection(self.buffer.area);
        let mut rest = Rect { height: area.height.min(1), ..area };
        if rest.is_empty() {
            return rest;
        }
        for span in &line.into().spans {
            let mut last: Option<Position> = None;
            for c in plain_spaces(&span.content).chars() {
                match (c.width().unwrap_or(0) as u16, last) {
                    (0, Some(at)) if !c.is_control() => {
                        let joined = format!("{}{c}", self.buffer[at].symbol());
                        self.buffer[at].set_symbol(&joined);
                    }
                    (0, _) => {}
                    (width, _) if width > rest.width => return Rect { width: 0, ..rest },
                    (width, _) => {
                        // The cell under a wide character's second half keeps the style, in case it is uncovered.
                        self.put(rest.x, rest.y, c, span.style);
                        for half in 1..width {
                            self.put(rest.x + half, rest.y, ' ', span.style);
                        }
                        last = Some(rest.as_position());
                        rest = skip_columns(rest, width);
                    }
                }
            }
        }
        rest
    }

    pub fn write_right(&mut self, area: Rect, line: impl Into<Text>) {
        let line: Text = line.into();
        self.write(skip_columns(area, area.width.saturating_sub(width(&line))), line);
    }

    pub fn write_centred(&mut self, area: Rect, line: impl Into<Text>) {
        let line: Text = line.into();
        self.write(skip_columns(area, area.width.saturating_sub(width(&line)) / 2), line);
    }

    /// Writes lines from the top of `area`, and returns the part that is left.
    pub fn write_lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Text>) -> Rect {
        let mut rest = area;
        for line in lines {
            self.write(rest, line);
            rest = skip_rows(rest, 1);
        }
        rest
    }

    pub fn write_lines_centred(&mut self, area: Rect, lines: impl IntoIterator<Item = Text>) {
        for (row, line) in area.rows().zip(lines) {
            self.write_centred(row, line);
        }
    }

    /// Draws a frame with a title, and returns the room inside.
    pub fn pane(&mut self, area: Rect, title: &str, border: Role) -> Rect {
        let area = area.intersection(self.buffer.area);
        self.draw_border(area, self.look.text(border));
        let role = if border == Role::Border { Role::Dim } else { border };
        if !title.is_empty() {
            self.write(area.inner(Margin::new(2, 0)), self.look.span(format!(" {title} "), role));
        }
        area.inner(Margin::new(1, 1))
    }

    fn draw_border(&mut self, area: Rect, style: Style) {
        if area.is_empty() {
            return;
        }
        let right = area.right() - 1;
        let bottom = area.bottom() - 1;
        for y in area.y..=bottom {
            self.put(area.x, y, '│', style);
            self.put(right, y, '│', style);
        }
        for x in area.x..=right {
            self.put(x, area.y, '─', style);
            self.put(x, bottom, '─', style);
        }
        self.put(right, bottom, '╯', style);
        self.put(right, area.y, '╮', style);
        self.put(area.x, bottom, '╰', style);
        self.put(area.x, area.y, '╭', style);
    }
}

pub fn width(line: &Text) -> u16 {
    line.width().min(usize::from(u16::MAX)) as u16
}

/// `area` without its first `count` rows.
pub fn skip_rows(area: Rect, count: u16) -> Rect {
    let count = count.min(area.height);
    Rect { y: area.y + count, height: area.height - count, ..area }
}

pub fn skip_columns(area: Rect, count: u16) -> Rect {
    let count = count.min(area.width);
    Rect { x: area.x + count, width: area.width - count, ..area }
}

pub fn top_rows(area: Rect, count: u16) -> Rect {
    Rect { height: count.min(area.height), ..area }
}

pub fn bottom_rows(area: Rect, count: u16) -> Rect {
    skip_rows(area, area.height.saturating_sub(count))
}

/// `area` without its last `count` rows.
pub fn above_bottom(area: Rect, count: u16) -> Rect {
    top_rows(area, area.height.saturating_sub(count))
}

pub fn left_columns(area: Rect, count: u16) -> Rect {
    Rect { width: count.min(area.width), ..area }
}

/// The first `count` rows of `area`, and the rest.
pub fn split_top(area: Rect, count: u16) -> (Rect, Rect) {
    (top_rows(area, count), skip_rows(area, count))
}

/// All of `area` but its last `count` rows, and those.
pub fn split_bottom(area: Rect, count: u16) -> (Rect, Rect) {
    (above_bottom(area, count), bottom_rows(area, count))
}

pub fn split_left(area: Rect, count: u16) -> (Rect, Rect) {
    (left_columns(area, count), skip_columns(area, count))
}

/// Whether `area` is taller than it is wide, as a phone's screen is. A cell is twice as tall as it is wide.
pub const fn is_upright(area: Rect) -> bool {
    area.width < 2 * area.height
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The first of `total` lines to show in `room`, so that line `focus` is in view.
pub fn scroll(total: usize, room: usize, focus: usize) -> usize {
    focus.saturating_sub(room / 2).min(total.saturating_sub(room))
}

/// Two pieces of a line, with a gap if there are both.
pub fn join(mut left: Text, right: Text) -> Text {
    if width(&left) > 0 && width(&right) > 0 {
        left.push_span("   ");
    }
    left.extend(right);
    left
}
