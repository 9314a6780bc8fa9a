//! The search as a student would write it, in five languages.
//!
//! Each file in `assets/listings/` is a whole program. Left of the bar on each line stand its tags: the part that it
//! belongs to (`solve`, `test`, or neither for the scaffolding that is never shown), the event that it causes, and the
//! conditions under which it is part of the program at all.

use crate::engine::board::{Mistake, Rules, Strategy};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Code {
    #[default]
    Pseudo,
    C,
    Java,
    Python,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeLine {
    tags: &'static str,
    pub text: &'static str,
}

impl CodeLine {
    pub fn is(&self, tag: &str) -> bool {
        self.tags.split_whitespace().any(|own| own == tag)
    }
}

impl Code {
    /// The lines of the program that does what `rules` say.
    pub fn program(self, rules: &Rules) -> impl Iterator<Item = CodeLine> {
        let source = match self {
            Self::Pseudo => include_str!("../../../assets/listings/pseudo.txt"),
            Self::C => include_str!("../../../assets/listings/c.txt"),
            Self::Java => include_str!("../../../assets/listings/java.txt"),
            Self::Python => include_str!("../../../assets/listings/python.txt"),
            Self::Rust => include_str!("../../../assets/listings/rust.txt"),
        };
        let lines = source.lines().filter_map(|line| line.split_once("| ")).map(|(tags, text)| CodeLine { tags, text });
        lines.filter(move |line| line.tags.split_whitespace().all(|tag| holds(tag, rules)))
    }
}

/// Whether a condition holds. Tags that are no condition do.
fn holds(tag: &str, rules: &Rules) -> bool {
    let fewest = rules.strategy == Strategy::Fewest;
    let no_pins = rules.puzzle.pins().queens().next().is_none();
    match tag {
        "plain" => rules.strategy == Strategy::Plain,
        "ahead" => rules.strategy != Strategy::Plain,
        "fewest" => fewest,
        "in-order" => !fewest && no_pins,
        "skipping" => !fewest && !no_pins,
        "above" => rules.strategy == Strategy::Plain && no_pins,
        "any-order" => !holds("above", rules),
        "blocks" => !rules.puzzle.blocks().is_empty(),
        "column" => rules.mistake != Some(Mistake::NoColumn),
        "diagonal" => matches!(rules.mistake, None | Some(Mistake::NoColumn)),
        "any-diagonal" => rules.mistake != Some(Mistake::NoDiagonal),
        _ => Mistake::ALL.into_iter().all(|mistake| mistake.name() != tag || rules.mistake == Some(mistake)),
    }
}
