//! The Solutions screen: one solution in view, its class, and the page of the gallery around it.

mod classes;
mod describe;
mod filter;

use std::ops::RangeInclusive;

use super::action::Input;
use super::jobs::ScreenState;
use super::player::{MoveKind, Playable, Player};
use super::{Click, Command, JobKind, Screens, Shared};
use crate::engine::board::{Position, Puzzle, Size, Square};
use crate::engine::count::{Direction, Monitor};
use crate::story::options::{Modes, SolutionLayout, SolutionOptions, after, before};
use crate::story::playback::{Catalogue, Class, ClassSizes, Effort, Entry, Heat, Speed};
use crate::story::scene::Scene;
use crate::story::step::out_of;

/// A page of the gallery or of the table by class, and what it was filled for.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct GalleryPage {
    pub entries: Vec<Entry>,
    /// The number of the first entry; on a page of classes, that of its class.
    pub first: Option<u64>,
    /// In the table, the class of each entry, once their members are numbered.
    pub classes: Vec<Class>,
    capacity: usize,
    is_of_classes: bool,
}

pub struct Solutions {
    pub catalogue: Catalogue,
    pub player: Player<Option<Entry>>,
    pub total: Option<u64>,
    pub classes: Option<u64>,
    pub page: GalleryPage,
    pub class_sizes: Option<ClassSizes>,
    pub options: SolutionOptions,
    /// The square that is being chosen with the keys.
    pub cursor: Option<Square>,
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

impl GalleryPage {
    /// Whether it was filled for these options.
    pub fn suits(&self, options: SolutionOptions) -> bool {
        self.is_of_classes == options.goes_by_classes()
    }
}

impl Solutions {
    /// The heat map visits every solution, which takes seconds at this many.
    pub const MOST_FOR_HEAT: u64 = 3_000_000;
    pub(super) const SPEED: Speed = Speed::PerSecond(1);

    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self {
            catalogue: Catalogue::new(puzzle),
            player: Player::new(None, Self::SPEED),
            total: None,
            classes: None,
            page: GalleryPage::default(),
            class_sizes: None,
            options: SolutionOptions::default(),
            cursor: None,
            heat: None,
            last_class: None,
            last: None,
            numbering: None,
            countable: Effort::can_count(&puzzle.into()),
            turning: 0,
        }
    }

    /// The screen for another puzzle, with the user's choices as they are.
    pub(super) fn restarted(&self, puzzle: Puzzle) -> Self {
        Self {
            options: SolutionOptions {
                queen: self.options.queen.filter(|&row| row < puzzle.size().get()),
                ..self.options
            },
            player: Player::new(None, self.player.pace.speed),
            ..Self::new(puzzle)
        }
    }

    pub const fn size(&self) -> Size {
        self.catalogue.rules.size()
    }

    pub const fn puzzle(&self) -> Puzzle {
        self.catalogue.rules.puzzle
    }

    pub const fn current(&self) -> Option<Entry> {
        self.player.at
    }

    /// The class of the solution in view, once known.
    pub fn class(&self) -> Option<&Class> {
        let board = self.current()?.board;
        self.page.classes.iter().chain(&self.last_class).find(|class| class.find(&board).is_some())
    }

    /// The first member of the class in view.
    pub fn representative(&self) -> Option<Entry> {
        let current = self.current()?;
        let board = *self.catalogue.rules.class(&current.board).first()?;
        let known = self.class().and_then(|class| class.find(&board)).copied();
        let index = if board == current.board { current.index } else { None };
        Some(known.unwrap_or(Entry { board, index }))
    }

    /// The entry that stands for the solution in view among those being paged through.
    pub fn anchor(&self) -> Option<Entry> {
        if self.options.goes_by_classes() { self.representative() } else { self.current() }
    }

    /// How many thumbnails the gallery has on all its pages, once known.
    pub fn gallery_count(&self) -> Option<u64> {
        if self.options.goes_by_classes() { self.classes } else { self.total }
    }

    /// The page of the gallery. The solution in view takes the place of the one that stands for its class.
    pub fn thumbnails(&self) -> Vec<Entry> {
        let mut entries = if self.page.suits(self.options) { self.page.entries.clone() } else { Vec::new() };
        if let (Some(anchor), Some(current)) = (self.anchor(), self.current())
            && let Some(entry) = entries.iter_mut().find(|entry| entry.board == anchor.board)
        {
            *entry = current;
        }
        entries
    }

    /// While a square is being chosen, the heat map says how many solutions each would keep.
    pub fn shows_heat(&self, modes: Modes) -> bool {
        (modes.heat || self.cursor.is_some()) && self.options.layout == SolutionLayout::OneBoard
    }

    /// The board in view.
    pub fn scene(&self, modes: Modes) -> Option<Scene> {
        let board = self.current()?.board;
        let mut scene = Scene::of_position(&board, &self.puzzle());
        if self.options.attacks {
            scene.draw_lines(&board, self.options.queen);
        } else if let Some(heat) = self.heat.as_ref().filter(|_| self.shows_heat(modes)) {
            heat.paint(&mut scene);
        }
        if let Some(cursor) = self.cursor {
            scene.point_at(cursor);
        }
        Some(scene)
    }

