//! The code, ours or a student's, with the line that has just run and the values that it ran with.
//!
//! A long line is wrapped, and where lines of ours are left out a mark says so. A student's lines have their numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::lines::{width, wrapped};
use crate::screens::app::{Click, Command, Scope};
use crate::screens::content::{CodePane, RichText};
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::story::step::{Section, Value};
use crate::widget::{Look, scroll};

/// A line of data may be far longer than any pane. So many characters of it are shown.
const LONGEST: usize = 600;
/// The columns that values need to line up in a column of their own.
const VALUES: u16 = 16;

/// A row of the pane.
#[derive(Clone, Default)]
struct Row {
    /// The line that it is a part of, and whether it is the first part.
    line: Option<usize>,
    is_first: bool,
    text: Line<'static>,
}

impl Row {
    fn cut_mark(look: Look) -> Self {
        Self { text: look.line("  …", Role::Dim), ..Self::default() }
    }
}

impl CodePane<'_> {
    /// The rows to take of `room`, of which other panes would like `others`. The helper is shown if all fit, and at their
    /// cost if it is needed.
    pub(super) fn height(&self, area: Rect, others: u16, look: Look) -> u16 {
        let [search, helper] = [Section::Search, Section::Helper].map(|section| {
            self.rows(self.listing.section(section).into_iter().take(area.height.into()), area.width, look).len() as u16
        });
        let whole = if self.fits_side_by_side(area) { search.max(helper) } else { search + 1 + helper };
        area.height.min(if self.needs_helper() || whole + others <= area.height + 1 { whole } else { search + 3 })
    }

    /// With its gutter and its values.
    fn width(&self) -> u16 {
        let longest = self.listing.lines.iter().map(|line| line.text.width().min(LONGEST)).max().unwrap_or(0);
        self.gutter() + longest as u16 + VALUES
    }

    fn fits_side_by_side(&self, area: Rect) -> bool {
        self.listing.file.is_none() && 2 * self.width() <= area.width + VALUES / 2
    }

    /// The columns left of the code: for a mark, and for a student's a second mark and the number.
    fn gutter(&self) -> u16 {
        if self.listing.file.is_some() { self.listing.lines.len().to_string().len().max(2) as u16 + 3 } else { 1 }
    }

    fn rows(&self, lines: impl Iterator<Item = usize>, width: u16, look: Look) -> Vec<Row> {
        let listing = self.listing;
        let room = width.saturating_sub(self.gutter());
        // Halving wide indentation keeps the shape of the code, and wraps fewer of its lines.
        let has_narrow_steps = listing.lines.iter().any(|line| indent_of(&line.text) == 2);
        let is_cramped = !has_narrow_steps && listing.lines.iter().any(|line| line.text.width() > room.into());
        let mut rows = Vec::new();
        for at in lines {
            let line = &listing.lines[at].text;
            let indent = indent_of(line);
            let dropped = if is_cramped { indent / 2 } else { 0 };
            let mut text: String = line[dropped..].chars().take(LONGEST).collect();
            if listing.file.is_none() && text.width() > room.into() {
                text = text.replace(" = ", "=").replace(" < ", "<");
            }
            let parts = wrapped(look.rich(&self.coloured(at, &text)), room, indent - dropped + 2);
            rows.extend(parts.into_iter().enumerate().map(|(part, text)| Row {
                line: Some(at),
                is_first: part == 0,
                text,
            }));
        }
        rows
    }

    /// A student's file around the line in view, under its name.
    fn file_rows(&self, name: &str, area: Rect, look: Look) -> Vec<Row> {
        let listing = self.listing;
        let height = usize::from(area.height.saturating_sub(1));
        let count = listing.lines.len().max(1);
        let middle = (listing.current.unwrap_or(0) + count - listing.scrolled % count) % count;
        let rows =
            self.rows(middle.saturating_sub(height)..(middle + height).min(listing.lines.len()), area.width, look);
        let first = scroll(rows.len(), height, rows.iter().position(|row| row.line == Some(middle)).unwrap_or(0));
        let title = Row { text: look.line(name, Role::Dim), ..Row::default() };
        [title].into_iter().chain(rows.into_iter().skip(first)).collect()
    }

    /// The search, and under it all of the helper, a part of it, or its first line.
    fn our_rows(&self, area: Rect, look: Look) -> Vec<Row> {
        let listing = self.listing;
        let room = usize::from(area.height);
        let [search, mut helper] = [Section::Search, Section::Helper]
            .map(|section| self.rows(listing.section(section).into_iter(), area.width, look));
        if search.len() + helper.len() > room && !self.needs_helper() {
            helper.truncate(usize::from(search.len() + 2 <= room));
            helper.extend((!helper.is_empty()).then(|| Row::cut_mark(look)));
        }
        let helper_room = helper.len().min(room.saturating_sub(search.len()).max(room / 2));
        let is_running = |at: usize| listing.current == Some(at) || listing.value(at) == Some(&Value::InHelper);
        let is_news = |at: usize| listing.current == Some(at) || listing.lines[at].faulty;
        let mut rows = window(search, room - helper_room, is_running, look);
        rows.extend((rows.len() + helper_room < room).then(Row::default));
        rows.extend(window(helper, helper_room, is_news, look));
        rows
    }

    /// The marks left of a line, and a student's number for it.
    fn margin(&self, at: usize, look: Look) -> Line<'static> {
        let mark = match self.breakpoint(at) {
            _ if self.listing.lines[at].faulty => "!",
            Some((_, true)) => "◆",
            _ => " ",
        };
        let pointer = if self.listing.current == Some(at) { "▸" } else { " " };
        if self.listing.file.is_none() {
            return if mark == " " { look.line(pointer, Role::Accent) } else { look.line(mark, Role::Bad) };
        }
        let number = format!("{:>1$} ", at + 1, usize::from(self.gutter()) - 3);
        Line::from(vec![look.span(mark, Role::Bad), look.span(pointer, Role::Accent), look.span(number, Role::Dim)])
    }

    /// The first of a line's notes that has room after its text, with the gap before it.
    fn note(&self, at: usize, used: u16, right: u16, cx: &Context) -> Option<Line<'static>> {
        let mut notes = self.notes(at);
        if self.offers_helper_at(at) {
            let key = Scope::Screen(Screen::Search).key(Command::SafetyTest);
            notes.extend([cx.lang.goes_in(&key), key].map(|offer| RichText::new(offer, Role::Value)));
        }
        let mut note = notes.iter().map(|note| cx.look.rich(note)).find(|note| used + width(note) < right)?;
        note.spans.insert(0, " ".repeat((right - used - width(&note)).into()).into());
        Some(note)
    }
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// As many rows as there is room for, around the first line that `matters`, and a mark at each end that is cut.
fn window(rows: Vec<Row>, room: usize, matters: impl Fn(usize) -> bool, look: Look) -> Vec<Row> {
    let first = scroll(rows.len(), room, rows.iter().position(|row| row.line.is_some_and(&matters)).unwrap_or(0));
    let is_cut_below = first + room < rows.len();
    let mut shown: Vec<Row> = rows.into_iter().skip(first).take(room).collect();
    if let [top, _, .., bottom] = &mut shown[..] {
        if first > 0 {
            *top = Row::cut_mark(look);
        }
        if is_cut_below {
            *bottom = Row::cut_mark(look);
        }
    }
    shown
}

