//! The card with a stop's remarks: over the picture, beside a full-screen one, or alone. Long remarks take several pages.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::lines::{join, left_title, right_title, width};
use super::{Context, remarks};
use crate::screens::app::OpenLesson;
use crate::story::lesson::{Block, Stop};
use crate::story::palette::Role;
use crate::widget::{Look, centred};

const NARROWEST_BESIDE: u16 = 30;
const WIDEST_BESIDE: u16 = 60;
const WIDEST_ALONE: u16 = 72;
const WIDEST_OVER: u16 = 120;
/// The lines that are always kept over a picture, so that it holds still from stop to stop.
const LINES_OVER: u16 = 3;
/// What a chessboard and its sentence need.
const USUAL_PICTURE: u16 = 19;
/// From this height there is a blank line between the remarks and the picture under them.
const TALL: u16 = 27;
/// The rows that code or a table must leave to the picture under it.
const SHORTEST_PICTURE: u16 = 10;
/// The frame and the margin inside it: across, and down.
const BORDER: u16 = 4;
const FRAME: u16 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum CardSide {
    Alone,
    Beside,
    Over,
}

/// Some lines of the card.
struct Passage {
    lines: Vec<Line<'static>>,
    /// Code and tables stay on one page if they can.
    stays_whole: bool,
}

pub struct Card {
    pub area: Rect,
    side: CardSide,
    /// What is special about the search in view.
    pub aside: Line<'static>,
    title: String,
    /// Which stop this is, and of what.
    place: String,
    pages: Vec<Vec<Line<'static>>>,
    page: usize,
}

impl Card {
    /// The card, and the room that it leaves for the picture.
    pub fn of(open_lesson: &OpenLesson, look: Look, area: Rect) -> (Self, Rect) {
        let stop = open_lesson.stop();
        let (side, width) = if stop.view.is_none() {
            (CardSide::Alone, area.width.min(WIDEST_ALONE))
        } else if open_lesson.wants_board_alone() && area.width >= 2 * NARROWEST_BESIDE {
            (CardSide::Beside, (area.width * 3 / 8).clamp(NARROWEST_BESIDE, WIDEST_BESIDE))
        } else {
            (CardSide::Over, area.width.min(WIDEST_OVER))
        };
        let room = width.saturating_sub(if side == CardSide::Over { 2 } else { BORDER }).max(1);
        let mut passages = passages(stop, look, room, side);
        let mut title = stop.heading.clone();
        // A heading that the frame cannot hold is said in full below it.
        if title.width() + 2 * usize::from(BORDER) > room.into() {
            let lines = look.wrapped(&std::mem::take(&mut title), Role::Accent, room);
            passages.insert(0, Passage { lines, stays_whole: false });
        }

        let most_lines = most_lines(&passages, side, area.height);
        let mut pages = paged(passages, most_lines);
        if let [only] = &mut pages[..]
            && only.len() + 2 <= most_lines
            && side != CardSide::Over
        {
            only.insert(0, Line::default());
            only.push(Line::default());
        }
        let lines = pages.iter().map(Vec::len).max().unwrap_or(0).max(1) as u16;
        let height =
            if side == CardSide::Over { 1 + lines.max(LINES_OVER.min(most_lines as u16)) } else { lines + FRAME };
        let [picture, around] = match side {
            CardSide::Alone => [Rect::ZERO, area],
            CardSide::Beside => Layout::horizontal([Fill(1), Length(width)]).areas(area),
            CardSide::Over => {
                let [around, picture] =
                    Layout::vertical([Length(height), Fill(1)]).spacing(u16::from(area.height >= TALL)).areas(area);
                [picture, around]
            }
        };

        let count = format!("{}/{}", open_lesson.at + 1, open_lesson.lesson.stops.len());
        let named = format!("{} {count}", open_lesson.lesson.title);
        let place = if named.width() > usize::from(room / 2) { count } else { named };
        let area = if side == CardSide::Over { around } else { centred(around, width, height) };
        (Self { area, side, aside: Line::default(), title, place, pages, page: open_lesson.page }, picture)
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
        let more =
            (page < self.more_pages()).then(|| Span::styled(format!(" {} ▸ ", cx.lang.more_below()), look.chosen()));
        let lines = self.pages.swap_remove(page);
        if self.side == CardSide::Over {
            let [heading, text] = Layout::vertical([Length(1), Fill(1)]).horizontal_margin(1).areas(area);
            let title = look.line(&self.title, Role::Accent);
            let place = look.line(self.place.trim(), Role::Dim);
            let count = look.line(self.place.rsplit(' ').next().unwrap_or_default(), Role::Dim);
            let more: Line = more.into_iter().collect();
            let corners = [join(self.aside.clone(), place), join(self.aside, count.clone()), count]
                .map(|rest| join(more.clone(), rest));
            let corner = corners.into_iter().find(|corner| width(&title) + 2 + width(corner) <= heading.width);
            corner.unwrap_or(more).right_aligned().render(heading, buf);
            title.render(heading, buf);
            return Paragraph::new(lines).render(text, buf);
        }
        let place = look.span(format!(" {} ", self.place.trim()), Role::Accent);
        let mut block = look.padded_pane(&self.title, Role::Accent).title_bottom(left_title(place));
        if let Some(more) = more {
            block = block.title_bottom(right_title(more));
        }
        Paragraph::new(lines).block(block).render(area, buf);
    }
}

/// The remarks in lines of `room` cells. Over a picture there is no room for gaps between paragraphs.
fn passages(stop: &Stop, look: Look, room: u16, side: CardSide) -> Vec<Passage> {
    let mut passages = Vec::new();
    let mut follows_item = false;
    for block in stop.remarks.iter().filter(|block| !matches!(block, Block::Image(_))) {
        let is_item = matches!(block, Block::Item { .. });
        if side != CardSide::Over && !passages.is_empty() && !(is_item && follows_item) {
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
    let usual = rows.saturating_sub(USUAL_PICTURE + 1).max(LINES_OVER).min(rows / 4).max(2).min(all);
    let most = match side {
        CardSide::Over if passages.iter().any(|passage| passage.stays_whole) => {
            all.saturating_sub(SHORTEST_PICTURE).max(usual)
        }
        CardSide::Over => usual,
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
