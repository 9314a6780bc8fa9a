//! The handle on a long computation: it reports progress, and can be cancelled or given an allowance.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A computation was cancelled, or used up its allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Shared between a computation and whoever waits for it.
#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    /// What is left of the allowance, if there is one.
    allowance: Option<AtomicU64>,
    in_background: bool,
    /// The bits of an `f64` from 0 to 1; 0 while nothing is known.
    progress: AtomicU64,
}

impl Watch {
    /// A watch that stops after `units` of work, each about 10 ns. Work is counted, not timed, so whether a
    /// computation fits never depends on the machine's load. The computation stays on the calling thread.
    pub fn limited(units: u64) -> Self {
        Self { allowance: Some(AtomicU64::new(units)), ..Self::default() }
    }

    /// A watch whose threads often offer their cores to others. Work on every core would otherwise hold up a key until
    /// the system's next time slice, even at a low priority.
    pub fn in_background() -> Self {
        Self { in_background: true, ..Self::default() }
    }

    pub const fn is_limited(&self) -> bool {
        self.allowance.is_some()
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Accounts for `units` of work, and says whether to go on.
    pub fn spend(&self, units: u64) -> Result<(), Stopped> {
        if let Some(left) = &self.allowance {
            left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(units)).map_err(|_| Stopped)?;
        }
        if self.in_background && is_turn_over(units) {
            std::thread::yield_now();
        }
        if self.cancelled.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// Says whether to go on after a stretch of work that is not counted against an allowance.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.in_background {
            std::thread::yield_now();
        }
        self.spend(0)
    }

    pub fn report(&self, fraction: f64) {
        self.progress.store(fraction.clamp(0.0, 1.0).to_bits(), Relaxed);
    }

    /// The share of the work that is done, where the computation can tell.
    pub fn progress(&self) -> Option<f64> {
        Some(f64::from_bits(self.progress.load(Relaxed))).filter(|&fraction| fraction > 0.0)
    }
}

/// Whether this thread, with `units` more, has done a fifth of a millisecond's work since it last gave way.
fn is_turn_over(units: u64) -> bool {
    const TURN: u64 = 20_000;
    thread_local!(static WORKED: Cell<u64> = const { Cell::new(0) });
    let worked = WORKED.get() + units;
    WORKED.set(worked % TURN);
    worked >= TURN
}

/// Gathers small amounts of work, so that an inner loop seldom touches the shared watch.
pub(super) struct Meter<'a> {
    watch: &'a Watch,
    owed: u64,
}

impl<'a> Meter<'a> {
    const BATCH: u64 = 1024;

    pub const fn new(watch: &'a Watch) -> Self {
        Self { watch, owed: 0 }
    }

    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), Stopped> {
        self.owed += units;
        if self.owed < Self::BATCH { Ok(()) } else { self.settle() }
    }

    pub fn settle(&mut self) -> Result<(), Stopped> {
        self.watch.spend(std::mem::take(&mut self.owed))
    }
}
