//! A program's files: the one that starts, and those beside it that it uses.

use std::collections::BTreeSet;
use std::path::Path;

use super::Failure;
use super::file_source::{self, FileSource, FolderSource, folder_of, last_part, normal};
use crate::marking::code::notebook::{self, NotebookError};
use crate::marking::code::{Syntax, uses};
use crate::marking::program::{Language, Source};
use crate::text::notation::{decode, printable, printable_lines};

/// More than any program for this puzzle has.
const MOST_FILES: usize = 64;

#[derive(Clone)]
pub struct Bundle {
    pub language: Language,
    /// The first is the one that starts.
    pub files: Vec<SourceFile>,
    /// The other files that it names.
    pub data: Vec<DataFile>,
    /// Whether running its first file does anything.
    pub starts: bool,
    /// Its first file imports a framework for tests.
    pub is_test: bool,
    /// It is a loose file that may belong with another, which may as well be somebody else's.
    pub is_kept_apart: bool,
}

#[derive(Clone)]
pub struct SourceFile {
    /// Its name among its files.
    pub path: String,
    pub text: String,
    /// In a notebook, the byte at which each cell ends.
    pub cell_ends: Vec<usize>,
    /// Another file includes it, so it is not compiled by itself.
    pub is_included: bool,
}

#[derive(Clone)]
pub struct DataFile {
    /// Its name among its files, and in the source.
    pub path: String,
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The language that a file's name says it is in. Editors and mail programs add `.txt`.
pub fn language_of(name: &str) -> Option<Language> {
    let name = name.to_lowercase();
    let (_, extension) = name.strip_suffix(".txt").unwrap_or(&name).rsplit_once('.')?;
    if extension == "ipynb" { Some(Language::Python) } else { Language::of_extension(extension) }
}

impl SourceFile {
    fn new(path: &str, bytes: &[u8]) -> Result<Self, Failure> {
        let limit_mib = file_source::limit_mib(path);
        if bytes.len() as u64 > limit_mib << 20 {
            return Err(Failure::TooLarge(limit_mib));
        }
        let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let mut file = Self { path: path.to_owned(), text, cell_ends: Vec::new(), is_included: false };
        if path.to_lowercase().contains(".ipynb") {
            let notebook = notebook::read(&file.text).map_err(|error| match error {
                NotebookError::Damaged => Failure::NoNotebook,
                NotebookError::Language(language) => Failure::NotebookLanguage(printable(&language)),
            })?;
            file.text = notebook.text;
            file.cell_ends = notebook.cell_ends;
        }
        Ok(file)
    }
}

impl Bundle {
    /// The program in a file that the user named.
    pub fn of_file(path: &Path) -> Result<Self, Failure> {
        Self::of_file_without(path, &BTreeSet::new())
    }

    /// The same, with none of the files of these names that stand beside it.
    pub fn of_file_without(path: &Path, hidden: &BTreeSet<String>) -> Result<Self, Failure> {
        let bytes = file_source::read_file(path).map_err(Failure::Unreadable)?;
        Self::gather(
            &path.file_name().unwrap_or_default().to_string_lossy(),
            &bytes,
            &FolderSource::around(path, hidden),
        )
    }

    /// The program that starts in the file of this name, whose bytes have been read.
    pub fn gather(name: &str, bytes: &[u8], file_source: &dyn FileSource) -> Result<Self, Failure> {
        let first = SourceFile::new(name, bytes)?;
        let language = language_of(name).ok_or(Failure::UnknownLanguage)?;
        let mut bundle = Self {
            language,
            files: vec![first],
            data: Vec::new(),
            starts: false,
            is_test: false,
            is_kept_apart: false,
        };
        let is_c = matches!(language, Language::C | Language::Cpp);
        let mut declared = BTreeSet::new();
        let mut defined = BTreeSet::new();
        let mut done = 0;
        while let Some(file) = bundle.files.get(done).cloned() {
            let syntax = Syntax::parse(&file.text, language);
            if done == 0 {
                bundle.starts = uses::starts(&syntax);
                bundle.is_test = uses::is_test(&syntax);
            }
            for wanted in uses::sources(&syntax) {
                bundle.add_source(&file.path, &wanted, file_source, is_c);
            }
            for wanted in uses::data(&syntax) {
                bundle.add_data(&wanted, file_source);
            }
            if is_c {
                declared.extend(uses::declared(&syntax));
                defined.extend(uses::defined(&syntax));
            }
            done += 1;
            if done == bundle.files.len() && !declared.is_subset(&defined) {
                bundle.add_definitions(&(&declared - &defined), file_source);
            }
        }
        Ok(bundle)
    }

