//! Drawing. It reads the app and changes nothing.

mod ansi;
mod board;
mod canvas;
mod chart;
mod chrome;
mod code;
mod gallery;
mod glyphs;
mod help;
mod look;
mod narrator;
mod palette;
mod panes;
mod play;
mod popup;
mod quiz;
mod race;
mod scene;
mod search;
mod solutions;
mod sprites;
mod stack;
mod story;
mod timeline;
mod tree;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use ansi::Painter;
pub use canvas::{Regions, wrap};
pub use glyphs::Glyphs;
pub use look::{Abilities, Depth, Ink, Tint};
pub use narrator::{Narration, Narrator, out_of};
pub use palette::{Colour, Palette};
pub use scene::{Figure, Scene};

use crate::app::{App, Screen, Shape};
use canvas::{Canvas, centred, split_bottom, split_top};
use look::{Look, Role};

/// Below this, in columns and rows, the screen only says what it needs.
const SMALLEST: (u16, u16) = (40, 12);

/// Draws the whole screen into `buffer`, and returns what the mouse can pick there.
pub fn draw(app: &App, abilities: Abilities, buffer: &mut Buffer) -> Regions {
    let (area, look) = (buffer.area, Look::new(app.settings.theme, abilities));
    let mut canvas = Canvas { buffer, look, regions: Regions::default() };
    canvas.clear(area, look.ground());
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let lines = look.wrapped(&app.lang().too_small(SMALLEST.0, SMALLEST.1), Role::Strong, area.width);
        let room = centred(area, lines.iter().map(canvas::width).max().unwrap_or(0), lines.len() as u16);
        canvas.write_lines(room, lines);
    } else {
        let parts = Parts::of(app, look, area);
        match app.screen {
            Screen::Search => search::draw(&mut canvas, parts.body, app),
            Screen::Solutions => solutions::draw(&mut canvas, parts.body, app),
            Screen::Play => play::draw(&mut canvas, parts.body, app),
            Screen::Race => race::draw(&mut canvas, parts.body, app),
        }
        chrome::draw_header(&mut canvas, parts.header, app);
        popup::draw_tour(&mut canvas, parts.tour, app);
        popup::draw(&mut canvas, split_bottom(area, 1).0, app);
        chrome::draw_footer(&mut canvas, area, app);
    }
    let Canvas { buffer, regions, .. } = canvas;
    if look.glyphs != Glyphs::Unicode {
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            let shown = cell.symbol().chars().next().map_or(' ', |c| look.glyphs.stand_in(c));
            cell.set_char(shown);
        }
    }
    regions
}

/// What a screen of this size has room for.
pub fn shape(app: &App, abilities: Abilities, area: Rect) -> Shape {
    let look = Look::new(app.settings.theme, abilities);
    let grid = gallery::Grid::of(app, look, solutions::gallery_area(app, Parts::of(app, look, area).body));
    Shape {
        gallery_columns: grid.columns.into(),
        gallery_rows: grid.rows.into(),
        page_overflow: popup::overflow(app, look, split_bottom(area, 1).0),
    }
}

/// The board in view and its caption, for a picture.
pub fn board_in_view(app: &App) -> Option<(Scene, String)> {
    match app.screen {
        Screen::Search => Some((search::scene(app), search::narration(app).sentence)),
        Screen::Solutions => Some((solutions::scene(app)?, solutions::caption(app))),
        Screen::Play => Some((play::scene(app, false), String::new())),
        Screen::Race => app.race.race.lanes.last().map(|lane| (race::scene(lane, app), race::lane_name(lane, app))),
    }
}

/// Whether the board has the screen to itself. A question or the tour needs more than the one line.
fn is_full_screen(app: &App) -> bool {
    app.settings.full_screen && app.tour.is_none()
}

struct Parts {
    header: Rect,
    body: Rect,
    tour: Rect,
}

impl Parts {
    fn of(app: &App, look: Look, area: Rect) -> Self {
        let bars = u16::from(!is_full_screen(app));
        let (header, rest) = split_top(split_bottom(area, bars).0, bars);
        let (body, tour) = split_bottom(rest, popup::tour_height(app, look, area.width));
        Self { header, body, tour }
    }
}
