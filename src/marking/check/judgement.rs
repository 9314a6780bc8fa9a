//! Works out what a program's output comes to, with the help of what is known of the program.

use std::collections::BTreeSet;

use super::counts::{self, Fitting};
use super::totals::{self, Claims};
use super::{Answer, Diagnosis, Report, Standing, Task, judge};
use crate::engine::board::{Position, Size};
use crate::text::notation::read::{Form, Hints, Total, Wording, bare_number, is_measure, is_prompt};

/// What is known of a program apart from its output.
#[derive(Clone, Debug, Default)]
pub struct Background {
    /// The size of the search that is judged.
    pub searched: Option<Size>,
    /// The sizes of all its searches.
    pub all_searched: Vec<Size>,
    /// How many solutions the search found, if it made no wrong move.
    pub found: Option<usize>,
    /// The least solution of each class in which its searches of that size found one.
    pub classes_found: BTreeSet<Position>,
    /// The queens that it placed, which some programs print as a total.
    pub placements: Option<u64>,
    /// The number that the program was given to read.
    pub given: Option<Size>,
    /// The numbers that stand in its source, outside the comments.
    pub in_source: BTreeSet<u64>,
}

impl Background {
    fn has_found_every_class(&self, size: Size) -> bool {
        counts::classes(size) == Some(self.classes_found.len() as u64)
    }
}

/// An output, judged.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    pub answer: Answer,
    /// The N that it was judged at, if that is known.
    pub size: Option<Size>,
    /// How many different solutions it has.
    pub solutions: usize,
    /// How many boards, right or wrong.
    pub boards: usize,
    /// Some board has queens that attack each other.
    pub shows_attacks: bool,
    pub total: Option<Total>,
    /// A number beside a whole right answer that is not the number of solutions.
    pub stray_total: Option<Total>,
    /// The search was seen to find all that is printed, or its rotations and reflections.
    pub is_found_by_search: bool,
    /// In a table of totals, the size of the row before.
    pub other_size: Option<Size>,
    /// The line, from 1, of the first invalid or repeated board, or else of a false total.
    pub first_wrong_line: Option<usize>,
}

impl Judgement {
    pub fn of(text: &str, task: Task, background: &Background) -> Self {
        let unhinted = || judge(text, Hints { size: None, ..task.hints });
        let known = task.hints.size.or(background.searched);
        let size = known.or_else(|| size_of_boards(text, &unhinted()));
        // No output has a board of the largest size by chance, so there only its totals are read.
        let largest = Size::new(Size::MAX).unwrap_or_default();
        let mut report = judge(text, Hints { size: Some(size.unwrap_or(largest)), ..task.hints });
        let is_placements =
            |total: &Total| total.wording == Wording::Vague && Some(total.value) == background.placements;
        // A student number or a year is printed as it stands in the source.
        let is_constant = |total: &Total| {
            let is_too_large = size.and_then(counts::solutions).is_some_and(|solutions| total.value > solutions);
            total.wording != Wording::Solutions && is_too_large && background.in_source.contains(&total.value)
        };
        report.totals.retain(|total| !is_placements(total) && !is_constant(total));

        let size = size.or_else(|| size_of_totals(&report.totals, background.given));
        if report.valid == 0
            && let Some(judgement) = Self::of_table(text, task, background)
        {
            return judgement;
        }
        let Some(size) = size else {
            let total = report.totals.last().copied();
            return Self::without_boards(answer_without_size(text, &report), None, total);
        };
        report.size = size;
        let claims = Claims::of(&report, &[&background.all_searched[..], &report.other_sizes()].concat());
        let case = Case { text, task, background, report: &report, claims };
        let solved = background.searched.or_else(|| {
            let lacks_this_size = task.hints.size.is_some() && report.valid == 0 && claims.true_total.is_none();
            let other = lacks_this_size.then(unhinted)?;
            size_of_boards(text, &other).filter(|_| other.valid > 0)
        });
        let answer = match solved {
            Some(solved) if solved != size => Answer::OtherSize(solved),
            _ => case.answer(),
        };
        let invalid = report.invalid.first.first().map(|(board, _)| board.line);
        let repeated = report.repeats.first.first().map(|repeat| repeat.line);
        let false_total = claims.false_total.map(|total| total.line).or(claims.impossible_total);
        // A total that stands in the source may be printed whatever the search finds.
        let rests_on_total = task.needs_total || answer != Answer::AllBoards;
        let is_typed_in =
            rests_on_total && claims.true_total.is_some_and(|it| background.in_source.contains(&it.value));
        let is_found = |board: Position| board.images().any(|image| background.classes_found.contains(&image));
        Self {
            answer,
            size: Some(size),
            solutions: report.different(),
            boards: report.boards(),
            shows_attacks: report.attacked > 0,
            total: claims.chief(),
            stray_total: claims.stray_total.filter(|_| claims.true_total.is_none()),
            is_found_by_search: background.searched == Some(size)
                && report.solution_boards().all(is_found)
                && (claims.true_total.is_none() && !matches!(answer, Answer::PerhapsTotal(_))
                    || background.has_found_every_class(size) && !is_typed_in),
            other_size: None,
            first_wrong_line: invalid.or(repeated).or(false_total),
        }
    }

