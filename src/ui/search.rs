//! The Search screen: where the board, the narration and the panes go.

use ratatui::layout::{Margin, Rect};

use super::board::{self, Fit};
use super::canvas::{Canvas, Text, centred, skip_columns, split_bottom, split_left, split_top, width};
use super::chrome::{Header, busy, counters, join};
use super::look::{Look, Role};
use super::narrator::{Narration, Narrator, out_of};
use super::scene::Scene;
use super::timeline::Timeline;
use super::{panes, quiz};
use crate::app::{App, Command, Pane, Scope, Screen, Slot};
use crate::playback::Breakpoint;
use crate::search::Event;

/// The narrowest that the code is readable in, and the widest that the panes look good at.
const SIDE: std::ops::RangeInclusive<u16> = 43..=104;
/// The narration goes beside the board, to let the board grow, only if it gets this much.
const SIDE_WITH_STORY: u16 = 46;

pub fn scene(app: &App) -> Scene {
    let search = &app.search;
    let mut scene = Scene::of_step(&search.machine, app.quiz.is_none());
    if let Some((_, heat)) = search.heat.as_ref().filter(|(at, _)| app.settings.heat && *at == search.machine) {
        scene.warm(heat);
    }
    for square in app.size().squares() {
        let breakpoints = &search.breakpoints;
        scene.tile_mut(square).breakpoint =
            breakpoints.contains(Breakpoint::Square(square)) || breakpoints.contains(Breakpoint::Row(square.row));
    }
    quiz::mark_board(app, &mut scene);
    scene
}

pub fn narration(app: &App) -> Narration {
    let (search, lang, keys) = (&app.search, app.lang(), Scope::Screen(Screen::Search));
    let total = search.total.map(|total| total.solutions);
    let mut told =
        Narrator { machine: &search.machine, settings: &app.settings, total, foretell: app.quiz.is_none() }.tell();
    if search.machine.step() == 0 && !search.machine.is_finished() && app.tour.is_none() {
        told.sentence = lang.welcome(&keys.key(Command::Next), &keys.key(Command::Play));
        told.detail = lang.paragraph(&[&lang.offer_tour(&keys.key(Command::Tour)), &told.detail]);
    }
    if app.tour.is_some() {
        told.detail.clear();
    }
    quiz::retell(app, told)
}

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    if super::is_full_screen(app) {
        return draw_full_screen(canvas, area, app);
    }
    let (look, size, told) = (canvas.look, app.size(), narration(app));
    let (counted, area) = (Header::of(app, look, area.width).first_counter, area.inner(Margin::new(1, 0)));
    let (area, timeline) = split_bottom(area, 1);
    draw_timeline(canvas, timeline, app);

    let panes = Pane::ALL.into_iter().any(|pane| app.settings.shows(pane)) || app.question().is_some();
    // The tour's card explains each step in place of the narration's second half.
    let story_height = if area.width >= 160 || app.tour.is_some() {
        2
    } else {
        if area.width >= 78 { 3 } else { 280u16.div_ceil(area.width.max(1)).min(area.height / 2) }
    };
    let plan = |own_line: bool| {
        let facts = facts(app, look, area.width, counted, own_line);
        let (upper, lower) = split_bottom(area, facts.len() as u16 + story_height);
        (board_fit(app, upper, if panes { *SIDE.start() } else { 0 }), facts, upper, lower)
    };
    let (tight, roomy) = (plan(false), plan(true));
    let (under, facts, upper, lower) =
        if (tight.0.whole, tight.0.square, tight.0.top) > (roomy.0.whole, roomy.0.square, roomy.0.top) {
            tight
        } else {
            roomy
        };
    let beside = Fit::labelled(size, area.width.saturating_sub(SIDE_WITH_STORY + 2), area.height);

    if beside.whole && beside.square > under.square && beside.height >= 17 && array_width(app) < 2 * SIDE_WITH_STORY {
        let (left, side) = columns(centred(area, area.width, beside.height.max(area.height.min(34))), beside);
        board::draw(canvas, left, beside, &scene(app), &app.settings);
        let badge = Text::from(look.badge_span(&told.badge, told.tint));
        let mut facts = self::facts(app, look, side.width, counted, true);
        // The array shares the badge's line if it can, which is what lets the tree have its branches at 120 by 36.
        if array_width(app) + 18 <= side.width && facts.first().is_some_and(|array| width(array) <= array_width(app)) {
            canvas.write_right(side, facts.remove(0));
        }
        let text = told.text(look, side.width);
        let (story, side) = split_top(side, (1 + text.len().max(4) + facts.len()) as u16);
        canvas.write_lines(story, [badge].into_iter().chain(text));
        canvas.write_lines(split_bottom(story, facts.len() as u16).1, facts);
        return panes::draw(canvas, side, app);
    }

    // Spare rows become a gap under the board and another over the timeline.
    let spare = upper.height - under.height;
    let (upper, lower) = if spare >= 2 && upper.height > 20 {
        (split_bottom(upper, 2).0, Rect { y: lower.y - 1, ..lower })
    } else {
        (upper, lower)
    };
    let (left, side) = if panes && upper.width >= under.width + 1 + SIDE.start() {
        columns(upper, under)
    } else {
        (upper, Rect::ZERO)
    };
    board::draw(canvas, left, under, &scene(app), &app.settings);
    panes::draw(canvas, centred(side, side.width, under.height.max(side.height.min(30))), app);
    let story = canvas.write_lines(lower, facts);
    canvas.write_lines(story, told.lines(look, story.width));
}

