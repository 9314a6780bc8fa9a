//! A folder or a zip, as a list of files that can be read. Nothing is ever unpacked onto a disk.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;

use super::naming::is_litter;
use crate::text::notation::decode;

/// The most files that a whole download may list.
pub const MOST_LISTED: usize = 500_000;

trait Bytes: Read + Seek + Send {}
impl<T: Read + Seek + Send> Bytes for T {}

/// One thing in an archive.
#[derive(Clone, Debug)]
pub struct Member {
    /// From the top, with `/`, and with no `..`.
    pub path: String,
    pub size: u64,
    pub whereabouts: Whereabouts,
}

#[derive(Clone, Debug)]
pub enum Whereabouts {
    OnDisk(PathBuf),
    InZip(usize),
    /// An empty folder or a link, which has nothing to read but still shows that somebody handed it in.
    Nowhere,
}

#[derive(Default)]
pub struct Archive {
    zip: Option<Mutex<ZipArchive<Box<dyn Bytes>>>>,
    pub members: Vec<Member>,
}

impl Archive {
    /// Leaves out the folder `except`, which is where the report goes.
    pub fn of_folder(folder: &Path, except: Option<&Path>) -> io::Result<Self> {
        let mut members = Vec::new();
        let mut waiting = vec![(fs::read_dir(folder.canonicalize()?)?.flatten().collect::<Vec<_>>(), String::new())];
        while let Some((entries, prefix)) = waiting.pop() {
            for entry in entries {
                let name = decode(entry.file_name().as_encoded_bytes()).into_owned();
                if is_litter(&name) || except == Some(&entry.path()) {
                    continue;
                }
                let path = format!("{prefix}{name}");
                let member = match entry.metadata() {
                    Ok(metadata) if metadata.is_file() => {
                        Member { path, size: metadata.len(), whereabouts: Whereabouts::OnDisk(entry.path()) }
                    }
                    Ok(metadata) if metadata.is_dir() => {
                        waiting.push((
                            fs::read_dir(entry.path()).into_iter().flatten().flatten().collect(),
                            format!("{path}/"),
                        ));
                        Member { path: path + "/", size: 0, whereabouts: Whereabouts::Nowhere }
                    }
                    _ => Member { path, size: 0, whereabouts: Whereabouts::Nowhere },
                };
                members.push(member);
            }
            if members.len() > MOST_LISTED {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
        }
        members.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(Self { zip: None, members })
    }

    pub fn of_zip_file(path: &Path) -> io::Result<Self> {
        Self::of_zip(Box::new(BufReader::new(File::open(path)?)))
    }

    pub fn of_zip_bytes(bytes: Vec<u8>) -> io::Result<Self> {
        Self::of_zip(Box::new(Cursor::new(bytes)))
    }

    fn of_zip(bytes: Box<dyn Bytes>) -> io::Result<Self> {
        let mut zip = ZipArchive::new(bytes).map_err(|_| io::ErrorKind::InvalidData)?;
        if zip.len() > MOST_LISTED {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let mut members = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(|_| io::ErrorKind::InvalidData)?;
            // Windows writes names in the encoding of its own language, and says nothing of which.
            let name = decode(file.name_raw()).replace(':', "_");
            let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect();
            // What is left of a folder with nothing but litter in it is still somebody's folder.
            let own = parts.iter().take_while(|part| !is_litter(part)).count();
            let path = parts[..own].join("/");
            let is_folder = name.ends_with(['/', '\\']) || own < parts.len();
            members.push(match file.is_symlink() {
                _ if own == 0 => continue,
                _ if is_folder => Member { path: path + "/", size: 0, whereabouts: Whereabouts::Nowhere },
                true => Member { path, size: 0, whereabouts: Whereabouts::Nowhere },
                false => Member { path, size: file.size(), whereabouts: Whereabouts::InZip(index) },
            });
        }
        members.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(Self { zip: Some(Mutex::new(zip)), members })
    }

    /// At most so many of a member's bytes, whatever size it claims to have.
    pub fn read(&self, member: &Member, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match (&member.whereabouts, &self.zip) {
            (Whereabouts::OnDisk(path), _) => File::open(path)?.take(most).read_to_end(&mut bytes)?,
            (Whereabouts::InZip(index), Some(zip)) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                zip.by_index(*index)?.take(most).read_to_end(&mut bytes)?
            }
            _ => return Err(io::ErrorKind::NotFound.into()),
        };
        Ok(bytes)
    }
}
