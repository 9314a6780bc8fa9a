//! `marks.csv`: our columns, with all that the teacher has typed into the last one.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::screens::export::RosterRow;
use crate::text::i18n::plain_spaces;

const COLUMNS: [&str; 6] = ["name", "id", "file", "outcome", "line", "summary"];
const NAME: usize = 0;
const ID: usize = 1;
const FILE: usize = 2;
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

/// A row of the last sheet.
struct OldRow {
    ours: Cells,
    theirs: Vec<String>,
}

pub struct OldSheet {
    /// The headings of the teacher's own columns.
    headings: Vec<String>,
    rows: Vec<OldRow>,
    /// The rows as we wrote them.
    written: Vec<Cells>,
}

impl OldSheet {
    /// `None` if its rows cannot be told apart any more.
    pub fn read(text: &str, written: Vec<Cells>) -> Option<Self> {
        // A spreadsheet saves with the separator of its own language.
        b",;\t".iter().find_map(|&separator| {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let records: Vec<csv::StringRecord> = reader.records().collect::<Result<_, _>>().ok()?;
            let (heading, records) = records.split_first()?;
            let places = COLUMNS.map(|column| heading.iter().position(|cell| cell.trim().eq_ignore_ascii_case(column)));
            places[NAME]?;
            let width = records.iter().map(csv::StringRecord::len).fold(heading.len(), usize::max);
            let others: Vec<usize> = (0..width).filter(|&at| !places.contains(&Some(at))).collect();
            let cell = |record: &csv::StringRecord, at: usize| record.get(at).unwrap_or_default().to_owned();
            let row = |record: &csv::StringRecord| OldRow {
                ours: places.map(|place| place.map(|at| cell(record, at)).unwrap_or_default()),
                theirs: others.iter().map(|&at| cell(record, at)).collect(),
            };
            let headings = others.iter().map(|&at| cell(heading, at)).collect();
            Some(Self { headings, rows: records.iter().map(row).collect(), written: written.clone() })
        })
    }
}

/// A spreadsheet may drop the mark that keeps a cell text, and the zeros before a number.
fn as_saved(cell: &str) -> &str {
    cell.trim().trim_start_matches(['\'', '0'])
}

/// For each of some rows, the one among the others that is about the same work. Rows that agree in more are paired first.
fn pair(rows: &[&Cells], others: &[&Cells]) -> Vec<Option<usize>> {
    let mut pairs = vec![None; rows.len()];
    let mut is_taken = vec![false; others.len()];
    for columns in [&[NAME, ID, FILE][..], &[NAME, ID], &[ID, FILE]] {
        let key =
            |cells: &Cells| -> Vec<String> { columns.iter().map(|&at| as_saved(&cells[at]).to_owned()).collect() };
        let mut free: BTreeMap<Vec<String>, Vec<usize>> = BTreeMap::new();
        for at in (0..others.len()).rev().filter(|&at| !is_taken[at]) {
            free.entry(key(others[at])).or_default().push(at);
        }
        for (row, pair) in
            rows.iter().zip(&mut pairs).filter(|(row, pair)| pair.is_none() && !row[columns[0]].is_empty())
        {
            *pair = free.get_mut(&key(row)).and_then(Vec::pop);
            if let Some(at) = *pair {
                is_taken[at] = true;
            }
        }
    }
    pairs
}

/// The new sheet. A cell that the teacher typed over stays so, unless our own has changed since: then both are kept,
/// theirs in a column of its own. A row of theirs that is about nobody in the class goes at the end.
pub fn merged(new: &[Cells], old: Option<OldSheet>) -> Result<Vec<u8>> {
    let OldSheet { mut headings, rows, written } =
        old.unwrap_or(OldSheet { headings: Vec::new(), rows: Vec::new(), written: Vec::new() });
    let old_cells: Vec<&Cells> = rows.iter().map(|row| &row.ours).collect();
    let as_written = pair(&old_cells, &written.iter().collect::<Vec<_>>());
    let is_typed = |row: usize, column: usize| {
        let cell = as_saved(&rows[row].ours[column]);
        !cell.is_empty() && as_written[row].is_none_or(|at| as_saved(&written[at][column]) != cell)
    };
    let pairs = pair(&new.iter().collect::<Vec<_>>(), &old_cells);

    let mut records: Vec<Vec<String>> = Vec::new();
    for (cells, &pair) in new.iter().zip(&pairs) {
        let mut record = cells.to_vec();
        if let Some(row) = pair {
            record.extend(rows[row].theirs.iter().cloned());
            for column in
                (0..COLUMNS.len()).filter(|&column| is_typed(row, column) && rows[row].ours[column] != cells[column])
            {
                let typed = rows[row].ours[column].clone();
                if as_written[row].is_some_and(|at| written[at][column] == cells[column]) {
                    record[column] = typed;
                    continue;
                }
                let heading = format!("{} (typed)", COLUMNS[column]);
                if !headings.contains(&heading) {
                    headings.push(heading.clone());
                }
                let at = COLUMNS.len() + headings.iter().position(|other| *other == heading).unwrap_or(0);
                record.resize(record.len().max(at + 1), String::new());
                record[at] = if record[at].is_empty() { typed } else { format!("{}; {typed}", record[at]) };
            }
        }
        records.push(record);
    }
    let mut is_paired = vec![false; rows.len()];
    pairs.iter().flatten().for_each(|&row| is_paired[row] = true);
    for (at, row) in rows.iter().enumerate().filter(|&(at, _)| !is_paired[at]) {
        if row.theirs.iter().any(|cell| !cell.is_empty()) || (0..COLUMNS.len()).any(|column| is_typed(at, column)) {
            records.push([&row.ours[..], &row.theirs].concat());
        }
    }

    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let heading: Vec<String> = COLUMNS.iter().map(|&column| column.to_owned()).chain(headings).collect();
    writer.write_record(&heading)?;
    for mut record in records {
        record.resize(heading.len(), String::new());
        // A spreadsheet drops our mark when it saves, and a student's name is then a formula again.
        for column in [NAME, FILE] {
            record[column] = as_text(&record[column]);
        }
        writer.write_record(&record)?;
    }
    Ok(writer.into_inner()?)
}
