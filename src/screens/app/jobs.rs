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

/// What a job can find out. On the page it comes back from a worker, as JSON.
#[cfg(feature = "web")]
pub trait Finding: Send + 'static + serde::Serialize + serde::de::DeserializeOwned {}
#[cfg(feature = "web")]
impl<T: Send + 'static + serde::Serialize + serde::de::DeserializeOwned> Finding for T {}
#[cfg(not(feature = "web"))]
pub trait Finding: Send + 'static {}
#[cfg(not(feature = "web"))]
impl<T: Send + 'static> Finding for T {}

/// Something to find out, and what to do with it. The trait hides its type.
trait Work: Send {
    fn run(&self, monitor: &Monitor) -> Result<Apply, Stopped>;
    #[cfg(feature = "web")]
    fn find_as_json(&self, monitor: &Monitor) -> Option<String>;
    #[cfg(feature = "web")]
    fn read_json(&self, json: &str) -> Option<Apply>;
}

impl<T: Finding, Find, Keep> Work for (Find, Keep)
where
    Find: Fn(&Monitor) -> Result<T, Stopped> + Send,
    Keep: Fn(T) -> Apply + Send,
{
    fn run(&self, monitor: &Monitor) -> Result<Apply, Stopped> {
        let (find, keep) = self;
        find(monitor).map(keep)
    }

    #[cfg(feature = "web")]
    fn find_as_json(&self, monitor: &Monitor) -> Option<String> {
        let (find, _) = self;
        serde_json::to_string(&find(monitor).ok()?).ok()
    }

    #[cfg(feature = "web")]
    fn read_json(&self, json: &str) -> Option<Apply> {
        let (_, keep) = self;
        serde_json::from_str(json).ok().map(keep)
    }
}

/// A job for the front end to run: in a terminal on a thread, and on the page in a worker.
pub struct Job {
    #[cfg_attr(not(feature = "web"), expect(dead_code, reason = "only a page declines a job by itself"))]
    kind: JobKind,
    monitor: Arc<Monitor>,
    work: Box<dyn Work>,
}

/// A job's result, on its way back to the app.
pub struct Done {
    monitor: Arc<Monitor>,
    apply: Apply,
}

impl Job {
    /// Does the work; `None` if it was cancelled.
    pub fn run(self) -> Option<Done> {
        Some(Done { apply: self.work.run(&self.monitor).ok()?, monitor: self.monitor })
    }
}

#[cfg(feature = "web")]
impl Job {
    pub fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    /// What a worker does with its copy of the job.
    pub fn find_as_json(&self, monitor: &Monitor) -> Option<String> {
        self.work.find_as_json(monitor)
    }

    /// Ends the job with what a worker has found, or with nothing if it ran out of memory.
    pub fn end_with(self, json: &str) -> Done {
        let apply = self.work.read_json(json);
        self.done_or_declined(apply)
    }

    /// Does the work where nothing can interrupt it, and so gives up after `units`.
    pub fn run_within(self, units: u64) -> Done {
        let apply = self.work.run(&Monitor::limited(units)).ok();
        self.done_or_declined(apply)
    }

    fn done_or_declined(self, apply: Option<Apply>) -> Done {
        let Self { kind, monitor, .. } = self;
        let decline = move |screens: &mut Screens, shared: &mut Shared| {
            if matches!(kind, JobKind::Jump | JobKind::Stride) {
                screens.pause(shared);
                shared.say(shared.lang().too_long_for_a_page());
            }
            shared.jobs.decline(kind);
        };
        Done { monitor, apply: apply.unwrap_or_else(|| Box::new(decline)) }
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

    /// Any job that is under way, of those that nobody is waiting for.
    #[cfg(feature = "web")]
    pub fn in_background(&self) -> Option<Busy> {
        let (kind, _) = self.running.iter().find(|(kind, _)| !matches!(kind, JobKind::Jump | JobKind::Stride))?;
        self.busy(*kind)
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
    fn start<T: Finding>(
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
        let keep = move |value: T| -> Apply {
            let apply = apply.clone();
            Box::new(move |screens, shared| apply(Self::of(screens), value, shared))
        };
        shared.jobs.outbox.push(Job { kind, monitor, work: Box::new((work, keep)) });
    }

    /// The same for a figure that nobody has asked for: it waits while one of its kind is running, or the user has stopped it.
    fn find_out<T: Finding>(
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
