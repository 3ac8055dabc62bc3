//! The fallback: a shared library, called directly. There is no sandbox and no fuel.

use super::{Abi, Fault, Host, Status, Stop};
use crate::basics::os::{Crash, Death};
use libloading::Library;
use std::error::Error;
use std::ffi::c_int;
use std::path::Path;

type ShortEntry = unsafe extern "C" fn(*mut u8) -> c_int;
type LongEntry = unsafe extern "C" fn(*mut u8, c_int, c_int, c_int) -> c_int;

/// The library is never unloaded, so its globals are fresh only in a fresh process.
pub struct Native<'a> {
    path: &'a Path,
    abi: &'a Abi,
    entry: Option<(ShortEntry, LongEntry)>,
    /// Words, so that pointers in it are aligned.
    buffer: Vec<u64>,
    length: usize,
}

impl<'a> Native<'a> {
    /// Nothing is loaded until `start`. `path` must be absolute, or the system searches for it.
    pub fn new(path: &'a Path, abi: &'a Abi) -> Self {
        Self {
            path,
            abi,
            entry: None,
            buffer: Vec::new(),
            length: 0,
        }
    }
}

impl Host for Native<'_> {
    const POINTER_BYTES: usize = size_of::<usize>();

    fn start(&mut self, buffer_length: usize) -> Result<u64, Stop> {
        // SAFETY: none can be had. The user vouched for this library with `--native`.
        let library = unsafe { Library::new(self.path) }.map_err(|error| {
            let cause = error.source().unwrap_or(&error);
            let hint = "build it for this machine with `sweepbox build --native`";
            Fault::rejected(format!("the library cannot be loaded: {cause}"), hint)
        })?;
        let library = Box::leak(Box::new(library));
        let Abi {
            entry, declaration, ..
        } = self.abi;
        // SAFETY: as above; only the signature that the game declares is ever called.
        let found = unsafe {
            library
                .get::<ShortEntry>(*entry)
                .ok()
                .zip(library.get::<LongEntry>(*entry).ok())
        };
        let (short, long) = found.ok_or_else(|| {
            let hint = format!("define `{declaration}`, not static; in C++, as extern \"C\"");
            Fault::rejected(format!("the library does not export `{entry}`"), hint)
        })?;
        self.entry = Some((*short, *long));
        self.buffer = vec![0; buffer_length.div_ceil(8)];
        self.length = buffer_length;
        Ok(0)
    }

    #[inline]
    fn buffer(&mut self) -> (u64, &mut [u8]) {
        let start = self.buffer.as_mut_ptr().cast::<u8>();
        // SAFETY: the words cover `length` bytes, and any bytes are valid as words.
        (start.expose_provenance() as u64, unsafe {
            std::slice::from_raw_parts_mut(start, self.length)
        })
    }

    #[inline]
    fn call(&mut self, [a, b, c]: [i32; 3]) -> Result<(i32, u64), Stop> {
        let (short, long) = self.entry.expect("the library was started");
        let buffer = self.buffer.as_mut_ptr().cast();
        // SAFETY: the buffer is laid out as the game's ABI says. The rest is up to the library.
        let answer = unsafe {
            if self.abi.takes_three_more {
                long(buffer, a, b, c)
            } else {
                short(buffer)
            }
        };
        Ok((answer, 0))
    }

    /// Native code prints to the process's own streams, which its supervisor reads.
    fn drain_output(&mut self, _take: impl FnOnce(&[u8])) {}
}

/// Whether the entry's name is among the library's symbols. Loading it to ask would run its code.
pub fn mentions(path: &Path, abi: &Abi) -> bool {
    let name = format!("{}\0", abi.entry);
    std::fs::read(path).is_ok_and(|bytes| {
        bytes
            .windows(name.len())
            .any(|bytes| bytes == name.as_bytes())
    })
}

/// What the end of the process that ran a library says about that library.
pub fn fault(death: Death) -> Fault {
    let cause = match death {
        Death::Exited(code) => return Fault::exited(code),
        Death::Crashed(Crash::BadMemoryAccess) => {
            "a segmentation fault, from a bad pointer or a full stack".into()
        }
        Death::Crashed(Crash::Arithmetic) => "an integer division by zero".into(),
        Death::Crashed(Crash::Abort) => "an abort, as after a failed assert or a panic".into(),
        Death::Crashed(Crash::Other(cause)) => cause,
    };
    let hint =
        "run its source with --debug instead of --native to see the line, or use gdb or valgrind";
    Fault::new(
        Status::Crashed,
        format!("the strategy crashed with {cause}"),
        hint,
    )
}
