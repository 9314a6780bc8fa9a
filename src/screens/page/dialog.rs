//! What opens over the page: the menu, lists to choose from, and prompts with real fields.

use super::markup::{Markup, Press};
use super::menu;
use crate::screens::app::{App, Click, Command, Popup, Prompt};
use crate::screens::content::{ListItem, about, menu_items, prompt_label, stop_items};
use crate::screens::picture::escape;
use crate::story::lesson::LessonStore;

/// What is open, with its title and a way out; or nothing.
pub fn open(page: &mut Markup, app: &App, store: &LessonStore) -> String {
    let lang = page.settings.lang;
    // The script leaves the arrow keys to the browser in one that is for `reading`.
    let (class, title, content) = match &app.shared.popup {
        // A browser saves under another name by itself, so nothing is ever overwritten.
        None | Some(Popup::Overwrite(_)) => return String::new(),
        Some(Popup::About(_)) => {
            ("reading about", lang.about_title(), about(lang).map(|(text, _)| format!("<p>{text}</p>")).concat())
        }
        Some(Popup::Help(_) | Popup::FirstKeys) => ("reading", lang.menu_title(), menu::content(page, app, store)),
        Some(Popup::Stops(chosen)) => ("list", lang.stops_title(), stops(page, app, *chosen)),
        Some(Popup::Menu(menu, chosen)) => {
            let (title, items) = menu_items(*menu, &app.screens.search, page.settings);
            ("list", title, switches(page, &items, *chosen))
        }
        Some(Popup::Prompt(prompt, typed)) => {
            let label = prompt_label(prompt, &app.screens, lang);
            ("prompt", label, field(page, prompt, label, typed))
        }
    };
    let close = page.icon_button(Press::Click(Click::Command(Command::Cancel)), "close", lang.hint_close());
    format!(
        "<div class=\"{class}\" data-key=\"{title}\"><header><h2 id=\"title\">{title}</h2>{close}</header>{content}</div>"
    )
}

fn stops(page: &mut Markup, app: &App, chosen: usize) -> String {
    let mut html = String::new();
    for (at, (number, heading)) in stop_items(app).enumerate() {
        let attributes = format!("class=\"row\" aria-current=\"{}\"", at == chosen);
        let content = format!("<i>{number}</i><span>{}</span>", escape(heading));
        html += &page.button_with(Press::Click(Click::MenuLine(at)), &attributes, &content);
    }
    html
}

fn switches(page: &mut Markup, items: &[ListItem], chosen: usize) -> String {
    let lang = page.settings.lang;
    let mut html = String::new();
    for (at, ListItem { text, is_on, is_adjustable }) in items.iter().enumerate() {
        let checkbox = is_on.map(|is_on| format!("role=\"checkbox\" aria-checked=\"{is_on}\"")).unwrap_or_default();
        let mut buttons = page.button_with(Press::Click(Click::MenuLine(at)), &checkbox, &escape(text));
        if *is_adjustable {
            buttons += &page.icon_button(Press::Adjust(at, Command::Previous), "back", lang.hint_back());
            buttons += &page.icon_button(Press::Adjust(at, Command::Next), "on", lang.hint_next());
        }
        html += &format!("<div class=\"row\" aria-current=\"{}\">{buttons}</div>", at == chosen);
    }
    html
}

fn field(page: &Markup, prompt: &Prompt, label: &str, typed: &str) -> String {
    let keyboard = if matches!(prompt, Prompt::GoTo | Prompt::Size) { "numeric" } else { "text" };
    format!(
        "<form><input id=\"field\" inputmode=\"{keyboard}\" maxlength=\"1000\" autocomplete=\"off\" aria-label=\"{label}\" \
         value=\"{}\" placeholder=\"{}\"><button class=\"offer\">{}</button></form>",
        escape(typed),
        escape(prompt.usual()),
        page.settings.lang.hint_accept()
    )
}
