//! Which language the command line speaks.

use clap::ValueEnum;

use crate::text::i18n::Lang;

pub const VARIABLE: &str = "QUEENS_LANG";

/// The language of `--lang`, the variable or the locale. It is needed before the arguments are parsed, since the help
/// and the complaints about them are in it too.
pub fn chosen() -> Lang {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let flag = words.iter().enumerate().rev().find_map(|(at, word)| match word.strip_prefix("--lang")? {
        "" => words.get(at + 1).cloned(),
        rest => rest.strip_prefix('=').map(str::to_owned),
    });
    let chosen = flag.or_else(|| std::env::var(VARIABLE).ok()).and_then(|name| Lang::from_str(&name, true).ok());
    chosen.or_else(of_locale).unwrap_or_default()
}

/// The language that gettext would choose. Where no variable names a locale, Windows and macOS have a setting.
fn of_locale() -> Option<Lang> {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let setting = || cfg!(any(windows, target_os = "macos")).then(sys_locale::get_locale).flatten();
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(setting)?;
    if matches!(locale.split('.').next(), Some("C" | "POSIX")) {
        return None;
    }
    let preferred = variable("LANGUAGE").unwrap_or(locale);
    preferred.split(':').find_map(|name| Lang::from_str(name.get(..2)?, true).ok())
}
