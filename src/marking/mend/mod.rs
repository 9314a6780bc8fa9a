//! Looks for the one small edit after which a failing program passes.
//!
//! `expressions` and `statements` list the edits, and `order` puts the likely ones first. Each is run, confined as the
//! program is, up to a little past the first wrong move; the few that make none are run to their end; and the first
//! that passes is held to its `proof`.

mod batch;
mod calls;
mod conditions;
mod edit;
mod expressions;
mod gap;
mod names;
mod omissions;
mod order;
mod proof;
mod statements;
mod undo;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::count::Monitor;
use crate::engine::count::workers::lock;
use crate::marking::check::Answer;
use crate::marking::program::{Examination, Language, Limit, Mend, NoMend, Outcome, RunEnd, Trace};
use crate::marking::runner::{self, Build, Bundle, Failure, Instrumentation, Project, RunOptions, Trial};
use batch::Variant;
use order::Candidate;
use proof::Quality;

const LONGEST_SEARCH: Duration = Duration::from_secs(60);
/// So many edits are built together, which keeps a Java method within its limit, and the first answer near.
const BATCH: usize = 48;
/// An edit is first run for so many records past the first wrong move.
const FURTHER: usize = 3000;
/// An edit may make a loop endless. A run may take three times as long as that of the faulty program, and this more.
const SPARE_FOR_A_START: Duration = Duration::from_millis(40);
const SPARE_FOR_A_WHOLE_RUN: Duration = Duration::from_millis(1500);
const SPARE_FOR_A_NATIVE_RUN: Duration = Duration::from_millis(200);
/// If no edit mends the program, those that ran out of time get so many times as much.
const MORE_PATIENCE: u32 = 4;

/// Whether there is anything to look for. A program that may be right is left alone, and N is not changed.
pub fn is_worth_trying(examination: &Examination) -> bool {
    let is_sound = examination.fault.is_none() && examination.run == RunEnd::Ok && !examination.starts_late();
    let is_other_size = is_sound && matches!(examination.judgement.answer, Answer::OtherSize(_));
    examination.outcome == Outcome::Fail && examination.run != RunEnd::CompileError && !is_other_size
}

/// The likeliest edit that mends a program, which `examination` is of.
pub fn find(
    bundle: &Bundle,
    options: &RunOptions,
    examination: &Examination,
    monitor: &Monitor,
) -> Result<Result<Mend, NoMend>, Failure> {
    // A search takes all the cores. Beside another, its minute would hold fewer edits.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = lock(&ONE_AT_A_TIME);
    let options = options.as_in(examination);
    let project = Project::new(bundle, &options);
    let candidates = order::candidates(&project.each_syntax(), examination);
    let mut search = MendSearch::new(&project, &candidates, examination, monitor)?;

    search.try_all((0..candidates.len()).collect())?;
    let mut too_slow = std::mem::take(&mut *lock(&search.too_slow));
    if search.best().is_none_or(|(quality, _)| quality == Quality::RightSearch) {
        too_slow.sort_unstable();
        search.start_limit *= MORE_PATIENCE;
        search.quick_limit *= MORE_PATIENCE;
        search.whole_limit *= MORE_PATIENCE;
        search.try_all(too_slow)?;
    }
    Ok(match search.best() {
        Some((quality, number)) => {
            let Candidate { edit, file, part, .. } = &candidates[number];
            Ok(edit.as_mend(&project.syntaxes[*file], *file, *part, quality > Quality::RightSearch))
        }
        None if Instant::now() >= search.deadline => Err(NoMend::Unfinished),
        None => Err(NoMend::NoneFound),
    })
}

/// The candidates' numbers, in the groups that are built together.
fn groups(project: &Project, candidates: &[Candidate], numbers: Vec<usize>) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for number in numbers {
        let candidate = &candidates[number];
        let can_share = |other: &Candidate| {
            !project.bundle.language.is_script()
                && other.file == candidate.file
                && other.body.is_some()
                && candidate.body.is_some()
        };
        match groups.iter_mut().find(|group| group.len() < BATCH && can_share(&candidates[group[0]])) {
            Some(group) => group.push(number),
            None => groups.push(vec![number]),
        }
    }
    groups
}

