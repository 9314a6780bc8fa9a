//! Works out from a tree of calls how large the board is, and which turns of the loop accept their square.

use std::collections::BTreeSet;

use super::shape::Sites;
use super::trace::{Invocation, LoopTurn, TracedSearch};
use super::{Descent, SiteRole, Skeleton, Unfollowed};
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
    /// The most queens that were down at a call.
    deepest: usize,
    /// The deepest calls do not loop.
    has_base_case: bool,
    bound: Option<i32>,
}

impl Spread {
    pub fn of(search: &TracedSearch) -> Result<Self, Unfollowed> {
        let mut values = BTreeSet::new();
        let mut starts = BTreeSet::new();
        let mut bounds = BTreeSet::new();
        let mut deepest = 0;
        let mut deepest_loop = 0;
        search.root.visit(&mut Vec::new(), &mut |call, path| {
            values.extend(call.tries.iter().map(|turn| turn.value));
            // The first row may be cut short for symmetry's sake.
            if !path.is_empty() {
                bounds.extend(call.bound);
            }
            deepest = deepest.max(path.len());
            if let Some(first) = call.tries.first() {
                starts.insert(first.value);
                deepest_loop = deepest_loop.max(path.len());
            }
        });
        let (&lowest, &highest) = values.first().zip(values.last()).ok_or(Unfollowed::NeverCalled)?;
        if lowest < 0 || highest > Size::MAX as i32 + 1 || bounds.len() > 1 {
            return Err(Unfollowed::NotColumns);
        }
        if search.shape.descent == Descent::Recursive && search.shape.counts && starts.len() > 1 {
            return Err(Unfollowed::Permutations);
        }
        let bound = bounds.first().copied().or(search.root.bound);
        Ok(Self { lowest, highest, deepest, has_base_case: deepest > deepest_loop, bound })
    }

    /// The board whose columns are just the values that were tried.
    pub fn as_tried(&self) -> Option<Extent> {
        let base = self.lowest.min(1);
        Some(Extent { size: Size::new((self.highest - base + 1) as usize)?, base })
    }

    /// The larger board that the loop's bound, or else the printed board, shows. A search that never has to go back
    /// does not get to its last columns, so its own squares do not show N.
    pub fn as_bounded(&self, search: &TracedSearch, printed: Option<Size>) -> Option<Extent> {
        let tried = self.as_tried()?;
        let bound = self.bound.and_then(|bound| Size::new(bound.try_into().ok()?));
        let is_larger = |size: &Size| size.get() > tried.size.get();
        let size = match bound {
            Some(bound) if tried.base == 0 && is_larger(&bound) => bound,
            Some(bound) if bound == tried.size && !search.shape.has_literal_bound => return None,
            _ => printed.filter(is_larger)?,
        };
        Some(Extent { size, ..tried })
    }

    /// The board that a program with a fault was meant for. Its loop may be too short or too long, or have been
    /// stopped before its end.
    pub fn as_meant(&self, search: &TracedSearch, given: Option<Size>, printed: Option<Size>) -> Option<Extent> {
        let tried = self.as_tried()?.size;
        let bound = self.bound.and_then(|bound| Size::new(bound.try_into().ok()?));
        let bound = bound.filter(|bound| bound.get() + 1 >= tried.get());
        let is_near = |size: &Size| size.get().abs_diff(tried.get()) <= 1;
        let has_filled = self.has_base_case && search.root.has_returned;
        let filled = Size::new(self.deepest).filter(|&filled| has_filled && (filled == tried || Some(filled) == bound));
        // A name such as `n` is N. A number such as the 7 of `col <= 7` need not be, and other signs come first.
        let size = if search.shape.has_literal_bound {
            let far_bound = bound.filter(|bound| !is_near(bound));
            let chessboard = Some(Size::default()).filter(is_near);
            given.or(filled).or(printed.filter(is_near)).or(far_bound).or(chessboard)
        } else {
            given.or(filled).or(bound).or(printed.filter(is_near))
        };
        let size = size.unwrap_or(tried);
        // `range(1, n)` in a program that counts its rows from 0 leaves out a column.
        let starts_late = search.root.depth == 0 && self.highest as usize + 1 == size.get();
        Some(Extent { size, base: i32::from(self.lowest > 0 && !starts_late) })
    }
}

/// What the sites that ran in a turn say about its square, as learnt from the rows where a call shows the answer.
#[derive(Debug, Default)]
pub struct Habits {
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

impl Habits {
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
    pub fn test(&self, turn: &LoopTurn, shape: &Skeleton) -> Option<usize> {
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
