//! Markdown into the little that a lesson needs: headings, cues and remarks.

use std::ops::Range;

use pulldown_cmark::{Alignment, CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use unicode_width::UnicodeWidthChar;

use super::Flaw;
use super::cue::StopOptions;
use super::remarks::{Block, Emphasis, Image, Inline, RemarkTable, without_emphasis};
use super::typed::{Joined, LessonText, TypedLine};
use crate::text::notation::{Code, printable, printable_lines};

/// From one `##` heading to the next.
#[derive(Debug, Default)]
pub struct Chapter {
    pub line: usize,
    pub heading: String,
    pub cue: Option<StopOptions>,
    pub blocks: Vec<Block>,
}

#[derive(Debug, Default)]
pub struct Outline {
    pub title: Option<String>,
    pub chapters: Vec<Chapter>,
    /// The lines with a formula or a tag for an image, which are shown as they were typed.
    pub shown_as_typed: Vec<usize>,
}

impl Outline {
    pub fn of(text: &str) -> Result<Self, Flaw> {
        let LessonText { title, mut lines } = LessonText::of(text)?;
        // The first reading finds the stops, and the second their remarks, once the cues are out of them.
        let mut cues: Vec<StopOptions> = Vec::new();
        let mut earlier = lines.as_slice();
        for chapter in Self::of_lines(&lines).chapters.iter().rev() {
            let (before, own) = earlier.split_at(earlier.partition_point(|line| line.number < chapter.line));
            cues.extend(StopOptions::find(own));
            earlier = before;
        }
        cues.reverse();
        lines.retain(|line| {
            let next = cues.get(cues.partition_point(|cue| cue.lines.end <= line.number));
            next.is_none_or(|cue| !cue.lines.contains(&line.number))
        });

        let mut outline = Self::of_lines(&lines);
        for cue in cues {
            let begun = outline.chapters.partition_point(|chapter| chapter.line <= cue.lines.start);
            if let Some(chapter) = outline.chapters[..begun].last_mut() {
                chapter.cue.get_or_insert(cue);
            }
        }
        outline.title = outline.title.or(title.as_deref().map(printable));
        Ok(outline)
    }

    fn of_lines(lines: &[TypedLine]) -> Self {
        let joined = Joined::of(lines);
        let mut outliner = Outliner::default();
        for (event, bytes) in
            Parser::new_ext(&joined.text, Options::ENABLE_TABLES | Options::ENABLE_MATH).into_offset_iter()
        {
            let line = lines[joined.line_at(bytes.start)].number;
            match event {
                Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_product(&joined.text, &bytes) => {
                    outliner.add_text("*");
                }
                Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_product(&joined.text, &bytes) => {
                    outliner.add_text("**");
                }
                Event::InlineMath(_) | Event::DisplayMath(_) => {
                    outliner.outline.shown_as_typed.push(line);
                    outliner.add_text(&joined.text[bytes]);
                }
                event => outliner.take(event, line),
            }
        }
        outliner.end_chapter();
        outliner.outline
    }
}

/// Whether what Markdown takes for emphasis is arithmetic, as the `*7*` of `8*7*6`.
fn is_product(text: &str, emphasis: &Range<usize>) -> bool {
    let Some(inside) = text[emphasis.clone()].strip_prefix('*') else { return false };
    let follows_operand = text[..emphasis.start].ends_with(|c: char| c.is_ascii_alphanumeric() || ")]!".contains(c));
    follows_operand && inside.trim_start_matches('*').starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(')
}

/// Gathers the parser's events into an outline.
#[derive(Default)]
struct Outliner {
    outline: Outline,
    /// The remarks since the last `##`. What stands before the first goes with the first stop.
    blocks: Vec<Block>,
    /// The text and the images of the block that is being read.
    text: Vec<Inline>,
    images: Vec<Image>,
    emphases: Vec<Emphasis>,
    /// For each open list, the number of its next item if it has numbers.
    lists: Vec<Option<u64>>,
    /// The bullet or number of an item that has no text yet.
    marker: Option<String>,
    /// Within a block of code: the word after its fence, and its text so far.
    code_label: String,
    code: Option<String>,
    table: RemarkTable,
    row: Vec<Vec<Inline>>,
}

impl Outliner {
    fn take(&mut self, event: Event, line: usize) {
        match event {
            Event::Start(tag) => self.start(tag, line),
            Event::End(tag) => self.end(tag, line),
            Event::Text(text) => match &mut self.code {
                Some(code) => *code += &text,
                None => self.add_text(&text),
            },
            Event::Code(code) => self.text.push(Inline { text: printable(&code), emphasis: Emphasis::Code }),
            Event::Html(html) | Event::InlineHtml(html) => {
                if html.contains("<img") {
                    self.outline.shown_as_typed.push(line);
                }
                self.add_text(&html);
            }
            Event::HardBreak => self.end_block(),
            Event::SoftBreak => {
                // Chinese has no spaces, so there the end of a line is none either.
                let last = self.text.last().and_then(|inline| inline.text.chars().last());
                if last.is_some_and(|c| c.width() != Some(2)) {
                    self.add_text(" ");
                }
            }
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag, line: usize) {
        match tag {
            Tag::Heading { .. } | Tag::Strong | Tag::TableHead => self.emphases.push(Emphasis::Strong),
            Tag::Emphasis => self.emphases.push(Emphasis::Light),
            Tag::List(first) => {
                self.end_block();
                self.lists.push(first);
            }
            Tag::Item => self.start_item(),
            Tag::CodeBlock(kind) => {
                self.end_block();
                self.code = Some(String::new());
                if let CodeBlockKind::Fenced(label) = kind {
                    self.code_label = label.to_lowercase();
                }
            }
            Tag::Table(columns) => {
                self.end_block();
                self.table.is_flush_right = columns.iter().map(|&column| column == Alignment::Right).collect();
            }
            Tag::Image { dest_url, .. } => self.images.push(Image { line, source: printable(&dest_url), data: None }),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd, line: usize) {
        match tag {
            TagEnd::Strong | TagEnd::Emphasis => _ = self.emphases.pop(),
            TagEnd::Heading(level) => self.end_heading(level, line),
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock => self.end_block(),
            TagEnd::CodeBlock => self.end_code(),
            TagEnd::TableCell => self.row.push(std::mem::take(&mut self.text)),
            TagEnd::TableHead | TagEnd::TableRow => {
                self.emphases.clear();
                self.table.rows.push(std::mem::take(&mut self.row));
            }
            TagEnd::Table => {
                self.blocks.push(Block::Table(std::mem::take(&mut self.table)));
                self.end_block();
            }
            _ => {}
        }
    }

    fn add_text(&mut self, text: &str) {
        let emphasis = self.emphases.last().copied().unwrap_or(Emphasis::None);
        self.text.push(Inline { text: printable(&text.replace(['\n', '\t'], " ")), emphasis });
    }

    fn start_item(&mut self) {
        self.marker = Some("•".to_owned());
        if let Some(Some(number)) = self.lists.last_mut() {
            self.marker = Some(format!("{number}."));
            *number += 1;
        }
    }

    fn end_block(&mut self) {
        let text = std::mem::take(&mut self.text);
        if !without_emphasis(&text).trim().is_empty() {
            self.blocks.push(match self.lists.len().checked_sub(1) {
                None => Block::Paragraph(text),
                Some(depth) => {
                    Block::Item { marker: self.marker.take().unwrap_or_else(|| " ".to_owned()), depth, text }
                }
            });
        }
        self.blocks.extend(self.images.drain(..).map(Block::Image));
    }

    fn end_code(&mut self) {
        let code = self.code.take().unwrap_or_default();
        let language = language(&std::mem::take(&mut self.code_label), &code);
        if !code.trim().is_empty() {
            self.blocks.push(Block::Code { lines: printable_lines(code.trim_matches('\n')).collect(), language });
        }
    }

    fn end_heading(&mut self, level: HeadingLevel, line: usize) {
        self.emphases.pop();
        let is_title = level == HeadingLevel::H1 && self.outline.title.is_none();
        if !is_title && level != HeadingLevel::H2 {
            self.end_block();
            return;
        }
        let heading = without_emphasis(&std::mem::take(&mut self.text));
        if is_title {
            self.outline.title = Some(heading);
        } else {
            self.end_chapter();
            self.outline.chapters.push(Chapter { line, heading, ..Chapter::default() });
        }
        self.end_block();
    }

    fn end_chapter(&mut self) {
        if let Some(chapter) = self.outline.chapters.last_mut() {
            chapter.blocks = std::mem::take(&mut self.blocks);
        }
    }
}

/// Languages are coloured alike but for their comments, which begin as C's do or as Python's.
fn language(label: &str, code: &str) -> Option<Code> {
    match label {
        "text" | "txt" | "plain" => None,
        "c" | "c++" | "cpp" | "java" | "js" | "javascript" | "rust" => Some(Code::C),
        "" if code.contains(';') => Some(Code::C),
        _ => Some(Code::Python),
    }
}
