//! The Search screen: one machine, and every way of moving it.

use std::sync::Arc;

use super::{App, Command, Menu, Pick, Popup, Scope, Screen, Slot, Trail, after, along};
use crate::board::{Position, Rules, Strategy};
use crate::count::{Counters, Direction, Watch};
use crate::playback::{Breakpoint, Breakpoints, Entry, Heat, Pace, Reach, Speed, ticks};
use crate::search::{Event, Kind, Machine};
use crate::seek::{Seeker, Target};

pub struct Search {
    pub machine: Machine,
    pub seeker: Arc<Seeker>,
    pub pace: Pace,
    pub breakpoints: Breakpoints,
    /// The counters at the last step, once known.
    pub total: Option<Counters>,
    /// The steps that get a tick on the timeline, once known.
    pub ticks: Option<Vec<u64>>,
    /// The heat map, and the step that it belongs to.
    pub heat: Option<(Machine, Heat)>,
    reach: Reach,
    trail: Trail<Machine>,
    /// Where the jump that is under way is going.
    heading: Target,
}

impl Search {
    pub(super) fn new(machine: Machine) -> Self {
        Self {
            seeker: Arc::new(Seeker::new(*machine.rules())),
            reach: Reach::of_search(machine.rules()),
            machine,
            pace: Pace::new(Speed::PerSecond(4)),
            breakpoints: Breakpoints::default(),
            total: None,
            ticks: None,
            heat: None,
            trail: Trail(Vec::new()),
            heading: Target::End,
        }
    }

    pub(super) fn restart(&mut self, rules: Rules) {
        let mut breakpoints = std::mem::take(&mut self.breakpoints);
        breakpoints.0.retain(|breakpoint| match *breakpoint {
            Breakpoint::Kind(_) => true,
            Breakpoint::Row(row) => row < rules.size().get(),
            Breakpoint::Square(square) => rules.size().contains(square),
        });
        *self = Self { pace: Pace::new(self.pace.speed), breakpoints, ..Self::new(Machine::start(rules)) };
    }
}

/// What else happens when a jump lands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Landing {
    Plain,
    /// Say how much was skipped.
    Skipped,
    /// A drag is one jump for Backspace, however many it makes.
    Dragged,
}

impl App {
    pub(super) fn run_search(&mut self, command: Command) {
        let machine = &self.search.machine;
        let (depth, found) = (machine.path().len(), machine.counters().solutions);
        let at_solution = matches!(machine.event(), Some(Event::Solution { .. }));
        let at_place = matches!(machine.event(), Some(Event::Place { .. }));
        // A key pressed during a long jump counts from where that jump is going.
        let heading = self.jobs.is_running(Slot::Jump).then_some(self.search.heading);
        match (command, heading) {
            (Command::Next, Some(Target::Step(step))) => {
                self.jump(Target::Step(step.saturating_add(1)), Landing::Plain)
            }
            (Command::Previous, Some(Target::Step(step))) => {
                self.jump(Target::Step(step.saturating_sub(1)), Landing::Plain)
            }
            (Command::FarNext, Some(Target::Solution(index))) => self.jump(Target::Solution(index + 1), Landing::Plain),
            (Command::FarPrevious, Some(Target::Solution(index))) => self.jump_to_solution(index - 1),
            (Command::Next, _) if self.ask() => {}
            (Command::Next, _) => self.step(Direction::Forward),
            (Command::Previous, _) => self.step(Direction::Back),
            (Command::Down, _) if at_place => self.jump(Target::Return(depth - 1), Landing::Skipped),
            (Command::Down, _) => self.step(Direction::Forward),
            (Command::Up, _) => {
                let callers = depth - usize::from(at_place);
                self.jump(callers.checked_sub(1).map_or(Target::End, Target::Return), Landing::Skipped);
            }
            (Command::FarNext, _) => self.jump(Target::Solution(found + 1), Landing::Plain),
            (Command::FarPrevious, _) => self.jump_to_solution(found - u64::from(at_solution)),
            (Command::NextGroup, _) => self.jump_to_backtrack(Direction::Forward),
            (Command::PreviousGroup, _) => self.jump_to_backtrack(Direction::Back),
            (Command::First, _) => self.jump(Target::Step(0), Landing::Plain),
            (Command::Last, _) => self.jump(Target::End, Landing::Plain),
            (Command::Undo, _) => match self.search.trail.0.pop() {
                Some(machine) => {
                    self.halt();
                    self.move_to(machine);
                }
                None => self.notice = Some(self.lang().no_jump_to_undo().to_owned()),
            },
            // Enter answers a question, so in a quiz it also leads on to the next one.
            (Command::Confirm, _) if self.quiz.is_some() && !at_solution => self.run_search(Command::Next),
            (Command::Confirm, _) => self.open_in_solutions(at_solution),
            (Command::Play, _) => self.play_search(Direction::Forward),
            (Command::PlayBack, _) => self.play_search(Direction::Back),
            (Command::Breakpoints, _) => {
                let square = self.search.machine.event().and_then(Event::square).unwrap_or_default();
                self.open(Popup::Menu(Menu::Breakpoints { row: square.row, square }, 0));
            }
            (Command::Panes, _) => self.open(Popup::Menu(Menu::Panes, 0)),
            (Command::Predict, _) => self.toggle_quiz(),
            (Command::Code, _) => self.next_code(),
            (Command::Strategy, _) => {
                let strategy = after(&Strategy::ALL, self.rules().strategy);
                self.set_rules(Rules { strategy, ..*self.rules() });
                self.notice = Some(self.lang().now_strategy(strategy));
            }
            _ => {}
        }
    }

