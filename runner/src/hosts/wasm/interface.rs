//! Holds a module's exports and imports to the ABI.

use super::{failure, sniff::BUILD, state::State, wasi};
use crate::basics::{escape, text};
use crate::hosts::{Abi, Fault, Stop};
use wasmtime::{ExternType, InstancePre, Linker, Module};

/// Returns the first of `abis` whose entry the module exports.
pub fn check_exports(module: &Module, abis: &[&'static Abi]) -> Result<&'static Abi, Fault> {
    let abi = abis
        .iter()
        .find(|abi| module.get_export(abi.entry).is_some())
        .unwrap_or(&abis[0]);
    let entry = if abi.takes_three_more {
        "(i32, i32, i32, i32) -> i32"
    } else {
        "(i32) -> i32"
    };
    let fixed = abi.fixed_length.is_some();
    let expected = [
        (abi.entry, entry, true),
        ("memory", "a memory", true),
        (
            abi.buffer,
            if fixed { "() -> i32" } else { "(i32) -> i32" },
            !fixed,
        ),
        ("_initialize", "() -> ()", false),
    ];
    for (name, kind, required) in expected {
        let hint = || {
            if name == abi.entry {
                format!("declare it as `{}`", abi.declaration)
            } else {
                BUILD.into()
            }
        };
        match module.get_export(name).map(|found| describe(&found)) {
            Some(found) if found != kind => {
                return Err(Fault::rejected(
                    format!("expected the export `{name}` to be {kind}, but it is {found}"),
                    hint(),
                ));
            }
            None if required => return Err(missing(module, name, kind, abi)),
            _ => {}
        }
    }
    Ok(abi)
}

fn missing(module: &Module, name: &str, kind: &str, abi: &Abi) -> Fault {
    let names: Vec<&str> = module
        .exports()
        .map(|export| export.name())
        .filter(|name| name.len() < 200)
        .collect();
    let mut found: Vec<String> = names
        .iter()
        .take(8)
        .map(|name| format!("`{}`", escape::name(name)))
        .collect();
    found.extend((names.len() > 8).then(|| format!("and {} more", names.len() - 8)));
    let found = if found.is_empty() {
        "nothing".into()
    } else {
        found.join(", ")
    };

    let mangled = format!("_Z{}{name}", name.len());
    let hint = if name != abi.entry {
        BUILD.into()
    } else if names.iter().any(|found| found.starts_with(&mangled)) {
        format!(
            "C++ mangled its name: declare it as `extern \"C\" {}`",
            abi.declaration
        )
    } else if let Some(near) = text::closest(name, names.iter().copied()) {
        format!("rename `{}` to `{name}`", escape::name(near))
    } else if names.iter().any(|found| ["_start", "main"].contains(found)) {
        format!(
            "this is a program that has only `main`, and the runner calls `{}` instead; {BUILD}",
            abi.declaration
        )
    } else {
        format!("define `{}`, and {BUILD}", abi.declaration)
    };
    Fault::rejected(
        format!("expected an export `{name}`, {kind}, but the module exports {found}"),
        hint,
    )
}

pub fn link(module: &Module) -> Result<InstancePre<State>, Stop> {
    let mut linker = Linker::new(module.engine());
    linker.allow_shadowing(true);
    for import in module.imports() {
        let name = escape::name(&format!("{}.{}", import.module(), import.name()));
        let Some(call) = wasi::find(import.module(), import.name()) else {
            let hint = match (import.module(), import.name()) {
                ("env", "memory") => "link it without --import-memory",
                ("env", "abort") => "in AssemblyScript, compile with `--use abort=`",
                ("env", _) => {
                    "define that function, or check its spelling; `sweepbox build` links the C library"
                }
                _ => {
                    "a strategy may import only WASI preview 1 and `sweepbox.fuel_left`; `sweepbox build` keeps to those"
                }
            };
            return Err(Fault::rejected(
                format!("the module imports `{name}`, which the sandbox does not provide"),
                hint,
            )
            .into());
        };
        let kind = call.kind(module.engine());
        let (expected, found) = (describe(&kind.clone().into()), describe(&import.ty()));
        if found != expected {
            let message =
                format!("expected the import `{name}` to be {expected}, but it is {found}");
            return Err(Fault::rejected(
                message,
                "correct its declaration, or use the one in sweepbox.h or the SDK",
            )
            .into());
        }
        call.define(&mut linker, import.module(), kind)
            .map_err(failure)?;
    }
    linker.instantiate_pre(module).map_err(failure)
}

fn describe(kind: &ExternType) -> String {
    let list = |types: &mut dyn Iterator<Item = wasmtime::ValType>| {
        types
            .take(12)
            .map(|t| t.to_string())
            .collect::<Vec<_>>()
            .join(", ")
    };
    match kind {
        ExternType::Func(f) if f.results().len() == 1 => {
            format!("({}) -> {}", list(&mut f.params()), list(&mut f.results()))
        }
        ExternType::Func(f) => format!(
            "({}) -> ({})",
            list(&mut f.params()),
            list(&mut f.results())
        ),
        ExternType::Memory(_) => "a memory".into(),
        ExternType::Global(_) => "a global".into(),
        ExternType::Table(_) => "a table".into(),
        ExternType::Tag(_) => "a tag".into(),
    }
}
