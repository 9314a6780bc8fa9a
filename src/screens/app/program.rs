//! A student's program on the screens. It is run again each time that its file is saved.

use std::sync::Arc;

use super::action::Input;
use super::player::{MoveKind, Playable};
use super::search::CODE_SCROLL;
use super::{App, Command, Effect, JobKind, Scope, Screens, Shared};
use crate::engine::count::Monitor;
use crate::story::options::Screen;
use crate::story::playback::{Playhead, Replay};
use crate::story::step::{Listing, Narration, Output, Step};
use crate::text::i18n::Lang;

/// All that the screens know of a run of a program: a recorded search, and plain text.
pub trait Program: Send + Sync {
    /// Its search, if that could be followed.
    fn replay(&self) -> Option<Replay>;

    fn passes(&self) -> bool;

    /// What there is to show of a program that has no search.
    fn verdict(&self, lang: Lang) -> VerdictText;

    /// Adds its code, values and output to a step of its search, or to one of the lines that the step runs.
    fn describe(&self, step: &mut Step, replay: &Replay, line: Option<usize>, lang: Lang);

    /// How many lines a step runs; `None` until that is known.
    fn lines_in(&self, step: usize) -> Option<usize>;

    /// `None` if hints are looked for.
    fn why_no_hints(&self, lang: Lang) -> Option<&'static str>;

    /// One of three hints, each of which tells more, or why that one is not there.
    fn hint(&self, number: usize, lang: Lang) -> Result<ProgramHint, &'static str>;

    /// The effect that saves the verdict as a page.
    fn page(&self, lang: Lang) -> Effect;
}

pub struct VerdictText {
    pub told: Narration,
    pub listing: Listing,
    pub diff: Vec<String>,
    pub output: Arc<Output>,
}

pub struct ProgramHint {
    pub told: Narration,
    /// The code at the line to change, and the edit, once those are told.
    pub listing: Option<Listing>,
    pub diff: Vec<String>,
}

/// What the front end reports of a run. Each run is known by its monitor, which also cancels it.
pub enum RunEvent {
    Started,
    /// Why the program could not be run.
    Failed(String),
    Finished(Arc<dyn Program>),
}

/// The run in view, and the hint that the student has asked for.
pub struct OpenProgram {
    pub run: Arc<dyn Program>,
    monitor: Arc<Monitor>,
    hint: Option<usize>,
}

impl Drop for OpenProgram {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

impl OpenProgram {
    const HINTS: usize = 3;

    /// Carries out a command about the program itself. Any other puts the hint away, and gives `false`.
    pub(super) fn run_command(&mut self, command: Command, shared: &mut Shared) -> bool {
        match command {
            Command::SavePage => shared.effects.push(self.run.page(shared.lang())),
            Command::Mend => {
                self.hint = match self.hint.map_or(0, |number| number + 1) {
                    Self::HINTS => None,
                    next => Some(if self.run.hint(next, shared.lang()).is_ok() { next } else { 0 }),
                }
            }
            Command::ScrollCode => return false,
            _ => {
                self.hide_hint();
                return false;
            }
        }
        true
    }

    /// `false` if there is none in view.
    pub(super) const fn hide_hint(&mut self) -> bool {
        self.hint.take().is_some()
    }

    /// The hint that has been asked for. If it is not there, a notice says why.
    pub(super) fn hint(&mut self, shared: &mut Shared) -> Option<ProgramHint> {
        let coming = shared.lang().mend_coming();
        match self.run.hint(self.hint?, shared.lang()) {
            Ok(hint) => {
                shared.notice.take_if(|notice| notice == coming);
                Some(hint)
            }
            Err(why) => {
                self.hint.take_if(|_| why != coming);
                shared.say(why);
                None
            }
        }
    }
}

/// The screen for a program that has no search to show.
#[derive(Default)]
pub struct VerdictScreen {
    /// The file's name, printable.
    pub file: String,
    /// `None` until the first run has come to something.
    pub(super) program: Option<OpenProgram>,
    pub text: Option<VerdictText>,
    /// The lines by which the output is scrolled down, and the code up.
    pub scrolled: usize,
    code_scrolled: usize,
}

impl VerdictScreen {
    pub(super) fn act(&mut self, input: Input, shared: &mut Shared) {
        let (Input::Command(command), Some(program)) = (input, &mut self.program) else { return };
        program.run_command(command, shared);
        match command {
            Command::Down => self.scrolled = (self.scrolled + 1).min(shared.room.page_overflow),
            Command::Up => self.scrolled = self.scrolled.saturating_sub(1),
            Command::ScrollCode => self.code_scrolled += CODE_SCROLL,
            Command::Mend => self.code_scrolled = 0,
            _ => {}
        }
    }

