//! A class's homework as it is downloaded: whose each thing is, and which of their files are programs.

mod archive;
mod naming;
mod unpack;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use archive::MOST_LISTED;
pub use naming::is_other_archive;
pub use unpack::{DEEPEST_ZIP, MOST_FILES, MOST_PROGRAMS, UNPACKED_LIMIT_MIB};

use crate::marking::runner::shelf::{self, FileShelf};
use crate::marking::runner::{Bundle, Failure, language_of};
use archive::{Archive, Member, Whereabouts};
use unpack::FileProfile;

/// What one student handed in. Its files are read only when it is opened.
pub struct Submission {
    pub name: String,
    pub id: String,
    /// The file or the folder, as the user would name it.
    pub path: PathBuf,
    contents: Holdings,
}

enum Holdings {
    /// A file that the user named.
    Named,
    /// A file at the top of a download, which may use the others there.
    Loose(Arc<Top>, String),
    /// Members of an archive, each with its name in the submission.
    Own(Arc<Archive>, Vec<(usize, String)>),
}

/// A submission, opened.
pub struct Handed {
    pub programs: Result<Vec<HandedProgram>, Refusal>,
    /// The files in it that cannot be opened, such as a `.rar`.
    pub closed: Vec<String>,
}

pub struct HandedProgram {
    /// Its name in the submission.
    pub file: String,
    pub bundle: Result<Bundle, Failure>,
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

impl Handed {
    const fn refused(refusal: Refusal) -> Self {
        Self { programs: Err(refusal), closed: Vec::new() }
    }

    fn one(file: &str, bundle: Result<Bundle, Failure>) -> Self {
        Self { programs: Ok(vec![HandedProgram { file: file.to_owned(), bundle }]), closed: Vec::new() }
    }
}

impl Submission {
    /// Whether it is a file that the user named, and not one of a download.
    pub const fn is_named(&self) -> bool {
        matches!(self.contents, Holdings::Named)
    }

