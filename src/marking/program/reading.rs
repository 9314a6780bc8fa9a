//! Works out from a tree of calls how large the board is, and which turns of the loop accept their square.

use std::collections::BTreeSet;

use super::shape::Sites;
use super::trace::{Invocation, LoopTurn, TracedSearch};
use super::{Descent, SearchShape, SiteRole, Unfollowed};
use crate::engine::board::Size;

/// The board that a search is taken to be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub size: Size,
    /// The loop's value for the first column.
    pub base: i32,
}

/// The range of a search's loops and calls.
#[derive(Debug)]
pub struct Spread {
    lowest: i32,
    highest: i32,
    /// How many rows have a loop.
    rows: usize,
    /// Some loop has run to its end, so the last column has been seen.
    has_whole_loop: bool,
    /// The `n` of `col < n`. A number such as the 7 of `col <= 7` counts only while no loop has shown where it ends.
    bound: Option<Size>,
    /// The value of the depth parameter in the first call.
    first_depth: i32,
}

impl Spread {
    pub fn of(search: &TracedSearch) -> Result<Self, Unfollowed> {
        let mut values = BTreeSet::new();
        let mut starts = BTreeSet::new();
        let mut bounds = BTreeSet::new();
        let mut rows = 0;
        let mut has_whole_loop = false;
        search.root.visit(&mut Vec::new(), &mut |call, path| {
            values.extend(call.tries.iter().map(|turn| turn.value));
            // The first row may be cut short for symmetry's sake.
            if !path.is_empty() {
                bounds.extend(call.bound);
            }
            if let Some(first) = call.tries.first() {
                starts.insert(first.value);
                rows = rows.max(path.len() + 1);
                has_whole_loop |= call.has_returned && call.tries.last().is_some_and(|last| last.callee.is_none());
            }
        });
        let (&lowest, &highest) = values.first().zip(values.last()).ok_or(Unfollowed::NeverCalled)?;
        if lowest < 0 || highest > Size::MAX as i32 + 1 || bounds.len() > 1 {
            return Err(Unfollowed::NotColumns);
        }
        if search.shape.descent == Descent::Recursive && search.shape.counts && starts.len() > 1 {
            return Err(Unfollowed::Permutations);
        }
        let bound = bounds
            .first()
            .copied()
            .or(search.root.bound)
            .filter(|_| !search.shape.has_literal_bound || !has_whole_loop);
        let bound = bound.and_then(|bound| Size::new(bound.try_into().ok()?));
        Ok(Self { lowest, highest, rows, has_whole_loop, bound, first_depth: search.root.depth })
    }

    /// The board whose columns are just the values that were tried.
    pub fn as_tried(&self) -> Option<Extent> {
        let base = self.lowest.min(1);
        Some(Extent { size: Size::new((self.highest - base + 1) as usize)?, base })
    }

    /// Whether its own moves show N: as many rows as columns, and no more columns to come.
    pub fn is_square(&self) -> bool {
        self.has_whole_loop && self.as_tried().is_some_and(|tried| tried.size.get() == self.rows)
    }

    /// The board that a program was meant for, whose loop may be too short or too long, or have been stopped before its
    /// end. `stated` is the N that it was asked for or given, and `printed` that of its boards.
    pub fn as_meant(&self, stated: Option<Size>, printed: Option<Size>) -> Option<Extent> {
        let tried = self.as_tried()?.size;
        let holds_its_squares = |size: &Size| size.get() + 1 >= tried.get();
        let has_usual_side = [tried.get(), self.rows].contains(&Size::default().get());
        let size = match stated {
            Some(stated) => stated,
            None if self.is_square() => tried,
            None => {
                let shown = [self.bound, printed].into_iter().flatten().find(holds_its_squares);
                shown.unwrap_or(if has_usual_side { Size::default() } else { tried })
            }
        };
        // `range(1, n)` in a program that counts its rows from 0 leaves out a column.
        let starts_late = self.first_depth == 0 && self.highest as usize + 1 == size.get();
        Some(Extent { size, base: i32::from(self.lowest > 0 && !starts_late) })
    }
}

/// What the sites that ran in a turn say about its square, as learnt from the rows where a call shows the answer.
#[derive(Debug, Default)]
pub struct SiteMeanings {
    /// What ran in the turns above the last row that made a call, and in those that made none.
    calling: BTreeSet<Sites>,
    refusing: BTreeSet<Sites>,
    /// What ran in calls that found their caller's queen attacked, and returned at once.
    bouncing: BTreeSet<Sites>,
    /// What ran in calls that were given a full board, if it was a solution and if it was not.
    on_solutions: BTreeSet<Sites>,
    on_others: BTreeSet<Sites>,
    calls_in_last_row: bool,
    /// Sites that run whenever a square is accepted, and never otherwise.
    accepting: Sites,
    /// The `if`s that turn squares down.
    tests: Sites,
    has_if_before_loop: bool,
    /// In an iterative search, what ran in the turns above the last row that turned down an attacked square.
    rightly_refusing: BTreeSet<Sites>,
    is_iterative: bool,
}

