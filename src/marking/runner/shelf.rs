//! The files that a program may take its own from: a folder, or a submission.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The most that one file of a program may hold. A notebook also holds its pictures.
pub const SOURCE_LIMIT_MIB: u64 = 1;
pub const NOTEBOOK_LIMIT_MIB: u64 = 32;

/// Files are named by their paths from the top, with `/`.
pub trait FileShelf {
    /// A file's bytes, if it is there.
    fn read(&self, name: &str) -> Option<Vec<u8>>;

    /// The files to look through for one whose name is not known.
    fn names(&self) -> Vec<String>;

    /// A file that is called so, in whichever folder, where all the folders are one student's.
    fn find(&self, _file_name: &str) -> Option<String> {
        None
    }
}

/// The folder of a file that the user named.
pub struct FolderShelf(PathBuf);

impl FolderShelf {
    pub fn around(path: &Path) -> Self {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Self(folder.canonicalize().unwrap_or_else(|_| folder.to_owned()))
    }
}

impl FileShelf for FolderShelf {
    /// A link that leads out of the folder is not followed.
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        let Self(folder) = self;
        let path = folder.join(name).canonicalize().ok()?;
        if path.starts_with(folder) && path.is_file() { read_file(&path).ok() } else { None }
    }

    fn names(&self) -> Vec<String> {
        let Self(folder) = self;
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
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
