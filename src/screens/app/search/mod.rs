//! The Search screen: one search, and every way of moving through it.

mod describe;
mod lines;
mod quiz;

use std::ops::RangeInclusive;

use clap::ValueEnum;
pub use quiz::Quiz;

use super::action::Input;
use super::jobs::ScreenState;
use super::player::{MoveKind, Playable, Player};
use super::{Click, Command, JobKind, Menu, OpenProgram, Popup, Scope, Screens, Shared};
use crate::engine::board::{Position, Rules};
use crate::engine::count::{Counters, Direction, Monitor};
use crate::engine::search::Kind;
use crate::engine::seek::Target;
use crate::story::options::{Screen, SearchOptions, after};
use crate::story::playback::{Breakpoint, Breakpoints, Effort, Heat, Node, Playhead, Speed};
use crate::story::step::{SolutionCells, Step, Tree, Zoom};
use crate::text::i18n::Namer;
use crate::text::notation::{Code, Version};

/// Beyond this N the tree opens without boards, of which a screen would hold too few.
const LARGEST_IN_BOARDS: usize = 12;
/// The lines by which a key scrolls a student's code, which is less than the shortest pane shows.
pub const CODE_SCROLL: usize = 6;

pub struct Search {
    pub player: Player<Playhead>,
    /// The step in view, as it is to be shown.
    pub step: Step,
    pub breakpoints: Breakpoints,
    pub options: SearchOptions,
    /// Whether the tree has the screen, and how closely it is looked at.
    pub shows_tree: bool,
    pub zoom: Zoom,
    /// How many lines above the one that runs a student's code is looked at.
    code_scrolled: usize,
    pub quiz: Option<Quiz>,
    /// The student's program that made this search.
    pub(super) program: Option<OpenProgram>,
    /// The counters at the last step, once known.
    pub total: Option<Counters>,
    /// The steps that get a notch on the timeline, once known.
    pub notches: Option<Vec<u64>>,
    /// The heat map, and the step that it belongs to.
    heat: Option<(Playhead, Heat)>,
    /// The cells of the map of all boards that hold solutions.
    solution_cells: SolutionCells,
    /// The events under the folded branches of the tree in view.
    folds: Vec<(Node, Counters)>,
    reach: Effort,
    /// Where the jump that is under way is going.
    heading: Target,
}

impl Search {
    pub(super) const SPEED: Speed = Speed::PerSecond(4);

    pub(super) fn new(at: Playhead) -> Self {
        Self {
            step: Step::at(&at, Code::default(), &SearchOptions::default()),
            reach: at.reach(),
            shows_tree: false,
            zoom: if at.rules().size().get() <= LARGEST_IN_BOARDS { Zoom::Boards } else { Zoom::Columns },
            code_scrolled: 0,
            player: Player::new(at, Self::SPEED),
            breakpoints: Breakpoints::default(),
            options: SearchOptions::default(),
            quiz: None,
            program: None,
            total: None,
            notches: None,
            heat: None,
            solution_cells: SolutionCells::default(),
            folds: Vec::new(),
            heading: Target::End,
        }
    }

    /// The screen for another search, with the user's choices as they are.
    pub(super) fn restarted(&self, at: Playhead) -> Self {
        let mut new = Self::new(at);
        new.player.pace.speed = self.player.pace.speed;
        new.breakpoints = self.breakpoints.clone().within(new.rules().size());
        new.options = SearchOptions { line: None, ..self.options.clone() };
        new.shows_tree = self.shows_tree;
        if self.zoom != Zoom::Boards {
            new.zoom = self.zoom;
        }
        let quiz = self.quiz.as_ref().filter(|_| new.at().capabilities().asks_questions);
        new.quiz = quiz.map(|quiz| Quiz { score: quiz.score.clone(), ..Quiz::default() });
        new
    }

    pub const fn at(&self) -> &Playhead {
        &self.player.at
    }