    pub(super) fn pick_search(&mut self, pick: Pick) {
        match (pick, self.search.total) {
            (Pick::Square(square), _) if self.question().is_some() => self.answer(Some(square)),
            (Pick::Answer(answer), _) => self.answer(answer),
            (Pick::Square(square), _) => self.toggle_breakpoint(Breakpoint::Square(square)),
            (Pick::Breakpoint(breakpoint), _) => self.toggle_breakpoint(breakpoint),
            (Pick::Timeline { fraction, dragged }, Some(total)) => {
                let step = along(fraction, total.steps());
                self.jump(Target::Step(step), if dragged { Landing::Dragged } else { Landing::Plain });
            }
            _ => {}
        }
    }

    fn toggle_breakpoint(&mut self, breakpoint: Breakpoint) {
        self.search.breakpoints.toggle(breakpoint);
        let (lang, name) = (self.lang(), breakpoint.name(self.namer()));
        let set = self.search.breakpoints.contains(breakpoint);
        self.notice = Some(if set { lang.breakpoint_set(&name) } else { lang.breakpoint_cleared(&name) });
    }

    pub(super) fn move_to(&mut self, machine: Machine) {
        if machine.is_finished() {
            self.search.total = Some(*machine.counters());
            self.jobs.cancel(Slot::Steps);
        }
        self.search.machine = machine;
        self.clear_quiz();
    }

    fn step(&mut self, direction: Direction) {
        self.halt();
        let mut machine = self.search.machine.clone();
        match direction {
            Direction::Forward => _ = machine.forward(),
            Direction::Back => _ = machine.back(),
        }
        self.move_to(machine);
    }

    pub(super) fn go_to_step(&mut self, step: u64) {
        self.jump(Target::Step(step), Landing::Plain);
    }

    /// Opens the Search screen where it finds `board`.
    pub(super) fn open_in_search(&mut self, board: Position) {
        self.show(Screen::Search);
        self.jump(Target::Board(board), Landing::Plain);
    }

    /// The solution that the search stands on, if it does, and the board really is one.
    pub fn solution_in_search(&self) -> Option<Entry> {
        let (board, rules) = (*self.search.machine.position(), self.rules());
        let Some(Event::Solution { index, .. }) = self.search.machine.event() else { return None };
        // Another order of rows, or a mistake, numbers the boards differently.
        let same_order = rules.mistake.is_none() && rules.strategy != Strategy::Fewest;
        self.solutions.catalogue.rules.accepts(&board).then_some(Entry { board, index: same_order.then_some(index) })
    }

    fn open_in_solutions(&mut self, at_solution: bool) {
        let key = Scope::Screen(Screen::Search).key(Command::FarNext);
        match self.solution_in_search() {
            Some(entry) => {
                self.show(Screen::Solutions);
                self.select(entry);
            }
            None if at_solution => self.notice = Some(self.lang().not_a_real_solution().to_owned()),
            None => self.notice = Some(self.lang().not_at_a_solution(&key)),
        }
    }

    fn jump_to_solution(&mut self, index: u64) {
        if index == 0 {
            self.halt();
            self.notice = Some(self.lang().no_earlier_solution().to_owned());
        } else {
            self.jump(Target::Solution(index), Landing::Plain);
        }
    }

    fn jump_to_backtrack(&mut self, direction: Direction) {
        self.halt();
        // A backtrack is never more than a board's worth of steps away.
        let stop = Breakpoints(vec![Breakpoint::Kind(Kind::Backtrack)]);
        match stop.run(&self.search.machine, direction, u64::MAX, &Watch::default()) {
            Ok(machine) if stop.hit(&machine).is_some() && machine != self.search.machine => {
                self.land(machine, Landing::Plain)
            }
            _ => self.notice = Some(self.lang().no_such_backtrack().to_owned()),
        }
    }

