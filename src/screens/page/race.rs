//! The Race screen on the page: a lane for each search, the result, and the chart.

use super::ScreenHtml;
use super::controls::Slider;
use super::illustration::{Curve, Illustration};
use super::markup::{Markup, coloured, pane};
use super::search::special;
use crate::screens::app::{App, RaceScreen};
use crate::screens::picture::{Colour, Palette, Point};
use crate::screens::ui::race::{lane_name, verdict};
use crate::story::playback::{Curves, Goal, Lane};
use crate::story::step::out_of;
use crate::text::i18n::Num;

const fn lane_colours(palette: &Palette) -> [Colour; 3] {
    [palette.value, palette.keyword, palette.good]
}

pub fn html(page: &mut Markup, app: &App) -> ScreenHtml {
    let look = page.look;
    let screen = &app.screens.race;
    let race = screen.race();
    let slider = Some(Slider {
        label: look.lang.placement_number(&out_of(Some(race.time()), screen.finish())),
        at: race.time(),
        last: screen.finish(),
        notches: screen.forecast.iter().flat_map(|forecast| forecast.finishes.iter().flatten().copied()).collect(),
        pace: screen.player.pace,
    });
    let figure = (0..screen.steps.len()).map(|at| lane(page, screen, at)).collect();

    // With all this room it is one line, which the browser wraps.
    let result: String = verdict(race, look, u16::MAX).iter().map(coloured).collect();
    let mut words = format!("<div class=\"story\"><p class=\"sentence\">{result}</p></div>{}", special(page, app));
    if let Some(forecast) = &screen.curves {
        words += &pane("chart", look.lang.chart_title(), &chart(page, forecast, &race.lanes));
    }
    ScreenHtml { layout: "lanes", figure, words, slider }
}

fn lane(page: &mut Markup, screen: &RaceScreen, at: usize) -> String {
    let look = page.look;
    let race = screen.race();
    let lane = &race.lanes[at];
    let step = &screen.steps[at];
    let board = page.figure(Illustration::bare_board(&step.scene, look));
    let under = if race.goal == Goal::FirstDifference {
        let mut told = look.narrator(step.facts.size).tell(&step.facts);
        told.detail.clear();
        page.story(&told, "")
    } else {
        progress(screen, at) + &figures(page, screen, lane)
    };
    let tick = if lane.done && race.goal != Goal::FirstDifference { " ✓" } else { "" };
    let name = lane_name(lane, race.goal, look.lang);
    let colour = lane_colours(look.palette)[at];
    format!(
        "<section class=\"lane\" style=\"--lane:{colour}\"><h3>{name}{tick}</h3>{board}<div>{under}</div></section>"
    )
}

fn progress(screen: &RaceScreen, at: usize) -> String {
    let lane = &screen.race().lanes[at];
    let share = match &screen.forecast {
        _ if lane.done => 1.0,
        Some(forecast) => lane.placed() as f64 / forecast.finishes[at].unwrap_or(forecast.horizon).max(1) as f64,
        None => 0.0,
    };
    format!("<div class=\"bar\"><i style=\"width:{:.1}%\"></i></div>", 100.0 * share.min(1.0))
}

/// What a lane has done; before the start, what it will do.
fn figures(page: &Markup, screen: &RaceScreen, lane: &Lane) -> String {
    let lang = page.look.lang;
    let race = screen.race();
    if race.time() == 0 && !race.is_over() {
        return format!("<p class=\"detail\">{}</p>", lang.strategy_does(lane.machine.rules().strategy));
    }
    let first = match lane.first {
        Some(placed) => Num::from(placed).to_string(),
        None if lane.done => lang.lane_none().to_owned(),
        None => String::new(),
    };
    let rows = [
        (lang.count_solutions(), Num::from(lane.solutions()).to_string()),
        (lang.lane_first(), first),
        (lang.count_placed(), Num::from(lane.placed()).to_string()),
    ];
    rows.map(|(name, value)| format!("<p class=\"count\"><span>{name}</span> <b>{value}</b></p>")).concat()
}

fn chart(page: &mut Markup, forecast: &Curves, lanes: &[Lane]) -> String {
    let most = forecast.solutions.iter().flatten().copied().max().unwrap_or(0).max(1);
    let mut curves = Vec::new();
    for ((found, lane), colour) in forecast.solutions.iter().zip(lanes).zip(lane_colours(page.look.palette)) {
        let point = |time: f32, solutions: u64| Point::new(time.min(1.0), (solutions as f32 / most as f32).min(1.0));
        let head = point(lane.placed() as f32 / forecast.horizon.max(1) as f32, lane.solutions());
        let last = found.len().max(2) - 1;
        let all = found.iter().enumerate().map(|(at, &solutions)| point(at as f32 / last as f32, solutions));
        let points = all.take_while(|point| point.x < head.x).chain([head]).collect();
        curves.push(Curve { points, colour });
    }
    let chart =
        Illustration::chart(&curves, &Num::from(most).to_string(), &Num::from(forecast.horizon).to_string(), page.look);
    page.figure(chart)
}
