//! The command line: the commands, and the exit status that each outcome gets.

#[cfg(feature = "marking")]
mod check;
mod code;
mod count;
#[cfg(feature = "marking")]
mod debug;
mod export;
mod help;
mod input;
mod language;
mod lesson;
mod manual;
mod output;
mod progress;
mod repair;
#[cfg(feature = "marking")]
mod running;
mod screens;
mod shell;
mod solve;
mod trace;
mod wrong_call;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::engine::board::Coords;
use crate::story::options::{No, lang, values};
use crate::text::i18n::Lang;

#[derive(Debug, Parser)]
#[command(name = "queens", version, about = lang().about_queens(), max_term_width = 120)]
#[command(after_help = format!("{}\n\n{}", lang().examples(), lang().after_help()))]
struct Cli {
    #[command(subcommand)]
    command: Option<Subcommands>,
    #[command(flatten)]
    screens: screens::ScreenArgs,
    #[arg(long, global = true, env = language::VARIABLE, hide_env_values = true, ignore_case = true, display_order = 90)]
    #[arg(help = lang().help_lang())]
    lang: Option<Lang>,
    #[arg(
        long,
        global = true,
        env = "QUEENS_COORDS",
        hide_env_values = true,
        ignore_case = true,
        default_value = "zero"
    )]
    #[arg(display_order = 91, help = lang().help_coords())]
    coords: Coords,
}

#[derive(Debug, Subcommand)]
enum Subcommands {
    #[cfg(feature = "marking")]
    #[command(about = lang().about_debug(), after_help = lang().help_confinement())]
    Debug(debug::DebugArgs),
    #[command(about = lang().about_lesson())]
    Lesson(lesson::LessonArgs),
    #[command(about = lang().about_solve())]
    Solve(solve::SolveArgs),
    #[command(about = lang().about_count())]
    Count(count::CountArgs),
    #[command(about = lang().about_repair())]
    Repair(repair::RepairArgs),
    #[command(about = lang().about_trace())]
    Trace(trace::TraceArgs),
    #[command(about = lang().about_code())]
    Code(code::CodeArgs),
    #[cfg(feature = "marking")]
    #[command(about = lang().about_check(), after_help = lang().help_check_examples())]
    Check(check::CheckArgs),
    #[command(about = lang().about_export())]
    Export(export::ExportArgs),
    #[command(about = lang().about_completions())]
    Completions { shell: clap_complete::Shell },
    #[command(about = lang().about_man())]
    Man,
}

/// Runs the program. The status is 0 when done, 1 when the answer is "no", and 2 for a wrong call or bad input.
pub fn run() -> ExitCode {
    crate::story::options::speak(language::chosen());
    match wrong_call::parse().and_then(|cli| cli.map_or(Ok(()), dispatch)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if output::is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let no = error.is::<No>();
            let message = format!("{error:#}");
            if !message.is_empty() {
                let prefix = if no { "" } else { lang().error_prefix() };
                // With standard error gone there is nobody left to tell.
                let _ = writeln!(io::stderr(), "{prefix}{}", output::printable_lines(&message));
            }
            ExitCode::from(if no { 1 } else { 2 })
        }
    }
}

fn dispatch(cli: Cli) -> Result<()> {
    match cli.command {
        #[cfg(feature = "marking")]
        Some(Subcommands::Debug(args)) => debug::run(&args, cli.coords),
        Some(Subcommands::Lesson(args)) => lesson::run(&args, cli.coords),
        Some(Subcommands::Solve(args)) => solve::run(&args, cli.coords),
        Some(Subcommands::Count(args)) => count::run(&args, cli.coords),
        Some(Subcommands::Repair(args)) => repair::run(&args),
        #[cfg(feature = "marking")]
        Some(Subcommands::Check(args)) => args.run(cli.coords),
        Some(Subcommands::Trace(args)) => trace::run(&args, cli.coords),
        Some(Subcommands::Code(args)) => code::run(&args, cli.coords),
        Some(Subcommands::Export(args)) => export::run(&args, cli.coords),
        Some(Subcommands::Completions { shell }) => manual::completions(shell),
        Some(Subcommands::Man) => manual::man(),
        None => screens::run(&cli.screens, cli.coords),
    }
}
