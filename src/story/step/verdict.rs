//! What the narrator says of a student's program: its moves, its first fault, and the verdict on it.

use super::{Facts, Happening, Narration, Program, Tint, out_of};
use crate::engine::board::{Attack, Square};
use crate::engine::search::Kind;
use crate::marking::program::Recording;
use crate::text::i18n::Lang;

impl Program {
    pub fn tell(&self, facts: &Facts, lang: Lang) -> Narration {
        let examination = &self.examination;
        let Ok(recording) = &examination.search else { return self.verdict(lang) };
        if let Some(fault) = examination.fault.as_ref().filter(|_| self.at_first_fault) {
            let more =
                [fault.cause_sentence(recording, lang), examination.run_sentence(lang)].map(Option::unwrap_or_default);
            let detail = lang.paragraph(&[&more[0], &more[1]]);
            return Narration::new(
                "!",
                lang.badge_first_fault(),
                Tint::Conflict,
                fault.sentence(recording, lang),
                detail,
            );
        }
        let told = self.happening(facts, recording, lang);
        if facts.ending.is_none() || facts.happening == Happening::Start {
            return told;
        }
        let ending = match examination.run_sentence(lang) {
            _ if recording.is_cut => lang.recording_ends().to_owned(),
            Some(trouble) => trouble,
            None => lang.program_ends(recording.count(Kind::Solution).into()),
        };
        Narration::new("■", lang.badge_done(), Tint::Cursor, ending, told.sentence)
    }

    fn verdict(&self, lang: Lang) -> Narration {
        let (headline, paragraph) = (self.examination.headline(lang), self.examination.paragraph(lang));
        let rest = paragraph.strip_prefix(&headline).unwrap_or(&paragraph).trim_start().to_owned();
        if self.examination.passed() {
            Narration::new("✓", lang.badge_passes(), Tint::Placed, headline, rest)
        } else {
            Narration::new("✗", lang.badge_fails(), Tint::Conflict, headline, rest)
        }
    }

    fn happening(&self, facts: &Facts, recording: &Recording, lang: Lang) -> Narration {
        let (line, name) = (self.line, |square: Square| recording.square_name(square, lang));
        let shared = |attack: Attack| lang.shared_line(recording.drawn_line(attack.line));
        match facts.happening {
            Happening::Start | Happening::DeadEnd { .. } => self.verdict(lang),
            Happening::Placed { square, .. } => {
                let sentence = lang.program_places(line, &name(square));
                Narration::new("♛", lang.badge_place(), Tint::Placed, sentence, lang.program_safe().to_owned())
            }
            Happening::Missed { square, attack, .. } => {
                let sentence = lang.program_accepted(line, &name(square), &name(attack.by), shared(attack));
                Narration::new("!", lang.badge_missed(), Tint::Conflict, sentence, String::new())
            }
            Happening::Rejected { square, attack, .. } => {
                let along = lang.line_word(recording.drawn_line(attack.line));
                let detail = lang.program_rightly(&lang.queen_in(&name(attack.by)), along);
                Narration::new(
                    "✗",
                    lang.badge_conflict(),
                    Tint::Conflict,
                    lang.program_refuses(line, &name(square)),
                    detail,
                )
            }
            Happening::Refused { square } => {
                let sentence = lang.program_rejected(line, &name(square));
                Narration::new("!", lang.badge_refused(), Tint::Cursor, sentence, String::new())
            }
            Happening::Lifted { square, .. } => {
                let sentence = lang.program_lifts(&lang.queen_in(&name(square)));
                let detail = lang.program_back_in(&recording.call_name(square.row), line);
                Narration::new("▴", lang.badge_backtrack(), Tint::Lifted, sentence, detail)
            }
            Happening::Solved { index, clash } => {
                let number = lang.solution_number(&out_of(Some(index), facts.total));
                let Some((queen, attack)) = clash else {
                    return Narration::new(
                        "★",
                        lang.badge_solution(),
                        Tint::Won,
                        lang.solution_found(&number),
                        String::new(),
                    );
                };
                let sentence =
                    lang.wrong_board(&number, &lang.queen_in(&name(attack.by)), &lang.queen_in(&name(queen)));
                Narration::new("!", lang.badge_wrong_board(), Tint::Conflict, sentence, String::new())
            }
        }
    }
}
