//! The code pane: the program, with the line that has just run and the values that it ran with.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::lines::{right_title, width};
use crate::screens::app::{Click, Command, Scope};
use crate::screens::content::CodePane;
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::story::step::{Listing, Section};
use crate::widget::{Look, scroll};

/// The columns left of the code: with the lines' numbers, and with their marks alone.
const NUMBERED_GUTTER: u16 = 6;
const BARE_GUTTER: u16 = 2;
/// The columns that values need to line up in a column of their own.
const VALUES: u16 = 18;

/// The rows to take of `room`, of which other panes would like `others`. The safety test is shown if all fit, and at
/// their cost if it is needed.
pub fn height(code: &CodePane, room: u16, others: u16) -> u16 {
    let search = code.listing.section(Section::Search).len() as u16 + 2;
    let test = code.listing.section(Section::SafetyTest).len() as u16 + 1;
    room.min(if code.needs_test() || search + test + others <= room { search + test } else { search })
}

impl StatefulWidget for &CodePane<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let listing = self.listing;
        let mut block = look.pane(&self.title, Role::Border);
        let inner = block.inner(area);
        let shown = visible_lines(listing, inner.height.into());
        let test = listing.section(Section::SafetyTest);
        let current = shown.iter().position(|&at| at.is_some() && at == listing.current);
        let focus = if listing.test_is_wanted { shown.len() } else { current.unwrap_or(0) };
        let first = scroll(shown.len(), inner.height.into(), focus);
        let longest = shown.iter().flatten().map(|&at| listing.lines[at].text.width()).max().unwrap_or(0) as u16;
        let has_numbers = inner.width + 3 >= NUMBERED_GUTTER + longest + VALUES;
        let gutter = if has_numbers { NUMBERED_GUTTER } else { BARE_GUTTER };

        let mut crowded_out = Line::default();
        for (row, &at) in inner.rows().zip(&shown[first..]) {
            let Some(at) = at else { continue };
            let line = &listing.lines[at];
            let number = (has_numbers && line.section == Section::Search).then(|| format!("{:>2}", at + 1));
            let mut text = margin(self, at, number, gutter, look);
            text.extend(look.rich(&self.coloured(at, &line.text)));
            let is_cut = width(&text) > row.width;
            if test.first() == Some(&at) && !shown.contains(&Some(at + 1)) {
                text.push_span(look.span(" …", Role::Dim));
            }
            if let Some(note) = self.note(at).map(|note| look.rich(&note)) {
                let spare = row.width.saturating_sub(width(&text) + width(&note));
                if inner.width >= gutter + longest + VALUES {
                    text.push_span(" ".repeat((gutter + longest + 3).saturating_sub(width(&text)).into()));
                    text.extend(note);
                } else if spare > 0 {
                    text.push_span(" ".repeat((spare - 1).max(1).into()));
                    text.extend(note);
                } else if !line.faulty {
                    crowded_out.extend([" ".into()].into_iter().chain(note).chain([" ".into()]));
                }
            }
            draw_row(self, at, text, row, buf, cx);
            if is_cut {
                look.line("…", Role::Dim).right_aligned().render(row, buf);
            }
        }

        // Values with no room beside their line go in the frame.
        block = block.title_bottom(right_title(crowded_out));
        let key = Scope::Screen(Screen::Search).key(Command::SafetyTest);
        let offer = right_title(vec![look.span(format!(" {key}"), Role::Value), look.span(" attacked() ", Role::Dim)]);
        let is_test_hidden = test.last().is_some_and(|&last| !shown.contains(&Some(last)));
        if is_test_hidden && self.title.width() as u16 + width(&offer) + 3 <= inner.width {
            let place = Rect::new(inner.right() - width(&offer), area.y, width(&offer), 1);
            cx.clickable(place, Click::Command(Command::SafetyTest));
            block = block.title(offer);
        }
        block.render(area, buf);
    }
}

/// The marks left of a line, and its number, in `gutter` columns.
pub fn margin(code: &CodePane, at: usize, number: Option<String>, gutter: u16, look: Look) -> Line<'static> {
    let mark = match code.breakpoint(at) {
        _ if code.listing.lines[at].faulty => "!",
        Some((_, true)) => "◆",
        _ => " ",
    };
    Line::from(vec![
        look.span(mark, Role::Bad),
        look.span(if code.listing.current == Some(at) { "▸" } else { " " }, Role::Accent),
        look.span(format!("{:1$}", number.unwrap_or_default(), usize::from(gutter) - 2), Role::Dim),
    ])
}

/// Draws a row of line `at`, on a background if that is running. A click on it toggles its breakpoint.
pub fn draw_row(code: &CodePane, at: usize, text: Line, row: Rect, buf: &mut Buffer, cx: &mut Context) {
    if code.listing.current == Some(at) {
        buf.set_style(row, cx.look.panel());
    }
    text.render(row, buf);
    if let Some((breakpoint, _)) = code.breakpoint(at) {
        cx.clickable(row, Click::Breakpoint(breakpoint));
    }
}

/// The search, then a gap and as much of the safety test as there is room for: all, its faulty line, or none.
fn visible_lines(listing: &Listing, room: usize) -> Vec<Option<usize>> {
    let search = listing.section(Section::Search);
    let mut test = listing.section(Section::SafetyTest);
    if search.len() + 1 + test.len() > room && !listing.test_is_wanted {
        let spare = room.saturating_sub(search.len() + 2).max(1);
        test = match test.iter().position(|&at| listing.lines[at].faulty) {
            Some(faulty) => {
                let from = (faulty + 1).saturating_sub(spare.div_ceil(2)).max(1);
                test[..1].iter().chain(test[from..].iter().take(spare)).copied().collect()
            }
            None => Vec::new(),
        };
    }
    let gap = (!test.is_empty() && search.len() + test.len() < room).then_some(None);
    search.into_iter().map(Some).chain(gap).chain(test.into_iter().map(Some)).collect()
}
