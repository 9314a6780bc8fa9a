//! A student's file, as it is shown.

use crate::text::notation::Code;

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

    /// One of the listings' languages that has the same comments.
    pub const fn comment_style(self) -> Code {
        if matches!(self, Self::Python) { Code::Python } else { Code::C }
    }

    /// Whether names need no declaration, and nothing is compiled beforehand.
    pub const fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }
}

/// A line of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// Which of its files; the one that starts is 0.
    pub file: usize,
    /// From 1.
    pub line: u32,
}

#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name without its folder, printable.
    pub name: String,
    pub language: Language,
    /// Printable. Line 1 of the file is the first.
    pub lines: Vec<String>,
}

impl Source {
    /// A line, counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.lines.get((number as usize).checked_sub(1)?).map(String::as_str)
    }
}
