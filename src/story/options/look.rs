//! The arguments that say how the board and the code look.

use clap::Args;

use super::{Preferences, lang};
use crate::story::palette::Theme;
use crate::text::notation::Code;

#[derive(Clone, Debug, Default, Args)]
pub struct LookArgs {
    #[arg(long, value_name = "NAME", env = "QUEENS_THEME", hide_env_values = true, ignore_case = true)]
    #[arg(display_order = 70, help = lang().help_theme())]
    theme: Option<Theme>,
    #[arg(long, env = "QUEENS_CODE", hide_env_values = true, ignore_case = true)]
    #[arg(display_order = 71, help = lang().help_code())]
    code: Option<Code>,
    #[arg(long, display_order = 72, help = lang().help_flip())]
    flip: bool,
    #[arg(long, display_order = 73, help = lang().help_ascii())]
    pub ascii: bool,
}

impl LookArgs {
    pub fn preferences(&self) -> Preferences {
        Preferences { theme: self.theme, code: self.code, flip: self.flip, ..Preferences::default() }
    }
}
