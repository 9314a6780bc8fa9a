//! The report of `check` for a program to read.

use std::path::Path;

use serde::Serialize;

use crate::check::{Diagnosis, Report};
use crate::notation::printable;
use crate::notation::read::Form;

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

/// One object on one line, with the same keys whether or not the file had boards. One with none may still have a
/// diagnosis.
pub fn line(
    report: Result<&Report, &str>,
    diagnosis: Option<Diagnosis>,
    path: &Path,
    must_be_complete: bool,
) -> String {
    let file = printable(&path.to_string_lossy());
    let likely_mistake = diagnosis.map(Diagnosis::name);
    let object = match report {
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
    };
    serde_json::to_string(&object).unwrap_or_default()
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
