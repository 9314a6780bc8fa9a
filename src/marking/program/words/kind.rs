//! The kind of a program's mistake, by which a class is grouped.

use crate::engine::board::Line;
use crate::marking::check::Answer;
use crate::marking::program::{
    Cause, Doubt, Examination, Fault, FaultKind, Limit, Missed, Outcome, RemarkKind, RunEnd,
};
use crate::text::i18n::Lang;

impl Examination {
    /// What follows a number of students, as in `7 did not undo a diagonal`. `None` for a pass.
    pub fn kind(&self, lang: Lang) -> Option<&'static str> {
        if self.passed() {
            return None;
        }
        if let Some(remark) = self.remark_to_blame() {
            let is_of_return = matches!(remark.kind, RemarkKind::NoReturn { .. });
            return Some(if is_of_return { lang.kind_no_return() } else { lang.kind_out_of_bounds() });
        }
        if let Some(fault) = self.blamed_fault() {
            return Some(of_fault(fault, lang));
        }
        if let Some(doubt) = self.doubt {
            return Some(of_doubt(doubt, lang));
        }
        Some(match (self.run, self.judgement.answer) {
            _ if self.obstacle.is_some() => lang.kind_not_run(),
            (RunEnd::CompileError, _) => lang.kind_compile_error(),
            (RunEnd::Exceeded(Limit::Time(_) | Limit::Output), _) => lang.kind_endless(),
            (RunEnd::Crashed | RunEnd::Exceeded(_), _) => lang.kind_crashed(),
            (_, Answer::SomeBoards | Answer::CountsOneBoard) => lang.kind_some(),
            _ if self.outcome == Outcome::Unsure => lang.kind_unreadable(),
            (_, Answer::NotCopied) => lang.kind_not_copied(),
            (_, Answer::FalseTotal(_) | Answer::ImpossibleTotal) => lang.kind_false_total(),
            (_, Answer::Empty) => lang.kind_empty(),
            (_, Answer::OtherSize(_)) => lang.kind_other_size(),
            (_, Answer::LacksBoards | Answer::LacksTotal) => lang.kind_less_than_asked(),
            _ => lang.kind_wrong_boards(),
        })
    }
}

const fn of_doubt(doubt: Doubt, lang: Lang) -> &'static str {
    match doubt {
        Doubt::NotSeenWorking | Doubt::AnswerInSource => lang.kind_not_seen_working(),
        Doubt::NotRightAt(_) | Doubt::IgnoresGiven(_) => lang.kind_one_size_only(),
        Doubt::NoReturn => lang.kind_no_return(),
        Doubt::PassesOverSquares | Doubt::SeveralSearches => lang.kind_doubtful_move(),
        Doubt::Slow(_) | Doubt::Sleeps => lang.kind_needs_time(),
        Doubt::OurInput | Doubt::Notebook | Doubt::OtherFiles | Doubt::Toolchain => lang.kind_not_run(),
    }
}

const fn of_fault(fault: &Fault, lang: Lang) -> &'static str {
    match (fault.cause, fault.kind) {
        (Some(Cause::NotUndone { is_diagonal_alone: true, .. }), _) => lang.kind_diagonal_not_undone(),
        (Some(Cause::NotUndone { .. }), _) => lang.kind_not_undone(),
        (Some(Cause::Misses(Missed::Along(Line::Column))), _) => lang.kind_misses_column(),
        (Some(Cause::Misses(Missed::Along(_) | Missed::Diagonals | Missed::FarDiagonals)), _) => {
            lang.kind_misses_diagonal()
        }
        (Some(Cause::BaseCaseEarly { .. } | Cause::BaseCaseLate | Cause::NoReturn), _) => lang.kind_base_case(),
        (Some(Cause::LeavesLoop), _) => lang.kind_leaves_loop(),
        (Some(Cause::SameDepth(_) | Cause::DepthChanged(_)), _) => lang.kind_depth(),
        (_, FaultKind::AcceptedAttacked(_)) => lang.kind_accepted(),
        (_, FaultKind::RejectedSafe) => lang.kind_rejected(),
        _ => lang.kind_loop(),
    }
}
