//! The bars at the top and the bottom: tabs and counters; keys, notices and prompts.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Text, skip_columns, split_bottom, split_left, split_top, width};
use super::glyphs::Glyphs;
use super::look::{Look, Role};
use super::narrator::out_of;
use crate::app::{App, Binding, Command, Key, Pick, Popup, Prompt, Scope, Screen, Slot};
use crate::board::Strategy;
use crate::count::Counters;
use crate::i18n::Num;
use crate::notation::printable;

const COUNTERS: usize = 4;

pub fn draw_header(canvas: &mut Canvas, area: Rect, app: &App) {
    let look = canvas.look;
    let Header { named_tabs, first_counter } = Header::of(app, look, area.width);
    let mut rest = canvas.write(area, look.span(title(app), Role::Accent));
    for screen in Screen::ALL {
        let (style, start) = (if screen == app.screen { look.chosen() } else { look.text(Role::Dim) }, rest);
        rest = canvas.write(rest, Span::styled(tab(app, screen, named_tabs), style));
        canvas.pickable(Rect { width: start.width - rest.width, ..start }, Pick::Command(Command::Show(screen)));
    }
    canvas.write_right(
        rest.inner(Margin::new(1, 0)),
        join(variation(app, look), counters(app, look, first_counter..COUNTERS)),
    );
}

fn title(app: &App) -> String {
    format!(" {} ", app.lang().title(app.size()))
}

fn tab(app: &App, screen: Screen, named: bool) -> String {
    let number = screen as usize + 1;
    if named || screen == app.screen {
        format!(" {number} {} ", screen.name(app.lang()))
    } else {
        format!(" {number} ")
    }
}

/// Two pieces of a line, with a gap if there are both.
pub fn join(mut left: Text, right: Text) -> Text {
    if width(&left) > 0 && width(&right) > 0 {
        left.push_span("   ");
    }
    left.extend(right);
    left
}

/// What makes this search differ from the classic one.
fn variation(app: &App, look: Look) -> Text {
    let (rules, lang, searching) = (app.rules(), app.lang(), app.screen == Screen::Search);
    let mut words: Vec<String> = Vec::new();
    words.extend((searching && rules.strategy != Strategy::Plain).then(|| rules.strategy.name().to_owned()));
    words.extend(rules.mistake.filter(|_| searching).map(|mistake| mistake.name().to_owned()));
    if app.screen != Screen::Play {
        let (pins, blocks) = (rules.puzzle.pins().queens().count(), rules.puzzle.blocks().len());
        words.extend((pins > 0).then(|| lang.pin_count(pins)));
        words.extend((blocks > 0).then(|| lang.block_count(blocks)));
    }
    look.line(words.join(", "), Role::Keyword)
}

/// What the header has room for.
pub struct Header {
    named_tabs: bool,
    /// The counters from this one on are in the header, and the Search screen finds room for the others.
    pub first_counter: usize,
}

impl Header {
    /// Decided by the counters' final values, where those are known, so that nothing moves as they grow.
    pub fn of(app: &App, look: Look, screen_width: u16) -> Self {
        let last = app.search.total.unwrap_or(*app.search.machine.counters());
        let fits = |header: &Self| {
            let tabs: usize = Screen::ALL.into_iter().map(|screen| tab(app, screen, header.named_tabs).width()).sum();
            let status = join(variation(app, look), name_counters(app, look, &last, header.first_counter..COUNTERS));
            title(app).width() + tabs + 2 + status.width() <= screen_width.into()
        };
        let choices: &[(bool, usize)] = match app.screen {
            Screen::Search => &[(true, 0), (true, COUNTERS - 1), (false, COUNTERS - 1)],
            _ => &[(true, COUNTERS)],
        };
        let mut choices = choices.iter().map(|&(named_tabs, first_counter)| Self { named_tabs, first_counter });
        choices.find(fits).unwrap_or(Self { named_tabs: false, first_counter: COUNTERS })
    }
}

/// Some of the counters: placed, rejected, backtracks, solutions.
pub fn counters(app: &App, look: Look, which: Range<usize>) -> Text {
    name_counters(app, look, app.search.machine.counters(), which)
}

fn name_counters(app: &App, look: Look, counters: &Counters, which: Range<usize>) -> Text {
    let (lang, number) = (app.lang(), |n: u64| Num::from(n).to_string());
    let failures = match app.rules().strategy {
        Strategy::Plain => (lang.count_rejected(), number(counters.conflicts)),
        _ => (lang.count_dead_ends(), number(counters.dead_ends)),
    };
    let all: [(&str, String); COUNTERS] = [
        (lang.count_placed(), number(counters.placed)),
        failures,
        (lang.count_backtracks(), number(counters.backtracks)),
        (lang.count_solutions(), out_of(Some(counters.solutions), app.search.total.map(|total| total.solutions))),
    ];
    let spans = all[which].iter().enumerate().flat_map(|(at, (name, value))| {
        [look.span(format!("{}{name} ", if at == 0 { "" } else { "  " }), Role::Dim), look.span(value, Role::Text)]
    });
    spans.collect()
}

