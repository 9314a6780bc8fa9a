//! What a teacher says at a stop. All its text is printable.

use crate::text::notation::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Light,
    Strong,
    Code,
}

/// A stretch of text with one emphasis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inline {
    pub text: String,
    pub emphasis: Emphasis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Paragraph(Vec<Inline>),
    /// With its bullet or its number, and the number of lists around its own.
    Item {
        marker: String,
        depth: usize,
        text: Vec<Inline>,
    },
    /// With the language to colour it as; none for plain text.
    Code {
        lines: Vec<String>,
        language: Option<Code>,
    },
    Table(RemarkTable),
    /// It follows the paragraph that holds its description.
    Image(Image),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RemarkTable {
    /// For each column.
    pub is_flush_right: Vec<bool>,
    /// The heads come first.
    pub rows: Vec<Vec<Vec<Inline>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub line: usize,
    /// Its file or its address, as it was typed.
    pub source: String,
    /// The file itself as a `data:` address, once it has been read for slides.
    pub data: Option<String>,
}

pub fn without_emphasis(text: &[Inline]) -> String {
    text.iter().map(|inline| inline.text.as_str()).collect()
}