    pub const fn rules(&self) -> &Rules {
        self.at().rules()
    }

    /// Whether our own search is yet to begin.
    pub fn is_at_welcome(&self) -> bool {
        self.step.number() == 0 && self.step.facts.ending.is_none() && self.program.is_none()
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
    pub(super) fn find(&mut self, solution: Position, shared: &mut Shared) {
        self.jump(Target::Board(self.at().axes().board(&solution)), MoveKind::Jump, shared);
    }

    pub(super) fn act(&mut self, input: Input, shared: &mut Shared) {
        match input {
            Input::Command(command)
                if self.program.as_mut().is_some_and(|program| program.run_command(command, shared)) => {}
            Input::Tick if self.options.by_lines && self.program.is_none() => self.play_lines(shared),
            Input::Command(command) => self.run(command, shared),
            Input::Click(Click::Square(square)) if self.question().is_some() => self.answer(Some(square), shared),
            Input::Click(Click::Answer(answer)) => self.answer(answer, shared),
            Input::Click(Click::Square(square)) => {
                self.toggle_breakpoint(Breakpoint::Square(self.at().axes().square(square)), shared)
            }
            Input::Click(Click::Node(target)) => self.jump(target, MoveKind::Jump, shared),
            Input::Click(Click::Breakpoint(breakpoint)) => self.toggle_breakpoint(breakpoint, shared),
            _ => self.steer(input, shared),
        }
    }

    fn run(&mut self, command: Command, shared: &mut Shared) {
        let at = self.at();
        let lang = shared.lang();
        let depth = at.depth();
        let found = at.counters().solutions;
        let kind = at.kind();
        let at_place = kind == Some(Kind::Place);
        let at_solution = kind == Some(Kind::Solution);
        // A key pressed during a long jump counts from where that jump is going.
        let heading = shared.jobs.is_running(JobKind::Jump).then_some(self.heading);
        match (command, heading) {
            (Command::Next, Some(Target::Step(step))) => self.go_to(step.saturating_add(1), MoveKind::Jump, shared),
            (Command::Previous, Some(Target::Step(step))) => self.go_to(step.saturating_sub(1), MoveKind::Jump, shared),
            (Command::FarNext, Some(Target::Solution(index))) => self.jump_to_solution(index + 1, shared),
            (Command::FarPrevious, Some(Target::Solution(index))) => self.jump_to_solution(index - 1, shared),
            (Command::Next | Command::Previous, _) if self.options.by_lines => {
                self.halt(shared);
                self.take_line(if command == Command::Next { Direction::Forward } else { Direction::Back }, shared);
            }
            (Command::Next, _) => {
                if !self.ask(shared) {
                    self.take_step(Direction::Forward, shared);
                }
            }
            (Command::Previous, _) => self.take_step(Direction::Back, shared),
            (Command::Down, _) if at_place => self.jump(Target::Return(depth - 1), MoveKind::Jump, shared),
            (Command::Down, _) => self.take_step(Direction::Forward, shared),
            (Command::Up, _) => match depth - usize::from(at_place) {
                0 => self.jump(Target::End, MoveKind::Jump, shared),
                callers => self.jump(Target::Return(callers - 1), MoveKind::Jump, shared),
            },
            (Command::FarNext, _) => self.jump_to_solution(found + 1, shared),
            (Command::FarPrevious, _) => self.jump_to_solution(found - u64::from(at_solution), shared),
            (Command::NextGroup, _) => self.jump_to_backtrack(Direction::Forward, shared),
            (Command::PreviousGroup, _) => self.jump_to_backtrack(Direction::Back, shared),
            (Command::First, _) => self.go_to(0, MoveKind::Jump, shared),
            (Command::Last, _) => self.jump(Target::End, MoveKind::Jump, shared),
            (Command::FirstFault, _) => self.go_to(at.first_fault().unwrap_or(0), MoveKind::Jump, shared),
            (Command::ScrollCode, _) => self.code_scrolled += CODE_SCROLL,
            (Command::Confirm, _) if at_solution => shared.say(lang.not_a_real_solution()),
            // Enter answers a question, so in a quiz it also leads on to the next one.
            (Command::Confirm, _) if self.quiz.is_some() => self.run(Command::Next, shared),
            (Command::Confirm, _) => shared.say(lang.not_at_a_solution(&Scope::Screen(Screen::Search).mention(
                Command::FarNext,
                shared.host,
                lang,
            ))),
            (Command::Breakpoints, _) => {
                let square = at.square().unwrap_or_default();
                shared.popup = Some(Popup::Menu(Menu::Breakpoints { row: square.row, square }, 0));
            }
            (Command::Panes, _) => shared.popup = Some(Popup::Menu(Menu::Panes, 0)),
            (Command::Lines, _) => self.toggle_lines(shared),
            (Command::SafetyTest, _) => self.toggle_test(shared),
            (Command::Flags, _) => self.toggle_flags(shared),
            (Command::RuledOut, _) => self.options.ruled_out = !self.options.ruled_out,
            (Command::Tree, _) => self.shows_tree = !self.shows_tree,
            (Command::Zoom, _) if self.shows_tree => self.zoom = after(Zoom::value_variants(), self.zoom),
            (Command::Zoom, _) => self.shows_tree = true,
            (Command::Predict, _) => self.toggle_quiz(shared),
            (Command::Code, _) => {
                shared.settings.code = after(Code::value_variants(), shared.settings.code);
                shared.say(shared.settings.code.title(lang));
            }
            (Command::Play | Command::PlayBack, _) => {
                self.clear_quiz();
                self.steer(Input::Command(command), shared);
            }
            _ => self.steer(Input::Command(command), shared),
        }
    }

    fn toggle_flags(&mut self, shared: &mut Shared) {
        let lang = shared.lang();
        if self.at().is_without_undo() || !Version::flags_go_with(self.rules()) {
            return shared.say(lang.flags_need_the_plain_search());
        }
        self.options.flags = !self.options.flags;
        self.options.line = None;
        shared.notice = self.options.flags.then(|| lang.now_flags().to_owned());
    }

    /// Whether the step in view hits a breakpoint, which a notice then names.
    fn stops_at_breakpoint(&self, shared: &mut Shared) -> bool {
        let Some(hit) = self.breakpoints.hit(self.at()) else { return false };
        let namer = shared.settings.namer(self.rules().size());
        shared.say(namer.lang.breakpoint_hit(&self.name(hit, namer)));
        true
    }

    fn toggle_breakpoint(&mut self, breakpoint: Breakpoint, shared: &mut Shared) {
        self.breakpoints.toggle(breakpoint);
        let lang = shared.lang();
        let name = self.name(breakpoint, shared.settings.namer(self.rules().size()));
        let is_set = self.breakpoints.contains(breakpoint);
        shared.say(if is_set { lang.breakpoint_set(&name) } else { lang.breakpoint_cleared(&name) });
    }

    fn take_step(&mut self, direction: Direction, shared: &mut Shared) {
        self.halt(shared);
        let mut to = self.at().clone();
        to.advance(direction);
        self.arrive(to, MoveKind::Step, shared);
    }

    fn jump_to_solution(&mut self, index: u64, shared: &mut Shared) {
        if index == 0 {
            self.halt(shared);
            shared.say(shared.lang().no_earlier_solution());
        } else {
            self.jump(Target::Solution(index), MoveKind::Jump, shared);
        }
    }

    fn jump_to_backtrack(&mut self, direction: Direction, shared: &mut Shared) {
        self.halt(shared);
        // A backtrack is never more than a board's worth of steps away.
        let stop = Breakpoints::only(Breakpoint::Kind(Kind::Backtrack));
        match stop.run(self.at(), direction, u64::MAX, &Monitor::default()) {
            Ok(to) if stop.hit(&to).is_some() && to.step() != self.at().step() => {
                self.arrive(to, MoveKind::Jump, shared)
            }
            _ => shared.say(shared.lang().no_such_backtrack()),
        }
    }

    /// Goes to `target`, or says why not.
    pub(super) fn jump(&mut self, target: Target, move_kind: MoveKind, shared: &mut Shared) {
        self.halt(shared);
        let lang = shared.lang();
        match (target, self.total) {
            (Target::End, None) if self.reach == Effort::Beyond => {
                shared.say(lang.end_out_of_reach(self.rules().size()))
            }
            (Target::Step(step), Some(total)) if step > total.steps() => {
                shared.say(lang.step_past_end(step.into(), total.steps().into()));
            }
            _ => {
                self.heading = target;
                let from = self.at().clone();
                let work = move |monitor: &Monitor| from.seek(target, monitor);
                self.start(JobKind::Jump, shared, work, move |search, to, shared| {
                    search.learn_total(&to, shared);
                    match target {
                        _ if to.is_at(target) => search.land(to, move_kind, shared),
                        Target::Step(step) => shared.say(lang.step_past_end(step.into(), to.step().into())),
                        Target::Solution(_) if to.counters().solutions > 0 => shared.say(lang.no_later_solution()),
                        Target::Solution(_) if !to.is_finished() => shared.say(lang.no_solution_pinned()),
                        _ => search.land(to, move_kind, shared),
                    }
                });
            }
        }
    }

    /// Ends a jump, and says how far it went.
    fn land(&mut self, to: Playhead, move_kind: MoveKind, shared: &mut Shared) {
        let lang = shared.lang();
        let steps = to.step().abs_diff(self.at().step());
        if move_kind == MoveKind::Jump && steps > 1 {
            let distance = match to.counters().solutions.checked_sub(self.at().counters().solutions) {
                Some(solutions) if to.step() > self.at().step() => lang.skipped(steps.into(), solutions.into()),
                _ => lang.went_back(steps.into()),
            };
            shared.say_undoable(&distance);
        }
        self.arrive(to, move_kind, shared);
    }

    fn learn_total(&mut self, at: &Playhead, shared: &mut Shared) {
        if at.is_finished() {
            self.total = Some(*at.counters());
            shared.jobs.cancel(JobKind::Steps);
        }
    }
}

impl ScreenState for Search {
    fn of(screens: &mut Screens) -> &mut Self {
        &mut screens.search
    }
}

impl Playable for Search {
    type Place = Playhead;

