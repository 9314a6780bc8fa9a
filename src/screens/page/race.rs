//! The Race screen on the page: a lane for each search, the result, and the chart.

use super::ScreenHtml;
use super::illustration::Illustration;
use super::markup::Markup;
use super::search::special;
use crate::screens::app::App;
use crate::screens::content::{LaneContent, LaneFigure, LaneStatus, RaceContent};
use crate::screens::export::html::in_role;

pub fn html(page: &mut Markup, app: &App, RaceContent { lanes, verdict, chart, timeline }: RaceContent) -> ScreenHtml {
    let figure = lanes.iter().map(|content| lane(page, content)).collect();
    let title = page.badge(verdict.title, verdict.tint);
    let text = in_role(&verdict.text, verdict.role);
    let mut words =
        format!("<div class=\"story\"><p class=\"sentence\">{title} {text}</p></div>{}", special(page, app));
    if let Some(chart) = &chart {
        words += &page.chart(chart);
    }
    ScreenHtml { layout: "lanes", figure, words, slider: Some(timeline) }
}

fn lane(page: &mut Markup, lane: &LaneContent) -> String {
    let board = page.figure(Illustration::bare_board(&lane.scene, page.settings));
    let bar = format!("<div class=\"bar\"><i style=\"width:{:.1}%\"></i></div>", 100.0 * lane.share);
    let figure = |LaneFigure { names: [name, _], value, .. }: &LaneFigure| {
        format!("<p class=\"count\"><span>{name}</span> <b>{value}</b></p>")
    };
    let under = match &lane.status {
        LaneStatus::Waiting(text) => format!("{bar}<p class=\"detail\">{text}</p>"),
        LaneStatus::Figures(figures) => bar + &figures.each_ref().map(figure).concat(),
        LaneStatus::Step(told) => page.story(told, ""),
    };
    let colour = page.settings.palette().of_text(lane.role);
    let name = &lane.names[0];
    format!("<section class=\"lane\" style=\"--lane:{colour}\"><h3>{name}</h3>{board}<div>{under}</div></section>")
}
