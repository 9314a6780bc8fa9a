//! The Race screen: a lane for each search, the chart, and the result.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::board::{self, Fit};
use super::canvas::{Canvas, Text, centred, skip_rows, split_bottom, split_top, width};
use super::chart::{self, LANE_MARKS};
use super::chrome::{busy, join};
use super::look::{Look, Role, Tint};
use super::narrator::{Narrator, out_of};
use super::scene::Scene;
use super::timeline::Timeline;
use crate::app::{App, Command, Scope, Screen, Slot};
use crate::i18n::Num;
use crate::playback::{Goal, Lane};

/// The rows under each board: the bar and the figures.
const FIGURES: u16 = 4;

pub fn scene(lane: &Lane, app: &App) -> Scene {
    if !lane.machine.is_finished() {
        return Scene::of_step(&lane.machine, true);
    }
    let mut scene = Scene::of_position(lane.trophy.as_ref().unwrap_or(lane.machine.position()), &app.rules().puzzle);
    if lane.trophy.is_some() {
        scene.win();
    }
    scene
}

pub fn lane_name(lane: &Lane, app: &App) -> String {
    let (rules, lang) = (lane.machine.rules(), app.lang());
    match (app.race.race.goal, rules.mistake) {
        (_, Some(mistake)) => mistake.name().to_owned(),
        (Goal::FirstDifference, None) => lang.lane_right().to_owned(),
        _ => lang.strategy_name(rules.strategy).to_owned(),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    let (look, race) = (canvas.look, &app.race.race);
    let (area, timeline) = split_bottom(area.inner(Margin::new(1, 0)), 1);
    draw_timeline(canvas, timeline, app);
    let verdict = verdict(app, look, area.width);
    let (area, lower) = split_bottom(area, verdict.len() as u16);
    canvas.write_lines(lower, verdict);

    let lanes = Layout::horizontal(race.lanes.iter().map(|_| Constraint::Fill(1))).spacing(2);
    let lane_width = lanes.split(area).iter().map(|lane| lane.width).min().unwrap_or(0);
    let fit = |spare: u16| Fit::bare(app.size(), lane_width, area.height.saturating_sub(1 + FIGURES + spare));
    // The chart takes what the boards leave, and at least a fifth; but not at the price of a board that is cut off.
    let least = (area.height / 5).max(6);
    let charted = race.goal == Goal::AllSolutions && fit(least).whole;
    let fit = fit(if charted { least } else { 0 });
    let height = 1 + fit.height + FIGURES;
    let area = skip_rows(area, u16::from(area.height > height + if charted { least } else { 0 }));
    let (upper, rest) = if charted { split_top(area, height) } else { (centred(area, area.width, height), Rect::ZERO) };
    for (at, (lane, &room)) in race.lanes.iter().zip(lanes.split(upper).iter()).enumerate() {
        let (title, room) = split_top(
            centred(room, fit.width.max(if race.goal == Goal::FirstDifference { 60 } else { 24 }), room.height),
            1,
        );
        let ((mark, role), done) =
            (LANE_MARKS[at], if lane.done && race.goal != Goal::FirstDifference { " ✓" } else { "" });
        let names = [lane_name(lane, app), lane.machine.rules().strategy.name().to_owned()]
            .map(|name| format!("{mark} {name}{done}"));
        let name = &names[usize::from(names[0].width() > title.width.into())];
        canvas.write_centred(title, look.span(name, role));
        let (squares, figures) = split_bottom(room, FIGURES);
        board::draw(canvas, squares, fit, &scene(lane, app), &app.settings);
        draw_figures(canvas, figures, at, app);
    }
    if charted {
        chart::draw(canvas, skip_rows(rest, u16::from(rest.height > 9)), app);
    }
}

fn draw_figures(canvas: &mut Canvas, area: Rect, at: usize, app: &App) {
    let (look, lang, race) = (canvas.look, app.lang(), &app.race.race);
    let lane = &race.lanes[at];
    if race.goal == Goal::FirstDifference {
        let told = Narrator { machine: &lane.machine, settings: &app.settings, total: None, foretell: false }.tell();
        let lines = [look.badge_span(&told.badge, told.tint).into()].into_iter().chain(look.wrapped(
            &told.sentence,
            Role::Text,
            area.width,
        ));
        return area.rows().zip(lines).for_each(|(row, line): (Rect, Text)| canvas.write_centred(row, line));
    }
    let finish = app.race.course.as_ref().map(|course| course.finishes[at].unwrap_or(course.horizon));
    let share = if lane.done { 1.0 } else { finish.map_or(0.0, |finish| lane.placed() as f64 / finish.max(1) as f64) };
    let filled = ((f64::from(area.width) * share) as u16).min(area.width);
    let bar = vec![
        look.span("━".repeat(filled.into()), LANE_MARKS[at].1),
        look.span("─".repeat((area.width - filled).into()), Role::Border),
    ];
    let mut rest = canvas.write_lines(area, [bar.into()]);

    if race.tick() == 0 && !race.is_over() {
        let does = look.wrapped(lang.strategy_does(lane.machine.rules().strategy), Role::Dim, rest.width);
        return rest.rows().zip(does).for_each(|(row, line)| canvas.write_centred(row, line));
    }
    let number = |n: u64| Num::from(n).to_string();
    let first = lane.first.map_or_else(|| if lane.done { lang.lane_none() } else { "" }.to_owned(), number);
    let placed = match (lane.done, race.goal) {
        (true, Goal::AllSolutions) => ([lang.lane_all(), lang.lane_all_short()], number(lane.placed()), Role::Good),
        _ => ([lang.count_placed(); 2], number(lane.placed()), Role::Text),
    };
    let first = ([lang.lane_first(), lang.lane_first_short()], first, Role::Good);
    for (names, value, role) in [([lang.count_solutions(), "★"], number(lane.solutions()), Role::Text), first, placed]
    {
        let name = names.into_iter().find(|name| name.width() + 1 + value.width() <= rest.width.into());
        canvas.write(rest, look.span(name.unwrap_or_default(), Role::Dim));
        canvas.write_right(rest, look.span(value, role));
        rest = skip_rows(rest, 1);
    }
}

/// What the race is about, or how it has come out.
fn verdict(app: &App, look: Look, room: u16) -> Vec<Text> {
    let (lang, race) = (app.lang(), &app.race.race);
    let title = match race.goal {
        Goal::AllSolutions => lang.race_to_all(),
        Goal::FirstSolution => lang.race_to_first(),
        Goal::FirstDifference => lang.race_to_difference(),
    };
    let (Some(plain), Some(best)) = (race.lanes.first(), race.lanes.iter().min_by_key(|lane| lane.placed())) else {
        return Vec::new();
    };
    let parted = race.lanes.iter().any(|lane| lane.machine.event() != plain.machine.event());
    let (text, role) = match (race.goal, race.is_over()) {
        (Goal::FirstDifference, true) if parted => (lang.race_parts(plain.machine.step().into()), Role::Strong),
        (Goal::FirstDifference, true) => (lang.race_never_differs().to_owned(), Role::Strong),
        (_, true) if best.placed() == plain.placed() => (lang.race_tied().to_owned(), Role::Strong),
        (_, true) => (lang.race_won(&lane_name(best, app), best.placed().into(), plain.placed().into()), Role::Strong),
        _ if race.tick() == 0 => (lang.race_welcome(&Scope::Screen(Screen::Race).key(Command::Play)), Role::Strong),
        (Goal::FirstDifference, _) => (lang.race_in_step().to_owned(), Role::Dim),
        _ => (lang.race_rule().to_owned(), Role::Dim),
    };
    let title = Text::from(look.badge_span(title, if race.is_over() { Tint::Won } else { Tint::Cursor }));
    if width(&title) + 85 <= room {
        return vec![join(title, look.line(text, role))];
    }
    [vec![title], look.wrapped(&text, role, room)].concat()
}

fn draw_timeline(canvas: &mut Canvas, area: Rect, app: &App) {
    let (at, last, lang) = (app.race.race.tick(), app.race.last_tick(), app.lang());
    let label = |tick: u64| lang.placement_number(&out_of(Some(tick), last));
    let ticks: Vec<u64> = app.race.course.iter().flat_map(|course| course.finishes.iter().flatten().copied()).collect();
    let waiting = app.jobs.is_running(Slot::Course).then(|| busy(app, lang.counting(), Slot::Course));
    Timeline { label: label(at), longest_label: label(last.unwrap_or(at)), at, last, ticks: &ticks, waiting }
        .draw(canvas, area, app);
}
