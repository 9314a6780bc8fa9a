//! Which panes go beside the board of the Search screen, and how they share the room.
//!
//! ```text
//! choices, at a question
//! code
//! stack   tree, or the map of all boards
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::StatefulWidget;

use super::Context;
use super::program::ProgramPanes;
use super::tree::TreePane;
use crate::screens::content::{CallStack, PaneContents};

/// A frame with two lines in it.
const SHORTEST_STACK: u16 = 4;
/// Under a question, less of the code than this is not worth showing.
const SHORTEST_CODE: u16 = 8;
/// The code is shown above the map only if it leaves so many rows.
const ROOMY_MAP: u16 = 22;

pub struct SidePanes<'a> {
    pub contents: &'a PaneContents<'a>,
    /// The calls, if they have no room beside their rows.
    pub calls: Option<&'a CallStack>,
}

impl StatefulWidget for SidePanes<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let Self { contents, calls } = self;
        if let Some(program) = contents.program {
            return ProgramPanes { panes: contents, calls, program }.render(area, buf, cx);
        }
        let calls = calls.filter(|_| contents.choices.is_none());
        let mut rest = area;
        if let Some(choices) = &contents.choices {
            let [upper, lower] = Layout::vertical([Length(choices.answers.len() as u16 + 2), Fill(1)]).areas(rest);
            choices.render(upper, buf, cx);
            rest = lower;
        }
        if let Some(code) = &contents.code {
            let for_calls = calls.map_or(0, |calls| calls.pane_height().min(area.height / 2));
            let rows = code.height(rest, if contents.ruled_out.is_some() { ROOMY_MAP } else { for_calls }, cx.look);
            let [upper, lower] =
                Layout::vertical([Length(rows), Fill(1)]).spacing(u16::from(calls.is_none())).areas(rest);
            let crowds_map = contents.ruled_out.is_some() && lower.height < ROOMY_MAP;
            if !crowds_map && (contents.choices.is_none() || upper.height >= SHORTEST_CODE) {
                code.render(upper, buf, cx);
                rest = lower;
            }
        }
        if let Some(map) = contents.ruled_out {
            let [_, rest] = Layout::horizontal([Length(1), Fill(1)]).areas(rest);
            return map.render(rest, buf, cx);
        }
        let [left, right] = Layout::horizontal([Length(calls.map_or(0, CallStack::pane_width)), Fill(1)]).areas(rest);
        let tree = contents.tree.filter(|_| TreePane::can_be_read_in(right));
        if let Some(tree) = tree {
            TreePane(tree).render(right, buf, cx);
        }
        if let Some(calls) = calls.filter(|_| rest.height >= SHORTEST_STACK) {
            let alone = Rect { height: calls.pane_height().min(rest.height), ..rest };
            calls.render(if tree.is_some() { left } else { alone }, buf, cx);
        }
    }
}
