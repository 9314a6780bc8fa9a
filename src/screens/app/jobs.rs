//! Work that may take long. It is tried on the spot within a small allowance, and otherwise handed out to a thread.

use std::sync::Arc;
use std::time::Duration;

use super::{Desk, Stage};
use crate::engine::count::{Stopped, Watch};

/// About a millisecond: enough for everything on a chessboard, so there keys typed ahead never overtake a jump.
const ON_THE_SPOT: u64 = 100_000;

/// What a job is for. A new job takes its slot from the one that is running there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A move that the user waits for.
    Jump,
    /// The next stretch of playback.
    Stride,
    Steps,
    Notches,
    Branches,
    Heat,
    Total,
    Classes,
    Class,
    Number,
    Page,
    Odds,
    Named,
    Course,
    Curves,
}

type Apply = Box<dyn FnOnce(&mut Stage, &mut Desk) + Send>;
type Work = Box<dyn Fn(&Watch) -> Result<Apply, Stopped> + Send>;

/// A job for the front end to run: in a terminal, on a thread.
pub struct Job {
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only a page declines a job by itself"))]
    slot: Slot,
    watch: Arc<Watch>,
    work: Work,
}

/// A job's result, on its way back to the app.
pub struct Done {
    watch: Arc<Watch>,
    apply: Apply,
}

impl Job {
    /// Does the work; `None` if it was cancelled.
    pub fn run(self) -> Option<Done> {
        Some(Done { apply: (self.work)(&self.watch).ok()?, watch: self.watch })
    }
}

#[cfg(feature = "web")]
impl Job {
    /// Does the work where nothing can interrupt it, and so gives up after `units`. `None` if it was cancelled before.
    pub fn run_within(self, units: u64) -> Option<Done> {
        self.watch.spend(0).ok()?;
        let slot = self.slot;
        let apply = (self.work)(&Watch::limited(units)).unwrap_or_else(|Stopped| {
            Box::new(move |stage, desk| {
                if matches!(slot, Slot::Jump | Slot::Stride) {
                    stage.pause(desk);
                    desk.say(desk.lang().too_long_for_a_page());
                }
                desk.jobs.decline(slot);
            })
        });
        Some(Done { watch: self.watch, apply })
    }
}

impl Done {
    /// Gives the result to its screen, unless the job was cancelled meanwhile.
    pub(super) fn apply(self, stage: &mut Stage, desk: &mut Desk) {
        let running = &mut desk.jobs.running;
        if let Some(at) = running.iter().position(|(_, watch)| Arc::ptr_eq(watch, &self.watch)) {
            running.remove(at);
            (self.apply)(stage, desk);
        }
    }
}

/// A job that is under way.
#[derive(Clone, Copy, Debug)]
pub struct Busy {
    /// The share that is done, where the job can tell.
    pub progress: Option<f64>,
}

impl Busy {
    /// The time between two turns of its spinner.
    pub const SPIN: Duration = Duration::from_millis(100);
}

pub struct Jobs {
    /// The work that a job may do on the spot.
    pub allowance: u64,
    running: Vec<(Slot, Arc<Watch>)>,
    /// Slots that the user has stopped, and that must not start again by themselves.
    declined: Vec<Slot>,
    outbox: Vec<Job>,
}

impl Default for Jobs {
    fn default() -> Self {
        Self { allowance: ON_THE_SPOT, running: Vec::new(), declined: Vec::new(), outbox: Vec::new() }
    }
}

impl Jobs {
    pub fn is_running(&self, slot: Slot) -> bool {
        self.running.iter().any(|(running, _)| *running == slot)
    }

    /// Whether a job that nobody asked for may start in `slot`.
    pub fn is_free(&self, slot: Slot) -> bool {
        !self.is_running(slot) && !self.declined.contains(&slot)
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// Whether the screen is on its way to another place.
    pub fn is_moving(&self) -> bool {
        self.is_running(Slot::Stride) || self.is_running(Slot::Jump)
    }

    pub fn busy(&self, slot: Slot) -> Option<Busy> {
        let (_, watch) = self.running.iter().find(|(running, _)| *running == slot)?;
        Some(Busy { progress: watch.progress() })
    }

    pub fn cancel(&mut self, slot: Slot) {
        for (_, watch) in self.running.extract_if(.., |(running, _)| *running == slot) {
            watch.cancel();
        }
    }

    pub fn cancel_all(&mut self) {
        for (_, watch) in self.running.drain(..) {
            watch.cancel();
        }
        self.declined.clear();
    }

    /// Stops one job until `allow_all`.
    pub fn decline(&mut self, slot: Slot) {
        self.cancel(slot);
        self.declined.push(slot);
    }

    /// Stops everything until `allow_all`.
    pub fn decline_all(&mut self) {
        for (slot, watch) in self.running.drain(..) {
            watch.cancel();
            self.declined.push(slot);
        }
    }

    pub fn allow_all(&mut self) {
        self.declined.clear();
    }

    #[cfg(feature = "web")]
    pub const fn has_waiting(&self) -> bool {
        !self.outbox.is_empty()
    }

    /// A job that the front end has yet to start.
    pub fn next_waiting(&mut self) -> Option<Job> {
        self.outbox.pop()
    }
}

/// A screen, which the result of a job can find again.
pub trait OnStage: Sized + 'static {
    fn of(stage: &mut Stage) -> &mut Self;

    /// Runs `work`, now or on a thread, and then `apply` with its result unless it was cancelled meanwhile.
    fn start<T: Send + 'static>(
        &mut self,
        slot: Slot,
        desk: &mut Desk,
        work: impl Fn(&Watch) -> Result<T, Stopped> + Send + 'static,
        apply: impl FnOnce(&mut Self, T, &mut Desk) + Clone + Send + 'static,
    ) {
        desk.jobs.cancel(slot);
        if let Ok(value) = work(&Watch::limited(desk.jobs.allowance)) {
            apply(self, value, desk);
            return;
        }
        let watch = Arc::new(Watch::in_background());
        desk.jobs.running.push((slot, Arc::clone(&watch)));
        let work = move |watch: &Watch| -> Result<Apply, Stopped> {
            let value = work(watch)?;
            let apply = apply.clone();
            Ok(Box::new(move |stage, desk| apply(Self::of(stage), value, desk)))
        };
        desk.jobs.outbox.push(Job { slot, watch, work: Box::new(work) });
    }

    /// The same for a figure that nobody has asked for: it waits while its slot is taken, or the user has stopped it.
    fn find_out<T: Send + 'static>(
        &mut self,
        slot: Slot,
        desk: &mut Desk,
        work: impl Fn(&Watch) -> Result<T, Stopped> + Send + 'static,
        keep: impl FnOnce(&mut Self, T) + Clone + Send + 'static,
    ) {
        if desk.jobs.is_free(slot) {
            self.start(slot, desk, work, |screen, value, _| keep(screen, value));
        }
    }
}
