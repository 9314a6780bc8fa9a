//! The sentence for each line of our own program, other than those that make an event.

use super::lines::{LineAction, LineRun};
use super::{Facts, Narration, Narrator};
use crate::engine::board::Square;
use crate::story::calls::call_name;
use crate::story::flags::Flag;
use crate::story::scene::Tint;

impl Narrator {
    pub(super) fn line(self, run: LineRun, facts: &Facts) -> Narration {
        let lang = self.namer.lang;
        let (sentence, detail) = self.line_words(run, facts);
        let (mark, badge, tint) = match run.action {
            LineAction::Enter | LineAction::Recurse(_) => ("▸", lang.badge_call(), Tint::Cursor),
            LineAction::Return(_) => ("◂", lang.badge_return(), Tint::Lifted),
            _ => ("▸", lang.badge_line(), Tint::Plain),
        };
        Narration::new(mark, badge, tint, sentence, detail)
    }

    fn line_words(self, run: LineRun, facts: &Facts) -> (String, String) {
        let namer = self.namer;
        let lang = namer.lang;
        let size = namer.size;
        let square = run.square();
        let Square { row, col } = square;
        let call = call_name(row);
        let test = format!("attacked({row}, {col})");
        let (sentence, detail): (String, &str) = match run.action {
            LineAction::Enter => match &facts.caller {
                Some(caller) => (lang.line_enter(&call, row), &lang.line_called_by(caller)),
                None => (lang.line_enter(&call, row), lang.line_first_call()),
            },
            LineAction::BaseCase(false) => (lang.line_not_base_case(row, size), lang.line_row_to_fill()),
            LineAction::BaseCase(true) => (lang.line_base_case(size), lang.board_is_full()),
            LineAction::DeadEnd(_) => (lang.line_no_dead_end().to_owned(), ""),
            LineAction::FirstTurn => {
                (lang.line_first_turn(&call, col), &lang.line_square_to_try(&namer.square(square)))
            }
            LineAction::NextTurn => (lang.line_next_turn(&call, col), &lang.line_square_to_try(&namer.square(square))),
            LineAction::Blocked(true) => (lang.line_blocked(&namer.square(square)), ""),
            LineAction::Blocked(false) => (lang.line_not_blocked(&namer.square(square)), ""),
            LineAction::Test(_) => (lang.line_safe(&test), lang.line_skips_continue()),
            LineAction::Continue => (lang.line_continue().to_owned(), lang.line_continue_why()),
            LineAction::Sum => (lang.line_sum(row, col), lang.line_sum_why()),
            LineAction::Difference => {
                let [_, _, difference] = Flag::of(square, size);
                (lang.line_difference(row, col, size, difference.index), lang.line_difference_why())
            }
            LineAction::TestFlag(flag, _) => (lang.flag_is_clear(&flag.to_string(), lang.line_word(flag.line)), ""),
            LineAction::SetFlags => (lang.flags_are_set(&self.flags(square)), ""),
            LineAction::Recurse(callee) => (lang.line_recurse(&call, &call_name(callee)), &lang.line_keeps_col(col)),
            LineAction::Return(callee) if run.calls == 0 => (lang.line_last_return(&call_name(callee)), ""),
            LineAction::Return(callee) => {
                (lang.line_return(&call_name(callee), &call), &lang.line_has_waited(&call, col))
            }
            LineAction::ClearFlags => (lang.flags_are_cleared(&self.flags(square)), ""),
            LineAction::LoopEnd => (lang.line_loop_end(&call), lang.line_loop_end_why()),
            LineAction::EnterTest => (lang.line_enter_test(&call, &test), lang.line_enter_test_why()),
            LineAction::Compare(queen) => {
                (lang.line_compare(&namer.queen(queen)), &lang.line_compare_values(queen.row, queen.col))
            }
            LineAction::SameColumn(_, true) => (lang.line_same_column(col), &lang.line_hit(&test)),
            LineAction::SameColumn(queen, false) => (lang.line_other_column(queen.col, col), ""),
            LineAction::SameDiagonal(queen, is_hit) => {
                let outcome = if is_hit { lang.line_same_diagonal() } else { lang.line_other_diagonal() };
                (outcome.to_owned(), &lang.distances(row.abs_diff(queen.row).into(), col.abs_diff(queen.col).into()))
            }
            LineAction::Hit(_) => (lang.line_hit(&test), lang.line_hit_why()),
            LineAction::Record | LineAction::Place | LineAction::Undo => (String::new(), ""),
            LineAction::Safe => (lang.line_no_hit(&test), ""),
        };
        (sentence, detail.to_owned())
    }

    /// The three flags of a square, by name.
    pub(super) fn flags(self, square: Square) -> String {
        let [column, sum, difference] = Flag::of(square, self.namer.size).map(|flag| flag.to_string());
        self.namer.lang.three_flags(&column, &sum, &difference)
    }
}
