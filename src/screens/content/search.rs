//! What the Search screen shows.

use super::{PaneContents, RichText, Timeline};
use crate::engine::board::{Position, Strategy};
use crate::engine::count::Counters;
use crate::screens::app::{App, Command, Host, JobKind, Scope, Screens, Search, Shared};
use crate::story::happening::Happening;
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::story::playback::Playhead;
use crate::story::scene::Scene;
use crate::story::step::{Fold, Narration, Tree, Zoom, out_of};
use crate::text::i18n::Lang;
use crate::text::numbers::Num;

pub struct SearchContent<'a> {
    pub scene: &'a Scene,
    /// It takes the place of the board.
    pub tree: Option<TreeContent<'a>>,
    /// Whether the board has the number of open squares beside each row.
    pub counts_open: bool,
    pub told: Narration,
    /// The event in a word or two, for a screen that has little else.
    pub headline: String,
    /// A lesson's card explains the step, in place of the story's second half.
    pub is_brief: bool,
    /// The story's second half is an answer or a result, which even a full screen shows.
    pub needs_detail: bool,
    pub is_full_screen: bool,
    pub offers_tour: bool,
    /// The array `queen[row] = col`.
    pub position: Position,
    pub counters: Vec<RichText>,
    /// In predict mode the score, and with the heat map its scale.
    pub score: Option<String>,
    pub heat: Option<String>,
    pub panes: PaneContents<'a>,
    pub timeline: Timeline,
}

impl<'a> SearchContent<'a> {
    pub fn of(app: &'a App) -> Self {
        let App { screens, shared, .. } = app;
        let lang = shared.lang();
        let search = &screens.search;
        let step = &search.step;
        let facts = &step.facts;
        let is_brief = app.on_script().is_some();
        let is_welcome =
            facts.happening == Happening::Start && facts.ending.is_none() && facts.program.is_none() && !is_brief;
        let told = narration(search, is_brief, is_welcome, shared);
        // A class that answers by a show of hands has no score.
        let score = search.quiz.as_ref().map(|quiz| &quiz.score).filter(|score| !is_brief || score.asked > 0);
        let heat = search.heat().filter(|_| screens.modes.heat).map(|heat| lang.heat_tries(heat.hottest().into()));
        let mut panes = PaneContents::of(step, &search.panes, &search.breakpoints, shared.settings);
        if screens.modes.full_screen || search.whole_tree().is_some() {
            panes = PaneContents { choices: panes.choices, ..PaneContents::default() };
        }
        Self {
            scene: &step.scene,
            tree: search.whole_tree().map(|tree| TreeContent::of(tree, lang)),
            counts_open: search.rules().strategy != Strategy::Plain,
            headline: match facts.happening {
                Happening::Solved { index, .. } => lang.solution_number(&out_of(Some(index), facts.total)),
                _ => told.badge.clone(),
            },
            told,
            is_brief,
            needs_detail: search.quiz.is_some() || facts.ending.is_some(),
            is_full_screen: screens.modes.full_screen,
            offers_tour: is_welcome && app.open_lesson.is_none(),
            position: step.position,
            counters: counters(search, &step.counters, lang),
            score: score.map(|score| lang.score(score.right, score.asked, score.streak)),
            heat: heat.or_else(|| shared.busy(JobKind::Heat, lang.heat_counting())),
            panes,
            timeline: timeline(search, shared),
        }
    }
}

fn narration(search: &Search, is_brief: bool, is_welcome: bool, shared: &Shared) -> Narration {
    let lang = shared.lang();
    let facts = &search.step.facts;
    let mut told = shared.settings.narrator(facts.size).tell(facts);
    // The page has buttons for starting and for answering.
    let has_buttons = shared.host == Host::Browser;
    if is_welcome && !has_buttons {
        let key = |command: Command| Scope::Screen(Screen::Search).key(command);
        told.sentence = lang.welcome(&key(Command::Next), &key(Command::Play));
        told.detail = lang.paragraph(&[&lang.offer_tour(&key(Command::Tour)), &told.detail]);
    }
    let shows_detail = match search.question() {
        Some(question) => !has_buttons && (!is_brief || question.chosen.is_some()),
        None => search.whole_tree().is_none() && (!is_brief || facts.verdict.is_some()),
    };
    if !shows_detail {
        told.detail.clear();
    }
    told
}

