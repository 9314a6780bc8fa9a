//! The screens in a terminal's cells, as ratatui widgets. They draw what `content` describes, and change nothing.

mod array;
mod backend;
mod board;
mod calls;
mod card;
mod chart;
mod choices;
mod code;
mod context;
mod field;
mod flags;
mod footer;
mod gallery;
mod header;
mod help;
mod lines;
mod panes;
mod play;
mod popup;
mod program;
mod race;
mod remarks;
mod repair;
mod ruled_out;
mod search;
mod side;
mod solutions;
mod story;
mod timeline;
mod tree;
mod values;
mod verdict;

pub use backend::AnsiBackend;
use card::Card;
pub use context::{Abilities, Context, Regions};
use footer::Footer;
use gallery::Gallery;
use header::{Header, status};
use popup::Overlay;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Color;
use ratatui::text::Text;
use ratatui::widgets::{StatefulWidget, Widget};

use super::app::{App, Click, Command, Scope, ScreenSpace, VerdictScreen};
use super::content::{Content, SolutionsContent};
use crate::story::palette::Role;
use crate::story::scene::Tint;
use crate::widget::{Look, centred};

/// Below this the screen only says what it needs.
const SMALLEST: Size = Size::new(40, 12);

/// ```text
/// header, or the remarks of a lesson
/// body
/// timeline
/// a line on the way back to a lesson
/// footer
/// ```
struct ScreenLayout {
    header: Rect,
    /// What the card leaves.
    body: Rect,
    card: Option<Card>,
    timeline: Rect,
    way_back: Rect,
    /// What a popup may cover: all but the footer.
    popup: Rect,
}

impl ScreenLayout {
    fn of(app: &App, look: Look, area: Rect) -> Self {
        let has_bars = !app.screens.modes.full_screen;
        // During a lesson the screen is the lesson.
        let has_controls = has_bars && app.on_script().is_none();
        let has_timeline = has_controls && app.screens.pace().is_some() && !app.screens.shows_class_table();
        let is_off_script = app.open_lesson.as_ref().is_some_and(|lesson| lesson.off_script);
        let rows = [
            Length(has_controls.into()),
            Fill(1),
            Length(has_timeline.into()),
            Length(is_off_script.into()),
            Length(has_bars.into()),
        ];
        let [header, body, timeline, way_back, _] = Layout::vertical(rows).areas(area);
        let (card, body) = match app.on_script().map(|lesson| Card::of(lesson, look, body)) {
            Some((card, rest)) => (Some(card), rest),
            None => (None, body),
        };
        Self { header, body, card, timeline, way_back, popup: Rect { height: area.height.saturating_sub(1), ..area } }
    }
}

impl StatefulWidget for &App {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        cx.motion = self.motion.frame(self.shared.now);
        buf.set_style(area, if self.shared.blank { look.black() } else { look.ground() });
        if self.shared.blank {
            cx.clickable(area, Click::Command(Command::Blank));
        } else if area.width < SMALLEST.width || area.height < SMALLEST.height {
            let text =
                Text::from(look.wrapped(&cx.lang.too_small(SMALLEST.width, SMALLEST.height), Role::Strong, area.width));
            let room = centred(area, text.width() as u16, text.height() as u16);
            text.render(room, buf);
        } else {
            draw_parts(self, area, buf, cx);
        }
        mend_wide_characters(buf, look);
        look.glyphs.substitute(area, buf);
    }
}

fn draw_parts(app: &App, area: Rect, buf: &mut Buffer, cx: &mut Context) {
    let layout = ScreenLayout::of(app, cx.look, area);
    let body = layout.body;
    let content = Content::of(app);
    match &content {
        _ if body.width < SMALLEST.width / 2 || body.height < SMALLEST.height / 3 => {}
        Content::Search(content) => content.render(body, buf, cx),
        Content::Solutions(SolutionsContent::Some(content)) => content.render(body, buf, cx),
        Content::Solutions(SolutionsContent::None(content)) => content.render(body, buf, cx),
        Content::Play(content) => content.render(body, buf, cx),
        Content::Race(content) => content.render(body, buf, cx),
        Content::Repair(content) => content.render(body, buf, cx),
        Content::Verdict(content) => content.render(body, buf, cx),
        Content::Nothing => {}
    }
    Header::fitted(&app.screens, &content, cx, area.width).render(layout.header, buf, cx);
    if let Some(timeline) = content.timeline().filter(|_| !layout.timeline.is_empty()) {
        timeline.render(layout.timeline.inner(Margin::new(1, 0)), buf, cx);
    }
    if let Some(mut card) = layout.card {
        card.aside = status(&app.screens, &content, cx.look, cx.lang);
        let area = card.area;
        card.render(area, buf, cx);
    } else if let Some(open) = &app.open_lesson {
        let text = cx.lang.off_script(&Scope::Everywhere.key(Command::Script), open.at + 1, open.lesson.stops.len());
        cx.look.badge_span(&text, Tint::Cursor).render(layout.way_back, buf);
    }
    if let Some(popup) = Overlay::of_popup(app, cx, area.width) {
        popup.render(layout.popup, buf, cx);
    }
    let place = content.timeline().filter(|_| app.on_script().is_some()).map(|timeline| timeline.label.as_str());
    Footer { app, place }.render(area, buf, cx);
}

/// ratatui leaves half of a wide character behind when the other half is drawn over, as at the edge of a popup.
fn mend_wide_characters(buf: &mut Buffer, look: Look) {
    for row in buf.content.chunks_mut(buf.area.width.max(1).into()) {
        let mut x = 0;
        while x < row.len() {
            let is_wide = row[x].symbol().len() > 1 && row[x].cell_width() > 1;
            if is_wide && row.get(x + 1).is_some_and(|half| half.symbol() == " ") {
                x += 1;
                row[x] = Cell::EMPTY;
            } else if is_wide {
                row[x].set_char(' ');
            } else if row[x].bg == Color::Reset && !look.is_mono() {
                row[x].set_style(look.ground());
            }
            x += 1;
        }
    }
}

/// What a screen of this size has room for.
pub fn room(app: &App, abilities: Abilities, area: Rect) -> ScreenSpace {
    let cx = Context::new(app, abilities);
    let layout = ScreenLayout::of(app, cx.look, area);
    let solutions = &app.screens.solutions;
    let gallery = solutions::gallery_area(layout.body, solutions.size());
    let grid = Gallery::fitting(solutions.size(), solutions.gallery_count(), cx.look, gallery);
    let table = Gallery::table(solutions.size(), solutions.classes, cx.look, solutions::table_area(layout.body));
    let page_overflow = match (Overlay::of_popup(app, &cx, area.width), &app.screens.verdict) {
        (Some(popup), _) => popup.height().saturating_sub(layout.popup.height).into(),
        (None, Some(VerdictScreen { text: Some(text), .. })) => verdict::overflow(text, cx.look, layout.body),
        (None, _) => 0,
    };
    ScreenSpace {
        columns: area.width.into(),
        gallery_columns: grid.columns.into(),
        gallery_rows: grid.rows.into(),
        class_rows: table.rows.into(),
        page_overflow,
        more_pages: layout.card.map_or(0, |card| card.more_pages()),
    }
}
