//! `queens` with no command: the screens.

use anyhow::{Result, ensure};
use clap::Args;

use super::lang;
use super::shell::Shell;
use crate::engine::board::Coords;
use crate::front::terminal::{self, FileWatcher, Graphics};
use crate::screens::app::App;
use crate::story::options::{LookArgs, Settings, ViewArgs};
use crate::story::palette::Theme;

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
    #[arg(long, default_value = "auto", ignore_case = true, display_order = 74, help = lang().help_graphics())]
    graphics: Graphics,
    #[arg(long, env = "QUEENS_NO_MOTION", hide_env_values = true, value_parser = clap::builder::FalseyValueParser::new())]
    #[arg(display_order = 74, help = lang().help_no_motion())]
    no_motion: bool,
}

impl TerminalArgs {
    pub fn settings(&self, coords: Coords) -> Settings {
        let theme = if terminal::wants_no_colour() { Theme::Mono } else { Theme::default() };
        self.look.preferences().applied_to(Settings { lang: lang(), coords, theme, ..Settings::default() })
    }

    pub fn show(&self, mut app: App, file_watcher: Option<FileWatcher>) -> Result<()> {
        ensure!(terminal::is_interactive(), lang().needs_terminal());
        let graphics = if self.look.ascii && self.graphics == Graphics::Auto { Graphics::Off } else { self.graphics };
        app.motion.is_on = !self.no_motion;
        terminal::run(app, terminal::abilities(self.look.ascii), graphics, !self.no_mouse, file_watcher)
    }
}

pub fn run(args: &ScreenArgs, coords: Coords) -> Result<()> {
    let view = args.view.view(coords, &Shell)?;
    args.terminal.show(App::new(view, args.terminal.settings(coords)), None)
}
