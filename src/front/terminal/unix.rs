//! What only Unix has: signals, job control, hang-ups and file modes.

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread::Builder;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::flag;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Message, modes};

/// Whether the loop gets the signals, which then wait for whatever it is doing.
static IS_LISTENING: AtomicBool = AtomicBool::new(false);

pub enum Signal {
    Stop,
    Continued,
    Resized,
    End(i32),
}

impl Signal {
    pub const HANG_UP: Self = Self::End(SIGHUP);
}

/// Passes signals on to the loop, and watches for the terminal going away.
pub fn listen(sender: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    IS_LISTENING.store(true, SeqCst);
    let on_hang_up = sender.clone();
    Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| {
            let signal = match signal {
                SIGTSTP => Signal::Stop,
                SIGCONT => Signal::Continued,
                SIGWINCH => Signal::Resized,
                _ => Signal::End(signal),
            };
            sender.send(Message::Signal(signal)).ok()
        })
    })?;
    // SIGHUP comes only from a controlling terminal, and only if every shell in between passes it on.
    Builder::new().spawn(move || {
        let out = io::stdout();
        // macOS reports a hang-up only to those who ask for it, and may then wake them for input too.
        let mut file_watcher = [PollFd::new(&out, PollFlags::HUP)];
        while matches!(poll(&mut file_watcher, None), Ok(_) | Err(rustix::io::Errno::INTR))
            && file_watcher[0].revents().is_empty()
        {}
        file_watcher[0]
            .revents()
            .contains(PollFlags::HUP)
            .then(|| on_hang_up.send(Message::Signal(Signal::HANG_UP)).ok())
    })?;
    Ok(())
}

/// Stops the process until it is told to go on.
pub fn stop() -> io::Result<()> {
    emulate_default_handler(SIGTSTP)
}

/// Does what Ctrl-Z does outside raw mode: stops the whole job, with any script that started us, until the shell lets
/// it go on. A job that leads its session, as under `xterm -e` or `ssh -t`, has no such shell, and carries on.
pub fn stop_job() -> io::Result<()> {
    if process::getsid(None)? != process::getpgrp() {
        process::kill_current_process_group(process::Signal::STOP)?;
    }
    Ok(())
}

/// While this lives an interrupt waits, so that it cannot leave a temporary file behind.
pub struct HeldSignals(&'static Hold);

#[derive(Default)]
struct Hold {
    is_off: Arc<AtomicBool>,
    caught: Arc<AtomicUsize>,
}

impl HeldSignals {
    pub fn new() -> Option<Self> {
        // A handler cannot be taken away again, so outside a hold it does what the signal would have done.
        static HOLD: LazyLock<Hold> = LazyLock::new(|| {
            let hold = Hold::default();
            for signal in [SIGINT, SIGTERM] {
                _ = flag::register_usize(signal, Arc::clone(&hold.caught), signal as usize);
                _ = flag::register_conditional_default(signal, Arc::clone(&hold.is_off));
            }
            hold
        });
        if IS_LISTENING.load(SeqCst) {
            return None;
        }
        HOLD.is_off.store(false, SeqCst);
        Some(Self(&HOLD))
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        self.0.is_off.store(true, SeqCst);
        if let signal @ 1.. = self.0.caught.load(SeqCst) {
            die_of(signal as i32);
        }
    }
}

/// Gives the terminal back, and ends as the signal would have ended the process, so that its sender can tell.
pub fn die_of(signal: i32) -> ! {
    modes::leave();
    _ = emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

/// The mode of an ordinary new file, before the umask; a temporary file would otherwise be private.
pub fn ordinary_permissions() -> Permissions {
    Permissions::from_mode(0o666)
}
