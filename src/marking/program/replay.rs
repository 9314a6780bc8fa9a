//! Plays a tree of calls on a board: its moves, the first that is wrong, and what harm the wrong ones did.

use super::reading::{Extent, Habits};
use super::shape::Sites;
use super::trace::{Call, Search, Try};
use super::{Cause, Fault, FaultKind, Move, Role, Shape};
use crate::engine::board::{Attack, Square};
use crate::engine::search::Kind;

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
    pub repeated: bool,
    pub went_off_board: bool,
    /// It went on searching from a square off the board.
    pub took_off_board: bool,
    /// It left squares untried because it had a solution.
    pub stopped_early: bool,
}

#[derive(Debug)]
pub struct Replay<'a> {
    pub extent: Extent,
    pub habits: Habits,
    pub moves: Vec<Move>,
    pub fault: Option<Fault>,
    pub tally: Tally,
    shape: &'a Shape,
    root: &'a Call,
    must_be_complete: bool,
    path: Vec<usize>,
    /// The first square passed over since the last solution, which is no fault if the program is only stopping; and
    /// whether any such square leads to a solution.
    doubt: (Option<Fault>, bool),
    allowance: u64,
}

impl<'a> Replay<'a> {
    pub fn of(search: &'a Search, extent: Extent, must_be_complete: bool) -> Self {
        let mut replay = Self {
            extent,
            habits: Habits::of(search, extent.size),
            moves: Vec::new(),
            fault: None,
            tally: Tally::default(),
            shape: search.shape,
            root: &search.root,
            must_be_complete,
            path: Vec::new(),
            doubt: (None, false),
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

    const fn size(&self) -> usize {
        self.extent.size.get()
    }

    fn call(&mut self, call: &Call) {
        let boards_before = self.tally.solutions + self.tally.wrong_boards;
        let mut tried = 0u64;
        for (index, turn) in call.tries.iter().enumerate() {
            let choice = (turn.value - self.extent.base) as usize;
            if choice >= self.size() || self.path.len() == self.size() {
                self.tally.took_off_board |= turn.callee.as_ref().is_some_and(|callee| !callee.tries.is_empty());
                self.off_board(call, choice);
                continue;
            }
            let is_repeat = tried & 1 << choice != 0;
            tried |= 1 << choice;
            if is_repeat {
                self.repeat(&call.tries[index - 1], choice);
            }
            let is_over = call.has_returned || index + 1 < call.tries.len();
            self.turn(turn, choice, is_over, is_repeat);
        }
        if call.has_returned && self.path.len() < self.size() {
            let has_board = self.tally.solutions + self.tally.wrong_boards > boards_before;
            for choice in (0..self.size()).filter(|choice| tried & 1 << choice == 0) {
                if self.attack_on(choice).is_none() {
                    self.skip(call, choice, has_board);
                }
            }
        }
    }

    fn turn(&mut self, turn: &Try, choice: usize, is_over: bool, is_repeat: bool) {
        let attack = self.attack_on(choice);
        let is_last_row = self.path.len() + 1 == self.size();
        let test = self.habits.test(turn, self.shape);
        let test_line = self.shape.line(test);
        if !self.habits.accepts(turn, is_last_row, attack.is_none()) {
            // A run that ends in the middle of a turn has not decided on its square.
            if is_over || is_repeat {
                self.push(Kind::Conflict, choice, test_line, turn.printed.0);
            }
            if is_over && attack.is_none() {
                let fault = self.fault_here(FaultKind::RejectedSafe, choice, test_line, None);
                self.pass_over(fault, self.shape.has_stop_flag);
            }
            return;
        }
        let placing = test.and_then(|test| turn.ran.after(test).first()).or(turn.ran.last());
        self.push(Kind::Place, choice, self.shape.line(placing), turn.printed.0);
        if let Some(attack) = attack {
            self.tally.took_attacked = true;
            self.blame(self.fault_here(FaultKind::AcceptedAttacked(attack), choice, test_line, None));
        }
        if is_last_row {
            self.full_board(turn, choice);
        }
        self.path.push(choice);
        if let Some(callee) = &turn.callee {
            self.call(callee);
        }
        self.path.pop();
        if is_over || turn.callee.as_ref().is_some_and(|callee| callee.has_returned) {
            let lifting = turn.ran_after.first().or(turn.ran.last());
            self.push(Kind::Backtrack, choice, self.shape.line(lifting), turn.printed.1);
        }
    }

    fn full_board(&mut self, turn: &Try, choice: usize) {
        let site = match &turn.callee {
            Some(callee) => self.base_case(callee).first().or(callee.ran.last()),
            None => turn.ran.last(),
        };
        self.push(Kind::Solution, choice, self.shape.line(site), turn.printed.1);
        let queens = || self.queens().chain([Square::new(self.path.len(), choice)]);
        if self.tally.took_attacked && queens().any(|queen| Attack::all(queen, queens()).next().is_some()) {
            self.tally.wrong_boards += 1;
        } else {
            self.tally.solutions += 1;
        }
        // So the program was not stopping after all.
        if let (Some(fault), is_loss) = std::mem::take(&mut self.doubt) {
            self.tally.lost_solution |= is_loss;
            self.blame(fault);
        }
    }

    /// The sites before the loop that ran in this call, but not in the outermost one.
    fn base_case(&self, call: &Call) -> Sites {
        call.ran.without(self.root.ran).without(self.shape.with_role(Role::LoopEnd))
    }

    fn off_board(&mut self, call: &Call, choice: usize) {
        self.tally.went_off_board = true;
        let loop_site = self.shape.with_role(Role::Try).first();
        let cause = if self.path.len() < self.size() {
            Cause::LoopTooLong
        } else if self.base_case(call).first().is_some_and(|site| Some(site) < loop_site) {
            Cause::NoReturn
        } else {
            Cause::BaseCaseLate
        };
        self.blame(self.fault_here(FaultKind::PastTheBoard, choice, self.shape.line(None), Some(cause)));
    }

    fn repeat(&mut self, previous: &Try, choice: usize) {
        self.tally.repeated = true;
        let jump = previous.ran.or(previous.ran_after).and(self.shape.with_role(Role::Continue)).last();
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

    fn skip(&mut self, call: &Call, choice: usize, has_board: bool) {
        if has_board && !self.must_be_complete {
            self.tally.stopped_early = true;
            return;
        }
        let leaves = self.shape.with_role(Role::Leave);
        let has_looped = call.ran.meets(self.shape.with_role(Role::LoopEnd));
        let left_at = call.tries.last().and_then(|turn| turn.ran.or(turn.ran_after).and(leaves).last());
        let (site, cause) = if left_at.is_some() {
            (left_at, Some(Cause::LeavesLoop))
        } else if !has_looped {
            (call.ran.last(), Some(Cause::BaseCaseEarly))
        } else if self.shape.shares_variable && call.tries.iter().any(|turn| turn.callee.is_some()) {
            (None, Some(Cause::SharedVariable))
        } else {
            (None, self.shape.counts.then_some(Cause::LoopTooShort))
        };
        let fault = self.fault_here(FaultKind::SkippedSafe, choice, self.shape.line(site), cause);
        self.pass_over(fault, cause == Some(Cause::BaseCaseEarly) || cause == Some(Cause::LeavesLoop));
    }

    /// Notes a safe square that was turned down or never tried.
    fn pass_over(&mut self, fault: Fault, may_be_stopping: bool) {
        let is_loss = !self.tally.lost_solution && !self.doubt.1 && self.leads_to_solution(fault.choice);
        if may_be_stopping && self.tally.solutions > 0 && !self.must_be_complete {
            self.tally.stopped_early = true;
            self.doubt.0.get_or_insert(fault);
            self.doubt.1 |= is_loss;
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

    fn push(&mut self, kind: Kind, choice: usize, line: u32, printed: u32) {
        self.moves.push(Move { kind, depth: self.path.len() as u8, choice: choice as u8, line, printed });
    }

    fn fault_here(&self, kind: FaultKind, choice: usize, line: u32, cause: Option<Cause>) -> Fault {
        Fault { kind, path: self.path.clone(), choice, line, step: self.moves.len(), cause }
    }

    fn blame(&mut self, fault: Fault) {
        if self.fault.as_ref().is_none_or(|first| fault.step < first.step) {
            self.fault = Some(fault);
        }
    }
}
