//! What the Repair screen plots: a large board as a field of points, and h from move to move.

use ratatui::layout::Rect;

use crate::engine::board::Square;
use crate::engine::repair::Moment;
use crate::screens::picture::{Drawing, Point};
use crate::screens::ui::canvas::Canvas;
use crate::screens::ui::dots::Dots;
use crate::screens::ui::look::{Look, Role};

/// With more points than this to a character, the field would be one solid block.
const POINTS_IN_A_CELL: f32 = 0.7;
const POINTS_IN_A_PICTURE: usize = 4000;

pub fn draw_field(canvas: &mut Canvas, area: Rect, at: &Moment) {
    let inner = canvas.pane(area, "", Role::Border);
    if inner.is_empty() {
        return;
    }
    let every = match canvas.look.drawing(inner) {
        Some(mut drawing) => {
            let every = paint_field(&mut drawing, at, canvas.look);
            canvas.picture(inner, drawing);
            every
        }
        None => type_field(canvas, inner, at),
    };
    if every > 1 {
        canvas.pane(area, &canvas.look.lang.one_queen_in(every.into()), Role::Border);
    }
}

/// How far across and down a square is, from 0 to 1.
fn place(square: Square, at: &Moment, look: Look) -> Point {
    let share = |line: usize| (line as f32 + 0.5) / at.history.setup.n as f32;
    Point::new(share(square.col), if look.flipped { 1.0 - share(square.row) } else { share(square.row) })
}

/// Where the next move begins and ends.
fn way(at: &Moment) -> Option<[Square; 2]> {
    let next = at.turn()?.next.ok()?;
    Some([next.from, next.to].map(|col| Square::new(next.row, col)))
}

fn attacked(at: &Moment) -> &[Square] {
    at.turn().map_or(&[], |turn| &turn.attacked)
}

fn is_solved(at: &Moment) -> bool {
    at.turn().is_some_and(|turn| turn.h == 0)
}

/// Fills a drawing, and returns for how many queens one is shown.
pub fn paint_field(drawing: &mut Drawing, at: &Moment, look: Look) -> usize {
    let palette = look.palette;
    let width = drawing.width;
    let height = drawing.height;
    // Most moves are in the last rows, whose marks need a margin.
    let along = |share: f32, length: f32| length * (0.025 + 0.95 * share);
    let point = |square: Square| {
        let share = place(square, at, look);
        Point::new(along(share.x, width), along(share.y, height))
    };
    let radius = (width / 2.5 / at.history.setup.n as f32).max(width / 450.0).max(1.0);
    let colour = if is_solved(at) { palette.good } else { palette.dim };
    let mark = radius.max(width / 110.0);
    let (points, every) = at.points(POINTS_IN_A_PICTURE);
    for queen in points {
        drawing.dot(point(queen), radius, colour);
    }
    if let Some([from, to]) = way(at) {
        drawing.line(point(from), point(to), mark / 2.5, palette.value);
        drawing.outline(point(to).moved(-2.0 * mark, -2.0 * mark), 4.0 * mark, 4.0 * mark, mark / 2.5, palette.value);
    }
    for &queen in attacked(at) {
        drawing.dot(point(queen), mark, palette.bad);
    }
    every
}

/// The same in characters.
fn type_field(canvas: &mut Canvas, inner: Rect, at: &Moment) -> usize {
    let look = canvas.look;
    let (points, every) = at.points((inner.area() as f32 * POINTS_IN_A_CELL) as usize);
    let dots = Dots::new(inner, look);
    let dot = |square: Square| {
        let Point { x: across, y: down } = place(square, at, look);
        let along = |share: f32, last: u64| ((share * (last + 1) as f32) as u64).min(last);
        (along(across, dots.right()), dots.top() - along(down, dots.top()))
    };
    for queen in points {
        dots.put(canvas, dot(queen), '·', if is_solved(at) { Role::Good } else { Role::Dim });
    }
    let way = way(at).map(|ends| ends.map(|end| dots.cell(dot(end))));
    if let Some([(from, y), (to, _)]) = way {
        for x in from.min(to)..from.max(to) {
            canvas.put(x, y, '─', look.text(Role::Value));
        }
    }
    for (x, y) in attacked(at).iter().map(|&queen| dots.cell(dot(queen))) {
        canvas.put(x, y, '●', look.text(Role::Bad));
    }
    if let Some([_, (x, y)]) = way {
        canvas.put(x, y, '■', look.text(Role::Value));
    }
    every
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
