//! The tabs, the slider, and the five controls, which keep their places.

use super::markup::{Markup, Press, icon};
use crate::screens::app::{App, Click, Command};
use crate::screens::content::{Timeline, speed};
use crate::screens::picture::escape;
use crate::story::options::{Screen, SolutionLayout};

/// More would make a comb that says nothing.
const MOST_NOTCHES: usize = 24;

struct Control {
    command: Command,
    icon: &'static str,
    word: &'static str,
}

const fn control(command: Command, icon: &'static str, word: &'static str) -> Control {
    Control { command, icon, word }
}

/// Back and on are always the second and the fourth.
fn five(app: &App) -> [Control; 5] {
    let lang = app.shared.lang();
    let back = control(Command::Previous, "back", lang.button_back());
    let by_lines = app.screens.screen == Screen::Search && app.screens.search.options.by_lines;
    let step = control(Command::Next, "on", if by_lines { lang.hint_line() } else { lang.hint_step() });
    let next = control(Command::Next, "on", lang.hint_next());
    let play = if app.screens.is_playing() {
        control(Command::Play, "pause", lang.hint_pause())
    } else {
        control(Command::Play, "play", lang.hint_play())
    };
    if let Some(open_lesson) = app.on_script() {
        let stops = control(Command::GoTo, "list", lang.hint_stops());
        let leave = if open_lesson.is_tour() {
            control(Command::Cancel, "close", lang.button_leave())
        } else {
            control(Command::Script, "branch", lang.hint_improvise())
        };
        return [leave, back, stops, next, control(Command::FullScreen, "expand", lang.hint_full_screen())];
    }
    match app.screens.screen {
        Screen::Search | Screen::Verdict => {
            let earlier = control(Command::FarPrevious, "far-back", lang.button_earlier_solution());
            [earlier, back, play, step, control(Command::FarNext, "far-on", lang.button_next_solution())]
        }
        Screen::Solutions => {
            let is_open = app.screens.solutions.options.layout == SolutionLayout::Gallery;
            let gallery = if is_open { lang.hint_one_board() } else { lang.hint_gallery() };
            let rotate = control(Command::Rotate, "redo", lang.hint_rotate());
            [rotate, back, play, next, control(Command::Gallery, "grid", gallery)]
        }
        Screen::Play => [
            control(Command::Clear, "close", lang.hint_clear()),
            control(Command::Undo, "undo", lang.hint_undo()),
            control(Command::Hint, "lamp", lang.hint_hint()),
            control(Command::Redo, "redo", lang.hint_redo()),
            control(Command::SearchFromHere, "branch", lang.hint_search()),
        ],
        Screen::Race => {
            let start = control(Command::First, "far-back", lang.button_start());
            [start, back, play, step, control(Command::Last, "far-on", lang.hint_result())]
        }
        Screen::Repair => {
            let method = control(Command::Method, "branch", lang.hint_method());
            [method, back, play, step, control(Command::Seed, "die", lang.hint_seed())]
        }
    }
}

/// What is wanted next most often, beside the five where there is room.
fn extras(app: &App) -> Vec<(Command, &'static str)> {
    let lang = app.shared.lang();
    let search = &app.screens.search;
    match app.screens.screen {
        Screen::Search | Screen::Verdict => vec![
            (Command::Lines, if search.options.by_lines { lang.hint_by_steps() } else { lang.line_by_line() }),
            (Command::Tree, if search.shows_tree { lang.hint_board() } else { lang.hint_tree() }),
            (Command::Predict, if search.quiz.is_some() { lang.button_stop_predicting() } else { lang.hint_predict() }),
        ],
        Screen::Solutions => vec![
            (
                Command::ByClass,
                if app.screens.shows_class_table() { lang.hint_one_board() } else { lang.hint_by_class() },
            ),
            (Command::Attacks, lang.hint_attacks()),
            (Command::Distinct, lang.hint_distinct()),
        ],
        Screen::Play => vec![(Command::Block, lang.hint_block())],
        Screen::Race => vec![(Command::Goal, lang.hint_goal()), (Command::Mistake, lang.hint_mistake())],
        Screen::Repair => vec![(Command::Sideways, lang.hint_sideways())],
    }
}