    const fn without_boards(answer: Answer, size: Option<Size>, total: Option<Total>) -> Self {
        Self {
            answer,
            size,
            solutions: 0,
            boards: 0,
            shows_attacks: false,
            total,
            stray_total: None,
            is_found_by_search: false,
            other_size: None,
            first_wrong_line: None,
        }
    }

    /// Totals for several sizes. Their lines may as well be rows and columns, so either the searches or the numbers
    /// themselves must show that they are a table.
    fn of_table(text: &str, task: Task, background: &Background) -> Option<Self> {
        let table = totals::table(text);
        let false_row = table.iter().find(|row| !row.is_true());
        let is_searched = table.iter().all(|row| background.all_searched.contains(&row.size));
        let row = match task.hints.size {
            Some(size) => table.iter().find(|row| row.size == size)?,
            None => table.last()?,
        };
        let answer = match false_row {
            _ if table.len() < 2 || table.iter().all(|row| row.total == 0) => return None,
            Some(row) if is_searched => {
                return Some(Self::without_boards(Answer::FalseTotal(row.total), Some(row.size), None));
            }
            Some(_) => return None,
            None if task.needs_all_boards || task.needs_one_board => Answer::LacksBoards,
            None => Answer::RightTotal(row.total),
        };
        Some(Self {
            is_found_by_search: background.searched == Some(row.size) && background.has_found_every_class(row.size),
            other_size: table.iter().rev().map(|other| other.size).find(|&other| other != row.size),
            ..Self::without_boards(answer, Some(row.size), None)
        })
    }
}

/// The size that the boards show, if they are to be believed.
fn size_of_boards(text: &str, report: &Report) -> Option<Size> {
    // A total such as 14200, or 1, can be read as a board, and is none.
    let is_one_number = report.boards() == 1
        && report.forms == [Form::List]
        && !text.contains(['[', '('])
        && text.lines().all(|line| line.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count() < 3);
    let is_doubtful = is_one_number && (report.valid == 0 || report.size.get() == 1);
    (report.boards() > 0 && !report.is_guess && !is_doubtful).then_some(report.size)
}

/// The size that a total names, or the one that the program was given if a total bears it out.
fn size_of_totals(totals: &[Total], given: Option<Size>) -> Option<Size> {
    let is_borne_out = |&size: &Size| totals.iter().any(|total| Some(total.value) == counts::solutions(size));
    totals.iter().rev().find_map(|total| total.size).or(given.filter(is_borne_out))
}

