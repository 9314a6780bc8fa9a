//! The card with a stop's remarks: under the picture, beside a full-screen one, or alone. Long remarks take several pages.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::lines::{left_title, right_title};
use super::{Context, remarks};
use crate::screens::app::OpenLesson;
use crate::story::lesson::{Block, Stop};
use crate::story::options::Modes;
use crate::story::palette::Role;
use crate::widget::{Look, centred};

const NARROWEST_BESIDE: u16 = 30;
const WIDEST_BESIDE: u16 = 60;
const WIDEST_ALONE: u16 = 72;
const WIDEST_UNDER: u16 = 120;
/// From this height the card under a picture has a blank line above its text and below.
const TALL: u16 = 32;
/// The rows that code or a table must leave to the picture above it.
const SHORTEST_PICTURE: u16 = 10;
/// The frame and the margin inside it: across, and down.
const BORDER: u16 = 4;
const FRAME: u16 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum CardSide {
    Alone,
    Beside,
    Under,
}

/// Some lines of the card.
struct Passage {
    lines: Vec<Line<'static>>,
    /// Code and tables stay on one page if they can.
    stays_whole: bool,
}

pub struct Card {
    pub area: Rect,
    title: String,
    /// Which stop this is, and of what.
    place: String,
    pages: Vec<Vec<Line<'static>>>,
    page: usize,
}

impl Card {
    /// The card, and the room that it leaves for the picture.
    pub fn of(open_lesson: &OpenLesson, look: Look, area: Rect, modes: Modes) -> (Self, Rect) {
        let stop = open_lesson.stop();
        let (side, width) = if stop.view.is_none() {
            (CardSide::Alone, area.width.min(WIDEST_ALONE))
        } else if modes.full_screen && area.width >= 2 * NARROWEST_BESIDE {
            (CardSide::Beside, (area.width * 3 / 8).clamp(NARROWEST_BESIDE, WIDEST_BESIDE))
        } else {
            (CardSide::Under, area.width.min(WIDEST_UNDER))
        };
        let room = width.saturating_sub(BORDER).max(1);
        let mut passages = passages(stop, look, room, side);
        let mut title = stop.heading.clone();
        // A heading that the frame cannot hold is said in full below it.
        if title.width() + usize::from(BORDER) > room.into() {
            let lines = look.wrapped(&std::mem::take(&mut title), Role::Accent, room);
            passages.insert(0, Passage { lines, stays_whole: false });
        }

        let most_lines = most_lines(&passages, side, area.height);
        let mut pages = paged(passages, most_lines);
        if let [only] = &mut pages[..]
            && only.len() + 2 <= most_lines
            && (side != CardSide::Under || area.height >= TALL)
        {
            only.insert(0, Line::default());
            only.push(Line::default());
        }
        let height = pages.iter().map(Vec::len).max().unwrap_or(0).max(1) as u16 + FRAME;
        let [picture, around] = match side {
            CardSide::Alone => [Rect::ZERO, area],
            CardSide::Beside => Layout::horizontal([Fill(1), Length(width)]).areas(area),
            CardSide::Under => Layout::vertical([Fill(1), Length(height)]).areas(area),
        };

        let count = format!("{}/{}", open_lesson.at + 1, open_lesson.lesson.stops.len());
        let named = format!("{} {count}", open_lesson.lesson.title);
        let place = if named.width() > usize::from(room / 2) { count } else { named };
        (Self { area: centred(around, width, height), title, place, pages, page: open_lesson.page }, picture)
    }

    pub const fn more_pages(&self) -> usize {
        self.pages.len().saturating_sub(1)
    }
}

impl StatefulWidget for Card {
    type State = Context;

    fn render(mut self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let page = self.page.min(self.more_pages());
        let place = look.span(format!(" {} ", self.place.trim()), Role::Accent);
        let mut block = look.padded_pane(&self.title, Role::Accent).title_bottom(left_title(place));
        if page < self.more_pages() {
            let more = Span::styled(format!(" {} ▸ ", cx.lang.more_below()), look.chosen());
            block = block.title_bottom(right_title(more));
        }
        Paragraph::new(self.pages.swap_remove(page)).block(block).render(area, buf);
    }
}

/// The remarks in lines of `room` cells. Under a picture there is no room for gaps between paragraphs.
fn passages(stop: &Stop, look: Look, room: u16, side: CardSide) -> Vec<Passage> {
    let mut passages = Vec::new();
    let mut follows_item = false;
    for block in stop.remarks.iter().filter(|block| !matches!(block, Block::Image(_))) {
        let is_item = matches!(block, Block::Item { .. });
        if side != CardSide::Under && !passages.is_empty() && !(is_item && follows_item) {
            passages.push(Passage { lines: vec![Line::default()], stays_whole: false });
        }
        let stays_whole = matches!(block, Block::Code { .. } | Block::Table(_));
        passages.push(Passage { lines: remarks::lines(block, look, room), stays_whole });
        follows_item = is_item;
    }
    passages
}

/// How many lines a page may have, in so many rows.
fn most_lines(passages: &[Passage], side: CardSide, rows: u16) -> usize {
    let all = rows.saturating_sub(FRAME);
    let quarter = (rows / 4).max(2).min(all);
    let most = match side {
        CardSide::Under if passages.iter().any(|passage| passage.stays_whole) => {
            all.saturating_sub(SHORTEST_PICTURE).max(quarter)
        }
        CardSide::Under => quarter,
        CardSide::Alone | CardSide::Beside => all,
    };
    most.max(1).into()
}

/// At least one page.
fn paged(passages: Vec<Passage>, most_lines: usize) -> Vec<Vec<Line<'static>>> {
    let mut pages = Vec::new();
    let mut page: Vec<Line<'static>> = Vec::new();
    for Passage { lines, stays_whole } in passages {
        let would_split = page.len() + lines.len() > most_lines;
        if stays_whole && would_split && lines.len() <= most_lines {
            pages.push(std::mem::take(&mut page));
        }
        for line in lines {
            if page.len() == most_lines {
                pages.push(std::mem::take(&mut page));
            }
            page.push(line);
        }
    }
    pages.push(page);
    pages
}
