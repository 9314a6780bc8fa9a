//! Which panes go beside the board of the Search screen, and how they share the room.
//!
//! ```text
//! choices, at a question
//! code
//! stack   tree
//! ```

use ratatui::layout::Rect;

use super::canvas::{Canvas, split_left, split_top};
use super::{choices, code, stack, tree};
use crate::app::{Pane, Panes};
use crate::playback::Breakpoints;
use crate::step::Step;

/// A frame with two lines in it.
const SHORTEST_PANE: u16 = 4;
/// Under a question, less of the code than this is not worth showing.
const SHORTEST_CODE: u16 = 8;

/// A pane that is not shown has no room.
#[derive(Default)]
struct Layout {
    choices: Rect,
    code: Rect,
    stack: Rect,
    tree: Rect,
}

impl Layout {
    fn of(area: Rect, step: &Step, panes: &Panes, focus: Option<Pane>) -> Self {
        let (size, mut layout) = (step.facts.size, Self::default());
        let [code, stack, tree] = Pane::ALL.map(|pane| panes.shows(pane));
        // At a question, the stack and the tree would give the answer away.
        if let Some(question) = &step.facts.question {
            let (choices, rest) = split_top(area, choices::height(question));
            let rows = code::height(&step.listing, rest.height, 0);
            layout.choices = choices;
            if code && rows >= SHORTEST_CODE {
                layout.code = split_top(rest, rows).0;
            }
            return layout;
        }

        let mut rest = area;
        let crowds_out_stack = code::height(&step.listing, area.height, area.height) + SHORTEST_PANE > area.height;
        if code && !(focus == Some(Pane::Stack) && crowds_out_stack) {
            let wanted = if stack || tree { stack::height(size).min(area.height / 2) } else { 0 };
            (layout.code, rest) = split_top(area, code::height(&step.listing, area.height, wanted));
        }
        rest.height = rest.height.min(tree::tallest(size));
        if rest.height >= SHORTEST_PANE {
            let stack_width = if stack { stack::width(size) } else { 0 };
            if tree && rest.width >= tree::narrowest(size) + stack_width {
                (layout.stack, layout.tree) = split_left(rest, stack_width);
            } else if stack {
                layout.stack = rest;
            }
        }
        layout
    }
}

/// Draws the panes that are switched on and fit. The one in `focus` is the last to give way.
pub fn draw(canvas: &mut Canvas, area: Rect, step: &Step, panes: &Panes, stops: &Breakpoints, focus: Option<Pane>) {
    let (layout, size) = (Layout::of(area, step, panes, focus), step.facts.size);
    if let Some(question) = step.facts.question.as_ref().filter(|_| !layout.choices.is_empty()) {
        choices::draw(canvas, layout.choices, question, size);
    }
    if !layout.code.is_empty() {
        code::draw(canvas, layout.code, &step.listing, stops);
    }
    let mut scrolled = 0;
    if !layout.stack.is_empty() {
        let spacing = if layout.tree.is_empty() { 1 } else { tree::spacing(size, layout.tree) };
        scrolled = stack::draw(canvas, layout.stack, step, spacing);
    }
    if !layout.tree.is_empty() {
        tree::draw(canvas, layout.tree, step, scrolled);
    }
}
