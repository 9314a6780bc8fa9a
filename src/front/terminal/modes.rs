//! The modes that the screens need, and the one way of undoing them all.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};

static APPLIED: AtomicBool = AtomicBool::new(false);

/// While this lives the terminal is ours. Dropping it, or a panic on any thread, gives it back.
pub struct RawMode {
    mouse: bool,
}

impl RawMode {
    pub fn enter(mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Held to the end, so that no other thread draws over the message.
            let _screen = io::stdout().lock();
            leave();
            report(panic);
            std::process::exit(101);
        }));
        let modes = Self { mouse };
        modes.apply()?;
        Ok(modes)
    }

    pub fn apply(&self) -> io::Result<()> {
        // A shell resets line mode when a job stops, unknown to crossterm, which would then skip setting it again.
        restore();
        terminal::enable_raw_mode()?;
        APPLIED.store(true, SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        // Old Windows consoles have no bracketed paste, and do without.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse { execute!(io::stdout(), EnableMouseCapture) } else { Ok(()) }
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        leave();
    }
}

/// What every way out does: gives the terminal back, and ends any student's program that is running.
pub fn leave() {
    restore();
    #[cfg(feature = "marking")]
    crate::marking::runner::end_all();
}

/// Undoes everything that `apply` did. Safe to call twice, and on a terminal that has gone.
pub fn restore() {
    if APPLIED.swap(false, SeqCst) {
        super::pictures::leave();
        _ = execute!(io::stdout(), DisableMouseCapture);
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), SetAttribute(Attribute::Reset), EnableLineWrap, LeaveAlternateScreen, Show);
        _ = terminal::disable_raw_mode();
    }
}

/// In debug builds, fails at the first key in the way that `QUEENS_REHEARSE` names, for the tests of the ways out.
#[cfg(debug_assertions)]
pub fn rehearse_failure(event: &crossterm::event::Event) -> io::Result<()> {
    match std::env::var("QUEENS_REHEARSE").as_deref() {
        _ if !matches!(event, crossterm::event::Event::Key(_)) => {}
        Ok("error") => return Err(io::Error::other("a rehearsed error")),
        Ok("panic") => panic!("a rehearsed panic"),
        Ok("thread-panic") => drop(std::thread::spawn(|| panic!("a rehearsed panic"))),
        _ => {}
    }
    Ok(())
}
