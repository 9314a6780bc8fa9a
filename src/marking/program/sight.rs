//! The real values of a program's variables, as its watchers wrote them in a second run.
//!
//! A watcher writes one line. It starts with U+001E, the number of records so far and the watcher's own number. Each
//! part after that starts with U+001F: a name and its value, or `@`, an array's name and the indices looked at.

use std::ops::Range;

use super::{CodePart, Examination, Locus};
use crate::text::notation::printable;

/// A loop that never ends writes lines without number.
const MOST_SIGHTS: usize = 30_000;

/// Where a watcher stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Station {
    pub at: Locus,
    pub function: Option<String>,
    pub part: CodePart,
    /// It stands after the statement of its line, and not before it.
    pub is_after: bool,
}

/// A value, as printable text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Datum {
    One(String),
    List(Vec<Datum>),
    Set(Vec<Datum>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    pub datum: Datum,
}

/// An element that a line looks at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glance {
    pub array: String,
    pub indices: Vec<i64>,
}

/// What one watcher saw, once.
#[derive(Clone, Debug)]
pub struct Sight {
    pub records: u32,
    pub station: Station,
    pub variables: Vec<Variable>,
    pub glances: Vec<Glance>,
}

/// Why there are no values to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blindness {
    /// The second run made other moves than the first.
    RanDifferently,
    WatchersDoNotFit,
}

/// The values during some steps of a search.
#[derive(Clone, Debug)]
pub struct Inspection {
    /// Step 1 is the first move.
    pub steps: Range<usize>,
    pub sights: Result<Vec<Sight>, Blindness>,
}

impl Examination {
    /// How many records had been written when a step was over.
    pub fn records_at(&self, step: usize) -> u32 {
        let Ok(recording) = &self.search else { return 0 };
        let of_move = recording.moves[..step.min(recording.moves.len())].last().map(|last| last.records);
        let of_fault = self.fault.as_ref().filter(|fault| fault.step == step).and_then(|fault| fault.records);
        of_move.max(of_fault).unwrap_or(recording.records_before)
    }
}

impl Inspection {
    /// The sights that were taken while so many records had been written.
    pub fn between(&self, after: u32, until: u32) -> &[Sight] {
        let sights = self.sights.as_deref().unwrap_or_default();
        let count_until = |records: u32| sights.partition_point(|sight| sight.records <= records);
        &sights[count_until(after.min(until))..count_until(until)]
    }
}

impl Sight {
    /// The lines of watchers among whatever else a program wrote to its standard error.
    pub fn read_all(text: &str, stations: &[Station]) -> Vec<Self> {
        let lines = text.split('\u{1e}').skip(1).filter_map(|rest| Some(rest.split_once('\n')?.0));
        lines.filter_map(|line| Self::read(line, stations)).take(MOST_SIGHTS).collect()
    }

    fn read(line: &str, stations: &[Station]) -> Option<Self> {
        let mut parts = line.trim_end().split('\u{1f}');
        let (records, station) = parts.next()?.split_once(' ')?;
        let station = stations.get(station.parse::<usize>().ok()?)?.clone();
        let mut sight = Self { records: records.parse().ok()?, station, variables: Vec::new(), glances: Vec::new() };
        for part in parts {
            let mut words = part.split(' ').filter(|word| !word.is_empty());
            let name = printable(words.next()?);
            match name.strip_prefix('@') {
                Some(array) => {
                    let indices: Option<Vec<i64>> = words.map(|word| word.parse().ok()).collect();
                    sight.glances.extend(indices.map(|indices| Glance { array: array.to_owned(), indices }));
                }
                None => sight
                    .variables
                    .extend(Datum::read(words.next()?, &mut words, 0).map(|datum| Variable { name, datum })),
            }
        }
        Some(sight)
    }

    pub fn datum(&self, name: &str) -> Option<&Datum> {
        self.variables.iter().find(|variable| variable.name == name).map(|variable| &variable.datum)
    }
}

impl Datum {
    /// Lists stand in `[ ]` and sets in `{ }`. A `?` is of a type that cannot be shown.
    fn read<'a>(first: &str, words: &mut impl Iterator<Item = &'a str>, depth: usize) -> Option<Self> {
        const DEEPEST: usize = 3;
        match first {
            "?" => None,
            "[" | "{" if depth < DEEPEST => {
                let mut items = Vec::new();
                while let Some(word) = words.next().filter(|&word| word != "]" && word != "}") {
                    items.push(Self::read(word, words, depth + 1)?);
                }
                Some(if first == "[" { Self::List(items) } else { Self::Set(items) })
            }
            _ => Some(Self::One(printable(first))),
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::One(_) => &[],
            Self::List(items) | Self::Set(items) => items,
        }
    }

    /// The element at some indices.
    pub fn at(&self, indices: &[usize]) -> Option<&Self> {
        indices.iter().try_fold(self, |datum, &index| datum.items().get(index))
    }

    /// Where it differs from an earlier value, as indices. What has gone from a list or a set is nowhere.
    pub fn changes_from(&self, earlier: Option<&Self>) -> Vec<Vec<usize>> {
        let old = earlier.map_or(&[][..], Self::items);
        match self {
            _ if Some(self) == earlier => Vec::new(),
            Self::One(_) => vec![Vec::new()],
            Self::Set(items) => (0..items.len()).filter(|&at| !old.contains(&items[at])).map(|at| vec![at]).collect(),
            Self::List(items) => {
                let inside = |(at, item): (usize, &Self)| {
                    item.changes_from(old.get(at)).into_iter().map(move |rest| [vec![at], rest].concat())
                };
                items.iter().enumerate().flat_map(inside).collect()
            }
        }
    }

    pub fn text(&self) -> String {
        let items = || self.items().iter().map(Self::text).collect::<Vec<_>>().join(",");
        match self {
            Self::One(text) => text.clone(),
            Self::List(_) | Self::Set(_) => format!("({})", items()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sight(parts: &str) -> Sight {
        let station =
            Station { at: Locus { file: 0, line: 1 }, function: None, part: CodePart::Search, is_after: false };
        let text = format!("noise\n\u{1e}7 0\u{1f}{}\n\u{1e}cut short", parts.replace('|', "\u{1f}"));
        Sight::read_all(&text, &[station]).pop().unwrap()
    }

    #[test]
    fn a_line_is_read_and_what_cannot_be_shown_is_left_out() {
        let sight = sight("row 2|file ?|nodes [ ? ? ]|up { 3 5 }|@board 1 -1");
        assert_eq!(sight.variables.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["row", "up"]);
        assert_eq!(sight.glances, [Glance { array: "board".to_owned(), indices: vec![1, -1] }]);
    }

    #[test]
    fn changes_are_found_by_index_in_lists_and_by_value_in_sets() {
        let before = sight("board [ [ . . ] [ . . ] ]|up { 3 5 }|path [ 1 ]");
        let after = sight("board [ [ . . ] [ Q . ] ]|up { 1 3 5 }|path [ 1 3 ]");
        let changes = |name: &str| after.datum(name).unwrap().changes_from(before.datum(name));
        assert_eq!(
            [changes("board"), changes("up"), changes("path")],
            [vec![vec![1, 0]], vec![vec![0]], vec![vec![1]]]
        );
    }
}
