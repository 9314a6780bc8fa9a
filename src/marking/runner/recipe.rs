//! The files and the commands that build and run a copy of a program in each language.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::bundle::Bundle;
use super::file_source::{folder_of, last_part};
use super::toolchain::Toolchain;
use super::workspace::Workspace;
use crate::marking::code::{Syntax, driver, java, portable};
use crate::marking::program::{Language, MEMORY_LIMIT_MIB};

/// What the copy of the first file is called, so that no name of a student's starts a command's argument.
const STEM: &str = "queens_program";
/// The status with which `probe.py` reports a syntax error.
pub const PYTHON_DOES_NOT_COMPILE: i32 = 97;
/// What newer compilers refuse in C and older ones took. A GCC that does not know one of these passes over it.
const LENIENT_C: [&str; 4] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];
#[rustfmt::skip]
const CHECKS: [&str; 7] = [
    "-fsanitize=address,bounds,shift-exponent", "-fno-sanitize-recover=all", "-g1", "-Wreturn-type", "-Wuninitialized",
    "-Wempty-body", "-Wparentheses",
];
#[rustfmt::skip]
const JAVA_OPTIONS: [&str; 8] = [
    "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Duser.language=en",
    "-Djava.awt.headless=true", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xms16m",
];

macro_rules! probe {
    ($name:literal) => {
        include_str!(concat!("../../../assets/probes/", $name))
    };
}

/// What goes into a copy beside the student's own code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrumentation {
    Plain,
    Probed,
    /// The probes, and what shows the values of variables.
    Values,
    /// The compiler's warnings and its sanitizers.
    Checked,
}

/// The standards to try, the likeliest first. Compilers differ in which they take by default. These are the oldest
/// names for them: C17 added nothing to C11.
pub const fn standards(language: Language) -> &'static [&'static str] {
    match language {
        Language::C => &["-std=gnu11", "-std=gnu2x"],
        Language::Cpp => &["-std=gnu++1z", "-std=gnu++2a", "-std=gnu++11"],
        _ => &[""],
    }
}

#[derive(Default)]
pub struct Recipe {
    pub files: Vec<(PathBuf, String)>,
    /// Empty if there is nothing to build.
    pub build: Vec<OsString>,
    pub run: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
}

pub struct BuildRequest<'a> {
    pub bundle: &'a Bundle,
    pub syntaxes: &'a [Syntax<'a>],
    pub copy_names: &'a [String],
    pub toolchain: &'a Toolchain,
    pub workspace: &'a Workspace,
    /// The text of each file's copy.
    pub texts: &'a [String],
    pub instrumentation: Instrumentation,
    pub standard: &'a str,
}

/// Where each file's copy goes, from the program's own folder.
pub fn copy_names(bundle: &Bundle, syntaxes: &[Syntax]) -> Vec<String> {
    let name = |at: usize| {
        let syntax = &syntaxes[at];
        let path = &bundle.files[at].path;
        let extension = match syntax.language {
            Language::Java if at == 0 => return format!("{}.java", java::public_class(syntax).unwrap_or(STEM)),
            Language::Java => {
                return java::public_class(syntax).map_or(format!("{STEM}{at}.java"), |it| format!("{it}.java"));
            }
            _ if at > 0 => return path.clone(),
            Language::Python => "py",
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::JavaScript if path.ends_with(".mjs") || portable::is_module(syntax) => "mjs",
            Language::JavaScript => "cjs",
        };
        format!("{}{STEM}.{extension}", folder_of(path))
    };
    (0..syntaxes.len()).map(name).collect()
}

