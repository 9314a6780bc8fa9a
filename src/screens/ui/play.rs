//! The Play screen: the board, and beside it or under it what there is to say.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::board::BoardView;
use super::lines::join;
use super::side::{Arrangement, Side};
use super::{Context, help};
use crate::screens::app::Scope;
use crate::screens::content::PlayContent;
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::story::playback::Capabilities;
use crate::widget::Fit;

/// The rows that the tally and the story take: under the board, and beside it.
const ROWS_UNDER: u16 = 4;
const ROWS_BESIDE: u16 = 12;
const SIDE: Side = Side { narrowest: 34, widest: 56, shortest: 18, gap: 3, rows_upright: ROWS_BESIDE };

impl StatefulWidget for &PlayContent {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let tally = join(look.line(&self.tally, Role::Accent), look.line(&self.cursor, Role::Dim));
        let rows = if self.is_full_screen { 1 } else { ROWS_UNDER };
        let fit = if self.is_full_screen { Fit::filling } else { Fit::labelled };
        let fit_in = |room: Rect| fit(look, self.scene.size, room.width, room.height);
        let (Arrangement { board, words, words_have_room }, fit) =
            SIDE.arrange(area.inner(Margin::new(1, 0)), rows, self.is_full_screen, fit_in);

        BoardView::moving(&self.scene, fit).render(board, buf, cx);
        if words_have_room {
            Text::from([vec![tally, Line::default()], self.told.column(look, words.width)].concat()).render(words, buf);
            if !self.is_in_lesson {
                draw_guide(self.capabilities, words, buf, cx);
            }
        } else {
            let tally = (!self.is_full_screen).then_some(tally);
            Text::from_iter(tally.into_iter().chain(self.told.lines(look, words.width))).render(words, buf);
        }
    }
}

/// The keys and the legend at the bottom of `area`, or the legend alone, if there is room.
fn draw_guide(capabilities: Capabilities, area: Rect, buf: &mut Buffer, cx: &Context) {
    let legend = help::legend(Screen::Play, cx, area.width);
    let keys = help::section(cx, cx.lang.help_title(), Scope::Screen(Screen::Play), capabilities, area.width);
    let guides = [[keys, vec![Line::default()], legend.clone()].concat(), legend];
    if let Some(guide) = guides.into_iter().find(|guide| ROWS_BESIDE + guide.len() as u16 <= area.height) {
        let [_, bottom] = Layout::vertical([Fill(1), Length(guide.len() as u16)]).areas(area);
        Text::from(guide).render(bottom, buf);
    }
}
