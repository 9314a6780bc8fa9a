//! Text as ratatui's spans and lines, in the colours of its roles.

use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding};
use unicode_width::UnicodeWidthChar;

use crate::screens::content::RichText;
use crate::story::palette::Role;
use crate::story::scene::Tint;
use crate::text::i18n::{Lang, plain_spaces};
use crate::text::wrap::wrap;
use crate::widget::Look;

impl Look {
    pub fn span(&self, text: impl AsRef<str>, role: Role) -> Span<'static> {
        Span::styled(plain_spaces(&self.glyphs.spell(text.as_ref())), self.text(role))
    }

    pub fn line(&self, text: impl AsRef<str>, role: Role) -> Line<'static> {
        self.span(text, role).into()
    }

    pub fn rich(&self, text: &RichText) -> Line<'static> {
        text.0.iter().map(|(piece, role)| self.span(piece, *role)).collect()
    }

    pub fn badge_span(&self, text: &str, tint: Tint) -> Span<'static> {
        Span::styled(plain_spaces(&format!(" {text} ")), self.badge(tint))
    }

    /// ratatui's own wrapping does not know where Chinese may break.
    pub fn wrapped(&self, text: &str, role: Role, width: u16) -> Vec<Line<'static>> {
        wrap(&self.glyphs.spell(text), width)
            .into_iter()
            .map(|line| Span::styled(line, self.text(role)).into())
            .collect()
    }

    /// A frame with a title.
    pub fn pane(&self, title: &str, border: Role) -> Block<'static> {
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(self.text(border));
        if title.is_empty() {
            return block;
        }
        let role = if border == Role::Border { Role::Dim } else { border };
        block.title(left_title(self.span(format!(" {title} "), role)))
    }

    /// The same with a margin inside.
    pub fn padded_pane(&self, title: &str, border: Role) -> Block<'static> {
        self.pane(title, border).padding(Padding::horizontal(1))
    }

    /// For the bottom of a pane that can be scrolled further.
    pub fn more_below(&self, lang: Lang) -> Line<'static> {
        right_title(self.span(format!(" ▾ {} ", lang.more_below()), Role::Accent))
    }
}

/// A title that keeps one cell away from the corner on its left.
pub fn left_title(title: Span<'static>) -> Line<'static> {
    Line::from(vec!["─".into(), title])
}

pub fn right_title(title: impl Into<Line<'static>>) -> Line<'static> {
    let mut title: Line = title.into();
    title.push_span("─");
    title.right_aligned()
}

pub fn width(line: &Line) -> u16 {
    line.width().min(usize::from(u16::MAX)) as u16
}

/// Two pieces of a line, with a gap if there are both.
pub fn join(mut left: Line<'static>, right: Line<'static>) -> Line<'static> {
    if width(&left) > 0 && width(&right) > 0 {
        left.push_span("   ");
    }
    left.extend(right);
    left
}

/// A line in rows of `room` cells, broken after a space where it has one. The later rows are indented.
pub fn wrapped(line: Line<'static>, room: u16, indent: usize) -> Vec<Line<'static>> {
    let room = usize::from(room.max(2));
    if line.width() <= room {
        return vec![line];
    }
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
