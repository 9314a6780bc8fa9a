//! How Moodle and Canvas name what students hand in, and which names are nobody's work.

/// Folders that an editor, a system or a package manager has made.
#[rustfmt::skip]
const LITTER_FOLDERS: [&str; 10] = [
    "__MACOSX", "__pycache__", "node_modules", "venv", "site-packages", "CMakeFiles", "cmake-build-debug",
    "cmake-build-release", "nbproject", "$RECYCLE.BIN",
];
const LITTER_FILES: [&str; 2] = ["thumbs.db", "desktop.ini"];

/// Whose a file or a folder at the top of a download is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    pub id: String,
    /// What the student called it; empty for Moodle's folder.
    pub own_name: String,
}

pub fn label(top: &str) -> Option<Label> {
    moodle(top).or_else(|| canvas(top))
}

/// `NAME_ID_assignsubmission_file`, then perhaps `_` and the file's own name. A team with no group has no ID.
fn moodle(top: &str) -> Option<Label> {
    let (who, rest) = top.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_digits(id)).unwrap_or((who, ""));
    let own_name = rest.split_once('_').map_or("", |(_plugin, own_name)| own_name);
    Some(Label { name: name.to_owned(), id: id.to_owned(), own_name: own_name.to_owned() })
}

/// `name_ID_NUMBER_hw.py`, with `LATE` after the name if late, and `anon_ID` for both when marking is anonymous. A
/// text or a link that was handed in is `name_ID_text.html` or `name_ID_link.html`.
fn canvas(top: &str) -> Option<Label> {
    let parts: Vec<&str> = top.split('_').collect();
    let at = (1..parts.len().saturating_sub(1)).find(|&at| {
        let is_id = is_digits(parts[at]) || parts[at - 1] == "anon";
        let is_upload = is_digits(parts[at + 1]) && at + 2 < parts.len();
        is_id && (is_upload || matches!(parts[at + 1..], ["text.html" | "link.html"]))
    })?;
    let name: Vec<&str> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
    let name = name.join("_");
    // Canvas writes every name in small letters.
    if name.is_empty() || name != name.to_lowercase() {
        return None;
    }
    let own_name = if is_digits(parts[at + 1]) { parts[at + 2..].join("_") } else { parts[at + 1].to_owned() };
    Some(Label { name, id: parts[at].to_owned(), own_name: without_resubmission(&own_name) })
}

/// Canvas makes `Board-2.java` of a file that is handed in again, which the other files know as `Board.java`.
fn without_resubmission(name: &str) -> String {
    let parts = name.rsplit_once('.').and_then(|(stem, extension)| Some((stem.rsplit_once('-')?, extension)));
    match parts {
        Some(((stem, number), extension)) if is_digits(number) && number.len() <= 2 => format!("{stem}.{extension}"),
        _ => name.to_owned(),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a file or a folder of this name is nobody's work.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || LITTER_FOLDERS.contains(&name)
        || LITTER_FILES.contains(&name.to_lowercase().as_str())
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
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

#[cfg(test)]
mod tests {
    #[test]
    fn labels_are_read_as_the_two_systems_write_them() {
        let cases = [
            ("Student A_101_assignsubmission_file", Some(["Student A", "101", ""])),
            ("学生乙_102_assignsubmission_file_", Some(["学生乙", "102", ""])),
            ("Student A_101_assignsubmission_file_my_hw.py", Some(["Student A", "101", "my_hw.py"])),
            ("Default group_assignsubmission_onlinetext", Some(["Default group", "", ""])),
            ("astudent_101_9001_hw_1_2_x.py", Some(["astudent", "101", "hw_1_2_x.py"])),
            ("astudent_LATE_101_9001_Board-2.java", Some(["astudent", "101", "Board.java"])),
            ("LATE_anon_x7Kp2_9001_hw.py", Some(["anon", "x7Kp2", "hw.py"])),
            ("astudent_101_link.html", Some(["astudent", "101", "link.html"])),
            ("lab_3_queens.py", None),
            ("student_1_2.py", None),
        ];
        for (top, expected) in cases {
            let label = super::label(top).map(|label| [label.name, label.id, label.own_name]);
            assert_eq!(label, expected.map(|parts| parts.map(str::to_owned)), "{top}");
        }
    }
}
