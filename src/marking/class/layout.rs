//! How Moodle, Canvas, Blackboard and Brightspace name the things at the top of a download.

use std::collections::{BTreeMap, BTreeSet};

/// Brightspace's own list of what was handed in.
const BRIGHTSPACE_INDEX: &str = "index.html";

/// Whose a file or a folder at the top of a download is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    pub id: String,
    /// When it was handed in, where a download has several of a student's attempts.
    pub attempt: String,
    /// What the student called it; empty for a folder of the system's making.
    pub own_name: String,
    /// What the system's upload of feedback wants this student's page to be called.
    pub feedback: Option<String>,
}

/// The label of each thing at the top of a download, if one system's layout fits them all. The system's own files have
/// none.
pub fn labels<'a>(tops: &BTreeSet<&'a str>) -> Option<BTreeMap<&'a str, Label>> {
    let all = |read: fn(&str) -> Option<Label>, own_file: Option<&str>| {
        let labels = tops.iter().filter(|&&top| Some(top) != own_file).map(|&top| Some((top, read(top)?)));
        labels.collect::<Option<BTreeMap<&str, Label>>>().filter(|labels| !labels.is_empty())
    };
    all(moodle, None)
        .or_else(|| all(blackboard, None))
        .or_else(|| all(brightspace, Some(BRIGHTSPACE_INDEX)))
        .or_else(|| all(canvas, None).filter(is_canvas))
}

/// `NAME_ID_assignsubmission_file`, then perhaps `_` and the file's own name. A team with no group has no ID.
fn moodle(top: &str) -> Option<Label> {
    let (who, rest) = top.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_digits(id)).unwrap_or((who, ""));
    let own_name = rest.split_once('_').map_or("", |(_plugin, own_name)| own_name);
    // The upload splits this at each `_`, and before Moodle 4.1 needs the last one.
    let feedback = format!("{}_{id}_assignsubmission_file_/feedback.html", name.replace('_', " "));
    let feedback = (!id.is_empty()).then_some(feedback);
    Some(Label { name: name.into(), id: id.into(), own_name: own_name.into(), feedback, ..Label::default() })
}

/// `TITLE_username_attempt_2026-03-01-10-00-00_main.c`, and for each attempt a receipt that ends `-00.txt`.
fn blackboard(top: &str) -> Option<Label> {
    const TIME: &str = "9999-99-99-99-99-99";
    let fits = |(want, byte): (u8, u8)| want == byte || want == b'9' && byte.is_ascii_digit();
    // The word before the time is in the course's language.
    let is_time = |&at: &usize| top.len() > at + TIME.len() && TIME.bytes().zip(top[at..].bytes()).all(fits);
    let at = top.match_indices('_').map(|(at, _)| at + 1).find(is_time)?;
    let (title_and_user, _attempt) = top[..at - 1].rsplit_once('_')?;
    let (attempt, rest) = top[at..].split_at(TIME.len());
    let own_name = if rest == ".txt" { "receipt.txt" } else { rest.strip_prefix('_')? };
    // The title may have `_` in it, and so may a username. Taking too much is safe, since it mixes up nobody.
    let (_title, user) = title_and_user.split_once('_')?;
    Some(Label { name: user.into(), attempt: attempt.into(), own_name: own_name.into(), ..Label::default() })
}

/// `USER-FOLDER - Name - Mar 1, 2026 1000 AM`, which is a folder, or goes on with ` - ` and the file's own name.
fn brightspace(top: &str) -> Option<Label> {
    let mut parts = top.splitn(4, " - ");
    let (id, _folder) = parts.next()?.split_once('-').filter(|&(user, folder)| is_digits(user) && is_digits(folder))?;
    let name = parts.next()?.trim();
    let attempt = parts.next().filter(|time| time.contains(|c: char| c.is_ascii_digit()))?;
    let own_name = parts.next().unwrap_or_default();
    Some(Label { name: name.into(), id: id.into(), attempt: attempt.into(), own_name: own_name.into(), feedback: None })
}

/// `name_ID_UPLOAD_hw.py`, with `LATE` after the name if late, and `anon_ID` for both when marking is anonymous. A
/// text or a link that was handed in is `name_ID_text.html` or `name_ID_link.html`.
fn canvas(top: &str) -> Option<Label> {
    let parts: Vec<&str> = top.split('_').collect();
    let at = (1..parts.len()).find(|&at| is_digits(parts[at]) || parts[at - 1] == "anon")?;
    let name: Vec<&str> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
    let name = name.join("_");
    // Canvas writes every name in small letters, and drops spaces and punctuation.
    if name != name.to_lowercase() || name.contains(|c: char| c.is_ascii() && !c.is_alphanumeric() && c != '_') {
        return None;
    }
    let (own_name, feedback) = match parts[at + 1..] {
        [page @ ("text.html" | "link.html")] => (page.to_owned(), None),
        [upload, _, ..] if is_digits(upload) => {
            let feedback = format!("{}_feedback.html", parts[..=at + 1].join("_"));
            (without_resubmission(&parts[at + 2..].join("_")), Some(feedback))
        }
        _ => return None,
    };
    Some(Label { name, id: parts[at].into(), own_name, feedback, ..Label::default() })
}

