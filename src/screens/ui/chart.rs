//! The race's chart: solutions found against queens placed, so far.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, split_bottom, split_left};
use super::dots::Dots;
use super::look::Role;
use crate::story::playback::{Course, Lane};
use crate::text::i18n::Num;

/// Each lane's mark and colour.
pub const LANE_MARKS: [(char, Role); 3] = [('●', Role::Value), ('■', Role::Keyword), ('◆', Role::Good)];

pub fn draw(canvas: &mut Canvas, area: Rect, course: Option<&Course>, lanes: &[Lane]) {
    let look = canvas.look;
    let inner = canvas.pane(area, look.lang.chart_title(), Role::Border).inner(Margin::new(1, 0));
    let Some(course) = course else { return };
    let most = course.curves.iter().flatten().copied().max().unwrap_or(0).max(1);
    let top = Num::from(most).to_string();
    let (axis, plot) = split_left(inner, top.len() as u16 + 1);
    if plot.width < 2 || plot.height < 2 {
        return;
    }
    canvas.write(axis, look.span(&top, Role::Dim));
    canvas.write(split_bottom(axis, 1).1, look.span(format!("{:>1$}", 0, top.len()), Role::Dim));
    canvas.write_right(
        split_bottom(area, 1).1.inner(Margin::new(1, 0)),
        look.span(format!(" {} ", Num::from(course.horizon)), Role::Dim),
    );

    let dots = Dots::new(plot, look);
    let (last_x, last_y) = dots.last();
    let scale = |value: u64, from: u64, to: u64| (u128::from(value) * u128::from(to) / u128::from(from.max(1))) as u64;
    for ((curve, lane), (mark, role)) in course.curves.iter().zip(lanes).zip(LANE_MARKS) {
        let (head, mut previous) = (scale(lane.placed(), course.horizon, last_x).min(last_x), 0);
        for x in (0..=head).filter(|_| lane.placed() > 0 && !curve.is_empty()) {
            let found =
                if x == head { lane.solutions() } else { curve[scale(x, last_x, curve.len() as u64 - 1) as usize] };
            let height = scale(found, most, last_y).min(last_y);
            for y in (previous + 1).min(height)..=height {
                dots.put(canvas, (x, y), mark, role);
            }
            if x == head {
                let (column, row) = dots.cell((x, height));
                canvas.put(column, row, mark, look.text(role));
            }
            previous = height;
        }
    }
}
