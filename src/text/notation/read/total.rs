//! The shape `Total: 92`: how many solutions a program says that it found.

use super::Found;
use super::tokens::{Number, is_among, mentions, tokenize, words};
use crate::engine::board::Size;

#[rustfmt::skip]
const SOLUTIONS: [&str; 11] = [
    "solutions", "ways", "answers", "results", "arrangements", "configurations", "possibilities", "lösungen",
    "soluciones", "soluções", "soluzioni",
];
/// Other words that settle what is counted, once a number is known to be a count.
const OF_SOLUTIONS: [&str; 8] = ["solution", "answer", "解", "种", "方案", "法", "答案", "结果"];
/// These may be solutions, or what was tried on the way.
const PERHAPS_SOLUTIONS: [&str; 2] = ["boards", "placements"];
const TOTAL: [&str; 12] = ["total", "count", "cnt", "sum", "ans", "answer", "result", "res", "共", "总", "数", "合计"];
/// Words that leave a total a total of solutions.
#[rustfmt::skip]
const FILLERS: [&str; 21] = [
    "total", "count", "cnt", "sum", "ans", "the", "is", "number", "no", "of", "final", "found", "for", "n", "x", "in",
    "共", "总数", "总计", "合计", "计数",
];
/// Words that leave some solutions all of them.
#[rustfmt::skip]
const NEUTRAL: [&str; 26] = [
    "there", "are", "were", "was", "has", "have", "we", "got", "all", "to", "a", "on", "s", "possible", "valid",
    "different", "queen", "queens", "eight", "problem", "puzzle", "board", "chessboard", "size", "ms", "seconds",
];
const CHINESE_COUNTED: [&str; 8] = ["种", "个解", "组", "个方案", "个结果", "个答案", "个可行", "个不同"];
const CLASSES: [&str; 9] =
    ["unique", "distinct", "fundamental", "symmetry", "symmetric", "classes", "本质", "独立", "对称"];
/// What else programs count.
#[rustfmt::skip]
const MEASURES: [&str; 24] = [
    "time", "elapsed", "took", "ms", "us", "ns", "seconds", "real", "user", "sys", "steps", "nodes", "calls",
    "backtracks", "tries", "attempts", "checks", "comparisons", "iterations", "conflicts", "时", "秒", "次", "步",
];
/// Words that make a count one of work done, whatever else it is called.
#[rustfmt::skip]
const EFFORT: [&str; 24] = [
    "checked", "tried", "tested", "explored", "visited", "examined", "evaluated", "considered", "invalid", "failed",
    "rejected", "partial", "placed", "moves", "states", "recursions", "recursive", "backtracking", "operations",
    "generations", "restarts", "fitness", "cost", "runtime",
];
const EXPECTED: [&str; 9] = ["expected", "expect", "should", "known", "应为", "应该", "期望", "预期", "理论"];
/// Words that ask for N, as in `请输入皇后个数: 8`.
const PROMPT: [&str; 3] = ["enter", "input", "输入"];
/// What follows a number that is the size of the board.
const SIZE: [&str; 4] = ["queen", "queens", "x", "皇后"];

/// A number that may be the count of the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub line: usize,
    pub value: u64,
    pub wording: Wording,
    /// The size that its own line names, as in `8 queens: 92 solutions`.
    pub size: Option<Size>,
}

/// What the words around a total call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// There are none: it stands alone on its line.
    Bare,
    Solutions,
    /// `Solutions with a queen in a corner`, which has words that we do not know.
    SomeSolutions,
    /// `Unique solutions`, which some say of the classes and some of all solutions.
    Distinct,
    /// `Total placements`, which may count something else.
    Vague,
}

