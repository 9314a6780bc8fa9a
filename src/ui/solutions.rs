//! The Solutions screen: one solution as large as fits, with its class beside it.

use ratatui::layout::{Margin, Rect};

use super::board::{self, Fit};
use super::canvas::{Canvas, Text, centred, skip_columns, skip_rows, split_bottom, split_left, width};
use super::chrome::{busy, join};
use super::gallery::{self, Grid};
use super::look::{Look, Role};
use super::narrator::out_of;
use super::scene::Scene;
use super::timeline::Timeline;
use crate::app::{App, Command, Scope, Screen, Slot, Solutions};
use crate::board::Position;
use crate::playback::Class;

/// The room that the words and the class need beside the board.
const SIDE: u16 = 34;

pub fn scene(app: &App) -> Option<Scene> {
    let solutions = &app.solutions;
    let mut scene = Scene::of_position(&solutions.current?.board, &solutions.catalogue.rules.puzzle);
    if let Some(heat) = solutions.heat.as_ref().filter(|_| app.settings.heat) {
        scene.warm(heat);
    }
    Some(scene)
}

pub fn caption(app: &App) -> String {
    app.lang().solution_number(&out_of(app.solutions.current.and_then(|entry| entry.index), app.solutions.total))
}

/// `line` followed by the array, which takes lines of its own if it must.
pub fn with_array(look: Look, line: Text, position: &Position, room: u16) -> Vec<Text> {
    let array = position.to_string();
    if width(&line) + 3 + array.len() as u16 <= room {
        return vec![join(line, look.line(array, Role::Value))];
    }
    [vec![line], look.wrapped(&array, Role::Value, room)].concat()
}

/// What goes under the board or the gallery, when nothing goes beside it.
fn summary(app: &App, look: Look, room: u16) -> Vec<Text> {
    let Some(current) = app.solutions.current else { return vec![Text::default()] };
    let lead = if super::is_full_screen(app) {
        let counting = app.jobs.is_running(Slot::Total).then(|| busy(app, app.lang().counting(), Slot::Total));
        join(look.line(caption(app), Role::Strong), look.line(counting.unwrap_or_default(), Role::Dim))
    } else {
        class_title(app, look)
    };
    let mut lines = with_array(look, lead, &current.board, room);
    let extra = if super::is_full_screen(app) { class_title(app, look) } else { look.line(remark(app), Role::Dim) };
    let legend = app.solutions.gallery && !app.solutions.distinct;
    for extra in
        [extra].into_iter().chain(legend.then(|| look.line(format!("◆ {}", app.lang().same_class()), Role::Dim)))
    {
        if let Some(last) = lines.last_mut().filter(|last| width(last) + 3 + width(&extra) <= room) {
            *last = join(last.clone(), extra);
        }
    }
    lines
}

fn class_title(app: &App, look: Look) -> Text {
    let number = app.solutions.class().and_then(|class| class.number);
    number
        .map(|_| look.line(app.lang().class_number(&out_of(number, app.solutions.classes)), Role::Good))
        .unwrap_or_default()
}

/// The heat map's scale, the filter, or else the totals.
fn remark(app: &App) -> String {
    let (solutions, lang) = (&app.solutions, app.lang());
    match (&solutions.heat, solutions.total, solutions.classes) {
        (Some(heat), ..) if app.settings.heat => lang.heat_solutions(heat.hottest().into()),
        (_, total, _) if app.settings.heat && total.is_none_or(|total| total > Solutions::MOST_FOR_HEAT) => {
            lang.heat_too_many().to_owned()
        }
        _ if app.jobs.is_running(Slot::Uses) => busy(app, lang.heat_counting(), Slot::Uses),
        (_, Some(total), Some(classes)) if solutions.distinct => lang.distinct_of(classes.into(), total.into()),
        _ if solutions.distinct => lang.distinct_only().to_owned(),
        (_, Some(total), Some(classes)) => lang.solutions_in_classes(total.into(), classes.into()),
        _ => String::new(),
    }
}

/// The screen without its timeline, and the timeline.
fn split_timeline(app: &App, area: Rect) -> (Rect, Rect) {
    split_bottom(area.inner(Margin::new(1, 0)), u16::from(!super::is_full_screen(app)))
}

pub fn gallery_area(app: &App, area: Rect) -> Rect {
    // By the longest summary, so that the page keeps its shape as the selection moves.
    let (area, n) = (split_timeline(app, area).0, app.size().get() as u16);
    let array = 3 * n + n.saturating_sub(10);
    split_bottom(
        area,
        if array + 34 <= area.width { 1 } else { 1 + array.div_ceil(area.width.saturating_sub(3).max(1)) },
    )
    .0
}

