//! Linux and macOS.

use super::process::{Crash, Death, Pipes};
use std::fs::{File, Permissions};
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::time::Duration;

/// A child and whatever it starts. Ctrl-C does not reach them, so it is never taken for their own fault.
pub struct Family(Child);

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(Self)
    }

    pub fn child(&mut self) -> &mut Child {
        &mut self.0
    }

    /// For a child whose pipes have closed. Here its cause of death is settled by then.
    pub fn let_die(&self) {}

    /// Only before the child is waited for: until then its number cannot be another's.
    pub fn kill(&mut self) {
        // SAFETY: no memory is involved.
        unsafe { libc::killpg(self.0.id() as i32, libc::SIGKILL) };
        let _ = self.0.kill();
    }
}

/// Gets ready for many jobs under a cluster's limits, and returns how many those limits allow.
pub fn make_room_for_jobs() -> usize {
    /// Pipes, a ledger, and what starting a process takes for a moment.
    const FILES_A_JOB: u64 = 12;
    let mut files = libc::rlimit {
        rlim_cur: libc::RLIM_INFINITY,
        rlim_max: 0,
    };
    // SAFETY: the first call fills in `files`, and the second takes only numbers.
    unsafe {
        libc::getrlimit(libc::RLIMIT_NOFILE, &mut files);
        // glibc would reserve 64 MiB of addresses for each thread, which `ulimit -v` counts.
        #[cfg(target_env = "gnu")]
        libc::mallopt(libc::M_ARENA_MAX, 8);
    }
    (files.rlim_cur.saturating_sub(16) / FILES_A_JOB).clamp(1, 1 << 16) as usize
}

/// A server's connections each take a file, and the usual limit of those is low.
pub fn allow_many_files() {
    const WANTED: libc::rlim_t = 8192;
    let mut files = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: the first call fills in `files`, and the second only reads it.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_NOFILE, &mut files) == 0 && files.rlim_cur < WANTED {
            files.rlim_cur = files.rlim_max.min(WANTED);
            libc::setrlimit(libc::RLIMIT_NOFILE, &files);
        }
    }
}

/// Bounds the memory, the files and the processor time of a compiler.
pub fn limit_compiler(command: &mut Command, processor_time: Option<Duration>) {
    const MEMORY_BYTES: u64 = 2 << 30;
    const FILE_BYTES: u64 = 128 << 20;
    let seconds = processor_time.map_or(libc::RLIM_INFINITY, |time| time.as_secs());
    let limits = [
        (libc::RLIMIT_DATA, MEMORY_BYTES),
        (libc::RLIMIT_FSIZE, FILE_BYTES),
        (libc::RLIMIT_CORE, 0),
        (libc::RLIMIT_CPU, seconds),
    ];
    // SAFETY: between fork and exec this makes only system calls.
    unsafe {
        command.pre_exec(move || {
            for (resource, most) in limits {
                let limit = libc::rlimit {
                    rlim_cur: most,
                    rlim_max: most,
                };
                // It fails only where the limit in force is already lower.
                libc::setrlimit(resource, &limit);
            }
            // The worker that starts it may be killed.
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        })
    };
}

