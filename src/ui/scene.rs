//! What a board shows, square by square, before anyone decides how large. The terminal and the SVG both draw from it.

use super::look::Tint;
use super::narrator::missed_attacks;
use crate::board::{Attack, Line, Position, Puzzle, Rules, Size, Square};
use crate::playback::Heat;
use crate::search::{Event, Level, Machine};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Figure {
    #[default]
    None,
    Queen,
    /// A queen in a thumbnail, who fills her square so as to be seen.
    Stone,
    /// The square being rejected.
    Cross,
    /// The queen being lifted.
    Lift,
    /// The square being asked about, or hinted at.
    Query,
    /// An attacked square.
    Dot,
    /// Tried earlier in this row, and attacked.
    Rejected,
    /// Tried earlier in this row, and everything under it too.
    Explored,
    Blocked,
    /// Part of an attack.
    Ray(Line),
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
    /// The square to keep in view, whose row and column are singled out.
    pub focus: Option<Square>,
    /// From the attacker to the square attacked.
    pub attacks: Vec<(Square, Square)>,
    pub solved: bool,
}

impl Scene {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            tiles: vec![Tile::default(); size.get() * size.get()],
            focus: None,
            attacks: Vec::new(),
            solved: false,
        }
    }

    /// Queens at rest, with the puzzle's pins and blocks.
    pub fn of_position(position: &Position, puzzle: &Puzzle) -> Self {
        let mut scene = Self::empty(position.size());
        puzzle.blocks().iter().for_each(|square| scene.set(square, Tint::Blocked, Figure::Blocked));
        position.queens().for_each(|queen| scene.tile_mut(queen).figure = Figure::Queen);
        for pin in puzzle.pins().queens() {
            *scene.tile_mut(pin) = Tile { tint: Tint::Blocked, figure: Figure::Queen, pinned: true, ..Tile::default() };
        }
        scene
    }

    /// The board at the machine's step. Without `dots`, attacked squares are left for the viewer to work out.
    pub fn of_step(machine: &Machine, dots: bool) -> Self {
        let (rules, position) = (machine.rules(), machine.position());
        let mut scene = Self::of_position(position, &rules.puzzle);
        if dots {
            scene.mark_attacked(rules, position);
        }
        scene.focus = machine.event().and_then(Event::square);
        if let Some(square) = scene.focus {
            scene.mark_tried(rules, position, square);
        }
        match machine.event() {
            Some(Event::Place { square, .. }) => {
                let mut missed = Attack::all(square, position.queens()).peekable();
                let tint = if missed.peek().is_some() { Tint::Conflict } else { Tint::Placed };
                missed.for_each(|attack| scene.draw_attack(attack, square));
                scene.set(square, tint, Figure::Queen);
                scene.tile_mut(square).framed = true;
            }
            Some(Event::Conflict { square, by, line, .. }) => {
                scene.draw_attack(Attack { by, line }, square);
                scene.set(square, Tint::Conflict, Figure::Cross);
            }
            Some(Event::Backtrack { square, .. }) => scene.set(square, Tint::Lifted, Figure::Lift),
            Some(Event::DeadEnd { row, .. }) => {
                scene.focus = Some(Square::new(row, machine.path().last().map_or(0, |queen| queen.col)));
                rules
                    .puzzle
                    .usable(row)
                    .for_each(|col| scene.set(Square::new(row, col), Tint::Conflict, Figure::Rejected));
            }
            Some(Event::Solution { .. }) => {
                missed_attacks(position).for_each(|(queen, attack)| scene.draw_attack(attack, queen));
                if scene.attacks.is_empty() {
                    scene.win();
                }
            }
            _ => {}
        }
        scene
    }

    pub fn tile(&self, square: Square) -> &Tile {
        &self.tiles[square.row * self.size.get() + square.col]
    }

    pub fn tile_mut(&mut self, square: Square) -> &mut Tile {
        &mut self.tiles[square.row * self.size.get() + square.col]
    }

    pub fn set(&mut self, square: Square, tint: Tint, figure: Figure) {
        let tile = self.tile_mut(square);
        (tile.tint, tile.figure) = (tint, figure);
    }

    /// Puts the cursor on a square.
    pub fn point_at(&mut self, square: Square) {
        let tile = self.tile_mut(square);
        (tile.tint, tile.framed) = (if tile.tint == Tint::Conflict { Tint::Conflict } else { Tint::Cursor }, true);
        self.focus = Some(square);
    }

    pub fn win(&mut self) {
        self.solved = true;
        self.tint_all(Tint::Won);
    }

    /// Tints every square that has no tint yet.
    pub fn tint_all(&mut self, tint: Tint) {
        self.tiles.iter_mut().filter(|tile| tile.tint == Tint::Plain).for_each(|tile| tile.tint = tint);
    }

    pub fn draw_attack(&mut self, Attack { by, line }: Attack, target: Square) {
        self.attacks.push((by, target));
        for square in by.between(target).chain([by, target]) {
            let tile = self.tile_mut(square);
            if tile.tint == Tint::Plain {
                tile.tint = Tint::Trail;
            }
            if matches!(tile.figure, Figure::None | Figure::Dot) {
                tile.figure = Figure::Ray(line);
            }
        }
    }

    /// Colours the quiet squares by their counts, and takes the marks off them.
    pub fn warm(&mut self, heat: &Heat) {
        let counts = || self.size.squares().map(|square| heat.at(square));
        let (least, most) = (counts().min().unwrap_or(0), heat.hottest());
        for square in self.size.squares() {
            let (tile, count) = (self.tile_mut(square), heat.at(square));
            if matches!(tile.tint, Tint::Plain | Tint::Won) {
                tile.tint = Tint::Heat((u128::from(count - least) * 5 / u128::from(most - least + 1)) as usize);
                tile.figure = if tile.figure == Figure::Queen { Figure::Queen } else { Figure::None };
            }
            tile.count = Some(count);
        }
    }

    fn mark_attacked(&mut self, rules: &Rules, position: &Position) {
        for row in position.empty_rows() {
            let attacked = rules.puzzle.usable(row).without(rules.open(row, position));
            attacked.for_each(|col| self.tile_mut(Square::new(row, col)).figure = Figure::Dot);
        }
    }

    fn mark_tried(&mut self, rules: &Rules, position: &Position, current: Square) {
        let mut before = *position;
        before.lift(current.row);
        let Level::Loop { row, columns } = Level::of(rules, &before) else { return };
        let open = rules.open(row, &before);
        for col in columns.left_of(current.col) {
            self.tile_mut(Square::new(row, col)).figure =
                if open.contains(col) { Figure::Explored } else { Figure::Rejected };
        }
    }
}
