//! Tells a board that cannot be read, which must be reported, from a title, a date or a timing, which must not.

use super::tokens::{Number, words};
use super::{Why, list, total};

/// What is wrong with a piece that has no shape, if it seems to have been meant as a board of size `n`.
pub fn of(text: &str, numbers: &[Number], n: usize, is_joined: bool) -> Option<Why> {
    if total::is_measure(text) {
        return None;
    }
    if let Some(last) = numbers.last().filter(|last| is_joined && list::is_nearly_joined(last, n)) {
        return Some(Why::Numbers(last.digits.len()));
    }
    let run = list::run(numbers, n);
    let wordy = words(text).count();
    let are_small = |numbers: &[Number]| list::are_columns(numbers.iter().map(|number| number.value), n.max(32));
    let has_stray_word = numbers.len() > run.len() + 1 && numbers.len() > 2.max(n / 2) && 2 * wordy < numbers.len();
    if has_stray_word && are_small(numbers) || run.len() == n && n > 3 {
        return Some(Why::Garbled);
    }
    // Dates and versions are three numbers too, so a run that short must look the part.
    let are_columns = run.iter().all(|number| (-1..=n as i32).contains(&number.value));
    let is_cut = wordy == 0 && !run.is_empty() && text.rfind('[') > text.rfind(']');
    let is_short_list = are_columns && (is_cut || run.len() == 3 && (wordy == 0 || n < 6));
    if is_short_list || run.len() > 3 && are_small(run) {
        return Some(Why::Numbers(run.len()));
    }
    let is_drawn = text.contains('Q') && words(text).all(|word| word.bytes().all(|letter| letter == b'Q'));
    (is_drawn && text.len() > 3).then_some(Why::Garbled)
}
