//! A student's program that is run each time its file is saved.

use std::sync::Arc;

use super::search::CODE_SCROLL;
use super::transport::{Moving, Travel};
use super::{App, Busy, Command, Scope};
use crate::engine::count::Watch;
use crate::marking::program::Examination;
use crate::story::options::Screen;
use crate::story::playback::{Playhead, Tape};

/// What the front end reports of the runs. Each is known by its watch, which also cancels it.
pub enum News {
    Started(Arc<Watch>),
    /// With what the run was like, or why there was none.
    Finished(Arc<Watch>, Box<Result<Examined, String>>),
}

/// A run, made ready for the screen.
pub struct Examined {
    examination: Arc<Examination>,
    /// Its search, if that could be followed.
    tape: Option<Tape>,
}

impl From<Examination> for Examined {
    fn from(examination: Examination) -> Self {
        let examination = Arc::new(examination);
        Self { tape: Tape::new(&examination), examination }
    }
}

/// What takes the place of the Search screen while there is no search to show.
#[derive(Default)]
pub struct Report {
    /// `None` until the first run has come to something.
    pub examination: Option<Arc<Examination>>,
    /// The lines by which the output is scrolled down, and the code up.
    pub scrolled: usize,
    pub code_scrolled: usize,
}

pub struct Debugging {
    /// The file's name, printable.
    pub file: String,
    running: Option<Arc<Watch>>,
    report: Option<Report>,
    /// Whether the last run was right.
    passed: Option<bool>,
}

impl Debugging {
    pub fn new(file: String) -> Self {
        Self { file, running: None, report: Some(Report::default()), passed: None }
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
    fn hear(&mut self, news: News) -> Option<Result<Examined, String>> {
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

impl App {
    /// The report, while it is in view.
    pub fn report(&self) -> Option<&Report> {
        if self.stage.screen != Screen::Search || self.lecture.is_some() {
            return None;
        }
        self.debugging.as_ref()?.report.as_ref()
    }

    pub(super) fn scroll_report(&mut self, command: Command) {
        let Some(Debugging { report: Some(report), .. }) = &mut self.debugging else { return };
        match command {
            Command::Down => report.scrolled = (report.scrolled + 1).min(self.desk.room.page_overflow),
            Command::Up => report.scrolled = report.scrolled.saturating_sub(1),
            Command::ScrollCode => report.code_scrolled += CODE_SCROLL,
            _ => {}
        }
    }

    pub(super) fn hear(&mut self, news: News) {
        match self.debugging.as_mut().and_then(|debugging| debugging.hear(news)) {
            Some(Ok(examined)) => self.show_run(examined),
            Some(Err(why)) => self.desk.say(why),
            None => {}
        }
    }

    /// Opens a new run at its first fault, and says how it differs from the last.
    fn show_run(&mut self, Examined { examination, tape }: Examined) {
        self.leave_tour();
        let Self { stage, desk, debugging: Some(debugging), .. } = self else { return };
        let passes = examination.passed();
        let passed_before = debugging.passed.replace(passes);
        match tape {
            Some(tape) => {
                debugging.report = None;
                stage.set_search(Playhead::Theirs(tape), desk);
            }
            None => {
                debugging.report = Some(Report { examination: Some(examination), ..Report::default() });
                // The last run's search is out of date, and the other screens do with ours.
                stage.set_rules(*stage.rules(), desk);
            }
        }
        stage.screen = Screen::Search;
        stage.search.quiz = None;
        let fault = stage.search.at().first_fault();
        stage.search.go_to(fault.unwrap_or(0), Travel::Step, desk);

        let lang = desk.lang();
        let key = |command: Command| Scope::Screen(Screen::Search).key(command);
        desk.notice = match passed_before {
            Some(false) if passes => Some(lang.run_mended().to_owned()),
            Some(_) => Some(lang.run_again().to_owned()),
            None if debugging.report.is_some() => {
                Some(lang.page_advice(&key(Command::ScrollCode), &key(Command::Quit)))
            }
            None if fault.is_some() => Some(lang.run_advice(&key(Command::FirstFault), &key(Command::ScrollCode))),
            None => None,
        };
    }
}
