//! The state of the screens, and how each action changes it. It draws nothing and touches no clock or file.
//!
//! An [`App`] is a [`Stage`], which holds the screens, and a [`Desk`], which holds what they share.

mod action;
mod bindings;
mod debugging;
mod desk;
mod jobs;
mod lecture;
#[cfg(feature = "web")]
mod memento;
mod motion;
mod play;
mod popup;
mod race;
mod repair;
mod restart;
mod search;
mod solutions;
mod stage;
mod transport;
mod view;

use std::time::Duration;

pub use action::{Action, Command, Effect, Host, Key, Pick, Saved};
pub use bindings::{Binding, Scope};
pub use debugging::{Debugging, Examined, Finding, News, VerdictPage};
pub use desk::{Desk, Room};
pub use jobs::{Busy, Jobs, Slot};
pub use lecture::Lecture;
#[cfg(feature = "web")]
pub use memento::Memento;
pub use play::{Odds, Play};
pub use popup::{Menu, MenuLine, Popup, Prompt};
pub use race::RaceScreen;
pub use repair::RepairScreen;
pub use search::Search;
pub use solutions::Solutions;
pub use stage::Stage;

use crate::engine::count::Direction;
use crate::story::options::{Screen, Settings, View};
use crate::story::playback::{Pace, Powers};
use action::Input;
use bindings::narrow;
use motion::Motion;

pub struct App {
    pub stage: Stage,
    pub desk: Desk,
    pub motion: Motion,
    pub lecture: Option<Lecture>,
    pub debugging: Option<Debugging>,
}

impl App {
    pub fn new(view: View, settings: Settings) -> Self {
        let mut desk = Desk::new(view.preferences.applied_to(settings));
        Self { stage: Stage::open(view, &mut desk), desk, motion: Motion::default(), lecture: None, debugging: None }
    }

    pub fn update(&mut self, action: Action, now: Duration) {
        self.desk.now = now;
        if matches!(action, Action::Key(_) | Action::Pick(_) | Action::Wheel(_)) {
            self.motion.end();
        }
        let screen = self.stage.screen;
        match action {
            Action::Key(_) | Action::Pick(_) | Action::Wheel(_) if self.desk.blank && !action.is_interrupt() => {
                self.desk.blank = false;
            }
            Action::Key(key) => self.key(key),
            Action::Pick(pick) => self.pick(pick),
            Action::Wheel(direction) => self.key(self.wheel_key(direction)),
            Action::Paste(text) => self.desk.paste(&text),
            Action::Tick => self.stage.act(Input::Tick, &mut self.desk),
            Action::Fit(room) => self.desk.room = room,
            Action::Done(done) => done.apply(&mut self.stage, &mut self.desk),
            Action::Program(news) => self.hear(news),
            Action::Lesson(lesson) => self.reread(lesson),
            Action::Saved(saved) => self.desk.report(saved),
        }
        if self.desk.popup.is_some() || self.desk.blank {
            self.stage.pause(&mut self.desk);
        }
        if let Some(lecture) = &mut self.lecture {
            lecture.follow_language(self.desk.lang());
        }
        self.stage.refresh(&mut self.desk);
        self.look_closer();
        if self.motion.is_on {
            let scene = match self.stage.screen {
                other if other != screen => None,
                Screen::Search => Some(self.stage.search.step.scene.clone()),
                Screen::Solutions => self.stage.solutions.scene(self.stage.modes),
                Screen::Play => Some(self.stage.play.scene(true)),
                Screen::Race => None,
                Screen::Repair if self.stage.repair.at().history.is_field() => None,
                Screen::Repair => self.stage.repair.scene(),
            };
            self.motion.follow(scene, now);
        }
    }

