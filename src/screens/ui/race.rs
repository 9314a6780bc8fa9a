//! The Race screen: a lane for each search, the chart, and the result.
//!
//! ```text
//! title     title     title
//! board     board     board
//! figures   figures   figures
//! chart
//! verdict
//! timeline
//! ```

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::board::{self, Fit};
use super::canvas::{Canvas, Text, centred, join, skip_rows, split_bottom, split_top, width};
use super::chart::{self, LANE_MARKS};
use super::look::{Look, Role};
use super::timeline::Timeline;
use crate::engine::board::Size;
use crate::screens::app::{Busy, Command, RaceScreen, Scope};
use crate::story::options::Screen;
use crate::story::playback::{Forecast, Goal, Lane, Race};
use crate::story::step::{Narration, Tint, out_of};
use crate::text::i18n::{Lang, Num};

/// The rows under each board: the bar and the figures.
const FIGURES: u16 = 4;
const SHORTEST_CHART: u16 = 6;
/// From this many rows the chart has a gap above it.
const ROOMY_CHART: u16 = 10;
/// The least columns for what stands under a board: figures, or a sentence.
const FIGURES_WIDTH: u16 = 24;
const SENTENCE_WIDTH: u16 = 60;
/// The columns that most verdicts take beside their title.
const LONGEST_VERDICT: u16 = 85;

struct RaceLayout {
    lanes: Vec<Rect>,
    fit: Fit,
    chart: Rect,
}

impl RaceLayout {
    fn of(look: Look, area: Rect, size: Size, race: &Race) -> Self {
        let columns = Layout::horizontal(race.lanes.iter().map(|_| Constraint::Fill(1))).spacing(2);
        let lane_width = columns.split(area).iter().map(|lane| lane.width).min().unwrap_or(0);
        let fit_above = |chart: u16| {
            let height = area.height.saturating_sub(1 + FIGURES + chart);
            Fit::picture(look, size, lane_width, height, false).unwrap_or_else(|| Fit::bare(size, lane_width, height))
        };
        // The chart takes what the boards leave, and at least a fifth; but not at the price of a board that is cut off.
        let wanted = (area.height / 5).max(SHORTEST_CHART);
        let least_chart = if race.goal == Goal::AllSolutions && fit_above(wanted).whole { wanted } else { 0 };
        let fit = fit_above(least_chart);
        let height = 1 + fit.height + FIGURES;
        let area = skip_rows(area, u16::from(area.height > height + least_chart));
        let (upper, rest) =
            if least_chart > 0 { split_top(area, height) } else { (centred(area, area.width, height), Rect::ZERO) };
        let width = fit.width.max(if race.goal == Goal::FirstDifference { SENTENCE_WIDTH } else { FIGURES_WIDTH });
        let lanes = columns.split(upper).iter().map(|&lane| centred(lane, width, lane.height)).collect();
        Self { lanes, fit, chart: skip_rows(rest, u16::from(rest.height >= ROOMY_CHART)) }
    }
}

