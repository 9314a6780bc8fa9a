//! Boards and squares to text, and text to boards.

mod clean;
mod grid;
mod listing;
pub mod read;
mod write;

pub use clean::{clean_text, decode, decode_as, plain_text};
pub use grid::{Grid, GridError, grid_text};
pub use listing::{Code, CodeLine};
pub use write::{BoardWriter, Format, write_boards};

/// A user's text with its control characters spelled out, so that it stays text wherever it is written.
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if c.is_control() || reorders(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}
