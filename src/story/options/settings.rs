//! The choices that hold across screens.

use clap::ValueEnum;

use crate::engine::board::{Coords, Size};
use crate::story::palette::{Palette, Theme};
use crate::story::step::Narrator;
use crate::text::i18n::{Lang, Namer};
use crate::text::notation::Code;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Screen {
    #[default]
    Search,
    Solutions,
    Play,
    Race,
    Repair,
    /// It takes the place of the Search screen for a student's program whose search cannot be shown.
    #[value(skip)]
    Verdict,
}

impl Screen {
    /// Those that have a tab.
    pub const ALL: [Self; 5] = [Self::Search, Self::Solutions, Self::Play, Self::Race, Self::Repair];

    /// The screen whose tab is open while this one is in view.
    pub const fn tab(self) -> Self {
        if matches!(self, Self::Verdict) { Self::Search } else { self }
    }

    pub const fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Search | Self::Verdict => lang.tab_search(),
            Self::Solutions => lang.tab_solutions(),
            Self::Play => lang.tab_play(),
            Self::Race => lang.tab_race(),
            Self::Repair => lang.tab_repair(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Settings {
    pub lang: Lang,
    pub coords: Coords,
    pub theme: Theme,
    pub code: Code,
    /// Row 0 is at the bottom.
    pub flipped: bool,
}

impl Settings {
    pub const fn palette(&self) -> &'static Palette {
        Palette::of(self.theme)
    }

    pub fn namer(&self, size: Size) -> Namer {
        Namer::new(self.lang, self.coords, size)
    }

    pub fn narrator(&self, size: Size) -> Narrator {
        Narrator { namer: self.namer(size), flipped: self.flipped }
    }
}

/// The settings that some options name. The others stay as the user has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Preferences {
    pub lang: Option<Lang>,
    pub coords: Option<Coords>,
    pub theme: Option<Theme>,
    pub code: Option<Code>,
    pub flip: bool,
}

impl Preferences {
    /// What a view takes along from the settings. The language and the theme are for whoever opens it to choose.
    pub fn of(settings: Settings) -> Self {
        Self {
            coords: (settings.coords != Coords::default()).then_some(settings.coords),
            code: (settings.code != Code::default()).then_some(settings.code),
            flip: settings.flipped,
            ..Self::default()
        }
    }

    pub fn applied_to(self, settings: Settings) -> Settings {
        Settings {
            lang: self.lang.unwrap_or(settings.lang),
            coords: self.coords.unwrap_or(settings.coords),
            theme: self.theme.unwrap_or(settings.theme),
            code: self.code.unwrap_or(settings.code),
            flipped: self.flip || settings.flipped,
        }
    }
}

/// Ways of looking that hold for all the screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Modes {
    pub full_screen: bool,
    pub heat: bool,
}

/// The value before `current` in `all`, round and round.
pub fn before<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    all.iter().copied().find(|&value| after(all, value) == current).unwrap_or(current)
}

/// The value after `current` in `all`, round and round.
pub fn after<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    all.iter().cycle().skip_while(|&&value| value != current).nth(1).copied().unwrap_or(current)
}

/// The word for a value on the command line.
pub fn flag_value(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
