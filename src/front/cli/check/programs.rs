//! `check --run`: runs and marks programs, or a whole class.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use anyhow::{Error, Result, anyhow, ensure};
use unicode_width::UnicodeWidthStr;

use super::report::ReportFolder;
use super::table::{self, Standings};
use super::{json, words};
use crate::engine::board::Coords;
use crate::engine::count::Monitor;
use crate::front::cli::running::explain;
use crate::front::cli::{input, lang};
use crate::marking::check::Answer;
use crate::marking::class::{self, OpenedSubmission, Refusal, Submission, SubmittedProgram};
use crate::marking::mend;
use crate::marking::program::{Examination, Obstacle, Outcome, RunEnd};
use crate::marking::report::{Feedback, RosterRow};
use crate::marking::runner::{self, Bundle, Failure, RunOptions};
use crate::text::notation::printable;

/// A longer name is let stick out of its column.
const WIDEST_NAME: usize = 40;
/// So many of the files of a submission with no program are named.
const MOST_NAMED: usize = 5;

pub struct ProgramMarker {
    pub options: RunOptions,
    pub json: bool,
    pub mends: bool,
    pub coords: Coords,
}

/// All that is kept of a submission once it is marked.
struct Marked {
    text: Vec<String>,
    rows: Vec<RosterRow>,
    /// For each row, whether it passes, or why the call is at fault.
    results: Vec<Result<bool, String>>,
}

impl ProgramMarker {
    pub fn mark(&self, paths: &[PathBuf], report: Option<&Path>) -> Result<()> {
        runner::end_all_on_signals()?;
        let except = report.and_then(|folder| folder.canonicalize().ok());
        let submissions =
            class::submissions(paths, except.as_deref()).map_err(|(path, error)| unopened(&path, &error))?;
        ensure!(!submissions.is_empty(), lang().class_is_empty(&input::name(&paths[0])));
        let report = report.map(|folder| ReportFolder::open(folder, &submissions)).transpose()?;
        let is_download = !submissions.iter().all(Submission::is_named);
        let width = (is_download || submissions.len() > 1)
            .then(|| submissions.iter().map(|it| shown_name(it).width()).max().unwrap_or(0).min(WIDEST_NAME));

        // Twice the cores, so that a program that never ends leaves room for the others.
        let at_once = (2 * thread::available_parallelism().map_or(1, usize::from)).min(runner::MOST_AT_ONCE);
        let work =
            |at: usize, submission: &Submission| self.mark_one(submission, width, report.as_ref().map(|it| (it, at)));
        let mut standings = Standings::default();
        let mut rows = Vec::new();
        table::in_order(&submissions, at_once, work, |marked: Result<Marked>| {
            let mut marked = marked?;
            marked.results.into_iter().for_each(|result| standings.add(result));
            rows.append(&mut marked.rows);
            marked.text.iter().try_for_each(|text| table::print(text))
        })?;

        let mut closing = Vec::new();
        if let Some(report) = report {
            let written = report.finish(&rows, self.options.task)?;
            closing.push(lang().report_written(&input::name(&written.index)));
            closing.extend(written.feedback.map(|zip| lang().report_feedback(&input::name(&zip))));
            if let Some(sheet) = written.other_sheet {
                _ = writeln!(io::stderr(), "{}", lang().report_other_sheet(&input::name(&sheet)));
            }
        }
        if width.is_some() {
            closing.extend(tally(&rows));
        }
        match closing.join("\n") {
            closing if closing.is_empty() || self.json => {}
            closing if is_download => table::print(&format!("\n{closing}"))?,
            closing => table::remark(&closing),
        }
        standings.status()
    }

    /// With the `width` of a class's names, it is told of in a line. The page is the one of this number in a report.
    fn mark_one(
        &self,
        submission: &Submission,
        width: Option<usize>,
        page: Option<(&ReportFolder, usize)>,
    ) -> Result<Marked> {
        let OpenedSubmission { programs, files, closed } = submission.open();
        let files: Vec<(String, bool)> = files.iter().map(|file| (printable(&file.path), file.is_marked)).collect();
        let mut notes = Vec::new();
        if let Ok(programs @ [_, _, ..]) = programs.as_deref() {
            notes.push(lang().class_several(programs.len()));
        }
        if !closed.is_empty() {
            notes.push(lang().class_also_closed(&some_of(&closed)));
        }
        let mut marked = Marked { text: Vec::new(), rows: Vec::new(), results: Vec::new() };
        let mut feedback = Vec::new();
        match programs {
            Err(refusal) => {
                feedback.push(Feedback {
                    file: String::new(),
                    files,
                    notes: vec![refusal_sentence(&refusal)],
                    examination: None,
                });
                marked.results.push(Ok(false));
            }
            Ok(programs) => {
                for program in programs {
                    let (one, result) = self.mark_program(submission, program, &notes);
                    feedback.push(Feedback { files: files.clone(), ..one });
                    marked.results.push(result);
                }
            }
        }
        let page = page.map(|(report, at)| report.write_page(at, &submission.name, &feedback)).transpose()?;
        for (one, result) in feedback.iter().zip(&marked.results) {
            let row = one.row(&submission.name, &submission.id, page.clone(), feedback.len() > 1, lang());
            let verdict = if result.is_ok() { row.outcome.word(lang()) } else { lang().verdict_error() };
            let name = shown_name(submission);
            marked.text.extend(match (width, &one.examination) {
                _ if self.json => Some(json::program_line(submission, one, &row)),
                (Some(width), _) if row.is_one_of_several => Some(table::row(
                    &name,
                    width,
                    verdict,
                    &[one.file.clone(), one.brief(lang())].join(lang().check_colon()),
                )),
                (Some(width), _) => Some(table::row(&name, width, verdict, &one.brief(lang()))),
                (None, Some(examination)) if result.is_ok() => Some(self.paragraph(examination, &name)),
                (None, None) if result.is_ok() => {
                    Some(format!("{name}{}{verdict}\n{}", lang().check_colon(), row.summary))
                }
                (None, _) => None,
            });
            marked.rows.push(row);
        }
        Ok(marked)
    }

