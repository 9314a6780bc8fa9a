//! The real values of a program's variables, as its watchpoints wrote them in a second run.
//!
//! A watchpoint writes one line. It starts with U+001E, the number of records so far and the watchpoint's own number. Each
//! part after that starts with U+001F: a name and its value, or `@`, an array's name and the indices looked at.

use std::ops::Range;

use super::{CodePart, Examination, Location};
use crate::text::notation::printable;

/// A loop that never ends writes lines without number.
const MOST_SNAPSHOTS: usize = 30_000;

/// Where a watchpoint stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Watchpoint {
    pub at: Location,
    pub function: Option<String>,
    pub part: CodePart,
    /// It stands after the statement of its line, and not before it.
    pub is_after: bool,
}

/// A value, as printable text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    One(String),
    List(Vec<Value>),
    Set(Vec<Value>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    pub value: Value,
}

/// An element that a line looks at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArrayAccess {
    pub array: String,
    pub indices: Vec<i64>,
}

/// What one watchpoint saw, once.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub records: u32,
    pub watchpoint: Watchpoint,
    pub variables: Vec<Variable>,
    pub accesses: Vec<ArrayAccess>,
}

/// Why there are no values to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoValues {
    /// The second run made other moves than the first.
    RanDifferently,
    DoesNotBuild,
}

/// The values during some steps of a search.
#[derive(Clone, Debug)]
pub struct Inspection {
    /// Step 1 is the first move.
    pub steps: Range<usize>,
    pub snapshots: Result<Vec<Snapshot>, NoValues>,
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
    /// The snapshots that were taken while so many records had been written.
    pub fn between(&self, after: u32, until: u32) -> &[Snapshot] {
        let snapshots = self.snapshots.as_deref().unwrap_or_default();
        let count_until = |records: u32| snapshots.partition_point(|snapshot| snapshot.records <= records);
        &snapshots[count_until(after.min(until))..count_until(until)]
    }
}

impl Snapshot {
    /// The lines of watchpoints among whatever else a program wrote to its standard error.
    pub fn read_all(text: &str, watchpoints: &[Watchpoint]) -> Vec<Self> {
        let lines = text.split('\u{1e}').skip(1).filter_map(|rest| Some(rest.split_once('\n')?.0));
        lines.filter_map(|line| Self::read(line, watchpoints)).take(MOST_SNAPSHOTS).collect()
    }

    fn read(line: &str, watchpoints: &[Watchpoint]) -> Option<Self> {
        let mut parts = line.trim_end().split('\u{1f}');
        let (records, watchpoint) = parts.next()?.split_once(' ')?;
        let watchpoint = watchpoints.get(watchpoint.parse::<usize>().ok()?)?.clone();
        let mut snapshot =
            Self { records: records.parse().ok()?, watchpoint, variables: Vec::new(), accesses: Vec::new() };
        for part in parts {
            let mut words = part.split(' ').filter(|word| !word.is_empty());
            let name = printable(words.next()?);
            match name.strip_prefix('@') {
                Some(array) => {
                    let indices: Option<Vec<i64>> = words.map(|word| word.parse().ok()).collect();
                    snapshot.accesses.extend(indices.map(|indices| ArrayAccess { array: array.to_owned(), indices }));
                }
                None => snapshot
                    .variables
                    .extend(Value::read(words.next()?, &mut words, 0).map(|value| Variable { name, value })),
            }
        }
        Some(snapshot)
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        self.variables.iter().find(|variable| variable.name == name).map(|variable| &variable.value)
    }
}

impl Value {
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
        indices.iter().try_fold(self, |value, &index| value.items().get(index))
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

    fn snapshot(parts: &str) -> Snapshot {
        let watchpoint =
            Watchpoint { at: Location { file: 0, line: 1 }, function: None, part: CodePart::Search, is_after: false };
        let text = format!("noise\n\u{1e}7 0\u{1f}{}\n\u{1e}cut short", parts.replace('|', "\u{1f}"));
        Snapshot::read_all(&text, &[watchpoint]).pop().unwrap()
    }

    #[test]
    fn a_line_is_read_and_what_cannot_be_shown_is_left_out() {
        let snapshot = snapshot("row 2|file ?|nodes [ ? ? ]|up { 3 5 }|@board 1 -1");
        assert_eq!(snapshot.variables.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["row", "up"]);
        assert_eq!(snapshot.accesses, [ArrayAccess { array: "board".to_owned(), indices: vec![1, -1] }]);
    }

    #[test]
    fn changes_are_found_by_index_in_lists_and_by_value_in_sets() {
        let before = snapshot("board [ [ . . ] [ . . ] ]|up { 3 5 }|path [ 1 ]");
        let after = snapshot("board [ [ . . ] [ Q . ] ]|up { 1 3 5 }|path [ 1 3 ]");
        let changes = |name: &str| after.value(name).unwrap().changes_from(before.value(name));
        assert_eq!(
            [changes("board"), changes("up"), changes("path")],
            [vec![vec![1, 0]], vec![vec![0]], vec![vec![1]]]
        );
    }
}
