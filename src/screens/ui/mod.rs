//! Drawing. It reads the app and changes nothing. This file alone sees all of it, and hands each part what it shows.

mod ansi;
mod board;
pub mod canvas;
mod card;
mod chart;
mod choices;
pub mod code;
mod dots;
mod fit;
pub mod footer;
mod gallery;
mod glyphs;
pub mod header;
pub mod help;
mod highlight;
pub mod look;
mod panes;
mod placed;
pub mod play;
mod popup;
mod program;
pub mod race;
mod readout;
mod remarks;
pub mod repair;
mod search;
mod side;
pub mod solutions;
mod source;
mod sprites;
mod squares;
pub mod stack;
mod story;
mod timeline;
pub mod tree;
mod values;
mod wrap;

pub use ansi::Painter;
pub use canvas::{Frame, PICTURE};
pub use glyphs::Glyphs;
pub use highlight::{comment_marks, tokens};
pub use look::{Abilities, CellPixels, Depth, Role};
pub use race::lane_name;
pub use wrap::wrap;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::screens::app::{App, Click, Command, Debugging, JobKind, Scope, ScreenSpace, Screens};
use crate::story::options::{Modes, Screen, Settings};
use crate::story::step::{Scene, Tint};
use canvas::{Canvas, above_bottom, centred, split_bottom, split_top, width};
use card::Card;
use footer::Footer;
use header::{Header, Scoreboard};
use look::Look;
use popup::Overlay;
use program::VerdictPageView;
use search::SearchView;
use solutions::SolutionsView;

/// Below this the screen only says what it needs.
const SMALLEST: Size = Size::new(40, 12);

/// ```text
/// header
/// body, with the card of a lesson
/// a line on the way back to a lesson
/// footer
/// ```
struct ScreenLayout {
    header: Rect,
    body: Rect,
    way_back: Rect,
    /// What a popup may cover: all but the footer.
    popup: Rect,
}

impl ScreenLayout {
    fn of(area: Rect, modes: Modes, is_off_script: bool) -> Self {
        let bar = u16::from(!modes.full_screen);
        let (header, rest) = split_top(above_bottom(area, bar), bar);
        let (body, way_back) = split_bottom(rest, is_off_script.into());
        Self { header, body, way_back, popup: above_bottom(area, 1) }
    }
}

/// What is worked out for a frame before anything is drawn.
struct Parts {
    look: Look,
    modes: Modes,
    layout: ScreenLayout,
    card: Option<Card>,
    popup: Option<Overlay>,
}

impl Parts {
    fn of(app: &App, abilities: Abilities, area: Rect) -> Self {
        let screens = &app.screens;
        let look = Look::new(app.shared.settings, abilities, app.shared.now);
        let modes = screens.modes;
        let mut layout =
            ScreenLayout::of(area, modes, app.open_lesson.as_ref().is_some_and(|open_lesson| open_lesson.off_script));
        let mut card = None;
        if let Some(open_lesson) = app.on_script() {
            let (remarks, picture) = Card::of(open_lesson, look, layout.body, modes);
            card = Some(remarks);
            layout.body = picture;
        }
        let popup = Overlay::of_popup(app, look, area.width);
        Self { look, modes, layout, card, popup }
    }
}

/// Draws the whole screen into `buffer`, and returns its pictures and what the mouse can pick.
pub fn draw(app: &App, abilities: Abilities, buffer: &mut Buffer) -> Frame {
    let area = buffer.area;
    let parts = Parts::of(app, abilities, buffer.area);
    let look = parts.look;
    let mut canvas = Canvas::new(buffer, parts.look);
    canvas.pose = app.motion.pose(look.now);
    if app.shared.blank {
        canvas.clear(area, look.black());
        canvas.clickable(area, Click::Command(Command::Blank));
    } else if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let lines = look.wrapped(&look.lang.too_small(SMALLEST.width, SMALLEST.height), Role::Strong, area.width);
        let room = centred(area, lines.iter().map(width).max().unwrap_or(0), lines.len() as u16);
        canvas.write_lines(room, lines);
    } else {
        draw_parts(&mut canvas, area, app, parts);
    }
    canvas.finish()
}

