//! The folder of `--report`. A report is written beside the last one, and takes its place only once it is whole.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::sheet;
use crate::front::cli::{input, lang};
use crate::marking::check::Task;
use crate::marking::class::Submission;
use crate::marking::report::{Feedback, REPORT_MARK, RosterRow, feedback_page, kept_in_roster, roster_page};
use crate::marking::runner::{self, Failure, Workspace};
use crate::text::notation::printable;

const INDEX: &str = "index.html";
const MARKS: &str = "marks.csv";
const FEEDBACK: &str = "feedback.zip";
const STAGING: &str = ".queens-";
/// How the names start of what a system or a spreadsheet leaves in any folder that is looked at.
const LITTER: [&str; 5] = [".DS_Store", "Thumbs.db", "desktop.ini", ".~lock.marks", "~$marks"];
/// In characters, which keeps a page's name within what every file system takes.
const LONGEST_NAME: usize = 50;

pub struct ReportFolder {
    folder: PathBuf,
    staging: Workspace,
    /// For each submission, the name of its page here and in an upload of feedback.
    pages: Vec<(String, Option<String>)>,
}

/// What the user should know of a finished report.
pub struct Written {
    pub index: PathBuf,
    /// Where the marks are, if not in `marks.csv`.
    pub other_sheet: Option<PathBuf>,
    pub feedback: Option<PathBuf>,
}

impl ReportFolder {
    /// Fails before anything is run, if the folder is not ours to write in, or has a page that would be left over.
    pub fn open(folder: &Path, submissions: &[Submission]) -> Result<Self> {
        let cannot_write = || lang().report_cannot_write(&input::name(folder));
        fs::create_dir_all(folder).with_context(cannot_write)?;
        let mut taken = BTreeSet::from([INDEX.to_owned()]);
        let pages = submissions.iter().map(|it| (page_name(it, &mut taken), it.feedback_name.clone())).collect();
        if let Some(page) = old_pages(folder)?.iter().find(|page| !taken.contains(&page.to_lowercase())) {
            bail!(lang().report_has_others(&input::name(folder), &printable(page)));
        }
        runner::remove_abandoned(folder, STAGING);
        let staging = match Workspace::inside(folder, STAGING) {
            Ok(staging) => staging,
            Err(Failure::System(error)) => return Err(io::Error::from(error.kind())).with_context(cannot_write),
            Err(_) => bail!(lang().work_stopped()),
        };
        Ok(Self { folder: folder.to_owned(), staging, pages })
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.staging.folder().join(name), bytes)
            .with_context(|| lang().report_cannot_write(&input::name(&self.folder)))
    }

    /// Writes the page of the submission with this number, and gives its name.
    pub fn write_page(&self, at: usize, name: &str, feedback: &[Feedback]) -> Result<String> {
        let (page, _) = &self.pages[at];
        self.write(page, feedback_page(&printable(name), feedback, lang()))?;
        Ok(page.clone())
    }

    /// Puts the report in place.
    pub fn finish(self, rows: &[RosterRow], task: Task) -> Result<Written> {
        let cells: Vec<sheet::Cells> = rows.iter().map(sheet::cells).collect();
        self.write(INDEX, roster_page(rows, task, &serde_json::to_string(&cells)?, lang()))?;
        let has_feedback = self.pages.iter().any(|(_, upload)| upload.is_some());
        if has_feedback {
            self.write_feedback().with_context(|| lang().report_cannot_write(&input::name(&self.folder)))?;
        }
        // The teacher may have gone on typing while the class was marked, so this is looked at last.
        let marks = free_sheet(&self.folder)?;
        self.write(&marks, sheet::bytes(&cells)?)?;

        // A signal waits for the output before it ends us, so it comes before these moves or after them all.
        let _no_signal = io::stdout().lock();
        // The sheet goes first: a spreadsheet may hold it, and then the old report stays as it was.
        let pages = self.pages.iter().map(|(page, _)| page.as_str());
        for name in [marks.as_str(), INDEX].into_iter().chain(pages).chain(has_feedback.then_some(FEEDBACK)) {
            let target = self.folder.join(name);
            fs::rename(self.staging.folder().join(name), &target)
                .with_context(|| lang().report_cannot_write(&input::name(&target)))?;
        }
        Ok(Written {
            index: self.folder.join(INDEX),
            other_sheet: (marks != MARKS).then(|| self.folder.join(marks)),
            feedback: has_feedback.then(|| self.folder.join(FEEDBACK)),
        })
    }

    fn write_feedback(&self) -> Result<()> {
        let mut zip = ZipWriter::new(File::create(self.staging.folder().join(FEEDBACK))?);
        for (page, upload) in &self.pages {
            if let Some(upload) = upload {
                zip.start_file(upload, SimpleFileOptions::default())?;
                io::copy(&mut File::open(self.staging.folder().join(page))?, &mut zip)?;
            }
        }
        zip.finish()?;
        Ok(())
    }
}

/// The first of `marks.csv`, `marks-2.csv` and so on that is not there, or is byte for byte what we wrote last.
fn free_sheet(folder: &Path) -> Result<String> {
    let index = fs::read_to_string(folder.join(INDEX)).unwrap_or_default();
    let cells = kept_in_roster(&index).and_then(|json| serde_json::from_str::<Vec<sheet::Cells>>(json).ok());
    let written = cells.map(|cells| sheet::bytes(&cells)).transpose()?;
    let is_free = |name: &String| match fs::read(folder.join(name)) {
        Ok(bytes) => Some(bytes) == written,
        Err(error) => error.kind() == ErrorKind::NotFound,
    };
    let mut names = [MARKS.to_owned()].into_iter().chain((2..).map(|number| format!("marks-{number}.csv")));
    Ok(names.find(is_free).unwrap_or_default())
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
            continue;
        }
        // The teacher may have saved the sheet in a spreadsheet's own format.
        let is_of_report = (name.starts_with("marks") || name == FEEDBACK) && is_our_page(&folder.join(INDEX));
        if !is_of_report && !name.starts_with(STAGING) && !LITTER.iter().any(|start| name.starts_with(start)) {
            bail!(lang().report_not_ours(&input::name(folder), &printable(&name)));
        }
    }
    Ok(pages)
}

fn is_our_page(path: &Path) -> bool {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(256).read_to_end(&mut start)).is_ok()
        && String::from_utf8_lossy(&start).contains(REPORT_MARK)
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
