//! The panes of the Search screen: which of them are shown, and what is in each.

use super::{RichText, highlight};
use crate::engine::board::Size;
use crate::story::options::{Pane, Panes, Settings};
use crate::story::palette::Role;
use crate::story::playback::{Ask, Breakpoint, Breakpoints, Guess, Question};
use crate::story::step::{Listing, ProgramStep, RuledOut, Section, Step, Tree, Value};
use crate::text::i18n::{Lang, capital};

#[derive(Default)]
pub struct PaneContents<'a> {
    pub choices: Option<Choices>,
    pub ruled_out: Option<&'a RuledOut>,
    pub code: Option<CodePane<'a>>,
    pub tree: Option<&'a Tree>,
    /// The values and the output of a student's program.
    pub program: Option<&'a ProgramStep>,
}

impl<'a> PaneContents<'a> {
    pub fn of(step: &'a Step, panes: &Panes, breakpoints: &Breakpoints, settings: Settings) -> Self {
        let question = step.facts.question.as_ref();
        let shows_code = panes.shows(Pane::Code) || step.listing.helper_is_wanted;
        Self {
            choices: question.map(|question| Choices::of(question, step.facts.size(), settings)),
            ruled_out: step.facts.ruled_out.as_ref(),
            code: shows_code.then(|| CodePane::of(&step.listing, breakpoints, settings.lang)),
            // At a question, the tree would give the answer away.
            tree: step.tree.as_ref().filter(|_| panes.shows(Pane::Tree) && question.is_none()),
            program: step.facts.program.as_ref(),
        }
    }

    pub const fn is_empty(&self) -> bool {
        self.choices.is_none() && self.ruled_out.is_none() && self.code.is_none() && self.tree.is_none()
    }
}

/// The answers to a question of predict mode.
pub struct Choices {
    pub answers: Vec<Choice>,
    pub chosen: Option<usize>,
}

pub struct Choice {
    pub guess: Guess,
    pub text: String,
    /// For a button.
    pub short: String,
}

impl Choices {
    fn of(question: &Question, size: Size, settings: Settings) -> Self {
        let short = |guess: Guess| match (question.ask, guess) {
            (_, None) => settings.lang.button_nowhere().to_owned(),
            (Ask::Land(_), Some(square)) => settings.coords.col(square.col),
            (Ask::Safe(asked), Some(square)) if asked == square => settings.lang.button_safe().to_owned(),
            (_, Some(queen)) => format!("♛ {}", settings.coords.square(queen, size)),
        };
        let text = |guess: Guess| capital(&settings.narrator(size).answer(question.ask, guess));
        let answers = question.choices.iter().map(|&guess| Choice { guess, text: text(guess), short: short(guess) });
        Self { answers: answers.collect(), chosen: question.chosen }
    }
}

pub struct CodePane<'a> {
    pub title: String,
    pub listing: &'a Listing,
    /// The helper's first line says how to go into it.
    pub offers_helper: bool,
    breakpoints: Breakpoints,
    lang: Lang,
}

impl<'a> CodePane<'a> {
    pub fn of(listing: &'a Listing, breakpoints: &Breakpoints, lang: Lang) -> Self {
        let title = listing.file.clone().unwrap_or_else(|| listing.language.title(lang));
        Self { title, listing, offers_helper: false, breakpoints: breakpoints.clone(), lang }
    }

    /// Whether the helper is shown even at the cost of the other panes: it is faulty, or was asked for.
    pub fn needs_helper(&self) -> bool {
        self.listing.helper_is_wanted
            || self.listing.lines.iter().any(|line| line.faulty && line.section == Section::Helper)
    }

    pub fn offers_helper_at(&self, at: usize) -> bool {
        let is_helper = |at: usize| self.listing.lines[at].section == Section::Helper;
        let is_test = is_helper(at) && !is_helper(at - 1) && self.listing.lines[at].text.contains("attacked");
        self.offers_helper && !self.listing.helper_is_wanted && is_test
    }

    /// Some of the text of a line, in its colours.
    pub fn coloured(&self, at: usize, text: &str) -> RichText {
        if self.listing.lines[at].faulty {
            return RichText::new(text, Role::Bad);
        }
        if self.listing.lines[at].section == Section::Helper && !self.needs_helper() {
            return RichText::new(text, Role::Dim);
        }
        let mut coloured = highlight(text, self.listing.language);
        for (_, role) in coloured.0.iter_mut().filter(|(_, role)| *role == Role::Text) {
            *role = if self.listing.current == Some(at) { Role::Strong } else { Role::Text };
        }
        coloured
    }

    /// The breakpoint that a click on a line toggles, and whether it is set.
    pub fn breakpoint(&self, at: usize) -> Option<(Breakpoint, bool)> {
        let breakpoint = Breakpoint::Kind(self.listing.lines[at].causes?);
        Some((breakpoint, self.breakpoints.contains(breakpoint)))
    }

    /// What stands beside a line, and then shorter ways to say it.
    pub fn notes(&self, at: usize) -> Vec<RichText> {
        let lang = self.lang;
        let (texts, role): (Vec<String>, Role) = match self.listing.value(at) {
            _ if self.listing.lines[at].faulty && self.listing.file.is_none() => {
                (vec![lang.the_mistake().into()], Role::Bad)
            }
            None => return Vec::new(),
            Some(Value::Variable(text)) => (vec![text.clone(), text.replace(' ', "")], Role::Value),
            Some(&Value::Trouble(is_so)) => (vec![is_so.to_string()], if is_so { Role::Bad } else { Role::Good }),
            Some(&Value::Success(is_so)) => (vec![is_so.to_string()], if is_so { Role::Good } else { Role::Dim }),
            Some(Value::Calls(call)) => (vec![lang.calls(call), lang.calls_short().into()], Role::Keyword),
            Some(Value::Waits(call)) => (vec![lang.waits(call), lang.waits_short().into()], Role::Keyword),
            Some(Value::InHelper) => (vec![lang.waits_short().into()], Role::Keyword),
            Some(Value::BackHere) => (vec![format!("◂ {}", lang.back_here()), "◂".into()], Role::Keyword),
            Some(Value::Returned) => (vec![format!("◂ {}", lang.returned()), "◂".into()], Role::Keyword),
            Some(Value::LoopEnd) => (vec![lang.loop_is_over().into()], Role::Keyword),
            Some(Value::Solution) => (vec!["★".into()], Role::Good),
        };
        texts.into_iter().map(|text| RichText::new(text, role)).collect()
    }
}
