//! The line under a screen: where it stands, a track to click and drag, and whether it is playing.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Text, skip_columns, split_left, width};
use super::look::{Look, Role};
use crate::app::{App, Pick};
use crate::count::Direction;
use crate::playback::Speed;

pub struct Timeline<'a> {
    pub label: String,
    /// The label at its longest, so that the track does not move as the number grows.
    pub longest_label: String,
    pub at: u64,
    pub last: Option<u64>,
    pub ticks: &'a [u64],
    /// What to say in place of the track while the end is not known.
    pub waiting: Option<String>,
}

impl Timeline<'_> {
    pub fn draw(self, canvas: &mut Canvas, area: Rect, app: &App) {
        let look = canvas.look;
        let (label, rest) = split_left(area, width(&look.line(&self.longest_label, Role::Text)) + 2);
        canvas.write(label, look.span(&self.label, Role::Strong));
        let (track, status) = split_left(rest, rest.width.saturating_sub(if area.width < 60 { 0 } else { 15 }));
        canvas.write_right(status, pace(app, look));
        let Some(last) = self.last.filter(|_| track.width > 1) else {
            canvas.write(track, look.span(self.waiting.unwrap_or_default(), Role::Dim));
            return;
        };
        let cell = |step: u64| {
            (u128::from(step.min(last)) * u128::from(track.width - 1) * 2 / u128::from(last.max(1))).div_ceil(2) as u16
        };
        let knob = cell(self.at);
        for x in 0..track.width {
            let (mark, role) = if x < knob { ('━', Role::Accent) } else { ('─', Role::Border) };
            canvas.put(track.x + x, track.y, mark, look.text(role));
        }
        for x in self.ticks.iter().map(|&tick| cell(tick)) {
            canvas.put(track.x + x, track.y, if x < knob { '┷' } else { '┴' }, look.text(Role::Good));
        }
        canvas.write(skip_columns(track, knob), look.span("●", Role::Accent));
        canvas.pickable(track, Pick::Timeline { fraction: 0.0, dragged: false });
    }
}

fn pace(app: &App, look: Look) -> Text {
    let (Some(pace), lang) = (app.pace(), app.lang()) else { return Text::default() };
    let speed = match pace.speed {
        Speed::PerSecond(rate) => lang.per_second(rate.into()),
        Speed::FlatOut => lang.flat_out().to_owned(),
    };
    let paused = look.line(format!("{} {speed}", lang.paused()), Role::Dim);
    match pace.direction {
        _ if !pace.is_playing() && width(&paused) < 15 => paused,
        _ if !pace.is_playing() => look.line(speed, Role::Dim),
        Direction::Forward => look.line(format!("▸ {speed}"), Role::Good),
        Direction::Back => look.line(format!("◂ {speed}"), Role::Good),
    }
}
