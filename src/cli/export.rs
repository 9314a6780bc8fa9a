//! `queens export`: a picture, a recording or slides, by the file's ending.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;

use super::progress::with_progress;
use super::shell::Shell;
use super::{lang, values};
use crate::board::{Coords, Position, Rules, Strategy};
use crate::count::each_solution;
use crate::export::{self, Reel};
use crate::notation::printable;
use crate::options::{BoardOptions, LookArgs, No, Settings, Surroundings};
use crate::search::{Event, Machine};
use crate::seek::Target;
use crate::terminal::{check_writable, write_whole};
use crate::ui::{Abilities, Glyphs};

/// The most frames or boards in one file.
const MOST: u64 = 2000;

#[derive(Debug, Args)]
#[command(override_usage = "queens export [OPTIONS] [N] <OUT>")]
pub struct ExportArgs {
    // The first word is N only if there is a second. clap cannot see that when an option stands between them.
    #[arg(value_name = "N", allow_negative_numbers = true, help = lang().help_size())]
    first: Option<PathBuf>,
    #[arg(value_name = "OUT", help = lang().help_export_out())]
    second: Option<PathBuf>,
    #[command(flatten)]
    board: BoardOptions,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["solution", "from", "to"], help = lang().help_export_step())]
    step: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<1>, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["from", "to"], help = lang().help_export_solution())]
    solution: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(help = lang().help_export_from())]
    from: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(help = lang().help_export_to())]
    to: Option<u64>,
    #[arg(long, conflicts_with_all = ["step", "solution", "from", "to"], help = lang().help_export_distinct())]
    distinct: bool,
    #[arg(long, value_name = "STEPS_PER_SECOND", default_value = "2", value_parser = values::number::<1>, allow_negative_numbers = true)]
    #[arg(help = lang().help_export_speed())]
    speed: u64,
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(args: &ExportArgs, coords: Coords) -> Result<()> {
    let out = args.second.as_ref().or(args.first.as_ref()).with_context(|| lang().missing_argument("OUT"))?;
    let size = args.first.as_ref().filter(|_| args.second.is_some()).map(|word| {
        let word = word.to_string_lossy();
        values::size(&word).map_err(|why| anyhow!(lang().bad_value(&printable(&word), "N", &why)))
    });
    let (rules, name) = (args.board.rules(size.transpose()?, coords, &Shell)?, printable(&out.to_string_lossy()));
    let ending = out.extension().map(|ending| ending.to_string_lossy().to_lowercase()).unwrap_or_default();
    ensure!(["svg", "cast", "html"].contains(&ending.as_str()), lang().unknown_ending(&name));
    ensure!(!args.distinct || ending == "svg", lang().distinct_needs_poster());
    check_writable(out).with_context(|| lang().cannot_write(&name))?;

    let settings = args.look.applied_to(Settings { lang: lang(), coords, ..Settings::default() });
    let reel =
        || args.stretch(rules).map(|(first, frames)| Reel { first, frames, steps_per_second: args.speed, settings });
    let text = match ending.as_str() {
        "cast" => {
            let glyphs = if args.look.ascii { Glyphs::Ascii } else { Glyphs::Unicode };
            export::cast(&reel()?, Abilities { glyphs, ..Abilities::default() })
        }
        "html" => export::slides(&reel()?),
        _ if args.step.or(args.solution).or(args.from).or(args.to).is_some() => export::animation(&reel()?),
        _ => export::poster(&rules.puzzle, &boards(rules, args.distinct)?, args.distinct, settings),
    };
    write_whole(out, &text, true).map(drop).with_context(|| lang().cannot_write(&name))
}

impl ExportArgs {
    /// The first step to show, and how many.
    fn stretch(&self, rules: Rules) -> Result<(Machine, u64)> {
        if let Some(target) = self.step.map(Target::Step).or(self.solution.map(Target::Solution)) {
            return Ok((Shell.locate(rules, target)?, 1));
        }
        let from = self.from.unwrap_or(0);
        let too_many = |to: u64| lang().too_many_frames(MOST.into(), from, to);
        if let Some(to) = self.to {
            ensure!(from <= to, lang().backwards_range(from, to));
            ensure!(to - from < MOST, too_many(from + MOST - 1));
        }
        let first = Shell.locate(rules, Target::Step(from))?;
        let (mut last, mut solution) = (first.clone(), None);
        while Some(last.step()) != self.to
            && let Some(event) = last.forward()
        {
            ensure!(last.step() - from < MOST, too_many(solution.unwrap_or(from + MOST - 1)));
            solution = solution.or(matches!(event, Event::Solution { .. }).then_some(last.step()));
        }
        match self.to {
            Some(to) if to > last.step() => bail!(No(lang().no_such_step(to.into(), last.step().into()))),
            _ => Ok((first, last.step() - from + 1)),
        }
    }
}

/// The boards of a poster, with their numbers.
fn boards(rules: Rules, distinct: bool) -> Result<Vec<(u64, Position)>> {
    let list = |rules: Rules, most: u64| {
        let mut boards: Vec<Position> = Vec::new();
        let keep = |board: &Position| {
            boards.push(*board);
            if boards.len() as u64 > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        with_progress(|watch| each_solution(&rules, None, watch, keep)).map(|()| boards)
    };
    // This strategy finds thousands of solutions at once on any board, so a hopeless poster is refused at once too.
    let most = if distinct { 8 * MOST } else { MOST };
    ensure!(
        list(Rules { strategy: Strategy::Fewest, ..rules }, most)?.len() as u64 <= most,
        lang().too_many_boards(MOST.into())
    );
    let boards: Vec<(u64, Position)> =
        (1..).zip(list(rules, most)?).filter(|(_, board)| !distinct || rules.represents(board)).collect();
    ensure!(boards.len() as u64 <= MOST, lang().too_many_boards(MOST.into()));
    ensure!(!boards.is_empty(), No(lang().no_such_solution(1u64.into(), 0u64.into())));
    Ok(boards)
}
