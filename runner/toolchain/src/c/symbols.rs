//! What an object file defines and needs, by the names that the linker knows.

use object::{Object, ObjectSymbol, SymbolKind};
use std::collections::BTreeSet;
use sweepbox_basics::text::is_in_a_word;
use wasmparser::{KnownCustom, Linking, Name, Parser, Payload, SymbolFlags, SymbolInfo, TypeRef};

#[derive(Default)]
pub struct Symbols {
    /// Those that other files can use.
    pub defined: BTreeSet<String>,
    /// Of those, the ones that no other file may define too, as it may an inline function.
    pub sole: BTreeSet<String>,
    /// Of the defined ones, those that are not variables.
    pub functions: BTreeSet<String>,
    pub undefined: BTreeSet<String>,
}

/// What one file has of a symbol.
#[derive(Clone, Copy, PartialEq)]
enum Binding {
    Undefined,
    Weak,
    Strong,
}

impl Symbols {
    pub fn of(bytes: &[u8]) -> Result<Self, Box<dyn std::error::Error>> {
        let mut symbols = Self::default();
        if bytes.starts_with(b"\0asm") {
            symbols.read_wasm(bytes)?;
            return Ok(symbols);
        }
        let file = object::File::parse(bytes)?;
        let prefix = if file.format() == object::BinaryFormat::MachO {
            "_"
        } else {
            ""
        };
        for symbol in file
            .symbols()
            .filter(|symbol| !symbol.is_local() || symbol.is_undefined())
        {
            let name = symbol.name()?;
            let name = name.strip_prefix(prefix).unwrap_or(name);
            let binding = if symbol.is_undefined() {
                Binding::Undefined
            } else if symbol.is_weak() {
                Binding::Weak
            } else {
                Binding::Strong
            };
            match symbol.kind() {
                SymbolKind::Text => symbols.add_function(name, binding),
                _ => symbols.add(name, binding),
            }
        }
        Ok(symbols)
    }

    fn add(&mut self, name: &str, binding: Binding) {
        match binding {
            Binding::Undefined => self.undefined.insert(name.into()),
            _ => self.defined.insert(name.into()),
        };
        if binding == Binding::Strong {
            self.sole.insert(name.into());
        }
    }

    fn add_function(&mut self, name: &str, binding: Binding) {
        self.add(name, binding);
        if binding != Binding::Undefined {
            self.functions.insert(name.into());
        }
    }

    fn read_wasm(&mut self, bytes: &[u8]) -> wasmparser::Result<()> {
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                // The table of symbols leaves the names of undefined functions to the imports.
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let import = import?;
                        if let TypeRef::Func(_) = import.ty {
                            self.add(import.name, Binding::Undefined);
                        }
                    }
                }
                Payload::CustomSection(section) => {
                    if let KnownCustom::Linking(parts) = section.as_known() {
                        for part in parts {
                            self.read_table(part?)?;
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_table(&mut self, part: Linking<'_>) -> wasmparser::Result<()> {
        let Linking::SymbolTable(table) = part else {
            return Ok(());
        };
        let binding = |flags: SymbolFlags| {
            if flags.contains(SymbolFlags::UNDEFINED) {
                Binding::Undefined
            } else if flags.contains(SymbolFlags::BINDING_WEAK) {
                Binding::Weak
            } else {
                Binding::Strong
            }
        };
        for symbol in table {
            match symbol? {
                SymbolInfo::Func { flags, .. } | SymbolInfo::Data { flags, .. }
                    if flags.contains(SymbolFlags::BINDING_LOCAL) => {}
                SymbolInfo::Func {
                    flags,
                    name: Some(name),
                    ..
                } => self.add_function(name, binding(flags)),
                SymbolInfo::Data { flags, name, .. } => self.add(name, binding(flags)),
                _ => {}
            }
        }
        Ok(())
    }

    /// The name that C++ gave the function `name`, which is in no class or namespace, and takes a pointer first.
    pub fn mangled(&self, name: &str) -> Option<&String> {
        let start = format!("_Z{}{name}P", name.len());
        self.defined
            .iter()
            .find(|symbol| symbol.starts_with(&start) && symbol.chars().all(is_in_a_word))
    }
}

/// Whether a linked module has a function of this name, or a stub in its place.
pub fn has_function(module: &[u8], name: &str) -> bool {
    let sections = Parser::new(0)
        .parse_all(module)
        .flatten()
        .filter_map(|payload| match payload {
            Payload::CustomSection(section) => Some(section.as_known()),
            _ => None,
        });
    let parts = sections.filter_map(|section| match section {
        KnownCustom::Name(parts) => Some(parts.flatten()),
        _ => None,
    });
    let mut functions = parts
        .flatten()
        .filter_map(|part| match part {
            Name::Function(functions) => Some(functions.into_iter().flatten()),
            _ => None,
        })
        .flatten();
    functions.any(|function| function.name.trim_start_matches("signature_mismatch:") == name)
}

/// The word that the source of `symbol` has for it.
pub fn word_for(symbol: &str) -> String {
    // A long enough name is a puzzle for a demangler.
    let mangled = Some(symbol).filter(|symbol| symbol.starts_with("_Z") && symbol.len() < 500);
    let options = cpp_demangle::DemangleOptions::new()
        .no_params()
        .no_return_type();
    let plain = mangled.and_then(|name| {
        cpp_demangle::Symbol::new(name)
            .ok()?
            .demangle_with_options(&options)
            .ok()
    });
    // Tables of virtual functions and the like come out as `{vtable(Class)}`.
    let plain = plain.as_deref().unwrap_or(symbol);
    last_word(
        plain
            .strip_prefix('{')
            .and_then(|special| special.split_once('('))
            .map_or(plain, |(_, of)| of),
    )
}

/// `size` of `Grid<int>::size(int) const`, and `operator` of any operator.
pub fn last_word(name: &str) -> String {
    let mut depth = 0;
    let outside_brackets = name
        .split(['(', '\'', '’'])
        .next()
        .unwrap_or_default()
        .chars()
        .filter(|&c| {
            depth += i32::from("<[".contains(c)) - i32::from(">]".contains(c));
            depth <= 0
        });
    let name: String = outside_brackets.collect();
    name.split(|c| !is_in_a_word(c))
        .rfind(|word| !word.is_empty())
        .unwrap_or_default()
        .into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_symbol_leads_back_to_a_word_of_its_source() {
        for (symbol, word) in [
            ("index", "index"),
            ("_ZN1PC1Eii", "P"),
            ("_ZN1PD1Ev", "P"),
            ("_ZTV5Shape", "Shape"),
            ("_ZeqRK1PS1_", "operator"),
            ("_ZNK1PltERKS_", "operator"),
            ("_ZNK4GridIiE4sizeEv", "size"),
            ("_Z4nameB5cxx11", "name"),
        ] {
            assert_eq!(super::word_for(symbol), word, "{symbol}");
        }
    }
}
