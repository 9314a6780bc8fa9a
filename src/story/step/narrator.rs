//! The narrator: what has just happened and why, from the facts of a step.

use super::{Conclusion, Facts, ProgramStep};
use crate::engine::board::{Attack, Coords, Line, Mistake, Square};
use crate::story::calls::call_name;
use crate::story::flags::Flag;
use crate::story::happening::{Callee, Happening, Resume, Under};
use crate::story::playback::{Ask, Guess, Question, Verdict};
use crate::story::scene::Tint;
use crate::text::i18n::{Namer, capital, spaced};
use crate::text::notation::Version;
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
            Conclusion::NeverUndone(found) => lang.over_without_undo(found.into()),
            Conclusion::Unsolvable => lang.over_with_none(self.namer.size),
            Conclusion::UnsolvableAsPinned => lang.over_with_none_pinned().to_owned(),
        }
    }

    /// The step alone, or its line.
    pub fn happening(self, facts: &Facts) -> Narration {
        let lang = self.namer.lang;
        if let Some(line) = facts.line.filter(|line| !line.action.is_event()) {
            return self.line(line, facts);
        }
        let narrator = Self { namer: self.namer.along(facts.axes), ..self };
        let Said { sentence, detail } = narrator.words(facts);
        let detail = facts.ruled_out.as_ref().and_then(|ruled_out| ruled_out.sentence(lang)).unwrap_or(detail);
        let (mark, badge, tint) = match facts.happening {
            Happening::Start => ("", lang.badge_start(), Tint::Cursor),
            Happening::Placed { .. } => ("♛", lang.badge_place(), Tint::Placed),
            Happening::Missed { .. } => ("!", lang.badge_missed(), Tint::Conflict),
            Happening::Conflict { .. } => ("✗", lang.badge_conflict(), Tint::Conflict),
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
            (Happening::Placed { square, crossed_out, callee }, None) => {
                self.placed(square, crossed_out, callee, facts)
            }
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
            (Happening::Conflict { square, attack, resume }, None) => self.conflict(square, attack, resume, facts),
            (Happening::Conflict { square, attack, .. }, Some(ProgramStep { line, .. })) => {
                let along = lang.line_word(namer.axes.line(attack.line));
                let detail = lang.program_rightly(&namer.queen(attack.by), along);
                Said::new(lang.program_refuses(*line, &namer.square(square)), detail)
            }
            (Happening::Refused { square }, None) => Said::new(capital(&namer.square(square)), ""),
            (Happening::Refused { square }, Some(ProgramStep { line, .. })) => {
                Said::new(lang.program_rejected(&capital(&lang.code_line(*line)), &namer.square(square)), "")
            }
            (Happening::Lifted { square, under, resume }, None) => self.lifted(square, under, resume, facts),
            (Happening::Lifted { square, .. }, Some(program)) => {
                let detail = lang.program_back_in(&program.call, program.line);
                Said::new(lang.program_lifts(&namer.queen(square)), detail)
            }
            (Happening::DeadEnd { row }, _) => Said::new(lang.dead_end(&namer.row(row)), lang.dead_end_why()),
            (Happening::Solved { index, clash: None }, None) => {
                Said::new(self.solved(index, facts.total, None), lang.solution_why(&namer.call(namer.size.get())))
            }
            (Happening::Solved { index, clash }, _) => Said::new(self.solved(index, facts.total, clash), ""),
        }
    }

    fn placed(self, square: Square, crossed_out: Option<usize>, callee: Option<Callee>, facts: &Facts) -> Said {
        let lang = self.namer.lang;
        let namer = self.namer;
        let side = if self.flipped { lang.above() } else { lang.below() };
        let next = match callee {
            // Line by line, what comes next has sentences of its own.
            _ if facts.line.is_some() => lang.array_is_set(square.row, square.col),
            _ if facts.version.has_flags() => lang.flags_are_set(&self.flags(square)),
            None => String::new(),
            Some(Callee::FullBoard) => lang.board_is_full().to_owned(),
            Some(Callee::Tightest { row, open }) => lang.calls_tightest(&namer.row(row), open),
            Some(Callee::Row(row)) if row != square.row + 1 => lang.calls_for(&namer.row(row)),
            Some(Callee::Row(_)) if namer.coords != Coords::Zero => lang.calls_itself(side),
            Some(Callee::Row(row)) => lang.calls_next(&namer.call(square.row), &namer.call(row), side),
        };
        let crossing = crossed_out.map(|squares| lang.placed_crossing(squares)).unwrap_or_default();
        Said::new(lang.placed(&namer.square(square)), lang.paragraph(&[&crossing, &next]))
    }

    fn conflict(self, square: Square, Attack { by, line }: Attack, resume: Resume, facts: &Facts) -> Said {
        let lang = self.namer.lang;
        let namer = self.namer;
        let tried = namer.square(square);
        if facts.version.has_flags() {
            let queen = namer.queen(by);
            let whose = if facts.position.holds(by) { lang.flag_set_by(&queen) } else { lang.flag_left_by(&queen) };
            return Said::new(lang.flag_is_set(&tried, &Flag::on(line, square, namer.size).to_string()), whose);
        }
        let queen = namer.queen_of_row(by);
        let (sentence, why) = if line == Line::Column {
            (lang.in_column_of(&tried, &queen), String::new())
        } else {
            let distance = Num::from(square.row.abs_diff(by.row));
            (lang.on_line_of(&tried, lang.line_word(line), &queen), lang.distances(distance, distance))
        };
        Said::new(sentence, lang.paragraph(&[&why, &self.resume(resume)]))
    }

    fn resume(self, resume: Resume) -> String {
        match resume {
            Resume::At(col) => self.namer.lang.next_column(&self.namer.col(col)),
            Resume::Over => self.namer.lang.no_next_column().to_owned(),
            Resume::Untold => String::new(),
        }
    }

    fn lifted(self, square: Square, under: Under, resume: Resume, facts: &Facts) -> Said {
        let lang = self.namer.lang;
        let namer = self.namer;
        let caller = namer.call(square.row);
        let sentence = match under {
            _ if facts.line.is_some() => lang.line_undo(&call_name(square.row), &namer.queen_of_row(square)),
            Under::Solution => lang.returns_recorded(&namer.call(namer.size.get()), &caller),
            Under::DeadEnd { row } => lang.returns_dead_end(&namer.row(row), &caller),
            Under::NothingSafe { row } => lang.returns_no_safe(&namer.call(row), &caller),
            Under::Exhausted { row } => lang.returns_exhausted(&namer.call(row), &caller),
        };
        let detail = match facts.version {
            Version::NoUndo => lang.flags_stay_set().to_owned(),
            _ if facts.line.is_some() => self.resume(resume),
            Version::Flags => lang.flags_are_cleared(&self.flags(square)),
            Version::Array => lang.paragraph(&[&lang.lifts(&caller, &namer.col(square.col)), &self.resume(resume)]),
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
            (Ask::Safe(_), Some(queen)) => lang.choice_attacker(&namer.queen_of_row(queen)),
            (Ask::Land(_), Some(square)) => namer.col(square.col),
            (Ask::Lift, Some(queen)) => namer.queen_of_row(queen),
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
