//! The steps of our own program, and the lines within them.

use super::SearchOptions;
use super::lines::{LineAction, LineRun, Lines};
use super::{Conclusion, Facts, Listing, RuledOut, Step, recorded};
use crate::engine::board::{Attack, Axes, Line, Square};
use crate::engine::count::Direction;
use crate::story::calls::{Call, CallState, Loop, Stack, TryResult, call_name};
use crate::story::flags::{Flag, Flags};
use crate::story::happening::Happening;
use crate::story::playback::Playhead;
use crate::story::scene::{Figure, Scene, Tint};
use crate::text::notation::{Code, Version};

impl Facts {
    pub fn of(at: &Playhead, version: Version) -> Self {
        let rules = at.rules();
        let ending = match at.counters().solutions {
            _ if !at.is_finished() => None,
            found if version == Version::NoUndo => Some(Conclusion::NeverUndone(found)),
            0 if rules.puzzle.is_open() => Some(Conclusion::Unsolvable),
            0 => Some(Conclusion::UnsolvableAsPinned),
            found if rules.mistake.is_some() => Some(Conclusion::Boards(found)),
            found => Some(Conclusion::Solutions(found)),
        };
        let mut happening = Happening::of(rules, at.position(), at.event());
        // Of several attackers, the flags find the one whose flag is tested first.
        if let (Happening::Conflict { square, attack, .. }, true) = (&mut happening, version.has_flags()) {
            *attack = at.flags().attack_on(*square).unwrap_or(*attack);
        }
        Self { ending, version, ..Self::new(*at.position(), Axes::default(), happening) }
    }
}

pub fn step(at: &Playhead, code: Code, options: &SearchOptions) -> Step {
    let rules = at.rules();
    let n = rules.size().get();
    let version = options.version(at);
    let mut step = Step {
        counters: *at.counters(),
        strategy: rules.strategy,
        scene: Scene::empty(rules.size()),
        stack: match at {
            Playhead::Ours(machine, _) => Stack::of(machine),
            Playhead::Recorded(replay) => recorded::stack(at, replay),
        },
        longest_call: call_name(n),
        longest_variable: Loop::at(n - 1, Vec::new()).variable,
        flags: version.has_flags().then(|| at.flags()),
        listing: Listing::default(),
        facts: Facts::of(at, version),
        tree: None,
    };
    step.facts.ruled_out = options.ruled_out.then(|| RuledOut::of(at, &step.stack));

    let lines = Lines::of(at, options);
    let count = lines.count();
    let in_view = if options.by_lines { count.in_view(options.line) } else { count.event };
    let line = lines.all.get(in_view).copied();
    match line.filter(|_| options.by_lines) {
        Some(line) => {
            step.facts.ending = step.facts.ending.filter(|_| line.calls == 0);
            step.go_to_line(at, line, in_view < count.event);
            step.facts.caller = line.calls.checked_sub(2).map(|caller| step.stack.calls[caller].name.clone());
        }
        None => step.draw(at, step.facts.happening),
    }
    step.listing = Listing::of(rules, code, &step, line, options.by_lines);
    step
}

impl Step {
    /// Takes the board, the calls and the flags back to a line before the event, or on to one after it.
    fn go_to_line(&mut self, at: &Playhead, line: LineRun, is_before_event: bool) {
        let square = line.square();
        if is_before_event {
            let mut before = at.clone();
            before.advance(Direction::Back);
            self.facts.position = *before.position();
            self.flags = self.flags.take().map(|_| before.flags());
        }
        if let (Some(flags), LineAction::Place | LineAction::ClearFlags) = (&mut self.flags, line.action) {
            flags.queens.retain(|&queen| queen != square);
        }
        self.stack = stack_at(std::mem::take(&mut self.stack), line, is_before_event);
        self.facts.line = Some(line);

        let shows_event = line.action.is_event() || matches!(line.action, LineAction::Continue | LineAction::SetFlags);
        self.draw(at, if shows_event { self.facts.happening } else { Happening::Start });
        if !shows_event {
            self.point_out(line);
        }
        if let Some(flags) = &mut self.flags {
            let [_, sum, difference] = Flag::of(square, flags.size);
            match line.action {
                LineAction::Sum => flags.light(&[sum], Flags::LOOKED_AT),
                LineAction::Difference => flags.light(&[difference], Flags::LOOKED_AT),
                LineAction::TestFlag(flag, false) => flags.light(&[flag], Flags::LOOKED_AT),
                LineAction::ClearFlags => flags.light(&Flag::of(square, flags.size), Tint::Lifted),
                LineAction::Place | LineAction::Undo => flags.light(&[], Tint::Plain),
                _ => {}
            }
        }
    }

