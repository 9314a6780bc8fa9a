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

use ratatui::layout::{Margin, Rect};

use super::board::{self, Fit};
use super::canvas::{
    Canvas, Text, centred, is_upright, join, skip_columns, skip_rows, split_bottom, split_left, split_top, width,
};
use super::header::Scoreboard;
use super::look::{Look, Role};
use super::readout::{Aside, Overflow, Readout, with_array};
use super::timeline::Timeline;
use super::{panes, tree};
use crate::engine::board::{Size, Strategy};
use crate::screens::app::{Command, JobKind, Jobs, Scope, Search};
use crate::story::options::{Modes, Pane, Screen};
use crate::story::step::{Happening, Narration, Step, Tree, out_of};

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
    pub search: &'a Search,
    pub jobs: &'a Jobs,
    pub modes: Modes,
    /// A lesson's card explains the step, in place of the story's second half.
    pub brief: bool,
    /// How many counters the header has no room for.
    pub left_over: usize,
}

struct SearchLayout {
    board: Rect,
    fit: Fit,
    story: Rect,
    story_is_beside: bool,
    /// The readout's lines, each with its place.
    readout: Vec<(Rect, Text)>,
    panes: Rect,
}

/// What the layout has to find room for.
struct Contents<'a> {
    look: Look,
    size: Size,
    told: &'a Narration,
    /// A student's program has no array of ours.
    readout: Option<Readout>,
    /// The columns for the counts of open squares, beside the board.
    counts: u16,
    has_panes: bool,
    brief: bool,
}