    pub(super) fn act(&mut self, input: Input, shared: &mut Shared) {
        match input {
            Input::Command(command) => self.run(command, shared),
            Input::Click(Click::Square(square)) => self.toggle_pin(square, shared),
            Input::Click(Click::Solution(entry)) => {
                // A second click opens the thumbnail.
                if self.current().is_some_and(|current| current.board == entry.board) {
                    self.options.layout = SolutionLayout::OneBoard;
                }
                self.select(entry, shared);
            }
            _ => self.steer(input, shared),
        }
    }

    fn run(&mut self, command: Command, shared: &mut Shared) {
        let SolutionOptions { layout, attacks, .. } = self.options;
        let row = if layout == SolutionLayout::Gallery { shared.room.gallery_columns.max(1) as i64 } else { 1 };
        let lang = shared.lang();
        match command {
            _ if layout == SolutionLayout::ByClass && self.run_in_table(command, shared) => {}
            Command::Down | Command::Up if attacks => self.next_queen(command),
            Command::Next => self.turn(1, shared),
            Command::Previous => self.turn(-1, shared),
            Command::Down => self.turn(row, shared),
            Command::Up => self.turn(-row, shared),
            Command::FarNext => self.turn(10, shared),
            Command::FarPrevious => self.turn(-10, shared),
            Command::NextGroup => self.turn_class(Direction::Forward, 0, shared),
            Command::PreviousGroup => self.turn_class(Direction::Back, 0, shared),
            Command::First | Command::Last => {
                self.set_out(0, shared);
                self.turn_to_end(if command == Command::First { Direction::Forward } else { Direction::Back }, shared);
            }
            Command::Rotate => self.transform(Position::rotated, lang.rotated(), shared),
            Command::Mirror => self.transform(Position::mirrored, lang.mirrored(), shared),
            Command::Gallery => self.toggle_layout(SolutionLayout::Gallery),
            Command::ByClass => self.toggle_layout(SolutionLayout::ByClass),
            Command::Attacks => {
                self.show_one_board();
                self.options.attacks = !attacks;
            }
            Command::ChooseSquare => {
                self.halt(shared);
                self.show_one_board();
                self.cursor = Some(self.puzzle().pins().queens().next().unwrap_or_default());
            }
            Command::Distinct => {
                if layout == SolutionLayout::ByClass {
                    self.options.layout = SolutionLayout::Gallery;
                }
                self.options.distinct = !self.options.distinct;
                if let Some(entry) = self.anchor() {
                    self.select(entry, shared);
                }
            }
            _ => self.steer(Input::Command(command), shared),
        }
    }

    /// One board, with nothing drawn over it.
    pub(super) fn show_one_board(&mut self) {
        self.options = SolutionOptions { distinct: self.options.distinct, ..SolutionOptions::default() };
    }

    fn toggle_layout(&mut self, layout: SolutionLayout) {
        let is_in_use = self.options.layout == layout;
        self.show_one_board();
        self.cursor = None;
        if !is_in_use {
            self.options.layout = layout;
        }
    }

    /// From the lines of all the queens to those of each in turn, and back to all.
    fn next_queen(&mut self, command: Command) {
        let choices: Vec<Option<usize>> = [None].into_iter().chain((0..self.size().get()).map(Some)).collect();
        let queen = self.options.queen;
        self.options.queen = if command == Command::Down { after(&choices, queen) } else { before(&choices, queen) };
    }

    pub(super) fn go_to_solution(&mut self, index: u64, move_kind: MoveKind, shared: &mut Shared) {
        if index == 0 {
            shared.say(shared.lang().solutions_start_at_one());
            return;
        }
        let catalogue = self.set_out(0, shared);
        let total = self.total;
        let work = move |monitor: &Monitor| match total {
            Some(total) if index > total => Ok(Err(total)),
            _ => catalogue.nth(index, monitor),
        };
        self.start(JobKind::Jump, shared, work, move |solutions, found, shared| match found {
            Ok(entry) => solutions.open(entry, move_kind, shared),
            Err(total) => shared.say(shared.lang().solution_past_end(index.into(), total.into())),
        });
    }

    /// Goes to a solution that was asked for, or among the distinct ones to the one that stands for it.
    pub(super) fn open(&mut self, entry: Entry, move_kind: MoveKind, shared: &mut Shared) {
        self.arrive(Some(entry), move_kind, shared);
        if let Some(anchor) = self.anchor().filter(|anchor| self.options.distinct && anchor.board != entry.board) {
            self.player.at = Some(anchor);
            shared.say(shared.lang().stands_for(&out_of(entry.index, None)));
        }
    }

    /// Jumps to `entry`.
    fn select(&mut self, entry: Entry, shared: &mut Shared) {
        self.halt(shared);
        self.arrive(Some(entry), MoveKind::Jump, shared);
    }

