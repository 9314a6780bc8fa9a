//! The Play screen: a board to put queens on by hand.

use super::{App, Command, Effect, Pick, Popup, Prompt, Saved, Scope, Screen, Slot};
use crate::board::{Attack, Position, Puzzle, Size, Square, SquareSet};
use crate::count::{Watch, count};
use crate::notation::{grid_text, printable};
use crate::playback::{Catalogue, Class, Entry, Hint, Reach, hint};

/// What stands on the board. Nothing here needs to be legal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// In the order that they were put down.
    pub queens: Vec<Square>,
    pub blocks: SquareSet,
}

impl Draft {
    /// Every pair of queens that attack each other.
    pub fn clashes(&self) -> impl Iterator<Item = (Square, Attack)> {
        let earlier = |at: usize| self.queens[..at].iter().copied();
        self.queens
            .iter()
            .enumerate()
            .flat_map(move |(at, &queen)| Attack::all(queen, earlier(at)).map(move |attack| (queen, attack)))
    }

    fn puzzle(&self, size: Size) -> Option<Puzzle> {
        Puzzle::new(size, self.queens.iter().copied(), self.blocks.iter()).ok()
    }

    /// The board, if it is finished.
    pub fn solution(&self, size: Size) -> Option<Position> {
        self.puzzle(size).map(|puzzle| *puzzle.pins()).filter(Position::is_full)
    }
}

/// How many solutions are still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    Exactly(u128),
    OutOfReach,
}

/// A finished board's place among all the solutions of its size.
#[derive(Clone, Debug)]
pub struct Named {
    pub class: Class,
    pub total: Option<u128>,
}

pub struct Play {
    pub cursor: Square,
    pub hint: Option<Hint>,
    pub odds: Option<Odds>,
    pub named: Option<Named>,
    size: Size,
    /// Every draft so far. Each keeps what lies off the present board, so a visit to a smaller one loses nothing.
    history: Vec<Draft>,
    at: usize,
}

impl Play {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let draft = Draft { queens: puzzle.pins().queens().collect(), blocks: *puzzle.blocks() };
        Self {
            cursor: Square::default(),
            hint: None,
            odds: None,
            named: None,
            size: puzzle.size(),
            history: vec![draft],
            at: 0,
        }
    }

    pub fn draft(&self) -> Draft {
        let (draft, on_board) = (&self.history[self.at], |square: &Square| self.size.contains(*square));
        Draft {
            queens: draft.queens.iter().copied().filter(on_board).collect(),
            blocks: draft.blocks.iter().filter(on_board).collect(),
        }
    }

    pub(super) fn fit(&mut self, size: Size) {
        self.size = size;
        self.move_cursor(0, 0);
        (self.hint, self.odds, self.named) = (None, None, None);
    }

    fn move_cursor(&mut self, rows: isize, cols: isize) {
        let moved = |at: usize, by: isize| at.saturating_add_signed(by).min(self.size.get() - 1);
        self.cursor = Square::new(moved(self.cursor.row, rows), moved(self.cursor.col, cols));
    }
}

