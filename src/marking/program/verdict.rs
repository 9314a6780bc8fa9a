//! The verdict. The search and the output are judged apart, and [`outcome`] is the table that joins them.

use super::follow::{self, Followed, Harm};
use super::{Examination, FaultKind, Obstacle, Remark, RunEnd, Source, Trace, Unfollowed};
use crate::engine::board::Size;
use crate::engine::search::Kind;
use crate::marking::check::{Answer, Background, Judgement, Standing, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Pass,
    Fail,
    Unsure,
}

impl Outcome {
    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Unsure => "unsure",
        }
    }
}

/// What a program had to read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given {
    /// The number in its input or its arguments, if that could be N.
    pub size: Option<Size>,
    /// Nobody said what it should read, so it was given N.
    pub is_ours: bool,
    /// It reads more values than that one.
    pub is_too_little: bool,
}

/// What a run left behind.
#[derive(Debug)]
pub struct Evidence<'a> {
    pub sources: Vec<Source>,
    pub run: RunEnd,
    pub obstacle: Option<Obstacle>,
    pub message: Vec<String>,
    pub output: String,
    pub given: Given,
    /// It has a loop, a `goto` or a recursion.
    pub can_search: bool,
    pub remarks: Vec<Remark>,
    pub trace: Result<Trace<'a>, Unfollowed>,
}

/// Why a mark cannot be given although the output can be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reservation {
    NoSearch,
    /// It uses what a function returns where that has no `return`, which each compiler makes something else.
    NoReturn,
    /// It was given N alone, and may have taken it for something else.
    TooLittleInput,
    /// It was given this number to read, and solved another size.
    IgnoresGiven(Size),
}

/// The table.
fn outcome(run: RunEnd, has_obstacle: bool, answer: Answer, harm: Harm) -> Outcome {
    let has_fault = harm == Harm::Harmful;
    if run != RunEnd::Ok {
        return if has_obstacle && !has_fault { Outcome::Unsure } else { Outcome::Fail };
    }
    match (answer.standing(), has_fault) {
        (Standing::Meets, false) => Outcome::Pass,
        (Standing::Meets, true) if answer.is_whole() => Outcome::Pass,
        (Standing::Unclear, false) => Outcome::Unsure,
        (Standing::Meets | Standing::Unclear, true) | (Standing::Contradicts, _) => Outcome::Fail,
    }
}

impl Examination {
    pub fn of(evidence: Evidence, task: Task) -> Self {
        let Evidence { sources, run, obstacle, message, output, given, can_search, remarks, trace } = evidence;
        let unfollowed = Background { given: given.size, ..Background::default() };
        let by_itself = Judgement::of(&output, task, &unfollowed);
        let last_line = trace.as_ref().ok().and_then(|trace| trace.last_line);
        let followed = trace.and_then(|trace| follow::choose(&trace, task, &by_itself));
        let judgement = match &followed {
            Ok(followed) => Judgement::of(&output, task, &background(followed, given)),
            Err(_) => by_itself,
        };

        let harm = followed.as_ref().map_or(Harm::None, |followed| followed.harm);
        let by_the_table = outcome(run, obstacle.is_some(), judgement.answer, harm);
        let searched = followed.as_ref().ok().map(|followed| followed.recording.size);
        let reservation = match by_the_table {
            Outcome::Pass if !can_search => Some(Reservation::NoSearch),
            Outcome::Pass if given.is_ours && given.size != judgement.size => given.size.map(Reservation::IgnoresGiven),
            Outcome::Fail if given.is_too_little && searched != given.size && run != RunEnd::CompileError => {
                Some(Reservation::TooLittleInput)
            }
            _ => None,
        };
        let outcome = if reservation.is_some() { Outcome::Unsure } else { by_the_table };

        // Squares that are left out while every solution is accounted for are a shortcut, such as half the first row.
        let is_shortcut = |kind: FaultKind| {
            by_the_table == Outcome::Pass && matches!(kind, FaultKind::RejectedSafe | FaultKind::SkippedSafe)
        };
        let fault = followed.as_ref().ok().and_then(|followed| followed.fault.clone());
        Self {
            sources,
            task,
            given,
            run,
            obstacle,
            message,
            output,
            last_line,
            found: followed.as_ref().map_or(0, |followed| followed.solutions),
            search: followed.map(|followed| followed.recording),
            fault: fault.filter(|fault| !is_shortcut(fault.kind)),
            judgement,
            remarks,
            reservation,
            outcome,
            mend: Default::default(),
        }
    }

    /// What its output comes to when nothing is known of its search, if the run ended well.
    pub fn standing_of_output(&self) -> Option<Standing> {
        let unfollowed = Background { given: self.given.size, ..Background::default() };
        (self.run == RunEnd::Ok).then(|| Judgement::of(&self.output, self.task, &unfollowed).answer.standing())
    }

    /// Takes the remarks of a C or C++ compiler, which come from a build of their own.
    pub fn take_remarks(&mut self, remarks: Vec<Remark>) {
        if self.outcome == Outcome::Pass && remarks.iter().any(Remark::uses_missing_value) {
            self.reservation = Some(Reservation::NoReturn);
            self.outcome = Outcome::Unsure;
        }
        self.remarks = remarks;
    }
}

fn background(followed: &Followed, given: Given) -> Background {
    let recording = &followed.recording;
    let has_found_all_it_would = followed.harm != Harm::Harmful && !recording.is_cut;
    Background {
        searched: Some(recording.size),
        all_searched: followed.all_sizes.clone(),
        found: has_found_all_it_would.then_some(followed.solutions),
        placements: Some(recording.count(Kind::Place) as u64),
        given: given.size,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_joins_the_output_and_the_search() {
        use Outcome::{Fail, Pass, Unsure};
        let rows = [
            (Answer::AllBoards, Pass, Pass),
            (Answer::RightTotal(4), Pass, Pass),
            (Answer::OneBoard, Pass, Fail),
            (Answer::FalseTotal(5), Fail, Fail),
            (Answer::LacksBoards, Fail, Fail),
            (Answer::SomeBoards, Unsure, Fail),
            (Answer::Unreadable, Unsure, Fail),
        ];
        for (answer, without_fault, with_fault) in rows {
            assert_eq!(outcome(RunEnd::Ok, false, answer, Harm::None), without_fault, "{answer:?}");
            assert_eq!(outcome(RunEnd::Ok, false, answer, Harm::Harmless), without_fault, "{answer:?}");
            assert_eq!(outcome(RunEnd::Ok, false, answer, Harm::Harmful), with_fault, "{answer:?}");
            assert_eq!(outcome(RunEnd::Crashed, false, answer, Harm::None), Fail);
            assert_eq!(outcome(RunEnd::Crashed, true, answer, Harm::None), Unsure);
            assert_eq!(outcome(RunEnd::Crashed, true, answer, Harm::Harmful), Fail);
        }
    }
}
