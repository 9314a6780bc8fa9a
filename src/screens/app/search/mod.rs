//! The Search screen: one search, and every way of moving through it.

mod describe;
mod quiz;

pub use quiz::Quiz;

use std::ops::RangeInclusive;

use clap::ValueEnum;

use super::action::Input;
use super::jobs::OnStage;
use super::transport::{Moving, Transport, Travel};
use super::{Command, Desk, Menu, Pick, Popup, Scope, Slot, Stage};
use crate::engine::board::{Position, Rules};
use crate::engine::count::{Counters, Direction, Watch};
use crate::engine::search::Kind;
use crate::engine::seek::Target;
use crate::story::options::{Pane, Panes, Screen, after};
use crate::story::playback::{Breakpoint, Breakpoints, Heat, Node, Playhead, Reach, Speed};
use crate::story::step::{Step, Tree, Zoom};
use crate::text::i18n::Namer;
use crate::text::notation::Code;

/// Beyond this N the tree opens without boards, of which a screen would hold too few.
const LARGEST_IN_BOARDS: usize = 12;
/// The lines by which a key scrolls a student's code, which is less than the shortest pane shows.
pub const CODE_SCROLL: usize = 6;

pub struct Search {
    pub transport: Transport<Playhead>,
    /// The step in view, as it is to be shown.
    pub step: Step,
    pub breakpoints: Breakpoints,
    pub panes: Panes,
    /// Whether the tree has the screen, and how closely it is looked at.
    pub shows_tree: bool,
    pub zoom: Zoom,
    /// How many lines above the one that runs a student's code is looked at.
    code_scrolled: usize,
    pub quiz: Option<Quiz>,
    /// The counters at the last step, once known.
    pub total: Option<Counters>,
    /// The steps that get a notch on the timeline, once known.
    pub notches: Option<Vec<u64>>,
    /// The heat map, and the step that it belongs to.
    heat: Option<(Playhead, Heat)>,
    /// The events under the folded branches of the tree in view.
    folds: Vec<(Node, Counters)>,
    reach: Reach,
    /// Where the jump that is under way is going.
    heading: Target,
}

impl Search {
    pub(super) const SPEED: Speed = Speed::PerSecond(4);

    pub(super) fn new(at: Playhead) -> Self {
        Self {
            step: Step::at(&at, Code::default()),
            reach: at.reach(),
            shows_tree: false,
            zoom: if at.rules().size().get() <= LARGEST_IN_BOARDS { Zoom::Boards } else { Zoom::Columns },
            code_scrolled: 0,
            transport: Transport::new(at, Self::SPEED),
            breakpoints: Breakpoints::default(),
            panes: Panes::default(),
            quiz: None,
            total: None,
            notches: None,
            heat: None,
            folds: Vec::new(),
            heading: Target::End,
        }
    }

    /// The screen for another search, with the user's choices as they are.
    pub(super) fn restarted(&self, at: Playhead) -> Self {
        let mut new = Self::new(at);
        new.transport.pace.speed = self.transport.pace.speed;
        new.breakpoints = self.breakpoints.clone().within(new.rules().size());
        new.panes = self.panes.clone();
        new.shows_tree = self.shows_tree;
        if self.zoom != Zoom::Boards {
            new.zoom = self.zoom;
        }
        new.quiz = self.quiz.as_ref().map(|quiz| Quiz { score: quiz.score.clone(), ..Quiz::default() });
        new
    }

    pub const fn at(&self) -> &Playhead {
        &self.transport.at
    }

    pub const fn rules(&self) -> &Rules {
        self.at().rules()
    }

    /// The tree, while it has the screen. A question needs the board.
    pub fn whole_tree(&self) -> Option<&Tree> {
        if self.shows_tree && self.question().is_none() { self.step.tree.as_ref() } else { None }
    }

    /// A breakpoint as the board in view names its place.
    pub fn name(&self, breakpoint: Breakpoint, namer: Namer) -> String {
        breakpoint.name(namer.along(self.at().axes()))
    }

