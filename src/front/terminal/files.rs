//! Writing files whole or not at all.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use tempfile::NamedTempFile;

use crate::screens::app::{App, Saved};
use crate::screens::export::{self};
use crate::story::lesson::{LIMIT_MIB, ReadFile, no_files};
use crate::story::options::lang;
use crate::text::notation::{clean_text, printable};

/// A temporary file from which a rename leads to `path`, and the file that `path` stands for.
fn prepare(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = far_end(path)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(super::unix::ordinary_permissions());
    let old_permissions = match target.metadata() {
        Ok(existing) if existing.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(existing) if !existing.is_file() || existing.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Ok(existing) => Some(existing.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // The folder is tried first because the other error would name the temporary file, which means nothing to the user.
    let folder = target.parent().unwrap_or(&target);
    folder.metadata()?;
    let file = builder.prefix(".queens").tempfile_in(folder).map_err(|error| error.kind())?;
    if let Some(permissions) = old_permissions {
        // Set afterwards, so that the umask takes nothing away. Some file systems have no modes to set.
        _ = file.as_file().set_permissions(permissions);
    }
    Ok((file, target))
}

/// Through a link, it is the file at the far end that is written, whether or not it is there yet.
fn far_end(path: &Path) -> io::Result<PathBuf> {
    match path.canonicalize() {
        Err(error) if error.kind() == ErrorKind::NotFound => match path.read_link() {
            Ok(next) => far_end(&path.with_file_name("").join(next)),
            Err(_) => std::path::absolute(path),
        },
        // A file system may be unable to name a file in full. A loop of links fails later, when it is opened.
        Err(_) => std::path::absolute(path),
        found => found,
    }
}

/// Fails if writing to `path` would, and leaves nothing behind.
pub fn check_writable(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    let _held = super::unix::HeldSignals::new();
    prepare(path).map(drop)
}

/// Writes `bytes` and returns the full path. Without `overwrite`, a file that is there stays, as `AlreadyExists`.
pub fn write_whole(path: &Path, bytes: impl AsRef<[u8]>, overwrite: bool) -> io::Result<PathBuf> {
    #[cfg(unix)]
    let _held = super::unix::HeldSignals::new();
    let (mut file, target) = prepare(path)?;
    file.as_file_mut().write_all(bytes.as_ref())?;
    file.as_file().sync_all()?;
    if overwrite { file.persist(&target) } else { file.persist_noclobber(&target) }?;
    Ok(target)
}

pub fn save_board(path: String, text: &str, overwrite: bool) -> Saved {
    match write_whole(Path::new(&path), text, overwrite) {
        Ok(full) => Saved::Written(full.display().to_string()),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Saved::Exists(path),
        Err(error) => Saved::Failed { path, cause: error.to_string() },
    }
}

/// The text of a board that a lesson's stop names, and what to call it.
pub fn board_beside(lesson: &Path, board: &Path, limit_mib: u64) -> anyhow::Result<(String, String)> {
    let path = lesson.with_file_name("").join(board);
    // A device or a pipe could keep the class waiting for ever.
    if !path.is_file() {
        return no_files(&path, limit_mib);
    }
    let name = printable(&path.to_string_lossy());
    let cannot_read = |error: io::Error| anyhow!(lang().cannot_read(&name, &error.to_string()));
    ensure!(path.metadata().map_err(cannot_read)?.len() <= limit_mib << 20, lang().input_too_large(&name, limit_mib));
    let text = clean_text(&std::fs::read(&path).map_err(cannot_read)?);
    Ok((text, name))
}

/// Rewrites a lesson file as `extend` makes it, or starts one.
pub fn add_stop(typed: String, extend: impl Fn(&[u8], ReadFile) -> Result<Vec<u8>, String>) -> Saved {
    let path = if Path::new(&typed).extension().is_none() { format!("{typed}.md") } else { typed };
    let add = |path: &Path| {
        let old = lesson_so_far(path)?;
        let new = extend(&old, &|board, limit_mib| board_beside(path, board, limit_mib)).map_err(io::Error::other)?;
        write_whole(path, new, true)
    };
    let is_new = !Path::new(&path).exists();
    match add(Path::new(&path)) {
        Ok(_) => Saved::StopAdded { path, is_new },
        Err(error) => Saved::Failed { path, cause: error.to_string() },
    }
}

/// What a lesson file holds, or the title of a new one.
fn lesson_so_far(path: &Path) -> io::Result<Vec<u8>> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["md", "markdown", "txt"].contains(&ending.as_str()) {
        return Err(io::Error::other(lang().not_markdown()));
    }
    check_writable(path)?;
    match path.metadata() {
        Ok(file) if file.len() > LIMIT_MIB << 20 => Err(io::Error::other(lang().lesson_too_large(LIMIT_MIB))),
        Ok(_) => std::fs::read(path),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Ok(format!("# {}\n", path.file_stem().unwrap_or_default().to_string_lossy()).into_bytes())
        }
        Err(error) => Err(error),
    }
}

/// Saves the board in view in the working folder, under a name that is not taken.
pub fn save_picture(app: &App) -> Saved {
    let Some((stem, still)) = export::in_view(app) else { return Saved::NoBoard };
    save_under_free_name(&stem, "svg", &still.svg())
}

pub fn save_under_free_name(stem: &str, ending: &str, text: &str) -> Saved {
    let mut copy: u32 = 1;
    loop {
        let name = if copy == 1 { format!("{stem}.{ending}") } else { format!("{stem}-{copy}.{ending}") };
        match save_board(name, text, false) {
            Saved::Exists(_) => copy += 1,
            saved => return saved,
        }
    }
}
