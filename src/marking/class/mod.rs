//! A class's homework as it is downloaded: whose each thing is, and which of their files are programs.

mod archive;
mod download;
mod layout;
mod names;
mod parts;
mod unpack;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use archive::MOST_LISTED;
pub use names::is_other_archive;
pub use unpack::{DEEPEST_ZIP, MOST_FILES, MOST_PROGRAMS, UNPACKED_LIMIT_MIB};

use crate::marking::runner::{Bundle, Failure};
use archive::{Archive, Member, MemberLocation};
use parts::FileUse;
use unpack::OwnFile;

/// What one student handed in. Its files are read only when it is opened.
pub struct Submission {
    pub name: String,
    pub id: String,
    /// The file or the folder, as the user would name it.
    pub path: PathBuf,
    /// What its page must be called in an upload of feedback.
    pub feedback_name: Option<String>,
    contents: Contents,
    /// It is a loose file that may belong with another.
    is_kept_apart: bool,
}

enum Contents {
    /// A file that the user named. It may use those beside it, but for the others that they named.
    Named { others: Arc<BTreeSet<String>> },
    /// Members of the download whose top is at this path.
    Members { archive: Arc<Archive>, files: Vec<OwnFile>, top: PathBuf },
}

/// A submission, opened.
pub struct OpenedSubmission {
    pub programs: Result<Vec<SubmittedProgram>, Refusal>,
    pub files: Vec<SubmittedFile>,
    /// The files in it that cannot be opened, such as a `.rar`.
    pub closed: Vec<String>,
}

pub struct SubmittedProgram {
    /// Its name in the submission.
    pub file: String,
    pub bundle: Result<Bundle, Failure>,
}

#[derive(Clone)]
pub struct SubmittedFile {
    /// From the top of the download, or as the user would name it.
    pub path: String,
    /// It is part of a program that is marked.
    pub is_marked: bool,
}

/// Why a submission has nothing to mark.
pub enum Refusal {
    /// With the names of the files that it has.
    NoProgram(Vec<String>),
    Closed(Vec<String>),
    TooLarge,
    TooManyFiles,
    TooDeep,
    TooManyPrograms,
}

impl Submission {
    /// Whether it is a file that the user named, and not one of a download.
    pub const fn is_named(&self) -> bool {
        matches!(self.contents, Contents::Named { .. })
    }

    /// One of its files, as the user would name it.
    pub fn path_of(&self, name: &str) -> PathBuf {
        let Contents::Members { files, top, .. } = &self.contents else { return self.path.clone() };
        let path = |own: &OwnFile| {
            let in_zip = name.strip_prefix(&own.name).filter(|rest| rest.is_empty() || rest.starts_with('/'))?;
            (!own.name.is_empty()).then(|| top.join(format!("{}{in_zip}", own.path)))
        };
        files.iter().find_map(path).unwrap_or(self.path.clone())
    }

    pub fn open(&self) -> OpenedSubmission {
        let mut handed = match &self.contents {
            Contents::Members { archive, files, .. } => unpack::unpack(archive, files),
            Contents::Named { others } => {
                let bundle = Bundle::of_file_without(&self.path, others);
                let used =
                    bundle.iter().flat_map(|bundle| bundle.names().skip(1)).map(|name| self.path.with_file_name(name));
                let file = |path: PathBuf| SubmittedFile {
                    path: path.to_string_lossy().into_owned(),
                    is_marked: bundle.is_ok(),
                };
                let files = [self.path.clone()].into_iter().chain(used).map(file).collect();
                OpenedSubmission {
                    programs: Ok(vec![SubmittedProgram { file: file_name(&self.path), bundle }]),
                    files,
                    closed: Vec::new(),
                }
            }
        };
        for bundle in handed.programs.iter_mut().flatten().flat_map(|program| &mut program.bundle) {
            bundle.is_kept_apart = self.is_kept_apart;
        }
        handed
    }

