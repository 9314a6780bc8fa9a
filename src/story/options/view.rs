//! The options that say what the screens show at first.

use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use clap::{Args, CommandFactory, FromArgMatches, Parser};

use super::{
    BoardOptions, LookArgs, Modes, No, Pane, Panes, RepairOptions, Screen, Settings, Surroundings, explain, lang,
    values,
};
use crate::engine::board::{Coords, Size};
use crate::engine::repair::Moment;
use crate::engine::search::Machine;
use crate::engine::seek::Target;
use crate::story::playback::{Playhead, Speed};
use crate::story::step::Zoom;
use crate::text::i18n::Lang;

#[derive(Debug, Args)]
pub struct ViewArgs {
    #[arg(value_name = "N", value_parser = values::queens, allow_negative_numbers = true, help = lang().help_screen_size())]
    size: Option<usize>,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    repair: RepairOptions,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(help = lang().help_step())]
    step: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<1>, allow_negative_numbers = true, conflicts_with = "step")]
    #[arg(help = lang().help_solution())]
    solution: Option<u64>,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true, help = lang().help_to())]
    to: Option<u64>,
    #[arg(long, default_value = "search", ignore_case = true, help = lang().help_screen())]
    screen: Screen,
    #[arg(long, help = lang().help_play())]
    play: bool,
    #[arg(long, value_name = "STEPS_PER_SECOND", value_parser = values::speed, allow_negative_numbers = true)]
    #[arg(help = lang().help_speed())]
    speed: Option<Speed>,
    #[arg(long, help = lang().help_full_screen())]
    full_screen: bool,
    #[arg(long, help = lang().help_predict())]
    predict: bool,
    #[arg(long, help = lang().help_tree())]
    tree: bool,
    #[arg(long, ignore_case = true, requires = "tree", help = lang().help_zoom())]
    zoom: Option<Zoom>,
    #[arg(long, value_delimiter = ',', ignore_case = true, help = lang().help_panes())]
    panes: Option<Vec<Pane>>,
    #[arg(long, help = lang().help_heat())]
    heat: bool,
    #[arg(long, help = lang().help_gallery())]
    gallery: bool,
    #[arg(long, help = lang().help_distinct())]
    distinct: bool,
}

/// What the screens show at first.
#[derive(Clone, Debug)]
pub struct Opening {
    /// The rules, and the step of the search.
    pub at: Playhead,
    /// The step at which playing stops.
    pub to: Option<Machine>,
    /// On the Repair screen: where it opens, and the step at which playing stops.
    pub repair: Option<(Moment, Option<u64>)>,
    pub screen: Screen,
    pub modes: Modes,
    pub speed: Option<Speed>,
    pub play: bool,
    pub predict: bool,
    pub tree: bool,
    pub zoom: Option<Zoom>,
    pub panes: Panes,
    pub gallery: bool,
    pub distinct: bool,
}

impl Opening {
    /// The Search screen, at rest.
    pub fn at(at: impl Into<Playhead>) -> Self {
        Self {
            at: at.into(),
            to: None,
            repair: None,
            screen: Screen::Search,
            modes: Modes::default(),
            speed: None,
            play: false,
            predict: false,
            tree: false,
            zoom: None,
            panes: Panes::default(),
            gallery: false,
            distinct: false,
        }
    }

    /// The picture that this one leaves, once it has played and asked what it has to.
    pub fn at_rest(&self) -> Self {
        let at = self.to.clone().map_or_else(|| self.at.clone(), Playhead::from);
        let repair = self.repair.clone().map(|(at, to)| (Moment { step: to.unwrap_or(at.step), ..at }, None));
        Self { at, to: None, repair, play: false, predict: false, ..self.clone() }
    }
}

