//! The panes of the Search screen: which of them are shown, and what is in each.

use super::{RichText, highlight};
use crate::engine::board::{Size, Square};
use crate::story::calls::{CallState, TryResult};
use crate::story::options::{Pane, Panes, Settings};
use crate::story::palette::Role;
use crate::story::playback::{Ask, Breakpoint, Breakpoints, Guess, Question};
use crate::story::step::{Listing, ProgramStep, Step, Tree, Value};
use crate::text::i18n::{Lang, capital};
use crate::text::notation::Code;

#[derive(Default)]
pub struct PaneContents<'a> {
    pub choices: Option<Choices>,
    pub code: Option<CodePane<'a>>,
    pub calls: Option<CallStack>,
    pub tree: Option<&'a Tree>,
    /// The values and the output of a student's program.
    pub program: Option<&'a ProgramStep>,
}

impl<'a> PaneContents<'a> {
    pub fn of(step: &'a Step, panes: &Panes, breakpoints: &Breakpoints, settings: Settings) -> Self {
        let question = step.facts.question.as_ref();
        // At a question, the stack and the tree would give the answer away.
        let shows = |pane: Pane| panes.shows(pane) && question.is_none();
        let shows_code = panes.shows(Pane::Code) || step.listing.test_is_wanted;
        Self {
            choices: question.map(|question| Choices::of(question, step.facts.size, settings)),
            code: shows_code.then(|| CodePane::of(&step.listing, breakpoints, settings.lang)),
            calls: shows(Pane::Stack).then(|| CallStack::of(step, settings.lang)),
            tree: step.tree.as_ref().filter(|_| shows(Pane::Tree)),
            program: step.facts.program.as_ref(),
        }
    }

    pub const fn is_empty(&self) -> bool {
        self.choices.is_none() && self.code.is_none() && self.calls.is_none() && self.tree.is_none()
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
    breakpoints: Breakpoints,
    lang: Lang,
}

impl<'a> CodePane<'a> {
    pub fn of(listing: &'a Listing, breakpoints: &Breakpoints, lang: Lang) -> Self {
        let title = match (&listing.file, listing.language) {
            (Some(file), _) => file.clone(),
            (None, Code::Pseudo) => format!("{} · {}", lang.pane_code(), lang.pseudocode()),
            (None, language) => format!("{} · {language:?}", lang.pane_code()),
        };
        Self { title, listing, breakpoints: breakpoints.clone(), lang }
    }

    /// Whether the safety test is shown even at the cost of the other panes: it is faulty, or was asked for.
    pub fn needs_test(&self) -> bool {
        self.listing.test_is_wanted || self.listing.lines.iter().any(|line| line.faulty)
    }

    /// Some of the text of a line, in its colours.
    pub fn coloured(&self, at: usize, text: &str) -> RichText {
        if self.listing.lines[at].faulty {
            return RichText::new(text, Role::Bad);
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

    /// What stands beside a line.
    pub fn note(&self, at: usize) -> Option<RichText> {
        if self.listing.lines[at].faulty {
            return Some(RichText::new(self.lang.the_mistake(), Role::Bad));
        }
        Some(match self.listing.value(at)? {
            Value::Variable(text) => RichText::new(text, Role::Value),
            Value::Trouble(true) => RichText::new("true", Role::Bad),
            Value::Trouble(false) => RichText::new("false", Role::Good),
            Value::Calls(call) => RichText::new(self.lang.calls(call), Role::Keyword),
            Value::Returned => RichText::new(format!("◂ {}", self.lang.returned()), Role::Keyword),
            Value::Solution => RichText::new("★", Role::Good),
        })
    }
}

/// A line for each call that has not returned, and for the one that just has.
pub struct CallStack {
    pub lines: Vec<CallLine>,
    pub size: Size,
    /// The columns that the deepest call can need: for its name, and for its loop's variable.
    pub name_width: usize,
    pub variable_width: usize,
}

pub struct CallLine {
    pub name: String,
    /// `Accent` for the call that is running.
    pub role: Role,
    /// Its loop's variable, or what it does in place of a loop.
    pub state: (String, Role),
    /// A mark for each square that its loop has tried.
    pub tries: RichText,
}

impl CallStack {
    fn of(step: &Step, lang: Lang) -> Self {
        let mark = |&(_, result): &(Square, TryResult)| match result {
            TryResult::Rejected => ("✗".to_owned(), Role::Bad),
            TryResult::Explored => ("○".to_owned(), Role::Dim),
            TryResult::Standing => ("●".to_owned(), Role::Accent),
        };
        let mut lines = Vec::new();
        for (at, call) in step.calls.iter().enumerate() {
            let (state, tries) = match &call.state {
                CallState::Looping(running) => {
                    ((running.variable.clone(), Role::Value), running.tries.iter().map(mark).collect())
                }
                CallState::RecordingSolution => (("★".to_owned(), Role::Good), Vec::new()),
                CallState::GivingUp => (("✗".to_owned(), Role::Bad), Vec::new()),
            };
            let role = if at + 1 == step.calls.len() { Role::Accent } else { Role::Text };
            lines.push(CallLine { name: call.name.clone(), role, state, tries: RichText(tries) });
        }
        if let Some(name) = &step.returned {
            let state = (lang.returned().to_owned(), Role::Keyword);
            lines.push(CallLine { name: name.clone(), role: Role::Keyword, state, tries: RichText::default() });
        }
        Self { lines, size: step.facts.size, name_width: step.name_width, variable_width: step.variable_width }
    }
}
