//! Builds a program with its probes, runs it, and has the verdict on that run given.

use std::thread;

use super::project::{Build, Project, TrialOutput};
use super::recipe::{self, Instrumentation};
use super::remarks::{CHECKED_RUN_LIMIT, Checked};
use super::{Failure, message, obstacle, remarks};
use crate::engine::count::Monitor;
use crate::marking::check::Task;
use crate::marking::program::{
    Evidence, Examination, Given, Language, Obstacle, Outcome, RunEnd, SearchShape, Trace, Unfollowed,
};
use crate::text::notation::clean_text;

/// Runs a program and judges it, with the compiler's checks in a language that has them. Its build can be run again.
pub fn with_checks<'a>(project: &Project<'a>, monitor: &Monitor) -> Result<(Examination, Prepared<'a>), Failure> {
    let checking = Monitor::default();
    thread::scope(|scope| {
        let mut checker = None;
        if matches!(project.bundle.language, Language::C | Language::Cpp) {
            let check = || remarks::of_checked_copy(project, &project.feeds()[0], &checking);
            checker = Some(thread::Builder::new().spawn_scoped(scope, check)?);
        }
        let examine = || {
            let prepared = prepare(project, monitor)?;
            let mut examination = prepared.examine(project, monitor)?;
            if let Some(checker) = checker.filter(|_| examination.run != RunEnd::CompileError) {
                let Checked { remarks, is_clean } = checker.join().unwrap_or_default();
                if !is_clean {
                    examination = as_written(project, examination, prepared.standard, monitor)?;
                }
                examination = examination.with_remarks(remarks);
            }
            Ok((examination, prepared))
        };
        let examined = examine();
        checking.cancel();
        examined
    })
}

/// The probes move a program's memory about, so one that strays out of its own may give another answer with them than
/// without. Then the copy without them decides.
fn as_written(
    project: &Project,
    probed: Examination,
    standard: &str,
    monitor: &Monitor,
) -> Result<Examination, Failure> {
    let build =
        project.build(&project.texts(&[], Instrumentation::Plain), Instrumentation::Plain, standard, monitor)?;
    if !build.succeeded {
        return Ok(probed);
    }
    let mut trial = project.trial(&probed.given);
    if matches!(probed.run, RunEnd::Exceeded(_)) {
        trial.time_limit = trial.time_limit.min(CHECKED_RUN_LIMIT);
    }
    let remains = build.run(&trial, monitor)?;
    let plain = judge(project, &build, Err(Unfollowed::Disturbed), &probed.given, probed.task, remains);
    let overturns = plain.outcome != probed.outcome && plain.output_standing != probed.output_standing;
    Ok(if overturns { plain } else { probed })
}

/// The verdict on a program that has not run.
pub fn not_run(project: &Project, run: RunEnd, obstacle: Option<Obstacle>, message: Vec<String>) -> Examination {
    let evidence = Evidence {
        sources: project.bundle.sources(),
        numbers_in_source: Default::default(),
        run,
        is_deliberate_exit: false,
        obstacle,
        message,
        output: String::new(),
        given: Given::default(),
        has_read: false,
        remarks: Vec::new(),
        trace: Err(Unfollowed::NeverCalled),
    };
    Examination::of(evidence, project.options.task)
}

/// A copy that has been through its compiler.
pub struct Prepared<'a> {
    pub build: Build<'a>,
    pub standard: &'static str,
    /// What its probes mean, or why it has none.
    pub shapes: Result<Vec<SearchShape>, Unfollowed>,
}

