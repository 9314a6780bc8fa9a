//! The bar at the top: the tabs, what is special about this search, and its counters.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Text, join, left_columns};
use super::look::{Look, Role};
use crate::engine::board::{Rules, Strategy};
use crate::engine::count::Counters;
use crate::screens::app::{Click, Command, Screens, Search};
use crate::story::options::Screen;
use crate::story::playback::Playhead;
use crate::story::step::out_of;
use crate::text::i18n::{Lang, Num};

pub const COUNTERS: usize = 4;

/// The counters of a search: placed, rejected, backtracks, solutions.
#[derive(Clone, Copy, Debug)]
pub struct Scoreboard {
    now: Counters,
    total: Option<Counters>,
    looks_ahead: bool,
    /// A student's search fills boards that are no solution.
    has_wrong_boards: bool,
}

impl Scoreboard {
    pub fn of(search: &Search) -> Self {
        let has_wrong_boards = match (search.at(), search.total) {
            (Playhead::Theirs(replay), Some(total)) => total.solutions > replay.examination().found as u64,
            _ => false,
        };
        let looks_ahead = search.rules().strategy != Strategy::Plain;
        Self { now: search.step.counters, total: search.total, looks_ahead, has_wrong_boards }
    }

    /// The counters at their widest, where that is known.
    fn at_end(self) -> Self {
        Self { now: self.total.unwrap_or(self.now), ..self }
    }

    pub fn line(self, which: Range<usize>, look: Look) -> Text {
        let lang = look.lang;
        let number = |n: u64| Num::from(n).to_string();
        let failures = if self.looks_ahead {
            (lang.count_dead_ends(), number(self.now.dead_ends))
        } else {
            (lang.count_rejected(), number(self.now.conflicts))
        };
        let full_boards = if self.has_wrong_boards { lang.count_full_boards() } else { lang.count_solutions() };
        let all: [(&str, String); COUNTERS] = [
            (lang.count_placed(), number(self.now.placed)),
            failures,
            (lang.count_backtracks(), number(self.now.backtracks)),
            (full_boards, out_of(Some(self.now.solutions), self.total.map(|total| total.solutions))),
        ];
        let mut line = Text::default();
        for (name, value) in &all[which] {
            let gap = if line.spans.is_empty() { "" } else { "  " };
            line.extend([look.span(format!("{gap}{name} "), Role::Dim), look.span(value, Role::Text)]);
        }
        line
    }
}

/// How the tabs that are not open are written.
#[derive(Clone, Copy)]
enum Tabs {
    Roomy,
    Tight,
    Numbers,
}

pub struct Header {
    title: String,
    screen: Screen,
    variation: Text,
    tally: Option<Scoreboard>,
    tabs: Tabs,
    /// The counters from this one on are in the header, and the Search screen finds room for the others.
    pub first_counter: usize,
}

impl Header {
    /// As much as fits in `room`, going by the counters' final values so that nothing moves as they grow.
    pub fn fitted(screens: &Screens, tally: Option<Scoreboard>, look: Look, room: u16) -> Self {
        let screen = screens.screen;
        let rules = screens.rules();
        let title = format!(" {} ", look.lang.queens_title(screens.queens().into()));
        let variation = variation(screen, rules, look);
        let mut header = Self { title, screen, variation, tally, tabs: Tabs::Roomy, first_counter: 0 };
        let widest_first = [
            (Tabs::Roomy, 0),
            (Tabs::Tight, 0),
            (Tabs::Roomy, COUNTERS - 1),
            (Tabs::Tight, COUNTERS - 1),
            (Tabs::Numbers, COUNTERS - 1),
            (Tabs::Numbers, COUNTERS),
        ];
        for (tabs, first_counter) in widest_first {
            header.tabs = tabs;
            header.first_counter = first_counter;
            let tabs: usize = Screen::ALL.into_iter().map(|screen| header.tab(screen, look.lang).width()).sum();
            if header.title.width() + tabs + 1 + header.status(tally.map(Scoreboard::at_end), look).width()
                <= room.into()
            {
                break;
            }
        }
        header
    }

    /// For a program whose search is not drawn, and whose N may not be known.
    pub fn drop_size(&mut self) {
        " queens ".clone_into(&mut self.title);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let mut rest = canvas.write(area, look.span(&self.title, Role::Accent));
        for screen in Screen::ALL {
            let style = if screen == self.screen { look.chosen() } else { look.text(Role::Dim) };
            let start = rest;
            rest = canvas.write(rest, Span::styled(self.tab(screen, look.lang), style));
            canvas.clickable(Rect { width: start.width - rest.width, ..start }, Click::Command(Command::Show(screen)));
        }
        canvas.write_right(left_columns(rest, rest.width.saturating_sub(1)), self.status(self.tally, look));
    }

    fn tab(&self, screen: Screen, lang: Lang) -> String {
        let number = screen as usize + 1;
        match if screen == self.screen { Tabs::Roomy } else { self.tabs } {
            Tabs::Roomy => format!(" {number} {} ", screen.name(lang)),
            Tabs::Tight => format!("{number} {} ", screen.name(lang)),
            Tabs::Numbers => format!(" {number} "),
        }
    }

    fn status(&self, tally: Option<Scoreboard>, look: Look) -> Text {
        let counters = tally.map(|tally| tally.line(self.first_counter..COUNTERS, look));
        join(self.variation.clone(), counters.unwrap_or_default())
    }
}

/// What makes this search differ from the classic one.
pub fn variation(screen: Screen, rules: &Rules, look: Look) -> Text {
    let lang = look.lang;
    let mut words = Vec::<String>::new();
    if screen == Screen::Search {
        if rules.strategy != Strategy::Plain {
            words.push(lang.strategy_label(rules.strategy).to_owned());
        }
        words.extend(rules.mistake.map(|mistake| lang.mistake_label(mistake).to_owned()));
    }
    if !matches!(screen, Screen::Play | Screen::Repair) {
        let pins = rules.puzzle.pins().queens().count();
        let blocks = rules.puzzle.blocks().len();
        if pins > 0 {
            words.push(lang.pin_count(pins));
        }
        if blocks > 0 {
            words.push(lang.block_count(blocks));
        }
    }
    look.line(words.join(", "), Role::Keyword)
}
