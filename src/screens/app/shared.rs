//! What the screens share: the settings, the time, the jobs, and the ways of answering the user.

use std::time::Duration;

use clap::ValueEnum;

use super::{Command, Effect, Host, JobKind, Jobs, Popup, Saved, Scope};
use crate::engine::board::Coords;
use crate::story::options::{Screen, Settings, after, flag_value};
use crate::story::palette::Theme;
use crate::text::i18n::Lang;
use crate::text::notation::printable;

/// What the screen has room for, where a key's meaning depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenSpace {
    /// The width of the screen.
    pub columns: usize,
    pub gallery_columns: usize,
    pub gallery_rows: usize,
    /// The rows of the table by class.
    pub class_rows: usize,
    /// How many lines of an open page are out of sight.
    pub page_overflow: usize,
    /// How many pages a stop's remarks take beyond the first.
    pub more_pages: usize,
}

#[derive(Default)]
pub struct Shared {
    pub settings: Settings,
    pub host: Host,
    pub popup: Option<Popup>,
    /// One line in answer to the last key.
    pub notice: Option<String>,
    /// The screen is black until the next key.
    pub blank: bool,
    /// The lesson that is open, or that a stop was last added to.
    pub lesson_file: Option<String>,
    pub jobs: Jobs,
    pub room: ScreenSpace,
    /// The time since the program started.
    pub now: Duration,
    /// What the front end has yet to do.
    pub effects: Vec<Effect>,
}

impl Shared {
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    pub const fn lang(&self) -> Lang {
        self.settings.lang
    }

    pub fn say(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }

    /// Says what has been done, and how to undo it.
    pub fn say_undoable(&mut self, done: &str) {
        let lang = self.lang();
        let way_back = match self.host {
            Host::Terminal => lang.undo_with(&Scope::Screen(Screen::Search).key(Command::Undo)),
            Host::Browser => lang.undo_with_button().to_owned(),
        };
        self.say(lang.paragraph(&[done, &way_back]));
    }

    /// `word` with a spinner and how far the job has got, if one of this kind is under way.
    pub fn busy(&self, kind: JobKind, word: &str) -> Option<String> {
        Some(self.jobs.busy(kind)?.text(word, self.now))
    }

    /// Carries out a command that concerns no screen.
    pub(super) fn run(&mut self, command: Command) {
        let lang = self.lang();
        let settings = &mut self.settings;
        match command {
            Command::Flip => settings.flipped = !settings.flipped,
            Command::Coords => {
                settings.coords = after(Coords::value_variants(), settings.coords);
                self.say(lang.now_coords(&flag_value(&self.settings.coords)));
            }
            Command::Theme => {
                settings.theme = after(Theme::value_variants(), settings.theme);
                self.say(lang.now_theme(&flag_value(&self.settings.theme)));
            }
            Command::Language => settings.lang = after(Lang::value_variants(), lang),
            Command::Blank => self.blank = true,
            Command::About => {
                self.popup = if matches!(self.popup, Some(Popup::About(_))) { None } else { Some(Popup::About(0)) };
            }
            Command::Help => {
                self.popup = match self.popup {
                    Some(Popup::FirstKeys) => Some(Popup::Help(0)),
                    Some(Popup::Help(_)) => None,
                    // The page has buttons for those, and its help is its menu.
                    _ if self.host == Host::Browser => Some(Popup::Help(0)),
                    _ => Some(Popup::FirstKeys),
                };
            }
            Command::Picture => self.effects.push(Effect::SavePicture),
            Command::Link => self.effects.push(Effect::CopyLink),
            Command::Graphics => self.effects.push(Effect::Graphics),
            Command::Repaint => self.effects.push(Effect::Repaint),
            Command::Suspend => self.effects.push(Effect::Suspend),
            Command::Quit => self.effects.push(Effect::Quit),
            _ => {}
        }
    }

    /// Gives a character to the open prompt; `false` if there is none.
    pub(super) fn type_char(&mut self, c: char) -> bool {
        let Some(Popup::Prompt(prompt, text)) = &mut self.popup else { return false };
        prompt.type_char(text, c);
        true
    }

    pub(super) fn paste(&mut self, text: &str) {
        for c in text.chars().take(1024) {
            self.type_char(c);
        }
    }

    pub(super) fn report(&mut self, saved: Saved) {
        let lang = self.lang();
        match saved {
            Saved::Written(path) => self.say(lang.saved(&printable(&path))),
            Saved::StopAdded { path, is_new } => {
                let name = printable(&path);
                self.say(if is_new { lang.stop_starts_lesson(&name) } else { lang.stop_added(&name) });
                self.lesson_file = Some(path);
            }
            Saved::NoBoard => self.say(lang.no_board_in_view()),
            Saved::Exists(path) => self.popup = Some(Popup::Overwrite(path)),
            Saved::Failed { path, cause } => self.say(lang.not_saved(&printable(&path), &cause)),
        }
    }
}
