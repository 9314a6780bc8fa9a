//! The `queens` program.

mod check;
mod cli;
mod i18n;
mod notation;

fn main() -> std::process::ExitCode {
    cli::run()
}
