//! A narration laid out in lines: a badge, a sentence and the reason.

use ratatui::text::Line;

use super::lines::width;
use crate::story::palette::Role;
use crate::story::step::Narration;
use crate::widget::Look;

/// Wide enough for the usual badges, so that the sentence starts in the same place at each step.
const BADGE: u16 = 14;
/// With less room than this, the text runs on under the badge.
const ROOM_FOR_A_COLUMN: u16 = 76;

impl Narration {
    /// The badge on the left, and the text after it.
    pub fn lines(&self, look: Look, room: u16) -> Vec<Line<'static>> {
        if room < ROOM_FOR_A_COLUMN { self.running_on(look, room) } else { self.beside_badge(look, room) }
    }

    /// The same in at most so many rows, which it takes the detail away for if it must.
    pub fn within(&self, look: Look, room: u16, rows: u16) -> Vec<Line<'static>> {
        let short = Self { detail: String::new(), ..self.clone() };
        let mut ways =
            [self, &short].into_iter().flat_map(|told| [told.lines(look, room), told.running_on(look, room)]);
        ways.find(|lines| lines.len() <= rows.into()).unwrap_or_else(|| short.running_on(look, room))
    }

    fn running_on(&self, look: Look, room: u16) -> Vec<Line<'static>> {
        let badge = look.badge_span(&self.badge, self.tint);
        // The badge's place is held by a word of its width while the sentence is wrapped.
        let holder = "_".repeat(badge.width());
        let mut lines = Self { sentence: format!("{holder} {}", self.sentence), ..self.clone() }.text(look, room);
        if let Some(first) = lines.first_mut() {
            let rest = first.to_string().trim_start_matches('_').to_owned();
            *first = vec![badge, look.span(rest, Role::Strong)].into();
        }
        lines
    }

    fn beside_badge(&self, look: Look, room: u16) -> Vec<Line<'static>> {
        let badge = look.badge_span(&self.badge, self.tint);
        let indent = BADGE.max(badge.width() as u16 + 1);
        let mut lines = self.text(look, room - indent);
        for (at, line) in lines.iter_mut().enumerate() {
            let mut lead = if at == 0 { badge.clone().into() } else { Line::default() };
            lead.push_span(" ".repeat((indent - width(&lead)).into()));
            line.spans.splice(0..0, lead);
        }
        lines
    }

    /// The badge on a line of its own, and the text under it.
    pub fn column(&self, look: Look, room: u16) -> Vec<Line<'static>> {
        [vec![look.badge_span(&self.badge, self.tint).into()], self.text(look, room)].concat()
    }

    /// The text alone.
    pub fn text(&self, look: Look, room: u16) -> Vec<Line<'static>> {
        [look.wrapped(&self.sentence, Role::Strong, room), look.wrapped(&self.detail, Role::Dim, room)].concat()
    }
}
