//! `queens lesson`: plays a lesson, checks it, prints it, or lists the built-in ones.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::output::{printable_lines, to_stdout};
use super::screens::TerminalArgs;
use super::shell::Shell;
use super::{input, lang};
use crate::engine::board::{Coords, Size};
use crate::engine::search::Machine;
use crate::front::terminal::{Post, Watched};
use crate::screens::app::{Action, App};
use crate::story::lesson::{self, BuiltIn, Flaw, Lesson};
use crate::story::options::{Opening, Surroundings};
use crate::text::notation::decode;

#[derive(Debug, Args)]
pub struct LessonArgs {
    #[arg(value_name = "FILE|NAME", help = lang().help_lesson())]
    lesson: Option<PathBuf>,
    #[arg(long, requires = "lesson", help = lang().help_lesson_check())]
    check: bool,
    #[arg(long, requires = "lesson", conflicts_with = "check", help = lang().help_lesson_print())]
    print: bool,
    #[command(flatten)]
    terminal: TerminalArgs,
}

pub fn run(args: &LessonArgs, coords: Coords) -> Result<()> {
    let Some(path) = args.lesson.clone() else { return list() };
    if args.print {
        let text = text(&path)?;
        return to_stdout(|out| write!(out, "{}", printable_lines(&text.replace("\r\n", "\n"))));
    }
    let lesson = read(&path)?;
    if args.check {
        return to_stdout(|out| {
            writeln!(out, "{}", lang().lesson_is_sound(&input::name(&path), lesson.stops.len().into()))
        });
    }
    let mut app = App::new(Opening::at(Machine::new(Size::default())), args.terminal.settings(coords));
    app.give(lesson, built_in(&path));
    if built_in(&path).is_some() || !path.is_file() {
        return args.terminal.show(app, None);
    }
    app.desk.lesson_file = Some(path.to_string_lossy().into_owned());
    let (watched, mut is_first) = (path.clone(), true);
    let load = move |post: &Post| {
        if !std::mem::take(&mut is_first) {
            post(Action::Lesson(read(&path).map_err(|error| error.to_string())));
        }
    };
    args.terminal.show(app, Some(Watched { path: watched, load: Box::new(load) }))
}

/// A file of that name comes first.
fn built_in(path: &Path) -> Option<&'static BuiltIn> {
    BuiltIn::named(path.to_str()?).filter(|_| !path.is_file())
}

fn text(path: &Path) -> Result<String> {
    match built_in(path) {
        Some(lesson) => Ok(lesson.text(lang()).to_owned()),
        None if path.extension().is_none() && !path.exists() && path != Path::new(input::STANDARD_INPUT) => {
            bail!(lang().no_such_lesson(&input::name(path), &BuiltIn::names()))
        }
        None => Ok(decode(&input::read(path, lesson::LIMIT_MIB)?).into_owned()),
    }
}

/// The lesson in a file or of a name, or an error with a line for each flaw.
pub fn read(path: &Path) -> Result<Lesson> {
    let read_board = |board: &Path, limit_mib: u64| {
        let board = path.parent().unwrap_or(path).join(board);
        // Standard input, a device or a pipe could keep the class waiting for ever.
        if !board.is_file() || board == Path::new(input::STANDARD_INPUT) {
            return lesson::no_files(&board, limit_mib);
        }
        Shell.read(&board, limit_mib)
    };
    Lesson::parse(&text(path)?, &read_board).map_err(|flaws| {
        let line = |flaw: &Flaw| lang().lesson_flaw(&input::name(path), flaw.line, &flaw.message);
        anyhow!(flaws.iter().map(line).collect::<Vec<String>>().join("\n"))
    })
}

fn list() -> Result<()> {
    let width = BuiltIn::ALL.iter().map(|lesson| lesson.name.width()).max().unwrap_or(0);
    to_stdout(|out| {
        for built_in in BuiltIn::ALL {
            if let Some(Lesson { title, stops }) = built_in.lesson(lang()) {
                writeln!(out, "{:width$}  {}", built_in.name, lang().lesson_listed(&title, stops.len().into()))?;
            }
        }
        writeln!(out, "\n{}", lang().lesson_advice())
    })
}
