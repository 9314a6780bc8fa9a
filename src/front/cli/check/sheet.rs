//! `marks.csv`. We write it, and never read what a spreadsheet has made of it.

use anyhow::Result;

use crate::marking::report::RosterRow;
use crate::text::i18n::plain_spaces;

const COLUMNS: [&str; 6] = ["name", "id", "file", "outcome", "line", "summary"];
/// By this, Excel knows UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One row, in our columns.
pub type Cells = [String; COLUMNS.len()];

pub fn cells(row: &RosterRow) -> Cells {
    let line = row.line.map(|line| line.to_string()).unwrap_or_default();
    [row.name.as_str(), &row.id, &row.file, row.outcome.name(), &line, &row.summary].map(as_text)
}

/// A spreadsheet takes a cell that starts with one of these for a formula, even after spaces.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_formula { "'" } else { "" }, plain_spaces(text))
}

pub fn bytes(rows: &[Cells]) -> Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(COLUMNS)?;
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    Ok(writer.into_inner()?)
}
