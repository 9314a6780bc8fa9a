//! The report of `check` for a person to read.

use super::table::row;
use super::{diagram, lang};
use crate::engine::board::{Coords, Position, Size};
use crate::marking::check::{BoardFlaw, Claims, Diagnosis, Report, Skip, Skipped, Task};
use crate::text::notation::printable;
use crate::text::notation::read::{Board, Doubt, Form, Unread, Why};
use crate::text::numbers::Num;

/// Drawings are tall, and a few show the pattern.
const DRAWN: usize = 3;
/// The most characters that are quoted from a line.
const QUOTED: usize = 72;

/// Everything about one file: how it was read, a paragraph for each kind of fault, and the verdict.
pub fn full(report: &Report, name: &str, coords: Coords, task: Task) -> String {
    let colon = lang().check_colon();
    let mut opening = vec![format!("{name}{colon}{}", read_as(report))];
    opening.extend((report.echoes > 0).then(|| lang().check_echoes(report.echoes.into())));
    opening.extend(report.skipped.iter().map(skipped));
    opening.extend(report.doubts.iter().map(|doubt| match *doubt {
        Doubt::Size(other) | Doubt::SpareNumber(other) => lang().doubt_size(other),
        Doubt::Base => lang().doubt_base(report.size),
    }));
    let findings = [
        unread(report),
        invalid(report, coords),
        repeats(report, coords),
        missing(report, coords),
        total(report),
        diagnosis(report),
    ];
    let mut paragraphs: Vec<String> =
        findings.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect();
    let between = if paragraphs.is_empty() { "\n" } else { "\n\n" };
    paragraphs.insert(0, opening.join("\n"));
    paragraphs.push(format!("{}{colon}{}", verdict(report, task), tally(report, task).join(lang().check_comma())));
    paragraphs.join(between)
}

/// One line for a file among several, its name padded to `width`.
pub fn brief(report: &Result<&Report, String>, name: &str, width: usize, task: Task) -> String {
    let lang = lang();
    let (verdict, details) = match report {
        Err(message) => (lang.verdict_error(), message.lines().next().unwrap_or_default().to_owned()),
        Ok(report) => {
            let mut parts = tally(report, task);
            parts.extend((!report.skipped.is_empty()).then(|| lang.tally_skipped().to_owned()));
            parts.extend(report.diagnosis.map(|diagnosis| lang.tally_mistake(diagnosis.name())));
            parts.extend((!report.doubts.is_empty()).then(|| lang.tally_doubt().to_owned()));
            let details = [read_as(report), parts.join(lang.check_comma())].join(lang.check_colon());
            (verdict(report, task), details)
        }
    };
    row(name, width, verdict, &details)
}

/// The complaint about a file that gets no verdict.
pub fn no_board(report: &Report, name: &str, size: Option<Size>) -> String {
    let lang = lang();
    if let [Doubt::SpareNumber(larger), ..] = report.doubts[..] {
        return format!("{}\n{}", lang.no_reading(name), lang.no_reading_spare_number(report.size, larger));
    }
    if report.is_guess {
        return format!("{}\n{}", lang.no_reading(name), lang.no_reading_but(&read_as(report), report.size));
    }
    let what = size.map_or_else(|| lang.no_board(name), |size| lang.no_board_of_size(name, size));
    let advice = match (report.unread.first.first(), report.skipped.first(), report.claims.chief()) {
        (Some(unread), ..) => lang.no_board_but(unread.line, &quote(unread.text)),
        _ if report.diagnosis.is_some() => lang.no_board_no_copy().to_owned(),
        (_, _, Some(total)) if size.is_none() => lang.no_board_but_total(total.line, total.value.into()),
        (_, Some(first), _) => skipped(first),
        (_, _, Some(total)) => lang.no_board_uncounted(total.value.into(), report.size),
        _ => lang.no_board_forms().to_owned(),
    };
    format!("{what}\n{advice}")
}

fn skipped(&Skipped { why, count, first_line }: &Skipped) -> String {
    let lang = lang();
    let count = count.into();
    match why {
        Skip::EmptyBoard => lang.skipped_empty(count, first_line),
        Skip::Axis => lang.skipped_axis(count, first_line),
        Skip::Remark => lang.skipped_remark(count, first_line),
        Skip::Trace => lang.skipped_trace(first_line),
        Skip::OtherSize(size) => lang.skipped_size(size, first_line),
    }
}

