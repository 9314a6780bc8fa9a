//! The progress bar of a long computation.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};

use super::lang;
use crate::engine::count::{Monitor, Stopped};
use crate::text::numbers::Num;

const QUIET: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(200);
const BAR_STEPS: u64 = 1000;

/// Runs `work`. If it takes over a second and standard error is a terminal, a bar is shown there until it is done.
pub fn with_progress<T>(work: impl FnOnce(&Monitor) -> Result<T, Stopped>) -> Result<T> {
    let monitor = &Monitor::default();
    thread::scope(|scope| {
        let (_running, finished) = mpsc::channel();
        if io::stderr().is_terminal() {
            // The work matters more than its bar, so it goes ahead even if no thread can be had.
            let _ = thread::Builder::new().spawn_scoped(scope, move || show(monitor, &finished));
        }
        work(monitor).map_err(|Stopped| anyhow!(lang().work_stopped()))
    })
}

fn show(monitor: &Monitor, finished: &Receiver<()>) {
    let began = Instant::now();
    let goes_on = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !goes_on(QUIET) {
        return;
    }
    let style = |template| ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let measured = style("[{bar:30}] {percent}% {wide_msg}").progress_chars("=> ");
    let unknown = style("{wide_msg}");
    let bar = ProgressBar::new(BAR_STEPS);
    loop {
        let elapsed = began.elapsed().as_secs_f64();
        if let Some(done) = monitor.progress() {
            bar.set_style(measured.clone());
            bar.update(|state| state.set_pos((done * BAR_STEPS as f64) as u64));
            bar.set_message(lang().work_left(&duration(elapsed * (1.0 - done) / done)));
        } else {
            bar.set_style(unknown.clone());
            bar.set_message(lang().work_so_far(&duration(elapsed)));
        }
        if !goes_on(TICK) {
            return bar.finish_and_clear();
        }
    }
}

/// A time in the largest unit of which it holds at least two.
fn duration(seconds: f64) -> String {
    const MINUTE: f64 = 60.0;
    const HOUR: f64 = 60.0 * MINUTE;
    const DAY: f64 = 24.0 * HOUR;
    const YEAR: f64 = 365.25 * DAY;
    let whole = |unit: f64| Num((seconds / unit).round().max(1.0) as u128);
    match seconds / 2.0 {
        ..MINUTE => lang().time_seconds(whole(1.0)),
        ..HOUR => lang().time_minutes(whole(MINUTE)),
        ..DAY => lang().time_hours(whole(HOUR)),
        ..YEAR => lang().time_days(whole(DAY)),
        _ => lang().time_years(whole(YEAR)),
    }
}
