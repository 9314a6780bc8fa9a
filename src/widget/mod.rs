//! The board as a [ratatui] widget.

mod board;
mod cells;
mod fit;
mod glyphs;
mod labels;
mod look;
mod placed;
mod sprites;
mod squares;

pub use board::Board;
pub(crate) use cells::{Cells, centred, scroll};
pub(crate) use fit::Fit;
pub(crate) use glyphs::{Glyphs, PICTURE};
pub(crate) use look::{CellPixels, Depth, Look};
pub(crate) use placed::Placed;

pub use crate::story::palette::Theme;
