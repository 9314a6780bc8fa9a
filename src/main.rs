//! The `queens` program.

mod app;
mod check;
mod cli;
mod export;
mod i18n;
mod notation;
mod playback;
mod terminal;
mod ui;

fn main() -> std::process::ExitCode {
    cli::run()
}
