//! The rules of running that need no compiler: which files make a program, what it is given, and how it ended.

use std::time::Duration;

use super::file_source::{FileSource, NoFiles};
use super::{Bundle, Project, RunOptions, obstacle};
use crate::marking::check::Task;
use crate::marking::program::{Obstacle, RunEnd};

struct Files(&'static [(&'static str, &'static str)]);

impl FileSource for Files {
    fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.0.iter().find(|(own, _)| *own == name).map(|(_, text)| text.as_bytes().to_vec())
    }

    fn names(&self) -> Vec<String> {
        self.0.iter().map(|(name, _)| name.to_string()).collect()
    }
}

fn options(input: Option<&str>) -> RunOptions {
    let input = input.map(str::to_owned);
    RunOptions { task: Task::default(), input, arguments: Vec::new(), time_limit: Duration::ZERO, is_confined: true }
}

#[test]
fn a_program_takes_only_the_files_that_it_names_or_needs() {
    let folder = Files(&[
        ("board.py", "import rules"),
        ("rules.py", ""),
        ("other.py", "print(1)"),
        ("safe.h", "int safe(int);"),
        ("safe.c", "int safe(int c) { return 1; }"),
        ("second.c", "int main() {}"),
        ("Board.java", "class Board {}"),
        ("Unused.java", "class Unused {}"),
    ]);
    for (name, text, expected) in [
        ("main.py", "import board, os", &["board.py", "main.py", "rules.py"][..]),
        ("main.py", "print('other')", &["main.py"]),
        ("main.c", "#include \"safe.h\"\nint main() { safe(1); }", &["main.c", "safe.c", "safe.h"]),
        ("Main.java", "class Main { Board board; }", &["Board.java", "Main.java"]),
    ] {
        let bundle = Bundle::gather(name, text.as_bytes(), &folder).unwrap();
        let mut names: Vec<&str> = bundle.names().collect();
        names.sort_unstable();
        assert_eq!(names, expected, "{text}");
    }
}

#[test]
fn a_program_is_given_n_unless_the_user_gave_it_something() {
    for (text, input, expected) in [
        ("n = int(input())", None, ("8", true)),
        ("n = int(input())", Some("6"), ("6", false)),
        ("n = input()\nk = input()", Some("5\r\ny"), ("5\ny", false)),
    ] {
        let bundle = Bundle::gather("a.py", text.as_bytes(), &NoFiles).unwrap();
        let options = options(input);
        let first = Project::new(&bundle, &options).feeds().remove(0);
        assert_eq!((first.input.trim_end(), first.is_ours), expected, "{text}");
    }
}

#[test]
fn a_crash_lies_with_the_marker_only_if_its_message_says_so() {
    let bundle = Bundle::gather("a.py", b"print(1)", &NoFiles).unwrap();
    let options = options(None);
    let project = Project::new(&bundle, &options);
    let missing = |name: &str| Some(Obstacle::Missing(name.to_owned()));
    for (said, expected) in [
        ("ModuleNotFoundError: No module named 'numpy'", missing("numpy")),
        ("a.c:1:10: fatal error: graphics.h: No such file or directory", missing("graphics.h")),
        ("Error: Cannot find module '/tmp/x/helper.js'", missing("helper.js")),
        ("NameError: name 'xrange' is not defined", Some(Obstacle::Python2)),
        ("EOFError: EOF when reading a line", Some(Obstacle::MoreInput)),
        ("_tkinter.TclError: no display name", Some(Obstacle::NoScreen)),
        ("PermissionError: [Errno 13] Permission denied", Some(Obstacle::HeldBack)),
        ("OSError: [Errno 28] No space left on device", Some(Obstacle::NoSpace)),
        ("IndexError: list index out of range", None),
        ("RecursionError: maximum recursion depth exceeded", None),
    ] {
        assert_eq!(obstacle::of(said.as_bytes(), RunEnd::Crashed, &project), expected, "{said}");
        assert_eq!(obstacle::of(said.as_bytes(), RunEnd::Ok, &project), None, "{said}");
    }
}

#[test]
#[cfg(unix)]
fn a_status_alone_is_no_crash() {
    use std::os::unix::process::ExitStatusExt;

    use crate::marking::program::Language::{C, JavaScript, Python};
    use crate::marking::program::Limit;

    const SEGMENTATION_FAULT: i32 = 11;
    let code = |code: i32| code << 8;
    for (language, status, errors, end, is_deliberate) in [
        (C, code(0), "a warning", RunEnd::Ok, false),
        (C, code(92), "", RunEnd::Ok, true),
        (C, SEGMENTATION_FAULT, "", RunEnd::Crashed, false),
        (Python, code(1), "Done", RunEnd::Crashed, true),
        (Python, code(1), "Traceback (most recent call last):\nKeyError", RunEnd::Crashed, false),
        (Python, code(1), "Traceback (most recent call last):\nMemoryError", RunEnd::Exceeded(Limit::Memory), false),
        (JavaScript, code(1), "\nSyntaxError: Unexpected token\n    at x", RunEnd::CompileError, false),
        (JavaScript, code(1), "\nSyntaxError: Unexpected end of JSON\n    at x", RunEnd::Crashed, false),
    ] {
        let status = Ok(std::process::ExitStatus::from_raw(status));
        let exit = super::process::Exit {
            status,
            output: Vec::new(),
            errors: errors.into(),
            took: Duration::ZERO,
            has_read_input: false,
        };
        assert_eq!(
            (obstacle::end_of(&exit, language), obstacle::is_deliberate(&exit)),
            (end, is_deliberate),
            "{errors}"
        );
    }
}
