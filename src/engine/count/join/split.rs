//! The ways to divide the rows, or the columns, between the colours; and what the board's symmetries do to them.

use crate::engine::board::{Position, Size};

/// Some of the even lines, or of the odd ones: bit `i` stands for line `2i`, or for line `2i + 1`.
pub type Lines = u16;

/// The rows, or the columns, whose queens are on white squares: those where row and column have the same parity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Split {
    pub even: Lines,
    pub odd: Lines,
}

/// A number for a split that no symmetry of the board changes.
///
/// Transposing a solution swaps its split of the rows with that of the columns. So the join leaves out the solutions
/// whose columns rank below their rows, and counts twice those whose columns rank above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u32);

impl Rank {
    /// The ranks in use are bunched, so they are scrambled before they are dealt out to shares.
    pub const fn job(self) -> u64 {
        let once = (self.0 as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (once ^ once >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
    }
}

/// How many even lines a board has, and how many odd ones.
#[derive(Clone, Copy, Debug)]
pub struct Halves {
    pub even: usize,
    pub odd: usize,
}

impl Halves {
    pub const fn new(size: Size) -> Self {
        Self { even: size.get().div_ceil(2), odd: size.get() / 2 }
    }

    pub const fn size(self) -> usize {
        self.even + self.odd
    }

    /// On a board of even size a reflection swaps the colours; on the others it keeps them.
    pub const fn swaps_colours(self) -> bool {
        self.even == self.odd
    }

    /// The lines that are left for the black queens.
    pub const fn rest(self, split: Split) -> Split {
        Split { even: complement(split.even, self.even), odd: complement(split.odd, self.odd) }
    }

    /// How many splits of the rows the reflections make of this one, if it is the one that stands for them all.
    pub fn stands_for(self, rows: Split) -> Option<u8> {
        let even = reversed(rows.even, self.even);
        let odd = reversed(rows.odd, self.odd);
        let mut images = if self.swaps_colours() {
            let turned = Split { even: odd, odd: even };
            [rows, turned, self.rest(rows), self.rest(turned)]
        } else {
            [rows, rows, Split { even, odd }, Split { even, odd }]
        };
        // Choosing by the even rows leaves few different sets of them, and each of those has a cost of its own.
        images.sort_unstable_by_key(|split| (split.odd.count_ones(), self.even_mark(split.even), *split));
        let alike = images.iter().filter(|&&image| image == rows).count();
        (images[0] == rows).then_some((images.len() / alike) as u8)
    }

    /// How many sets of even columns this one stands for. On a board of odd size the mirror leaves the rows as they
    /// are, so it is spent on the columns instead.
    pub fn columns_stand_for(self, even: Lines) -> u8 {
        let mirrored = reversed(even, self.even);
        if self.swaps_colours() { 1 } else { u8::from(even <= mirrored) + u8::from(even < mirrored) }
    }

    /// The least of the forms that symmetries give to a set of even lines.
    pub fn even_mark(self, lines: Lines) -> Lines {
        lines.min(if self.swaps_colours() { complement(lines, self.even) } else { reversed(lines, self.even) })
    }

    /// The same for odd lines, which on a board of even size are the even lines of its reflection.
    pub fn odd_mark(self, lines: Lines) -> Lines {
        let mirrored = reversed(lines, self.odd);
        if self.swaps_colours() { self.even_mark(mirrored) } else { lines.min(mirrored) }
    }

    /// The rank of a split with these marks. It never falls when either of them rises.
    #[inline(always)]
    pub fn rank(self, even_mark: Lines, odd_mark: Lines) -> Rank {
        let swap = self.swaps_colours() & (odd_mark < even_mark);
        let (high, low) = if swap { (odd_mark, even_mark) } else { (even_mark, odd_mark) };
        Rank(u32::from(high) << 16 | u32::from(low))
    }

    pub fn rank_of_split(self, split: Split) -> Rank {
        self.rank(self.even_mark(split.even), self.odd_mark(split.odd))
    }

    /// The rank of the rows under which the join counts a solution, and with it all its class.
    pub fn rank_of(self, solution: &Position) -> Rank {
        let mut rows = Split::default();
        let mut columns = Split::default();
        for queen in solution.queens().filter(|queen| queen.row % 2 == queen.col % 2) {
            for (split, line) in [(&mut rows, queen.row), (&mut columns, queen.col)] {
                *(if line % 2 == 0 { &mut split.even } else { &mut split.odd }) |= 1 << (line / 2);
            }
        }
        self.rank_of_split(rows).min(self.rank_of_split(columns))
    }
}

/// Every way to choose `members` of `lines` lines.
pub fn subsets(lines: usize, members: u32) -> impl Iterator<Item = Lines> {
    (0..1 << lines).filter(move |set: &Lines| set.count_ones() == members)
}

pub const fn complement(set: Lines, lines: usize) -> Lines {
    set ^ ((1 << lines) - 1)
}

const fn reversed(set: Lines, lines: usize) -> Lines {
    set.reverse_bits() >> (Lines::BITS as usize - lines)
}
