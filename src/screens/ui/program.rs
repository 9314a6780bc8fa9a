//! What only a student's program has: its output, and a page for when there is no search to draw.
//!
//! ```text
//! verdict
//! code    error and output
//! ```

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Text, centred, split_bottom, split_left, split_top};
use super::code;
use super::look::{Look, Role};
use crate::marking::program::{Examination, printable_lines};
use crate::screens::app::{Debugging, Report};
use crate::story::playback::Breakpoints;
use crate::story::step::{Listing, Program, verdict};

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

/// The last lines that have been printed by this step.
pub fn draw_output(canvas: &mut Canvas, area: Rect, program: &Program) {
    let look = canvas.look;
    let inner = canvas.pane(area, look.lang.pane_output(), Role::Border).inner(Margin::new(1, 0));
    let last = printed(program.tape.examination(), program.printed).rev().take(inner.height.into());
    let mut lines: Vec<Text> = last.map(|line| shown(line, look, inner.width)).collect();
    if lines.is_empty() {
        lines.push(look.line(look.lang.nothing_printed(), Role::Dim));
    }
    canvas.write_lines(inner, lines.into_iter().rev());
}

pub struct ReportView<'a> {
    report: &'a Report,
    examination: &'a Examination,
    verdict: Vec<Text>,
    top: Rect,
    code: Rect,
    output: Rect,
    /// The error first, wrapped so that none of it is lost, and then the output.
    lines: Vec<Text>,
}

impl<'a> ReportView<'a> {
    /// So many lines of the output can be scrolled through.
    const MOST_LINES: usize = 2000;

    /// `None` before the first run has come to anything.
    pub fn of(report: &'a Report, look: Look, area: Rect) -> Option<Self> {
        let examination = report.examination.as_deref()?;
        let area = area.inner(Margin::new(1, 0));
        let verdict = verdict(examination, look.lang).column(look, area.width);
        let (top, rest) = split_top(area, verdict.len() as u16);
        let (code, output) =
            if area.width >= WIDE { split_left(rest, rest.width / 2) } else { split_top(rest, rest.height / 2) };
        let room = output.width.saturating_sub(4).max(1);
        let error = examination.message.iter().flat_map(|line| look.wrapped(line, Role::Bad, room));
        let printed = examination.output.lines().map(|line| shown((line, Role::Text), look, room));
        let lines = error.chain(printed).take(Self::MOST_LINES).collect();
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
        let mut listing = Listing::of_program(self.examination, self.examination.last_line);
        listing.scrolled = self.report.code_scrolled;
        canvas.write_lines(self.top, self.verdict);
        code::draw(canvas, self.code, &listing, &Breakpoints::default());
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
