//! The answers to a question of predict mode.

use ratatui::layout::Rect;

use super::canvas::{Canvas, scroll};
use super::look::Role;
use crate::engine::board::Size;
use crate::screens::app::Click;
use crate::story::playback::Question;
use crate::text::i18n::capital;

pub fn height(question: &Question) -> u16 {
    question.choices.len() as u16 + 2
}

pub fn draw(canvas: &mut Canvas, area: Rect, question: &Question, size: Size) {
    let look = canvas.look;
    let inner = canvas.pane(area, look.lang.predict_title(), Role::Accent);
    let first = scroll(question.choices.len(), inner.height.into(), question.chosen.unwrap_or(0));
    for (row, &answer) in inner.rows().zip(&question.choices[first..]) {
        let text = capital(&look.narrator(size).answer(question.ask, answer));
        if Some(answer) == question.answer() {
            canvas.buffer.set_style(row, look.panel());
            canvas.write(row, look.span(format!("▸ {text}"), Role::Accent));
        } else {
            canvas.write(row, look.span(format!("  {text}"), Role::Text));
        }
        canvas.clickable(row, Click::Answer(answer));
    }
}
