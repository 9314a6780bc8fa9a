//! The options that say which run of local search to make.

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::{flag_value, lang, values};
use crate::engine::board::Size;
use crate::engine::repair::{Method, Setup};

const MOST_SIDEWAYS: u64 = 1000;
/// A board that is given must suit either method.
const LONGEST_START: usize = Method::HillClimbing.limit();

#[derive(Debug, Default, PartialEq, Args)]
pub struct RepairOptions {
    #[arg(long, ignore_case = true, display_order = 60, help = lang().help_method())]
    method: Option<Method>,
    #[arg(long, value_name = "S", value_parser = values::number::<0>, allow_negative_numbers = true)]
    #[arg(display_order = 61, help = lang().help_seed())]
    seed: Option<u64>,
    // Spelled out in full, or clap would take each column for a value of its own.
    #[arg(long, value_name = "LIST", value_parser = columns, allow_hyphen_values = true)]
    #[arg(display_order = 62, help = lang().help_start())]
    start: Option<std::vec::Vec<u32>>,
    #[arg(long, value_name = "K", value_parser = sideways, allow_negative_numbers = true)]
    #[arg(display_order = 63, help = lang().help_sideways())]
    sideways: Option<u64>,
}

impl RepairOptions {
    pub fn setup(&self, size: Option<usize>) -> Result<Setup> {
        let method = self.method.unwrap_or_default();
        let listed = self.start.as_ref().map(Vec::len);
        let n = listed.or(size).unwrap_or(Size::default().get());
        if let Some(asked) = size.filter(|&asked| asked != n) {
            bail!(lang().start_sets_size(n, asked.into()));
        }
        ensure!(n <= method.limit(), lang().too_many_for(&flag_value(&method), method.limit().into()));
        ensure!(self.sideways.is_none() || method == Method::HillClimbing, lang().sideways_needs_climbing());
        let usual = Setup::new(n);
        let seed = self.seed.unwrap_or(usual.seed);
        let sideways = self.sideways.unwrap_or(usual.sideways);
        Ok(Setup { n, method, seed, start: self.start.clone(), sideways })
    }

    /// The options that give `setup`, but for its size.
    pub fn words(setup: &Setup) -> Vec<String> {
        let mut words = Vec::new();
        let mut add = |option: &str, value: String| words.extend([option.to_owned(), value]);
        let climbs = setup.method == Method::HillClimbing;
        if climbs {
            add("--method", flag_value(&setup.method));
        }
        add("--seed", setup.seed.to_string());
        if let Some(start) = &setup.start {
            add("--start", start.iter().map(u32::to_string).collect::<Vec<String>>().join(","));
        }
        if climbs && setup.sideways > 0 {
            add("--sideways", setup.sideways.to_string());
        }
        words
    }
}

fn sideways(text: &str) -> Result<u64, String> {
    let moves = values::number::<0>(text).ok().filter(|&moves| moves <= MOST_SIDEWAYS);
    moves.ok_or_else(|| lang().number_range(0, MOST_SIDEWAYS.into()))
}

/// The column of each row, as `queens repair` prints them or as people type them.
fn columns(text: &str) -> Result<Vec<u32>, String> {
    let list = text.trim().trim_matches(['[', ']', '(', ')', '{', '}']);
    let words = list.split(|c: char| c.is_whitespace() || ",，、".contains(c)).filter(|word| !word.is_empty());
    let columns: Vec<u32> = words.map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
    if !(1..=LONGEST_START).contains(&columns.len()) {
        return Err(lang().start_form(LONGEST_START));
    }
    match columns.iter().find(|&&col| col as usize >= columns.len()) {
        Some(&col) => Err(lang().start_off_board(col, columns.len() - 1)),
        None => Ok(columns),
    }
}
