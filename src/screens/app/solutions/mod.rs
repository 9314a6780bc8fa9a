//! The Solutions screen: one solution in view, its class, and the page of the gallery around it.

mod describe;

use std::ops::RangeInclusive;

use super::action::Input;
use super::jobs::OnStage;
use super::transport::{Moving, Transport, Travel};
use super::{Command, Desk, Pick, Slot, Stage};
use crate::engine::board::{Position, Puzzle, Size};
use crate::engine::count::{Direction, Watch};
use crate::story::options::Modes;
use crate::story::playback::{Catalogue, Class, Entry, Heat, Reach, Speed};
use crate::story::step::{Scene, out_of};

/// A page of the gallery, and what it was filled for.
#[derive(Clone, Debug, Default)]
pub struct GalleryPage {
    pub entries: Vec<Entry>,
    capacity: usize,
    distinct: bool,
}

pub struct Solutions {
    pub catalogue: Catalogue,
    pub transport: Transport<Option<Entry>>,
    pub total: Option<u64>,
    pub classes: Option<u64>,
    pub page: GalleryPage,
    pub gallery: bool,
    pub distinct: bool,
    /// How many solutions use each square.
    pub heat: Option<Heat>,
    /// The class that was worked out last, which may be that of an earlier solution.
    last_class: Option<Class>,
    /// The last solution, if End has been there. Its number is the total, which may arrive later.
    last: Option<Position>,
    /// The solution whose number is being searched for.
    numbering: Option<Position>,
    countable: bool,
    /// The pages that the move under way turns, so that keys pressed meanwhile add to it.
    turning: i64,
}

