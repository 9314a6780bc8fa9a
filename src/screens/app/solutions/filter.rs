//! Keeping only the solutions that have a queen on a chosen square. It is a pin that the other screens do not get.

use super::Solutions;
use crate::engine::board::{Position, Puzzle, Rules, Square};
use crate::engine::count::{Direction, Monitor, neighbour};
use crate::screens::app::jobs::ScreenState;
use crate::screens::app::player::Playable;
use crate::screens::app::{Command, JobKind, Shared};
use crate::story::playback::Entry;

impl Solutions {
    pub(in crate::screens::app) fn move_cursor(&mut self, command: Command, shared: &mut Shared) {
        let Some(Square { row, col }) = self.cursor else { return };
        let last = self.size().get() - 1;
        let goes_to_later_row = (command == Command::Down) != shared.settings.flipped;
        self.cursor = Some(match command {
            Command::Next => Square::new(row, last.min(col + 1)),
            Command::Previous => Square::new(row, col.saturating_sub(1)),
            Command::Down | Command::Up if goes_to_later_row => Square::new(last.min(row + 1), col),
            Command::Down | Command::Up => Square::new(row.saturating_sub(1), col),
            _ => return self.toggle_pin(Square::new(row, col), shared),
        });
    }

    /// Pins a queen on a square or lets her go. A pin that would leave no solution is refused.
    pub(super) fn toggle_pin(&mut self, square: Square, shared: &mut Shared) {
        self.halt(shared);
        let now = self.puzzle();
        let others = now.pins().queens().filter(|&pin| pin != square);
        let added = Some(square).filter(|&square| !now.pins().holds(square));
        let puzzle = Puzzle::new(now.size(), others.chain(added), now.blocks().iter()).ok();
        let work = move |monitor: &Monitor| match puzzle {
            Some(puzzle) => neighbour(&puzzle.into(), None, Direction::Forward, monitor),
            None => Ok(None),
        };
        self.start(JobKind::Jump, shared, work, move |solutions, first, shared| match puzzle {
            Some(puzzle) if first.is_some() || added.is_none() => solutions.change_puzzle(puzzle, first, shared),
            _ => {
                let lang = shared.lang();
                let name = shared.settings.namer(now.size()).square(square);
                shared.say(if now.is_open() { lang.no_solution_at(&name) } else { lang.no_kept_solution_at(&name) });
            }
        });
    }

    /// Shows the solutions of another puzzle of the same size. The one in view stays if it is among them.
    pub(in crate::screens::app) fn change_puzzle(
        &mut self,
        puzzle: Puzzle,
        first: Option<Position>,
        shared: &mut Shared,
    ) {
        shared.jobs.cancel_all();
        let kept = self.current().filter(|entry| Rules::from(puzzle).accepts(&entry.board));
        *self = Self { cursor: self.cursor, ..self.restarted(puzzle) };
        let first = first.map(|board| Entry { board, index: Some(1) });
        self.player.at = kept.map(|entry| Entry { index: None, ..entry }).or(first);
    }
}