pub fn lane_name(lane: &Lane, goal: Goal, lang: Lang) -> String {
    let rules = lane.machine.rules();
    match (goal, rules.mistake) {
        (_, Some(mistake)) => lang.mistake_label(mistake).to_owned(),
        (Goal::FirstDifference, None) => lang.lane_right().to_owned(),
        _ => lang.strategy_name(rules.strategy).to_owned(),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &RaceScreen, counting: Option<Busy>) {
    let look = canvas.look;
    let race = screen.race();
    let (area, timeline) = split_bottom(area.inner(Margin::new(1, 0)), 1);
    let verdict = verdict(race, look, area.width);
    let (area, lower) = split_bottom(area, verdict.len() as u16);
    let layout = RaceLayout::of(look, area, screen.rules.size(), race);

    draw_timeline(canvas, timeline, screen, counting);
    canvas.write_lines(lower, verdict);
    for (at, (step, &room)) in screen.steps.iter().zip(&layout.lanes).enumerate() {
        let (title, room) = split_top(room, 1);
        let (squares, figures) = split_bottom(room, FIGURES);
        draw_title(canvas, title, race, at);
        board::draw(canvas, squares, layout.fit, &step.scene);
        if race.goal == Goal::FirstDifference {
            let told = Narration { detail: String::new(), ..look.narrator(step.facts.size).tell(&step.facts) };
            let badge = Text::from(look.badge_span(&told.badge, told.tint));
            canvas.write_lines_centred(
                figures,
                [vec![badge], look.wrapped(&told.sentence, Role::Text, figures.width)].concat(),
            );
        } else {
            draw_figures(canvas, figures, race, screen.forecast.as_ref(), at);
        }
    }
    if !layout.chart.is_empty() {
        chart::draw(canvas, layout.chart, screen.curves.as_ref(), &race.lanes);
    }
}

fn draw_title(canvas: &mut Canvas, area: Rect, race: &Race, at: usize) {
    let lane = &race.lanes[at];
    let (mark, role) = LANE_MARKS[at];
    let done = if lane.done && race.goal != Goal::FirstDifference { " ✓" } else { "" };
    let mut title = format!("{mark} {}{done}", lane_name(lane, race.goal, canvas.look.lang));
    if title.width() > area.width.into() {
        title = format!("{mark} {}{done}", canvas.look.lang.strategy_label(lane.machine.rules().strategy));
    }
    canvas.write_centred(area, canvas.look.span(title, role));
}

fn draw_figures(canvas: &mut Canvas, area: Rect, race: &Race, forecast: Option<&Forecast>, at: usize) {
    let look = canvas.look;
    let lang = canvas.look.lang;
    let lane = &race.lanes[at];
    let finish = forecast.map(|forecast| forecast.finishes[at].unwrap_or(forecast.horizon));
    let share = if lane.done { 1.0 } else { finish.map_or(0.0, |finish| lane.placed() as f64 / finish.max(1) as f64) };
    let filled = ((f64::from(area.width) * share) as u16).min(area.width);
    let (_, colour) = LANE_MARKS[at];
    let bar = vec![
        look.span("━".repeat(filled.into()), colour),
        look.span("─".repeat((area.width - filled).into()), Role::Border),
    ];
    let mut rest = canvas.write_lines(area, [bar.into()]);

    if race.time() == 0 && !race.is_over() {
        let does = look.wrapped(lang.strategy_does(lane.machine.rules().strategy), Role::Dim, rest.width);
        canvas.write_lines_centred(rest, does);
        return;
    }
    let number = |n: u64| Num::from(n).to_string();
    let first = match lane.first {
        Some(placements) => number(placements),
        None if lane.done => lang.lane_none().to_owned(),
        None => String::new(),
    };
    // Each figure takes the first of its names that there is room for.
    let mut write = |names: &[&str], value: String, role: Role| {
        let name = names.iter().find(|name| name.width() + 1 + value.width() <= rest.width.into());
        canvas.write(rest, look.span(name.unwrap_or(&""), Role::Dim));
        canvas.write_right(rest, look.span(value, role));
        rest = skip_rows(rest, 1);
    };
    write(&[lang.count_solutions(), "★"], number(lane.solutions()), Role::Text);
    write(&[lang.lane_first(), lang.lane_first_short()], first, Role::Good);
    if lane.done && race.goal == Goal::AllSolutions {
        write(&[lang.lane_all(), lang.lane_all_short()], number(lane.placed()), Role::Good);
    } else {
        write(&[lang.count_placed()], number(lane.placed()), Role::Text);
    }
}

/// What the race is about, or how it has come out.
pub fn verdict(race: &Race, look: Look, room: u16) -> Vec<Text> {
    let lang = look.lang;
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
            (lang.race_welcome(&Scope::Screen(Screen::Race).mention(Command::Play, look.host, lang)), Role::Strong)
        }
        (Goal::FirstDifference, _) => (lang.race_in_step().to_owned(), Role::Dim),
        _ => (lang.race_rule().to_owned(), Role::Dim),
    };
    let title = Text::from(look.badge_span(title, if race.is_over() { Tint::Won } else { Tint::Cursor }));
    if width(&title) + LONGEST_VERDICT.max(text.width() as u16 + 3) <= room {
        return vec![join(title, look.line(text, role))];
    }
    [vec![title], look.wrapped(&text, role, room)].concat()
}

fn draw_timeline(canvas: &mut Canvas, area: Rect, screen: &RaceScreen, counting: Option<Busy>) {
    let at = screen.race().time();
    let last = screen.finish();
    let lang = canvas.look.lang;
    let pace = screen.player.pace;
    let label = |time: u64| lang.placement_number(&out_of(Some(time), last));
    let notches: &Vec<u64> =
        &screen.forecast.iter().flat_map(|forecast| forecast.finishes.iter().flatten().copied()).collect();
    Timeline {
        label: label(at),
        longest_label: label(last.unwrap_or(at)),
        at,
        last,
        notches,
        fault: None,
        counting,
        pace,
    }
    .draw(canvas, area);
}
