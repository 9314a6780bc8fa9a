//! A student's variables at a step, each element marked if it has just changed, is looked at, or was left set.

use crate::marking::program::{ArrayAccess, Snapshot, Value};
use crate::story::step::{CellMark, ValueCell, ValueRow, ValueShape, Values};

/// An element of a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellPath {
    pub name: String,
    pub indices: Vec<usize>,
}

impl CellPath {
    /// Where an access falls, if that is inside its array. Python counts a negative index from the end.
    pub fn of_access(access: &ArrayAccess, snapshot: &Snapshot, counts_back: bool) -> Option<Self> {
        let mut value = snapshot.value(&access.array)?;
        let mut indices = Vec::new();
        for &index in &access.indices {
            let length = value.items().len() as i64;
            let index = usize::try_from(if index < 0 && counts_back { index + length } else { index }).ok()?;
            value = value.items().get(index)?;
            indices.push(index);
        }
        Some(Self { name: access.array.clone(), indices })
    }

    /// `board[1][2]`.
    pub fn text(&self) -> String {
        self.indices.iter().fold(self.name.clone(), |text, index| format!("{text}[{index}]"))
    }
}

impl Values {
    /// `earlier` gives a variable's value before the step. Of a long array, about `enough` elements are shown.
    pub fn of<'a>(
        snapshot: &Snapshot,
        earlier: impl Fn(&str) -> Option<&'a Value>,
        marked: &[(CellPath, CellMark)],
        enough: usize,
    ) -> Self {
        let mut rows = Vec::new();
        for variable in &snapshot.variables {
            let value = &variable.value;
            let changes = earlier(&variable.name).map(|earlier| value.changes_from(Some(earlier))).unwrap_or_default();
            let cell = |value: &Value, indices: &[usize]| {
                let marks = marked.iter().filter(|(path, _)| path.name == variable.name && path.indices == indices);
                let changed = changes.iter().any(|path| path.starts_with(indices));
                let mark = marks.map(|&(_, mark)| mark).max().unwrap_or(if changed {
                    CellMark::Changed
                } else {
                    CellMark::Plain
                });
                ValueCell { text: value.text(), mark }
            };
            let line = |value: &Value, outer: &[usize]| -> Vec<ValueCell> {
                value.items().iter().enumerate().map(|(at, item)| cell(item, &[outer, &[at]].concat())).collect()
            };
            let (shape, lines) = match value {
                Value::One(_) => (ValueShape::Single, vec![vec![cell(value, &[])]]),
                Value::Set(_) => (ValueShape::Set, vec![line(value, &[])]),
                Value::List(items) if matches!(items.first(), Some(Value::List(_))) => {
                    (ValueShape::Grid, items.iter().enumerate().map(|(at, row)| line(row, &[at])).collect())
                }
                Value::List(_) => (ValueShape::List, vec![without_unused_end(line(value, &[]), enough)]),
            };
            rows.push(ValueRow { name: variable.name.clone(), shape, lines });
        }
        Self::Read { function: snapshot.watchpoint.function.clone(), rows }
    }
}

/// An array is often declared far longer than it need be.
fn without_unused_end(mut cells: Vec<ValueCell>, enough: usize) -> Vec<ValueCell> {
    let Some(last) = cells.last().map(|last| last.text.clone()) else { return cells };
    let used = cells.iter().rposition(|cell| cell.text != last || cell.mark != CellMark::Plain).map_or(0, |at| at + 1);
    if cells.len() > used.max(enough) + 1 {
        cells.truncate(used.max(enough));
        cells.push(ValueCell { text: "…".to_owned(), mark: CellMark::Plain });
    }
    cells
}
