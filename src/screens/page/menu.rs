//! The menu, which is the help too: each line of the table of keys, with buttons that do what its keys do.

use super::controls;
use super::markup::{Markup, Press};
use crate::screens::app::{App, Binding, Command, Host, Scope};
use crate::screens::content::{legend, speed};
use crate::screens::export::html;
use crate::screens::picture::escape;
use crate::story::lesson::{BuiltIn, LessonStore};
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::story::scene::Tint;

pub fn content(page: &mut Markup, app: &App, store: &LessonStore) -> String {
    let lang = page.settings.lang;
    let screen = app.screens.screen;
    let mut html = format!("<section>{}</section>", most_wanted(page, app));
    html += &section(lang.menu_lessons(), &lessons(page, app, store));
    html += &section(screen.name(lang), &rows(page, app, Scope::Screen(screen)));
    html += &section(lang.everywhere(), &rows(page, app, Scope::Everywhere));
    let mark = |(mark, meaning): (char, &str)| {
        format!("<span>{} {}</span>", page.badge(&mark.to_string(), Tint::Plain), html::in_role(meaning, Role::Dim))
    };
    let marks: String = legend(screen, page.settings).into_iter().map(mark).collect();
    format!(
        "<div class=\"menu\">{html}</div><p class=\"legend\">{marks}</p><p class=\"detail\">{}</p>",
        lang.help_not_here()
    )
}

fn section(title: &str, rows: &str) -> String {
    format!("<section><h3>{title}</h3>{rows}</section>")
}

fn most_wanted(page: &mut Markup, app: &App) -> String {
    let lang = page.settings.lang;
    let mut html = "<div class=\"chips\">".to_owned();
    for (command, word) in controls::extras(app) {
        html += &page.button(Press::Closing(command), "", word);
    }
    html += &page.button(Press::Closing(Command::Language), "", lang.button_language());
    html += "</div>";
    let size = lang.queens_title(app.screens.queens().into());
    html += &stepper(page, &size, [(Command::Smaller, lang.button_smaller()), (Command::Larger, lang.button_larger())]);
    if let Some(&pace) = app.screens.pace() {
        let label = format!("{} {}", lang.hint_speed(), speed(pace, lang));
        html +=
            &stepper(page, &label, [(Command::Slower, lang.button_slower()), (Command::Faster, lang.button_faster())]);
    }
    html
}

fn stepper(page: &mut Markup, value: &str, [(less, less_name), (more, more_name)]: [(Command, &str); 2]) -> String {
    let less = page.icon_button(Press::Repeatable(less), "minus", less_name);
    let more = page.icon_button(Press::Repeatable(more), "plus", more_name);
    format!("<div class=\"row\"><span aria-live=\"polite\">{value}</span>{less}{more}</div>")
}

fn lessons(page: &mut Markup, app: &App, store: &LessonStore) -> String {
    let lang = page.settings.lang;
    let mut html = String::new();
    for built_in in BuiltIn::ALL {
        html += &page.button(
            Press::BuiltInLesson(built_in.name),
            "row",
            &escape(&built_in.title(lang).unwrap_or_default()),
        );
    }
    for file in store.files() {
        let open = page.button(Press::OwnLesson(file.name.clone()), "", &escape(&file.name));
        let save = page.icon_button(Press::SaveLesson(file.name.clone()), "save", &lang.save_lesson(&file.name));
        html += &format!("<div class=\"row\">{open}{save}</div>");
    }
    // Only a press itself may open the browser's chooser of files, so the script deals with this one.
    html += &format!("<button type=\"button\" class=\"row\" id=\"open-file\">{}</button>", lang.open_a_file());
    if app.open_lesson.is_some() {
        html += &page.button(Press::LeaveLesson, "row", lang.leave_the_lesson());
    }
    html
}

fn rows(page: &mut Markup, app: &App, scope: Scope) -> String {
    scope.offered(Host::Browser, app.screens.capabilities()).map(|binding| row(page, app, binding)).collect()
}

fn row(page: &mut Markup, app: &App, binding: &Binding) -> String {
    let lang = page.settings.lang;
    let help = (binding.help)(lang);
    let keys: Vec<String> = binding.commands.iter().map(|(_, keys)| keys[0].to_string()).collect();
    let text = format!("<span>{}</span><kbd>{}</kbd>", escape(help), escape(&keys.join(" ")));
    match *binding.commands {
        [(command, _)] if is_for_fingers(app, command) => page.button(Press::Closing(command), "row", &text),
        [(first, _), (second, _)] if is_for_fingers(app, second) => {
            let back = page.icon_button(Press::Closing(first), "back", &format!("{help}: {}", lang.hint_back()));
            let on = page.icon_button(Press::Closing(second), "on", &format!("{help}: {}", lang.hint_next()));
            format!("<div class=\"row pair\">{text}{back}{on}</div>")
        }
        _ => format!("<div class=\"row keys-only\">{text}</div>"),
    }
}

/// Whether a touch screen needs the command in the menu: it has no button elsewhere, and moves no cursor.
fn is_for_fingers(app: &App, command: Command) -> bool {
    let has_button = controls::five(app).iter().any(|control| control.command == command)
        || controls::extras(app).iter().any(|&(extra, _)| extra == command);
    match command {
        Command::Larger | Command::Faster | Command::Language | Command::Tour | Command::Script => false,
        Command::Cancel | Command::Help | Command::Blank | Command::Next => false,
        Command::Down | Command::Confirm if app.screens.screen == Screen::Play => false,
        _ => !has_button,
    }
}