    fn new(name: &str, path: &Path, contents: Contents, is_kept_apart: bool) -> Self {
        Self {
            name: name.to_owned(),
            id: String::new(),
            path: path.to_owned(),
            feedback_name: None,
            contents,
            is_kept_apart,
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Whether a path stands for a whole class, and not for one program.
pub fn is_download(path: &Path) -> bool {
    path.is_dir() || names::is_zip(&file_name(path))
}

/// The submissions that some paths stand for, or the path that cannot be read. The folder `except` is none of them.
pub fn submissions(paths: &[PathBuf], except: Option<&Path>) -> Result<Vec<Submission>, (PathBuf, io::Error)> {
    if let Some(archive) = students_folders(paths, except) {
        return Ok(download::submissions(archive, paths[0].parent().unwrap_or(Path::new(""))));
    }
    let mut named = named_files(paths);
    let mut submissions = Vec::new();
    for (at, path) in paths.iter().enumerate() {
        if !is_download(path) {
            submissions.extend(named.remove(&at));
            continue;
        }
        let archive = if path.is_dir() { Archive::of_folder(path, except) } else { Archive::of_zip_file(path) };
        let mut found = download::submissions(archive.map_err(|error| (path.clone(), error))?, path);
        if paths.len() > 1 {
            // Each of several folders may hold an `hw.py`, and one that is empty is still somebody's.
            let own = file_name(path);
            let own = if path.is_dir() { &own } else { names::stem(&own) };
            if found.is_empty() {
                let nothing = Contents::Members { archive: Arc::default(), files: Vec::new(), top: path.clone() };
                submissions.push(Submission::new(own, path, nothing, false));
            }
            for submission in found.iter_mut().filter(|submission| submission.id.is_empty()) {
                submission.name = format!("{own}/{}", submission.name);
            }
        }
        submissions.append(&mut found);
    }
    Ok(submissions)
}

/// A shell's `*` names the folders of a download one by one. These are that download, if a system has named them all.
fn students_folders(paths: &[PathBuf], except: Option<&Path>) -> Option<Archive> {
    let mut archive = Archive::default();
    let folder = |path: &PathBuf| Member { path: file_name(path) + "/", size: 0, whereabouts: MemberLocation::Nowhere };
    archive.members.extend(paths.iter().map(folder));
    if !paths.iter().all(|path| path.is_dir() && path.parent() == paths[0].parent()) || !download::has_layout(&archive)
    {
        return None;
    }
    for path in paths {
        let inside = Archive::of_folder(path, except).ok()?.members.into_iter();
        archive.members.extend(inside.map(|it| Member { path: format!("{}/{}", file_name(path), it.path), ..it }));
    }
    Some(archive)
}

/// A submission for each file among the paths, by its place there. Those of one folder are its loose files.
fn named_files(paths: &[PathBuf]) -> BTreeMap<usize, Submission> {
    let mut folders: BTreeMap<PathBuf, Vec<usize>> = BTreeMap::new();
    for (at, path) in paths.iter().enumerate().filter(|(_, path)| !is_download(path)) {
        folders.entry(path.with_file_name(".").canonicalize().unwrap_or_default()).or_default().push(at);
    }
    let mut submissions = BTreeMap::new();
    for places in folders.into_values() {
        let file_use = |&at: &usize| {
            let bundle = if places.len() > 1 && paths[at].is_file() { Bundle::of_file(&paths[at]).ok() } else { None };
            FileUse::of(&file_name(&paths[at]), bundle.as_ref())
        };
        let uses: Vec<FileUse> = places.iter().map(file_use).collect();
        let program = parts::one_program(&uses);
        let others = Arc::new(uses.iter().filter(|_| program.is_none()).map(|file| file.name.clone()).collect());
        for (&at, file) in places.iter().zip(&uses) {
            if program.is_none_or(|program| program.name == file.name || !parts::goes_with(file, program)) {
                let contents = Contents::Named { others: Arc::clone(&others) };
                let is_kept_apart = program.is_none() && file.may_belong_with(&uses);
                submissions.insert(at, Submission::new(names::stem(&file.name), &paths[at], contents, is_kept_apart));
            }
        }
    }
    submissions
}