/// Ordinary names such as `hw_3_2023001_name.py` have Canvas's shape. In a real download an ID has one name, an upload
/// has one number, and not everybody has the same name.
fn is_canvas(labels: &BTreeMap<&str, Label>) -> bool {
    let count = |values: &mut dyn Iterator<Item = &str>| values.collect::<BTreeSet<_>>().len();
    let names = count(&mut labels.values().map(|label| label.name.as_str()));
    let ids = count(&mut labels.values().map(|label| label.id.as_str()));
    let people: BTreeSet<(&str, &str)> =
        labels.values().map(|label| (label.name.as_str(), label.id.as_str())).collect();
    let uploads: Vec<&str> = labels.values().filter_map(|label| label.feedback.as_ref()?.rsplit('_').nth(1)).collect();
    let has_its_words = labels.iter().any(|(top, label)| label.name == "anon" || top.contains("_LATE_"));
    (names > 1 || has_its_words) && people.len() == ids && count(&mut uploads.iter().copied()) == uploads.len()
}

/// Canvas makes `Board-2.java` of a file that is handed in again, and from the eighth time `Board-<uuid>.java`. The
/// other files know it as `Board.java`.
fn without_resubmission(name: &str) -> String {
    const UUID: usize = 36;
    let Some((stem, extension)) = name.rsplit_once('.') else { return name.to_owned() };
    let before_uuid = stem.len().checked_sub(UUID + 1).and_then(|at| stem.split_at_checked(at));
    let is_uuid = |text: &str| text.starts_with('-') && text.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    let before_number = stem.rsplit_once('-').filter(|(_, number)| is_digits(number) && number.len() <= 2);
    match before_uuid.filter(|(_, rest)| is_uuid(rest)).or(before_number) {
        Some((stem, _)) => format!("{stem}.{extension}"),
        None => name.to_owned(),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    fn read(tops: &[&str]) -> Option<Vec<String>> {
        let labels = super::labels(&tops.iter().copied().collect())?;
        Some(
            tops.iter()
                .filter_map(|top| labels.get(top))
                .map(|it| format!("{}|{}|{}", it.name, it.id, it.own_name))
                .collect(),
        )
    }

    #[test]
    fn each_system_is_read_as_it_writes() {
        let downloads: [&[(&str, &str)]; _] = [
            &[
                ("Student A_101_assignsubmission_file", "Student A|101|"),
                (". 学生乙_102_assignsubmission_file_", ". 学生乙|102|"),
                ("Student A_101_assignsubmission_file_my_hw.py", "Student A|101|my_hw.py"),
                ("Default group_assignsubmission_onlinetext", "Default group||"),
            ],
            &[
                ("astudent_101_9001_hw_1_2_x.py", "astudent|101|hw_1_2_x.py"),
                ("bstudent_LATE_102_9002_Board-2.java", "bstudent|102|Board.java"),
                ("bstudent_LATE_102_9003_Main-0f8fad5b-d9cb-469f-a165-70867728950e.java", "bstudent|102|Main.java"),
                ("cstudent_103_link.html", "cstudent|103|link.html"),
            ],
            &[("LATE_anon_x7Kp2_9001_hw.py", "anon|x7Kp2|hw.py")],
            &[
                ("HW3_s1_attempt_2026-03-01-10-00-00_my_main.c", "s1||my_main.c"),
                ("HW3_s_2_attempt_2026-03-01-10-00-00.txt", "s_2||receipt.txt"),
                ("HW3_s3_尝试_2026-03-01-10-00-00_a.py", "s3||a.py"),
            ],
            &[
                ("11-500 - Student A - Mar 1, 2026 1000 AM", "Student A|11|"),
                ("12-500 - Student B - Mar 1, 2026 1005 AM - hw - final.py", "Student B|12|hw - final.py"),
            ],
        ];
        for download in downloads {
            let (tops, expected): (Vec<&str>, Vec<&str>) = download.iter().copied().unzip();
            assert_eq!(read(&tops).unwrap(), expected);
        }
        assert_eq!(read(&["index.html", "11-500 - A - Mar 1, 2026 1000 AM"]).unwrap(), ["A|11|"]);
    }

    #[test]
    fn a_layout_must_fit_all_of_a_download() {
        for tops in [
            ["hw_3_2023001_a.py", "hw_3_2023002_b.py"],
            ["hw_3_2023001_a.py", "hw_4_2023002_b.py"],
            ["hw_3_2023001_a.py", "lab_3_2023002_b.py"],
            ["a_2023001_3_hw.py", "b_2023002_3_hw.py"],
            ["astudent_101_9001_hw.py", "notes.docx"],
            ["A_101_assignsubmission_file", "bstudent_102_9002_hw.py"],
        ] {
            assert_eq!(read(&tops), None, "{tops:?}");
        }
    }
}