impl Solutions {
    /// The heat map visits every solution, which takes seconds at this many.
    pub const MOST_FOR_HEAT: u64 = 3_000_000;
    pub(super) const SPEED: Speed = Speed::PerSecond(1);

    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self {
            catalogue: Catalogue::new(puzzle),
            transport: Transport::new(None, Self::SPEED),
            total: None,
            classes: None,
            page: GalleryPage::default(),
            gallery: false,
            distinct: false,
            heat: None,
            last_class: None,
            last: None,
            numbering: None,
            countable: Reach::can_count(&puzzle.into()),
            turning: 0,
        }
    }

    /// The screen for another puzzle, with the user's choices as they are.
    pub(super) fn restarted(&self, puzzle: Puzzle) -> Self {
        Self {
            gallery: self.gallery,
            distinct: self.distinct,
            transport: Transport::new(None, self.transport.pace.speed),
            ..Self::new(puzzle)
        }
    }

    pub const fn size(&self) -> Size {
        self.catalogue.rules.size()
    }

    pub const fn current(&self) -> Option<Entry> {
        self.transport.at
    }

    /// The class of the solution in view, once known.
    pub fn class(&self) -> Option<&Class> {
        self.last_class.as_ref().filter(|class| self.current().is_some_and(|entry| class.find(&entry.board).is_some()))
    }

    /// The first member of the class in view.
    fn representative(&self) -> Option<Entry> {
        let current = self.current()?;
        let board = *self.catalogue.rules.class(&current.board).first()?;
        let known = self.class().and_then(|class| class.find(&board)).copied();
        let index = if board == current.board { current.index } else { None };
        Some(known.unwrap_or(Entry { board, index }))
    }

    /// The entry that stands for the solution in view among those being paged through.
    pub fn anchor(&self) -> Option<Entry> {
        if self.distinct { self.representative() } else { self.current() }
    }

    /// The page of the gallery. The solution in view takes the place of the one that stands for its class.
    pub fn thumbnails(&self) -> Vec<Entry> {
        let mut entries = self.page.entries.clone();
        if let (Some(anchor), Some(current)) = (self.anchor(), self.current())
            && let Some(entry) = entries.iter_mut().find(|entry| entry.board == anchor.board)
        {
            *entry = current;
        }
        entries
    }

    /// The board in view.
    pub fn scene(&self, modes: Modes) -> Option<Scene> {
        let mut scene = Scene::of_position(&self.current()?.board, &self.catalogue.rules.puzzle);
        if modes.heat
            && !self.gallery
            && let Some(heat) = &self.heat
        {
            scene.warm(heat);
        }
        Some(scene)
    }

    pub(super) fn act(&mut self, input: Input, desk: &mut Desk) {
        match input {
            Input::Command(command) => self.run(command, desk),
            Input::Pick(Pick::Solution(entry)) => {
                // A second click opens the thumbnail.
                if self.current() == Some(entry) {
                    self.gallery = false;
                }
                self.select(entry, desk);
            }
            _ => self.steer(input, desk),
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        let row = if self.gallery { desk.room.gallery_columns.max(1) as i64 } else { 1 };
        let lang = desk.lang();
        match command {
            Command::Next => self.turn(1, desk),
            Command::Previous => self.turn(-1, desk),
            Command::Down => self.turn(row, desk),
            Command::Up => self.turn(-row, desk),
            Command::FarNext => self.turn(10, desk),
            Command::FarPrevious => self.turn(-10, desk),
            Command::NextGroup => self.turn_class(Direction::Forward, desk),
            Command::PreviousGroup => self.turn_class(Direction::Back, desk),
            Command::First | Command::Last => {
                self.set_out(0, desk);
                self.turn_to_end(if command == Command::First { Direction::Forward } else { Direction::Back }, desk);
            }
            Command::Rotate => self.transform(Position::rotated, lang.rotated(), desk),
            Command::Mirror => self.transform(Position::mirrored, lang.mirrored(), desk),
            Command::Gallery => self.gallery = !self.gallery,
            Command::Distinct => {
                self.distinct = !self.distinct;
                if let Some(entry) = self.anchor() {
                    self.select(entry, desk);
                }
            }
            _ => self.steer(Input::Command(command), desk),
        }
    }

    /// Goes to a solution that was asked for, or among the distinct ones to the one that stands for it.
    pub(super) fn open(&mut self, entry: Entry, travel: Travel, desk: &mut Desk) {
        self.arrive(Some(entry), travel, desk);
        if let Some(anchor) = self.anchor().filter(|anchor| anchor.board != entry.board) {
            self.transport.at = Some(anchor);
            desk.say(desk.lang().stands_for(&out_of(entry.index, None)));
        }
    }

    /// Jumps to `entry`.
    fn select(&mut self, entry: Entry, desk: &mut Desk) {
        self.halt(desk);
        self.arrive(Some(entry), Travel::Jump, desk);
    }

    /// Drops the move under way for one that turns `pages`, and hands over the catalogue for it.
    fn set_out(&mut self, pages: i64, desk: &mut Desk) -> Catalogue {
        self.halt(desk);
        self.turning = pages;
        self.catalogue.clone()
    }

    fn turn(&mut self, pages: i64, desk: &mut Desk) {
        let pages = pages + if desk.jobs.is_running(Slot::Jump) { self.turning } else { 0 };
        let Some(from) = self.anchor() else { return };
        let catalogue = self.set_out(pages, desk);
        let distinct = self.distinct;
        let way = if pages < 0 { Direction::Back } else { Direction::Forward };
        let work = move |watch: &Watch| catalogue.leaf(from, way, pages.unsigned_abs(), distinct, watch);
        self.start(Slot::Jump, desk, work, move |solutions, entry, desk| {
            if entry != from {
                solutions.arrive(Some(entry), if pages.abs() == 1 { Travel::Step } else { Travel::Jump }, desk);
            } else if pages < 0 {
                desk.say(desk.lang().no_earlier_solution());
            } else if pages > 0 {
                desk.say(desk.lang().no_later_solution());
            }
        });
    }

    fn turn_class(&mut self, way: Direction, desk: &mut Desk) {
        let Some(from) = self.representative() else { return };
        let catalogue = self.set_out(0, desk);
        self.start(Slot::Jump, desk, move |watch| catalogue.leaf(from, way, 1, true, watch), Self::select);
    }

    /// Goes to the first solution that is met when leafing `way` from outside the book.
    fn turn_to_end(&mut self, way: Direction, desk: &mut Desk) {
        let catalogue = self.catalogue.clone();
        let total = self.total;
        let distinct = self.distinct;
        let work = move |watch: &Watch| match catalogue.end(way, total, watch)? {
            Some(end) if distinct && !catalogue.rules.represents(&end.board) => catalogue.next(end, way, true, watch),
            end => Ok(end),
        };
        self.start(Slot::Jump, desk, work, move |solutions, found, desk| {
            match found {
                None => solutions.total = Some(0),
                Some(entry) if way == Direction::Back && !distinct => solutions.last = Some(entry.board),
                Some(_) => {}
            }
            solutions.arrive(found, Travel::Jump, desk);
        });
    }

    /// Goes to an image of the solution in view, which is made in the way that `how` says.
    fn transform(&mut self, image: fn(&Position) -> Position, how: &str, desk: &mut Desk) {
        let Some(from) = self.current() else { return };
        let lang = desk.lang();
        let board = image(&from.board);
        if !self.catalogue.rules.accepts(&board) {
            desk.say(lang.image_breaks_pins());
            return;
        }
        // On an open board the mirror images come in the opposite order, which numbers them without a search.
        let mirrors = board == from.board.mirrored() && self.catalogue.rules.puzzle.is_open();
        let opposite = match (from.index, self.total) {
            (Some(index), Some(total)) if mirrors => Some(total + 1 - index),
            _ => None,
        };
        let index = self.class().and_then(|class| class.find(&board)?.index).or(opposite);
        desk.say(match (from.index, index) {
            _ if board == from.board => lang.image_is_itself(how),
            (Some(from), Some(to)) => lang.image_is(how, from.into(), to.into()),
            _ => lang.image_unnumbered(how),
        });
        self.select(Entry { board, index }, desk);
    }
}

