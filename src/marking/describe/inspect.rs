//! What the real values of a student's variables add to a step: its lines one by one, and the flag that was left set.

use std::collections::BTreeMap;
use std::ops::Range;

use super::listing::listing;
use super::values::CellPath;
use crate::engine::board::Square;
use crate::engine::search::Kind;
use crate::marking::program::{CodePart, Examination, FaultKind, Inspection, Language, Location, Snapshot, Value};
use crate::story::playback::Replay;
use crate::story::scene::Tint;
use crate::story::step::{CellMark, Narration, Step, Values};
use crate::text::i18n::{Lang, capital};

/// The values are read for so many steps on either side of the one in view.
const AROUND: usize = 100;
/// The queen who was not undone is looked for so many steps back.
const FURTHEST_BACK: usize = 600;

/// The steps to read the values of, while this one is in view.
pub fn steps_to_inspect(examination: &Examination, replay: &Replay) -> Range<usize> {
    let step = replay.played();
    let around = step.saturating_sub(AROUND)..step + AROUND;
    let fault = examination.fault.as_ref().filter(|fault| around.contains(&fault.step));
    let start = fault
        .and_then(|_| step_not_undone(examination, replay))
        .map_or(around.start, |(placed, _)| placed.min(around.start));
    start..around.end
}

/// What the watchpoints saw during the step in view.
pub fn snapshots_of_step<'a>(inspection: &'a Inspection, examination: &Examination, step: usize) -> &'a [Snapshot] {
    inspection.between(examination.records_at(step.saturating_sub(1)), examination.records_at(step))
}

/// The step that placed the queen who was not undone, and her square.
fn step_not_undone(examination: &Examination, replay: &Replay) -> Option<(usize, Square)> {
    let fault = examination.fault.as_ref()?;
    let queen = examination.queen_not_undone()?;
    let at = replay.moves()[..fault.step].iter().rposition(|it| it.kind == Kind::Place && it.square() == queen)?;
    (fault.step - at <= FURTHEST_BACK).then_some((at + 1, queen))
}

/// A step, with the values that have been read around it.
pub struct Inspector<'a> {
    pub examination: &'a Examination,
    pub replay: &'a Replay,
    pub inspection: &'a Inspection,
    pub lang: Lang,
}

/// What the values show.
pub struct Findings {
    pub values: Values,
    /// The sentence about one line of the step.
    pub told: Option<Narration>,
    /// At the first fault: the flag that is still set, and that the test never gets to the attacker.
    pub stale: Option<String>,
    pub unreached: Option<String>,
}

impl Findings {
    pub const fn of(values: Values) -> Self {
        Self { values, told: None, stale: None, unreached: None }
    }
}

