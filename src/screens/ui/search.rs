//! The Search screen. For a terminal of a given size, the story always has the same rows.
//!
//! ```text
//! calls  board   array
//!                panes
//! story
//! ```
//!
//! On an upright screen, such as a phone's, they are all in one column with the board at the top.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use super::array::{array_width, with_array};
use super::board::EdgedBoard;
use super::lines::{join, width};
use super::panes::SidePanes;
use super::side::is_upright;
use crate::screens::app::{Command, Scope};
use crate::screens::content::{CallStack, SearchContent, TreeContent};
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::widget::{Look, centred};

/// The columns that our code needs, those that a student's code and the map would like, and the most that look good.
const NARROW_PANES: u16 = 35;
const WIDE_PANES: u16 = 46;
const WIDEST_PANES: u16 = 100;
/// Beside a board that is shorter, the panes are no taller than this.
const TALLEST_PANES: u16 = 32;
/// The cells that are kept for a story: of a step, of a step in a lesson, and of a student's first fault.
const STORY_CELLS: u16 = 196;
const LESSON_CELLS: u16 = 150;
const FAULT_CELLS: u16 = 300;
/// The same for a badge and a sentence alone.
const SENTENCE_CELLS: u16 = 96;

impl StatefulWidget for &SearchContent<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let room = area.width.saturating_sub(2).max(1);
        let rows = story_rows(self, room, look).min(area.height / 2);
        let [mut upper, mut story] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        if let Some(tree) = &self.tree {
            draw_tree(tree, self.is_in_lesson, upper.inner(Margin::new(1, 0)), buf, cx);
        } else if self.is_board_alone {
            draw_board_alone(self, upper, buf, cx);
        } else {
            let (board, side_width) = choose_board(self, upper, look);
            let mut side = Rect::ZERO;
            if side_width > 0 {
                [upper, side] = columns(upper, &board, side_width);
            } else if is_upright(area) {
                [upper, story, side] =
                    Layout::vertical([Length(board.height() + 1), Length(rows), Fill(1)]).areas(area);
            } else if upper.height > board.height() {
                side = Rect { y: upper.bottom() - 1, height: 1, ..upper };
                upper.height -= 1;
            }
            let calls = self.board.calls.as_ref().filter(|_| board.calls_width == 0);
            board.render(upper, buf, cx);
            let panes = draw_array(self, side, look, buf);
            if !panes.is_empty() {
                SidePanes { contents: &self.panes, calls }.render(panes, buf, cx);
            }
        }
        Text::from(self.told.within(look, room, rows)).render(story.inner(Margin::new(1, 0)), buf);
    }
}

fn story_rows(content: &SearchContent, room: u16, look: Look) -> u16 {
    let rows = |cells: u16| cells.div_ceil(room).max(2);
    match content.panes.program {
        Some(_) => rows(FAULT_CELLS).max(content.told.lines(look, room).len() as u16),
        None if content.is_board_alone && content.tree.is_none() && !content.is_predicting => {
            SENTENCE_CELLS.div_ceil(room)
        }
        // The flags take two rows more round the board, and their sentences are short.
        None if content.is_in_lesson || content.board.flags.is_some() => rows(LESSON_CELLS),
        None => rows(STORY_CELLS),
    }
}

/// The board, and the columns that it leaves for the panes. It is made smaller for the panes and the calls only if that
/// leaves it whole across and its queens drawn large.
fn choose_board<'a>(content: &'a SearchContent<'a>, area: Rect, look: Look) -> (EdgedBoard<'a>, u16) {
    let panes = &content.panes;
    let calls = content.board.calls.as_ref();
    let widths: &[u16] = match panes {
        _ if panes.program.is_some() || panes.ruled_out.is_some() => &[WIDE_PANES, NARROW_PANES],
        _ if panes.is_empty() && calls.is_none() => &[],
        _ => &[NARROW_PANES],
    };
    let calls_width = calls.filter(|calls| calls.fills_rows).map_or(0, CallStack::narrowest);
    let with_panes = |calls_width: u16| widths.iter().map(move |&panes| (calls_width, panes));
    let mut wishes: Vec<(u16, u16)> = with_panes(calls_width).chain(with_panes(0)).collect();
    // With nothing else to show, the calls are wanted beside their rows more than in a pane.
    wishes.insert(if panes.is_empty() { widths.len() } else { wishes.len() }, (calls_width, 0));

    let alone = EdgedBoard::fitted(&content.board, 0, area, look);
    for (calls_width, panes_width) in wishes {
        // What the board has on its edges for this search alone takes its columns from the code.
        let extras = alone.right_width.min(3) + calls.map_or(0, CallStack::number_width);
        let kept = if panes_width == 0 { 0 } else { panes_width + 1 - extras.min(4) };
        let room = Rect { width: area.width.saturating_sub(kept), ..area };
        let mut board = EdgedBoard::fitted(&content.board, calls_width, room, look);
        if board.is_as_legible_as(&alone) {
            board.widen_calls(room.width);
            let left = area.width.saturating_sub(board.width() + 1);
            return (board, if panes_width == 0 { 0 } else { left.min(WIDEST_PANES) });
        }
    }
    (alone, 0)
}

