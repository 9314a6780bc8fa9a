//! The bar at the top: the tabs, what is special about this search, and its counters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::lines::{join, width};
use crate::screens::app::{Click, Command, Screens};
use crate::screens::content::{Content, RichText, SolutionsContent, counters, variation};
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::text::i18n::Lang;
use crate::widget::Look;

const COUNTERS: usize = 4;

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
    tabs: Tabs,
    status: Line<'static>,
}

/// What is special about the search in view, and the mode that it is watched in.
pub fn status(screens: &Screens, content: &Content, look: Look, lang: Lang) -> Line<'static> {
    let mode = match content {
        Content::Search(content) => content.mode.as_deref(),
        Content::Solutions(SolutionsContent::Some(content)) if screens.shows_class_table() => {
            Some(content.totals.as_str())
        }
        _ => None,
    };
    join(look.line(variation(screens, lang), Role::Keyword), look.line(mode.unwrap_or_default(), Role::Accent))
}

fn counters_line(counters: &[RichText], look: Look) -> Line<'static> {
    let mut line = Line::default();
    for counter in counters {
        line.push_span(if line.spans.is_empty() { "" } else { "  " });
        line.extend(look.rich(counter));
    }
    line
}

impl Header {
    /// As much as fits in `room`, going by the counters' final values so that nothing moves as they grow.
    pub fn fitted(screens: &Screens, content: &Content, cx: &Context, room: u16) -> Self {
        let &Context { look, lang, .. } = cx;
        let search = &screens.search;
        let (now, at_end) = match content {
            Content::Search(content) if content.mode.is_none() => {
                (&content.counters[..], counters(search, &search.total.unwrap_or(search.step.counters), lang))
            }
            _ => (&[][..], Vec::new()),
        };
        let special = status(screens, content, look, lang);
        let status = |counters: &[RichText], first: usize| {
            join(special.clone(), counters_line(counters.get(first..).unwrap_or_default(), look))
        };
        // The N of a program whose search is not drawn may not be known.
        let title = match screens.screen {
            Screen::Verdict => " queens ".to_owned(),
            _ => format!(" {} ", lang.queens_title(screens.queens().into())),
        };
        let screen = screens.screen.tab();
        let mut header = Self { title, screen, tabs: Tabs::Roomy, status: Line::default() };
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
            header.status = status(now, first_counter);
            let tabs: usize = Screen::ALL.into_iter().map(|screen| header.tab(screen, lang).width()).sum();
            if header.title.width() + tabs + 1 + status(&at_end, first_counter).width() <= room.into() {
                break;
            }
        }
        header
    }

    fn tab(&self, screen: Screen, lang: Lang) -> String {
        let number = screen as usize + 1;
        match if screen == self.screen { Tabs::Roomy } else { self.tabs } {
            Tabs::Roomy => format!(" {number} {} ", screen.name(lang)),
            Tabs::Tight => format!("{number} {} ", screen.name(lang)),
            Tabs::Numbers => format!(" {number} "),
        }
    }
}

impl StatefulWidget for Header {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let mut line = look.line(&self.title, Role::Accent);
        for screen in Screen::ALL {
            let style = if screen == self.screen { look.chosen() } else { look.text(Role::Dim) };
            let tab = Span::styled(self.tab(screen, cx.lang), style);
            let place = Rect { x: area.x + width(&line), width: tab.width() as u16, ..area };
            cx.clickable(place, Click::Command(Command::Show(screen)));
            line.push_span(tab);
        }
        line.push_span(" ".repeat(area.width.saturating_sub(width(&line) + width(&self.status) + 1).into()));
        line.extend(self.status);
        line.render(area, buf);
    }
}
