//! The narrator: what has just happened and why, from the facts of a step.

use super::{Conclusion, Facts, ProgramStep};
use crate::engine::board::{Attack, Coords, Line, Mistake, Square};
use crate::story::happening::{Callee, Happening, Resume, Safety, Under};
use crate::story::playback::{Ask, Guess, Question, Verdict};
use crate::story::scene::Tint;
use crate::text::i18n::{Namer, capital, spaced};
use crate::text::numbers::Num;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub badge: String,
    pub tint: Tint,
    pub sentence: String,
    pub detail: String,
}

impl Narration {
    pub fn new(mark: &str, badge: &str, tint: Tint, sentence: String, detail: String) -> Self {
        Self {
            badge: format!("{mark} {badge}").trim_start().to_owned(),
            tint,
            sentence: spaced(&sentence),
            detail: spaced(&detail),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Narrator {
    pub namer: Namer,
    /// Row 0 is at the bottom.
    pub flipped: bool,
}

/// `17/92`, or `17` while the total is not known.
pub fn out_of(index: Option<u64>, total: Option<u64>) -> String {
    let index = index.map_or_else(|| "?".to_owned(), |index| Num::from(index).to_string());
    total.map_or_else(|| index.clone(), |total| format!("{index}/{}", Num::from(total)))
}

/// What is said of a step, without its badge.
struct Said {
    sentence: String,
    detail: String,
}

impl Said {
    fn new(sentence: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), detail: detail.into() }
    }
}

impl Narrator {
    /// All that there is to say: the question if one is open; else the step, after the verdict or the ending.
    pub fn tell(self, facts: &Facts) -> Narration {
        let lang = self.namer.lang;
        if let Some(question) = &facts.question {
            return self.ask(question);
        }
        if let Some(finding) = facts.program.as_ref().and_then(|program| program.told.clone()) {
            return finding;
        }
        let mut told = self.happening(facts);
        let ending = match (facts.ending, &facts.program) {
            (None, _) => None,
            (Some(_), Some(program)) => Some(program.ending.clone()),
            (Some(_), None) if told.tint == Tint::Won => None,
            (Some(ending), None) => Some(self.ending(ending)),
        };
        if let Some(ending) = ending {
            told = Narration::new("■", lang.badge_done(), Tint::Cursor, ending, told.sentence);
        }
        match facts.verdict {
            Some(verdict) => self.mark(verdict, facts.happening, told),
            None => told,
        }
    }

    pub fn ending(self, ending: Conclusion) -> String {
        let lang = self.namer.lang;
        match ending {
            Conclusion::Solutions(found) => lang.over_with(found.into()),
            Conclusion::Boards(found) => lang.over_with_boards(found.into()),
            Conclusion::Unsolvable => lang.over_with_none(self.namer.size),
            Conclusion::UnsolvableAsPinned => lang.over_with_none_pinned().to_owned(),
        }
    }

    /// The step alone.
    pub fn happening(self, facts: &Facts) -> Narration {
        let lang = self.namer.lang;
        let narrator = Self { namer: self.namer.along(facts.axes), ..self };
        let Said { sentence, detail } = narrator.words(facts);
        let (mark, badge, tint) = match facts.happening {
            Happening::Start => ("", lang.badge_start(), Tint::Cursor),
            Happening::Placed { .. } => ("♛", lang.badge_place(), Tint::Placed),
            Happening::Missed { .. } => ("!", lang.badge_missed(), Tint::Conflict),
            Happening::Rejected { .. } => ("✗", lang.badge_conflict(), Tint::Conflict),
            Happening::Refused { .. } => ("!", lang.badge_refused(), Tint::Cursor),
            Happening::Lifted { .. } if self.flipped => ("▾", lang.badge_backtrack(), Tint::Lifted),
            Happening::Lifted { .. } => ("▴", lang.badge_backtrack(), Tint::Lifted),
            Happening::DeadEnd { .. } => ("✗", lang.badge_dead_end(), Tint::Conflict),
            Happening::Solved { clash: Some(_), .. } => ("!", lang.badge_wrong_board(), Tint::Conflict),
            Happening::Solved { clash: None, .. } => ("★", lang.badge_solution(), Tint::Won),
        };
        Narration::new(mark, badge, tint, sentence, detail)
    }

