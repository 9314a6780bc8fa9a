//! The race's chart: solutions found against queens placed, so far.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, bottom_rows};
use super::dots::Dots;
use super::look::Role;
use crate::story::playback::{Curves, Lane};
use crate::text::i18n::Num;

/// Each lane's mark and colour.
pub const LANE_MARKS: [(char, Role); 3] = [('●', Role::Value), ('■', Role::Keyword), ('◆', Role::Good)];

pub fn draw(canvas: &mut Canvas, area: Rect, curves: Option<&Curves>, lanes: &[Lane]) {
    let look = canvas.look;
    canvas.pane(area, look.lang.chart_title(), Role::Border);
    let Some(curves) = curves else { return };
    let most = curves.solutions.iter().flatten().copied().max().unwrap_or(0).max(1);
    let Some(dots) = Dots::chart(canvas, area, &Num::from(most).to_string()) else { return };
    canvas.write_right(
        bottom_rows(area, 1).inner(Margin::new(1, 0)),
        look.span(format!(" {} ", Num::from(curves.horizon)), Role::Dim),
    );

    let last_x = dots.right();
    let last_y = dots.top();
    let scale = |value: u64, from: u64, to: u64| (u128::from(value) * u128::from(to) / u128::from(from.max(1))) as u64;
    for ((curve, lane), (mark, role)) in curves.solutions.iter().zip(lanes).zip(LANE_MARKS) {
        if lane.placed() == 0 {
            continue;
        }
        let head = scale(lane.placed(), curves.horizon, last_x).min(last_x);
        let mut previous = 0;
        for x in 0..=head {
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
