//! The files that a program may take its own from: a folder, or a submission.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The most that one file of a program may hold. A notebook also holds its pictures.
pub const SOURCE_LIMIT_MIB: u64 = 1;
pub const NOTEBOOK_LIMIT_MIB: u64 = 32;

/// Files are named by their paths from the top, with `/`.
pub trait FileSource {
    /// A file's bytes, if it is there.
    fn read(&self, name: &str) -> Option<Vec<u8>>;

    /// The files to look through for one whose name is not known.
    fn names(&self) -> Vec<String>;

    /// A file that is called so, in whichever folder, where all the folders are one student's.
    fn find(&self, _file_name: &str) -> Option<String> {
        None
    }
}

/// For a file that is to have no other.
pub struct NoFiles;

impl FileSource for NoFiles {
    fn read(&self, _: &str) -> Option<Vec<u8>> {
        None
    }

    fn names(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The folder of a file that the user named.
pub struct FolderSource<'a> {
    folder: PathBuf,
    /// The files there that are somebody else's.
    hidden: &'a BTreeSet<String>,
}

impl<'a> FolderSource<'a> {
    pub fn around(path: &Path, hidden: &'a BTreeSet<String>) -> Self {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Self { folder: folder.canonicalize().unwrap_or_else(|_| folder.to_owned()), hidden }
    }
}

impl FileSource for FolderSource<'_> {
    /// A link that leads out of the folder is not followed.
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.folder.join(name).canonicalize().ok()?;
        let is_hidden = self.hidden.contains(path.strip_prefix(&self.folder).ok()?.to_string_lossy().as_ref());
        if path.is_file() && !is_hidden { read_file(&path).ok() } else { None }
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }
}

pub fn limit_mib(name: &str) -> u64 {
    if name.to_lowercase().ends_with(".ipynb") { NOTEBOOK_LIMIT_MIB } else { SOURCE_LIMIT_MIB }
}

/// The bytes of a file, and one more than its limit if it is too large.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((limit_mib(&path.to_string_lossy()) << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// The folder of a file, with its closing `/`; empty at the top.
pub fn folder_of(name: &str) -> &str {
    &name[..name.len() - last_part(name).len()]
}

/// A path with no `.` and `..` in it. `None` if it leads above the top, or could on some system.
pub fn normal(path: &str) -> Option<String> {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ if part.contains([':', '\0']) => return None,
            _ => parts.push(part),
        }
    }
    (!parts.is_empty()).then(|| parts.join("/"))
}
