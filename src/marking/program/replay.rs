//! Plays a tree of calls on a board: its moves, the first that is wrong, and what harm the wrong ones did.

use std::collections::BTreeSet;

use super::reading::{Extent, SiteMeanings};
use super::shape::Sites;
use super::trace::{Invocation, LoopTurn, TracedSearch};
use super::{Cause, Descent, Fault, FaultKind, SearchShape, SiteRole};
use crate::engine::board::{Attack, Position, Square};
use crate::engine::search::Kind;
use crate::story::playback::Move;

/// How many queens may be placed in finding out whether solutions were lost.
const ALLOWANCE: u64 = 2_000_000;

/// What a search did, over and above its moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub solutions: usize,
    /// Full boards that are no solution.
    pub wrong_boards: usize,
    pub took_attacked: bool,
    /// It passed over a square that leads to a solution.
    pub lost_solution: bool,
    /// It went on searching from a square off the board.
    pub took_off_board: bool,
    /// It left squares untried because it had a solution.
    pub stopped_early: bool,
}

#[derive(Debug)]
pub struct Replay<'a> {
    pub extent: Extent,
    pub habits: SiteMeanings,
    pub moves: Vec<Move>,
    pub fault: Option<Fault>,
    pub tally: Tally,
    /// The least solution of each class in which it finds one.
    pub classes: BTreeSet<Position>,
    shape: &'a SearchShape,
    root: &'a Invocation,
    must_be_complete: bool,
    path: Vec<usize>,
    passed_over: Option<PassedOver>,
    /// The first sign that the program's own depth is not the number of its queens.
    depth_slip: Option<Cause>,
    /// The site at which a call last returned without a loop before there was a full board, and with how many queens.
    early_return: Option<(usize, usize)>,
    allowance: u64,
}

/// The squares passed over since the last solution, which are no fault if the program is only stopping.
#[derive(Debug)]
struct PassedOver {
    first: Fault,
    leads_to_solution: bool,
}

impl<'a> Replay<'a> {
    pub fn of(search: &'a TracedSearch, extent: Extent, must_be_complete: bool) -> Self {
        let mut replay = Self {
            extent,
            habits: SiteMeanings::of(search, extent.size),
            moves: Vec::new(),
            fault: None,
            tally: Tally::default(),
            classes: BTreeSet::new(),
            shape: search.shape,
            root: &search.root,
            must_be_complete,
            path: Vec::new(),
            passed_over: None,
            depth_slip: None,
            early_return: None,
            allowance: ALLOWANCE,
        };
        replay.call(&search.root);
        if replay.tally.stopped_early && replay.fault.is_none() {
            // A program that stops at a solution leaves its queens standing.
            let unwinding = replay.moves.iter().rev().take_while(|step| step.kind == Kind::Backtrack).count();
            replay.moves.truncate(replay.moves.len() - unwinding);
        }
        replay
    }

    pub fn never_tests(&self) -> bool {
        self.shape.is_unguarded && !self.habits.tests_in_callee()
    }

    const fn size(&self) -> usize {
        self.extent.size.get()
    }

    fn call(&mut self, call: &Invocation) {
        let boards_before = self.tally.solutions + self.tally.wrong_boards;
        let mut tried = 0u64;
        for (index, turn) in call.tries.iter().enumerate() {
            let choice = (turn.value - self.extent.base) as usize;
            if choice >= self.size() || self.path.len() == self.size() {
                self.tally.took_off_board |= turn.callee.as_ref().is_some_and(|callee| !callee.tries.is_empty());
                self.off_board(call, turn, choice);
                continue;
            }
            if turn.depth.is_some_and(|depth| depth != call.depth) {
                self.depth_slip = self.depth_slip.or(self.shape.changes_depth_at.map(Cause::DepthChanged));
            }
            if turn.callee.as_ref().is_some_and(|callee| callee.depth == call.depth) && self.shape.names.depth.is_some()
            {
                let line = self.shape.line(self.shape.sites_where(|site| site.calls).first());
                self.depth_slip = self.depth_slip.or(Some(Cause::SameDepth(line)));
            }
            let is_repeat = tried & 1 << choice != 0;
            tried |= 1 << choice;
            if is_repeat {
                self.repeat(&call.tries[index - 1], choice);
            }
            let is_over = call.has_returned || index + 1 < call.tries.len();
            self.turn(turn, turn.depth.unwrap_or(call.depth), choice, is_over, is_repeat);
        }
        if call.has_returned && self.path.len() < self.size() {
            let boards = self.tally.solutions + self.tally.wrong_boards;
            if boards == 0 && call.tries.is_empty() && !self.has_looped(call) && !self.habits.tests_in_callee() {
                self.early_return = call.ran.last().map(|site| (site, self.path.len()));
            }
            let has_board = boards > boards_before;
            for choice in (0..self.size()).filter(|choice| tried & 1 << choice == 0) {
                if self.attack_on(choice).is_none() {
                    self.skip(call, choice, has_board);
                }
            }
        }
    }

