//! A wrong move, in sentences that use the program's own axes and numbering.

use crate::engine::board::{Line, Square};
use crate::marking::program::{Cause, Fault, FaultKind, Missed, Unfollowed};
use crate::story::playback::Recording;
use crate::text::i18n::Lang;

impl Recording {
    /// `row 2`, or `column 2` in a program that fills columns.
    pub fn depth_name(&self, depth: usize, lang: Lang) -> String {
        axis_name(self.by_columns(), depth + self.depth_base, lang)
    }

    pub fn choice_name(&self, choice: usize, lang: Lang) -> String {
        axis_name(!self.by_columns(), choice + self.choice_base, lang)
    }

    /// `row 2, column 1`, for a square whose row is the depth.
    pub fn square_name(&self, square: Square, lang: Lang) -> String {
        let depth = self.depth_name(square.row, lang);
        let choice = self.choice_name(square.col, lang);
        if self.by_columns() { lang.row_and_column(&choice, &depth) } else { lang.row_and_column(&depth, &choice) }
    }

    /// The line as it is drawn. Swapping rows and columns leaves each diagonal what it was.
    pub fn drawn_line(&self, line: Line) -> Line {
        match line {
            Line::Column if self.by_columns() => Line::Row,
            Line::Row if self.by_columns() => Line::Column,
            _ => line,
        }
    }
}

fn axis_name(is_column: bool, number: usize, lang: Lang) -> String {
    if is_column { lang.column_name(&number.to_string()) } else { lang.row_name(number) }
}

impl Fault {
    /// `who` made the move: a line, or just the search.
    pub(super) fn sentence(&self, who: &str, recording: &Recording, lang: Lang) -> String {
        let square = &recording.square_name(self.square(), lang);
        match self.kind {
            FaultKind::AcceptedAttacked(attack) => {
                let along = lang.shared_line(recording.drawn_line(attack.line));
                lang.program_accepted(who, square, &recording.square_name(attack.by, lang), along)
            }
            FaultKind::RejectedSafe => lang.program_rejected(who, square),
            FaultKind::SkippedSafe => lang.program_skipped(who, square),
            FaultKind::Repeated => lang.program_repeated(who, square),
            FaultKind::PastTheBoard => lang.program_past(who, square, recording.size),
        }
    }

    pub(super) fn cause_sentence(&self, recording: &Recording, lang: Lang) -> Option<String> {
        let line = self.line;
        let variable = &recording.names.choice;
        let depth = recording.names.depth.as_deref().unwrap_or_default();
        let Some(cause) = self.cause else {
            let is_of_the_test = matches!(self.kind, FaultKind::AcceptedAttacked(_) | FaultKind::RejectedSafe);
            return is_of_the_test.then(|| lang.look_at_the_test().to_owned());
        };
        let cause = match cause {
            Cause::NotUndone { queen, .. } => lang.cause_not_undone(&recording.square_name(queen, lang)),
            Cause::RejectsAll => lang.cause_rejects_all().to_owned(),
            Cause::Misses(missed) => missed_phrase(missed, recording, lang),
            Cause::LeavesLoop => lang.cause_leaves_loop(line),
            Cause::BaseCaseEarly { queens } => lang.cause_base_case_early(queens, recording.size),
            Cause::LoopTooShort => lang.cause_loop_too_short(line, &recording.choice_name(self.choice, lang)),
            Cause::LoopTooLong => lang.cause_loop_too_long(variable, recording.size.get() - 1 + recording.choice_base),
            Cause::SharedVariable => lang.cause_shared_variable(variable, recording.names.function.as_deref()?),
            Cause::NotSetBack => lang.cause_not_set_back(variable),
            Cause::ContinueSkipsStep(line) => lang.cause_continue(line, variable),
            Cause::NoReturn => lang.cause_no_return().to_owned(),
            Cause::BaseCaseLate => lang.cause_base_case_late(recording.size),
            Cause::NoTest => lang.cause_no_test().to_owned(),
            Cause::SameDepth(line) => lang.cause_same_depth(line, depth),
            Cause::DepthChanged(line) => lang.cause_depth_changed(line, depth),
        };
        Some(lang.program_likely(&cause))
    }

    /// Which queens were on the board.
    pub(super) fn setting(&self, recording: &Recording, lang: Lang) -> String {
        if self.path.is_empty() {
            return lang.program_on_empty_board().to_owned();
        }
        let choices: Vec<String> =
            self.path.iter().map(|choice| (choice + recording.choice_base).to_string()).collect();
        lang.program_with_queens(recording.by_columns(), &choices.join(lang.program_list_comma()))
    }
}

fn missed_phrase(missed: Missed, recording: &Recording, lang: Lang) -> String {
    let phrase = match missed {
        Missed::Along(Line::Diagonal) => lang.missed_diagonal(),
        Missed::Along(Line::AntiDiagonal) => lang.missed_anti_diagonal(),
        Missed::Along(line) => return lang.missed_straight(lang.line_word(recording.drawn_line(line))),
        Missed::All => lang.missed_all(),
        Missed::Diagonals => lang.missed_diagonals(),
        Missed::AllButFirstQueen => lang.missed_all_but_first(),
        Missed::AllButLastQueen => lang.missed_all_but_last(),
        Missed::FarDiagonals => lang.missed_far_diagonals(),
        Missed::FirstQueen => lang.missed_first(),
        Missed::LastQueen => lang.missed_last(),
    };
    phrase.to_owned()
}

impl Unfollowed {
    pub fn sentence(self, lang: Lang) -> String {
        lang.program_unfollowed(match self {
            Self::NoRecursion => lang.unfollowed_no_recursion(),
            Self::NotOneLoop => lang.unfollowed_not_one_loop(),
            Self::BitMasks => lang.unfollowed_bit_masks(),
            Self::Permutations => lang.unfollowed_permutations(),
            Self::NotColumns => lang.unfollowed_not_columns(),
            Self::TestsLater => lang.unfollowed_tests_later(),
            Self::Preplaced => lang.unfollowed_preplaced(),
            Self::NeverCalled => lang.unfollowed_never_called(),
            Self::Disturbed => lang.unfollowed_disturbed(),
            Self::Unclear => lang.unfollowed_unclear(),
        })
    }
}
