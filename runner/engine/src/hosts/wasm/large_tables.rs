//! Names the array that makes a module too large, or makes it need too much memory.

use super::debugger::Program;
use super::declarations;
use crate::faults::{ModuleFault, Table};

/// `fault` is why `module` was refused.
pub fn named_in(mut fault: ModuleFault, module: &[u8]) -> ModuleFault {
    match &mut fault {
        ModuleFault::ModuleTooLarge { limit, table } => {
            let declared = declarations::read(module).unwrap_or_default();
            *table = largest(module, *limit, |address| declared.has_data_at(address));
        }
        ModuleFault::TooMuchInitialMemory { limit, table, .. } => {
            *table = largest(module, *limit, |_| true);
        }
        _ => {}
    }
    fault
}

/// Of those whose address `is_wanted`, if it takes a good part of the `limit` by itself.
fn largest(module: &[u8], limit: u64, is_wanted: impl Fn(u32) -> bool) -> Option<Table> {
    let program = Program::read(module)?;
    let (name, bytes) = program.largest_global(is_wanted)?;
    let table = Table {
        name: name.into(),
        bytes: bytes.into(),
    };
    (table.bytes > limit / 4).then_some(table)
}
