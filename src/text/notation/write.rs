//! Solutions as text, in the formats of `queens solve`.

use std::io::{self, Write};

use serde::Serialize;

use crate::engine::board::Position;
use crate::text::i18n::Lang;

/// A way to write solutions down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Array,
    OneBased,
    Grid,
    Prose,
    Json,
    Fen,
    Leetcode,
}

/// A solution in the JSON format.
#[derive(Serialize)]
struct SolutionRecord<'a> {
    index: u64,
    #[serde(serialize_with = "columns")]
    queens: &'a Position,
}

fn columns<S: serde::Serializer>(board: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.queens().map(|queen| queen.col))
}

/// Writes full boards, each with its number in the search, as a complete text.
pub fn write_boards(
    out: &mut dyn Write,
    format: Format,
    lang: Lang,
    boards: impl IntoIterator<Item = (u64, Position)>,
) -> io::Result<()> {
    let mut writer = BoardWriter::new(format, lang);
    boards.into_iter().try_for_each(|(index, board)| writer.write(out, index, &board))?;
    writer.finish(out)
}

/// Writes boards one at a time, as they are found.
pub struct BoardWriter {
    format: Format,
    lang: Lang,
    has_written: bool,
    /// The text of one board. Millions pass through here, so it is put together from bytes, without `write!`.
    text: Vec<u8>,
}

impl BoardWriter {
    pub const fn new(format: Format, lang: Lang) -> Self {
        Self { format, lang, has_written: false, text: Vec::new() }
    }

    pub fn write(&mut self, out: &mut dyn Write, index: u64, board: &Position) -> io::Result<()> {
        let n = board.size().get();
        let text = &mut self.text;
        text.clear();
        match self.format {
            Format::Array => rows(text, board, ["[", ", ", "]\n"], number),
            Format::OneBased => rows(text, board, ["", " ", "\n"], |text, col| number(text, col + 1)),
            Format::Grid => rows(text, board, ["", "\n", "\n\n"], |text, col| squares(text, col, n)),
            Format::Prose => {
                writeln!(text, "{}", self.lang.prose_heading(index))?;
                for queen in board.queens() {
                    writeln!(text, "{}", self.lang.prose_queen(queen.row + 1, queen.col + 1))?;
                }
                text.push(b'\n');
            }
            Format::Json => {
                serde_json::to_writer(&mut *text, &SolutionRecord { index, queens: board })?;
                text.push(b'\n');
            }
            Format::Fen => rows(text, board, ["", "/", " w - - 0 1\n"], |text, col| rank(text, col, n)),
            Format::Leetcode => {
                text.push(if self.has_written { b',' } else { b'[' });
                rows(text, board, ["[\"", "\",\"", "\"]"], |text, col| squares(text, col, n));
            }
        }
        self.has_written = true;
        out.write_all(text)
    }

    /// Closes the one format that holds all its boards in a single list.
    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Leetcode => out.write_all(if self.has_written { b"]\n" } else { b"[]\n" }),
            _ => Ok(()),
        }
    }
}

#[inline(always)]
fn rows(text: &mut Vec<u8>, board: &Position, [open, between, close]: [&str; 3], row: impl Fn(&mut Vec<u8>, usize)) {
    text.extend_from_slice(open.as_bytes());
    for queen in board.queens() {
        if queen.row > 0 {
            text.extend_from_slice(between.as_bytes());
        }
        row(text, queen.col);
    }
    text.extend_from_slice(close.as_bytes());
}

/// A number below 100. Whether it has tens is as good as random, so the tens are always written and maybe overwritten.
fn number(text: &mut Vec<u8>, n: usize) {
    let units_at = text.len() + usize::from(n >= 10);
    text.push(b'0' + (n / 10) as u8);
    text.truncate(units_at);
    text.push(b'0' + (n % 10) as u8);
}

fn squares(text: &mut Vec<u8>, col: usize, n: usize) {
    text.extend((0..n).map(|at| if at == col { b'Q' } else { b'.' }));
}

fn rank(text: &mut Vec<u8>, col: usize, n: usize) {
    if col > 0 {
        number(text, col);
    }
    text.push(b'Q');
    if col + 1 < n {
        number(text, n - 1 - col);
    }
}
