//! A folder or a zip, as a list of files that can be read. Nothing is ever unpacked onto a disk.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;

use super::names::{environment_of, is_litter};
use crate::text::notation::decode_as;

/// The most files that a whole download may list.
pub const MOST_LISTED: usize = 500_000;
/// Among the flags of a file in a zip.
const NAME_IS_UTF8: u16 = 1 << 11;
const ENVIRONMENT_FOLDERS: [&str; 9] =
    ["bin/", "scripts/", "lib/", "lib64/", "library/", "include/", "share/", "etc/", "conda-meta/"];

trait Bytes: Read + Seek + Send {}
impl<T: Read + Seek + Send> Bytes for T {}

/// One thing in an archive.
#[derive(Clone, Debug)]
pub struct Member {
    /// From the top, with `/`, and with no `..`.
    pub path: String,
    pub size: u64,
    pub whereabouts: MemberLocation,
}

#[derive(Clone, Debug)]
pub enum MemberLocation {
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
        let mut listed = Vec::new();
        let mut waiting = vec![(fs::read_dir(folder.canonicalize()?)?.flatten().collect::<Vec<_>>(), Vec::new())];
        while let Some((entries, prefix)) = waiting.pop() {
            for entry in entries {
                if is_litter(&entry.file_name().to_string_lossy()) || except == Some(&entry.path()) {
                    continue;
                }
                let mut name = [&prefix, entry.file_name().as_encoded_bytes()].concat();
                let (size, whereabouts) = match entry.metadata() {
                    Ok(metadata) if metadata.is_file() => (metadata.len(), MemberLocation::OnDisk(entry.path())),
                    Ok(metadata) if metadata.is_dir() => {
                        name.push(b'/');
                        waiting
                            .push((fs::read_dir(entry.path()).into_iter().flatten().flatten().collect(), name.clone()));
                        (0, MemberLocation::Nowhere)
                    }
                    _ => (0, MemberLocation::Nowhere),
                };
                listed.push(Listed { name, is_utf8: false, size, whereabouts });
            }
            if listed.len() > MOST_LISTED {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
        }
        Ok(Self { zip: None, members: members(listed) })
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
        let mut listed = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(|_| io::ErrorKind::InvalidData)?;
            listed.push(Listed {
                name: file.name_raw().to_vec(),
                is_utf8: file.flags().as_u16() & NAME_IS_UTF8 != 0,
                size: file.size(),
                whereabouts: if file.is_symlink() { MemberLocation::Nowhere } else { MemberLocation::InZip(index) },
            });
        }
        Ok(Self { zip: Some(Mutex::new(zip)), members: members(listed) })
    }

    /// At most so many of a member's bytes, whatever size it claims to have.
    pub fn read(&self, member: &Member, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match (&member.whereabouts, &self.zip) {
            (MemberLocation::OnDisk(path), _) => File::open(path)?.take(most).read_to_end(&mut bytes)?,
            (MemberLocation::InZip(index), Some(zip)) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                zip.by_index(*index)?.take(most).read_to_end(&mut bytes)?
            }
            _ => return Err(io::ErrorKind::NotFound.into()),
        };
        Ok(bytes)
    }
}

/// A member whose name is still bytes.
struct Listed {
    name: Vec<u8>,
    /// Its archive says so.
    is_utf8: bool,
    size: u64,
    whereabouts: MemberLocation,
}

/// The members in the order of their paths, without what is nobody's work.
fn members(listed: Vec<Listed>) -> Vec<Member> {
    // Windows writes names in the encoding of its own language, and does not say which. One name is too little to tell
    // it by: some in GBK are valid UTF-8 too.
    let unknown: Vec<&[u8]> = listed.iter().filter(|it| !it.is_utf8).map(|it| it.name.as_slice()).collect();
    let (_, encoding) = decode_as(&unknown.join(&b'\n'));
    let member = |Listed { name, is_utf8, size, whereabouts }: Listed| {
        let name = if is_utf8 { String::from_utf8_lossy(&name) } else { encoding.decode_without_bom_handling(&name).0 };
        let name = name.replace(':', "_");
        let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect();
        // What is left of a folder with nothing but litter in it is still somebody's folder.
        let own = parts.iter().take_while(|part| !is_litter(part)).count();
        let path = parts[..own].join("/");
        let is_folder = name.ends_with(['/', '\\']) || own < parts.len();
        match own {
            0 => None,
            _ if is_folder => Some(Member { path: path + "/", size: 0, whereabouts: MemberLocation::Nowhere }),
            _ => Some(Member { path, size, whereabouts }),
        }
    };
    let mut members: Vec<Member> = listed.into_iter().filter_map(member).collect();
    let environments: BTreeSet<String> =
        members.iter().filter_map(|it| environment_of(&it.path)).map(str::to_owned).collect();
    members.retain(|member| !is_in_environment(&member.path, &environments));
    members.sort_by(|one, other| one.path.cmp(&other.path));
    members
}

/// A student may have made the environment in the folder of their own program, so only its own folders count.
fn is_in_environment(path: &str, environments: &BTreeSet<String>) -> bool {
    let is_its_own = |rest: &str| ENVIRONMENT_FOLDERS.iter().any(|folder| rest.to_lowercase().starts_with(folder));
    path.match_indices('/').any(|(at, _)| environments.contains(&path[..=at]) && is_its_own(&path[at + 1..]))
}
