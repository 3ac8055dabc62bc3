//! Finds the debug information of a module or an object file.

use gimli::{Dwarf, EndianSlice, LittleEndian};
use std::collections::HashMap;
use wasmparser::{Parser, Payload};

/// `None` if `module` is not WebAssembly.
pub fn debug_sections(module: &[u8]) -> Option<Dwarf<EndianSlice<'_, LittleEndian>>> {
    let mut sections = HashMap::new();
    for payload in Parser::new(0).parse_all(module) {
        if let Payload::CustomSection(section) = payload.ok()? {
            sections.insert(section.name(), section.data());
        }
    }
    let section = |id: gimli::SectionId| -> gimli::Result<_> {
        let bytes = sections.get(id.name()).copied().unwrap_or_default();
        Ok(EndianSlice::new(bytes, LittleEndian))
    };
    Dwarf::load(section).ok()
}
