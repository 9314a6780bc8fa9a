//! `queens` with no command: the screens.

use anyhow::{Result, ensure};
use clap::Args;

use super::board_args::BoardArgs;
use super::locate::locate;
use super::look_args::LookArgs;
use super::{lang, values};
use crate::app::{App, Modes, Opening, Screen, Settings, Theme};
use crate::board::Coords;
use crate::playback::Speed;
use crate::seek::Target;
use crate::terminal::{self, Watched};

#[derive(Debug, Args)]
pub struct ScreenArgs {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(help = lang().help_step())]
    step: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<1>, allow_negative_numbers = true, conflicts_with = "step")]
    #[arg(help = lang().help_solution())]
    solution: Option<u64>,
    #[arg(long, default_value = "search", ignore_case = true, help = lang().help_screen())]
    screen: Screen,
    #[arg(long, help = lang().help_play())]
    play: bool,
    #[arg(long, value_name = "STEPS_PER_SECOND", value_parser = speed, allow_negative_numbers = true)]
    #[arg(help = lang().help_speed())]
    speed: Option<Speed>,
    #[arg(long, help = lang().help_full_screen())]
    full_screen: bool,
    #[arg(long, help = lang().help_predict())]
    predict: bool,
    #[arg(long, help = lang().help_tree())]
    tree: bool,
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
        self.look.settings(coords, if terminal::wants_no_colour() { Theme::Mono } else { Theme::default() })
    }

    pub fn show(&self, app: App, watched: Option<Watched>) -> Result<()> {
        ensure!(terminal::is_interactive(), lang().needs_terminal());
        terminal::run(app, terminal::abilities(self.look.ascii), !self.no_mouse, watched)
    }
}

fn speed(text: &str) -> Result<Speed, String> {
    match values::number::<1>(text) {
        Ok(rate @ ..=1_000_000) => Ok(Speed::PerSecond(rate)),
        Ok(_) => Ok(Speed::FlatOut),
        Err(_) if text == "max" => Ok(Speed::FlatOut),
        Err(_) => Err(lang().speed_range().to_owned()),
    }
}

pub fn run(args: &ScreenArgs, coords: Coords) -> Result<()> {
    let rules = args.board.rules(coords)?;
    let target = args.solution.map_or(Target::Step(args.step.unwrap_or(0)), Target::Solution);
    let machine = locate(rules, target)?;
    let modes = Modes { full_screen: args.full_screen, ..Modes::default() };
    let opening = Opening {
        at: machine.into(),
        tree: args.tree,
        screen: args.screen,
        modes,
        speed: args.speed,
        play: args.play,
        predict: args.predict,
    };
    args.terminal.show(App::new(opening, args.terminal.settings(coords)), None)
}
