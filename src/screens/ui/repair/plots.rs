//! What the Repair screen plots: a large board as a field of points, and h from move to move.

use ratatui::layout::Rect;

use crate::engine::board::Square;
use crate::engine::repair::Moment;
use crate::screens::picture::Point;
use crate::screens::ui::canvas::Canvas;
use crate::screens::ui::dots::Dots;
use crate::screens::ui::look::Role;

/// With more points than this to a character, the field would be one solid block.
const POINTS_IN_A_CELL: f32 = 0.7;
const POINTS_IN_A_PICTURE: usize = 4000;

pub fn draw_field(canvas: &mut Canvas, area: Rect, at: &Moment) {
    let look = canvas.look;
    let n = at.history.setup.n;
    let turn = at.turn();
    let is_solved = turn.is_some_and(|turn| turn.h == 0);
    let inner = canvas.pane(area, "", Role::Border);
    if inner.is_empty() {
        return;
    }
    let drawing = look.drawing(inner);
    let most = if drawing.is_some() { POINTS_IN_A_PICTURE } else { (inner.area() as f32 * POINTS_IN_A_CELL) as usize };
    let (points, every) = at.points(most);
    if every > 1 {
        canvas.pane(area, &look.lang.one_queen_in(every.into()), Role::Border);
    }
    let attacked = turn.map_or(&[][..], |turn| &turn.attacked);
    let way =
        turn.and_then(|turn| turn.next.ok()).map(|next| [next.from, next.to].map(|col| Square::new(next.row, col)));
    // How far across and down a square is, from 0 to 1.
    let place = |square: Square| {
        let [across, down] = [square.col, square.row].map(|at| (at as f32 + 0.5) / n as f32);
        (across, if look.flipped { 1.0 - down } else { down })
    };

    if let Some(mut drawing) = drawing {
        let palette = look.palette;
        let width = drawing.width;
        let height = drawing.height;
        // Most moves are in the last rows, whose marks need a margin.
        let along = |share: f32, length: f32| length * (0.025 + 0.95 * share);
        let point = |square: Square| {
            let (across, down) = place(square);
            Point::new(along(across, width), along(down, height))
        };
        let radius = (width / 2.5 / n as f32).max(width / 450.0).max(1.0);
        let colour = if is_solved { palette.good } else { palette.dim };
        let mark = radius.max(width / 110.0);
        for queen in points {
            drawing.dot(point(queen), radius, colour);
        }
        if let Some([from, to]) = way {
            drawing.line(point(from), point(to), mark / 2.5, palette.value);
            drawing.outline(
                point(to).moved(-2.0 * mark, -2.0 * mark),
                4.0 * mark,
                4.0 * mark,
                mark / 2.5,
                palette.value,
            );
        }
        for &queen in attacked.iter() {
            drawing.dot(point(queen), mark, palette.bad);
        }
        return canvas.picture(inner, drawing);
    }

    let dots = Dots::new(inner, look);
    let dot = |square: Square| {
        let (across, down) = place(square);
        let along = |share: f32, last: u64| ((share * (last + 1) as f32) as u64).min(last);
        (along(across, dots.right()), dots.top() - along(down, dots.top()))
    };
    for queen in points {
        dots.put(canvas, dot(queen), '·', if is_solved { Role::Good } else { Role::Dim });
    }
    let way = way.map(|ends| ends.map(|end| dots.cell(dot(end))));
    if let Some([(from, y), (to, _)]) = way {
        for x in from.min(to)..from.max(to) {
            canvas.put(x, y, '─', look.text(Role::Value));
        }
    }
    for (x, y) in attacked.iter().map(|&queen| dots.cell(dot(queen))) {
        canvas.put(x, y, '●', look.text(Role::Bad));
    }
    if let Some([_, (x, y)]) = way {
        canvas.put(x, y, '■', look.text(Role::Value));
    }
}

/// h against the moves made so far.
pub fn draw_chart(canvas: &mut Canvas, area: Rect, at: &Moment) {
    let look = canvas.look;
    let turns = &at.history.turns;
    canvas.pane(area, look.lang.h_title(), Role::Border);
    if at.turn().is_none() {
        return;
    }
    // h never rises.
    let highest = turns[0].h.max(1) as u64;
    let Some(dots) = Dots::chart(canvas, area, &highest.to_string()) else { return };
    let moves = (turns.len() as u64 - 1).max(1);
    let dot = |made: usize| (made as u64 * dots.right() / moves, turns[made].h as u64 * dots.top() / highest);
    for made in 1..=at.moves() {
        let (from_x, from_y) = dot(made - 1);
        let (to_x, to_y) = dot(made);
        let length = (to_x - from_x).max(from_y - to_y).max(1);
        for along in 0..=length {
            let on_the_way = (from_x + (to_x - from_x) * along / length, from_y - (from_y - to_y) * along / length);
            dots.put(canvas, on_the_way, '•', Role::Value);
        }
    }
    let (x, y) = dots.cell(dot(at.moves()));
    canvas.put(x, y, '●', look.text(Role::Accent));
}
