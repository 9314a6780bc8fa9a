//! The text of the help, from the table of keys.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::footer::key_names;
use super::lines::width;
use crate::screens::app::{App, Binding, Command, Host, Key, Scope};
use crate::screens::content;
use crate::story::options::Screen;
use crate::story::palette::{Ink, Role};
use crate::story::playback::Capabilities;
use crate::story::scene::Tint;

/// The least room in which a column of keys reads well.
const COLUMN: u16 = 46;

/// So many of the keys in force are offered to a newcomer, in the order of the table.
const FIRST_KEYS: usize = 5;
/// The first page has so many of the marks on the board.
const FIRST_MARKS: usize = 3;

/// The few keys that a newcomer needs here.
pub fn first_keys(app: &App, cx: &Context, room: u16) -> Vec<Line<'static>> {
    let scope = app.scopes_under_popup()[0];
    let offered = || scope.offered(Host::Terminal, app.screens.capabilities());
    let is_for_debugging = |binding: &&Binding| matches!(binding.commands[0], (Command::Mend | Command::SavePage, _));
    let own = offered().take(FIRST_KEYS).chain(offered().skip(FIRST_KEYS).filter(is_for_debugging));
    let is_needed = |binding: &&Binding| match binding.commands[0] {
        (Command::Show(_) | Command::FullScreen | Command::Quit, _) => true,
        (Command::Tour, _) => app.open_lesson.is_none(),
        _ => false,
    };
    let general = Scope::Everywhere.offered(Host::Terminal, app.screens.capabilities()).filter(is_needed);
    let best_keys = |binding: &Binding| match binding.commands {
        [(_, keys)] => cx.look.glyphs.spell(&keys[0].spelled_out()).into_owned(),
        _ => key_names(&binding.key_groups().next().unwrap_or_default(), cx.look.glyphs),
    };
    let bindings: Vec<&Binding> = own.chain(general).chain(&Scope::FirstKeys.bindings()[..1]).collect();
    let keys = table(&bindings, |binding| format!("{} ", best_keys(binding)), cx, room);
    let widest = keys.iter().map(width).max().unwrap_or(room);
    [keys, marks(content::legend(app.screens.screen, cx.settings).into_iter().take(FIRST_MARKS), cx, widest)]
        .join(&Line::default())
}

/// All the keys, the mouse and the marks on the board.
pub fn lines(app: &App, cx: &Context, room: u16) -> Vec<Line<'static>> {
    let screen = app.screens.screen;
    let lang = cx.lang;
    let column = if room >= 2 * COLUMN { room / 2 } else { room };
    let own = section(cx, screen.name(lang), Scope::Screen(screen), app.screens.capabilities(), column);
    let general = section(cx, lang.everywhere(), Scope::Everywhere, app.screens.capabilities(), column);
    let mouse = cx.look.wrapped(lang.help_mouse(), Role::Dim, column.saturating_sub(1));
    let mut lines = if column == room {
        [own, general, mouse].join(&Line::default())
    } else if own.len() < general.len() {
        side_by_side([own, mouse].join(&Line::default()), general, column)
    } else {
        side_by_side(own, [general, mouse].concat(), column)
    };
    lines.extend(legend(screen, cx, room));
    lines
}

fn side_by_side(mut left: Vec<Line<'static>>, right: Vec<Line<'static>>, column: u16) -> Vec<Line<'static>> {
    left.resize(left.len().max(right.len()), Line::default());
    for (line, beside) in left.iter_mut().zip(right) {
        line.push_span(" ".repeat(column.saturating_sub(width(line)).into()));
        line.extend(beside);
    }
    left
}

pub fn section(cx: &Context, title: &str, scope: Scope, capabilities: Capabilities, room: u16) -> Vec<Line<'static>> {
    // The keys of a clicker and other long names are on the page of keys; here they would push the text away.
    let short = |keys: &Vec<Key>| key_names(keys, cx.look.glyphs).width() <= 9;
    let names = |binding: &Binding| {
        let groups = binding.key_groups().enumerate().filter(|(rank, keys)| *rank == 0 || short(keys));
        groups.take(2).map(|(_, keys)| key_names(&keys, cx.look.glyphs)).collect::<Vec<String>>().join(", ")
    };
    let bindings: Vec<&Binding> = scope.offered(Host::Terminal, capabilities).collect();
    [vec![cx.look.line(title, Role::Strong)], table(&bindings, names, cx, room)].concat()
}

/// The `names` of each binding's keys, and beside them what they do.
fn table(bindings: &[&Binding], names: impl Fn(&Binding) -> String, cx: &Context, room: u16) -> Vec<Line<'static>> {
    let indent = bindings.iter().map(|binding| names(binding).width()).max().unwrap_or(0) + 1;
    let mut lines = Vec::new();
    for binding in bindings {
        let text = cx.look.wrapped((binding.help)(cx.lang), Role::Text, room.saturating_sub(indent as u16 + 1));
        for (at, mut line) in text.into_iter().enumerate() {
            let keys = if at == 0 { names(binding) } else { String::new() };
            line.spans.insert(0, cx.look.span(format!("{keys}{}", " ".repeat(indent - keys.width())), Role::Accent));
            lines.push(line);
        }
    }
    lines
}

/// What the marks on the board mean.
pub fn legend(screen: Screen, cx: &Context, room: u16) -> Vec<Line<'static>> {
    marks(content::legend(screen, cx.settings).into_iter(), cx, room)
}

fn marks(marks: impl Iterator<Item = (char, &'static str)>, cx: &Context, room: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for (mark, meaning) in marks {
        let sample = Span::styled(format!(" {mark} "), cx.look.square(Tint::Plain, true, Ink::Piece));
        let item = Line::from(vec![sample, cx.look.span(format!(" {meaning}  "), Role::Dim)]);
        match lines.last_mut() {
            Some(line) if width(line) + width(&item) <= room + 2 => line.extend(item),
            _ => lines.push(item),
        }
    }
    lines
}
