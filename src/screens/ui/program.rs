//! The panes beside a student's search.
//!
//! ```text
//! code                      code
//! values, or the edit       found    printed
//! stack    printed
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::tree::TreePane;
use super::{Context, lines};
use crate::screens::content::{CallStack, PaneContents};
use crate::story::palette::Role;
use crate::story::step::{LostAnswer, Output, ProgramFocus, ProgramStep};
use crate::text::notation::printable_lines;
use crate::widget::Look;

/// A frame with three lines in it.
const SHORTEST_PANE: u16 = 5;
/// From this height the values have a row of their own, over the stack and the output.
const TALL: u16 = 22;
const NARROWEST_VALUES: u16 = 34;
const NARROWEST_OUTPUT: u16 = 14;
/// From this many columns beside the stack, the output and the tree share them.
const ROOM_FOR_THE_TREE: u16 = 64;

pub struct ProgramPanes<'a> {
    pub panes: &'a PaneContents<'a>,
    /// The calls, if they have no room beside their rows.
    pub calls: Option<&'a CallStack>,
    pub program: &'a ProgramStep,
}

impl StatefulWidget for ProgramPanes<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let Self { panes, program, .. } = self;
        let size = program.size.get() as u16;
        let is_tall = area.height >= TALL;
        let lower_rows =
            if is_tall { (area.height * 3 / 5).min(2 * size + 5) } else { (area.height / 2).min(size + 2) };
        let mut rest = area;
        if let Some(code) = &panes.code {
            let rows = code.height(area, 0, cx.look).min(area.height.saturating_sub(lower_rows.max(SHORTEST_PANE)));
            let [upper, lower] = Layout::vertical([Length(rows.max(SHORTEST_PANE)), Fill(1)]).areas(area);
            code.render(upper, buf, cx);
            rest = lower;
        }
        match &program.focus {
            _ if rest.height < 3 => {}
            ProgramFocus::Diff(diff) => draw_diff(diff, rest, buf, cx),
            ProgramFocus::LostAnswer(lost) => draw_lost_answer(lost, &program.output, rest, buf, cx),
            _ if is_tall => self.draw_two_rows(rest, buf, cx),
            _ => self.draw_one_row(rest, buf, cx),
        }
    }
}

impl ProgramPanes<'_> {
    fn draw_two_rows(&self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let rows = (self.program.size.get() as u16 + 2).min(area.height.saturating_sub(SHORTEST_PANE));
        let [upper, lower] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
        self.program.values.render(upper, buf, cx);
        let [left, right] =
            Layout::horizontal([Length(self.calls.map_or(0, CallStack::pane_width)), Fill(1)]).areas(lower);
        let has_output = right.width >= NARROWEST_OUTPUT;
        if let Some(calls) = self.calls {
            calls.render(if has_output { left } else { lower }, buf, cx);
        }
        match self.panes.tree {
            Some(tree) if right.width >= ROOM_FOR_THE_TREE && TreePane::can_be_read_in(right) => {
                let [output, beside] = Layout::horizontal([Length(right.width * 2 / 5), Fill(1)]).areas(right);
                self.draw_output(output, buf, cx);
                TreePane(tree).render(beside, buf, cx);
            }
            _ if has_output => self.draw_output(right, buf, cx),
            _ => {}
        }
    }

    /// The output is shown only where it is the news.
    fn draw_one_row(&self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let calls = self.calls.filter(|calls| area.width >= calls.pane_width() + NARROWEST_VALUES);
        let [left, right] = Layout::horizontal([Length(calls.map_or(0, CallStack::pane_width)), Fill(1)]).areas(area);
        if let Some(calls) = calls {
            calls.render(left, buf, cx);
        }
        match self.program.focus {
            ProgramFocus::Output => self.draw_output(right, buf, cx),
            _ => self.program.values.render(right, buf, cx),
        }
    }

    /// The last lines that have been printed by this step.
    fn draw_output(&self, area: Rect, buf: &mut Buffer, cx: &Context) {
        let lines = printed(&self.program.output, self.program.printed);
        let first = lines.len().saturating_sub(area.height.saturating_sub(2).into());
        let shown = lines[first..].iter().map(|&(line, role)| output_line(line, role, cx.look, area.width));
        draw_printed(shown.collect(), Role::Border, area, buf, cx);
    }
}

/// The first `count` lines that the program printed, and then its error if that is all of them.
fn printed(output: &Output, count: usize) -> Vec<(&str, Role)> {
    let error = output.error.iter().filter(|_| count == usize::MAX).map(|line| (line.as_str(), Role::Bad));
    output.text.lines().take(count).map(|line| (line, Role::Text)).chain(error).collect()
}

/// A line of output as text, however long it is.
pub fn output_line(line: &str, role: Role, look: Look, room: u16) -> Line<'static> {
    let start: String = line.chars().take(room.into()).collect();
    look.line(printable_lines(&start).next().unwrap_or_default(), role)
}

fn draw_printed(lines: Vec<Line>, border: Role, area: Rect, buf: &mut Buffer, cx: &Context) {
    let text = if lines.is_empty() { vec![cx.look.line(cx.lang.nothing_printed(), Role::Dim)] } else { lines };
    Paragraph::new(text).block(cx.look.padded_pane(cx.lang.pane_output(), border)).render(area, buf);
}

pub fn draw_diff(diff: &[String], area: Rect, buf: &mut Buffer, cx: &Context) {
    let wrapped = |line: &String| {
        let role = match line.chars().next() {
            Some('+') => Role::Good,
            Some('-') => Role::Bad,
            _ => Role::Dim,
        };
        lines::wrapped(cx.look.line(line, role), area.width.saturating_sub(4), 4)
    };
    let text: Text = diff.iter().flat_map(wrapped).collect();
    let area = Rect { height: area.height.min(text.height() as u16 + 2), ..area };
    Paragraph::new(text).block(cx.look.padded_pane(cx.lang.pane_mend(), Role::Accent)).render(area, buf);
}

/// What the search finds, beside what the program prints.
fn draw_lost_answer(lost: &LostAnswer, output: &Output, area: Rect, buf: &mut Buffer, cx: &Context) {
    let rows = usize::from(area.height.saturating_sub(2));
    let found: Text = lost.found.iter().take(rows).map(|board| cx.look.line(board, Role::Good)).collect();
    let title = cx.lang.pane_found(lost.count.into());
    let widest = found.width().max(title.len() + 2) as u16;
    let [left, right] = Layout::horizontal([Length((widest + 4).min(area.width / 2)), Fill(1)]).areas(area);
    Paragraph::new(found).block(cx.look.padded_pane(&title, Role::Good)).render(left, buf);
    let first = lost.right_lines.min(output.text.lines().count().saturating_sub(rows));
    // What is wrong may be at the end of a line.
    let whole = |(line, role): (&str, Role)| {
        lines::wrapped(output_line(line, role, cx.look, area.width), right.width.saturating_sub(4), 2)
    };
    let shown = printed(output, usize::MAX).into_iter().skip(first).take(rows).flat_map(whole);
    draw_printed(shown.collect(), Role::Bad, right, buf, cx);
}
