//! Parses the arguments, and refuses a wrong call.

use anyhow::{Result, anyhow, bail};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches};

use super::{Cli, help, lang, output};
use crate::story::options::{explain, flag};

/// The arguments, or `None` if they only asked for the help or the version, which has then been printed.
pub fn parse() -> Result<Option<Cli>> {
    // A variable that is set to nothing counts as not set.
    let unset = |arg: Arg| {
        if arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty()) { arg.env(None) } else { arg }
    };
    let command = Cli::command().mut_args(unset).mut_subcommands(|subcommand| subcommand.mut_args(unset));
    let mut command = help::translated(command);
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    match command.try_get_matches_from_mut(std::env::args_os()) {
        Ok(matches) => {
            refuse_misplaced(&command, &matches)?;
            Ok(Some(Cli::from_arg_matches(&matches)?))
        }
        Err(error) if error.use_stderr() => Err(anyhow!(explain(&error, &command, &words))),
        Err(help) => output::to_stdout(|out| write!(out, "{help}")).map(|()| None),
    }
}

/// An option of the screens before a command would be dropped in silence.
fn refuse_misplaced(command: &Command, matches: &ArgMatches) -> Result<()> {
    let Some(name) = matches.subcommand_name() else { return Ok(()) };
    let typed = |arg: &&Arg| {
        let id = arg.get_id().as_str();
        matches.try_contains_id(id).is_ok() && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    match command.get_arguments().filter(|arg| !arg.is_global_set()).find(typed) {
        Some(arg) => bail!(lang().misplaced_argument(&flag(&arg.to_string()), name)),
        None => Ok(()),
    }
}
