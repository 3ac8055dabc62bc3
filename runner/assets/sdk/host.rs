//! What the runner offers a strategy: its fuel gauge and its output.

/// The fuel that this move may still burn. A search can watch it to stop in time.
///
/// Outside the sandbox there is no fuel, and this is always the default allowance of a move.
///
/// ```
/// let depth = if sweepbox_sdk::fuel_left() > 50_000_000 { 6 } else { 3 };
/// assert_eq!(depth, 6);
/// ```
#[inline]
pub fn fuel_left() -> u64 {
    platform::fuel()
}

/// Prints to the match's output, like the standard `print!`.
#[macro_export]
macro_rules! print {
    ($($arg:tt)*) => { $crate::host::write(1, &::std::format!($($arg)*)) };
}

/// Prints a line to the match's output, like the standard `println!`, which prints nothing on
/// `wasm32-unknown-unknown`.
///
/// ```
/// use sweepbox_sdk::println;
///
/// println!("heading for {}", sweepbox_sdk::Position::CENTER);
/// ```
#[macro_export]
macro_rules! println {
    () => { $crate::host::write(1, "\n") };
    ($($arg:tt)*) => { $crate::host::write(1, &(::std::format!($($arg)*) + "\n")) };
}

/// Prints a line to the match's output, like the standard `eprintln!`.
#[macro_export]
macro_rules! eprintln {
    () => { $crate::host::write(2, "\n") };
    ($($arg:tt)*) => { $crate::host::write(2, &(::std::format!($($arg)*) + "\n")) };
}

pub use platform::write;

/// The standard hook has nowhere to write on `wasm32-unknown-unknown`.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        write(2, &format!("{panic}\n"));
        std::process::abort();
    }));
}

#[cfg(target_arch = "wasm32")]
mod platform {
    #[link(wasm_import_module = "sweepbox")]
    unsafe extern "C" {
        safe fn fuel_left() -> i64;
    }

    #[link(wasm_import_module = "wasi_snapshot_preview1")]
    unsafe extern "C" {
        fn fd_write(fd: u32, slices: *const [usize; 2], count: usize, written: *mut usize) -> i32;
    }

    #[inline]
    pub fn fuel() -> u64 {
        fuel_left() as u64
    }

    pub fn write(fd: u32, text: &str) {
        let slice = [text.as_ptr() as usize, text.len()];
        // SAFETY: the one slice and the count's place both outlive the call.
        unsafe { fd_write(fd, &slice, 1, &mut 0) };
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use std::io::Write;

    pub fn fuel() -> u64 {
        200_000_000
    }

    pub fn write(fd: u32, text: &str) {
        if fd == 2 {
            std::eprint!("{text}");
        } else {
            std::print!("{text}");
            // The runner cannot flush this library's own buffer at the end of a move.
            let _ = std::io::stdout().flush();
        }
    }
}