pub fn draw(canvas: &mut Canvas, screen: Rect, app: &App) {
    let (look, size, (area, timeline)) = (canvas.look, app.size(), split_timeline(app, screen));
    let Some(scene) = scene(app) else { return draw_none(canvas, area, app) };
    draw_timeline(canvas, timeline, app);
    let summary = summary(app, look, area.width);
    let (upper, lower) = split_bottom(area, summary.len() as u16);
    let under = Fit::best(size, upper.width, upper.height);
    let beside = Fit::best(size, area.width.saturating_sub(SIDE + 2), area.height);
    if app.solutions.gallery {
        gallery::draw(canvas, gallery_area(app, screen), app);
    } else if !super::is_full_screen(app) && beside.whole && beside.square >= under.square {
        let (left, side) = split_left(centred(area, beside.width + 4 + 90, beside.height.max(20)), beside.width);
        board::draw(canvas, left, beside, &scene, &app.settings);
        return draw_side(canvas, skip_columns(side, if side.width >= 42 { 4 } else { 2 }), app);
    } else {
        board::draw(canvas, upper, under, &scene, &app.settings);
    }
    lower.rows().zip(summary).for_each(|(row, line)| canvas.write_centred(row, line));
}

fn draw_side(canvas: &mut Canvas, area: Rect, app: &App) {
    let (Some(current), look) = (app.solutions.current, canvas.look) else { return };
    let mut lines = vec![Text::default(), look.line(caption(app), Role::Accent)];
    lines.extend(look.wrapped(&current.board.to_string(), Role::Value, area.width));
    lines.extend(look.wrapped(&remark(app), Role::Dim, area.width));
    lines.push(Text::default());
    let Some(class) = app.solutions.class() else {
        canvas.write_lines(area, lines);
        return;
    };
    lines.extend(Some(class_title(app, look)).filter(|title| width(title) > 0));
    lines.extend(look.wrapped(&describe(class, app), Role::Text, area.width));
    let rest = skip_rows(canvas.write_lines(area, lines), 1);
    let grid = Grid::fitting(app.size(), Some(8), look, rest);
    if grid.capacity() >= class.members.len() {
        grid.tight(rest).draw(canvas, rest, &class.members, app, false);
    } else if let Some(numbers) =
        class.members.iter().map(|member| member.index.map(|index| index.to_string())).collect::<Option<Vec<String>>>()
    {
        canvas.write_lines(rest, look.wrapped(&app.lang().class_members(&numbers.join(", ")), Role::Dim, rest.width));
    }
}

pub fn describe(class: &Class, app: &App) -> String {
    let lang = app.lang();
    let symmetry = match class.members.first().map(|first| first.board) {
        Some(board) if board.rotated() == board => lang.quarter_turn_symmetric(),
        Some(board) if board.rotated().rotated() == board => lang.half_turn_symmetric(),
        _ => "",
    };
    lang.paragraph(&[&lang.class_size(class.members.len()), symmetry])
}

fn draw_timeline(canvas: &mut Canvas, area: Rect, app: &App) {
    let (solutions, lang) = (&app.solutions, app.lang());
    let index = solutions.current.and_then(|entry| entry.index);
    let members = solutions.class().into_iter().flat_map(|class| &class.members);
    let ticks: Vec<u64> = members.filter_map(|member| Some(member.index? - 1)).collect();
    let waiting = [Slot::Total, Slot::Class, Slot::Number].into_iter().find(|&slot| app.jobs.is_running(slot));
    Timeline {
        label: caption(app),
        longest_label: lang.solution_number(&out_of(solutions.total.or(index), solutions.total)),
        at: index.unwrap_or(1) - 1,
        last: index.and(solutions.total).map(|total| total.saturating_sub(1)),
        ticks: &ticks,
        waiting: waiting.map(|slot| busy(app, lang.counting(), slot)),
    }
    .draw(canvas, area, app);
}

fn draw_none(canvas: &mut Canvas, area: Rect, app: &App) {
    let (look, lang, puzzle, keys) = (canvas.look, app.lang(), &app.rules().puzzle, Scope::Screen(Screen::Solutions));
    let text = match app.solutions.total {
        Some(0) if puzzle.is_open() => {
            lang.paragraph(&[&lang.no_solution_for(app.size()), &lang.try_larger(&keys.key(Command::Larger))])
        }
        Some(0) => lang.paragraph(&[lang.no_solution_pinned(), &lang.try_unpinned(&keys.key(Command::Clear))]),
        _ if app.jobs.is_running(Slot::Jump) => lang.looking().to_owned(),
        _ => lang.look_again(&keys.key(Command::First)),
    };
    let lines = look.wrapped(&text, Role::Strong, area.width);
    let (upper, lower) = split_bottom(area, lines.len() as u16 + 1);
    let fit = Fit::best(app.size(), upper.width, upper.height.saturating_sub(2));
    board::draw(canvas, upper, fit, &Scene::of_position(puzzle.pins(), puzzle), &app.settings);
    lower.rows().zip(lines).for_each(|(row, line)| canvas.write_centred(row, line));
}
