//! Turns what stopped a call in the engine into a fault.

use super::engine::failure;
use super::state::State;
use super::wasi::Interruption;
use super::{clues, stack};
use crate::faults::{Clue, Fault, Frame, PlayFault};
use crate::hosts::host::Stop;
use crate::hosts::limits::Limits;
use wasmtime::{Trap, WasmBacktrace};

/// With no `fuel_left`, the call is out of fuel whatever else it did then.
#[cold]
pub fn classify(error: wasmtime::Error, fuel_left: u64, state: &State, limits: &Limits) -> Stop {
    let stack = error
        .downcast_ref::<WasmBacktrace>()
        .map(stack::frames)
        .unwrap_or_default();
    let cause = match (
        error.downcast_ref::<Trap>(),
        error.downcast_ref::<Interruption>(),
    ) {
        (None, None) => return failure(error),
        (Some(Trap::OutOfFuel), _) => out_of_fuel(state, limits),
        _ if fuel_left == 0 => out_of_fuel(state, limits),
        (_, Some(&Interruption::Exit(code))) => PlayFault::Exited { code },
        _ if state.limiter.refused => PlayFault::OutOfMemory {
            limit: limits.memory,
        },
        (_, Some(&Interruption::BadPointer(call))) => {
            PlayFault::BadSystemCallAddress { call: call.into() }
        }
        (Some(&trap), None) => of_trap(trap, &stack),
    };
    let mut fault = Fault::from(cause);
    fault.clue = clues::find(fault.status, &stack, state.limiter.grown);
    if error.downcast_ref() == Some(&Trap::BadSignature) {
        fault.clue.get_or_insert(Clue::CallsWithOtherTypes);
    }
    fault.stack = stack::without_machinery(stack);
    fault.last_output = state.output.tail();
    fault.into()
}

fn out_of_fuel(state: &State, limits: &Limits) -> PlayFault {
    if state.allowance == limits.fuel_per_move {
        PlayFault::MoveOutOfFuel {
            allowance: limits.fuel_per_move,
        }
    } else {
        PlayFault::MatchOutOfFuel {
            allowance: limits.fuel,
        }
    }
}

fn of_trap(trap: Trap, stack: &[Frame]) -> PlayFault {
    let stub = stack
        .first()
        .and_then(|frame| stack::stubbed_by(&frame.function));
    if let Some(function) = stub {
        return PlayFault::MismatchedCall {
            function: function.into(),
        };
    }
    match trap {
        Trap::MemoryOutOfBounds => PlayFault::OutsideMemory,
        Trap::StackOverflow => PlayFault::StackOverflow,
        Trap::IntegerDivisionByZero => PlayFault::DividedByZero,
        Trap::IntegerOverflow => PlayFault::IntegerOverflow,
        Trap::BadConversionToInteger => PlayFault::NanToInteger,
        Trap::TableOutOfBounds | Trap::IndirectCallToNull | Trap::BadSignature => {
            PlayFault::BadFunctionPointer
        }
        Trap::UnreachableCodeReached => PlayFault::Aborted,
        other => PlayFault::OtherTrap {
            detail: other.to_string(),
        },
    }
}