    /// Drops the move under way for one that turns `pages`, and hands over the catalogue for it.
    fn set_out(&mut self, pages: i64, shared: &mut Shared) -> Catalogue {
        self.halt(shared);
        self.turning = pages;
        self.catalogue.clone()
    }

    fn turn(&mut self, pages: i64, shared: &mut Shared) {
        let pages = pages + if shared.jobs.is_running(JobKind::Jump) { self.turning } else { 0 };
        let Some(from) = self.anchor() else { return };
        let catalogue = self.set_out(pages, shared);
        let distinct = self.options.goes_by_classes();
        let way = if pages < 0 { Direction::Back } else { Direction::Forward };
        let work = move |monitor: &Monitor| catalogue.leaf(from, way, pages.unsigned_abs(), distinct, monitor);
        self.start(JobKind::Jump, shared, work, move |solutions, entry, shared| {
            if entry != from {
                solutions.arrive(Some(entry), if pages.abs() == 1 { MoveKind::Step } else { MoveKind::Jump }, shared);
            } else if pages < 0 {
                shared.say(shared.lang().no_earlier_solution());
            } else if pages > 0 {
                shared.say(shared.lang().no_later_solution());
            }
        });
    }

    /// Goes to the first solution that is met when leafing `way` from outside the book.
    fn turn_to_end(&mut self, way: Direction, shared: &mut Shared) {
        let catalogue = self.catalogue.clone();
        let total = self.total;
        let distinct = self.options.goes_by_classes();
        let work = move |monitor: &Monitor| match catalogue.end(way, total, monitor)? {
            Some(end) if distinct && !catalogue.rules.represents(&end.board) => catalogue.next(end, way, true, monitor),
            end => Ok(end),
        };
        self.start(JobKind::Jump, shared, work, move |solutions, found, shared| {
            match found {
                None => solutions.total = Some(0),
                Some(entry) if way == Direction::Back && !distinct => solutions.last = Some(entry.board),
                Some(_) => {}
            }
            solutions.arrive(found, MoveKind::Jump, shared);
        });
    }

    /// Goes to an image of the solution in view, which is made in the way that `how` says.
    fn transform(&mut self, image: fn(&Position) -> Position, how: &str, shared: &mut Shared) {
        let Some(from) = self.current() else { return };
        let lang = shared.lang();
        let board = image(&from.board);
        if !self.catalogue.rules.accepts(&board) {
            shared.say(lang.image_breaks_pins());
            return;
        }
        // On an open board the mirror images come in the opposite order, which numbers them without a search.
        let mirrors = board == from.board.mirrored() && self.catalogue.rules.puzzle.is_open();
        let opposite = match (from.index, self.total) {
            (Some(index), Some(total)) if mirrors => Some(total + 1 - index),
            _ => None,
        };
        let index = self.class().and_then(|class| class.find(&board)?.index).or(opposite);
        shared.say(match (from.index, index) {
            _ if board == from.board => lang.image_is_itself(how),
            (Some(from), Some(to)) => lang.image_is(how, from.into(), to.into()),
            _ => lang.image_unnumbered(how),
        });
        self.select(Entry { board, index }, shared);
    }
}

impl ScreenState for Solutions {
    fn of(screens: &mut Screens) -> &mut Self {
        &mut screens.solutions
    }
}

impl Playable for Solutions {
    type Place = Option<Entry>;

    fn player(&mut self) -> &mut Player<Option<Entry>> {
        &mut self.player
    }

    fn is_a_move(from: &Option<Entry>, to: &Option<Entry>) -> bool {
        matches!((from, to), (Some(from), Some(to)) if from.board != to.board)
    }

    fn number(&self) -> Option<u64> {
        self.current()?.index
    }

    fn extent(&self) -> Option<RangeInclusive<u64>> {
        Some(1..=self.gallery_count().filter(|&total| total > 0)?)
    }

    /// The slide show goes round and round.
    fn is_over(&self) -> bool {
        false
    }

    fn go_to(&mut self, number: u64, move_kind: MoveKind, shared: &mut Shared) {
        if self.options.goes_by_classes() {
            self.go_to_class(number, move_kind, shared);
        } else {
            self.go_to_solution(number, move_kind, shared);
        }
    }

    fn stride(&mut self, pages: u64, _: Direction, shared: &mut Shared) {
        const MOST_PAGES: u64 = 1000;
        let catalogue = self.catalogue.clone();
        let distinct = self.options.goes_by_classes();
        let Some(from) = self.anchor() else { return self.player.pace.pause() };
        let pages = if self.player.pace.speed == Speed::FlatOut { MOST_PAGES } else { pages.min(MOST_PAGES) };
        let work = move |monitor: &Monitor| match catalogue.leaf(from, Direction::Forward, pages, distinct, monitor)? {
            entry if entry == from => catalogue.end(Direction::Forward, None, monitor),
            entry => Ok(Some(entry)),
        };
        self.start(JobKind::Stride, shared, work, |solutions, entry, shared| {
            solutions.arrive(entry, MoveKind::Step, shared)
        });
    }
}
