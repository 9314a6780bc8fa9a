//! Framed text: the help, the page about the puzzle and menus, which lie over a screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, StatefulWidget, Widget};

use super::lines::width;
use super::{Context, help};
use crate::screens::app::{App, Click, Command, Popup};
use crate::screens::content::{ListItem, about, menu_items, stop_items};
use crate::story::palette::Role;
use crate::widget::{Look, centred, scroll};

/// The frame and the margin inside it.
const BORDER: u16 = 4;
const NARROWEST: u16 = 32;
const WIDEST_HELP: u16 = 124;
const WIDEST_PROSE: u16 = 68;
/// With less of the screen than this beside it, a popup takes the whole width: a sliver would only look like debris.
const SLIVER: u16 = 10;

pub struct Overlay {
    title: String,
    lines: Vec<Line<'static>>,
    scrolled: Scrolled,
}

enum Scrolled {
    By(usize),
    ToLine(usize),
}

impl Overlay {
    /// `None` for a popup that lives in the footer.
    pub fn of_popup(app: &App, cx: &Context, screen_width: u16) -> Option<Self> {
        let &Context { look, lang, .. } = cx;
        let room = screen_width.saturating_sub(BORDER);
        let (title, lines, scrolled) = match *app.shared.popup.as_ref()? {
            Popup::FirstKeys => (lang.first_keys_title(), help::first_keys(app, cx, room), Scrolled::By(0)),
            Popup::Help(by) => (lang.help_title(), help::lines(app, cx, room.min(WIDEST_HELP)), Scrolled::By(by)),
            Popup::About(by) => {
                let paragraphs = about(lang).map(|(text, role)| look.wrapped(text, role, room.min(WIDEST_PROSE)));
                (lang.about_title(), paragraphs.join(&Line::default()), Scrolled::By(by))
            }
            Popup::Menu(menu, chosen) => {
                let (title, items) = menu_items(menu, &app.screens.search, cx.settings);
                (title, menu_lines(items.iter().map(menu_text), chosen, look), Scrolled::ToLine(chosen))
            }
            Popup::Stops(chosen) => {
                let texts = stop_items(app).map(|(number, heading)| format!("{number:>2}  {heading}"));
                (lang.stops_title(), menu_lines(texts, chosen, look), Scrolled::ToLine(chosen))
            }
            Popup::Prompt(..) | Popup::Overwrite(_) => return None,
        };
        Some(Self { title: title.to_owned(), lines, scrolled })
    }

    /// With its frame.
    pub fn height(&self) -> u16 {
        self.lines.len() as u16 + 2
    }
}

impl StatefulWidget for Overlay {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let wanted = self.lines.iter().map(width).max().unwrap_or(0).clamp(NARROWEST, WIDEST_HELP) + BORDER;
        let popup = centred(area, if wanted + SLIVER > area.width { area.width } else { wanted }, self.height());
        let hidden = usize::from(self.height() - popup.height);
        let first = match self.scrolled {
            Scrolled::By(lines) => lines.min(hidden),
            Scrolled::ToLine(line) => scroll(self.lines.len(), self.lines.len() - hidden, line),
        };
        let mut block = look.padded_pane(&self.title, Role::Accent).style(look.ground());
        if first < hidden {
            block = block.title_bottom(look.more_below(cx.lang));
        }

        cx.clickable(area, Click::Command(Command::Cancel));
        for (row, at) in block.inner(popup).rows().zip(first..) {
            cx.clickable(row, Click::MenuLine(at));
        }
        Clear.render(popup, buf);
        Paragraph::new(self.lines).scroll((first as u16, 0)).block(block).render(popup, buf);
    }
}

fn menu_lines(texts: impl Iterator<Item = String>, chosen: usize, look: Look) -> Vec<Line<'static>> {
    let line = |(at, text): (usize, String)| {
        if at == chosen {
            look.line(format!("▸ {text}"), Role::Accent)
        } else {
            look.line(format!("  {text}"), Role::Text)
        }
    };
    texts.enumerate().map(line).collect()
}

fn menu_text(ListItem { text, is_on, is_adjustable }: &ListItem) -> String {
    let checkbox = match is_on {
        Some(true) => "[✓]",
        Some(false) => "[ ]",
        None => "   ",
    };
    if *is_adjustable { format!("{checkbox} ◂ {text} ▸") } else { format!("{checkbox} {text}") }
}