impl StatefulWidget for &CodePane<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let narrowed = Rect { width: area.width.min(self.width()), ..area };
        if let Some(name) = &self.listing.file {
            self.draw_rows(self.file_rows(name, area, look), area, buf, cx);
        } else if self.fits_side_by_side(area) {
            let halves: [Rect; 2] = Layout::horizontal([Length(narrowed.width), Fill(1)]).spacing(2).areas(area);
            for (section, half) in [Section::Search, Section::Helper].into_iter().zip(halves) {
                let rows = self.rows(self.listing.section(section).into_iter(), half.width, look);
                self.draw_rows(
                    window(rows, half.height.into(), |at| self.listing.current == Some(at), look),
                    half,
                    buf,
                    cx,
                );
            }
        } else {
            self.draw_rows(self.our_rows(area, look), narrowed, buf, cx);
        }
    }
}

impl CodePane<'_> {
    fn draw_rows(&self, rows: Vec<Row>, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        for (place, Row { line, is_first, text }) in area.rows().zip(rows) {
            let mut row = match line.filter(|_| is_first) {
                Some(at) => self.margin(at, look),
                None => Line::from(" ".repeat(if line.is_some() { self.gutter().into() } else { 1 })),
            };
            row.extend(text);
            if let Some(at) = line {
                if let Some(note) = self.note(at, width(&row), area.width, cx).filter(|_| is_first) {
                    row.extend(note);
                }
                if self.listing.current == Some(at) {
                    buf.set_style(place, look.panel());
                }
                if let Some((breakpoint, _)) = self.breakpoint(at) {
                    cx.clickable(place, Click::Breakpoint(breakpoint));
                } else if self.offers_helper_at(at) {
                    cx.clickable(place, Click::Command(Command::SafetyTest));
                }
            }
            row.render(place, buf);
        }
    }
}
