//! Tells a board that cannot be read, which must be reported, from a title, a date or a timing, which must not.

use super::tokens::{Number, words};
use super::{Why, list, total};

/// Dates and versions are three numbers too.
const LONGEST_DATE: usize = 3;

/// What is wrong with a piece that has no shape, if it may have been meant as a board of size `n`.
pub fn of(text: &str, numbers: &[Number], n: usize, is_joined: bool) -> Option<Why> {
    if total::is_measure(text) {
        return None;
    }
    if let Some(number) = numbers.iter().find(|number| is_joined && list::is_nearly_joined(number, n)) {
        return Some(Why::Numbers(number.digits.len()));
    }
    let run = list::run(numbers, n);
    let word_count = words(text).count();
    let could_be_columns = list::are_columns(numbers.iter().map(|number| number.value), n.max(32));
    if run.len() > LONGEST_DATE && run.len() == n {
        return Some(Why::Garbled);
    }
    if numbers.len() > LONGEST_DATE && could_be_columns && (word_count <= 1 || run.len() > LONGEST_DATE) {
        return Some(if numbers.len() > run.len() + 1 { Why::Garbled } else { Why::Numbers(run.len()) });
    }
    let is_cut_short = !run.is_empty() && text.rfind('[') > text.rfind(']');
    let are_columns = run.iter().all(|number| (-1..=n as i32).contains(&number.value));
    let is_short_list = word_count == 0 && (is_cut_short || run.len() == LONGEST_DATE);
    if are_columns && (is_short_list || run.len() == LONGEST_DATE && run.len() + 1 == n) {
        return Some(Why::Numbers(run.len()));
    }
    let is_drawn = text.contains('Q') && words(text).all(|word| word.bytes().all(|letter| letter == b'Q'));
    (is_drawn && text.len() > 3).then_some(Why::Garbled)
}
