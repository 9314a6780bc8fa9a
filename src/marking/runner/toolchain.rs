//! Finds each language's compiler, and asks it where it keeps its files. One that does not answer is a stub.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use crate::marking::program::Language;

/// What a toolchain needs of the folder that it is installed in. That may be a home or a course's folder as well.
const INSTALLED: [&str; 8] = ["bin", "lib", "lib64", "libexec", "include", "conf", "release", "pyvenv.cfg"];
const ASK_PYTHON: &str = "import sys, site; assert sys.version_info >= (3, 8); \
    print(sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix, *sys.path, sep='\\n')";

#[derive(Debug, Default)]
pub struct Toolchain {
    /// The compiler, or the interpreter.
    pub program: PathBuf,
    /// What a confined process must be able to read, beyond the system's own folders.
    pub readable: BTreeSet<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Java's, such as 17.
    pub version: u32,
}

impl Toolchain {
    pub fn of(language: Language) -> Option<&'static Self> {
        static FOUND: [OnceLock<Option<Toolchain>>; 5] = [const { OnceLock::new() }; _];
        let names: &[&str] = match language {
            Language::Python => &["python3", "py", "python"],
            Language::C => &["cc", "gcc", "clang"],
            Language::Cpp => &["c++", "g++", "clang++"],
            Language::Java => &["javac"],
            Language::JavaScript => &["node", "nodejs"],
        };
        let ask = match language {
            Language::Python => Self::python,
            Language::C | Language::Cpp => Self::c,
            Language::Java => Self::java,
            Language::JavaScript => Self::node,
        };
        let find = || names.iter().flat_map(which::which_all).flatten().find_map(|program| ask(&program));
        FOUND[language as usize].get_or_init(find).as_ref()
    }

    fn at(program: &Path) -> Option<Self> {
        let mut toolchain = Self { program: std::path::absolute(program).ok()?, ..Self::default() };
        for program in [toolchain.program.clone(), program.canonicalize().ok()?] {
            if let Some(bin) = program.parent().filter(|folder| folder.ends_with("bin")) {
                toolchain.add_installation(bin.parent()?);
            }
            toolchain.readable.insert(program);
        }
        toolchain.add_libraries();
        Some(toolchain)
    }

    /// A toolchain may need the user's `LD_LIBRARY_PATH`. It gets the libraries in those folders, and nothing else there.
    fn add_libraries(&mut self) {
        let paths = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let folders: Vec<PathBuf> = env::split_paths(&paths).filter(|folder| folder.is_absolute()).collect();
        let files = folders.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
        let is_library = |file: &PathBuf| file.file_name().is_some_and(|name| name.to_string_lossy().contains(".so"));
        self.readable.extend(files.filter(|file| is_library(file) && file.is_file()));
        if let Some(paths) = env::join_paths(folders).ok().filter(|paths| !paths.is_empty()) {
            self.environment.push(("LD_LIBRARY_PATH", paths));
        }
    }

    fn add_installation(&mut self, folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            // A compiler that brings its own C library keeps it in a folder such as `x86_64-conda-linux-gnu`.
            if INSTALLED.contains(&name.as_str()) || name.contains("-linux-") {
                self.readable.insert(entry.path());
            }
        }
    }

    fn python(program: &Path) -> Option<Self> {
        let answer = ask(program, &["-E", "-X", "utf8", "-c", ASK_PYTHON])?;
        let [program, user_base, prefix, base_prefix, ref modules @ ..] = answer.lines().collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut toolchain = Self::at(Path::new(program))?;
        toolchain.add_installation(Path::new(prefix));
        toolchain.add_installation(Path::new(base_prefix));
        toolchain.readable.extend(modules.iter().map(PathBuf::from).filter(|folder| folder.is_absolute()));
        toolchain.environment.push(("PYTHONUSERBASE", user_base.into()));
        Some(toolchain)
    }

    fn c(program: &Path) -> Option<Self> {
        ask(program, &["-dumpversion"])?;
        Self::at(program)
    }

    /// The `java` on the PATH may be older than the compiler, so both are taken from the compiler's own home.
    fn java(program: &Path) -> Option<Self> {
        let answer = ask(program, &["-J-XshowSettings:properties", "-J-XX:TieredStopAtLevel=1", "-version"])?;
        let setting = |name: &str| answer.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
        let javac = Path::new(setting("java.home")?).join("bin").join(format!("javac{}", env::consts::EXE_SUFFIX));
        let mut toolchain = Self::at(&javac)?;
        toolchain.readable.append(&mut Self::at(program)?.readable);
        toolchain.version = setting("java.specification.version")?.parse().ok()?;
        Some(toolchain)
    }

    fn node(program: &Path) -> Option<Self> {
        Self::at(Path::new(ask(program, &["-p", "process.execPath"])?.lines().next()?))
    }
}

/// All that a program prints, if it ends well. It runs in its own folder, where no student's file can stand in for
/// one of its modules.
fn ask(program: &Path, arguments: &[&str]) -> Option<String> {
    let program = std::path::absolute(program).ok()?;
    let mut command = Command::new(&program);
    command.args(arguments).stdin(Stdio::null()).current_dir(program.parent()?);
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}
