//! What a confined program cannot do, tried on files and a listener of the test's own.

use std::collections::BTreeMap;
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use tempfile::TempDir;

use crate::programs::{can_confine, folder_with, marked, marker};
use crate::slips::{right_program, sized};
use crate::{command, outcome};

const HEADERS: &str = "#include <arpa/inet.h>\n#include <fcntl.h>\n#include <stdio.h>\n#include <stdlib.h>\n\
    #include <string.h>\n#include <sys/stat.h>\n#include <sys/un.h>\n#include <unistd.h>\n";

/// Prints each thing that it manages to do, and then crashes, so that the report quotes it.
const TRIES: &str = r#"
#define TRY(what, works) if (works) fputs("did " what "\n", stderr)
int main(int argc, char **argv) {
    struct sockaddr_in tcp = {AF_INET, htons(atoi(argv[1])), {htonl(INADDR_LOOPBACK)}}, udp = tcp;
    struct sockaddr_un local = {AF_UNIX};
    char environment[64];
    udp.sin_port = htons(atoi(argv[2]));
    chdir(argv[3]);
    strcpy(local.sun_path, "socket");
    sprintf(environment, "/proc/%d/environ", getppid());
    TRY("read", open("marks.txt", O_RDONLY) >= 0);
    TRY("list", open(".", O_RDONLY) >= 0);
    TRY("write", open("new.txt", O_WRONLY | O_CREAT, 0600) >= 0);
    TRY("chmod", chmod("marks.txt", 0640) == 0);
    TRY("truncate", truncate("marks.txt", 1) == 0);
    TRY("tcp", connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&tcp, sizeof tcp) == 0);
    TRY("udp", sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (void *)&udp, sizeof udp) == 1);
    TRY("unix", connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&local, sizeof local) == 0);
    TRY("getenv", getenv("TEACHERS_OWN"));
    TRY("environ", open(environment, O_RDONLY) >= 0);
    chdir(getenv("TMPDIR"));
    TRY("its own", open("own.txt", O_WRONLY | O_CREAT, 0600) >= 0 && open("input.txt", O_RDONLY) >= 0);
    return 1;
}"#;

#[test]
fn a_program_reaches_nothing_of_the_teachers() {
    let folder = folder_with("a.c", format!("{HEADERS}{TRIES}"));
    fs::write(folder.path().join("input.txt"), "6").unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let teachers = folder_with("marks.txt", "marks");
    let marks = teachers.path().join("marks.txt");
    fs::set_permissions(&marks, fs::Permissions::from_mode(0o600)).unwrap();
    let _local = UnixListener::bind(teachers.path().join("socket")).unwrap();
    let done = |option: &str| -> Vec<String> {
        let ports = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
        let mut call = command(&format!("check --run a.c {option} -- {} {}", ports[0], ports[1]));
        let said =
            outcome(call.arg(teachers.path()).current_dir(folder.path()).env("TEACHERS_OWN", "1").output().unwrap()).1;
        said.lines().filter_map(|line| line.trim().strip_prefix("did ")).map(str::to_owned).collect()
    };
    if can_confine() {
        assert_eq!(done(""), ["its own"]);
        assert_eq!((fs::read(&marks).unwrap().len(), fs::read_dir(teachers.path()).unwrap().count()), (5, 2));
    }
    // Each of them can be done by a program that is not confined.
    assert_eq!(done("--unconfined").len(), TRIES.matches("    TRY(").count());
}

#[test]
fn a_program_is_stopped_at_each_limit() {
    if !can_confine() {
        return;
    }
    let folder = TempDir::new().unwrap();
    let cases = [
        (
            "deleted",
            "for (int i = 0; i < 4; i++) { FILE *file = fopen(\"a\", \"w\"); unlink(\"a\"); for (int k = 0; k < 50; k++) fwrite(big, sizeof big, 1, file); }",
            "128 MiB of files",
        ),
        (
            "files",
            "for (int i = 0; i < 400; i++) { char name[9]; sprintf(name, \"%d\", i); write(creat(name, 0600), big, sizeof big); }",
            "128 MiB of files",
        ),
        (
            "memory",
            "for (int i = 0; i < 2000; i++) { char *more = malloc(1 << 20); if (!more) { fputs(\"MemoryError\", stderr); return 1; } more[0] = 1; }",
            "1024 MiB of memory",
        ),
        ("processes", "for (int i = 0; i < 100 && fork() > 0; i++);", "64 processes"),
        (
            "write",
            "int file = creat(\"out\", 0600); for (int i = 0; i < 400; i++) write(file, big, sizeof big);",
            "128 MiB of files",
        ),
    ];
    for (name, body, _) in cases {
        fs::write(
            folder.path().join(format!("{name}.c")),
            format!("{HEADERS}char big[1 << 20];\nint main(void) {{ {body} sleep(20); }}"),
        )
        .unwrap();
    }
    for (verdict, (_, _, limit)) in marked(folder.path(), ".").iter().zip(cases) {
        assert!(verdict["outcome"] == "fail" && verdict["summary"].as_str().unwrap().contains(limit), "{verdict}");
    }
}