fn read_as(report: &Report) -> String {
    if report.is_count_only() {
        return lang().check_read_total(report.size);
    }
    let form = |form: &Form| match (form, report.bases.pair) {
        (Form::List, _) => lang().form_lists(report.bases.list),
        (Form::Pairs, (row, col)) if row == col => lang().form_pairs(row),
        (Form::Pairs, (row, col)) => lang().form_mixed_pairs(row, col),
        (Form::Grid, _) => lang().form_grids().to_owned(),
        (Form::Squares, _) => lang().form_squares().to_owned(),
        (Form::Fen, _) => lang().form_fen().to_owned(),
    };
    let forms: Vec<String> = report.forms.iter().map(form).collect();
    lang().check_read_as(report.boards().into(), report.size, &forms.join(lang().check_and()))
}

fn verdict(report: &Report, task: Task) -> &'static str {
    if report.passes(task) { lang().verdict_pass() } else { lang().verdict_fail() }
}

fn tally(report: &Report, task: Task) -> Vec<String> {
    let lang = lang();
    let false_total = report.claims.false_total.zip(report.solutions);
    let false_total = false_total.map(|(total, all)| lang.tally_wrong_count(total.value.into(), all.into()));
    let false_total = false_total.or(report.claims.impossible_total.map(|_| lang.tally_impossible_total().to_owned()));
    if report.is_count_only()
        && let Some(all) = report.solutions
    {
        let right = match report.passes(task) {
            true => lang.tally_right_count(all.into()),
            false if task.needs_one_board => lang.tally_no_board().to_owned(),
            false => lang.tally_count_alone(all.into()),
        };
        return vec![false_total.unwrap_or(right)];
    }
    let lacks_total = task.needs_total && report.claims.true_total.is_none() && false_total.is_none();
    let any = |count: usize| (count > 0).then_some(Num::from(count));
    let missing = match report.missing().zip(report.solutions) {
        None => lang.tally_uncounted().to_owned(),
        Some((0, _)) => lang.tally_complete().to_owned(),
        Some((_, all)) if report.passes(task) => lang.tally_part(report.valid.into(), all.into()),
        Some((missing, _)) => lang.tally_missing(missing.into()),
    };
    let parts = [
        Some(lang.tally_valid(report.valid.into())),
        any(report.invalid.count).map(|count| lang.tally_invalid(count)),
        any(report.repeats.count).map(|count| lang.tally_repeats(count)),
        any(report.unread.count).map(|count| lang.tally_unread(count)),
        Some(missing),
        false_total,
        lacks_total.then(|| lang.tally_no_total().to_owned()),
    ];
    parts.into_iter().flatten().collect()
}

/// A heading over the first few of `count` items, each of one or more lines. Nothing if there are none.
fn section(heading: String, count: usize, items: impl Iterator<Item = String>) -> Vec<String> {
    let mut items: Vec<String> = items.collect();
    if count > items.len() {
        items.push(lang().check_more((count - items.len()).into()));
    }
    let indented = items.iter().flat_map(|item| item.lines()).map(|line| format!("  {line}"));
    if count == 0 { Vec::new() } else { [heading].into_iter().chain(indented).collect() }
}

fn unread(report: &Report) -> Vec<String> {
    let item = |&Unread { line, text, why }: &Unread| {
        let why = match why {
            Why::Numbers(found) => lang().unread_numbers(found.into(), report.size),
            Why::Rows(found) => lang().unread_rows(found.into(), report.size),
            Why::Queens(found) => lang().unread_queens(found.into(), report.size),
            Why::Garbled => lang().unread_garbled(report.size),
        };
        format!("{}{why}\n    {}", lang().check_line(line), quote(text))
    };
    section(
        lang().heading_unread(report.unread.count.into()),
        report.unread.count,
        report.unread.first.iter().map(item),
    )
}

fn quote(text: &str) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let start: String = chars.by_ref().take(QUOTED).collect();
    printable(&start) + if chars.next().is_some() { " ..." } else { "" }
}

fn invalid(report: &Report, coords: Coords) -> Vec<String> {
    let item = |(board, fault): &(Board, BoardFlaw)| {
        let drawing = diagram::draw(board, *fault, report.size, coords).join("\n  ");
        format!("{}{}\n  {drawing}", lang().check_line(board.line), explain(board, *fault, report, coords))
    };
    let items = report.invalid.first.iter().take(DRAWN).map(item);
    section(lang().heading_invalid(report.invalid.count.into()), report.invalid.count, items)
}

