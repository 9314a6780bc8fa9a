//! Breakpoints, and running a machine until one is hit.

use super::Playhead;
use crate::engine::board::{Size, Square};
use crate::engine::count::{Direction, Monitor, Stopped};
use crate::engine::search::Kind;
use crate::text::i18n::Namer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Breakpoint {
    Kind(Kind),
    Row(usize),
    Square(Square),
}

impl Breakpoint {
    pub fn name(self, namer: Namer) -> String {
        match self {
            Self::Kind(kind) => namer.lang.every(namer.lang.kind_name(kind)),
            Self::Row(row) => namer.row(row),
            Self::Square(square) => namer.square(square),
        }
    }

    fn matches(self, at: &Playhead) -> bool {
        match self {
            Self::Kind(kind) => at.kind() == Some(kind),
            Self::Row(row) => at.row() == Some(row),
            Self::Square(square) => at.square() == Some(square),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Breakpoints(Vec<Breakpoint>);

impl Breakpoints {
    pub fn only(breakpoint: Breakpoint) -> Self {
        Self(vec![breakpoint])
    }

    pub const fn count(&self) -> usize {
        self.0.len()
    }

    #[cfg(feature = "web")]
    pub fn all(&self) -> &[Breakpoint] {
        &self.0
    }

    pub fn contains(&self, breakpoint: Breakpoint) -> bool {
        self.0.contains(&breakpoint)
    }

    /// Whether there is one on `square` or on its row.
    pub fn cover(&self, square: Square) -> bool {
        self.contains(Breakpoint::Square(square)) || self.contains(Breakpoint::Row(square.row))
    }

    /// Those that a board of this size can hit.
    pub fn within(mut self, size: Size) -> Self {
        self.0.retain(|breakpoint| match *breakpoint {
            Breakpoint::Kind(_) => true,
            Breakpoint::Row(row) => row < size.get(),
            Breakpoint::Square(square) => size.contains(square),
        });
        self
    }

    pub fn toggle(&mut self, breakpoint: Breakpoint) {
        match self.0.iter().position(|&set| set == breakpoint) {
            Some(at) => _ = self.0.remove(at),
            None => self.0.push(breakpoint),
        }
    }

    /// The breakpoint that the last step hits.
    pub fn hit(&self, at: &Playhead) -> Option<Breakpoint> {
        self.0.iter().copied().find(|breakpoint| breakpoint.matches(at))
    }

    /// The playhead after `steps` steps, or at the first breakpoint or end of the search on the way.
    pub fn run(
        &self,
        from: &Playhead,
        direction: Direction,
        steps: u64,
        monitor: &Monitor,
    ) -> Result<Playhead, Stopped> {
        let mut at = from.clone();
        for _ in 0..steps {
            monitor.spend(4)?;
            if !at.advance(direction) || self.hit(&at).is_some() {
                break;
            }
        }
        Ok(at)
    }
}
