//! The search tree pane: the path from the root, and at each level the siblings behind it and ahead of it.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Text, scroll, skip_columns, split_bottom, width};
use super::look::{Look, Role};
use crate::board::Size;
use crate::step::{Loop, Outcome, Step};

pub const fn narrowest(size: Size) -> u16 {
    size.get() as u16 + 4
}

pub const fn tallest(size: Size) -> u16 {
    3 * size.get() as u16 + 4
}

/// Rows from one level to the next: more than one if there is room for the branches between.
pub fn spacing(size: Size, area: Rect) -> u16 {
    let below_the_root = (size.get() as u16 - 1).max(1);
    // The branches are worth scrolling the root out of sight when the board is full.
    let (all, all_but_one) = (area.height.saturating_sub(3), area.height.saturating_sub(1));
    (all / below_the_root).max((all_but_one / below_the_root).min(2)).clamp(1, 3)
}

/// Draws the levels from `first`, or from further down if the deepest would not be in view.
pub fn draw(canvas: &mut Canvas, area: Rect, step: &Step, first: usize) {
    let (look, lang, n) = (canvas.look, canvas.look.lang, step.facts.size.get() as u16);
    let inner = canvas.pane(area, lang.pane_tree(), Role::Border).inner(Margin::new(1, 0));
    let marks = [
        ("✗", Role::Bad, lang.legend_rejected()),
        ("○", Role::Dim, lang.legend_tried()),
        ("○n", Role::Good, lang.legend_held()),
    ];
    let legend = |from: usize| -> Text {
        marks[from..]
            .iter()
            .flat_map(|&(mark, role, meaning)| {
                [look.span(format!(" {mark} "), role), look.span(format!("{meaning} "), Role::Dim)]
            })
            .collect()
    };
    let frame = split_bottom(area, 1).1.inner(Margin::new(1, 0));
    if let Some(legend) = (0..2).map(legend).find(|legend| width(legend) <= frame.width) {
        canvas.write_right(frame, legend);
    }
    let (pitch, spacing) = ((inner.width / n).clamp(1, 9), spacing(step.facts.size, area));
    let inner = skip_columns(inner, (inner.width.saturating_sub(pitch * n) + pitch.saturating_sub(2)) / 2);
    if step.calls.is_empty() {
        for col in 0..n {
            canvas.write(skip_columns(inner, col * pitch), look.span("·", Role::Dim));
        }
    }
    let tiers: Vec<&Loop> = step.loops().collect();
    let first = scroll(tiers.len(), inner.height.div_ceil(spacing).into(), tiers.len()).max(first);
    let rows: Vec<Rect> = inner.rows().step_by(spacing.into()).collect();
    for (at, tier) in tiers.iter().enumerate().skip(first) {
        let Some(&row) = rows.get(at - first) else { continue };
        for &(square, outcome) in &tier.tries {
            canvas.write(
                skip_columns(row, square.col as u16 * pitch),
                node(outcome, square == tier.current, pitch, look),
            );
        }
        if spacing == 3 && at > first {
            let stem = row.x + tiers[at - 1].current.col as u16 * pitch;
            canvas.put(stem, row.y - 2, '│', look.text(Role::Accent).not_bold());
        }
        if spacing > 1 && at > first {
            draw_branches(canvas, Rect { y: row.y - 1, ..row }, tier, tiers[at - 1].current.col, pitch);
        }
    }
}

fn node(outcome: Outcome, is_current: bool, pitch: u16, look: Look) -> Text {
    let mut mark = match outcome {
        Outcome::Ahead => return look.line("·", Role::Dim),
        Outcome::Standing => return look.line("●", Role::Accent),
        Outcome::Rejected => look.span("✗", Role::Bad),
        Outcome::Explored(_) => look.span("○", if is_current { Role::Keyword } else { Role::Dim }),
    };
    if is_current {
        mark.style = mark.style.reversed();
    }
    let count = match outcome {
        _ if pitch <= 2 => return mark.into(),
        Outcome::Explored(Some(count @ 1..)) if count.to_string().len() < pitch.into() => {
            look.span(count.to_string(), Role::Good)
        }
        Outcome::Explored(Some(1..)) => look.span("+", Role::Good),
        Outcome::Explored(None) => look.span("?", Role::Dim),
        _ => return mark.into(),
    };
    vec![mark, count].into()
}

/// The line that joins a level's squares to their parent in column `parent`, with the path picked out.
fn draw_branches(canvas: &mut Canvas, row: Rect, tier: &Loop, parent: usize, pitch: u16) {
    let x = |col: usize| col as u16 * pitch;
    let columns = || tier.tries.iter().map(|(square, _)| square.col);
    let ends = || columns().chain([parent]).map(x);
    let (left, right) = (ends().min().unwrap_or(0), ends().max().unwrap_or(0));
    let path = x(parent.min(tier.current.col))..=x(parent.max(tier.current.col));
    for at in (left..=right).filter(|&at| at < row.width) {
        let (up, down) = (at == x(parent), columns().any(|col| x(col) == at));
        let joints = match (up, down) {
            (true, true) => ['│', '├', '┤', '┼'],
            (true, false) => ['│', '└', '┘', '┴'],
            (false, true) => ['│', '┌', '┐', '┬'],
            (false, false) => ['─'; 4],
        };
        let role = if path.contains(&at) { Role::Accent } else { Role::Border };
        canvas.put(
            row.x + at,
            row.y,
            joints[usize::from(at < right) + 2 * usize::from(at > left)],
            canvas.look.text(role).not_bold(),
        );
    }
}
