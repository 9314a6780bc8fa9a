//! Reads one submission into memory, with the zips inside it, and finds its programs.

use std::collections::BTreeMap;

use super::archive::{Archive, Member, MemberLocation};
use super::names::{is_other_archive, is_zip};
use super::parts::{FileUse, wholes};
use super::{OpenedSubmission, Refusal, SubmittedFile, SubmittedProgram};
use crate::marking::runner::file_source::{self, FileSource, last_part};
use crate::marking::runner::{Bundle, language_of};

/// The limits on one submission. Files that no program could use, such as a film, are not unpacked and do not count.
pub const UNPACKED_LIMIT_MIB: u64 = 64;
pub const MOST_FILES: usize = 2000;
pub const DEEPEST_ZIP: usize = 3;
pub const MOST_PROGRAMS: usize = 20;

/// A member of an archive, as one of a submission's files.
pub struct OwnFile {
    pub member: usize,
    /// What the submission's other files call it.
    pub name: String,
    /// What the download calls it.
    pub path: String,
}

#[derive(Default)]
struct Unpacked {
    files: BTreeMap<String, Vec<u8>>,
    bytes: u64,
    /// Each file, as its name in the submission and its path in the download.
    listed: Vec<(String, String)>,
    /// The archives in it that cannot be opened.
    closed: Vec<String>,
}

impl FileSource for Unpacked {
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
    fn add(&mut self, archive: &Archive, member: &Member, own: &OwnFile, depth: usize) -> Result<(), Refusal> {
        // Editors and build tools keep copies of the student's files in hidden folders.
        let is_in_hidden_folder = file_source::folder_of(&own.name).split('/').any(|folder| folder.starts_with('.'));
        if own.name.is_empty() || own.name.ends_with('/') || is_in_hidden_folder {
            return Ok(());
        }
        // Two files may have come to one name, and neither is to be lost.
        let mut name = own.name.clone();
        while self.files.contains_key(&name) {
            name = format!("{}_{}", file_source::folder_of(&name), last_part(&name));
        }
        self.listed.push((name.clone(), own.path.clone()));
        let name = name.as_str();
        if self.listed.len() > MOST_FILES {
            return Err(Refusal::TooManyFiles);
        }
        let limit = if is_zip(name) { UNPACKED_LIMIT_MIB } else { file_source::limit_mib(name) } << 20;
        let is_wanted = is_zip(name) || language_of(name).is_some() || member.size <= limit;
        if is_other_archive(name) {
            self.closed.push(last_part(name).to_owned());
            return Ok(());
        } else if !is_wanted || matches!(member.whereabouts, MemberLocation::Nowhere) {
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
            self.files.insert(name.to_owned(), bytes);
            return Ok(());
        }
        if depth == DEEPEST_ZIP {
            return Err(Refusal::TooDeep);
        }
        let Ok(inner) = Archive::of_zip_bytes(bytes) else {
            self.closed.push(last_part(name).to_owned());
            return Ok(());
        };
        inner.members.iter().enumerate().try_for_each(|(at, member)| {
            let inside = |outer: &str| format!("{outer}/{}", member.path);
            self.add(&inner, member, &OwnFile { member: at, name: inside(name), path: inside(&own.path) }, depth + 1)
        })
    }

    fn programs(&self) -> Result<Vec<SubmittedProgram>, Refusal> {
        let sources: Vec<(&String, &Vec<u8>)> =
            self.files.iter().filter(|(name, _)| language_of(name).is_some()).collect();
        // Each file is read with all that it uses, which is too slow for a whole library.
        if sources.len() > 10 * MOST_PROGRAMS {
            return Err(Refusal::TooManyPrograms);
        }
        let program = |&(name, bytes): &(&String, &Vec<u8>)| SubmittedProgram {
            file: name.clone(),
            bundle: Bundle::gather(name, bytes, self),
        };
        let mut programs: Vec<SubmittedProgram> = sources.iter().map(program).collect();
        let uses: Vec<FileUse> = programs.iter().map(|it| FileUse::of(&it.file, it.bundle.as_ref().ok())).collect();
        let mut is_whole = wholes(&uses).into_iter();
        programs.retain(|_| is_whole.next().unwrap_or(true));
        // A file that does nothing is a program only where nothing else is.
        let starts = |program: &SubmittedProgram| program.bundle.as_ref().map_or(true, |bundle| bundle.starts);
        if programs.iter().any(starts) {
            programs.retain(starts);
        }
        match programs.len() {
            0 if self.closed.is_empty() => {
                Err(Refusal::NoProgram(self.listed.iter().map(|(name, _)| last_part(name).to_owned()).collect()))
            }
            0 => Err(Refusal::Closed(self.closed.clone())),
            count if count > MOST_PROGRAMS => Err(Refusal::TooManyPrograms),
            _ => Ok(programs),
        }
    }
}

/// What some members of an archive come to.
pub fn unpack(archive: &Archive, files: &[OwnFile]) -> OpenedSubmission {
    let mut unpacked = Unpacked::default();
    if let Err(refusal) = files.iter().try_for_each(|own| unpacked.add(archive, &archive.members[own.member], own, 0)) {
        let paths = files.iter().map(|own| own.path.clone()).filter(|path| !path.ends_with('/'));
        let files = paths.map(|path| SubmittedFile { path, is_marked: false }).collect();
        return OpenedSubmission { programs: Err(refusal), files, closed: Vec::new() };
    }
    let programs = unpacked.programs();
    let bundles = programs.iter().flatten().flat_map(|program| &program.bundle);
    let marked: Vec<&str> = bundles.flat_map(Bundle::names).collect();
    let file = |(name, path): (String, String)| {
        let is_it_or_in_it =
            |other: &&str| other.strip_prefix(&name).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        SubmittedFile { is_marked: marked.iter().any(is_it_or_in_it), path }
    };
    let files = unpacked.listed.into_iter().map(file).collect();
    let closed = if programs.is_ok() { unpacked.closed } else { Vec::new() };
    OpenedSubmission { programs, files, closed }
}
