//! What the Repair screen shows.

use super::{Curve, LineChart, RichText, Timeline};
use crate::engine::repair::{Method, Moment, Setup, Turn};
use crate::screens::app::{Command, RepairScreen, Scope, Shared};
use crate::screens::picture::Field;
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::story::scene::Scene;
use crate::story::step::{Narration, Offers};
use crate::text::i18n::Lang;

pub struct RepairContent<'a> {
    /// The board, or with a field the lens on it.
    pub scene: Scene,
    /// A board too large for squares.
    pub field: Option<Field<'a>>,
    pub told: Narration,
    /// Which run this is.
    pub run: RichText,
    /// How it stands, once the board is full.
    pub h: RichText,
    /// h against the moves made so far.
    pub chart: LineChart,
    pub timeline: Timeline,
}

impl<'a> RepairContent<'a> {
    pub fn of(screen: &'a RepairScreen, shared: &Shared) -> Self {
        let lang = shared.lang();
        let at = screen.at();
        let history = &at.history;
        let key = |command: Command| Scope::Screen(Screen::Repair).mention(command, shared.host, lang);
        let offers = Offers { play: key(Command::Play), seed: key(Command::Seed), sideways: key(Command::Sideways) };
        let h = |turn: &Turn| {
            RichText::new(format!("h = {}", turn.h), Role::Accent).and(format!("  {}", lang.h_means()), Role::Dim)
        };
        let timeline = Timeline {
            notches: Some(history.first_turn()).into_iter().filter(|&step| step > 0).collect(),
            ..Timeline::new(at.step, Some(history.last_step()), screen.player.pace, |number| lang.step_number(number))
        };
        Self {
            scene: screen.scene().unwrap_or_else(|| Scene::empty(history.view)),
            field: history.is_field().then_some(Field { at, flipped: shared.settings.flipped }),
            told: Narration::of_repair(at, lang, shared.settings.coords, &offers),
            run: run(&history.setup, lang),
            h: at.turn().map(h).unwrap_or_default(),
            chart: chart(at, lang),
            timeline,
        }
    }
}

fn run(setup: &Setup, lang: Lang) -> RichText {
    let (name, sideways) = match setup.method {
        Method::MinConflicts => (lang.min_conflicts(), 0),
        Method::HillClimbing => (lang.hill_climbing(), setup.sideways),
    };
    let run = RichText::new(name, Role::Keyword).and(format!("  {}", lang.seed_number(setup.seed)), Role::Dim);
    if sideways > 0 { run.and(format!("  {}", lang.sideways_allowed(sideways)), Role::Dim) } else { run }
}

fn chart(at: &Moment, lang: Lang) -> LineChart {
    let turns = &at.history.turns;
    // h never rises.
    let highest = turns[0].h.max(1);
    let moves = turns.len() - 1;
    let point = |made: usize| (made as f64 / moves.max(1) as f64, turns[made].h as f64 / highest as f64);
    let curve = |_: &Turn| Curve { points: (0..=at.moves()).map(point).collect(), role: Role::Value, mark: '●' };
    let curves = at.turn().map(curve).into_iter().collect();
    LineChart { title: lang.h_title(), curves, top: highest.to_string(), right: moves.to_string() }
}
