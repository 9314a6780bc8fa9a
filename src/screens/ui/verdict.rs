//! The screen for a student's program that has no search to draw.
//!
//! ```text
//! verdict
//! code    error and output
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::Context;
use super::program::{draw_diff, output_line};
use crate::screens::app::VerdictText;
use crate::screens::content::{CodePane, VerdictContent};
use crate::story::palette::Role;
use crate::story::playback::Breakpoints;
use crate::widget::{Look, centred};

/// From this width, the code and the output stand side by side.
const WIDE: u16 = 120;
/// So many lines of the output can be scrolled through.
const MOST_LINES: usize = 2000;

struct VerdictLayout {
    told: Vec<Line<'static>>,
    top: Rect,
    code: Rect,
    output: Rect,
    /// The error first, wrapped so that none of it is lost, and then the output.
    lines: Vec<Line<'static>>,
}

impl VerdictLayout {
    fn of(text: &VerdictText, look: Look, area: Rect) -> Self {
        let area = area.inner(Margin::new(1, 0));
        let told = text.told.column(look, area.width);
        let [top, rest] = Layout::vertical([Length(told.len() as u16), Fill(1)]).areas(area);
        let is_wide = area.width >= WIDE;
        let room = (if is_wide { rest.width.div_ceil(2) } else { rest.width }).saturating_sub(4).max(1);
        let error = text.output.error.iter().flat_map(|line| look.wrapped(line, Role::Bad, room));
        let printed = text.output.text.lines().map(|line| output_line(line, Role::Text, look, room));
        let lines: Vec<Line> = error.chain(printed).take(MOST_LINES).collect();
        // The code gets the rows that a short output leaves.
        let wanted = if text.diff.is_empty() { lines.len().max(1) as u16 + 2 } else { rest.height };
        let [code, output] = if is_wide {
            Layout::horizontal([Length(rest.width / 2), Fill(1)]).areas(rest)
        } else {
            Layout::vertical([Fill(1), Length(wanted.min(rest.height.div_ceil(2)))]).areas(rest)
        };
        Self { told, top, code, output, lines }
    }

    fn overflow(&self) -> usize {
        (self.lines.len() + 2).saturating_sub(self.output.height.into())
    }
}

/// How many lines of the output are out of sight.
pub fn overflow(text: &VerdictText, look: Look, area: Rect) -> usize {
    VerdictLayout::of(text, look, area).overflow()
}

impl StatefulWidget for &VerdictContent<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let Context { look, lang, .. } = *cx;
        let (text, scrolled) = match self {
            VerdictContent::Ready(text, scrolled) => (text, *scrolled),
            VerdictContent::Waiting(sentence) => {
                let text = Text::from(look.wrapped(sentence, Role::Strong, area.width));
                let room = centred(area, area.width, text.height() as u16);
                return text.centered().render(room, buf);
            }
        };
        let layout = VerdictLayout::of(text, look, area);
        let hidden = layout.overflow();
        Text::from(layout.told).render(layout.top, buf);
        CodePane::of(&text.listing, &Breakpoints::default(), lang).render(layout.code, buf, cx);
        if !text.diff.is_empty() {
            return draw_diff(&text.diff, layout.output, buf, cx);
        }
        let title = if text.output.error.is_empty() { lang.pane_output() } else { lang.pane_message() };
        let mut block = look.padded_pane(title, Role::Border);
        if scrolled < hidden {
            block = block.title_bottom(look.more_below(lang));
        }
        Paragraph::new(layout.lines).scroll((scrolled.min(hidden) as u16, 0)).block(block).render(layout.output, buf);
    }
}
