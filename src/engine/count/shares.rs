//! Counting under any rules: the tree is cut at some depth, and the subtrees below the cut are the jobs.

use std::ops::ControlFlow;
use std::sync::Mutex;

use super::list::list;
use super::monitor::Meter;
use super::node::{Masks, Next};
use super::workers::{self, lock};
use super::{Counting, Direction, Monitor, Part, Stopped, Subtrees};
use crate::engine::board::{Position, Rules, Square, Strategy};

/// Enough jobs to keep every thread busy and the progress smooth.
const FEWEST_JOBS: u64 = 2048;
const JOBS_PER_SHARE: u64 = 16;

pub fn count(counting: &Counting, rules: &Rules, monitor: &Monitor) -> Result<u128, Stopped> {
    // Every strategy finds the same boards, and the plain one has the fastest kernel.
    let subtrees = Subtrees::new(Rules { strategy: Strategy::Plain, ..*rules }, counting.simd);
    // A board and its mirror image are never both the first of their class.
    let halve = subtrees.mirrored && !counting.distinct;
    let part = counting.part;
    let uncut = monitor.is_limited() && part == Part::WHOLE;
    let wanted = if uncut { 0 } else { FEWEST_JOBS.max(JOBS_PER_SHARE * part.shares()) };

    let mut depth = 0;
    let mut jobs = 0;
    let mut meter = Meter::new(monitor);
    while depth == 0 || (jobs < wanted && depth < rules.size().get()) {
        depth += 1;
        jobs = Cut::new(rules, depth, halve).try_fold(0, |jobs, _| meter.spend(8).map(|()| jobs + 1))?;
    }

    let tally = Mutex::new((0u128, 0u64));
    let own = (0..).zip(Cut::new(rules, depth, halve)).filter(|&(number, _)| part.holds(number));
    workers::each(counting.threads(monitor), own, |(_, job)| {
        let found = if counting.distinct {
            classes(&subtrees.rules, &job.position, monitor)?
        } else {
            solutions(&subtrees, &job.position, monitor)?
        };
        let (sum, done) = &mut *lock(&tally);
        *sum += found * job.weight;
        *done += 1;
        monitor.report((*done * part.shares()) as f64 / jobs as f64);
        Ok(())
    })?;
    let (sum, _done) = *lock(&tally);
    Ok(sum)
}

fn solutions(subtrees: &Subtrees, position: &Position, monitor: &Monitor) -> Result<u128, Stopped> {
    // The kernel's counters have 64 bits. A subtree that could fill them is counted a child at a time.
    if let Some(events) = subtrees.measure(position, 1 << 56, monitor)? {
        return Ok(events.solutions.into());
    }
    let Some(row) = position.empty_rows().next() else { return Ok(1) };
    let children = subtrees.rules.open(row, position).map(|col| position.with(Square::new(row, col)));
    children.map(|child| solutions(subtrees, &child, monitor)).sum()
}

fn classes(rules: &Rules, position: &Position, monitor: &Monitor) -> Result<u128, Stopped> {
    let mut found = 0;
    let mut outcome = Ok(());
    list(rules, position, None, Direction::Forward, monitor, |board| {
        found += u128::from(rules.represents(board));
        outcome = monitor.spend(4 * rules.size().get() as u64);
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    outcome.map(|()| found)
}

#[derive(Clone, Copy)]
struct Subsearch {
    position: Position,
    node: Masks,
    /// 2 if it stands for its mirror image too.
    weight: u128,
    queens: usize,
}

/// The boards with `depth` queens besides the pins, or full before that. The tightest row is filled first, so a board
/// that pins and blocks have made hopeless is dropped at once.
struct Cut {
    pending: Vec<Subsearch>,
    depth: usize,
    halve: bool,
}

impl Cut {
    fn new(rules: &Rules, depth: usize, halve: bool) -> Self {
        let position = *rules.puzzle.pins();
        Self {
            pending: vec![Subsearch { position, node: Masks::new(rules, &position), weight: 1, queens: 0 }],
            depth,
            halve,
        }
    }
}

impl Iterator for Cut {
    type Item = Subsearch;

    fn next(&mut self) -> Option<Subsearch> {
        loop {
            let job = self.pending.pop()?;
            let row = match job.node.next(Strategy::Fewest) {
                Next::DeadEnd => continue,
                Next::Row(row) if job.queens < self.depth => row,
                Next::Row(_) | Next::Solution => return Some(job),
            };
            let symmetric = self.halve && job.weight == 1;
            for col in job.node.open(row) {
                let queen = Square::new(row, col);
                let mirror = job.position.size().get() - 1 - col;
                if !symmetric || col <= mirror {
                    self.pending.push(Subsearch {
                        position: job.position.with(queen),
                        node: job.node.with(queen),
                        weight: if symmetric && col < mirror { 2 } else { job.weight },
                        queens: job.queens + 1,
                    });
                }
            }
        }
    }
}
