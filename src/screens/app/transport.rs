//! Moving along a screen's timeline: playing at a pace, jumping, dragging, and the trail that Backspace follows.

use std::ops::RangeInclusive;

use super::action::Input;
use super::jobs::OnStage;
use super::{Command, Desk, Pick, Popup, Prompt, Slot};
use crate::engine::count::Direction;
use crate::story::playback::{Pace, Speed};

/// The most jumps that can be undone.
const LONGEST_TRAIL: usize = 256;

/// How a place is come to, which decides what Backspace makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// Leaves no trail.
    Step,
    Jump,
    /// A drag is one jump, however many places it passes.
    Drag,
}

/// Where a screen stands, how it plays, and where its last jumps started.
pub struct Transport<Place> {
    pub at: Place,
    pub pace: Pace,
    trail: Vec<Place>,
    /// The trail ends with the place where the drag that is under way began.
    drag_recorded: bool,
}

impl<Place> Transport<Place> {
    pub const fn new(at: Place, speed: Speed) -> Self {
        Self { at, pace: Pace::new(speed), trail: Vec::new(), drag_recorded: false }
    }

    /// Whether there is a jump to undo.
    pub const fn has_trail(&self) -> bool {
        !self.trail.is_empty()
    }
}

/// A screen with a timeline. It says what its places are and how to reach them; the rest is the same for all.
pub trait Moving: OnStage {
    type Place;

    fn transport(&mut self) -> &mut Transport<Self::Place>;

    /// Whether Backspace should lead back from `to` to `from`.
    fn is_a_move(from: &Self::Place, to: &Self::Place) -> bool;

    /// The numbers of the first place and the last, once known.
    fn extent(&self) -> Option<RangeInclusive<u64>>;

    /// The number of the place in view, if known.
    fn number(&self) -> Option<u64>;

    /// Whether playing on must start again from place 0.
    fn is_over(&self) -> bool;

    fn go_to(&mut self, number: u64, travel: Travel, desk: &mut Desk);

    /// Plays `count` places on or back, as a job in `Slot::Stride`.
    fn stride(&mut self, count: u64, direction: Direction, desk: &mut Desk);

    /// Called at each new place.
    fn arrived(&mut self, _desk: &mut Desk) {}

    /// Deals with the inputs that mean the same on every such screen.
    fn steer(&mut self, input: Input, desk: &mut Desk) {
        match input {
            Input::Command(Command::Play) => self.toggle_play(Direction::Forward, desk),
            Input::Command(Command::PlayBack) => self.toggle_play(Direction::Back, desk),
            Input::Command(Command::Faster) => self.transport().pace.faster(),
            Input::Command(Command::Slower) => self.transport().pace.slower(),
            Input::Command(Command::GoTo) => desk.popup = Some(Popup::Prompt(Prompt::GoTo, String::new())),
            Input::Command(Command::Undo) => self.undo_jump(desk),
            Input::GoTo(number) => self.go_to(number, Travel::Jump, desk),
            Input::Pick(Pick::Timeline { fraction, dragged }) => self.drag(fraction, dragged, desk),
            Input::Tick if !desk.jobs.is_moving() => self.play_on(desk),
            _ => {}
        }
    }

    fn play_on(&mut self, desk: &mut Desk) {
        let number = self.number();
        let pace = &mut self.transport().pace;
        let left = pace.until.zip(number).map_or(u64::MAX, |(until, number)| until.saturating_sub(number));
        let due = pace.take_due(desk.now).min(left);
        let direction = pace.direction;
        if due == left {
            pace.pause();
        }
        if due > 0 {
            self.stride(due, direction, desk);
        }
    }

    /// Stops whatever is moving the screen.
    fn halt(&mut self, desk: &mut Desk) {
        self.transport().pace.pause();
        desk.jobs.cancel(Slot::Stride);
        desk.jobs.cancel(Slot::Jump);
    }

    fn arrive(&mut self, place: Self::Place, travel: Travel, desk: &mut Desk) {
        let transport = self.transport();
        let from = std::mem::replace(&mut transport.at, place);
        let recorded = travel == Travel::Drag && transport.drag_recorded;
        if travel != Travel::Step && !recorded && Self::is_a_move(&from, &transport.at) {
            if transport.trail.len() == LONGEST_TRAIL {
                transport.trail.remove(0);
            }
            transport.trail.push(from);
            transport.drag_recorded = travel == Travel::Drag;
        }
        self.arrived(desk);
    }

    fn undo_jump(&mut self, desk: &mut Desk) {
        match self.transport().trail.pop() {
            Some(place) => {
                self.halt(desk);
                self.arrive(place, Travel::Step, desk);
            }
            None => desk.say(desk.lang().no_jump_to_undo()),
        }
    }

    fn drag(&mut self, fraction: f64, under_way: bool, desk: &mut Desk) {
        let Some((first, last)) = self.extent().map(RangeInclusive::into_inner) else { return };
        if !under_way {
            self.transport().drag_recorded = false;
        }
        let along = (fraction * (last - first) as f64).round() as u64;
        self.go_to(last.min(first + along), Travel::Drag, desk);
    }

    /// Space pauses, or plays forwards; `r` does the same backwards, but turns round a screen that plays forwards.
    fn toggle_play(&mut self, direction: Direction, desk: &mut Desk) {
        let pace = self.transport().pace;
        self.halt(desk);
        if pace.is_playing() && (direction == Direction::Forward || pace.direction == direction) {
            return;
        }
        if direction == Direction::Forward && self.is_over() {
            self.go_to(0, Travel::Jump, desk);
        }
        self.transport().pace.play(direction, desk.now);
    }
}