    pub fn open(&self) -> Handed {
        match &self.contents {
            Holdings::Named => Handed::one(&file_name(&self.path), Bundle::of_file(&self.path)),
            Holdings::Loose(top, name) => Handed::one(name, top.bundle(name)),
            Holdings::Own(archive, members) => unpack::unpack(archive, members),
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The files at the top of a download that are not marked as anybody's.
struct Top {
    archive: Arc<Archive>,
    files: BTreeMap<String, usize>,
}

impl Top {
    fn bytes(&self, name: &str) -> io::Result<Vec<u8>> {
        let member = &self.archive.members[*self.files.get(name).ok_or(io::ErrorKind::NotFound)?];
        self.archive.read(member, (shelf::limit_mib(name) << 20) + 1)
    }

    fn bundle(&self, name: &str) -> Result<Bundle, Failure> {
        Bundle::gather(name, &self.bytes(name).map_err(Failure::Unreadable)?, self)
    }
}

impl FileShelf for Top {
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.bytes(name).ok()
    }

    fn names(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }
}

/// Whether a path stands for a whole class, and not for one program.
pub fn is_download(path: &Path) -> bool {
    path.is_dir() || naming::is_zip(&file_name(path))
}

/// The submissions that some paths stand for, or the path that cannot be read. The folder `except` is none of them.
pub fn submissions(paths: &[PathBuf], except: Option<&Path>) -> Result<Vec<Submission>, (PathBuf, io::Error)> {
    let mut submissions = Vec::new();
    // A shell's `*` names the things at the top of a download one by one.
    let (labelled, others): (Vec<&PathBuf>, Vec<&PathBuf>) =
        paths.iter().partition(|path| path.exists() && naming::label(&file_name(path)).is_some());
    let mut loose = Archive::default();
    for path in labelled {
        let top = file_name(path);
        let metadata = path.metadata().map_err(|error| (path.clone(), error))?;
        if metadata.is_dir() {
            let inside = Archive::of_folder(path, except).map_err(|error| (path.clone(), error))?.members;
            loose.members.push(Member { path: format!("{top}/"), size: 0, whereabouts: Whereabouts::Nowhere });
            loose.members.extend(inside.into_iter().map(|it| Member { path: format!("{top}/{}", it.path), ..it }));
        } else {
            loose.members.push(Member {
                path: top,
                size: metadata.len(),
                whereabouts: Whereabouts::OnDisk(path.clone()),
            });
        }
    }
    submissions.extend(of_download(loose, paths[0].parent().unwrap_or(Path::new(""))));

    let is_whole = wholes_among(&others);
    for (&path, _) in others.iter().zip(is_whole).filter(|&(_, is_whole)| is_whole) {
        if !is_download(path) {
            let name = naming::stem(&file_name(path)).to_owned();
            submissions.push(Submission { name, id: String::new(), path: path.clone(), contents: Holdings::Named });
            continue;
        }
        let archive = if path.is_dir() { Archive::of_folder(path, except) } else { Archive::of_zip_file(path) };
        let mut found = of_download(archive.map_err(|error| (path.clone(), error))?, path);
        if paths.len() > 1 {
            // Each of several folders may hold an `hw.py`, and one that is empty is still somebody's.
            let own = file_name(path);
            let own = if path.is_dir() { &own } else { naming::stem(&own) };
            if found.is_empty() {
                let contents = Holdings::Own(Arc::default(), Vec::new());
                submissions.push(Submission { name: own.to_owned(), id: String::new(), path: path.clone(), contents });
            }
            for submission in found.iter_mut().filter(|submission| submission.id.is_empty()) {
                submission.name = format!("{own}/{}", submission.name);
            }
        }
        submissions.append(&mut found);
    }
    Ok(submissions)
}

/// For each path, whether it is no part of the program in another.
fn wholes_among(paths: &[&PathBuf]) -> Vec<bool> {
    let outline = |path: &&PathBuf| {
        let bundle = if paths.len() > 1 && path.is_file() { Bundle::of_file(path).ok() } else { None };
        FileProfile::of(&file_name(path), bundle.as_ref()).within(path.parent().unwrap_or(path))
    };
    unpack::wholes(&paths.iter().map(outline).collect::<Vec<_>>())
}

/// The submissions of one download, in the order of their names.
fn of_download(archive: Archive, path: &Path) -> Vec<Submission> {
    let archive = Arc::new(archive);
    let around = lone_folders(&archive.members);
    let path = path.join(&around);
    let mut owned: BTreeMap<Owner, Vec<(usize, String)>> = BTreeMap::new();
    let mut tops: BTreeMap<Owner, &str> = BTreeMap::new();
    let mut files = BTreeMap::new();
    for (at, member) in archive.members.iter().enumerate() {
        let Some(rest) = member.path.strip_prefix(&around).filter(|rest| !rest.is_empty()) else { continue };
        let (top, inside) = rest.split_once('/').map_or((rest, None), |(top, inside)| (top, Some(inside)));
        let (owner, name) = match (naming::label(top), inside) {
            (Some(label), _) => {
                let name: Vec<&str> =
                    [label.own_name.as_str()].into_iter().filter(|it| !it.is_empty()).chain(inside).collect();
                (Owner { name: label.name.clone(), id: label.id.clone(), top: String::new() }, name.join("/"))
            }
            (None, Some(inside)) => {
                (Owner { name: top.to_owned(), id: String::new(), top: top.to_owned() }, inside.to_owned())
            }
            (None, None) => {
                files.insert(top.to_owned(), at);
                continue;
            }
        };
        tops.entry(owner.clone()).or_insert(top);
        owned.entry(owner).or_default().push((at, name));
    }
    let own = |(owner, members): (Owner, Vec<(usize, String)>)| {
        let path = path.join(tops[&owner]);
        Submission { name: owner.name, id: owner.id, path, contents: Holdings::Own(Arc::clone(&archive), members) }
    };
    let mut submissions: Vec<Submission> = owned.into_iter().map(own).collect();

    let top = Arc::new(Top { archive: Arc::clone(&archive), files });
    let outline = |name: &String| FileProfile::of(name, language_of(name).and_then(|_| top.bundle(name).ok()).as_ref());
    let is_whole = unpack::wholes(&top.files.keys().map(outline).collect::<Vec<_>>());
    for ((name, &at), _) in top.files.iter().zip(is_whole).filter(|&(_, is_whole)| is_whole) {
        let contents = match archive.members[at].whereabouts {
            Whereabouts::OnDisk(_) | Whereabouts::InZip(_) if language_of(name).is_some() => {
                Holdings::Loose(Arc::clone(&top), name.clone())
            }
            _ => Holdings::Own(Arc::clone(&archive), vec![(at, name.clone())]),
        };
        submissions.push(Submission {
            name: naming::stem(name).to_owned(),
            id: String::new(),
            path: path.join(name),
            contents,
        });
    }
    submissions.sort_by_cached_key(|submission| submission.name.to_lowercase());
    submissions
}

/// What tells one submission of a download from another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Owner {
    name: String,
    id: String,
    /// The folder, where no system has named the owner.
    top: String,
}

/// The folders, one in another, that hold all there is and are nobody's own; such as `class/week 3/`.
fn lone_folders(members: &[Member]) -> String {
    let mut around = String::new();
    loop {
        let inside =
            || members.iter().filter_map(|member| member.path.strip_prefix(&around)).filter(|rest| !rest.is_empty());
        let Some((folder, _)) = inside().next().and_then(|first| first.split_once('/')) else { return around };
        let is_lone = inside().all(|rest| rest.split_once('/').is_some_and(|(other, _)| other == folder));
        if !is_lone || naming::label(folder).is_some() || inside().all(|rest| rest.len() == folder.len() + 1) {
            return around;
        }
        around = format!("{around}{folder}/");
    }
}
