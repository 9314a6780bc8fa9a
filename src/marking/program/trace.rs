//! Turns what the probes wrote into a tree of calls for each search.

use std::cmp::Ordering;

use super::shape::Sites;
use super::{Descent, Location, SearchShape, SiteRole, Unfollowed};
use crate::engine::board::Size;

/// A search that goes deeper, or tries more in one call, has long gone wrong, and the rest would tell nothing new.
const DEEPEST: usize = Size::MAX + 2;
const MOST_TRIES: usize = 4 * Size::MAX;
/// The same goes for a program that begins its search more often.
const MOST_SEARCHES: usize = 256;

/// What one probe wrote.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// [`Self::PRINTED`], or what [`Self::site_number`] gave.
    pub site: i32,
    /// The number of the call, from 1.
    pub frame: i32,
    pub value: i32,
}

impl Record {
    /// The site of a record whose value is the length of the output so far.
    const PRINTED: i32 = 1;

    pub const fn site_number(function: usize, site: usize) -> usize {
        (function + 1) * SearchShape::MOST_SITES + site
    }

    fn function_and_site(self) -> Option<(usize, usize)> {
        let number = usize::try_from(self.site).ok()?;
        Some(((number / SearchShape::MOST_SITES).checked_sub(1)?, number % SearchShape::MOST_SITES))
    }
}

/// How far a run had got.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RunPoint {
    /// Lines of output.
    pub printed: u32,
    pub records: u32,
}

/// One call of a recursive search, or one visit of an iterative search to a row.
#[derive(Debug, Default)]
pub(super) struct Invocation {
    frame: i32,
    /// The value of the depth parameter.
    pub depth: i32,
    pub bound: Option<i32>,
    /// The sites that ran outside the loop.
    pub ran: Sites,
    pub tries: Vec<LoopTurn>,
    is_in_loop: bool,
    /// Otherwise the trace ends inside it.
    pub has_returned: bool,
    pub records_before: u32,
    pub records_after: u32,
}

/// One turn of the loop.
#[derive(Debug, Default)]
pub(super) struct LoopTurn {
    pub value: i32,
    /// The depth parameter as the turn began, if the function assigns to it.
    pub depth: Option<i32>,
    /// The sites that ran before the recursive call, or all of them if there was none.
    pub ran: Sites,
    pub ran_after: Sites,
    pub callee: Option<Box<Invocation>>,
    pub began: RunPoint,
    pub ended: RunPoint,
}

impl Invocation {
    /// A visit to a row in which nothing was tried.
    pub fn idle() -> Self {
        Self { has_returned: true, ..Self::default() }
    }

    /// Visits this call and all under it, each with the values that the waiting calls are trying.
    pub fn visit(&self, path: &mut Vec<i32>, visitor: &mut impl FnMut(&Self, &[i32])) {
        visitor(self, path);
        for turn in &self.tries {
            if let Some(callee) = &turn.callee {
                path.push(turn.value);
                callee.visit(path, visitor);
                path.pop();
            }
        }
    }

    fn turn_under_way(&mut self) -> Option<&mut LoopTurn> {
        if self.is_in_loop { self.tries.last_mut() } else { None }
    }
}

/// An outermost call.
#[derive(Debug)]
pub(super) struct TracedSearch<'a> {
    pub shape: &'a SearchShape,
    pub root: Invocation,
    /// It went on beyond what is here.
    pub is_cut: bool,
}

impl TracedSearch<'_> {
    pub fn goes_deeper(&self) -> bool {
        self.root.tries.iter().any(|turn| turn.callee.is_some())
    }
}

/// The searches of one run, in the order in which they began.
#[derive(Debug, Default)]
pub struct Trace<'a> {
    pub(super) searches: Vec<TracedSearch<'a>>,
    pub(super) last_line: Option<Location>,
}

impl<'a> Trace<'a> {
    /// The most records that a run may write. A plain search for N = 11 takes about six million.
    pub const MOST_RECORDS: usize = 8_000_000;

    /// `is_whole` says that the program came to its end by itself.
    pub fn read(
        shapes: &'a [SearchShape],
        records: impl Iterator<Item = Record>,
        output: &[u8],
        is_whole: bool,
    ) -> Result<Self, Unfollowed> {
        let line_ends: Vec<usize> = (0..output.len()).filter(|&at| output[at] == b'\n').collect();
        let mut growers: Vec<TreeBuilder> = shapes.iter().map(TreeBuilder::new).collect();
        let mut now = RunPoint::default();
        let mut last_line = None;
        for record in records.take_while(|record| record.site != 0 && record.frame != 0) {
            if record.site == Record::PRINTED {
                now.printed = line_ends.partition_point(|&end| end < record.value.max(0) as usize) as u32;
            } else {
                let (function, site) = record.function_and_site().ok_or(Unfollowed::Unclear)?;
                let grower = growers.get_mut(function).ok_or(Unfollowed::Unclear)?;
                let line = grower.shape.sites.get(site).ok_or(Unfollowed::Unclear)?.line;
                last_line = Some(Location { file: grower.shape.file, line });
                grower.take(site, record, now);
            }
            now.records += 1;
        }
        let is_full = now.records as usize >= Self::MOST_RECORDS;
        let mut searches = Vec::new();
        for mut grower in growers.into_iter().filter(|grower| !grower.is_lost) {
            grower.is_cut |= is_full;
            grower.unwind(0, now, is_whole && !grower.is_cut);
            searches.append(&mut grower.searches);
        }
        if searches.is_empty() && last_line.is_some() {
            return Err(Unfollowed::Unclear);
        }
        searches.sort_by_key(|search| search.root.records_before);
        Ok(Self { searches, last_line })
    }
}