/// Builds the copy with probes. If that fails, either the error is the student's, and is best told of their own text,
/// or they wrote for another standard, or the probes do not fit.
pub fn prepare<'a>(project: &Project<'a>, monitor: &Monitor) -> Result<Prepared<'a>, Failure> {
    let standards = recipe::standards(project.bundle.language);
    let probes = project.probes();
    let with_probes = |standard: &'static str| -> Result<Option<Prepared>, Failure> {
        let Ok(probes) = &probes else { return Ok(None) };
        let build = project.build(
            &project.texts(&probes.patches, Instrumentation::Probed),
            Instrumentation::Probed,
            standard,
            monitor,
        )?;
        Ok(build.succeeded.then(|| Prepared { build, standard, shapes: Ok(probes.shapes.clone()) }))
    };
    let without_probes = |standard: &'static str| -> Result<Prepared, Failure> {
        let build =
            project.build(&project.texts(&[], Instrumentation::Plain), Instrumentation::Plain, standard, monitor)?;
        Ok(Prepared { build, standard, shapes: Err(probes.as_ref().err().copied().unwrap_or(Unfollowed::Unclear)) })
    };
    if let Some(prepared) = with_probes(standards[0])? {
        return Ok(prepared);
    }
    let mut first = without_probes(standards[0])?;
    if !first.build.succeeded && obstacle::of(&first.build.said, RunEnd::CompileError, project).is_none() {
        for standard in &standards[1..] {
            let plain = without_probes(standard)?;
            if plain.build.succeeded {
                return Ok(with_probes(standard)?.unwrap_or(plain));
            }
            // An old compiler's complaint about our flag is nothing to tell the student.
            if String::from_utf8_lossy(&first.build.said).contains(first.standard) {
                first = plain;
            }
        }
    }
    Ok(first)
}

impl Prepared<'_> {
    /// Runs it with each way of giving it its input, until one works.
    pub fn examine(&self, project: &Project, monitor: &Monitor) -> Result<Examination, Failure> {
        if !self.build.succeeded {
            let obstacle = obstacle::of(&self.build.said, RunEnd::CompileError, project);
            let message = message::of(&self.build.said, project, &self.build.workspace);
            return Ok(not_run(project, RunEnd::CompileError, obstacle, message));
        }
        let task = project.options.task;
        let feeds = project.feeds();
        let mut best = self.run(project, &feeds[0], task, monitor)?;
        for given in &feeds[1..] {
            let is_settled = best.passed() || best.outcome == Outcome::Fail && best.is_fault_harmful;
            if is_settled || !best.has_read || matches!(best.run, RunEnd::Exceeded(_)) {
                break;
            }
            let next = self.run(project, given, task, monitor)?;
            let has_answer = |it: &Examination| it.run == RunEnd::Ok && it.judgement.size.is_some();
            if next.passed() || has_answer(&next) && !has_answer(&best) {
                best = next;
            }
        }
        Ok(best)
    }

    pub fn run(&self, project: &Project, given: &Given, task: Task, monitor: &Monitor) -> Result<Examination, Failure> {
        let remains = self.build.run(&project.trial(given), monitor)?;
        Ok(judge(project, &self.build, self.shapes.as_deref().map_err(|&why| why), given, task, remains))
    }
}

/// The verdict on what a run left.
pub fn judge(
    project: &Project,
    build: &Build,
    shapes: Result<&[SearchShape], Unfollowed>,
    given: &Given,
    task: Task,
    mut remains: TrialOutput,
) -> Examination {
    let run = obstacle::end_of(&remains.exit, project.bundle.language);
    project.end_prompt(&mut remains.exit.output);
    let exit = &remains.exit;
    let mut message = Vec::new();
    if matches!(run, RunEnd::Crashed | RunEnd::CompileError) {
        message = message::of(&exit.errors, project, &build.workspace);
        if let Ok(status) = exit.status
            && status.code().is_none_or(|code| code < 0)
        {
            message.push(status.to_string());
        }
    }
    let warnings = if project.bundle.language == Language::Python { &exit.errors } else { &build.said };
    // A program that opens its input by name has a place of its own in it.
    let opens_input = project.syntaxes.iter().any(|syntax| syntax.text.contains("/dev/stdin"));
    let evidence = Evidence {
        sources: project.bundle.sources(),
        numbers_in_source: project.numbers(),
        run,
        is_deliberate_exit: run == RunEnd::Crashed && obstacle::is_deliberate(exit),
        obstacle: obstacle::of(&exit.errors, run, project),
        message,
        output: message::without_paths(&clean_text(&exit.output), project, &build.workspace),
        given: given.clone(),
        has_read: exit.has_read_input || opens_input || !given.arguments.is_empty(),
        remarks: remarks::of_warnings(warnings, project),
        trace: shapes.and_then(|shapes| Trace::read(shapes, remains.records(), &exit.output, run == RunEnd::Ok)),
    };
    Examination::of(evidence, task)
}
