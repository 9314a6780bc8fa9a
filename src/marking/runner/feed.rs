//! What a program is given to read.

use std::ffi::OsString;

use super::RunOptions;
use super::project::{Project, Trial};
use crate::engine::board::Size;
use crate::marking::code::driver;
use crate::marking::program::{Examination, Given};

/// A program may wait for Enter after each of its solutions.
const PRESSES: usize = 20_000;

impl Project<'_> {
    /// The ways to give it what the user gave, or else N, the likeliest first.
    pub fn feeds(&self) -> Vec<Given> {
        let RunOptions { task, input, arguments, .. } = self.options;
        let size = task.hints.size.unwrap_or_default();
        let n_alone = Given { input: format!("{size}\n"), size: Some(size), ..Given::default() };
        if driver::is_needed(&self.syntaxes[0]) {
            return vec![n_alone];
        }
        let mut plain = Given { is_ours: true, ..n_alone };
        if input.is_some() || !arguments.is_empty() {
            let input: String = input.iter().flat_map(|input| input.lines()).map(|line| format!("{line}\n")).collect();
            let words = input.split_whitespace().chain(arguments.iter().filter_map(|word| word.to_str()));
            let numbers: Vec<Size> = words.filter_map(|word| Size::new(word.parse().ok()?)).collect();
            let size = numbers.iter().copied().find(|&number| number == size).or(numbers.first().copied());
            plain = Given { input, arguments: arguments.clone(), size, is_ours: false };
        }
        let with_presses = Given { input: plain.input.clone() + &"\n".repeat(PRESSES), ..plain.clone() };
        let as_argument = Given { arguments: vec![size.to_string().into()], ..with_presses.clone() };
        let as_argument = (plain.is_ours && self.input.reads_arguments).then_some(as_argument);
        // One that reads line after line takes each press for a size.
        as_argument.into_iter().chain([with_presses, plain]).collect()
    }

    pub fn trial<'a>(&self, given: &'a Given) -> Trial<'a> {
        let Given { input, arguments, .. } = given;
        Trial { input, arguments, time_limit: self.options.time_limit, cut_after: None, environment: Vec::new() }
    }

    /// Ends the line after the program's question, as typing the answer would have. Otherwise the first row of the
    /// first board would follow it. The length stays, since the probes count in bytes.
    pub fn end_prompt(&self, output: &mut [u8]) {
        let Some(prompt) = self.input.prompt.as_ref().filter(|it| it.contains(char::is_alphabetic)) else { return };
        let Some(last) = prompt.chars().next_back().filter(|last| !last.is_alphanumeric()) else { return };
        let mut searched = 0;
        while let Some(start) = output[searched..].windows(prompt.len()).position(|bytes| bytes == prompt.as_bytes()) {
            searched += start + prompt.len();
            output[searched - last.len_utf8()..searched].fill(b' ');
            output[searched - 1] = b'\n';
        }
    }
}

impl Given {
    /// The same with another number for N.
    pub(super) fn with_size(&self, to: Size) -> Self {
        let Some(from) = self.size else { return self.clone() };
        let (input, arguments) = (with_number(&self.input, from, to), with_argument(&self.arguments, from, to));
        Self { input, arguments, size: Some(to), is_ours: self.is_ours }
    }
}

impl RunOptions {
    /// The same task and input for another N.
    pub fn with_size(&self, from: Size, to: Size) -> Self {
        Self {
            task: self.task.with_size(to),
            input: self.input.as_ref().map(|input| with_number(input, from, to)),
            arguments: with_argument(&self.arguments, from, to),
            ..self.clone()
        }
    }

    /// Those of the run that a verdict rests on, which may be the one at a second size.
    pub fn as_in(&self, examination: &Examination) -> Self {
        match (examination.also_right_at, examination.task.hints.size) {
            (Some(first), Some(judged)) if !examination.passed() => self.with_size(first, judged),
            _ => self.clone(),
        }
    }
}

fn with_number(text: &str, from: Size, to: Size) -> String {
    let (from, to) = (from.to_string(), to.to_string());
    let swap = |word: &str| if word.trim() == from { word.replace(&from, &to) } else { word.to_owned() };
    text.split_inclusive(char::is_whitespace).map(swap).collect()
}

fn with_argument(arguments: &[OsString], from: Size, to: Size) -> Vec<OsString> {
    let swap = |word: &OsString| if *word == *from.to_string() { to.to_string().into() } else { word.clone() };
    arguments.iter().map(swap).collect()
}
