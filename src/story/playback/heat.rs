//! A count for each square: how often it has been tried, or how many solutions use it.

use super::Playhead;
use crate::engine::board::{Position, Rules, Size, Square};
use crate::engine::count::{Direction, Monitor, Stopped, neighbour};
use crate::engine::search::{Event, Kind, Level};
use crate::story::scene::{Figure, Scene, Tint};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Heat {
    size: Size,
    counts: Vec<u64>,
}

impl Heat {
    fn cold(size: Size) -> Self {
        Self { size, counts: vec![0; size.get() * size.get()] }
    }

    pub fn at(&self, square: Square) -> u64 {
        self.counts[square.row * self.size.get() + square.col]
    }

    pub fn hottest(&self) -> u64 {
        self.counts.iter().copied().max().unwrap_or(0)
    }

    /// Colours the quiet squares by their counts, and takes the marks off them.
    pub fn paint(&self, scene: &mut Scene) {
        let counts = || self.size.squares().map(|square| self.at(square));
        let least = counts().min().unwrap_or(0);
        let most = self.hottest();
        for square in self.size.squares() {
            let tile = scene.tile_mut(square);
            let count = self.at(square);
            if matches!(tile.tint, Tint::Plain | Tint::Won) {
                tile.tint = Tint::Heat((u128::from(count - least) * 5 / u128::from(most - least + 1)) as usize);
                tile.figure = if tile.figure == Figure::Queen { Figure::Queen } else { Figure::None };
            }
            tile.count = Some(count);
        }
    }

    fn count(&mut self, square: Square) -> &mut u64 {
        &mut self.counts[square.row * self.size.get() + square.col]
    }

    /// How many solutions have a queen on each square.
    pub fn of_solutions(rules: &Rules, monitor: &Monitor) -> Result<Self, Stopped> {
        let mut heat = Self::cold(rules.size());
        let mut last = None;
        while let Some(board) = neighbour(rules, last.as_ref(), Direction::Forward, monitor)? {
            for queen in board.queens() {
                *heat.count(queen) += 1;
            }
            last = Some(board);
        }
        Ok(heat)
    }

    /// How often each square has been tried up to a step. `known` is the same for another step, and saves starting
    /// from nothing when that step is close.
    pub fn of_tries(at: &Playhead, known: Option<&(Playhead, Self)>, monitor: &Monitor) -> Result<Self, Stopped> {
        let distance = |from: &Playhead| from.step().abs_diff(at.step());
        if let Some((from, heat)) = known.filter(|(from, _)| distance(from) < at.counters().placed) {
            return heat.clone().follow(from.clone(), at.step(), monitor);
        }
        let Some(machine) = at.machine() else {
            return Self::cold(at.rules().size()).follow(at.rewound(), at.step(), monitor);
        };
        let rules = machine.rules();
        let mut heat = Self::cold(machine.rules().size());
        let mut position = *rules.puzzle.pins();
        for &queen in machine.path() {
            heat.add_loop(rules, &position, queen.col, monitor)?;
            *heat.count(queen) += 1;
            position.put(queen);
        }
        if let Some(Event::Conflict { square, .. } | Event::Backtrack { square, .. }) = machine.event() {
            heat.add_loop(rules, &position, square.col + 1, monitor)?;
        }
        Ok(heat)
    }

    fn follow(mut self, mut at: Playhead, step: u64, monitor: &Monitor) -> Result<Self, Stopped> {
        let tried = |at: &Playhead| if at.kind() == Some(Kind::Backtrack) { None } else { at.square() };
        while at.step() < step && at.advance(Direction::Forward) {
            monitor.spend(4)?;
            if let Some(square) = tried(&at) {
                *self.count(square) += 1;
            }
        }
        while at.step() > step {
            monitor.spend(4)?;
            if let Some(square) = tried(&at) {
                *self.count(square) -= 1;
            }
            at.advance(Direction::Back);
        }
        Ok(self)
    }

    /// Adds all that the call on `position` tries before its loop reaches column `until`.
    fn add_loop(&mut self, rules: &Rules, position: &Position, until: usize, monitor: &Monitor) -> Result<(), Stopped> {
        monitor.spend(8)?;
        let Level::Loop { row, columns } = Level::of(rules, position) else { return Ok(()) };
        let open = rules.open(row, position);
        for square in columns.take_while(|&col| col < until).map(|col| Square::new(row, col)) {
            *self.count(square) += 1;
            if open.contains(square.col) {
                self.add_loop(rules, &position.with(square), Size::MAX, monitor)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Strategy;
    use crate::engine::search::Machine;

    #[test]
    fn tries_equal_a_tally_of_the_events_however_the_step_was_reached() {
        for strategy in Strategy::ALL {
            let rules = Rules { strategy, ..Size::new(6).unwrap().into() };
            let mut machine = Machine::start(rules);
            let mut tally = Heat::cold(rules.size());
            let monitor = Monitor::default();
            let mut trail = vec![(Playhead::from(machine.clone()), tally.clone())];
            while let Some(event) = machine.forward() {
                if let Event::Place { square, .. } | Event::Conflict { square, .. } = event {
                    *tally.count(square) += 1;
                }
                trail.push((Playhead::from(machine.clone()), tally.clone()));
            }
            for (at, (machine, tally)) in trail.iter().enumerate() {
                for known in [None, trail.get(at + 5), trail.get(at.wrapping_sub(5))] {
                    assert_eq!(Heat::of_tries(machine, known, &monitor).as_ref(), Ok(tally), "step {at}");
                }
            }
        }
    }

    #[test]
    fn the_top_row_of_the_92() {
        let heat = Heat::of_solutions(&Size::default().into(), &Monitor::default()).unwrap();
        assert_eq!(heat.counts[..8], [4, 8, 16, 18, 18, 16, 8, 4]);
    }
}
