//! The system calls that a confined process is refused, because Landlock does not cover them on every kernel.

use std::collections::BTreeMap;
use std::io;
use std::sync::OnceLock;

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::marking::runner::launch::Purpose;

#[rustfmt::skip]
const REFUSED: &[libc::c_long] = &[
    // The network, and the servers of this machine.
    libc::SYS_socket, libc::SYS_io_uring_setup,
    // Leaving the group by which it is watched and ended.
    libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_unshare, libc::SYS_setns,
    // What outlives it, or belongs to the user's other programs.
    libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key, libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl,
    libc::SYS_msgget, libc::SYS_semget, libc::SYS_setpriority, libc::SYS_ioprio_set,
    // Changing a file without opening it, and taking space without writing.
    libc::SYS_truncate, libc::SYS_openat2, libc::SYS_fchownat, libc::SYS_utimensat, libc::SYS_setxattr,
    libc::SYS_lsetxattr, libc::SYS_removexattr, libc::SYS_lremovexattr, SETXATTRAT, REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")] libc::SYS_chown,
    #[cfg(target_arch = "x86_64")] libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")] libc::SYS_utime,
    #[cfg(target_arch = "x86_64")] libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")] libc::SYS_futimesat,
];
/// A linker needs these for its output.
#[rustfmt::skip]
const REFUSED_TO_PROGRAMS: &[libc::c_long] = &[
    libc::SYS_fchmod, libc::SYS_fchmodat, FCHMODAT2, libc::SYS_fchown, libc::SYS_fsetxattr, libc::SYS_fallocate,
    #[cfg(target_arch = "x86_64")] libc::SYS_chmod,
];
/// These have the same number on every processor, and no name in `libc` on some.
const FCHMODAT2: libc::c_long = 452;
const SETXATTRAT: libc::c_long = 463;
const REMOVEXATTRAT: libc::c_long = 466;
/// On x86-64, each call has a twin with this bit in its number.
const X32: i64 = 0x4000_0000;

pub fn filter(purpose: Purpose) -> io::Result<&'static BpfProgram> {
    static FILTERS: [OnceLock<Option<BpfProgram>>; 2] = [const { OnceLock::new() }; _];
    let is_compiler = purpose == Purpose::Compiler;
    let filter = FILTERS[usize::from(is_compiler)].get_or_init(|| build(is_compiler).ok());
    filter.as_ref().ok_or_else(|| io::ErrorKind::Unsupported.into())
}

#[allow(clippy::useless_conversion, reason = "a call's number has 32 bits on some processors")]
fn build(is_compiler: bool) -> Result<BpfProgram, BackendError> {
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    let more = if is_compiler { &[] } else { REFUSED_TO_PROGRAMS };
    for &call in REFUSED.iter().chain(more) {
        rules.insert(call.into(), Vec::new());
    }
    // One of a pair of datagram sockets can be aimed at any server's file.
    let of_kind = SeccompCmpOp::MaskedEq(0xf);
    let datagrams = [libc::SOCK_DGRAM, libc::SOCK_RAW].map(|kind| when(1, of_kind.clone(), kind));
    rules.insert(libc::SYS_socketpair.into(), datagrams.into_iter().collect::<Result<_, _>>()?);
    // Before Linux 6.2, Landlock lets a file that is opened for reading be emptied.
    let empties = |argument| when(argument, SeccompCmpOp::MaskedEq((libc::O_TRUNC | 3) as u64), libc::O_TRUNC);
    rules.insert(libc::SYS_openat.into(), vec![empties(2)?]);
    #[cfg(target_arch = "x86_64")]
    rules.insert(libc::SYS_open, vec![empties(1)?]);
    // Before Linux 6.12, it lets a signal go to all of the user's processes.
    rules.insert(libc::SYS_kill.into(), vec![when(0, SeccompCmpOp::Eq, -1)?]);
    rules.insert(libc::SYS_prlimit64.into(), vec![when(0, SeccompCmpOp::Ne, 0)?]);
    let twins: Vec<i64> = rules.keys().map(|call| call | X32).collect();
    rules.extend(twins.into_iter().map(|twin| (twin, Vec::new())));

    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    SeccompFilter::new(rules, SeccompAction::Allow, refusal, std::env::consts::ARCH.try_into()?)?.try_into()
}

/// A rule for the calls whose argument, counted from 0, compares so with a value.
fn when(argument: u8, comparison: SeccompCmpOp, value: i32) -> Result<SeccompRule, BackendError> {
    SeccompRule::new(vec![SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, (value as u32).into())?])
}
