//! Parses the arguments, and turns what is wrong with them into one or two lines in the user's language.

use std::error::Error as _;

use anyhow::{Result, anyhow, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches};

use super::{Cli, help, lang, output};
use crate::notation::printable;

/// The arguments, or `None` if they only asked for the help or the version, which has then been printed.
pub fn parse() -> Result<Option<Cli>> {
    // A variable that is set to nothing counts as not set.
    let unset = |arg: Arg| {
        if arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty()) { arg.env(None) } else { arg }
    };
    let command = Cli::command().mut_args(unset).mut_subcommands(|subcommand| subcommand.mut_args(unset));
    let mut command = help::translated(command);
    match command.try_get_matches_from_mut(std::env::args_os()) {
        Ok(matches) => {
            refuse_misplaced(&command, &matches)?;
            Ok(Some(Cli::from_arg_matches(&matches)?))
        }
        Err(error) if error.use_stderr() => Err(anyhow!(explain(&error, &command))),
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

fn explain(error: &clap::Error, root: &Command) -> String {
    let lang = lang();
    let context = |kind: ContextKind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (argument, value) = (flag(&context(ContextKind::InvalidArg)), context(ContextKind::InvalidValue));
    let typed = std::env::args_os().any(|word| word.to_string_lossy().starts_with(&argument));
    let variable =
        root.get_arguments().find(|arg| arg.get_long() == argument.strip_prefix("--")).and_then(Arg::get_env);
    let argument = variable.filter(|_| !typed).map_or(argument, |name| name.to_string_lossy().into_owned());
    let subcommand = std::env::args_os().skip(1).find_map(|word| root.find_subcommand(word));
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => lang.missing_value(&argument),
        ErrorKind::InvalidValue => {
            lang.bad_value(&value, &argument, &lang.choose_from(&context(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation
            if subcommand.is_none() && argument == "N" && value.contains(char::is_alphabetic) =>
        {
            let commands: Vec<&str> = root.get_subcommands().map(Command::get_name).collect();
            lang.not_size_or_command(&value, &commands.join(", "))
        }
        ErrorKind::ValueValidation => {
            lang.bad_value(&value, &argument, &error.source().map(ToString::to_string).unwrap_or_default())
        }
        ErrorKind::UnknownArgument => {
            let guess = context(ContextKind::SuggestedArg);
            let longs = subcommand.unwrap_or(root).get_arguments().filter_map(Arg::get_long);
            let flags: Vec<String> = longs.map(|long| format!("--{long}")).collect();
            let advice =
                if guess.is_empty() { lang.allowed_flags(&flags.join(" ")) } else { lang.did_you_mean(&guess) };
            format!("{}\n{advice}", lang.unknown_argument(&context(ContextKind::InvalidArg)))
        }
        ErrorKind::ArgumentConflict => match flag(&context(ContextKind::PriorArg)) {
            other if other == argument => lang.repeated_argument(&argument),
            other => lang.conflicting_arguments(&argument, &other),
        },
        ErrorKind::MissingRequiredArgument => lang.missing_argument(&argument),
        _ => error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: ").to_owned(),
    }
}

/// `--step` from `--step <K>`, and `N` from `[N]`.
fn flag(usage: &str) -> String {
    usage.split(' ').next().unwrap_or_default().trim_matches(['[', ']', '<', '>', ',']).to_owned()
}
