//! The lines that a teacher has typed, as the Markdown that was meant. Each keeps its number, for messages.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::Flaw;
use crate::story::options::lang;

const HASHES: [char; 2] = ['#', '＃'];

#[derive(Debug)]
pub struct TypedLine {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// It is in a block of code.
    pub is_code: bool,
}

#[derive(Debug)]
pub struct LessonText {
    /// The one that the front matter gives.
    pub title: Option<String>,
    /// Without the front matter and the comments.
    pub lines: Vec<TypedLine>,
}

impl LessonText {
    pub fn of(text: &str) -> Result<Self, Flaw> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
        let numbered = (1..).zip(text.lines());
        let mut lines: Vec<TypedLine> =
            numbered.map(|(number, text)| TypedLine { number, text: text.to_owned(), is_code: false }).collect();
        let title = take_front_matter(&mut lines);
        let mut lines = without_comments(lines)?;
        mark_code(&mut lines)?;
        mend_headings(&mut lines);
        check_html(&lines)?;
        Ok(Self { title, lines })
    }
}

/// Lines as one text for the parser.
pub struct Joined {
    pub text: String,
    /// Where each line starts.
    starts: Vec<usize>,
}

impl Joined {
    pub fn of(lines: &[TypedLine]) -> Self {
        let mut joined = Self { text: String::new(), starts: Vec::new() };
        for line in lines {
            joined.starts.push(joined.text.len());
            joined.text += &line.text;
            joined.text.push('\n');
        }
        joined
    }

    /// Which of the lines holds this byte, from 0.
    pub fn line_at(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    fn lines_of(&self, bytes: &Range<usize>) -> Range<usize> {
        self.line_at(bytes.start)..self.line_at(bytes.end - 1) + 1
    }
}

/// Removes the settings that stand at the top of a file for other programs, and returns the title among them.
fn take_front_matter(lines: &mut Vec<TypedLine>) -> Option<String> {
    let first = lines.iter().position(|line| !line.text.trim().is_empty())?;
    let (ends, separator): (&[&str], char) = match lines[first].text.trim() {
        "---" => (&["---", "..."], ':'),
        "+++" => (&["+++"], '='),
        _ => return None,
    };
    let rest = &lines[first + 1..];
    let settings = &rest[..rest.iter().position(|line| ends.contains(&line.text.trim()))?];
    // Otherwise it is a stop between two rules.
    let has_setting = settings.iter().any(|line| line.text.contains(separator));
    if !has_setting || settings.iter().any(is_stop) {
        return None;
    }
    let title = settings.iter().find_map(|line| line.text.strip_prefix("title")?.trim_start().strip_prefix(separator));
    let title = title.map(|title| title.trim().trim_matches(['"', '\'']).to_owned());
    lines.drain(..first + settings.len() + 2);
    title
}

/// Removes each `<!-- note -->`, and the lines that held nothing else.
fn without_comments(lines: Vec<TypedLine>) -> Result<Vec<TypedLine>, Flaw> {
    let joined = Joined::of(&lines);
    let text = &joined.text;
    let code: Vec<Range<usize>> = Parser::new(text)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))))
        .map(|(_, bytes)| bytes)
        .collect();
    let mut kept = String::new();
    let mut done = 0;
    for (start, opening) in text.match_indices("<!--") {
        let is_code =
            code.get(code.partition_point(|bytes| bytes.end <= start)).is_some_and(|next| next.start <= start);
        if start < done || is_code || text[..start].ends_with('\\') {
            continue;
        }
        let inside = text[start + opening.len()..].split_once("-->").map(|(inside, _)| inside);
        let Some(inside) = inside.filter(|inside| !inside.contains(opening)) else {
            let line = lines[joined.line_at(start)].number;
            return Err(Flaw { line, message: lang().lesson_open_comment().to_owned() });
        };
        kept += &text[done..start];
        kept.extend(inside.matches('\n'));
        done = start + opening.len() + inside.len() + "-->".len();
    }
    kept += &text[done..];

    let mut left = Vec::new();
    for (line, text) in lines.into_iter().zip(kept.lines()) {
        if text == line.text || !text.trim().is_empty() {
            left.push(TypedLine { text: text.to_owned(), ..line });
        }
    }
    Ok(left)
}

/// Finds the blocks of code. One that was left open must not swallow a stop.
fn mark_code(lines: &mut [TypedLine]) -> Result<(), Flaw> {
    let joined = Joined::of(lines);
    // A block that lacks its end takes the next block's start for it, so the fault shows only further down.
    let mut first_with_stop: Option<usize> = None;
    for (event, bytes) in Parser::new(&joined.text).into_offset_iter() {
        let Event::Start(Tag::CodeBlock(kind)) = event else { continue };
        let block = &mut lines[joined.lines_of(&bytes)];
        for line in block.iter_mut() {
            line.is_code = true;
        }
        if kind == CodeBlockKind::Indented {
            continue;
        }
        if block.iter().any(is_stop) {
            first_with_stop.get_or_insert(block[0].number);
        }
        if let Some(line) = first_with_stop
            && !is_closed(&joined.text[bytes])
        {
            return Err(Flaw { line, message: lang().lesson_open_fence().to_owned() });
        }
    }
    Ok(())
}

/// Whether a fenced block has its fence twice: at its start, and at its end.
fn is_closed(block: &str) -> bool {
    let block = block.trim_start();
    let fence = &block[..block.len() - block.trim_start_matches(['`', '~']).len()];
    let fences = block.lines().filter(|line| line.trim_start_matches([' ', '\t', '>']).starts_with(fence));
    fences.count() == 2
}

/// Markdown wants `#` itself, and then a plain space.
fn mend_headings(lines: &mut [TypedLine]) {
    let mut is_first = true;
    for line in lines.iter_mut().filter(|line| !line.is_code && !line.text.trim().is_empty()) {
        let (level, words) = heading(line);
        // Further down, `#1` and `#include` are no headings.
        let is_heading = level > 1 || (level == 1 && (is_first || words.starts_with(char::is_whitespace)));
        if is_heading {
            let indent = &line.text[..line.text.len() - line.text.trim_start_matches(' ').len()];
            line.text = format!("{indent}{} {}", "#".repeat(level), words.trim());
        }
        is_first = false;
    }
}

/// A line that starts with a tag makes HTML of all up to the next blank line.
fn check_html(lines: &[TypedLine]) -> Result<(), Flaw> {
    let joined = Joined::of(lines);
    for (event, bytes) in Parser::new(&joined.text).into_offset_iter() {
        if event == Event::Start(Tag::HtmlBlock)
            && let Some(swallowed) = lines[joined.lines_of(&bytes)].iter().find(|line| is_stop(line))
        {
            return Err(Flaw { line: swallowed.number, message: lang().lesson_stop_in_html().to_owned() });
        }
    }
    Ok(())
}

/// How many hashes a line starts with, and what follows them.
fn heading(line: &TypedLine) -> (usize, &str) {
    let text = line.text.trim_start();
    (text.chars().take_while(|c| HASHES.contains(c)).count(), text.trim_start_matches(HASHES))
}

fn is_stop(line: &TypedLine) -> bool {
    let (level, _) = heading(line);
    level == 2
}
