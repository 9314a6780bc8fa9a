//! The Solutions screen: one solution as large as fits, with its class beside it if that costs the board nothing.
//!
//! ```text
//! board   caption        board, or gallery
//!         class          summary
//! timeline               timeline
//! ```

use ratatui::layout::{Margin, Rect};

use super::board::{self, Fit};
use super::canvas::{Canvas, Text, above_bottom, centred, join, skip_columns, skip_rows, split_bottom, width};
use super::gallery::{Gallery, Thumbnails};
use super::look::{Look, Role};
use super::readout::{array_width, with_array};
use super::side::{Arrangement, Side};
use super::timeline::Timeline;
use crate::engine::board::Position;
use crate::screens::app::{Busy, Command, JobKind, Jobs, Scope, Solutions};
use crate::story::options::{Modes, Screen};
use crate::story::playback::{Class, Entry};
use crate::story::step::{Scene, out_of};
use crate::text::i18n::Lang;

const SIDE: Side = Side { narrowest: 34, widest: 92, shortest: 20, gap: 2, rows_upright: 9 };
/// With this many columns for the words beside the board, the gap is doubled.
const ROOMY_SIDE: u16 = 40;
/// The columns that a summary takes besides its array.
const SUMMARY_LEAD: u16 = 34;

pub struct SolutionsView<'a> {
    pub solutions: &'a Solutions,
    pub jobs: &'a Jobs,
    pub modes: Modes,
}

pub fn caption(solutions: &Solutions, look: Look) -> String {
    look.lang.solution_number(&out_of(solutions.current().and_then(|entry| entry.index), solutions.total))
}

pub fn describe(class: &Class, lang: Lang) -> String {
    let symmetry = match class.members.first().map(|first| first.board) {
        Some(board) if board.rotated() == board => lang.quarter_turn_symmetric(),
        Some(board) if board.rotated().rotated() == board => lang.half_turn_symmetric(),
        _ => "",
    };
    lang.paragraph(&[&lang.class_size(class.members.len()), symmetry])
}

impl SolutionsView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, screen: Rect) {
        let look = canvas.look;
        let solutions = self.solutions;
        let (area, timeline) = self.split_timeline(screen);
        let (Some(current), Some(scene)) = (solutions.current(), solutions.scene(self.modes)) else {
            self.draw_none(canvas, area);
            return;
        };
        let summary = self.summary(&current.board, look, area.width);
        let is_brief = solutions.gallery || self.modes.full_screen;
        let fit_in = |room: Rect| Fit::best(look, solutions.size(), room.width, room.height);
        let (Arrangement { board, words, words_have_room }, fit) =
            SIDE.arrange(area, summary.len() as u16, is_brief, fit_in);