/// The board's column and the panes', together in the middle of `area`.
fn columns(area: Rect, board: &EdgedBoard, side: u16) -> [Rect; 2] {
    let gap = if side > WIDE_PANES { 3 } else { 1 };
    let both = centred(area, board.width() + gap + side, (board.height() + 1).max(TALLEST_PANES));
    let [left, mut right] = Layout::horizontal([Length(board.width()), Fill(1)]).spacing(gap).areas(both);
    right.width = right.width.saturating_sub(u16::from(side > NARROW_PANES));
    [left, right]
}

/// Writes the array at the top of `area`, on as many rows as a full board needs, and returns the rest.
fn draw_array(content: &SearchContent, area: Rect, look: Look, buf: &mut Buffer) -> Rect {
    // A student's program has values of its own, and the map needs the room.
    if content.panes.program.is_some() || content.panes.ruled_out.is_some() || area.is_empty() {
        return area;
    }
    const NAME: &str = "queen = ";
    let room = area.width.saturating_sub(1).max(1);
    let widest = NAME.len() as u16 + array_width(content.position.size());
    let tight = widest + 1 - content.position.size().get() as u16;
    let rows = if tight <= room { 1 } else { (widest + 3).div_ceil(room) };
    let array = content.position.to_string();
    let array = if tight <= room && widest > room { array.replace(' ', "") } else { array };
    let [top, rest] = Layout::vertical([Length(rows), Fill(1)]).spacing(u16::from(area.height > 20)).areas(area);
    let [_, top] = Layout::horizontal([Length(1), Fill(1)]).areas(top);
    Text::from(look.wrapped(&format!("{NAME}{array}"), Role::Value, room)).render(top, buf);
    rest
}

fn draw_tree(tree: &TreeContent, is_in_lesson: bool, area: Rect, buf: &mut Buffer, cx: &mut Context) {
    let look = cx.look;
    let [picture, legend] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    tree.tree.render(picture, buf, cx);
    let mut zooms = Line::default();
    if !is_in_lesson {
        zooms.push_span(look.span(Scope::Screen(Screen::Search).key(Command::Zoom), Role::Accent));
        for (name, is_in_use) in tree.zooms {
            zooms.push_span(look.span(format!(" {name}"), if is_in_use { Role::Strong } else { Role::Dim }));
        }
    }
    let line = join(zooms, look.rich(&tree.legend));
    let [_, legend] = Layout::horizontal([Fill(1), Length(width(&line))]).areas(legend);
    line.render(legend, buf);
}

/// The step's number and the array get a row only if the board has no use for it.
fn draw_board_alone(content: &SearchContent, area: Rect, buf: &mut Buffer, cx: &mut Context) {
    let look = cx.look;
    let board = EdgedBoard::fitted(&content.board, 0, area, look);
    let timeline = &content.timeline;
    let counting = timeline.counting.as_deref().unwrap_or_default();
    let lead = join(look.line(&timeline.label, Role::Strong), look.line(counting, Role::Dim));
    let lines = with_array(look, lead, &content.position, area.width.saturating_sub(2));
    let spare = area.height.saturating_sub(board.height());
    let [upper, lower] = Layout::vertical([Fill(1), Length(spare.min(1))]).areas(area);
    board.render(upper, buf, cx);
    Text::from(lines).render(lower.inner(Margin::new(1, 0)), buf);
}