    /// Of our own search we can say why it moves. Of a student's we can only say which line moves, and if it is right.
    fn words(self, facts: &Facts) -> Said {
        let namer = self.namer;
        let lang = namer.lang;
        match (facts.happening, &facts.program) {
            (Happening::Start, _) => Said::new(lang.nothing_tried(), lang.goal()),
            (Happening::Placed { square, why, callee }, None) => self.placed(square, why, callee),
            (Happening::Placed { square, .. }, Some(ProgramStep { line, .. })) => {
                Said::new(lang.program_places(*line, &namer.square(square)), lang.program_safe())
            }
            (Happening::Missed { square, attack, mistake }, None) => {
                let sentence = lang.accepted_wrongly(&namer.square(square), &namer.queen(attack.by));
                let why = |mistake: Mistake| lang.missed_because(lang.line_word(attack.line), lang.fault(mistake));
                Said::new(sentence, mistake.map(why).unwrap_or_default())
            }
            (Happening::Missed { square, attack, .. }, Some(ProgramStep { line, .. })) => {
                let shared = lang.shared_line(namer.axes.line(attack.line));
                Said::new(
                    lang.program_accepted(
                        &capital(&lang.code_line(*line)),
                        &namer.square(square),
                        &namer.square(attack.by),
                        shared,
                    ),
                    "",
                )
            }
            (Happening::Rejected { square, attack, resume }, None) => self.rejected(square, attack, resume),
            (Happening::Rejected { square, attack, .. }, Some(ProgramStep { line, .. })) => {
                let along = lang.line_word(namer.axes.line(attack.line));
                let detail = lang.program_rightly(&namer.queen(attack.by), along);
                Said::new(lang.program_refuses(*line, &namer.square(square)), detail)
            }
            (Happening::Refused { square }, None) => Said::new(capital(&namer.square(square)), ""),
            (Happening::Refused { square }, Some(ProgramStep { line, .. })) => {
                Said::new(lang.program_rejected(&capital(&lang.code_line(*line)), &namer.square(square)), "")
            }
            (Happening::Lifted { square, under, resume }, None) => self.lifted(square, under, resume),
            (Happening::Lifted { square, .. }, Some(program)) => {
                let detail = lang.program_back_in(&program.call, program.line);
                Said::new(lang.program_lifts(&namer.queen(square)), detail)
            }
            (Happening::DeadEnd { row }, _) => Said::new(lang.dead_end(&namer.row(row)), lang.dead_end_why()),
            (Happening::Solved { index, clash }, None) => {
                Said::new(self.solved(index, facts.total, clash), lang.solution_why(&namer.call(namer.size.get())))
            }
            (Happening::Solved { index, clash }, Some(_)) => Said::new(self.solved(index, facts.total, clash), ""),
        }
    }

    fn placed(self, square: Square, why: Safety, callee: Option<Callee>) -> Said {
        let lang = self.namer.lang;
        let namer = self.namer;
        let why = match why {
            Safety::FirstQueen => lang.placed_first().to_owned(),
            Safety::Unattacked => lang.placed_safe().to_owned(),
            Safety::CrossesOut(squares) => lang.placed_crossing(squares),
        };
        let side = if self.flipped { lang.above() } else { lang.below() };
        let next = match callee {
            None => String::new(),
            Some(Callee::FullBoard) => lang.board_is_full().to_owned(),
            Some(Callee::Tightest { row, open }) => lang.calls_tightest(&namer.row(row), open),
            Some(Callee::Row(row)) if row != square.row + 1 => lang.calls_for(&namer.row(row)),
            Some(Callee::Row(_)) if namer.coords != Coords::Zero => lang.calls_itself(side),
            Some(Callee::Row(row)) => lang.calls_next(&namer.call(square.row), &namer.call(row), side),
        };
        Said::new(lang.placed(&namer.square(square)), lang.paragraph(&[&why, &next]))
    }

    fn rejected(self, square: Square, Attack { by, line }: Attack, resume: Resume) -> Said {
        let lang = self.namer.lang;
        let namer = self.namer;
        let coords = self.namer.coords;
        let tried = namer.square(square);
        let queen = namer.queen(by);
        let (sentence, arithmetic) = if line == Line::Column {
            (lang.in_column_of(&tried, &queen), String::new())
        } else {
            let [row, by_row] = [square, by].map(|square| coords.row_number(square.row, namer.size));
            let [col, by_col] = [square, by].map(|square| coords.col(square.col));
            let sum = format!("|{row} - {by_row}| = |{col} - {by_col}| = {}", row.abs_diff(by_row));
            (lang.on_line_of(&tried, lang.line_word(line), &queen), lang.equal_distances(&sum))
        };
        let next = match resume {
            Resume::At(col) => lang.next_column(&namer.col(col)),
            Resume::Over => lang.no_next_column().to_owned(),
            Resume::Untold => String::new(),
        };
        Said::new(sentence, lang.paragraph(&[&arithmetic, &next]))
    }

