//! `queens lesson`: plays a lesson, checks it, prints it, or lists the built-in ones.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::output::{printable_lines, to_stdout};
use super::screens::TerminalArgs;
use super::{input, lang};
use crate::engine::board::Coords;
use crate::front::terminal::{FileWatcher, Post, board_beside};
use crate::screens::app::{Action, App};
use crate::story::lesson::{self, BuiltIn, Flaw, Image, Lesson};
use crate::story::options::View;

const IMAGE_LIMIT_MIB: u64 = 8;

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
        return check(&path, lesson);
    }
    let mut app = App::new(View::default(), args.terminal.settings(coords));
    app.give(lesson, built_in(&path));
    if built_in(&path).is_some() || !path.is_file() {
        return args.terminal.show(app, None);
    }
    app.shared.lesson_file = Some(path.to_string_lossy().into_owned());
    let file_watcher = path.clone();
    let mut is_first = true;
    let load = move |post: &Post| {
        if !std::mem::take(&mut is_first) {
            post(Action::Lesson(read(&path).map_err(|error| error.to_string())));
        }
    };
    args.terminal.show(app, Some(FileWatcher { paths: vec![file_watcher], load: Box::new(load) }))
}

/// A file of that name comes first.
fn built_in(path: &Path) -> Option<&'static BuiltIn> {
    if path.is_file() { None } else { BuiltIn::named(path.to_str()?) }
}

fn text(path: &Path) -> Result<String> {
    match built_in(path) {
        Some(lesson) => Ok(lesson.text(lang()).to_owned()),
        None if path.extension().is_none() && !path.exists() && path != Path::new(input::STANDARD_INPUT) => {
            bail!(lang().no_such_lesson(&input::name(path), &BuiltIn::names()))
        }
        None => match lesson::text_of(&input::read(path, lesson::LIMIT_MIB)?) {
            Ok((text, _)) => Ok(text),
            Err(flaw) => bail!(with_place(path, &flaw)),
        },
    }
}

/// The lesson in a file or of a name, or an error with a line for each flaw.
fn read(path: &Path) -> Result<Lesson> {
    Lesson::parse(&text(path)?, &|board, limit_mib| board_beside(path, board, limit_mib)).map_err(|flaws| {
        let lines: Vec<String> = flaws.iter().map(|flaw| with_place(path, flaw)).collect();
        anyhow!(lines.join("\n"))
    })
}

fn with_place(path: &Path, flaw: &Flaw) -> String {
    lang().lesson_flaw(&input::name(path), flaw.line, &flaw.message)
}

/// The lesson with its images. It warns of those that it has to leave out.
pub fn read_for_slides(path: &Path) -> Result<Lesson> {
    let mut lesson = read(path)?;
    for image in lesson.images() {
        match image_data(path, image) {
            Ok(data) => image.data = Some(data),
            Err(flaw) => _ = writeln!(io::stderr(), "{}", with_place(path, &flaw)),
        }
    }
    Ok(lesson)
}

/// An image's file as a `data:` address.
fn image_data(lesson: &Path, image: &Image) -> Result<String, Flaw> {
    let left_out = || Flaw { line: image.line, message: lang().image_left_out(&image.source, IMAGE_LIMIT_MIB) };
    let file = lesson.with_file_name("").join(image.source.replace("%20", " "));
    let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let kind = match ending.as_str() {
        "png" | "gif" | "webp" | "jpeg" => &ending,
        "jpg" => "jpeg",
        "svg" => "svg+xml",
        _ => return Err(left_out()),
    };
    if !file.is_file() {
        return Err(left_out());
    }
    let bytes = input::read(&file, IMAGE_LIMIT_MIB).map_err(|_| left_out())?;
    Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}

/// Says what a sound lesson cannot show.
fn check(path: &Path, mut lesson: Lesson) -> Result<()> {
    let mut notes: Vec<Flaw> = Vec::new();
    for &line in &lesson.shown_as_typed {
        notes.push(Flaw { line, message: lang().shown_as_typed().to_owned() });
    }
    for image in lesson.images() {
        notes.push(match image_data(path, image) {
            Ok(_) => Flaw { line: image.line, message: lang().image_only_in_slides(&image.source) },
            Err(flaw) => flaw,
        });
    }
    notes.sort_by_key(|note| note.line);
    notes.dedup();
    to_stdout(|out| {
        for note in &notes {
            writeln!(out, "{}", with_place(path, note))?;
        }
        writeln!(out, "{}", lang().lesson_is_sound(&input::name(path), lesson.stops.len().into()))
    })
}

fn list() -> Result<()> {
    let width = BuiltIn::ALL.iter().map(|lesson| lesson.name.width()).max().unwrap_or(0);
    to_stdout(|out| {
        for built_in in BuiltIn::ALL {
            if let Some(Lesson { title, stops, .. }) = built_in.lesson(lang()) {
                writeln!(out, "{:width$}  {}", built_in.name, lang().lesson_listed(&title, stops.len().into()))?;
            }
        }
        writeln!(out, "\n{}", lang().lesson_advice())
    })
}
