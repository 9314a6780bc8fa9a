//! The Solutions screen: one solution in view, its class, and the page of the gallery around it.

use super::{App, Command, Pick, Slot, Trail, along};
use crate::board::{Position, Puzzle};
use crate::count::{Direction, Watch, count, distinct};
use crate::playback::{Catalogue, Class, Entry, Heat, Pace, Reach, Speed};

/// A page of the gallery, and what it was filled for.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub entries: Vec<Entry>,
    capacity: usize,
    distinct: bool,
}

pub struct Solutions {
    pub catalogue: Catalogue,
    pub current: Option<Entry>,
    pub total: Option<u64>,
    pub classes: Option<u64>,
    pub page: Page,
    pub gallery: bool,
    pub distinct: bool,
    /// How many solutions use each square.
    pub heat: Option<Heat>,
    pub pace: Pace,
    /// The class that was worked out last, which may be that of an earlier solution.
    last_class: Option<Class>,
    /// The last solution, if End has been there. Its number is the total, which may arrive later.
    last: Option<Position>,
    /// The solution whose number is being searched for.
    numbering: Option<Position>,
    countable: bool,
    trail: Trail<Entry>,
    /// The pages that the move under way turns, so that keys pressed meanwhile add to it.
    turning: i64,
}

impl Solutions {
    /// The heat map visits every solution, which takes seconds at this many.
    pub const MOST_FOR_HEAT: u64 = 3_000_000;

    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self {
            catalogue: Catalogue::new(puzzle),
            current: None,
            total: None,
            classes: None,
            page: Page::default(),
            gallery: false,
            distinct: false,
            heat: None,
            pace: Pace::new(Speed::PerSecond(1)),
            last_class: None,
            last: None,
            numbering: None,
            countable: Reach::can_count(&puzzle.into()),
            trail: Trail(Vec::new()),
            turning: 0,
        }
    }

    pub(super) fn restart(&mut self, puzzle: Puzzle) {
        *self = Self {
            gallery: self.gallery,
            distinct: self.distinct,
            pace: Pace::new(self.pace.speed),
            ..Self::new(puzzle)
        };
    }

    /// The class of the solution in view, once known.
    pub fn class(&self) -> Option<&Class> {
        self.last_class.as_ref().filter(|class| self.current.is_some_and(|entry| class.find(&entry.board).is_some()))
    }

    /// The first member of the class in view.
    fn representative(&self) -> Option<Entry> {
        let current = self.current?;
        let board = *self.catalogue.rules.class(&current.board).first()?;
        let known = self.class().and_then(|class| class.find(&board)).copied();
        Some(known.unwrap_or(Entry { board, index: current.index.filter(|_| board == current.board) }))
    }

    /// The entry that stands for the solution in view among those being paged through.
    pub fn anchor(&self) -> Option<Entry> {
        if self.distinct { self.representative() } else { self.current }
    }
}

impl App {
    pub(super) fn run_solutions(&mut self, command: Command) {
        let row = if self.solutions.gallery { self.shape.gallery_columns.max(1) as i64 } else { 1 };
        match command {
            Command::Next => self.turn(1),
            Command::Previous => self.turn(-1),
            Command::Down => self.turn(row),
            Command::Up => self.turn(-row),
            Command::FarNext => self.turn(10),
            Command::FarPrevious => self.turn(-10),
            Command::NextGroup => self.turn_class(Direction::Forward),
            Command::PreviousGroup => self.turn_class(Direction::Back),
            Command::First => self.turn_to_end(Direction::Forward),
            Command::Last => self.turn_to_end(Direction::Back),
            Command::Undo => match self.solutions.trail.0.pop() {
                Some(entry) => {
                    self.halt();
                    self.solutions.current = Some(entry);
                }
                None => self.notice = Some(self.lang().no_jump_to_undo().to_owned()),
            },
            Command::Rotate | Command::Mirror => self.transform(command == Command::Rotate),
            Command::Gallery => self.solutions.gallery ^= true,
            Command::Distinct => {
                self.halt();
                self.solutions.distinct ^= true;
                if let Some(entry) = self.solutions.anchor() {
                    self.select(entry);
                }
            }
            Command::Play => self.toggle_play(Direction::Forward),
            Command::Confirm => {
                if let Some(entry) = self.solutions.current {
                    self.open_in_search(entry.board);
                }
            }
            _ => {}
        }
    }

    pub(super) fn pick_solutions(&mut self, pick: Pick) {
        match (pick, self.solutions.total) {
            (Pick::Solution(entry), _) => {
                self.halt();
                // A second click opens the thumbnail.
                self.solutions.gallery &= self.solutions.current != Some(entry);
                self.select(entry);
            }
            (Pick::Timeline { fraction, .. }, Some(total @ 1..)) => self.go_to_solution(1 + along(fraction, total - 1)),
            _ => {}
        }
    }

