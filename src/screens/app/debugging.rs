//! A student's program that is run each time its file is saved.

use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::player::{MoveKind, Playable};
use super::search::CODE_SCROLL;
use super::{App, Busy, Command, Effect, Scope};
use crate::engine::count::Monitor;
use crate::marking::program::{Examination, Inspection, Mend, NoMend, Outcome};
use crate::story::options::Screen;
use crate::story::playback::{Playhead, Replay};
use crate::story::step::{Lens, MendStage, MendView, snapshots_of_step, steps_to_inspect};
use crate::text::i18n::Lang;

/// What the front end reports of a run. Each run is known by its watch, which also cancels it.
pub struct News {
    pub monitor: Arc<Monitor>,
    pub finding: Finding,
}

pub enum Finding {
    Started,
    /// Why the program could not be examined.
    Failed(String),
    Examined(Box<Examined>),
    Mend(Box<Result<Mend, NoMend>>),
    Values(Box<Inspection>),
}

/// A run, made ready for the screen.
pub struct Examined {
    examination: Arc<Examination>,
    /// Its search, if that could be followed.
    replay: Option<Replay>,
    /// Asks the front end for the values during some steps.
    wish: Sender<Range<usize>>,
    seeks_mend: bool,
}

impl Examined {
    pub fn new(examination: Arc<Examination>, wish: Sender<Range<usize>>, seeks_mend: bool) -> Self {
        Self { replay: Replay::new(&examination), examination, wish, seeks_mend }
    }
}

/// What takes the place of the Search screen while there is no search to show.
#[derive(Default)]
pub struct VerdictPage {
    /// `None` until the first run has come to something.
    pub examination: Option<Arc<Examination>>,
    /// The lines by which the output is scrolled down, and the code up.
    pub scrolled: usize,
    pub code_scrolled: usize,
    pub mend: Option<MendView>,
}

/// The run in view, and how closely it is looked at.
struct InView {
    monitor: Arc<Monitor>,
    examined: Examined,
    inspection: Option<Inspection>,
    /// The steps that were last asked for.
    wished: Range<usize>,
    /// The step that is gone through line by line, and the line.
    inside: Option<Inside>,
    mend_stage: MendStage,
}

#[derive(Clone, Copy)]
struct Inside {
    step: usize,
    line: usize,
}

pub struct Debugging {
    /// The file's name, printable.
    pub file: String,
    running: Option<Arc<Monitor>>,
    in_view: Option<InView>,
    report: Option<VerdictPage>,
}

impl Drop for InView {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

impl InView {
    fn lens(&self, lang: Lang) -> Lens<'_> {
        let key = |command: Command| Scope::Screen(Screen::Search).key(command);
        Lens {
            inspection: self.inspection.as_ref(),
            inside: self.inside.map(|inside| inside.line),
            mend_stage: self.mend_stage,
            lang,
            next_key: key(Command::Next),
            out_key: key(Command::Cancel),
            mend_key: key(Command::Mend),
        }
    }

    /// How many lines a step has run; `None` until that has been read.
    fn lines_of(&self, step: usize) -> Option<usize> {
        let inspection = self.inspection.as_ref().filter(|inspection| inspection.steps.contains(&step))?;
        Some(snapshots_of_step(inspection, &self.examined.examination, step).len())
    }
}

impl Debugging {
    pub fn new(file: String) -> Self {
        Self { file, running: None, in_view: None, report: Some(VerdictPage::default()) }
    }

    pub fn examination(&self) -> Option<&Arc<Examination>> {
        self.in_view.as_ref().map(|in_view| &in_view.examined.examination)
    }

    pub const fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn may_be_mended(&self) -> bool {
        self.in_view.as_ref().is_some_and(|in_view| in_view.examined.seeks_mend)
    }

