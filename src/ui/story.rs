//! A narration laid out in lines: a badge, a sentence and the reason.

use super::canvas::{Text, width};
use super::look::{Look, Role};
use super::narrator::Narration;

/// Wide enough for every badge, so that the sentence starts in the same place at each step.
const BADGE: u16 = 15;

impl Narration {
    /// The badge on the left, and the text beside it.
    pub fn beside_badge(&self, look: Look, room: u16) -> Vec<Text> {
        let badge = Text::from(look.badge_span(&self.badge, self.tint));
        let indent = BADGE.max(width(&badge) + 2);
        let mut lines = self.text(look, room.saturating_sub(indent));
        for (at, line) in lines.iter_mut().enumerate() {
            let mut lead = if at == 0 { badge.clone() } else { Text::default() };
            lead.push_span(" ".repeat((indent - width(&lead)).into()));
            line.spans.splice(0..0, lead);
        }
        lines
    }

    /// The text alone, for where the badge has a line of its own.
    pub fn text(&self, look: Look, room: u16) -> Vec<Text> {
        [look.wrapped(&self.sentence, Role::Strong, room), look.wrapped(&self.detail, Role::Dim, room)].concat()
    }
}
