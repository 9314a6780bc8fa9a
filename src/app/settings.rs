//! The choices that hold across screens.

use clap::ValueEnum;

use crate::board::{Coords, Size};
use crate::i18n::{Lang, Namer};
use crate::notation::Code;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Screen {
    #[default]
    Search,
    Solutions,
    Play,
    Race,
}

impl Screen {
    pub const ALL: [Self; 4] = [Self::Search, Self::Solutions, Self::Play, Self::Race];

    pub const fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Search => lang.tab_search(),
            Self::Solutions => lang.tab_solutions(),
            Self::Play => lang.tab_play(),
            Self::Race => lang.tab_race(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    #[value(alias = "projector", alias = "contrast")]
    HighContrast,
    #[value(alias = "color-blind", alias = "colorblind", alias = "colourblind")]
    ColourBlind,
    #[value(alias = "monochrome")]
    Mono,
}

/// A pane beside the board of the Search screen. They give way from the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Code,
    Stack,
    Tree,
}

impl Pane {
    pub const ALL: [Self; 3] = [Self::Code, Self::Stack, Self::Tree];

    pub const fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Code => lang.pane_code(),
            Self::Stack => lang.pane_stack(),
            Self::Tree => lang.pane_tree(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub lang: Lang,
    pub coords: Coords,
    pub theme: Theme,
    pub code: Code,
    /// Row 0 is at the bottom.
    pub flipped: bool,
    pub full_screen: bool,
    pub heat: bool,
    /// Which panes are switched off, in the order of `Pane::ALL`.
    pub hidden: [bool; 3],
}

impl Settings {
    pub const fn shows(&self, pane: Pane) -> bool {
        !self.hidden[pane as usize]
    }

    pub const fn namer(&self, size: Size) -> Namer {
        Namer { lang: self.lang, coords: self.coords, size }
    }
}

/// The value after `current` in `all`, round and round.
pub fn after<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    all.iter().cycle().skip_while(|&&value| value != current).nth(1).copied().unwrap_or(current)
}

/// The word for a value on the command line.
pub fn flag_value(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
