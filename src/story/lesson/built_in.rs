//! The lessons that come with the program, from `assets/lessons/`.

use super::{Lesson, no_files};
use crate::text::i18n::Lang;

#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    en: &'static str,
    zh: &'static str,
}

macro_rules! built_in {
    ($name:literal) => {
        BuiltIn {
            name: $name,
            en: include_str!(concat!("../../../assets/lessons/", $name, ".en.md")),
            zh: include_str!(concat!("../../../assets/lessons/", $name, ".zh.md")),
        }
    };
}

impl BuiltIn {
    pub const TOUR: &Self = &built_in!("tour");
    pub const ALL: &[&Self] = &[Self::TOUR, &built_in!("backtracking"), &built_in!("smarter"), &built_in!("repair")];

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|lesson| lesson.name == name)
    }

    /// With commas between.
    pub fn names() -> String {
        Self::ALL.iter().map(|lesson| lesson.name).collect::<Vec<&str>>().join(", ")
    }

    pub const fn text(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Zh => self.zh,
        }
    }

    #[cfg(feature = "web")]
    pub fn title(&self, lang: Lang) -> Option<String> {
        super::markdown::Outline::of(self.text(lang)).ok()?.title
    }

    /// A test plays each to its end, so none has a flaw.
    pub fn lesson(&self, lang: Lang) -> Option<Lesson> {
        Lesson::parse(self.text(lang), &no_files).ok()
    }
}
