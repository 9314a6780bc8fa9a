//! The code pane: the program, with the line that has just run and the values that it ran with.

use ratatui::layout::{Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Text, bottom_rows, scroll, skip_columns, top_rows, width};
use super::highlight::highlight;
use super::look::{Look, Role};
use crate::screens::app::{Click, Command, Scope};
use crate::story::options::Screen;
use crate::story::playback::{Breakpoint, Breakpoints};
use crate::story::step::{Listing, Origin, Section, Statement, Value};
use crate::text::i18n::Lang;
use crate::text::notation::Code;

/// The columns left of the code: with the lines' numbers, and with their marks alone.
const NUMBERED_GUTTER: u16 = 6;
const BARE_GUTTER: u16 = 2;
/// The columns that values need to line up in a column of their own.
const VALUES: u16 = 18;

/// The rows to take of `room`, of which other panes would like `others`. The safety test is shown if all fit, and at
/// their cost if it is faulty or asked for.
pub fn height(listing: &Listing, room: u16, others: u16) -> u16 {
    let search = listing.section(Section::Search).len() as u16 + 2;
    let test = listing.section(Section::SafetyTest).len() as u16 + 1;
    let both = listing.test_is_wanted || listing.lines.iter().any(|line| line.faulty) || search + test + others <= room;
    room.min(if both { search + test } else { search })
}

pub fn title(listing: &Listing, lang: Lang) -> String {
    match &listing.origin {
        Origin::Ours(Code::Pseudo) => format!("{} · {}", lang.pane_code(), lang.pseudocode()),
        Origin::Ours(code) => format!("{} · {code:?}", lang.pane_code()),
        Origin::Student { file, .. } => file.clone(),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, listing: &Listing, stops: &Breakpoints) {
    let look = canvas.look;
    let lang = canvas.look.lang;
    let title = title(listing, lang);
    let inner = canvas.pane(area, &title, Role::Border);
    let shown = visible_lines(listing, inner.height.into());
    let test = listing.section(Section::SafetyTest);
    let current = shown.iter().position(|&at| at.is_some() && at == listing.current);
    let first = scroll(
        shown.len(),
        inner.height.into(),
        if listing.test_is_wanted { shown.len() } else { current.unwrap_or(0) },
    );
    let longest = shown.iter().flatten().map(|&at| listing.lines[at].text.width()).max().unwrap_or(0) as u16;
    let has_numbers = inner.width + 3 >= NUMBERED_GUTTER + longest + VALUES;
    let gutter = if has_numbers { NUMBERED_GUTTER } else { BARE_GUTTER };

    let mut crowded_out = Text::default();
    for (row, &at) in inner.rows().zip(&shown[first..]) {
        let Some(at) = at else { continue };
        let line = &listing.lines[at];
        let is_current = listing.current == Some(at);
        if is_current {
            canvas.buffer.set_style(row, look.panel());
        }
        if let Some(kind) = line.causes {
            canvas.clickable(row, Click::Breakpoint(Breakpoint::Kind(kind)));
        }
        let number = (has_numbers && line.section == Section::Search).then(|| format!("{:>2}", at + 1));
        canvas.write(row, margin(line, is_current, number, stops, look));
        let text = &line.text;
        let text =
            if line.faulty { look.line(text, Role::Bad) } else { highlight(text, &listing.origin, is_current, look) };
        let is_cut = width(&text) > row.width.saturating_sub(gutter);
        let mut rest = canvas.write(skip_columns(row, gutter), text);
        if is_cut {
            canvas.write_right(row, look.span("…", Role::Dim));
        }
        if test.first() == Some(&at) && !shown.contains(&Some(at + 1)) {
            rest = canvas.write(rest, look.span(" …", Role::Dim));
        }

        let note = match listing.value(at) {
            _ if line.faulty => look.line(lang.the_mistake(), Role::Bad),
            Some(value) => value_text(value, look),
            None => continue,
        };
        if inner.width >= gutter + longest + VALUES {
            canvas.write(skip_columns(row, gutter + longest + 3), note);
        } else if width(&note) < rest.width {
            let padding = u16::from(width(&note) + 1 < rest.width);
            canvas.write_right(Rect { width: rest.width - padding, ..rest }, note);
        } else if !line.faulty {
            crowded_out.push_span(" ");
            crowded_out.extend(note);
            crowded_out.push_span(" ");
        }
    }
    // Values with no room beside their line go in the frame.
    canvas.write_right(bottom_rows(area, 1).inner(Margin::new(2, 0)), crowded_out);
    if test.last().is_some_and(|&last| !shown.contains(&Some(last))) {
        // After the corner and the title with its spaces.
        offer_safety_test(canvas, skip_columns(top_rows(area, 1).inner(Margin::new(2, 0)), title.width() as u16 + 2));
    }
}

/// Names the key that shows the safety test, if there is room at the right of `area`.
fn offer_safety_test(canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let key = Scope::Screen(Screen::Search).key(Command::SafetyTest);
    let offer = Text::from(vec![look.span(format!(" {key}"), Role::Value), look.span(" attacked() ", Role::Dim)]);
    if let Some(spare) = area.width.checked_sub(width(&offer)) {
        canvas.clickable(skip_columns(area, spare), Click::Command(Command::SafetyTest));
        canvas.write_right(area, offer);
    }
}

/// The marks left of a line, and its number.
pub fn margin(line: &Statement, is_current: bool, number: Option<String>, stops: &Breakpoints, look: Look) -> Text {
    let mark = match line.causes {
        _ if line.faulty => "!",
        Some(kind) if stops.contains(Breakpoint::Kind(kind)) => "◆",
        _ => " ",
    };
    Text::from(vec![
        look.span(mark, Role::Bad),
        look.span(if is_current { "▸" } else { " " }, Role::Accent),
        look.span(number.unwrap_or_default(), Role::Dim),
    ])
}

/// The search, then a gap and as much of the safety test as there is room for: all, its faulty line, or none.
fn visible_lines(listing: &Listing, room: usize) -> Vec<Option<usize>> {
    let search = listing.section(Section::Search);
    let mut test = listing.section(Section::SafetyTest);
    if search.len() + 1 + test.len() > room && !listing.test_is_wanted {
        let spare = room.saturating_sub(search.len() + 2).max(1);
        test = match test.iter().position(|&at| listing.lines[at].faulty) {
            Some(faulty) => {
                let from = (faulty + 1).saturating_sub(spare.div_ceil(2)).max(1);
                test[..1].iter().chain(test[from..].iter().take(spare)).copied().collect()
            }
            None => Vec::new(),
        };
    }
    let gap = (!test.is_empty() && search.len() + test.len() < room).then_some(None);
    search.into_iter().map(Some).chain(gap).chain(test.into_iter().map(Some)).collect()
}

pub fn value_text(value: &Value, look: Look) -> Text {
    match value {
        Value::Variable(text) => look.line(text, Role::Value),
        Value::Trouble(true) => look.line("true", Role::Bad),
        Value::Trouble(false) => look.line("false", Role::Good),
        Value::Calls(call) => look.line(look.lang.calls(call), Role::Keyword),
        Value::Returned => look.line(format!("◂ {}", look.lang.returned()), Role::Keyword),
        Value::Solution => look.line("★", Role::Good),
    }
}
