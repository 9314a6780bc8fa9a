//! Marks many things, several at a time, and tells of each in the order given.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use crate::front::cli::lang;
use crate::front::cli::output::{is_broken_pipe, to_stdout};
use crate::marking::runner;
use crate::story::options::No;
use crate::text::i18n::plain_spaces;

/// Hands what `work` makes of each item to `take`, which may print.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    at_once: usize,
    work: impl Fn(usize, &T) -> R + Sync,
    mut take: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len}")?.progress_chars("=> ");
    let bar =
        if items.len() > 1 { ProgressBar::new(items.len() as u64).with_style(style) } else { ProgressBar::hidden() };
    bar.tick();
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    let outcome = thread::scope(|scope| {
        for sender in vec![sender; at_once.min(items.len())] {
            let next = &next;
            let work = &work;
            thread::Builder::new().spawn_scoped(scope, move || {
                let mut at = next.fetch_add(1, Relaxed);
                while at < items.len() && sender.send((at, work(at, &items[at]))).is_ok() {
                    at = next.fetch_add(1, Relaxed);
                }
            })?;
        }
        let mut waiting = BTreeMap::new();
        let mut taken = 0;
        for (at, result) in results {
            bar.inc(1);
            waiting.insert(at, result);
            while let Some(result) = waiting.remove(&taken) {
                bar.suspend(|| take(result)).inspect_err(|_| runner::end_all())?;
                taken += 1;
            }
        }
        Ok(())
    });
    bar.finish_and_clear();
    outcome
}

/// The status is the verdict, whether or not anybody reads the report.
pub fn print(text: &str) -> Result<()> {
    match to_stdout(|out| writeln!(out, "{}", plain_spaces(text))) {
        Err(error) if is_broken_pipe(&error) => Ok(()),
        written => written,
    }
}

/// Says something for the eye only: what is saved keeps to a line a file.
pub fn remark(text: &str) {
    if io::stderr().is_terminal() {
        _ = writeln!(io::stderr(), "{text}");
    }
}

/// A line of the table, with the name padded to `width`.
pub fn row(name: &str, width: usize, verdict: &str, details: &str) -> String {
    let lang = lang();
    let pad = |text: &str, width: usize| format!("{text}{}", " ".repeat(width.saturating_sub(text.width())));
    let widest = lang.verdict_fail().width().max(lang.verdict_unsure().width());
    format!("{}  {}  {details}", pad(name, width), pad(verdict, widest))
}

/// What the exit status is made from.
#[derive(Default)]
pub struct Standings {
    pub marked: usize,
    pub passed: usize,
    errors: usize,
    last_error: String,
}

impl Standings {
    /// With whether something passed, or why it could not be checked.
    pub fn add(&mut self, result: Result<bool, String>) {
        self.marked += 1;
        match result {
            Ok(passes) => self.passed += usize::from(passes),
            Err(message) => {
                self.errors += 1;
                self.last_error = message;
            }
        }
    }

    pub fn status(self) -> Result<()> {
        match self.errors {
            0 if self.passed == self.marked => Ok(()),
            0 => Err(No(String::new()).into()),
            _ if self.marked == 1 => bail!(self.last_error),
            errors => bail!(lang().check_class_errors(errors.into())),
        }
    }
}
