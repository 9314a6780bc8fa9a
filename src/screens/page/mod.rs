//! The screens as HTML, for the page. `web/page.css` lays out the parts, for a phone or for a projector:
//!
//! ```text
//! header: tabs, menu
//! figure, and under or beside it the words
//! footer: slider, controls
//! ```

mod controls;
mod dialog;
mod illustration;
mod markup;
mod menu;
mod race;
mod repair;
mod search;
mod solutions;

pub use markup::{Press, Pressables};

use crate::screens::app::{App, Command, Host, Lecture, Room, Slot};
use crate::screens::export::html;
use crate::screens::picture::{Svg, escape};
use crate::screens::ui::look::{Abilities, Look};
use crate::screens::ui::play;
use crate::story::lesson::Shelf;
use crate::story::options::Screen;
use controls::Slider;
use illustration::Illustration;
use markup::Markup;

/// The size of the figure, in the page's pixels.
#[derive(Clone, Copy, Debug)]
pub struct FigureRoom {
    pub width: f32,
    pub height: f32,
}

pub struct Rendered {
    pub body: String,
    /// Empty while nothing is open.
    pub dialog: String,
    pub pressables: Pressables,
}

/// What a screen puts on the page.
#[derive(Default)]
struct Exhibit {
    /// The class that gives the figure its room: `square`, `wide` or `lanes`.
    layout: &'static str,
    figure: String,
    words: String,
    slider: Option<Slider>,
}

/// `svg` is kept from frame to frame, so that what the figures refer to stays in place.
pub fn draw(app: &App, shelf: &Shelf, room: FigureRoom, svg: &mut Svg) -> Rendered {
    let look = Look::new(app.desk.settings, Abilities { host: Host::Browser, ..Abilities::default() }, app.desk.now);
    let mut page = Markup::new(look, svg);
    let exhibit = exhibit(&mut page, app, room);
    let header = controls::header(&mut page, app);
    let slider = exhibit.slider.map(|slider| slider.html(&mut page)).unwrap_or_default();
    let controls = controls::bar(&mut page, app);
    let notices = notices(&mut page, app, shelf);
    let card = app.on_script().map(card).unwrap_or_default();
    let dialog = dialog::open(&mut page, app, shelf);
    let blank = if app.desk.blank { page.command(Command::Blank, "blank", "") } else { String::new() };

    let is_asking = app.stage.search.question().is_some();
    let states = [("full", app.stage.modes.full_screen), ("lesson", app.on_script().is_some()), ("asking", is_asking)];
    let states: String = states.iter().filter(|(_, holds)| *holds).map(|(class, _)| format!(" {class}")).collect();
    // The words are scrolled back to their top when this changes.
    let topic = format!("{:?} {:?} {is_asking}", app.stage.screen, app.on_script().map(|lecture| lecture.at));
    // A screen reader could not keep up with playing.
    let live = if app.stage.is_playing() { "off" } else { "polite" };
    let Exhibit { layout, figure, words, .. } = exhibit;
    let body = format!(
        "<div id=\"app\" class=\"{layout}{states}\"><header>{header}</header><div id=\"figure\">{figure}</div>\
         <main id=\"words\" data-topic=\"{topic}\"><div id=\"notices\" role=\"status\">{notices}</div>\
         <article id=\"card\" aria-live=\"polite\">{card}</article><div id=\"said\" aria-live=\"{live}\">{words}</div></main>\
         <footer><div id=\"slider\">{slider}</div>{controls}</footer>{blank}</div>\
         <svg id=\"definitions\" aria-hidden=\"true\">{}</svg>",
        page.svg.definitions()
    );
    Rendered { body, dialog, pressables: page.pressables }
}

/// What a figure of this size has room for.
pub fn room_in(app: &App, room: FigureRoom) -> Room {
    /// The tree unfolds as far as it would on a terminal with cells of this width.
    const CELL: f32 = 10.0;
    let grid = solutions::gallery_grid(&app.stage.solutions, room);
    Room {
        columns: (room.width / CELL) as usize,
        gallery_columns: grid.columns,
        gallery_rows: grid.rows,
        ..Room::default()
    }
}

fn exhibit(page: &mut Markup, app: &App, room: FigureRoom) -> Exhibit {
    if app.on_script().is_some_and(|lecture| lecture.stop().view.is_none()) {
        return Exhibit { layout: "words-alone", ..Exhibit::default() };
    }
    match app.stage.screen {
        Screen::Search => search::exhibit(page, app, room),
        Screen::Solutions => solutions::exhibit(page, app, room),
        Screen::Play => play_exhibit(page, app),
        Screen::Race => race::exhibit(page, app),
        Screen::Repair => repair::exhibit(page, &app.stage.repair, app.motion.pose(app.desk.now)),
    }
}

fn play_exhibit(page: &mut Markup, app: &App) -> Exhibit {
    let look = page.look;
    let play = &app.stage.play;
    let board = Illustration::board(&play.scene(true), app.motion.pose(look.now), false, look);
    let story = page.story(&play::narration(play, app.desk.jobs.busy(Slot::Odds), look), "");
    let tally = look.lang.queens_down(play.draft().queens.len(), play.size);
    let words = format!("{story}<p class=\"facts\">{tally}</p>");
    Exhibit { layout: "square", figure: page.figure(board), words, slider: None }
}

fn card(lecture: &Lecture) -> String {
    let stop = lecture.stop();
    format!(
        "<p class=\"place\">{} {}/{}</p><h2>{}</h2>{}",
        escape(&lecture.lesson.title),
        lecture.at + 1,
        lecture.lesson.stops.len(),
        escape(&stop.heading),
        html::remarks(&stop.remarks)
    )
}

/// The answer to the last press, and the buttons for what is left hanging: a lesson, or its new stops.
fn notices(page: &mut Markup, app: &App, shelf: &Shelf) -> String {
    let lang = page.look.lang;
    let mut html = String::new();
    if app.desk.jobs.is_running(Slot::Jump) {
        html += &format!("<p class=\"notice\">{}…</p>", lang.working());
    } else if let Some(notice) = &app.desk.notice {
        html += &format!("<p class=\"notice\">{}</p>", escape(notice));
    }
    if let Some(lecture) = &app.lecture
        && lecture.off_script
    {
        html += &page.command(Command::Script, "offer", &lang.back_to_stop(lecture.at + 1, lecture.lesson.stops.len()));
    }
    for file in shelf.files().iter().filter(|file| !file.is_saved) {
        html += &page.button(Press::SaveLesson(file.name.clone()), "offer", &escape(&lang.save_lesson(&file.name)));
    }
    html
}