    /// The heat map, if it is that of the step in view.
    pub fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref().filter(|(at, _)| at.step() == self.at().step()).map(|(_, heat)| heat)
    }

    /// Goes to the step that finds a board.
    pub(super) fn find(&mut self, solution: Position, desk: &mut Desk) {
        self.jump(Target::Board(self.at().axes().board(&solution)), Travel::Jump, desk);
    }

    pub(super) fn act(&mut self, input: Input, desk: &mut Desk) {
        match input {
            Input::Command(command) => self.run(command, desk),
            Input::Pick(Pick::Square(square)) if self.question().is_some() => self.answer(Some(square), desk),
            Input::Pick(Pick::Answer(answer)) => self.answer(answer, desk),
            Input::Pick(Pick::Square(square)) => {
                self.toggle_breakpoint(Breakpoint::Square(self.at().axes().square(square)), desk)
            }
            Input::Pick(Pick::Node(target)) => self.jump(target, Travel::Jump, desk),
            Input::Pick(Pick::Breakpoint(breakpoint)) => self.toggle_breakpoint(breakpoint, desk),
            _ => self.steer(input, desk),
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        let at = self.at();
        let lang = desk.lang();
        let depth = at.depth();
        let found = at.counters().solutions;
        let kind = at.kind();
        let at_place = kind == Some(Kind::Place);
        let at_solution = kind == Some(Kind::Solution);
        // A key pressed during a long jump counts from where that jump is going.
        let heading = desk.jobs.is_running(Slot::Jump).then_some(self.heading);
        match (command, heading) {
            (Command::Next, Some(Target::Step(step))) => self.go_to(step.saturating_add(1), Travel::Jump, desk),
            (Command::Previous, Some(Target::Step(step))) => self.go_to(step.saturating_sub(1), Travel::Jump, desk),
            (Command::FarNext, Some(Target::Solution(index))) => self.jump_to_solution(index + 1, desk),
            (Command::FarPrevious, Some(Target::Solution(index))) => self.jump_to_solution(index - 1, desk),
            (Command::Next, _) => {
                if !self.ask(desk) {
                    self.take_step(Direction::Forward, desk);
                }
            }
            (Command::Previous, _) => self.take_step(Direction::Back, desk),
            (Command::Down, _) if at_place => self.skip_to(Target::Return(depth - 1), desk),
            (Command::Down, _) => self.take_step(Direction::Forward, desk),
            (Command::Up, _) => match depth - usize::from(at_place) {
                0 => self.skip_to(Target::End, desk),
                callers => self.skip_to(Target::Return(callers - 1), desk),
            },
            (Command::FarNext, _) => self.jump_to_solution(found + 1, desk),
            (Command::FarPrevious, _) => self.jump_to_solution(found - u64::from(at_solution), desk),
            (Command::NextGroup, _) => self.jump_to_backtrack(Direction::Forward, desk),
            (Command::PreviousGroup, _) => self.jump_to_backtrack(Direction::Back, desk),
            (Command::First, _) => self.go_to(0, Travel::Jump, desk),
            (Command::Last, _) => self.jump(Target::End, Travel::Jump, desk),
            (Command::FirstFault, _) => self.go_to(at.first_fault().unwrap_or(0), Travel::Jump, desk),
            (Command::ScrollCode, _) => self.code_scrolled += CODE_SCROLL,
            (Command::Confirm, _) if at_solution => desk.say(lang.not_a_real_solution()),
            // Enter answers a question, so in a quiz it also leads on to the next one.
            (Command::Confirm, _) if self.quiz.is_some() => self.run(Command::Next, desk),
            (Command::Confirm, _) => desk.say(lang.not_at_a_solution(&Scope::Screen(Screen::Search).mention(
                Command::FarNext,
                desk.host,
                lang,
            ))),
            (Command::Breakpoints, _) => {
                let square = at.square().unwrap_or_default();
                desk.popup = Some(Popup::Menu(Menu::Breakpoints { row: square.row, square }, 0));
            }
            (Command::Panes, _) => desk.popup = Some(Popup::Menu(Menu::Panes, 0)),
            (Command::SafetyTest, _) => self.panes.toggle(Pane::Test),
            (Command::Tree, _) => self.shows_tree = !self.shows_tree,
            (Command::Zoom, _) if self.shows_tree => self.zoom = after(Zoom::value_variants(), self.zoom),
            (Command::Zoom, _) => self.shows_tree = true,
            (Command::Predict, _) => self.toggle_quiz(desk),
            (Command::Code, _) => desk.settings.code = after(Code::value_variants(), desk.settings.code),
            (Command::Play | Command::PlayBack, _) => {
                self.clear_quiz();
                self.steer(Input::Command(command), desk);
            }
            _ => self.steer(Input::Command(command), desk),
        }
    }

    fn toggle_breakpoint(&mut self, breakpoint: Breakpoint, desk: &mut Desk) {
        self.breakpoints.toggle(breakpoint);
        let lang = desk.lang();
        let name = self.name(breakpoint, desk.settings.namer(self.rules().size()));
        let is_set = self.breakpoints.contains(breakpoint);
        desk.say(if is_set { lang.breakpoint_set(&name) } else { lang.breakpoint_cleared(&name) });
    }

    fn take_step(&mut self, direction: Direction, desk: &mut Desk) {
        self.halt(desk);
        let mut to = self.at().clone();
        to.advance(direction);
        self.arrive(to, Travel::Step, desk);
    }

    fn jump_to_solution(&mut self, index: u64, desk: &mut Desk) {
        if index == 0 {
            self.halt(desk);
            desk.say(desk.lang().no_earlier_solution());
        } else {
            self.jump(Target::Solution(index), Travel::Jump, desk);
        }
    }

    fn jump_to_backtrack(&mut self, direction: Direction, desk: &mut Desk) {
        self.halt(desk);
        // A backtrack is never more than a board's worth of steps away.
        let stop = Breakpoints::only(Breakpoint::Kind(Kind::Backtrack));
        match stop.run(self.at(), direction, u64::MAX, &Watch::default()) {
            Ok(to) if stop.hit(&to).is_some() && to.step() != self.at().step() => self.arrive(to, Travel::Jump, desk),
            _ => desk.say(desk.lang().no_such_backtrack()),
        }
    }

    pub(super) fn jump(&mut self, target: Target, travel: Travel, desk: &mut Desk) {
        self.seek(target, desk, move |search, to, desk| search.arrive(to, travel, desk));
    }

    /// Jumps, and says how much was skipped.
    fn skip_to(&mut self, target: Target, desk: &mut Desk) {
        self.seek(target, desk, |search, to, desk| {
            let between = *to.counters() - *search.at().counters();
            if between.steps() > 1 {
                desk.say(desk.lang().skipped(between.steps().into(), between.solutions.into()));
            }
            search.arrive(to, Travel::Jump, desk);
        });
    }

    /// Finds `target` and gives it to `land`, or says why not.
    fn seek(
        &mut self,
        target: Target,
        desk: &mut Desk,
        land: impl FnOnce(&mut Self, Playhead, &mut Desk) + Clone + Send + 'static,
    ) {
        self.halt(desk);
        let lang = desk.lang();
        match (target, self.total) {
            (Target::End, None) if self.reach == Reach::Beyond => desk.say(lang.end_out_of_reach(self.rules().size())),
            (Target::Step(step), Some(total)) if step > total.steps() => {
                desk.say(lang.step_past_end(step.into(), total.steps().into()));
            }
            _ => {
                self.heading = target;
                let from = self.at().clone();
                let work = move |watch: &Watch| from.seek(target, watch);
                self.start(Slot::Jump, desk, work, move |search, to, desk| {
                    search.learn_total(&to, desk);
                    match target {
                        _ if to.is_at(target) => land(search, to, desk),
                        Target::Step(step) => desk.say(lang.step_past_end(step.into(), to.step().into())),
                        Target::Solution(_) if to.counters().solutions > 0 => desk.say(lang.no_later_solution()),
                        Target::Solution(_) if !to.is_finished() => desk.say(lang.no_solution_pinned()),
                        _ => land(search, to, desk),
                    }
                });
            }
        }
    }

    fn learn_total(&mut self, at: &Playhead, desk: &mut Desk) {
        if at.is_finished() {
            self.total = Some(*at.counters());
            desk.jobs.cancel(Slot::Steps);
        }
    }
}

