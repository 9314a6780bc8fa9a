//! A view as the words of a command line, and back.

use anyhow::{Result, anyhow, bail, ensure};
use clap::{Args, CommandFactory, FromArgMatches, Parser, ValueEnum};

use super::search::NO_PANES;
use super::{
    AnyMistake, BoardOptions, Environment, LookArgs, Modes, No, Pane, Panes, Preferences, RepairOptions, Screen,
    SearchArgs, SolutionArgs, SolutionLayout, View, board, explain, flag_value, lang, values,
};
use crate::engine::board::{Coords, Puzzle, Rules, Size, Square, Strategy};
use crate::engine::repair::Moment;
use crate::engine::seek::Target;
use crate::story::playback::{Entry, Goal, Playhead, Speed};
use crate::story::step::Zoom;
use crate::text::i18n::Lang;
use crate::text::notation::Version;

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
    #[arg(long, conflicts_with = "lines", help = lang().help_predict())]
    predict: bool,
    #[arg(long, requires = "predict", help = lang().help_ask())]
    ask: bool,
    #[arg(long, help = lang().help_tree())]
    tree: bool,
    #[arg(long, ignore_case = true, requires = "tree", help = lang().help_zoom())]
    zoom: Option<Zoom>,
    #[command(flatten)]
    search: SearchArgs,
    #[arg(long, help = lang().help_heat())]
    heat: bool,
    #[arg(long, conflicts_with_all = ["by_class", "attacks"], help = lang().help_gallery())]
    gallery: bool,
    #[command(flatten)]
    solutions: SolutionArgs,
    #[arg(long, value_name = "R,C", allow_hyphen_values = true, help = lang().help_put())]
    put: Vec<String>,
    #[arg(long, ignore_case = true, help = lang().help_goal())]
    goal: Option<Goal>,
    #[arg(long, value_name = "K", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["step", "solution", "to"], help = lang().help_placement())]
    placement: Option<u64>,
}

impl ViewArgs {
    pub fn view(&self, coords: Coords, around: &dyn Environment) -> Result<View> {
        let is_about_solutions = self.screen != Screen::Repair && self.solutions_flag().is_some();
        let screen = if is_about_solutions { Screen::Solutions } else { self.screen };
        let only_for = |flag: &str, screen: Screen| lang().only_for_screen(flag, &flag_value(&screen));
        ensure!(
            matches!(screen, Screen::Play | Screen::Solutions) || self.put.is_empty(),
            only_for("--put", Screen::Play)
        );
        ensure!(screen == Screen::Race || self.goal.is_none(), only_for("--goal", Screen::Race));
        ensure!(screen == Screen::Race || self.placement.is_none(), only_for("--placement", Screen::Race));
        if let Some(flag) = self.search.given() {
            ensure!(screen == Screen::Search, only_for(flag, Screen::Search));
        }
        let view = match screen {
            Screen::Repair => self.repair_view(coords, around)?,
            _ => self.search_view(screen, coords, around)?,
        };
        Ok(View { screen, modes: Modes { full_screen: self.full_screen, heat: self.heat }, speed: self.speed, ..view })
    }

