//! The Search screen: one search, and every way of moving through it.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use clap::ValueEnum;

use super::action::Input;
use super::jobs::OnStage;
use super::quiz::Quiz;
use super::settings::after;
use super::transport::{Moving, Transport, Travel};
use super::{Command, Desk, Menu, Modes, Panes, Pick, Popup, Scope, Screen, Slot, Stage};
use crate::board::{Position, Rules, Strategy};
use crate::count::{Counters, Direction, Watch};
use crate::notation::Code;
use crate::playback::{Breakpoint, Breakpoints, Entry, Heat, Reach, Speed, notches};
use crate::search::{Event, Kind, Machine};
use crate::seek::{Seeker, Target};
use crate::step::{Doing, Outcome, Step};

pub struct Search {
    pub transport: Transport<Machine>,
    /// The step in view, as it is to be shown.
    pub step: Step,
    pub breakpoints: Breakpoints,
    pub panes: Panes,
    pub quiz: Option<Quiz>,
    /// The counters at the last step, once known.
    pub total: Option<Counters>,
    /// The steps that get a notch on the timeline, once known.
    pub notches: Option<Vec<u64>>,
    /// The step at which playing stops.
    pub(super) play_until: Option<u64>,
    /// The heat map, and the step that it belongs to.
    heat: Option<(Machine, Heat)>,
    /// The solutions under the explored branches beside the path.
    branches: HashMap<Position, u64>,
    seeker: Arc<Seeker>,
    reach: Reach,
    /// Where the jump that is under way is going.
    heading: Target,
}

impl Search {
    pub(super) fn new(machine: Machine) -> Self {
        Self {
            step: Step::of(&machine, Code::default()),
            seeker: Arc::new(Seeker::new(*machine.rules())),
            reach: Reach::of_search(machine.rules()),
            transport: Transport::new(machine, Speed::PerSecond(4)),
            breakpoints: Breakpoints::default(),
            panes: Panes::default(),
            quiz: None,
            total: None,
            notches: None,
            play_until: None,
            heat: None,
            branches: HashMap::new(),
            heading: Target::End,
        }
    }

    /// Starts over under other rules, with the user's choices as they were.
    pub(super) fn restart(&mut self, rules: Rules) {
        let old = std::mem::replace(self, Self::new(Machine::start(rules)));
        self.transport.pace.speed = old.transport.pace.speed;
        self.breakpoints = old.breakpoints.within(rules.size());
        self.panes = old.panes;
        self.quiz = old.quiz.map(|quiz| Quiz { score: quiz.score, ..Quiz::default() });
    }

    pub const fn machine(&self) -> &Machine {
        &self.transport.at
    }

    pub const fn rules(&self) -> &Rules {
        self.machine().rules()
    }