    pub(super) fn refresh(&mut self, shared: &mut Shared) {
        let Some(program) = &mut self.program else { return };
        let mut text = program.run.verdict(shared.lang());
        if let Some(ProgramHint { told, listing, diff }) = program.hint(shared) {
            text = VerdictText { told, listing: listing.unwrap_or(text.listing), diff, output: text.output };
        }
        text.listing.scrolled = self.code_scrolled;
        self.text = Some(text);
    }
}

impl Screens {
    /// Shows that the program in `file` is being run for the first time.
    pub fn await_program(&mut self, file: String) {
        self.verdict = Some(VerdictScreen { file, ..VerdictScreen::default() });
        self.screen = Screen::Verdict;
    }

    pub(super) fn program(&self) -> Option<&OpenProgram> {
        self.verdict.as_ref().map_or(&self.search.program, |verdict| &verdict.program).as_ref()
    }

    /// Puts away a hint, or comes out of a step's lines; `false` if neither is in view.
    pub(super) fn close_details(&mut self) -> bool {
        let program = self.verdict.as_mut().map_or(&mut self.search.program, |verdict| &mut verdict.program);
        program.as_mut().is_some_and(OpenProgram::hide_hint) || self.search.leave_lines()
    }

    /// Opens a new run at its first fault, and says how it differs from the last.
    fn open_program(&mut self, run: Arc<dyn Program>, monitor: Arc<Monitor>, shared: &mut Shared) {
        let lang = shared.lang();
        let key = |command: Command| Scope::Screen(Screen::Search).key(command);
        let replay = run.replay();
        let notice = match self.program().map(|last| last.run.passes()) {
            Some(false) if run.passes() => Some(lang.run_mended().to_owned()),
            Some(_) => Some(lang.run_again().to_owned()),
            None if replay.is_none() => Some(lang.page_advice(&key(Command::ScrollCode), &key(Command::Quit))),
            None if run.why_no_hints(lang).is_none() => {
                Some(lang.run_advice(&key(Command::Lines), &key(Command::Mend)))
            }
            None => None,
        };
        let program = Some(OpenProgram { run, monitor, hint: None });
        if let Some(replay) = replay {
            self.set_search(Playhead::Recorded(replay), shared);
            self.verdict = None;
            self.screen = Screen::Search;
            self.search.program = program;
            self.search.quiz = None;
            self.search.go_to(self.search.at().first_fault().unwrap_or(0), MoveKind::Step, shared);
        } else {
            // The last run's search is out of date, and the other screens do with ours.
            self.set_search(Playhead::start(*self.rules()), shared);
            self.verdict = Some(VerdictScreen { program, ..VerdictScreen::default() });
            self.screen = Screen::Verdict;
        }
        shared.notice = notice;
    }
}

impl App {
    pub(super) fn follow_run(&mut self, monitor: Arc<Monitor>, event: RunEvent) {
        let jobs = &mut self.shared.jobs;
        match event {
            RunEvent::Started => jobs.follow(JobKind::Program, monitor),
            // It was stopped, or the file has been saved again.
            _ if !jobs.finish(&monitor) => {}
            RunEvent::Failed(why) => self.shared.say(why),
            RunEvent::Finished(run) => {
                self.leave_tour();
                self.screens.open_program(run, monitor, &mut self.shared);
            }
        }
    }
}