    fn lifted(self, square: Square, under: Under, resume: Resume) -> Said {
        let lang = self.namer.lang;
        let namer = self.namer;
        let queen = namer.queen(square);
        let caller = namer.caller(square.row);
        let (sentence, callee) = match under {
            Under::Solution => (lang.lifted_recorded(&queen), namer.call(namer.size.get())),
            Under::DeadEnd { row } => (lang.lifted_no_safe(&namer.row(row), &queen), lang.the_call().to_owned()),
            Under::NothingSafe { row } => (lang.lifted_no_safe(&namer.row(row), &queen), namer.call(row)),
            Under::Exhausted { row } => (lang.lifted_exhausted(&queen), namer.call(row)),
        };
        let detail = match resume {
            Resume::At(col) => lang.returns_and_goes_on(&callee, &caller, &namer.col(col)),
            Resume::Over => lang.returns_and_ends(&callee, &caller),
            Resume::Untold => lang.returns(&callee, &caller),
        };
        Said::new(sentence, detail)
    }

    fn solved(self, index: u64, total: Option<u64>, clash: Option<(Square, Attack)>) -> String {
        let namer = self.namer;
        let name = namer.lang.solution_number(&out_of(Some(index), total));
        match clash {
            Some((queen, attack)) => namer.lang.wrong_board(&name, &namer.queen(attack.by), &namer.queen(queen)),
            None => namer.lang.solution_found(&name),
        }
    }

    fn ask(self, question: &Question) -> Narration {
        let lang = self.namer.lang;
        let namer = self.namer;
        let sentence = match question.ask {
            Ask::Safe(square) => lang.ask_safe(&namer.square(square)),
            Ask::Land(row) => lang.ask_land(&namer.row(row)),
            Ask::Lift => lang.ask_lift().to_owned(),
        };
        let detail = match question.answer() {
            Some(answer) => lang.your_answer(&self.answer(question.ask, answer)),
            None => lang.choose_first().to_owned(),
        };
        Narration::new("?", lang.badge_question(), Tint::Cursor, sentence, detail)
    }

    /// One of the answers to a question, in words.
    pub fn answer(self, ask: Ask, answer: Guess) -> String {
        let lang = self.namer.lang;
        let namer = self.namer;
        match (ask, answer) {
            (_, None) => lang.choice_nowhere().to_owned(),
            (Ask::Safe(square), Some(chosen)) if chosen == square => lang.choice_safe().to_owned(),
            (Ask::Safe(_), Some(queen)) => lang.choice_attacker(&namer.queen(queen)),
            (Ask::Land(_), Some(square)) => namer.col(square.col),
            (Ask::Lift, Some(queen)) => namer.queen(queen),
        }
    }

    /// The step that an answer has revealed, with whether the answer was right, or why not.
    fn mark(self, verdict: Verdict, happening: Happening, told: Narration) -> Narration {
        let lang = self.namer.lang;
        let namer = self.namer;
        // A question about a row is revealed at its last conflict or its placement, whose own sentence is no answer.
        let (sentence, detail) = match (verdict.ask, happening) {
            (Ask::Land(_), Happening::Placed { square, .. } | Happening::Missed { square, .. }) => {
                (lang.lands_in(&namer.col(square.col)), told.detail)
            }
            (Ask::Land(row), _) => (lang.no_safe_square(&namer.row(row)), String::new()),
            _ => (told.sentence, told.detail),
        };
        if verdict.right {
            return Narration::new("✓", lang.badge_right(), Tint::Placed, sentence, detail);
        }
        let why = match (verdict.ask, verdict.answer, verdict.refutation) {
            (_, Some(square), _) if verdict.behind => lang.wrong_behind(&namer.col(square.col)),
            (Ask::Lift, ..) => lang.wrong_lift().to_owned(),
            (Ask::Safe(square), Some(queen), _) if queen != square => lang.wrong_attacker(&namer.queen(queen)),
            (Ask::Safe(_), ..) => lang.paragraph(&[lang.wrong_not_safe(), &detail]),
            (Ask::Land(_), Some(square), Some(attack)) => {
                lang.wrong_attacked(&namer.col(square.col), &namer.queen(attack.by))
            }
            (Ask::Land(_), Some(square), None) => lang.wrong_later(&namer.col(square.col)),
            (Ask::Land(_), None, _) => lang.wrong_somewhere().to_owned(),
        };
        Narration::new("✗", lang.badge_wrong(), Tint::Conflict, sentence, why)
    }
}
