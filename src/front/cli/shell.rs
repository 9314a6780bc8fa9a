//! What the options of the command line can count on: the user's files, and all the time that a jump takes.

use std::path::Path;

use super::input;
use super::progress::with_progress;
use crate::engine::board::Rules;
use crate::engine::repair::{History, Setup};
use crate::engine::search::Machine;
use crate::engine::seek::{Seeker, Target};
use crate::story::options::Surroundings;

pub struct Shell;

impl Surroundings for Shell {
    fn read(&self, path: &Path, limit_mib: u64) -> anyhow::Result<(String, String)> {
        Ok((input::read_text(path, limit_mib)?, input::name(path)))
    }

    fn seek(&self, rules: Rules, target: Target) -> anyhow::Result<Machine> {
        with_progress(|watch| Seeker::new(rules).seek(&Machine::start(rules), target, watch))
    }

    fn repair(&self, setup: &Setup) -> anyhow::Result<History> {
        with_progress(|watch| History::of(setup, watch))
    }
}
