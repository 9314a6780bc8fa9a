//! Working out what the Solutions screen shows: the totals, the class, the number and the page of the gallery.

use super::{GalleryPage, Solutions};
use crate::engine::count::{Direction, Monitor, count, distinct};
use crate::screens::app::jobs::ScreenState;
use crate::screens::app::{JobKind, Shared};
use crate::story::options::{Modes, SolutionLayout};
use crate::story::playback::{Class, Effort, Entry, Heat};

impl Solutions {
    pub(in crate::screens::app) fn refresh(&mut self, modes: Modes, shared: &mut Shared) {
        let rules = self.catalogue.rules;
        if self.current().is_none() && self.total != Some(0) && shared.jobs.is_free(JobKind::Jump) {
            self.turning = 0;
            self.turn_to_end(Direction::Forward, shared);
        }
        if self.countable && self.total.is_none() {
            let work = move |monitor: &Monitor| count(&rules, monitor);
            self.find_out(JobKind::Total, shared, work, |solutions, total| solutions.total = total.try_into().ok());
        }
        // Without the join, classes are counted by visiting every solution.
        let few = self.total.is_some_and(|total| total <= Self::MOST_FOR_HEAT);
        let joinable = rules.puzzle.is_open() && self.total.is_some() && rules.size().get() <= 18;
        if (few || joinable) && self.classes.is_none() {
            let work = move |monitor: &Monitor| distinct(&rules, monitor);
            self.find_out(JobKind::Classes, shared, work, |solutions, classes| {
                solutions.classes = classes.try_into().ok()
            });
        }
        if few && self.shows_heat(modes) && self.heat.is_none() {
            let work = move |monitor: &Monitor| Heat::of_solutions(&rules, monitor);
            self.find_out(JobKind::Heat, shared, work, |solutions, heat| solutions.heat = Some(heat));
        }
        let is_table = self.options.layout == SolutionLayout::ByClass;
        if few && is_table && self.class_sizes.is_none() {
            let catalogue = self.catalogue.clone();
            let work = move |monitor: &Monitor| catalogue.class_sizes(monitor);
            self.find_out(JobKind::ClassSizes, shared, work, |solutions, sizes| solutions.class_sizes = Some(sizes));
        }
        self.refresh_class(shared);
        self.refresh_number(shared);
        self.refresh_page(shared);
        if is_table {
            self.refresh_members(shared);
        }
    }

    fn refresh_class(&mut self, shared: &mut Shared) {
        let Some(entry) = self.current() else { return };
        if self.class().is_none() {
            let catalogue = self.catalogue.clone();
            let near = self.last_class.clone().or_else(|| self.page.classes.first().cloned());
            let work =
                move |monitor: &Monitor| Ok((catalogue.class(entry, near.as_ref(), monitor)?, catalogue.clone()));
            // The catalogue comes back with what it has counted, which on the page was done by a worker.
            self.find_out(JobKind::Class, shared, work, |solutions, (class, catalogue)| {
                solutions.last_class = Some(class);
                solutions.catalogue = catalogue;
            });
        }
        let in_class = self.class().and_then(|class| class.find(&entry.board)?.index);
        let as_last = if self.last == Some(entry.board) { self.total } else { None };
        self.player.at = Some(Entry { index: entry.index.or(in_class).or(as_last), ..entry });
    }

    /// On a board too large to number a whole class, the one solution in view is numbered by searching up to it.
    fn refresh_number(&mut self, shared: &mut Shared) {
        let unnumbered = self.current().filter(|entry| entry.index.is_none() && self.class().is_some());
        let wanted = unnumbered.map(|entry| entry.board);
        let wanted = wanted.filter(|&board| self.catalogue.reach == Effort::Far && self.last != Some(board));
        if self.numbering != wanted {
            self.numbering = wanted;
            shared.jobs.cancel(JobKind::Number);
        }
        if let Some(board) = wanted {
            let catalogue = self.catalogue.clone();
            let work = move |monitor: &Monitor| Ok(Entry { board, index: Some(catalogue.number(board, monitor)?) });
            self.find_out(JobKind::Number, shared, work, |solutions, entry| solutions.player.at = Some(entry));
        }
    }

    fn refresh_page(&mut self, shared: &mut Shared) {
        let capacity = match self.options.layout {
            SolutionLayout::OneBoard => 0,
            SolutionLayout::Gallery => shared.room.gallery_columns * shared.room.gallery_rows,
            SolutionLayout::ByClass => shared.room.class_rows,
        };
        let distinct = self.options.goes_by_classes();
        let Some(anchor) = self.anchor().filter(|_| capacity > 0) else { return };
        let fits = self.page.capacity == capacity && self.page.suits(self.options);
        let fresh = fits && self.page.entries.iter().any(|entry| entry.board == anchor.board);
        // Pages begin at fixed numbers, so this one waits for its solution's number.
        let place = if distinct { self.class().and_then(|class| class.number) } else { anchor.index };
        if fresh || (place.is_none() && shared.jobs.is_running(JobKind::Class)) {
            return;
        }
        let catalogue = self.catalogue.clone();
        let mut first = place.map(|place| place - (place - 1) % capacity as u64);
        // The last page of the table is full too.
        if let (SolutionLayout::ByClass, Some(classes)) = (self.options.layout, self.classes) {
            first = first.map(|first| first.min(classes.saturating_sub(capacity as u64) + 1));
        }
        let before = place.zip(first).map_or(0, |(place, first)| place - first);
        let work = move |monitor: &Monitor| {
            let mut entries = vec![catalogue.leaf(anchor, Direction::Back, before, distinct, monitor)?];
            while entries.len() < capacity
                && let Some(next) = catalogue.next(entries[entries.len() - 1], Direction::Forward, distinct, monitor)?
            {
                entries.push(next);
            }
            Ok(GalleryPage { entries, first, classes: Vec::new(), capacity, is_of_classes: distinct })
        };
        shared.jobs.cancel(JobKind::Members);
        self.find_out(JobKind::Page, shared, work, |solutions, page| solutions.page = page);
    }

    fn refresh_members(&mut self, shared: &mut Shared) {
        let GalleryPage { entries, classes, is_of_classes, .. } = &self.page;
        if !is_of_classes || classes.len() == entries.len() || shared.jobs.is_running(JobKind::Page) {
            return;
        }
        let (catalogue, entries, near) = (self.catalogue.clone(), entries.clone(), self.class().cloned());
        let work = move |monitor: &Monitor| {
            let mut classes: Vec<Class> = Vec::new();
            for &entry in &entries {
                classes.push(catalogue.class(entry, classes.last().or(near.as_ref()), monitor)?);
            }
            Ok(classes)
        };
        self.find_out(JobKind::Members, shared, work, |solutions, classes| solutions.page.classes = classes);
    }
}
