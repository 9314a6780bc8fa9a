//! The Play screen: a board to put queens on by hand.

use super::action::Input;
use super::jobs::ScreenState;
use super::{Click, Command, Effect, JobKind, Popup, Prompt, Scope, Screens, Shared};
use crate::engine::board::{Attack, Position, Puzzle, Rules, Size, Square, SquareSet};
use crate::engine::count::{Monitor, count};
use crate::story::options::Screen;
use crate::story::playback::{Catalogue, Class, Effort, Entry, Hint, hint};
use crate::story::scene::{Figure, Scene, Tint};
use crate::text::notation::grid_text;

/// What stands on the board. Nothing here needs to be legal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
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
pub enum SolutionsLeft {
    Exactly(u128),
    OutOfReach,
}

/// A finished board's place among all the solutions of its size.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Ranking {
    pub class: Class,
    pub total: Option<u128>,
}

pub struct Play {
    pub cursor: Square,
    pub hint: Option<Hint>,
    pub odds: Option<SolutionsLeft>,
    pub named: Option<Ranking>,
    pub size: Size,
    /// Every draft so far. Each keeps what lies off the present board, so a visit to a smaller one loses nothing.
    pub(super) history: Vec<Draft>,
    pub(super) at: usize,
}

impl Play {
    /// With the puzzle's pins, and then `queens`.
    pub(super) fn new(puzzle: &Puzzle, queens: &[Square]) -> Self {
        let mut draft = Draft { queens: puzzle.pins().queens().collect(), blocks: *puzzle.blocks() };
        for &queen in queens {
            if !draft.queens.contains(&queen) {
                draft.queens.push(queen);
            }
        }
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
        let draft = &self.history[self.at];
        let on_board = |square: &Square| self.size.contains(*square);
        Draft {
            queens: draft.queens.iter().copied().filter(on_board).collect(),
            blocks: draft.blocks.iter().filter(on_board).collect(),
        }
    }

    /// How many edits there are to undo.
    pub(super) const fn edits(&self) -> usize {
        self.at
    }

    pub(super) fn fit(&mut self, size: Size) {
        self.size = size;
        self.move_cursor(0, 0);
        self.hint = None;
        self.odds = None;
        self.named = None;
    }

    fn move_cursor(&mut self, rows: isize, cols: isize) {
        let moved = |at: usize, by: isize| at.saturating_add_signed(by).min(self.size.get() - 1);
        self.cursor = Square::new(moved(self.cursor.row, rows), moved(self.cursor.col, cols));
    }