    /// Jumps to `entry`.
    pub fn select(&mut self, entry: Entry) {
        if let Some(from) = self.solutions.current.replace(entry).filter(|from| from.board != entry.board) {
            self.solutions.trail.push(from);
        }
    }

    /// Drops the move under way for one that turns `pages`, and hands over the catalogue for it.
    fn set_out(&mut self, pages: i64) -> Catalogue {
        self.halt();
        self.solutions.turning = pages;
        self.solutions.catalogue.clone()
    }

    fn turn(&mut self, pages: i64) {
        let pages = pages + if self.jobs.is_running(Slot::Jump) { self.solutions.turning } else { 0 };
        let Some(from) = self.solutions.anchor() else { return };
        let (catalogue, distinct) = (self.set_out(pages), self.solutions.distinct);
        let way = if pages < 0 { Direction::Back } else { Direction::Forward };
        let work = move |watch: &Watch| catalogue.leaf(from, way, pages.unsigned_abs(), distinct, watch);
        self.start(Slot::Jump, work, move |app, entry| match pages {
            _ if entry == from && pages < 0 => app.notice = Some(app.lang().no_earlier_solution().to_owned()),
            _ if entry == from && pages > 0 => app.notice = Some(app.lang().no_later_solution().to_owned()),
            -1..=1 => app.solutions.current = Some(entry),
            _ => app.select(entry),
        });
    }

    fn turn_class(&mut self, way: Direction) {
        let Some(from) = self.solutions.representative() else { return };
        let catalogue = self.set_out(0);
        self.start(Slot::Jump, move |watch| catalogue.leaf(from, way, 1, true, watch), Self::select);
    }

    fn turn_to_end(&mut self, from: Direction) {
        let (catalogue, total, distinct) = (self.set_out(0), self.solutions.total, self.solutions.distinct);
        let work = move |watch: &Watch| match catalogue.end(from, total, watch)? {
            Some(end) if distinct && !catalogue.rules.represents(&end.board) => catalogue.next(end, from, true, watch),
            end => Ok(end),
        };
        self.start(Slot::Jump, work, move |app, found| {
            let Some(entry) = found else { return app.solutions.total = Some(0) };
            app.solutions.last =
                Some(entry.board).filter(|_| from == Direction::Back && !distinct).or(app.solutions.last);
            app.select(entry);
        });
    }

    pub(super) fn go_to_solution(&mut self, index: u64) {
        let (catalogue, total) = (self.set_out(0), self.solutions.total);
        let work = move |watch: &Watch| match total {
            Some(total) if index > total => Ok(Err(total)),
            _ => catalogue.nth(index, watch),
        };
        self.start(Slot::Jump, work, move |app, found| match found {
            Ok(entry) => app.select(entry),
            Err(total) => app.notice = Some(app.lang().solution_past_end(index.into(), total.into())),
        });
    }

    fn transform(&mut self, rotate: bool) {
        let (Some(from), lang) = (self.solutions.current, self.lang()) else { return };
        let board: Position = if rotate { from.board.rotated() } else { from.board.mirrored() };
        if !self.solutions.catalogue.rules.accepts(&board) {
            return self.notice = Some(lang.image_breaks_pins().to_owned());
        }
        self.halt();
        // On an open board the mirror images come in the opposite order, which numbers them without a search.
        let mirrors = !rotate && self.solutions.catalogue.rules.puzzle.is_open();
        let opposite = from.index.zip(self.solutions.total).filter(|_| mirrors).map(|(index, total)| total + 1 - index);
        let entry =
            Entry { board, index: self.solutions.class().and_then(|class| class.find(&board)?.index).or(opposite) };
        let how = if rotate { lang.rotated() } else { lang.mirrored() };
        self.notice = Some(match (from.index, entry.index) {
            _ if board == from.board => lang.image_is_itself(how),
            (Some(from), Some(to)) => lang.image_is(how, from.into(), to.into()),
            _ => lang.image_unnumbered(how),
        });
        self.select(entry);
    }

    /// The slide show, which starts again after the last solution.
    pub(super) fn stride_solutions(&mut self, pages: u64) {
        let (catalogue, distinct) = (self.solutions.catalogue.clone(), self.solutions.distinct);
        let Some(from) = self.solutions.anchor() else { return self.solutions.pace.pause() };
        let pages = if self.solutions.pace.speed == Speed::FlatOut { 1000 } else { pages.min(1000) };
        let work = move |watch: &Watch| match catalogue.leaf(from, Direction::Forward, pages, distinct, watch)? {
            entry if entry == from => catalogue.end(Direction::Forward, None, watch),
            entry => Ok(Some(entry)),
        };
        self.start(Slot::Stride, work, |app, entry| app.solutions.current = entry);
    }

