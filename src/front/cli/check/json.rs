//! The report of `check` for a program to read.

use std::path::Path;

use serde::Serialize;

use super::words;
use crate::front::cli::lang;
use crate::marking::check::{Diagnosis, Judge, Report};
use crate::marking::program::{Examination, Run, Task};
use crate::text::notation::printable;
use crate::text::notation::read::Form;

#[derive(Default, Serialize)]
struct Object {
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
    output: Object,
    run: Option<&'static str>,
    followed: bool,
    first_fault: Option<FaultObject<'a>>,
}

#[derive(Serialize)]
struct FaultObject<'a> {
    kind: &'static str,
    path: &'a [usize],
    choice: usize,
    line: u32,
}

/// The line for a program, or for a file that could not be run.
pub fn program_line(examined: Result<&Examination, &String>, path: &Path, task: Task) -> String {
    let output = match examined {
        Err(message) => object(Err(message), None, path, false),
        Ok(examination) => {
            let report = Judge::default().judge(&examination.output, examination.hints);
            let complaint = match examination.run {
                Run::CompileError | Run::NoCompiler => examination.headline(lang()),
                _ => words::no_board(&report, lang().program_output(), task.hints.size),
            };
            let outcome = if report.has_verdict() { Ok(&report) } else { Err(complaint.as_str()) };
            Object { passed: examination.passed(), ..object(outcome, report.diagnosis, path, task.must_be_complete) }
        }
    };
    let examination = examined.ok();
    let first_fault = examination.and_then(|it| it.fault.as_ref()).map(|fault| FaultObject {
        kind: fault.kind.name(),
        path: &fault.path,
        choice: fault.choice,
        line: fault.line,
    });
    let (run, followed) = (examination.map(|it| it.run.name()), examination.is_some_and(|it| it.search.is_ok()));
    serde_json::to_string(&ProgramObject { output, run, followed, first_fault }).unwrap_or_default()
}

/// One object on one line, with the same keys whether or not the file had boards. One with none may still have a
/// diagnosis.
pub fn line(
    report: Result<&Report, &str>,
    diagnosis: Option<Diagnosis>,
    path: &Path,
    must_be_complete: bool,
) -> String {
    serde_json::to_string(&object(report, diagnosis, path, must_be_complete)).unwrap_or_default()
}

fn object(report: Result<&Report, &str>, diagnosis: Option<Diagnosis>, path: &Path, must_be_complete: bool) -> Object {
    let file = printable(&path.to_string_lossy());
    let likely_mistake = diagnosis.map(Diagnosis::name);
    match report {
        Err(message) => Object { file, likely_mistake, error: Some(message.to_owned()), ..Object::default() },
        Ok(report) => Object {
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
            printed_total: report.total.map(|total| total.value),
            forms: report.forms.iter().copied().map(form_name).collect(),
            ambiguous: !report.doubts.is_empty(),
            passed: report.passes(must_be_complete),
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