fn is_better(quality: Quality, number: usize, best: Option<(Quality, usize)>) -> bool {
    quality > Quality::None && best.is_none_or(|(best, first)| quality > best || quality == best && number < first)
}

/// All that the trying of edits shares.
struct MendSearch<'a> {
    project: &'a Project<'a>,
    candidates: &'a [Candidate],
    before: &'a Examination,
    monitor: &'a Monitor,
    standard: &'static str,
    has_probes: bool,
    /// How far the first run of an edit goes, and how long that may take.
    cut_after: usize,
    start_limit: Duration,
    /// How long a whole run may take if nothing is known of its start, and if that is right.
    quick_limit: Duration,
    whole_limit: Duration,
    /// The candidates that were stopped at one of those.
    too_slow: Mutex<Vec<usize>>,
    deadline: Instant,
    /// The best merit so far, and the number of the first candidate that has it.
    best: Mutex<Option<(Quality, usize)>>,
}

impl<'a> MendSearch<'a> {
    fn new(
        project: &'a Project,
        candidates: &'a [Candidate],
        before: &'a Examination,
        monitor: &'a Monitor,
    ) -> Result<Self, Failure> {
        let deadline = Instant::now() + LONGEST_SEARCH;
        let is_native = matches!(project.bundle.language, Language::C | Language::Cpp);
        let spare = if is_native { SPARE_FOR_A_NATIVE_RUN } else { SPARE_FOR_A_WHOLE_RUN };
        let prepared = runner::prepare(project, monitor)?;
        let at_fault = match (&before.search, &before.fault) {
            (Ok(recording), Some(fault)) => {
                recording.moves.get(fault.step.saturating_sub(1)).map_or(0, |it| it.records)
            }
            _ => 0,
        };
        let cut_after = at_fault as usize + FURTHER;
        let trial = Trial { cut_after: Some(cut_after), time_limit: spare, ..project.trial(&before.given) };
        let exit = prepared.build.run(&trial, monitor)?.exit;
        let start_limit = if exit.status.is_ok() { 3 * exit.took + SPARE_FOR_A_START } else { spare / 3 };
        // Probes that did not fit the program will not fit its edits.
        let has_probes = prepared.shapes.is_ok() || project.probes().is_err();
        Ok(Self {
            project,
            candidates,
            before,
            monitor,
            standard: prepared.standard,
            has_probes,
            cut_after,
            start_limit,
            quick_limit: start_limit.max(spare / 3),
            whole_limit: 3 * start_limit + spare,
            too_slow: Mutex::default(),
            deadline,
            best: Mutex::default(),
        })
    }

    fn best(&self) -> Option<(Quality, usize)> {
        *lock(&self.best)
    }

    /// Tries the candidates with these numbers, on all cores.
    fn try_all(&self, numbers: Vec<usize>) -> Result<(), Failure> {
        let groups = groups(self.project, self.candidates, numbers);
        let next = AtomicUsize::new(0);
        let variant = |&number: &usize| Variant::of(self.project, number, &self.candidates[number], self.has_probes);
        let work = || {
            while let Some(group) = groups.get(next.fetch_add(1, Relaxed)) {
                if !self.is_worth_running(group[0]) {
                    break;
                }
                self.try_together(group.iter().filter_map(variant).collect())?;
            }
            Ok::<(), Failure>(())
        };
        thread::scope(|scope| {
            let workers = thread::available_parallelism().map_or(1, usize::from).min(runner::MOST_AT_ONCE);
            let workers: Vec<_> = (0..workers).map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            workers.into_iter().try_for_each(|worker| worker?.join().unwrap_or(Err(Failure::Stopped)))
        })
    }

