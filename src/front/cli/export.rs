//! `queens export`: a picture, a recording or slides, by the file's ending.

mod png;
mod poster;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::shell::Shell;
use super::{lang, values};
use crate::engine::board::Coords;
use crate::engine::count::Direction;
use crate::engine::search::Kind;
use crate::engine::seek::Target;
use crate::front::terminal::{check_writable, write_whole};
use crate::screens::export::{self, Picture, StepRange};
use crate::screens::ui::Abilities;
use crate::story::options::{
    BoardOptions, Environment, LookArgs, No, SearchArgs, SearchOptions, Settings, SolutionArgs,
};
use crate::story::palette::Theme;
use crate::story::playback::Playhead;
use crate::story::step::Tree;
use crate::text::notation::printable;
use crate::widget::Glyphs;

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
    #[arg(conflicts_with_all = ["solution", "from", "to", "distinct", "by_class", "attacks"], help = lang().help_export_step())]
    step: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<1>, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["from", "to", "distinct", "by_class"], help = lang().help_export_solution())]
    solution: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["distinct", "by_class", "attacks"], help = lang().help_export_from())]
    from: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["distinct", "by_class", "attacks"], help = lang().help_export_to())]
    to: Option<u64>,
    #[command(flatten)]
    solutions: SolutionArgs,
    #[arg(long, value_name = "STEPS_PER_SECOND", default_value = "2", value_parser = values::number::<1>, allow_negative_numbers = true)]
    #[arg(help = lang().help_export_speed())]
    speed: u64,
    #[arg(long, conflicts_with_all = ["from", "to", "distinct", "by_class", "attacks", "bare"], help = lang().help_export_tree())]
    tree: bool,
    #[arg(long, requires = "tree", help = lang().help_export_blank())]
    blank: bool,
    #[arg(long, help = lang().help_export_bare())]
    bare: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[arg(long, value_name = "FILE|NAME", help = lang().help_export_lesson())]
    #[arg(conflicts_with_all = ["step", "solution", "from", "to", "distinct", "tree", "bare", "pin", "block", "board", "mistake", "strategy"])]
    lesson: Option<PathBuf>,
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(args: &ExportArgs, coords: Coords) -> Result<()> {
    let out = args.second.as_ref().or(args.first.as_ref()).with_context(|| lang().missing_argument("OUT"))?;
    let mut size = None;
    if let (Some(word), Some(_)) = (&args.first, &args.second) {
        let word = word.to_string_lossy();
        size = Some(values::size(&word).map_err(|why| anyhow!(lang().bad_value(&printable(&word), "N", &why)))?);
    }
    let start = args.board.start(size, coords, &Shell)?;
    let name = printable(&out.to_string_lossy());
    let ending = out.extension().map(|ending| ending.to_string_lossy().to_lowercase()).unwrap_or_default();
    let is_picture = ending == "svg" || ending == "png";
    let is_range = args.from.or(args.to).is_some();
    ensure!(is_picture || ending == "cast" || ending == "html", lang().unknown_ending(&name));
    if let Some(flag) = args.solutions.given() {
        ensure!(is_picture, lang().option_needs_ending(flag, ".svg, .png"));
        ensure!(!start.is_without_undo(), lang().conflicting_arguments("--mistake no-undo", flag));
    }
    ensure!(is_picture || !args.tree, lang().option_needs_ending("--tree", ".svg, .png"));
    ensure!(ending != "cast" || !args.bare, lang().option_needs_ending("--bare", ".svg, .png, .html"));
    ensure!(ending == "html" || args.lesson.is_none(), lang().option_needs_ending("--lesson", ".html"));
    ensure!(args.second.is_none() || args.lesson.is_none(), lang().conflicting_arguments("N", "--lesson"));
    ensure!(ending != "png" || !is_range, lang().png_is_still());
    if let Some(flag) = args.search.given() {
        for (other, is_given) in [
            ("--tree", args.tree),
            (args.solutions.given().unwrap_or_default(), args.solutions.given().is_some()),
            ("--bare", args.bare),
            ("--lesson", args.lesson.is_some()),
        ] {
            ensure!(!is_given, lang().conflicting_arguments(flag, other));
        }
    }
    check_writable(out).with_context(|| lang().cannot_write(&name))?;

    // The tree is for the photocopier.
    let theme = if args.tree { Theme::Mono } else { Theme::default() };
    let settings = args.look.preferences().applied_to(Settings { lang: lang(), coords, theme, ..Settings::default() });
    let bytes = match (ending.as_str(), &args.lesson) {
        (_, Some(lesson)) => {
            let slides = export::lesson_slides(super::lesson::read_for_slides(lesson)?, settings, MOST as usize);
            slides.with_context(|| lang().too_many_slides(MOST.into()))?.into_bytes()
        }
        ("cast", _) => {
            let glyphs = if args.look.ascii { Glyphs::Ascii } else { Glyphs::Unicode };
            export::cast(&args.range(&start, settings)?, Abilities { glyphs, ..Abilities::default() }).into_bytes()
        }
        ("html", _) => export::slides(&args.range(&start, settings)?).into_bytes(),
        ("png", _) => png::encode(&args.still(&start, settings)?)?,
        _ if is_range && args.from != args.to => args.range(&start, settings)?.animation().into_bytes(),
        _ => args.still(&start, settings)?.svg().into_bytes(),
    };
    write_whole(out, bytes, true).map(drop).with_context(|| lang().cannot_write(&name))
}