fn answer_without_size(text: &str, report: &Report) -> Answer {
    let fits_a_size = |total: &&Total| counts::size_with(total.value) != Fitting::NoSize;
    if let Some(total) = report.totals.iter().filter(fits_a_size).max_by_key(|total| total.value) {
        return Answer::TotalOfUnknownSize(total.value);
    }
    match report.totals.last() {
        _ if report.diagnosis == Some(Diagnosis::NoCopy) => Answer::NotCopied,
        Some(total) if is_the_answer(total, text, Size::default()) => Answer::FalseTotal(total.value),
        Some(total) => Answer::VagueTotal(total.value),
        None if report.impossible_total.is_some() => Answer::ImpossibleTotal,
        None if says_there_is_none(text) => Answer::TotalOfUnknownSize(0),
        None if text.trim().is_empty() => Answer::Silent,
        None => Answer::Unreadable,
    }
}

/// Whether a number is sure to be meant as the number of solutions: the output calls it that, or has nothing else.
fn is_the_answer(total: &Total, text: &str, size: Size) -> bool {
    let other_lines = text.lines().zip(1..).filter(|&(_, number)| number != total.line).map(|(line, _)| line);
    match total.wording {
        Wording::Solutions => true,
        Wording::Vague => false,
        Wording::Distinct if Some(total.value) == counts::classes(size) => false,
        Wording::Bare | Wording::SomeSolutions | Wording::Distinct => symbols(other_lines) < size.get(),
    }
}

/// An output whose size is known.
struct Case<'a> {
    text: &'a str,
    task: Task,
    background: &'a Background,
    report: &'a Report<'a>,
    claims: Claims,
}

