//! The part of the join in which the odd rows hold a given number of white queens. Its placements are of no use to the
//! other stages, so only one stage's are in memory at a time.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::sync::{Mutex, OnceLock};

use super::kernel::{CEILING, ColourPlacements, EvenColumns, Product, Scratch};
use super::placements::Placements;
use super::sheets::{BLOCK_LANES, Sheets};
use super::split::{Halves, Lines, Rank, Split, complement, subsets};
use crate::engine::count::workers::{self, lock};
use crate::engine::count::{Counting, Monitor, Part, Stopped};

pub struct Phase {
    halves: Halves,
    /// The sets of white's even columns, and of its odd ones, with the highest marks first. Those that can rank as high
    /// as some given rows are then a prefix.
    columns: Vec<EvenColumns>,
    lanes: Vec<Lines>,
    lane_marks: Vec<[Lines; BLOCK_LANES]>,
    /// The longest first, so that the threads finish together.
    jobs: Vec<RowSplits>,
    /// About how many pairs of placements there are to each split of the rows and of the columns.
    pairs: f64,
    ceiling: u16,
}

/// The splits of the rows that have these even rows.
struct RowSplits {
    even: Lines,
    odd: Vec<OddRows>,
}

struct OddRows {
    lines: Lines,
    rank: Rank,
    stands_for: u8,
    /// How many of the stage's `columns` and `lanes` it needs.
    columns: u16,
    lanes: u16,
}

impl Phase {
    pub fn new(halves: Halves, odd_queens: u32, part: Part, monitor: &Monitor) -> Result<Self, Stopped> {
        // The queens in even rows and odd columns are as many as the even rows, or the odd columns, that are not white.
        let even_queens = odd_queens + (halves.even - halves.odd) as u32;
        let mut evens: Vec<Lines> = subsets(halves.even, even_queens).collect();
        evens.sort_by_key(|&lines| Reverse(halves.even_mark(lines)));
        let mut lanes: Vec<Lines> = subsets(halves.odd, odd_queens).collect();
        lanes.sort_by_key(|&lines| Reverse(halves.odd_mark(lines)));
        let mut marks: Vec<Lines> = lanes.iter().map(|&lines| halves.odd_mark(lines)).collect();
        let describe =
            |&lines| EvenColumns { lines, mark: halves.even_mark(lines), stands_for: halves.columns_stand_for(lines) };
        let columns: Vec<EvenColumns> = evens.iter().map(describe).filter(|columns| columns.stands_for > 0).collect();

        let mut jobs = Vec::new();
        for &even in evens.iter().rev() {
            monitor.check()?;
            let odd = lanes.iter().filter_map(|&lines| {
                let rows = Split { even, odd: lines };
                let rank = halves.rank_of_split(rows);
                let stands_for = halves.stands_for(rows)?;
                part.holds(rank.job()).then(|| OddRows {
                    lines,
                    rank,
                    stands_for,
                    columns: columns.partition_point(|even| halves.rank(even.mark, marks[0]) >= rank) as u16,
                    lanes: marks.partition_point(|&mark| halves.rank(columns[0].mark, mark) >= rank) as u16,
                })
            });
            jobs.extend(Some(RowSplits { even, odd: odd.collect() }).filter(|job| !job.odd.is_empty()));
        }

        let pairs = jobs.get(jobs.len() / 2).map_or(0.0, |job| {
            let white = Split { even: job.even, odd: job.odd[job.odd.len() / 2].lines };
            let black = halves.rest(white);
            let len = |rows, width| Placements::new(rows, width).len() as f64 + 1.0;
            let all = len(white.even, halves.even) * len(white.odd, halves.odd)
                + len(black.odd, halves.even) * len(black.even, halves.odd);
            all / (evens.len() * lanes.len()) as f64
        });
        marks.resize(marks.len().next_multiple_of(BLOCK_LANES), 0);
        let lane_marks = marks.as_chunks().0.to_vec();
        Ok(Self { halves, columns, lanes, lane_marks, jobs, pairs, ceiling: CEILING })
    }

