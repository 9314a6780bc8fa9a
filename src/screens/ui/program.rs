//! The panes beside a student's search, and the page for when there is no search to draw.
//!
//! ```text
//! code                      code                      verdict
//! values, or the edit       found    printed          code    error and output
//! stack    printed
//! ```

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Text, centred, split_bottom, split_left, split_top};
use super::look::{Look, Role};
use super::{source, stack, tree, values};
use crate::engine::search::Kind;
use crate::marking::program::{Examination, printable_lines};
use crate::screens::app::{Debugging, VerdictPage};
use crate::story::options::{Pane, Panes};
use crate::story::playback::Breakpoints;
use crate::story::step::{Happening, Listing, Program, Step, verdict};

/// A frame with three lines in it.
const SHORTEST_PANE: u16 = 5;
/// From this height the values have a row of their own, over the stack and the output.
const TALL: u16 = 22;
const NARROWEST_VALUES: u16 = 34;
const NARROWEST_OUTPUT: u16 = 14;
/// From this many columns beside the stack, the output and the tree share them.
const ROOM_FOR_THE_TREE: u16 = 64;
/// From this width, the code and the output stand side by side.
const WIDE: u16 = 120;

/// The first `count` lines that the program printed, and then its error if that is all of them.
fn printed(examination: &Examination, count: usize) -> impl DoubleEndedIterator<Item = (&str, Role)> {
    let output: Vec<&str> = examination.output.lines().take(count).collect();
    let error = examination.message.iter().filter(move |_| count == usize::MAX);
    output.into_iter().map(|line| (line, Role::Text)).chain(error.map(|line| (line.as_str(), Role::Bad)))
}

/// A line of output as text, however long it is.
fn shown((line, role): (&str, Role), look: Look, room: u16) -> Text {
    let start: String = line.chars().take(room.into()).collect();
    look.line(printable_lines(&start).next().unwrap_or_default(), role)
}

pub fn draw_panes(canvas: &mut Canvas, area: Rect, step: &Step, program: &Program, panes: &Panes, stops: &Breakpoints) {
    let size = step.facts.size.get() as u16;
    let is_tall = area.height >= TALL;
    let lower_rows = if is_tall { (area.height * 3 / 5).min(2 * size + 5) } else { (area.height / 2).min(size + 2) };
    let lower_rows = lower_rows.max(SHORTEST_PANE);
    let mut rest = area;
    if panes.shows(Pane::Code) {
        let rows = source::height(&step.listing, area.width).min(area.height.saturating_sub(lower_rows));
        let (code, lower) = split_top(area, rows.max(SHORTEST_PANE));
        source::draw(canvas, code, &step.listing, stops);
        rest = lower;
    }
    if rest.height < 3 {
        return;
    }
    if !program.closeup.diff.is_empty() {
        return draw_diff(canvas, rest, &program.closeup.diff);
    }
    if program.shows_lost_answer() && program.closeup.told.is_none() {
        return draw_found_and_printed(canvas, rest, program);
    }
    let stack_width = if panes.shows(Pane::Stack) { stack::width(step) } else { 0 };
    if is_tall {
        let (upper, lower) = split_top(rest, (size + 2).min(rest.height.saturating_sub(SHORTEST_PANE)));
        values::draw(canvas, upper, &program.closeup.values);
        let (left, right) = split_left(lower, stack_width);
        let has_output = right.width >= NARROWEST_OUTPUT;
        if stack_width > 0 {
            stack::draw(canvas, if has_output { left } else { lower }, step);
        }
        if panes.shows(Pane::Tree) && right.width >= ROOM_FOR_THE_TREE && right.height >= tree::SHORTEST_PANE {
            let (output, beside) = split_left(right, right.width * 2 / 5);
            draw_output(canvas, output, program);
            tree::draw_pane(canvas, beside, step);
        } else if has_output {
            draw_output(canvas, right, program);
        }
        return;
    }
    // With room for one row of panes, the output is shown only where it is the news.
    let has_stack = stack_width > 0 && rest.width >= stack_width + NARROWEST_VALUES;
    let (left, right) = split_left(rest, if has_stack { stack_width } else { 0 });
    if has_stack {
        stack::draw(canvas, left, step);
    }
    let has_printed = matches!(step.facts.happening, Happening::Solved { .. }) || step.facts.ending.is_some();
    if has_printed && program.closeup.told.is_none() {
        draw_output(canvas, right, program);
    } else {
        values::draw(canvas, right, &program.closeup.values);
    }
}

fn draw_diff(canvas: &mut Canvas, area: Rect, diff: &[String]) {
    let look = canvas.look;
    let room = area.width.saturating_sub(4);
    let wrapped = |line: &String| {
        let role = match line.chars().next() {
            Some('+') => Role::Good,
            Some('-') => Role::Bad,
            _ => Role::Dim,
        };
        source::wrapped(look.line(line, role), room, 4)
    };
    let lines: Vec<Text> = diff.iter().flat_map(wrapped).collect();
    let (area, _) = split_top(area, lines.len() as u16 + 2);
    let inner = canvas.pane(area, look.lang.pane_mend(), Role::Accent).inner(Margin::new(1, 0));
    canvas.write_lines(inner, lines);
}