    /// The heat map, if it is that of the step in view.
    pub fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref().filter(|(at, _)| at == self.machine()).map(|(_, heat)| heat)
    }

    /// The solution that the search stands on, if it does, and the board really is one.
    pub(super) fn solution(&self) -> Option<Entry> {
        let (board, rules) = (*self.machine().position(), self.rules());
        let Some(Event::Solution { index }) = self.machine().event() else { return None };
        // Another order of rows, or a mistake, numbers the boards differently.
        let same_order = rules.mistake.is_none() && rules.strategy != Strategy::Fewest;
        Rules::from(rules.puzzle).accepts(&board).then_some(Entry { board, index: same_order.then_some(index) })
    }

    pub(super) fn act(&mut self, input: Input, desk: &mut Desk) {
        match input {
            Input::Command(command) => self.run(command, desk),
            Input::Pick(Pick::Square(square)) if self.question().is_some() => self.answer(Some(square), desk),
            Input::Pick(Pick::Answer(answer)) => self.answer(answer, desk),
            Input::Pick(Pick::Square(square)) => self.toggle_breakpoint(Breakpoint::Square(square), desk),
            Input::Pick(Pick::Breakpoint(breakpoint)) => self.toggle_breakpoint(breakpoint, desk),
            _ => self.steer(input, desk),
        }
    }

    fn run(&mut self, command: Command, desk: &mut Desk) {
        let (machine, lang) = (self.machine(), desk.lang());
        let (depth, found, kind) = (machine.path().len(), machine.counters().solutions, machine.event().map(Kind::of));
        let (at_place, at_solution) = (kind == Some(Kind::Place), kind == Some(Kind::Solution));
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
            (Command::Confirm, _) if at_solution => desk.say(lang.not_a_real_solution()),
            // Enter answers a question, so in a quiz it also leads on to the next one.
            (Command::Confirm, _) if self.quiz.is_some() => self.run(Command::Next, desk),
            (Command::Confirm, _) => {
                desk.say(lang.not_at_a_solution(&Scope::Screen(Screen::Search).key(Command::FarNext)))
            }
            (Command::Breakpoints, _) => {
                let square = machine.event().and_then(Event::square).unwrap_or_default();
                desk.popup = Some(Popup::Menu(Menu::Breakpoints { row: square.row, square }, 0));
            }
            (Command::Panes, _) => desk.popup = Some(Popup::Menu(Menu::Panes, 0)),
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
        let (lang, name) = (desk.lang(), breakpoint.name(desk.settings.namer(self.rules().size())));
        let is_set = self.breakpoints.contains(breakpoint);
        desk.say(if is_set { lang.breakpoint_set(&name) } else { lang.breakpoint_cleared(&name) });
    }

    fn take_step(&mut self, direction: Direction, desk: &mut Desk) {
        self.halt(desk);
        let mut machine = self.machine().clone();
        match direction {
            Direction::Forward => _ = machine.forward(),
            Direction::Back => _ = machine.back(),
        }
        self.arrive(machine, Travel::Step, desk);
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
        let stop = Breakpoints(vec![Breakpoint::Kind(Kind::Backtrack)]);
        match stop.run(self.machine(), direction, u64::MAX, &Watch::default()) {
            Ok(to) if stop.hit(&to).is_some() && to != *self.machine() => self.arrive(to, Travel::Jump, desk),
            _ => desk.say(desk.lang().no_such_backtrack()),
        }
    }

    pub(super) fn jump(&mut self, target: Target, travel: Travel, desk: &mut Desk) {
        self.seek(target, desk, move |search, to, desk| search.arrive(to, travel, desk));
    }

    /// Jumps, and says how much was skipped.
    fn skip_to(&mut self, target: Target, desk: &mut Desk) {
        self.seek(target, desk, |search, to, desk| {
            let between = *to.counters() - *search.machine().counters();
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
        land: impl FnOnce(&mut Self, Machine, &mut Desk) + Clone + Send + 'static,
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
                let (seeker, from) = (Arc::clone(&self.seeker), self.machine().clone());
                let work = move |watch: &Watch| seeker.seek(&from, target, watch);
                self.start(Slot::Jump, desk, work, move |search, to, desk| {
                    search.learn_total(&to, desk);
                    match target {
                        _ if target.is_at(&to) => land(search, to, desk),
                        Target::Step(step) => desk.say(lang.step_past_end(step.into(), to.step().into())),
                        Target::Solution(_) if to.counters().solutions > 0 => desk.say(lang.no_later_solution()),
                        _ => land(search, to, desk),
                    }
                });
            }
        }
    }

    fn learn_total(&mut self, machine: &Machine, desk: &mut Desk) {
        if machine.is_finished() {
            self.total = Some(*machine.counters());
            desk.jobs.cancel(Slot::Steps);
        }
    }

    pub(super) fn refresh(&mut self, modes: Modes, desk: &mut Desk) {
        if self.reach == Reach::Near {
            self.measure_timeline(desk);
        }
        if modes.heat && self.heat().is_none() {
            let (machine, known) = (self.machine().clone(), self.heat.clone());
            let work = move |watch: &Watch| Ok((machine.clone(), Heat::of_tries(&machine, known.as_ref(), watch)?));
            self.find_out(Slot::Heat, desk, work, |search, heat| search.heat = Some(heat));
        }
        self.describe(modes, desk);
    }

    fn measure_timeline(&mut self, desk: &mut Desk) {
        if self.total.is_none() {
            let (seeker, start) = (Arc::clone(&self.seeker), Machine::start(*self.rules()));
            let work = move |watch: &Watch| seeker.seek(&start, Target::End, watch);
            self.find_out(Slot::Steps, desk, work, |search, end| search.total = Some(*end.counters()));
        }
        if let (Some(total), None) = (self.total, &self.notches) {
            let (seeker, start) = (Arc::clone(&self.seeker), Machine::start(*self.rules()));
            let work = move |watch: &Watch| notches(&seeker, &start, total, watch);
            self.find_out(Slot::Notches, desk, work, |search, notches| search.notches = Some(notches));
        }
    }

    /// Works out the step as it is to be shown.
    fn describe(&mut self, modes: Modes, desk: &mut Desk) {
        let mut step = Step::of(self.machine(), desk.settings.code);
        step.facts.total = self.total.map(|total| total.solutions);
        if let Some(heat) = self.heat().filter(|_| modes.heat) {
            step.scene.warm(heat);
        }
        for square in self.rules().size().squares() {
            step.scene.tile_mut(square).breakpoint = self.breakpoints.cover(square);
        }
        self.count_branches(&mut step, desk);
        if let Some(quiz) = &self.quiz {
            step.for_predicting(quiz.question.as_ref(), quiz.verdict);
        }
        self.step = step;
    }

    /// Gives each explored branch its number of solutions, and starts counting those that have none yet.
    fn count_branches(&mut self, step: &mut Step, desk: &mut Desk) {
        let (mut given, mut branches) = (*self.rules().puzzle.pins(), Vec::new());
        for call in &mut step.calls {
            let Doing::Looping(running) = &mut call.doing else { continue };
            for (square, outcome) in &mut running.tries {
                if let Outcome::Explored(solutions) = outcome {
                    branches.push((given.with(*square), solutions));
                }
            }
            given.put(running.current);
        }
        if branches.iter().any(|(board, _)| !self.branches.contains_key(board)) {
            let seeker = Arc::clone(&self.seeker);
            let wanted: Vec<(Position, Option<u64>)> =
                branches.iter().map(|(board, _)| (*board, self.branches.get(board).copied())).collect();
            let work = move |watch: &Watch| {
                let count = |&(board, known): &(Position, Option<u64>)| match known {
                    Some(solutions) => Ok((board, solutions)),
                    None => Ok((board, seeker.subtree(&board, watch)?.solutions)),
                };
                wanted.iter().map(count).collect()
            };
            self.find_out(Slot::Branches, desk, work, |search, counted| search.branches = counted);
        }
        for (board, solutions) in branches {
            *solutions = self.branches.get(&board).copied();
        }
    }
}

