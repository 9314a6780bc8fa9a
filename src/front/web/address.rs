//! The page's address, which holds the view in the options' own names: `?n=4&step=31&lang=zh`.

use anyhow::{Result, anyhow};

use super::{give_built_in, read_view};
use crate::screens::app::App;
use crate::story::lesson::BuiltIn;
use crate::story::options::{Settings, View, flag_value, lang, values};
use crate::text::i18n::Lang;

/// The names and values of an address.
pub type Query = [(String, String)];

pub fn value<'a>(query: &'a Query, wanted: &str) -> Option<&'a str> {
    query.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
}

/// The app as an address asks for it.
pub fn open(query: &Query, settings: Settings) -> Result<App> {
    let mut words = Vec::new();
    for (name, value) in query {
        match View::takes_value(name) {
            // Mail and chat programs add names of their own.
            None => {}
            Some(false) if ["", "1", "true"].contains(&value.as_str()) => words.push(format!("--{name}")),
            Some(_) => words.push(format!("--{name}={value}")),
        }
    }
    if let Some(size) = value(query, "n") {
        words.extend(["--".to_owned(), size.to_owned()]);
    }
    let mut app = App::new(read_view(&words)?, settings);
    // Nothing has been pressed yet, so there is nothing to answer.
    app.shared.notice = None;

    if let Some(name) = value(query, "lesson") {
        let built_in = BuiltIn::named(name).ok_or_else(|| anyhow!(lang().no_such_lesson(name, &BuiltIn::names())))?;
        give_built_in(&mut app, built_in);
        go_to_stop(&mut app, value(query, "stop").unwrap_or("1"));
    }
    Ok(app)
}

/// A number beyond the last stop leads to the last.
fn go_to_stop(app: &mut App, stop: &str) {
    let Some(open_lesson) = &mut app.open_lesson else { return };
    match values::number::<1>(stop) {
        Ok(number) => {
            _ = open_lesson.visit(usize::try_from(number - 1).unwrap_or(usize::MAX), &mut app.screens, &mut app.shared)
        }
        Err(_) => {
            let why = lang().number_range(1, open_lesson.lesson.stops.len().into());
            app.shared.say(lang().bad_value(stop, "stop", &why));
        }
    }
}

/// What follows the `?` in the address of the view, if one leads there. No value has a character that needs escaping.
pub fn of(app: &App, usual: Settings) -> Option<String> {
    let settings = app.shared.settings;
    let mut query = String::new();
    if let Some(open_lesson) = app.on_script()
        && let Some((built_in, _)) = open_lesson.built_in
    {
        query += &format!("lesson={}&stop={}", built_in.name, open_lesson.at + 1);
    } else {
        query += "n";
        for word in app.screens.view(settings)?.words() {
            query += &match word.strip_prefix("--") {
                Some(name) => format!("&{name}"),
                None => format!("={word}"),
            };
        }
    }
    if settings.theme != usual.theme {
        query += &format!("&theme={}", flag_value(&settings.theme));
    }
    if settings.lang != usual.lang || settings.lang != Lang::default() {
        query += &format!("&lang={}", flag_value(&settings.lang));
    }
    Some(query)
}

/// The browser's history gets a new entry when this changes.
pub fn place(app: &App) -> String {
    if app.on_script().is_some() {
        "lesson".to_owned()
    } else {
        format!("{:?} {}", app.screens.screen, app.screens.queens())
    }
}