impl ExportArgs {
    fn target(&self) -> Option<Target> {
        self.step.map(Target::Step).or(self.solution.map(Target::Solution))
    }

    fn range(&self, start: &Playhead, settings: Settings) -> Result<StepRange> {
        let first = Shell.locate(start, self.target().unwrap_or(Target::Step(self.from.unwrap_or(0))))?;
        let mut options = self.search.options(&first)?;
        let mut frames = 1;
        if self.target().is_none() {
            options.line = options.line.or(options.by_lines.then_some(0));
            frames = self.count_frames(first.clone(), options.clone())?;
        }
        Ok(StepRange { first, options, frames, steps_per_second: self.speed, settings, bare: self.bare })
    }

    fn still(&self, start: &Playhead, settings: Settings) -> Result<Picture> {
        let rules = *start.rules();
        if self.tree {
            return self.tree_sheet(start, settings);
        }
        let options = self.solutions.options(rules.size(), settings.coords)?;
        if let (true, Some(index)) = (options.attacks, self.solution) {
            let at = Shell.locate(start, Target::Solution(index))?;
            return Ok(poster::one_solution(at.position(), index, &rules, options, self.bare, settings));
        }
        // Bare and with no step, it is the board as it is set, for an exercise.
        let is_of_a_step = self.search.given().is_some() || start.is_without_undo() || self.bare;
        if self.target().is_some() || self.from.is_some() || (is_of_a_step && self.solutions.given().is_none()) {
            let first = Shell.locate(start, self.target().unwrap_or(Target::Step(self.from.unwrap_or(0))))?;
            let options = self.search.options(&first)?;
            let range =
                StepRange { first, options, frames: 1, steps_per_second: self.speed, settings, bare: self.bare };
            return range.still().context(lang().no_board_in_view());
        }
        poster::all_solutions(rules, options, self.bare, settings)
    }

    /// The tree up to the step, or whole; or else an error that says how much would fit.
    fn tree_sheet(&self, start: &Playhead, settings: Settings) -> Result<Picture> {
        let rules = *start.rules();
        let target = self.target().unwrap_or(Target::End);
        let sheet = |at: &Playhead| {
            let tree = Tree::so_far(at, MOST as usize)?;
            let tree = if target == Target::End { tree.unlit() } else { tree };
            // A question is set only if its key fits on a page too.
            let key = export::tree_key(&tree, &rules, settings)?;
            if self.blank { export::tree_question(&tree, &rules, target, settings) } else { Some(key) }
        };
        let mut at = start.clone();
        let mut fitting = sheet(&at).with_context(|| lang().tree_too_large(0))?;
        while !at.is_at(target) {
            if !at.advance(Direction::Forward) {
                // This says where the search ends.
                Shell.locate(start, target)?;
                break;
            }
            fitting = sheet(&at).with_context(|| lang().tree_too_large(at.step() - 1))?;
        }
        Ok(fitting)
    }

    /// How many steps, or lines, there are from `at` to the end of the range.
    fn count_frames(&self, mut at: Playhead, mut options: SearchOptions) -> Result<u64> {
        let from = at.step();
        let to = self.to.unwrap_or(u64::MAX);
        ensure!(from <= to, lang().backwards_range(from, to));
        let mut frames = 1;
        let mut solution = None;
        while options.advance(&mut at) && at.step() <= to {
            frames += 1;
            let fitting = solution.filter(|_| self.to.is_none()).unwrap_or(at.step() - 1);
            ensure!(frames <= MOST, lang().too_many_frames(MOST.into(), from, fitting));
            solution = solution.or((at.kind() == Some(Kind::Solution)).then_some(at.step()));
        }
        ensure!(self.to.is_none_or(|to| to <= at.step()), No(lang().no_such_step(to.into(), at.step().into())));
        Ok(frames)
    }
}
