//! A student's program that is run each time its file is saved.

use std::sync::Arc;

use super::transport::{Moving, Travel};
use super::{Busy, Command, Desk, Scope, Stage};
use crate::engine::count::Watch;
use crate::story::options::Screen;
use crate::story::playback::{Playhead, Tape};

/// What the front end reports of the runs. Each is known by its watch, which also cancels it.
pub enum News {
    Started(Arc<Watch>),
    /// With the recorded search, or why there is none.
    Finished(Arc<Watch>, Box<Result<Tape, String>>),
}

pub struct Debugging {
    /// The file's name, printable.
    pub file: String,
    running: Option<Arc<Watch>>,
}

impl Debugging {
    pub const fn new(file: String) -> Self {
        Self { file, running: None }
    }

    pub const fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn busy(&self) -> Option<Busy> {
        self.is_running().then_some(Busy { progress: None })
    }

    /// Ends the run that is under way; `false` if there is none.
    pub(super) fn stop(&mut self) -> bool {
        self.running.take().inspect(|watch| watch.cancel()).is_some()
    }

    /// Takes in the news, and returns what the latest run has come to if it has just finished.
    pub(super) fn hear(&mut self, news: News) -> Option<Result<Tape, String>> {
        match news {
            News::Started(watch) => {
                self.stop();
                self.running = Some(watch);
                None
            }
            News::Finished(watch, outcome) => {
                self.running.take_if(|running| Arc::ptr_eq(running, &watch)).map(|_| *outcome)
            }
        }
    }
}

impl Stage {
    /// Opens a new run at its first fault, and says how it differs from the last.
    pub(super) fn show_run(&mut self, tape: Tape, desk: &mut Desk) {
        let (lang, passed_before) = (desk.lang(), self.search.at().examination().map(|last| last.passed()));
        let passes = tape.examination().passed();
        self.set_search(Playhead::Theirs(tape), desk);
        self.screen = Screen::Search;
        self.search.quiz = None;
        let fault = self.search.first_fault();
        self.search.go_to(fault.unwrap_or(0), Travel::Step, desk);
        let key = |command: Command| Scope::Screen(Screen::Search).key(command);
        desk.notice = match passed_before {
            Some(false) if passes => Some(lang.run_mended().to_owned()),
            Some(_) => Some(lang.run_again().to_owned()),
            None if self.search.recording().is_none() => {
                Some(lang.page_advice(&key(Command::Code), &key(Command::Quit)))
            }
            None => fault.map(|_| lang.run_advice(&key(Command::Confirm), &key(Command::Code))),
        };
    }
}
