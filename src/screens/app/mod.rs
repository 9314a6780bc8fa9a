//! The state of the screens, and how each action changes it. It draws nothing and touches no clock or file.
//!
//! An [`App`] has its [`Screens`], and what is [`Shared`] among them.

mod action;
mod bindings;
mod jobs;
mod motion;
mod open_lesson;
mod play;
mod player;
mod popup;
mod program;
mod race;
mod repair;
mod restart;
#[cfg(feature = "web")]
mod saved;
mod screens;
mod search;
mod shared;
mod solutions;
mod view;

use std::time::Duration;

use action::Input;
pub use action::{Action, Click, Command, Effect, Host, Key, Saved};
use bindings::narrow;
pub use bindings::{Binding, Scope};
#[cfg(feature = "web")]
pub use jobs::Job;
pub use jobs::{Busy, JobKind, Jobs};
use motion::Motion;
pub use open_lesson::OpenLesson;
pub use play::{Play, SolutionsLeft};
pub use popup::{Menu, MenuLine, Popup, Prompt};
pub use program::{OpenProgram, Program, ProgramHint, RunEvent, VerdictScreen, VerdictText};
pub use race::RaceScreen;
pub use repair::RepairScreen;
#[cfg(feature = "web")]
pub use saved::SavedState;
pub use screens::Screens;
pub use search::Search;
pub use shared::{ScreenSpace, Shared};
pub use solutions::Solutions;

use crate::engine::count::Direction;
use crate::story::options::{Screen, Settings, View, after, before};
use crate::story::playback::Pace;

pub struct App {
    pub screens: Screens,
    pub shared: Shared,
    pub motion: Motion,
    pub open_lesson: Option<OpenLesson>,
}

impl App {
    pub fn new(view: View, settings: Settings) -> Self {
        let mut shared = Shared::new(view.preferences.applied_to(settings));
        Self { screens: Screens::open(view, &mut shared), shared, motion: Motion::default(), open_lesson: None }
    }

    pub fn update(&mut self, action: Action, now: Duration) {
        self.shared.now = now;
        if matches!(action, Action::Key(_) | Action::Click(_) | Action::Wheel(_)) {
            self.motion.end();
        }
        let screen = self.screens.screen;
        match action {
            Action::Key(_) | Action::Click(_) | Action::Wheel(_) if self.shared.blank && !action.is_interrupt() => {
                self.shared.blank = false;
            }
            Action::Key(key) => self.key(key),
            Action::Click(click) => self.click(click),
            Action::Wheel(direction) => self.key(self.wheel_key(direction)),
            Action::Paste(text) => self.shared.paste(&text),
            Action::Tick if self.is_covered() => {}
            Action::Tick => self.screens.act(Input::Tick, &mut self.shared),
            Action::Fit(room) => self.shared.room = room,
            Action::Done(done) => done.apply(&mut self.screens, &mut self.shared),
            Action::Program(monitor, event) => self.follow_run(monitor, event),
            Action::Lesson(lesson) => self.reread(lesson),
            Action::Saved(saved) => self.shared.report(saved),
        }
        // A stop that is playing goes on once it is seen again.
        if self.is_covered() && self.on_script().is_none() {
            self.screens.pause(&mut self.shared);
        }
        if let Some(open_lesson) = &mut self.open_lesson {
            open_lesson.follow_language(self.shared.lang());
        }
        self.screens.refresh(&mut self.shared);
        if self.motion.is_on {
            let scene = match self.screens.screen {
                other if other != screen => None,
                Screen::Search => Some(self.screens.search.step.scene.clone()),
                Screen::Solutions => self.screens.solutions.scene(self.screens.modes),
                Screen::Play => Some(self.screens.play.scene(true)),
                Screen::Race | Screen::Verdict => None,
                Screen::Repair if self.screens.repair.at().history.is_field() => None,
                Screen::Repair => self.screens.repair.scene(),
            };
            self.motion.follow(scene, now);
        }
    }

    const fn is_covered(&self) -> bool {
        self.shared.popup.is_some() || self.shared.blank
    }