    /// A guess at the work, to measure progress by.
    pub fn effort(&self) -> f64 {
        self.jobs.iter().flat_map(|job| &job.odd).map(|odd| self.effort_of(odd)).sum()
    }

    fn effort_of(&self, odd: &OddRows) -> f64 {
        self.pairs * f64::from(odd.columns) * f64::from(odd.lanes)
    }

    /// The solutions of this stage. `advance` is told of each piece of `effort` that is done.
    pub fn count(
        &self,
        counting: &Counting,
        monitor: &Monitor,
        advance: &(impl Fn(f64) + Sync),
    ) -> Result<u128, Stopped> {
        thread_local! {
            static SCRATCH: RefCell<Scratch> = const { RefCell::new(Scratch::new()) };
        }
        let Self { halves, lanes, .. } = self;
        let all_even = complement(0, halves.even);
        let threads = counting.threads(monitor);
        let black_lanes: Vec<Lines> = lanes.iter().map(|&lane| complement(lane, halves.odd)).collect();

        // What depends on the odd rows alone serves every job, and is made first.
        let by_odd_rows: Vec<OnceLock<(Sheets, Placements)>> = (0..1 << halves.odd).map(|_| OnceLock::new()).collect();
        let on_odd_rows = |white: Lines| {
            by_odd_rows[usize::from(white)].get_or_init(|| {
                let white_odd = Sheets::new(*halves, &Placements::new(white, halves.odd), 1, lanes);
                (white_odd, Placements::new(complement(white, halves.odd), halves.even))
            })
        };
        let mut needed = vec![false; by_odd_rows.len()];
        self.jobs.iter().flat_map(|job| &job.odd).for_each(|odd| needed[usize::from(odd.lines)] = true);
        let needed: Vec<Lines> = lanes.iter().copied().filter(|&rows| needed[usize::from(rows)]).collect();
        workers::each(threads, needed.into_iter(), |rows| monitor.check().map(|()| _ = on_odd_rows(rows)))?;

        let total = Mutex::new(0);
        workers::each(threads, self.jobs.iter(), |job| {
            let white_even = Placements::new(job.even, halves.even);
            let black_odd = Sheets::new(*halves, &Placements::new(job.even ^ all_even, halves.odd), 0, &black_lanes);
            for odd in &job.odd {
                let (white_odd, black_even) = on_odd_rows(odd.lines);
                let white = ColourPlacements { even: &white_even, parity: 0, odd: white_odd, flip: 0 };
                let black = ColourPlacements { even: black_even, parity: 1, odd: &black_odd, flip: all_even };
                let (fewer, more) =
                    if white_even.rows.len() <= black_even.rows.len() { (white, black) } else { (black, white) };
                let product = Product {
                    halves: *halves,
                    rows: odd.rank,
                    fewer,
                    more,
                    columns: &self.columns[..odd.columns.into()],
                    lane_marks: &self.lane_marks,
                    lanes: odd.lanes.into(),
                    ceiling: self.ceiling,
                };
                let sum = SCRATCH.with_borrow_mut(|scratch| product.sum(counting.simd, scratch, monitor))?;
                *lock(&total) += u128::from(sum) * u128::from(odd.stands_for);
                advance(self.effort_of(odd));
            }
            monitor.check()
        })?;
        Ok(*lock(&total))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::Size;
    use crate::engine::count::Simd;

    #[test]
    fn counts_too_large_to_multiply_are_taken_in_pieces() {
        let halves = Halves::new(Size::new(13).unwrap());
        let monitor = Monitor::default();
        for simd in Simd::available() {
            let stages = (0..=6).map(|queens| Phase::new(halves, queens, Part::WHOLE, &monitor).unwrap());
            let counting = Counting { simd, ..Counting::default() };
            let counts = stages.map(|stage| Phase { ceiling: 2, ..stage }.count(&counting, &monitor, &|_| ()).unwrap());
            assert_eq!(counts.sum::<u128>(), 73_712);
        }
    }
}