/// The last line of `screen`. In full-screen it is the screen's own, and anything that must be said goes on the first.
pub fn draw_footer(canvas: &mut Canvas, screen: Rect, app: &App) {
    let (look, lang, full) = (canvas.look, app.lang(), super::is_full_screen(app));
    let said = match &app.popup {
        Some(Popup::Prompt(prompt, typed)) => Some(prompt_line(app, look, *prompt, typed, screen.width)),
        Some(Popup::Overwrite(path)) => {
            Some(look.line(lang.file_exists(&tail(&printable(path), screen.width / 3)), Role::Bad))
        }
        Some(_) => None,
        None if app.jobs.is_running(Slot::Jump) => {
            let cancel = lang.working_cancel(&Scope::Everywhere.key(Command::Cancel));
            Some(join(look.line(busy(app, lang.working(), Slot::Jump), Role::Accent), look.line(cancel, Role::Dim)))
        }
        None => app.notice.as_ref().map(|notice| look.line(notice, Role::Accent)),
    };
    if full && said.is_none() && app.popup.is_none() && app.question().is_none() {
        return;
    }
    let lines: Vec<Text> = match (&app.notice, said) {
        (Some(notice), Some(line)) if width(&line) + 2 > screen.width && app.popup.is_none() => {
            look.wrapped(notice, Role::Accent, screen.width - 2)
        }
        (_, line) => vec![line.unwrap_or_default()],
    };
    let height = lines.len() as u16;
    let area = if full { split_top(screen, height).0 } else { split_bottom(screen, height).1 };
    canvas.clear(area, look.ground());
    let used = lines.last().map_or(0, width);
    canvas.write_lines(area.inner(Margin::new(1, 0)), lines);
    let rest = skip_columns(split_bottom(area, 1).1, if used == 0 { 1 } else { used + 4 });
    if used == 0 || app.popup.is_some() {
        draw_hints(canvas, rest, app);
    }
}

/// A word on work under way, with a spinner and how far it has got.
pub fn busy(app: &App, word: &str, slot: Slot) -> String {
    let spinner = ['|', '/', '-', '\\'][(app.now.as_millis() / 100 % 4) as usize];
    let progress = app.jobs.progress(slot).map(|share| format!(" {}%", (share * 100.0) as u8)).unwrap_or_default();
    format!("{word} {spinner}{progress}")
}

fn prompt_line(app: &App, look: Look, prompt: Prompt, typed: &str, room: u16) -> Text {
    let lang = app.lang();
    let label = match (prompt, app.screen) {
        (Prompt::SaveAs, _) => lang.prompt_save(),
        (_, Screen::Solutions) => lang.prompt_solution(),
        (_, Screen::Race) => lang.prompt_tick(),
        _ => lang.prompt_step(),
    };
    let default = if prompt == Prompt::SaveAs && typed.is_empty() { Prompt::DEFAULT_FILE } else { "" };
    let typed = tail(&printable(typed), room.saturating_sub(label.width() as u16 + 4));
    vec![
        look.span(format!("{label} "), Role::Accent),
        look.span(typed, Role::Strong),
        Span::styled(" ", look.chosen()),
        look.span(default, Role::Dim),
    ]
    .into()
}

/// As much of the end of `text` as fits.
fn tail(text: &str, room: u16) -> String {
    let start = text.char_indices().map(|(at, _)| at).find(|&at| text[at..].width() <= room.into());
    text[start.unwrap_or(text.len())..].to_owned()
}

/// Keys side by side. Spelled-out arrows take a slash, so that they read as two.
pub fn key_names(keys: &[Key], glyphs: Glyphs) -> String {
    let arrows = matches!(keys.first(), Some(Key::Left | Key::Up));
    let names: Vec<String> = keys.iter().map(Key::to_string).collect();
    glyphs.spell(&names.join(if arrows && glyphs == Glyphs::Ascii { "/" } else { " " })).into_owned()
}

fn draw_hints(canvas: &mut Canvas, area: Rect, app: &App) {
    let (look, lang, scope) = (canvas.look, app.lang(), app.scopes()[0]);
    let hint = |binding: &Binding| {
        let command = binding.commands.last()?.0;
        let word = match command {
            Command::Play if app.is_playing() => lang.hint_pause(),
            Command::Gallery if app.solutions.gallery => lang.hint_one_board(),
            _ => binding.hint?(lang),
        };
        let keys = key_names(&binding.key_groups().next()?, look.glyphs);
        Some((command, Text::from(vec![look.span(keys, Role::Accent), look.span(format!(" {word}  "), Role::Dim)])))
    };
    let everywhere = Scope::Everywhere.bindings().iter().filter_map(hint).filter(|_| matches!(scope, Scope::Screen(_)));
    let (always, general): (Vec<_>, Vec<_>) =
        everywhere.partition(|(command, _)| matches!(command, Command::Help | Command::Quit));
    let mut hints: Vec<(Command, Text)> = scope.bindings().iter().filter_map(hint).collect();
    let first_few = hints.len().min(5);
    hints.splice(first_few..first_few, general);

    let mut room = (area.width + 2).saturating_sub(always.iter().map(|(_, line)| width(line)).sum());
    let fitting =
        hints.into_iter().map_while(|hint| room.checked_sub(width(&hint.1)).map(|left| (room = left, hint).1));
    fitting.chain(always).fold(area, |rest, (command, line)| {
        canvas.pickable(split_left(rest, width(&line) - 2).0, Pick::Command(command));
        canvas.write(rest, line)
    });
}