/// What this process has used so far, without its children. Waiting adds none.
pub fn processor_time() -> Duration {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: it only fills in `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// Keeps this machine's other users out of a file or a folder.
pub fn make_private(path: &Path) -> io::Result<()> {
    let mode = if path.is_dir() { 0o700 } else { 0o600 };
    std::fs::set_permissions(path, Permissions::from_mode(mode))
}

/// The same, but a group that someone gave the folder to keeps its access.
/// Returns whether the others are out.
pub fn keep_others_out(folder: &Path, is_new: bool) -> bool {
    use std::os::unix::fs::MetadataExt;
    const GROUP: u32 = 0o070;
    const OTHERS: u32 = 0o007;
    const PASSES_ON_ITS_GROUP: u32 = 0o2000;
    let Ok(found) = folder.metadata() else {
        return false;
    };
    // SAFETY: it takes nothing, and cannot fail.
    let own_group = unsafe { libc::getegid() };
    // On macOS every folder has its parent's group, and that is often everyone's.
    let has_other_group = found.gid() != own_group && !cfg!(target_os = "macos");
    // A new folder's permissions are only the umask's, and nobody's choice.
    let was_closed = found.mode() & OTHERS == 0 && !is_new;
    let is_shared = found.mode() & PASSES_ON_ITS_GROUP != 0 || has_other_group || was_closed;
    let mode = found.mode() & !OTHERS & if is_shared { !0 } else { !GROUP };
    if mode != found.mode() {
        let _ = std::fs::set_permissions(folder, Permissions::from_mode(mode));
    }
    // A memory stick has no permissions of its own, but is mounted in a private folder.
    let is_closed = |path: &Path| path.metadata().is_ok_and(|it| it.mode() & 0o001 == 0);
    folder
        .canonicalize()
        .is_ok_and(|real| real.ancestors().any(is_closed))
}

/// Makes `folder` if it is missing. Returns whether it is there, and only this user's to enter.
pub fn create_own_folder(folder: &Path) -> bool {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    // Those above it get the usual permissions, since others may share what `setup` puts there.
    let _ = folder.parent().map(std::fs::create_dir_all);
    let _ = std::fs::DirBuilder::new().mode(0o700).create(folder);
    // SAFETY: it takes nothing, and cannot fail.
    let user = unsafe { libc::geteuid() };
    let metadata = folder.metadata();
    metadata.is_ok_and(|found| found.uid() == user && found.mode() & 0o077 == 0)
}

pub fn death(status: ExitStatus) -> Death {
    Death::Crashed(match status.signal() {
        None => return Death::Exited(status.code().unwrap_or(-1)),
        Some(libc::SIGSEGV | libc::SIGBUS) => Crash::BadMemoryAccess,
        Some(libc::SIGFPE) => Crash::Arithmetic,
        Some(libc::SIGABRT) => Crash::Abort,
        Some(_) => Crash::Other(status.to_string()),
    })
}

/// Takes the protocol off the standard streams, where native code would read from it and print into it.
pub fn take_pipes() -> io::Result<Pipes> {
    let own = |stream: &dyn AsFd| stream.as_fd().try_clone_to_owned().map(File::from);
    let pipes = Pipes {
        requests: own(&io::stdin())?,
        replies: own(&io::stdout())?,
        printing: own(&io::stderr())?,
    };
    let nothing = File::open("/dev/null")?;

    // A copy made by `fork` must neither answer for the worker nor keep its pipe open after it.
    static REPLIES: OnceLock<i32> = OnceLock::new();
    extern "C" fn after_fork() {
        // SAFETY: the descriptor stays valid, and leads to /dev/null, opened for reading.
        REPLIES
            .get()
            .map(|&replies| unsafe { libc::dup2(0, replies) });
    }
    REPLIES.get_or_init(|| pipes.replies.as_raw_fd());

    // SAFETY: every descriptor is open, and the handler does only what is allowed after a fork.
    unsafe {
        if libc::dup2(nothing.as_raw_fd(), 0) < 0 || libc::dup2(2, 1) < 0 {
            return Err(io::Error::last_os_error());
        }
        libc::pthread_atfork(None, None, Some(after_fork));
        libc::setrlimit(
            libc::RLIMIT_CORE,
            &libc::rlimit {
                rlim_cur: 0,
                rlim_max: 0,
            },
        );
    }
    Ok(pipes)
}

/// Lets native code print and crash as it would in a program of its own on a terminal.
pub fn prepare_for_native_code() {
    unsafe extern "C" {
        #[cfg_attr(target_os = "macos", link_name = "__stdoutp")]
        static stdout: *mut libc::FILE;
    }
    // SAFETY: nothing has used C's stdout yet, and the default handlers are always valid.
    unsafe {
        libc::setvbuf(stdout, std::ptr::null_mut(), libc::_IONBF, 0);
        libc::signal(libc::SIGSEGV, libc::SIG_DFL);
        libc::signal(libc::SIGBUS, libc::SIG_DFL);
    }
}

/// Ends this process at once: no handler runs and nothing is allocated.
pub fn exit_now(code: i32) -> ! {
    // SAFETY: `_exit` may be called at any time.
    unsafe { libc::_exit(code) }
}

/// Ends this process and whatever it started.
pub fn exit_with_family() -> ! {
    // SAFETY: no memory is involved. The group has this number only if this process leads it.
    unsafe { libc::killpg(libc::getpid(), libc::SIGKILL) };
    exit_now(0)
}
