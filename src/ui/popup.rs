//! What lies over a screen: the help, the page about the puzzle, menus, and the tour's card.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Text, centred, scroll, split_bottom, width};
use super::help;
use super::look::{Look, Role};
use crate::app::{App, Command, Menu, MenuLine, Pick, Popup, Tour};
use crate::playback::Breakpoint;

/// The frame and the margin inside it.
const BORDER: u16 = 4;

/// A popup's title and lines, for a screen this wide.
fn contents(app: &App, look: Look, screen_width: u16) -> Option<(&'static str, Vec<Text>)> {
    let (lang, room) = (app.lang(), screen_width.saturating_sub(BORDER));
    Some(match app.popup.as_ref()? {
        Popup::Help(_) => (lang.help_title(), help::lines(app, look, room.min(124))),
        Popup::About(_) => {
            let paragraphs = [lang.about_history(), lang.about_solutions(), lang.about_method()];
            let mut lines = paragraphs.map(|text| look.wrapped(text, Role::Text, room.min(68))).join(&Text::default());
            lines.extend([Text::default(), look.line(concat!("queens ", env!("CARGO_PKG_VERSION")), Role::Dim)]);
            (lang.about_title(), lines)
        }
        Popup::Menu(menu, chosen) => {
            let lines = app
                .menu_lines(*menu)
                .into_iter()
                .enumerate()
                .map(|(at, line)| menu_line(app, look, line, at == *chosen));
            (if *menu == Menu::Panes { lang.panes_title() } else { lang.breakpoints_title() }, lines.collect())
        }
        Popup::Prompt(..) | Popup::Overwrite(_) => return None,
    })
}

fn menu_line(app: &App, look: Look, line: MenuLine, chosen: bool) -> Text {
    let (lang, breakpoints) = (app.lang(), &app.search.breakpoints);
    let tick = |on: bool| if on { "[✓]" } else { "[ ]" };
    let text = match line {
        MenuLine::Breakpoint(set @ Breakpoint::Kind(_)) => {
            format!("{} {}", tick(breakpoints.contains(set)), set.name(app.namer()))
        }
        MenuLine::Breakpoint(set) => format!("{} ◂ {} ▸", tick(breakpoints.contains(set)), set.name(app.namer())),
        MenuLine::ClearBreakpoints => format!("    {}", lang.clear_breakpoints(breakpoints.0.len())),
        MenuLine::Pane(pane) => format!("{} {}", tick(app.settings.shows(pane)), pane.name(lang)),
    };
    if chosen { look.line(format!("▸ {text}"), Role::Accent) } else { look.line(format!("  {text}"), Role::Text) }
}

/// How many lines of the open popup do not fit in `area`.
pub fn overflow(app: &App, look: Look, area: Rect) -> usize {
    contents(app, look, area.width).map_or(0, |(_, lines)| (lines.len() + 2).saturating_sub(area.height.into()))
}

pub fn draw(canvas: &mut Canvas, screen: Rect, app: &App) {
    let look = canvas.look;
    let Some((title, lines)) = contents(app, look, screen.width) else { return };
    let wanted = lines.iter().map(width).max().unwrap_or(0).max(32) + BORDER;
    // A sliver of the screen on either side would only look like debris.
    let area = centred(screen, if wanted + 10 > screen.width { screen.width } else { wanted }, lines.len() as u16 + 2);
    canvas.pickable(screen, Pick::Command(Command::Cancel));
    canvas.clear(area, look.ground());
    let inner = canvas.pane(area, title, Role::Accent).inner(Margin::new(1, 0));
    let hidden = lines.len().saturating_sub(inner.height.into());
    let first = match app.popup {
        Some(Popup::Help(by) | Popup::About(by)) => by.min(hidden),
        Some(Popup::Menu(_, chosen)) => scroll(lines.len(), inner.height.into(), chosen),
        _ => 0,
    };
    for (row, (at, line)) in inner.rows().zip(lines.into_iter().enumerate().skip(first)) {
        canvas.write(row, line);
        canvas.pickable(row, Pick::MenuLine(at));
    }
    if first < hidden {
        let more = look.span(format!(" ▾ {} ", app.lang().more_below()), Role::Accent);
        canvas.write_right(split_bottom(area, 1).1.inner(Margin::new(2, 0)), more);
    }
}

fn tour_lines(tour: &Tour, app: &App, look: Look, screen_width: u16) -> Vec<Text> {
    look.wrapped(&tour.text(app.lang()), Role::Strong, screen_width.saturating_sub(BORDER))
}

pub fn tour_height(app: &App, look: Look, screen_width: u16) -> u16 {
    let least = 200u16.div_ceil(screen_width.max(1));
    app.tour.as_ref().map_or(0, |tour| (tour_lines(tour, app, look, screen_width).len() as u16).max(least) + 2)
}

pub fn draw_tour(canvas: &mut Canvas, area: Rect, app: &App) {
    if let Some(tour) = &app.tour {
        let inner = canvas.pane(area, &app.lang().tour_title(tour.at + 1, Tour::STOPS), Role::Accent);
        canvas.write_lines(inner.inner(Margin::new(1, 0)), tour_lines(tour, app, canvas.look, area.width));
    }
}