    /// The first option that is given and opens the Solutions screen.
    fn solutions_flag(&self) -> Option<&'static str> {
        self.solutions.given().or(self.gallery.then_some("--gallery"))
    }

    /// For the screens that share one search.
    fn search_view(&self, screen: Screen, coords: Coords, around: &dyn Environment) -> Result<View> {
        ensure!(self.repair == RepairOptions::default(), lang().only_for_repair());
        let size = match self.size.map(|n| n.to_string()) {
            Some(n) => Some(values::size(&n).map_err(|why| anyhow!(lang().bad_value(&n, "N", &why)))?),
            None => None,
        };
        let start = self.board.start(size, coords, around)?;
        if start.is_without_undo() {
            ensure!(
                screen == Screen::Search,
                lang().only_for_screen("--mistake no-undo", &flag_value(&Screen::Search))
            );
            ensure!(!self.predict, lang().conflicting_arguments("--mistake no-undo", "--predict"));
        }
        let at = around.locate(&start, self.solution.map_or(Target::Step(self.step.unwrap_or(0)), Target::Solution))?;
        let target = if screen == Screen::Solutions { Target::Solution } else { Target::Step };
        let to = self.to.map(|to| around.locate(&start, target(to))).transpose()?;
        if let Some(to) = &to {
            ensure!(at.step() <= to.step(), lang().to_comes_first(to.step().into(), at.step().into()));
        }
        let mut view = View {
            // In predict mode it is the answers that move the search on.
            play: self.play || (to.is_some() && !self.predict),
            to,
            predict: self.predict,
            ask: self.ask,
            tree: self.tree,
            zoom: self.zoom,
            search: self.search.options(&at)?,
            solutions: self.solutions.options(start.rules().size(), coords)?,
            queens: self.queens(start.rules(), coords)?,
            goal: self.goal,
            ..View::default()
        };
        view.arrive(at);
        view.placement = self.placement.or(view.placement);
        if self.gallery {
            view.solutions.layout = SolutionLayout::Gallery;
        }
        if screen == Screen::Solutions && !view.queens.is_empty() {
            ensure!(self.solution.or(self.step).is_none(), lang().conflicting_arguments("--put", "--solution"));
            view.solution = Some(solution_of(&std::mem::take(&mut view.queens), start.rules())?);
        }
        Ok(view)
    }

    fn queens(&self, rules: &Rules, coords: Coords) -> Result<Vec<Square>> {
        let queens = board::squares(&self.put, "--put", coords, rules.size())?;
        if let Some(&blocked) = queens.iter().find(|&&queen| rules.puzzle.blocks().contains(queen)) {
            bail!(lang().put_blocked(&coords.square(blocked, rules.size())));
        }
        Ok(queens)
    }

    fn repair_view(&self, coords: Coords, around: &dyn Environment) -> Result<View> {
        ensure!(!self.board.has_pins_or_blocks(), lang().repair_has_no_pins());
        let others = [("--solution", self.solution.is_some()), ("--predict", self.predict), ("--tree", self.tree)];
        if let Some(flag) =
            others.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag)).or(self.solutions_flag())
        {
            bail!(lang().conflicting_arguments(flag, "--screen repair"));
        }
        let history = around.repair(&self.repair.setup(self.size)?)?;
        let step = self.step.unwrap_or(0);
        let to = self.to.unwrap_or(step);
        let last = history.last_step();
        ensure!(step.max(to) <= last, No(lang().no_such_step(step.max(to).into(), last.into())));
        ensure!(step <= to, lang().to_comes_first(to.into(), step.into()));
        // The other screens get the same size if they can take it.
        let rules = self.board.rules(Size::new(history.setup.n), coords, around)?;
        Ok(View {
            repair: Some(Moment { history, step }),
            repair_to: self.to,
            play: self.play || self.to.is_some(),
            ..View::at(Playhead::start(rules))
        })
    }
}

/// The solution that has these queens.
fn solution_of(queens: &[Square], rules: &Rules) -> Result<Entry> {
    let placed = Puzzle::new(rules.size(), queens.iter().copied(), []).ok().map(|puzzle| *puzzle.pins());
    let board = placed.filter(|board| board.is_full() && rules.accepts(board));
    Ok(Entry { board: board.ok_or_else(|| anyhow!(lang().put_is_no_solution()))?, index: None })
}

/// The screens' options where they are not typed to a shell: in a lesson's stop, or in a page's address.
#[derive(Debug, Parser)]
#[command(name = "queens", disable_help_flag = true)]
struct OptionLine {
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    look: LookArgs,
    #[arg(long, ignore_case = true)]
    lang: Option<Lang>,
    #[arg(long, ignore_case = true)]
    coords: Option<Coords>,
    // These are about one terminal. A line that was copied from it may have them, to no effect.
    #[arg(long, hide = true)]
    no_mouse: bool,
    #[arg(long, hide = true)]
    no_motion: bool,
    #[arg(long, hide = true)]
    graphics: Option<String>,
}

impl View {
    /// Reads `words`, of which the first is `queens`. No variable has a say, so they mean the same on every machine.
    pub fn from_words(words: &[String], around: &dyn Environment) -> Result<Self> {
        let mut command = OptionLine::command().mut_args(|arg| arg.env(None));
        let parsed = command.try_get_matches_from_mut(words).and_then(|matches| OptionLine::from_arg_matches(&matches));
        let line = parsed.map_err(|error| anyhow!(explain(&error, &command, words)))?;
        let view = line.view.view(line.coords.unwrap_or_default(), around)?;
        let preferences = Preferences { lang: line.lang, coords: line.coords, ..line.look.preferences() };
        Ok(Self { preferences, ..view })
    }

