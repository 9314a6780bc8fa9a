//! Files are written whole, through links, and keep their mode.

#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;

use rustix::process::{Pid, Signal, kill_process};

use crate::{command, run_in};

#[test]
fn overwriting_keeps_the_mode() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.svg");
    for mode in [0o600, 0o664, 0o666] {
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        assert_eq!(run_in(folder.path(), "export 4 a.svg").0, 0);
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn links_stay_even_if_they_dangle_or_loop() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("in")).unwrap();
    let links = [("a.svg", "in/b.svg"), ("in/b.svg", "c.svg"), ("loop.svg", "loop.svg"), ("lost.svg", "no/d.svg")];
    links.iter().for_each(|(link, target)| symlink(target, path(link)).unwrap());
    for (name, status) in [("a.svg", 0), ("loop.svg", 2), ("lost.svg", 2)] {
        assert_eq!(run_in(folder.path(), &format!("export 4 {name}")).0, status, "{name}");
    }
    assert!(links.iter().all(|(link, _)| path(link).is_symlink()));
    assert!(fs::read_to_string(path("in/c.svg")).unwrap().contains("</svg>"));
}

#[test]
fn an_interrupt_leaves_no_temporary_file() {
    let mut interrupted = 0;
    for signal in [Signal::INT, Signal::TERM].repeat(4) {
        let folder = tempfile::tempdir().unwrap();
        let has_hidden = || {
            let mut entries = fs::read_dir(folder.path()).unwrap().flatten();
            entries.any(|entry| entry.file_name().to_string_lossy().starts_with('.'))
        };
        let mut child = command("export a.html --from 1 --to 1000").current_dir(folder.path()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            if has_hidden() {
                kill_process(Pid::from_child(&child), signal).unwrap();
                break;
            }
        }
        interrupted += usize::from(child.wait().unwrap().signal().is_some());
        assert!(!has_hidden());
    }
    assert!(interrupted > 0);
}
