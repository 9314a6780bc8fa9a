//! Writing files whole or not at all.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::screens::app::{App, Saved};
use crate::screens::export;
use crate::story::lesson::LIMIT_MIB;
use crate::text::i18n::Lang;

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

/// Rewrites a lesson file as `extend` makes it, or starts one.
pub fn add_stop(typed: String, lang: Lang, extend: impl Fn(&[u8]) -> Option<Vec<u8>>) -> Saved {
    let path = if Path::new(&typed).extension().is_none() { format!("{typed}.md") } else { typed };
    let add = |path: &Path| {
        if !path
            .extension()
            .is_some_and(|ending| ["md", "markdown", "txt"].iter().any(|own| ending.eq_ignore_ascii_case(own)))
        {
            return Err(io::Error::other(lang.not_markdown()));
        }
        check_writable(path)?;
        let old = match path.metadata() {
            Ok(file) if file.len() > LIMIT_MIB << 20 => return Err(ErrorKind::FileTooLarge.into()),
            Ok(_) => std::fs::read(path)?,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                format!("# {}\n", path.file_stem().unwrap_or_default().to_string_lossy()).into_bytes()
            }
            Err(error) => return Err(error),
        };
        write_whole(path, extend(&old).ok_or_else(|| io::Error::other(lang.stop_swallowed()))?, true)
    };
    match add(Path::new(&path)) {
        Ok(_) => Saved::StopAdded(path),
        Err(error) => Saved::Failed { path, cause: error.to_string() },
    }
}

/// Saves the board in view in the working folder, under a name that is not taken.
pub fn save_picture(app: &App) -> Saved {
    let Some((stem, still)) = export::in_view(&app.stage, app.desk.settings) else { return Saved::NoBoard };
    let svg = still.svg();
    let mut copy: u32 = 1;
    loop {
        let name = if copy == 1 { format!("{stem}.svg") } else { format!("{stem}-{copy}.svg") };
        match save_board(name, &svg, false) {
            Saved::Exists(_) => copy += 1,
            saved => return saved,
        }
    }
}