impl<'a> Inspector<'a> {
    /// The last that was seen of the search itself when a step was over.
    fn snapshot_after(&self, step: usize) -> Option<&'a Snapshot> {
        let so_far = self.inspection.between(0, self.examination.records_at(step));
        so_far.iter().rfind(|snapshot| snapshot.watchpoint.part == CodePart::Search)
    }

    /// Lights the squares that the step looks at, or its line `line` if they are gone through one by one.
    pub fn inspect(&self, step: &mut Step, line: Option<usize>) -> Findings {
        let played = self.replay.played();
        let snapshots = snapshots_of_step(self.inspection, self.examination, played);
        let enough = 2 * self.replay.recording().size.get() + 1;
        if let Some(at) = line.filter(|&at| at < snapshots.len()) {
            let snapshot = &snapshots[at];
            let looked_at: Vec<(CellPath, CellMark)> =
                self.cells(snapshot).map(|cell| (cell, CellMark::LookedAt)).collect();
            let earlier =
                snapshots[..at].iter().rfind(|earlier| earlier.watchpoint.function == snapshot.watchpoint.function);
            step.listing = listing(self.examination, Some(snapshot.watchpoint.at));
            self.light(step, &snapshots[..at], Tint::Placed);
            self.light(step, &snapshots[at..=at], Tint::Cursor);
            let values = Values::of(snapshot, |name| earlier?.value(name), &looked_at, enough);
            return Findings { told: Some(self.tell_line(snapshot)), ..Findings::of(values) };
        }
        let mut findings = Findings::of(Values::Missing(self.lang.values_none_yet()));
        let Some(snapshot) = self.snapshot_after(played) else { return findings };
        let mut marked = Vec::new();
        match self.examination.fault.as_ref().filter(|fault| fault.step == played).map(|fault| fault.kind) {
            Some(FaultKind::RejectedSafe) => {
                if let Some((cell, sentence)) = self.left_set(snapshot, snapshots) {
                    marked.push((cell, CellMark::LeftSet));
                    findings.stale = Some(sentence);
                }
            }
            Some(FaultKind::AcceptedAttacked(attack)) => {
                let visited: Vec<Square> =
                    self.tests(snapshots).flat_map(|snapshot| self.squares(snapshot, step)).collect();
                if !visited.is_empty() && !visited.contains(&attack.by) {
                    findings.unreached = Some(self.lang.never_reached().to_owned());
                }
                self.light(step, snapshots, Tint::Placed);
            }
            _ => {}
        }
        let earlier = self.snapshot_after(played.saturating_sub(1));
        findings.values = Values::of(snapshot, |name| earlier?.value(name), &marked, enough);
        findings
    }

    fn tell_line(&self, snapshot: &Snapshot) -> Narration {
        let lang = self.lang;
        let line = capital(&self.examination.line_name(snapshot.watchpoint.at, lang));
        let function =
            &snapshot.watchpoint.function.as_ref().map(|name| lang.inside_function(name)).unwrap_or_default();
        let sentence = if snapshot.watchpoint.is_after {
            lang.inside_after(&line, function)
        } else {
            lang.inside_before(&line, function)
        };
        let mut looks = Vec::new();
        let mut cells: Vec<CellPath> = self.cells(snapshot).collect();
        cells.dedup();
        for cell in cells.iter().take(3) {
            let value = snapshot.value(&cell.name).and_then(|variable| variable.at(&cell.indices));
            looks.extend(value.map(|value| lang.inside_looks(&cell.text(), &value.text())));
        }
        Narration::new("▸", lang.badge_line(), Tint::Plain, sentence, looks.join(lang.program_sentence_gap()))
    }

    fn cells(&self, snapshot: &'a Snapshot) -> impl Iterator<Item = CellPath> {
        let counts_back = self.examination.sources[0].language == Language::Python;
        snapshot.accesses.iter().filter_map(move |access| CellPath::of_access(access, snapshot, counts_back))
    }

    /// Of the snapshots of a step, those up to the last line of its safety test.
    fn tests(&self, snapshots: &'a [Snapshot]) -> impl Iterator<Item = &'a Snapshot> {
        let has_function = snapshots.iter().any(|snapshot| snapshot.watchpoint.part == CodePart::SafetyTest);
        snapshots.iter().filter(move |snapshot| snapshot.watchpoint.part == CodePart::SafetyTest || !has_function)
    }

    /// The squares that a line looks at, with the depth as their row. An element of a grid is a square, and so is one
    /// of an array that holds the queens' columns.
    fn squares(&self, snapshot: &'a Snapshot, step: &Step) -> Vec<Square> {
        let recording = self.replay.recording();
        let tried = step.facts.happening.square();
        let queens: Vec<Square> = step.facts.position.queens().filter(|&queen| Some(queen) != tried).collect();
        let square = |cell: CellPath| {
            let (depth, choice) = match cell.indices[..] {
                [first, second] if recording.names.is_choice_first => (second, first),
                [first, second] => (first, second),
                [index] => {
                    let array = snapshot.value(&cell.name)?;
                    let holds = |queen: &Square| {
                        array.at(&[queen.row + recording.depth_base])
                            == Some(&Value::One((queen.col + recording.choice_base).to_string()))
                    };
                    let queen = queens.iter().find(|queen| queen.row + recording.depth_base == index)?;
                    return queens.iter().all(holds).then_some(*queen);
                }
                _ => return None,
            };
            Some(Square::new(depth.checked_sub(recording.depth_base)?, choice.checked_sub(recording.choice_base)?))
        };
        self.cells(snapshot)
            .filter_map(square)
            .filter(|&square| recording.size.contains(square) && Some(square) != tried)
            .collect()
    }

    fn light(&self, step: &mut Step, snapshots: &'a [Snapshot], tint: Tint) {
        for square in self.tests(snapshots).flat_map(|snapshot| self.squares(snapshot, step)).collect::<Vec<_>>() {
            let tile = step.scene.tile_mut(square);
            tile.tint = tint;
            tile.framed = true;
        }
    }

    /// The element that was set for a queen who has been lifted, and that the test now trips over.
    fn left_set(&self, now: &Snapshot, snapshots: &'a [Snapshot]) -> Option<(CellPath, String)> {
        let lang = self.lang;
        let (placed, queen) = step_not_undone(self.examination, self.replay)?;
        let queen = self.replay.recording().square_name(queen, lang);
        let looked_at: Vec<Vec<usize>> =
            snapshots.iter().flat_map(|snapshot| self.cells(snapshot)).map(|cell| cell.indices).collect();
        let since = self.inspection.between(self.examination.records_at(placed), now.records);
        let mut found = Vec::new();
        for Setting { cell, value, is_added, at } in
            settings(snapshots_of_step(self.inspection, self.examination, placed))
        {
            // If it was cleared on the way, another queen has set it again.
            let has_it = |variable: &Value| match variable {
                Value::Set(items) => items.contains(value),
                _ => variable.at(&cell.indices) == Some(value),
            };
            let in_search = since.iter().filter(|snapshot| snapshot.watchpoint.part == CodePart::Search);
            if !in_search.filter_map(|snapshot| snapshot.value(&cell.name)).all(has_it) {
                continue;
            }
            let line = self.examination.line_name(at, lang);
            match now.value(&cell.name) {
                Some(Value::Set(items)) => {
                    let Some(index) = items.iter().position(|item| item == value) else { continue };
                    let sentence = lang.still_there(&value.text(), &cell.name, &line, &queen);
                    found.push((CellPath { indices: vec![index], ..cell }, sentence));
                }
                Some(variable)
                    if variable.at(&cell.indices) == Some(value) && (is_added || looked_at.contains(&cell.indices)) =>
                {
                    let sentence = lang.still_set(&cell.text(), &value.text(), &line, &queen);
                    found.push((cell, sentence));
                }
                _ => {}
            }
        }
        found.into_iter().next()
    }
}

/// An element that a line gave a new value.
struct Setting<'a> {
    cell: CellPath,
    value: &'a Value,
    /// Its list was shorter before.
    is_added: bool,
    at: Location,
}

fn settings(snapshots: &[Snapshot]) -> Vec<Setting<'_>> {
    let mut settings = Vec::new();
    let mut known: BTreeMap<&str, &Value> = BTreeMap::new();
    let mut last_line = None;
    for snapshot in snapshots.iter().filter(|snapshot| snapshot.watchpoint.part != CodePart::SafetyTest) {
        for variable in &snapshot.variables {
            let (Some(before), Some(at)) = (known.insert(&variable.name, &variable.value), last_line) else { continue };
            for indices in variable.value.changes_from(Some(before)).into_iter().filter(|indices| !indices.is_empty()) {
                let is_added = before.at(&indices).is_none();
                let value = variable.value.at(&indices);
                let cell = CellPath { name: variable.name.clone(), indices };
                settings.extend(value.map(|value| Setting { cell, value, is_added, at }));
            }
        }
        last_line = Some(snapshot.watchpoint.at);
    }
    settings
}
