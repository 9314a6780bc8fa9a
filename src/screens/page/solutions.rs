//! The Solutions screen on the page: one solution with its class, or the gallery.

use super::illustration::{Illustration, ThumbnailGrid};
use super::markup::Markup;
use super::search::special;
use super::{FigureRoom, ScreenHtml};
use crate::engine::board::Size;
use crate::screens::app::App;
use crate::screens::content::{BoardContent, NoSolution, SolutionContent};
use crate::story::scene::{AnimationFrame, Tint};

/// The eight boards of a class.
const CLASS: ThumbnailGrid = ThumbnailGrid { columns: 4, rows: 2, room: FigureRoom { width: 400.0, height: 232.0 } };

/// The largest thumbnails at which all fit; or else as many as can be made out and pressed.
pub fn gallery_grid(size: Size, count: Option<u64>, room: FigureRoom) -> ThumbnailGrid {
    const SMALLEST_SIDE: f32 = 56.0;
    const SMALLEST_SQUARE: f32 = 7.0;
    let fullest = ThumbnailGrid::filling(room, SMALLEST_SIDE.max(SMALLEST_SQUARE * size.get() as f32));
    let count = count.and_then(|count| usize::try_from(count.max(1)).ok()).unwrap_or(usize::MAX);
    let grids = (1..=fullest.columns).map(|columns| ThumbnailGrid { columns, rows: count.div_ceil(columns), room });
    let fitting = grids.filter(|grid| grid.rows <= fullest.rows);
    fitting.min_by(|one, other| other.side().total_cmp(&one.side())).unwrap_or(fullest)
}

pub fn html(
    page: &mut Markup,
    app: &App,
    content: SolutionContent,
    frame: Option<AnimationFrame>,
    room: FigureRoom,
) -> ScreenHtml {
    let settings = page.settings;
    let SolutionContent { position, class_title, class_description, remark, .. } = &content;
    let mut words = format!(
        "<div class=\"story\"><p class=\"sentence\">{} <code>{position}</code></p>\
         <p class=\"detail\"><span class=\"class-name good\">{class_title}</span>{class_description}</p></div>\
         <p class=\"facts\" aria-live=\"off\">{remark}</p>{}",
        page.badge(&content.caption, Tint::Won),
        special(page, app)
    );
    let slider = Some(content.timeline.clone());
    if let Some(gallery) = &content.gallery {
        let grid = gallery_grid(position.size(), gallery.count, room);
        let figure = page.figure(Illustration::thumbnails(grid, &gallery.thumbnails, settings));
        return ScreenHtml { layout: "wide", figure, words, slider };
    }
    let figure = page.figure(Illustration::board(&BoardContent::alone(&content.scene), frame, settings));
    if !content.is_full_screen {
        let class = page.figure(Illustration::thumbnails(CLASS, &content.class, settings));
        words += &format!("<div class=\"class\">{class}</div>");
    }
    ScreenHtml { layout: "square", figure, words, slider }
}

pub fn none_html(
    page: &mut Markup,
    NoSolution { scene, sentence, offer: (command, offer) }: &NoSolution,
) -> ScreenHtml {
    let offer = page.command(*command, "offer", offer);
    let words = format!("<div class=\"story\"><p class=\"sentence\">{sentence}</p></div>{offer}");
    let figure = page.figure(Illustration::board(&BoardContent::alone(scene), None, page.settings));
    ScreenHtml { layout: "square", figure, words, slider: None }
}
