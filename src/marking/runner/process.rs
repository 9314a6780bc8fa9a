//! Runs one command with no shell, within its limits, and ends all that it started.

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::launch::Launch;
use super::scratch::ScratchFile;
use super::usage::UsageMeter;
use super::workspace::is_ending;
use super::{Failure, confine};
use crate::engine::count::Monitor;
use crate::engine::count::workers::lock;
use crate::marking::program::{Limit, OUTPUT_LIMIT_MIB};

const OUTPUT_LIMIT: u64 = OUTPUT_LIMIT_MIB << 20;
/// A process that has only just begun is looked at often, since most end at once.
const SHORTEST_TICK: Duration = Duration::from_micros(200);
const LONGEST_TICK: Duration = Duration::from_millis(4);

pub struct Exit {
    /// How it ended by itself, or the limit at which it was stopped.
    pub status: Result<ExitStatus, Limit>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub took: Duration,
    pub has_read_input: bool,
}

impl Exit {
    pub fn is_success(&self) -> bool {
        self.status.is_ok_and(|status| status.success())
    }
}

impl Launch<'_> {
    pub fn run(&self, monitor: &Monitor) -> Result<Exit, Failure> {
        let mut input = ScratchFile::new(self.workspace, 0)?;
        input.file.write_all(self.input.as_bytes())?;
        let output = ScratchFile::new(self.workspace, 0)?;
        let errors = ScratchFile::new(self.workspace, 0)?;
        let mut command = self.command()?;
        command.stdin(input.reader()?.try_clone()?).stdout(output.file.try_clone()?).stderr(errors.file.try_clone()?);

        let began = Instant::now();
        let family = self.workspace.spawn(command)?;
        let group = lock(&family).id();
        let _lifeline = confine::end_with_us(group)?;
        let ours = [&input, &output, &errors].into_iter().chain(self.trace).map(|scratch| &scratch.file).collect();
        let mut meter = UsageMeter::new(group, self.workspace.own(), ours, self.time_limit);
        let mut wait = || loop {
            let status = lock(&family).try_wait()?;
            if output.length()? + errors.length()? > OUTPUT_LIMIT {
                return Ok(Err(Limit::Output));
            }
            match status {
                Some(status) if !status.success() && meter.has_filled_its_folder() => return Ok(Err(Limit::Files)),
                Some(status) => return Ok(Ok(status)),
                None => monitor.spend(0).map_err(|_| Failure::Stopped)?,
            }
            if let Some(limit) = meter.exceeded() {
                return Ok(Err(limit));
            }
            thread::sleep((began.elapsed() / 16).clamp(SHORTEST_TICK, LONGEST_TICK));
        };
        let status: Result<_, Failure> = wait();
        let took = began.elapsed();
        _ = lock(&family).start_kill();
        lock(&family).wait()?;
        if is_ending() {
            return Err(Failure::Stopped);
        }
        Ok(Exit {
            status: status?,
            output: output.bytes(OUTPUT_LIMIT)?,
            errors: errors.bytes(OUTPUT_LIMIT)?,
            took,
            // The process shares our place in the file.
            has_read_input: input.file.stream_position()? > 0,
        })
    }

    fn command(&self) -> Result<Command, Failure> {
        let own = self.workspace.own();
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&own);
        if self.is_confined {
            let mut path = OsString::from(self.toolchain.program.parent().unwrap_or(&own));
            path.push(":/usr/local/bin:/usr/bin:/bin");
            command.env_clear().env("PATH", path).env("HOME", &own);
        }
        // A compiler's messages are read in English, and one that is ended leaves its temporary files behind.
        command.env("LC_ALL", "C.UTF-8").env("LANGUAGE", "en").env("TMPDIR", &own);
        command.envs(self.toolchain.environment.iter().chain(&self.environment).cloned());
        if let Some(trace) = self.trace {
            command.env("QUEENS_TRACE", &trace.path);
        }
        confine::prepare(&mut command, self)?;
        Ok(command)
    }
}
