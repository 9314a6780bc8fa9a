//! The way from one board in view to the next. It only ever dresses up a scene that is already final.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use crate::engine::board::Square;
use crate::story::playback::FRAME;
use crate::story::scene::{AnimationFrame, Figure, MovingQueen, Scene, Tint};

#[derive(Debug, Default)]
pub struct Motion {
    pub is_on: bool,
    /// The board in view, and since when.
    shown: Option<Scene>,
    since: Duration,
    moving: Option<Movement>,
}

#[derive(Clone, Debug, PartialEq)]
enum Movement {
    /// The queen comes to a square, and drops there or is attacked.
    Try {
        from: Square,
        to: Square,
    },
    Rise(Square),
    /// Where each queen was, and is.
    Glide(Vec<(Square, Square)>),
    /// A quarter turn, clockwise as the rows are numbered.
    Turn,
}

impl Motion {
    const MOVE: Duration = Duration::from_millis(150);
    /// Eight queens take longer to follow than one.
    const WHOLE_BOARD: Duration = Duration::from_millis(240);

    pub fn end(&mut self) {
        self.moving = None;
    }

    /// Takes note of the board that is now in view.
    pub(super) fn follow(&mut self, scene: Option<Scene>, now: Duration) {
        if self.share(now).is_none() {
            self.end();
        }
        if self.shown != scene {
            // Boards that follow faster than a move, from a held key or fast playback, just appear.
            self.moving = match (&self.shown, &scene) {
                (Some(before), Some(after)) if now >= self.since + Self::MOVE => Movement::between(before, after),
                _ => None,
            };
            self.shown = scene;
            self.since = now;
        }
    }

    pub(super) fn next_tick(&self, now: Duration) -> Option<Duration> {
        self.moving.is_some().then_some(now + FRAME)
    }

    /// How much of the move is behind it, until it is over.
    fn share(&self, now: Duration) -> Option<f32> {
        let length = if matches!(self.moving.as_ref()?, Movement::Glide(_) | Movement::Turn) {
            Self::WHOLE_BOARD
        } else {
            Self::MOVE
        };
        let share = now.saturating_sub(self.since).div_duration_f32(length);
        (share < 1.0).then_some(share)
    }

    pub fn frame(&self, now: Duration) -> Option<AnimationFrame> {
        Some(self.moving.as_ref()?.frame(self.shown.as_ref()?, self.share(now)?))
    }
}

fn queens(scene: &Scene) -> Vec<Square> {
    scene.size.squares().filter(|&square| scene.tile(square).figure == Figure::Queen).collect()
}

impl Movement {
    fn between(before: &Scene, after: &Scene) -> Option<Self> {
        let old = queens(before);
        let new = queens(after);
        let n = after.size.get();
        if before.size != after.size {
            return None;
        }
        if old != new && old.len() == n && new.len() == n {
            let is_turned = old.iter().all(|queen| new.contains(&Square::new(queen.col, n - 1 - queen.row)));
            return Some(if is_turned { Self::Turn } else { Self::Glide(old.into_iter().zip(new).collect()) });
        }
        let to = after.focus.filter(|focus| focus.row < n && focus.col < n)?;
        let in_hand = |from: &Square| {
            from.row < n
                && from.col < n
                && (from.row == to.row || from.col == to.col)
                && matches!(before.tile(*from).figure, Figure::Cross | Figure::Lift)
                && after.tile(*from).figure != Figure::Queen
        };
        // A square in the same column is on the way only for a program that fills by columns, which marks it as tried.
        let from = before.focus.filter(in_hand).filter(|&from| {
            from.row == to.row || matches!(after.tile(from).figure, Figure::SmallCross | Figure::Explored)
        });
        let is_one_step = old.iter().filter(|&&queen| queen != to).eq(new.iter().filter(|&&queen| queen != to));
        match (before.tile(to).figure, after.tile(to).figure) {
            (was, is) if was == is || !is_one_step => None,
            (Figure::Queen, Figure::Lift) => Some(Self::Rise(to)),
            (_, Figure::Queen | Figure::Cross) => Some(Self::Try { from: from.unwrap_or(to), to }),
            _ => None,
        }
    }

