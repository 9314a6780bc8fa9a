//! The Repair screen on the page: the board, or a field with its lens, the story, and the chart of h.

use super::ScreenHtml;
use super::illustration::{BOARD_SIDE, Illustration};
use super::markup::{Markup, pane};
use crate::screens::content::{BoardContent, RepairContent};
use crate::screens::export::html::rich;
use crate::screens::picture::Point;
use crate::story::scene::AnimationFrame;

pub fn html(page: &mut Markup, content: RepairContent, frame: Option<AnimationFrame>) -> ScreenHtml {
    let settings = page.settings;
    let lang = settings.lang;
    let mut facts = format!("<span>{}</span><span>{}</span>", rich(&content.run), rich(&content.h));
    let mut panes = String::new();
    let figure = if let Some(field) = content.field {
        let mut figure = Illustration::empty(BOARD_SIDE, BOARD_SIDE, settings);
        figure.drawing.outline(
            Point::new(1.0, 1.0),
            BOARD_SIDE - 2.0,
            BOARD_SIDE - 2.0,
            2.0,
            settings.palette().border,
        );
        let every = figure.drawing.field(field, settings.palette());
        facts += &format!("<span>{}</span>", lang.queens_title(field.at.history.setup.n.into()));
        if every > 1 {
            facts += &format!("<span>{}</span>", lang.one_queen_in(every.into()));
        }
        let figure = page.figure(figure);
        panes += &pane("lens", lang.lens_title(), &page.figure(Illustration::bare_board(&content.scene, settings)));
        figure
    } else {
        page.board(&BoardContent::alone(&content.scene), frame)
    };
    panes += &page.chart(&content.chart);
    let story = page.story(&content.told, "");
    let words = format!("{story}<p class=\"facts\" aria-live=\"off\">{facts}</p><div class=\"panes\">{panes}</div>");
    ScreenHtml { layout: "square", figure, words, slider: Some(content.timeline) }
}