pub fn bar(page: &mut Markup, app: &App) -> String {
    // At a question, back and on would only point at an answer.
    let is_asking = app.screens.search.question().is_some() && app.on_script().is_none();
    let mut html = "<nav id=\"controls\">".to_owned();
    for Control { command, icon: icon_name, word } in five(app) {
        let is_off = is_asking && matches!(command, Command::Previous | Command::Next);
        let content = format!("{}<span>{word}{}</span>", icon(icon_name), key(app, command));
        // The script turns the pages of a long remark with these two.
        let way = i8::from(command == Command::Next) - i8::from(command == Command::Previous);
        let attributes = format!("class=\"control\" data-way=\"{way}\" aria-disabled=\"{is_off}\"");
        html += &page.button_with(Press::Click(Click::Command(command)), &attributes, &content);
    }
    if app.on_script().is_none() {
        for (command, word) in extras(app) {
            html += &page.command(command, "extra", &format!("{word}{}", key(app, command)));
        }
    }
    html + "</nav>"
}

/// The key that does the same, which is shown only where there is a keyboard.
fn key(app: &App, command: Command) -> String {
    let scope = app.scopes().into_iter().find(|scope| scope.binds(command));
    format!("<kbd>{}</kbd>", escape(&scope.map(|scope| scope.key(command)).unwrap_or_default()))
}

pub fn header(page: &mut Markup, app: &App) -> String {
    let lang = page.settings.lang;
    let press = |command: Command| Press::Click(Click::Command(command));
    if app.screens.modes.full_screen {
        return page.icon_button(press(Command::FullScreen), "close", lang.button_leave_full_screen());
    }
    let title = lang.queens_title(app.screens.queens().into());
    // During a lesson the screen is the lesson.
    let mut html = if app.on_script().is_some() { format!("<h1>{title}</h1>") } else { ways_around(page, app, &title) };
    html += &page.command(Command::Language, "extra", lang.button_language());
    html += &page.command(
        Command::FullScreen,
        "extra",
        &format!("{}{}", lang.hint_full_screen(), key(app, Command::FullScreen)),
    );
    html + &page.icon_button(press(Command::Help), "list", lang.menu_title())
}

/// The title, which asks for N; the tabs; and the two ways back.
fn ways_around(page: &mut Markup, app: &App, title: &str) -> String {
    let lang = page.settings.lang;
    let press = |command: Command| Press::Click(Click::Command(command));
    let attributes = format!("title=\"{}\"", lang.button_size());
    let size = page.button_with(Press::AskSize, &attributes, &format!("{title}{}", icon("down")));
    let mut html = format!("<h1>{size}</h1><nav id=\"tabs\">");
    for screen in Screen::ALL {
        let current = format!("aria-current=\"{}\"", screen == app.screens.screen);
        html += &page.button_with(press(Command::Show(screen)), &current, screen.name(lang));
    }
    html += "</nav>";
    // Play has both among its five controls.
    if app.screens.screen != Screen::Play {
        let attributes = format!("aria-disabled=\"{}\"", !app.screens.can_undo());
        html += &page.button_with(Press::Closing(Command::Undo), &attributes, lang.hint_undo());
        html += &page.button(Press::Closing(Command::First), "", lang.button_start_again());
    }
    html
}

impl Timeline {
    pub fn html(&self, page: &mut Markup) -> String {
        let lang = page.settings.lang;
        let label = escape(&self.label);
        // In a lesson this command lists the stops, so there the style turns the button into a plain label.
        let go_to = page.command(Command::GoTo, "where", &label);
        let speed = format!("<span class=\"speed\">{}</span>", speed(self.pace, lang));
        let Some(last) = self.last else { return format!("{go_to}<div class=\"track\"></div>{speed}") };
        let mut notches = String::new();
        if self.notches.len() <= MOST_NOTCHES {
            for &notch in &self.notches {
                notches += &format!("<i style=\"left:{:.1}%\"></i>", 100.0 * notch as f64 / last.max(1) as f64);
            }
        }
        format!(
            "{go_to}<div class=\"track\"><div class=\"notches\">{notches}</div>\
             <input type=\"range\" max=\"{last}\" value=\"{}\" aria-label=\"{}\" aria-valuetext=\"{label}\"></div>{speed}",
            self.at,
            lang.timeline_name()
        )
    }
}
