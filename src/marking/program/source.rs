//! A student's file, as it is shown.

use unicode_width::UnicodeWidthStr;

use crate::text::notation::printable;

/// A language whose programs can be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

impl Language {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name without its folder, printable.
    pub name: String,
    pub language: Language,
    /// Printable. Line 1 of the file is the first.
    pub lines: Vec<String>,
}

/// The lines of a text, with tabs expanded and control characters spelled out.
pub fn printable_lines(text: &str) -> impl Iterator<Item = String> {
    const TAB: usize = 4;
    text.lines().map(|line| {
        let (mut shown, mut width) = (String::new(), 0);
        for (at, piece) in line.split('\t').map(printable).enumerate() {
            let gap = if at == 0 { 0 } else { TAB - width % TAB };
            shown += &" ".repeat(gap);
            shown += &piece;
            width += gap + piece.width();
        }
        shown
    })
}
