//! The verdict on a program, in sentences that use its own axes and numbering.

use super::{Answer, Cause, Examination, Fault, FaultKind, Language, Missed, Recording, Run, Unfollowed};
use crate::engine::board::{Line, Square};
use crate::engine::search::Kind;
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
        let (depth, choice) = (self.depth_name(square.row, lang), self.choice_name(square.col, lang));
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
    pub fn sentence(&self, recording: &Recording, lang: Lang) -> String {
        let (line, square) = (self.line, &recording.square_name(self.square(), lang));
        match self.kind {
            FaultKind::AcceptedAttacked(attack) => {
                let along = lang.shared_line(recording.drawn_line(attack.line));
                lang.program_accepted(line, square, &recording.square_name(attack.by, lang), along)
            }
            FaultKind::RejectedSafe => lang.program_rejected(line, square),
            FaultKind::SkippedSafe => lang.program_skipped(line, square),
            FaultKind::Repeated => lang.program_repeated(line, square),
            FaultKind::PastTheBoard => lang.program_past(line, square, recording.size),
        }
    }

    pub fn cause_sentence(&self, recording: &Recording, lang: Lang) -> Option<String> {
        let (line, variable) = (self.line, &recording.names.choice);
        let Some(cause) = self.cause else {
            let is_of_the_test = matches!(self.kind, FaultKind::AcceptedAttacked(_) | FaultKind::RejectedSafe);
            return is_of_the_test.then(|| lang.look_at_the_test().to_owned());
        };
        let cause = match cause {
            Cause::NotUndone(queen) => lang.cause_not_undone(&recording.square_name(queen, lang)),
            Cause::RejectsAll => lang.cause_rejects_all().to_owned(),
            Cause::Misses(missed) => missed_phrase(missed, recording, lang),
            Cause::LeavesLoop => lang.cause_leaves_loop(line),
            Cause::BaseCaseEarly => lang.cause_base_case_early(self.path.len(), recording.size),
            Cause::LoopTooShort => lang.cause_loop_too_short(line, &recording.choice_name(self.choice, lang)),
            Cause::LoopTooLong => lang.cause_loop_too_long(variable, recording.size.get() - 1 + recording.choice_base),
            Cause::SharedVariable => lang.cause_shared_variable(variable, &recording.names.function),
            Cause::ContinueSkipsStep(line) => lang.cause_continue(line, variable),
            Cause::NoReturn => lang.cause_no_return().to_owned(),
            Cause::BaseCaseLate => lang.cause_base_case_late(recording.size),
        };
        Some(lang.program_likely(&cause))
    }

    /// Which queens were on the board.
    fn setting(&self, recording: &Recording, lang: Lang) -> String {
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
            Self::Unclear => lang.unfollowed_unclear(),
        })
    }
}

impl Examination {
    /// The one thing to say: the first fault, or else how the run went wrong, or else what it comes to.
    pub fn headline(&self, lang: Lang) -> String {
        match (&self.search, &self.fault, self.run_sentence(lang)) {
            (Ok(recording), Some(fault), _) => fault.sentence(recording, lang),
            (_, _, Some(sentence)) => sentence,
            (Ok(recording), ..) if self.passed() => right_sentence(recording, lang),
            _ => self.answer_sentence(lang),
        }
    }

    /// All that there is to tell the student, without the compiler's or the crash's own message.
    pub fn paragraph(&self, lang: Lang) -> String {
        let mut sentences = vec![self.headline(lang)];
        match (&self.search, &self.fault) {
            (Ok(recording), Some(fault)) => {
                sentences.push(fault.setting(recording, lang));
                sentences.extend(fault.cause_sentence(recording, lang));
                sentences.extend(self.run_sentence(lang));
            }
            (Ok(recording), None) => {
                if !self.passed() {
                    sentences.push(lang.program_no_wrong_move(recording.moves.len().into()));
                } else if self.answer != Answer::Found {
                    sentences.push(self.answer_sentence(lang));
                }
            }
            (Err(_), _) if matches!(self.run, Run::CompileError | Run::NoCompiler) => {}
            (Err(why), _) => sentences.push(why.sentence(lang)),
        }
        sentences.join(lang.program_sentence_gap())
    }

    /// How the run went wrong, if it did.
    pub fn run_sentence(&self, lang: Lang) -> Option<String> {
        let sentence = match self.run {
            Run::Ok => return None,
            Run::CompileError => return Some(lang.program_compile_error().to_owned()),
            Run::NoCompiler => return Some(missing_compiler(self.source.language, lang)),
            Run::Crashed => lang.program_crashed().to_owned(),
            Run::TimedOut(limit) => lang.program_timed_out(limit.as_secs_f64()),
            Run::TooMuchOutput => lang.program_too_much_output(Run::OUTPUT_LIMIT_MIB),
        };
        let is_cut = self.search.as_ref().is_ok_and(|recording| recording.is_cut);
        let place = self.last_line.filter(|_| !is_cut).map(|line| lang.program_last_line(line));
        Some([sentence].into_iter().chain(place).collect::<Vec<_>>().join(lang.program_sentence_gap()))
    }

    /// The verdict on what was printed.
    pub fn answer_sentence(&self, lang: Lang) -> String {
        match self.answer {
            Answer::Boards(size, boards) => lang.answer_boards(boards.into(), size),
            Answer::Total(size, total) => lang.answer_total(total.into(), size),
            Answer::Found => lang.answer_found().to_owned(),
            Answer::WrongBoards => lang.answer_wrong_boards().to_owned(),
            Answer::WrongTotal { printed, right } => lang.answer_wrong_total(printed.into(), right.into()),
            Answer::WrongSize(size) => lang.answer_wrong_size(size),
            Answer::Nothing => lang.answer_nothing().to_owned(),
        }
    }
}

fn right_sentence(recording: &Recording, lang: Lang) -> String {
    let steps = recording.moves.len().into();
    if recording.is_cut {
        return lang.program_right_so_far(recording.size, steps);
    }
    lang.program_right(recording.size, recording.count(Kind::Solution).into(), steps)
}

fn missing_compiler(language: Language, lang: Lang) -> String {
    let (command, package) = match language {
        Language::Python => ("python3", "Python 3"),
        Language::C => ("cc", "GCC / Clang"),
        Language::Cpp => ("c++", "GCC (g++) / Clang"),
        Language::Java => ("javac", "OpenJDK"),
        Language::JavaScript => ("node", "Node.js"),
    };
    lang.program_no_compiler(command, package)
}
