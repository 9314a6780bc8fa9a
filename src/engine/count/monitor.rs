//! The handle on a long computation, which its owner and its threads share.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A computation was cancelled, or used up its allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// How much of the processor a computation may have. Work is counted in units of about 10 ns, not timed, so whether it
/// fits never depends on the machine's load.
#[derive(Debug, Default)]
enum Budget {
    #[default]
    Unlimited,
    /// So many more units, on the calling thread alone.
    Allowance(AtomicU64),
    /// Every core, but often offered to others. Otherwise a key would wait for the system's next time slice, even at a
    /// low priority.
    GivingWay,
}

impl Budget {
    fn spend(&self, units: u64) -> Result<(), Stopped> {
        match self {
            Self::Allowance(left) => {
                left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(units)).map_err(|_| Stopped)?;
            }
            Self::GivingWay if is_turn_over(units) => std::thread::yield_now(),
            Self::GivingWay | Self::Unlimited => {}
        }
        Ok(())
    }
}

/// The share of a computation that is done, as the bits of an `f64`; 0 while nothing is known.
#[derive(Debug, Default)]
struct Progress(AtomicU64);

/// What a computation asks whether it may go on, and tells how far it has got.
#[derive(Debug, Default)]
pub struct Monitor {
    budget: Budget,
    cancelled: AtomicBool,
    progress: Progress,
    /// Called at each new per cent, for an owner who shares no memory with the computation.
    listener: Option<fn(f64)>,
}

impl Monitor {
    /// A monitor that stops after `units` of work.
    pub fn limited(units: u64) -> Self {
        Self { budget: Budget::Allowance(AtomicU64::new(units)), ..Self::default() }
    }

    /// A monitor for work that must not hold up the screen.
    pub fn in_background() -> Self {
        Self { budget: Budget::GivingWay, ..Self::default() }
    }

    /// A monitor that passes the progress on.
    #[cfg(feature = "web")]
    pub fn reporting_to(listener: fn(f64)) -> Self {
        Self { listener: Some(listener), ..Self::default() }
    }

    pub const fn is_limited(&self) -> bool {
        matches!(self.budget, Budget::Allowance(_))
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Accounts for `units` of work, and says whether to go on.
    pub fn spend(&self, units: u64) -> Result<(), Stopped> {
        self.budget.spend(units)?;
        if self.cancelled.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// Says whether to go on after a stretch of work that is not counted against an allowance.
    pub fn check(&self) -> Result<(), Stopped> {
        if matches!(self.budget, Budget::GivingWay) {
            std::thread::yield_now();
        }
        self.spend(0)
    }

    pub fn report(&self, fraction: f64) {
        let fraction = fraction.clamp(0.0, 1.0);
        if let Some(listener) = self.listener
            && per_cent(self.progress().unwrap_or(0.0)) != per_cent(fraction)
        {
            listener(fraction);
        }
        self.progress.0.store(fraction.to_bits(), Relaxed);
    }

    /// The share of the work that is done, where the computation can tell.
    pub fn progress(&self) -> Option<f64> {
        Some(f64::from_bits(self.progress.0.load(Relaxed))).filter(|&fraction| fraction > 0.0)
    }
}

fn per_cent(fraction: f64) -> u8 {
    (100.0 * fraction) as u8
}

/// Whether this thread, with `units` more, has done a fifth of a millisecond's work since it last gave way.
fn is_turn_over(units: u64) -> bool {
    const TURN: u64 = 20_000;
    thread_local!(static WORKED: Cell<u64> = const { Cell::new(0) });
    let worked = WORKED.get() + units;
    WORKED.set(worked % TURN);
    worked >= TURN
}

/// Gathers small amounts of work, so that an inner loop seldom touches the shared monitor.
pub(super) struct Meter<'a> {
    monitor: &'a Monitor,
    owed: u64,
}

impl<'a> Meter<'a> {
    const BATCH: u64 = 1024;

    pub const fn new(monitor: &'a Monitor) -> Self {
        Self { monitor, owed: 0 }
    }

    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), Stopped> {
        self.owed += units;
        if self.owed < Self::BATCH { Ok(()) } else { self.settle() }
    }

    pub fn settle(&mut self) -> Result<(), Stopped> {
        self.monitor.spend(std::mem::take(&mut self.owed))
    }
}
