//! Builds a program with its probes, runs it, and has the verdict given.

use std::io;
use std::thread::{self, ScopedJoinHandle};

use super::feed::Feed;
use super::project::{Build, Project, Remains};
use super::recipe::{self, Flavour};
use super::remarks::{CHECKED_RUN_LIMIT, Checked};
use super::{Bundle, Failure, RunOptions, message, obstacle, remarks};
use crate::engine::count::Watch;
use crate::marking::program::{
    Evidence, Examination, Given, Language, Obstacle, Remark, RunEnd, Skeleton, Trace, Unfollowed,
};
use crate::text::notation::clean_text;

/// Runs a program and judges it. Once `watch` is cancelled, its processes and its folders go at once.
pub fn examine(bundle: &Bundle, options: &RunOptions, watch: &Watch) -> Result<Examination, Failure> {
    let project = Project::new(bundle, options);
    let feed = Feed::of(&project);
    let checking = Watch::default();
    let examination = thread::scope(|scope| {
        let mut checker = None;
        if matches!(bundle.language, Language::C | Language::Cpp) {
            let check = || remarks::of_checked_copy(&project, &feed, &checking);
            checker = Some(thread::Builder::new().spawn_scoped(scope, check)?);
        }
        let examination = examine_beside(&project, &feed, checker, watch);
        checking.cancel();
        examination
    });
    watch.spend(0).map_err(|_| Failure::Stopped)?;
    match examination {
        Err(Failure::NoCompiler) => Ok(not_started(&project, Obstacle::NoCompiler(bundle.language))),
        Err(Failure::System(error))
            if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) =>
        {
            Ok(not_started(&project, Obstacle::NoSpace))
        }
        examination => examination,
    }
}

/// `checker` runs the compiler's checks, in a language that has them.
fn examine_beside(
    project: &Project,
    feed: &Feed,
    checker: Option<ScopedJoinHandle<Checked>>,
    watch: &Watch,
) -> Result<Examination, Failure> {
    let prepared = prepare(project, watch)?;
    let standard = prepared.standard;
    let mut examination = run_prepared(project, prepared, feed, watch)?;
    if let Some(checker) = checker.filter(|_| examination.run != RunEnd::CompileError) {
        let Checked { remarks, is_clean } = checker.join().unwrap_or_default();
        if !is_clean {
            examination = as_written(project, examination, standard, watch)?;
        }
        examination.take_remarks(remarks);
    }
    Ok(examination)
}

/// The probes move a program's memory about, so one that strays out of its own may give another answer with them than
/// without. Then the copy without them decides.
fn as_written(project: &Project, probed: Examination, standard: &str, watch: &Watch) -> Result<Examination, Failure> {
    let build = project.build(&project.texts(&[], Flavour::Plain), Flavour::Plain, standard, watch)?;
    if !build.succeeded {
        return Ok(probed);
    }
    let feed = Feed::as_before(project, &probed);
    let mut trial = feed.trial(project);
    if matches!(probed.run, RunEnd::Exceeded(_)) {
        trial.time_limit = trial.time_limit.min(CHECKED_RUN_LIMIT);
    }
    let plain = judge(project, &build, Err(Unfollowed::Disturbed), &feed, build.run(&trial, watch)?);
    let overturns = plain.outcome != probed.outcome && plain.standing_of_output() != probed.standing_of_output();
    Ok(if overturns { plain } else { probed })
}

/// The evidence of a program that has not run.
fn no_evidence<'a>(project: &Project, run: RunEnd, obstacle: Option<Obstacle>) -> Evidence<'a> {
    Evidence {
        sources: project.bundle.sources(),
        run,
        obstacle,
        message: Vec::new(),
        output: String::new(),
        given: Given::default(),
        can_search: true,
        remarks: Vec::new(),
        trace: Err(Unfollowed::NeverCalled),
    }
}

fn not_started(project: &Project, obstacle: Obstacle) -> Examination {
    Examination::of(no_evidence(project, RunEnd::NotStarted, Some(obstacle)), project.options.task)
}

