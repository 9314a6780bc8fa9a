//! The text of the help, from the table of keys.

use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Text, width};
use super::footer::key_names;
use super::look::{Look, Role};
use super::sprites::glyph;
use crate::screens::app::{App, Binding, Command, Key, Scope};
use crate::screens::picture::Ink;
use crate::story::options::Screen;
use crate::story::playback::Capabilities;
use crate::story::step::{Figure, Tint};

/// The least room in which a column of keys reads well.
const COLUMN: u16 = 46;

/// So many of the keys in force are offered to a newcomer, in the order of the table.
const FIRST_KEYS: usize = 4;

/// The few keys that a newcomer needs here.
pub fn first_keys(app: &App, look: Look, room: u16) -> Vec<Text> {
    let scope = app.scopes_under_popup()[0];
    let offered = || scope.offered(look.host, app.capabilities());
    let is_for_debugging = |binding: &&Binding| matches!(binding.commands[0], (Command::Mend | Command::SavePage, _));
    let own = offered().take(FIRST_KEYS).chain(offered().skip(FIRST_KEYS).filter(is_for_debugging));
    let is_needed = |binding: &&Binding| match binding.commands[0] {
        (Command::Show(_) | Command::Quit, _) => true,
        (Command::Tour, _) => app.open_lesson.is_none(),
        _ => false,
    };
    let general = Scope::Everywhere.offered(look.host, app.capabilities()).filter(is_needed);
    let best_keys = |binding: &Binding| match binding.commands {
        [(_, keys)] => look.glyphs.spell(&keys[0].spelled_out()).into_owned(),
        _ => key_names(&binding.key_groups().next().unwrap_or_default(), look.glyphs),
    };
    let bindings: Vec<&Binding> = own.chain(general).chain(&Scope::FirstKeys.bindings()[..1]).collect();
    table(&bindings, |binding| format!("{} ", best_keys(binding)), look, room)
}

/// All the keys, the mouse and the marks on the board.
pub fn lines(app: &App, look: Look, room: u16) -> Vec<Text> {
    let screen = app.screens.screen;
    let lang = look.lang;
    let column = if room >= 2 * COLUMN { room / 2 } else { room };
    let own = section(look, screen.name(lang), app.screen_scope(), app.capabilities(), column);
    let general = section(look, lang.everywhere(), Scope::Everywhere, app.capabilities(), column);
    let mouse = look.wrapped(lang.help_mouse(), Role::Dim, column.saturating_sub(1));
    let mut lines = if column == room {
        [own, general, mouse].join(&Text::default())
    } else if own.len() < general.len() {
        side_by_side([own, mouse].join(&Text::default()), general, column)
    } else {
        side_by_side(own, [general, mouse].concat(), column)
    };
    lines.extend(legend(screen, look, room));
    lines
}

fn side_by_side(mut left: Vec<Text>, right: Vec<Text>, column: u16) -> Vec<Text> {
    left.resize(left.len().max(right.len()), Text::default());
    for (line, beside) in left.iter_mut().zip(right) {
        line.push_span(" ".repeat(column.saturating_sub(width(line)).into()));
        line.extend(beside);
    }
    left
}

pub fn section(look: Look, title: &str, scope: Scope, capabilities: Capabilities, room: u16) -> Vec<Text> {
    // The keys of a clicker and other long names are on the page of keys; here they would push the text away.
    let short = |keys: &Vec<Key>| key_names(keys, look.glyphs).width() <= 9;
    let names = |binding: &Binding| {
        let groups = binding.key_groups().enumerate().filter(|(rank, keys)| *rank == 0 || short(keys));
        groups.take(2).map(|(_, keys)| key_names(&keys, look.glyphs)).collect::<Vec<String>>().join(", ")
    };
    let bindings: Vec<&Binding> = scope.offered(look.host, capabilities).collect();
    [vec![look.line(title, Role::Strong)], table(&bindings, names, look, room)].concat()
}

/// The `names` of each binding's keys, and beside them what they do.
fn table(bindings: &[&Binding], names: impl Fn(&Binding) -> String, look: Look, room: u16) -> Vec<Text> {
    let indent = bindings.iter().map(|binding| names(binding).width()).max().unwrap_or(0) + 1;
    let mut lines = Vec::new();
    for binding in bindings {
        let text = look.wrapped((binding.help)(look.lang), Role::Text, room.saturating_sub(indent as u16 + 1));
        for (at, mut line) in text.into_iter().enumerate() {
            let keys = if at == 0 { names(binding) } else { String::new() };
            line.spans.insert(0, look.span(format!("{keys}{}", " ".repeat(indent - keys.width())), Role::Accent));
            lines.push(line);
        }
    }
    lines
}

/// What the marks on the board mean.
pub fn legend(screen: Screen, look: Look, room: u16) -> Vec<Text> {
    let lang = look.lang;
    let mark = |figure: Figure| glyph(figure, look.flipped);
    let marks: Vec<(char, &str)> = match screen {
        Screen::Solutions => vec![('◆', lang.legend_same_class())],
        Screen::Play => {
            vec![(mark(Figure::Dot), lang.legend_attacked()), (mark(Figure::Blocked), lang.legend_blocked())]
        }
        Screen::Repair => {
            vec![('2', lang.legend_number()), ('●', lang.legend_attacked_queen()), ('■', lang.lens_title())]
        }
        Screen::Search | Screen::Race => vec![
            (mark(Figure::Dot), lang.legend_attacked()),
            (mark(Figure::Rejected), lang.legend_rejected()),
            (mark(Figure::Explored), lang.legend_explored()),
            (mark(Figure::Lift), lang.word_backtrack()),
            ('3', lang.legend_open()),
            ('◆', lang.legend_breakpoint()),
            ('┴', lang.legend_notch()),
            ('■', lang.legend_pin()),
            (mark(Figure::Blocked), lang.legend_blocked()),
        ],
    };
    let mut lines: Vec<Text> = Vec::new();
    for (mark, meaning) in marks {
        let sample = Span::styled(format!(" {mark} "), look.square(Tint::Plain, true, Ink::Piece));
        let item = Text::from(vec![sample, look.span(format!(" {meaning}  "), Role::Dim)]);
        match lines.last_mut() {
            Some(line) if width(line) + width(&item) <= room + 2 => line.extend(item),
            _ => lines.push(item),
        }
    }
    lines
}