    /// When the next `Action::Tick` is wanted; `None` while nothing moves by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        let Desk { jobs, now, .. } = &self.desk;
        let playing = if jobs.is_moving() { None } else { self.stage.pace().and_then(Pace::next_due) };
        let is_busy = !jobs.is_idle() || self.debugging.as_ref().is_some_and(Debugging::is_running);
        let spinning = is_busy.then_some(*now + Busy::SPIN);
        playing.into_iter().chain(spinning).chain(self.motion.next_tick(*now)).min()
    }

    /// Runs every job that is waiting, here and now, for when nobody is watching.
    pub fn settle(&mut self) {
        while let Some(job) = self.desk.jobs.next_waiting() {
            if let Some(done) = job.run() {
                self.update(Action::Done(done), self.desk.now);
            }
        }
    }

    /// Where keys are looked up, innermost first.
    pub fn scopes(&self) -> Vec<Scope> {
        match &self.desk.popup {
            Some(popup) => vec![popup.scope(), Scope::Everywhere],
            None => self.scopes_under_popup(),
        }
    }

    pub fn scopes_under_popup(&self) -> Vec<Scope> {
        let mut scopes = Vec::new();
        if let Some(lecture) = self.on_script() {
            scopes.push(if lecture.is_tour() { Scope::Tour } else { Scope::Lesson });
        }
        if self.stage.search.question().is_some() {
            scopes.push(Scope::Question);
        }
        scopes.extend([self.screen_scope(), Scope::Everywhere]);
        scopes
    }

    /// The keys of what fills the screen, whatever lies over it.
    pub fn screen_scope(&self) -> Scope {
        if self.report().is_some() { Scope::Report } else { Scope::Screen(self.stage.screen) }
    }

    /// What the source of the steps in view can do.
    pub fn powers(&self) -> Powers {
        let may_be_mended = self.debugging.as_ref().is_some_and(Debugging::may_be_mended);
        if self.report().is_some() {
            Powers { may_be_mended, ..Powers::THEIRS }
        } else if self.stage.screen == Screen::Repair {
            // Its runs are its own, whoever made the search.
            Powers::OURS
        } else {
            Powers { may_be_mended, ..self.stage.search.at().powers() }
        }
    }

    fn wheel_key(&self, direction: Direction) -> Key {
        let scrolls = self.desk.popup.is_some() || self.stage.screen == Screen::Play;
        match direction {
            Direction::Forward if scrolls => Key::Down,
            Direction::Back if scrolls => Key::Up,
            Direction::Forward => Key::Right,
            Direction::Back => Key::Left,
        }
    }

    fn key(&mut self, key: Key) {
        let key = match key {
            Key::Char(c) if !self.quits_a_number(c) && self.desk.type_char(c) => return,
            Key::Char(c) => Key::Char(narrow(c)),
            key => key,
        };
        for scope in self.scopes() {
            let possible = scope.meanings(key).find(|command| command.is_within(self.powers()));
            if let Some(command) = possible.or(scope.meanings(key).next()) {
                self.run(scope, command);
                return;
            }
        }
    }

    /// No number has the letter that quits in it, so that key gets past the prompt for one.
    fn quits_a_number(&self, c: char) -> bool {
        let wants_number = matches!(self.desk.popup, Some(Popup::Prompt(Prompt::GoTo, _)));
        wants_number && Scope::Everywhere.meanings(Key::Char(c)).any(|meaning| meaning == Command::Quit)
    }

    fn pick(&mut self, pick: Pick) {
        match (pick, &mut self.desk.popup) {
            (Pick::Command(command), _) => {
                if let Some(scope) = self.scopes().into_iter().find(|scope| scope.binds(command)) {
                    self.run(scope, command);
                }
            }
            (Pick::MenuLine(line), Some(Popup::Menu(menu, chosen))) => {
                *chosen = line;
                menu.switch(line, &mut self.stage.search);
            }
            (Pick::MenuLine(line), Some(Popup::Stops(_))) => self.run_stops(line, Command::Confirm),
            (_, None) => {
                if self.stage.search.question().is_none() {
                    self.leave_script();
                }
                self.desk.notice = None;
                self.stage.act(Input::Pick(pick), &mut self.desk);
            }
            _ => {}
        }
    }

    pub fn run(&mut self, scope: Scope, command: Command) {
        self.desk.notice = None;
        match scope {
            _ if command == Command::Cancel => self.cancel(),
            _ if !command.is_within(self.powers()) => match command {
                Command::Mend => {
                    self.desk.notice = self.debugging.as_ref().map(|it| it.why_no_hint(self.desk.lang()).to_owned())
                }
                Command::SavePage => {}
                _ => self.desk.say(self.desk.lang().only_for_our_search()),
            },
            Scope::Report | Scope::Screen(Screen::Search) if self.run_debugging(command) => {}
            Scope::Report => self.scroll_report(command),
            Scope::Everywhere | Scope::FirstKeys => self.run_everywhere(command),
            Scope::Screen(_) => {
                self.leave_script();
                self.stage.act(Input::Command(command), &mut self.desk);
            }
            Scope::Question => self.stage.search.run_question(command, &mut self.desk),
            Scope::Tour | Scope::Lesson => self.run_lecture(command),
            Scope::Menu | Scope::Stops | Scope::Page | Scope::Prompt | Scope::Overwrite => match self.desk.popup.take()
            {
                Some(Popup::Stops(chosen)) => self.run_stops(chosen, command),
                Some(popup) => self.desk.popup = popup.run(command, &mut self.stage, &mut self.desk),
                None => {}
            },
        }
    }

    fn run_everywhere(&mut self, command: Command) {
        match command {
            Command::Tour => self.start_tour(),
            Command::Script => self.run_lecture(command),
            Command::AddStop if self.report().is_some() || self.stage.view(self.desk.settings).is_none() => {
                self.desk.say(self.desk.lang().no_stop_for_this());
            }
            Command::Picture if self.report().is_some() => self.desk.report(Saved::NoBoard),
            Command::AddStop => self.desk.popup = Some(Popup::Prompt(Prompt::Remark, String::new())),
            Command::FullScreen => self.stage.toggle_full_screen(&mut self.desk),
            Command::Show(_) | Command::NextScreen | Command::PreviousScreen | Command::Smaller | Command::Larger => {
                self.leave_script();
                self.stage.act(Input::Command(command), &mut self.desk);
            }
            _ => self.desk.run(command),
        }
    }

    /// Esc undoes one layer: what is open, then what is running, then full-screen.
    fn cancel(&mut self) {
        if self.desk.popup.take().is_some() || self.leave_tour() || self.stage.search.drop_question() {
            return;
        }
        if self.debugging.as_mut().is_some_and(Debugging::put_away) {
            return;
        }
        if self.debugging.as_mut().is_some_and(Debugging::stop) {
            self.desk.say(self.desk.lang().run_stopped());
        } else {
            self.stage.cancel(&mut self.desk);
        }
    }
}
