//! A lesson: a Markdown file of stops, each a picture and the teacher's remarks. `docs/teaching.md` has the format.

mod append;
mod built_in;
mod cue;
mod file;
mod markdown;
mod remarks;
#[cfg(feature = "web")]
mod store;
mod typed;

use std::cell::Cell;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};

pub use append::with_stop;
pub use built_in::BuiltIn;
pub use file::text_of;
pub use remarks::{Block, Emphasis, Image, Inline, RemarkTable, without_emphasis};
#[cfg(feature = "web")]
pub use store::LessonStore;

use crate::engine::board::Rules;
use crate::engine::count::Monitor;
use crate::engine::repair::{History, Setup};
use crate::engine::search::Machine;
use crate::engine::seek::{Seeker, Target};
use crate::story::options::{Environment, View, lang};
use crate::text::notation::printable;
use markdown::Outline;

pub const LIMIT_MIB: u64 = 1;
const MOST_STOPS: usize = 500;
/// The option of a stop that is to have words alone.
const NO_PICTURE: &str = "--no-picture";
/// The work of finding the steps of all a lesson's stops, in the units of a monitor: some seconds.
const ALLOWANCE: u64 = 300_000_000;

#[derive(Debug)]
pub struct Lesson {
    pub title: String,
    /// At least one.
    pub stops: Vec<Stop>,
    /// The lines with a formula or a tag for an image, which are shown as they were typed.
    pub shown_as_typed: Vec<usize>,
}

#[derive(Debug)]
pub struct Stop {
    pub heading: String,
    /// `None` for words alone.
    pub view: Option<View>,
    pub remarks: Vec<Block>,
}

/// What is wrong at a line of a lesson, counted from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct Flaw {
    pub line: usize,
    pub message: String,
}

/// Gives the clean text of a file that a stop names, of at most so many MiB, and what to call it.
pub type ReadFile<'a> = &'a dyn Fn(&Path, u64) -> Result<(String, String)>;

/// The surroundings of options that someone else has written: they get only so much time.
pub struct LimitedEnvironment<'a> {
    read: ReadFile<'a>,
    monitor: &'a Monitor,
}

/// The time was not enough.
#[derive(Debug)]
pub struct TooFar;

impl fmt::Display for TooFar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(lang().step_too_far())
    }
}

impl<'a> LimitedEnvironment<'a> {
    pub const fn new(read: ReadFile<'a>, monitor: &'a Monitor) -> Self {
        Self { read, monitor }
    }
}

impl Environment for LimitedEnvironment<'_> {
    fn read(&self, path: &Path, limit_mib: u64) -> Result<(String, String)> {
        (self.read)(path, limit_mib)
    }

    fn seek(&self, rules: Rules, target: Target) -> Result<Machine> {
        Seeker::new(rules).seek(&Machine::start(rules), target, self.monitor).map_err(|_| anyhow!(TooFar))
    }

    fn repair(&self, setup: &Setup) -> Result<Arc<History>> {
        // Stops that follow each other often show the same run, and a lesson is read again in another language.
        thread_local!(static LAST_RUN: Cell<Option<Arc<History>>> = const { Cell::new(None) });
        let history = match LAST_RUN.take().filter(|last| last.setup == *setup) {
            Some(same) => same,
            None => Arc::new(History::of(setup, self.monitor).map_err(|_| anyhow!(TooFar))?),
        };
        LAST_RUN.set(Some(Arc::clone(&history)));
        Ok(history)
    }
}

impl Lesson {
    /// The lesson in a text, or all that is wrong with it.
    pub fn parse(text: &str, read: ReadFile) -> Result<Self, Vec<Flaw>> {
        let outline = Outline::of(text).map_err(|flaw| vec![flaw])?;
        if outline.chapters.is_empty() {
            return Err(vec![Flaw { line: 1, message: lang().lesson_has_no_stop().to_owned() }]);
        }
        if let Some(extra) = outline.chapters.get(MOST_STOPS) {
            return Err(vec![Flaw { line: extra.line, message: lang().lesson_too_long(MOST_STOPS) }]);
        }
        let monitor = Monitor::limited(ALLOWANCE);
        let around = LimitedEnvironment::new(read, &monitor);
        let mut stops: Vec<Stop> = Vec::new();
        let mut flaws = Vec::new();
        for chapter in outline.chapters {
            let view = match chapter.cue {
                Some(cue) => picture_of(&cue.options, &around).unwrap_or_else(|error| {
                    flaws.push(Flaw { line: cue.lines.start, message: error.to_string() });
                    None
                }),
                None => stops.last().and_then(|before| before.view.as_ref()).map(View::at_rest),
            };
            stops.push(Stop { heading: chapter.heading, view, remarks: chapter.blocks });
        }
        if !flaws.is_empty() {
            return Err(flaws);
        }
        Ok(Self { title: outline.title.unwrap_or_default(), stops, shown_as_typed: outline.shown_as_typed })
    }

    pub fn images(&mut self) -> impl Iterator<Item = &mut Image> {
        self.stops.iter_mut().flat_map(|stop| &mut stop.remarks).filter_map(|block| match block {
            Block::Image(image) => Some(image),
            _ => None,
        })
    }
}

/// What a stop with these options shows.
fn picture_of(options: &str, around: &dyn Environment) -> Result<Option<View>> {
    let mut words = shlex::split(options).ok_or_else(|| anyhow!(lang().lesson_open_quote()))?;
    // A word processor makes one dash of two.
    for word in &mut words {
        if word.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic)) {
            word.insert(0, '-');
        }
    }
    if let Some(command) = words.first().filter(|word| word.starts_with(|c: char| c.is_ascii_alphabetic())) {
        bail!(lang().lesson_runs_nothing(&printable(command)));
    }
    if words.iter().any(|word| word == NO_PICTURE) {
        ensure!(words.len() == 1, lang().option_stands_alone(NO_PICTURE));
        return Ok(None);
    }
    words.insert(0, "queens".to_owned());
    View::from_words(&words, around).map(Some)
}

/// For a lesson that has no folder of its own.
pub fn no_files(path: &Path, _: u64) -> Result<(String, String)> {
    bail!(lang().cannot_read(&printable(&path.to_string_lossy()), lang().no_such_file()))
}
