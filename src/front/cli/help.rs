//! Groups the options of `--help` under headings, and puts the words that clap adds in the user's language.

use clap::{Arg, ArgAction, Command};

use super::lang;

/// The command, built, with its headings and notes translated.
pub fn translated(mut command: Command) -> Command {
    // The flags and the command that ask for help are there only once it is built.
    command.build();
    translate(command)
}

fn translate(command: Command) -> Command {
    let lang = lang();
    let command = if command.get_name() == "help" { command.about(lang.about_help()) } else { command };
    command
        .help_template(format!("{{about-with-newline}}\n{} {{usage}}\n\n{{all-args}}{{after-help}}", lang.help_usage()))
        .subcommand_help_heading(lang.help_commands())
        .mut_args(translate_argument)
        .mut_subcommands(translate)
}

fn translate_argument(arg: Arg) -> Arg {
    let lang = lang();
    let mut help = match arg.get_action() {
        ArgAction::Help => lang.help_help().to_owned(),
        ArgAction::Version => lang.help_version().to_owned(),
        _ => arg.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    help.extend(arg.get_env().map(|name| lang.help_variable(&name.to_string_lossy())));
    let heading = match arg.get_long().unwrap_or_default() {
        "" => lang.help_arguments(),
        "pin" | "block" | "board" | "strategy" | "mistake" => lang.help_puzzle(),
        "theme" | "code" | "flip" | "ascii" | "graphics" | "no-motion" | "no-mouse" => lang.help_look(),
        "lang" | "coords" | "help" | "version" => lang.help_general(),
        _ => lang.help_options(),
    };
    // Under a heading of ours, clap would sort the positional arguments by name.
    let order = arg.get_index().unwrap_or_else(|| arg.get_display_order());
    let arg = arg.display_order(order).long_help(None);
    if !arg.get_action().takes_values() {
        return arg.help(help.trim().to_owned()).help_heading(heading).hide_env(true);
    }
    help.extend(arg.get_default_values().first().map(|value| lang.help_default(&value.to_string_lossy())));
    let values = arg.get_possible_values();
    let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
    if !names.is_empty() {
        help += &lang.help_choices(&names.join(", "));
    }
    let arg = arg.hide_env(true).hide_default_value(true).hide_possible_values(true);
    arg.help(help.trim().to_owned()).help_heading(heading)
}
