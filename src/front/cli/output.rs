//! Where results go, and how a command says "no".

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};

use super::lang;

/// Runs `write` on buffered standard output, and flushes it.
pub fn to_stdout<T>(write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|value| out.flush().map(|()| value)).context(lang().cannot_write_output())
}

/// Whether the reader has merely had enough, as `head` does.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A message with its control characters spelled out, so that a value quoted in it cannot drive the terminal.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(crate::text::notation::printable).collect::<Vec<String>>().join("\n")
}
