//! Turns what the probes wrote into a tree of calls for each search.

use super::shape::Sites;
use super::{Role, Shape, Unfollowed};
use crate::engine::board::Size;

/// A search that goes deeper, or tries more in one call, has long gone wrong, and the rest would tell nothing new.
const DEEPEST: usize = Size::MAX + 2;
const MOST_TRIES: usize = 4 * Size::MAX;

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
        (function + 1) * Shape::MOST_SITES + site
    }

    fn function_and_site(self) -> Option<(usize, usize)> {
        let number = usize::try_from(self.site).ok()?;
        Some(((number / Shape::MOST_SITES).checked_sub(1)?, number % Shape::MOST_SITES))
    }
}

#[derive(Debug, Default)]
pub(super) struct Call {
    frame: i32,
    /// The value of the depth parameter.
    pub depth: i32,
    pub bound: Option<i32>,
    /// The sites that ran outside the loop.
    pub ran: Sites,
    pub tries: Vec<Try>,
    is_in_loop: bool,
    /// Otherwise the trace ends inside it.
    pub has_returned: bool,
}

/// One turn of the loop.
#[derive(Debug, Default)]
pub(super) struct Try {
    pub value: i32,
    /// The sites that ran before the recursive call, or all of them if there was none.
    pub ran: Sites,
    pub ran_after: Sites,
    pub callee: Option<Box<Call>>,
    /// The lines printed when the turn began, and when it was over.
    pub printed: (u32, u32),
}

impl Call {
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
}

/// An outermost call.
#[derive(Debug)]
pub(super) struct Search<'a> {
    pub shape: &'a Shape,
    pub root: Call,
}

/// The searches of one run.
#[derive(Debug, Default)]
pub struct Trace<'a> {
    pub(super) searches: Vec<Search<'a>>,
    pub(super) last_line: Option<u32>,
    /// The last search went on beyond what is here.
    pub(super) is_cut: bool,
    /// The calls under way, outermost first, and their function.
    stack: Vec<Call>,
    function: usize,
    printed: u32,
}

impl<'a> Trace<'a> {
    /// The most records that a run may write. A plain search for N = 11 takes about six million.
    pub const MOST_RECORDS: usize = 8_000_000;

    /// `has_ended` says that the program came to its end by itself.
    pub fn read(
        shapes: &'a [Shape],
        records: impl Iterator<Item = Record>,
        output: &[u8],
        has_ended: bool,
    ) -> Result<Self, Unfollowed> {
        let line_ends: Vec<usize> = (0..output.len()).filter(|&at| output[at] == b'\n').collect();
        let mut trace = Self::default();
        let (mut is_calling, mut count) = (false, 0);
        for record in records.take_while(|record| record.site != 0 && record.frame != 0) {
            count += 1;
            if record.site == Record::PRINTED {
                trace.printed = line_ends.partition_point(|&end| end < record.value.max(0) as usize) as u32;
                continue;
            }
            let (function, index) = record.function_and_site().ok_or(Unfollowed::Unclear)?;
            let site = shapes.get(function).and_then(|shape| shape.sites.get(index)).ok_or(Unfollowed::Unclear)?;
            if site.role == Role::Entry {
                if !is_calling || function != trace.function {
                    trace.unwind(0, shapes, true);
                }
                trace.function = function;
                trace.stack.push(Call { frame: record.frame, depth: record.value, ..Call::default() });
            }
            // A record from an older call means that the newer ones have returned.
            let depth = trace.stack.iter().rposition(|call| call.frame == record.frame).ok_or(Unfollowed::Unclear)?;
            trace.unwind(depth + 1, shapes, true);
            trace.note(index, site.role, record.value);
            (is_calling, trace.last_line) = (site.calls, Some(site.line));
            if depth > DEEPEST || trace.stack[depth].tries.len() > MOST_TRIES {
                trace.is_cut = true;
                break;
            }
        }
        trace.is_cut |= count >= Self::MOST_RECORDS;
        trace.unwind(0, shapes, has_ended && !trace.is_cut);
        Ok(trace)
    }

    fn note(&mut self, site: usize, role: Role, value: i32) {
        let Some(call) = self.stack.last_mut() else { return };
        if let Some(turn) = call.tries.last_mut().filter(|_| call.is_in_loop) {
            turn.printed.1 = self.printed;
        }
        match role {
            Role::Bound => call.bound = Some(value),
            Role::Try => {
                call.is_in_loop = true;
                call.tries.push(Try { value, printed: (self.printed, self.printed), ..Try::default() });
            }
            Role::LoopEnd => call.is_in_loop = false,
            _ => {}
        }
        let ran = match call.tries.last_mut().filter(|_| call.is_in_loop) {
            Some(turn) if turn.callee.is_some() => &mut turn.ran_after,
            Some(turn) => &mut turn.ran,
            None => &mut call.ran,
        };
        *ran = ran.with(site);
    }

    /// Hands the innermost calls to their callers, until `depth` are left.
    fn unwind(&mut self, depth: usize, shapes: &'a [Shape], has_returned: bool) {
        while self.stack.len() > depth
            && let Some(mut call) = self.stack.pop()
        {
            call.has_returned = has_returned;
            match self.stack.last_mut().and_then(|caller| caller.tries.last_mut()) {
                Some(turn) => (turn.callee, turn.printed.1) = (Some(Box::new(call)), self.printed),
                None => self.searches.push(Search { shape: &shapes[self.function], root: call }),
            }
        }
    }
}