    /// The names of all its files, the first first.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.path.as_str()).chain(self.data.iter().map(|file| file.path.as_str()))
    }

    fn has(&self, path: &str) -> bool {
        self.files.iter().any(|file| file.path == path)
    }

    /// Looks beside the file that asks, then beside the first, and then anywhere in a submission.
    fn add_source(&mut self, asker: &str, wanted: &str, file_source: &dyn FileSource, is_included: bool) {
        let beside = [asker, &self.files[0].path].map(|path| normal(&format!("{}{wanted}", folder_of(path))));
        // A script finds its modules by their paths alone.
        let anywhere = if self.language.is_script() { normal(wanted) } else { file_source.find(last_part(wanted)) };
        for path in beside.into_iter().chain([anywhere]).flatten() {
            if self.has(&path) || self.files.len() == MOST_FILES {
                return;
            }
            if let Some(file) = file_source.read(&path).and_then(|bytes| SourceFile::new(&path, &bytes).ok()) {
                return self.files.push(SourceFile { is_included, ..file });
            }
        }
    }

    fn add_data(&mut self, wanted: &str, file_source: &dyn FileSource) {
        let Some(name) = normal(wanted).filter(|name| language_of(name).is_none() && !name.contains("/.")) else {
            return;
        };
        if self.data.len() == MOST_FILES || self.has(&name) || self.data.iter().any(|known| known.name == name) {
            return;
        }
        let beside = format!("{}{name}", folder_of(&self.files[0].path));
        if let Some((bytes, path)) =
            [beside, name.clone()].into_iter().find_map(|path| Some((file_source.read(&path)?, path)))
        {
            self.data.push(DataFile { path, name, bytes });
        }
    }

    /// Adds a file of C or C++ that has no `main`, and defines one of the functions that are lacking.
    fn add_definitions(&mut self, lacking: &BTreeSet<String>, file_source: &dyn FileSource) {
        let is_c = |name: &String| matches!(language_of(name), Some(Language::C | Language::Cpp));
        let mut paths: Vec<String> = file_source.names().into_iter().filter(is_c).collect();
        paths.sort_by_key(|path| folder_of(path) != folder_of(&self.files[0].path));
        for path in paths {
            let file = file_source.read(&path).and_then(|bytes| SourceFile::new(&path, &bytes).ok());
            let Some(file) = file.filter(|file| !self.has(&file.path) && self.files.len() < MOST_FILES) else {
                continue;
            };
            if file.text.contains("main(") || !lacking.iter().any(|name| file.text.contains(name)) {
                continue;
            }
            let defined = uses::defined(&Syntax::parse(&file.text, self.language));
            if !defined.contains("main") && !defined.is_disjoint(lacking) {
                return self.files.push(file);
            }
        }
    }

    /// The same program after an edit of one file.
    pub fn with_text(&self, file: usize, text: String) -> Self {
        let mut edited = self.clone();
        let old = &self.files[file].text;
        let same = old.bytes().zip(text.bytes()).take_while(|(one, other)| one == other).count();
        for end in edited.files[file].cell_ends.iter_mut().filter(|end| **end > same) {
            *end = (*end + text.len()).saturating_sub(old.len());
        }
        edited.files[file].text = text;
        edited
    }

    /// The same with a new text for each file.
    pub fn with_texts(&self, texts: Vec<String>) -> Self {
        texts.into_iter().enumerate().fold(self.clone(), |bundle, (file, text)| bundle.with_text(file, text))
    }

    pub fn is_notebook(&self) -> bool {
        self.files[0].path.to_lowercase().contains(".ipynb")
    }

    /// The files as they are shown.
    pub fn sources(&self) -> Vec<Source> {
        let source = |file: &SourceFile| Source {
            name: printable(last_part(&file.path)),
            language: self.language,
            lines: printable_lines(&file.text).collect(),
        };
        self.files.iter().map(source).collect()
    }
}
