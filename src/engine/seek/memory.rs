//! The sizes of the largest subtrees counted so far, which are those near the root.

use std::collections::HashMap;
use std::sync::Mutex;

use crate::engine::board::Position;
use crate::engine::count::Counters;
use crate::engine::count::workers::lock;

/// As many as a table of 16,384 slots holds: a little over a megabyte.
const CAPACITY: usize = 14_000;
/// A subtree with fewer placements is as quickly counted again.
const SMALLEST: u64 = 1024;

#[derive(Debug)]
pub struct Memory {
    mirrored: bool,
    table: Mutex<Table>,
}

#[derive(Debug)]
struct Table {
    sizes: HashMap<Position, Counters>,
    /// The fewest placements worth a slot. It doubles whenever the table is full.
    smallest: u64,
}

impl Memory {
    /// If the search is `mirrored`, one entry serves a board and its mirror image.
    pub fn new(mirrored: bool) -> Self {
        Self { mirrored, table: Mutex::new(Table { sizes: HashMap::new(), smallest: SMALLEST }) }
    }

    pub fn get(&self, position: &Position) -> Option<Counters> {
        let key = self.key(position);
        lock(&self.table).sizes.get(&key).copied()
    }

    pub fn insert(&self, position: &Position, events: Counters) {
        let Table { sizes, smallest } = &mut *lock(&self.table);
        if events.placed < *smallest {
            return;
        }
        while sizes.len() >= CAPACITY {
            *smallest = smallest.saturating_mul(2);
            sizes.retain(|_, kept| kept.placed >= *smallest);
        }
        sizes.insert(self.key(position), events);
    }

    #[cfg(feature = "web")]
    pub fn largest(&self, count: usize) -> Vec<(Position, Counters)> {
        let mut sizes: Vec<(Position, Counters)> = lock(&self.table).sizes.clone().into_iter().collect();
        sizes.sort_unstable_by_key(|(_, events)| std::cmp::Reverse(events.placed));
        sizes.truncate(count);
        sizes
    }

    fn key(&self, position: &Position) -> Position {
        if self.mirrored { position.mirrored().min(*position) } else { *position }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_keeps_the_largest() {
        let board = |n: usize| Position::from_cols(&[0, 3, 6, 9, 12, 15, 18, 21].map(|shift| n >> shift & 7)).unwrap();
        let events = |n: usize| Counters { placed: SMALLEST + n as u64, ..Counters::default() };
        let memory = Memory::new(false);
        for n in 0..4 * CAPACITY {
            memory.insert(&board(n), events(n));
        }
        assert!(lock(&memory.table).sizes.len() <= CAPACITY);
        assert_eq!(memory.get(&board(0)), None);

        memory.insert(&board(0), events(1 << 30));
        assert_eq!(memory.get(&board(0)), Some(events(1 << 30)));
    }
}
