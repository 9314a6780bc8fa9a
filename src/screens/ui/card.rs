//! The card with a stop's remarks: under the picture, beside a full-screen one, or alone. Long remarks take several pages.

use std::mem::discriminant;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Text, centred, split_bottom, split_left};
use super::look::{Look, Role};
use super::wrap;
use crate::screens::app::Lecture;
use crate::story::lesson::{Block, BlockKind, Emphasis};
use crate::story::options::Modes;

const NARROWEST_BESIDE: u16 = 30;
const WIDEST_BESIDE: u16 = 60;
const WIDEST_ALONE: u16 = 72;
const WIDEST_UNDER: u16 = 120;
/// From this height the card under a picture has a blank line above its text and below.
const TALL: u16 = 32;
/// The frame and the margin inside it: across, and down.
const BORDER: u16 = 4;
const FRAME: u16 = 2;

pub struct Card {
    area: Rect,
    title: String,
    /// Which stop this is, and of what.
    place: String,
    pages: Vec<Vec<Text>>,
    page: usize,
}

impl Card {
    /// The card, and the room that it leaves for the picture.
    pub fn of(lecture: &Lecture, look: Look, area: Rect, modes: Modes) -> (Self, Rect) {
        let (stop, stops) = (lecture.stop(), lecture.lesson.stops.len());
        let is_beside = modes.full_screen && area.width >= 2 * NARROWEST_BESIDE;
        let width = match stop.view {
            None => area.width.min(WIDEST_ALONE),
            Some(_) if is_beside => (area.width * 3 / 8).clamp(NARROWEST_BESIDE, WIDEST_BESIDE),
            Some(_) => area.width.min(WIDEST_UNDER),
        };
        let room = width.saturating_sub(BORDER).max(1);
        // A heading that the frame cannot hold is said in full below it.
        let is_long = stop.heading.width() + usize::from(BORDER) > room.into();
        let mut lines = if is_long { look.wrapped(&stop.heading, Role::Accent, room) } else { Vec::new() };
        lines.extend(remarks(&stop.remarks, look, room, is_beside || stop.view.is_none()));
        let most = if is_beside || stop.view.is_none() { area.height } else { (area.height / 4).max(2) + FRAME };
        if lines.len() + 2 <= most.saturating_sub(FRAME).into() && (most == area.height || area.height >= TALL) {
            lines = [vec![Text::default()], lines, vec![Text::default()]].concat();
        }
        let wanted = lines.len().clamp(1, most.max(1).into()) as u16 + FRAME;
        let (picture, card) = match stop.view {
            None => (Rect::ZERO, centred(area, width, wanted)),
            Some(_) if is_beside => {
                let (picture, side) = split_left(area, area.width - width);
                (picture, centred(side, width, wanted))
            }
            Some(_) => {
                let (picture, under) = split_bottom(area, wanted.min(most));
                (picture, centred(under, width, under.height))
            }
        };
        let pages = lines.chunks(card.height.saturating_sub(FRAME).max(1).into()).map(<[Text]>::to_vec).collect();
        let title = if is_long { String::new() } else { stop.heading.clone() };
        let mut place = format!("{} {}/{stops}", lecture.lesson.title, lecture.at + 1);
        if place.width() > usize::from(room / 2) {
            place = format!("{}/{stops}", lecture.at + 1);
        }
        (Self { area: card, title, place, pages, page: lecture.page }, picture)
    }

    pub const fn more_pages(&self) -> usize {
        self.pages.len().saturating_sub(1)
    }

    pub fn draw(mut self, canvas: &mut Canvas) {
        let (look, page) = (canvas.look, self.page.min(self.more_pages()));
        let inner = canvas.pane(self.area, &self.title, Role::Accent).inner(Margin::new(1, 0));
        let bottom = split_bottom(self.area, 1).1.inner(Margin::new(2, 0));
        canvas.write(bottom, look.span(format!(" {} ", self.place.trim()), Role::Accent));
        if page < self.more_pages() {
            canvas.write_right(bottom, Span::styled(format!(" {} ▸ ", look.lang.more_below()), look.chosen()));
        }
        canvas.write_lines(inner, self.pages.drain(..).nth(page).unwrap_or_default());
    }
}

/// The blocks in lines of `room` cells, with a gap between paragraphs if the card is `roomy`.
fn remarks(blocks: &[Block], look: Look, room: u16, roomy: bool) -> Vec<Text> {
    let mut lines: Vec<Text> = Vec::new();
    for (at, block) in blocks.iter().enumerate() {
        let goes_on = |before: &Block| {
            block.kind != BlockKind::Paragraph && discriminant(&before.kind) == discriminant(&block.kind)
        };
        if roomy && blocks[..at].last().is_some_and(|before| !goes_on(before)) {
            lines.push(Text::default());
        }
        let lead = match &block.kind {
            BlockKind::Paragraph => String::new(),
            BlockKind::Item(marker, depth) => format!("{}{marker} ", "  ".repeat(usize::from(room / 6).min(*depth))),
            BlockKind::Code => "  ".to_owned(),
        };
        let mut wrapped = wrap_runs(&block.runs, look, room.saturating_sub(lead.width() as u16).max(2));
        wrapped.resize(wrapped.len().max(1), Text::default());
        for (at, mut line) in wrapped.into_iter().enumerate() {
            line.spans
                .insert(0, look.span(if at == 0 { lead.clone() } else { " ".repeat(lead.width()) }, Role::Accent));
            lines.push(line);
        }
    }
    lines
}

/// Wraps the text of the runs as one, and gives each character its own run's colour again.
fn wrap_runs(runs: &[(String, Emphasis)], look: Look, room: u16) -> Vec<Text> {
    let mut coloured: Vec<(char, Role)> = Vec::new();
    for (text, emphasis) in runs {
        let role = match emphasis {
            Emphasis::None => Role::Strong,
            Emphasis::Light => Role::Keyword,
            Emphasis::Strong => Role::Accent,
            Emphasis::Code => Role::Value,
        };
        coloured.extend(look.glyphs.spell(text).chars().map(|c| (c, role)));
    }
    let whole: String = coloured.iter().map(|(c, _)| c).collect();
    // Wrapping drops and changes nothing but spaces.
    let mut roles = coloured.iter().filter(|(c, _)| !c.is_whitespace()).map(|&(_, role)| role);
    let mut colour = |line: &String| {
        let chars: Vec<(char, Role)> = line
            .chars()
            .map(|c| (c, if c.is_whitespace() { None } else { roles.next() }.unwrap_or(Role::Strong)))
            .collect();
        let span = |same: &[(char, Role)]| look.span(same.iter().map(|(c, _)| c).collect::<String>(), same[0].1);
        chars.chunk_by(|one, next| one.1 == next.1).map(span).collect::<Text>()
    };
    wrap(&whole, room).iter().map(&mut colour).collect()
}
