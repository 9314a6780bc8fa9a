//! What opens over the page: the menu, lists to choose from, and prompts with real fields.

use super::markup::{Markup, Press};
use super::menu;
use crate::screens::app::{App, Click, Command, Menu, MenuLine, Popup, Prompt, Search};
use crate::screens::picture::escape;
use crate::screens::ui::footer::prompt_label;
use crate::story::lesson::LessonStore;
use crate::story::playback::Breakpoint;

/// What is open, with its title and a way out; or nothing.
pub fn open(page: &mut Markup, app: &App, store: &LessonStore) -> String {
    let lang = page.look.lang;
    // The script leaves the arrow keys to the browser in one that is for `reading`.
    let (class, title, content) = match &app.shared.popup {
        // A browser saves under another name by itself, so nothing is ever overwritten.
        None | Some(Popup::Overwrite(_)) => return String::new(),
        Some(Popup::About(_)) => ("reading about", lang.about_title(), about(page)),
        Some(Popup::Help(_) | Popup::FirstKeys) => ("reading", lang.menu_title(), menu::content(page, app, store)),
        Some(Popup::Stops(chosen)) => ("list", lang.stops_title(), stops(page, app, *chosen)),
        Some(Popup::Menu(menu, chosen)) => {
            let title = if *menu == Menu::Panes { lang.panes_title() } else { lang.breakpoints_title() };
            ("list", title, switches(page, *menu, *chosen, &app.screens.search))
        }
        Some(Popup::Prompt(prompt, typed)) => {
            let label = prompt_label(prompt, app.screens.screen, lang);
            ("prompt", label, field(page, prompt, label, typed))
        }
    };
    let close = page.icon_button(Press::Click(Click::Command(Command::Cancel)), "close", lang.hint_close());
    format!(
        "<div class=\"{class}\" data-key=\"{title}\"><header><h2 id=\"title\">{title}</h2>{close}</header>{content}</div>"
    )
}

fn about(page: &Markup) -> String {
    let lang = page.look.lang;
    let version = concat!("queens ", env!("CARGO_PKG_VERSION"));
    [lang.about_history(), lang.about_solutions(), lang.about_method(), version]
        .map(|text| format!("<p>{text}</p>"))
        .concat()
}

fn stops(page: &mut Markup, app: &App, chosen: usize) -> String {
    let mut html = String::new();
    for (at, stop) in app.open_lesson.iter().flat_map(|open_lesson| &open_lesson.lesson.stops).enumerate() {
        let attributes = format!("class=\"row\" aria-current=\"{}\"", at == chosen);
        let content = format!("<i>{}</i><span>{}</span>", at + 1, escape(&stop.heading));
        html += &page.button_with(Press::Click(Click::MenuLine(at)), &attributes, &content);
    }
    html
}

fn switches(page: &mut Markup, menu: Menu, chosen: usize, search: &Search) -> String {
    let lang = page.look.lang;
    let namer = page.look.namer(search.rules().size());
    let mut html = String::new();
    for (at, line) in menu.lines(search).into_iter().enumerate() {
        let (text, is_on) = match line {
            MenuLine::Breakpoint(set) => (search.name(set, namer), Some(search.breakpoints.contains(set))),
            MenuLine::Pane(pane) => (pane.name(lang).to_owned(), Some(search.panes.shows(pane))),
            MenuLine::ClearBreakpoints => (lang.clear_breakpoints(search.breakpoints.count()), None),
        };
        let checkbox = is_on.map(|is_on| format!("role=\"checkbox\" aria-checked=\"{is_on}\"")).unwrap_or_default();
        let mut buttons = page.button_with(Press::Click(Click::MenuLine(at)), &checkbox, &escape(&text));
        if matches!(line, MenuLine::Breakpoint(Breakpoint::Row(_) | Breakpoint::Square(_))) {
            buttons += &page.icon_button(Press::Adjust(at, Command::Previous), "back", lang.hint_back());
            buttons += &page.icon_button(Press::Adjust(at, Command::Next), "on", lang.hint_next());
        }
        html += &format!("<div class=\"row\" aria-current=\"{}\">{buttons}</div>", at == chosen);
    }
    html
}

fn field(page: &Markup, prompt: &Prompt, label: &str, typed: &str) -> String {
    let keyboard = if *prompt == Prompt::GoTo { "numeric" } else { "text" };
    format!(
        "<form><input id=\"field\" inputmode=\"{keyboard}\" maxlength=\"1000\" autocomplete=\"off\" aria-label=\"{label}\" \
         value=\"{}\" placeholder=\"{}\"><button class=\"offer\">{}</button></form>",
        escape(typed),
        escape(prompt.usual()),
        page.look.lang.hint_accept()
    )
}
