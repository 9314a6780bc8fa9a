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

use markup::Markup;
pub use markup::{Press, Pressables};

use super::content::{BoardContent, Content, PlayContent, SolutionsContent, Timeline};
use crate::screens::app::{App, Busy, Command, JobKind, OpenLesson, ScreenSpace};
use crate::screens::export::html;
use crate::screens::picture::{Svg, escape};
use crate::story::lesson::LessonStore;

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
struct ScreenHtml {
    /// The class that gives the figure its room: `square`, `square coded`, `wide`, `wide gallery` or `lanes`.
    layout: &'static str,
    figure: String,
    words: String,
    slider: Option<Timeline>,
}

/// `svg` is kept from frame to frame, so that what the figures refer to stays in place.
pub fn draw(app: &App, store: &LessonStore, room: FigureRoom, svg: &mut Svg) -> Rendered {
    let mut page = Markup::new(app.shared.settings, room, svg);
    let screen = screen_html(&mut page, app);
    let header = controls::header(&mut page, app);
    let slider = screen.slider.map(|slider| slider.html(&mut page)).unwrap_or_default();
    let controls = controls::bar(&mut page, app);
    let notices = notices(&mut page, app, store);
    let working = working(&mut page, app);
    let card = app.on_script().map(card).unwrap_or_default();
    let dialog = dialog::open(&mut page, app, store);
    let blank = if app.shared.blank { page.command(Command::Blank, "blank", "") } else { String::new() };

    let is_asking = app.screens.search.question().is_some();
    let states =
        [("full", app.screens.modes.full_screen), ("lesson", app.on_script().is_some()), ("asking", is_asking)];
    let states: String = states.iter().filter(|(_, holds)| *holds).map(|(class, _)| format!(" {class}")).collect();
    // The words are scrolled back to their top when this changes.
    let topic = format!("{:?} {:?} {is_asking}", app.screens.screen, app.on_script().map(|open_lesson| open_lesson.at));
    // A screen reader could not keep up with playing.
    let live = if app.screens.is_playing() { "off" } else { "polite" };
    let ScreenHtml { layout, figure, words, .. } = screen;
    let body = format!(
        "<div id=\"app\" class=\"{layout}{states}\"><header>{header}</header><div id=\"figure\">{figure}</div>\
         <main id=\"words\" data-topic=\"{topic}\"><div id=\"notices\" role=\"status\">{notices}</div>\
         <article id=\"card\" aria-live=\"polite\">{card}</article><div id=\"said\" aria-live=\"{live}\">{words}</div></main>\
         <footer><div id=\"slider\">{slider}</div>{controls}{working}</footer>{blank}</div>\
         <svg id=\"definitions\" aria-hidden=\"true\">{}</svg>",
        page.svg.definitions()
    );
    Rendered { body, dialog, pressables: page.pressables }
}

/// What a figure of this size has room for.
pub fn room_in(app: &App, room: FigureRoom) -> ScreenSpace {
    /// The tree unfolds as far as it would on a terminal with cells of this width.
    const CELL: f32 = 10.0;
    let grid = solutions::gallery_grid(app.screens.solutions.size(), app.screens.solutions.gallery_count(), room);
    ScreenSpace {
        columns: (room.width / CELL) as usize,
        gallery_columns: grid.columns,
        gallery_rows: grid.rows,
        class_rows: solutions::class_table(app.screens.solutions.classes, room).rows,
        ..ScreenSpace::default()
    }
}

fn screen_html(page: &mut Markup, app: &App) -> ScreenHtml {
    let frame = app.motion.frame(app.shared.now);
    match Content::of(app) {
        Content::Search(content) => search::html(page, app, content, frame),
        Content::Solutions(SolutionsContent::Some(content)) => solutions::html(page, app, *content, frame),
        Content::Solutions(SolutionsContent::None(content)) => solutions::none_html(page, &content),
        Content::Play(PlayContent { scene, told, tally, .. }) => {
            let figure = page.board(&BoardContent::alone(&scene), frame);
            let words = format!("{}<p class=\"facts\">{tally}</p>", page.story(&told, ""));
            ScreenHtml { layout: "square", figure, words, slider: None }
        }
        Content::Race(content) => race::html(page, app, content),
        Content::Repair(content) => repair::html(page, content, frame),
        Content::Verdict(_) | Content::Nothing => ScreenHtml { layout: "words-alone", ..ScreenHtml::default() },
    }
}

fn card(open_lesson: &OpenLesson) -> String {
    let stop = open_lesson.stop();
    format!(
        "<header><h2>{}</h2><p class=\"place\">{} {}/{}</p></header>{}",
        escape(&stop.heading),
        escape(&open_lesson.lesson.title),
        open_lesson.at + 1,
        open_lesson.lesson.stops.len(),
        html::remarks(&stop.remarks)
    )
}

/// How far a jump or a count has got, and a way to stop it.
fn working(page: &mut Markup, app: &App) -> String {
    let lang = page.settings.lang;
    let jobs = &app.shared.jobs;
    let (word, Busy { progress }) = match (jobs.busy(JobKind::Jump), jobs.in_background()) {
        (Some(jump), _) => (lang.working(), jump),
        (None, Some(count)) => (lang.counting(), count),
        (None, None) => return String::new(),
    };
    let value = progress.map(|share| format!(" value=\"{share:.2}\"")).unwrap_or_default();
    let stop = page.button(Press::Stop, "", lang.button_stop());
    format!("<div id=\"working\">{word}<progress aria-label=\"{word}\"{value}></progress>{stop}</div>")
}

/// The answer to the last press, and the buttons for what is left hanging: a lesson, or its new stops.
fn notices(page: &mut Markup, app: &App, store: &LessonStore) -> String {
    let lang = page.settings.lang;
    let mut html = String::new();
    if let Some(notice) = &app.shared.notice {
        html += &format!("<p class=\"notice\">{}</p>", escape(notice));
    }
    if let Some(open_lesson) = &app.open_lesson
        && open_lesson.off_script
    {
        html += &page.command(
            Command::Script,
            "offer",
            &lang.back_to_stop(open_lesson.at + 1, open_lesson.lesson.stops.len()),
        );
    }
    for file in store.files().iter().filter(|file| !file.is_saved) {
        html += &page.button(Press::SaveLesson(file.name.clone()), "offer", &escape(&lang.save_lesson(&file.name)));
    }
    html
}