    pub(super) fn why_no_hint(&self, lang: Lang) -> &'static str {
        let lacks_task = |it: &Arc<Examination>| it.outcome == Outcome::Unsure && it.task.hints.size.is_none();
        if self.examination().is_some_and(lacks_task) { lang.mend_needs_task() } else { lang.mend_not_sought() }
    }

    pub fn busy(&self) -> Option<Busy> {
        self.is_running().then_some(Busy { progress: None })
    }

    /// Ends the run that is under way; `false` if there is none.
    pub(super) fn stop(&mut self) -> bool {
        self.running.take().inspect(|monitor| monitor.cancel()).is_some()
    }

    /// Puts away the mend, or comes out of a step's lines; `false` if neither is in view.
    pub(super) fn put_away(&mut self) -> bool {
        let Some(in_view) = &mut self.in_view else { return false };
        std::mem::take(&mut in_view.mend_stage) != MendStage::Hidden || in_view.inside.take().is_some()
    }
}

impl App {
    /// The report, while it is in view.
    pub fn report(&self) -> Option<&VerdictPage> {
        if self.screens.screen != Screen::Search || self.open_lesson.is_some() {
            return None;
        }
        self.debugging.as_ref()?.report.as_ref()
    }

    pub(super) fn scroll_report(&mut self, command: Command) {
        let Some(Debugging { report: Some(report), .. }) = &mut self.debugging else { return };
        match command {
            Command::Down => report.scrolled = (report.scrolled + 1).min(self.shared.room.page_overflow),
            Command::Up => report.scrolled = report.scrolled.saturating_sub(1),
            Command::ScrollCode => report.code_scrolled += CODE_SCROLL,
            _ => {}
        }
    }

    /// Carries out a command that looks closer at the program. Any other puts that look away, and gives `false`.
    pub(super) fn run_debugging(&mut self, command: Command) -> bool {
        let lang = self.shared.lang();
        let step = self.screens.search.at().step() as usize;
        let Some(Debugging { in_view: Some(in_view), report, .. }) = &mut self.debugging else { return false };
        if !matches!(command, Command::Mend | Command::ScrollCode | Command::SavePage) {
            in_view.mend_stage = MendStage::Hidden;
        }
        let lines = in_view.lines_of(step);
        match (command, &mut in_view.inside) {
            (Command::SavePage, _) => self.shared.effects.push(Effect::SavePage),
            (Command::Mend, _) => {
                in_view.mend_stage = match (in_view.examined.examination.mend.get(), in_view.mend_stage) {
                    (Some(Ok(_)), MendStage::Hint) => MendStage::Line,
                    (Some(Ok(_)), MendStage::Line) => MendStage::Edit,
                    (Some(Ok(_)), MendStage::Edit) => MendStage::Hidden,
                    _ => MendStage::Hint,
                };
                if let Some(report) = report {
                    report.code_scrolled = 0;
                }
            }
            (Command::StepInto, None) if lines == Some(0) || step == 0 && lines.is_none() => {
                self.shared.say(lang.inside_nothing())
            }
            (Command::StepInto, None) => {
                in_view.inside = Some(Inside { step, line: 0 });
                self.screens.pause(&mut self.shared);
            }
            (Command::Next | Command::StepInto, Some(inside)) if lines.is_none_or(|lines| inside.line + 1 < lines) => {
                inside.line += 1
            }
            (Command::Previous, Some(inside)) if inside.line > 0 => inside.line -= 1,
            (Command::Next | Command::Previous | Command::StepInto | Command::Up, Some(_)) => in_view.inside = None,
            (Command::ScrollCode, _) => return false,
            _ => {
                in_view.inside = None;
                return false;
            }
        }
        true
    }

