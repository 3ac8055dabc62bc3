//! The fallback: a shared library, called directly. There is no sandbox and no fuel.

use super::host::{Abi, Answer, Buffer, CellSymbols, Host, Numbers, Parameters, SYMBOLS, Stop};
use crate::faults::{ModuleFault, PlayFault};
use libloading::Library;
use std::error::Error;
use std::ffi::c_int;
use std::path::Path;
use sweepbox_basics::os::Death;

/// In a library that uses `sweepbox.h`: how often `fuel_left` was read in this move, and since when.
pub const GAUGE: &str = "sweepbox_gauge";

type TakesSymbols = unsafe extern "C" fn(c_int, c_int, c_int);
type ShortEntry = unsafe extern "C" fn(*mut u8) -> c_int;
type LongEntry = unsafe extern "C" fn(*mut u8, c_int, c_int, c_int) -> c_int;

#[derive(Clone, Copy)]
enum EntryPoint {
    Short(ShortEntry),
    Long(LongEntry),
}

/// The library is never unloaded, so its globals are fresh only in a fresh process.
pub struct Native<'a> {
    path: &'a Path,
    abi: &'a Abi,
    entry: Option<EntryPoint>,
    gauge: Option<*mut i64>,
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
            gauge: None,
            buffer: Vec::new(),
            length: 0,
        }
    }
}

impl Host for Native<'_> {
    const POINTER_BYTES: usize = size_of::<usize>();

    fn start(&mut self, buffer_length: usize, symbols: Option<CellSymbols>) -> Result<u64, Stop> {
        // SAFETY: none can be had. The user vouched for this library with `--native`.
        let library = unsafe { Library::new(self.path) }.map_err(|error| {
            let detail = error.source().unwrap_or(&error).to_string();
            ModuleFault::UnloadableLibrary { detail }
        })?;
        let library = Box::leak(Box::new(library));
        let Abi {
            entry,
            declaration,
            parameters,
            ..
        } = *self.abi;
        // SAFETY: as above. The signature is the one that the game declares.
        let found = unsafe {
            match parameters {
                Parameters::Buffer => library.get(entry).map(|found| EntryPoint::Short(*found)),
                Parameters::BufferAndNumbers => {
                    library.get(entry).map(|found| EntryPoint::Long(*found))
                }
                Parameters::BufferAndMove => unreachable!("a referee is always a module"),
            }
        };
        self.entry = Some(found.map_err(|_| ModuleFault::LibraryLacksEntry {
            entry: entry.into(),
            declaration: declaration.into(),
        })?);
        // SAFETY: as above. These names are ours, and so are their types.
        unsafe {
            self.gauge = library.get(GAUGE).ok().map(|found| *found);
            if let Some([robot, garbage, empty]) = symbols
                && let Ok(tell) = library.get::<TakesSymbols>(SYMBOLS)
            {
                tell(robot.into(), garbage.into(), empty.into());
            }
        }
        self.buffer = vec![0; buffer_length.div_ceil(8)];
        self.length = buffer_length;
        Ok(0)
    }

    #[inline]
    fn buffer(&mut self) -> Buffer<'_> {
        let start = self.buffer.as_mut_ptr().cast::<u8>();
        // SAFETY: the words cover `length` bytes, and any bytes are valid as words.
        let bytes = unsafe { std::slice::from_raw_parts_mut(start, self.length) };
        Buffer {
            address: start.expose_provenance() as u64,
            bytes,
        }
    }

    #[inline]
    fn call(&mut self, [a, b, c]: Numbers) -> Result<Answer, Stop> {
        let entry = self.entry.expect("the library was started");
        let buffer = self.buffer.as_mut_ptr().cast();
        // SAFETY: the buffer is laid out as the game's ABI says. The rest is up to the library.
        let value = unsafe {
            if let Some(readings) = self.gauge {
                readings.write(0);
            }
            match entry {
                EntryPoint::Short(entry) => entry(buffer),
                EntryPoint::Long(entry) => entry(buffer, a, b, c),
            }
        };
        Ok(Answer { value, fuel: 0 })
    }

    /// Native code prints to the process's own streams, which its supervisor reads.
    fn drain_output(&mut self, _take: impl FnOnce(&[u8])) {}
}

/// Whether the entry's name is among the library's symbols. Loading it to ask would run its code.
pub fn names_entry(path: &Path, abi: &Abi) -> bool {
    let name = format!("{}\0", abi.entry);
    std::fs::read(path).is_ok_and(|bytes| {
        bytes
            .windows(name.len())
            .any(|bytes| bytes == name.as_bytes())
    })
}

/// What the end of the process that ran a library says about that library.
pub fn fault(death: Death) -> PlayFault {
    match death {
        Death::Exited(code) => PlayFault::Exited { code },
        Death::Crashed(crash) => PlayFault::NativeCrash { crash },
    }
}
