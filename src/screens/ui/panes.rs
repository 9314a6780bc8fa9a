//! Which panes go beside the board of the Search screen, and how they share the room.
//!
//! ```text
//! choices, at a question
//! code
//! stack   tree
//! ```

use ratatui::layout::Rect;

use super::canvas::{Canvas, split_left, split_top, top_rows};
use super::{choices, code, program, stack, tree};
use crate::story::options::{Pane, Panes};
use crate::story::playback::Breakpoints;
use crate::story::step::Step;

/// A frame with two lines in it.
const SHORTEST_PANE: u16 = 4;
/// Under a question, less of the code than this is not worth showing.
const SHORTEST_CODE: u16 = 8;

/// In less room than this the tree cannot be read, and leaves it to the stack.
const NARROWEST_TREE: u16 = 26;

/// A pane that is not shown has no room.
#[derive(Default)]
struct PaneLayout {
    choices: Rect,
    code: Rect,
    stack: Rect,
    tree: Rect,
}

impl PaneLayout {
    fn of(area: Rect, step: &Step, panes: &Panes) -> Self {
        let size = step.facts.size;
        let mut layout = Self::default();
        let code = panes.shows(Pane::Code) || step.listing.test_is_wanted;
        let stack = panes.shows(Pane::Stack);
        let tree = panes.shows(Pane::Tree);
        // At a question, the stack and the tree would give the answer away.
        if let Some(question) = &step.facts.question {
            let (choices, rest) = split_top(area, choices::height(question));
            let rows = code::height(&step.listing, rest.height, 0);
            layout.choices = choices;
            if code && rows >= SHORTEST_CODE {
                layout.code = top_rows(rest, rows);
            }
            return layout;
        }

        let mut rest = area;
        if code {
            let wanted = if stack || tree { stack::height(size).min(area.height / 2) } else { 0 };
            (layout.code, rest) = split_top(area, code::height(&step.listing, area.height, wanted));
        }
        if rest.height < SHORTEST_PANE {
            return layout;
        }
        let (left, right) = split_left(rest, if stack { stack::width(step) } else { 0 });
        let has_tree = tree && right.height >= tree::SHORTEST_PANE && right.width >= NARROWEST_TREE;
        if has_tree {
            layout.tree = right;
        }
        if stack {
            layout.stack = if has_tree { left } else { top_rows(rest, stack::height(size)) };
        }
        layout
    }
}

/// Draws the panes that are switched on and fit.
pub fn draw(canvas: &mut Canvas, area: Rect, step: &Step, panes: &Panes, stops: &Breakpoints) {
    if let Some(program) = &step.facts.program {
        return program::draw_panes(canvas, area, step, program, panes, stops);
    }
    let layout = PaneLayout::of(area, step, panes);
    let size = step.facts.size;
    if !layout.choices.is_empty()
        && let Some(question) = &step.facts.question
    {
        choices::draw(canvas, layout.choices, question, size);
    }
    if !layout.code.is_empty() {
        code::draw(canvas, layout.code, &step.listing, stops);
    }
    if !layout.stack.is_empty() {
        stack::draw(canvas, layout.stack, step);
    }
    if !layout.tree.is_empty() {
        tree::draw_pane(canvas, layout.tree, step);
    }
}
