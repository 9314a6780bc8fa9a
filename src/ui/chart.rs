//! The race's chart: solutions found against queens placed, so far.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, split_bottom, split_left};
use super::glyphs::Glyphs;
use super::look::Role;
use crate::i18n::Num;
use crate::playback::{Course, Lane};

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

    // Braille has two dots across and four down in a character. Without colour, marks must tell the lanes apart.
    let braille = look.glyphs == Glyphs::Unicode && !look.is_mono();
    let (across, down): (u64, u64) = if braille { (2, 4) } else { (1, 1) };
    let (last_x, last_y) = (u64::from(plot.width) * across - 1, u64::from(plot.height) * down - 1);
    let scale = |value: u64, from: u64, to: u64| (u128::from(value) * u128::from(to) / u128::from(from.max(1))) as u64;
    for ((curve, lane), (mark, role)) in course.curves.iter().zip(lanes).zip(LANE_MARKS) {
        let (head, mut previous) = (scale(lane.placed(), course.horizon, last_x).min(last_x), 0);
        for x in (0..=head).filter(|_| lane.placed() > 0 && !curve.is_empty()) {
            let found =
                if x == head { lane.solutions() } else { curve[scale(x, last_x, curve.len() as u64 - 1) as usize] };
            let height = scale(found, most, last_y).min(last_y);
            for y in (previous + 1).min(height)..=height {
                let at = (plot.x + (x / across) as u16, plot.bottom() - 1 - (y / down) as u16);
                let under = canvas.buffer.cell(at).and_then(|cell| cell.symbol().chars().next()).unwrap_or(' ');
                let tip = (x, y) == (head, height);
                canvas.put(
                    at.0,
                    at.1,
                    if braille && !tip { with_dot(under, x % 2, y % 4) } else { mark },
                    look.text(role),
                );
            }
            previous = height;
        }
    }
}

/// A braille character with one more dot, counted from the bottom left.
fn with_dot(under: char, x: u64, y: u64) -> char {
    const BITS: [[u32; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];
    let dots = if ('\u{2800}'..='\u{28ff}').contains(&under) { under as u32 } else { 0x2800 };
    char::from_u32(dots | BITS[x as usize][y as usize]).unwrap_or(under)
}
