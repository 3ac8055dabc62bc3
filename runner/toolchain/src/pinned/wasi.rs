//! The system calls of the compiler. It can read its [`Filesystem`] and write to
//! its two streams, and nothing else. Layouts and error numbers are those of
//! WASI preview 1.

use super::filesystem::{Content, Filesystem, Node};
use crate::output::{MAX_LOG_BYTES, MAX_PRODUCT_BYTES};
use std::collections::HashMap;
use wasmtime::{Caller, Extern, Linker, Module, Result, Val, format_err};

type Errno = i32;
const BAD_DESCRIPTOR: Errno = 8;
const BAD_ADDRESS: Errno = 21;
const TOO_LARGE: Errno = 22;
const INVALID: Errno = 28;
const NOT_FOUND: Errno = 44;
const NOT_SUPPORTED: Errno = 58;
const READ_ONLY: Errno = 69;
const CANNOT_SEEK: Errno = 70;

const STDOUT: u64 = 1;
const STDERR: u64 = 2;
const ROOT: u64 = 3;

/// What one run of the compiler can reach.
pub struct System {
    pub files: Filesystem,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Set when the program exits.
    pub exit_code: Option<u64>,
    /// Set if a file of the install could not be read, or the output grew too large.
    pub was_hindered: bool,
    /// Each ends in a zero byte.
    arguments: Vec<String>,
    open: HashMap<u64, OpenFile>,
    last_descriptor: u64,
}

struct OpenFile {
    node: Node,
    position: u64,
}

impl System {
    pub fn new(files: Filesystem, arguments: &[String]) -> Self {
        Self {
            files,
            stdout: Vec::new(),
            stderr: Vec::new(),
            exit_code: None,
            was_hindered: false,
            arguments: arguments.iter().map(|text| format!("{text}\0")).collect(),
            open: HashMap::new(),
            last_descriptor: ROOT,
        }
    }
}

/// Gives `module` each function that it imports.
pub fn define(linker: &mut Linker<System>, module: &Module) -> Result<()> {
    for import in module.imports() {
        let name = import.name().to_owned();
        let function_type = import.ty().unwrap_func().clone();
        linker.func_new(
            import.module(),
            import.name(),
            function_type,
            move |caller, values, results| answer(&name, caller, values, results),
        )?;
    }
    Ok(())
}

fn answer(
    name: &str,
    mut caller: Caller<'_, System>,
    values: &[Val],
    results: &mut [Val],
) -> Result<()> {
    let as_number = |value: &Val| match value {
        Val::I64(wide) => *wide as u64,
        narrow => u64::from(narrow.unwrap_i32() as u32),
    };
    let arguments: Vec<u64> = values.iter().map(as_number).collect();
    if name == "proc_exit" {
        caller.data_mut().exit_code = Some(arguments[0]);
        return Err(format_err!("exit"));
    }
    let memory = caller.get_export("memory").and_then(Extern::into_memory);
    let memory = memory.ok_or_else(|| format_err!("no memory"))?;
    let (memory, system) = memory.data_and_store_mut(&mut caller);
    let mut call = Call {
        memory: Memory(memory),
        system,
    };
    results[0] = Val::I32(call.dispatch(name, &arguments).err().unwrap_or(0));
    Ok(())
}

struct Memory<'a>(&'a mut [u8]);

impl Memory<'_> {
    fn at(&mut self, address: u64, length: u64) -> Result<&mut [u8], Errno> {
        let range = address as usize..(address + length) as usize;
        self.0.get_mut(range).ok_or(BAD_ADDRESS)
    }

    fn put(&mut self, address: u64, bytes: &[u8]) -> Result<(), Errno> {
        self.at(address, bytes.len() as u64)?.copy_from_slice(bytes);
        Ok(())
    }

    fn put_u32(&mut self, address: u64, number: u64) -> Result<(), Errno> {
        self.put(address, &(number as u32).to_le_bytes())
    }

    /// The buffer that entry `index` of the list at `list` points to.
    fn buffer(&mut self, list: u64, index: u64) -> Result<&mut [u8], Errno> {
        let entry = self.at(list + 8 * index, 8)?;
        let entry = u64::from_le_bytes(entry.try_into().expect("it has 8 bytes"));
        self.at(entry & 0xFFFF_FFFF, entry >> 32)
    }
}

struct Call<'a> {
    memory: Memory<'a>,
    system: &'a mut System,
}

