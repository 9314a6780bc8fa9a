//! Turns `--step K` and `--solution K` into the machine at that place.

use anyhow::{Result, bail};

use super::lang;
use super::output::No;
use super::progress::with_progress;
use crate::board::Rules;
use crate::search::Machine;
use crate::seek::{Seeker, Target};

/// The machine at `target`, or a [`No`] that says where the search ends if it has no such step or solution.
pub fn locate(rules: Rules, target: Target) -> Result<Machine> {
    let machine = with_progress(|watch| Seeker::new(rules).seek(&Machine::start(rules), target, watch))?;
    match target {
        _ if target.is_at(&machine) => Ok(machine),
        Target::Step(step) => bail!(No(lang().no_such_step(step.into(), machine.step().into()))),
        Target::Solution(index) => {
            bail!(No(lang().no_such_solution(index.into(), machine.counters().solutions.into())))
        }
        Target::Placed(_) | Target::Board(_) | Target::Tried(..) | Target::Return(_) | Target::End => Ok(machine),
    }
}