    /// Whether the option of this name takes a value; `None` if there is no such option.
    #[cfg(feature = "web")]
    pub fn takes_value(name: &str) -> Option<bool> {
        let command = OptionLine::command();
        let option = command.get_arguments().find(|arg| arg.get_long() == Some(name))?;
        Some(option.get_action().takes_values())
    }

    /// The words after `queens` that lead to this view, at rest.
    pub fn words(&self) -> Vec<String> {
        let rules = self.at.rules();
        let coords = self.preferences.coords.unwrap_or_default();
        let mut line = CommandLine { words: vec![self.size().to_string()] };
        if self.screen != Screen::Search {
            line.option("screen", flag_value(&self.screen));
        }
        if rules.strategy != Strategy::default() {
            line.option("strategy", rules.strategy.name());
        }
        if let Some(mistake) = AnyMistake::of(&self.at) {
            line.option("mistake", mistake.name());
        }
        let name = |square: Square| coords.square(square, rules.size());
        line.each("pin", rules.puzzle.pins().queens().map(name));
        line.each("block", rules.puzzle.blocks().iter().map(name));
        line.each("put", self.queens.iter().copied().map(name));
        self.write_place(&mut line);

        if let Some(to) = &self.to {
            line.option("to", to.step());
        }
        self.write_search_options(&mut line);
        line.switch("predict", self.predict);
        line.switch("ask", self.ask);
        line.switch("tree", self.tree);
        line.choice("zoom", self.zoom);
        line.switch("gallery", self.solutions.layout == SolutionLayout::Gallery);
        line.switch("by-class", self.solutions.layout == SolutionLayout::ByClass);
        line.switch("distinct", self.solutions.distinct);
        line.switch("attacks", self.solutions.attacks);
        line.each("queen", self.solutions.queen.map(|row| coords.row_number(row, rules.size())));
        line.choice("goal", self.goal);
        match self.speed {
            Some(Speed::PerSecond(rate)) => line.option("speed", rate),
            Some(Speed::FlatOut) => line.option("speed", "max"),
            None => {}
        }
        line.choice("code", self.preferences.code);
        line.switch("heat", self.modes.heat);
        line.switch("full-screen", self.modes.full_screen);
        line.switch("flip", self.preferences.flip);
        line.choice("coords", self.preferences.coords);
        line.choice("theme", self.preferences.theme);
        line.choice("lang", self.preferences.lang);
        line.words
    }

    fn write_search_options(&self, line: &mut CommandLine) {
        let options = &self.search;
        line.switch("lines", options.by_lines);
        line.each("line", options.line.filter(|_| options.by_lines).map(|at| at + 1));
        if options.version(&self.at) == Version::Flags {
            line.option("listing", "flags");
        }
        line.switch("ruled-out", options.ruled_out);
        if options.panes != Panes::default() {
            let shown: Vec<String> =
                Pane::ALL.iter().filter(|&&pane| options.panes.shows(pane)).map(flag_value).collect();
            line.option("panes", if shown.is_empty() { NO_PANES.to_owned() } else { shown.join(",") });
        }
    }

    /// Where on its timeline the screen in view stands.
    fn write_place(&self, line: &mut CommandLine) {
        let mut step = self.at.step();
        if let Some(moment) = &self.repair {
            line.words.extend(RepairOptions::words(&moment.history.setup));
            step = moment.step;
        }
        match self.screen {
            Screen::Solutions => line.each("solution", self.solution.and_then(|entry| entry.index)),
            Screen::Race => line.each("placement", self.placement),
            _ if step > 0 => line.option("step", step),
            _ => {}
        }
    }
}

/// A command line in the making.
struct CommandLine {
    words: Vec<String>,
}

impl CommandLine {
    fn switch(&mut self, name: &str, is_on: bool) {
        if is_on {
            self.words.push(format!("--{name}"));
        }
    }

    fn option(&mut self, name: &str, value: impl ToString) {
        self.words.push(format!("--{name}"));
        self.words.push(value.to_string());
    }

    fn each(&mut self, name: &str, values: impl IntoIterator<Item = impl ToString>) {
        for value in values {
            self.option(name, value);
        }
    }

    fn choice(&mut self, name: &str, value: Option<impl ValueEnum>) {
        self.each(name, value.as_ref().map(flag_value));
    }
}
