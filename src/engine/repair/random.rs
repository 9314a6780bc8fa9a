//! Random choices, which a seed fixes for good and on every machine.

use std::collections::VecDeque;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// The seed of the run after one with `seed`. It is not the next number, or two series would share their runs.
    pub fn seed_after(seed: u64) -> u64 {
        Self::new(seed).0.next_u64()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of the columns that are `wanted`, all equally likely, without a list of them. There must be one.
    pub fn column_that(&mut self, n: usize, wanted: impl Fn(usize) -> bool) -> usize {
        loop {
            let col = self.below(n);
            if wanted(col) {
                return col;
            }
        }
    }

    /// Any column for each row.
    pub fn board(&mut self, n: usize) -> Vec<u32> {
        (0..n).map(|_| self.below(n) as u32).collect()
    }

    /// The columns, shuffled like a deck of cards. A deck too large for the processor's cache is first dealt into
    /// piles, each with columns from all over the board, and those are shuffled one by one.
    pub fn deck(&mut self, n: usize) -> VecDeque<u32> {
        const LARGEST_PILE: usize = 1 << 14;
        let mut deck = Vec::with_capacity(n);
        let piles = n.div_ceil(LARGEST_PILE);
        for first in 0..piles {
            let start = deck.len();
            deck.extend((first as u32..n as u32).step_by(piles));
            let pile = &mut deck[start..];
            (1..pile.len()).for_each(|card| pile.swap(card, self.below(card + 1)));
        }
        deck.into()
    }
}
