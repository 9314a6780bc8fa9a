//! The Repair screen on the page: the board, or a field with its lens, the story, and the chart of h.

use super::ScreenHtml;
use super::controls::Slider;
use super::illustration::{BOARD_SIDE, Curve, Illustration};
use super::markup::{Markup, coloured, pane};
use crate::engine::repair::Moment;
use crate::screens::app::RepairScreen;
use crate::screens::picture::Point;
use crate::screens::ui::repair::{h_line, narration, paint_field, run_line};
use crate::story::step::{AnimationFrame, Scene, out_of};

pub fn html(page: &mut Markup, screen: &RepairScreen, pose: Option<AnimationFrame>) -> ScreenHtml {
    let look = page.look;
    let at = screen.at();
    let last = at.history.last_step();
    let first_turn = at.history.first_turn();
    let slider = Some(Slider {
        label: look.lang.step_number(&out_of(Some(at.step), Some(last))),
        at: at.step,
        last: Some(last),
        notches: if first_turn > 0 { vec![first_turn] } else { Vec::new() },
        pace: screen.player.pace,
    });

    let scene = screen.scene().unwrap_or_else(|| Scene::empty(at.history.view));
    let mut facts: String =
        [run_line(at, look), h_line(at, look)].iter().map(|line| format!("<span>{}</span>", coloured(line))).collect();
    let mut panes = String::new();
    let figure = if at.history.is_field() {
        let mut field = Illustration::empty(BOARD_SIDE, BOARD_SIDE, look);
        field.drawing.outline(Point::new(1.0, 1.0), BOARD_SIDE - 2.0, BOARD_SIDE - 2.0, 2.0, look.palette.border);
        let every = paint_field(&mut field.drawing, at, look);
        facts += &format!("<span>{}</span>", look.lang.queens_title(at.history.setup.n.into()));
        if every > 1 {
            facts += &format!("<span>{}</span>", look.lang.one_queen_in(every.into()));
        }
        let figure = page.figure(field);
        panes += &pane("lens", look.lang.lens_title(), &page.figure(Illustration::bare_board(&scene, look)));
        figure
    } else {
        page.figure(Illustration::board(&scene, pose, false, look))
    };
    panes += &pane("chart", look.lang.h_title(), &chart(page, at));
    let story = page.story(&narration(at, look), "");
    let words = format!("{story}<p class=\"facts\" aria-live=\"off\">{facts}</p><div class=\"panes\">{panes}</div>");
    ScreenHtml { layout: "square", figure, words, slider }
}

/// h against the moves made so far.
fn chart(page: &mut Markup, at: &Moment) -> String {
    let turns = &at.history.turns;
    // h never rises.
    let highest = turns[0].h.max(1);
    let moves = turns.len() - 1;
    let point = |made: usize| Point::new(made as f32 / moves.max(1) as f32, turns[made].h as f32 / highest as f32);
    let points = if at.turn().is_some() { (0..=at.moves()).map(point).collect() } else { Vec::new() };
    let curve = Curve { points, colour: page.look.palette.value };
    let chart = Illustration::chart(&[curve], &highest.to_string(), &moves.to_string(), page.look);
    page.figure(chart)
}
