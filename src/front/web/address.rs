//! The page's address, which holds the view in the options' own names: `?n=4&step=31&lang=zh`.

use super::give_built_in;
use crate::engine::count::{Monitor, Stopped};
use crate::screens::app::App;
use crate::story::lesson::{BuiltIn, LimitedEnvironment, TooFar, no_files};
use crate::story::options::{Settings, View, flag_value, lang, values};
use crate::text::i18n::Lang;
use crate::text::notation::printable;

/// The names and values of an address.
pub type Query = [(String, String)];

pub fn value<'a>(query: &'a Query, wanted: &str) -> Option<&'a str> {
    query.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
}

/// Options that mean nothing without another, and so go when a link switches that one off.
const DEPENDENT: [(&str, &str); 4] = [("zoom", "tree"), ("ask", "predict"), ("line", "lines"), ("queen", "attacks")];

/// Shows what an address asks for, or says what is wrong with it.
pub fn open(query: &Query, app: &mut App) {
    let Some(name) = value(query, "lesson") else {
        let words = words(query);
        return app.open_link(move |monitor: &Monitor| {
            match View::from_words(&words, &LimitedEnvironment::new(&no_files, monitor)) {
                Err(error) if error.is::<TooFar>() => Err(Stopped),
                found => Ok(found.map_err(|error| printable(&error.to_string().replace('\n', " ")))),
            }
        });
    };
    match BuiltIn::named(name) {
        Some(built_in) => {
            give_built_in(app, built_in);
            go_to_stop(app, value(query, "stop").unwrap_or("1"));
        }
        None => app.shared.say(printable(&lang().no_such_lesson(name, &BuiltIn::names()))),
    }
}

/// The command line that means the same.
fn words(query: &Query) -> Vec<String> {
    let is_off = |name: &str| value(query, name).is_some_and(|value| ["0", "false"].contains(&value));
    let mut words = vec!["queens".to_owned()];
    for (name, value) in query {
        match View::takes_value(name) {
            // Mail and chat programs add names of their own.
            None => {}
            Some(_) if DEPENDENT.iter().any(|&(option, needed)| option == name && is_off(needed)) => {}
            Some(false) if is_off(name) => {}
            Some(false) if ["", "1", "true"].contains(&value.as_str()) => words.push(format!("--{name}")),
            Some(_) => words.push(format!("--{name}={value}")),
        }
    }
    if let Some(size) = value(query, "n") {
        words.extend(["--".to_owned(), size.to_owned()]);
    }
    words
}

/// A number beyond the last stop leads to the last.
fn go_to_stop(app: &mut App, stop: &str) {
    let Some(open_lesson) = &mut app.open_lesson else { return };
    match values::number::<1>(stop) {
        Ok(number) => {
            open_lesson.visit(usize::try_from(number - 1).unwrap_or(usize::MAX), &mut app.screens, &mut app.shared);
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
