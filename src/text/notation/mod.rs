//! Boards and squares to text, and text to boards.

mod clean;
mod grid;
mod listing;
#[cfg(feature = "marking")]
pub mod read;
mod write;

pub use clean::{clean_text, decode, decode_as, plain_text};
pub use grid::{Grid, GridError, grid_text};
pub use listing::{Code, CodeLine, Version};
use unicode_width::UnicodeWidthStr;
pub use write::{BoardWriter, Format, write_boards};

/// A user's text with its control characters spelled out, so that it stays text wherever it is written.
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if c.is_control() || reorders(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// The lines of a text, with tabs expanded and control characters spelled out.
pub fn printable_lines(text: &str) -> impl Iterator<Item = String> {
    const TAB: usize = 4;
    text.lines().map(|line| {
        let mut shown = String::new();
        let mut width = 0;
        for (at, piece) in line.split('\t').map(printable).enumerate() {
            let gap = if at == 0 { 0 } else { TAB - width % TAB };
            shown += &" ".repeat(gap);
            shown += &piece;
            width += gap + piece.width();
        }
        shown
    })
}
