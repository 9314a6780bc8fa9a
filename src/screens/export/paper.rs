//! The search tree for an exam, on a page of A4 that lies on its side: the question, and its key.

use super::Picture;
use super::still::title_of;
use crate::engine::board::Rules;
use crate::engine::seek::Target;
use crate::screens::picture::{Anchor, BoardStyle, Drawing, Point, TreeFigure};
use crate::story::options::Settings;
use crate::story::scene::Scene;
use crate::story::step::Tree;
use crate::text::i18n::Lang;
use crate::text::wrap::wrap;

// In tenths of a millimetre.
const WIDTH: f32 = 2970.0;
const HEIGHT: f32 = 2100.0;
const EDGE: f32 = 100.0;
const SMALLEST_SQUARE: f32 = 15.0;
const TASK_FONT: f32 = 36.0;
const TASK_LINE: f32 = 1.4 * TASK_FONT;
/// The narrow characters in a line of the task.
const TASK_WIDTH: u16 = 130;
/// From one empty board to the next, as shares of its side: room for a number, and for lines and crosses.
const PITCH_ACROSS: f32 = 1.35;
const PITCH_DOWN: f32 = 1.6;

fn page(rules: &Rules, settings: Settings) -> Picture {
    let palette = settings.palette();
    let title = title_of(settings.lang.tree_title(rules.size()), rules, settings);
    let mut drawing = Drawing::new(WIDTH, HEIGHT, palette.ground);
    drawing.heading(&title, 1.1 * EDGE, 0.6 * EDGE, palette.text);
    // A page's 297 millimetres, at 96 pixels to the inch.
    Picture { drawing, title, shown_width: 1122.0 }
}

/// All of a tree; `None` if its squares would be too small to read.
pub fn tree_key(tree: &Tree, rules: &Rules, settings: Settings) -> Option<Picture> {
    let figure = TreeFigure::whole(tree, WIDTH - 2.0 * EDGE, HEIGHT - 3.0 * EDGE);
    if figure.side < SMALLEST_SQUARE * rules.size().get() as f32 {
        return None;
    }
    let mut still = page(rules, settings);
    still.drawing.tree(tree, &figure, Point::new(EDGE, 2.0 * EDGE), BoardStyle::of(settings));
    Some(still)
}

/// The task of drawing a tree up to `end`, over rows of empty boards that are all equally long and joined to nothing.
/// `None` if their squares would be too small to fill in.
pub fn tree_question(tree: &Tree, rules: &Rules, end: Target, settings: Settings) -> Option<Picture> {
    let pen = BoardStyle::of(settings);
    let mut still = page(rules, settings);
    let mut top = 2.0 * EDGE;
    for line in wrap(&task(end, settings.lang), TASK_WIDTH) {
        still.drawing.text(line, Point::new(EDGE, top), TASK_FONT, Anchor::Start, pen.palette.text);
        top += TASK_LINE;
    }

    top += TASK_LINE;

    // With a level and a board to spare, the page does not tell how far the tree goes.
    let boards_at =
        |depth: usize| tree.branches.iter().filter(|branch| branch.node.depth == depth && !branch.node.refused).count();
    let free_rows = rules.puzzle.pins().empty_rows().count();
    let levels = free_rows.min(tree.levels());
    let widest = (1..=levels).map(boards_at).max().unwrap_or(0) + 1;
    let across = WIDTH - 2.0 * EDGE;
    let down = HEIGHT - EDGE - top;
    let side = f32::min(across / (widest as f32 * PITCH_ACROSS), down / (levels as f32 * PITCH_DOWN + 1.0)).floor();
    if side < SMALLEST_SQUARE * rules.size().get() as f32 {
        return None;
    }

    let empty = Scene::of_position(rules.puzzle.pins(), &rules.puzzle);
    let pitch_down = (down - side) / levels.max(1) as f32;
    for level in 0..=levels {
        let boards = if level == 0 { 1 } else { widest.max((across / (side * PITCH_ACROSS)) as usize) };
        for at in 0..boards {
            let middle = EDGE + across * (at as f32 + 0.5) / boards as f32;
            let corner = Point::new(middle - side / 2.0, top + level as f32 * pitch_down);
            still.drawing.board(&empty, corner, side, pen);
            still.drawing.outline(corner, side, side, 0.012 * side, pen.palette.dim);
        }
    }
    Some(still)
}

fn task(end: Target, lang: Lang) -> String {
    let stop = match end {
        Target::Step(step) => lang.tree_task_to_step(step.into()),
        Target::Solution(index) => lang.tree_task_to_solution(index.into()),
        _ => String::new(),
    };
    lang.paragraph(&[lang.tree_task(), &stop, lang.tree_task_spare()])
}
