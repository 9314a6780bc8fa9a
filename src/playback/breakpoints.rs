//! Breakpoints, and running a machine until one is hit.

use crate::board::{Size, Square};
use crate::count::{Direction, Stopped, Watch};
use crate::i18n::Namer;
use crate::search::{Event, Kind, Machine};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    fn matches(self, event: Event) -> bool {
        match (self, event) {
            (Self::Kind(kind), _) => Kind::of(event) == kind,
            (Self::Row(wanted), Event::DeadEnd { row, .. }) => row == wanted,
            (Self::Row(row), _) => event.square().is_some_and(|square| square.row == row),
            (Self::Square(square), _) => event.square() == Some(square),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breakpoints(pub Vec<Breakpoint>);

impl Breakpoints {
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

    /// The breakpoint that the machine's last event hits.
    pub fn hit(&self, machine: &Machine) -> Option<Breakpoint> {
        let event = machine.event()?;
        self.0.iter().copied().find(|breakpoint| breakpoint.matches(event))
    }

    /// The machine after `steps` steps, or at the first breakpoint or end of the search on the way.
    pub fn run(&self, from: &Machine, direction: Direction, steps: u64, watch: &Watch) -> Result<Machine, Stopped> {
        let mut machine = from.clone();
        for _ in 0..steps {
            watch.spend(4)?;
            let moved = if direction == Direction::Forward { machine.forward().is_some() } else { machine.back() };
            if !moved || self.hit(&machine).is_some() {
                break;
            }
        }
        Ok(machine)
    }
}