    /// When the next `Action::Tick` is wanted; `None` while nothing moves by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        let Shared { jobs, now, .. } = &self.shared;
        let playing =
            if jobs.is_moving() || self.is_covered() { None } else { self.screens.pace().and_then(Pace::next_due) };
        let spinning = (!jobs.is_idle()).then_some(*now + Busy::SPIN);
        playing.into_iter().chain(spinning).chain(self.motion.next_tick(*now)).min()
    }

    /// Runs every job that is waiting, here and now, for when nobody is watching.
    pub fn settle(&mut self) {
        while let Some(job) = self.shared.jobs.next_waiting() {
            if let Some(done) = job.run() {
                self.update(Action::Done(done), self.shared.now);
            }
        }
    }

    /// Where keys are looked up, innermost first.
    pub fn scopes(&self) -> Vec<Scope> {
        match &self.shared.popup {
            Some(popup) => vec![popup.scope(), Scope::Everywhere],
            None => self.scopes_under_popup(),
        }
    }

    pub fn scopes_under_popup(&self) -> Vec<Scope> {
        let mut scopes = Vec::new();
        if let Some(open_lesson) = self.on_script() {
            scopes.push(if open_lesson.is_tour() { Scope::Tour } else { Scope::Lesson });
        }
        if self.screens.search.question().is_some() {
            scopes.push(Scope::Question);
        }
        if self.screens.solutions.cursor.is_some() {
            scopes.push(Scope::Choosing);
        }
        scopes.extend([Scope::Screen(self.screens.screen), Scope::Everywhere]);
        scopes
    }

    fn wheel_key(&self, direction: Direction) -> Key {
        let scrolls = self.shared.popup.is_some() || self.screens.screen == Screen::Play;
        match direction {
            Direction::Forward if scrolls => Key::Down,
            Direction::Back if scrolls => Key::Up,
            Direction::Forward => Key::Right,
            Direction::Back => Key::Left,
        }
    }

    fn key(&mut self, key: Key) {
        let key = match key {
            Key::Char(c) if !self.quits_a_number(c) && self.shared.type_char(c) => return,
            Key::Char(c) => Key::Char(narrow(c)),
            key => key,
        };
        for scope in self.scopes() {
            let possible = scope.meanings(key).find(|command| command.is_within(self.screens.capabilities()));
            if let Some(command) = possible.or(scope.meanings(key).next()) {
                self.run(scope, command);
                return;
            }
        }
    }

    /// No number has the letter that quits in it, so that key gets past the prompt for one.
    fn quits_a_number(&self, c: char) -> bool {
        let wants_number = matches!(self.shared.popup, Some(Popup::Prompt(Prompt::GoTo, _)));
        wants_number && Scope::Everywhere.meanings(Key::Char(c)).any(|meaning| meaning == Command::Quit)
    }

    fn click(&mut self, click: Click) {
        match (click, &mut self.shared.popup) {
            (Click::Command(command), _) => {
                if let Some(scope) = self.scopes().into_iter().find(|scope| scope.binds(command)) {
                    self.run(scope, command);
                }
            }
            (Click::MenuLine(line), Some(Popup::Menu(menu, chosen))) => {
                *chosen = line;
                menu.switch(line, &mut self.screens.search);
            }
            (Click::MenuLine(line), Some(Popup::Stops(_))) => self.run_stops(line, Command::Confirm),
            (_, None) => {
                // Answering a question and putting down a queen are what a stop asks for.
                if self.screens.search.question().is_none() && self.screens.screen != Screen::Play {
                    self.leave_script();
                }
                self.shared.notice = None;
                self.screens.act(Input::Click(click), &mut self.shared);
            }
            _ => {}
        }
    }

    pub fn run(&mut self, scope: Scope, command: Command) {
        self.shared.notice = None;
        match scope {
            _ if command == Command::Cancel => self.cancel(),
            _ if !command.is_within(self.screens.capabilities()) => self.screens.refuse(command, &mut self.shared),
            Scope::Everywhere | Scope::FirstKeys => self.run_everywhere(command),
            Scope::Screen(_) => {
                self.leave_script();
                self.screens.act(Input::Command(command), &mut self.shared);
            }
            Scope::Question => self.screens.search.run_question(command, &mut self.shared),
            Scope::Choosing => self.screens.solutions.move_cursor(command, &mut self.shared),
            Scope::Tour | Scope::Lesson => self.run_lesson(command),
            Scope::Menu | Scope::Stops | Scope::Page | Scope::Prompt | Scope::Overwrite => {
                match self.shared.popup.take() {
                    Some(Popup::Stops(chosen)) => self.run_stops(chosen, command),
                    Some(popup) => self.shared.popup = popup.run(command, &mut self.screens, &mut self.shared),
                    None => {}
                }
            }
        }
    }

    fn run_everywhere(&mut self, command: Command) {
        match command {
            Command::Tour => self.start_tour(),
            Command::Script => self.run_lesson(command),
            Command::AddStop if self.screens.view(self.shared.settings).is_none() => {
                self.shared.say(self.shared.lang().no_stop_for_this());
            }
            Command::AddStop => self.shared.popup = Some(Popup::Prompt(Prompt::Remark, String::new())),
            Command::FullScreen => self.screens.toggle_full_screen(&mut self.shared),
            Command::Show(screen) => self.show(screen),
            Command::NextScreen => self.show(after(&Screen::ALL, self.screens.screen.tab())),
            Command::PreviousScreen => self.show(before(&Screen::ALL, self.screens.screen.tab())),
            Command::Smaller | Command::Larger => {
                self.leave_script();
                self.screens.act(Input::Command(command), &mut self.shared);
            }
            _ => self.shared.run(command),
        }
    }

    /// Choosing a screen ends the tour, so that what is done there is the user's own work, and is kept.
    pub fn show(&mut self, screen: Screen) {
        self.leave_tour();
        self.leave_script();
        self.screens.show(screen, &mut self.shared);
    }

    /// Esc undoes one layer: what is open, then what is running, then full-screen.
    fn cancel(&mut self) {
        if self.shared.popup.take().is_some() || self.leave_tour() || self.screens.search.drop_question() {
            return;
        }
        self.screens.cancel(&mut self.shared);
    }
}
