//! The line under a screen: where it stands, a track to click and drag, and whether it is playing.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::lines::width;
use crate::engine::count::Direction;
use crate::screens::app::Click;
use crate::screens::content::{Timeline, speed};
use crate::story::palette::Role;
use crate::story::playback::Pace;
use crate::widget::Cells;

/// The columns for the speed, which a line narrower than `NARROW` does without.
const STATUS: u16 = 15;
const NARROW: u16 = 60;
const CELLS_PER_NOTCH: u16 = 4;

impl StatefulWidget for &Timeline {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let [label, rest] = Layout::horizontal([Length(self.longest_label.width() as u16 + 2), Fill(1)]).areas(area);
        let [track, status] =
            Layout::horizontal([Fill(1), Length(if area.width < NARROW { 0 } else { STATUS })]).areas(rest);
        look.span(&self.label, Role::Strong).render(label, buf);
        pace(self.pace, cx).right_aligned().render(status, buf);
        let (Some(last), 2..) = (self.last, track.width) else {
            return look.span(self.counting.as_deref().unwrap_or_default(), Role::Dim).render(track, buf);
        };
        let mut cells = Cells::new(buf, track);
        let cell = |step: u64| {
            (u128::from(step.min(last)) * u128::from(track.width - 1) * 2 / u128::from(last.max(1))).div_ceil(2) as u16
        };
        let knob = cell(self.at);
        for x in 0..track.width {
            let (mark, role) = if x < knob { ('━', Role::Accent) } else { ('─', Role::Border) };
            cells.put(track.x + x, track.y, mark, look.text(role));
        }
        let mut notches: Vec<u16> = self.notches.iter().map(|&notch| cell(notch)).collect();
        if notches.len() > usize::from(track.width / CELLS_PER_NOTCH) {
            // So many would make a comb that says nothing, so only the nearest on either side are shown.
            let before = notches.iter().rfind(|&&x| x < knob);
            let after = notches.iter().find(|&&x| x > knob);
            notches = before.into_iter().chain(after).copied().collect();
        }
        for x in notches {
            cells.put(track.x + x, track.y, if x < knob { '┷' } else { '┴' }, look.text(Role::Good));
        }
        if let Some(fault) = self.fault {
            cells.put(track.x + cell(fault), track.y, '!', look.text(Role::Bad));
        }
        cells.put(track.x + knob, track.y, '●', look.text(Role::Accent));
        cx.clickable(track, Click::Timeline { fraction: 0.0, dragged: false });
    }
}

fn pace(pace: Pace, cx: &Context) -> Line<'static> {
    let &Context { look, lang, .. } = cx;
    let speed = speed(pace, lang);
    let paused = look.line(format!("{} {speed}", lang.paused()), Role::Dim);
    match pace.direction {
        _ if !pace.is_playing() && width(&paused) < STATUS => paused,
        _ if !pace.is_playing() => look.line(speed, Role::Dim),
        Direction::Forward => look.line(format!("▸ {speed}"), Role::Good),
        Direction::Back => look.line(format!("◂ {speed}"), Role::Good),
    }
}