impl Contents<'_> {
    fn widest_readout(&self) -> u16 {
        self.readout.as_ref().map_or(0, Readout::widest)
    }

    fn readout_lines(&self, room: u16, overflow: Overflow) -> Vec<Text> {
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
        let (mut upper, mut lower) = split_bottom(area, readout.len() as u16 + story_rows);
        let fit = fit_beside(contents.look, contents.size, upper, if contents.has_panes { NARROWEST_PANES } else { 0 });
        if upper.height >= fit.height + 2 && upper.height > ROOMY {
            upper.height -= 2;
            lower.y -= 1;
        }
        let shared = contents.has_panes && upper.width > fit.width + NARROWEST_PANES;
        if !shared && is_upright(area) {
            let (board, rest) = split_top(area, fit.height);
            let (words, panes) = split_top(rest, lower.height);
            let story = skip_rows(words, readout.len() as u16);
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
        Self {
            board,
            fit,
            story: skip_rows(lower, readout.len() as u16),
            story_is_beside: false,
            readout: lower.rows().zip(readout).collect(),
            panes: centred(side, side.width, fit.height.max(TALLEST_PANES)),
        }
    }

    fn story_beside(area: Rect, fit: Fit, contents: &Contents) -> Self {
        let (board, side) = columns(centred(area, area.width, fit.height.max(TALLEST_SIDE)), fit, contents.counts);
        let mut lines = contents.readout_lines(side.width, Overflow::OwnLine);
        let mut readout: Vec<(Rect, Text)> = Vec::new();
        // The array shares the badge's line if it can, which leaves the panes another row.
        let widest = contents.widest_readout();
        if widest + WIDEST_BADGE <= side.width && lines.first().is_some_and(|array| width(array) <= widest) {
            let array = lines.remove(0);
            readout.push((skip_columns(side, side.width - width(&array)), array));
        }
        let text_rows = contents.told.text(contents.look, side.width).len() as u16;
        let (story, rest) = split_top(side, 1 + text_rows.max(STORY_ROWS));
        let (under_story, panes) = split_top(rest, lines.len() as u16);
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
    let (left, rest) = split_left(centred(area, fit.width + gap + WIDEST_PANES, area.height), fit.width);
    (left, skip_columns(rest, gap))
}

/// What the narrator says, or before the first step a welcome.
pub fn narration(step: &Step, look: Look) -> Narration {
    let lang = look.lang;
    let keys = Scope::Screen(Screen::Search);
    let mut told = look.narrator(step.facts.size).tell(&step.facts);
    if step.facts.happening == Happening::Start && step.facts.ending.is_none() && step.facts.program.is_none() {
        told.sentence = lang.welcome(&keys.key(Command::Next), &keys.key(Command::Play));
        told.detail = lang.paragraph(&[&lang.offer_tour(&keys.key(Command::Tour)), &told.detail]);
    }
    told
}

impl SearchView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let search = self.search;
        let step = &self.search.step;
        let mut told =
            if self.brief { look.narrator(step.facts.size).tell(&step.facts) } else { narration(step, look) };
        let has_answer = search.question().is_some_and(|question| question.chosen.is_some());
        if self.brief && !has_answer && step.facts.verdict.is_none() {
            told.detail.clear();
        }
        if let Some(tree) = search.whole_tree() {
            self.draw_tree(canvas, area, tree, &told);
            return;
        }
        if self.modes.full_screen {
            self.draw_full_screen(canvas, area, &told);
            return;
        }
        let contents = Contents {
            look,
            size: step.facts.size,
            told: &told,
            readout: step
                .facts
                .program
                .is_none()
                .then(|| Readout { position: step.position, remark: self.remark(look) }),
            counts: if search.rules().strategy == Strategy::Plain { 0 } else { board::open_width(step.facts.size) },
            has_panes: Pane::ALL.into_iter().any(|pane| search.panes.shows(pane)) || step.facts.question.is_some(),
            brief: self.brief,
        };
        let (area, timeline) = split_bottom(area.inner(Margin::new(1, 0)), 1);
        let layout = SearchLayout::of(area, &contents);

        self.timeline(look).draw(canvas, timeline);
        board::draw_moving(canvas, layout.board, layout.fit, &step.scene);
        let room = layout.story.width;
        canvas.write_lines(
            layout.story,
            if layout.story_is_beside { told.column(look, room) } else { told.lines(look, room) },
        );
        for (row, line) in layout.readout {
            canvas.write(row, line);
        }
        panes::draw(canvas, layout.panes, step, &search.panes, &search.breakpoints);
    }

    /// The score, the heat map's scale, or the counters that the header cannot hold.
    fn remark(&self, look: Look) -> Aside {
        let lang = look.lang;
        let heat = if self.modes.heat { self.search.heat() } else { None };
        // A class that answers by a show of hands has no score.
        let quiz = self.search.quiz.as_ref().filter(|quiz| !self.brief || quiz.score.asked > 0);
        Aside::Fixed(match (quiz, heat, self.jobs.busy(JobKind::Heat)) {
            (Some(quiz), ..) => {
                look.line(lang.score(quiz.score.right, quiz.score.asked, quiz.score.streak), Role::Accent)
            }
            (None, Some(heat), _) => look.line(lang.heat_tries(heat.hottest().into()), Role::Dim),
            (None, None, Some(job)) => look.line(look.busy(lang.heat_counting(), job), Role::Dim),
            (None, None, None) => return Aside::Counters(Scoreboard::of(self.search), self.left_over),
        })
    }

    fn timeline(&self, look: Look) -> Timeline<'_> {
        let at = self.search.step.number();
        let last = self.search.total.map(|total| total.steps());
        let label = |step: u64| look.lang.step_number(&out_of(Some(step), last));
        Timeline {
            label: label(at),
            longest_label: label(last.unwrap_or(at)),
            at,
            last,
            notches: self.search.notches.as_deref().unwrap_or_default(),
            fault: self.search.at().first_fault(),
            counting: self.jobs.busy(JobKind::Steps),
            pace: self.search.player.pace,
        }
    }

    /// ```text
    /// tree
    /// legend
    /// story
    /// timeline
    /// ```
    fn draw_tree(&self, canvas: &mut Canvas, area: Rect, tree: &Tree, told: &Narration) {
        let look = canvas.look;
        let area = area.inner(Margin::new(1, 0));
        let story = Narration { detail: String::new(), ..told.clone() }.lines(look, area.width);
        let (rest, timeline) = split_bottom(area, 1);
        let (rest, words) = split_bottom(rest, SENTENCE_CELLS.div_ceil(area.width).max(story.len() as u16));
        let (picture, legend) = split_bottom(rest, 1);

        tree::draw(canvas, picture, tree);
        canvas.write_right(legend, tree::legend(tree, look));
        canvas.write_lines(words, story);
        self.timeline(look).draw(canvas, timeline);
    }

    fn draw_full_screen(&self, canvas: &mut Canvas, area: Rect, told: &Narration) {
        let look = canvas.look;
        let step = &self.search.step;
        let timeline = self.timeline(canvas.look);
        let event = match step.facts.happening {
            Happening::Solved { index, .. } => look.lang.solution_number(&out_of(Some(index), step.facts.total)),
            _ => told.badge.clone(),
        };
        let counting = timeline.counting.map(|job| look.busy(look.lang.counting(), job)).unwrap_or_default();
        let lead = join(look.line(timeline.label, Role::Strong), look.line(counting, Role::Dim));
        let lead = join(lead, look.badge_span(&event, told.tint).into());
        let size = step.facts.size;
        let room = area.width - 2;
        let mut lines = with_array(look, lead, &step.position, room);
        // The sentence has rows of its own, always as many, so that the board holds still.
        let rows = lines.len() as u16 + FULL_SCREEN_SENTENCE.div_ceil(room);
        if self.search.quiz.is_some() || step.facts.ending.is_some() {
            lines.extend(told.text(look, room).into_iter().take(2));
        } else {
            lines.extend(look.wrapped(&told.sentence, Role::Text, room));
        }
        let (upper, lower) = split_bottom(area, rows.max(lines.len() as u16));
        let best = Fit::best(look, size, upper.width, upper.height);
        let fit =
            if best.square > Fit::THUMBNAIL { best } else { Fit::labelled(look, size, upper.width, upper.height) };

        board::draw_moving(canvas, upper, fit, &step.scene);
        // Left-aligned, since a centred line would shift at every step.
        let widest = lines.iter().map(width).chain([fit.width, FULL_SCREEN_SENTENCE]).max().unwrap_or(0);
        canvas.write_lines(centred(lower.inner(Margin::new(1, 0)), widest, lower.height), lines);
    }
}
