//! A temporary folder, and the process group that runs in it. Neither outlives us.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::Failure;
use crate::engine::count::Watch;
use crate::marking::program::Run;

pub const INPUT: &str = "input.txt";
pub const OUTPUT: &str = "output.txt";
pub const ERRORS: &str = "errors.txt";
/// The probes open it by this name as the program starts.
pub const TRACE: &str = "trace.bin";

const OUTPUT_LIMIT: u64 = Run::OUTPUT_LIMIT_MIB << 20;
const TICK: Duration = Duration::from_millis(2);

/// Each folder in use, with the leader of the group that runs there. `None` once we are on our way out.
type Live = Option<BTreeMap<PathBuf, Option<u32>>>;

fn live() -> MutexGuard<'static, Live> {
    static LIVE: Mutex<Live> = Mutex::new(Some(BTreeMap::new()));
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every running program and removes its folder, for good: no more can be started. For a signal or a panic.
pub fn end_all() {
    let mut live = live();
    for (folder, leader) in live.take().unwrap_or_default() {
        leader.into_iter().for_each(end_group);
        remove(&folder);
    }
}

/// Makes the signals that end us end the running programs first, where no terminal's loop does so.
pub fn end_all_on_signals() -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // Held, so that the threads whose programs have gone do not get to report on them.
                let _silence = (io::stdout().lock(), io::stderr().lock());
                end_all();
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        })?;
    }
    Ok(())
}

/// How a command ended.
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

pub struct Workspace {
    pub folder: PathBuf,
}

impl Workspace {
    pub fn new() -> Result<Self, Failure> {
        let mut live = live();
        let live = live.as_mut().ok_or(Failure::Stopped)?;
        let folder = std::path::absolute(tempfile::Builder::new().prefix("queens-").tempdir()?.keep())?;
        live.insert(folder.clone(), None);
        Ok(Self { folder })
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.folder.join(name), text)
    }

    /// What a command wrote, up to the limit. The program may have removed the file.
    pub fn read(&self, name: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        _ = File::open(self.folder.join(name)).and_then(|file| file.take(OUTPUT_LIMIT).read_to_end(&mut bytes));
        bytes
    }

    /// Runs a command with no shell, from [`INPUT`] to [`OUTPUT`] and [`ERRORS`], and ends all that it started.
    pub fn run(&self, words: &[OsString], limit: Duration, watch: &Watch) -> Result<End, Failure> {
        let (output, errors) = (File::create(self.folder.join(OUTPUT))?, File::create(self.folder.join(ERRORS))?);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder);
        command.stdin(File::open(self.folder.join(INPUT))?).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        // A compiler that is ended leaves its own temporary files behind.
        command.env("TMPDIR", &self.folder);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let mut child = {
            let mut live = live();
            let leader = live.as_mut().and_then(|live| live.get_mut(&self.folder)).ok_or(Failure::Stopped)?;
            let child = command.spawn()?;
            *leader = Some(child.id());
            child
        };
        let began = Instant::now();
        let mut wait = || loop {
            let status = child.try_wait()?;
            if output.metadata()?.len() + errors.metadata()?.len() > OUTPUT_LIMIT {
                return Ok(End::TooMuchOutput);
            }
            match status {
                Some(status) => return Ok(End::Exited(status)),
                None if began.elapsed() >= limit => return Ok(End::TimedOut),
                None => watch.spend(0).map_err(|_| Failure::Stopped)?,
            }
            thread::sleep(TICK);
        };
        let end = wait();
        let leader = live().as_mut().and_then(|live| live.get_mut(&self.folder)?.take());
        leader.into_iter().for_each(end_group);
        // It may have left its group.
        _ = child.kill();
        child.wait()?;
        leader.map_or(Err(Failure::Stopped), |_| end)
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        remove(&self.folder);
        live().as_mut().map(|live| live.remove(&self.folder));
    }
}

/// A process that is dying may still add a file, or hold one open, so this tries for a moment.
fn remove(folder: &Path) {
    for _ in 0..50 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(TICK);
    }
}

#[cfg(unix)]
fn end_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    _ = Pid::from_raw(leader as i32).map(|group| kill_process_group(group, Signal::KILL));
}

#[cfg(not(unix))]
fn end_group(leader: u32) {
    _ = Command::new("taskkill").args(["/T", "/F", "/PID", &leader.to_string()]).output();
}
