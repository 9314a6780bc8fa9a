//! Moving from class to class, and within the table that has a class in each row.

use super::Solutions;
use crate::engine::board::Position;
use crate::engine::count::{Direction, Monitor};
use crate::screens::app::jobs::ScreenState;
use crate::screens::app::player::{MoveKind, Playable};
use crate::screens::app::{Command, JobKind, Shared};
use crate::story::options::SolutionLayout;
use crate::story::playback::{Class, Entry};

impl Solutions {
    /// The columns of a class's row that can be selected, each with its board: the solutions, without their repeats.
    fn columns(&self, first: Position) -> Vec<(usize, Position)> {
        let images = Class::images(first);
        let is_new = |&(at, image): &(usize, Position)| !images[..at].contains(&image);
        images.into_iter().enumerate().filter(is_new).filter(|(_, image)| self.catalogue.rules.accepts(image)).collect()
    }

    /// The column of the solution in view.
    fn column(&self) -> usize {
        let (Some(first), Some(current)) = (self.representative(), self.current()) else { return 0 };
        Class::images(first.board).iter().position(|&image| image == current.board).unwrap_or(0)
    }

    /// Carries out a command that has a meaning of its own in the table; `false` if it has none.
    pub(super) fn run_in_table(&mut self, command: Command, shared: &mut Shared) -> bool {
        let column = self.column();
        let mut row = self.representative().map(|first| self.columns(first.board)).unwrap_or_default().into_iter();
        let (beside, way, column_there) = match command {
            Command::Next => (row.find(|&(at, _)| at > column), Direction::Forward, 0),
            Command::Previous => (row.rfind(|&(at, _)| at < column), Direction::Back, usize::MAX),
            Command::Down => (None, Direction::Forward, column),
            Command::Up => (None, Direction::Back, column),
            Command::Confirm => {
                self.options.layout = SolutionLayout::OneBoard;
                return true;
            }
            _ => return false,
        };
        match beside {
            Some((_, board)) => {
                self.halt(shared);
                self.arrive(Some(Entry { board, index: None }), MoveKind::Step, shared);
            }
            None => self.turn_class(way, column_there, shared),
        }
        true
    }

    /// Goes to the next class that way, and there to this column or the nearest one before it.
    pub(super) fn turn_class(&mut self, way: Direction, column: usize, shared: &mut Shared) {
        let Some(from) = self.representative() else { return };
        let catalogue = self.set_out(0, shared);
        let work = move |monitor: &Monitor| catalogue.next(from, way, true, monitor);
        self.start(JobKind::Jump, shared, work, move |solutions, first, shared| {
            let lang = shared.lang();
            let Some(first) = first else {
                return shared.say(if way == Direction::Back {
                    lang.no_earlier_class()
                } else {
                    lang.no_later_class()
                });
            };
            let entry = match solutions.columns(first.board).into_iter().rfind(|&(at, _)| at <= column) {
                Some((1.., board)) => Entry { board, index: None },
                _ => first,
            };
            solutions.select(entry, shared);
        });
    }

    pub(super) fn go_to_class(&mut self, number: u64, move_kind: MoveKind, shared: &mut Shared) {
        if number == 0 {
            shared.say(shared.lang().classes_start_at_one());
            return;
        }
        let catalogue = self.set_out(0, shared);
        let classes = self.classes;
        let work = move |monitor: &Monitor| match classes {
            Some(classes) if number > classes => Ok(Err(classes)),
            _ => catalogue.nth_class(number, monitor),
        };
        self.start(JobKind::Jump, shared, work, move |solutions, found, shared| match found {
            Ok(class) => {
                solutions.arrive(class.members.first().copied(), move_kind, shared);
                solutions.last_class = Some(class);
            }
            Err(classes) => shared.say(shared.lang().class_past_end(number.into(), classes.into())),
        });
    }
}
