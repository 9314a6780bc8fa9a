//! The Solutions screen on the page: one solution with its class, or the gallery.

use super::controls::Slider;
use super::illustration::{Illustration, ThumbnailGrid};
use super::markup::{Markup, coloured};
use super::search::special;
use super::{FigureRoom, ScreenHtml};
use crate::screens::app::{App, Command, Solutions};
use crate::screens::ui::solutions::{SolutionsView, caption, describe};
use crate::story::step::{Scene, Tint};

/// The eight boards of a class.
const CLASS: ThumbnailGrid = ThumbnailGrid { columns: 4, rows: 2, room: FigureRoom { width: 400.0, height: 232.0 } };

/// The largest thumbnails at which all fit; or else as many as can be made out and pressed.
pub fn gallery_grid(solutions: &Solutions, room: FigureRoom) -> ThumbnailGrid {
    const SMALLEST_SIDE: f32 = 56.0;
    const SMALLEST_SQUARE: f32 = 7.0;
    let fullest = ThumbnailGrid::filling(room, SMALLEST_SIDE.max(SMALLEST_SQUARE * solutions.size().get() as f32));
    let count = if solutions.distinct { solutions.classes } else { solutions.total };
    let count = count.and_then(|count| usize::try_from(count.max(1)).ok()).unwrap_or(usize::MAX);
    let grids = (1..=fullest.columns).map(|columns| ThumbnailGrid { columns, rows: count.div_ceil(columns), room });
    let fitting = grids.filter(|grid| grid.rows <= fullest.rows);
    fitting.min_by(|one, other| other.side().total_cmp(&one.side())).unwrap_or(fullest)
}

pub fn html(page: &mut Markup, app: &App, room: FigureRoom) -> ScreenHtml {
    let look = page.look;
    let solutions = &app.screens.solutions;
    let rules = &solutions.catalogue.rules;
    let (Some(current), Some(scene)) = (solutions.current(), solutions.scene(app.screens.modes)) else {
        return without_solution(page, app);
    };
    let members = solutions.class().map_or(&[][..], |class| &class.members);
    let slider = Some(Slider {
        label: caption(solutions, look),
        at: current.index.unwrap_or(1) - 1,
        last: current.index.and(solutions.total).map(|total| total.saturating_sub(1)),
        notches: members.iter().filter_map(|member| Some(member.index? - 1)).collect(),
        pace: solutions.player.pace,
    });

    let view = SolutionsView { solutions, jobs: &app.shared.jobs, modes: app.screens.modes };
    let mut words = format!(
        "<div class=\"story\"><p class=\"sentence\">{} <code>{}</code></p><p class=\"detail\"><span class=\"class-name\">{}</span>{}</p></div>\
         <p class=\"facts\" aria-live=\"off\">{}</p>{}",
        page.badge(&caption(solutions, look), Tint::Won),
        current.board,
        coloured(&view.class_title(look)),
        solutions.class().map(|class| describe(class, look.lang)).unwrap_or_default(),
        view.remark(look),
        special(page, app)
    );
    if solutions.gallery {
        let selected = solutions.current().map(|entry| entry.board);
        let kin = selected.map(|board| rules.class(&board)).unwrap_or_default();
        let grid = gallery_grid(solutions, room);
        let gallery = Illustration::thumbnails(grid, &solutions.thumbnails(), &rules.puzzle, selected, &kin, look);
        return ScreenHtml { layout: "wide", figure: page.figure(gallery), words, slider };
    }
    let figure = page.figure(Illustration::board(&scene, app.motion.pose(look.now), false, look));
    if !app.screens.modes.full_screen {
        let class = Illustration::thumbnails(CLASS, members, &rules.puzzle, Some(current.board), &[], look);
        words += &format!("<div class=\"class\">{}</div>", page.figure(class));
    }
    ScreenHtml { layout: "square", figure, words, slider }
}

fn without_solution(page: &mut Markup, app: &App) -> ScreenHtml {
    let look = page.look;
    let lang = look.lang;
    let solutions = &app.screens.solutions;
    let puzzle = &solutions.catalogue.rules.puzzle;
    let (sentence, command, offer) = match solutions.total {
        Some(0) if puzzle.is_open() => (lang.no_solution_for(puzzle.size()), Command::Larger, lang.button_larger()),
        Some(0) => (lang.no_solution_pinned().to_owned(), Command::Unpin, lang.key_unpin()),
        _ => (String::new(), Command::First, lang.button_first_solution()),
    };
    let words = format!(
        "<div class=\"story\"><p class=\"sentence\">{sentence}</p></div>{}",
        page.command(command, "offer", offer)
    );
    let board = Illustration::board(&Scene::of_position(puzzle.pins(), puzzle), None, false, look);
    ScreenHtml { layout: "square", figure: page.figure(board), words, slider: None }
}
