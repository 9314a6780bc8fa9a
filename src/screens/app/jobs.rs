//! Work that may take long. It is tried on the spot within a small allowance, and otherwise handed out to a thread.

use std::sync::Arc;
use std::time::Duration;

use super::{Screens, Shared};
use crate::engine::count::{Monitor, Stopped};

/// About a millisecond: enough for everything on a chessboard, so there keys typed ahead never overtake a jump.
const ON_THE_SPOT: u64 = 100_000;

/// What a job is for. A new job replaces the one of its kind that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    /// A move that the user waits for.
    Jump,
    /// The next stretch of playback.
    Stride,
    Steps,
    Notches,
    Branches,
    SolutionCells,
    Heat,
    Total,
    Classes,
    ClassSizes,
    Class,
    Number,
    Page,
    /// The numbers of all the solutions in the table by class.
    Members,
    SolutionsLeft,
    Named,
    Forecast,
    Curves,
    /// A run of a student's program, which goes on whatever screen is in view.
    Program,
}

type Apply = Box<dyn FnOnce(&mut Screens, &mut Shared) + Send>;
type Work = Box<dyn Fn(&Monitor) -> Result<Apply, Stopped> + Send>;

/// A job for the front end to run: in a terminal, on a thread.
pub struct Job {
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only a page declines a job by itself"))]
    kind: JobKind,
    monitor: Arc<Monitor>,
    work: Work,
}

/// A job's result, on its way back to the app.
pub struct Done {
    monitor: Arc<Monitor>,
    apply: Apply,
}

impl Job {
    /// Does the work; `None` if it was cancelled.
    pub fn run(self) -> Option<Done> {
        Some(Done { apply: (self.work)(&self.monitor).ok()?, monitor: self.monitor })
    }
}

#[cfg(feature = "web")]
impl Job {
    /// Does the work where nothing can interrupt it, and so gives up after `units`. `None` if it was cancelled before.
    pub fn run_within(self, units: u64) -> Option<Done> {
        self.monitor.spend(0).ok()?;
        let kind = self.kind;
        let apply = (self.work)(&Monitor::limited(units)).unwrap_or_else(|Stopped| {
            Box::new(move |screens, shared| {
                if matches!(kind, JobKind::Jump | JobKind::Stride) {
                    screens.pause(shared);
                    shared.say(shared.lang().too_long_for_a_page());
                }
                shared.jobs.decline(kind);
            })
        });
        Some(Done { monitor: self.monitor, apply })
    }
}

impl Done {
    /// Gives the result to its screen, unless the job was cancelled meanwhile.
    pub(super) fn apply(self, screens: &mut Screens, shared: &mut Shared) {
        if shared.jobs.finish(&self.monitor) {
            (self.apply)(screens, shared);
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

    pub fn text(self, word: &str, now: Duration) -> String {
        let spinner = ['|', '/', '-', '\\'][(now.as_millis() / Self::SPIN.as_millis() % 4) as usize];
        let progress = self.progress.map(|share| format!(" {}%", (share * 100.0) as u8)).unwrap_or_default();
        format!("{word} {spinner}{progress}")
    }
}

pub struct Jobs {
    /// The work that a job may do on the spot.
    pub allowance: u64,
    running: Vec<(JobKind, Arc<Monitor>)>,
    /// Slots that the user has stopped, and that must not start again by themselves.
    declined: Vec<JobKind>,
    outbox: Vec<Job>,
}

impl Default for Jobs {
    fn default() -> Self {
        Self { allowance: ON_THE_SPOT, running: Vec::new(), declined: Vec::new(), outbox: Vec::new() }
    }
}

impl Jobs {
    pub fn is_running(&self, kind: JobKind) -> bool {
        self.running.iter().any(|(running, _)| *running == kind)
    }

    /// Whether a job that nobody asked for may start in `kind`.
    pub fn is_free(&self, kind: JobKind) -> bool {
        !self.is_running(kind) && !self.declined.contains(&kind)
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// Whether the screen is on its way to another place.
    pub fn is_moving(&self) -> bool {
        self.is_running(JobKind::Stride) || self.is_running(JobKind::Jump)
    }

    pub fn busy(&self, kind: JobKind) -> Option<Busy> {
        let (_, monitor) = self.running.iter().find(|(running, _)| *running == kind)?;
        Some(Busy { progress: monitor.progress() })
    }

    /// Takes note of a job that has been started, in place of the one of its kind.
    pub fn follow(&mut self, kind: JobKind, monitor: Arc<Monitor>) {
        self.cancel(kind);
        self.running.push((kind, monitor));
    }

    /// Takes note that a job is over; `false` if it was cancelled before.
    pub fn finish(&mut self, monitor: &Arc<Monitor>) -> bool {
        self.running.extract_if(.., |(_, running)| Arc::ptr_eq(running, monitor)).count() > 0
    }

    pub fn cancel(&mut self, kind: JobKind) {
        for (_, monitor) in self.running.extract_if(.., |(running, _)| *running == kind) {
            monitor.cancel();
        }
    }

    /// Stops all the work of the screens.
    pub fn cancel_all(&mut self) {
        for (_, monitor) in self.running.extract_if(.., |(kind, _)| *kind != JobKind::Program) {
            monitor.cancel();
        }
        self.declined.clear();
    }

    /// Stops one job until `allow_all`.
    pub fn decline(&mut self, kind: JobKind) {
        self.cancel(kind);
        self.declined.push(kind);
    }

    /// Stops everything until `allow_all`.
    pub fn decline_all(&mut self) {
        for (kind, monitor) in self.running.drain(..) {
            monitor.cancel();
            self.declined.push(kind);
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
pub trait ScreenState: Sized + 'static {
    fn of(screens: &mut Screens) -> &mut Self;

    /// Runs `work`, now or on a thread, and then `apply` with its result unless it was cancelled meanwhile.
    fn start<T: Send + 'static>(
        &mut self,
        kind: JobKind,
        shared: &mut Shared,
        work: impl Fn(&Monitor) -> Result<T, Stopped> + Send + 'static,
        apply: impl FnOnce(&mut Self, T, &mut Shared) + Clone + Send + 'static,
    ) {
        shared.jobs.cancel(kind);
        if let Ok(value) = work(&Monitor::limited(shared.jobs.allowance)) {
            apply(self, value, shared);
            return;
        }
        let monitor = Arc::new(Monitor::in_background());
        shared.jobs.follow(kind, Arc::clone(&monitor));
        let work = move |monitor: &Monitor| -> Result<Apply, Stopped> {
            let value = work(monitor)?;
            let apply = apply.clone();
            Ok(Box::new(move |screens, shared| apply(Self::of(screens), value, shared)))
        };
        shared.jobs.outbox.push(Job { kind, monitor, work: Box::new(work) });
    }

    /// The same for a figure that nobody has asked for: it waits while one of its kind is running, or the user has stopped it.
    fn find_out<T: Send + 'static>(
        &mut self,
        kind: JobKind,
        shared: &mut Shared,
        work: impl Fn(&Monitor) -> Result<T, Stopped> + Send + 'static,
        keep: impl FnOnce(&mut Self, T) + Clone + Send + 'static,
    ) {
        if shared.jobs.is_free(kind) {
            self.start(kind, shared, work, |screen, value, _| keep(screen, value));
        }
    }
}
