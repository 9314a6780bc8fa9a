//! The shape `Total: 92`: how many boards a program says that it found.

use super::tokens::{Number, is_among, mentions, words};
use crate::engine::board::Size;

#[rustfmt::skip]
const COUNTED: [&str; 9] = [
    "solutions", "ways", "answers", "results", "boards", "placements", "arrangements", "configurations", "possibilities",
];
const TOTAL: [&str; 9] = ["total", "count", "cnt", "sum", "ans", "共", "总", "数", "合计"];
const CHINESE_COUNTED: [&str; 8] = ["种", "个解", "组", "个方案", "个结果", "个答案", "个可行", "个不同"];
/// What else programs count.
#[rustfmt::skip]
const MEASURES: [&str; 24] = [
    "time", "elapsed", "took", "ms", "us", "ns", "seconds", "real", "user", "sys", "steps", "nodes", "calls",
    "backtracks", "tries", "attempts", "checks", "comparisons", "iterations", "conflicts", "时", "秒", "次", "步",
];
/// Words that ask for N, as in `请输入皇后个数: 8`.
const PROMPT: [&str; 3] = ["enter", "input", "输入"];
/// What follows a number that is the size of the board.
const SIZE: [&str; 4] = ["queen", "queens", "x", "皇后"];

/// A number that may be the count of the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub line: usize,
    pub value: u64,
    /// It stands alone on its line, so it may as well be N or a running number.
    pub bare: bool,
}

/// The total that a sentence states.
pub fn stated(text: &str, numbers: &[Number]) -> Option<u64> {
    let counts = |text: &str| mentions(text, &TOTAL) || mentions(text, &COUNTED);
    let is_total = |at: usize| {
        let Number { before, .. } = numbers[at];
        let after = numbers[last_group(numbers, at)].after.trim_start();
        let (lead, next) = (words(before).next_back().unwrap_or_default(), words(after).next().unwrap_or_default());
        let in_clause = after.starts_with(char::is_alphabetic);
        if lead.ends_with('第') || is_among(lead, &["n", "first", "前", "x"]) {
            return false;
        }
        let is_other = in_clause && (is_among(next, &MEASURES) || is_among(next, &SIZE));
        let noun = words(after).take(2).any(|word| is_among(word, &COUNTED)) || after.starts_with("solution(s)");
        if CHINESE_COUNTED.iter().any(|noun| after.starts_with(noun)) || in_clause && noun && !is_other {
            return true;
        }
        let clause = before.rsplit([',', ';', '.']).next().unwrap_or_default();
        let announced =
            before.trim_end().ends_with([':', '=', '为', '是', '有']) || is_among(lead, &["is", "total", "found"]);
        let tells = |text: &str| text.split(':').any(|part| counts(part) && !is_prompt(part));
        let counted = tells(clause) || at > 0 && at + 1 == numbers.len() && tells(numbers[0].before);
        announced && counted && !after.starts_with('-') && !is_other && !is_measure(clause)
    };
    // Most lines are headings, which this rules out cheaply.
    let may_state = counts(text) || !text.is_ascii() || text.contains("(s)");
    let at = (0..numbers.len()).find(|&at| may_state && numbers[at].value >= 0 && is_total(at))?;
    let digits: String = numbers[at..=last_group(numbers, at)].iter().map(|number| number.digits).collect();
    digits.parse().ok()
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
    let mut groups = digits.split(',');
    let grouped = groups.next()?.len() <= 3 && groups.all(|group| group.len() == 3);
    if grouped { digits.replace(',', "").parse().ok() } else { digits.parse().ok() }
}

/// Picks the file's total from among the numbers that might be it.
#[derive(Debug, Default)]
pub struct Totals {
    /// The latest few: a program may print a running count, and at the end both all and distinct solutions.
    stated: Vec<Total>,
    /// The last bare number and how many boards came before it.
    bare: Option<(Total, usize)>,
}

impl Totals {
    const KEPT: usize = 4;

    pub fn add(&mut self, total: Total, boards_before: usize) {
        if total.bare {
            self.bare = Some((total, boards_before));
            return;
        }
        if self.stated.len() == Self::KEPT {
            self.stated.remove(1);
        }
        self.stated.push(total);
    }

    /// The total, given how many boards there were in the end, and how many were `printed` counting every form.
    pub fn pick(&self, boards: usize, printed: usize, size: Size) -> Option<Total> {
        let agreeing = self.stated.iter().find(|total| total.value == boards as u64);
        let is_total = |&(total, before): &(Total, usize)| {
            let echoes_size = total.value == size.get() as u64 && total.value != boards as u64;
            before == printed || before == 0 && !echoes_size
        };
        agreeing.or(self.stated.last()).copied().or(self.bare.filter(is_total).map(|(total, _)| total))
    }
}