impl App {
    pub(super) fn run_play(&mut self, command: Command) {
        let (lang, down) = (self.lang(), if self.settings.flipped { -1 } else { 1 });
        let (mut draft, cursor) = (self.play.draft(), self.play.cursor);
        match command {
            Command::Next => self.play.move_cursor(0, 1),
            Command::Previous => self.play.move_cursor(0, -1),
            Command::Down => self.play.move_cursor(down, 0),
            Command::Up => self.play.move_cursor(-down, 0),
            Command::Confirm if draft.blocks.contains(cursor) => {
                self.notice = Some(lang.square_is_blocked(&Scope::Screen(Screen::Play).key(Command::Block)));
            }
            Command::Confirm => {
                match draft.queens.iter().position(|&queen| queen == cursor) {
                    Some(at) => _ = draft.queens.remove(at),
                    None => draft.queens.push(cursor),
                }
                self.edit(draft);
            }
            Command::Block => {
                draft.queens.retain(|&queen| queen != cursor);
                if draft.blocks.contains(cursor) {
                    draft.blocks.remove(cursor)
                } else {
                    draft.blocks.insert(cursor)
                }
                self.edit(draft);
            }
            Command::Clear if draft != Draft::default() => self.edit(Draft::default()),
            Command::Undo if self.play.at > 0 => self.revisit(self.play.at - 1),
            Command::Redo if self.play.at + 1 < self.play.history.len() => self.revisit(self.play.at + 1),
            Command::Undo => self.notice = Some(lang.nothing_to_undo().to_owned()),
            Command::Redo => self.notice = Some(lang.nothing_to_redo().to_owned()),
            Command::Hint => {
                let size = self.size();
                self.start(
                    Slot::Jump,
                    move |watch| hint(size, &draft.queens, &draft.blocks, watch),
                    |app, hint| {
                        app.play.hint = Some(hint);
                        if let Hint::Put(square) | Hint::Lift(square) | Hint::LiftFirst(square) = hint {
                            app.play.cursor = square;
                        }
                    },
                );
            }
            Command::SearchFromHere | Command::Save => match draft.puzzle(self.size()) {
                // `--board` would refuse such a file, as the search does.
                None => self.notice = Some(lang.settle_clashes_first().to_owned()),
                Some(_) if command == Command::Save => self.open(Popup::Prompt(Prompt::SaveAs, String::new())),
                Some(puzzle) => {
                    self.set_puzzle(puzzle);
                    self.show(Screen::Search);
                }
            },
            _ => {}
        }
    }

    pub(super) fn pick_play(&mut self, pick: Pick) {
        if let Pick::Square(square) | Pick::SquareOther(square) = pick
            && self.size().contains(square)
        {
            self.play.cursor = square;
            self.run_play(if pick == Pick::Square(square) { Command::Confirm } else { Command::Block });
        }
    }

    fn edit(&mut self, draft: Draft) {
        self.play.history.truncate(self.play.at + 1);
        self.play.history.push(draft);
        self.revisit(self.play.at + 1);
    }

    fn revisit(&mut self, at: usize) {
        self.play.at = at;
        self.play.fit(self.size());
        self.jobs.cancel_all();
    }

    pub(super) fn save_board(&mut self, path: String, overwrite: bool) {
        let draft = self.play.draft();
        let text = grid_text(self.size(), &draft.queens.into_iter().collect(), &draft.blocks);
        self.effects.push(Effect::SaveBoard { path, text, overwrite });
    }

    pub(super) fn saved(&mut self, saved: Saved) {
        match saved {
            Saved::Written(path) => self.notice = Some(self.lang().saved(&printable(&path))),
            Saved::NoBoard => self.notice = Some(self.lang().no_board_in_view().to_owned()),
            Saved::Exists(path) => self.open(Popup::Overwrite(path)),
            Saved::Failed { path, cause } => self.notice = Some(self.lang().not_saved(&printable(&path), &cause)),
        }
    }

    pub(super) fn refresh_play(&mut self) {
        let (draft, size) = (self.play.draft(), self.size());
        if self.play.odds.is_none() && self.jobs.is_free(Slot::Odds) {
            match draft.puzzle(size).map(Into::into) {
                None => self.play.odds = Some(Odds::Exactly(0)),
                Some(rules) if !Reach::can_count(&rules) => self.play.odds = Some(Odds::OutOfReach),
                Some(rules) => self.start(
                    Slot::Odds,
                    move |watch| count(&rules, watch),
                    |app, n| app.play.odds = Some(Odds::Exactly(n)),
                ),
            }
        }
        if let Some(board) =
            draft.solution(size).filter(|_| self.play.named.is_none() && self.jobs.is_free(Slot::Named))
        {
            let catalogue = Catalogue::new(Puzzle::open(size));
            let work = move |watch: &Watch| {
                let class = catalogue.class(Entry { board, index: None }, None, watch)?;
                let numbered = class.members.iter().all(|member| member.index.is_some());
                Ok(Named { class, total: numbered.then(|| count(&catalogue.rules, watch)).transpose()? })
            };
            self.start(Slot::Named, work, |app, named| app.play.named = Some(named));
        }
    }
}
