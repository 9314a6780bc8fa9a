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
        let mut text = self.0.to_string();
        for at in (1..text.len()).rev().skip(2).step_by(3) {
            text.insert(at, ',');
        }
        f.pad(&text)
    }
}

/// A number in four figures at most: `2056`, `27k`, `171M`.
pub fn short(number: u64) -> String {
    let units = [(1, ""), (1_000, "k"), (1_000_000, "M"), (1_000_000_000, "G")];
    let (unit, suffix) = units.into_iter().find(|&(unit, _)| number / unit < 10_000).unwrap_or(units[3]);
    format!("{}{suffix}", number / unit)
}

/// `1 step`, `2,056 steps`: a number with an English noun whose plural takes an s.
pub fn plural(n: Num, noun: &str) -> String {
    format!("{n} {noun}{}", if n.0 == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_separated() {
        let shown = [0, 999, 1000, 17868, 384412, 2887216498].map(|n| Num(n).to_string());
        assert_eq!(shown, ["0", "999", "1,000", "17,868", "384,412", "2,887,216,498"]);
    }
}
