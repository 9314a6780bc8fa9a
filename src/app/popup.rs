//! What opens over a screen: pages to read, menus and prompts.

use super::bindings::narrow;
use super::{App, Command, Key, Pane, Scope, Screen, Slot};
use crate::board::{Square, Strategy};
use crate::playback::Breakpoint;
use crate::search::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Popup {
    /// With the number of lines scrolled.
    Help(usize),
    About(usize),
    /// With the line that is chosen.
    Menu(Menu, usize),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    GoTo,
    SaveAs,
}

impl Prompt {
    /// The name that a board is saved under if none is typed.
    pub const DEFAULT_FILE: &str = "board.txt";
}

impl Popup {
    pub const fn scope(&self) -> Scope {
        match self {
            Self::Help(_) | Self::About(_) => Scope::Page,
            Self::Menu(..) => Scope::Menu,
            Self::Prompt(..) => Scope::Prompt,
            Self::Overwrite(_) => Scope::Overwrite,
        }
    }
}

impl App {
    pub fn menu_lines(&self, menu: Menu) -> Vec<MenuLine> {
        let Menu::Breakpoints { row, square } = menu else { return Pane::ALL.map(MenuLine::Pane).into() };
        let never = if self.rules().strategy == Strategy::Plain { Kind::DeadEnd } else { Kind::Conflict };
        let kinds = Kind::ALL.into_iter().filter(|&kind| kind != never).map(Breakpoint::Kind);
        let breakpoints = kinds.chain([Breakpoint::Row(row), Breakpoint::Square(square)]);
        breakpoints.map(MenuLine::Breakpoint).chain([MenuLine::ClearBreakpoints]).collect()
    }

    pub(super) fn open(&mut self, popup: Popup) {
        if let Some(pace) = self.pace_mut() {
            pace.pause();
        }
        self.jobs.cancel(Slot::Stride);
        self.popup = Some(popup);
    }

    pub(super) fn toggle(&mut self, popup: Popup) {
        let same = |open: &Popup| std::mem::discriminant(open) == std::mem::discriminant(&popup);
        if !self.popup.take().is_some_and(|open| same(&open)) {
            self.open(popup);
        }
    }

    /// Gives a character to the open prompt; `false` if there is none that wants it.
    pub(super) fn type_char(&mut self, c: char) -> bool {
        let Some(Popup::Prompt(prompt, text)) = &mut self.popup else { return false };
        match prompt {
            Prompt::GoTo if narrow(c).is_ascii_digit() && text.len() < 40 => text.push(narrow(c)),
            // Numbers are shown with commas, so they are typed and pasted with them too; only quitting gets past.
            Prompt::GoTo => return Scope::Everywhere.command(Key::Char(c)) != Some(Command::Quit),
            Prompt::SaveAs if !c.is_control() && text.len() < 255 => text.push(c),
            Prompt::SaveAs => {}
        }
        true
    }

    pub(super) fn run_popup(&mut self, command: Command) {
        let (Some(popup), n) = (self.popup.take(), self.size().get()) else { return };
        let cycle = |at: usize, len: usize| {
            (at + if matches!(command, Command::Down | Command::Next) { 1 } else { len - 1 }) % len
        };
        let overflow = self.shape.page_overflow;
        let scrolled = |by: usize| {
            if command == Command::Down { (by + 3).min(overflow) } else { by.min(overflow).saturating_sub(3) }
        };
        self.popup = match (popup, command) {
            (Popup::Help(by), _) => Some(Popup::Help(scrolled(by))),
            (Popup::About(by), _) => Some(Popup::About(scrolled(by))),
            (Popup::Menu(menu, line), Command::Up | Command::Down) => {
                Some(Popup::Menu(menu, cycle(line, self.menu_lines(menu).len())))
            }
            (Popup::Menu(menu, line), Command::Confirm) => {
                self.switch(menu, line);
                Some(Popup::Menu(menu, line))
            }
            (Popup::Menu(menu @ Menu::Breakpoints { mut row, mut square }, line), _) => {
                match self.menu_lines(menu).get(line) {
                    Some(MenuLine::Breakpoint(Breakpoint::Row(_))) => row = cycle(row, n),
                    Some(MenuLine::Breakpoint(Breakpoint::Square(_))) => {
                        let at = cycle(square.row * n + square.col, n * n);
                        square = Square::new(at / n, at % n);
                    }
                    _ => {}
                }
                Some(Popup::Menu(Menu::Breakpoints { row, square }, line))
            }
            (Popup::Prompt(prompt, mut text), Command::Undo) => {
                text.pop();
                Some(Popup::Prompt(prompt, text))
            }
            (Popup::Prompt(Prompt::GoTo, text), _) => return self.go_to(&text),
            (Popup::Prompt(Prompt::SaveAs, text), _) => {
                let path = if text.trim().is_empty() { Prompt::DEFAULT_FILE } else { text.trim() };
                return self.save_board(path.to_owned(), false);
            }
            (Popup::Overwrite(path), Command::Yes) => return self.save_board(path, true),
            (Popup::Overwrite(path), _) => Some(Popup::Prompt(Prompt::SaveAs, path)),
            (popup @ Popup::Menu(Menu::Panes, _), _) => Some(popup),
        };
    }

    pub(super) fn pick_menu_line(&mut self, line: usize) {
        if let Some(Popup::Menu(menu, _)) = self.popup {
            self.switch(menu, line);
            self.popup = Some(Popup::Menu(menu, line));
        }
    }

    fn switch(&mut self, menu: Menu, line: usize) {
        match self.menu_lines(menu).get(line) {
            Some(&MenuLine::Breakpoint(breakpoint)) => self.search.breakpoints.toggle(breakpoint),
            Some(MenuLine::ClearBreakpoints) => self.search.breakpoints.0.clear(),
            Some(&MenuLine::Pane(pane)) => self.settings.hidden[pane as usize] ^= true,
            None => {}
        }
    }

    fn go_to(&mut self, digits: &str) {
        /// More steps than weeks of seeking would pass, on any board.
        const FARTHEST: u64 = 999_999_999_999_999;
        let number: Option<u64> = digits.parse().ok().filter(|&number| number <= FARTHEST);
        match (number, self.screen) {
            _ if digits.is_empty() => {}
            (None, _) => self.notice = Some(self.lang().number_too_large(FARTHEST.into())),
            (Some(0), Screen::Solutions) => self.notice = Some(self.lang().solutions_start_at_one().to_owned()),
            (Some(index), Screen::Solutions) => self.go_to_solution(index),
            (Some(tick), Screen::Race) => self.go_to_tick(tick),
            (Some(step), _) => self.go_to_step(step),
        }
    }
}
