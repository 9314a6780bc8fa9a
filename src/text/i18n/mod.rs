//! Every sentence that a user reads, in each language.
//!
//! A phrase is a method of [`Lang`], declared once with its translations side by side, so a missing one does not
//! compile.

/// Declares phrases: `name => "English", "中文";` for a fixed one, and
/// `name(arguments) => ("English {argument}"), ("中文 {argument}");` where each bracket is what `format!` takes.
macro_rules! phrases {
    ($($name:ident $(($($arg:ident: $type:ty),*))? => $en:tt, $zh:tt;)*) => {
        impl $crate::text::i18n::Lang {
            $(phrases!(@one $name $(($($arg: $type),*))? => $en, $zh);)*
        }
    };
    (@one $name:ident => $en:literal, $zh:literal) => {
        pub const fn $name(self) -> &'static str {
            match self {
                Self::En => $en,
                Self::Zh => $zh,
            }
        }
    };
    (@one $name:ident ($($arg:ident: $type:ty),*) => $en:tt, $zh:tt) => {
        pub fn $name(self, $($arg: $type),*) -> String {
            match self {
                Self::En => format!$en,
                Self::Zh => format!$zh,
            }
        }
    };
}

mod check;
mod class;
mod debugger;
mod errors;
mod input;
mod keys;
mod lessons;
mod lines;
mod mend;
mod names;
mod narration;
mod notices;
mod page;
mod program;
mod repair;
mod screens;
mod solutions;
mod solve;
mod usage;
mod verdict;

use names::ordinal;
pub use names::{Namer, capital, plain_spaces, spaced};

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Lang {
    #[default]
    En,
    Zh,
}
