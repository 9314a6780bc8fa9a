//! Working out what the Solutions screen shows: the totals, the class, the number and the page of the gallery.

use super::{GalleryPage, Solutions};
use crate::engine::count::{Direction, Watch, count, distinct};
use crate::screens::app::jobs::OnStage;
use crate::screens::app::{Desk, Slot};
use crate::story::options::Modes;
use crate::story::playback::{Entry, Heat, Reach};

impl Solutions {
    pub(in crate::screens::app) fn refresh(&mut self, modes: Modes, desk: &mut Desk) {
        let rules = self.catalogue.rules;
        if self.current().is_none() && self.total != Some(0) && desk.jobs.is_free(Slot::Jump) {
            self.turning = 0;
            self.turn_to_end(Direction::Forward, desk);
        }
        if self.countable && self.total.is_none() {
            let work = move |watch: &Watch| count(&rules, watch);
            self.find_out(Slot::Total, desk, work, |solutions, total| solutions.total = total.try_into().ok());
        }
        // Without the join, classes are counted by visiting every solution.
        let few = self.total.is_some_and(|total| total <= Self::MOST_FOR_HEAT);
        let joinable = rules.puzzle.is_open() && self.total.is_some() && rules.size().get() <= 18;
        if (few || joinable) && self.classes.is_none() {
            let work = move |watch: &Watch| distinct(&rules, watch);
            self.find_out(Slot::Classes, desk, work, |solutions, classes| solutions.classes = classes.try_into().ok());
        }
        if few && modes.heat && self.heat.is_none() {
            let work = move |watch: &Watch| Heat::of_solutions(&rules, watch);
            self.find_out(Slot::Heat, desk, work, |solutions, heat| solutions.heat = Some(heat));
        }
        self.refresh_class(desk);
        self.refresh_number(desk);
        self.refresh_page(desk);
    }

    fn refresh_class(&mut self, desk: &mut Desk) {
        let Some(entry) = self.current() else { return };
        if self.class().is_none() {
            let catalogue = self.catalogue.clone();
            let near = self.last_class.clone();
            let work = move |watch: &Watch| catalogue.class(entry, near.as_ref(), watch);
            self.find_out(Slot::Class, desk, work, |solutions, class| solutions.last_class = Some(class));
        }
        let in_class = self.class().and_then(|class| class.find(&entry.board)?.index);
        let as_last = if self.last == Some(entry.board) { self.total } else { None };
        self.transport.at = Some(Entry { index: entry.index.or(in_class).or(as_last), ..entry });
    }

    /// On a board too large to number a whole class, the one solution in view is numbered by searching up to it.
    fn refresh_number(&mut self, desk: &mut Desk) {
        let unnumbered = self.current().filter(|entry| entry.index.is_none() && self.class().is_some());
        let wanted = unnumbered.map(|entry| entry.board);
        let wanted = wanted.filter(|&board| self.catalogue.reach == Reach::Far && self.last != Some(board));
        if self.numbering != wanted {
            self.numbering = wanted;
            desk.jobs.cancel(Slot::Number);
        }
        if let Some(board) = wanted {
            let catalogue = self.catalogue.clone();
            let work = move |watch: &Watch| Ok(Entry { board, index: Some(catalogue.number(board, watch)?) });
            self.find_out(Slot::Number, desk, work, |solutions, entry| solutions.transport.at = Some(entry));
        }
    }

    fn refresh_page(&mut self, desk: &mut Desk) {
        let capacity = desk.room.gallery_columns * desk.room.gallery_rows;
        let distinct = self.distinct;
        if !self.gallery || capacity == 0 {
            return;
        }
        let Some(anchor) = self.anchor() else { return };
        let fits = self.page.capacity == capacity && self.page.distinct == distinct;
        let fresh = fits && self.page.entries.iter().any(|entry| entry.board == anchor.board);
        // Pages begin at fixed numbers, so this one waits for its solution's number.
        let place = if distinct { self.class().and_then(|class| class.number) } else { anchor.index };
        if fresh || (place.is_none() && desk.jobs.is_running(Slot::Class)) {
            return;
        }
        let catalogue = self.catalogue.clone();
        let before = place.map_or(0, |place| (place - 1) % capacity as u64);
        let work = move |watch: &Watch| {
            let mut entries = vec![catalogue.leaf(anchor, Direction::Back, before, distinct, watch)?];
            while entries.len() < capacity
                && let Some(next) = catalogue.next(entries[entries.len() - 1], Direction::Forward, distinct, watch)?
            {
                entries.push(next);
            }
            Ok(GalleryPage { entries, capacity, distinct })
        };
        self.find_out(Slot::Page, desk, work, |solutions, page| solutions.page = page);
    }
}
