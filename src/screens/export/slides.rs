//! Slides in one HTML file: a step each, or a stop of a lesson. Printed, they make a handout.

use std::fmt::Write;
use std::time::Duration;

use super::still::{Caption, pen};
use super::{Picture, StepRange, Words, html, in_view};
use crate::screens::app::{Action, App, ScreenSpace, Screens};
use crate::screens::picture::{Ink, Svg, escape};
use crate::screens::ui;
use crate::story::lesson::Lesson;
use crate::story::options::{Pane, Panes, Screen, Settings, View, flag_value};
use crate::story::playback::{Entry, Lane};
use crate::story::step::{CallState, Scene, Section, Step, out_of};
use crate::text::i18n::Num;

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
            ("COLOURS", html::colours(pen(self.settings).palette)),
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
        let words = Words::of(&step, settings);
        let detail = escape(&words.told.detail);
        let array = escape(&words.array);
        let words = format!(
            "{}<p>{detail}</p><code>{array}</code>{}",
            story(&words, "h1", settings),
            panes(&step, &Panes::default())
        );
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
        let screens = &app.screens;
        // One page has one ground.
        let settings = Settings { theme: settings.theme, ..app.shared.settings };
        let mut words = format!("<h1>{}</h1>{}", escape(&stop.heading), html::remarks(&stop.remarks));
        if stop.view.is_some() && screens.screen == Screen::Search {
            let step = &screens.search.step;
            words += &format!("<footer>{}</footer>", story(&Words::of(step, settings), "p", settings));
            if screens.tree_in_view().is_none() && !screens.modes.full_screen && step.facts.question.is_none() {
                words += &panes(step, &screens.search.panes);
            }
        }
        let picture = if stop.view.is_some() { picture(screens, settings) } else { None };
        deck.add(deck.sections.len() as u64 + 1, picture, &words);
        if !app.go_on() {
            return Some(deck.page(&title));
        }
    }
    None
}

fn picture(screens: &Screens, settings: Settings) -> Option<Picture> {
    let solutions = &screens.solutions;
    let race = screens.race.race();
    let boards: Vec<(Scene, String)> = match screens.screen {
        Screen::Search if screens.tree_in_view().is_none() => {
            return Some(Picture::board(&screens.search.step.scene, &Caption::new(), settings));
        }
        Screen::Solutions if solutions.gallery => {
            let scene = |entry: &Entry| Scene::of_position(&entry.board, &solutions.catalogue.rules.puzzle);
            solutions.thumbnails().iter().map(|entry| (scene(entry), out_of(entry.index, None))).collect()
        }
        Screen::Race => {
            let name =
                |lane: &Lane| format!("{} {}", ui::lane_name(lane, race.goal, settings.lang), Num::from(lane.placed()));
            screens.race.steps.iter().zip(&race.lanes).map(|(step, lane)| (step.scene.clone(), name(lane))).collect()
        }
        _ => return in_view(screens, settings).map(|(_, still)| still),
    };
    Some(Picture::poster(&boards, String::new(), settings))
}

/// The badge, the step's number, and the sentence in an element of this name.
pub(super) fn story(Words { told, label, .. }: &Words, element: &str, settings: Settings) -> String {
    let palette = pen(settings).palette;
    let ink = palette.ink(told.tint, Ink::Piece);
    let paper = palette.surface(told.tint, true);
    let [badge, label, sentence] = [&told.badge, label, &told.sentence].map(|text| escape(text));
    format!(
        "<span class=\"badge\" style=\"color:{ink};background:{paper}\">{badge}</span>\
         <span class=\"step\">{label}</span><{element}>{sentence}</{element}>"
    )
}

/// The code with its running line marked, and the call stack.
fn panes(step: &Step, panes: &Panes) -> String {
    let listing = &step.listing;
    let mut code = String::new();
    let mut stack = String::new();
    let shows_test = listing.test_is_wanted || listing.lines.iter().any(|line| line.faulty);
    for (at, line) in listing.lines.iter().enumerate().filter(|(_, line)| shows_test || line.section == Section::Search)
    {
        let element = match line.faulty {
            true => "u",
            false if listing.current == Some(at) => "mark",
            false => "span",
        };
        _ = writeln!(code, "<{element}>{}</{element}>", escape(&line.text));
    }
    for call in &step.calls {
        let state = match &call.state {
            CallState::Looping(running) => &running.variable,
            CallState::RecordingSolution => "★",
            CallState::GivingUp => "✗",
        };
        _ = writeln!(stack, "{} <code>{}</code>", escape(&call.name), escape(state));
    }
    let shown = [(Pane::Code, code), (Pane::Stack, stack)]
        .into_iter()
        .filter(|(pane, text)| panes.shows(*pane) && !text.is_empty());
    format!("<aside>{}</aside>", shown.map(|(_, text)| format!("<pre>{text}</pre>")).collect::<String>())
}
