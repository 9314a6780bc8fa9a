//! The line at the bottom: a prompt, a notice, or the keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Padding, Paragraph, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::lines::{join, width};
use crate::screens::app::{App, Binding, Click, Command, Host, JobKind, Key, Popup, Prompt, Scope};
use crate::screens::content::prompt_label;
use crate::story::options::{Screen, SolutionLayout};
use crate::story::palette::Role;
use crate::text::notation::printable;
use crate::widget::Glyphs;

/// So many of a screen's own keys are offered, before those for full screen, help and quitting.
const OWN_HINTS: usize = 4;

/// Its area is the whole screen. It takes the last line, and in full-screen only to say something.
pub struct Footer<'a> {
    pub app: &'a App,
    /// Where the screen stands, if it has no timeline to say so.
    pub place: Option<&'a str>,
}

impl StatefulWidget for Footer<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let is_full_screen = self.app.screens.modes.full_screen;
        let mut lines = self.said(cx, area.width);
        if lines.is_empty() {
            if is_full_screen && matches!(self.app.scopes()[0], Scope::Screen(_) | Scope::Lesson | Scope::Tour) {
                return;
            }
            lines.push(Line::default());
        }
        let used = lines.last().map_or(0, width);
        let [area] = Layout::vertical([Length(lines.len() as u16)]).flex(Flex::End).areas(area);
        let last_row = area.rows().next_back().unwrap_or_default();
        let [_, hints] = Layout::horizontal([Length(if used == 0 { 1 } else { used + 4 }), Fill(1)]).areas(last_row);

        Clear.render(area, buf);
        Paragraph::new(lines)
            .block(Block::new().padding(Padding::horizontal(1)))
            .style(cx.look.ground())
            .render(area, buf);
        if used == 0 || self.app.shared.popup.is_some() {
            self.draw_hints(hints, buf, cx);
        }
    }
}

impl Footer<'_> {
    fn said(&self, cx: &Context, room: u16) -> Vec<Line<'static>> {
        let &Context { look, lang, .. } = cx;
        let shared = &self.app.shared;
        let working = [JobKind::Jump, JobKind::Program].into_iter().find_map(|kind| shared.busy(kind, lang.working()));
        match (&shared.popup, working, &shared.notice) {
            (Some(Popup::Prompt(prompt, typed)), ..) => vec![self.prompt_line(prompt, typed, cx, room)],
            (Some(Popup::Overwrite(path)), ..) => {
                vec![look.line(lang.file_exists(&tail(&printable(path), room / 3)), Role::Bad)]
            }
            (None, Some(working), _) => {
                let cancel = lang.working_cancel(&Scope::Everywhere.key(Command::Cancel));
                vec![join(look.line(working, Role::Accent), look.line(cancel, Role::Dim))]
            }
            (None, None, Some(notice)) => look.wrapped(notice, Role::Accent, room - 2),
            _ => Vec::new(),
        }
    }

    fn prompt_line(&self, prompt: &Prompt, typed: &str, cx: &Context, room: u16) -> Line<'static> {
        let look = cx.look;
        let label = prompt_label(prompt, &self.app.screens, cx.lang);
        let default = if typed.is_empty() { printable(prompt.usual()) } else { String::new() };
        let typed = tail(&printable(typed), room.saturating_sub(label.width() as u16 + 4));
        Line::from(vec![
            look.span(format!("{label} "), Role::Accent),
            look.span(typed, Role::Strong),
            Span::styled(" ", look.chosen()),
            look.span(default, Role::Dim),
        ])
    }

    fn hints(&self, scope: Scope, cx: &Context) -> Vec<(Command, Line<'static>)> {
        let &Context { look, lang, .. } = cx;
        let screens = &self.app.screens;
        let hint = |binding: &Binding| {
            let &(command, _) = binding.commands.last()?;
            let word = match command {
                Command::Play if screens.is_playing() => lang.hint_pause(),
                Command::Next if scope == Scope::Screen(Screen::Search) && screens.search.options.by_lines => {
                    lang.hint_line()
                }
                Command::Next if scope == Scope::Screen(Screen::Solutions) && screens.shows_class_table() => {
                    lang.hint_choose()
                }
                Command::Lines if screens.search.options.by_lines => lang.hint_by_steps(),
                Command::Gallery if screens.solutions.options.layout == SolutionLayout::Gallery => {
                    lang.hint_one_board()
                }
                Command::ByClass if screens.shows_class_table() => lang.hint_one_board(),
                Command::Tree if screens.search.shows_tree => lang.hint_board(),
                _ => binding.hint?(lang),
            };
            let names = match binding.key_groups().next()?[..] {
                [key @ Key::Char(_)] => key.spelled_out(),
                ref keys => key_names(keys, look.glyphs),
            };
            let keys = look.span(names, Role::Accent);
            Some((command, Line::from(vec![keys, look.span(format!(" {word}  "), Role::Dim)])))
        };
        scope.offered(Host::Terminal, screens.capabilities()).filter_map(hint).collect()
    }

    fn draw_hints(&self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let scope = self.app.scopes()[0];
        let mut hints = self.hints(scope, cx);
        hints.truncate(OWN_HINTS);
        let mut always = self.hints(Scope::Everywhere, cx);
        always.retain(|(command, _)| match command {
            _ if !matches!(scope, Scope::Screen(_) | Scope::Lesson) => false,
            _ => matches!(command, Command::FullScreen | Command::Help | Command::Quit),
        });
        // The two spaces after the last hint need no room.
        while !hints.is_empty()
            && hints.iter().chain(&always).map(|(_, line)| width(line)).sum::<u16>() > area.width + 2
        {
            hints.pop();
        }
        let mut all = Line::default();
        for (command, hint) in hints.into_iter().chain(always) {
            cx.clickable(Rect { x: area.x + width(&all), width: width(&hint) - 2, ..area }, Click::Command(command));
            all.extend(hint);
        }
        if let Some(place) = self.place.filter(|place| width(&all) + (place.width() as u16) < area.width) {
            cx.look.line(format!("{place} "), Role::Dim).right_aligned().render(area, buf);
        }
        all.render(area, buf);
    }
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
