//! What the environment says about the terminal.

use std::io::{self, IsTerminal};

use termprofile::{DetectorSettings, TermProfile, TermVars};

use crate::screens::ui::Abilities;
use crate::widget::{Depth, Glyphs};

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn is_interactive() -> bool {
    io::stdout().is_terminal() && variable("TERM").as_deref() != Some("dumb")
}

pub fn wants_no_colour() -> bool {
    variable("NO_COLOR").is_some()
}

pub fn is_console() -> bool {
    variable("TERM").is_some_and(|term| term.starts_with("linux"))
}

/// Whether tmux, screen or zellij stands between us and the terminal.
pub fn is_multiplexed() -> bool {
    ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| variable(name).is_some())
        || variable("TERM").is_some_and(|term| term.starts_with("tmux") || term.starts_with("screen"))
}

pub fn abilities(ascii: bool) -> Abilities {
    let console = is_console();
    let mut variables = TermVars::from_env(&io::stdout(), DetectorSettings::new().enable_tmux_info(false));
    // `NO_COLOR` picks the first theme; one that is chosen afterwards still needs the true depth.
    variables.overrides = Default::default();
    // Variables such as `CI` tell what a build server's log can show, not a terminal.
    variables.special = Default::default();
    // GNU screen passes on the outer terminal's variables, but not its 24-bit colours. tmux converts them.
    if variable("TERM").is_some_and(|term| term.starts_with("screen")) && variable("TMUX").is_none() {
        variables.meta.term_program = Default::default();
        variables.meta.colorterm = Default::default();
    }
    let depth = match TermProfile::detect_with_vars(variables) {
        _ if console => Depth::Basic,
        TermProfile::TrueColor => Depth::TrueColour,
        TermProfile::Ansi256 => Depth::Indexed,
        _ => Depth::Basic,
    };
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default().to_lowercase();
    let other_encoding =
        locale.split_once('.').is_some_and(|(_, encoding)| !encoding.replace('-', "").starts_with("utf8"));
    let glyphs = match (ascii || other_encoding, console) {
        (true, _) => Glyphs::Ascii,
        (false, true) => Glyphs::Console,
        (false, false) => Glyphs::Unicode,
    };
    Abilities { depth, glyphs, ..Abilities::default() }
}
