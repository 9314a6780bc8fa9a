//! The verdict on one run. The search and the output are judged apart, and [`outcome`] is the table that joins them.

use std::collections::BTreeSet;
use std::ffi::OsString;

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

/// What a program was given to read.
#[derive(Clone, Debug, Default)]
pub struct Given {
    pub input: String,
    pub arguments: Vec<OsString>,
    /// The number among those that could be N.
    pub size: Option<Size>,
    /// Nobody said what it should read, so it was given N.
    pub is_ours: bool,
}

/// What a run left behind.
#[derive(Debug)]
pub struct Evidence<'a> {
    pub sources: Vec<Source>,
    /// The numbers that stand in them, outside the comments.
    pub numbers_in_source: BTreeSet<u64>,
    pub run: RunEnd,
    /// It ended itself with a status other than 0, as `sys.exit("Done")` does.
    pub is_deliberate_exit: bool,
    pub obstacle: Option<Obstacle>,
    pub message: Vec<String>,
    pub output: String,
    pub given: Given,
    /// It read its input, or was given arguments.
    pub has_read: bool,
    pub remarks: Vec<Remark>,
    pub trace: Result<Trace<'a>, Unfollowed>,
}

/// Why there is not enough evidence for the mark that the output or the run suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Its search was not seen to find the answer, and N cannot be changed.
    NotSeenWorking,
    AnswerInSource,
    NotRightAt(Size),
    /// It was given this number to read, and solved another size.
    IgnoresGiven(Size),
    /// It uses what a function returns where that has no `return`, which each compiler makes something else.
    NoReturn,
    /// Its search passes over safe squares, and its answer may be right all the same.
    PassesOverSquares,
    /// The search with the wrong move is one of several.
    SeveralSearches,
    /// It may have wanted something else to read than the N that we gave it.
    OurInput,
    /// It ran out of time, and is right at this smaller size.
    Slow(Size),
    Sleeps,
    Notebook,
    /// It may need a file that was not put with it.
    OtherFiles,
    /// A program of ours does not run either.
    Toolchain,
}

/// The table. Its `pass` may yet need a second size, and its `fail` may be our own doing.
fn outcome(run: RunEnd, has_obstacle: bool, answer: Answer, harm: Harm) -> Outcome {
    if run != RunEnd::Ok {
        return if has_obstacle && !harm.is_harmful() { Outcome::Unsure } else { Outcome::Fail };
    }
    match (answer.standing(), harm.is_harmful()) {
        (Standing::Meets, false) => Outcome::Pass,
        (Standing::Meets, true) if answer.is_whole() => Outcome::Pass,
        (Standing::Unclear, false) => Outcome::Unsure,
        (Standing::Meets | Standing::Unclear, true) | (Standing::Contradicts, _) => Outcome::Fail,
    }
}

/// Why a wrong move, which is all that there is against a program, may not be wrong.
fn doubt_of_move(followed: &Followed, answer: Answer) -> Option<Doubt> {
    match answer.standing() {
        Standing::Contradicts => None,
        _ if !followed.is_the_only_job => Some(Doubt::SeveralSearches),
        _ if followed.harm != Harm::LosesSolutions => None,
        Standing::Meets => Some(Doubt::PassesOverSquares),
        // Half of the first row is enough for one who doubles the count.
        Standing::Unclear if followed.has_every_class() && answer != Answer::SomeBoards => {
            Some(Doubt::PassesOverSquares)
        }
        _ => None,
    }
}

