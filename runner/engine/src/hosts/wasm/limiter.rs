//! Bounds the growth of a module's memory and tables.

use crate::hosts::limits::TABLE_ENTRIES;
use std::fmt;
use wasmtime::{Error, ResourceLimiter, Result};

/// Marks an error: the system refused memory that was within the limit.
#[derive(Debug)]
pub struct MemoryRefused;

/// The engine asks this of whatever its errors carry. No user reads it.
impl fmt::Display for MemoryRefused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Default)]
pub struct Limiter {
    pub limit: u64,
    pub memory_bytes: u64,
    /// Whether the limit made a growth fail during this call.
    pub refused: bool,
    /// The same, during this match.
    pub ever_refused: bool,
    /// The bytes that memory has grown by during this call.
    pub grown: u64,
    table_entries: u64,
}

impl Limiter {
    pub fn new(limit: u64) -> Self {
        Self {
            limit,
            ..Self::default()
        }
    }
}

impl ResourceLimiter for Limiter {
    fn memory_growing(
        &mut self,
        current: usize,
        desired: usize,
        maximum: Option<usize>,
    ) -> Result<bool> {
        let over_limit = desired as u64 > self.limit;
        self.refused |= over_limit;
        self.ever_refused |= over_limit;
        let allowed = !over_limit && maximum.is_none_or(|maximum| desired <= maximum);
        if allowed {
            self.memory_bytes = desired as u64;
            // The first "growth" is the memory that the module starts with.
            if current > 0 {
                self.grown += (desired - current) as u64;
            }
        }
        Ok(allowed)
    }

    /// Every growth that may fail was refused above, so this is the system's doing. Left to itself, the
    /// engine would hand the strategy a failed `malloc` that no other machine repeats.
    fn memory_grow_failed(&mut self, error: Error) -> Result<()> {
        Err(error.context(MemoryRefused))
    }

    fn table_growing(
        &mut self,
        current: usize,
        desired: usize,
        maximum: Option<usize>,
    ) -> Result<bool> {
        let entries = self
            .table_entries
            .saturating_add((desired - current) as u64);
        let allowed = entries <= TABLE_ENTRIES && maximum.is_none_or(|maximum| desired <= maximum);
        if allowed {
            self.table_entries = entries;
        }
        Ok(allowed)
    }
}
