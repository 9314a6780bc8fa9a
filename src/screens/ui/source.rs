//! The pane of a student's own code. Lines are spoken of by their numbers, and a long one is wrapped, not cut.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Context;
use super::code::{draw_row, margin};
use crate::screens::content::CodePane;
use crate::story::palette::Role;
use crate::story::step::Listing;
use crate::widget::scroll;

/// A line of data may be far longer than any pane. So many characters of it are shown.
const LONGEST: usize = 600;

fn gutter(listing: &Listing) -> u16 {
    listing.lines.len().to_string().len().max(2) as u16 + 3
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// About how many rows would show all of it.
pub fn height(listing: &Listing, width: u16) -> u16 {
    let room = usize::from(width.saturating_sub(gutter(listing) + 2).max(1));
    let rows: usize =
        listing.lines.iter().take(u8::MAX.into()).map(|line| line.text.width().min(LONGEST) / room + 1).sum();
    rows.min(u8::MAX.into()) as u16 + 2
}

pub struct SourcePane<'a>(pub &'a CodePane<'a>);

impl StatefulWidget for SourcePane<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let Self(code) = self;
        let listing = code.listing;
        let block = look.pane(&code.title, Role::Border);
        let inner = block.inner(area);
        block.render(area, buf);
        let gutter = gutter(listing);
        let room = inner.width.saturating_sub(gutter);
        let height = usize::from(inner.height);
        let count = listing.lines.len().max(1);
        let middle = (listing.current.unwrap_or(0) + count - listing.scrolled % count) % count;
        let near = middle.saturating_sub(height)..(middle + height).min(listing.lines.len());
        // Halving wide indentation keeps the shape of the code, and wraps fewer of its lines.
        let has_narrow_steps = listing.lines.iter().any(|line| indent_of(&line.text) == 2);
        let is_cramped = !has_narrow_steps && listing.lines.iter().any(|line| line.text.width() > room.into());

        let mut rows: Vec<(usize, Line<'static>)> = Vec::new();
        for at in near {
            let line = &listing.lines[at];
            let indent = indent_of(&line.text);
            let dropped = if is_cramped { indent / 2 } else { 0 };
            let text: String = line.text[dropped..].chars().take(LONGEST).collect();
            let text = look.rich(&code.coloured(at, &text));
            rows.extend(wrapped(text, room, indent - dropped + 2).into_iter().map(|row| (at, row)));
        }
        let first = scroll(rows.len(), height, rows.iter().position(|(at, _)| *at == middle).unwrap_or(0));
        let mut above = first.checked_sub(1).map(|before| rows[before].0);
        for (place, (at, text)) in inner.rows().zip(rows.into_iter().skip(first)) {
            let mut row = if above.replace(at) == Some(at) {
                Line::from(Span::raw(" ".repeat(gutter.into())))
            } else {
                margin(code, at, Some(format!("{:>1$}", at + 1, usize::from(gutter) - 3)), gutter, look)
            };
            row.extend(text);
            draw_row(code, at, row, place, buf, cx);
        }
    }
}

/// A line in rows of `room` cells, broken after a space where it has one. The later rows are indented.
pub fn wrapped(line: Line<'static>, room: u16, indent: usize) -> Vec<Line<'static>> {
    let room = usize::from(room.max(2));
    let indent = indent.min(room / 2);
    let mut rest: Vec<Span> = line
        .spans
        .iter()
        .flat_map(|span| span.content.chars().map(|c| Span::styled(c.to_string(), span.style)))
        .collect();
    let mut rows = Vec::new();
    loop {
        let lead = if rows.is_empty() { 0 } else { indent };
        let mut used = lead;
        let fits = |span: &&Span| {
            used += span.content.chars().next().and_then(UnicodeWidthChar::width).unwrap_or(0);
            used <= room
        };
        let fitting = rest.iter().take_while(fits).count().max(1).min(rest.len());
        let after_space = rest[..fitting].iter().rposition(|span| span.content == " ").filter(|&at| at > fitting / 2);
        let taken = if fitting == rest.len() { fitting } else { after_space.map_or(fitting, |at| at + 1) };
        rows.push([Span::raw(" ".repeat(lead))].into_iter().chain(rest.drain(..taken)).collect());
        if rest.iter().all(|span| span.content == " ") {
            return rows;
        }
    }
}
