//! The page's address, which holds the view in the options' own names: `?n=4&step=31&lang=zh`.

use anyhow::{Result, anyhow};

use super::ALLOWANCE;
use crate::screens::app::App;
use crate::story::lesson::{BuiltIn, Rationed, no_files};
use crate::story::options::{Settings, View, flag_value, lang, values};
use crate::text::i18n::Lang;

/// The app as the names and values of an address ask for it.
pub fn open(query: &[(String, String)], settings: Settings) -> Result<App> {
    let value = |wanted: &str| query.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str());
    let mut words = vec!["queens".to_owned()];
    for (name, value) in query {
        match name.as_str() {
            "n" | "lesson" | "stop" => {}
            _ if View::is_switch(name) && ["", "1", "true"].contains(&value.as_str()) => {
                words.push(format!("--{name}"))
            }
            _ => words.push(format!("--{name}={value}")),
        }
    }
    words.extend(value("n").into_iter().flat_map(|n| ["--", n]).map(str::to_owned));
    let mut app = App::new(View::from_words(&words, &Rationed::new(&no_files, ALLOWANCE))?, settings);

    if let Some(name) = value("lesson") {
        let built_in = BuiltIn::named(name);
        let lesson = built_in.and_then(|built_in| built_in.lesson(settings.lang));
        app.give(lesson.ok_or_else(|| anyhow!(lang().no_such_lesson(name, &BuiltIn::names())))?, built_in);
        let stop = value("stop").unwrap_or("1");
        let stop = values::number::<1>(stop).map_err(|why| anyhow!(lang().bad_value(stop, "stop", &why)))?;
        if let Some(lecture) = &mut app.lecture {
            lecture.visit(usize::try_from(stop - 1).unwrap_or(usize::MAX), &mut app.stage, &mut app.desk);
        }
    }
    Ok(app)
}

/// What follows the `?` in the address of the view, if one leads there. No value has a character that needs escaping.
pub fn of(app: &App, usual: Settings) -> Option<String> {
    let settings = app.desk.settings;
    let mut query = match app.on_script().and_then(|lecture| Some((lecture.built_in?.0.name, lecture.at + 1))) {
        Some((name, stop)) => format!("lesson={name}&stop={stop}"),
        None => {
            let mut query = "n".to_owned();
            for word in app.stage.view(settings)?.words() {
                query += &word.strip_prefix("--").map_or_else(|| format!("={word}"), |name| format!("&{name}"));
            }
            query
        }
    };
    if settings.theme != usual.theme {
        query += &format!("&theme={}", flag_value(&settings.theme));
    }
    if settings.lang != usual.lang || settings.lang != Lang::default() {
        query += &format!("&lang={}", flag_value(&settings.lang));
    }
    Some(query)
}
