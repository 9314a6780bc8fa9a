//! What only Unix has: signals, job control, hang-ups and file modes.

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::sync::mpsc::Sender;
use std::thread::Builder;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Message, modes};

pub enum Signal {
    Stop,
    Continued,
    End(i32),
}

/// Passes signals on to the loop, and watches for the terminal going away.
pub fn listen(sender: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let on_hang_up = sender.clone();
    Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| {
            let signal = match signal {
                SIGTSTP => Signal::Stop,
                SIGCONT => Signal::Continued,
                _ => Signal::End(signal),
            };
            sender.send(Message::Signal(signal)).ok()
        })
    })?;
    // SIGHUP comes only from a controlling terminal, and only if every shell in between passes it on.
    Builder::new().spawn(move || {
        let out = io::stdout();
        let mut watched = [PollFd::new(&out, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        watched[0]
            .revents()
            .contains(PollFlags::HUP)
            .then(|| on_hang_up.send(Message::Signal(Signal::End(SIGHUP))).ok())
    })?;
    Ok(())
}

/// Stops the process until the shell lets it go on.
pub fn stop() -> io::Result<()> {
    emulate_default_handler(SIGTSTP)
}

/// Gives the terminal back, and ends as the signal would have ended the process, so that its sender can tell.
pub fn die_of(signal: i32) -> ! {
    modes::restore();
    _ = emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

/// The mode of an ordinary new file, before the umask; a temporary file would otherwise be private.
pub fn ordinary_permissions() -> Permissions {
    Permissions::from_mode(0o666)
}
