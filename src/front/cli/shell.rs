//! What the options of the command line can count on: the user's files, and all the time that a jump takes.

use std::path::Path;
use std::sync::Arc;

use super::input;
use super::progress::with_progress;
use crate::engine::board::Rules;
use crate::engine::repair::{History, Setup};
use crate::engine::search::Machine;
use crate::engine::seek::{Seeker, Target};
use crate::story::options::Environment;

pub struct Shell;

impl Environment for Shell {
    fn read(&self, path: &Path, limit_mib: u64) -> anyhow::Result<(String, String)> {
        Ok((input::read_text(path, limit_mib)?, input::name(path)))
    }

    fn seek(&self, rules: Rules, target: Target) -> anyhow::Result<Machine> {
        with_progress(|monitor| Seeker::new(rules).seek(&Machine::start(rules), target, monitor))
    }

    fn repair(&self, setup: &Setup) -> anyhow::Result<Arc<History>> {
        with_progress(|monitor| History::of(setup, monitor)).map(Arc::new)
    }
}
