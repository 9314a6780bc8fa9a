//! `queens` with no command: the screens.

use anyhow::{Result, ensure};
use clap::Args;

use super::lang;
use super::shell::Shell;
use crate::app::{App, Settings, Theme};
use crate::board::Coords;
use crate::options::{LookArgs, ViewArgs};
use crate::terminal::{self, Watched};

#[derive(Debug, Args)]
pub struct ScreenArgs {
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    terminal: TerminalArgs,
}

/// How the screens look in this terminal, for every command that opens them.
#[derive(Debug, Args)]
pub struct TerminalArgs {
    #[command(flatten)]
    look: LookArgs,
    #[arg(long, display_order = 74, help = lang().help_no_mouse())]
    no_mouse: bool,
}

impl TerminalArgs {
    pub fn settings(&self, coords: Coords) -> Settings {
        let theme = if terminal::wants_no_colour() { Theme::Mono } else { Theme::default() };
        self.look.applied_to(Settings { lang: lang(), coords, theme, ..Settings::default() })
    }

    pub fn show(&self, app: App, watched: Option<Watched>) -> Result<()> {
        ensure!(terminal::is_interactive(), lang().needs_terminal());
        terminal::run(app, terminal::abilities(self.look.ascii), !self.no_mouse, watched)
    }
}

pub fn run(args: &ScreenArgs, coords: Coords) -> Result<()> {
    let opening = args.view.opening(coords, &Shell)?;
    args.terminal.show(App::new(opening, args.terminal.settings(coords)), None)
}