    fn mark_program(
        &self,
        submission: &Submission,
        program: SubmittedProgram,
        notes: &[String],
    ) -> (Feedback, Result<bool, String>) {
        let mut feedback =
            Feedback { file: printable(&program.file), files: Vec::new(), notes: notes.to_vec(), examination: None };
        let result = match program.bundle.and_then(|bundle| self.examine(&bundle)) {
            Ok(examination) => {
                let lacks_compiler = matches!(examination.obstacle, Some(Obstacle::NoCompiler(_)));
                let result = if lacks_compiler { Err(examination.paragraph(lang())) } else { Ok(examination.passed()) };
                feedback.examination = Some(Arc::new(examination));
                result
            }
            Err(failure) => {
                feedback.notes.push(explain(&failure, Path::new(&program.file)).to_string());
                // What a student handed in is no fault of the call's.
                let is_unsure = matches!(failure, Failure::NotebookLanguage(_));
                let is_of_the_call =
                    submission.is_named() && !is_unsure || matches!(failure, Failure::System(_) | Failure::Stopped);
                if is_of_the_call { Err(explain(&failure, &submission.path).to_string()) } else { Ok(false) }
            }
        };
        (feedback, result)
    }

    fn examine(&self, bundle: &Bundle) -> Result<Examination, Failure> {
        let monitor = Monitor::default();
        let examination = runner::examine(bundle, &self.options, &monitor)?;
        if self.mends && mend::is_worth_trying(&examination) {
            _ = examination.mend.set(mend::find(bundle, &self.options, &examination, &monitor)?);
        }
        Ok(examination)
    }

    /// What a teacher can paste to the student.
    fn paragraph(&self, examination: &Examination, name: &str) -> String {
        let lang = lang();
        let indented = |lines: &[String]| lines.iter().map(|line| format!("  {line}")).collect::<Vec<_>>().join("\n");
        let heading = [name, examination.outcome.word(lang)].join(lang.check_colon());
        let mut parts = vec![format!("{heading}\n{}", examination.paragraph(lang))];
        if let (Some(at), None) = (examination.line_to_show(), examination.found_mend())
            && let Some(code) = examination.sources[at.file].line(at.line)
        {
            parts.push(format!("  {} | {}", at.line, code.trim()));
        }
        parts.extend(examination.mend_sentence(lang));
        parts.extend(examination.found_mend().map(|mend| indented(&mend.diff())));
        if !examination.message.is_empty() {
            parts.push(indented(&examination.message));
        }
        let is_of_boards =
            matches!(examination.judgement.answer, Answer::InvalidBoards | Answer::NotCopied | Answer::RepeatedBoards);
        if is_of_boards && examination.fault.is_none() && examination.run == RunEnd::Ok {
            parts.push(words::full(&examination.report(), lang.program_output(), self.coords, examination.task));
        }
        parts.join("\n\n")
    }
}

fn shown_name(submission: &Submission) -> String {
    if submission.is_named() { input::name(&submission.path) } else { printable(&submission.name) }
}

fn unopened(path: &Path, error: &io::Error) -> Error {
    match error.kind() {
        ErrorKind::InvalidData => anyhow!(lang().class_no_zip(&input::name(path))),
        ErrorKind::FileTooLarge => anyhow!(lang().class_too_many_listed(&input::name(path), class::MOST_LISTED.into())),
        _ => input::cannot_read(path, error),
    }
}

fn some_of(names: &[String]) -> String {
    let mut shown: Vec<String> = names.iter().take(MOST_NAMED).map(|name| printable(name)).collect();
    if names.len() > MOST_NAMED {
        shown.push("...".to_owned());
    }
    shown.join(lang().program_list_comma())
}

fn refusal_sentence(refusal: &Refusal) -> String {
    let lang = lang();
    match refusal {
        Refusal::NoProgram(files) if files.is_empty() => lang.class_nothing().to_owned(),
        Refusal::NoProgram(files) => lang.class_no_program(&some_of(files)),
        Refusal::Closed(files) => lang.class_closed(&some_of(files)),
        Refusal::TooLarge => lang.class_too_large(class::UNPACKED_LIMIT_MIB),
        Refusal::TooManyFiles => lang.class_too_many_files(class::MOST_FILES.into()),
        Refusal::TooDeep => lang.class_too_deep(class::DEEPEST_ZIP),
        Refusal::TooManyPrograms => lang.class_too_many_programs(class::MOST_PROGRAMS),
    }
}

/// How many got each outcome, and then those that the teacher has yet to look at.
fn tally(rows: &[RosterRow]) -> Vec<String> {
    let lang = lang();
    let count = |outcome: Outcome| rows.iter().filter(|row| row.outcome == outcome).count();
    let mut lines = vec![lang.class_tally(count(Outcome::Pass), count(Outcome::Fail), count(Outcome::Unsure))];
    let mut to_do: Vec<&RosterRow> = rows.iter().filter(|row| row.needs_a_look()).collect();
    to_do.dedup_by_key(|row| (&row.name, &row.id));
    if !to_do.is_empty() {
        lines.push(format!("{}{}", lang.class_to_do(), lang.check_colon().trim_end()));
    }
    lines.extend(to_do.iter().map(|row| format!("  {}{}{}", row.name, lang.check_colon(), row.reason_to_look(lang))));
    lines
}
