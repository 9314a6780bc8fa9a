//! The arguments that say how a step of the search is shown.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use super::{No, Pane, Panes, SearchOptions, lang, values};
use crate::story::playback::Playhead;
use crate::story::step::Lines;
use crate::text::notation::Version;

/// The word for no panes at all.
pub const NO_PANES: &str = "none";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ListingName {
    Array,
    Flags,
}

#[derive(Debug, Args)]
pub struct ListingArgs {
    #[arg(long, ignore_case = true, help = lang().help_listing())]
    listing: Option<ListingName>,
}

impl ListingArgs {
    /// For the search that `at` is in.
    pub fn options(&self, at: &Playhead) -> Result<SearchOptions> {
        let flags = self.listing == Some(ListingName::Flags);
        ensure!(!flags || Version::flags_go_with(at.rules()), lang().flags_go_with_plain());
        let contradicts = at.is_without_undo() && self.listing == Some(ListingName::Array);
        ensure!(!contradicts, lang().conflicting_arguments("--mistake no-undo", "--listing array"));
        Ok(SearchOptions { flags, ..SearchOptions::default() })
    }
}

#[derive(Debug, Args)]
pub struct SearchArgs {
    #[arg(long, help = lang().help_lines())]
    lines: bool,
    #[arg(long, value_name = "K", value_parser = values::number::<1>, allow_negative_numbers = true, requires = "lines")]
    #[arg(help = lang().help_line())]
    line: Option<u64>,
    #[command(flatten)]
    listing: ListingArgs,
    #[arg(long, help = lang().help_ruled_out())]
    ruled_out: bool,
    #[arg(long, value_delimiter = ',', value_parser = ["code", "stack", "tree", "test", NO_PANES], ignore_case = true)]
    #[arg(help = lang().help_panes())]
    panes: Option<Vec<String>>,
}

impl SearchArgs {
    /// The first of them that is given and only says something about a step.
    pub fn given(&self) -> Option<&'static str> {
        let given =
            [("--lines", self.lines), ("--listing", self.listing.listing.is_some()), ("--ruled-out", self.ruled_out)];
        given.into_iter().find(|(_, is_given)| *is_given).map(|(flag, _)| flag)
    }

    /// For the step `at`.
    pub fn options(&self, at: &Playhead) -> Result<SearchOptions> {
        let mut options =
            SearchOptions { by_lines: self.lines, ruled_out: self.ruled_out, ..self.listing.options(at)? };
        if let Some(names) = &self.panes {
            let shown: Vec<Pane> = names.iter().filter_map(|name| Pane::from_str(name, true).ok()).collect();
            options.panes = Panes::only(&shown);
        }
        if let Some(line) = self.line {
            let lines = Lines::of(at, &options).all.len();
            ensure!(line <= lines as u64, No(lang().no_such_line(line.into(), at.step().into(), lines.into())));
            options.line = Some(line as usize - 1);
        }
        Ok(options)
    }
}
