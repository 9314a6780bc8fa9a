//! The verdict on a program, in sentences. The terminal, the screen, JSON and the report all take them from here.

mod answer;
mod kind;
mod mend;
mod moves;
mod run;

use super::{Cause, Doubt, Examination, Fault, Location, Outcome, Remark, RemarkKind, RunEnd};
use crate::engine::board::Square;
use crate::engine::search::Kind;
use crate::marking::check::Standing;
use crate::story::playback::Recording;
use crate::text::i18n::{Lang, capital};

/// A remark, in words.
pub struct RemarkWords {
    pub line: u32,
    pub text: String,
}

impl Outcome {
    pub const fn word(self, lang: Lang) -> &'static str {
        match self {
            Self::Pass => lang.verdict_pass(),
            Self::Fail => lang.verdict_fail(),
            Self::Unsure => lang.verdict_unsure(),
        }
    }
}

impl Examination {
    /// All that there is to tell, the chief thing first, without the compiler's or the crash's own message.
    pub fn sentences(&self, lang: Lang) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.opening_sentence(lang));
        if let (Some(fault), Ok(recording)) = (self.blamed_fault(), &self.search) {
            sentences.extend(self.fault_sentence(lang));
            sentences.push(fault.setting(recording, lang));
            sentences.extend(self.cause_sentence(lang));
            sentences.extend(self.result_sentences(lang));
        } else {
            sentences.extend(self.result_sentences(lang));
            sentences.extend(self.cause_sentence(lang));
            sentences.extend(self.search_sentence(lang));
        }
        if self.given.is_ours && self.has_read && (self.doubt.is_some() || self.judgement.size == self.given.size) {
            sentences.extend(self.given.size.map(|size| lang.program_given(size)));
        }
        if self.passed() {
            sentences.extend(self.also_right_at.map(|size| lang.program_also_right(size)));
        }
        if self.sources.len() > 1 {
            let others: Vec<&str> = self.sources[1..].iter().map(|source| source.name.as_str()).collect();
            sentences.push(lang.program_other_files(&others.join(lang.program_list_comma())));
        }
        sentences.extend(self.remark_words(lang).iter().map(|remark| lang.program_remark(&remark.text)));
        sentences
    }

    /// The same in as few sentences as say what is wrong, for a line among those of a class.
    pub fn brief_sentences(&self, lang: Lang) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.opening_sentence(lang));
        if self.blamed_fault().is_some() {
            sentences.extend(self.fault_sentence(lang));
        } else {
            sentences.extend(self.result_sentences(lang));
        }
        sentences.extend(self.cause_sentence(lang));
        sentences.extend(self.remark_words(lang).iter().map(|remark| lang.program_remark(&remark.text)));
        sentences
    }

    pub fn paragraph(&self, lang: Lang) -> String {
        self.sentences(lang).join(lang.program_sentence_gap())
    }

    /// The first wrong move, if the program fails.
    pub fn blamed_fault(&self) -> Option<&Fault> {
        if self.outcome == Outcome::Fail { self.fault.as_ref() } else { None }
    }

    /// `line 8`, and its file unless that is the one that starts.
    pub fn line_name(&self, at: Location, lang: Lang) -> String {
        match self.sources.get(at.file) {
            Some(source) if at.file > 0 => lang.code_line_of(at.line, &source.name),
            _ => lang.code_line(at.line),
        }
    }

    /// The first wrong move. Its line is named only while no other is known to be the one to change.
    pub fn fault_sentence(&self, lang: Lang) -> Option<String> {
        let recording = self.search.as_ref().ok()?;
        let fault = self.fault.as_ref()?;
        let at = Location { file: recording.file, line: fault.line };
        let who = match self.found_mend() {
            Some(mend) if mend.at != at => lang.the_search().to_owned(),
            _ => capital(&self.line_name(at, lang)),
        };
        Some(fault.sentence(&who, recording, lang))
    }

    /// The likely cause of the first wrong move or of the failure, unless a mend shows that it lies elsewhere.
    pub fn cause_sentence(&self, lang: Lang) -> Option<String> {
        if let Some(remark) = self.remark_to_blame() {
            return Some(lang.program_likely(&self.remark_phrase(remark, lang)));
        }
        let recording = self.search.as_ref().ok()?;
        let fault = self.fault.as_ref()?;
        if self.outcome == Outcome::Fail && self.is_borne_out(fault) {
            fault.cause_sentence(recording, lang)
        } else {
            None
        }
    }

    fn is_borne_out(&self, fault: &Fault) -> bool {
        self.found_mend().is_none_or(|mend| mend.bears_out(fault, self.main_file()))
    }

    /// The lifted queen who still counts at the first wrong move, unless a mend shows that she does not.
    pub fn queen_not_undone(&self) -> Option<Square> {
        let fault = self.fault.as_ref().filter(|fault| self.is_borne_out(fault))?;
        if let Some(Cause::NotUndone { queen, .. }) = fault.cause { Some(queen) } else { None }
    }

    /// An index that goes out of bounds after the search has gone wrong is no cause of that, but a result.
    pub fn remark_to_blame(&self) -> Option<&Remark> {
        let has_surer_cause = self.fault.as_ref().and_then(|fault| fault.cause).is_some_and(|cause| {
            !matches!(cause, Cause::NotUndone { .. } | Cause::Misses(_) | Cause::RejectsAll | Cause::LeavesLoop)
        });
        let remark = self.remarks.iter().find(|remark| remark.explains_failure())?;
        let is_elsewhere = self.found_mend().is_some_and(|mend| mend.at != remark.at);
        (self.outcome == Outcome::Fail && !has_surer_cause && !is_elsewhere).then_some(remark)
    }

    /// How the run went wrong, or else what its output comes to.
    pub fn result_sentences(&self, lang: Lang) -> Vec<String> {
        if let Some(sentence) = self.run_sentence(lang) {
            return vec![sentence];
        }
        let is_lucky = self.outcome == Outcome::Fail && self.judgement.answer.standing() == Standing::Meets;
        let mut sentences = vec![if is_lucky { lang.answer_lucky().to_owned() } else { self.answer_sentence(lang) }];
        sentences.extend(self.lost_sentence(lang));
        sentences.extend(self.judgement.stray_total.map(|total| lang.answer_stray_total(total.value.into())));
        if self.outcome == Outcome::Unsure && self.doubt.is_none() {
            sentences.extend(self.settling_sentence(lang));
        }
        sentences
    }

    /// Why there is no mark, or that the mark is for the second size.
    fn opening_sentence(&self, lang: Lang) -> Option<String> {
        let Some(doubt) = self.doubt else {
            let first = self.also_right_at.filter(|_| self.outcome == Outcome::Fail)?;
            return Some(lang.program_second_size(first, self.task.hints.size?));
        };
        Some(match doubt {
            Doubt::NotSeenWorking => lang.doubt_not_seen_working().to_owned(),
            Doubt::AnswerInSource => lang.doubt_answer_in_source().to_owned(),
            Doubt::NotRightAt(size) => lang.doubt_not_right_at(size),
            Doubt::IgnoresGiven(given) => lang.doubt_ignores_given(given),
            Doubt::NoReturn => lang.doubt_no_return().to_owned(),
            Doubt::PassesOverSquares => lang.doubt_passes_over_squares().to_owned(),
            Doubt::SeveralSearches => lang.doubt_several_searches().to_owned(),
            Doubt::OurInput => lang.doubt_our_input().to_owned(),
            Doubt::Slow(size) => lang.doubt_slow(size),
            Doubt::Sleeps => lang.doubt_sleeps().to_owned(),
            Doubt::Notebook => lang.doubt_notebook().to_owned(),
            Doubt::OtherFiles => lang.doubt_other_files().to_owned(),
            Doubt::Toolchain => lang.doubt_toolchain().to_owned(),
        })
    }

    /// What there is to say of a search that is not to blame.
    fn search_sentence(&self, lang: Lang) -> Option<String> {
        match &self.search {
            Err(_) if self.run != RunEnd::Ok => None,
            Err(why) => Some(why.sentence(lang)),
            Ok(_) if self.fault.is_some() || self.lost_sentence(lang).is_some() => None,
            Ok(recording) if self.passed() && self.remarks.is_empty() => Some(right_sentence(recording, lang)),
            Ok(recording) => Some(lang.program_no_wrong_move(recording.moves.len().into())),
        }
    }

    /// What is wrong without having changed the answer. Beside a mend they would only point at other lines.
    pub fn remark_words(&self, lang: Lang) -> Vec<RemarkWords> {
        let mut words = Vec::new();
        if self.found_mend().is_some() {
            return words;
        }
        if let (Some(fault), Ok(recording)) = (&self.fault, &self.search)
            && self.outcome != Outcome::Fail
        {
            let cause = if fault.cause.is_some() { fault.cause_sentence(recording, lang) } else { None };
            let sentences: Vec<String> = self.fault_sentence(lang).into_iter().chain(cause).collect();
            words.push(RemarkWords { line: fault.line, text: sentences.join(lang.program_sentence_gap()) });
        }
        for remark in self.remarks.iter().filter(|&remark| Some(remark) != self.remark_to_blame()) {
            let text = lang.program_full_stop(&capital(&self.remark_phrase(remark, lang)));
            words.push(RemarkWords { line: remark.at.line, text });
        }
        words
    }

    fn remark_phrase(&self, remark: &Remark, lang: Lang) -> String {
        let line = &self.line_name(remark.at, lang);
        match &remark.kind {
            RemarkKind::OutOfBounds { array, writes, is_before_start } => {
                let verb = if *writes { lang.remark_writes() } else { lang.remark_reads() };
                let array =
                    array.as_ref().map_or_else(|| lang.remark_an_array().to_owned(), |name| format!("`{name}`"));
                if *is_before_start {
                    lang.remark_before_start(line, verb, &array)
                } else {
                    lang.remark_past_end(line, verb, &array)
                }
            }
            RemarkKind::NoReturn { function, ends_with_loop: true, .. } => {
                lang.remark_no_return_after_loop(function, line)
            }
            RemarkKind::NoReturn { function, .. } => lang.remark_no_return(function, line),
            RemarkKind::Warning(text) => lang.remark_warning(line, text),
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
