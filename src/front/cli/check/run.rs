//! `queens check --run`: runs programs, several at a time, and marks each.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use super::{json, words};
use crate::engine::board::Coords;
use crate::engine::count::Watch;
use crate::front::cli::output::{is_broken_pipe, to_stdout};
use crate::front::cli::{debug, input, lang};
use crate::marking::check::Judge;
use crate::marking::program::{Answer, Examination, Run, Unfollowed};
use crate::marking::runner::{self, Options};
use crate::story::options::No;
use crate::text::i18n::plain_spaces;

/// Each may take a few hundred megabytes.
const MOST_AT_ONCE: usize = 8;

pub struct Marking {
    pub options: Options,
    pub json: bool,
    pub coords: Coords,
}

/// What there is to print about one program, and whether it passed or why it could not be run.
struct Mark {
    text: Option<String>,
    passed: Result<bool, String>,
}

impl Marking {
    pub fn mark(&self, paths: &[PathBuf]) -> Result<()> {
        runner::end_all_on_signals()?;
        let passed = match paths {
            [] => bail!(lang().program_none_given()),
            [path] => {
                let mark = self.mark_one(path, None);
                print(mark.text)?;
                mark.passed.map_err(anyhow::Error::msg)?
            }
            _ => self.mark_class(paths)?,
        };
        if passed { Ok(()) } else { Err(No(String::new()).into()) }
    }

    /// A line for each program, in the order given. One that cannot be run does not stop the rest.
    fn mark_class(&self, paths: &[PathBuf]) -> Result<bool> {
        let width = paths.iter().map(|path| input::name(path).width()).max();
        let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len}")?.progress_chars("=> ");
        let bar = ProgressBar::new(paths.len() as u64).with_style(style);
        bar.tick();
        let (senders, marks): (Vec<_>, Vec<_>) = paths.iter().map(|_| mpsc::channel()).unzip();
        let queue = Mutex::new(paths.iter().zip(senders));
        let work = || {
            let claim = || queue.lock().ok()?.next();
            while let Some((path, sender)) = claim() {
                _ = sender.send(self.mark_one(path, width));
                bar.inc(1);
            }
        };
        let (mut passed, mut errors) = (0, 0usize);
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE) {
                thread::Builder::new().spawn_scoped(scope, work)?;
            }
            for mark in marks.iter().flat_map(mpsc::Receiver::recv) {
                bar.suspend(|| print(mark.text)).inspect_err(|_| runner::end_all())?;
                passed += usize::from(mark.passed == Ok(true));
                errors += usize::from(mark.passed.is_err());
            }
            anyhow::Ok(())
        })?;
        bar.finish_and_clear();
        if !self.json && io::stderr().is_terminal() {
            _ = writeln!(io::stderr(), "{}", lang().check_class(passed.into(), paths.len().into()));
        }
        if errors > 0 {
            bail!(lang().check_class_errors(errors.into()));
        }
        Ok(passed == paths.len())
    }

    /// With the `width` of a class's names, in one line.
    fn mark_one(&self, path: &Path, width: Option<usize>) -> Mark {
        let examined = runner::examine(path, &self.options, &Watch::default());
        let examined = examined.map_err(|failure| debug::explain(failure, path).to_string());
        let name = &input::name(path);
        let passed = match &examined {
            Ok(examination) if examination.run == Run::NoCompiler => Err(examination.headline(lang())),
            Ok(examination) => Ok(examination.passed()),
            Err(message) => Err(message.clone()),
        };
        let text = match (&examined, &passed, width) {
            _ if self.json => Some(json::program_line(examined.as_ref(), path, self.options.task)),
            (Ok(examination), Ok(_), Some(width)) => Some(line(examination, name, width)),
            (Ok(examination), Ok(_), None) => Some(self.paragraph(examination, name)),
            (_, Err(message), Some(width)) => Some(words::row(name, width, lang().verdict_error(), message)),
            _ => None,
        };
        Mark { text: text.as_deref().map(plain_spaces), passed }
    }

    /// What a teacher can paste to the student.
    fn paragraph(&self, examination: &Examination, name: &str) -> String {
        let (lang, colon) = (lang(), lang().check_colon());
        let mut parts = vec![format!("{name}{colon}{}\n{}", verdict(examination), examination.paragraph(lang))];
        if let Some(fault) = &examination.fault
            && let Some(code) = examination.source.lines.get(fault.line as usize - 1)
        {
            parts.push(format!("  {} | {}", fault.line, code.trim()));
        }
        if !examination.message.is_empty() {
            let lines: Vec<String> = examination.message.iter().map(|line| format!("  {line}")).collect();
            parts.push(lines.join("\n"));
        }
        if examination.answer == Answer::WrongBoards && examination.fault.is_none() && examination.run == Run::Ok {
            let task = self.options.task;
            let report = Judge::default().judge(&examination.output, examination.hints);
            parts.push(match report.boards() {
                0 => words::no_board(&report, lang.program_output(), task.hints.size),
                _ => words::full(&report, lang.program_output(), self.coords, task.must_be_complete),
            });
        }
        parts.join("\n\n")
    }
}

fn line(examination: &Examination, name: &str, width: usize) -> String {
    let mut sentences = vec![examination.headline(lang())];
    match (&examination.search, &examination.fault) {
        (Ok(recording), Some(fault)) => sentences.extend(fault.cause_sentence(recording, lang())),
        (Err(why), _)
            if examination.run == Run::Ok || *why == Unfollowed::NeverCalled && examination.run == Run::Crashed =>
        {
            sentences.push(why.sentence(lang()));
        }
        _ => {}
    }
    words::row(name, width, verdict(examination), &sentences.join(lang().program_sentence_gap()))
}

fn verdict(examination: &Examination) -> &'static str {
    if examination.passed() { lang().verdict_pass() } else { lang().verdict_fail() }
}

/// The status is the verdict, whether or not anybody reads the report.
fn print(text: Option<String>) -> Result<()> {
    match to_stdout(|out| text.map_or(Ok(()), |text| writeln!(out, "{text}"))) {
        Err(error) if is_broken_pipe(&error) => Ok(()),
        written => written,
    }
}
