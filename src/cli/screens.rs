//! `queens` with no command: the screens.

use anyhow::{Result, bail};
use clap::Args;

use super::board_args::BoardArgs;
use super::locate::locate;
use super::look_args::LookArgs;
use super::{lang, values};
use crate::app::{App, Modes, Opening, Screen, Theme};
use crate::board::Coords;
use crate::playback::Speed;
use crate::seek::Target;
use crate::terminal;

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
    #[command(flatten)]
    look: LookArgs,
    #[arg(long, display_order = 74, help = lang().help_no_mouse())]
    no_mouse: bool,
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
    if !terminal::is_interactive() {
        bail!(lang().needs_terminal());
    }
    let theme = if terminal::wants_no_colour() { Theme::Mono } else { Theme::default() };
    let modes = Modes { full_screen: args.full_screen, ..Modes::default() };
    let opening =
        Opening { machine, screen: args.screen, modes, speed: args.speed, play: args.play, predict: args.predict };
    let app = App::new(opening, args.look.settings(coords, theme));
    terminal::run(app, terminal::abilities(args.look.ascii), !args.no_mouse, None)
}
