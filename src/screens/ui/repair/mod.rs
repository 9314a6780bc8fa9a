//! The Repair screen. Where there is no room beside the board, the words go under it and the rest gives way.
//!
//! ```text
//! board, or   method, seed and h
//! a field     story
//!             lens    chart
//! timeline
//! ```

mod plots;

#[cfg(feature = "web")]
pub use plots::paint_field;

use ratatui::layout::{Margin, Rect};

use super::board::{self, Fit};
use super::canvas::{Canvas, Text, centred, join, skip_rows, split_bottom, split_left, split_top};
use super::look::{Look, Role};
use super::side::{Arrangement, Side};
use super::timeline::Timeline;
use crate::engine::repair::{History, Method, Moment};
use crate::screens::app::{Command, RepairScreen, Scope};
use crate::story::options::Screen;
use crate::story::step::{Figure, Narration, Offers, Scene, out_of};

const SIDE: Side = Side { narrowest: 36, widest: 80, shortest: 21, gap: 2, rows_upright: ROWS_BESIDE + 2 };
/// The rows kept for the words, so that what is under them stays where it is.
const ROWS_BESIDE: u16 = 9;
const ROWS_UNDER: u16 = 6;
const SHORTEST_PANE: u16 = 5;

/// Where the board and the words go, and the board's size unless it is a field. A field shrinks to any size, so the
/// screen's shape alone decides whether the words go beside it.
fn arrange(area: Rect, history: &History, look: Look) -> (Arrangement, Option<Fit>) {
    let gist = Arrangement::gist(area, ROWS_UNDER);
    let words_are_beside = area.width >= SIDE.narrowest + SIDE.gap + area.height.min(SIDE.narrowest);
    let room = if words_are_beside { SIDE.room_beside(area) } else { gist.board };
    let fit = (!history.is_field()).then(|| Fit::labelled(look, history.view, room.width, room.height));
    let side = room.height.min(room.width / 2);
    let width = fit.map_or(2 * side, |fit| fit.width);
    let height = fit.map_or(side, |fit| fit.height);
    let mut arrangement =
        if words_are_beside { SIDE.beside(area, width, height) } else { SIDE.upright(area, height).unwrap_or(gist) };
    arrangement.board = centred(arrangement.board, width, height);
    (arrangement, fit)
}

pub fn narration(at: &Moment, look: Look) -> Narration {
    let key = |command| Scope::Screen(Screen::Repair).mention(command, look.host, look.lang);
    let offers = Offers { play: key(Command::Play), seed: key(Command::Seed), sideways: key(Command::Sideways) };
    Narration::of_repair(at, look.lang, look.coords, &offers)
}

pub fn caption(at: &Moment, look: Look) -> String {
    let lens = if at.history.is_field() { look.lang.lens_caption(at.history.setup.n.into()) } else { String::new() };
    look.lang.paragraph(&[&narration(at, look).sentence, &lens])
}

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &RepairScreen) {
    let look = canvas.look;
    let at = screen.at();
    let (area, timeline) = split_bottom(area.inner(Margin::new(1, 0)), 1);
    let (Arrangement { board, words, words_have_room }, fit) = arrange(area, &at.history, look);
    draw_timeline(canvas, timeline, screen);
    match fit.zip(screen.scene()) {
        Some((fit, scene)) => _ = board::draw_moving(canvas, board, fit, &legible(scene, fit)),
        None => plots::draw_field(canvas, board, at),
    }

    let run = run_line(at, look);
    let h = h_line(at, look);
    let told = narration(at, look);
    if !words_have_room {
        canvas.write_lines(words, [vec![join(h, run)], told.lines(look, words.width)].concat());
        return;
    }
    let lines = [vec![run, h, Text::default()], told.column(look, words.width)].concat();
    let kept = ROWS_BESIDE + if words.width < SIDE.widest * 2 / 3 { 2 } else { 0 };
    let panes = skip_rows(words, kept.max(lines.len() as u16));
    canvas.write_lines(words, lines);
    if panes.height >= SHORTEST_PANE {
        let chart = if at.history.is_field() { draw_lens(canvas, panes, screen) } else { panes };
        plots::draw_chart(canvas, chart, at);
    }
}

/// A square of one row has room for a piece of a line or for its number. The line still shows in its colour.
fn legible(mut scene: Scene, fit: Fit) -> Scene {
    if fit.is_picture || fit.square > Fit::ONE_ROW {
        return scene;
    }
    for square in scene.size.squares() {
        let tile = scene.tile_mut(square);
        if tile.count.is_some() && matches!(tile.figure, Figure::Ray(_)) {
            tile.figure = Figure::None;
        }
    }
    scene
}

/// Which run this is.
pub fn run_line(at: &Moment, look: Look) -> Text {
    let lang = look.lang;
    let setup = &at.history.setup;
    let (name, sideways) = match setup.method {
        Method::MinConflicts => (lang.min_conflicts(), 0),
        Method::HillClimbing => (lang.hill_climbing(), setup.sideways),
    };
    let mut run = look.line(name, Role::Keyword);
    run.push_span(look.span(format!("  {}", lang.seed_number(setup.seed)), Role::Dim));
    if sideways > 0 {
        run.push_span(look.span(format!("  {}", lang.sideways_allowed(sideways)), Role::Dim));
    }
    run
}

/// How it stands, once the board is full.
pub fn h_line(at: &Moment, look: Look) -> Text {
    let Some(turn) = at.turn() else { return Text::default() };
    let meaning = look.span(format!("  {}", look.lang.h_means()), Role::Dim);
    Text::from(vec![look.span(format!("h = {}", turn.h), Role::Accent), meaning])
}

/// Draws at the top of `area`, or on its left if it is low, and returns the part that is left.
fn draw_lens(canvas: &mut Canvas, area: Rect, screen: &RepairScreen) -> Rect {
    let look = canvas.look;
    let view = screen.at().history.view;
    let width = (area.width * 3 / 5).saturating_sub(2);
    let height = area.height - 2;
    let fit = Fit::picture(look, view, width, height, false).unwrap_or_else(|| Fit::bare(view, width, height));
    let (upper, lower) = split_top(area, fit.height + 2);
    let (lens, rest) = if lower.height >= 2 * SHORTEST_PANE { (upper, lower) } else { split_left(area, fit.width + 2) };
    let inner = canvas.pane(lens, look.lang.lens_title(), Role::Value);
    let scene = screen.scene().unwrap_or_else(|| Scene::empty(view));
    board::draw(canvas, inner, fit, &legible(scene, fit));
    rest
}

fn draw_timeline(canvas: &mut Canvas, area: Rect, screen: &RepairScreen) {
    let lang = canvas.look.lang;
    let Moment { history, step } = screen.at();
    let pace = screen.player.pace;
    let last = history.last_step();
    let [label, longest_label] = [*step, last].map(|step| lang.step_number(&out_of(Some(step), Some(last))));
    let notches = if history.first_turn() > 0 { &[history.first_turn()][..] } else { &[] };
    Timeline { label, longest_label, at: *step, last: Some(last), notches, fault: None, counting: None, pace }
        .draw(canvas, area);
}
