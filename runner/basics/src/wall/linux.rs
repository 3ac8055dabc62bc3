//! Landlock keeps a process from files, and a seccomp filter from sockets.

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::ffi::c_long;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

/// An io_uring can open a socket with no call of its own.
const OPEN_A_SOCKET: [c_long; 2] = [libc::SYS_socket, libc::SYS_io_uring_setup];
/// A compiler starts its linker, but a worker starts nothing.
const REACH_ANOTHER_PROGRAM: [c_long; 6] = [
    libc::SYS_execve,
    libc::SYS_execveat,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_socketpair,
];

/// Whether the kernel has Landlock, and lets this process use it.
pub fn is_available() -> bool {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))
        .and_then(Ruleset::create)
        .is_ok()
}

/// `command` then fails to start, rather than start with no wall.
pub fn around_command(
    command: &mut Command,
    read: &[PathBuf],
    write: &[PathBuf],
) -> io::Result<()> {
    let mut rules = Some(file_rules(read, write).map_err(io::Error::other)?);
    let filter = refusing(&OPEN_A_SOCKET).ok_or(io::ErrorKind::Unsupported)?;
    let raise = move || {
        let status = rules.take().and_then(|rules| rules.restrict_self().ok());
        let holds = status.is_some_and(|status| status.ruleset != RulesetStatus::NotEnforced);
        if holds && seccompiler::apply_filter(&filter).is_ok() {
            Ok(())
        } else {
            Err(io::ErrorKind::Unsupported.into())
        }
    };
    // SAFETY: between fork and exec this makes only system calls; the rules were built beforehand.
    unsafe { command.pre_exec(raise) };
    Ok(())
}

/// Walls in this thread and those that it starts, so it must come before any other.
/// The sandbox is a worker's first wall, so it works on where the kernel refuses this one.
pub fn around_worker(read: &[PathBuf]) {
    let _ = file_rules(read, &[]).and_then(RulesetCreated::restrict_self);
    if let Some(filter) = refusing(&[&OPEN_A_SOCKET[..], &REACH_ANOTHER_PROGRAM].concat()) {
        let _ = seccompiler::apply_filter(&filter);
    }
}

fn file_rules(read: &[PathBuf], write: &[PathBuf]) -> Result<RulesetCreated, RulesetError> {
    let all = AccessFs::from_all(ABI::V3);
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(read, AccessFs::from_read(ABI::V3)))?
        .add_rules(path_beneath_rules(write, all))
}

/// A filter under which `calls` fail. `None` on a processor that the library does not know.
fn refusing(calls: &[c_long]) -> Option<BpfProgram> {
    /// With this bit, x86-64 takes the same calls from programs that have 32-bit pointers.
    const X32: c_long = 0x4000_0000;
    let numbers = calls.iter().flat_map(|&call| [call, call | X32]);
    let filter = SeccompFilter::new(
        numbers.map(|call| (call as _, Vec::new())).collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        std::env::consts::ARCH.try_into().ok()?,
    );
    filter.ok()?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::UdpSocket;

    #[test]
    fn a_worker_reads_only_what_it_was_left_and_opens_no_socket_and_starts_nothing() {
        let [own, other] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
        let abilities = || {
            [
                std::fs::read(own.path()).is_ok(),
                std::fs::write(own.path(), "").is_ok(),
                std::fs::read(other.path()).is_ok(),
                UdpSocket::bind("127.0.0.1:0").is_ok(),
                Command::new("true").status().is_ok(),
            ]
        };
        assert_eq!(abilities(), [true; 5]);
        let walled_in = std::thread::scope(|scope| {
            let worker = scope.spawn(|| {
                around_worker(&[own.path().into()]);
                abilities()
            });
            worker.join().unwrap()
        });
        assert_eq!(walled_in, [true, false, false, false, false]);
    }
}
