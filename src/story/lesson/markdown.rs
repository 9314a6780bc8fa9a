//! Markdown into the little that a lesson needs: headings, a line of options, and remarks as printable text.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use unicode_width::UnicodeWidthChar;

use crate::marking::program::printable_lines;
use crate::text::notation::{plain_text, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Light,
    Strong,
    Code,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Paragraph,
    /// With its bullet or its number, and the number of lists around its own.
    Item(String, usize),
    /// One line of a block of code.
    Code,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub kind: BlockKind,
    pub runs: Vec<(String, Emphasis)>,
}

/// From one `##` heading to the next.
#[derive(Debug, Default)]
pub struct Section {
    pub line: usize,
    pub heading: String,
    /// The first line of code that starts with `queens`, and the number of its line.
    pub command: Option<(usize, String)>,
    pub blocks: Vec<Block>,
}

#[derive(Debug, Default)]
pub struct Outline {
    pub title: Option<String>,
    pub sections: Vec<Section>,
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    /// Where each line but the last ends.
    line_ends: Vec<usize>,
    outline: Outline,
    /// The remarks since the last `##`. What stands before the first goes with the first stop.
    blocks: Vec<Block>,
    runs: Vec<(String, Emphasis)>,
    emphases: Vec<Emphasis>,
    /// For each open list, the number of its next item if it has numbers.
    lists: Vec<Option<u64>>,
    /// The bullet or number of an item that has no text yet.
    marker: Option<String>,
    in_code_block: bool,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        let mut reader = Reader { text, line_ends, ..Reader::default() };
        for (event, range) in Parser::new(text).into_offset_iter() {
            reader.take(event, range);
        }
        reader.end_section();
        reader.outline
    }
}

impl Reader<'_> {
    fn take(&mut self, event: Event, range: Range<usize>) {
        let emphasis = self.emphases.last().copied().unwrap_or(Emphasis::None);
        match event {
            Event::Start(Tag::Heading { .. } | Tag::Strong) => self.emphases.push(Emphasis::Strong),
            Event::Start(Tag::Emphasis) => self.emphases.push(Emphasis::Light),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => _ = self.emphases.pop(),
            Event::End(TagEnd::Heading(level)) => self.end_heading(level, range.start),
            Event::Start(Tag::List(first)) => {
                self.end_block();
                self.lists.push(first);
            }
            Event::End(TagEnd::List(_)) => _ = self.lists.pop(),
            Event::Start(Tag::Item) => self.start_item(),
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                self.end_block();
                self.in_code_block = matches!(event, Event::Start(_));
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock) | Event::HardBreak => self.end_block(),
            Event::Text(code) if self.in_code_block => self.add_code_lines(&code, range.start),
            Event::Code(code) if self.is_whole_line(&range) && self.take_command(&code, self.line_at(range.start)) => {}
            Event::Code(code) => self.runs.push((printable(&code), Emphasis::Code)),
            // Markup is shown as it was typed.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.runs.push((printable(&text.replace(['\n', '\t'], " ")), emphasis));
            }
            Event::SoftBreak => {
                // Chinese has no spaces, so there the end of a line is none either.
                let last = self.runs.last().and_then(|(text, _)| text.chars().last());
                if last.is_some_and(|c| c.width() != Some(2)) {
                    self.runs.push((" ".to_owned(), emphasis));
                }
            }
            _ => {}
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    /// Whether nothing else is said on its line. A command in the middle of a sentence is only being spoken of.
    fn is_whole_line(&self, range: &Range<usize>) -> bool {
        let before = self.text[..range.start].chars().rev().take_while(|&c| c != '\n');
        let after = self.text[range.end..].chars().take_while(|&c| c != '\n');
        !before.chain(after).any(char::is_alphanumeric)
    }

    /// Takes `code` as what the stop shows; `false` if it is no such line, or not the first.
    fn take_command(&mut self, code: &str, line: usize) -> bool {
        let code = plain_text(code);
        let command = code.trim().trim_start_matches("$ ");
        let mut words = command.split_whitespace();
        let is_command = words.next() == Some("queens") && words.next() != Some("=");
        let waiting = self.outline.sections.last_mut().filter(|section| is_command && section.command.is_none());
        waiting.map(|section| section.command = Some((line, command.to_owned()))).is_some()
    }

    fn add_code_lines(&mut self, code: &str, offset: usize) {
        for ((line, text), shown) in (self.line_at(offset)..).zip(code.lines()).zip(printable_lines(code)) {
            if !self.take_command(text, line) {
                self.blocks.push(Block { kind: BlockKind::Code, runs: vec![(shown, Emphasis::Code)] });
            }
        }
    }

    fn start_item(&mut self) {
        self.marker = Some(match self.lists.last_mut() {
            Some(Some(next)) => format!("{}.", std::mem::replace(next, *next + 1)),
            _ => "•".to_owned(),
        });
    }

    fn end_block(&mut self) {
        let runs = std::mem::take(&mut self.runs);
        if runs.iter().any(|(text, _)| !text.trim().is_empty()) {
            let kind = match self.lists.len() {
                0 => BlockKind::Paragraph,
                depth => BlockKind::Item(self.marker.take().unwrap_or_else(|| " ".to_owned()), depth - 1),
            };
            self.blocks.push(Block { kind, runs });
        }
    }

    fn end_heading(&mut self, level: HeadingLevel, offset: usize) {
        self.emphases.pop();
        let is_title = level == HeadingLevel::H1 && self.outline.title.is_none();
        if !is_title && level != HeadingLevel::H2 {
            self.end_block();
            return;
        }
        let heading: String = self.runs.drain(..).map(|(text, _)| text).collect();
        if is_title {
            self.outline.title = Some(heading);
        } else {
            self.end_section();
            self.outline.sections.push(Section { line: self.line_at(offset), heading, ..Section::default() });
        }
    }

    fn end_section(&mut self) {
        if let Some(section) = self.outline.sections.last_mut() {
            section.blocks = std::mem::take(&mut self.blocks);
        }
    }
}
