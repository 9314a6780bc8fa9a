//! What is wrong with some options, in one or two lines in the user's language.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use super::lang;
use crate::text::notation::printable;

/// What is wrong with `words`, of which the first is the program's name.
pub fn explain(error: &clap::Error, root: &Command, words: &[String]) -> String {
    let lang = lang();
    let context = |kind: ContextKind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let argument = flag(&context(ContextKind::InvalidArg));
    let value = context(ContextKind::InvalidValue);
    let typed = words.iter().any(|word| word.starts_with(&argument));
    let variable =
        root.get_arguments().find(|arg| arg.get_long() == argument.strip_prefix("--")).and_then(Arg::get_env);
    let argument = match variable {
        Some(name) if !typed => name.to_string_lossy().into_owned(),
        _ => argument,
    };
    let subcommand = words.iter().skip(1).find_map(|word| root.find_subcommand(word));
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => lang.missing_value(&argument),
        ErrorKind::InvalidValue => {
            lang.bad_value(&value, &argument, &lang.choose_from(&context(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation
            if root.has_subcommands()
                && subcommand.is_none()
                && argument == "N"
                && value.contains(char::is_alphabetic) =>
        {
            let commands: Vec<&str> = root.get_subcommands().map(Command::get_name).collect();
            lang.not_size_or_command(&value, &commands.join(", "))
        }
        ErrorKind::ValueValidation => {
            lang.bad_value(&value, &argument, &error.source().map(ToString::to_string).unwrap_or_default())
        }
        ErrorKind::UnknownArgument => {
            let guess = context(ContextKind::SuggestedArg);
            let longs =
                subcommand.unwrap_or(root).get_arguments().filter(|arg| !arg.is_hide_set()).filter_map(Arg::get_long);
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
pub fn flag(usage: &str) -> String {
    usage.split(' ').next().unwrap_or_default().trim_matches(['[', ']', '<', '>', ',']).to_owned()
}
