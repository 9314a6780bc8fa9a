//! Tells which files are programs, and which are parts of another's.

use std::collections::BTreeMap;

use crate::marking::runner::file_source::last_part;
use crate::marking::runner::{Bundle, language_of};

/// What it takes to tell whether a file is part of another's program.
pub struct FileUse {
    pub name: String,
    /// The other files that its program has.
    pub uses: Vec<String>,
    starts: bool,
    imports_tests: bool,
}

impl FileUse {
    pub fn of(name: &str, bundle: Option<&Bundle>) -> Self {
        Self {
            name: name.to_owned(),
            uses: bundle.iter().flat_map(|bundle| bundle.names().skip(1)).map(str::to_owned).collect(),
            starts: bundle.is_some_and(|bundle| bundle.starts),
            imports_tests: bundle.is_some_and(|bundle| bundle.is_test),
        }
    }

    /// Whether it only tests a program among some files. A program may have its tests in its own file.
    fn is_test(&self, files: &[Self]) -> bool {
        let is_called_test = last_part(&self.name).to_lowercase().contains("test");
        let is_program =
            |other: &Self| !other.imports_tests && (other.starts || is_called_test && self.uses.contains(&other.name));
        self.imports_tests && files.iter().any(is_program)
    }

    /// Whether it needs one of some loose files, or does nothing unless one of them uses it.
    pub fn may_belong_with(&self, files: &[Self]) -> bool {
        let needs = |other: &Self| self.uses.contains(&other.name);
        !self.uses.is_empty() && files.iter().any(needs)
            || !self.starts && files.iter().any(|other| other.uses.contains(&self.name))
    }
}

/// For each file, whether it is no part of another's program. Of two that use each other, the one that starts is whole.
pub fn wholes(files: &[FileUse]) -> Vec<bool> {
    let mut users: BTreeMap<&str, Vec<&FileUse>> = BTreeMap::new();
    for file in files.iter().filter(|file| !file.is_test(files)) {
        for used in &file.uses {
            users.entry(used).or_default().push(file);
        }
    }
    let is_part_of = |file: &FileUse, user: &FileUse| match (file.starts, user.starts) {
        (true, false) => false,
        (false, true) => true,
        (true, true) => !file.uses.contains(&user.name),
        (false, false) => !file.uses.contains(&user.name) || user.name < file.name,
    };
    let is_part = |file: &FileUse| {
        file.is_test(files)
            || users.get(file.name.as_str()).is_some_and(|all| all.iter().any(|user| is_part_of(file, user)))
    };
    files.iter().map(|file| !is_part(file)).collect()
}

/// The file that starts, if all the sources among some loose files make one program.
pub fn one_program(files: &[FileUse]) -> Option<&FileUse> {
    let sources = || files.iter().filter(|file| language_of(&file.name).is_some() && !file.is_test(files));
    let first = sources().find(|file| file.starts).or(sources().next())?;
    sources().all(|file| file.name == first.name || !file.starts && first.uses.contains(&file.name)).then_some(first)
}

/// Whether one of some loose files goes with the program that they make.
pub fn goes_with(file: &FileUse, program: &FileUse) -> bool {
    language_of(&file.name).is_some() || program.uses.contains(&file.name)
}