fn explain(board: &Board, fault: BoardFlaw, report: &Report, coords: Coords) -> String {
    let lang = lang();
    let size = report.size;
    match fault {
        BoardFlaw::EmptyRow(row) => lang.fault_empty_row(coords.row_number(row, size)),
        BoardFlaw::Attack(one, other, _) if one == other => lang.fault_named_twice(&coords.square(one, size)),
        BoardFlaw::Attack(one, other, line) => {
            lang.fault_attack(&coords.square(one, size), &coords.square(other, size), lang.shared_line(line))
        }
        // A number that is off the board is given as the file has it, so that it can be found there.
        BoardFlaw::OffBoard((row, col)) => {
            let last = size.get() as i32 - 1;
            let (row_base, col_base) = match board.form {
                Form::List => (0, report.bases.list),
                Form::Pairs => report.bases.pair,
                _ => (1, 1),
            };
            if (0..=last).contains(&row) {
                lang.fault_column(coords.row_number(row as usize, size), col + col_base, col_base, last + col_base)
            } else {
                let row = if board.form == Form::Squares { last - row } else { row };
                lang.fault_row(row + row_base, row_base, last + row_base)
            }
        }
    }
}

/// `[1, 3, 0, 2]` or `[2, 4, 1, 3]`, as the file counts, so that it can be looked for there; or `b4 d3 a2 c1`.
fn board_text(board: &Position, report: &Report, coords: Coords) -> String {
    if coords == Coords::Chess {
        return board.queens().map(|queen| coords.square(queen, board.size())).collect::<Vec<_>>().join(" ");
    }
    let base = report.forms.iter().find_map(|form| match form {
        Form::List => Some(report.bases.list),
        Form::Pairs => Some(report.bases.pair.1),
        _ => None,
    });
    let coords = base.map_or(coords, |base| if base == 0 { Coords::Zero } else { Coords::One });
    format!("[{}]", board.queens().map(|queen| coords.col(queen.col)).collect::<Vec<_>>().join(", "))
}

fn repeats(report: &Report, coords: Coords) -> Vec<String> {
    let items = report.repeats.first.iter().map(|repeat| {
        lang().check_line(repeat.line)
            + &lang().check_repeat(&board_text(&repeat.solution, report, coords), repeat.first_line)
    });
    section(lang().heading_repeats(report.repeats.count.into()), report.repeats.count, items)
}

fn missing(report: &Report, coords: Coords) -> Vec<String> {
    if report.is_count_only() {
        return Vec::new();
    }
    let Some((missing, all)) = report.missing().zip(report.solutions) else {
        return vec![lang().check_uncounted(report.size)];
    };
    let item =
        |(index, board): &(usize, Position)| lang().check_missing((*index).into(), &board_text(board, report, coords));
    section(lang().heading_missing(missing.into(), all.into()), missing, report.first_missing.iter().map(item))
}

fn total(report: &Report) -> Vec<String> {
    match (report.claims, report.solutions) {
        _ if report.is_count_only() => Vec::new(),
        (Claims { false_total: Some(total), .. }, Some(all)) => {
            vec![lang().check_false_total(total.line, total.value.into(), all.into())]
        }
        (Claims { impossible_total: Some(line), .. }, _) => vec![lang().check_impossible_total(line)],
        (Claims { vague_total: Some(total), true_total: None, .. } | Claims { stray_total: Some(total), .. }, _) => {
            vec![lang().check_vague_total(total.line, total.value.into())]
        }
        _ => Vec::new(),
    }
}

fn diagnosis(report: &Report) -> Vec<String> {
    let lang = lang();
    let Some(diagnosis) = report.diagnosis else { return Vec::new() };
    let text = match diagnosis {
        Diagnosis::NoCopy => lang.explain_no_copy().to_owned(),
        Diagnosis::Test { mistake, is_whole, step, .. } => {
            let fault = lang.explain_test(mistake);
            let why = match is_whole {
                true if report.is_count_only() => lang.explain_count(fault),
                true => lang.explain_all(fault),
                false => lang.explain_start(fault),
            };
            let watch = if diagnosis.is_mirrored() { lang.explain_watch_mirrored() } else { lang.explain_watch() };
            format!("{why}\n{watch}\n    queens {} --mistake {} --step {step}", report.size, mistake.name())
        }
    };
    section(lang.heading_mistake(diagnosis.name()), 1, [text].into_iter())
}
