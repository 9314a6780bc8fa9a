//! A mend, in the three stages in which it is told.

use crate::marking::program::{Cause, CodePart, Examination, Fault, FaultKind, Location, Mend, NoMend, Topic};
use crate::text::i18n::Lang;

impl Mend {
    /// Whether the likely cause of a fault points where this edit is.
    pub(super) fn bears_out(&self, fault: &Fault, file: usize) -> bool {
        let is_at = |line: u32| self.at == Location { file, line };
        match fault.cause {
            None | Some(Cause::Misses(_) | Cause::RejectsAll) => {
                self.part == CodePart::SafetyTest && fault.cause.is_some()
            }
            Some(Cause::NotUndone { .. }) => self.topic == Topic::Undo,
            Some(Cause::NotSetBack) => self.topic == Topic::LoopRange,
            Some(Cause::NoReturn) => self.topic == Topic::Return,
            Some(Cause::BaseCaseEarly { .. } | Cause::BaseCaseLate) => {
                self.part == CodePart::Search && self.topic == Topic::Condition
            }
            Some(Cause::ContinueSkipsStep(line) | Cause::SameDepth(line) | Cause::DepthChanged(line)) => is_at(line),
            Some(_) => is_at(fault.line),
        }
    }

    /// The first hint: the function, and what to look at.
    fn hint(&self, lang: Lang) -> String {
        let topic = match self.topic {
            Topic::LoopRange => lang.topic_loop_range(),
            Topic::Condition => lang.topic_condition(),
            Topic::Index => lang.topic_index(),
            Topic::Arguments => lang.topic_arguments(),
            Topic::Placing => lang.topic_placing(),
            Topic::Call => lang.topic_call(),
            Topic::Undo => lang.topic_undo(),
            Topic::Return => lang.topic_return(),
            Topic::Copy => lang.topic_copy(),
            Topic::Value => lang.topic_value(),
            Topic::Statements => lang.topic_statements(),
        };
        match &self.function {
            Some(function) => lang.mend_in_function(function, topic),
            None => lang.mend_outside_functions(topic),
        }
    }

    /// The third hint, in words.
    pub fn edit_sentence(&self, line: &str, lang: Lang) -> String {
        // Several statements are better read in the lines that follow.
        const LONGEST_QUOTED: usize = 60;
        match (self.from.as_str(), self.to.as_str()) {
            (from, to) if from.trim() == to.trim() && to.len() < from.len() => lang.mend_unindent(line),
            (from, to) if from.trim() == to.trim() => lang.mend_indent(line),
            (from, to) if from.len().max(to.len()) > LONGEST_QUOTED => lang.mend_as_shown(line),
            ("", to) => lang.mend_add(line, to),
            (from, "") => lang.mend_remove(line, from),
            (from, to) => lang.mend_change(line, from, to),
        }
    }

    /// What running it showed.
    pub const fn proof_sentence(&self, lang: Lang) -> &'static str {
        if self.passes { lang.mend_was_run() } else { lang.mend_makes_search_right() }
    }

    /// The third hint: the lines that go and come.
    pub fn diff(&self) -> Vec<String> {
        let all = || self.above.iter().chain(&self.removed).chain(&self.added);
        let indent = all().map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or(0);
        let marked = |mark: char, lines: &[String]| -> Vec<String> {
            lines.iter().map(|line| format!("{mark} {}", &line[indent..])).collect()
        };
        [marked(' ', self.above.as_slice()), marked('-', &self.removed), marked('+', &self.added)].concat()
    }
}

impl Examination {
    /// The first hint: from the mend once that is known, and until then from the first wrong move alone.
    pub fn hint(&self, lang: Lang) -> Option<String> {
        if let Some(mend) = self.found_mend() {
            return Some(mend.hint(lang));
        }
        let names = &self.search.as_ref().ok()?.names;
        let fault = self.blamed_fault()?;
        let (function, topic) = match (fault.cause, fault.kind) {
            (Some(Cause::NotUndone { .. }), _) => (None, lang.topic_undo()),
            (Some(Cause::NoTest), _) => (None, lang.topic_call()),
            (Some(Cause::SameDepth(_) | Cause::DepthChanged(_)), _) => (None, lang.topic_arguments()),
            (Some(Cause::BaseCaseEarly { .. } | Cause::BaseCaseLate | Cause::NoReturn | Cause::LeavesLoop), _) => {
                (None, lang.topic_return())
            }
            (_, FaultKind::AcceptedAttacked(_) | FaultKind::RejectedSafe) => (names.test.as_ref(), lang.topic_test()),
            _ => (None, lang.topic_loop_range()),
        };
        Some(match function.or(names.function.as_ref()) {
            Some(function) => lang.hint_in_function(function, topic),
            None => lang.hint_outside_functions(topic),
        })
    }

    /// The second hint: the line.
    pub fn mend_line_sentence(&self, mend: &Mend, lang: Lang) -> String {
        let line = self.line_name(mend.at, lang);
        if mend.removed.is_empty() { lang.mend_missing_after(&line) } else { lang.mend_line(&line) }
    }

    /// The whole mend, or that there is none; `None` if none was looked for.
    pub fn mend_sentence(&self, lang: Lang) -> Option<String> {
        Some(match self.mend.get()? {
            Ok(mend) => lang.mend_lead(&mend.edit_sentence(&self.line_name(mend.at, lang), lang)),
            Err(why) => why.sentence(lang).to_owned(),
        })
    }
}

impl NoMend {
    pub const fn sentence(self, lang: Lang) -> &'static str {
        match self {
            Self::NoneFound => lang.mend_none(),
            Self::Unfinished => lang.mend_unfinished(),
        }
    }
}