    fn player(&mut self) -> &mut Player<Playhead> {
        &mut self.player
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

    fn go_to(&mut self, step: u64, move_kind: MoveKind, shared: &mut Shared) {
        self.jump(Target::Step(step), move_kind, shared);
    }

    fn stride(&mut self, steps: u64, direction: Direction, shared: &mut Shared) {
        /// Fewer steps than this are quicker taken than skipped.
        const WALKED: u64 = 1000;
        let from = self.at().clone();
        let breakpoints = self.breakpoints.clone();
        let work = move |monitor: &Monitor| match direction {
            _ if breakpoints.count() > 0 || steps < WALKED => breakpoints.run(&from, direction, steps, monitor),
            Direction::Forward => from.seek(Target::Step(from.step().saturating_add(steps)), monitor),
            Direction::Back => from.seek(Target::Step(from.step().saturating_sub(steps)), monitor),
        };
        self.start(JobKind::Stride, shared, work, move |search, to, shared| {
            let at_end = if direction == Direction::Forward { to.is_finished() } else { to.step() == 0 };
            search.arrive(to, MoveKind::Step, shared);
            if search.stops_at_breakpoint(shared) || at_end {
                search.player.pace.pause();
            }
        });
    }

    fn arrived(&mut self, shared: &mut Shared) {
        self.learn_total(&self.at().clone(), shared);
        self.clear_quiz();
        self.code_scrolled = 0;
        self.options.line = None;
    }
}
