//! `queens completions` and `queens man`, both made from the definitions of the arguments.

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use super::output::to_stdout;

pub fn completions(shell: Shell) -> Result<()> {
    // Into memory first: the generator panics if a write fails.
    let mut script: Vec<u8> = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "queens", &mut script);
    to_stdout(|out| out.write_all(&script))
}

/// One page for the whole program, with a section for each command.
pub fn man() -> Result<()> {
    let mut command: Command = Cli::command().disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone());
    to_stdout(|out| {
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        for subcommand in command.get_subcommands() {
            let part = Man::new(subcommand.clone());
            let mut text = Vec::<u8>::new();
            part.render_description_section(&mut text)?;
            part.render_synopsis_section(&mut text)?;
            part.render_options_section(&mut text)?;
            writeln!(out, ".SH \"QUEENS {}\"", subcommand.get_name().to_uppercase())?;
            out.write_all(String::from_utf8_lossy(&text).replace(".SH ", ".SS ").as_bytes())?;
        }
        page.render_extra_section(out)?;
        page.render_version_section(out)
    })
}
