//! The Search screen. Its story goes under the board, or beside it if that lets the board grow:
//!
//! ```text
//! board   panes        board   badge, story
//! readout                      readout
//! story                        panes
//! timeline             timeline
//! ```
//!
//! On an upright screen, such as a phone's, they are all in one column with the board at the top.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::Context;
use super::board::{self, BoardView};
use super::lines::{join, width};
use super::readout::{Aside, Overflow, Readout, with_array};
use super::side::is_upright;
use crate::engine::board::Size;
use crate::screens::app::{Command, Scope};
use crate::screens::content::{SearchContent, TreeContent};
use crate::story::options::Screen;
use crate::story::palette::Role;
use crate::story::step::Narration;
use crate::widget::{Fit, Look, centred};

/// The narrowest that the code is readable in, and the widest that the panes look good at.
const NARROWEST_PANES: u16 = 43;
const WIDEST_PANES: u16 = 104;
const SHORTEST_PANES: u16 = 5;
/// The story goes beside the board only if it gets this many columns, and the board has this many rows.
const NARROWEST_STORY: u16 = 46;
const SHORTEST_BOARD_BESIDE_STORY: u16 = 17;
/// Beside the board, the story always has this many rows, so that the panes hold still.
const STORY_ROWS: u16 = 4;
/// The cells that the longest story takes.
const LONGEST_STORY: u16 = 280;
/// The same for a badge and a sentence alone, and for what is said of a student's first fault.
const SENTENCE_CELLS: u16 = 110;
const FAULT_CELLS: u16 = 300;
/// The cells kept for the sentence under a full-screen board.
const FULL_SCREEN_SENTENCE: u16 = 96;
const WIDEST_BADGE: u16 = 18;
/// Beside a board that is shorter, the panes are no taller than this: alone, and with the story.
const TALLEST_PANES: u16 = 30;
const TALLEST_SIDE: u16 = 34;
/// With more rows than this for the board, two spare ones become gaps.
const ROOMY: u16 = 20;

pub struct SearchView<'a> {
    pub content: &'a SearchContent<'a>,
    /// How many counters the header has no room for.
    pub left_over: usize,
}

struct SearchLayout {
    board: Rect,
    fit: Fit,
    story: Rect,
    story_is_beside: bool,
    /// The readout's lines, each with its place.
    readout: Vec<(Rect, Line<'static>)>,
    panes: Rect,
}

/// What the layout has to find room for.
struct Contents<'a> {
    look: Look,
    size: Size,
    told: &'a Narration,
    /// A student's program has no array of ours.
    readout: Option<Readout<'a>>,
    /// The columns for the counts of open squares, beside the board.
    counts: u16,
    has_panes: bool,
    brief: bool,
}

impl Contents<'_> {
    fn widest_readout(&self) -> u16 {
        self.readout.as_ref().map_or(0, Readout::widest)
    }

    fn readout_lines(&self, room: u16, overflow: Overflow) -> Vec<Line<'static>> {
        self.readout.as_ref().map(|readout| readout.lines(self.look, room, overflow)).unwrap_or_default()
    }
}

impl SearchLayout {
    fn of(area: Rect, contents: &Contents) -> Self {
        let quality = |layout: &Self| (layout.fit.whole, layout.fit.square, layout.fit.top);
        let tight = Self::story_under(area, contents, Overflow::LeftOut);
        let roomy = Self::story_under(area, contents, Overflow::OwnLine);
        let under = if quality(&tight) > quality(&roomy) { tight } else { roomy };
        let fit =
            Fit::labelled(contents.look, contents.size, area.width.saturating_sub(NARROWEST_STORY + 2), area.height);
        let grows = fit.whole && fit.square > under.fit.square && fit.height >= SHORTEST_BOARD_BESIDE_STORY;
        if grows && contents.widest_readout() < 2 * NARROWEST_STORY {
            Self::story_beside(area, fit, contents)
        } else {
            under
        }
    }

