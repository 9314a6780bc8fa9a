//! The terminal: raw mode, signals, and the loop that joins keys, the clock and threads to the app.

mod detect;
mod file_watcher;
mod files;
mod frontend;
#[cfg(unix)]
mod input;
mod modes;
#[cfg(any(not(unix), test))]
mod paste;
mod pictures;
#[cfg(unix)]
mod unix;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
use crossterm::event::Event;
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
pub use detect::{abilities, is_interactive, wants_no_colour};
pub use file_watcher::{FileWatcher, Post};
pub use files::{board_beside, check_writable, write_whole};
use frontend::Frontend;
use modes::RawMode;
use pictures::Pictures;
pub use pictures::{Graphics, png};

use crate::screens::app::{Action, App, Effect, Saved};
use crate::screens::ui::Abilities;
use crate::story::lesson::with_stop;
use crate::story::options::{self};
use crate::story::palette::Theme;
use crate::story::playback::FRAME;

/// Whatever wakes the loop.
enum Message {
    Input(io::Result<Event>),
    Action(Action),
    #[cfg(unix)]
    Signal(unix::Signal),
    #[cfg(unix)]
    Reply(pictures::Reply),
}

/// Shows the app until it quits.
pub fn run(
    app: App,
    abilities: Abilities,
    graphics: Graphics,
    mouse: bool,
    file_watcher: Option<FileWatcher>,
) -> Result<()> {
    let failure = app.shared.lang().terminal_failed();
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    unix::listen(sender.clone()).context(failure)?;
    let modes = RawMode::enter(mouse).context(failure)?;
    #[cfg(unix)]
    input::listen(sender.clone()).context(failure)?;
    #[cfg(not(unix))]
    paste::listen(sender.clone()).context(failure)?;
    let frontend = Frontend::new(app, abilities, crossterm::terminal::size().context(failure)?);
    if let Some(file_watcher) = file_watcher {
        let sender = sender.clone();
        let post: Post = Arc::new(move |action| _ = sender.send(Message::Action(action)));
        thread::Builder::new().spawn(move || file_watcher.follow(&post)).context(failure)?;
    }
    EventLoop { frontend, pictures: Pictures::new(graphics), modes, started: Instant::now(), sender }
        .run(&messages)
        .context(failure)
}

struct EventLoop {
    frontend: Frontend,
    pictures: Pictures,
    modes: RawMode,
    started: Instant,
    sender: Sender<Message>,
}

impl EventLoop {
    fn run(mut self, messages: &Receiver<Message>) -> io::Result<()> {
        self.pictures.ask()?;
        loop {
            // Options and lessons are complained about in the language of the screens.
            options::speak(self.frontend.app.shared.lang());
            self.frontend.abilities.pictures = self.pictures.cell(self.frontend.area);
            self.frontend.update(Action::Tick, self.started.elapsed());
            // While the terminal is behind, frames are dropped. Its answer wakes the loop.
            let backlog = self.pictures.backlog();
            if backlog.is_none() {
                self.draw()?;
            }
            self.start_jobs()?;
            let first = match self.frontend.app.next_tick().or(backlog.map(|left| self.started.elapsed() + left)) {
                Some(due) => messages.recv_timeout(due.saturating_sub(self.started.elapsed())),
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            // Everything that has queued up is dealt with before one frame is drawn, so a held key cannot run on.
            let woken = Instant::now();
            let queued =
                std::iter::from_fn(|| (woken.elapsed() < 4 * FRAME).then(|| messages.try_recv().ok()).flatten());
            for message in first.into_iter().chain(queued) {
                self.receive(message)?;
                for effect in std::mem::take(&mut self.frontend.app.shared.effects) {
                    match effect {
                        Effect::Quit => return Ok(()),
                        Effect::Suspend => self.suspend()?,
                        Effect::CopyLink => {}
                        Effect::Repaint => self.repaint()?,
                        Effect::Graphics => self.toggle_pictures()?,
                        Effect::SaveBoard { path, text, overwrite } => {
                            self.report(files::save_board(path, &text, overwrite))
                        }
                        Effect::AddStop { path, heading, options, remark } => {
                            self.report(files::add_stop(path, |file, read| {
                                with_stop(file, &heading, &options, &remark, read)
                            }));
                        }
                        Effect::SavePage { stem, html } => {
                            self.report(files::save_under_free_name(&stem, "html", &html))
                        }
                        Effect::SavePicture => self.report(files::save_picture(&self.frontend.app)),
                    }
                }
            }
        }
    }

    fn repaint(&mut self) -> io::Result<()> {
        self.frontend.resize(self.frontend.area.width, self.frontend.area.height);
        self.pictures.forget();
        self.pictures.ask()
    }

    fn toggle_pictures(&mut self) -> io::Result<()> {
        let shared = &mut self.frontend.app.shared;
        shared.say(match shared.lang() {
            lang if shared.settings.theme == Theme::Mono => lang.no_pictures_in_mono(),
            lang if !self.pictures.toggle() => lang.no_pictures(),
            lang if self.pictures.are_wanted() => lang.now_pictures(),
            lang => lang.now_characters(),
        });
        self.repaint()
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
                    self.repaint()?;
                }
                self.frontend.input(event, now);
            }
            Message::Action(action) => self.frontend.update(action, now),
            #[cfg(unix)]
            Message::Reply(reply) => {
                self.pictures.hear(reply);
                if self.pictures.has_question() {
                    self.repaint()?;
                }
            }
            #[cfg(unix)]
            Message::Signal(unix::Signal::Resized) => self.measure()?,
            #[cfg(unix)]
            Message::Signal(unix::Signal::Stop) => {
                modes::restore();
                input::pause_during(unix::stop)?;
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
        while let Some(job) = self.frontend.app.shared.jobs.next_waiting() {
            let sender = self.sender.clone();
            thread::Builder::new()
                .spawn(move || job.run().and_then(|done| sender.send(Message::Action(Action::Done(done))).ok()))?;
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let (buffer, pictures) = self.frontend.draw();
        let pixels = self.pictures.paint(buffer, pictures);
        let changes = self.frontend.take_output() + &pixels;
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
        input::pause_during(unix::stop_job)?;
        self.resume()
    }

    fn resume(&mut self) -> io::Result<()> {
        self.modes.apply()?;
        self.measure()
    }

    fn measure(&mut self) -> io::Result<()> {
        let (width, height) = crossterm::terminal::size()?;
        self.receive(Message::Input(Ok(Event::Resize(width, height))))
    }
}
