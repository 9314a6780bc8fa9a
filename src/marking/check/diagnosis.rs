//! Names the mistake in a program from the boards that it printed.

use super::store::Store;
use crate::engine::board::{Mistake, Position, Rules, Size};
use crate::engine::count::{Direction, Monitor, Stopped, count, neighbour};
use crate::engine::search::{Event, Machine};
use crate::text::notation::read::{Board, Spot};

/// Fewer boards than this can be the start of a faulty search by chance.
const FEWEST_TELLING: usize = 3;
/// The work allowed for following a faulty search, and so much more for each board in the file.
const ALLOWANCE: u64 = 20_000_000;
const ALLOWANCE_A_BOARD: u64 = 20_000;

/// What is probably wrong with a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// It stored its working array each time, and not a copy.
    NoCopy,
    /// Its safety test has a mistake, which first lets an attacked queen through at `step`.
    Test { mistake: Mistake, view: Similarity, is_whole: bool, step: u64 },
}

/// How the file's boards compare with those of the built-in mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Similarity {
    Same,
    /// It misses the other diagonal.
    Mirrored,
    /// It fills columns where the built-in search fills rows.
    Transposed,
}

impl Diagnosis {
    /// The word for it in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoCopy => "no-copy",
            Self::Test { mistake, .. } => mistake.name(),
        }
    }

    pub const fn is_mirrored(self) -> bool {
        matches!(self, Self::Test { view: Similarity::Mirrored, .. })
    }
}

/// What a diagnosis needs to know beyond the stored boards.
pub struct Clues {
    size: Size,
    first: Option<Vec<Spot>>,
    all_alike: bool,
    /// The boards that have a queen in each column but not in each row, transposed.
    by_column: Store,
    /// Some board has neither, which no mistake in the safety test explains.
    has_misfit: bool,
}

impl Clues {
    pub const fn new(size: Size) -> Self {
        Self { size, first: None, all_alike: true, by_column: Store::new(size), has_misfit: false }
    }

    pub fn note(&mut self, board: &Board, is_stored: bool) {
        self.all_alike &= *self.first.get_or_insert_with(|| board.queens.clone()) == board.queens;
        if !is_stored && !self.has_misfit {
            let mut queens: Vec<Spot> = board.queens.iter().map(|&(row, col)| (col, row)).collect();
            queens.sort_unstable();
            self.has_misfit = !self.by_column.push(&Board { queens, ..*board }, false);
        }
    }

    /// The diagnosis of a file of `boards` boards, some of them invalid, which may have every solution too.
    pub fn diagnose(mut self, store: &Store, boards: usize, is_complete: bool) -> Option<Diagnosis> {
        if self.all_alike && boards > 1 {
            return Some(Diagnosis::NoCopy);
        }
        // A faulty test only lets more through, so all of its boards include every solution.
        if self.has_misfit || !is_complete && store.groups().count() < FEWEST_TELLING {
            return None;
        }
        self.by_column.sort();
        let suspects = Mistake::ALL
            .into_iter()
            .flat_map(|mistake| [Similarity::Same, Similarity::Transposed].map(|view| (mistake, view)));
        let fitting: Vec<(Mistake, Similarity, bool)> = suspects
            .chain([(Mistake::OneDiagonal, Similarity::Mirrored)])
            .filter(|&(_, view)| is_complete || view != Similarity::Transposed)
            .filter_map(|(mistake, view)| {
                let monitor = Monitor::limited(ALLOWANCE + ALLOWANCE_A_BOARD * boards as u64);
                Some((mistake, view, self.fits(store, &self.rules(mistake), view, &monitor)?))
            })
            .collect();
        let &(mistake, view, is_whole) = match &fitting[..] {
            [only] if store.groups().count() >= FEWEST_TELLING => only,
            all => all.iter().find(|&&(_, _, is_whole)| is_whole)?,
        };
        Some(Diagnosis::Test { mistake, view, is_whole, step: first_wrong_step(self.rules(mistake))? })
    }

    fn rules(&self, mistake: Mistake) -> Rules {
        Rules { mistake: Some(mistake), ..self.size.into() }
    }

    /// `Some(true)` if the boards are all that a faulty search prints, and `Some(false)` if they are its first ones.
    fn fits(&self, store: &Store, rules: &Rules, view: Similarity, monitor: &Monitor) -> Option<bool> {
        let boards = || store.groups().map(|copies| copies.position());
        let by_column = || self.by_column.groups().map(|copies| copies.position());
        if view == Similarity::Transposed {
            let mut transposed = boards().map(|board| board.rotated().mirrored()).chain(by_column());
            let distinct = transposed.try_fold(0, |distinct, board| rules.accepts(&board).then_some(distinct + 1))?;
            return (count(rules, monitor).ok()? == distinct).then_some(true);
        }
        // In a mirror the first board of a search is the last.
        let (on, back) = match view {
            Similarity::Mirrored => (Direction::Back, Direction::Forward),
            _ => (Direction::Forward, Direction::Back),
        };
        let viewed = || boards().map(|board| if view == Similarity::Mirrored { board.mirrored() } else { board });
        if by_column().next().is_some() || !viewed().all(|board| rules.accepts(&board)) {
            return None;
        }
        let first = viewed().next()?;
        let mut last: Position = first;
        for board in viewed().skip(1) {
            last = neighbour(rules, Some(&last), on, monitor).ok()?.filter(|next| *next == board)?;
        }
        let is_whole = neighbour(rules, Some(&last), on, monitor) == Ok(None);
        // On a large board the way back from the first is too long to follow, while any other has one close before it.
        match neighbour(rules, Some(&first), back, monitor) {
            Ok(Some(_)) => None,
            Ok(None) => Some(is_whole),
            Err(Stopped) => Some(false),
        }
    }
}

/// A working array that grows and shrinks is empty by the time that it is printed, however often it was stored.
pub fn of_empty_lists(text: &str) -> Option<Diagnosis> {
    // Not `int[][]` in a compiler's complaint, nor `N = 3: []` from a size that has no solution.
    let parts_two = |between: &str| {
        let is_title =
            between.len() < 40 && (between.contains("olution ") || between.contains('第')) && !between.contains('=');
        !between.is_empty() && between.chars().all(|c| c.is_whitespace() || c.is_ascii_digit() || ",.:".contains(c))
            || is_title
    };
    let inner = text.split_once("[]")?.1.rsplit_once("[]")?.0;
    inner.split("[]").any(parts_two).then_some(Diagnosis::NoCopy)
}

/// The mistake with which a search counts `total` boards, where the right one counts `solutions`.
pub fn of_total(total: u64, size: Size, solutions: u64) -> Option<Diagnosis> {
    if total < solutions {
        return None;
    }
    let rules = |mistake| Rules { mistake: Some(mistake), ..size.into() };
    let counts_it = |&mistake: &Mistake| count(&rules(mistake), &Monitor::limited(ALLOWANCE)) == Ok(total.into());
    let mistake = Mistake::ALL.into_iter().find(counts_it)?;
    Some(Diagnosis::Test { mistake, view: Similarity::Same, is_whole: true, step: first_wrong_step(rules(mistake))? })
}

/// The first placement of a faulty search that the right test would have refused.
fn first_wrong_step(faulty: Rules) -> Option<u64> {
    let right = Rules { mistake: None, ..faulty };
    let mut machine = Machine::start(faulty);
    loop {
        if let Event::Place { square, .. } = machine.forward()?
            && right.attack_on(square, machine.position()).is_some()
        {
            return Some(machine.step());
        }
    }
}
