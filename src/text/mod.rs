//! Sentences, and boards as text.

pub mod i18n;
pub mod notation;
