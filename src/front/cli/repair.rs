//! `queens repair`: one solution by local search, or the table of many runs.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::output::to_stdout;
use super::progress::with_progress;
use super::{lang, values};
use crate::engine::repair::{Success, Trials, is_solution, solve};
use crate::story::options::{No, RepairOptions};
use crate::text::numbers::Num;

#[derive(Debug, Args)]
pub struct RepairArgs {
    #[arg(value_name = "N", value_parser = queens, allow_negative_numbers = true, help = lang().help_repair_size())]
    size: Option<usize>,
    #[command(flatten)]
    options: RepairOptions,
    #[arg(long, value_name = "T", value_parser = values::number::<1>, allow_negative_numbers = true)]
    #[arg(display_order = 64, help = lang().help_trials())]
    trials: Option<u64>,
    #[arg(long, display_order = 65, help = lang().help_repair_json())]
    json: bool,
    // Taken only to say why they are refused.
    #[arg(long, aliases = ["block", "board"], hide = true)]
    pin: Vec<String>,
}

pub fn run(args: &RepairArgs) -> Result<()> {
    ensure!(args.pin.is_empty(), lang().repair_has_no_pins());
    let setup = args.options.setup(args.size)?;
    if let Some(trials) = args.trials {
        let trials = with_progress(|monitor| Trials::run(&setup, trials, monitor))?;
        let text = if args.json { serde_json::to_string(&trials)? } else { table(&trials) };
        return to_stdout(|out| writeln!(out, "{text}"));
    }
    ensure!(setup.is_solvable(), No(lang().repair_impossible(setup.n)));
    let Success { run, setup, starts } = with_progress(|monitor| solve(&setup, monitor))?;
    ensure!(is_solution(run.queens()), lang().repair_unverified());
    to_stdout(|out| write_array(out, run.queens()))?;
    if io::stderr().is_terminal() {
        writeln!(
            io::stderr(),
            "{}",
            lang().repair_summary(run.moves.into(), starts.into(), &RepairOptions::words(&setup).join(" "))
        )?;
    }
    Ok(())
}

fn queens(text: &str) -> Result<usize, String> {
    values::queens(text).map_err(|_| lang().number_range(1, values::MOST_QUEENS.into()))
}

/// As `solve` writes a board, which is JSON too. With `write!` this would take longer than the search.
fn write_array(out: &mut dyn Write, queens: &[u32]) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    let mut text = Vec::new();
    let mut before = "[";
    for some in queens.chunks(1 << 14) {
        text.clear();
        text.extend_from_slice(before.as_bytes());
        for &col in some {
            text.extend_from_slice(digits.format(col).as_bytes());
            text.extend_from_slice(b", ");
        }
        out.write_all(&text[..text.len() - 2])?;
        before = ", ";
    }
    writeln!(out, "]")
}

fn table(trials: &Trials) -> String {
    let row = |name: &str, runs: u64, mean: Option<f64>| {
        let share = format!("{:.1}%", 100.0 * runs as f64 / trials.trials as f64);
        [name.to_owned(), Num::from(runs).to_string(), share, mean.map_or("-".to_owned(), |mean| format!("{mean:.1}"))]
    };
    let rows = [
        ["", lang().trials_runs(), lang().trials_share(), lang().trials_moves()].map(str::to_owned),
        row(lang().trials_solved(), trials.solved, trials.mean_moves_solved),
        row(lang().trials_stuck(), trials.trials - trials.solved, trials.mean_moves_stuck),
    ];
    let gap = |cell: &str, width: usize| " ".repeat(width.saturating_sub(cell.width()));
    let line = |[name, figures @ ..]: [String; 4]| {
        format!("{name}{}{}", gap(&name, 6), figures.map(|cell| format!(" {}{cell}", gap(&cell, 11))).concat())
    };
    rows.map(line).join("\n")
}
