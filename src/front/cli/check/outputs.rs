//! Plain `check`: marks files of output.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::table::{self, Standings};
use super::{json, words};
use crate::engine::board::Coords;
use crate::front::cli::{input, lang};
use crate::marking::check::{Task, judge};

const LIMIT_MIB: u64 = 256;

pub struct OutputMarker {
    pub task: Task,
    pub json: bool,
    pub coords: Coords,
}

impl OutputMarker {
    /// With several files there is a line for each, and one that cannot be checked does not stop the rest.
    pub fn mark(&self, mut paths: Vec<PathBuf>) -> Result<()> {
        if paths.is_empty() {
            paths.push(input::STANDARD_INPUT.into());
        }
        if paths == [Path::new(input::STANDARD_INPUT)] && io::stdin().is_terminal() {
            _ = writeln!(io::stderr(), "{}", lang().check_waiting());
        }
        let width = if paths.len() > 1 { paths.iter().map(|path| input::name(path).width()).max() } else { None };
        let mut standings = Standings::default();
        // One at a time, since each may be very large.
        let work = |_, path: &PathBuf| self.mark_one(path, width);
        table::in_order(&paths, 1, work, |(text, result)| {
            standings.add(result);
            text.map_or(Ok(()), |text| table::print(&text))
        })?;
        if paths.len() > 1 && !self.json {
            table::remark(&lang().check_class(standings.passed.into(), standings.marked.into()));
        }
        standings.status()
    }

    /// What to print, and whether the file passes or why it has no verdict.
    fn mark_one(&self, path: &Path, width: Option<usize>) -> (Option<String>, Result<bool, String>) {
        let name = &input::name(path);
        let text = input::read_text(path, LIMIT_MIB);
        let report = text.as_ref().map(|text| judge(text, self.task.hints));
        let verdict = match &report {
            Ok(report) if report.has_verdict() => Ok(report),
            Ok(report) => Err(words::no_board(report, name, self.task.hints.size)),
            Err(error) => Err(error.to_string()),
        };
        let said = match (&verdict, width) {
            _ if self.json => {
                let diagnosis = report.as_ref().ok().and_then(|report| report.diagnosis);
                Some(json::output_line(&verdict, diagnosis, path, self.task))
            }
            (_, Some(width)) => Some(words::brief(&verdict, name, width, self.task)),
            (Ok(report), None) => Some(words::full(report, name, self.coords, self.task)),
            (Err(_), None) => None,
        };
        (said, verdict.map(|report| report.passes(self.task)))
    }
}
