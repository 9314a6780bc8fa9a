//! The report of `check` for a program to read.

use std::path::Path;

use serde::Serialize;

use super::words;
use crate::front::cli::lang;
use crate::marking::check::{Diagnosis, Report, Task};
use crate::marking::class::Submission;
use crate::marking::program::{Examination, Limit, Obstacle, RunEnd};
use crate::marking::report::{Feedback, RosterRow};
use crate::text::i18n::plain_spaces;
use crate::text::notation::printable;
use crate::text::notation::read::Form;

#[derive(Default, Serialize)]
struct OutputObject {
    file: String,
    size: Option<usize>,
    boards: usize,
    valid: usize,
    invalid: usize,
    duplicates: usize,
    missing: Option<usize>,
    likely_mistake: Option<&'static str>,
    unreadable: usize,
    skipped: usize,
    printed_total: Option<u64>,
    forms: Vec<&'static str>,
    ambiguous: bool,
    passed: bool,
    error: Option<String>,
}

/// What `--run` adds.
#[derive(Serialize)]
struct ProgramObject<'a> {
    #[serde(flatten)]
    output: OutputObject,
    run: Option<&'static str>,
    followed: bool,
    first_fault: Option<FaultObject<'a>>,
    outcome: &'static str,
    summary: String,
    remarks: Vec<RemarkObject>,
    name: &'a str,
    mend: Option<MendObject<'a>>,
    files: Vec<&'a str>,
}

#[derive(Serialize)]
struct FaultObject<'a> {
    kind: &'static str,
    path: &'a [usize],
    choice: usize,
    line: u32,
}

#[derive(Serialize)]
struct RemarkObject {
    line: u32,
    text: String,
}

#[derive(Serialize)]
struct MendObject<'a> {
    line: u32,
    from: &'a str,
    to: &'a str,
}

/// The line for a program, or for a submission that could not be run.
pub fn program_line(submission: &Submission, feedback: &Feedback, row: &RosterRow) -> String {
    let path = submission.path_of(&feedback.file);
    let mut object = ProgramObject {
        output: output_object(&Err(row.summary.clone()), None, &path, Task::default()),
        run: None,
        followed: false,
        first_fault: None,
        outcome: row.outcome.name(),
        summary: plain_spaces(&row.summary),
        remarks: Vec::new(),
        name: &row.name,
        mend: None,
        files: feedback.files.iter().map(|(path, _)| path.as_str()).collect(),
    };
    if let Some(examination) = &feedback.examination {
        object.output = OutputObject { passed: examination.passed(), ..of_output(examination, &path) };
        object.run = run_name(examination);
        object.followed = examination.search.is_ok();
        object.first_fault = examination.blamed_fault().map(|fault| FaultObject {
            kind: fault.kind.name(),
            path: &fault.path,
            choice: fault.choice,
            line: fault.line,
        });
        let remarks = examination.remark_words(lang()).into_iter();
        object.remarks = remarks.map(|it| RemarkObject { line: it.line, text: plain_spaces(&it.text) }).collect();
        object.mend =
            examination.found_mend().map(|mend| MendObject { line: mend.line(), from: &mend.from, to: &mend.to });
    }
    serde_json::to_string(&object).unwrap_or_default()
}

fn of_output(examination: &Examination, path: &Path) -> OutputObject {
    let report = examination.report();
    let verdict = match examination.run {
        _ if report.has_verdict() => Ok(&report),
        RunEnd::CompileError | RunEnd::NotStarted => Err(examination.run_sentence(lang()).unwrap_or_default()),
        _ => Err(words::no_board(&report, lang().program_output(), examination.task.hints.size)),
    };
    output_object(&verdict, report.diagnosis, path, examination.task)
}

const fn run_name(examination: &Examination) -> Option<&'static str> {
    Some(match (examination.run, &examination.obstacle) {
        (RunEnd::Ok, _) => "ok",
        (RunEnd::CompileError, _) => "compile-error",
        (RunEnd::Exceeded(Limit::Time(_)), _) => "timed-out",
        (RunEnd::Exceeded(Limit::Output), _) => "too-much-output",
        (RunEnd::Crashed | RunEnd::Exceeded(_), _) => "crashed",
        (RunEnd::NotStarted, Some(Obstacle::NoCompiler(_))) => "no-compiler",
        (RunEnd::NotStarted, _) => return None,
    })
}

/// One object on one line, with the same keys whether or not the file had boards. One with none may still have a
/// diagnosis.
pub fn output_line(verdict: &Result<&Report, String>, diagnosis: Option<Diagnosis>, path: &Path, task: Task) -> String {
    serde_json::to_string(&output_object(verdict, diagnosis, path, task)).unwrap_or_default()
}

fn output_object(
    verdict: &Result<&Report, String>,
    diagnosis: Option<Diagnosis>,
    path: &Path,
    task: Task,
) -> OutputObject {
    let file = printable(&path.to_string_lossy());
    let likely_mistake = diagnosis.map(Diagnosis::name);
    match verdict {
        Err(message) => {
            OutputObject { file, likely_mistake, error: Some(message.to_owned()), ..OutputObject::default() }
        }
        Ok(report) => OutputObject {
            file,
            size: Some(report.size.get()),
            boards: report.boards(),
            valid: report.valid,
            invalid: report.invalid.count,
            duplicates: report.repeats.count,
            missing: report.missing(),
            likely_mistake,
            unreadable: report.unread.count,
            skipped: report.skipped.iter().map(|skipped| skipped.count).sum(),
            printed_total: report.claims.chief().map(|total| total.value),
            forms: report.forms.iter().copied().map(form_name).collect(),
            ambiguous: !report.doubts.is_empty(),
            passed: report.passes(task),
            error: None,
        },
    }
}

const fn form_name(form: Form) -> &'static str {
    match form {
        Form::List => "list",
        Form::Pairs => "pairs",
        Form::Grid => "grid",
        Form::Squares => "squares",
        Form::Fen => "fen",
    }
}