    /// Draws the board, with `happening` on it and on the flags.
    fn draw(&mut self, at: &Playhead, happening: Happening) {
        let position = &self.facts.position;
        self.scene = Scene::of_calls(at.rules(), position, &self.stack);
        if let Some(flags) = &mut self.flags {
            mark_lifted_queens(&mut self.scene, flags, |queen| position.holds(queen));
            let size = flags.size;
            match happening {
                Happening::Placed { square, .. } => flags.light(&Flag::of(square, size), Flags::LOOKED_AT),
                Happening::Conflict { square, attack, .. } => {
                    flags.light(&[Flag::on(attack.line, square, size)], Tint::Conflict)
                }
                Happening::Lifted { square, .. } if self.facts.version == Version::Flags => {
                    flags.light(&Flag::of(square, size), Tint::Lifted)
                }
                _ => {}
            }
        }
        self.scene.show(happening, position);
    }

    /// Shows what a line is looking at.
    fn point_out(&mut self, line: LineRun) {
        let square = line.square();
        let scene = &mut self.scene;
        let size = scene.size;
        let mut light = |flag: Flag| flag.squares(size).for_each(|on_line| scene.tint(on_line, Flags::LOOKED_AT));
        match line.action {
            LineAction::Sum => light(Flag::on(Line::AntiDiagonal, square, size)),
            LineAction::Difference => light(Flag::on(Line::Diagonal, square, size)),
            LineAction::TestFlag(flag, _) => light(flag),
            LineAction::Compare(queen)
            | LineAction::SameColumn(queen, false)
            | LineAction::SameDiagonal(queen, false) => scene.point_at(queen),
            LineAction::SameColumn(by, true) | LineAction::SameDiagonal(by, true) | LineAction::Hit(by) => {
                by.line_to(square).into_iter().for_each(|line| scene.draw_attack(Attack { by, line }, square))
            }
            _ => {}
        }
        match line.action {
            LineAction::Enter | LineAction::BaseCase(_) | LineAction::DeadEnd(_) | LineAction::LoopEnd => {
                scene.focus = Some(Square::new(line.row, size.get()))
            }
            LineAction::Return(_) if line.calls == 0 => {}
            LineAction::Recurse(_) | LineAction::Return(_) | LineAction::ClearFlags => scene.focus = Some(square),
            LineAction::Blocked(true) => scene.point_at(square),
            _ => {
                scene.set(square, Tint::Cursor, Figure::Query);
                scene.focus = Some(square);
            }
        }
    }
}

/// The stack at a line, from that at the step's event.
fn stack_at(stack: Stack, line: LineRun, is_before_event: bool) -> Stack {
    let mut calls = stack.calls;
    calls.extend(stack.returned);
    let has_returned = matches!(line.action, LineAction::Return(_) | LineAction::ClearFlags | LineAction::Undo);
    let returned = calls.get(line.calls).filter(|_| has_returned).cloned();
    calls.truncate(line.calls);
    calls.resize(line.calls, Call { name: call_name(line.row), row: line.row, state: CallState::Starting });
    if let Some(running) = calls.last_mut() {
        let mut tries = running.running_loop().map(|running| running.tries.clone()).unwrap_or_default();
        match line.col {
            Some(col) => {
                let is_tried = !is_before_event || line.action == LineAction::LoopEnd;
                tries.retain(|&(tried, _)| tried < col + usize::from(is_tried));
                if has_returned && is_before_event {
                    tries.push((col, TryResult::Standing));
                }
                running.state = CallState::Looping(Loop::at(col, tries));
            }
            None if is_before_event => running.state = CallState::Starting,
            None => {}
        }
    }
    Stack { calls, returned }
}

/// Without the undo, a queen who has been lifted goes on blocking squares.
fn mark_lifted_queens(scene: &mut Scene, flags: &Flags, is_on_board: impl Fn(Square) -> bool) {
    let lifted: Vec<Square> = flags.queens.iter().copied().filter(|&queen| !is_on_board(queen)).collect();
    if lifted.is_empty() {
        return;
    }
    for square in scene.size.squares() {
        let is_in_empty_row = !flags.queens.iter().any(|&queen| queen.row == square.row && is_on_board(queen));
        let tile = scene.tile_mut(square);
        if lifted.contains(&square) {
            tile.figure = Figure::LiftedQueen;
        } else if tile.figure == Figure::None && is_in_empty_row && flags.attack_on(square).is_some() {
            tile.figure = Figure::Dot;
        }
    }
}