    /// Adds to the step in view what has been read of its values, and asks for them if they have not been.
    pub(super) fn look_closer(&mut self) {
        let lang = self.shared.lang();
        let Some(Debugging { in_view: Some(in_view), report, .. }) = &mut self.debugging else { return };
        if in_view.mend_stage != MendStage::Hidden {
            let examination = &in_view.examined.examination;
            match examination.mend.get() {
                _ if examination.found_mend().is_none() && examination.hint(lang).is_some() => {}
                None => self.shared.say(lang.mend_coming()),
                Some(Err(why)) => {
                    in_view.mend_stage = MendStage::Hidden;
                    self.shared.say(why.sentence(lang));
                }
                Some(Ok(_)) => _ = self.shared.notice.take_if(|notice| notice == lang.mend_coming()),
            }
        }
        if let Some(report) = report {
            report.mend = in_view.lens(lang).mend(&in_view.examined.examination);
        }
        let Playhead::Theirs(replay) = self.screens.search.at() else { return };
        in_view.inside.take_if(|inside| inside.step != replay.played());
        let is_blind = in_view.inspection.as_ref().is_some_and(|inspection| inspection.snapshots.is_err());
        let is_awaited = in_view.inspection.as_ref().map_or(0..0, |it| it.steps.clone()) != in_view.wished;
        if is_blind && let Some(inspection) = &mut in_view.inspection {
            // What could not be read at one step cannot be at another.
            inspection.steps = 0..usize::MAX;
        } else if !is_awaited && !in_view.wished.contains(&replay.played()) {
            in_view.wished = steps_to_inspect(replay);
            _ = in_view.examined.wish.send(in_view.wished.clone());
        }
        self.screens.search.step.look_closer(&in_view.lens(lang));
    }

    pub(super) fn hear(&mut self, News { monitor, finding }: News) {
        let Some(debugging) = &mut self.debugging else { return };
        let is_latest = debugging.running.as_ref().is_some_and(|running| Arc::ptr_eq(running, &monitor));
        let in_view = debugging.in_view.as_mut().filter(|in_view| Arc::ptr_eq(&in_view.monitor, &monitor));
        match (finding, in_view) {
            (Finding::Started, _) => {
                debugging.stop();
                debugging.running = Some(monitor);
            }
            (Finding::Failed(why), _) if is_latest => {
                debugging.running = None;
                self.shared.say(why);
            }
            (Finding::Examined(examined), _) if is_latest => {
                debugging.running = None;
                self.show_run(monitor, *examined);
            }
            (Finding::Mend(mend), Some(in_view)) => _ = in_view.examined.examination.mend.set(*mend),
            (Finding::Values(inspection), Some(in_view)) => in_view.inspection = Some(*inspection),
            _ => {}
        }
    }

    /// Opens a new run at its first fault, and says how it differs from the last.
    fn show_run(&mut self, monitor: Arc<Monitor>, examined: Examined) {
        self.leave_tour();
        let Self { screens, shared, debugging: Some(debugging), .. } = self else { return };
        let passes = examined.examination.passed();
        let passed_before = debugging.examination().map(|last| last.passed());
        match &examined.replay {
            Some(replay) => {
                debugging.report = None;
                screens.set_search(Playhead::Theirs(replay.clone()), shared);
            }
            None => {
                debugging.report = Some(VerdictPage {
                    examination: Some(Arc::clone(&examined.examination)),
                    ..VerdictPage::default()
                });
                // The last run's search is out of date, and the other screens do with ours.
                screens.set_rules(*screens.rules(), shared);
            }
        }
        let seeks_mend = examined.seeks_mend;
        debugging.in_view = Some(InView {
            monitor,
            examined,
            inspection: None,
            wished: 0..0,
            inside: None,
            mend_stage: MendStage::Hidden,
        });
        screens.screen = Screen::Search;
        screens.search.quiz = None;
        let fault = screens.search.at().first_fault();
        screens.search.go_to(fault.unwrap_or(0), MoveKind::Step, shared);

        let lang = shared.lang();
        let key = |command: Command| Scope::Screen(Screen::Search).key(command);
        shared.notice = match passed_before {
            Some(false) if passes => Some(lang.run_mended().to_owned()),
            Some(_) => Some(lang.run_again().to_owned()),
            None if debugging.report.is_some() => {
                Some(lang.page_advice(&key(Command::ScrollCode), &key(Command::Quit)))
            }
            None if seeks_mend => Some(lang.run_advice(&key(Command::StepInto), &key(Command::Mend))),
            None => None,
        };
    }
}