impl BuildRequest<'_> {
    pub fn recipe(&self) -> Recipe {
        let mut recipe = match self.bundle.language {
            Language::Python => return self.python(),
            Language::C | Language::Cpp => self.c(),
            Language::Java => self.java(),
            Language::JavaScript => self.javascript(),
        };
        recipe.files.extend(self.copies(&self.workspace.own()).zip(self.texts.iter().cloned()));
        recipe
    }

    fn copies<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = PathBuf> {
        self.copy_names.iter().map(|name| folder.join(name))
    }

    fn kit(&self, name: &str, text: &str) -> (PathBuf, String) {
        (self.workspace.kit().join(name), text.to_owned())
    }

    fn command(&self, arguments: &[&str]) -> Vec<OsString> {
        [self.toolchain.program.clone().into()].into_iter().chain(arguments.iter().map(OsString::from)).collect()
    }

    /// The student's own text stays in the folder, for messages to quote, and what is run stands in the kit.
    fn python(&self) -> Recipe {
        let own_texts = self.bundle.files.iter().map(|file| file.text.clone());
        let mut files: Vec<(PathBuf, String)> = self.copies(&self.workspace.own()).zip(own_texts).collect();
        files.extend(self.copies(&self.workspace.kit().join("copy")).zip(self.texts.iter().cloned()));
        files.push(self.kit("probe.py", probe!("probe.py")));
        if driver::is_needed(&self.syntaxes[0]) {
            files.push(self.kit("judge.py", probe!("judge.py")));
        }
        if self.instrumentation == Instrumentation::Values {
            files.push(self.kit("watch.py", probe!("watch.py")));
        }
        let mut run = self.command(&["-B", "-X", "utf8"]);
        run.extend([self.workspace.kit().join("probe.py").into(), self.copy_names[0].clone().into()]);
        // The order of a set must be the same when the program is run again, and a plot must not wait for a window.
        let settings = [("PYTHONHASHSEED", "0"), ("MPLBACKEND", "agg"), ("OPENBLAS_NUM_THREADS", "1")];
        Recipe { files, build: Vec::new(), run, environment: settings.map(|(name, value)| (name, value.into())).into() }
    }

    fn c(&self) -> Recipe {
        let bundle = self.bundle;
        let mut prelude = String::from("#define scanf_s scanf\n#define printf_s printf\n");
        if driver::is_needed(&self.syntaxes[0]) {
            prelude += probe!("judge.h");
        }
        if matches!(self.instrumentation, Instrumentation::Probed | Instrumentation::Values) {
            prelude += probe!("probe.h");
        }
        if self.instrumentation == Instrumentation::Values {
            prelude += probe!("watch.h");
        }
        let files = vec![
            self.kit("prelude.h", &prelude),
            self.kit("include/bits/stdc++.h", probe!("stdc++.h")),
            self.kit("include/conio.h", "#include <stdio.h>\n"),
        ];
        let mut build = self.command(&[self.standard, "-fpermissive", "-pipe"]);
        if bundle.language == Language::C {
            build.extend(LENIENT_C.map(OsString::from));
        }
        let checks: &[&str] = if self.instrumentation == Instrumentation::Checked { &CHECKS } else { &["-w"] };
        build.extend(checks.iter().map(OsString::from));
        let kit = self.workspace.kit();
        build.extend([
            "-include".into(),
            kit.join("prelude.h").into(),
            "-idirafter".into(),
            kit.join("include").into(),
        ]);
        for (file, name) in bundle.files.iter().zip(self.copy_names) {
            if file.is_included {
                build.extend(["-iquote".into(), format!("./{}", folder_of(name)).into()]);
            } else {
                build.push(format!("./{name}").into());
            }
        }
        let program = format!("{STEM}{}", env::consts::EXE_SUFFIX);
        build.extend(["-lm", "-o", &program].map(OsString::from));
        if self.texts.iter().any(|text| text.contains("thread") || text.contains("<future>")) {
            build.push("-pthread".into());
        }
        let environment = vec![("ASAN_OPTIONS", "detect_leaks=0:allocator_may_return_null=1".into())];
        Recipe { files, build, run: vec![self.workspace.own().join(program).into()], environment }
    }

    fn java(&self) -> Recipe {
        let heap = format!("-Xmx{}m", MEMORY_LIMIT_MIB / 2);
        let options = || JAVA_OPTIONS.iter().copied().chain([heap.as_str()]);
        let mut build =
            self.command(&["-encoding", "UTF-8", "-proc:none", "-Xlint:divzero,empty", "-Xmaxerrs", "9999"]);
        build.extend(options().chain(["-XX:TieredStopAtLevel=1"]).map(|option| format!("-J{option}").into()));
        build.extend(["-XDshould-stop.ifError=FLOW", "-cp", ".", "-d", "."].map(OsString::from));
        build.extend(self.copy_names.iter().map(OsString::from));
        let mut files = Vec::new();
        if self.instrumentation != Instrumentation::Plain {
            files.push(self.kit("Probe.java", probe!("Probe.java")));
        }
        if self.instrumentation == Instrumentation::Values {
            files.push(self.kit("Watch.java", probe!("Watch.java")));
        }
        build.extend(files.iter().map(|(path, _)| path.into()));

        let stem = |name: &str| last_part(name).split('.').next().unwrap_or_default().to_owned();
        let own_stem = stem(&self.bundle.files[0].path);
        let has_driver = driver::is_needed(&self.syntaxes[0]);
        let main = java::main_class(&self.syntaxes[0], &stem(&self.copy_names[0]), &own_stem, has_driver);
        let java = self.toolchain.program.with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
        let arguments = options().chain(["-Djava.io.tmpdir=.", "-cp", ".", &main]);
        let run = [java.into()].into_iter().chain(arguments.map(OsString::from)).collect();
        Recipe { files, build, run, environment: Vec::new() }
    }

    fn javascript(&self) -> Recipe {
        let watch = if self.instrumentation == Instrumentation::Values { probe!("watch.js") } else { "" };
        let mut files = vec![self.kit("probe.cjs", &format!("{}{watch}", probe!("probe.js")))];
        let has_modules = self.syntaxes[1..].iter().any(portable::is_module);
        let kind = if has_modules { "module" } else { "commonjs" };
        files.push((self.workspace.own().join("package.json"), format!("{{\"type\":\"{kind}\"}}")));
        let mut run = self.command(&[&format!("--max-old-space-size={}", MEMORY_LIMIT_MIB / 2), "--require"]);
        run.extend([self.workspace.kit().join("probe.cjs").into(), format!("./{}", self.copy_names[0]).into()]);
        // Node does not start if it may not read the settings of OpenSSL, which can be anywhere.
        Recipe { files, build: Vec::new(), run, environment: vec![("OPENSSL_CONF", "/dev/null".into())] }
    }
}
