//! A student's file as the code pane shows it.

use crate::marking::program::{Examination, Location};
use crate::story::step::{Listing, Section, Statement};

/// The file of a student's that holds a line, at that line.
pub fn listing(examination: &Examination, at: Option<Location>) -> Listing {
    let file = at.map_or(examination.main_file(), |at| at.file);
    let source = &examination.sources[file];
    let statement =
        |text: &String| Statement { text: text.clone(), section: Section::Search, causes: None, faulty: false };
    let mut lines: Vec<Statement> = source.lines.iter().map(statement).collect();
    // The first moves are enough to tell which line does what, and so where a click sets which breakpoint.
    let recording = examination.search.iter().filter(|recording| recording.file == file);
    for early in recording.flat_map(|recording| recording.moves.iter().take(2000)) {
        if let Some(statement) = index(early.line).and_then(|at| lines.get_mut(at)) {
            statement.causes.get_or_insert(early.kind);
        }
    }
    // Once another line is known to be the one to change, none is marked until the student asks for it.
    let is_to_blame = |at: &Location| at.file == file && examination.found_mend().is_none_or(|mend| mend.at == *at);
    if let Some(statement) =
        examination.line_to_show().filter(is_to_blame).and_then(|at| lines.get_mut(index(at.line)?))
    {
        statement.faulty = true;
    }
    Listing {
        file: Some(source.name.clone()),
        language: source.language.comment_style(),
        lines,
        current: at.and_then(|at| index(at.line)),
        ..Listing::default()
    }
}

/// Where a line is in the listing, given its number in the file.
fn index(line: u32) -> Option<usize> {
    (line as usize).checked_sub(1)
}