    fn turn(&mut self, turn: &LoopTurn, depth_value: i32, choice: usize, is_over: bool, is_repeat: bool) {
        // What the moves of one turn have in common.
        let tried = Move {
            kind: Kind::Conflict,
            depth: self.path.len() as u8,
            choice: choice as u8,
            depth_value: depth_value as i16,
            callee_depth_value: turn.callee.as_ref().map(|callee| callee.depth as i16),
            line: 0,
            printed: turn.began.printed,
            records: turn.ended.records,
        };
        let printed = turn.ended.printed;
        let attack = self.attack_on(choice);
        let is_last_row = self.path.len() + 1 == self.size();
        let test = self.habits.test(turn, self.shape);
        let test_line = self.shape.line(test);
        if !self.habits.accepts(turn, is_last_row, attack.is_none()) {
            // A run that ends in the middle of a turn has not decided on its square.
            if is_over || is_repeat {
                self.push(turn, Move { line: test_line, ..tried });
            }
            if is_over && attack.is_none() {
                let fault = self.fault_here(FaultKind::RejectedSafe, choice, test_line, None);
                self.pass_over(fault, self.shape.has_stop_flag);
            }
            return;
        }
        let placing = test.and_then(|test| turn.ran.after(test).first()).or(turn.ran.last());
        let records = turn.callee.as_ref().map_or(turn.ended.records, |callee| callee.records_before);
        self.push(turn, Move { kind: Kind::Place, line: self.shape.line(placing), records, ..tried });
        if let Some(attack) = attack {
            self.tally.took_attacked = true;
            let cause = self.never_tests().then_some(Cause::NoTest);
            self.blame(self.fault_here(FaultKind::AcceptedAttacked(attack), choice, test_line, cause));
        }
        if is_last_row {
            self.full_board(turn, Move { printed, ..tried });
        }
        self.path.push(choice);
        if let Some(callee) = &turn.callee {
            self.call(callee);
        } else if is_over && !is_last_row {
            self.call(&Invocation::idle());
        }
        self.path.pop();
        if is_over || turn.callee.as_ref().is_some_and(|callee| callee.has_returned) {
            let lifting = turn.ran_after.first().or(turn.ran.last());
            self.push(turn, Move { kind: Kind::Backtrack, line: self.shape.line(lifting), printed, ..tried });
        }
    }

    fn full_board(&mut self, turn: &LoopTurn, last: Move) {
        let site = match &turn.callee {
            Some(callee) => self.base_case(callee).first().or(callee.ran.last()),
            None => turn.ran.last(),
        };
        let records = turn.callee.as_ref().map_or(turn.ended.records, |callee| callee.records_after);
        self.push(turn, Move { kind: Kind::Solution, line: self.shape.line(site), records, ..last });
        let queens = || self.queens().chain([last.square()]);
        if self.tally.took_attacked && queens().any(|queen| Attack::all(queen, queens()).next().is_some()) {
            self.tally.wrong_boards += 1;
        } else {
            let solution = queens().fold(Position::empty(self.extent.size), |board, queen| board.with(queen));
            self.classes.extend(solution.images().min());
            self.tally.solutions += 1;
        }
        // So the program was not stopping after all.
        if let Some(passed_over) = self.passed_over.take() {
            self.tally.lost_solution |= passed_over.leads_to_solution;
            self.blame(passed_over.first);
        }
    }

    /// The sites before the loop that ran in this call, but not in the outermost one.
    fn base_case(&self, call: &Invocation) -> Sites {
        call.ran.without(self.root.ran).without(self.shape.with_role(SiteRole::LoopEnd))
    }

    fn off_board(&mut self, call: &Invocation, turn: &LoopTurn, choice: usize) {
        let loop_site = self.shape.with_role(SiteRole::Try).first();
        let cause = if self.path.len() < self.size() {
            Cause::LoopTooLong
        } else if self.base_case(call).first().is_some_and(|site| Some(site) < loop_site) {
            Cause::NoReturn
        } else {
            Cause::BaseCaseLate
        };
        let fault = self.fault_here(FaultKind::PastTheBoard, choice, self.shape.line(None), Some(cause));
        let records = turn.callee.as_ref().map_or(turn.ended.records, |callee| callee.records_before);
        self.blame(Fault { records: Some(records), ..fault });
    }

