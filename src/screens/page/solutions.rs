//! The Solutions screen on the page: one solution with its class, or the gallery.

use super::illustration::Illustration;
use super::markup::Markup;
use super::search::special;
use super::{FigureRoom, ScreenHtml};
use crate::engine::board::Size;
use crate::screens::app::{App, Command};
use crate::screens::content::{BoardContent, Headings, NoSolution, SolutionContent};
use crate::screens::export::ThumbnailGrid;
use crate::story::scene::{AnimationFrame, Tint};

/// The eight boards of a class.
const CLASS: ThumbnailGrid =
    ThumbnailGrid { columns: 4, rows: 2, headings: Headings::Under, width: 400.0, height: 256.0, font: 11.0 };

fn one_in(FigureRoom { width, height }: FigureRoom, headings: Headings) -> ThumbnailGrid {
    ThumbnailGrid { columns: 1, rows: 1, headings, width, height, font: (width.min(height) / 48.0).max(11.0) }
}

/// The largest thumbnails at which all fit; or else as many as can be made out and pressed.
pub fn gallery_grid(size: Size, count: Option<u64>, room: FigureRoom) -> ThumbnailGrid {
    const SMALLEST_SIDE: f32 = 56.0;
    const SMALLEST_SQUARE: f32 = 7.0;
    let fullest = one_in(room, Headings::None).filled_with(SMALLEST_SIDE.max(SMALLEST_SQUARE * size.get() as f32));
    let count = count.and_then(|count| usize::try_from(count.max(1)).ok()).unwrap_or(usize::MAX);
    let grids =
        (1..=fullest.columns).map(|columns| ThumbnailGrid { columns, rows: count.div_ceil(columns), ..fullest });
    let fitting = grids.filter(|grid| grid.rows <= fullest.rows);
    fitting.min_by(|one, other| other.side().total_cmp(&one.side())).unwrap_or(fullest)
}

/// A few classes, or as many as fit when the table is as wide as the room.
pub fn class_table(classes: Option<u64>, room: FigureRoom) -> ThumbnailGrid {
    const FEWEST_ROWS: usize = 4;
    let one_row = ThumbnailGrid { columns: 8, ..one_in(room, Headings::Table) };
    let rows = one_row.filled_with(one_row.side()).rows.max(FEWEST_ROWS);
    ThumbnailGrid { rows: classes.map_or(rows, |classes| classes.clamp(1, rows as u64) as usize), ..one_row }
}

pub fn html(page: &mut Markup, app: &App, content: SolutionContent, frame: Option<AnimationFrame>) -> ScreenHtml {
    let settings = page.settings;
    let SolutionContent { position, class_title, class_description, explanation, totals, .. } = &content;
    let one_queen = app.screens.solutions.options.attacks && app.on_script().is_none();
    let one_queen =
        if one_queen { page.command(Command::Down, "", settings.lang.button_next_queen()) } else { String::new() };
    let mut words = format!(
        "<div class=\"story\"><p class=\"sentence\">{} <code>{position}</code></p><p class=\"sentence\">{explanation}</p>\
         <p class=\"detail\"><span class=\"class-name good\">{class_title}</span>{class_description}</p></div>\
         <p class=\"facts\" aria-live=\"off\">{one_queen}{totals}</p>{}",
        page.badge(&content.caption, Tint::Won),
        special(page, app)
    );
    let slider = Some(content.timeline.clone());
    if let Some(gallery) = &content.gallery {
        let grid = match gallery.thumbnails.headings {
            Headings::Table => class_table(gallery.count, page.room),
            _ => gallery_grid(position.size(), gallery.count, page.room),
        };
        let figure = page.figure(Illustration::thumbnails(grid, &gallery.thumbnails, settings));
        return ScreenHtml { layout: "wide gallery", figure, words, slider };
    }
    let figure = page.board(&BoardContent::alone(&content.scene), frame);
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
    let figure = page.board(&BoardContent::alone(scene), None);
    ScreenHtml { layout: "square", figure, words, slider: None }
}
