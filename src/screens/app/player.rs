//! Moving along a screen's timeline: playing at a pace, jumping, dragging, and the trail that Backspace follows.

use std::ops::RangeInclusive;

use super::action::Input;
use super::jobs::ScreenState;
use super::{Click, Command, JobKind, Popup, Prompt, Shared};
use crate::engine::count::Direction;
use crate::story::playback::{Pace, Speed};

/// The most jumps that can be undone.
const LONGEST_TRAIL: usize = 256;

/// How a place is come to, which decides what Backspace makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// Leaves no trail.
    Step,
    Jump,
    /// A drag is one jump, however many places it passes.
    Drag,
}

/// Where a screen stands, how it plays, and where its last jumps started.
pub struct Player<Place> {
    pub at: Place,
    pub pace: Pace,
    trail: Vec<Place>,
    /// The trail ends with the place where the drag that is under way began.
    drag_recorded: bool,
}

impl<Place> Player<Place> {
    pub const fn new(at: Place, speed: Speed) -> Self {
        Self { at, pace: Pace::new(speed), trail: Vec::new(), drag_recorded: false }
    }

    /// Whether there is a jump to undo.
    pub const fn has_trail(&self) -> bool {
        !self.trail.is_empty()
    }
}

/// A screen with a timeline. It says what its places are and how to reach them; the rest is the same for all.
pub trait Playable: ScreenState {
    type Place;

    fn player(&mut self) -> &mut Player<Self::Place>;

    /// Whether Backspace should lead back from `to` to `from`.
    fn is_a_move(from: &Self::Place, to: &Self::Place) -> bool;

    /// The numbers of the first place and the last, once known.
    fn extent(&self) -> Option<RangeInclusive<u64>>;

    /// The number of the place in view, if known.
    fn number(&self) -> Option<u64>;

    /// Whether playing on must start again from place 0.
    fn is_over(&self) -> bool;

    fn go_to(&mut self, number: u64, move_kind: MoveKind, shared: &mut Shared);

    /// Plays `count` places on or back, as a job in `JobKind::Stride`.
    fn stride(&mut self, count: u64, direction: Direction, shared: &mut Shared);

    /// Called at each new place.
    fn arrived(&mut self, _desk: &mut Shared) {}

    /// Deals with the inputs that mean the same on every such screen.
    fn steer(&mut self, input: Input, shared: &mut Shared) {
        match input {
            Input::Command(Command::Play) => self.toggle_play(Direction::Forward, shared),
            Input::Command(Command::PlayBack) => self.toggle_play(Direction::Back, shared),
            Input::Command(Command::Faster) => self.player().pace.faster(),
            Input::Command(Command::Slower) => self.player().pace.slower(),
            Input::Command(Command::GoTo) => shared.popup = Some(Popup::Prompt(Prompt::GoTo, String::new())),
            Input::Command(Command::Undo) => self.undo_jump(shared),
            Input::GoTo(number) => self.go_to(number, MoveKind::Jump, shared),
            Input::Click(Click::Timeline { fraction, dragged }) => self.drag(fraction, dragged, shared),
            Input::Tick if !shared.jobs.is_moving() => self.play_on(shared),
            _ => {}
        }
    }

    fn play_on(&mut self, shared: &mut Shared) {
        let number = self.number();
        let pace = &mut self.player().pace;
        let left = pace.until.zip(number).map_or(u64::MAX, |(until, number)| until.saturating_sub(number));
        let due = pace.take_due(shared.now).min(left);
        let direction = pace.direction;
        if due == left {
            pace.pause();
        }
        if due > 0 {
            self.stride(due, direction, shared);
        }
    }

    /// Stops whatever is moving the screen.
    fn halt(&mut self, shared: &mut Shared) {
        self.player().pace.pause();
        shared.jobs.cancel(JobKind::Stride);
        shared.jobs.cancel(JobKind::Jump);
    }

    fn arrive(&mut self, place: Self::Place, move_kind: MoveKind, shared: &mut Shared) {
        let player = self.player();
        let from = std::mem::replace(&mut player.at, place);
        let recorded = move_kind == MoveKind::Drag && player.drag_recorded;
        if move_kind != MoveKind::Step && !recorded && Self::is_a_move(&from, &player.at) {
            if player.trail.len() == LONGEST_TRAIL {
                player.trail.remove(0);
            }
            player.trail.push(from);
            player.drag_recorded = move_kind == MoveKind::Drag;
        }
        self.arrived(shared);
    }

    fn undo_jump(&mut self, shared: &mut Shared) {
        match self.player().trail.pop() {
            Some(place) => {
                self.halt(shared);
                self.arrive(place, MoveKind::Step, shared);
            }
            None => shared.say(shared.lang().no_jump_to_undo()),
        }
    }

    fn drag(&mut self, fraction: f64, under_way: bool, shared: &mut Shared) {
        let Some((first, last)) = self.extent().map(RangeInclusive::into_inner) else { return };
        if !under_way {
            self.player().drag_recorded = false;
        }
        let along = (fraction * (last - first) as f64).round() as u64;
        self.go_to(last.min(first + along), MoveKind::Drag, shared);
    }

    /// Space pauses, or plays forwards; `r` does the same backwards, but turns round a screen that plays forwards.
    fn toggle_play(&mut self, direction: Direction, shared: &mut Shared) {
        let pace = self.player().pace;
        self.halt(shared);
        if pace.is_playing() && (direction == Direction::Forward || pace.direction == direction) {
            return;
        }
        if direction == Direction::Forward && self.is_over() {
            self.go_to(0, MoveKind::Jump, shared);
        }
        self.player().pace.play(direction, shared.now);
    }
}
