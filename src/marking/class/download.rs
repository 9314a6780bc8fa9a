//! Shares out the files of one download among its submissions, each file to exactly one.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
use std::sync::Arc;

use super::archive::Archive;
use super::layout::{self, Label};
use super::names::{is_zip, stem};
use super::parts::{self, FileUse};
use super::unpack::OwnFile;
use super::{Contents, Submission};
use crate::marking::runner::file_source::{self, FileSource};
use crate::marking::runner::{Bundle, language_of};

/// The most that a zip inside a zip may hold, where it is the whole download. It is read into memory.
const INNER_DOWNLOAD_LIMIT_MIB: u64 = 1024;

/// A member of a download, under the thing at the top that it is, or is in.
struct Entry<'a> {
    member: usize,
    /// From the top.
    path: &'a str,
    top: &'a str,
    /// The rest of its path, if the top is a folder.
    inside: Option<&'a str>,
}

impl Entry<'_> {
    fn named(&self, name: String) -> OwnFile {
        OwnFile { member: self.member, name, path: self.path.to_owned() }
    }
}

/// The submissions of the download at `path`, in the order of their names.
pub fn submissions(archive: Archive, path: &Path) -> Vec<Submission> {
    let archive = Arc::new(archive);
    let mut around = String::new();
    let mut submissions = loop {
        let entries = entries(&archive, &around);
        let tops: BTreeSet<&str> = entries.iter().map(|entry| entry.top).collect();
        let path = path.join(&around);
        if let Some(labels) = layout::labels(&tops) {
            break of_students(&archive, &entries, &labels, &path);
        }
        match &entries[..] {
            [first, ..]
                if tops.len() == 1 && entries.iter().any(|it| it.inside.is_some_and(|rest| !rest.is_empty())) =>
            {
                around = format!("{around}{}/", first.top);
            }
            [only] => match inner_download(&archive, only) {
                Some(inner) => return submissions(inner, &path.join(only.top)),
                None => break of_tops(&archive, &entries, &path),
            },
            _ => break of_tops(&archive, &entries, &path),
        }
    };
    submissions.sort_by_cached_key(|submission| submission.name.to_lowercase());
    submissions
}

/// Whether the things at the top have the names that one system gives them.
pub fn has_layout(archive: &Archive) -> bool {
    layout::labels(&entries(archive, "").iter().map(|entry| entry.top).collect()).is_some()
}

/// What is in the folder `around`.
fn entries<'a>(archive: &'a Archive, around: &str) -> Vec<Entry<'a>> {
    let entry = |member: usize| {
        let path = archive.members[member].path.strip_prefix(around).filter(|path| !path.is_empty())?;
        let (top, inside) = path.split_once('/').map_or((path, None), |(top, inside)| (top, Some(inside)));
        Some(Entry { member, path, top, inside })
    };
    (0..archive.members.len()).filter_map(entry).collect()
}

/// A zip that is all there is. One with only another zip in it is left to the limits on a submission.
fn inner_download(archive: &Archive, only: &Entry) -> Option<Archive> {
    let open = || -> io::Result<Archive> {
        Archive::of_zip_bytes(archive.read(&archive.members[only.member], INNER_DOWNLOAD_LIMIT_MIB << 20)?)
    };
    let inner = is_zip(only.path).then(open)?.ok()?;
    let files = inner.members.iter().filter(|member| !member.path.ends_with('/'));
    (files.count() > 1 || has_layout(&inner)).then_some(inner)
}

/// A submission for each student whom a system has named.
fn of_students(
    archive: &Arc<Archive>,
    entries: &[Entry],
    labels: &BTreeMap<&str, Label>,
    path: &Path,
) -> Vec<Submission> {
    let mut students: BTreeMap<(&str, &str), Vec<(&Entry, &Label)>> = BTreeMap::new();
    for (entry, label) in entries.iter().filter_map(|entry| Some((entry, labels.get(entry.top)?))) {
        students.entry((&label.name, &label.id)).or_default().push((entry, label));
    }
    let submission = |own: Vec<(&Entry, &Label)>| {
        let (first, label) = own[0];
        let has_one_attempt = own.iter().all(|(_, other)| other.attempt == label.attempt);
        let file = |(entry, label): &(&Entry, &Label)| {
            let attempt = if has_one_attempt { "" } else { &label.attempt };
            let parts = [attempt, &label.own_name].into_iter().filter(|part| !part.is_empty()).chain(entry.inside);
            entry.named(parts.collect::<Vec<_>>().join("/"))
        };
        Submission {
            name: label.name.clone(),
            id: label.id.clone(),
            path: path.join(first.top),
            feedback_name: own.iter().find_map(|(_, label)| label.feedback.clone()),
            contents: Contents::Members {
                archive: Arc::clone(archive),
                files: own.iter().map(file).collect(),
                top: path.to_owned(),
            },
            is_kept_apart: false,
        }
    };
    students.into_values().map(submission).collect()
}

/// A submission for each folder and each file at the top, but one for loose files that all make one program.
fn of_tops(archive: &Arc<Archive>, entries: &[Entry], path: &Path) -> Vec<Submission> {
    let submission = |name: &str, top: &str, files: Vec<OwnFile>, is_kept_apart: bool| Submission {
        name: name.to_owned(),
        id: String::new(),
        path: path.join(top),
        feedback_name: None,
        contents: Contents::Members { archive: Arc::clone(archive), files, top: path.to_owned() },
        is_kept_apart,
    };
    let mut folders: BTreeMap<&str, Vec<OwnFile>> = BTreeMap::new();
    let mut loose = Vec::new();
    for entry in entries {
        match entry.inside {
            Some(inside) => folders.entry(entry.top).or_default().push(entry.named(inside.to_owned())),
            None => loose.push(entry),
        }
    }
    let file_source = LooseFiles { archive, members: loose.iter().map(|entry| (entry.top, entry.member)).collect() };
    let uses: Vec<FileUse> =
        loose.iter().map(|entry| FileUse::of(entry.top, file_source.bundle(entry.top).as_ref())).collect();
    // Beside other submissions, a loose file may be anybody's.
    let is_alone = !loose.iter().any(|entry| is_zip(entry.top))
        && folders.values().flatten().all(|file| language_of(&file.name).is_none());
    let program = parts::one_program(&uses).filter(|_| is_alone);

    let mut submissions: Vec<Submission> =
        folders.into_iter().map(|(top, files)| submission(top, top, files, false)).collect();
    let mut together = Vec::new();
    for (entry, file) in loose.iter().zip(&uses) {
        let own = entry.named(entry.top.to_owned());
        match program {
            Some(program) if parts::goes_with(file, program) => together.push(own),
            _ => submissions.push(submission(stem(entry.top), entry.top, vec![own], file.may_belong_with(&uses))),
        }
    }
    submissions.extend(program.map(|program| submission(stem(&program.name), &program.name, together, false)));
    submissions
}

/// The files at the top of a download, read only to learn which would use which.
struct LooseFiles<'a> {
    archive: &'a Archive,
    members: BTreeMap<&'a str, usize>,
}

impl LooseFiles<'_> {
    fn bundle(&self, name: &str) -> Option<Bundle> {
        language_of(name)?;
        Bundle::gather(name, &self.read(name)?, self).ok()
    }
}

impl FileSource for LooseFiles<'_> {
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.archive
            .read(&self.archive.members[*self.members.get(name)?], (file_source::limit_mib(name) << 20) + 1)
            .ok()
    }

    fn names(&self) -> Vec<String> {
        self.members.keys().map(|&name| name.to_owned()).collect()
    }
}
