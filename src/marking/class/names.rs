//! What a file's name says: that it is nobody's work, or an archive.

/// Folders that an editor, a system or a package manager has made.
#[rustfmt::skip]
const LITTER_FOLDERS: [&str; 17] = [
    "__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "CMakeFiles", "cmake-build-debug",
    "cmake-build-release", "nbproject", "$RECYCLE.BIN", ".git", ".idea", ".vs", ".vscode", ".venv",
    ".ipynb_checkpoints", ".pytest_cache",
];
const LITTER_FILES: [&str; 5] = ["thumbs.db", "desktop.ini", ".ds_store", ".gitignore", ".gitattributes"];
/// What a virtual environment of Python's has at its top, whatever it is called.
const OF_ENVIRONMENTS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];

/// Whether a file or a folder of this name is nobody's work. A student's own name may start with a dot.
pub fn is_litter(name: &str) -> bool {
    let is_hidden_twin = name.starts_with("._") || name.starts_with("~$");
    is_hidden_twin || LITTER_FOLDERS.contains(&name) || LITTER_FILES.contains(&name.to_lowercase().as_str())
}

/// The virtual environment, with its closing `/`, that a path shows there to be.
pub fn environment_of(path: &str) -> Option<&str> {
    let ends = OF_ENVIRONMENTS.iter().filter_map(|name| path.find(&format!("/{name}")));
    ends.min().map(|end| &path[..=end])
}

pub fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// An archive that we cannot open.
pub fn is_other_archive(name: &str) -> bool {
    [".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

/// `hw` from `hw.py` or `hw.py.txt`.
pub fn stem(name: &str) -> &str {
    let name = name.strip_suffix(".txt").filter(|rest| rest.contains('.')).unwrap_or(name);
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}