    fn frame(&self, scene: &Scene, share: f32) -> AnimationFrame {
        let mut frame = AnimationFrame { scene: scene.clone(), queens: Vec::new(), reach: 1.0, turn: 0.0 };
        frame.scene.lines.clear();
        match *self {
            Self::Try { from, to } => {
                let slide = if from == to { 0.0 } else { 0.55 };
                let slid = ease(share / f32::max(slide, f32::EPSILON));
                let rest = ease((share - slide) / (1.0 - slide));
                let is_safe = scene.tile(to).figure == Figure::Queen;
                frame.fly(from, to, if from == to { 1.0 } else { slid }, if is_safe { 1.0 - rest } else { 1.0 });
                frame.hold_attacks(rest);
            }
            Self::Rise(square) => frame.fly(square, square, 1.0, ease(share)),
            Self::Glide(ref ways) => ways.iter().for_each(|&(from, to)| frame.fly(from, to, ease(share), 0.0)),
            Self::Turn => {
                frame.turn = FRAC_PI_2 * (1.0 - ease(share));
                for queen in queens(scene) {
                    frame.fly(queen, queen, 1.0, 0.0);
                }
                let middle = (scene.size.get() - 1) as f32 / 2.0;
                for at in 0..frame.queens.len() {
                    let MovingQueen { row, col, .. } = frame.queens[at];
                    let (down, right) = frame.turned(row - middle, col - middle);
                    frame.queens[at] = MovingQueen { row: middle + down, col: middle + right, height: 0.0 };
                }
            }
        }
        frame
    }
}

impl AnimationFrame {
    /// Takes the figure off `to`, and puts a queen `share` of the way there.
    fn fly(&mut self, from: Square, to: Square, share: f32, height: f32) {
        let between = |from: usize, to: usize| from as f32 + (to as f32 - from as f32) * share;
        self.scene.tile_mut(to).figure = Figure::None;
        self.queens.push(MovingQueen { row: between(from.row, to.row), col: between(from.col, to.col), height });
    }

    /// Clears the squares that the attacks have yet to reach.
    fn hold_attacks(&mut self, reach: f32) {
        self.reach = reach;
        for (from, to) in self.scene.attacks.clone() {
            let length = |square: Square| square.row.abs_diff(from.row).max(square.col.abs_diff(from.col)) as f32;
            for square in from.between(to).filter(|&square| length(square) > reach * length(to)) {
                let tile = self.scene.tile_mut(square);
                if matches!(tile.figure, Figure::Ray(_)) && tile.tint == Tint::Trail {
                    tile.tint = Tint::Plain;
                    tile.figure = Figure::None;
                }
            }
        }
    }

    /// How much a turning board shrinks, so that its corners stay in its room.
    pub fn scale(&self) -> f32 {
        1.0 / (self.turn.sin() + self.turn.cos())
    }

    /// Where the point is now that will end this far down and right of the board's middle.
    pub fn turned(&self, down: f32, right: f32) -> (f32, f32) {
        let (sin, cos) = self.turn.sin_cos();
        ((down * cos - right * sin) * self.scale(), (right * cos + down * sin) * self.scale())
    }
}

/// Starts and stops gently.
fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{Position, Puzzle, Size};
    use crate::engine::search::Machine;

    fn machine(step: usize) -> Machine {
        let mut machine = Machine::new(Size::new(8).unwrap());
        for _ in 0..step {
            machine.forward();
        }
        machine
    }

    fn into(step: usize) -> Option<Movement> {
        let [before, after] = [step - 1, step].map(|step| Scene::of_machine(&machine(step)));
        Movement::between(&before, &after)
    }

    #[test]
    fn she_slides_from_the_refused_square_and_rises_when_taken_back() {
        let at = Square::new;
        assert_eq!(into(2), Some(Movement::Try { from: at(1, 0), to: at(1, 0) }));
        assert_eq!(into(4), Some(Movement::Try { from: at(1, 1), to: at(1, 2) }));
        assert_eq!(into(24), Some(Movement::Rise(at(4, 3))));
        assert_eq!(into(25), Some(Movement::Try { from: at(4, 3), to: at(4, 4) }));
    }

    #[test]
    fn a_turn_starts_with_each_queen_where_she_was() {
        let solved = machine(982);
        let first = *solved.position();
        let puzzle = solved.rules().puzzle;
        let scene = |board: Position, puzzle: &Puzzle| Scene::of_position(&board, puzzle);
        let before = scene(first, &puzzle);
        let after = scene(first.rotated(), &puzzle);
        assert_eq!(Movement::between(&before, &after), Some(Movement::Turn));
        let start = Movement::Turn.frame(&after, 0.0).queens;
        let mut squares: Vec<_> =
            start.iter().map(|queen| Square::new(queen.row.round() as usize, queen.col.round() as usize)).collect();
        squares.sort_by_key(|square| square.row);
        assert_eq!(squares, queens(&before));
    }
}
