//! A lesson: a Markdown file of stops, each a picture and the teacher's remarks. `docs/teaching.md` has the format.

mod append;
mod built_in;
mod markdown;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};

pub use append::with_stop;
pub use built_in::BuiltIn;
pub use markdown::{Block, BlockKind, Emphasis};

use crate::engine::board::Rules;
use crate::engine::count::Watch;
use crate::engine::repair::{History, Setup};
use crate::engine::search::Machine;
use crate::engine::seek::{Seeker, Target};
use crate::story::options::{Opening, OptionLine, Surroundings, lang};
use crate::text::notation::printable;

pub const LIMIT_MIB: u64 = 1;
const MOST_STOPS: usize = 500;
/// The work of finding the steps of all a lesson's stops, in the units of a watch: some seconds.
const ALLOWANCE: u64 = 300_000_000;

#[derive(Debug)]
pub struct Lesson {
    pub title: String,
    /// At least one.
    pub stops: Vec<Stop>,
}

#[derive(Debug)]
pub struct Stop {
    pub heading: String,
    /// `None` for words alone, before any stop has shown a picture.
    pub view: Option<View>,
    pub remarks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub struct View {
    pub opening: Opening,
    pub options: Arc<OptionLine>,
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
pub struct Rationed<'a> {
    read: ReadFile<'a>,
    watch: Watch,
}

impl<'a> Rationed<'a> {
    pub fn new(read: ReadFile<'a>, allowance: u64) -> Self {
        Self { read, watch: Watch::limited(allowance) }
    }
}

impl Surroundings for Rationed<'_> {
    fn read(&self, path: &Path, limit_mib: u64) -> Result<(String, String)> {
        (self.read)(path, limit_mib)
    }

    fn seek(&self, rules: Rules, target: Target) -> Result<Machine> {
        Seeker::new(rules).seek(&Machine::start(rules), target, &self.watch).map_err(|_| anyhow!(lang().step_too_far()))
    }

    fn repair(&self, setup: &Setup) -> Result<History> {
        History::of(setup, &self.watch).map_err(|_| anyhow!(lang().step_too_far()))
    }
}

impl Lesson {
    /// The lesson in a text, or all that is wrong with it.
    pub fn parse(text: &str, read: ReadFile) -> Result<Self, Vec<Flaw>> {
        let (outline, around) = (markdown::Outline::of(text), Rationed::new(read, ALLOWANCE));
        if outline.sections.is_empty() {
            return Err(vec![Flaw { line: 1, message: lang().lesson_has_no_stop().to_owned() }]);
        }
        if let Some(extra) = outline.sections.get(MOST_STOPS) {
            return Err(vec![Flaw { line: extra.line, message: lang().lesson_too_long(MOST_STOPS) }]);
        }
        let (mut stops, mut flaws): (Vec<Stop>, Vec<Flaw>) = Default::default();
        for section in outline.sections {
            let view = match section.command {
                Some((line, command)) => View::parse(&command, &around)
                    .inspect_err(|error| flaws.push(Flaw { line, message: error.to_string() }))
                    .ok(),
                None => stops.last().and_then(|before| before.view.as_ref()).map(View::at_rest),
            };
            stops.push(Stop { heading: section.heading, view, remarks: section.blocks });
        }
        if flaws.is_empty() { Ok(Self { title: outline.title.unwrap_or_default(), stops }) } else { Err(flaws) }
    }
}

impl View {
    fn parse(command: &str, around: &dyn Surroundings) -> Result<Self> {
        let mut words = shlex::split(command).ok_or_else(|| anyhow!(lang().lesson_open_quote()))?;
        // A word processor makes one dash of two.
        for word in &mut words {
            if word.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic)) {
                word.insert(0, '-');
            }
        }
        let options = OptionLine::read(&words)?;
        let opening = options.view.opening(options.coords.unwrap_or_default(), around)?;
        Ok(Self { opening, options: Arc::new(options) })
    }

    fn at_rest(&self) -> Self {
        Self { opening: self.opening.at_rest(), options: Arc::clone(&self.options) }
    }
}

/// For a lesson that has no folder of its own.
pub fn no_files(path: &Path, _: u64) -> Result<(String, String)> {
    bail!(lang().cannot_read(&printable(&path.to_string_lossy()), lang().no_such_file()))
}