impl Examination {
    pub fn of(evidence: Evidence, task: Task) -> Self {
        let Evidence { output, given, trace, .. } = evidence;
        let read = given.size.filter(|_| evidence.has_read);
        let unfollowed = Background { given: read, in_source: evidence.numbers_in_source, ..Background::default() };
        let by_itself = Judgement::of(&output, task, &unfollowed);
        let last_line = trace.as_ref().ok().and_then(|trace| trace.last_line);
        let followed = trace.and_then(|trace| follow::choose(&trace, task, &by_itself));
        let judgement = match &followed {
            Ok(followed) => Judgement::of(&output, task, &with_search(unfollowed, followed)),
            Err(_) => by_itself,
        };
        let has_said_goodbye = evidence.is_deliberate_exit
            && (judgement.answer.standing() == Standing::Meets || evidence.obstacle.is_none() && !output.is_empty());
        let (run, obstacle, message) = if has_said_goodbye {
            (RunEnd::Ok, None, Vec::new())
        } else {
            (evidence.run, evidence.obstacle, evidence.message)
        };

        let search = followed.as_ref().ok();
        let harm = search.map_or(Harm::None, |search| search.harm);
        let outcome = outcome(run, obstacle.is_some(), judgement.answer, harm);
        let doubt = search.filter(|_| outcome == Outcome::Fail && run == RunEnd::Ok);
        let doubt = doubt.and_then(|search| doubt_of_move(search, judgement.answer));
        // Squares that are left out while every solution is accounted for are a shortcut, such as half the first row.
        let is_shortcut = |kind: FaultKind| {
            outcome == Outcome::Pass && matches!(kind, FaultKind::RejectedSafe | FaultKind::SkippedSafe)
        };
        Self {
            sources: evidence.sources,
            task,
            given,
            has_read: evidence.has_read,
            run,
            obstacle,
            message,
            output,
            last_line,
            found: search.map_or(0, |search| search.solutions),
            fault: search.and_then(|search| search.fault.clone()).filter(|fault| !is_shortcut(fault.kind)),
            is_fault_harmful: harm.is_harmful(),
            ended_in_search: search.is_some_and(|search| search.is_unfinished),
            search: followed.map(|followed| followed.recording),
            judgement,
            output_standing: (run == RunEnd::Ok).then(|| by_itself.answer.standing()),
            remarks: evidence.remarks,
            also_right_at: None,
            doubt,
            outcome: if doubt.is_some() { Outcome::Unsure } else { outcome },
            mend: Default::default(),
        }
    }

    pub fn with_doubt(self, doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), outcome: Outcome::Unsure, ..self }
    }

    /// Takes the remarks of a C or C++ compiler, which come from a build of their own.
    pub fn with_remarks(self, remarks: Vec<Remark>) -> Self {
        let is_in_doubt = self.passed() && remarks.iter().any(Remark::uses_missing_value);
        let examination = Self { remarks, ..self };
        if is_in_doubt { examination.with_doubt(Doubt::NoReturn) } else { examination }
    }
}

fn with_search(background: Background, followed: &Followed) -> Background {
    let recording = &followed.recording;
    let has_found_all_it_would = !followed.harm.is_harmful() && !recording.is_cut;
    Background {
        searched: Some(recording.size),
        all_searched: followed.all_sizes.clone(),
        found: has_found_all_it_would.then_some(followed.solutions),
        classes_found: followed.classes.clone(),
        placements: Some(recording.count(Kind::Place) as u64),
        ..background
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
            (Answer::EnoughBoards, Pass, Fail),
            (Answer::FalseTotal(5), Fail, Fail),
            (Answer::LacksBoards, Fail, Fail),
            (Answer::SomeBoards, Unsure, Fail),
            (Answer::Unreadable, Unsure, Fail),
        ];
        for (answer, without_fault, with_fault) in rows {
            assert_eq!(outcome(RunEnd::Ok, false, answer, Harm::None), without_fault, "{answer:?}");
            assert_eq!(outcome(RunEnd::Ok, false, answer, Harm::Harmless), without_fault, "{answer:?}");
            assert_eq!(outcome(RunEnd::Ok, false, answer, Harm::TakesWrongSquares), with_fault, "{answer:?}");
            assert_eq!(outcome(RunEnd::Crashed, false, answer, Harm::None), Fail);
            assert_eq!(outcome(RunEnd::Crashed, true, answer, Harm::None), Unsure);
            assert_eq!(outcome(RunEnd::Crashed, true, answer, Harm::LosesSolutions), Fail);
        }
    }
}
