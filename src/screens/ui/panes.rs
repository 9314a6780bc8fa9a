//! Which panes go beside the board of the Search screen, and how they share the room.
//!
//! ```text
//! choices, at a question
//! code
//! stack   tree
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::StatefulWidget;

use super::program::ProgramPanes;
use super::tree::TreePane;
use super::{Context, code, stack, tree};
use crate::screens::content::PaneContents;

/// A frame with two lines in it.
const SHORTEST_PANE: u16 = 4;
/// Under a question, less of the code than this is not worth showing.
const SHORTEST_CODE: u16 = 8;

/// In less room than this the tree cannot be read, and leaves it to the stack.
const NARROWEST_TREE: u16 = 26;

// The panes that are switched on and fit.
impl StatefulWidget for &PaneContents<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        if let Some(program) = self.program {
            return ProgramPanes { panes: self, program }.render(area, buf, cx);
        }
        let mut rest = area;
        if let Some(choices) = &self.choices {
            let [upper, lower] = Layout::vertical([Length(choices.answers.len() as u16 + 2), Fill(1)]).areas(rest);
            choices.render(upper, buf, cx);
            rest = lower;
        }
        if let Some(code) = &self.code {
            let size = self.calls.as_ref().map(|calls| calls.size).or(self.tree.map(|tree| tree.puzzle.size()));
            let wanted = size.map_or(0, |size| stack::height(size).min(area.height / 2));
            let [upper, lower] =
                Layout::vertical([Length(code::height(code, rest.height, wanted)), Fill(1)]).areas(rest);
            if !upper.is_empty() && (self.choices.is_none() || upper.height >= SHORTEST_CODE) {
                code.render(upper, buf, cx);
            }
            rest = lower;
        }
        if rest.height < SHORTEST_PANE {
            return;
        }
        let [left, right] =
            Layout::horizontal([Length(self.calls.as_ref().map_or(0, stack::width)), Fill(1)]).areas(rest);
        let tree = self.tree.filter(|_| right.height >= tree::SHORTEST_PANE && right.width >= NARROWEST_TREE);
        if let Some(tree) = tree {
            TreePane(tree).render(right, buf, cx);
        }
        if let Some(calls) = &self.calls {
            let alone = Rect { height: stack::height(calls.size).min(rest.height), ..rest };
            calls.render(if tree.is_some() { left } else { alone }, buf, cx);
        }
    }
}