impl Case<'_> {
    /// What contradicts the task comes first, then what cannot be told.
    fn answer(&self) -> Answer {
        let of_boards = self.fault_of_boards();
        if let Some(answer) = of_boards.filter(|answer| answer.standing() == Standing::Contradicts) {
            return answer;
        }
        let claims = self.claims;
        let has_worked_out_true_total =
            || self.true_number().is_some_and(|it| !self.background.in_source.contains(&it));
        if let Some(total) = claims.false_total.filter(|total| is_the_answer(total, self.text, self.report.size))
            && !has_worked_out_true_total()
        {
            return Answer::FalseTotal(total.value);
        }
        if claims.impossible_total.is_some() {
            return Answer::ImpossibleTotal;
        }
        let lack = self.what_it_lacks().filter(|lack| of_boards.is_none() || lack.standing() == Standing::Contradicts);
        let answer = lack.or(of_boards).unwrap_or_else(|| self.what_it_gives());
        match self.doubtful_total() {
            Some(total) if answer.standing() != Standing::Contradicts => Answer::VagueTotal(total.value),
            None if answer == Answer::EnoughBoards && !self.task.needs_one_board => {
                let may_be_false = |number: &u64| {
                    !self.background.in_source.contains(number) && *number > self.report.size.get() as u64
                };
                let number =
                    self.numbers_in_sentences().filter(may_be_false).find(|&it| Some(it) != self.true_number());
                number.map_or(answer, Answer::VagueTotal)
            }
            _ => answer,
        }
    }

    /// The numbers in the sentences before and after the boards, any of which may be a total in words that we do not
    /// know.
    fn numbers_in_sentences(&self) -> impl Iterator<Item = u64> {
        let is_beside_boards = |number: &usize| self.report.board_lines.as_ref().is_none_or(|it| !it.contains(number));
        let lines =
            self.text.lines().zip(1..).filter(move |(_, number)| is_beside_boards(number)).map(|(line, _)| line);
        let has_word = |line: &&str| line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1);
        lines.filter(has_word).filter(|line| !is_prompt(line)).flat_map(whole_numbers)
    }

    /// The number of solutions, if it is among those.
    fn true_number(&self) -> Option<u64> {
        let solutions = counts::solutions(self.report.size)?;
        self.numbers_in_sentences().find(|&number| number == solutions)
    }

    /// A number that may be a false total.
    fn doubtful_total(&self) -> Option<Total> {
        let claims = self.claims;
        match claims.true_total {
            // A true total that stands in the source may only be what the student expected.
            Some(total) if self.background.in_source.contains(&total.value) => {
                claims.stray_total.filter(|stray| stray.wording == Wording::Solutions)
            }
            Some(_) => None,
            None if self.task.needs_one_board => claims.false_total.filter(|total| total.wording != Wording::Bare),
            None => claims.false_total.or(claims.vague_total),
        }
    }

    /// What is wrong with the boards, or may be. `None` if all that are not solutions are plainly working.
    fn fault_of_boards(&self) -> Option<Answer> {
        let report = self.report;
        let found = self.background.found;
        let has_several = report.boards() > 1 || found.is_some_and(|found| found > 1);
        let is_only_empty = report.valid == 0 && report.attacked == 0 && report.fewest_queens == Some(0);
        if is_only_empty && report.boards() <= 2 && found != Some(report.boards()) {
            // It may show the board before and after a search whose answer we cannot read.
            return Some(Answer::EmptyBoard);
        }
        if report.diagnosis == Some(Diagnosis::NoCopy) && (has_several || report.boards() == 0) {
            return Some(Answer::NotCopied);
        }
        if report.invalid.count == 0 && report.unread.count == 0 {
            return self.fault_of_repeats();
        }
        let prints_all_it_found = report.valid > 0 && found == Some(report.different());
        let has_answer = report.valid > 0 || self.claims.true_total.is_some();
        let grows = report.fewest_queens.is_some_and(|queens| queens <= 1) && has_answer;
        let is_working = report.attacked == 0 && (grows || prints_all_it_found && report.invalid.count == 0);
        // The last step of the working is the solution, which is then printed again as the answer.
        if is_working && report.repeats.count <= report.different() {
            return None;
        }
        let ends_on_its_solution = report.different() == 1 && report.ends_with_solution;
        let counts_only_solutions = report.missing() == Some(0) && self.claims.true_total.is_some();
        let may_be_working = is_working || prints_all_it_found || ends_on_its_solution || counts_only_solutions;
        let may_be_misread = report.unread.count > 0 || !report.resembles_a_solution;
        Some(match report.invalid.count {
            _ if report.valid == 0 && may_be_misread && report.diagnosis.is_none() => Answer::Unreadable,
            0 => Answer::PerhapsWorking,
            _ if may_be_working && report.diagnosis.is_none() => Answer::PerhapsWorking,
            _ => Answer::InvalidBoards,
        })
    }

    /// A repeat is a fault where it is counted, or stands in the place of another solution.
    fn fault_of_repeats(&self) -> Option<Answer> {
        let report = self.report;
        let is_all_it_found = self.background.found == Some(report.different());
        if report.repeats.count == 0 || self.task.needs_one_board || is_all_it_found && report.different() == 1 {
            return None;
        }
        let is_counted = self.claims.other.is_some_and(|total| total.value == report.boards() as u64);
        let fills_a_gap = [self.background.found, report.solutions].contains(&Some(report.boards()));
        let is_shown_often = report.repeats.count > report.different() && !is_all_it_found;
        let is_fault = is_counted || fills_a_gap || is_shown_often;
        Some(if is_fault { Answer::RepeatedBoards } else { Answer::PerhapsShownAgain })
    }

    fn what_it_gives(&self) -> Answer {
        let report = self.report;
        let solutions = counts::solutions(self.report.size);
        let different = report.different() as u64;
        match self.claims.true_total {
            _ if different > 0 && Some(different) == solutions => Answer::AllBoards,
            Some(total) if total.value > 0 => Answer::RightTotal(total.value),
            Some(_) => Answer::RightlyNone,
            None if different > 0 && self.task.needs_one_board => Answer::EnoughBoards,
            None if different == 1 && self.claims.other.is_some_and(|total| total.value == 1) => Answer::CountsOneBoard,
            None if different == 1 => Answer::EnoughBoards,
            None if report.has_one_of_each_class() => Answer::OneOfEachClass,
            None if solutions.is_none() && self.claims.other.is_some() => Answer::Uncounted,
            None if different > 1 => Answer::SomeBoards,
            None if solutions == Some(0) && self.background.found == Some(0) => Answer::RightlyNone,
            None if says_there_is_none(self.text) && solutions == Some(0) => Answer::RightlyNone,
            None if says_there_is_none(self.text) => Answer::Empty,
            None if self.text.trim().is_empty() => Answer::Silent,
            None => self.true_number().map_or(Answer::Unreadable, Answer::PerhapsTotal),
        }
    }

    /// What an option asks for and the output has not, unless it may be there in a form that cannot be read.
    fn what_it_lacks(&self) -> Option<Answer> {
        let report = self.report;
        let Some(solutions) = counts::solutions(report.size) else {
            let lacks_boards = self.task.needs_all_boards || self.task.needs_one_board && report.valid == 0;
            return lacks_boards.then_some(Answer::LacksBoards).or(self.task.needs_total.then_some(Answer::Uncounted));
        };
        if report.valid == 0 && solutions > 0 && says_there_is_none(self.text) {
            return Some(Answer::Empty);
        }
        let boards_needed =
            if self.task.needs_all_boards { solutions } else { solutions.min(self.task.needs_one_board.into()) };
        if (report.different() as u64) < boards_needed {
            let is_total = |number: usize| report.totals.iter().any(|total| total.line == number);
            let rest = || self.text.lines().zip(1..).filter(|&(_, number)| !is_total(number)).map(|(line, _)| line);
            let has_room = symbols(rest()) as u64 >= boards_needed * report.size.get() as u64
                || rest().filter(|line| may_be_of_a_board(line)).count() as u64 >= boards_needed;
            let may_be_there = report.valid == 0 && has_room || report.unread.count > 0;
            return Some(if may_be_there { Answer::Unreadable } else { Answer::LacksBoards });
        }
        if self.task.needs_total && self.claims.true_total.is_none() {
            return Some(self.true_number().map_or(Answer::LacksTotal, Answer::PerhapsTotal));
        }
        None
    }
}