/// The board, made smaller for the panes only if that leaves it at least half its size and its queens drawn large.
fn board_fit(app: &App, area: Rect, side: u16) -> Fit {
    let alone = Fit::labelled(app.size(), area.width, area.height);
    let shared = Fit::labelled(app.size(), area.width.saturating_sub(side + 1), area.height);
    let narrowed = shared.width < Fit::of(app.size(), shared.square, true).width;
    if narrowed || (shared.square == 1 && alone.square > 1) { alone } else { shared }
}

/// The board's column and the panes', together in the middle of `area`.
fn columns(area: Rect, fit: Fit) -> (Rect, Rect) {
    let gap = if area.width - fit.width > SIDE.start() + 4 { 2 } else { 1 };
    let (left, rest) = split_left(centred(area, fit.width + gap + SIDE.end(), area.height), fit.width);
    (left, skip_columns(rest, gap))
}

/// The array at its widest, when the board is full.
fn array_width(app: &App) -> u16 {
    let n = app.size().get() as u16;
    8 + 3 * n + n.saturating_sub(10)
}

/// The array, and beside it the score, the heat map's scale, or the `left_over` counters that the header cannot hold.
/// If there is no room beside it, these take a line of their own or are left out, as `own_line` says.
fn facts(app: &App, look: Look, room: u16, left_over: usize, own_line: bool) -> Vec<Text> {
    let (array, lang) = (app.search.machine.position().to_string(), app.lang());
    let heat = app.search.heat.as_ref().filter(|(at, _)| *at == app.search.machine);
    let longest = if own_line { room } else { room.saturating_sub(array_width(app) - 6) };
    let extra = match (&app.quiz, heat) {
        (Some(quiz), _) => look.line(lang.score(quiz.score.right, quiz.score.asked, quiz.score.streak), Role::Accent),
        (_, Some((_, heat))) if app.settings.heat => look.line(lang.heat_tries(heat.hottest().into()), Role::Dim),
        _ if app.jobs.is_running(Slot::Tries) => look.line(busy(app, lang.heat_counting(), Slot::Tries), Role::Dim),
        _ => (0..=left_over)
            .rev()
            .map(|end| counters(app, look, 0..end))
            .find(|line| width(line) <= longest)
            .unwrap_or_default(),
    };
    let spare = |array: u16| room.checked_sub(array + 2 + width(&extra));
    let name = if spare(array_width(app)).is_none() && spare(array_width(app) - 8).is_some() { "" } else { "queen = " };
    let mut lines = look.wrapped(&format!("{name}{array}"), Role::Value, room);
    // As many lines as a full board needs, so that the layout holds still.
    let needed = (array_width(app) + 3).div_ceil(room.max(1)).into();
    lines.resize(lines.len().max(if array_width(app) <= room { 1 } else { needed }), Text::default());
    match lines.as_mut_slice() {
        _ if width(&extra) == 0 => {}
        [line] if spare(array_width(app) - 8).is_some() => {
            line.push_span(" ".repeat(room.saturating_sub(width(line) + width(&extra)).into()));
            line.extend(extra);
        }
        _ => lines.extend(own_line.then_some(extra)),
    }
    lines
}

fn step_label(app: &App, step: u64) -> String {
    app.lang().step_number(&out_of(Some(step), app.search.total.map(|total| total.steps())))
}

fn counting(app: &App) -> Option<String> {
    app.jobs.is_running(Slot::Steps).then(|| busy(app, app.lang().counting(), Slot::Steps))
}

fn draw_timeline(canvas: &mut Canvas, area: Rect, app: &App) {
    let (at, last) = (app.search.machine.step(), app.search.total.map(|total| total.steps()));
    let waiting = counting(app);
    let ticks = app.search.ticks.as_deref().unwrap_or_default();
    Timeline {
        label: step_label(app, at),
        longest_label: step_label(app, last.unwrap_or(at)),
        at,
        last,
        ticks,
        waiting,
    }
    .draw(canvas, area, app);
}

fn draw_full_screen(canvas: &mut Canvas, area: Rect, app: &App) {
    let (look, told, machine) = (canvas.look, narration(app), &app.search.machine);
    let event = match machine.event() {
        Some(Event::Solution { index, .. }) => {
            app.lang().solution_number(&out_of(Some(index), app.search.total.map(|total| total.solutions)))
        }
        _ => told.badge.clone(),
    };
    let badge = Text::from(look.badge_span(&event, told.tint));
    let counting = look.line(counting(app).unwrap_or_default(), Role::Dim);
    let step = join(join(look.line(step_label(app, machine.step()), Role::Strong), counting), badge);
    let mut lines = super::solutions::with_array(look, step, machine.position(), area.width - 2);
    let sentence = look.line(&told.sentence, Role::Text);
    match lines.last_mut() {
        _ if app.quiz.is_some() || machine.is_finished() => {
            lines.extend(told.text(look, area.width - 2).into_iter().take(2))
        }
        Some(last) if width(last) + width(&sentence) + 5 <= area.width => *last = join(last.clone(), sentence),
        _ => {}
    }
    let (upper, lower) = split_bottom(area, lines.len() as u16);
    let labelled = Fit::labelled(app.size(), upper.width, upper.height);
    let fit = Some(Fit::best(app.size(), upper.width, upper.height)).filter(|fit| fit.square > 0).unwrap_or(labelled);
    board::draw(canvas, upper, fit, &scene(app), &app.settings);
    // Left-aligned, since a centred line would shift at every step.
    canvas.write_lines(lower.inner(Margin::new(1, 0)), lines);
}