    fn story_under(area: Rect, contents: &Contents, overflow: Overflow) -> Self {
        let readout = contents.readout_lines(area.width, overflow);
        let story_rows = match area.width {
            room if contents.brief => SENTENCE_CELLS.div_ceil(room.max(1)).max(2),
            room if contents.readout.is_none() => {
                let needed = contents.told.lines(contents.look, room).len() as u16;
                FAULT_CELLS.div_ceil(room.max(1)).max(needed).min(area.height / 2)
            }
            160.. => 2,
            78.. => 3,
            narrow => LONGEST_STORY.div_ceil(narrow.max(1)).min(area.height / 2),
        };
        let [mut upper, mut lower] = Layout::vertical([Fill(1), Length(readout.len() as u16 + story_rows)]).areas(area);
        let fit = fit_beside(contents.look, contents.size, upper, if contents.has_panes { NARROWEST_PANES } else { 0 });
        if upper.height >= fit.height + 2 && upper.height > ROOMY {
            upper.height -= 2;
            lower.y -= 1;
        }
        let shared = contents.has_panes && upper.width > fit.width + NARROWEST_PANES;
        if !shared && is_upright(area) {
            let [board, rest] = Layout::vertical([Length(fit.height), Fill(1)]).areas(area);
            let [words, panes] = Layout::vertical([Length(lower.height), Fill(1)]).areas(rest);
            let [_, story] = Layout::vertical([Length(readout.len() as u16), Fill(1)]).areas(words);
            let panes = if panes.height >= SHORTEST_PANES { panes } else { Rect::ZERO };
            return Self {
                board,
                fit,
                story,
                story_is_beside: false,
                readout: words.rows().zip(readout).collect(),
                panes,
            };
        }
        let (board, side) = if shared { columns(upper, fit, contents.counts) } else { (upper, Rect::ZERO) };
        let [_, story] = Layout::vertical([Length(readout.len() as u16), Fill(1)]).areas(lower);
        Self {
            board,
            fit,
            story,
            story_is_beside: false,
            readout: lower.rows().zip(readout).collect(),
            panes: centred(side, side.width, fit.height.max(TALLEST_PANES)),
        }
    }

    fn story_beside(area: Rect, fit: Fit, contents: &Contents) -> Self {
        let (board, side) = columns(centred(area, area.width, fit.height.max(TALLEST_SIDE)), fit, contents.counts);
        let mut lines = contents.readout_lines(side.width, Overflow::OwnLine);
        let mut readout: Vec<(Rect, Line<'static>)> = Vec::new();
        // The array shares the badge's line if it can, which leaves the panes another row.
        let widest = contents.widest_readout();
        if widest + WIDEST_BADGE <= side.width && lines.first().is_some_and(|array| width(array) <= widest) {
            readout.push((side, lines.remove(0).right_aligned()));
        }
        let text_rows = contents.told.text(contents.look, side.width).len() as u16;
        let rows = [Length(1 + text_rows.max(STORY_ROWS)), Length(lines.len() as u16), Fill(1)];
        let [story, under_story, panes] = Layout::vertical(rows).areas(side);
        readout.extend(under_story.rows().zip(lines));
        Self { board, fit, story, story_is_beside: true, readout, panes }
    }
}

/// The board, made smaller for the panes only if that leaves it whole across and its queens drawn large.
fn fit_beside(look: Look, size: Size, area: Rect, panes: u16) -> Fit {
    let alone = Fit::labelled(look, size, area.width, area.height);
    let shared = Fit::labelled(look, size, area.width.saturating_sub(panes + 1), area.height);
    let narrowed = !shared.is_picture && shared.width < Fit::of(size, shared.square, true).width;
    if narrowed || (shared.square == Fit::ONE_ROW && alone.square > shared.square) { alone } else { shared }
}

/// The board's column and the panes', together in the middle of `area`, with `counts` columns or more between.
fn columns(area: Rect, fit: Fit, counts: u16) -> (Rect, Rect) {
    let gap = if area.width - fit.width > NARROWEST_PANES + 4 { 2.max(counts + 1) } else { 1.max(counts) };
    let both = centred(area, fit.width + gap + WIDEST_PANES, area.height);
    Layout::horizontal([Length(fit.width), Fill(1)]).spacing(gap).areas(both).into()
}

impl StatefulWidget for SearchView<'_> {
    type State = Context;

