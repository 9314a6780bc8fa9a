//! Spreads jobs over threads.
//!
//! Each computation starts its own. In a shared pool a jump would queue behind a total that runs for minutes; this way
//! the system divides the cores between the two.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use super::Stopped;

/// How many threads the machine can run at once.
pub fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
}

/// Does `work` on each job, taking them in order, on up to `threads` threads of which the caller's is one.
pub fn each<T>(
    threads: usize,
    jobs: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<(), Stopped> + Sync,
) -> Result<(), Stopped> {
    let (_, most_jobs) = jobs.size_hint();
    let threads = threads.min(most_jobs.unwrap_or(usize::MAX));
    let jobs = Mutex::new(jobs);
    let drain = || std::iter::from_fn(|| lock(&jobs).next()).try_for_each(&work);
    thread::scope(|scope| {
        // If the system has no more threads to give, those that did start do all the work.
        let others: Vec<_> =
            (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, drain).ok()).collect();
        let own = drain();
        others
            .into_iter()
            .try_for_each(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))?;
        own
    })
}

/// Locks a mutex. A panic under it is reported by the thread that had it, and needs no echo.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
