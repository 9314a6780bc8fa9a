//! What a program is given to read.

use std::ffi::OsString;

use super::project::{Project, Trial};
use crate::engine::board::Size;
use crate::marking::code::appetite::Appetite;
use crate::marking::code::driver;
use crate::marking::program::{Examination, Given};

/// A program may wait for Enter after each of its solutions.
const PRESSES: usize = 20_000;

#[derive(Clone)]
pub struct Feed {
    pub input: String,
    pub arguments: Vec<OsString>,
    pub given: Given,
    /// The question that it asks before it reads.
    prompt: Option<String>,
}

impl Feed {
    /// What the user gave, or else N wherever the program reads something.
    pub fn of(project: &Project) -> Self {
        let options = project.options;
        let appetite = Appetite::of(&project.each_syntax());
        let size = options.task.hints.size.unwrap_or_default();
        let mut feed = Self {
            input: options.input.clone().unwrap_or_default(),
            arguments: options.arguments.clone(),
            given: Given::default(),
            prompt: appetite.prompt,
        };
        if options.input.is_some() || !options.arguments.is_empty() {
            let arguments = options.arguments.iter().filter_map(|word| word.to_str());
            let first_number = feed.input.split_whitespace().chain(arguments).find_map(|word| word.parse().ok());
            feed.given.size = first_number.and_then(Size::new);
        } else if appetite.values > 0 || appetite.reads_arguments {
            let is_too_little = appetite.values > 1 || appetite.pauses_first;
            feed.given = Given { size: Some(size), is_ours: true, is_too_little };
            if appetite.values > 0 || !appetite.pauses {
                feed.input = size.to_string();
            }
            if appetite.reads_arguments {
                feed.arguments.push(size.to_string().into());
            }
        } else if !appetite.pauses {
            // For a way of reading that we do not know.
            feed.input = size.to_string();
        }
        if driver::is_needed(&project.syntaxes[0]) {
            feed.given = Given { size: Some(size), ..Given::default() };
        }
        if !feed.input.is_empty() && !feed.input.ends_with('\n') {
            feed.input.push('\n');
        }
        if appetite.pauses {
            feed.input += &"\n".repeat(PRESSES);
        }
        feed
    }

    /// What the program had in the run that was judged.
    pub fn as_before(project: &Project, before: &Examination) -> Self {
        let feed = Self::of(project);
        if before.given.is_ours { feed } else { feed.without_our_arguments().unwrap_or(feed) }
    }

    /// The same without N among the arguments, for a program that takes options there. `None` if it has none of ours.
    pub fn without_our_arguments(&self) -> Option<Self> {
        let has_ours = self.given.is_ours && !self.arguments.is_empty();
        has_ours.then(|| Self { arguments: Vec::new(), given: Given::default(), ..self.clone() })
    }

    pub fn trial<'a>(&'a self, project: &Project) -> Trial<'a> {
        let time_limit = project.options.time_limit;
        Trial { input: &self.input, arguments: &self.arguments, time_limit, cut_after: None, environment: Vec::new() }
    }

    /// Ends the line after the program's question, as typing the answer would have. Otherwise the first row of the
    /// first board would follow it. The length stays, since the probes count in bytes.
    pub fn end_prompt(&self, output: &mut [u8]) {
        let Some(prompt) = self.prompt.as_ref().filter(|prompt| prompt.contains(char::is_alphabetic)) else { return };
        let Some(last) = prompt.chars().next_back().filter(|last| !last.is_alphanumeric()) else { return };
        let mut searched = 0;
        while let Some(start) = output[searched..].windows(prompt.len()).position(|bytes| bytes == prompt.as_bytes()) {
            searched += start + prompt.len();
            output[searched - last.len_utf8()..searched].fill(b' ');
            output[searched - 1] = b'\n';
        }
    }
}
