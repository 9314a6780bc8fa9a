//! How a step is shown: which panes, which version of the program, and which of its lines.

use std::collections::BTreeSet;

use clap::ValueEnum;

use super::{Lines, advance_line};
use crate::engine::count::Direction;
use crate::story::playback::Playhead;
use crate::text::i18n::Lang;
use crate::text::notation::Version;

/// A pane beside the board of the Search screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Pane {
    Code,
    Stack,
    Tree,
    /// The body of `attacked()`, under the code, whatever has to make room for it.
    Test,
}

impl Pane {
    pub const ALL: [Self; 4] = [Self::Code, Self::Stack, Self::Tree, Self::Test];

    pub const fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Code => lang.pane_code(),
            Self::Test => lang.pane_test(),
            Self::Stack => lang.pane_stack(),
            Self::Tree => lang.pane_tree(),
        }
    }
}

/// The panes that are switched on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Panes {
    shown: BTreeSet<Pane>,
}

impl Default for Panes {
    fn default() -> Self {
        Self::only(&[Pane::Code, Pane::Stack, Pane::Tree])
    }
}

impl Panes {
    pub fn only(shown: &[Pane]) -> Self {
        Self { shown: shown.iter().copied().collect() }
    }

    pub fn shows(&self, pane: Pane) -> bool {
        self.shown.contains(&pane)
    }

    pub fn toggle(&mut self, pane: Pane) {
        if !self.shown.remove(&pane) {
            self.shown.insert(pane);
        }
    }
}

/// How the Search screen shows a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct SearchOptions {
    pub panes: Panes,
    /// The version with flags is wanted.
    pub flags: bool,
    pub ruled_out: bool,
    /// The arrow keys move through the lines of the code.
    pub by_lines: bool,
    /// Which of the step's lines is in view, from 0. `None` for the line that makes its event.
    pub line: Option<usize>,
}

impl SearchOptions {
    pub fn version(&self, at: &Playhead) -> Version {
        if at.is_without_undo() {
            Version::NoUndo
        } else if self.flags && Version::flags_go_with(at.rules()) {
            Version::Flags
        } else {
            Version::Array
        }
    }

    /// Moves our own search on by a step or a line. `false` at its end.
    pub fn advance(&mut self, at: &mut Playhead) -> bool {
        if !self.by_lines {
            return at.advance(Direction::Forward);
        }
        let mut line = self.line;
        let has_moved = advance_line(at, &mut line, Direction::Forward, |at| Lines::of(at, self).count());
        self.line = line;
        has_moved
    }

    /// Whether the lines of `attacked()` are gone through too.
    pub fn enters_test(&self) -> bool {
        self.panes.shows(Pane::Test)
    }
}