    fn jump(&mut self, target: Target, landing: Landing) {
        self.halt();
        let lang = self.lang();
        match (target, self.search.total) {
            (Target::End, None) if self.search.reach == Reach::Beyond => {
                return self.notice = Some(lang.end_out_of_reach(self.size()));
            }
            (Target::Step(step), Some(total)) if step > total.steps() => {
                return self.notice = Some(lang.step_past_end(step.into(), total.steps().into()));
            }
            _ => self.search.heading = target,
        }
        let (seeker, from) = (Arc::clone(&self.search.seeker), self.search.machine.clone());
        self.start(
            Slot::Jump,
            move |watch| seeker.seek(&from, target, watch),
            move |app, machine| match target {
                Target::Step(step) if !target.is_at(&machine) => {
                    app.search.total = Some(*machine.counters());
                    app.notice = Some(lang.step_past_end(step.into(), machine.step().into()));
                }
                Target::Solution(_) if !target.is_at(&machine) && machine.counters().solutions > 0 => {
                    app.search.total = Some(*machine.counters());
                    app.notice = Some(lang.no_later_solution().to_owned());
                }
                _ => app.land(machine, landing),
            },
        );
    }

    fn land(&mut self, machine: Machine, landing: Landing) {
        let from = self.search.machine.clone();
        if landing == Landing::Skipped && machine.step() > from.step() + 1 {
            let between = *machine.counters() - *from.counters();
            self.notice = Some(self.lang().skipped(between.steps().into(), between.solutions.into()));
        }
        if landing != Landing::Dragged && from != machine {
            self.search.trail.push(from);
        }
        self.move_to(machine);
    }

    fn play_search(&mut self, direction: Direction) {
        self.clear_quiz();
        if direction == Direction::Forward && !self.is_playing() && self.search.machine.is_finished() {
            self.land(Machine::start(*self.rules()), Landing::Plain);
        }
        self.toggle_play(direction);
    }

    pub(super) fn stride_search(&mut self, steps: u64, direction: Direction) {
        let (seeker, from) = (Arc::clone(&self.search.seeker), self.search.machine.clone());
        let stop = self.tour.as_ref().map(|tour| tour.step);
        let steps = stop.map_or(steps, |stop| steps.min(stop.saturating_sub(from.step())));
        let breakpoints = self.search.breakpoints.clone();
        let work = move |watch: &Watch| match direction {
            _ if !breakpoints.0.is_empty() || steps < 1000 => breakpoints.run(&from, direction, steps, watch),
            Direction::Forward => seeker.seek(&from, Target::Step(from.step().saturating_add(steps)), watch),
            Direction::Back => seeker.seek(&from, Target::Step(from.step().saturating_sub(steps)), watch),
        };
        self.start(Slot::Stride, work, move |app, machine| {
            let hit = app.search.breakpoints.hit(&machine);
            let at_end = if direction == Direction::Forward { machine.is_finished() } else { machine.step() == 0 };
            if hit.is_some() || at_end || stop == Some(machine.step()) {
                app.search.pace.pause();
                app.notice = hit.map(|hit| app.lang().breakpoint_hit(&hit.name(app.namer())));
            }
            app.move_to(machine);
        });
    }

    pub(super) fn refresh_search(&mut self) {
        let start = Machine::start(*self.rules());
        let near = self.search.reach == Reach::Near;
        if self.search.total.is_none() && near && self.jobs.is_free(Slot::Steps) {
            let (seeker, start) = (Arc::clone(&self.search.seeker), start.clone());
            self.start(
                Slot::Steps,
                move |watch| seeker.seek(&start, Target::End, watch),
                |app, end| app.search.total = Some(*end.counters()),
            );
        }
        if let Some(total) =
            self.search.total.filter(|_| near && self.search.ticks.is_none() && self.jobs.is_free(Slot::Ticks))
        {
            let seeker = Arc::clone(&self.search.seeker);
            self.start(
                Slot::Ticks,
                move |watch| ticks(&seeker, &start, total, watch),
                |app, ticks| app.search.ticks = Some(ticks),
            );
        }
        let stale = self.search.heat.as_ref().is_none_or(|(at, _)| *at != self.search.machine);
        if self.settings.heat && stale && self.jobs.is_free(Slot::Tries) {
            let (machine, known) = (self.search.machine.clone(), self.search.heat.clone());
            let work = move |watch: &Watch| Ok((machine.clone(), Heat::of_tries(&machine, known.as_ref(), watch)?));
            self.start(Slot::Tries, work, |app, heat| app.search.heat = Some(heat));
        }
    }
}
