//! The code pane: the program, with the line that has just run and the values that it ran with.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Text, scroll, skip_columns, split_bottom, width};
use super::look::{Look, Role};
use super::stack::innermost_call;
use crate::app::{App, Pick};
use crate::notation::{Code, CodeLine};
use crate::playback::Breakpoint;
use crate::search::Kind;

const KEYWORDS: &str =
    "if for in return continue def fn let void int bool boolean each mut as usize true false True False";

/// The tag of the line that causes each kind of event.
const fn tag(kind: Kind) -> &'static str {
    match kind {
        Kind::Place => "place",
        Kind::Conflict => "conflict",
        Kind::Backtrack => "backtrack",
        Kind::Solution => "solution",
        Kind::DeadEnd => "dead-end",
    }
}

fn part(app: &App, part: &str) -> Vec<CodeLine> {
    app.settings.code.program(app.rules()).filter(|line| line.is(part)).collect()
}

/// The rows to take of `room`, of which other panes would like `others`. The safety test is shown if all fit, and a
/// faulty one at their cost.
pub fn height(app: &App, room: u16, others: u16) -> u16 {
    let (solve, test) = (part(app, "solve").len() as u16 + 2, part(app, "test").len() as u16 + 1);
    let others = if room > 2 * others + solve {
        others.max(room - solve - test.min(room - solve)).min(2 * others)
    } else {
        others
    };
    let both = app.rules().mistake.is_some() || solve + test + others <= room;
    room.min(if both { solve + test } else { solve })
}

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    let (look, lang) = (canvas.look, app.lang());
    let language = match app.settings.code {
        Code::Pseudo => lang.pseudocode().to_owned(),
        code => format!("{code:?}"),
    };
    let inner = canvas.pane(area, &format!("{} · {language}", lang.pane_code()), Role::Border);
    let lines = visible_lines(app, inner.height.into());
    let kind = app.search.machine.event().map(Kind::of);
    let is_current = |line: &CodeLine| kind.is_some_and(|kind| line.is(tag(kind)));
    let first = scroll(
        lines.len(),
        inner.height.into(),
        lines.iter().position(|line| line.as_ref().is_some_and(is_current)).unwrap_or(0),
    );

    let longest = lines.iter().flatten().map(|line| line.text.len() as u16).max().unwrap_or(0);
    let gutter = if inner.width >= longest + 21 { 6 } else { 2 };
    let mut crowded_out: Vec<Text> = Vec::new();
    for (row, (at, line)) in inner.rows().zip(lines.iter().enumerate().skip(first)) {
        let Some(line) = line else { continue };
        let (current, faulty) = (is_current(line), app.rules().mistake.is_some_and(|mistake| line.is(mistake.name())));
        let breakpoint = Kind::ALL.into_iter().find(|&kind| line.is(tag(kind))).map(Breakpoint::Kind);
        let stops = breakpoint.is_some_and(|breakpoint| app.search.breakpoints.contains(breakpoint));
        if let Some(breakpoint) = breakpoint {
            canvas.pickable(row, Pick::Breakpoint(breakpoint));
        }
        if current {
            canvas.buffer.set_style(row, look.panel());
        }
        let number = if gutter > 2 && line.is("solve") { format!("{:>2}", at + 1) } else { String::new() };
        let marks = [
            if faulty {
                "!"
            } else if stops {
                "◆"
            } else {
                " "
            },
            if current { "▸" } else { " " },
        ];
        canvas.write(
            row,
            vec![look.span(marks[0], Role::Bad), look.span(marks[1], Role::Accent), look.span(number, Role::Dim)],
        );
        let text = if faulty { look.line(line.text, Role::Bad) } else { highlight(line.text, current, look) };
        let mut rest = canvas.write(skip_columns(row, gutter), text);
        let whole_test = part(app, "test");
        if whole_test.first() == Some(line) && lines.get(at + 1) != Some(&whole_test.get(1).copied()) {
            rest = canvas.write(rest, look.span(" …", Role::Dim));
        }

        let note = if faulty { Some(look.line(lang.the_mistake(), Role::Bad)) } else { value(app, line, look) };
        match note {
            Some(note) if inner.width >= gutter + longest + 18 => {
                _ = canvas.write(skip_columns(row, gutter + longest + 3), note)
            }
            Some(note) if width(&note) < rest.width => {
                canvas.write_right(Rect { width: rest.width - u16::from(width(&note) + 1 < rest.width), ..rest }, note)
            }
            Some(note) if !faulty => crowded_out.push(note),
            _ => {}
        }
    }
    // Values with no room beside their line go in the frame.
    let spans = crowded_out.into_iter().flat_map(|note| [" ".into()].into_iter().chain(note).chain([" ".into()]));
    canvas.write_right(split_bottom(area, 1).1.inner(Margin::new(2, 0)), spans.collect::<Text>());
}

/// `solve`, then a gap and as much of the safety test as there is room for: all, its faulty line, or none.
fn visible_lines(app: &App, room: usize) -> Vec<Option<CodeLine>> {
    let (solve, mut test) = (part(app, "solve"), part(app, "test"));
    if solve.len() + 1 + test.len() > room {
        let faulty = test.iter().position(|line| app.rules().mistake.is_some_and(|mistake| line.is(mistake.name())));
        let spare = room.saturating_sub(solve.len() + 2).max(1);
        test = faulty.map_or_else(Vec::new, |at| {
            let from = (at + 1).saturating_sub(spare.div_ceil(2)).max(1);
            test.first().into_iter().chain(test.iter().skip(from).take(spare)).copied().collect()
        });
    }
    let gap = (!test.is_empty() && solve.len() + test.len() < room).then_some(None);
    solve.into_iter().map(Some).chain(gap).chain(test.into_iter().map(Some)).collect()
}

fn value(app: &App, line: &CodeLine, look: Look) -> Option<Text> {
    let machine = &app.search.machine;
    let (event, square) = (machine.event()?, machine.event()?.square());
    let row = square.map_or_else(|| innermost_call(machine), |square| square.row);
    Some(match Kind::of(event) {
        _ if line.is("call") => look.line(format!("row = {row}"), Role::Value),
        _ if line.is("loop") => look.line(format!("col = {}", square?.col), Role::Value),
        Kind::Conflict if line.is("conflict") => look.line("true", Role::Bad),
        Kind::Place if line.is("conflict") => look.line("false", Role::Good),
        Kind::Place if line.is("recurse") && app.quiz.is_none() => {
            look.line(app.lang().calls(&format!("solve({})", innermost_call(machine))), Role::Keyword)
        }
        Kind::DeadEnd if line.is("dead-end") => look.line("true", Role::Bad),
        Kind::Backtrack if line.is("recurse") => look.line(format!("◂ {}", app.lang().returned()), Role::Keyword),
        Kind::Solution if line.is("solution") => look.line("★", Role::Good),
        _ => return None,
    })
}

fn highlight(text: &'static str, current: bool, look: Look) -> Text {
    let words = text
        .as_bytes()
        .chunk_by(|a, b| (a.is_ascii_alphanumeric() || *a == b'_') == (b.is_ascii_alphanumeric() || *b == b'_'));
    let span = |word: &[u8]| {
        let word = String::from_utf8_lossy(word);
        let plain = if current { Role::Strong } else { Role::Text };
        look.span(&word, if KEYWORDS.split(' ').any(|keyword| keyword == word) { Role::Keyword } else { plain })
    };
    words.map(span).collect()
}