fn draw_parts(canvas: &mut Canvas, area: Rect, app: &App, Parts { look, modes, layout, card, popup }: Parts) {
    let App { screens, shared, open_lesson, debugging, .. } = app;
    let jobs = &shared.jobs;
    let has_counters = app.screen_scope() == Scope::Screen(Screen::Search) && !layout.body.is_empty();
    let mut header = Header::fitted(screens, has_counters.then(|| Scoreboard::of(&screens.search)), look, area.width);
    if app.report().is_some() {
        header.drop_size();
    }
    let body = layout.body;
    match (screens.screen, app.report().zip(debugging.as_ref())) {
        _ if body.width < SMALLEST.width / 2 || body.height < SMALLEST.height / 3 => {}
        (_, Some((report, debugging))) => match VerdictPageView::of(report, look, body) {
            Some(view) => view.draw(canvas),
            None => program::draw_waiting(canvas, body, debugging),
        },
        (Screen::Search, _) => {
            SearchView { search: &screens.search, jobs, modes, brief: card.is_some(), left_over: header.first_counter }
                .draw(canvas, body);
        }
        (Screen::Solutions, _) => SolutionsView { solutions: &screens.solutions, jobs, modes }.draw(canvas, body),
        (Screen::Play, _) => {
            play::draw(canvas, body, &screens.play, jobs.busy(JobKind::SolutionsLeft), modes, app.capabilities())
        }
        (Screen::Race, _) => race::draw(canvas, body, &screens.race, jobs.busy(JobKind::Forecast)),
        (Screen::Repair, _) => repair::draw(canvas, body, &screens.repair),
    }
    header.draw(canvas, layout.header);
    if let Some(card) = card {
        card.draw(canvas);
    } else if let Some(open_lesson) = open_lesson {
        let text = look.lang.off_script(
            &Scope::Everywhere.key(Command::Script),
            open_lesson.at + 1,
            open_lesson.lesson.stops.len(),
        );
        canvas.write(layout.way_back, look.badge_span(&text, Tint::Cursor));
    }
    if let Some(popup) = popup {
        popup.draw_popup(canvas, layout.popup);
    }
    let footer = Footer {
        screen: screens.screen,
        scope: app.scopes()[0],
        capabilities: app.capabilities(),
        popup: shared.popup.as_ref(),
        notice: shared.notice.as_deref(),
        jump: jobs.busy(JobKind::Jump).or(debugging.as_ref().and_then(Debugging::busy)),
        playing: screens.is_playing(),
        gallery: screens.solutions.gallery,
        tree: screens.search.shows_tree,
    };
    footer.draw(canvas, area, modes);
}

/// What a screen of this size has room for.
pub fn room(app: &App, abilities: Abilities, area: Rect) -> ScreenSpace {
    let Parts { look, modes, layout, card, popup } = Parts::of(app, abilities, area);
    let view = SolutionsView { solutions: &app.screens.solutions, jobs: &app.shared.jobs, modes };
    let grid = view.gallery_grid(look, layout.body);
    let report = app.report().and_then(|report| VerdictPageView::of(report, look, layout.body));
    let page_overflow = match (popup, report) {
        (Some(popup), _) => popup.height().saturating_sub(layout.popup.height).into(),
        (None, Some(report)) => report.overflow(),
        (None, None) => 0,
    };
    ScreenSpace {
        columns: area.width.into(),
        gallery_columns: grid.columns.into(),
        gallery_rows: grid.rows.into(),
        page_overflow,
        more_pages: card.map_or(0, |card| card.more_pages()),
    }
}

/// The board in view and its caption, for a picture.
pub fn board_in_view(screens: &Screens, settings: Settings) -> Option<(Scene, String)> {
    let look = Look::new(settings, Abilities::default(), Duration::ZERO);
    let step = &screens.search.step;
    match screens.screen {
        Screen::Search => Some((step.scene.clone(), search::narration(step, look).sentence)),
        Screen::Solutions => {
            Some((screens.solutions.scene(screens.modes)?, solutions::caption(&screens.solutions, look)))
        }
        Screen::Play => Some((screens.play.scene(false), String::new())),
        Screen::Race => {
            let race = screens.race.race();
            let step = screens.race.steps.last()?;
            Some((step.scene.clone(), race::lane_name(race.lanes.last()?, race.goal, look.lang)))
        }
        Screen::Repair => Some((screens.repair.scene()?, repair::caption(screens.repair.at(), look))),
    }
}
