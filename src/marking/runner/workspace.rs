//! A temporary folder, and the processes that run in it. Neither outlives us.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, Weak};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::Failure;
use crate::engine::count::workers::lock;

const LOCK: &str = ".queens-lock";

/// A process with all that it starts.
pub type Family = Mutex<Box<dyn ChildWrapper>>;

/// Each folder in use, with what runs there. `None` once we are on our way out.
type Live = Option<BTreeMap<PathBuf, Vec<Weak<Family>>>>;

fn live() -> MutexGuard<'static, Live> {
    static LIVE: Mutex<Live> = Mutex::new(Some(BTreeMap::new()));
    lock(&LIVE)
}

/// Ends every running program and removes its folder, for good: no more can be started. For a signal or a panic.
pub fn end_all() {
    let mut live = live();
    for (folder, families) in live.take().unwrap_or_default() {
        for family in families.iter().filter_map(Weak::upgrade) {
            _ = lock(&family).start_kill();
        }
        remove(&folder);
    }
}

pub fn is_ending() -> bool {
    live().is_none()
}

/// Makes the signals that end us end the running programs first, where no terminal's loop does so.
pub fn end_all_on_signals() -> io::Result<()> {
    let received = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    let signals = [signal_hook::consts::TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
    #[cfg(not(unix))]
    let signals = signal_hook::consts::TERM_SIGNALS.to_vec();
    for signal in signals {
        signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
    }
    thread::Builder::new().spawn(move || {
        while received.load(Ordering::Relaxed) == 0 {
            thread::sleep(Duration::from_millis(20));
        }
        // Held, so that the threads whose programs have gone do not get to report on them.
        let _output = io::stdout().lock();
        let _errors = io::stderr().lock();
        end_all();
        _ = signal_hook::low_level::emulate_default_handler(received.load(Ordering::Relaxed) as i32);
    })?;
    Ok(())
}

pub struct Workspace {
    folder: PathBuf,
    /// Locked for as long as the folder is in use.
    lock: Option<File>,
}

impl Workspace {
    /// A new folder in the system's temporary one, with [`Self::own`] and [`Self::kit`] in it.
    pub fn new() -> Result<Self, Failure> {
        const PREFIX: &str = "queens-";
        static FIRST: Once = Once::new();
        FIRST.call_once(|| remove_abandoned(&std::env::temp_dir(), PREFIX));
        let workspace = Self::inside(&std::env::temp_dir(), PREFIX)?;
        fs::create_dir(workspace.own())?;
        fs::create_dir(workspace.kit())?;
        Ok(workspace)
    }

    /// An empty folder anywhere, which is removed in the same way.
    pub fn inside(parent: &Path, prefix: &str) -> Result<Self, Failure> {
        let mut live = live();
        let live = live.as_mut().ok_or(Failure::Stopped)?;
        // A program sees its folder by the path with no link in it. Windows writes that in a form that compilers refuse.
        let parent = if cfg!(windows) { std::path::absolute(parent) } else { parent.canonicalize() }?;
        let folder = tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?;
        // It gets its name only once it is locked, so that nobody takes the folder for an abandoned one.
        let unnamed = folder.path().join(".new");
        let lock = File::create(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK))?;
        }
        let folder = folder.keep();
        live.insert(folder.clone(), Vec::new());
        Ok(Self { folder, lock: Some(lock) })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where the copy of the program is, and the only place where it may write.
    pub fn own(&self) -> PathBuf {
        self.folder.join("own")
    }

    /// Where our probes and stand-ins are, for it to read.
    pub fn kit(&self) -> PathBuf {
        self.folder.join("kit")
    }

    /// Starts a command, so that it can be ended with all that it starts.
    pub fn spawn(&self, command: Command) -> Result<Arc<Family>, Failure> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut live = live();
        let families = live.as_mut().and_then(|live| live.get_mut(&self.folder)).ok_or(Failure::Stopped)?;
        let family = Arc::new(Mutex::new(command.spawn()?));
        families.retain(|family| family.strong_count() > 0);
        families.push(Arc::downgrade(&family));
        Ok(family)
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.lock = None;
        remove(&self.folder);
        if let Some(live) = live().as_mut() {
            live.remove(&self.folder);
        }
    }
}

/// Removes the folders that a run left behind when it was killed.
pub fn remove_abandoned(parent: &Path, prefix: &str) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(prefix);
        if is_ours && File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
            _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Writes a file, and the folders that it is in.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

/// A process that is dying may still add a file, or hold one open, so this tries for a moment.
fn remove(folder: &Path) {
    for _ in 0..50 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(2));
    }
}
