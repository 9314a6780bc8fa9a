//! Sentences, numbers and boards as text.

#[cfg(feature = "screens")]
pub mod i18n;
#[cfg(feature = "screens")]
pub mod notation;
pub mod numbers;
#[cfg(feature = "screens")]
pub mod wrap;
