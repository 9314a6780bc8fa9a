//! Line by line on the Search screen, in our own program or in a student's.

use super::Search;
use crate::engine::count::Direction;
use crate::screens::app::Shared;
use crate::screens::app::player::{MoveKind, Playable};
use crate::story::options::Pane;
use crate::story::playback::Playhead;
use crate::story::step::{LineAction, LineCount, Lines, advance_line};

/// The most lines that are played between two frames.
const MOST_PLAYED: u64 = 500;

impl Search {
    /// A student's step has its lines, and then what it has come to. Until they are read, it is taken to have one.
    pub fn lines_at(&self, at: &Playhead) -> LineCount {
        let Some(program) = &self.program else { return Lines::of(at, &self.options).count() };
        let lines = if at.step() == 0 { 0 } else { program.run.lines_in(at.step() as usize).unwrap_or(1) };
        LineCount { count: lines + 1, event: lines }
    }

    /// Goes to the first line of the step in view, or comes out of the lines.
    pub(super) fn toggle_lines(&mut self, shared: &mut Shared) {
        self.halt(shared);
        self.quiz = None;
        self.options.by_lines = !self.options.by_lines;
        self.options.line = (self.options.by_lines && self.at().step() > 0).then_some(0);
    }

    /// `false` if they were not being gone through.
    pub(in crate::screens::app) const fn leave_lines(&mut self) -> bool {
        self.options.line = None;
        std::mem::replace(&mut self.options.by_lines, false)
    }

    /// Goes into `attacked()`, at the test of the step in view if it has one. Or stops going into it.
    pub(super) fn toggle_test(&mut self, shared: &mut Shared) {
        self.halt(shared);
        self.options.panes.toggle(Pane::Test);
        self.options.line = None;
        if self.options.enters_test() && self.quiz.is_none() {
            self.options.by_lines = true;
            self.options.line =
                Lines::of(self.at(), &self.options).all.iter().position(|line| line.action == LineAction::EnterTest);
        }
    }

    /// `false` at either end of the search.
    pub(super) fn take_line(&mut self, direction: Direction, shared: &mut Shared) -> bool {
        let mut at = self.at().clone();
        let mut line = self.options.line;
        let has_moved = advance_line(&mut at, &mut line, direction, |at| self.lines_at(at));
        self.arrive(at, MoveKind::Step, shared);
        self.options.line = line;
        has_moved
    }

    /// Plays the lines that are due, up to the event of a breakpoint or of the step at which playing ends.
    pub(super) fn play_lines(&mut self, shared: &mut Shared) {
        let pace = self.player.pace;
        for _ in 0..self.player.pace.take_due(shared.now).min(MOST_PLAYED) {
            let has_moved = self.take_line(pace.direction, shared);
            let is_at_event = self.options.line == Some(self.lines_at(self.at()).event);
            if !has_moved || (is_at_event && (pace.until == self.number() || self.stops_at_breakpoint(shared))) {
                return self.player.pace.pause();
            }
        }
    }
}