/// A copy that has been through its compiler.
pub struct Prepared<'a> {
    pub build: Build<'a>,
    pub standard: &'static str,
    /// What its probes mean, or why it has none.
    pub shapes: Result<Vec<Skeleton>, Unfollowed>,
}

/// Builds the copy with probes. If that fails, either the error is the student's, and is best told of their own text,
/// or they wrote for another standard, or the probes do not fit.
pub fn prepare<'a>(project: &Project<'a>, watch: &Watch) -> Result<Prepared<'a>, Failure> {
    let standards = recipe::standards(project.bundle.language);
    let probes = project.probes();
    let with_probes = |standard: &'static str| -> Result<Option<Prepared>, Failure> {
        let Ok(probes) = &probes else { return Ok(None) };
        let build =
            project.build(&project.texts(&probes.patches, Flavour::Probed), Flavour::Probed, standard, watch)?;
        Ok(build.succeeded.then(|| Prepared { build, standard, shapes: Ok(probes.shapes.clone()) }))
    };
    let without_probes = |standard: &'static str| -> Result<Prepared, Failure> {
        let build = project.build(&project.texts(&[], Flavour::Plain), Flavour::Plain, standard, watch)?;
        Ok(Prepared { build, standard, shapes: Err(probes.as_ref().err().copied().unwrap_or(Unfollowed::Unclear)) })
    };
    if let Some(prepared) = with_probes(standards[0])? {
        return Ok(prepared);
    }
    let first = without_probes(standards[0])?;
    if !first.build.succeeded && obstacle::of(&first.build.said, RunEnd::CompileError, project).is_none() {
        for standard in &standards[1..] {
            let plain = without_probes(standard)?;
            if plain.build.succeeded {
                return Ok(with_probes(standard)?.unwrap_or(plain));
            }
        }
    }
    Ok(first)
}

fn run_prepared(project: &Project, prepared: Prepared, feed: &Feed, watch: &Watch) -> Result<Examination, Failure> {
    let Prepared { build, shapes, .. } = prepared;
    if !build.succeeded {
        let obstacle = obstacle::of(&build.said, RunEnd::CompileError, project);
        let message = message::of(&build.said, project, &build.workspace);
        let evidence = Evidence { message, ..no_evidence(project, RunEnd::CompileError, obstacle) };
        return Ok(Examination::of(evidence, project.options.task));
    }
    let shapes = shapes.as_deref().map_err(|&why| why);
    let remains = build.run(&feed.trial(project), watch)?;
    let refuses_arguments =
        !remains.exit.is_success() && remains.exit.status.is_ok() && remains.records().next().is_none();
    let examination = judge(project, &build, shapes, feed, remains);
    match feed.without_our_arguments() {
        Some(feed) if refuses_arguments && !examination.passed() => {
            let second = judge(project, &build, shapes, &feed, build.run(&feed.trial(project), watch)?);
            Ok(if second.run == RunEnd::Ok && second.judgement.size.is_some() { second } else { examination })
        }
        _ => Ok(examination),
    }
}

/// The verdict on what a run left.
pub fn judge(
    project: &Project,
    build: &Build,
    shapes: Result<&[Skeleton], Unfollowed>,
    feed: &Feed,
    mut remains: Remains,
) -> Examination {
    let run = obstacle::end_of(&remains.exit, project.bundle.language);
    feed.end_prompt(&mut remains.exit.output);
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
    let remarks: Vec<Remark> = remarks::of_warnings(warnings, project);
    let evidence = Evidence {
        sources: project.bundle.sources(),
        run,
        obstacle: obstacle::of(&exit.errors, run, project),
        message,
        output: message::without_paths(&clean_text(&exit.output), project, &build.workspace),
        given: feed.given,
        can_search: project.syntaxes.iter().any(|syntax| syntax.can_search()),
        remarks,
        trace: shapes.and_then(|shapes| Trace::read(shapes, remains.records(), &exit.output, run == RunEnd::Ok)),
    };
    Examination::of(evidence, project.options.task)
}