    fn render(self, area: Rect, buf: &mut Buffer, cx: &mut Context) {
        let look = cx.look;
        let content = self.content;
        if let Some(tree) = &content.tree {
            return draw_tree(content, tree, area, buf, cx);
        }
        if content.is_full_screen {
            return draw_full_screen(content, area, buf, cx);
        }
        let remark = match (&content.score, &content.heat) {
            (Some(score), _) => Aside::Fixed(look.line(score, Role::Accent)),
            (None, Some(heat)) => Aside::Fixed(look.line(heat, Role::Dim)),
            (None, None) => Aside::Counters(&content.counters[..self.left_over]),
        };
        let contents = Contents {
            look,
            size: content.scene.size,
            told: &content.told,
            readout: content.panes.program.is_none().then_some(Readout { position: content.position, remark }),
            counts: if content.counts_open { board::open_width(content.scene.size) } else { 0 },
            has_panes: !content.panes.is_empty(),
            brief: content.is_brief,
        };
        let [area, timeline] = Layout::vertical([Fill(1), Length(1)]).horizontal_margin(1).areas(area);
        let layout = SearchLayout::of(area, &contents);

        content.timeline.render(timeline, buf, cx);
        BoardView::moving(content.scene, layout.fit).render(layout.board, buf, cx);
        let room = layout.story.width;
        let story =
            if layout.story_is_beside { content.told.column(look, room) } else { content.told.lines(look, room) };
        Text::from(story).render(layout.story, buf);
        for (row, line) in layout.readout {
            line.render(row, buf);
        }
        content.panes.render(layout.panes, buf, cx);
    }
}

/// ```text
/// tree
/// legend
/// story
/// timeline
/// ```
fn draw_tree(content: &SearchContent, tree: &TreeContent, area: Rect, buf: &mut Buffer, cx: &mut Context) {
    let look = cx.look;
    let area = area.inner(Margin::new(1, 0));
    let story = content.told.lines(look, area.width);
    let rows = SENTENCE_CELLS.div_ceil(area.width).max(story.len() as u16);
    let [picture, legend, words, timeline] =
        Layout::vertical([Fill(1), Length(1), Length(rows), Length(1)]).areas(area);

    tree.tree.render(picture, buf, cx);
    let mut zooms = look.line(Scope::Screen(Screen::Search).key(Command::Zoom), Role::Accent);
    for (name, is_in_use) in tree.zooms {
        zooms.push_span(look.span(format!(" {name}"), if is_in_use { Role::Strong } else { Role::Dim }));
    }
    let line = join(zooms, look.rich(&tree.legend));
    let [_, legend] = Layout::horizontal([Fill(1), Length(width(&line))]).areas(legend);
    line.render(legend, buf);
    Text::from(story).render(words, buf);
    content.timeline.render(timeline, buf, cx);
}

fn draw_full_screen(content: &SearchContent, area: Rect, buf: &mut Buffer, cx: &mut Context) {
    let look = cx.look;
    let SearchContent { told, timeline, .. } = content;
    let counting = timeline.counting.as_deref().unwrap_or_default();
    let lead = join(look.line(&timeline.label, Role::Strong), look.line(counting, Role::Dim));
    let lead = join(lead, look.badge_span(&content.headline, told.tint).into());
    let size = content.scene.size;
    let room = area.width - 2;
    let mut lines = with_array(look, lead, &content.position, room);
    // The sentence has rows of its own, always as many, so that the board holds still.
    let rows = lines.len() as u16 + FULL_SCREEN_SENTENCE.div_ceil(room);
    if content.needs_detail {
        lines.extend(told.text(look, room).into_iter().take(2));
    } else {
        lines.extend(look.wrapped(&told.sentence, Role::Text, room));
    }
    let [upper, lower] = Layout::vertical([Fill(1), Length(rows.max(lines.len() as u16))]).areas(area);
    let best = Fit::best(look, size, upper.width, upper.height);
    let fit = if best.square > Fit::THUMBNAIL { best } else { Fit::labelled(look, size, upper.width, upper.height) };

    BoardView::moving(content.scene, fit).render(upper, buf, cx);
    // Left-aligned, since a centred line would shift at every step.
    let widest = lines.iter().map(width).chain([fit.width, FULL_SCREEN_SENTENCE]).max().unwrap_or(0);
    Text::from(lines).render(centred(lower.inner(Margin::new(1, 0)), widest, lower.height), buf);
}
