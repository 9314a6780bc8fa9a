//! Slides in one HTML file: a step each, or a stop of a lesson. Printed, they make a handout.

use std::fmt::Write;
use std::time::Duration;

use super::still::{Caption, of_content};
use super::{Picture, StepRange, html};
use crate::engine::board::Position;
use crate::screens::app::{Action, App, ScreenSpace};
use crate::screens::content::{CallLine, Content, LaneContent, PaneContents, SolutionsContent};
use crate::screens::picture::{Svg, escape};
use crate::story::lesson::Lesson;
use crate::story::options::{Panes, Settings, View, flag_value};
use crate::story::playback::Breakpoints;
use crate::story::scene::Scene;
use crate::story::step::Section;
use crate::text::numbers::Num;

/// The thumbnails on a slide of the gallery.
const GALLERY: ScreenSpace =
    ScreenSpace { columns: 120, gallery_columns: 12, gallery_rows: 8, page_overflow: 0, more_pages: 0 };

/// A page in the making.
struct Deck {
    settings: Settings,
    svg: Svg,
    sections: Vec<String>,
}

impl Deck {
    fn new(settings: Settings) -> Self {
        Self { settings, svg: Svg::default(), sections: Vec::new() }
    }

    /// Adds a slide, which the page's address can name by `number`.
    fn add(&mut self, number: u64, picture: Option<Picture>, words: &str) {
        let hidden = if self.sections.is_empty() { "" } else { " hidden" };
        let picture = picture.map(|still| html::picture(&still, &mut self.svg)).unwrap_or_default();
        self.sections.push(format!("<section data-step=\"{number}\"{hidden}>{picture}<div>{words}</div></section>\n"));
    }

    fn page(self, title: &str) -> String {
        let lang = self.settings.lang;
        let parts = [
            ("LANG", flag_value(&lang)),
            ("TITLE", escape(title)),
            ("COLOURS", html::colours(self.settings.palette())),
            ("DEFS", self.svg.definitions()),
            ("ADVICE", escape(lang.slides_advice())),
            ("SLIDES", self.sections.concat()),
        ];
        html::fill(include_str!("../../../assets/slides.html"), &parts)
    }
}

pub fn slides(range: &StepRange) -> String {
    let settings = range.settings;
    let mut deck = Deck::new(settings);
    for step in range.steps() {
        if range.bare {
            let scene = Scene::of_position(&step.position, &range.first.rules().puzzle);
            deck.add(step.number(), Some(Picture::board(&scene, &Caption::new(), settings)), "");
            continue;
        }
        let told = settings.narrator(step.facts.size).tell(&step.facts);
        let contents = PaneContents::of(&step, &Panes::default(), &Breakpoints::default(), settings);
        let story = html::story(&told, step.number(), "h1", settings);
        let words = format!("{story}<p>{}</p>{}{}", escape(&told.detail), array(&step.position), panes(&contents));
        deck.add(step.number(), Some(Picture::board(&step.scene, &Caption::new(), settings)), &words);
    }
    deck.page(&settings.lang.title(range.first.rules().size()))
}

/// A slide for each press of a clicker's next button, with a stretch that plays at its end. `None` if they would be
/// more than `most`.
pub fn lesson_slides(lesson: Lesson, settings: Settings, most: usize) -> Option<String> {
    let mut deck = Deck::new(settings);
    let title = lesson.title.clone();
    let mut app = App::new(View::default(), settings);
    app.give(lesson, None);
    while deck.sections.len() < most {
        app.screens.skip_playing(&mut app.shared);
        app.update(Action::Fit(GALLERY), Duration::ZERO);
        app.settle();
        let stop = app.open_lesson.as_ref()?.stop();
        let content = Content::of(&app);
        // One page has one ground.
        let settings = Settings { theme: settings.theme, ..app.shared.settings };
        let mut words = format!("<h1>{}</h1>{}", escape(&stop.heading), html::remarks(&stop.remarks));
        if let Content::Search(search) = &content {
            words += &format!("<footer>{}</footer>", html::story(&search.told, search.timeline.at, "p", settings));
            if search.tree.is_none() {
                words += &(array(&search.position) + &panes(&search.panes));
            }
        }
        deck.add(deck.sections.len() as u64 + 1, picture(&content, &app, settings), &words);
        if !app.go_on() {
            return Some(deck.page(&title));
        }
    }
    None
}

fn picture(content: &Content, app: &App, settings: Settings) -> Option<Picture> {
    let boards: Vec<(Scene, String)> = match content {
        Content::Search(search) if search.tree.is_none() => {
            return Some(Picture::board(search.scene, &Caption::new(), settings));
        }
        Content::Solutions(SolutionsContent::Some(solution)) if solution.gallery.is_some() => {
            let thumbnails = solution.gallery.iter().flat_map(|gallery| &gallery.thumbnails);
            thumbnails.map(|thumbnail| (thumbnail.scene.clone(), thumbnail.label.clone())).collect()
        }
        Content::Race(race) => {
            let label = |lane: &LaneContent| format!("{} {}", lane.names[0], Num::from(lane.placed));
            race.lanes.iter().map(|lane| (lane.scene.clone(), label(lane))).collect()
        }
        _ => return of_content(content, app, settings).map(|(_, picture)| picture),
    };
    Some(Picture::poster(&boards, String::new(), settings))
}

fn array(position: &Position) -> String {
    format!("<code>queen = {position}</code>")
}

/// The code with its running line marked, and the call stack.
fn panes(contents: &PaneContents) -> String {
    let mut html = String::new();
    if let Some(code) = &contents.code {
        html += "<pre>";
        let lines = code.listing.lines.iter().enumerate();
        for (at, line) in lines.filter(|(_, line)| code.needs_test() || line.section == Section::Search) {
            let element = match line.faulty {
                true => "u",
                false if code.listing.current == Some(at) => "mark",
                false => "span",
            };
            _ = writeln!(html, "<{element}>{}</{element}>", escape(&line.text));
        }
        html += "</pre>";
    }
    if let Some(calls) = contents.calls.as_ref().filter(|calls| !calls.lines.is_empty()) {
        html += "<pre>";
        for CallLine { name, state: (state, _), .. } in &calls.lines {
            _ = writeln!(html, "{} <code>{}</code>", escape(name), escape(state));
        }
        html += "</pre>";
    }
    format!("<aside>{html}</aside>")
}
