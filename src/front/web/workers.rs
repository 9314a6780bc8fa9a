//! Long work on the page. The script gives each job to a worker, together with a copy of the module's memory. The worker
//! so has the very same job, runs it, and sends back what it has found.

use crate::engine::count::Monitor;
use crate::screens::app::{Action, Job, Jobs};

/// Where a site allows no worker, a job runs on the page's own thread, and is given up after so many units of a monitor.
/// They cover the right searches up to N = 12.
const WITHOUT_A_WORKER: u64 = 60_000_000;

/// The jobs that are under way, each with the number by which the script knows it.
#[derive(Default)]
pub struct Workers {
    jobs: Vec<(u32, Job)>,
    last_number: u32,
}

impl Workers {
    /// Takes on the new jobs, drops those that were cancelled, and returns the numbers of all that are left.
    pub fn follow(&mut self, jobs: &mut Jobs) -> Vec<u32> {
        while let Some(job) = jobs.next_waiting() {
            self.last_number = self.last_number.wrapping_add(1);
            self.jobs.push((self.last_number, job));
        }
        self.jobs.retain(|(_, job)| job.monitor().check().is_ok());
        self.jobs.iter().map(|(number, _)| *number).collect()
    }

    fn find(&self, wanted: u32) -> Option<&Job> {
        self.jobs.iter().find(|(number, _)| *number == wanted).map(|(_, job)| job)
    }

    fn take(&mut self, wanted: u32) -> Option<Job> {
        self.jobs.extract_if(.., |(number, _)| *number == wanted).next().map(|(_, job)| job)
    }

    /// This is what runs in the worker.
    pub fn work(&self, number: u32, report: fn(f64)) -> Option<String> {
        self.find(number)?.find_as_json(&Monitor::reporting_to(report))
    }

    pub fn report(&self, number: u32, share: f64) {
        if let Some(job) = self.find(number) {
            job.monitor().report(share);
        }
    }

    /// Ends a job with what its worker has found, or with `None` if no worker could be started.
    pub fn end(&mut self, number: u32, found: Option<&str>) -> Option<Action> {
        let job = self.take(number)?;
        Some(Action::Done(match found {
            Some(json) => job.end_with(json),
            None => job.run_within(WITHOUT_A_WORKER),
        }))
    }
}
