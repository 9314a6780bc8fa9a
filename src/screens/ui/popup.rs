//! Framed text: the help, the page about the puzzle and menus, which lie over a screen.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Text, bottom_rows, centred, scroll, width};
use super::help;
use super::look::{Look, Role};
use crate::screens::app::{App, Click, Command, Menu, MenuLine, Popup, Search};
use crate::story::playback::Breakpoint;

/// The frame and the margin inside it.
const BORDER: u16 = 4;
const NARROWEST: u16 = 32;
const WIDEST_HELP: u16 = 124;
const WIDEST_PROSE: u16 = 68;
/// With less of the screen than this beside it, a popup takes the whole width: a sliver would only look like debris.
const SLIVER: u16 = 10;

pub struct Overlay {
    title: String,
    lines: Vec<Text>,
    scrolled: Scrolled,
}

enum Scrolled {
    By(usize),
    ToLine(usize),
}

impl Overlay {
    /// `None` for a popup that lives in the footer.
    pub fn of_popup(app: &App, look: Look, screen_width: u16) -> Option<Self> {
        let lang = look.lang;
        let room = screen_width.saturating_sub(BORDER);
        let search = &app.screens.search;
        let (title, lines, scrolled) = match *app.shared.popup.as_ref()? {
            Popup::FirstKeys => (lang.first_keys_title(), help::first_keys(app, look, room), Scrolled::By(0)),
            Popup::Help(by) => (lang.help_title(), help::lines(app, look, room.min(WIDEST_HELP)), Scrolled::By(by)),
            Popup::About(by) => (lang.about_title(), about(look, room.min(WIDEST_PROSE)), Scrolled::By(by)),
            Popup::Menu(menu, chosen) => {
                let title = if menu == Menu::Panes { lang.panes_title() } else { lang.breakpoints_title() };
                let texts: Vec<String> =
                    menu.lines(search).into_iter().map(|line| menu_text(line, search, look)).collect();
                (title, menu_lines(&texts, chosen, look), Scrolled::ToLine(chosen))
            }
            Popup::Stops(chosen) => {
                let texts: Vec<String> = (1..)
                    .zip(&app.open_lesson.as_ref()?.lesson.stops)
                    .map(|(number, stop)| format!("{number:>2}  {}", stop.heading))
                    .collect();
                (lang.stops_title(), menu_lines(&texts, chosen, look), Scrolled::ToLine(chosen))
            }
            Popup::Prompt(..) | Popup::Overwrite(_) => return None,
        };
        Some(Self { title: title.to_owned(), lines, scrolled })
    }

    /// With its frame.
    pub fn height(&self) -> u16 {
        self.lines.len() as u16 + 2
    }

    pub fn draw_popup(self, canvas: &mut Canvas, screen: Rect) {
        let look = canvas.look;
        let wanted = self.lines.iter().map(width).max().unwrap_or(0).clamp(NARROWEST, WIDEST_HELP) + BORDER;
        let area = centred(screen, if wanted + SLIVER > screen.width { screen.width } else { wanted }, self.height());
        let hidden = usize::from(self.height() - area.height);
        let first = match self.scrolled {
            Scrolled::By(lines) => lines.min(hidden),
            Scrolled::ToLine(line) => scroll(self.lines.len(), self.lines.len() - hidden, line),
        };

        canvas.clickable(screen, Click::Command(Command::Cancel));
        canvas.clear(area, look.ground());
        let inner = canvas.pane(area, &self.title, Role::Accent).inner(Margin::new(1, 0));
        for (row, (at, line)) in inner.rows().zip(self.lines.into_iter().enumerate().skip(first)) {
            canvas.write(row, line);
            canvas.clickable(row, Click::MenuLine(at));
        }
        if first < hidden {
            let more = look.span(format!(" ▾ {} ", look.lang.more_below()), Role::Accent);
            canvas.write_right(bottom_rows(area, 1).inner(Margin::new(2, 0)), more);
        }
    }
}

fn about(look: Look, room: u16) -> Vec<Text> {
    let paragraphs = [look.lang.about_history(), look.lang.about_solutions(), look.lang.about_method()];
    let mut lines = paragraphs.map(|text| look.wrapped(text, Role::Text, room)).join(&Text::default());
    lines.extend([Text::default(), look.line(concat!("queens ", env!("CARGO_PKG_VERSION")), Role::Dim)]);
    lines
}

fn menu_lines(texts: &[String], chosen: usize, look: Look) -> Vec<Text> {
    let line = |(at, text): (usize, &String)| {
        if at == chosen {
            look.line(format!("▸ {text}"), Role::Accent)
        } else {
            look.line(format!("  {text}"), Role::Text)
        }
    };
    texts.iter().enumerate().map(line).collect()
}

fn menu_text(line: MenuLine, search: &Search, look: Look) -> String {
    let breakpoints = &search.breakpoints;
    let namer = look.namer(search.rules().size());
    let checkbox = |on: bool| if on { "[✓]" } else { "[ ]" };
    match line {
        MenuLine::Breakpoint(set @ Breakpoint::Kind(_)) => {
            format!("{} {}", checkbox(breakpoints.contains(set)), search.name(set, namer))
        }
        MenuLine::Breakpoint(set) => format!("{} ◂ {} ▸", checkbox(breakpoints.contains(set)), search.name(set, namer)),
        MenuLine::ClearBreakpoints => format!("    {}", look.lang.clear_breakpoints(breakpoints.count())),
        MenuLine::Pane(pane) => format!("{} {}", checkbox(search.panes.shows(pane)), pane.name(look.lang)),
    }
}
