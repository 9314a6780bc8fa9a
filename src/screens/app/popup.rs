//! What opens over a screen: pages to read, menus and prompts.

use super::action::Input;
use super::bindings::narrow;
use super::{Command, Effect, Scope, Screens, Search, Shared};
use crate::engine::board::{Square, Strategy};
use crate::engine::search::Kind;
use crate::story::options::{Pane, values};
use crate::story::playback::{Breakpoint, Breakpoints};
use crate::text::i18n::Lang;
use crate::text::notation::printable;

/// In bytes.
const LONGEST_TYPED: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Popup {
    /// The few keys that a newcomer needs.
    FirstKeys,
    /// With the number of lines scrolled.
    Help(usize),
    About(usize),
    /// With the line that is chosen.
    Menu(Menu, usize),
    /// The stops of a lesson, with the one that is chosen.
    Stops(usize),
    /// With what has been typed.
    Prompt(Prompt, String),
    /// With the file that exists already.
    Overwrite(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    /// With the row and the square on offer.
    Breakpoints {
        row: usize,
        square: Square,
    },
    Panes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuLine {
    Breakpoint(Breakpoint),
    ClearBreakpoints,
    Pane(Pane),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    GoTo,
    /// For the number of queens.
    Size,
    SaveAs,
    /// For a new stop.
    Remark,
    /// The lesson to add it to: the remark, and the file if none is typed.
    Lesson {
        remark: String,
        usual: String,
    },
}

impl Prompt {
    /// What is taken if nothing is typed.
    pub fn usual(&self) -> &str {
        match self {
            Self::SaveAs => "board.txt",
            Self::Lesson { usual, .. } => usual,
            Self::GoTo | Self::Size | Self::Remark => "",
        }
    }

    /// Adds a character to what has been typed.
    pub(super) fn type_char(&self, text: &mut String, c: char) {
        match self {
            _ if text.len() >= LONGEST_TYPED => {}
            Self::Remark | Self::GoTo | Self::Size if c.is_whitespace() => text.push(' '),
            _ if c.is_control() => {}
            Self::GoTo | Self::Size => text.push(narrow(c)),
            _ => text.push(c),
        }
    }

    /// Acts on what was typed, and returns the prompt that follows, if one does.
    fn accept(&self, typed: &str, screens: &mut Screens, shared: &mut Shared) -> Option<Self> {
        let text = if typed.is_empty() { self.usual() } else { typed };
        match self {
            Self::Remark => {
                let usual = shared.lesson_file.clone().unwrap_or_else(|| "lesson.md".to_owned());
                return Some(Self::Lesson { remark: text.to_owned(), usual });
            }
            Self::Lesson { remark, .. } => {
                let view = screens.view(shared.settings)?;
                shared.effects.push(Effect::AddStop {
                    path: text.to_owned(),
                    heading: view.name(shared.lang()),
                    options: view.words(),
                    remark: remark.clone(),
                });
            }
            Self::SaveAs => screens.play.save(text, false, shared),
            Self::GoTo | Self::Size if text.is_empty() => {}
            Self::GoTo | Self::Size => match number_in(text, shared.lang()) {
                Ok(number) if *self == Self::GoTo => screens.act(Input::GoTo(number), shared),
                Ok(number) => screens.act(Input::Resize(number.try_into().unwrap_or(usize::MAX)), shared),
                Err(why) => shared.say(why),
            },
        }
        None
    }
}

/// The number in `text`, which may have the commas that the screens show, or what is wrong with it.
fn number_in(text: &str, lang: Lang) -> Result<u64, String> {
    /// More steps than weeks of seeking would pass, on any board.
    const FARTHEST: u64 = 999_999_999_999_999;
    /// The characters of a wrong number that are quoted back.
    const QUOTED: usize = 20;
    let has_only_figures = text.chars().all(|c| c.is_ascii_digit() || c == ',' || c == '_');
    let figures = text.chars().filter(char::is_ascii_digit).count();
    match values::number::<0>(text) {
        Ok(number @ ..=FARTHEST) if has_only_figures => Ok(number),
        _ if has_only_figures && figures > FARTHEST.to_string().len() => Err(lang.number_too_large(FARTHEST.into())),
        _ => Err(lang.not_a_number(&printable(&text.chars().take(QUOTED).collect::<String>()))),
    }
}

impl Popup {
    pub const fn scope(&self) -> Scope {
        match self {
            Self::FirstKeys => Scope::FirstKeys,
            Self::Help(_) | Self::About(_) => Scope::Page,
            Self::Menu(..) => Scope::Menu,
            Self::Stops(_) => Scope::Stops,
            Self::Prompt(..) => Scope::Prompt,
            Self::Overwrite(_) => Scope::Overwrite,
        }
    }

    /// Carries out a command, and returns what is open afterwards.
    pub(super) fn run(self, command: Command, screens: &mut Screens, shared: &mut Shared) -> Option<Self> {
        match (self, command) {
            (Self::Help(by), _) => Some(Self::Help(scrolled(by, command, shared.room.page_overflow))),
            (Self::About(by), _) => Some(Self::About(scrolled(by, command, shared.room.page_overflow))),
            (Self::Menu(menu, line), Command::Up | Command::Down) => {
                Some(Self::Menu(menu, cycled(line, command, menu.lines(&screens.search).len())))
            }
            (Self::Menu(menu, line), Command::Confirm) => {
                menu.switch(line, &mut screens.search);
                Some(Self::Menu(menu, line))
            }
            (Self::Menu(menu, line), _) => Some(Self::Menu(menu.adjusted(line, command, &screens.search), line)),
            (Self::Prompt(prompt, mut text), Command::Undo) => {
                text.pop();
                Some(Self::Prompt(prompt, text))
            }
            (Self::Prompt(prompt, text), _) => {
                prompt.accept(text.trim(), screens, shared).map(|next| Self::Prompt(next, String::new()))
            }
            (Self::Stops(_) | Self::FirstKeys, _) => None,
            (Self::Overwrite(path), Command::Yes) => {
                screens.play.save(&path, true, shared);
                None
            }
            (Self::Overwrite(path), _) => Some(Self::Prompt(Prompt::SaveAs, path)),
        }
    }
}

/// The lines by which a page is scrolled after an arrow key.
fn scrolled(by: usize, command: Command, overflow: usize) -> usize {
    const LINES: usize = 3;
    if command == Command::Down { (by + LINES).min(overflow) } else { by.min(overflow).saturating_sub(LINES) }
}

/// Which of `count` choices an arrow key leads to, round and round.
pub fn cycled(at: usize, command: Command, count: usize) -> usize {
    if matches!(command, Command::Down | Command::Next) { (at + 1) % count } else { (at + count - 1) % count }
}

impl Menu {
    pub fn lines(self, search: &Search) -> Vec<MenuLine> {
        let Self::Breakpoints { row, square } = self else {
            let has_test = Command::SafetyTest.is_within(search.at().capabilities());
            return Pane::ALL.into_iter().filter(|&pane| pane != Pane::Test || has_test).map(MenuLine::Pane).collect();
        };
        let never = if search.rules().strategy == Strategy::Plain { Kind::DeadEnd } else { Kind::Conflict };
        let kinds = Kind::ALL.into_iter().filter(|&kind| kind != never).map(Breakpoint::Kind);
        let breakpoints = kinds.chain([Breakpoint::Row(row), Breakpoint::Square(square)]);
        breakpoints.map(MenuLine::Breakpoint).chain([MenuLine::ClearBreakpoints]).collect()
    }

    pub(super) fn switch(self, line: usize, search: &mut Search) {
        match self.lines(search).get(line) {
            Some(&MenuLine::Breakpoint(breakpoint)) => search.breakpoints.toggle(breakpoint),
            Some(MenuLine::ClearBreakpoints) => search.breakpoints = Breakpoints::default(),
            Some(&MenuLine::Pane(pane)) => {
                search.options.panes.toggle(pane);
                search.options.line = None;
            }
            None => {}
        }
    }

    /// The menu with the next or the previous row or square on offer in `line`.
    fn adjusted(self, line: usize, command: Command, search: &Search) -> Self {
        let Self::Breakpoints { row, square } = self else { return self };
        let n = search.rules().size().get();
        match self.lines(search).get(line) {
            Some(MenuLine::Breakpoint(Breakpoint::Row(_))) => {
                Self::Breakpoints { row: cycled(row, command, n), square }
            }
            Some(MenuLine::Breakpoint(Breakpoint::Square(_))) => {
                let at = cycled(square.row * n + square.col, command, n * n);
                Self::Breakpoints { row, square: Square::new(at / n, at % n) }
            }
            _ => self,
        }
    }
}
