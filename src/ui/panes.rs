//! Which panes go beside the board of the Search screen, and how they share the room.

use ratatui::layout::Rect;

use super::canvas::{Canvas, split_left, split_top};
use super::{code, quiz, stack, tree};
use crate::app::{App, Pane, Tour};

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    if area.is_empty() {
        return;
    }
    if app.question().is_some() {
        // The stack and the tree would give the answer away.
        let rest = quiz::draw_choices(canvas, area, app);
        let wanted = code::height(app, rest.height, 0);
        if app.settings.shows(Pane::Code) && wanted >= 8 {
            code::draw(canvas, split_top(rest, wanted).0, app);
        }
        return;
    }
    let [code, stack, tree] = Pane::ALL.map(|pane| app.settings.shows(pane));
    let mut rest = area;
    let tour_needs_stack = app.tour.as_ref().is_some_and(Tour::is_about_calls);
    if code && !(tour_needs_stack && code::height(app, area.height, area.height) + 4 > area.height) {
        let wanted = if stack || tree { stack::height(app).min(area.height / 2) } else { 0 };
        let (pane, under) = split_top(area, code::height(app, area.height, wanted));
        code::draw(canvas, pane, app);
        rest = under;
    }
    rest.height = rest.height.min(3 * app.size().get() as u16 + 4);
    if rest.height < 4 {
        return;
    }
    let stack_width = stack::width(app);
    match (stack, tree && rest.width >= tree::narrowest(app) + if stack { stack_width } else { 0 }) {
        (true, true) => {
            let (left, right) = split_left(rest, stack_width);
            let first = stack::draw(canvas, left, app, tree::spacing(app, right));
            tree::draw(canvas, right, app, first);
        }
        (true, false) => _ = stack::draw(canvas, rest, app, 1),
        (false, true) => tree::draw(canvas, rest, app, 0),
        (false, false) => {}
    }
}
