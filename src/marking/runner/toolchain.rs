//! The files and the commands that build and run a program in each language.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::driver;
use super::syntax::{Syntax, ancestors, children, field};
use crate::engine::board::Size;
use crate::marking::program::Language;

/// What the copy is called, so that no file name of the user's reaches a command line.
const STEM: &str = "queens_program";
/// The status with which `probe.py` reports a syntax error.
pub const PYTHON_DOES_NOT_COMPILE: i32 = 97;

/// How to build and run one copy, in the folder that holds its files.
#[derive(Default)]
pub struct Recipe {
    /// The copy's name, as messages give it.
    pub name: String,
    pub files: Vec<(String, String)>,
    /// Empty if there is nothing to build.
    pub build: Vec<OsString>,
    pub run: Vec<OsString>,
}

/// Where a copy comes from and where it is built.
#[derive(Clone, Copy)]
pub struct Places<'a> {
    /// The student's folder, for their own headers and modules.
    pub home: &'a Path,
    pub work: &'a Path,
}

impl Recipe {
    /// For `text`, which is the source with or without probes. `None` if the compiler is missing.
    pub fn of(syntax: &Syntax, text: &str, size: Size, places: Places) -> Option<Self> {
        let driver = driver::code(syntax, size);
        let driver = driver.as_deref();
        let whole = |text: &str| format!("{text}{}", driver.unwrap_or_default());
        match syntax.language {
            Language::Python => Self::python(whole(syntax.text), whole(text), driver, places),
            Language::C | Language::Cpp => Self::c(syntax, text, driver, places),
            Language::Java => Self::java(syntax, whole(text), driver),
            Language::JavaScript => Self::javascript(syntax, whole(text)),
        }
    }

    fn python(plain: String, probed: String, driver: Option<&str>, places: Places) -> Option<Self> {
        let name = format!("{STEM}.py");
        let mut files = vec![(name.clone(), plain), ("probed.txt".to_owned(), probed)];
        files.push(file("probe.py", include_str!("../../../assets/probes/probe.py")));
        files.extend(driver.map(|_| file("judge.py", include_str!("../../../assets/probes/judge.py"))));
        // On Windows, `python3` is often only a link to the store.
        let names: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
        let mut run = command(names, &["-B", "-X", "utf8", "probe.py", &name, "probed.txt"])?;
        run.push(places.home.into());
        Some(Self { name, files, build: Vec::new(), run })
    }

    fn c(syntax: &Syntax, text: &str, driver: Option<&str>, places: Places) -> Option<Self> {
        let (compilers, extension) = match syntax.language {
            Language::C => (["cc", "gcc", "clang"], "c"),
            _ => (["c++", "g++", "clang++"], "cpp"),
        };
        let (name, program) = (format!("{STEM}.{extension}"), format!("{STEM}{}", env::consts::EXE_SUFFIX));
        let includes = if driver.is_some() { include_str!("../../../assets/probes/judge.h") } else { "" };
        // A copy without probes must compile, or fail to, just as the student's file does.
        let probes = if text == syntax.text { "" } else { include_str!("../../../assets/probes/probe.h") };
        let mut build = command(&compilers, &["-w", "-include", "probe.h", &name, "-lm", "-o", &program])?;
        build.extend(["-iquote".into(), places.home.into()]);
        let files = vec![
            (name.clone(), format!("{text}{}", driver.unwrap_or_default())),
            ("probe.h".to_owned(), format!("{includes}{probes}")),
        ];
        Some(Self { name, files, build, run: vec![places.work.join(program).into()] })
    }

    fn java(syntax: &Syntax, text: String, driver: Option<&str>) -> Option<Self> {
        let top = children(syntax.root());
        let is_public = |node: &&tree_sitter::Node| {
            children(**node)
                .first()
                .is_some_and(|it| it.kind() == "modifiers" && syntax.text_of(*it).contains("public"))
        };
        let public_class = top.iter().find(is_public).map(|&class| syntax.field_text(class, "name"));
        let name = format!("{}.java", public_class.filter(|name| !name.is_empty()).unwrap_or(STEM));
        let main = syntax.functions().find(|&(_, name)| name == "main").map(|(main, _)| {
            let classes = ancestors(main).filter_map(|node| field(node, &["name"])).map(|name| syntax.text_of(name));
            classes.collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>().join("$")
        });
        let main = main.or(driver.map(|_| driver::JAVA_CLASS.to_owned())).or(public_class.map(str::to_owned));
        let package = top.iter().find(|node| node.kind() == "package_declaration").and_then(|&it| children(it).pop());
        let package = package.map(|name| format!("{}.", syntax.text_of(name))).unwrap_or_default();
        let main = format!("{package}{}", main.as_deref().unwrap_or("Main"));

        let text = if driver.is_some() { driver::with_java_imports(&text, syntax) } else { text };
        let probes = package.strip_suffix('.').map(|package| format!("package {package};")).unwrap_or_default();
        let probes = probes + include_str!("../../../assets/probes/probe.java");
        let options =
            ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-XX:-UsePerfData"];
        let mut build = command(&["javac"], &["-encoding", "UTF-8", "-nowarn", "-d", ".", &name, "QueensProbe.java"])?;
        build.extend(options.iter().chain(&["-XX:TieredStopAtLevel=1"]).map(|option| format!("-J{option}").into()));
        let run = command(&["java"], &[&options[..], &["-cp", ".", &main]].concat())?;
        Some(Self { files: vec![(name.clone(), text), file("QueensProbe.java", &probes)], name, build, run })
    }

    fn javascript(syntax: &Syntax, text: String) -> Option<Self> {
        let is_module =
            children(syntax.root()).iter().any(|it| matches!(it.kind(), "import_statement" | "export_statement"));
        let name = format!("{STEM}.{}", if is_module { "mjs" } else { "cjs" });
        let build = command(&["node", "nodejs"], &["--check", &name])?;
        let run = command(&["node", "nodejs"], &["--require", "./probe.cjs", &name])?;
        let files = vec![(name.clone(), text), file("probe.cjs", include_str!("../../../assets/probes/probe.js"))];
        Some(Self { name, files, build, run })
    }
}

fn file(name: &str, text: &str) -> (String, String) {
    (name.to_owned(), text.to_owned())
}

/// The first of these programs that is on the PATH, and its arguments.
fn command(names: &[&str], arguments: &[&str]) -> Option<Vec<OsString>> {
    let path = env::var_os("PATH")?;
    let find = |name: &&str| -> Option<PathBuf> {
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        env::split_paths(&path).map(|folder| folder.join(&file)).find(|program| program.is_file())
    };
    let program = std::path::absolute(names.iter().find_map(find)?).ok()?;
    Some([program.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect())
}
