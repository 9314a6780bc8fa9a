//! A board too large for squares, as a field of points in a frame.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{self, Canvas, Points};
use ratatui::widgets::{Block, StatefulWidget, Widget};

use super::Context;
use super::chart::marker;
use crate::screens::picture::{Field, Point};
use crate::story::palette::Role;
use crate::widget::Look;

/// With more points than this to a character, the field would be one solid block.
const POINTS_IN_A_CELL: f32 = 0.7;

impl StatefulWidget for Field<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let inner = Block::bordered().inner(area);
        let every = match cx.drawing(inner) {
            _ if inner.is_empty() => 1,
            Some(mut drawing) => {
                let every = drawing.field(self, cx.look.palette);
                cx.picture(inner, drawing, buf);
                every
            }
            None => draw_in_characters(self, cx.look, inner, buf),
        };
        let title = if every > 1 { cx.lang.one_queen_in(every.into()) } else { String::new() };
        cx.look.pane(&title, Role::Border).render(area, buf);
    }
}

/// Returns for how many queens one is shown.
fn draw_in_characters(field: Field, look: Look, area: Rect, buf: &mut Buffer) -> usize {
    let (queens, every) = field.queens((area.area() as f32 * POINTS_IN_A_CELL) as usize);
    let place = |point: Point| (f64::from(point.x), 1.0 - f64::from(point.y));
    let colour = |role: Role| look.colour(look.palette.of_text(role));
    let plot = |context: &mut canvas::Context, points: &[Point], marker: Marker, role: Role| {
        context.marker(marker);
        context.draw(&Points::new(&points.iter().copied().map(place).collect::<Vec<_>>(), colour(role)));
    };
    let paint = |context: &mut canvas::Context| {
        plot(context, &queens, marker(look, '·'), field.role_of_queens());
        if let Some([(from, y), (to, _)]) = field.next_move().map(|ends| ends.map(place)) {
            context.marker(Marker::Custom('─'));
            context.draw(&canvas::Line::new(from, y, to, y, colour(Role::Value)));
        }
        plot(context, &field.attacked().collect::<Vec<_>>(), Marker::Custom('●'), Role::Bad);
        plot(context, field.next_move().map(|[_, to]| to).as_slice(), Marker::Custom('■'), Role::Value);
    };
    let canvas = Canvas::default().x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]);
    canvas.background_color(look.colour(look.palette.ground)).paint(paint).render(area, buf);
    every
}
