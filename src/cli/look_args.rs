//! The arguments that say how the board and the code look.

use clap::Args;

use super::lang;
use crate::app::{Settings, Theme};
use crate::board::Coords;
use crate::notation::Code;

#[derive(Debug, Args)]
pub struct LookArgs {
    #[arg(long, value_name = "NAME", env = "QUEENS_THEME", hide_env_values = true, ignore_case = true)]
    #[arg(display_order = 70, help = lang().help_theme())]
    theme: Option<Theme>,
    #[arg(long, env = "QUEENS_CODE", hide_env_values = true, ignore_case = true, default_value = "pseudo")]
    #[arg(display_order = 71, help = lang().help_code())]
    code: Code,
    #[arg(long, display_order = 72, help = lang().help_flip())]
    flip: bool,
    #[arg(long, display_order = 73, help = lang().help_ascii())]
    pub ascii: bool,
}

impl LookArgs {
    /// `theme` is the one to use if none was asked for.
    pub fn settings(&self, coords: Coords, theme: Theme) -> Settings {
        Settings { lang: lang(), coords, theme: self.theme.unwrap_or(theme), code: self.code, flipped: self.flip }
    }
}
