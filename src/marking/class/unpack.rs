//! Reads one submission into memory, with the zips inside it, and finds its programs.

use std::collections::BTreeMap;
use std::path::Path;

use super::archive::{Archive, Member, Whereabouts};
use super::naming::{is_other_archive, is_zip};
use super::{Handed, HandedProgram, Refusal};
use crate::marking::runner::shelf::{self, FileShelf, last_part};
use crate::marking::runner::{Bundle, language_of};

/// The limits on one submission. Files that no program could use, such as a film, are not unpacked and do not count.
pub const UNPACKED_LIMIT_MIB: u64 = 64;
pub const MOST_FILES: usize = 2000;
pub const DEEPEST_ZIP: usize = 3;
pub const MOST_PROGRAMS: usize = 20;

#[derive(Default)]
struct Unpacked {
    files: BTreeMap<String, Vec<u8>>,
    bytes: u64,
    listed: Vec<String>,
    /// The archives in it that cannot be opened.
    closed: Vec<String>,
}

impl FileShelf for Unpacked {
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.files.get(name).cloned()
    }

    fn names(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    fn find(&self, file_name: &str) -> Option<String> {
        self.files.keys().find(|name| last_part(name) == file_name).cloned()
    }
}

impl Unpacked {
    fn add(&mut self, archive: &Archive, member: &Member, name: &str, depth: usize) -> Result<(), Refusal> {
        if name.is_empty() || name.ends_with('/') {
            return Ok(());
        }
        self.listed.push(last_part(name).to_owned());
        if self.listed.len() > MOST_FILES {
            return Err(Refusal::TooManyFiles);
        }
        let limit = if is_zip(name) { UNPACKED_LIMIT_MIB } else { shelf::limit_mib(name) } << 20;
        let is_wanted = is_zip(name) || language_of(name).is_some() || member.size <= limit;
        if is_other_archive(name) {
            self.closed.push(last_part(name).to_owned());
            return Ok(());
        } else if !is_wanted || matches!(member.whereabouts, Whereabouts::Nowhere) {
            return Ok(());
        } else if is_zip(name) && member.size > limit {
            return Err(Refusal::TooLarge);
        }
        let Ok(bytes) = archive.read(member, limit + 1) else {
            self.closed.push(last_part(name).to_owned());
            return Ok(());
        };
        self.bytes += bytes.len() as u64;
        if self.bytes > UNPACKED_LIMIT_MIB << 20 {
            return Err(Refusal::TooLarge);
        }
        if !is_zip(name) {
            // Two files may have come to one name, and neither is to be lost.
            let mut name = name.to_owned();
            while self.files.contains_key(&name) {
                name = format!("{}_{}", shelf::folder_of(&name), last_part(&name));
            }
            self.files.insert(name, bytes);
            return Ok(());
        }
        if depth == DEEPEST_ZIP {
            return Err(Refusal::TooDeep);
        }
        let Ok(inner) = Archive::of_zip_bytes(bytes) else {
            self.closed.push(last_part(name).to_owned());
            return Ok(());
        };
        inner
            .members
            .iter()
            .try_for_each(|member| self.add(&inner, member, &format!("{name}/{}", member.path), depth + 1))
    }
}

/// What some members of an archive come to, each under its name in the submission.
pub fn unpack(archive: &Archive, members: &[(usize, String)]) -> Handed {
    let mut unpacked = Unpacked::default();
    let result = members.iter().try_for_each(|(at, name)| unpacked.add(archive, &archive.members[*at], name, 0));
    if let Err(refusal) = result {
        return Handed::refused(refusal);
    }
    let sources: Vec<(&String, &Vec<u8>)> =
        unpacked.files.iter().filter(|(name, _)| language_of(name).is_some()).collect();
    // Each file is read with all that it uses, which is too slow for a whole library.
    if sources.len() > 10 * MOST_PROGRAMS {
        return Handed::refused(Refusal::TooManyPrograms);
    }
    let program = |&(name, bytes): &(&String, &Vec<u8>)| HandedProgram {
        file: name.clone(),
        bundle: Bundle::gather(name, bytes, &unpacked),
    };
    let mut programs: Vec<HandedProgram> = sources.iter().map(program).collect();
    let outlines: Vec<FileProfile> =
        programs.iter().map(|program| FileProfile::of(&program.file, program.bundle.as_ref().ok())).collect();
    let mut is_whole = wholes(&outlines).into_iter();
    programs.retain(|_| is_whole.next().unwrap_or(true));
    // A file that does nothing is a program only where nothing else is.
    let starts = |program: &HandedProgram| program.bundle.as_ref().map_or(true, |bundle| bundle.starts);
    if programs.iter().any(starts) {
        programs.retain(starts);
    }
    match programs.len() {
        0 if unpacked.closed.is_empty() => Handed::refused(Refusal::NoProgram(unpacked.listed)),
        0 => Handed::refused(Refusal::Closed(unpacked.closed)),
        count if count > MOST_PROGRAMS => Handed::refused(Refusal::TooManyPrograms),
        _ => Handed { programs: Ok(programs), closed: unpacked.closed },
    }
}

/// What it takes to tell whether a file is part of another's program.
pub struct FileProfile {
    name: String,
    uses: Vec<String>,
    starts: bool,
}

impl FileProfile {
    pub fn of(name: &str, bundle: Option<&Bundle>) -> Self {
        let sources = bundle.iter().flat_map(|bundle| &bundle.files[1..]).map(|file| file.path.clone());
        let data = bundle.iter().flat_map(|bundle| &bundle.data).map(|(name, _)| name.clone());
        Self { name: name.to_owned(), uses: sources.chain(data).collect(), starts: bundle.is_some_and(|it| it.starts) }
    }

    /// With its names made paths, to stand among the files of other folders.
    pub fn within(self, folder: &Path) -> Self {
        let path = |name: &String| folder.join(name).to_string_lossy().into_owned();
        Self { name: path(&self.name), uses: self.uses.iter().map(path).collect(), starts: self.starts }
    }
}

/// For each file, whether it is no part of another's program. Of two that use each other, the one that starts is whole.
pub fn wholes(files: &[FileProfile]) -> Vec<bool> {
    let mut users: BTreeMap<&str, Vec<&FileProfile>> = BTreeMap::new();
    for file in files {
        for used in &file.uses {
            users.entry(used).or_default().push(file);
        }
    }
    let is_part_of = |file: &FileProfile, user: &FileProfile| match (file.starts, user.starts) {
        (true, false) => false,
        (false, true) => true,
        (true, true) => !file.uses.contains(&user.name),
        (false, false) => !file.uses.contains(&user.name) || user.name < file.name,
    };
    let is_whole = |file: &FileProfile| {
        !users.get(file.name.as_str()).is_some_and(|all| all.iter().any(|user| is_part_of(file, user)))
    };
    files.iter().map(is_whole).collect()
}