fn timeline(search: &Search, shared: &Shared) -> Timeline {
    let lang = shared.lang();
    let last = search.total.map(|total| total.steps());
    Timeline {
        notches: search.notches.clone().unwrap_or_default(),
        fault: search.at().first_fault(),
        counting: shared.busy(JobKind::Steps, lang.counting()),
        ..Timeline::new(search.step.number(), last, search.player.pace, |number| lang.step_number(number))
    }
}

/// The counters of a search as they stand `now`: placed, rejected, backtracks, solutions.
pub fn counters(search: &Search, now: &Counters, lang: Lang) -> Vec<RichText> {
    let counter = |name: &str, value: String| RichText::new(format!("{name} "), Role::Dim).and(value, Role::Text);
    let number = |n: u64| Num::from(n).to_string();
    let failures = match search.rules().strategy {
        Strategy::Plain => counter(lang.count_rejected(), number(now.conflicts)),
        _ => counter(lang.count_dead_ends(), number(now.dead_ends)),
    };
    let total = search.total.map(|total| total.solutions);
    let full_boards = match search.at() {
        // A student's search may fill boards that are no solution.
        Playhead::Theirs(replay) if total > Some(replay.solutions) => lang.count_full_boards(),
        _ => lang.count_solutions(),
    };
    vec![
        counter(lang.count_placed(), number(now.placed)),
        failures,
        counter(lang.count_backtracks(), number(now.backtracks)),
        counter(full_boards, out_of(Some(now.solutions), total)),
    ]
}

/// What makes the search in view differ from the classic one.
pub fn variation(screens: &Screens, lang: Lang) -> String {
    let rules = screens.rules();
    let mut words = Vec::<String>::new();
    if screens.screen == Screen::Search {
        if rules.strategy != Strategy::Plain {
            words.push(lang.strategy_label(rules.strategy).to_owned());
        }
        words.extend(rules.mistake.map(|mistake| lang.mistake_label(mistake).to_owned()));
    }
    if !matches!(screens.screen, Screen::Play | Screen::Repair) {
        let pins = rules.puzzle.pins().queens().count();
        let blocks = rules.puzzle.blocks().len();
        if pins > 0 {
            words.push(lang.pin_count(pins));
        }
        if blocks > 0 {
            words.push(lang.block_count(blocks));
        }
    }
    words.join(", ")
}

pub struct TreeContent<'a> {
    pub tree: &'a Tree,
    /// The name of each zoom, and whether it is the one in use.
    pub zooms: [(&'static str, bool); 3],
    /// What its marks mean.
    pub legend: RichText,
}

impl<'a> TreeContent<'a> {
    fn of(tree: &'a Tree, lang: Lang) -> Self {
        let zooms = [
            (lang.zoom_boards(), Zoom::Boards),
            (lang.zoom_columns(), Zoom::Columns),
            (lang.zoom_outline(), Zoom::Outline),
        ];
        let legend = if tree.zoom == Zoom::Outline {
            let solutions = tree.branches.iter().filter(|branch| branch.is_solution()).count();
            RichText::new(lang.tree_unfolded((tree.branches.len() - 1).into(), solutions.into()), Role::Dim)
        } else if tree.branches.iter().any(|branch| matches!(branch.fold, Fold::Counted { .. })) {
            let folded = RichText::new(format!("( ) {}  ", lang.legend_fold()), Role::Dim);
            folded.and("★ ", Role::Good).and(lang.legend_fold_solutions(), Role::Dim)
        } else {
            RichText::default()
        };
        Self { tree, zooms: zooms.map(|(name, zoom)| (name, zoom == tree.zoom)), legend }
    }
}
