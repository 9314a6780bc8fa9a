//! The answers to a question of predict mode.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use crate::screens::app::Click;
use crate::screens::content::Choices;
use crate::story::palette::Role;
use crate::widget::scroll;

impl StatefulWidget for &Choices {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let block = look.pane(cx.lang.predict_title(), Role::Accent);
        let inner = block.inner(area);
        block.render(area, buf);
        let first = scroll(self.answers.len(), inner.height.into(), self.chosen.unwrap_or(0));
        for (row, (at, answer)) in inner.rows().zip(self.answers.iter().enumerate().skip(first)) {
            if Some(at) == self.chosen {
                look.line(format!("▸ {}", answer.text), Role::Accent).style(look.panel()).render(row, buf);
            } else {
                look.line(format!("  {}", answer.text), Role::Text).render(row, buf);
            }
            cx.clickable(row, Click::Answer(answer.guess));
        }
    }
}