        self.draw_timeline(canvas, timeline);
        if solutions.gallery {
            self.draw_gallery(canvas, screen);
        } else {
            board::draw_moving(canvas, board, fit, &scene);
        }
        if !words_have_room {
            canvas.write_lines_centred(words, summary);
        } else if words.x > board.x && words.width >= ROOMY_SIDE {
            self.draw_side(canvas, skip_columns(words, SIDE.gap), current);
        } else {
            self.draw_side(canvas, words, current);
        }
    }

    /// The screen without its timeline, and the timeline.
    fn split_timeline(&self, screen: Rect) -> (Rect, Rect) {
        split_bottom(screen.inner(Margin::new(1, 0)), u16::from(!self.modes.full_screen))
    }

    /// What the longest summary leaves, so that the page keeps its shape as the selection moves.
    fn gallery_area(&self, screen: Rect) -> Rect {
        let (area, _timeline) = self.split_timeline(screen);
        let array = array_width(self.solutions.size());
        let array_rows = array.div_ceil(area.width.saturating_sub(3).max(1));
        above_bottom(area, if array + SUMMARY_LEAD <= area.width { 1 } else { 1 + array_rows })
    }

    pub fn gallery_grid(&self, look: Look, screen: Rect) -> Gallery {
        let solutions = self.solutions;
        let count = if solutions.distinct { solutions.classes } else { solutions.total };
        Gallery::fitting(solutions.size(), count, look, self.gallery_area(screen))
    }

    fn draw_gallery(&self, canvas: &mut Canvas, screen: Rect) {
        let look = canvas.look;
        let solutions = self.solutions;
        let area = self.gallery_area(screen);
        let rules = &solutions.catalogue.rules;
        let selected = solutions.current().map(|entry| entry.board);
        let kin = selected.map(|board| rules.class(&board)).unwrap_or_default();
        let grid = self.gallery_grid(look, screen);
        let entries = &solutions.thumbnails();
        grid.draw(canvas, area, grid.centred(area), &Thumbnails { entries, puzzle: &rules.puzzle, selected, kin });
        if entries.is_empty() && !self.jobs.is_idle() {
            let job = self.jobs.busy(JobKind::Page).unwrap_or(Busy { progress: None });
            canvas
                .write_centred(centred(area, area.width, 1), look.span(look.busy(look.lang.working(), job), Role::Dim));
        }
    }

    /// What goes under the board or the gallery, when nothing goes beside it.
    fn summary(&self, board: &Position, look: Look, room: u16) -> Vec<Text> {
        let lang = look.lang;
        let solutions = self.solutions;
        let (lead, mut extras) = if self.modes.full_screen {
            let counting =
                self.jobs.busy(JobKind::Total).map(|job| look.busy(lang.counting(), job)).unwrap_or_default();
            let lead = join(look.line(caption(solutions, look), Role::Strong), look.line(counting, Role::Dim));
            (lead, vec![self.class_title(look)])
        } else {
            (self.class_title(look), vec![look.line(self.remark(look), Role::Dim)])
        };
        if solutions.gallery && !solutions.distinct {
            extras.push(look.line(format!("◆ {}", lang.same_class()), Role::Dim));
        }
        let mut lines = with_array(look, lead, board, room);
        for extra in extras {
            if let Some(last) = lines.last_mut().filter(|last| width(last) + 3 + width(&extra) <= room) {
                *last = join(last.clone(), extra);
            }
        }
        lines
    }

    pub fn class_title(&self, look: Look) -> Text {
        match self.solutions.class().and_then(|class| class.number) {
            None => Text::default(),
            number => look.line(look.lang.class_number(&out_of(number, self.solutions.classes)), Role::Good),
        }
    }

    /// The heat map's scale, the filter, or else the totals.
    pub fn remark(&self, look: Look) -> String {
        let solutions = self.solutions;
        let lang = look.lang;
        if self.modes.heat {
            match (&solutions.heat, self.jobs.busy(JobKind::Heat)) {
                (Some(heat), _) => return lang.heat_solutions(heat.hottest().into()),
                (None, Some(job)) => return look.busy(lang.heat_counting(), job),
                _ if solutions.total.is_none_or(|total| total > Solutions::MOST_FOR_HEAT) => {
                    return lang.heat_too_many().to_owned();
                }
                _ => {}
            }
        }
        match (solutions.total, solutions.classes) {
            (Some(total), Some(classes)) if solutions.distinct => lang.distinct_of(classes.into(), total.into()),
            (Some(total), Some(classes)) => lang.solutions_in_classes(total.into(), classes.into()),
            _ if solutions.distinct => lang.distinct_only().to_owned(),
            _ => String::new(),
        }
    }

    fn draw_side(&self, canvas: &mut Canvas, area: Rect, current: Entry) {
        let look = canvas.look;
        let solutions = self.solutions;
        let mut lines = vec![look.line(caption(solutions, look), Role::Accent)];
        lines.extend(look.wrapped(&current.board.to_string(), Role::Value, area.width));
        lines.extend(look.wrapped(&self.remark(look), Role::Dim, area.width));
        lines.push(Text::default());
        let rest = canvas.write_lines(area, lines);
        let Some(class) = solutions.class() else { return };
        let title = class.number.is_some().then(|| self.class_title(look));
        let words = title.into_iter().chain(look.wrapped(&describe(class, look.lang), Role::Text, area.width));
        let rest = skip_rows(canvas.write_lines(rest, words), 1);

        let grid = Gallery::fitting(solutions.size(), Some(8), look, rest);
        let numbers: Option<Vec<String>> = class.members.iter().map(|member| Some(member.index?.to_string())).collect();
        if grid.capacity() >= class.members.len() {
            let entries = &class.members;
            let puzzle = &solutions.catalogue.rules.puzzle;
            let thumbnails = Thumbnails { entries, puzzle, selected: Some(current.board), kin: Vec::new() };
            grid.tight(rest).draw(canvas, rest, rest, &thumbnails);
        } else if let Some(numbers) = numbers {
            canvas
                .write_lines(rest, look.wrapped(&look.lang.class_members(&numbers.join(", ")), Role::Dim, rest.width));
        }
    }

    fn draw_timeline(&self, canvas: &mut Canvas, area: Rect) {
        let solutions = self.solutions;
        let look = canvas.look;
        let index = solutions.current().and_then(|entry| entry.index);
        let members = solutions.class().into_iter().flat_map(|class| &class.members);
        let notches: Vec<u64> = members.filter_map(|member| Some(member.index? - 1)).collect();
        let timeline = Timeline {
            label: caption(solutions, look),
            longest_label: look.lang.solution_number(&out_of(solutions.total.or(index), solutions.total)),
            at: index.unwrap_or(1) - 1,
            last: index.and(solutions.total).map(|total| total.saturating_sub(1)),
            notches: &notches,
            fault: None,
            counting: [JobKind::Total, JobKind::Class, JobKind::Number]
                .into_iter()
                .find_map(|kind| self.jobs.busy(kind)),
            pace: solutions.player.pace,
        };
        timeline.draw(canvas, area);
    }

    fn draw_none(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let lang = canvas.look.lang;
        let keys = Scope::Screen(Screen::Solutions);
        let puzzle = &self.solutions.catalogue.rules.puzzle;
        let text = match self.solutions.total {
            Some(0) if puzzle.is_open() => {
                lang.paragraph(&[&lang.no_solution_for(puzzle.size()), &lang.try_larger(&keys.key(Command::Larger))])
            }
            Some(0) => lang.paragraph(&[lang.no_solution_pinned(), &lang.try_unpinned(&keys.key(Command::Unpin))]),
            _ if self.jobs.is_running(JobKind::Jump) => lang.looking().to_owned(),
            _ => lang.look_again(&keys.key(Command::First)),
        };
        let lines = look.wrapped(&text, Role::Strong, area.width);
        let (upper, lower) = split_bottom(area, lines.len() as u16 + 1);
        let fit = Fit::best(look, puzzle.size(), upper.width, upper.height.saturating_sub(2));

        board::draw(canvas, upper, fit, &Scene::of_position(puzzle.pins(), puzzle));
        canvas.write_lines_centred(lower, lines);
    }
}