    pub(super) fn refresh_solutions(&mut self) {
        let rules = self.solutions.catalogue.rules;
        let clamp = |total: u128| u64::try_from(total).ok();
        if self.solutions.current.is_none() && self.solutions.total != Some(0) && self.jobs.is_free(Slot::Jump) {
            let playing = self.solutions.pace;
            self.turn_to_end(Direction::Forward);
            self.solutions.pace = playing;
        }
        if self.solutions.countable && self.solutions.total.is_none() && self.jobs.is_free(Slot::Total) {
            self.start(Slot::Total, move |watch| count(&rules, watch), move |app, n| app.solutions.total = clamp(n));
        }
        // Without the join, classes are counted by visiting every solution.
        let few = self.solutions.total.is_some_and(|total| total <= Solutions::MOST_FOR_HEAT);
        let classes_near =
            few || (rules.puzzle.is_open() && self.solutions.total.is_some() && rules.size().get() <= 18);
        if classes_near && self.solutions.classes.is_none() && self.jobs.is_free(Slot::Classes) {
            self.start(
                Slot::Classes,
                move |watch| distinct(&rules, watch),
                move |app, n| app.solutions.classes = clamp(n),
            );
        }
        if few && self.settings.heat && self.solutions.heat.is_none() && self.jobs.is_free(Slot::Uses) {
            self.start(
                Slot::Uses,
                move |watch| Heat::of_solutions(&rules, watch),
                |app, heat| app.solutions.heat = Some(heat),
            );
        }
        self.refresh_class();
        self.refresh_number();
        self.refresh_page();
    }

    fn refresh_class(&mut self) {
        let Some(entry) = self.solutions.current else { return };
        if self.solutions.class().is_none() && self.jobs.is_free(Slot::Class) {
            let (catalogue, near) = (self.solutions.catalogue.clone(), self.solutions.last_class.clone());
            let work = move |watch: &Watch| catalogue.class(entry, near.as_ref(), watch);
            self.start(Slot::Class, work, |app, class| app.solutions.last_class = Some(class));
        }
        let in_class = self.solutions.class().and_then(|class| class.find(&entry.board)?.index);
        let as_last = self.solutions.total.filter(|_| self.solutions.last == Some(entry.board));
        self.solutions.current = Some(Entry { index: entry.index.or(in_class).or(as_last), ..entry });
    }

    /// On a board too large to number a whole class, the one solution in view is numbered by searching up to it.
    fn refresh_number(&mut self) {
        let solutions = &self.solutions;
        let wanted = solutions
            .current
            .filter(|entry| entry.index.is_none() && solutions.class().is_some())
            .map(|entry| entry.board);
        let wanted = wanted.filter(|&board| solutions.catalogue.reach == Reach::Far && solutions.last != Some(board));
        if std::mem::replace(&mut self.solutions.numbering, wanted) != wanted {
            self.jobs.cancel(Slot::Number);
        }
        if let Some(board) = wanted.filter(|_| self.jobs.is_free(Slot::Number)) {
            let catalogue = self.solutions.catalogue.clone();
            self.start(
                Slot::Number,
                move |watch| catalogue.number(board, watch),
                move |app, index| {
                    app.solutions.current = Some(Entry { board, index: Some(index) });
                },
            );
        }
    }

    fn refresh_page(&mut self) {
        let (solutions, capacity) = (&self.solutions, self.shape.gallery_columns * self.shape.gallery_rows);
        let Some(anchor) = solutions.anchor().filter(|_| solutions.gallery && capacity > 0) else { return };
        let (page, distinct) = (&solutions.page, solutions.distinct);
        let fresh = (page.capacity, page.distinct) == (capacity, distinct)
            && page.entries.iter().any(|e| e.board == anchor.board);
        // Pages begin at fixed numbers, so this one waits for its solution's number.
        let place = if distinct { solutions.class().and_then(|class| class.number) } else { anchor.index };
        if fresh || !self.jobs.is_free(Slot::Page) || (place.is_none() && self.jobs.is_running(Slot::Class)) {
            return;
        }
        let (catalogue, before) = (solutions.catalogue.clone(), place.map_or(0, |place| (place - 1) % capacity as u64));
        let work = move |watch: &Watch| {
            let mut entries: Vec<Entry> = Vec::new();
            let mut next = Some(catalogue.leaf(anchor, Direction::Back, before, distinct, watch)?);
            while let Some(entry) = next {
                entries.push(entry);
                next = if entries.len() < capacity {
                    catalogue.next(entry, Direction::Forward, distinct, watch)?
                } else {
                    None
                };
            }
            Ok(Page { entries, capacity, distinct })
        };
        self.start(Slot::Page, work, |app, page| app.solutions.page = page);
    }
}
