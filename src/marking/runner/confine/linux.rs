//! Confinement on Linux: Landlock for files and signals, a filter for the calls that it does not cover, and limits.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::OnceLock;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, set_parent_process_death_signal, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::BpfProgram;

use super::calls;
use crate::marking::program::{FILES_LIMIT_MIB, MEMORY_LIMIT_MIB};
use crate::marking::runner::launch::{Launch, Purpose};

/// The newest that we ask for. An older kernel does what it can of it.
const LANDLOCK: ABI = ABI::V6;
#[rustfmt::skip]
const SYSTEM: [&str; 22] = [
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store", "/gnu/store", "/snap",
    "/home/linuxbrew/.linuxbrew", "/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo",
    "/proc/stat", "/proc/cgroups", "/proc/sys/vm", "/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm",
];
/// How many threads may be added to all that the machine has. This stops a flood between two looks at the processes.
const MORE_THREADS: u64 = 2048;

pub fn is_possible() -> bool {
    static IS_POSSIBLE: OnceLock<bool> = OnceLock::new();
    *IS_POSSIBLE.get_or_init(|| {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let has_landlock = strict.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok();
        has_landlock && calls::filter(Purpose::Program).is_ok()
    })
}

/// All that a new process does to itself before it runs its program. It is made ready beforehand.
struct Sandbox {
    ruleset: Option<RulesetCreated>,
    filter: &'static BpfProgram,
    limits: Vec<(Resource, u64)>,
}

pub fn prepare(command: &mut Command, launch: &Launch) -> io::Result<()> {
    let mut sandbox = if launch.is_confined { Some(Sandbox::of(launch)?) } else { None };
    let trace = launch.trace.map(|trace| trace.file.as_raw_fd());
    let in_child = move || {
        set_parent_process_death_signal(Some(Signal::KILL))?;
        if let Some(sandbox) = &mut sandbox {
            sandbox.enter()?;
        }
        trace.map_or(Ok(()), keep_open)
    };
    // SAFETY: between the fork and the exec this makes system calls on what was prepared above, and takes no lock.
    #[allow(unsafe_code)]
    unsafe {
        command.pre_exec(in_child);
    }
    Ok(())
}

/// Has the kernel kill a group of processes when the value is dropped, or when we are killed ourselves. It is a pipe,
/// either end of which signals the group once the other closes.
pub fn end_with_us(group: u32) -> io::Result<impl Sized> {
    /// `libc` has no name for it.
    const F_SETSIG: libc::c_int = 10;
    let (reader, writer) = io::pipe()?;
    let settings = [(libc::F_SETOWN, -(group as i32)), (F_SETSIG, libc::SIGKILL), (libc::F_SETFL, libc::O_ASYNC)];
    for end in [reader.as_raw_fd(), writer.as_raw_fd()] {
        for (setting, value) in settings {
            // SAFETY: the descriptor is open, and each of these settings takes one integer.
            #[allow(unsafe_code)]
            unsafe {
                libc::fcntl(end, setting, value);
            }
        }
    }
    Ok((reader, writer))
}

fn keep_open(descriptor: RawFd) -> io::Result<()> {
    // SAFETY: the launch borrows the file, so it was open at the fork.
    #[allow(unsafe_code)]
    let descriptor = unsafe { BorrowedFd::borrow_raw(descriptor) };
    Ok(fcntl_setfd(descriptor, FdFlags::empty())?)
}

impl Sandbox {
    fn of(launch: &Launch) -> io::Result<Self> {
        let mut limits = vec![(Resource::Core, 0), (Resource::Fsize, FILES_LIMIT_MIB << 20)];
        // Unlike a limit on addresses, this one does not count what Java and Node only reserve.
        if launch.purpose != Purpose::SanitizedProgram {
            limits.push((Resource::Data, MEMORY_LIMIT_MIB << 20));
        }
        limits.extend(threads_now().map(|threads| (Resource::Nproc, threads + MORE_THREADS)));
        let ruleset = Some(ruleset(launch).map_err(io::Error::other)?);
        Ok(Self { ruleset, filter: calls::filter(launch.purpose)?, limits })
    }

    fn enter(&mut self) -> io::Result<()> {
        let failed = || io::Error::from(io::ErrorKind::PermissionDenied);
        for &(resource, most) in &self.limits {
            let most = Some(getrlimit(resource).current.map_or(most, |now| now.min(most)));
            setrlimit(resource, Rlimit { current: most, maximum: most })?;
        }
        // SAFETY: this only marks descriptors, such as those that our own caller left open, to be closed at the exec.
        #[allow(unsafe_code)]
        unsafe {
            libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC);
        }
        // Only the process itself can name its own folder in `/proc`. The others hold their environments.
        let own_facts =
            PathBeneath::new(PathFd::new("/proc/self").map_err(|_| failed())?, AccessFs::from_read(LANDLOCK));
        let ruleset = self.ruleset.take().ok_or_else(failed)?;
        let status = ruleset.add_rule(own_facts).and_then(RulesetCreated::restrict_self).map_err(|_| failed())?;
        if status.ruleset == RulesetStatus::NotEnforced {
            return Err(failed());
        }
        let none = CapabilitySet::empty();
        set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
        seccompiler::apply_filter(self.filter).map_err(|_| failed())
    }
}

fn ruleset(launch: &Launch) -> Result<RulesetCreated, RulesetError> {
    let all = AccessFs::from_all(LANDLOCK);
    let read = AccessFs::from_read(LANDLOCK);
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&launch.toolchain.readable, read))?
        .add_rules(path_beneath_rules([launch.workspace.kit()], read))?
        .add_rules(path_beneath_rules([launch.workspace.own(), "/dev/null".into()], all))
}

/// The number after the slash in `0.10 0.20 0.30 2/417 9001`.
fn threads_now() -> Option<u64> {
    std::fs::read_to_string("/proc/loadavg").ok()?.split_once('/')?.1.split(' ').next()?.parse().ok()
}
