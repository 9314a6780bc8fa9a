//! The class at a glance: the tally, the students by their kind of mistake, and a table that can be sorted.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::feedback::{file_list, outcome_badge, prose, report_page};
use crate::marking::check::Task;
use crate::marking::program::Outcome;
use crate::screens::picture::escape;
use crate::text::i18n::Lang;

/// Around the JSON that the page keeps for the next marking.
const KEPT_OPENS: &str = r#"<script type="application/json" id="written">"#;
const KEPT_CLOSES: &str = "</script>";

/// One program of a class, or one submission that has none. All its text is printable.
pub struct RosterRow {
    pub name: String,
    pub id: String,
    /// The file that has the line, or else the one that starts.
    pub file: String,
    /// Each file of the submission, and whether it is part of a program that is marked.
    pub files: Vec<(String, bool)>,
    pub outcome: Outcome,
    pub line: Option<u32>,
    pub summary: String,
    /// What follows a number of students, as in `7 did not undo a diagonal`. `None` for a pass.
    pub kind: Option<&'static str>,
    pub is_one_of_several: bool,
    /// The file of the student's page.
    pub page: Option<String>,
}

impl RosterRow {
    /// Whether the mark is left to the teacher.
    pub fn needs_a_look(&self) -> bool {
        self.outcome == Outcome::Unsure || self.is_one_of_several
    }

    pub fn reason_to_look(&self, lang: Lang) -> &'static str {
        if self.is_one_of_several { lang.kind_several() } else { self.kind.unwrap_or_default() }
    }

    fn other_files(&self, lang: Lang) -> String {
        if matches!(self.files[..], [] | [(_, true)]) {
            return String::new();
        }
        format!(
            "<details><summary>{}</summary>{}</details>",
            lang.report_files(self.files.len()),
            file_list(&self.files, lang)
        )
    }

    fn link(&self) -> String {
        format!("<a href=\"{}\">{}</a>", escape(self.page.as_deref().unwrap_or_default()), escape(&self.name))
    }
}

/// `kept` is JSON, which [`kept_in_roster`] gives back.
pub fn roster_page(rows: &[RosterRow], task: Task, kept: &str, lang: Lang) -> String {
    let mut body = format!("<p class=\"task\">{}</p><div class=\"tally\">", prose(&task_words(task, lang)));
    for outcome in [Outcome::Pass, Outcome::Fail, Outcome::Unsure] {
        let count = rows.iter().filter(|row| row.outcome == outcome).count();
        _ = write!(
            body,
            "<div class=\"{}\" style=\"flex-grow:{count}\"><b>{count}</b> {}</div>",
            outcome.name(),
            outcome.word(lang)
        );
    }
    body += "</div><div class=\"columns\">";
    let failed = rows.iter().filter(|row| row.outcome == Outcome::Fail);
    body += &groups(lang.report_mistakes(), failed.filter_map(|row| Some((row.kind?, row))), lang);
    let to_do = rows.iter().filter(|row| row.needs_a_look());
    body += &groups(lang.class_to_do(), to_do.map(|row| (row.reason_to_look(lang), row)), lang);

    let headings = [
        lang.column_name_heading(),
        lang.column_id(),
        lang.column_file(),
        lang.column_outcome(),
        lang.column_line(),
        lang.column_summary(),
    ];
    let headings: String = headings.iter().map(|heading| format!("<th><button>{heading}</button></th>")).collect();
    _ = write!(body, "</div><h2>{}</h2><table><thead><tr>{headings}</tr></thead><tbody>", lang.report_everyone());
    for row in rows {
        let line = row.line.map(|line| line.to_string()).unwrap_or_default();
        let cells = [
            row.link(),
            escape(&row.id),
            escape(&row.file) + &row.other_files(lang),
            outcome_badge(row.outcome, lang),
            line,
            prose(&row.summary),
        ];
        _ = writeln!(body, "<tr><td>{}</td></tr>", cells.join("</td><td>"));
    }
    _ = write!(body, "</tbody></table>{KEPT_OPENS}{}{KEPT_CLOSES}", kept.replace('<', "\\u003c"));
    report_page(lang.report_title(), body, String::new(), include_str!("../../../assets/report/sort.js"), lang)
}

pub fn kept_in_roster(page: &str) -> Option<&str> {
    Some(page.split_once(KEPT_OPENS)?.1.split_once(KEPT_CLOSES)?.0)
}

fn task_words(task: Task, lang: Lang) -> String {
    let mut options = Vec::from_iter(task.hints.size.map(|size| format!("--size {size}")));
    options.extend(task.needs_all_boards.then(|| "--complete".to_owned()));
    options.extend(task.needs_total.then(|| "--total".to_owned()));
    options.extend(task.needs_one_board.then(|| "--one".to_owned()));
    if options.is_empty() {
        lang.report_no_task().to_owned()
    } else {
        lang.report_task(&format!("`{}`", options.join(" ")))
    }
}

/// Students under a heading, by kind, the largest group first. Nothing if there are none.
fn groups<'a>(heading: &str, members: impl Iterator<Item = (&'static str, &'a RosterRow)>, lang: Lang) -> String {
    let mut by_kind: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (kind, row) in members {
        by_kind.entry(kind).or_default().push(row.link());
    }
    by_kind.values_mut().for_each(Vec::dedup);
    let mut groups: Vec<(&str, Vec<String>)> = by_kind.into_iter().collect();
    groups.sort_by_key(|(_, links)| std::cmp::Reverse(links.len()));
    let group = |(kind, links): &(&str, Vec<String>)| {
        format!("<dt>{}</dt><dd>{}</dd>", lang.report_kind(links.len(), kind), links.join(lang.program_list_comma()))
    };
    if groups.is_empty() {
        String::new()
    } else {
        format!("<div><h2>{heading}</h2><dl>{}</dl></div>", groups.iter().map(group).collect::<String>())
    }
}