impl OnStage for Search {
    fn of(stage: &mut Stage) -> &mut Self {
        &mut stage.search
    }
}

impl Moving for Search {
    type Place = Playhead;

    fn transport(&mut self) -> &mut Transport<Playhead> {
        &mut self.transport
    }

    fn is_a_move(from: &Playhead, to: &Playhead) -> bool {
        from.step() != to.step()
    }

    fn number(&self) -> Option<u64> {
        Some(self.at().step())
    }

    fn extent(&self) -> Option<RangeInclusive<u64>> {
        Some(0..=self.total?.steps())
    }

    fn is_over(&self) -> bool {
        self.at().is_finished()
    }

    fn go_to(&mut self, step: u64, travel: Travel, desk: &mut Desk) {
        self.jump(Target::Step(step), travel, desk);
    }

    fn stride(&mut self, steps: u64, direction: Direction, desk: &mut Desk) {
        /// Fewer steps than this are quicker taken than skipped.
        const WALKED: u64 = 1000;
        let from = self.at().clone();
        let breakpoints = self.breakpoints.clone();
        let work = move |watch: &Watch| match direction {
            _ if breakpoints.count() > 0 || steps < WALKED => breakpoints.run(&from, direction, steps, watch),
            Direction::Forward => from.seek(Target::Step(from.step().saturating_add(steps)), watch),
            Direction::Back => from.seek(Target::Step(from.step().saturating_sub(steps)), watch),
        };
        self.start(Slot::Stride, desk, work, move |search, to, desk| {
            let hit = search.breakpoints.hit(&to);
            let at_end = if direction == Direction::Forward { to.is_finished() } else { to.step() == 0 };
            if hit.is_some() || at_end {
                search.transport.pace.pause();
                let namer = desk.settings.namer(to.rules().size());
                desk.notice = hit.map(|hit| namer.lang.breakpoint_hit(&search.name(hit, namer)));
            }
            search.arrive(to, Travel::Step, desk);
        });
    }

    fn arrived(&mut self, desk: &mut Desk) {
        self.learn_total(&self.at().clone(), desk);
        self.clear_quiz();
        self.code_scrolled = 0;
    }
}
