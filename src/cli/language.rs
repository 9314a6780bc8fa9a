//! Which language the command line speaks.

use std::sync::OnceLock;

use clap::ValueEnum;

use crate::i18n::Lang;

pub const VARIABLE: &str = "QUEENS_LANG";

/// The language of `--lang`, the variable or the locale. It is needed before the arguments are parsed, since the help
/// and the complaints about them are in it too.
pub fn lang() -> Lang {
    static LANG: OnceLock<Lang> = OnceLock::new();
    *LANG.get_or_init(|| {
        let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
        let flag = words.iter().enumerate().rev().find_map(|(at, word)| match word.strip_prefix("--lang")? {
            "" => words.get(at + 1).cloned(),
            rest => rest.strip_prefix('=').map(str::to_owned),
        });
        let chosen = flag.or_else(|| std::env::var(VARIABLE).ok()).and_then(|name| Lang::from_str(&name, true).ok());
        let locale = || sys_locale::get_locale().and_then(|name| Lang::from_str(name.get(..2)?, true).ok());
        chosen.or_else(locale).unwrap_or_default()
    })
}
