//! Every import's name and signature, and the one way that each is linked.

use super::calls::*;
use super::guest::{Guest, Interruption};
use crate::hosts::wasm::state::State;
use wasmtime::{Engine, FuncType, Linker, Result, Val, ValType};

/// Takes each `i32` argument as an unsigned number. No call needs its `i64` ones, which are given as 0.
type Body = fn(&mut Guest<'_>, &[u64]) -> Result<u64>;

pub struct HostCall {
    pub(super) name: &'static str,
    /// Parameters, a colon, and results: `i` for an `i32` and `l` for an `i64`.
    pub(super) signature: &'static str,
    body: Body,
}

const fn call(name: &'static str, signature: &'static str, body: Body) -> HostCall {
    HostCall {
        name,
        signature,
        body,
    }
}

/// `path_open` has this many.
const MAX_ARGUMENTS: usize = 9;

static SWEEPBOX: [HostCall; 2] = [
    call("fuel_left", ":l", |guest, _| Ok(guest.fuel_promised())),
    call("mark", "iiii:", |guest, args| {
        let (text, state) = guest.bytes(args[2], args[3])?;
        state.marks.put(args[0] as u32, args[1] as u32, text);
        Ok(0)
    }),
];

static OF_A_REFEREE: [HostCall; 3] = [
    call("referee_random", ":i", |guest, _| {
        Ok(guest.scorecard().draw().into())
    }),
    call("referee_score", "i:", |guest, args| {
        guest.scorecard().add(args[0] as i32);
        Ok(0)
    }),
    call("referee_end", ":", |guest, _| {
        guest.scorecard().has_ended = true;
        Ok(0)
    }),
];

pub(super) static PREVIEW_1: [HostCall; 46] = [
    call("args_get", "ii:i", succeed),
    call("args_sizes_get", "ii:i", no_strings),
    call("clock_res_get", "ii:i", clock_res_get),
    call("clock_time_get", "ili:i", clock_time_get),
    call("environ_get", "ii:i", succeed),
    call("environ_sizes_get", "ii:i", no_strings),
    call("fd_advise", "illi:i", not_a_file),
    call("fd_allocate", "ill:i", not_a_file),
    call("fd_close", "i:i", nothing_to_do),
    call("fd_datasync", "i:i", nothing_to_do),
    call("fd_fdstat_get", "ii:i", fd_fdstat_get),
    call("fd_fdstat_set_flags", "ii:i", nothing_to_do),
    call("fd_fdstat_set_rights", "ill:i", not_a_file),
    call("fd_filestat_get", "ii:i", fd_filestat_get),
    call("fd_filestat_set_size", "il:i", not_a_file),
    call("fd_filestat_set_times", "illi:i", not_a_file),
    call("fd_pread", "iiili:i", not_a_file),
    call("fd_prestat_dir_name", "iii:i", no_folder),
    call("fd_prestat_get", "ii:i", no_folder),
    call("fd_pwrite", "iiili:i", not_a_file),
    call("fd_read", "iiii:i", fd_read),
    call("fd_readdir", "iiili:i", no_folder),
    call("fd_renumber", "ii:i", not_a_file),
    call("fd_seek", "ilii:i", not_a_file),
    call("fd_sync", "i:i", nothing_to_do),
    call("fd_tell", "ii:i", not_a_file),
    call("fd_write", "iiii:i", fd_write),
    call("path_create_directory", "iii:i", no_folder),
    call("path_filestat_get", "iiiii:i", no_folder),
    call("path_filestat_set_times", "iiiilli:i", no_folder),
    call("path_link", "iiiiiii:i", no_folder),
    call("path_open", "iiiiillii:i", no_folder),
    call("path_readlink", "iiiiii:i", no_folder),
    call("path_remove_directory", "iii:i", no_folder),
    call("path_rename", "iiiiii:i", no_folder),
    call("path_symlink", "iiiii:i", no_folder),
    call("path_unlink_file", "iii:i", no_folder),
    call("poll_oneoff", "iiii:i", poll_oneoff),
    call("proc_exit", "i:", |_, args| {
        Err(Interruption::Exit(args[0] as i32).into())
    }),
    call("proc_raise", "i:i", |_, _| Ok(NOT_SUPPORTED)),
    call("random_get", "ii:i", random_get),
    call("sched_yield", ":i", succeed),
    call("sock_accept", "iii:i", not_a_file),
    call("sock_recv", "iiiiii:i", not_a_file),
    call("sock_send", "iiiii:i", not_a_file),
    call("sock_shutdown", "ii:i", not_a_file),
];

pub fn find(module: &str, name: &str) -> Option<&'static HostCall> {
    let calls: &[HostCall] = match module {
        "wasi_snapshot_preview1" => &PREVIEW_1,
        "sweepbox" => &SWEEPBOX,
        _ => &[],
    };
    calls.iter().find(|call| call.name == name)
}

/// A linker puts in `env` what was declared without our header.
pub fn find_for_referee(module: &str, name: &str) -> Option<&'static HostCall> {
    let call = OF_A_REFEREE.iter().find(|call| call.name == name);
    call.filter(|_| ["sweepbox", "env"].contains(&module))
}

impl HostCall {
    pub fn function_type(&self, engine: &Engine) -> FuncType {
        let (parameters, results) = self
            .signature
            .split_once(':')
            .expect("a signature has a colon");
        let types = |letters: &'static str| {
            letters
                .chars()
                .map(|c| if c == 'l' { ValType::I64 } else { ValType::I32 })
        };
        FuncType::new(engine, types(parameters), types(results))
    }

    fn returns_i64(&self) -> bool {
        self.signature.ends_with('l')
    }

    /// Every call goes through `Guest::enter` here, so none can skip the fuel that it charges.
    pub fn define(
        &'static self,
        linker: &mut Linker<State>,
        module: &str,
        function_type: FuncType,
    ) -> Result<()> {
        linker.func_new(
            module,
            self.name,
            function_type,
            |caller, values, results| {
                let mut arguments = [0; MAX_ARGUMENTS];
                // No call reads its 64-bit arguments, so those stay 0.
                for (argument, value) in arguments.iter_mut().zip(values) {
                    *argument = value.i32().map_or(0, |value| u64::from(value as u32));
                }
                let result = (self.body)(&mut Guest::enter(caller, self.name)?, &arguments)?;
                if let [slot] = results {
                    *slot = if self.returns_i64() {
                        Val::I64(result as i64)
                    } else {
                        Val::I32(result as i32)
                    };
                }
                Ok(())
            },
        )?;
        Ok(())
    }
}
