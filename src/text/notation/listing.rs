//! The search as a student would write it, in six languages.
//!
//! Each file in `assets/listings/` is a whole program. Left of the bar on each line stand its tags: the function that it
//! belongs to if the screens show that, what the line does, and the conditions under which it is part of the program. A
//! condition after `!` must not hold.

use crate::engine::board::{Mistake, Rules, Square, Strategy};
use crate::text::i18n::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Code {
    #[default]
    Pseudo,
    C,
    #[value(alias = "c++")]
    Cpp,
    Java,
    Python,
    Rust,
}

/// How the program knows which squares are attacked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Version {
    /// It compares a square with each queen in the array.
    #[default]
    Array,
    /// It keeps a flag for each column and each diagonal.
    Flags,
    /// It sets those flags, and never clears them.
    NoUndo,
}

impl Version {
    /// The word for the missing undo on a command line, and its tag.
    pub const NO_UNDO: &str = "no-undo";

    pub const fn has_flags(self) -> bool {
        !matches!(self, Self::Array)
    }

    /// Flags take the place of the safety test, so they go with no mistake in it and no other strategy.
    pub fn flags_go_with(rules: &Rules) -> bool {
        rules.strategy == Strategy::Plain && rules.mistake.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    tags: &'static str,
    pub text: String,
}

impl CodeLine {
    pub fn is(&self, tag: &str) -> bool {
        self.tags.split_ascii_whitespace().any(|own| own == tag)
    }

    /// Whether it is there only because of a mistake.
    pub fn is_faulty(&self) -> bool {
        self.is(Version::NO_UNDO) || Mistake::ALL.into_iter().any(|mistake| self.is(mistake.name()))
    }
}

impl Code {
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Pseudo => lang.pseudocode().to_owned(),
            Self::Cpp => "C++".to_owned(),
            _ => format!("{self:?}"),
        }
    }

    /// `Code · Python`.
    pub fn title(self, lang: Lang) -> String {
        format!("{} · {}", lang.pane_code(), self.name(lang))
    }

    /// The lines of the program that does what `rules` say.
    pub fn program(self, rules: &Rules, version: Version) -> Vec<CodeLine> {
        let source = match self {
            Self::Pseudo => include_str!("../../../assets/listings/pseudo.txt"),
            Self::C => include_str!("../../../assets/listings/c.txt"),
            Self::Cpp => include_str!("../../../assets/listings/cpp.txt"),
            Self::Java => include_str!("../../../assets/listings/java.txt"),
            Self::Python => include_str!("../../../assets/listings/python.txt"),
            Self::Rust => include_str!("../../../assets/listings/rust.txt"),
        };
        let conditions = conditions(rules, version);
        let fails = |tag: &str| {
            let (name, is_wanted) = tag.strip_prefix('!').map_or((tag, true), |name| (name, false));
            conditions.contains(&(name, !is_wanted))
        };
        let n = rules.size().get();
        let mut program = Vec::new();
        for (tags, text) in source.lines().filter_map(|line| line.split_once('|')) {
            if tags.split_ascii_whitespace().any(fails) {
                continue;
            }
            let line = CodeLine { tags, text: text.get(1..).unwrap_or_default().replace("$N", &n.to_string()) };
            let for_square = |square: Square| CodeLine { tags, text: with_square(&line.text, square, n) };
            if line.is("each-pin") {
                program.extend(rules.puzzle.pins().queens().map(for_square));
            } else if line.is("each-block") {
                program.extend(rules.puzzle.blocks().iter().map(for_square));
            } else {
                program.push(line);
            }
        }
        program
    }
}

/// Each condition, and whether it holds.
fn conditions(rules: &Rules, version: Version) -> Vec<(&'static str, bool)> {
    let has_pins = rules.puzzle.pins().queens().next().is_some();
    let mut conditions = vec![
        ("ahead", rules.strategy != Strategy::Plain),
        ("fewest", rules.strategy == Strategy::Fewest),
        ("pins", has_pins),
        ("blocks", !rules.puzzle.blocks().is_empty()),
        // Each call fills the row after its caller's.
        ("in-order", rules.strategy != Strategy::Fewest && !has_pins),
        // Every queen stands above any square that is tested.
        ("above", rules.strategy == Strategy::Plain && !has_pins),
        // The test for diagonals is right.
        ("diagonals", matches!(rules.mistake, None | Some(Mistake::NoColumn))),
        ("flags", version.has_flags()),
        (Version::NO_UNDO, version == Version::NoUndo),
    ];
    conditions.extend(Mistake::ALL.map(|mistake| (mistake.name(), rules.mistake == Some(mistake))));
    conditions
}

fn with_square(text: &str, Square { row, col }: Square, n: usize) -> String {
    let values = [("$ROW", row), ("$COL", col), ("$SUM", row + col), ("$DIFFERENCE", row + n - 1 - col)];
    values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, &value.to_string()))
}
