//! What an output comes to, in words.

use crate::marking::check::counts::{self, Fitting};
use crate::marking::check::{Answer, Judgement};
use crate::marking::program::{Examination, RunEnd};
use crate::text::i18n::Lang;
use crate::text::numbers::Num;

impl Examination {
    pub(super) fn answer_sentence(&self, lang: Lang) -> String {
        let Judgement { answer, solutions, boards, .. } = self.judgement;
        let size = self.judgement.size.unwrap_or_default();
        let all = self.judgement.size.and_then(counts::solutions).map(Num::from);
        match (answer, all) {
            (Answer::AllBoards | Answer::EnoughBoards, _) => lang.answer_boards(solutions.into(), size),
            (Answer::OneOfEachClass, _) => lang.answer_classes(solutions.into(), size),
            (Answer::RightTotal(total), _) => lang.answer_total(total.into(), size),
            (Answer::RightlyNone, _) => lang.answer_rightly_none(size),
            (Answer::InvalidBoards, _) if boards == 1 => lang.answer_invalid_board().to_owned(),
            (Answer::InvalidBoards, _) => lang.answer_invalid_boards(self.report().invalid.count.into(), boards.into()),
            (Answer::NotCopied, _) if self.fault.is_some() => lang.answer_no_right_board().to_owned(),
            (Answer::NotCopied, _) => lang.answer_not_copied().to_owned(),
            (Answer::RepeatedBoards, _) => lang.answer_repeats(boards.into(), solutions.into()),
            (Answer::FalseTotal(total), Some(all)) => lang.answer_false_total(total.into(), all),
            (Answer::FalseTotal(total), None) => lang.answer_total_of_no_size(total.into()),
            (Answer::ImpossibleTotal, _) => lang.answer_impossible_total().to_owned(),
            (Answer::Empty, _) => lang.answer_empty(size),
            (Answer::OtherSize(solved), _) => lang.answer_other_size(solved, size),
            (Answer::LacksBoards, _) if self.task.needs_one_board => lang.answer_lacks_one_board().to_owned(),
            (Answer::LacksBoards, Some(all)) => lang.answer_lacks_boards(solutions.into(), all),
            (Answer::LacksBoards, None) => lang.check_uncounted(size),
            (Answer::LacksTotal, _) => lang.answer_lacks_total().to_owned(),
            (Answer::SomeBoards, _) => lang.answer_some(solutions.into(), size),
            (Answer::CountsOneBoard, _) => lang.answer_counts_one_board(size),
            (Answer::PerhapsShownAgain, _) => lang.answer_perhaps_shown_again(boards.into(), solutions.into()),
            (Answer::EmptyBoard, _) => lang.answer_empty_board().to_owned(),
            (Answer::Silent, _) => lang.answer_silent().to_owned(),
            (Answer::Unreadable, _) => lang.answer_unreadable().to_owned(),
            (Answer::PerhapsWorking, _) => lang.answer_perhaps_working(solutions.into()),
            (Answer::VagueTotal(total) | Answer::PerhapsTotal(total), _) => lang.answer_vague_total(total.into()),
            (Answer::TotalOfUnknownSize(total), _) => lang.answer_unknown_size(total.into()),
            (Answer::Uncounted, _) => lang.answer_uncounted(size),
        }
    }

    /// Where a right search has found solutions and the answer does not have them.
    pub(super) fn lost_sentence(&self, lang: Lang) -> Option<String> {
        if self.run != RunEnd::Ok || self.fault.is_some() || self.found == 0 {
            return None;
        }
        let found = self.found.into();
        match self.judgement.answer {
            Answer::Empty | Answer::Silent => Some(lang.lost_all(found)),
            Answer::NotCopied | Answer::InvalidBoards | Answer::RepeatedBoards => Some(lang.lost_boards(found)),
            Answer::ImpossibleTotal => Some(lang.lost_count(found)),
            Answer::FalseTotal(total) if total != self.found as u64 => Some(lang.lost_count(found)),
            _ => None,
        }
    }

    /// What would settle an output that cannot be told.
    pub(super) fn settling_sentence(&self, lang: Lang) -> Option<String> {
        Some(match self.judgement.answer {
            Answer::SomeBoards | Answer::CountsOneBoard => lang.settle_some().to_owned(),
            Answer::Silent if self.judgement.size.is_none() => lang.settle_silent_with_size().to_owned(),
            Answer::Silent => lang.settle_silent().to_owned(),
            Answer::Unreadable
            | Answer::PerhapsWorking
            | Answer::PerhapsShownAgain
            | Answer::EmptyBoard
            | Answer::VagueTotal(_)
            | Answer::PerhapsTotal(_) => lang.settle_by_eye().to_owned(),
            Answer::TotalOfUnknownSize(total) => match counts::size_with(total) {
                Fitting::Size(size) if size.get() > 3 => lang.settle_with_size(size),
                _ => lang.settle_with_any_size().to_owned(),
            },
            _ => return None,
        })
    }
}