    fn repeat(&mut self, previous: &LoopTurn, choice: usize) {
        let jump = previous.ran.or(previous.ran_after).and(self.shape.with_role(SiteRole::Continue)).last();
        let cause = match jump {
            _ if self.shape.shares_variable && previous.callee.is_some() => Some(Cause::SharedVariable),
            Some(_) if previous.value - self.extent.base == choice as i32 => {
                Some(Cause::ContinueSkipsStep(self.shape.line(jump)))
            }
            _ => None,
        };
        let fault = self.fault_here(FaultKind::Repeated, choice, self.shape.line(None), cause);
        self.blame(Fault { step: fault.step + 1, ..fault });
    }

    fn has_looped(&self, call: &Invocation) -> bool {
        self.shape.descent == Descent::Iterative || call.ran.meets(self.shape.with_role(SiteRole::LoopEnd))
    }

    fn skip(&mut self, call: &Invocation, choice: usize, has_board: bool) {
        if has_board && !self.must_be_complete {
            self.tally.stopped_early = true;
            return;
        }
        let leaves = self.shape.with_role(SiteRole::Leave);
        let left_at = call.tries.last().and_then(|turn| turn.ran.or(turn.ran_after).and(leaves).last());
        let (site, cause) = if left_at.is_some()
            && let Some((site, queens)) = self.early_return
        {
            // It leaves its loop only because it was told that the board is full.
            (Some(site), Some(Cause::BaseCaseEarly { queens }))
        } else if left_at.is_some() {
            (left_at, Some(Cause::LeavesLoop))
        } else if !self.has_looped(call) {
            (call.ran.last(), Some(Cause::BaseCaseEarly { queens: self.path.len() }))
        } else if self.shape.descent == Descent::Iterative && call.tries.is_empty() && !self.path.is_empty() {
            (None, Some(Cause::NotSetBack))
        } else if self.shape.shares_variable && call.tries.iter().any(|turn| turn.callee.is_some()) {
            (None, Some(Cause::SharedVariable))
        } else {
            (None, self.shape.counts.then_some(Cause::LoopTooShort))
        };
        let fault = self.fault_here(FaultKind::SkippedSafe, choice, self.shape.line(site), cause);
        let may_be_stopping = matches!(cause, Some(Cause::BaseCaseEarly { .. } | Cause::LeavesLoop));
        // An iterative search is known to have left a row only once it has moved a queen further up.
        let records = (self.shape.descent == Descent::Recursive).then_some(call.records_after);
        self.pass_over(Fault { records, ..fault }, may_be_stopping);
    }

    /// Notes a safe square that was turned down or never tried.
    fn pass_over(&mut self, fault: Fault, may_be_stopping: bool) {
        let has_lost_one = self.tally.lost_solution || self.passed_over.as_ref().is_some_and(|it| it.leads_to_solution);
        let is_loss = !has_lost_one && self.leads_to_solution(fault.choice);
        if may_be_stopping && self.tally.solutions > 0 && !self.must_be_complete {
            self.tally.stopped_early = true;
            let passed_over = self.passed_over.get_or_insert(PassedOver { first: fault, leads_to_solution: false });
            if is_loss {
                passed_over.leads_to_solution = true;
            }
        } else {
            self.tally.lost_solution |= is_loss;
            self.blame(fault);
        }
    }

    fn leads_to_solution(&mut self, choice: usize) -> bool {
        if self.allowance == 0 || self.attack_on(choice).is_some() {
            return false;
        }
        self.allowance -= 1;
        self.path.push(choice);
        let leads = self.path.len() == self.size() || (0..self.size()).any(|next| self.leads_to_solution(next));
        self.path.pop();
        leads
    }

    fn queens(&self) -> impl Iterator<Item = Square> {
        self.path.iter().enumerate().map(|(row, &col)| Square::new(row, col))
    }

    fn attack_on(&self, choice: usize) -> Option<Attack> {
        Attack::all(Square::new(self.path.len(), choice), self.queens()).next()
    }

    /// An iterative search writes its records only once a square has been tested, and none as it lifts a queen.
    fn push(&mut self, turn: &LoopTurn, mut next: Move) {
        if self.shape.descent == Descent::Iterative {
            next.records = turn.began.records.max(self.moves.last().map_or(0, |last| last.records));
        }
        self.moves.push(next);
    }

    fn fault_here(&self, kind: FaultKind, choice: usize, line: u32, cause: Option<Cause>) -> Fault {
        Fault {
            kind,
            path: self.path.clone(),
            choice,
            line,
            step: self.moves.len(),
            records: None,
            cause: self.depth_slip.or(cause),
        }
    }

    fn blame(&mut self, fault: Fault) {
        if self.fault.as_ref().is_none_or(|first| fault.step < first.step) {
            self.fault = Some(fault);
        }
    }
}
