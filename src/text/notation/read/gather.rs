//! Gathers rows, or queens, into boards of N, whether blank lines stand between the boards, within them or nowhere.

use std::collections::VecDeque;
use std::mem::take;

/// Parts on their way to becoming boards.
pub struct Gather<T> {
    n: usize,
    /// The parts since the last gap.
    pub block: Vec<T>,
    /// Too few parts from before that gap: a board cut short, or one with a gap in it.
    held: Vec<T>,
    /// Boards of N parts, and leftovers of fewer.
    pub ready: VecDeque<Vec<T>>,
}

impl<T> Gather<T> {
    pub const fn new(n: usize) -> Self {
        Self { n, block: Vec::new(), held: Vec::new(), ready: VecDeque::new() }
    }

    pub fn push(&mut self, part: T) {
        self.block.reserve(self.n - self.block.len());
        self.block.push(part);
        if self.block.len() == self.n {
            self.release();
            self.ready.push_back(take(&mut self.block));
        }
    }

    /// A blank line or a rule, which may or may not end a board.
    pub fn gap(&mut self) {
        if self.held.len() + self.block.len() > self.n {
            self.release();
        }
        self.held.append(&mut self.block);
        if self.held.len() == self.n {
            self.release();
        }
    }

    /// A title, another board or the end of the text, which does.
    pub fn end(&mut self) {
        self.gap();
        self.release();
    }

    fn release(&mut self) {
        if !self.held.is_empty() {
            self.ready.push_back(take(&mut self.held));
        }
    }
}
