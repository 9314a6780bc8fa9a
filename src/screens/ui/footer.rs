//! The line at the bottom: a prompt, a notice, or the keys.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::Glyphs;
use super::canvas::{Canvas, Text, bottom_rows, join, left_columns, skip_columns, top_rows, width};
use super::look::{Look, Role};
use crate::screens::app::{Binding, Busy, Click, Command, Key, Popup, Prompt, Scope};
use crate::story::options::{Modes, Screen};
use crate::story::playback::Capabilities;
use crate::text::i18n::Lang;
use crate::text::notation::printable;

/// So many of a screen's own keys come before those that hold everywhere.
const FIRST_HINTS: usize = 5;

pub struct Footer<'a> {
    pub screen: Screen,
    /// Whose keys are in force.
    pub scope: Scope,
    pub capabilities: Capabilities,
    pub popup: Option<&'a Popup>,
    pub notice: Option<&'a str>,
    pub jump: Option<Busy>,
    pub playing: bool,
    pub gallery: bool,
    pub tree: bool,
}

impl Footer<'_> {
    /// Draws on the last line of `screen`. In full-screen that line is taken, and what must be said goes on the first.
    pub fn draw(&self, canvas: &mut Canvas, screen: Rect, modes: Modes) {
        let mut lines = self.said(canvas.look, screen.width);
        if lines.is_empty() {
            if modes.full_screen && matches!(self.scope, Scope::Screen(_) | Scope::Report | Scope::Lesson | Scope::Tour)
            {
                return;
            }
            lines.push(Text::default());
        }
        let height = lines.len() as u16;
        let used = lines.last().map_or(0, width);
        let area = if modes.full_screen { top_rows(screen, height) } else { bottom_rows(screen, height) };
        let hints = skip_columns(bottom_rows(area, 1), if used == 0 { 1 } else { used + 4 });

        canvas.clear(area, canvas.look.ground());
        canvas.write_lines(area.inner(Margin::new(1, 0)), lines);
        if used == 0 || self.popup.is_some() {
            self.draw_hints(canvas, hints);
        }
    }

    fn said(&self, look: Look, room: u16) -> Vec<Text> {
        let lang = look.lang;
        match (self.popup, self.jump, self.notice) {
            (Some(Popup::Prompt(prompt, typed)), ..) => vec![self.prompt_line(prompt, typed, look, room)],
            (Some(Popup::Overwrite(path)), ..) => {
                vec![look.line(lang.file_exists(&tail(&printable(path), room / 3)), Role::Bad)]
            }
            (None, Some(jump), _) => {
                let cancel = lang.working_cancel(&Scope::Everywhere.key(Command::Cancel));
                vec![join(look.line(look.busy(lang.working(), jump), Role::Accent), look.line(cancel, Role::Dim))]
            }
            (None, None, Some(notice)) => look.wrapped(notice, Role::Accent, room - 2),
            _ => Vec::new(),
        }
    }

    fn prompt_line(&self, prompt: &Prompt, typed: &str, look: Look, room: u16) -> Text {
        let label = prompt_label(prompt, self.screen, look.lang);
        let default = if typed.is_empty() { printable(prompt.usual()) } else { String::new() };
        let typed = tail(&printable(typed), room.saturating_sub(label.width() as u16 + 4));
        Text::from(vec![
            look.span(format!("{label} "), Role::Accent),
            look.span(typed, Role::Strong),
            Span::styled(" ", look.chosen()),
            look.span(default, Role::Dim),
        ])
    }

    fn hints(&self, scope: Scope, look: Look) -> Vec<(Command, Text)> {
        let hint = |binding: &Binding| {
            let &(command, _) = binding.commands.last()?;
            let word = match command {
                Command::Play if self.playing => look.lang.hint_pause(),
                Command::Gallery if self.gallery => look.lang.hint_one_board(),
                Command::Tree if self.tree => look.lang.hint_board(),
                _ => binding.hint?(look.lang),
            };
            let keys = look.span(key_names(&binding.key_groups().next()?, look.glyphs), Role::Accent);
            Some((command, Text::from(vec![keys, look.span(format!(" {word}  "), Role::Dim)])))
        };
        scope.offered(look.host, self.capabilities).filter_map(hint).collect()
    }

    fn draw_hints(&self, canvas: &mut Canvas, area: Rect) {
        let mut hints = self.hints(self.scope, canvas.look);
        let mut always: Vec<(Command, Text)> = Vec::new();
        if matches!(self.scope, Scope::Screen(_) | Scope::Report | Scope::Lesson) {
            let mut general = self.hints(Scope::Everywhere, canvas.look);
            always.extend(general.extract_if(.., |(command, _)| matches!(command, Command::Help | Command::Quit)));
            let at = hints.len().min(FIRST_HINTS);
            hints.splice(at..at, general);
        }
        // The two spaces after the last hint need no room.
        while !hints.is_empty()
            && hints.iter().chain(&always).map(|(_, line)| width(line)).sum::<u16>() > area.width + 2
        {
            hints.pop();
        }
        let mut rest = area;
        for (command, line) in hints.into_iter().chain(always) {
            canvas.clickable(left_columns(rest, width(&line) - 2), Click::Command(command));
            rest = canvas.write(rest, line);
        }
    }
}

pub const fn prompt_label(prompt: &Prompt, screen: Screen, lang: Lang) -> &'static str {
    match (prompt, screen) {
        (Prompt::SaveAs, _) => lang.prompt_save(),
        (Prompt::Remark, _) => lang.prompt_remark(),
        (Prompt::Lesson { .. }, _) => lang.prompt_lesson(),
        (Prompt::GoTo, Screen::Solutions) => lang.prompt_solution(),
        (Prompt::GoTo, Screen::Race) => lang.prompt_placement(),
        (Prompt::GoTo, _) => lang.prompt_step(),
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