impl SiteMeanings {
    pub fn of(search: &TracedSearch, size: Size) -> Self {
        let mut habits = Self { is_iterative: search.shape.descent == Descent::Iterative, ..Self::default() };
        search.root.visit(&mut Vec::new(), &mut |call, path| habits.learn(call, path, size));
        let always = habits.calling.iter().copied().reduce(Sites::and).unwrap_or_default();
        habits.accepting = habits.refusing.iter().copied().fold(always, Sites::without);
        let ifs = search.shape.with_role(SiteRole::If);
        habits.tests = habits.refusing.iter().filter_map(|ran| ran.and(ifs).last()).fold(Sites::NONE, Sites::with);
        habits.has_if_before_loop =
            ifs.first().is_some_and(|at| Some(at) < search.shape.with_role(SiteRole::Try).first());
        habits
    }

    fn learn(&mut self, call: &Invocation, path: &[i32], size: Size) {
        if path.len() == size.get() {
            self.calls_in_last_row = true;
            let is_solution = (1..=path.len()).all(|queens| is_last_safe(&path[..queens]));
            let seen = if is_solution { &mut self.on_solutions } else { &mut self.on_others };
            if call.has_returned {
                seen.insert(call.ran);
            }
        } else if path.len() < size.get() && call.has_returned && call.tries.is_empty() && !is_last_safe(path) {
            self.bouncing.insert(call.ran);
        }
        if path.len() + 1 < size.get() {
            let finished = call.tries.len().saturating_sub(usize::from(!call.has_returned));
            for turn in &call.tries[..finished] {
                let seen = if turn.callee.is_some() { &mut self.calling } else { &mut self.refusing };
                seen.insert(turn.ran);
                if self.is_iterative && turn.callee.is_none() && !is_last_safe(&[path, &[turn.value]].concat()) {
                    self.rightly_refusing.insert(turn.ran);
                }
            }
        }
    }

    /// Whether an iterative search's test said yes. The next row is then come to, even if no square is tested there.
    fn has_said_yes(&self, turn: &LoopTurn) -> bool {
        let is_answer_telling = !self.rightly_refusing.is_empty() && self.rightly_refusing.is_disjoint(&self.calling);
        is_answer_telling && self.calling.contains(&turn.ran)
    }

    /// Whether the base case tells solutions from other full boards.
    pub fn sorts_full_boards(&self) -> bool {
        let others: BTreeSet<Sites> = self.on_others.difference(&self.bouncing).copied().collect();
        !others.is_empty() && !self.on_solutions.is_empty() && self.on_solutions.is_disjoint(&others)
    }

    pub fn tests_in_callee(&self) -> bool {
        !self.bouncing.is_empty()
    }

    /// Whether a turn accepted its square. Where nothing shows it, the program is taken to be right.
    pub fn accepts(&self, turn: &LoopTurn, is_last_row: bool, is_safe: bool) -> bool {
        if let Some(callee) = &turn.callee {
            if !callee.has_returned && callee.tries.is_empty() && self.tests_in_callee() {
                return is_safe;
            }
            let bounces = callee.tries.is_empty() && self.bouncing.contains(&callee.ran);
            let looks_alike = is_last_row && is_safe && self.on_solutions.is_subset(&self.on_others);
            return !bounces || looks_alike;
        }
        if !is_last_row {
            return self.has_said_yes(turn);
        }
        if self.calls_in_last_row {
            return false;
        }
        if turn.ran.meets(self.accepting) {
            return is_safe || !self.refusing.is_empty();
        }
        let may_be_silent = self.calling.contains(&turn.ran) && !self.has_if_before_loop;
        is_safe && (may_be_silent || !self.refusing.contains(&turn.ran))
    }

    /// The `if` that decided on a turn's square.
    pub fn test(&self, turn: &LoopTurn, shape: &SearchShape) -> Option<usize> {
        let ifs = shape.with_role(SiteRole::If);
        let own = turn.ran.and(self.tests).last();
        let in_callee = match (&turn.callee, self.bouncing.first()) {
            (Some(_), Some(bounce)) => bounce.and(ifs).last(),
            _ => None,
        };
        in_callee.or(own).or_else(|| turn.ran.and(ifs).first())
    }
}

fn is_last_safe(path: &[i32]) -> bool {
    let Some((last, above)) = path.split_last() else { return true };
    above.iter().rev().zip(1..).all(|(queen, apart)| queen != last && queen.abs_diff(*last) != apart)
}