impl OnStage for Solutions {
    fn of(stage: &mut Stage) -> &mut Self {
        &mut stage.solutions
    }
}

impl Moving for Solutions {
    type Place = Option<Entry>;

    fn transport(&mut self) -> &mut Transport<Option<Entry>> {
        &mut self.transport
    }

    fn is_a_move(from: &Option<Entry>, to: &Option<Entry>) -> bool {
        matches!((from, to), (Some(from), Some(to)) if from.board != to.board)
    }

    fn number(&self) -> Option<u64> {
        self.current()?.index
    }

    fn extent(&self) -> Option<RangeInclusive<u64>> {
        Some(1..=self.total.filter(|&total| total > 0)?)
    }

    /// The slide show goes round and round.
    fn is_over(&self) -> bool {
        false
    }

    fn go_to(&mut self, index: u64, travel: Travel, desk: &mut Desk) {
        if index == 0 {
            desk.say(desk.lang().solutions_start_at_one());
            return;
        }
        let catalogue = self.set_out(0, desk);
        let total = self.total;
        // A drag passes the distinct solutions in their order.
        let keeps_to_distinct = self.distinct && travel == Travel::Drag;
        let work = move |watch: &Watch| {
            let found = match total {
                Some(total) if index > total => Err(total),
                _ => catalogue.nth(index, watch)?,
            };
            match found {
                Ok(entry) if keeps_to_distinct && !catalogue.rules.represents(&entry.board) => {
                    catalogue.leaf(entry, Direction::Back, 1, true, watch).map(Ok)
                }
                found => Ok(found),
            }
        };
        self.start(Slot::Jump, desk, work, move |solutions, found, desk| match found {
            Ok(entry) => solutions.open(entry, travel, desk),
            Err(total) => desk.say(desk.lang().solution_past_end(index.into(), total.into())),
        });
    }

    fn stride(&mut self, pages: u64, _: Direction, desk: &mut Desk) {
        const MOST_PAGES: u64 = 1000;
        let catalogue = self.catalogue.clone();
        let distinct = self.distinct;
        let Some(from) = self.anchor() else { return self.transport.pace.pause() };
        let pages = if self.transport.pace.speed == Speed::FlatOut { MOST_PAGES } else { pages.min(MOST_PAGES) };
        let work = move |watch: &Watch| match catalogue.leaf(from, Direction::Forward, pages, distinct, watch)? {
            entry if entry == from => catalogue.end(Direction::Forward, None, watch),
            entry => Ok(Some(entry)),
        };
        self.start(Slot::Stride, desk, work, |solutions, entry, desk| solutions.arrive(entry, Travel::Step, desk));
    }
}
