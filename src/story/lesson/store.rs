//! The teacher's own lessons in the page, which has no files: those that were opened, and those being made.

use serde::{Deserialize, Serialize};

use super::{Flaw, LIMIT_MIB, Lesson, no_files, text_of, with_stop};
use crate::story::options::lang;
use crate::text::notation::printable;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LessonFile {
    pub name: String,
    text: String,
    /// No stop has been added since it was opened or saved.
    pub is_saved: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LessonStore {
    files: Vec<LessonFile>,
}

impl LessonStore {
    pub fn files(&self) -> &[LessonFile] {
        &self.files
    }

    fn find(&mut self, name: &str) -> Option<&mut LessonFile> {
        self.files.iter_mut().find(|file| file.name == name)
    }

    fn put(&mut self, new: LessonFile) {
        match self.find(&new.name) {
            Some(old) => *old = new,
            None => self.files.push(new),
        }
    }

    pub fn lesson(&self, name: &str) -> Option<Lesson> {
        Lesson::parse(&self.files.iter().find(|file| file.name == name)?.text, &no_files).ok()
    }

    /// Takes a file if it is a sound lesson, or else says what is wrong with it.
    pub fn open(&mut self, name: &str, bytes: &[u8]) -> Result<Lesson, String> {
        const MOST_FLAWS: usize = 3;
        let explain = |flaw: &Flaw| lang().lesson_flaw(name, flaw.line, &printable(&flaw.message.replace('\n', " ")));
        if bytes.len() as u64 > LIMIT_MIB << 20 {
            return Err(lang().input_too_large(name, LIMIT_MIB));
        }
        let (text, _) = text_of(bytes).map_err(|flaw| explain(&flaw))?;
        let lesson = Lesson::parse(&text, &no_files).map_err(|flaws| {
            let more = (flaws.len() > MOST_FLAWS).then(|| lang().more_flaws(flaws.len() - MOST_FLAWS));
            flaws.iter().take(MOST_FLAWS).map(explain).chain(more).collect::<Vec<String>>().join(" · ")
        })?;
        self.set_aside(name);
        self.put(LessonFile { name: name.to_owned(), text, is_saved: true });
        Ok(lesson)
    }

    /// Stops that have not been saved are kept, under another name.
    fn set_aside(&mut self, name: &str) {
        let is_free = |other: &String| self.files.iter().all(|file| file.name != *other);
        let free_name = (2..).map(|copy| format!("{copy}-{name}")).find(is_free);
        if let (Some(file), Some(free_name)) = (self.find(name), free_name)
            && !file.is_saved
        {
            file.name = free_name;
        }
    }

    /// Adds a stop to the lesson of this name, or starts one. Returns its name with its ending.
    pub fn add_stop(&mut self, typed: &str, heading: &str, options: &[String], remark: &str) -> Result<String, String> {
        let stem = typed.strip_suffix(".md").unwrap_or(typed);
        let name = if self.find(typed).is_some() { typed.to_owned() } else { format!("{stem}.md") };
        let old = self.find(&name).map_or_else(|| format!("# {stem}\n"), |file| file.text.clone());
        let longer = with_stop(old.as_bytes(), heading, options, remark, &no_files)?;
        self.put(LessonFile {
            name: name.clone(),
            text: String::from_utf8_lossy(&longer).into_owned(),
            is_saved: false,
        });
        Ok(name)
    }

    /// The text to download.
    pub fn save(&mut self, name: &str) -> Option<String> {
        let file = self.find(name)?;
        file.is_saved = true;
        Some(file.text.clone())
    }
}
