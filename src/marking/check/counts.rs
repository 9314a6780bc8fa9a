//! How many solutions and classes each size has, counted once.

use std::sync::OnceLock;

use crate::engine::board::{Rules, Size};
use crate::engine::count::{Monitor, Stopped, count, distinct};

/// The largest size whose solutions are counted in a moment. Those of any larger one would not fit in a file that
/// is accepted, so such a file is sure to lack some.
pub const LARGEST_COUNTED: usize = 16;

type Remembered = [OnceLock<Option<u64>>; LARGEST_COUNTED + 1];

pub fn solutions(size: Size) -> Option<u64> {
    static SOLUTIONS: Remembered = [const { OnceLock::new() }; _];
    remember(&SOLUTIONS, size, count)
}

pub fn classes(size: Size) -> Option<u64> {
    static CLASSES: Remembered = [const { OnceLock::new() }; _];
    remember(&CLASSES, size, distinct)
}

fn remember(known: &Remembered, size: Size, count: fn(&Rules, &Monitor) -> Result<u128, Stopped>) -> Option<u64> {
    *known.get(size.get())?.get_or_init(|| count(&size.into(), &Monitor::default()).ok()?.try_into().ok())
}

/// Which board has a number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitting {
    Size(Size),
    NoSize,
    /// If any, one that is too large to count.
    Unknown,
}

pub fn size_with(total: u64) -> Fitting {
    // Beyond this size, each has more solutions than all before it.
    const LAST_DIP: usize = 6;
    for size in (1..=LARGEST_COUNTED).filter_map(Size::new) {
        match solutions(size) {
            Some(solutions) if solutions == total => return Fitting::Size(size),
            Some(solutions) if solutions > total && size.get() > LAST_DIP => return Fitting::NoSize,
            _ => {}
        }
    }
    Fitting::Unknown
}