impl ViewArgs {
    pub fn opening(&self, coords: Coords, around: &dyn Surroundings) -> Result<Opening> {
        if self.screen == Screen::Repair {
            return self.repair_opening(coords, around);
        }
        ensure!(self.repair == RepairOptions::default(), lang().only_for_repair());
        let size = self
            .size
            .map(|n| values::size(&n.to_string()).map_err(|why| anyhow!(lang().bad_value(&n.to_string(), "N", &why))));
        let rules = self.board.rules(size.transpose()?, coords, around)?;
        let screen = if self.gallery || self.distinct { Screen::Solutions } else { self.screen };
        let machine =
            around.locate(rules, self.solution.map_or(Target::Step(self.step.unwrap_or(0)), Target::Solution))?;
        let target = if screen == Screen::Solutions { Target::Solution } else { Target::Step };
        let to = self.to.map(|to| around.locate(rules, target(to))).transpose()?;
        if let Some(to) = to.as_ref().filter(|to| to.step() < machine.step()) {
            bail!(lang().to_comes_first(to.step().into(), machine.step().into()));
        }
        Ok(Opening {
            at: machine.into(),
            screen,
            modes: Modes { full_screen: self.full_screen, heat: self.heat },
            speed: self.speed,
            // In predict mode it is the answers that move the search on.
            play: self.play || (to.is_some() && !self.predict),
            to,
            repair: None,
            predict: self.predict,
            tree: self.tree,
            zoom: self.zoom,
            panes: self.panes.as_deref().map(Panes::only).unwrap_or_default(),
            gallery: self.gallery,
            distinct: self.distinct,
        })
    }

    fn repair_opening(&self, coords: Coords, around: &dyn Surroundings) -> Result<Opening> {
        ensure!(!self.board.has_pins_or_blocks(), lang().repair_has_no_pins());
        let others = [
            ("--solution", self.solution.is_some()),
            ("--predict", self.predict),
            ("--tree", self.tree),
            ("--gallery", self.gallery),
            ("--distinct", self.distinct),
        ];
        if let Some((flag, _)) = others.into_iter().find(|&(_, is_given)| is_given) {
            bail!(lang().conflicting_arguments(flag, "--screen repair"));
        }
        let (history, step) = (around.repair(&self.repair.setup(self.size)?)?, self.step.unwrap_or(0));
        let (to, last) = (self.to.unwrap_or(step), history.last_step());
        ensure!(step.max(to) <= last, No(lang().no_such_step(step.max(to).into(), last.into())));
        ensure!(step <= to, lang().to_comes_first(to.into(), step.into()));
        // The other screens get the same size if they can take it.
        let rules = self.board.rules(Size::new(history.setup.n), coords, around)?;
        Ok(Opening {
            repair: Some((Moment { history: Arc::new(history), step }, self.to)),
            screen: Screen::Repair,
            modes: Modes { full_screen: self.full_screen, heat: self.heat },
            speed: self.speed,
            play: self.play && self.to.is_none(),
            ..Opening::at(Machine::start(rules))
        })
    }
}

/// The screens' options where they are not typed to a shell: in a lesson's stop, or in a page's address.
#[derive(Debug, Parser)]
#[command(name = "queens", disable_help_flag = true)]
pub struct OptionLine {
    #[command(flatten)]
    pub view: ViewArgs,
    #[command(flatten)]
    look: LookArgs,
    #[arg(long, ignore_case = true)]
    lang: Option<Lang>,
    #[arg(long, ignore_case = true)]
    pub coords: Option<Coords>,
    // These are about one terminal. A line that was copied from it may have them, to no effect.
    #[arg(long, hide = true)]
    no_mouse: bool,
    #[arg(long, hide = true)]
    no_motion: bool,
    #[arg(long, hide = true)]
    graphics: Option<String>,
}

impl OptionLine {
    /// Reads `words`, of which the first is `queens`. No variable has a say, so they mean the same on every machine.
    pub fn read(words: &[String]) -> Result<Self> {
        let mut command = Self::command().mut_args(|arg| arg.env(None));
        let parsed = command.try_get_matches_from_mut(words).and_then(|matches| Self::from_arg_matches(&matches));
        parsed.map_err(|error| anyhow!(explain(&error, &command, words)))
    }

    /// `settings` with the changes that the line asks for.
    pub fn applied_to(&self, settings: Settings) -> Settings {
        let (lang, coords) = (self.lang.unwrap_or(settings.lang), self.coords.unwrap_or(settings.coords));
        self.look.applied_to(Settings { lang, coords, ..settings })
    }
}
