//! A narration laid out in lines: a badge, a sentence and the reason.

use ratatui::text::Line;

use super::lines::width;
use crate::story::palette::Role;
use crate::story::step::Narration;
use crate::widget::Look;

/// Wide enough for the usual badges, so that the sentence starts in the same place at each step.
const BADGE: u16 = 15;
/// With less room than this, the text runs on under the badge.
const ROOM_FOR_A_COLUMN: u16 = 100;

impl Narration {
    /// The badge on the left, and the text after it.
    pub fn lines(&self, look: Look, room: u16) -> Vec<Line<'static>> {
        let badge = look.badge_span(&self.badge, self.tint);
        if room < ROOM_FOR_A_COLUMN {
            // The badge's place is held by a word of its width while the sentence is wrapped.
            let holder = "_".repeat(badge.width());
            let mut lines = Self { sentence: format!("{holder} {}", self.sentence), ..self.clone() }.text(look, room);
            if let Some(first) = lines.first_mut() {
                let rest = first.to_string().trim_start_matches('_').to_owned();
                *first = vec![badge, look.span(rest, Role::Strong)].into();
            }
            return lines;
        }
        let indent = BADGE.max(badge.width() as u16 + 2);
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
