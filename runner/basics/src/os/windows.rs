//! Windows.

use super::process::{Crash, Death, Pipes};
use std::ffi::{c_int, c_void};
use std::fs::File;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, IntoRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::{io, ptr};
use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle};
use windows_sys::Win32::System::Diagnostics::Debug::{
    EXCEPTION_POINTERS, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
    SetUnhandledExceptionFilter,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetCurrentProcess, GetProcessTimes, TerminateProcess,
    WaitForSingleObject,
};

/// A child and whatever it starts. Ctrl-C does not reach them, so it is never taken for their own fault.
pub struct Family {
    child: Child,
    /// Closing it ends them all, even when this process is killed.
    job: OwnedHandle,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the handle is checked and then owned, and `limits` is of the class and size given.
        unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let size = size_of_val(&limits) as u32;
            SetInformationJobObject(
                job,
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size,
            );
            let job = OwnedHandle::from_raw_handle(job);
            let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
            AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
            Ok(Self { child, job })
        }
    }

    pub fn child(&mut self) -> &mut Child {
        &mut self.child
    }

    /// For a child whose pipes have closed. A kill that came before its end would replace its exit code.
    pub fn let_die(&self) {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), 2000) };
    }

    pub fn kill(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill();
    }
}

/// Windows has no limit that a batch would reach.
pub fn make_room_for_jobs() -> usize {
    usize::MAX
}

/// Windows sets no such limit.
pub fn allow_many_files() {}

/// What this process has used so far, without its children. Waiting adds none.
pub fn processor_time() -> std::time::Duration {
    let mut times = [status::FILETIME::default(); 4];
    let [began, ended, in_the_system, own] = &mut times;
    // SAFETY: it only fills in the four times.
    unsafe { GetProcessTimes(GetCurrentProcess(), began, ended, in_the_system, own) };
    let ticks = |time: &status::FILETIME| {
        u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)
    };
    std::time::Duration::from_nanos(100 * (ticks(in_the_system) + ticks(own)))
}

/// Here a file or a folder takes its permissions from the folder that it is in.
pub fn make_private(_path: &std::path::Path) -> io::Result<()> {
    Ok(())
}

/// A folder takes its permissions from the one above, and a user's own are private.
pub fn keep_others_out(_folder: &std::path::Path, _is_new: bool) -> bool {
    true
}

/// Here only the clock bounds a compiler.
pub fn limit_compiler(_: &mut Command, _processor_time: Option<std::time::Duration>) {}

/// Makes `folder` if it is missing. It takes its permissions from the user's data folder.
pub fn create_own_folder(folder: &std::path::Path) -> bool {
    std::fs::create_dir_all(folder).is_ok()
}

pub fn death(exit: ExitStatus) -> Death {
    Death::Crashed(match exit.code().unwrap_or(-1) {
        status::STATUS_ACCESS_VIOLATION | status::STATUS_STACK_OVERFLOW => Crash::BadMemoryAccess,
        status::STATUS_INTEGER_DIVIDE_BY_ZERO | status::STATUS_INTEGER_OVERFLOW => {
            Crash::Arithmetic
        }
        status::STATUS_STACK_BUFFER_OVERRUN => Crash::Abort,
        code if code as u32 >> 28 == 0xC => Crash::Other(format!("{code:#x}")),
        code => return Death::Exited(code),
    })
}

/// Takes the protocol off the standard streams, where native code would read from it and print into it.
pub fn take_pipes() -> io::Result<Pipes> {
    let own = |stream: &dyn AsHandle| stream.as_handle().try_clone_to_owned().map(File::from);
    let pipes = Pipes {
        requests: own(&io::stdin())?,
        replies: own(&io::stdout())?,
        printing: own(&io::stderr())?,
    };
    // SAFETY: both handles are open, and are never closed by this program.
    unsafe {
        SetStdHandle(STD_INPUT_HANDLE, File::open("NUL")?.into_raw_handle());
        SetStdHandle(STD_OUTPUT_HANDLE, own(&io::stderr())?.into_raw_handle());
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    }
    Ok(pipes)
}

/// Lets native code print and crash as it would in a program of its own on a terminal.
pub fn prepare_for_native_code() {
    /// Left to the system, a crash may unwind through this program, and wait there for ever.
    unsafe extern "system" fn crashed(exception: *const EXCEPTION_POINTERS) -> i32 {
        // SAFETY: the system passes a valid record.
        exit_now(unsafe { (*(*exception).ExceptionRecord).ExceptionCode })
    }
    // SAFETY: the filter has the documented signature.
    unsafe { SetUnhandledExceptionFilter(Some(crashed)) };
    // A library may use either C runtime, and each keeps standard streams of its own.
    for name in ["ucrtbase.dll", "msvcrt.dll"] {
        // SAFETY: the runtimes are the system's, and each signature is the documented one.
        let _ = unsafe { prepare_runtime(name) };
    }
}

unsafe fn prepare_runtime(name: &str) -> Result<(), libloading::Error> {
    /// What `abort` would otherwise end as: a plain exit with code 3.
    extern "C" fn aborted(_signal: c_int) {
        exit_now(status::STATUS_STACK_BUFFER_OVERRUN)
    }
    const SIGABRT: c_int = 22;
    const UNBUFFERED: c_int = 4;
    const TO_STDERR: c_int = 1;
    const OLD_FILE_BYTES: usize = 48;
    type Stream = *mut c_void;
    // SAFETY: as the caller says.
    unsafe {
        let runtime = Box::leak(Box::new(libloading::Library::new(name)?));
        let dup2 = runtime.get::<extern "C" fn(c_int, c_int) -> c_int>("_dup2")?;
        let open = runtime.get::<unsafe extern "C" fn(*const u8, c_int, ...) -> c_int>("_open")?;
        dup2(open(c"NUL".as_ptr().cast(), 0), 0);
        dup2(2, 1);
        runtime.get::<extern "C" fn(c_int, extern "C" fn(c_int)) -> usize>("signal")?(
            SIGABRT, aborted,
        );
        runtime.get::<extern "C" fn(c_int) -> c_int>("_set_error_mode")?(TO_STDERR);
        for index in [1, 2] {
            let stream = match runtime.get::<extern "C" fn(u32) -> Stream>("__acrt_iob_func") {
                Ok(stream) => stream(index),
                Err(_) => runtime.get::<extern "C" fn() -> Stream>("__iob_func")?()
                    .byte_add(OLD_FILE_BYTES * index as usize),
            };
            runtime.get::<extern "C" fn(Stream, *mut u8, c_int, usize) -> c_int>("setvbuf")?(
                stream,
                ptr::null_mut(),
                UNBUFFERED,
                0,
            );
        }
    }
    Ok(())
}

/// Ends this process at once: no handler runs and nothing is allocated.
pub fn exit_now(code: i32) -> ! {
    // SAFETY: a process may always end itself.
    unsafe { TerminateProcess(GetCurrentProcess(), code as u32) };
    std::process::abort()
}

/// Ends this process. Whatever it started ends with its supervisor's job.
pub fn exit_with_family() -> ! {
    exit_now(0)
}
