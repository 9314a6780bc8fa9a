//! Wrong calls, output that goes nowhere, and the program's own documentation.

use std::io::Read;
use std::process::Stdio;

use crate::{command, outcome, printed, run};

#[test]
fn a_wrong_call_gets_a_line_or_two_naming_the_value_and_what_is_allowed() {
    for (args, phrases) in [
        ("0", ["'0'", "1 to 32"]),
        ("-3", ["'-3'", "1 to 32"]),
        ("solve 33", ["'33'", "1 to 32"]),
        ("slove", ["'slove'", "solve, count"]),
        ("--step abc", ["'abc'", "whole number"]),
        ("--step 1,9,31", ["'1,9,31'", "one number"]),
        ("solve --nth 1,2", ["'1,2'", "one number"]),
        ("--solution 0", ["'0'", "from 1"]),
        ("--speed 0", ["'0'", "max"]),
        ("--step 1 --solution 1", ["--step", "--solution"]),
        ("--theme pink", ["'pink'", "high-contrast"]),
        ("--lang fr", ["'fr'", "en, zh"]),
        ("--stpe 3", ["--stpe", "--step"]),
        ("count --zzz", ["--zzz", "--distinct"]),
        ("--pin 0,0 solve", ["--pin", "queens solve"]),
        ("solve --pin 8,0", ["8,0", "0,0 to 7,7"]),
        ("solve --pin 0,0 --pin c6", ["0,0", "2,2"]),
        ("solve --pin 1,1 --block 1,1", ["1,1", "blocked"]),
        ("solve --block x", ["'x'", "d5"]),
        ("33 --lang zh", ["33", "1 到 32"]),
        ("export", ["OUT", "missing"]),
        ("", ["queens solve", "queens trace"]),
    ] {
        let (status, stdout, stderr) = run(args);
        assert_eq!((status, stdout.as_str()), (2, ""), "{args}");
        assert!(
            stderr.lines().count() <= 2 && phrases.iter().all(|phrase| stderr.contains(phrase)),
            "{args}: {stderr}"
        );
    }
}

#[test]
fn an_empty_variable_is_ignored_and_a_wrong_one_is_named() {
    let with = |value| outcome(command("count").env("QUEENS_THEME", value).env("QUEENS_COORDS", "").output().unwrap());
    assert_eq!(with(""), (0, "92\n".to_owned(), String::new()));
    assert!(with("pink").2.contains("'pink' is not valid for QUEENS_THEME"));
}

#[test]
fn control_characters_in_a_value_are_spelled_out() {
    for flag in ["--pin", "--format", "--board", "--nth"] {
        let (status, _, stderr) = run(&format!("solve {flag} \x1b[2J\x07"));
        assert!(status == 2 && !stderr.contains(['\x1b', '\x07']), "{stderr:?}");
    }
}

#[test]
fn a_reader_that_leaves_ends_it_quietly() {
    for args in ["solve 20", "trace 32", "trace 32 --json"] {
        let mut child = command(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        assert_eq!(outcome(child.wait_with_output().unwrap()), (0, String::new(), String::new()), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let boards = concat!("check ", env!("CARGO_MANIFEST_DIR"), "/tests/boards/fen.txt");
    for args in ["solve", "count", "trace", "man", "completions bash", "--help", boards] {
        let (status, _, stderr) =
            outcome(command(args).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap());
        assert!(status == 2 && stderr.contains("cannot write to standard output"), "{args}: {stderr}");
    }
}

#[test]
fn help_in_chinese_has_none_of_claps_english() {
    for name in ["", "solve", "count", "trace", "check", "export", "completions", "man"] {
        let help = printed(&format!("{name} --lang zh --help"));
        assert!(help.contains("用法：") && help.contains("通用") && help.contains("zero"), "{help}");
        for word in ["Usage", "Options", "Arguments", "Commands", "Print", "default", "possible", "env:", "解法"] {
            assert!(!help.contains(word), "{word} in {help}");
        }
    }
}

#[test]
fn help_lists_positional_arguments_in_their_order() {
    let help = printed("debug --help");
    assert!(help.find("\n  <PROGRAM>").unwrap() < help.find("\n  [ARGS]").unwrap(), "{help}");
}

#[test]
#[cfg(unix)]
fn the_locale_is_read_as_gettext_reads_it() {
    for (variables, is_chinese) in [
        ("LC_ALL=C LANGUAGE=zh_CN", false),
        ("LANG=C.UTF-8 LANGUAGE=zh_CN", false),
        ("LANG=en_US.UTF-8 LANGUAGE=fr:zh_CN:en", true),
        ("LANG=zh_CN.UTF-8 LANGUAGE=en:zh_CN", false),
        ("LANG=zh_CN.UTF-8 LC_ALL= LANGUAGE=", true),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=en_GB", false),
        ("LC_ALL=zh_TW LC_MESSAGES=en_GB", true),
    ] {
        let variables = variables.split(' ').map(|pair| pair.split_once('=').unwrap());
        let (_, _, stderr) = outcome(command("33").env_clear().envs(variables).output().unwrap());
        assert_eq!(stderr.starts_with("错误"), is_chinese, "{stderr}");
    }
}

#[test]
fn every_flag_is_in_the_man_page_the_completions_and_the_docs() {
    let man = printed("man").replace("\\-", "-");
    let docs = [
        include_str!("../../docs/commands.md"),
        include_str!("../../docs/check.md"),
        include_str!("../../docs/marking.md"),
    ]
    .concat();
    let scripts = ["bash", "zsh", "fish", "powershell", "elvish"].map(|shell| printed(&format!("completions {shell}")));
    let mut flags = 0;
    for name in ["", "solve", "count", "trace", "check", "export", "debug", "lesson"] {
        let help = printed(&format!("{name} --help"));
        for flag in help.lines().filter_map(|line| line.trim_start().strip_prefix("--")?.split(' ').next()) {
            assert!(man.contains(&format!("--{flag}")) && docs.contains(&format!("--{flag}")), "--{flag}");
            assert!(scripts.iter().all(|script| script.contains(flag)), "--{flag}");
            flags += 1;
        }
    }
    assert!(flags > 50 && man.contains(".TH queens 1"));
}
