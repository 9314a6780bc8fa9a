//! A run of a student's program, made ready for the screens, which get a recorded search and plain text from it.

use std::ops::Range;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use super::describe::{
    Findings, Inspector, describe, hint, listing, replay, snapshots_of_step, steps_to_inspect, verdict,
};
use super::mend;
use super::program::{Examination, Inspection, NoValues, Outcome};
use super::report::{Feedback, feedback_page};
use crate::screens::app::{Effect, Program, ProgramHint, VerdictText};
use crate::story::playback::Replay;
use crate::story::step::{Output, Step, Values};
use crate::text::i18n::Lang;

pub struct Debugger {
    examination: Arc<Examination>,
    replay: Option<Replay>,
    output: Arc<Output>,
    /// Asks for the values during some steps, for which the program is run again.
    requests: Sender<Range<usize>>,
    values: Mutex<ReadValues>,
}

#[derive(Default)]
struct ReadValues {
    /// The steps that were last asked for.
    requested: Range<usize>,
    inspection: Option<Inspection>,
}

impl Debugger {
    pub fn new(examination: Arc<Examination>, requests: Sender<Range<usize>>) -> Self {
        let output = Arc::new(Output { text: examination.output.clone(), error: examination.message.clone() });
        Self { replay: replay(&examination), examination, output, requests, values: Mutex::default() }
    }

    /// Takes the values that were asked for.
    pub fn receive(&self, mut inspection: Inspection) {
        if inspection.snapshots.is_err() {
            // What could not be read at one step cannot be at another.
            inspection.steps = 0..usize::MAX;
        }
        self.values().inspection = Some(inspection);
    }

    fn values(&self) -> std::sync::MutexGuard<'_, ReadValues> {
        self.values.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// What the values show of a step. They are asked for if they have not been.
    fn inspect(&self, step: &mut Step, replay: &Replay, line: Option<usize>, lang: Lang) -> Findings {
        let examination = &*self.examination;
        let played = replay.played();
        let mut values = self.values();
        let read = values.inspection.as_ref().map_or(0..0, |inspection| inspection.steps.clone());
        if read == values.requested && !read.contains(&played) {
            values.requested = steps_to_inspect(examination, replay);
            _ = self.requests.send(values.requested.clone());
        }
        let why = match values.inspection.as_ref().filter(|_| read.contains(&played)) {
            _ if played == 0 && examination.fault.is_none() => lang.values_none_yet(),
            None => lang.values_coming(),
            Some(Inspection { snapshots: Err(NoValues::RanDifferently), .. }) => lang.values_differ(),
            Some(Inspection { snapshots: Err(NoValues::DoesNotBuild), .. }) => lang.values_unreadable(),
            Some(inspection) => return Inspector { examination, replay, inspection, lang }.inspect(step, line),
        };
        Findings::of(Values::Missing(why))
    }
}

impl Program for Debugger {
    fn replay(&self) -> Option<Replay> {
        self.replay.clone()
    }

    fn passes(&self) -> bool {
        self.examination.passed()
    }

    fn verdict(&self, lang: Lang) -> VerdictText {
        let examination = &self.examination;
        VerdictText {
            told: verdict(examination, lang),
            listing: listing(examination, examination.line_to_show().or(examination.last_line)),
            diff: Vec::new(),
            output: Arc::clone(&self.output),
        }
    }

    fn describe(&self, step: &mut Step, replay: &Replay, line: Option<usize>, lang: Lang) {
        describe(step, &self.examination, replay, lang, |step| self.inspect(step, replay, line, lang));
        if let Some(program) = &mut step.facts.program {
            program.output = Arc::clone(&self.output);
        }
    }

    fn lines_in(&self, step: usize) -> Option<usize> {
        let values = self.values();
        let inspection = values.inspection.as_ref().filter(|inspection| inspection.steps.contains(&step))?;
        Some(snapshots_of_step(inspection, &self.examination, step).len())
    }

    fn why_no_hints(&self, lang: Lang) -> Option<&'static str> {
        let examination = &self.examination;
        if mend::is_worth_trying(examination) {
            None
        } else if examination.outcome == Outcome::Unsure && examination.task.hints.size.is_none() {
            Some(lang.mend_needs_task())
        } else {
            Some(lang.mend_not_sought())
        }
    }

    fn hint(&self, number: usize, lang: Lang) -> Result<ProgramHint, &'static str> {
        hint(&self.examination, number, lang)
    }

    fn page(&self, lang: Lang) -> Effect {
        let file = self.examination.sources[0].name.clone();
        let examination = Some(Arc::clone(&self.examination));
        let feedback = Feedback { file: file.clone(), files: Vec::new(), notes: Vec::new(), examination };
        let stem = file.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        Effect::SavePage { stem, html: feedback_page(&file, &[feedback], lang) }
    }
}
