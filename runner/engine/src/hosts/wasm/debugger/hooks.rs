//! What a rewritten module calls. No hook costs fuel, so its match goes just as the original's does.

use super::tracker::Tracker;
use crate::hosts::wasm::state::State;
use wasm_encoder::{FuncType, ValType};
use wasmtime::{Caller, Linker, Result, Trap};

/// Only a module that we have rewritten may import from it.
pub const MODULE: &str = "sweepbox-hooks";

#[derive(Clone, Copy)]
pub(super) enum Hook {
    /// Around each call of a function of the student's.
    Enter,
    Leave,
    /// Takes the number of a site, and the address of the function's frame.
    Line,
    /// Takes the number of a WebAssembly local, and its value.
    Local,
    /// Each stands for one instruction, but keeps its result within an `int`.
    Add,
    Subtract,
    Multiply,
}

impl Hook {
    pub const ALL: [Self; 7] = [
        Self::Enter,
        Self::Leave,
        Self::Line,
        Self::Local,
        Self::Add,
        Self::Subtract,
        Self::Multiply,
    ];

    pub fn name(self) -> &'static str {
        [
            "enter", "leave", "line", "local", "add", "subtract", "multiply",
        ][self as usize]
    }

    pub fn signature(self) -> FuncType {
        use ValType::{I32, I64};
        match self {
            Self::Enter | Self::Leave => FuncType::new([], []),
            Self::Line | Self::Local => FuncType::new([I32, I32], []),
            Self::Add | Self::Subtract => FuncType::new([I32, I32], [I32]),
            Self::Multiply => FuncType::new([I64, I64], [I64]),
        }
    }
}

/// The call itself, and each of its arguments, is one instruction.
const FUEL_OF_A_CALL: u64 = 1;
const FUEL_WITH_TWO_ARGUMENTS: u64 = 3;

pub fn define(linker: &mut Linker<State>) -> Result<()> {
    linker.func_wrap(
        MODULE,
        Hook::Enter.name(),
        |mut caller: Caller<'_, State>| refund(&mut caller, FUEL_OF_A_CALL).map(Tracker::enter),
    )?;
    linker.func_wrap(
        MODULE,
        Hook::Leave.name(),
        |mut caller: Caller<'_, State>| refund(&mut caller, FUEL_OF_A_CALL).map(Tracker::leave),
    )?;
    linker.func_wrap(MODULE, Hook::Line.name(), at_line)?;
    linker.func_wrap(
        MODULE,
        Hook::Local.name(),
        |mut caller: Caller<'_, State>, local: u32, value: u32| {
            refund(&mut caller, FUEL_WITH_TWO_ARGUMENTS)
                .map(|tracker| tracker.note_local(local, value))
        },
    )?;
    linker.func_wrap(MODULE, Hook::Add.name(), i32::saturating_add)?;
    linker.func_wrap(MODULE, Hook::Subtract.name(), i32::saturating_sub)?;
    linker.func_wrap(MODULE, Hook::Multiply.name(), |left: i64, right: i64| {
        left.saturating_mul(right)
            .clamp(i32::MIN.into(), i32::MAX.into())
    })?;
    Ok(())
}

#[inline]
fn refund<'a>(caller: &'a mut Caller<'_, State>, fuel: u64) -> Result<&'a mut Tracker> {
    // The gauge stops at 0, so a loop could live on its refunds for ever.
    let left @ 1.. = caller.get_fuel()? else {
        return Err(Trap::OutOfFuel.into());
    };
    caller.set_fuel(left + fuel)?;
    let tracker = caller.data_mut().tracker.as_deref_mut();
    Ok(tracker.expect("a traced module is given one"))
}

fn at_line(mut caller: Caller<'_, State>, site: u32, frame_base: u32) -> Result<()> {
    let tracker = refund(&mut caller, FUEL_WITH_TWO_ARGUMENTS)?;
    let is_a_step = tracker.reach(site as usize, frame_base);
    if tracker.is_recording()
        && let Some(memory) = caller.data().memory
        && let (
            bytes,
            State {
                tracker: Some(tracker),
                output,
                ..
            },
        ) = memory.data_and_store_mut(&mut caller)
    {
        tracker.renew_blocks(bytes);
        if is_a_step {
            tracker.record_step(bytes, output.pending());
        }
    }
    Ok(())
}
