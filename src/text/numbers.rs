//! Numbers as people read them.

use std::fmt;

/// A number shown with commas between the thousands: `17,868`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Num(pub u128);

impl From<u64> for Num {
    fn from(n: u64) -> Self {
        Self(n.into())
    }
}

impl From<usize> for Num {
    fn from(n: usize) -> Self {
        Self(n as u128)
    }
}

impl fmt::Display for Num {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&grouped(&self.0))
    }
}

/// The same for a whole number of any type.
pub fn grouped(number: &impl fmt::Display) -> String {
    let mut text = number.to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// A number in full, and then in as many of thousands, millions and billions as it has: `27358`, `27k`.
fn roundings(number: u64) -> impl Iterator<Item = String> {
    let units = [(1_000, 'k'), (1_000_000, 'M'), (1_000_000_000, 'G')];
    let reached = units.into_iter().filter(move |&(unit, _)| number >= unit);
    std::iter::once(number.to_string()).chain(reached.map(move |(unit, suffix)| format!("{}{suffix}", number / unit)))
}

/// The most exact way of writing a number in so many characters, if there is one.
pub fn fitting(number: u64, width: usize) -> Option<String> {
    roundings(number).find(|text| text.len() <= width)
}

/// A number in four figures where that can be done: `2056`, `27k`, `171M`.
pub fn short(number: u64) -> String {
    let has_few_figures = |text: &String| text.trim_end_matches(['k', 'M', 'G']).len() <= 4;
    roundings(number).find(has_few_figures).or_else(|| roundings(number).last()).unwrap_or_default()
}

/// `1 step`, `2,056 steps`: a number with an English noun whose plural takes an s.
pub fn plural(n: Num, noun: &str) -> String {
    format!("{n} {noun}{}", if n == Num(1) { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_rounded_down_to_the_room_that_they_have() {
        let shown = [0, 9_999, 10_000, 1_234_567, 171_000_000, 20_000_000_000_000].map(short);
        assert_eq!(shown, ["0", "9999", "10k", "1234k", "171M", "20000G"]);
        assert_eq!(fitting(1_234_567, 4).as_deref(), Some("1M"));
        assert_eq!(fitting(999, 2), None);
    }

    #[test]
    fn thousands_are_separated() {
        let shown = [0, 999, 1000, 17868, 384412, 2887216498].map(|n| Num(n).to_string());
        assert_eq!(shown, ["0", "999", "1,000", "17,868", "384,412", "2,887,216,498"]);
    }
}