fn says_there_is_none(text: &str) -> bool {
    const PHRASES: [&str; 9] = [
        "no solution",
        "not exist",
        "no possible",
        "not possible",
        "no valid",
        "not found",
        "无解",
        "没有解",
        "不存在",
    ];
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let last_line = lines.next_back().unwrap_or_default().trim().to_lowercase();
    // After boards that cannot be read, a `None` is only what the printing function returned.
    let is_all_it_says = lines.count() <= 1;
    is_all_it_says && matches!(last_line.as_str(), "[]" | "false" | "none" | "null" | "undefined")
        || PHRASES.iter().any(|phrase| last_line.contains(phrase))
}

/// Whether a line is neither blank, nor a rule, a prompt or a timing.
fn may_be_of_a_board(line: &str) -> bool {
    let line = line.trim();
    let is_rule = line.chars().count() != 1 && line.chars().all(|c| line.starts_with(c));
    let is_question = is_prompt(line) && !line.contains(['[', '(']);
    !is_rule && !is_question && !is_measure(line)
}

/// How many characters of some lines could stand for a queen, being in no word.
fn symbols<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let lines = lines.filter(|line| may_be_of_a_board(line));
    let in_word = |word: &str| {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        word.chars().count() - if letters > 1 { letters } else { 0 }
    };
    lines.flat_map(str::split_whitespace).map(in_word).sum()
}

/// The whole numbers in a line that are no measure of time or effort. `2,680` and `2.680` are both 2680.
fn whole_numbers(line: &str) -> impl Iterator<Item = u64> {
    let clauses =
        line.split([';', '(', ')', '|']).flat_map(|part| part.split(", ")).flat_map(|part| part.split(" in "));
    let words = clauses
        .filter(|clause| !is_measure(clause))
        .flat_map(|it| it.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ','));
    words.map(|word| word.trim_matches(['.', ','])).filter_map(|word| bare_number(&word.replace('.', ",")))
}
