//! What a board shows, square by square, before anyone decides how large. The terminal and the SVG both draw from it.

use super::calls::{Call, CallState, Stack, TryResult};
use super::happening::Happening;
use crate::engine::board::{Attack, Coords, Line, Position, Puzzle, Rules, Size, Square, Strategy};
use crate::engine::search::Machine;

/// The colour of a square, or of a badge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tint {
    #[default]
    Plain,
    Placed,
    /// Along an attack.
    Trail,
    Cursor,
    Won,
    /// From 0, the coldest, to 4.
    Heat(usize),
    Conflict,
    Lifted,
    /// The row of the call that has just returned.
    Returned,
    /// Fixed by the puzzle: blocked, or under a pinned queen.
    Blocked,
    /// A faint board, on which the queens stand out.
    Quiet,
    /// The same with green queens: a solution, or one of the selected one's class.
    Related,
    /// Greyed out: a board of the tree that the search has yet to reach, or one that repeats another.
    Faded,
    /// A soft light board, for what is selected among quiet ones.
    Selected,
}

#[cfg(test)]
impl Tint {
    pub fn all() -> impl Iterator<Item = Self> {
        let fixed = [
            Self::Plain,
            Self::Placed,
            Self::Trail,
            Self::Cursor,
            Self::Won,
            Self::Conflict,
            Self::Lifted,
            Self::Returned,
            Self::Blocked,
            Self::Quiet,
            Self::Related,
            Self::Faded,
            Self::Selected,
        ];
        fixed.into_iter().chain((0..5).map(Self::Heat))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Figure {
    #[default]
    None,
    Queen,
    /// The square of a conflict.
    Cross,
    /// The queen being lifted.
    Lift,
    /// A queen who was lifted, and whose flags are still set.
    LiftedQueen,
    /// The square being asked about, or hinted at.
    Query,
    /// An attacked square.
    Dot,
    /// Tried earlier in this row, and attacked.
    SmallCross,
    /// Tried earlier in this row, and everything under it too.
    Explored,
    Blocked,
    /// Section of an attack.
    Ray(Line),
}

impl Figure {
    /// The one character that stands for it.
    pub const fn glyph(self, flipped: bool) -> char {
        match self {
            Self::None => ' ',
            Self::Queen => '♛',
            Self::LiftedQueen => '♕',
            Self::Cross => 'X',
            Self::Lift if flipped => '↓',
            Self::Lift => '↑',
            Self::Query => '?',
            Self::Dot => '•',
            Self::SmallCross => '✗',
            Self::Explored => '○',
            Self::Blocked => '▒',
            Self::Ray(Line::Column) => '│',
            Self::Ray(Line::Diagonal) if flipped => '╱',
            Self::Ray(Line::Diagonal) => '╲',
            Self::Ray(Line::AntiDiagonal) if flipped => '╲',
            Self::Ray(Line::AntiDiagonal) => '╱',
            Self::Ray(_) => '─',
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub tint: Tint,
    pub figure: Figure,
    pub pinned: bool,
    pub breakpoint: bool,
    /// Drawn with corners, so that it stands out without colour.
    pub framed: bool,
    /// The heat map's count.
    pub count: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub size: Size,
    tiles: Vec<Tile>,
    /// The square to keep in view, whose row and column are singled out. Just off the board, it is a row alone.
    pub focus: Option<Square>,
    /// From the attacker to the square attacked.
    pub attacks: Vec<(Square, Square)>,
    /// The rows, columns and diagonals of a solution's queens, from one edge of the board to the other.
    pub lines: Vec<QueenLine>,
    pub solved: bool,
    /// It is one of many, and only its shape matters. Small queens are then drawn as blocks of colour.
    pub is_thumbnail: bool,
    /// When the search looks ahead, each empty row with the number of its open squares.
    pub open: Vec<(usize, usize)>,
    /// What a student's program calls the top left square. It overrides the user's coordinates.
    pub origin: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueenLine {
    pub ends: [Square; 2],
    pub line: Line,
    /// It runs over lit squares.
    pub is_lit: bool,
}

/// A moment on the way from one scene to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct AnimationFrame {
    /// What stands still.
    pub scene: Scene,
    pub queens: Vec<MovingQueen>,
    /// How far the attacks have run, from 0 to 1.
    pub reach: f32,
    /// How far the squares have yet to turn, in radians.
    pub turn: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MovingQueen {
    pub row: f32,
    pub col: f32,
    /// From 0, on the board, to 1, in the hand.
    pub height: f32,
}

impl Scene {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            tiles: vec![Tile::default(); size.get() * size.get()],
            focus: None,
            attacks: Vec::new(),
            lines: Vec::new(),
            solved: false,
            is_thumbnail: false,
            open: Vec::new(),
            origin: None,
        }
    }

    /// Queens at rest, with the puzzle's pins and blocks.
    pub fn of_position(position: &Position, puzzle: &Puzzle) -> Self {
        let mut scene = Self::empty(position.size());
        for square in puzzle.blocks().iter() {
            scene.set(square, Tint::Blocked, Figure::Blocked);
        }
        for queen in position.queens() {
            scene.tile_mut(queen).figure = Figure::Queen;
        }
        for pin in puzzle.pins().queens() {
            *scene.tile_mut(pin) = Tile { tint: Tint::Blocked, figure: Figure::Queen, pinned: true, ..Tile::default() };
        }
        scene
    }

    /// The same board as one of many.
    pub fn into_thumbnail(mut self, tint: Tint) -> Self {
        self.is_thumbnail = true;
        self.tint_all(tint);
        self
    }

    /// The same with a quiet board in place of the chessboard.
    pub fn quietened(&self) -> Self {
        let mut scene = self.clone();
        for tile in &mut scene.tiles {
            tile.tint = match tile.tint {
                Tint::Plain => Tint::Quiet,
                Tint::Won => Tint::Related,
                other => other,
            };
        }
        scene
    }

    /// The tint of the board as a whole.
    pub fn background(&self) -> Tint {
        let is_used = |tint: &Tint| self.tiles.iter().any(|tile| tile.tint == *tint);
        [Tint::Quiet, Tint::Related, Tint::Faded, Tint::Selected, Tint::Won]
            .into_iter()
            .find(is_used)
            .unwrap_or_default()
    }

    pub fn row_label(&self, row: usize, coords: Coords) -> String {
        self.origin.map_or(coords.row_number(row, self.size), |origin| origin.row + row).to_string()
    }

    pub fn col_label(&self, col: usize, coords: Coords) -> String {
        self.origin.map_or_else(|| coords.col(col), |origin| (origin.col + col).to_string())
    }

    /// Swaps rows and columns.
    pub fn transpose(&mut self) {
        let before = self.clone();
        for square in self.size.squares() {
            let tile = self.tile_mut(square);
            *tile = *before.tile(square.transposed());
            if tile.figure == Figure::Ray(Line::Column) {
                tile.figure = Figure::Ray(Line::Row);
            }
        }
        self.focus = self.focus.map(Square::transposed);
        self.origin = self.origin.map(Square::transposed);
        for (from, to) in &mut self.attacks {
            *from = from.transposed();
            *to = to.transposed();
        }
    }

    pub fn tile(&self, square: Square) -> &Tile {
        &self.tiles[square.row * self.size.get() + square.col]
    }

    pub fn tile_mut(&mut self, square: Square) -> &mut Tile {
        &mut self.tiles[square.row * self.size.get() + square.col]
    }

    pub fn set(&mut self, square: Square, tint: Tint, figure: Figure) {
        let tile = self.tile_mut(square);
        tile.tint = tint;
        tile.figure = figure;
    }

    /// Puts the cursor on a square.
    pub fn point_at(&mut self, square: Square) {
        let tile = self.tile_mut(square);
        tile.framed = true;
        if tile.tint != Tint::Conflict {
            tile.tint = Tint::Cursor;
        }
        self.focus = Some(square);
    }

    pub fn win(&mut self) {
        self.solved = true;
        self.tint_all(Tint::Won);
    }

    /// Tints a square, unless it has a tint already.
    pub fn tint(&mut self, square: Square, tint: Tint) {
        let tile = self.tile_mut(square);
        if tile.tint == Tint::Plain {
            tile.tint = tint;
        }
    }

    pub fn tint_all(&mut self, tint: Tint) {
        for square in self.size.squares() {
            self.tint(square, tint);
        }
    }

    pub fn draw_attack(&mut self, Attack { by, line }: Attack, target: Square) {
        self.attacks.push((by, target));
        for square in by.between(target).chain([by, target]) {
            self.tint(square, Tint::Trail);
            let tile = self.tile_mut(square);
            if matches!(tile.figure, Figure::None | Figure::Dot) {
                tile.figure = Figure::Ray(line);
            }
        }
    }

    /// Draws the lines of every queen on a quiet board; or those of the queen in one row, whose squares are then lit.
    pub fn draw_lines(&mut self, position: &Position, only_row: Option<usize>) {
        for line in [Line::Row, Line::Column, Line::Diagonal, Line::AntiDiagonal] {
            for queen in position.queens().filter(|queen| only_row.is_none_or(|row| row == queen.row)) {
                let is_on_line = |&square: &Square| square == queen || queen.line_to(square) == Some(line);
                let squares: Vec<Square> = self.size.squares().filter(is_on_line).collect();
                if let [first, .., last] = squares[..] {
                    self.lines.push(QueenLine { ends: [first, last], line, is_lit: only_row.is_some() });
                }
                for square in squares.into_iter().filter(|_| only_row.is_some()) {
                    self.tint(square, Tint::Selected);
                }
            }
        }
        self.tint_all(Tint::Quiet);
    }

    /// Dots the squares of the empty rows that are seen to be attacked.
    fn mark_attacked(&mut self, rules: &Rules, position: &Position) {
        for row in position.empty_rows() {
            let open = rules.open(row, position);
            if rules.strategy != Strategy::Plain {
                self.open.push((row, open.len()));
            }
            let attacked = rules.puzzle.usable(row).without(open);
            for col in attacked {
                self.tile_mut(Square::new(row, col)).figure = Figure::Dot;
            }
        }
    }

    /// Takes one kind of figure off the board.
    pub fn remove(&mut self, figure: Figure) {
        for tile in self.tiles.iter_mut().filter(|tile| tile.figure == figure) {
            tile.figure = Figure::None;
        }
    }

    /// Leaves the queens, the puzzle, and what the loop has tried, without the colours and lines of the last event.
    pub fn calm(&mut self) {
        self.attacks.clear();
        self.solved = false;
        for tile in &mut self.tiles {
            let figure = match tile.figure {
                Figure::Cross | Figure::SmallCross => Figure::SmallCross,
                Figure::Lift | Figure::Explored => Figure::Explored,
                Figure::Queen | Figure::LiftedQueen | Figure::Blocked => tile.figure,
                _ => Figure::None,
            };
            let tint = if tile.tint == Tint::Blocked { Tint::Blocked } else { Tint::Plain };
            *tile = Tile { tint, figure, pinned: tile.pinned, ..Tile::default() };
        }
    }
}

impl Scene {
    pub fn of_machine(machine: &Machine) -> Self {
        let (rules, position) = (machine.rules(), machine.position());
        let mut scene = Self::of_calls(rules, position, &Stack::of(machine));
        scene.show(Happening::of(rules, position, machine.event()), position);
        scene
    }

    /// The queens, the squares that they attack, and what the running call and the one that has just returned have tried.
    pub fn of_calls(rules: &Rules, position: &Position, stack: &Stack) -> Self {
        let mut scene = Self::of_position(position, &rules.puzzle);
        scene.mark_attacked(rules, position);
        if let Some(running) = stack.calls.last() {
            scene.mark_tries(running, Tint::Plain);
        }
        if let Some(returned) = &stack.returned {
            scene.mark_tries(returned, Tint::Returned);
        }
        scene
    }

    /// A call that looks ahead tries only open squares, so once it has returned all the others get a cross too.
    fn mark_tries(&mut self, call: &Call, tint: Tint) {
        let (row, tries) = match &call.state {
            CallState::Looping(running) => (call.row, &running.tries[..]),
            &CallState::GivingUp(row) => (row, &[][..]),
            CallState::Starting | CallState::RecordingSolution => return,
        };
        let has_skipped = tint == Tint::Returned && !self.open.is_empty();
        for col in 0..self.size.get() {
            let square = Square::new(row, col);
            self.tint(square, tint);
            let figure = &mut self.tile_mut(square).figure;
            *figure = match tries.iter().rfind(|&&(tried, _)| tried == col) {
                _ if matches!(figure, Figure::Queen | Figure::Blocked) => continue,
                Some((_, TryResult::Conflict)) => Figure::SmallCross,
                Some((_, TryResult::Explored)) => Figure::Explored,
                None if has_skipped => Figure::SmallCross,
                Some((_, TryResult::Standing)) | None => continue,
            };
        }
    }

    /// Adds what has just happened, which has left the queens in `position`.
    pub fn show(&mut self, happening: Happening, position: &Position) {
        self.focus = happening.square();
        match happening {
            Happening::Start => {}
            Happening::Placed { square, .. } => {
                self.set(square, Tint::Placed, Figure::Queen);
                self.tile_mut(square).framed = true;
            }
            Happening::Missed { square, .. } => {
                for attack in Attack::all(square, position.queens()) {
                    self.draw_attack(attack, square);
                }
                self.set(square, Tint::Conflict, Figure::Queen);
                self.tile_mut(square).framed = true;
            }
            Happening::Conflict { square, attack, .. } => {
                self.draw_attack(attack, square);
                self.set(square, Tint::Conflict, Figure::Cross);
            }
            Happening::Refused { square } => {
                self.set(square, Tint::Cursor, Figure::Cross);
                self.tile_mut(square).framed = true;
            }
            Happening::Lifted { square, .. } => self.set(square, Tint::Lifted, Figure::Lift),
            Happening::DeadEnd { row } => {
                self.focus = Some(Square::new(row, self.size.get()));
                for square in (0..self.size.get()).map(|col| Square::new(row, col)) {
                    if self.tile(square).figure != Figure::Blocked {
                        self.set(square, Tint::Conflict, Figure::SmallCross);
                    }
                }
            }
            Happening::Solved { clash: None, .. } => {
                self.remove(Figure::SmallCross);
                self.remove(Figure::Explored);
                self.win();
            }
            Happening::Solved { .. } => {
                for (queen, attack) in position.clashes() {
                    self.draw_attack(attack, queen);
                }
            }
        }
    }
}
