//! The options that say what is shown and how. The command line, a lesson's stops and a page's address all use them.

mod board;
mod explain;
mod look;
mod repair;
mod search;
mod settings;
mod solutions;
pub mod values;
mod view;
mod words;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, RwLock};

pub use board::{AnyMistake, BoardArgs, BoardOptions};
pub use explain::{explain, flag};
pub use look::LookArgs;
pub use repair::RepairOptions;
pub use search::{ListingArgs, SearchArgs};
pub use settings::{Modes, Preferences, Screen, Settings, after, before, flag_value};
pub use solutions::{SolutionArgs, SolutionLayout, SolutionOptions};
pub use view::View;
pub use words::ViewArgs;

use crate::engine::board::Rules;
use crate::engine::count::Monitor;
use crate::engine::repair::{History, Setup};
use crate::engine::search::Machine;
use crate::engine::seek::Target;
use crate::story::playback::Playhead;
pub use crate::story::step::{Pane, Panes, SearchOptions};
use crate::text::i18n::Lang;

static LANG: RwLock<Lang> = RwLock::new(Lang::En);

/// Sets the language of the options' help and complaints.
pub fn speak(lang: Lang) {
    if let Ok(mut spoken) = LANG.write() {
        *spoken = lang;
    }
}

pub fn lang() -> Lang {
    LANG.read().map(|spoken| *spoken).unwrap_or_default()
}

/// What options need from the front end that reads them.
pub trait Environment {
    /// The clean text of a file of at most `limit_mib` MiB, and what to call it.
    fn read(&self, path: &Path, limit_mib: u64) -> anyhow::Result<(String, String)>;

    /// The machine at `target`, or wherever it became clear that there is no such place.
    fn seek(&self, rules: Rules, target: Target) -> anyhow::Result<Machine>;

    /// A whole run of local search.
    fn repair(&self, setup: &Setup) -> anyhow::Result<Arc<History>>;

    /// The same search at `target`, or a [`No`] that says where it ends if it has no such step or solution.
    fn locate(&self, start: &Playhead, target: Target) -> anyhow::Result<Playhead> {
        let at = match start {
            Playhead::Ours(..) => self.seek(*start.rules(), target)?.into(),
            Playhead::Recorded(_) => start.seek(target, &Monitor::default()).unwrap_or_else(|_| start.clone()),
        };
        match target {
            _ if at.is_at(target) => Ok(at),
            Target::Step(step) => Err(No(lang().no_such_step(step.into(), at.step().into())).into()),
            Target::Solution(index) => {
                Err(No(lang().no_such_solution(index.into(), at.counters().solutions.into())).into())
            }
            Target::Placed(_) | Target::Board(_) | Target::Tried(..) | Target::Return(_) | Target::End => Ok(at),
        }
    }
}

/// The call was right but the answer is "no": status 1, with this message on standard error unless it is empty.
#[derive(Debug)]
pub struct No(pub String);

impl fmt::Display for No {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for No {}
