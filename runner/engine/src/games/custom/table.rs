//! A referee's instance during one match, and the board as it last left it.

use super::description::Size;
use crate::faults::RefereeFlaw;
use crate::hosts::wasm::{Instance, RandomWords, Scorecard};
use crate::hosts::{Host, Stop, WorkerFailure};
use crate::matches::MAX_SCORE;
use crate::matches::referee::show_rows;

/// What every cell holds until the referee sets it.
const BLANK: u8 = b'.';

pub struct Table<'a, 'code> {
    pub instance: &'a mut Instance<'code>,
    size: Size,
    /// Each row and its NUL, as a strategy is shown them.
    rows: Vec<u8>,
}

/// Why a referee gave no ruling.
pub enum Halt {
    Flaw(RefereeFlaw),
    Machine(WorkerFailure),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        match stop.into_fault() {
            Ok(fault) => Self::Flaw(RefereeFlaw::Stopped(fault.into())),
            Err(failure) => Self::Machine(failure),
        }
    }
}

impl<'a, 'code> Table<'a, 'code> {
    pub fn new(instance: &'a mut Instance<'code>, size: Size, words: RandomWords) -> Self {
        *instance.scorecard() = Scorecard::new(words);
        let row = [vec![BLANK; size.cols], vec![0]].concat();
        Self {
            instance,
            size,
            rows: row.repeat(size.rows),
        }
    }

    /// Starts the module, and has it set its board up. Returns the fuel burnt.
    pub fn start(&mut self) -> Result<u64, Halt> {
        let length = self.size.buffer_length(Instance::POINTER_BYTES);
        let fuel = self.instance.start(length, None)?;
        let row_bytes = self.size.row_bytes();
        show_rows(
            self.instance.buffer(),
            Instance::POINTER_BYTES,
            &self.rows,
            row_bytes,
        );
        Ok(fuel + self.call(None)?)
    }

    #[inline(always)]
    pub fn rule_on(&mut self, answer: i32) -> Result<u64, Halt> {
        self.call(Some(answer))
    }

    #[inline(always)]
    fn call(&mut self, answer: Option<i32>) -> Result<u64, Halt> {
        let fuel = self.instance.rule_on(answer)?;
        if self.instance.scorecard().total > MAX_SCORE.into() {
            return Err(Halt::Flaw(RefereeFlaw::ScoreTooHigh));
        }
        self.read_board().map_err(Halt::Flaw)?;
        Ok(fuel)
    }

    /// Through the referee's own pointers, since it may scroll its board by moving those.
    #[inline(always)]
    fn read_board(&mut self) -> Result<(), RefereeFlaw> {
        let (memory, board) = self.instance.memory();
        let (pointers, _) = memory[board..].as_chunks();
        let cols = self.size.cols;
        let rows = self.rows.chunks_exact_mut(self.size.row_bytes());
        for (row, (cells, pointer)) in rows.zip(pointers).enumerate() {
            let start = u32::from_le_bytes(*pointer) as usize;
            let own = memory.get(start..start + cols).filter(|_| start != 0);
            cells[..cols].copy_from_slice(own.ok_or(RefereeFlaw::LostRow { row })?);
        }
        Ok(())
    }

    #[inline]
    pub fn rows(&self) -> &[u8] {
        &self.rows
    }
}
