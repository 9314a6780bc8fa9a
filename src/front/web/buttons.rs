//! The buttons under the screen, which do without a keyboard what the first keys of the footer do.

use serde::Serialize;

use crate::screens::app::{App, Command, Host, Scope};
use crate::story::lesson::BuiltIn;
use crate::text::i18n::Lang;

/// So many of the keys in force get a button.
const MOST: usize = 7;

#[derive(Debug, Serialize)]
pub struct Label {
    sign: String,
    word: &'static str,
}

/// A sign that says what the command does, where its key's name would not.
const fn sign(command: Command, is_playing: bool) -> Option<&'static str> {
    Some(match command {
        Command::Play if is_playing => "‖",
        Command::Play => "▸",
        Command::FarPrevious => "«",
        Command::FarNext | Command::Reveal => "»",
        Command::Slower | Command::Smaller => "−",
        Command::Larger => "+",
        Command::Cancel => "×",
        Command::Confirm => "↵",
        Command::Clear => "⌫",
        Command::NextScreen => "⇥",
        _ => return None,
    })
}

pub fn of(app: &App) -> Vec<(Command, Label)> {
    let (lang, scope, is_playing) = (app.desk.lang(), app.scopes()[0], app.stage.is_playing());
    let button = |scope: Scope, command: Command, word: &'static str| {
        let word = if command == Command::Play && is_playing { lang.hint_pause() } else { word };
        (command, Label { sign: sign(command, is_playing).map_or_else(|| scope.key(command), str::to_owned), word })
    };
    let mut buttons: Vec<(Command, Label)> = Vec::new();
    for binding in scope.offered(Host::Browser, app.powers()) {
        let Some(word) = binding.hint.map(|hint| hint(lang)) else { continue };
        // A prompt needs a keyboard. Stepping over and out gives way to predict mode.
        let is_left_out = |command: Command| match command {
            Command::Save => true,
            Command::GoTo | Command::Down | Command::Up => matches!(scope, Scope::Screen(_)),
            _ => false,
        };
        let commands = binding.commands.iter().map(|&(command, _)| command).filter(|&command| !is_left_out(command));
        if buttons.len() + binding.commands.len() <= MOST {
            buttons.extend(commands.map(|command| button(scope, command, word)));
        }
    }
    let general = match scope {
        Scope::Screen(_) if app.lecture.is_some() => {
            vec![(Command::Script, lang.hint_back()), (Command::NextScreen, lang.button_screen())]
        }
        Scope::Screen(_) => vec![
            (Command::NextScreen, lang.button_screen()),
            (Command::Smaller, lang.hint_size()),
            (Command::Larger, lang.hint_size()),
            (Command::Tour, lang.button_tour()),
            (Command::Link, lang.hint_link()),
        ],
        _ => Vec::new(),
    };
    let general = general.into_iter().chain([(Command::Language, lang.button_language())]);
    buttons.extend(general.map(|(command, word)| button(Scope::Everywhere, command, word)));
    buttons
}

/// The menu of lessons: what each entry sends, and what it says. The first is its title.
pub fn lessons(lang: Lang) -> Vec<(String, String)> {
    let built_in = BuiltIn::ALL.iter().filter_map(|built_in| Some((built_in.name.to_owned(), built_in.title(lang)?)));
    let entry = |value: &str, text: &str| (value.to_owned(), text.to_owned());
    let others = [entry("file", lang.open_a_file()), entry("none", lang.leave_the_lesson())];
    [entry("", lang.button_lessons())].into_iter().chain(built_in).chain(others).collect()
}
