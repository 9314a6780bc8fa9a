//! Work that may take long. It is tried on the spot within a small allowance, and otherwise handed out to a thread.

use std::sync::Arc;

use super::{Action, App};
use crate::count::{Stopped, Watch};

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
    Ticks,
    Tries,
    Total,
    Classes,
    Class,
    Number,
    Page,
    Uses,
    Odds,
    Named,
    Course,
}

type Apply = Box<dyn FnOnce(&mut App) + Send>;
type Work = Box<dyn Fn(&Watch) -> Result<Apply, Stopped> + Send>;

/// A job for the terminal to run on a thread.
pub struct Job {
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

#[derive(Default)]
pub struct Jobs {
    running: Vec<(Slot, Arc<Watch>)>,
    /// Slots that the user has stopped, and that must not start again by themselves.
    declined: Vec<Slot>,
    outbox: Vec<Job>,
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

    pub fn progress(&self, slot: Slot) -> Option<f64> {
        self.running.iter().find(|(running, _)| *running == slot)?.1.progress()
    }

    pub fn cancel(&mut self, slot: Slot) {
        self.running.extract_if(.., |(running, _)| *running == slot).for_each(|(_, watch)| watch.cancel());
    }

    pub fn cancel_all(&mut self) {
        self.running.drain(..).for_each(|(_, watch)| watch.cancel());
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

    pub fn take_outbox(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.outbox)
    }
}

impl App {
    /// Runs `work`, now or on a thread, and then `apply` with its result unless it was cancelled meanwhile.
    pub(super) fn start<T: Send + 'static>(
        &mut self,
        slot: Slot,
        work: impl Fn(&Watch) -> Result<T, Stopped> + Send + 'static,
        apply: impl FnOnce(&mut Self, T) + Clone + Send + 'static,
    ) {
        self.jobs.cancel(slot);
        if let Ok(value) = work(&Watch::limited(ON_THE_SPOT)) {
            return apply(self, value);
        }
        let watch = Arc::new(Watch::in_background());
        self.jobs.running.push((slot, Arc::clone(&watch)));
        let work = move |watch: &Watch| {
            let (value, apply) = (work(watch)?, apply.clone());
            Ok(Box::new(move |app: &mut Self| apply(app, value)) as Apply)
        };
        self.jobs.outbox.push(Job { watch, work: Box::new(work) });
    }

    /// Runs every job that is waiting, here and now, for when nobody is watching.
    pub fn settle(&mut self) {
        while let Some(job) = self.jobs.outbox.pop() {
            if let Some(done) = job.run() {
                self.update(Action::Done(done), self.now);
            }
        }
    }

    pub(super) fn finish(&mut self, done: Done) {
        if let Some(at) = self.jobs.running.iter().position(|(_, watch)| Arc::ptr_eq(watch, &done.watch)) {
            self.jobs.running.remove(at);
            (done.apply)(self);
        }
    }
}
