//! Runs a program again, with watchpoints in, to read its variables during some of its steps.

use std::ops::Range;

use super::project::{Project, Trial};
use super::recipe::{self, Instrumentation};
use super::{Bundle, Failure, RunOptions};
use crate::engine::count::Monitor;
use crate::marking::code::watchers;
use crate::marking::program::{Examination, Inspection, NoValues, Snapshot, Trace};

/// The run is cut so many records after the last that is wanted, so that the watchpoints beside that one have their turn.
const BEYOND: u32 = 64;

/// Builds the copy once, and then answers each wish for some steps, until there are no more wishes.
pub fn inspect(
    bundle: &Bundle,
    options: &RunOptions,
    examination: &Examination,
    wishes: impl Iterator<Item = Range<usize>>,
    mut answer: impl FnMut(Inspection),
    monitor: &Monitor,
) -> Result<(), Failure> {
    let project = Project::new(bundle, options);
    let (Ok(recording), Ok(probes)) = (&examination.search, project.probes()) else { return Ok(()) };
    let watchers = watchers::insert(&project.each_syntax());
    let patches = |file: usize| [&watchers.first[file][..], &probes.patches[file], &watchers.last[file]].concat();
    let texts = project.texts(&(0..bundle.files.len()).map(patches).collect::<Vec<_>>(), Instrumentation::Values);
    let builds =
        recipe::standards(bundle.language).iter().map(|it| project.build(&texts, Instrumentation::Values, it, monitor));
    let build = builds.flatten().find(|build| build.succeeded);

    for steps in wishes {
        let Some(build) = &build else {
            answer(Inspection { steps, snapshots: Err(NoValues::DoesNotBuild) });
            continue;
        };
        // A step is shown beside the one before it.
        let from = examination.records_at(steps.start.saturating_sub(2));
        let until = examination.records_at(steps.end) + BEYOND;
        let cells = recording.size.get() + recording.choice_base;
        let environment = vec![("QUEENS_FROM", from.to_string().into()), ("QUEENS_CELLS", cells.to_string().into())];
        let trial = Trial { cut_after: Some(until as usize), environment, ..project.trial(&examination.given) };
        let remains = build.run(&trial, monitor)?;
        let snapshots = Snapshot::read_all(&String::from_utf8_lossy(&remains.exit.errors), &watchers.watchpoints);
        let trace = Trace::read(&probes.shapes, remains.records(), &[], false);
        let snapshots = match trace {
            _ if snapshots.is_empty() => Err(NoValues::DoesNotBuild),
            Ok(trace) if trace.repeats(recording, steps.end) => Ok(snapshots),
            _ => Err(NoValues::RanDifferently),
        };
        answer(Inspection { steps, snapshots });
    }
    Ok(())
}