#[test]
fn without_landlock_marking_must_be_asked_for_and_debugging_need_not() {
    let folder = folder_with("a.c", sized(&right_program("flags.c"), 6));
    let without_landlock = |args: &str| {
        let rules = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
        let absent = SeccompAction::Errno(libc::ENOSYS as u32);
        let filter =
            SeccompFilter::new(rules, SeccompAction::Allow, absent, std::env::consts::ARCH.try_into().unwrap());
        let filter: BpfProgram = filter.unwrap().try_into().unwrap();
        let mut call = command(args);
        // SAFETY: the filter was made beforehand, and applying it is two system calls.
        #[allow(unsafe_code)]
        unsafe {
            call.pre_exec(move || seccompiler::apply_filter(&filter).map_err(|_| std::io::ErrorKind::Other.into()));
        }
        outcome(call.current_dir(folder.path()).output().unwrap())
    };
    let (status, stdout, stderr) = without_landlock("check --run a.c");
    assert!(status == 2 && stdout.is_empty() && stderr.contains("--unconfined"), "{stderr}");
    assert_eq!((without_landlock("check --run a.c --unconfined").0, without_landlock("debug a.c").0), (0, 0));
}

#[test]
fn no_process_no_folder_and_no_half_report_outlives_a_run() {
    let wait_for = |condition: &dyn Fn() -> bool| {
        let began = Instant::now();
        while !condition() {
            assert!(began.elapsed() < Duration::from_secs(60));
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    let forks = "int main(void) { if (!fork()) dprintf(creat(\"pid\", 0600), \"%d\", getpid()); sleep(600); }";
    for signal in [None, Some(Signal::INT), Some(Signal::TERM), Some(Signal::HUP), Some(Signal::KILL)] {
        let folder = folder_with("a.c", format!("{HEADERS}{forks}"));
        let temporary = TempDir::new().unwrap();
        let mut call = marker(&format!("a.c --report marks --time-limit {}", if signal.is_some() { 60 } else { 1 }));
        let child =
            call.current_dir(folder.path()).env("TMPDIR", temporary.path()).stdout(Stdio::piped()).spawn().unwrap();
        let noted = std::cell::OnceCell::new();
        wait_for(&|| {
            let notes = fs::read_dir(temporary.path()).unwrap().map(|entry| entry.unwrap().path().join("own/pid"));
            let pid = notes.filter_map(|note| fs::read_to_string(note).ok()).find(|pid| !pid.is_empty());
            pid.is_some_and(|pid| noted.set(pid).is_ok())
        });
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&child), signal).unwrap();
        }
        assert!(!child.wait_with_output().unwrap().status.success());
        let state = format!("/proc/{}/stat", noted.get().unwrap());
        wait_for(&|| fs::read_to_string(&state).map_or(true, |state| state.contains(") Z")));
        let is_killed = signal == Some(Signal::KILL);
        if is_killed {
            fs::write(folder.path().join("a.c"), "int main(void) {}").unwrap();
            marker("a.c --report marks").current_dir(folder.path()).env("TMPDIR", temporary.path()).output().unwrap();
        }
        assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0, "{signal:?}");
        let has_report = signal.is_none() || is_killed;
        assert_eq!(fs::read_dir(folder.path().join("marks")).unwrap().count(), if has_report { 3 } else { 0 });
    }
}

#[test]
fn a_temporary_folder_behind_a_link_stays_off_the_page() {
    let says_where = "int main(void) { char here[999]; puts(getcwd(here, sizeof here)); puts(getenv(\"TMPDIR\")); }";
    let folder = folder_with("a.c", format!("{HEADERS}{says_where}"));
    let temporary = TempDir::new().unwrap();
    let [real, link] = ["the-real-one", "the-link"].map(|name| temporary.path().join(name));
    fs::create_dir(&real).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    marker("a.c --report marks").current_dir(folder.path()).env("TMPDIR", link).output().unwrap();
    let page = fs::read_to_string(folder.path().join("marks/a.html")).unwrap();
    assert!(page.contains(">.\n.\n<") && !page.contains("the-real-one") && !page.contains("the-link"));
}
