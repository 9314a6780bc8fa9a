//! Slides in one HTML file: a step each, or a stop of a lesson. Printed, they make a handout.

use std::time::Duration;

use super::still::{Caption, Still, of_content};
use super::{Picture, StepRange, html};
use crate::engine::board::Position;
use crate::screens::app::{Action, App, ScreenSpace};
use crate::screens::content::{
    BoardContent, Content, LaneContent, PaneContents, SolutionsContent, Thumbnail, Thumbnails,
};
use crate::screens::picture::{Svg, escape};
use crate::story::lesson::Lesson;
use crate::story::options::{Pane, Settings, View, flag_value};
use crate::story::playback::Breakpoints;
use crate::story::scene::Tint;
use crate::story::step::Section;
use crate::text::numbers::Num;

/// The thumbnails on a slide of the gallery.
const GALLERY: ScreenSpace =
    ScreenSpace { columns: 120, gallery_columns: 12, gallery_rows: 8, class_rows: 4, page_overflow: 0, more_pages: 0 };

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

    /// Adds a slide, which the page's address can name by `number`. A `caption` goes under the picture.
    fn add(&mut self, number: u64, picture: Option<Picture>, words: &str, caption: &str) {
        let hidden = if self.sections.is_empty() { "" } else { " hidden" };
        let picture = picture.map(|still| html::picture(&still, &mut self.svg)).unwrap_or_default();
        let parts = format!("{picture}<div>{words}</div>{caption}");
        self.sections.push(format!("<section data-step=\"{number}\"{hidden}>{parts}</section>\n"));
    }

    /// The map of all boards; or else the array, and the code with its running line marked.
    fn panes(&mut self, contents: &PaneContents, position: &Position) -> String {
        if let Some(ruled_out) = contents.ruled_out {
            return html::ruled_out(ruled_out, &mut self.svg, self.settings);
        }
        let array = format!("<code>queen = {position}</code>");
        let Some(code) = &contents.code else { return array };
        let mut listing = String::new();
        let lines = code.listing.lines.iter().enumerate();
        for (at, line) in lines.filter(|(_, line)| code.needs_helper() || line.section == Section::Search) {
            let element = match line.faulty {
                true => "u",
                false if code.listing.current == Some(at) => "mark",
                false => "span",
            };
            let note = code.notes(at).first().map(|note| format!("  {}", html::rich(note))).unwrap_or_default();
            listing += &html::hanging(&line.text, &format!("<{element}>{}</{element}>{note}", escape(&line.text)));
        }
        format!("{array}<aside><pre>{listing}</pre></aside>")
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
    for (at, step) in range.drawn_steps().enumerate() {
        // Line by line, a step has several slides.
        let number = if range.options.by_lines { at as u64 + 1 } else { step.number() };
        if range.bare {
            deck.add(number, Some(Still::of(&step.scene, Caption::new()).picture(settings)), "", "");
            continue;
        }
        let told = settings.narrator(step.facts.size()).tell(&step.facts);
        let contents = PaneContents::of(&step, &range.options.panes, &Breakpoints::default(), settings);
        let story = html::story(&told, step.number(), "h1", settings);
        let words = format!("{story}<p>{}</p>{}", escape(&told.detail), deck.panes(&contents, &step.facts.position));
        let board = BoardContent::of(&step, range.options.panes.shows(Pane::Stack), settings.lang);
        deck.add(number, Some(Still { board, ruled_out: None, caption: Caption::new() }.picture(settings)), &words, "");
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
        let mut caption = String::new();
        if let Content::Search(search) = &content {
            let story = html::story(&search.told, search.timeline.at, "p", settings);
            caption = format!("<footer>{story}<p>{}</p></footer>", escape(&search.told.detail));
            if search.tree.is_none() {
                words += &deck.panes(&search.panes, &search.position);
            }
        }
        deck.add(deck.sections.len() as u64 + 1, picture(content, &app, settings), &words, &caption);
        if !app.go_on() {
            return Some(deck.page(&title));
        }
    }
    None
}

fn picture(content: Content, app: &App, settings: Settings) -> Option<Picture> {
    let thumbnails = match content {
        Content::Search(search) if search.tree.is_none() => {
            return Some(Still { board: search.board, ruled_out: None, caption: Caption::new() }.picture(settings));
        }
        Content::Solutions(SolutionsContent::Some(solution))
            if solution.gallery.is_some() && !app.screens.shows_class_table() =>
        {
            solution.gallery?.thumbnails
        }
        Content::Race(race) => {
            let lane = |lane: &LaneContent| {
                let label = format!("{} {}", lane.names[0], Num::from(lane.placed));
                Thumbnail { entry: None, scene: lane.scene.clone(), label, tint: Tint::Quiet }
            };
            Thumbnails { all: race.lanes.iter().map(lane).collect(), ..Thumbnails::default() }
        }
        _ => return of_content(&content, app, settings).map(|(_, picture)| picture),
    };
    Some(Picture::poster(&thumbnails, String::new(), settings))
}
