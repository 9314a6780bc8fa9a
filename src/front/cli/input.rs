//! Reads a user's file, or standard input, as text.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use anyhow::{Result, anyhow};

use super::lang;
use crate::text::notation::{clean_text, printable};

/// The path that means standard input.
pub const STANDARD_INPUT: &str = "-";

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if path == Path::new(STANDARD_INPUT) {
        lang().standard_input().to_owned()
    } else {
        printable(&path.to_string_lossy())
    }
}

/// The clean text of a file of at most `limit_mib` MiB.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String> {
    Ok(clean_text(&read(path, limit_mib)?))
}

pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let bytes = read_bytes(path, limit_mib << 20).map_err(|error| cannot_read(path, &error))?;
    bytes.ok_or_else(|| anyhow!(lang().input_too_large(&name(path), limit_mib)))
}

pub fn cannot_read(path: &Path, error: &io::Error) -> anyhow::Error {
    let why = match error.kind() {
        ErrorKind::NotFound => lang().no_such_file().to_owned(),
        ErrorKind::IsADirectory => lang().is_a_folder().to_owned(),
        ErrorKind::PermissionDenied => lang().not_permitted().to_owned(),
        _ => error.to_string(),
    };
    anyhow!(lang().cannot_read(&name(path), &why))
}

/// `None` if there are more than `limit` bytes.
fn read_bytes(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if path == Path::new(STANDARD_INPUT) {
        io::stdin().lock().take(limit + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        if file.metadata()?.len() > limit {
            return Ok(None);
        }
        // A pipe or a device does not tell its length.
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}
