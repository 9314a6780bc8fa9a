//! What the Race screen shows.

use super::{Curve, LineChart, Timeline};
use crate::screens::app::{Command, JobKind, RaceScreen, Scope, Shared};
use crate::story::options::{Screen, Settings};
use crate::story::palette::Role;
use crate::story::playback::{Curves, Goal, Lane, Race};
use crate::story::scene::{Scene, Tint};
use crate::story::step::Narration;
use crate::text::i18n::Lang;
use crate::text::numbers::Num;

/// Each lane's mark and colour.
const LANE_MARKS: [(char, Role); 3] = [('●', Role::Value), ('■', Role::Keyword), ('◆', Role::Good)];

pub struct RaceContent {
    pub lanes: Vec<LaneContent>,
    pub verdict: RaceVerdict,
    /// Solutions found against queens placed, in a race for all of them.
    pub chart: Option<LineChart>,
    pub timeline: Timeline,
}

pub struct LaneContent {
    pub scene: Scene,
    /// Its name, and one for where that has no room. Each has a tick once the lane has finished.
    pub names: [String; 2],
    pub placed: u64,
    pub mark: char,
    pub role: Role,
    /// How far it has come, from 0 to 1.
    pub share: f64,
    pub status: LaneStatus,
}

pub enum LaneStatus {
    /// Before the start, what it will do.
    Waiting(&'static str),
    Figures([LaneFigure; 3]),
    /// In a race to the first difference, its last step.
    Step(Narration),
}

pub struct LaneFigure {
    /// The best first, and then a shorter one.
    pub names: [&'static str; 2],
    pub value: String,
    pub role: Role,
}

/// What the race is about, or how it has come out.
pub struct RaceVerdict {
    pub title: &'static str,
    pub tint: Tint,
    pub text: String,
    pub role: Role,
}

impl RaceContent {
    pub fn of(screen: &RaceScreen, shared: &Shared) -> Self {
        let lang = shared.lang();
        let race = screen.race();
        let timeline = Timeline {
            notches: screen.forecast.iter().flat_map(|forecast| forecast.finishes.iter().flatten().copied()).collect(),
            counting: shared.busy(JobKind::Forecast, lang.counting()),
            ..Timeline::new(race.time(), screen.finish(), screen.player.pace, |number| lang.placement_number(number))
        };
        Self {
            lanes: (0..screen.steps.len()).map(|at| LaneContent::of(screen, at, shared.settings)).collect(),
            verdict: verdict(race, shared),
            chart: (race.goal == Goal::AllSolutions).then(|| chart(screen.curves.as_ref(), &race.lanes, lang)),
            timeline,
        }
    }
}

impl LaneContent {
    fn of(screen: &RaceScreen, at: usize, settings: Settings) -> Self {
        let lang = settings.lang;
        let race = screen.race();
        let lane = &race.lanes[at];
        let step = &screen.steps[at];
        let strategy = lane.machine.rules().strategy;
        let tick = if lane.done && race.goal != Goal::FirstDifference { " ✓" } else { "" };
        let share = match &screen.forecast {
            _ if lane.done => 1.0,
            Some(forecast) => lane.placed() as f64 / forecast.finishes[at].unwrap_or(forecast.horizon).max(1) as f64,
            None => 0.0,
        };
        let status = if race.goal == Goal::FirstDifference {
            LaneStatus::Step(Narration {
                detail: String::new(),
                ..settings.narrator(step.facts.size()).tell(&step.facts)
            })
        } else if race.time() == 0 && !race.is_over() {
            LaneStatus::Waiting(lang.strategy_does(strategy))
        } else {
            LaneStatus::Figures(figures(lane, race.goal, lang))
        };
        let (mark, role) = LANE_MARKS[at];
        let names =
            [&lane_name(lane, race.goal, lang), lang.strategy_label(strategy)].map(|name| format!("{name}{tick}"));
        Self {
            scene: step.scene.clone().into_thumbnail(Tint::Plain),
            names,
            placed: lane.placed(),
            mark,
            role,
            share: share.min(1.0),
            status,
        }
    }
}

fn lane_name(lane: &Lane, goal: Goal, lang: Lang) -> String {
    let rules = lane.machine.rules();
    match (goal, rules.mistake) {
        (_, Some(mistake)) => lang.mistake_label(mistake).to_owned(),
        (Goal::FirstDifference, None) => lang.lane_right().to_owned(),
        _ => lang.strategy_name(rules.strategy).to_owned(),
    }
}

fn figures(lane: &Lane, goal: Goal, lang: Lang) -> [LaneFigure; 3] {
    let figure = |names: [&'static str; 2], value: String, role: Role| LaneFigure { names, value, role };
    let number = |n: u64| Num::from(n).to_string();
    let first = match lane.first {
        Some(placements) => number(placements),
        None if lane.done => lang.lane_none().to_owned(),
        None => String::new(),
    };
    let placed = if lane.done && goal == Goal::AllSolutions {
        figure([lang.lane_all(), lang.lane_all_short()], number(lane.placed()), Role::Good)
    } else {
        figure([lang.count_placed(), ""], number(lane.placed()), Role::Text)
    };
    [
        figure([lang.count_solutions(), "★"], number(lane.solutions()), Role::Text),
        figure([lang.lane_first(), lang.lane_first_short()], first, Role::Good),
        placed,
    ]
}

fn verdict(race: &Race, shared: &Shared) -> RaceVerdict {
    let lang = shared.lang();
    let title = match race.goal {
        Goal::AllSolutions => lang.race_to_all(),
        Goal::FirstSolution => lang.race_to_first(),
        Goal::FirstDifference => lang.race_to_difference(),
    };
    let plain = &race.lanes[0];
    let leaders = race.leaders();
    let best = leaders[0];
    let name = |lane: &Lane| lane_name(lane, race.goal, lang);
    let parted = race.lanes.iter().any(|lane| lane.machine.event() != plain.machine.event());
    let (text, role) = match (race.goal, race.is_over()) {
        (Goal::FirstDifference, true) if parted => (lang.race_parts(plain.machine.step().into()), Role::Strong),
        (Goal::FirstDifference, true) => (lang.race_never_differs().to_owned(), Role::Strong),
        (_, true) if best.placed() == plain.placed() => (lang.race_tied().to_owned(), Role::Strong),
        (_, true) if leaders.len() > 1 => {
            let text = lang.race_shared(&name(best), &name(leaders[1]), best.placed().into(), plain.placed().into());
            (text, Role::Strong)
        }
        (_, true) => (lang.race_won(&name(best), best.placed().into(), plain.placed().into()), Role::Strong),
        _ if race.time() == 0 => {
            (lang.race_welcome(&Scope::Screen(Screen::Race).mention(Command::Play, shared.host, lang)), Role::Strong)
        }
        (Goal::FirstDifference, _) => (lang.race_in_step().to_owned(), Role::Dim),
        _ => (lang.race_rule().to_owned(), Role::Dim),
    };
    RaceVerdict { title, tint: if race.is_over() { Tint::Won } else { Tint::Cursor }, text, role }
}

fn chart(curves: Option<&Curves>, lanes: &[Lane], lang: Lang) -> LineChart {
    let title = lang.chart_title();
    let Some(Curves { solutions, horizon }) = curves else {
        return LineChart { title, curves: Vec::new(), top: String::new(), right: String::new() };
    };
    let most = solutions.iter().flatten().copied().max().unwrap_or(0).max(1);
    let point = |time: f64, found: u64| (time.min(1.0), (found as f64 / most as f64).min(1.0));
    let mut curves = Vec::new();
    for ((found, lane), (mark, role)) in solutions.iter().zip(lanes).zip(LANE_MARKS) {
        let head = point(lane.placed() as f64 / (*horizon).max(1) as f64, lane.solutions());
        let last = found.len().max(2) - 1;
        let all = found.iter().enumerate().map(|(at, &found)| point(at as f64 / last as f64, found));
        if lane.placed() > 0 {
            curves.push(Curve {
                points: all.take_while(|&(time, _)| time < head.0).chain([head]).collect(),
                role,
                mark,
            });
        }
    }
    LineChart { title, curves, top: Num::from(most).to_string(), right: Num::from(*horizon).to_string() }
}