/// Grows the trees of one function.
struct TreeBuilder<'a> {
    shape: &'a SearchShape,
    searches: Vec<TracedSearch<'a>>,
    /// The calls under way, outermost first.
    stack: Vec<Invocation>,
    /// The last site may make the recursive call.
    is_calling: bool,
    /// In a loop over all squares: the first row's number, and how the row that the innermost call is in stands to its
    /// own. What it does in the others is left out.
    first_row: Option<i32>,
    row: Ordering,
    is_cut: bool,
    /// Its records make no tree.
    is_lost: bool,
}

impl<'a> TreeBuilder<'a> {
    const fn new(shape: &'a SearchShape) -> Self {
        Self {
            shape,
            searches: Vec::new(),
            stack: Vec::new(),
            is_calling: false,
            first_row: None,
            row: Ordering::Equal,
            is_cut: false,
            is_lost: false,
        }
    }

    fn take(&mut self, site: usize, record: Record, now: RunPoint) {
        if self.is_cut || self.is_lost {
            return;
        }
        let role = self.shape.sites[site].role;
        let is_in_a_call = match self.shape.descent {
            Descent::Recursive => self.go_to_frame(role, record, now),
            Descent::Iterative => self.go_to_row(role, record, now),
        };
        if is_in_a_call {
            self.note(site, role, record.value, now);
            self.is_calling = self.shape.sites[site].calls;
        }
        self.is_cut = self.stack.len() > DEEPEST
            || self.searches.len() > MOST_SEARCHES
            || self.stack.last().is_some_and(|call| call.tries.len() > MOST_TRIES);
    }

    /// Makes the call that wrote a record the innermost, and says whether the record counts.
    fn go_to_frame(&mut self, role: SiteRole, record: Record, now: RunPoint) -> bool {
        if role == SiteRole::Entry && self.row.is_lt() {
            // A second queen in a row has no place among our moves.
            self.is_lost = true;
            return false;
        }
        if role == SiteRole::Entry && self.row.is_eq() {
            if !self.is_calling {
                self.unwind(0, now, true);
            }
            self.enter(record.frame, record.value, now);
        }
        // A record from an older call means that the newer ones have returned.
        let Some(depth) = self.stack.iter().rposition(|call| call.frame == record.frame) else {
            self.is_lost = self.row.is_eq();
            return false;
        };
        if depth + 1 < self.stack.len() {
            self.unwind(depth + 1, now, true);
            self.row = Ordering::Equal;
        }
        if role == SiteRole::OuterTurn {
            let first_row = *self.first_row.get_or_insert(record.value);
            self.row = (i64::from(record.value) - i64::from(first_row)).cmp(&(depth as i64));
        }
        self.row.is_eq()
    }

    /// The same for a search in which a variable says which row it is in.
    fn go_to_row(&mut self, role: SiteRole, record: Record, now: RunPoint) -> bool {
        if role == SiteRole::Entry {
            self.unwind(0, now, true);
            self.enter(record.frame, record.value, now);
        }
        let Some(root) = self.stack.first_mut() else { return false };
        if role == SiteRole::Depth {
            if root.tries.is_empty() {
                root.depth = record.value;
            }
            match usize::try_from(i64::from(record.value) - i64::from(root.depth)) {
                Ok(depth) if depth == self.stack.len() => self.enter(record.frame, record.value, now),
                Ok(depth) if depth < self.stack.len() => self.unwind(depth + 1, now, true),
                _ => self.is_lost = true,
            }
        }
        role != SiteRole::Depth
    }

    fn enter(&mut self, frame: i32, depth: i32, now: RunPoint) {
        self.stack.push(Invocation { frame, depth, records_before: now.records, ..Invocation::default() });
    }

    fn note(&mut self, site: usize, role: SiteRole, value: i32, now: RunPoint) {
        let Some(call) = self.stack.last_mut() else { return };
        if let Some(turn) = call.turn_under_way() {
            let is_of_this_turn = !matches!(role, SiteRole::Try | SiteRole::LoopEnd);
            turn.ended = RunPoint { records: now.records + u32::from(is_of_this_turn), ..now };
            if role == SiteRole::Depth {
                turn.depth = Some(value);
            }
        }
        match role {
            SiteRole::Bound => call.bound = Some(value),
            SiteRole::Try => {
                call.is_in_loop = true;
                let ended = RunPoint { records: now.records + 1, ..now };
                call.tries.push(LoopTurn { value, began: now, ended, ..LoopTurn::default() });
            }
            SiteRole::LoopEnd => call.is_in_loop = false,
            _ => {}
        }
        match call.turn_under_way() {
            Some(turn) if turn.callee.is_some() => turn.ran_after = turn.ran_after.with(site),
            Some(turn) => turn.ran = turn.ran.with(site),
            None => call.ran = call.ran.with(site),
        }
    }

    /// Hands the innermost calls to their callers, until `depth` are left.
    fn unwind(&mut self, depth: usize, now: RunPoint, has_returned: bool) {
        while self.stack.len() > depth
            && let Some(mut call) = self.stack.pop()
        {
            call.has_returned = has_returned;
            call.records_after = now.records;
            match self.stack.last_mut().and_then(|caller| caller.tries.last_mut()) {
                Some(turn) => {
                    turn.callee = Some(Box::new(call));
                    turn.ended = now;
                }
                None => self.searches.push(TracedSearch { shape: self.shape, root: call, is_cut: self.is_cut }),
            }
        }
    }
}