    /// The queens as pins, unless some attack each other.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        self.draft().puzzle(self.size)
    }

    /// The board, with the attacks on it and the hint.
    pub fn scene(&self, with_cursor: bool) -> Scene {
        let draft = self.draft();
        let mut scene = Scene::empty(self.size);
        let solved = draft.solution(self.size).is_some();
        for square in self.size.squares() {
            if !solved && Attack::all(square, draft.queens.iter().copied()).next().is_some() {
                scene.tile_mut(square).figure = Figure::Dot;
            }
        }
        for square in draft.blocks.iter() {
            scene.set(square, Tint::Blocked, Figure::Blocked);
        }
        for &queen in draft.queens.iter() {
            scene.tile_mut(queen).figure = Figure::Queen;
        }
        for (queen, attack) in draft.clashes() {
            scene.draw_attack(attack, queen);
            scene.set(queen, Tint::Conflict, Figure::Queen);
            scene.set(attack.by, Tint::Conflict, Figure::Queen);
        }
        if solved {
            scene.win();
        }
        if with_cursor {
            scene.point_at(self.cursor);
        }
        match self.hint {
            Some(Hint::Put(square)) => scene.set(square, Tint::Placed, Figure::Query),
            Some(Hint::Lift(square) | Hint::LiftFirst(square)) => scene.set(square, Tint::Lifted, Figure::Queen),
            _ => {}
        }
        scene
    }

    pub(super) fn act(&mut self, input: Input, shared: &mut Shared) {
        let (square, command) = match input {
            Input::Command(command) => (self.cursor, command),
            Input::Click(Click::Square(square)) => (square, Command::Confirm),
            Input::Click(Click::SquareOther(square)) => (square, Command::Block),
            _ => return,
        };
        if self.size.contains(square) {
            self.cursor = square;
            self.run(command, shared);
        }
    }

    fn run(&mut self, command: Command, shared: &mut Shared) {
        let lang = shared.lang();
        let down = if shared.settings.flipped { -1 } else { 1 };
        let mut draft = self.draft();
        let cursor = self.cursor;
        let size = self.size;
        match command {
            Command::Next => self.move_cursor(0, 1),
            Command::Previous => self.move_cursor(0, -1),
            Command::Down => self.move_cursor(down, 0),
            Command::Up => self.move_cursor(-down, 0),
            Command::Confirm if draft.blocks.contains(cursor) => {
                shared.say(lang.square_is_blocked(&Scope::Screen(Screen::Play).mention(
                    Command::Block,
                    shared.host,
                    lang,
                )));
            }
            Command::Confirm => {
                if draft.queens.contains(&cursor) {
                    draft.queens.retain(|&queen| queen != cursor);
                } else {
                    draft.queens.push(cursor);
                }
                self.edit(draft, shared);
            }
            Command::Block => {
                draft.queens.retain(|&queen| queen != cursor);
                if draft.blocks.contains(cursor) {
                    draft.blocks.remove(cursor);
                } else {
                    draft.blocks.insert(cursor);
                }
                self.edit(draft, shared);
            }
            Command::Clear if draft != Draft::default() => self.edit(Draft::default(), shared),
            Command::Undo if self.at > 0 => self.revisit(self.at - 1, shared),
            Command::Redo if self.at + 1 < self.history.len() => self.revisit(self.at + 1, shared),
            Command::Undo => shared.say(lang.nothing_to_undo()),
            Command::Redo => shared.say(lang.nothing_to_redo()),
            Command::Hint => {
                let work = move |monitor: &Monitor| hint(size, &draft.queens, &draft.blocks, monitor);
                self.start(JobKind::Jump, shared, work, |play, hint, _| {
                    play.hint = Some(hint);
                    if let Hint::Put(square) | Hint::Lift(square) | Hint::LiftFirst(square) = hint {
                        play.cursor = square;
                    }
                });
            }
            // `--board` would refuse such a file, as the search does.
            Command::SearchFromHere | Command::Save if self.puzzle().is_none() => {
                shared.say(lang.settle_clashes_first())
            }
            Command::Save => shared.popup = Some(Popup::Prompt(Prompt::SaveAs, String::new())),
            _ => {}
        }
    }

    fn edit(&mut self, draft: Draft, shared: &mut Shared) {
        self.history.truncate(self.at + 1);
        self.history.push(draft);
        self.revisit(self.at + 1, shared);
    }

    fn revisit(&mut self, at: usize, shared: &mut Shared) {
        self.at = at;
        self.fit(self.size);
        shared.jobs.cancel_all();
    }

    pub(super) fn save(&self, path: &str, overwrite: bool, shared: &mut Shared) {
        let draft = self.draft();
        let text = grid_text(self.size, &draft.queens.into_iter().collect(), &draft.blocks);
        shared.effects.push(Effect::SaveBoard { path: path.to_owned(), text, overwrite });
    }

    pub(super) fn refresh(&mut self, shared: &mut Shared) {
        if self.odds.is_none() {
            match self.puzzle().map(Rules::from) {
                None => self.odds = Some(SolutionsLeft::Exactly(0)),
                Some(rules) if !Effort::can_count(&rules) => self.odds = Some(SolutionsLeft::OutOfReach),
                Some(rules) => {
                    let work = move |monitor: &Monitor| count(&rules, monitor);
                    self.find_out(JobKind::SolutionsLeft, shared, work, |play, count| {
                        play.odds = Some(SolutionsLeft::Exactly(count))
                    });
                }
            }
        }
        if let (Some(board), None) = (self.draft().solution(self.size), &self.named) {
            let catalogue = Catalogue::new(Puzzle::open(self.size));
            let work = move |monitor: &Monitor| {
                let class = catalogue.class(Entry { board, index: None }, None, monitor)?;
                let numbered = class.members.iter().all(|member| member.index.is_some());
                let total = if numbered { Some(count(&catalogue.rules, monitor)?) } else { None };
                Ok(Ranking { class, total })
            };
            self.find_out(JobKind::Named, shared, work, |play, named| play.named = Some(named));
        }
    }
}

impl ScreenState for Play {
    fn of(screens: &mut Screens) -> &mut Self {
        &mut screens.play
    }
}