impl OnStage for Search {
    fn of(stage: &mut Stage) -> &mut Self {
        &mut stage.search
    }
}

impl Moving for Search {
    type Place = Machine;

    fn transport(&mut self) -> &mut Transport<Machine> {
        &mut self.transport
    }

    fn is_a_move(from: &Machine, to: &Machine) -> bool {
        from.step() != to.step()
    }

    fn extent(&self) -> Option<RangeInclusive<u64>> {
        Some(0..=self.total?.steps())
    }

    fn is_over(&self) -> bool {
        self.machine().is_finished()
    }

    fn go_to(&mut self, step: u64, travel: Travel, desk: &mut Desk) {
        self.jump(Target::Step(step), travel, desk);
    }

    fn stride(&mut self, steps: u64, direction: Direction, desk: &mut Desk) {
        /// Fewer steps than this are quicker taken than skipped.
        const WALKED: u64 = 1000;
        let (seeker, from, breakpoints) = (Arc::clone(&self.seeker), self.machine().clone(), self.breakpoints.clone());
        let steps = self.play_until.map_or(steps, |stop| steps.min(stop.saturating_sub(from.step())));
        let work = move |watch: &Watch| match direction {
            _ if !breakpoints.0.is_empty() || steps < WALKED => breakpoints.run(&from, direction, steps, watch),
            Direction::Forward => seeker.seek(&from, Target::Step(from.step().saturating_add(steps)), watch),
            Direction::Back => seeker.seek(&from, Target::Step(from.step().saturating_sub(steps)), watch),
        };
        self.start(Slot::Stride, desk, work, move |search, to, desk| {
            let hit = search.breakpoints.hit(&to);
            let at_end = if direction == Direction::Forward { to.is_finished() } else { to.step() == 0 };
            if hit.is_some() || at_end || search.play_until == Some(to.step()) {
                search.transport.pace.pause();
                let namer = desk.settings.namer(to.rules().size());
                desk.notice = hit.map(|hit| namer.lang.breakpoint_hit(&hit.name(namer)));
            }
            search.arrive(to, Travel::Step, desk);
        });
    }

    fn arrived(&mut self, desk: &mut Desk) {
        self.learn_total(&self.machine().clone(), desk);
        self.clear_quiz();
    }
}
