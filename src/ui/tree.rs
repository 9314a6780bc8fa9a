//! The search tree pane: the path from the root, and at each level the siblings behind it and ahead of it.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Text, scroll, skip_columns, split_bottom, width};
use super::look::{Look, Role};
use crate::app::App;
use crate::board::{Columns, Position, Square};
use crate::count::Watch;
use crate::search::{Event, Level};

/// The work that one frame may spend on counting the solutions of explored branches: all of a chessboard's.
const ALLOWANCE: u64 = 20_000;

/// One call's loop: the board that it was given, and where it stands.
struct Tier {
    position: Position,
    columns: Columns,
    current: Square,
}

pub fn narrowest(app: &App) -> u16 {
    app.size().get() as u16 + 4
}

/// Rows from one level to the next: more than one if there is room for the branches between.
pub fn spacing(app: &App, area: Rect) -> u16 {
    let below_the_root = (app.size().get() as u16 - 1).max(1);
    // The branches are worth scrolling the root out of sight when the board is full.
    let (all, all_but_one) = (area.height.saturating_sub(3), area.height.saturating_sub(1));
    (all / below_the_root).max((all_but_one / below_the_root).min(2)).clamp(1, 3)
}

/// Draws the levels from `first`, or from further down if the deepest would not be in view.
pub fn draw(canvas: &mut Canvas, area: Rect, app: &App, first: usize) {
    let (look, lang, n) = (canvas.look, app.lang(), app.size().get() as u16);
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
    let (pitch, spacing) = ((inner.width / n).clamp(1, 9), spacing(app, area));
    let inner = skip_columns(inner, (inner.width.saturating_sub(pitch * n) + pitch.saturating_sub(2)) / 2);
    if let (None, Level::Loop { columns, .. }) = (app.search.machine.event(), app.search.machine.level()) {
        columns.for_each(|col| _ = canvas.write(skip_columns(inner, col as u16 * pitch), look.span("·", Role::Dim)));
    }
    let tiers = tiers(app);
    let first = scroll(tiers.len(), inner.height.div_ceil(spacing).into(), tiers.len()).max(first);
    let rows: Vec<Rect> = inner.rows().step_by(spacing.into()).collect();
    // From the deepest level up, since its branches are the cheapest to count.
    let watch = Watch::limited(ALLOWANCE);
    for (at, tier) in tiers.iter().enumerate().skip(first).rev() {
        let Some(&row) = rows.get(at - first) else { continue };
        for col in tier.columns {
            let node = node(app, look, tier, Square::new(tier.current.row, col), pitch, &watch);
            canvas.write(skip_columns(row, col as u16 * pitch), node);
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

fn tiers(app: &App) -> Vec<Tier> {
    let machine = &app.search.machine;
    let tried = machine.event().filter(|event| !matches!(event, Event::Place { .. })).and_then(Event::square);
    let mut position = *app.rules().puzzle.pins();
    let tier = |current: Square| {
        let Level::Loop { columns, .. } = Level::of(app.rules(), &position) else { return None };
        // A strategy's loop has the open squares only, which in a quiz are the answers to come.
        let secret = app.rules().puzzle.usable(current.row).right_of(current.col);
        let columns = if app.quiz.is_some() { Columns(columns.0 | secret.0) } else { columns };
        let tier = Tier { position, columns, current };
        position.put(current);
        Some(tier)
    };
    machine.path().iter().copied().chain(tried).map_while(tier).collect()
}

fn node(app: &App, look: Look, tier: &Tier, square: Square, pitch: u16, watch: &Watch) -> Text {
    let current = square == tier.current;
    if square.col > tier.current.col {
        return look.line("·", Role::Dim);
    } else if app.search.machine.position().holds(square) {
        return look.line("●", Role::Accent);
    } else if app.rules().attack_on(square, &tier.position).is_some() {
        let mut cross = look.span("✗", Role::Bad);
        cross.style = if current { cross.style.reversed() } else { cross.style };
        return cross.into();
    }
    let mut ring = look.span("○", if current { Role::Keyword } else { Role::Dim });
    ring.style = if current { ring.style.reversed() } else { ring.style };
    let held =
        (pitch > 2).then(|| app.search.seeker.subtree(&tier.position.with(square), watch).map(|held| held.solutions));
    let count = held.map(|held| match held {
        Ok(0) => look.span("", Role::Dim),
        Ok(count) if count.to_string().len() < pitch.into() => look.span(count.to_string(), Role::Good),
        Ok(_) => look.span("+", Role::Good),
        Err(_) => look.span("?", Role::Dim),
    });
    [ring].into_iter().chain(count).collect()
}

/// The line that joins a level's squares to their parent in column `parent`, with the path picked out.
fn draw_branches(canvas: &mut Canvas, row: Rect, tier: &Tier, parent: usize, pitch: u16) {
    let x = |col: usize| col as u16 * pitch;
    let ends = || tier.columns.chain([parent]).map(x);
    let (left, right) = (ends().min().unwrap_or(0), ends().max().unwrap_or(0));
    let path = x(parent.min(tier.current.col))..=x(parent.max(tier.current.col));
    for at in (left..=right).filter(|&at| at < row.width) {
        let (up, down) = (at == x(parent), at % pitch == 0 && tier.columns.contains(usize::from(at / pitch)));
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
