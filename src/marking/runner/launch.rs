//! One command to run for a student's program, and all that it is given.

use std::ffi::OsString;
use std::time::Duration;

use super::scratch::ScratchFile;
use super::toolchain::Toolchain;
use super::workspace::Workspace;

/// What a process is, for the few things that differ in confining it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It must be able to make a file executable.
    Compiler,
    Program,
    /// It reserves far more memory than it uses.
    SanitizedProgram,
}

pub struct Launch<'a> {
    pub workspace: &'a Workspace,
    pub toolchain: &'a Toolchain,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux confines"))]
    pub purpose: Purpose,
    pub is_confined: bool,
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub input: &'a str,
    pub trace: Option<&'a ScratchFile>,
    pub time_limit: Duration,
}
