//! Holds a module's exports and imports to the ABI.

use super::engine::failure;
use super::state::State;
use super::{debugger, wasi};
use crate::faults::{ExportAdvice, ImportAdvice, ItemType, ModuleFault};
use crate::hosts::host::{Abi, Parameters, REFEREE_START, Stop};
use sweepbox_basics::{escape, text};
use wasmtime::{ExternType, ImportType, InstancePre, Linker, Module, ValType};

/// How many of a module's exports a fault lists.
const EXPORTS_LISTED: usize = 8;

/// Returns the first of `abis` whose entry the module exports.
pub fn check_exports(module: &Module, abis: &[&'static Abi]) -> Result<&'static Abi, ModuleFault> {
    let abi = abis
        .iter()
        .find(|abi| module.get_export(abi.entry).is_some())
        .unwrap_or(&abis[0]);
    let function = |signature: &str| ItemType::Function(signature.into());
    let entry = match abi.parameters {
        Parameters::Buffer => function("(i32) -> i32"),
        Parameters::BufferAndNumbers => function("(i32, i32, i32, i32) -> i32"),
        Parameters::BufferAndMove => function("(i32, i32) -> ()"),
    };
    require(module, abi, abi.entry, entry)?;
    require(module, abi, "memory", ItemType::Memory)?;
    match abi.fixed_length {
        Some(_) => check_type(module, abi, abi.buffer, function("() -> i32"))?,
        None => require(module, abi, abi.buffer, function("(i32) -> i32"))?,
    }
    if let Some(name) = abi.any_buffer {
        check_type(module, abi, name, function("(i32) -> i32"))?;
    }
    if abi.parameters == Parameters::BufferAndMove {
        require(module, abi, REFEREE_START, function("(i32) -> ()"))?;
    }
    check_type(module, abi, "_initialize", function("() -> ()"))?;
    Ok(abi)
}

fn require(module: &Module, abi: &Abi, name: &str, expected: ItemType) -> Result<(), ModuleFault> {
    if module.get_export(name).is_some() {
        return check_type(module, abi, name, expected);
    }
    let exports = module.exports().map(|export| export.name());
    let names: Vec<&str> = exports.filter(|name| name.len() < 200).collect();
    Err(ModuleFault::MissingExport {
        name: name.into(),
        exports: names
            .iter()
            .take(EXPORTS_LISTED)
            .map(|name| escape::name(name))
            .collect(),
        more: names.len().saturating_sub(EXPORTS_LISTED),
        advice: if name == abi.entry {
            advice_on_entry(abi, &names)
        } else {
            ExportAdvice::Rebuild
        },
    })
}

/// An export that is absent passes.
fn check_type(
    module: &Module,
    abi: &Abi,
    name: &str,
    expected: ItemType,
) -> Result<(), ModuleFault> {
    let Some(found) = module.get_export(name).map(|export| type_of(&export)) else {
        return Ok(());
    };
    if found == expected {
        return Ok(());
    }
    let advice = if name == abi.entry {
        ExportAdvice::Redeclare {
            declaration: abi.declaration.into(),
        }
    } else {
        ExportAdvice::Rebuild
    };
    Err(ModuleFault::WrongExportType {
        name: name.into(),
        expected,
        found,
        advice,
    })
}

/// For a module that has these `exports`, but not the entry.
fn advice_on_entry(abi: &Abi, exports: &[&str]) -> ExportAdvice {
    let declaration = abi.declaration.into();
    let mangled = format!("_Z{}{}", abi.entry.len(), abi.entry);
    if exports.iter().any(|export| export.starts_with(&mangled)) {
        ExportAdvice::Unmangle { declaration }
    } else if let Some(near) = text::closest(abi.entry, exports.iter().copied()) {
        ExportAdvice::Rename {
            from: escape::name(near),
        }
    } else if exports
        .iter()
        .any(|export| ["_start", "main"].contains(export))
    {
        ExportAdvice::ReplaceMain { declaration }
    } else {
        ExportAdvice::Define { declaration }
    }
}

pub fn link(module: &Module, abi: &Abi) -> Result<InstancePre<State>, Stop> {
    link_imports(Linker::new(module.engine()), module, module.imports(), abi)
}

/// For a module that we have rewritten.
pub fn link_with_hooks(module: &Module, abi: &Abi) -> Result<InstancePre<State>, Stop> {
    let mut linker = Linker::new(module.engine());
    debugger::define_hooks(&mut linker).map_err(failure)?;
    let others = module
        .imports()
        .filter(|import| import.module() != debugger::HOOKS);
    link_imports(linker, module, others, abi)
}

fn link_imports<'a>(
    mut linker: Linker<State>,
    module: &Module,
    imports: impl Iterator<Item = ImportType<'a>>,
    abi: &Abi,
) -> Result<InstancePre<State>, Stop> {
    linker.allow_shadowing(true);
    for import in imports {
        let name = escape::name(&format!("{}.{}", import.module(), import.name()));
        let of_a_referee = wasi::find_for_referee(import.module(), import.name())
            .filter(|_| abi.parameters == Parameters::BufferAndMove);
        let Some(call) = wasi::find(import.module(), import.name()).or(of_a_referee) else {
            let advice = match (import.module(), import.name()) {
                ("env", "memory") => ImportAdvice::OwnMemory,
                ("env", "abort") => ImportAdvice::AssemblyScriptAbort,
                ("env", _) => ImportAdvice::DefineFunction,
                _ => ImportAdvice::KeepToWasi,
            };
            return Err(ModuleFault::UnknownImport { name, advice }.into());
        };
        let function_type = call.function_type(module.engine());
        let expected = type_of(&function_type.clone().into());
        let found = type_of(&import.ty());
        if found != expected {
            return Err(ModuleFault::WrongImportType {
                name,
                expected,
                found,
            }
            .into());
        }
        call.define(&mut linker, import.module(), function_type)
            .map_err(failure)?;
    }
    linker.instantiate_pre(module).map_err(failure)
}

fn type_of(item: &ExternType) -> ItemType {
    match item {
        ExternType::Func(function) => {
            let parameters = list(function.params());
            let results = list(function.results());
            ItemType::Function(match function.results().len() {
                1 => format!("({parameters}) -> {results}"),
                _ => format!("({parameters}) -> ({results})"),
            })
        }
        ExternType::Memory(_) => ItemType::Memory,
        ExternType::Global(_) => ItemType::Global,
        ExternType::Table(_) => ItemType::Table,
        ExternType::Tag(_) => ItemType::Tag,
    }
}

/// Twelve are more than any valid signature has, and few enough to show.
fn list(types: impl Iterator<Item = ValType>) -> String {
    types
        .take(12)
        .map(|value| value.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}