/// For a search that is right and an answer that is not.
fn draw_found_and_printed(canvas: &mut Canvas, area: Rect, program: &Program) {
    let look = canvas.look;
    let examination = program.replay.examination();
    let rows = usize::from(area.height.saturating_sub(2));
    let as_list =
        |cols: &Vec<usize>| look.line(cols.iter().map(usize::to_string).collect::<Vec<_>>().join(" "), Role::Good);
    let found: Vec<Text> = program.replay.found(rows).iter().map(as_list).collect();
    let title = look.lang.pane_found(program.replay.recording().count(Kind::Solution).into());
    let widest = found.iter().map(Text::width).chain([title.len() + 2]).max().unwrap_or(0) as u16;
    let (left, right) = split_left(area, (widest + 4).min(area.width / 2));
    let inner = canvas.pane(left, &title, Role::Good).inner(Margin::new(1, 0));
    canvas.write_lines(inner, found);

    let inner = canvas.pane(right, look.lang.pane_output(), Role::Bad).inner(Margin::new(1, 0));
    let before_the_wrong = examination.judgement.first_wrong_line.map_or(0, |line| line.saturating_sub(1));
    let lines = printed(examination, usize::MAX)
        .skip(before_the_wrong.min(examination.output.lines().count().saturating_sub(rows)));
    let mut lines: Vec<Text> = lines.take(rows).map(|line| shown(line, look, inner.width)).collect();
    if lines.is_empty() {
        lines.push(look.line(look.lang.nothing_printed(), Role::Dim));
    }
    canvas.write_lines(inner, lines);
}

/// The last lines that have been printed by this step.
fn draw_output(canvas: &mut Canvas, area: Rect, program: &Program) {
    let look = canvas.look;
    let inner = canvas.pane(area, look.lang.pane_output(), Role::Border).inner(Margin::new(1, 0));
    let last = printed(program.replay.examination(), program.printed).rev().take(inner.height.into());
    let mut lines: Vec<Text> = last.map(|line| shown(line, look, inner.width)).collect();
    if lines.is_empty() {
        lines.push(look.line(look.lang.nothing_printed(), Role::Dim));
    }
    canvas.write_lines(inner, lines.into_iter().rev());
}

pub struct VerdictPageView<'a> {
    report: &'a VerdictPage,
    examination: &'a Examination,
    verdict: Vec<Text>,
    top: Rect,
    code: Rect,
    output: Rect,
    /// The error first, wrapped so that none of it is lost, and then the output.
    lines: Vec<Text>,
}

impl<'a> VerdictPageView<'a> {
    /// So many lines of the output can be scrolled through.
    const MOST_LINES: usize = 2000;

    /// `None` before the first run has come to anything.
    pub fn of(report: &'a VerdictPage, look: Look, area: Rect) -> Option<Self> {
        let examination = report.examination.as_deref()?;
        let area = area.inner(Margin::new(1, 0));
        let told = report.mend.as_ref().map_or_else(|| verdict(examination, look.lang), |mend| mend.told.clone());
        let verdict = told.column(look, area.width);
        let (top, rest) = split_top(area, verdict.len() as u16);
        let is_wide = area.width >= WIDE;
        let room = (if is_wide { rest.width - rest.width / 2 } else { rest.width }).saturating_sub(4).max(1);
        let error = examination.message.iter().flat_map(|line| look.wrapped(line, Role::Bad, room));
        let printed = examination.output.lines().map(|line| shown((line, Role::Text), look, room));
        let lines: Vec<Text> = error.chain(printed).take(Self::MOST_LINES).collect();
        // The code gets the rows that a short output leaves.
        let has_diff = report.mend.as_ref().is_some_and(|mend| !mend.diff.is_empty());
        let wanted = if has_diff { rest.height } else { lines.len().max(1) as u16 + 2 };
        let output_rows = wanted.min(rest.height.div_ceil(2));
        let (code, output) =
            if is_wide { split_left(rest, rest.width / 2) } else { split_top(rest, rest.height - output_rows) };
        Some(Self { report, examination, verdict, top, code, output, lines })
    }

    /// How many lines are out of sight.
    pub fn overflow(&self) -> usize {
        (self.lines.len() + 2).saturating_sub(self.output.height.into())
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let look = canvas.look;
        let hidden = self.overflow();
        let scrolled = self.report.scrolled;
        let mend = self.report.mend.as_ref();
        let at = self.examination.line_to_show().or(self.examination.last_line);
        let mut listing =
            mend.and_then(|mend| mend.listing.clone()).unwrap_or_else(|| Listing::of_program(self.examination, at));
        listing.scrolled = self.report.code_scrolled;
        canvas.write_lines(self.top, self.verdict);
        source::draw(canvas, self.code, &listing, &Breakpoints::default());
        if let Some(mend) = mend.filter(|mend| !mend.diff.is_empty()) {
            return draw_diff(canvas, self.output, &mend.diff);
        }
        let title =
            if self.examination.message.is_empty() { look.lang.pane_output() } else { look.lang.pane_message() };
        let inner = canvas.pane(self.output, title, Role::Border).inner(Margin::new(1, 0));
        canvas.write_lines(inner, self.lines.into_iter().skip(scrolled.min(hidden)));
        if scrolled < hidden {
            let more = look.span(format!(" ▾ {} ", look.lang.more_below()), Role::Accent);
            canvas.write_right(split_bottom(self.output, 1).1.inner(Margin::new(2, 0)), more);
        }
    }
}

/// Before the first run has come to anything.
pub fn draw_waiting(canvas: &mut Canvas, area: Rect, debugging: &Debugging) {
    let look = canvas.look;
    let lang = look.lang;
    let text = if debugging.is_running() { lang.running(&debugging.file) } else { lang.run_stopped().to_owned() };
    let lines = look.wrapped(&text, Role::Strong, area.width);
    canvas.write_lines_centred(centred(area, area.width, lines.len() as u16), lines);
}