    /// Not once a likelier edit is known to be a mend, or the time is up.
    fn is_worth_running(&self, number: usize) -> bool {
        is_better(Quality::Clean, number, self.best()) && Instant::now() < self.deadline
    }

    /// Builds some variants as one program and tries each. Those that do not compile are left out.
    fn try_together(&self, mut variants: Vec<Variant>) -> Result<(), Failure> {
        variants.retain(|variant| self.is_worth_running(variant.number));
        let build = |texts: &[String]| self.project.build(texts, Instrumentation::Probed, self.standard, self.monitor);
        match &variants[..] {
            [] => return Ok(()),
            [only] => {
                let build = build(&only.texts)?;
                return if build.succeeded { self.try_one(&build, only) } else { Ok(()) };
            }
            _ => {}
        }
        let joined = batch::join(self.project, &variants, self.candidates, self.has_probes);
        let build = build(&joined.texts)?;
        if build.succeeded {
            return variants.iter().try_for_each(|variant| self.try_one(&build, variant));
        }
        let said = String::from_utf8_lossy(&build.said);
        let errors = said.lines().filter(|line| line.contains("error") || line.contains("required from"));
        let errors: Vec<u32> = errors.filter_map(|line| self.project.place_in(line)).map(|(at, _)| at.line).collect();
        let has_error = |variant: &Variant| {
            joined
                .lines
                .iter()
                .any(|(number, lines)| *number == variant.number && errors.iter().any(|it| lines.contains(it)))
        };
        if variants.iter().any(has_error) {
            variants.retain(|variant| !has_error(variant));
            return self.try_together(variants);
        }
        // The compiler does not say which it is, so each half is tried by itself.
        let second_half = variants.split_off(variants.len() / 2);
        self.try_together(variants)?;
        self.try_together(second_half)
    }

    fn try_one(&self, build: &Build, variant: &Variant) -> Result<(), Failure> {
        if !self.is_worth_running(variant.number) {
            return Ok(());
        }
        let shapes = variant.shapes.as_deref().map_err(|&why| why);
        let mut trial = self.project.trial(&self.before.given);
        trial.environment.push(("QUEENS_EDIT", (variant.number + 1).to_string().into()));
        let whole = Trial { time_limit: self.whole_limit, ..trial.clone() };
        let remains = match (proof::guide(self.before), shapes) {
            (Some(_), Err(_)) => return Ok(()),
            (Some(recording), Ok(shapes)) => {
                let start = Trial { cut_after: Some(self.cut_after), time_limit: self.start_limit, ..trial };
                let remains = build.run(&start, self.monitor)?;
                if remains.records().count() < self.cut_after {
                    remains
                } else if Trace::read(shapes, remains.records(), &[], false)
                    .is_ok_and(|trace| trace.begins_rightly(recording.size))
                {
                    build.run(&whole, self.monitor)?
                } else {
                    return Ok(());
                }
            }
            (None, _) => build.run(&Trial { time_limit: self.quick_limit, ..trial }, self.monitor)?,
        };
        if let Err(limit) = remains.exit.status {
            if matches!(limit, Limit::Time(_)) {
                lock(&self.too_slow).push(variant.number);
            }
            return Ok(());
        }
        let after = runner::judge(self.project, build, shapes, &self.before.given, self.before.task, remains);
        let Candidate { edit, file, .. } = &self.candidates[variant.number];
        let syntax = &self.project.syntaxes[*file];
        if is_better(proof::quality(&after, self.before), variant.number, self.best())
            && !proof::changes_size(edit, syntax, &after, self.before)
        {
            let edited = self.project.bundle.with_text(*file, edit.applied_to(syntax.text));
            let quality = proof::proved(&edited, self.project.options, self.before, self.monitor)?;
            let mut best = lock(&self.best);
            if is_better(quality, variant.number, *best) {
                *best = Some((quality, variant.number));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