/// The total that a sentence states.
pub fn stated<'a>(text: &'a str, numbers: &[Number], line: usize) -> Option<Found<'a>> {
    // Most lines are headings, which this rules out cheaply.
    if !speaks_of_a_count(text) && text.is_ascii() && !text.contains("(s)") && !text.contains("1 solution") {
        return None;
    }
    let Some(at) = (0..numbers.len()).find(|&at| is_total(text, numbers, at)) else {
        return is_fraction_of_solutions(text).then_some(Found::ImpossibleTotal(line));
    };
    let number = &numbers[at];
    if number.value < 0 {
        // `Solutions: None` may only be what the function that printed them returned.
        let is_number = number.digits == "NaN" || number.digits.starts_with(|c: char| c.is_ascii_digit());
        let is_count = is_number || mentions(text, &["total", "count", "number", "共", "数"]);
        let wording = wording(&text.replacen(number.digits, "", 1));
        return (is_count && wording == Wording::Solutions).then_some(Found::ImpossibleTotal(line));
    }
    let digits: String = numbers[at..=last_group(numbers, at)].iter().map(|number| number.digits).collect();
    let size = numbers.iter().find(|number| is_size(number)).and_then(|number| Size::new(number.value as usize));
    Some(Found::Total(Total { line, value: bare(&digits)?, wording: wording(text), size }))
}

/// Whether a sentence such as `Number of solutions: 11.5` would state a total, but for its decimal point.
fn is_fraction_of_solutions(text: &str) -> bool {
    let has_fraction = text.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b'.', b'0'..=b'9']));
    if !has_fraction || !mentions(text, &SOLUTIONS) || wording(text) != Wording::Solutions {
        return false;
    }
    let whole = text.replace('.', "");
    let mut numbers = Vec::new();
    tokenize(&whole, &mut numbers);
    (0..numbers.len()).any(|at| is_total(&whole, &numbers, at))
}

fn speaks_of_a_count(text: &str) -> bool {
    let counts =
        |word: &str| is_among(word, &TOTAL) || is_among(word, &SOLUTIONS) || is_among(word, &PERHAPS_SOLUTIONS);
    words(text).any(counts) || text.contains("of solution")
}

fn names_solutions(text: &str) -> bool {
    mentions(text, &SOLUTIONS) || mentions(text, &PERHAPS_SOLUTIONS)
}

fn is_total(text: &str, numbers: &[Number], at: usize) -> bool {
    let number = &numbers[at];
    let clause_before = number.before.rsplit([',', ';', '.', '(']).next().unwrap_or_default();
    let after = numbers[last_group(numbers, at)].after.trim_start();
    let clause_after = after.split([',', ';', '.', '(']).next().unwrap_or_default();
    let lead = words(number.before).next_back().unwrap_or_default();
    let next = words(after).next().filter(|word| after.starts_with(word)).unwrap_or_default();

    let is_ordinal = lead.ends_with('第') || is_among(lead, &["first", "前"]);
    let is_expected = mentions(clause_before, &EXPECTED) || mentions(clause_after, &["expected"]);
    let is_effort = mentions(clause_before, &EFFORT) || mentions(clause_after, &EFFORT) || is_among(next, &MEASURES);
    if is_ordinal || is_expected || is_effort || is_size(number) {
        return false;
    }
    let has_noun = !next.is_empty() && words(after).take(2).any(names_solutions) || after.starts_with("solution(s)");
    if has_noun || number.value == 1 && next == "solution" || CHINESE_COUNTED.iter().any(|noun| after.starts_with(noun))
    {
        return true;
    }
    let is_announced = number.before.trim_end().ends_with([':', '=', '为', '是', '有'])
        || is_among(lead, &["is", "are", "total", "found", "got"]);
    let tells = |text: &str| text.split(':').any(|part| speaks_of_a_count(part) && !is_prompt(part));
    let closes_sentence = at > 0 && at + 1 == numbers.len();
    let is_counted = tells(clause_before)
        || closes_sentence && tells(numbers[0].before)
        || is_among(lead, &["found", "got"]) && names_solutions(text);
    is_announced && is_counted && !after.starts_with('-') && !is_measure(clause_before)
}

/// The 8 of `N = 8`, `8-queens` or `8x8`.
fn is_size(number: &Number) -> bool {
    let lead = words(number.before).next_back().unwrap_or_default();
    let next = words(number.after).next().unwrap_or_default();
    let is_named_next = number.after.trim_start_matches([' ', '-']).starts_with(next) && is_among(next, &SIZE);
    is_among(lead, &["n", "x", "size"]) || is_named_next
}

