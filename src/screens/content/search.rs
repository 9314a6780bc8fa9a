//! What the Search screen shows.

use super::{BoardContent, PaneContents, RichText, Timeline};
use crate::engine::board::{Position, Strategy};
use crate::engine::count::Counters;
use crate::screens::app::{App, Command, Host, JobKind, Scope, Screens, Search, Shared};
use crate::story::options::{AnyMistake, Pane, Screen};
use crate::story::palette::Role;
use crate::story::playback::Playhead;
use crate::story::step::{Fold, Narration, RuledOut, Tree, Zoom, out_of};
use crate::text::i18n::Lang;
use crate::text::numbers::Num;

pub struct SearchContent<'a> {
    pub board: BoardContent<'a>,
    /// It takes the place of the board.
    pub tree: Option<TreeContent<'a>>,
    pub told: Narration,
    pub is_in_lesson: bool,
    pub is_predicting: bool,
    pub is_board_alone: bool,
    /// The array `queen[row] = col`.
    pub position: Position,
    pub counters: Vec<RichText>,
    /// What matters more than the counters: the score, the heat map's scale, or that the keys go line by line.
    pub mode: Option<String>,
    pub panes: PaneContents<'a>,
    pub timeline: Timeline,
}

impl<'a> SearchContent<'a> {
    pub fn of(app: &'a App) -> Self {
        let App { screens, shared, .. } = app;
        let lang = shared.lang();
        let search = &screens.search;
        let step = &search.step;
        let is_in_lesson = app.on_script().is_some();
        let is_board_alone = app.shows_board_alone();
        // A class that answers by a show of hands has no score.
        let score = search.quiz.as_ref().map(|quiz| &quiz.score).filter(|score| !is_in_lesson || score.asked > 0);
        let heat = search.heat().filter(|_| screens.modes.heat).map(|heat| lang.heat_tries(heat.hottest().into()));
        let modes = [
            score.map(|score| lang.score(score.right, score.asked, score.streak)),
            heat.or_else(|| shared.busy(JobKind::Heat, lang.heat_counting())),
            search.options.by_lines.then(|| lang.line_by_line().to_owned()),
        ];
        let mut panes = PaneContents::of(step, &search.options.panes, &search.breakpoints, shared.settings);
        if is_board_alone || search.whole_tree().is_some() {
            panes = PaneContents { choices: panes.choices, program: panes.program, ..PaneContents::default() };
        }
        if let Some(code) = &mut panes.code {
            code.offers_helper = !is_in_lesson && search.quiz.is_none();
        }
        Self {
            board: BoardContent::of(step, search.options.panes.shows(Pane::Stack) && !is_board_alone, lang),
            tree: search.whole_tree().map(|tree| TreeContent::of(tree, lang)),
            told: narration(search, is_in_lesson, shared),
            is_in_lesson,
            is_predicting: search.quiz.is_some(),
            is_board_alone,
            position: step.facts.position,
            counters: counters(search, &step.counters, lang),
            mode: modes.into_iter().flatten().next(),
            panes,
            timeline: timeline(search, shared),
        }
    }
}

fn narration(search: &Search, is_in_lesson: bool, shared: &Shared) -> Narration {
    let lang = shared.lang();
    let facts = &search.step.facts;
    let mut told = shared.settings.narrator(facts.size()).tell(facts);
    // The page has buttons for starting and for answering.
    let has_buttons = shared.host == Host::Browser;
    if search.is_at_welcome() && !is_in_lesson && !has_buttons {
        let key = |command: Command| Scope::Screen(Screen::Search).key(command);
        told.sentence = lang.welcome(&key(Command::Next), &key(Command::Tour));
    }
    if facts.ending.is_some() && search.at().is_without_undo() {
        told.detail = lang.lifted_queens_still_block().to_owned();
    } else if facts.ending.is_some() && facts.program.is_none() && facts.verdict.is_none() {
        let texts = counters(search, &search.step.counters, lang).into_iter().take(3).map(|counter| counter.text());
        told.detail = texts.collect::<Vec<String>>().join(" · ");
    }
    // In a lesson the arrows turn the pages.
    if search.question().is_some_and(|question| has_buttons || (is_in_lesson && question.chosen.is_none())) {
        told.detail.clear();
    }
    told
}

fn timeline(search: &Search, shared: &Shared) -> Timeline {
    let lang = shared.lang();
    let last = search.total.map(|total| total.steps());
    let timeline = Timeline {
        notches: search.notches.clone().unwrap_or_default(),
        fault: search.at().first_fault(),
        counting: shared.busy(JobKind::Steps, lang.counting()),
        ..Timeline::new(search.step.number(), last, search.player.pace, |number| lang.step_number(number))
    };
    let lines = search.lines_at(search.at());
    if !search.options.by_lines || search.step.number() == 0 {
        return timeline;
    }
    Timeline {
        label: lang.step_and_line(&timeline.label, lines.in_view(search.options.line) + 1, lines.count),
        longest_label: lang.step_and_line(&timeline.longest_label, 10, 10),
        ..timeline
    }
}

/// The counters of a search as they stand `now`: placed, conflicts, backtracks, solutions.
pub fn counters(search: &Search, now: &Counters, lang: Lang) -> Vec<RichText> {
    let counter = |name: &str, value: String| RichText::new(format!("{name} "), Role::Dim).and(value, Role::Text);
    let number = |n: u64| Num::from(n).to_string();
    let failures = match search.rules().strategy {
        Strategy::Plain => counter(lang.count_conflicts(), number(now.conflicts)),
        _ => counter(lang.count_dead_ends(), number(now.dead_ends)),
    };
    let total = search.total.map(|total| total.solutions);
    let full_boards = match search.at() {
        // A student's search may fill boards that are no solution.
        Playhead::Recorded(replay) if total > Some(replay.solutions) => lang.count_full_boards(),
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
        words.extend(AnyMistake::of(screens.search.at()).map(|mistake| mistake.label(lang).to_owned()));
    }
    if !matches!(screens.screen, Screen::Play | Screen::Repair) {
        let pins = screens.puzzle_in_view().pins().queens().count();
        let blocks = screens.puzzle_in_view().blocks().len();
        if pins > 0 {
            words.push(lang.pin_count(pins));
        }
        if blocks > 0 {
            words.push(lang.block_count(blocks));
        }
    }
    words.join(", ")
}

/// How many boards are ruled out, found and still to go.
pub fn totals_of(ruled_out: &RuledOut, lang: Lang) -> impl Iterator<Item = RichText> {
    let names =
        [(lang.total_ruled_out(), Role::Bad), (lang.total_found(), Role::Good), (lang.total_to_go(), Role::Text)];
    let total =
        |((name, role), number): ((&str, Role), String)| RichText::new(format!("{name} "), Role::Dim).and(number, role);
    names.into_iter().zip(ruled_out.totals()).map(total)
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