impl Call<'_> {
    fn dispatch(&mut self, name: &str, arguments: &[u64]) -> Result<(), Errno> {
        match (name, arguments) {
            ("args_sizes_get", &[count, size]) => {
                let arguments = &self.system.arguments;
                self.memory.put_u32(count, arguments.len() as u64)?;
                self.memory.put_u32(size, arguments.concat().len() as u64)
            }
            ("args_get", &[pointers, text]) => self.put_arguments(pointers, text),
            ("environ_sizes_get", &[count, size]) => {
                self.memory.put_u32(count, 0)?;
                self.memory.put_u32(size, 0)
            }
            // Neither the time nor chance may reach a build.
            ("clock_time_get", &[_, _, out]) => self.memory.put(out, &[0; 8]),
            ("random_get", &[out, length]) => self.memory.at(out, length).map(|out| out.fill(0)),

            // The one folder that is open from the start, and its name.
            ("fd_prestat_get", &[ROOT, out]) => self.memory.put(out, &[0, 0, 0, 0, 1, 0, 0, 0]),
            ("fd_prestat_get", _) => Err(BAD_DESCRIPTOR),
            ("fd_prestat_dir_name", &[ROOT, out, _]) => self.memory.put(out, b"/"),
            ("fd_fdstat_get", &[_, out]) => self.memory.put(out, &[0; 24]),

            ("path_open", &[_, _, path, length, flags, _, _, _, out]) => {
                self.open(path, length, flags, out)
            }
            ("path_filestat_get", &[_, _, path, length, out]) => {
                let node = self.find(path, length)?;
                self.memory.put(out, &status_of(&node))
            }
            ("path_readlink", &[_, path, length, ..]) => self.find(path, length).and(Err(INVALID)),
            ("fd_filestat_get", &[0..=STDERR, out]) => self.memory.put(out, &[0; 64]),
            ("fd_filestat_get", &[descriptor, out]) => {
                let status = status_of(&self.file(descriptor)?.node);
                self.memory.put(out, &status)
            }
            ("fd_read", &[descriptor, list, count, out]) => {
                let position = self.file(descriptor)?.position;
                let read = self.read(descriptor, position, list, count)?;
                self.file(descriptor)?.position += read;
                self.memory.put_u32(out, read)
            }
            ("fd_pread", &[descriptor, list, count, offset, out]) => {
                let read = self.read(descriptor, offset, list, count)?;
                self.memory.put_u32(out, read)
            }
            ("fd_write", &[descriptor, list, count, out]) => {
                let written = self.write(descriptor, list, count)?;
                self.memory.put_u32(out, written)
            }
            ("fd_seek", _) => Err(CANNOT_SEEK),
            ("fd_close", &[descriptor]) => {
                self.system.open.remove(&descriptor);
                Ok(())
            }
            _ => Err(NOT_SUPPORTED),
        }
    }

    fn put_arguments(&mut self, pointers: u64, mut text: u64) -> Result<(), Errno> {
        for (index, argument) in (0..).zip(&self.system.arguments) {
            self.memory.put_u32(pointers + 4 * index, text)?;
            self.memory.put(text, argument.as_bytes())?;
            text += argument.len() as u64;
        }
        Ok(())
    }

    fn find(&mut self, path: u64, length: u64) -> Result<Node, Errno> {
        let path = String::from_utf8_lossy(self.memory.at(path, length)?);
        self.system.files.find(&path).cloned().ok_or(NOT_FOUND)
    }

    fn file(&mut self, descriptor: u64) -> Result<&mut OpenFile, Errno> {
        self.system.open.get_mut(&descriptor).ok_or(BAD_DESCRIPTOR)
    }

    fn open(&mut self, path: u64, length: u64, flags: u64, out: u64) -> Result<(), Errno> {
        const CREATE_OR_TRUNCATE: u64 = 1 | 8;
        if flags & CREATE_OR_TRUNCATE != 0 {
            return Err(READ_ONLY);
        }
        let node = self.find(path, length)?;
        self.system.last_descriptor += 1;
        let descriptor = self.system.last_descriptor;
        let file = OpenFile { node, position: 0 };
        self.system.open.insert(descriptor, file);
        self.memory.put_u32(out, descriptor)
    }

    /// Into the `count` buffers of `list`. Returns how many bytes.
    fn read(&mut self, descriptor: u64, offset: u64, list: u64, count: u64) -> Result<u64, Errno> {
        let content = self.file(descriptor)?.node.content.clone();
        let mut total = 0;
        for index in 0..count {
            let Ok(read) = content.read(offset + total, self.memory.buffer(list, index)?) else {
                self.system.was_hindered = true;
                return Err(INVALID);
            };
            total += read as u64;
        }
        Ok(total)
    }

    /// From the `count` buffers of `list`. Returns how many bytes.
    fn write(&mut self, descriptor: u64, list: u64, count: u64) -> Result<u64, Errno> {
        let System { stdout, stderr, .. } = &mut *self.system;
        let mut total = 0;
        for index in 0..count {
            let bytes = self.memory.buffer(list, index)?;
            match descriptor {
                STDOUT if stdout.len() + bytes.len() > MAX_PRODUCT_BYTES => {
                    self.system.was_hindered = true;
                    return Err(TOO_LARGE);
                }
                STDOUT => stdout.extend_from_slice(bytes),
                STDERR => stderr.extend(bytes.iter().take(MAX_LOG_BYTES - stderr.len())),
                _ => return Err(BAD_DESCRIPTOR),
            }
            total += bytes.len() as u64;
        }
        Ok(total)
    }
}

/// Every date in it is 0.
fn status_of(node: &Node) -> [u8; 64] {
    const FOLDER: u8 = 3;
    const REGULAR_FILE: u8 = 4;
    let mut status = [0; 64];
    status[8..16].copy_from_slice(&node.number.to_le_bytes());
    status[16] = match node.content {
        Content::Folder => FOLDER,
        _ => REGULAR_FILE,
    };
    status[32..40].copy_from_slice(&node.content.size().to_le_bytes());
    status
}