fn wording(text: &str) -> Wording {
    if mentions(text, &CLASSES) {
        Wording::Distinct
    } else if words(text).all(|word| is_among(word, &FILLERS)) {
        Wording::Solutions
    } else if mentions(text, &SOLUTIONS) || mentions(text, &OF_SOLUTIONS) {
        // Chinese has no spaces, so there a word cannot be told from its neighbours.
        let lists: [&[&str]; 4] = [&SOLUTIONS, &OF_SOLUTIONS, &FILLERS, &NEUTRAL];
        let is_known = |word: &str| !word.is_ascii() || lists.iter().any(|list| is_among(word, list));
        if words(text).all(is_known) { Wording::Solutions } else { Wording::SomeSolutions }
    } else {
        Wording::Vague
    }
}

/// Whether some text is about time or effort.
pub fn is_measure(text: &str) -> bool {
    mentions(text, &MEASURES)
}

/// Whether some text asks the user for something.
pub fn is_prompt(text: &str) -> bool {
    mentions(text, &PROMPT)
}

/// Where the number that starts at `at` ends, if it is written like `14,200`.
fn last_group(numbers: &[Number], at: usize) -> usize {
    at + numbers[at + 1..].iter().take(5).take_while(|group| group.before == "," && group.digits.len() == 3).count()
}

/// The value of a line that is a number and nothing else.
pub fn bare(text: &str) -> Option<u64> {
    let digits = text.trim();
    let digits = digits.strip_suffix(".0").unwrap_or(digits);
    let mut groups = digits.split(',');
    let grouped = groups.next()?.len() <= 3 && groups.all(|group| group.len() == 3);
    if grouped { digits.replace(',', "").parse().ok() } else { digits.parse().ok() }
}

/// Gathers the numbers that might be totals, and drops those that only number the boards or repeat N.
#[derive(Debug, Default)]
pub struct Totals {
    seen: Vec<TotalCandidate>,
    /// The last of them has counted up from 0 or 1 with no board between, so only its last value is kept.
    is_counting_up: bool,
}

#[derive(Clone, Copy, Debug)]
struct TotalCandidate {
    total: Total,
    boards_before: usize,
}

impl Totals {
    /// Totals stand at the start or the end of a file, so of very many the middle ones can go.
    const MOST: usize = 128;

    pub fn add(&mut self, total: Total, boards_before: usize) {
        let counts_on = self.seen.last().is_some_and(|last| {
            let is_alike = last.boards_before == boards_before && last.total.wording == total.wording;
            let follows = last.total.value.checked_add(1) == Some(total.value) && last.total.size == total.size;
            is_alike && follows && (self.is_counting_up || last.total.value <= 1)
        });
        self.is_counting_up = counts_on;
        if counts_on {
            self.seen.pop();
        } else if self.seen.len() == Self::MOST {
            self.seen.remove(Self::MOST / 2);
        }
        self.seen.push(TotalCandidate { total, boards_before });
    }

    /// The totals of a file that has so many `boards`, counting every form.
    pub fn into_totals(mut self, boards: usize, size: Size) -> Vec<Total> {
        let repeats_size = self.seen.first().is_some_and(|first| {
            let is_size = first.total.value == size.get() as u64 && size.get() > 1;
            is_size && first.boards_before == 0 && matches!(first.total.wording, Wording::Bare | Wording::Vague)
        });
        if repeats_size {
            self.seen.remove(0);
        }
        // A number between two boards belongs to a board, and so does its like over the first or under the last.
        let is_between = |sighting: &TotalCandidate| (1..boards).contains(&sighting.boards_before);
        let wording = self.seen.iter().find(|sighting| is_between(sighting)).map(|sighting| sighting.total.wording);
        self.seen.retain(|sighting| !is_between(sighting));
        let is_alike = |sighting: &TotalCandidate, before: usize| {
            Some(sighting.total.wording) == wording && sighting.boards_before == before
        };
        let over_first = self.seen.iter().rposition(|sighting| is_alike(sighting, 0));
        let under_last = self.seen.iter().position(|sighting| is_alike(sighting, boards));
        let under_last = under_last.filter(|&at| self.seen[at].total.value != boards as u64);
        if let Some(at) = over_first.or(under_last) {
            self.seen.remove(at);
        }
        self.seen.into_iter().map(|sighting| sighting.total).collect()
    }
}
