//! The line under a screen: where it stands, a track to click and drag, and whether it is playing.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Text, skip_columns, split_left, width};
use super::look::{Look, Role};
use crate::engine::count::Direction;
use crate::screens::app::{Busy, Click};
use crate::story::playback::{Pace, Speed};

/// The columns for the speed, which a line narrower than `NARROW` does without.
const STATUS: u16 = 15;
const NARROW: u16 = 60;
const CELLS_PER_NOTCH: u16 = 4;

pub struct Timeline<'a> {
    pub label: String,
    /// The label at its longest, so that the track does not move as the number grows.
    pub longest_label: String,
    pub at: u64,
    pub last: Option<u64>,
    pub notches: &'a [u64],
    /// The step of a student's first wrong move.
    pub fault: Option<u64>,
    /// The job that will tell where the end is, which is shown in place of the track.
    pub counting: Option<Busy>,
    pub pace: Pace,
}

impl Timeline<'_> {
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let (label, rest) = split_left(area, width(&look.line(&self.longest_label, Role::Text)) + 2);
        canvas.write(label, look.span(&self.label, Role::Strong));
        let (track, status) = split_left(rest, rest.width.saturating_sub(if area.width < NARROW { 0 } else { STATUS }));
        canvas.write_right(status, pace(self.pace, look));
        let (Some(last), 2..) = (self.last, track.width) else {
            if let Some(job) = self.counting {
                canvas.write(track, look.span(look.busy(look.lang.counting(), job), Role::Dim));
            }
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
        let mut notches: Vec<u16> = self.notches.iter().map(|&notch| cell(notch)).collect();
        if notches.len() > usize::from(track.width / CELLS_PER_NOTCH) {
            // So many would make a comb that says nothing, so only the nearest on either side are shown.
            let before = notches.iter().rfind(|&&x| x < knob);
            let after = notches.iter().find(|&&x| x > knob);
            notches = before.into_iter().chain(after).copied().collect();
        }
        for x in notches {
            canvas.put(track.x + x, track.y, if x < knob { '┷' } else { '┴' }, look.text(Role::Good));
        }
        if let Some(fault) = self.fault {
            canvas.put(track.x + cell(fault), track.y, '!', look.text(Role::Bad));
        }
        canvas.write(skip_columns(track, knob), look.span("●", Role::Accent));
        canvas.clickable(track, Click::Timeline { fraction: 0.0, dragged: false });
    }
}

fn pace(pace: Pace, look: Look) -> Text {
    let lang = look.lang;
    let speed = match pace.speed {
        Speed::PerSecond(rate) => lang.per_second(rate.into()),
        Speed::FlatOut => lang.flat_out().to_owned(),
    };
    let paused = look.line(format!("{} {speed}", lang.paused()), Role::Dim);
    match pace.direction {
        _ if !pace.is_playing() && width(&paused) < STATUS => paused,
        _ if !pace.is_playing() => look.line(speed, Role::Dim),
        Direction::Forward => look.line(format!("▸ {speed}"), Role::Good),
        Direction::Back => look.line(format!("◂ {speed}"), Role::Good),
    }
}
