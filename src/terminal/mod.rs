//! The terminal: raw mode, signals, and the loop that joins keys, the clock and threads to the app.

mod detect;
mod files;
mod frontend;
mod modes;
mod paste;
#[cfg(unix)]
mod unix;
mod watched;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::{self, Event, MouseEventKind};
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};

pub use detect::{abilities, is_interactive, wants_no_colour};
pub use files::{check_writable, write_whole};
pub use watched::{Post, Watched};

use crate::app::{Action, App, Effect, Saved};
use crate::lesson::with_stop;
use crate::playback::FRAME;
use crate::ui::{Abilities, Painter};
use frontend::Frontend;
use modes::Modes;

/// Whatever wakes the loop.
enum Message {
    Input(io::Result<Event>),
    Action(Action),
    #[cfg(unix)]
    Signal(unix::Signal),
}

/// Shows the app until it quits.
pub fn run(app: App, abilities: Abilities, mouse: bool, watched: Option<Watched>) -> Result<()> {
    let failure = app.desk.lang().terminal_failed();
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    unix::listen(sender.clone()).context(failure)?;
    let modes = Modes::enter(mouse).context(failure)?;
    // crossterm hears of resizes only once it has been asked for an event, so that must come before reading the size.
    event::poll(Duration::ZERO).context(failure)?;
    let frontend = Frontend::new(app, abilities, crossterm::terminal::size().context(failure)?);
    if let Some(watched) = watched {
        let sender = sender.clone();
        let post: Post = Arc::new(move |action| _ = sender.send(Message::Action(action)));
        thread::Builder::new().spawn(move || watched.follow(&post)).context(failure)?;
    }
    EventLoop { frontend, painter: Painter::default(), modes, started: Instant::now(), sender }
        .run(&messages)
        .context(failure)
}

struct EventLoop {
    frontend: Frontend,
    painter: Painter,
    modes: Modes,
    started: Instant,
    sender: Sender<Message>,
}

impl EventLoop {
    fn run(mut self, messages: &Receiver<Message>) -> io::Result<()> {
        self.read_input()?;
        loop {
            self.frontend.update(Action::Tick, self.started.elapsed());
            self.draw()?;
            self.start_jobs()?;
            let first = match self.frontend.app.next_tick() {
                Some(due) => messages.recv_timeout(due.saturating_sub(self.started.elapsed())),
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            // Everything that has queued up is dealt with before one frame is drawn, so a held key cannot run on.
            let woken = Instant::now();
            let queued =
                std::iter::from_fn(|| (woken.elapsed() < 4 * FRAME).then(|| messages.try_recv().ok()).flatten());
            for message in first.into_iter().chain(queued) {
                self.receive(message)?;
                for effect in std::mem::take(&mut self.frontend.app.desk.effects) {
                    match effect {
                        Effect::Quit => return Ok(()),
                        Effect::Suspend => self.suspend()?,
                        Effect::Repaint => self.painter.forget(),
                        Effect::SaveBoard { path, text, overwrite } => {
                            self.report(files::save_board(path, &text, overwrite))
                        }
                        Effect::AddStop { path, heading, options, remark } => {
                            let lang = self.frontend.app.desk.lang();
                            self.report(files::add_stop(path, lang, |file| {
                                with_stop(file, &heading, &options, &remark)
                            }));
                        }
                        Effect::SavePicture => self.report(files::save_picture(&self.frontend.app)),
                    }
                }
            }
        }
    }

    /// `event::read` blocks, on a thread of its own, because `event::poll` spins once the terminal has gone.
    fn read_input(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        let wanted = |event: &io::Result<Event>| !matches!(event, Ok(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved);
        let forward = move || {
            std::iter::repeat_with(paste::read)
                .flat_map(|burst| {
                    burst.map_or_else(|error| vec![Err(error)], |events| events.into_iter().map(Ok).collect())
                })
                .filter(wanted)
                .try_for_each(|event| sender.send(Message::Input(event)).ok())
        };
        thread::Builder::new().spawn(forward).map(drop)
    }

    fn receive(&mut self, message: Message) -> io::Result<()> {
        let now = self.started.elapsed();
        match message {
            Message::Input(event) => {
                let event = event?;
                #[cfg(debug_assertions)]
                modes::rehearse_failure(&event)?;
                // A terminal that was resized has reflowed its text, even if it is back at the size that we drew.
                if matches!(event, Event::Resize(..)) {
                    self.painter.forget();
                }
                self.frontend.input(event, now);
            }
            Message::Action(action) => self.frontend.update(action, now),
            #[cfg(unix)]
            Message::Signal(unix::Signal::Stop) => {
                modes::restore();
                unix::stop()?;
                self.resume()?;
            }
            #[cfg(unix)]
            Message::Signal(unix::Signal::Continued) => self.resume()?,
            #[cfg(unix)]
            Message::Signal(unix::Signal::End(signal)) => unix::die_of(signal),
        }
        Ok(())
    }

    fn report(&mut self, saved: Saved) {
        self.frontend.update(Action::Saved(saved), self.started.elapsed());
    }

    fn start_jobs(&mut self) -> io::Result<()> {
        while let Some(job) = self.frontend.app.desk.jobs.next_waiting() {
            let sender = self.sender.clone();
            thread::Builder::new()
                .spawn(move || job.run().and_then(|done| sender.send(Message::Action(Action::Done(done))).ok()))?;
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let changes = self.painter.paint(self.frontend.draw());
        if changes.is_empty() {
            return Ok(());
        }
        let mut frame: Vec<u8> = Vec::with_capacity(changes.len() + 16);
        queue!(frame, BeginSynchronizedUpdate, Print(changes), EndSynchronizedUpdate)?;
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }

    fn suspend(&mut self) -> io::Result<()> {
        modes::restore();
        #[cfg(unix)]
        unix::stop_job()?;
        self.resume()
    }

    fn resume(&mut self) -> io::Result<()> {
        self.modes.apply()?;
        let (width, height) = crossterm::terminal::size()?;
        self.receive(Message::Input(Ok(Event::Resize(width, height))))
    }
}
