//! The line of a stop that says what it shows: `queens 4 --step 9`.

use std::ops::Range;

use super::typed::TypedLine;
use crate::text::notation::plain_text;

/// More than a command with each option on a line of its own would take.
const MOST_LINES: usize = 100;

#[derive(Debug)]
pub struct StopOptions {
    /// The numbers of the lines that it takes.
    pub lines: Range<usize>,
    /// All that follows the program's name.
    pub options: String,
}

impl StopOptions {
    /// The cue among the lines of one stop. One that is written as the format has it comes before any that is not.
    pub fn find(stop: &[TypedLine]) -> Option<Self> {
        let mut first_loose = None;
        for (at, first) in stop.iter().enumerate() {
            let (text, count) = continued(&stop[at..]);
            let lines = first.number..stop[at + count - 1].number + 1;
            let code = if first.is_code { Some(text.as_str()) } else { in_backticks(&text) };
            if let Some(options) = code.and_then(exact_options) {
                return Some(Self { lines, options });
            }
            if first_loose.is_none() {
                first_loose = loose_options(code.unwrap_or(&text)).map(|options| Self { lines, options });
            }
        }
        first_loose
    }
}

/// The first line in plain characters, with those that continue it if it names the program, and how many they are.
fn continued(lines: &[TypedLine]) -> (String, usize) {
    let mut text = plain_text(lines[0].text.trim());
    if !text.to_lowercase().contains("queens") && !text.contains("cargo run") {
        return (text, 1);
    }
    let mut count = 1;
    for next in lines.iter().take(MOST_LINES).skip(1) {
        let next = plain_text(next.text.trim());
        let is_end = next.is_empty() || next.starts_with("```") || next.starts_with("~~~");
        let goes_on = match text.matches('`').count() {
            0 => text.ends_with('\\') || (next.starts_with("--") && is_option(&next)),
            1 => text.ends_with('\\') || next.matches('`').count() == 1,
            _ => false,
        };
        if is_end || !goes_on {
            break;
        }
        text.truncate(text.trim_end_matches('\\').len());
        text.push(' ');
        text += &next;
        count += 1;
    }
    (text.trim_end_matches('\\').to_owned(), count)
}

/// The code on a line that says nothing else. A command in the middle of a sentence is only being spoken of.
fn in_backticks(line: &str) -> Option<&str> {
    let (before, rest) = line.split_once('`')?;
    let (code, after) = rest.trim_start_matches('`').split_once('`')?;
    let says_more = before.starts_with('#') || before.chars().chain(after.chars()).any(char::is_alphanumeric);
    if says_more { None } else { Some(code) }
}

fn exact_options(code: &str) -> Option<String> {
    let (program, options) = first_word(code.trim().trim_start_matches(['$', '>', ' ']));
    // A student's program may have a variable of that name.
    let (next, _) = first_word(options);
    let is_assignment = next.ends_with('=');
    (program == "queens" && !is_assignment).then(|| options.to_owned())
}

/// The options of a command as it is typed to a shell, or without its backticks. "Queens 1 and 2 attack" has none.
fn loose_options(line: &str) -> Option<String> {
    /// Prompts, emphasis, and what keyboards give in place of a backtick.
    const AROUND: [char; 9] = [' ', '$', '%', '>', '*', '`', '\'', '´', '·'];
    let line = line.trim_matches(AROUND);
    let (program, options) = match line.strip_prefix("cargo run") {
        Some(rest) => ("queens", rest.split_once(" -- ").map(|(_, options)| options.trim())?),
        None => first_word(line),
    };
    let name = program.rsplit(['/', '\\']).next()?.to_lowercase();
    let (first, rest) = first_word(options);
    let is_size = first.starts_with(|c: char| c.is_ascii_digit()) && first.ends_with(|c: char| c.is_ascii_digit());
    let flags = if is_size { rest } else { options };
    let is_a_title = line == "Queens";
    let is_command = (name == "queens" || name == "queens.exe") && (flags.is_empty() || is_option(flags));
    (is_command && !is_a_title).then(|| options.to_owned())
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// With two dashes, or the one that a word processor makes of them.
fn is_option(text: &str) -> bool {
    text.starts_with('-') && text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_lowercase())
}
