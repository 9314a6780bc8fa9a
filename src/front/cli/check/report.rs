//! The folder of `--report`. A report is written beside the last one, and takes its place only once it is whole.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::sheet::{self, OldSheet};
use crate::front::cli::{input, lang};
use crate::marking::check::Task;
use crate::marking::class::Submission;
use crate::marking::runner::{Failure, Workspace};
use crate::screens::export::{self, Feedback, RosterRow};
use crate::text::notation::{decode, printable};

const INDEX: &str = "index.html";
const MARKS: &str = "marks.csv";
const STAGING: &str = ".queens-";
/// What a system or a spreadsheet leaves in any folder that is looked at.
const LITTER: [&str; 5] = [".DS_Store", "Thumbs.db", "desktop.ini", ".~lock.marks.csv#", "~$marks.csv"];
/// In characters, which keeps a page's name within what every file system takes.
const LONGEST_NAME: usize = 50;

pub struct ReportFolder {
    folder: PathBuf,
    staging: Workspace,
    /// For each submission.
    pages: Vec<String>,
}

impl ReportFolder {
    /// Fails before anything is run, if the folder is not ours to write in.
    pub fn open(folder: &Path, submissions: &[Submission]) -> Result<Self> {
        let cannot_write = || lang().report_cannot_write(&input::name(folder));
        fs::create_dir_all(folder).with_context(cannot_write)?;
        old_pages(folder)?;
        old_sheet(folder)?;
        let staging = match Workspace::inside(folder, STAGING) {
            Ok(staging) => staging,
            Err(Failure::System(error)) => return Err(io::Error::from(error.kind())).with_context(cannot_write),
            Err(_) => bail!(lang().work_stopped()),
        };
        let mut taken = BTreeSet::from([INDEX.to_owned()]);
        let pages = submissions.iter().map(|submission| page_name(submission, &mut taken)).collect();
        Ok(Self { folder: folder.to_owned(), staging, pages })
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.staging.folder().join(name), bytes)
            .with_context(|| lang().report_cannot_write(&input::name(&self.folder)))
    }

    /// Writes the page of the submission with this number, and gives its name.
    pub fn write_page(&self, at: usize, name: &str, feedback: &[Feedback]) -> Result<String> {
        self.write(&self.pages[at], export::feedback_page(&printable(name), feedback, lang()))?;
        Ok(self.pages[at].clone())
    }

    /// Puts the report in place, and gives the file to open.
    pub fn finish(self, rows: &[RosterRow], task: Task) -> Result<PathBuf> {
        // The teacher may have gone on typing while the class was marked.
        let old_pages = old_pages(&self.folder)?;
        let written: Vec<sheet::Cells> = rows.iter().map(sheet::cells).collect();
        self.write(MARKS, sheet::merged(&written, old_sheet(&self.folder)?)?)?;
        self.write(INDEX, export::roster_page(rows, task, &serde_json::to_string(&written)?, lang()))?;

        // A signal waits for the output before it ends us, so it comes before these moves or after them all.
        let _no_signal = io::stdout().lock();
        // The sheet goes first: a spreadsheet may hold it, and then the old report stays as it was.
        for name in [MARKS].into_iter().chain(self.pages.iter().map(String::as_str)).chain([INDEX]) {
            let target = self.folder.join(name);
            fs::rename(self.staging.folder().join(name), &target)
                .with_context(|| lang().report_cannot_write(&input::name(&target)))?;
        }
        let kept: BTreeSet<String> = self.pages.iter().map(|name| name.to_lowercase()).collect();
        for name in old_pages.iter().filter(|name| *name != INDEX && !kept.contains(&name.to_lowercase())) {
            fs::remove_file(self.folder.join(name))?;
        }
        Ok(self.folder.join(INDEX))
    }
}

/// The pages of the last report. Anything else in the folder is an error.
fn old_pages(folder: &Path) -> Result<Vec<String>> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| input::cannot_read(folder, &error))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_file = entry.file_type()?.is_file();
        if is_file && name.ends_with(".html") && is_our_page(&entry.path()) {
            pages.push(name);
        } else if !(name == MARKS && is_file && is_our_page(&folder.join(INDEX))
            || name.starts_with(STAGING)
            || LITTER.contains(&name.as_str()))
        {
            bail!(lang().report_not_ours(&input::name(folder), &printable(&name)));
        }
    }
    Ok(pages)
}

fn is_our_page(path: &Path) -> bool {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(256).read_to_end(&mut start)).is_ok()
        && String::from_utf8_lossy(&start).contains(export::REPORT_MARK)
}

/// The sheet as it is now, and as it was written.
fn old_sheet(folder: &Path) -> Result<Option<OldSheet>> {
    let path = folder.join(MARKS);
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        bytes => bytes.map_err(|error| input::cannot_read(&path, &error))?,
    };
    let index = fs::read_to_string(folder.join(INDEX)).unwrap_or_default();
    let written = export::kept_in_roster(&index).and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
    OldSheet::read(&decode(&bytes), written)
        .map(Some)
        .with_context(|| lang().report_sheet_unreadable(&input::name(&path)))
}

/// A name that every system takes, and that no other page has in any case.
fn page_name(submission: &Submission, taken: &mut BTreeSet<String>) -> String {
    let whole = format!("{} {}", submission.name, submission.id);
    let words: Vec<&str> = whole.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut stem: String = words.join("-").chars().take(LONGEST_NAME).collect();
    let is_device =
        |stem: &str| ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.trim_end_matches(char::is_numeric));
    if stem.is_empty() || is_device(&stem.to_lowercase()) {
        stem.insert_str(0, "page-");
    }
    let mut names = (1..).map(|copy| if copy == 1 { format!("{stem}.html") } else { format!("{stem}-{copy}.html") });
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}
