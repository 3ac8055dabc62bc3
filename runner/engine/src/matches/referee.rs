//! The one match loop, for every game, host and command.

use crate::hosts::native::Native;
use crate::hosts::wasm::Instance;
use crate::hosts::{Answer, Buffer, Host, Numbers, Stop};

/// A game's side of a match.
pub trait Referee {
    /// The bytes that the strategy is shown, on a host whose pointers take `pointer_bytes`.
    fn buffer_length(&self, pointer_bytes: usize) -> usize;

    fn is_over(&self) -> bool;

    /// Writes what the strategy is about to see. Returns the arguments that follow the buffer's address.
    fn show(&mut self, buffer: Buffer<'_>, pointer_bytes: usize) -> Numbers;

    fn apply(&mut self, answer: i32);
}

pub enum Event<'a> {
    /// By the call whose event comes next, or that faults.
    Printed(&'a [u8]),
    Started {
        fuel: u64,
    },
    Moved {
        answer: i32,
        fuel: u64,
    },
}

pub enum AnyHost<'a, 'code> {
    Sandboxed(&'a mut Instance<'code>),
    Native(&'a mut Native<'code>),
}

/// A strategy that is ready for a match, and whoever follows its moves.
pub struct Contestant<'a, 'code> {
    pub(super) host: AnyHost<'a, 'code>,
    pub(super) emit: &'a mut dyn FnMut(Event<'_>),
}

impl Contestant<'_, '_> {
    /// The loop is compiled for each game and each host, since it is where a match's time goes.
    pub fn play(self, referee: &mut impl Referee) -> Result<(), Stop> {
        match self.host {
            AnyHost::Sandboxed(host) => play(host, referee, self.emit),
            AnyHost::Native(host) => play(host, referee, self.emit),
        }
    }
}

/// Plays until the game is over or the host stops.
fn play<H: Host>(
    host: &mut H,
    referee: &mut impl Referee,
    mut emit: impl FnMut(Event<'_>),
) -> Result<(), Stop> {
    let started = host.start(referee.buffer_length(H::POINTER_BYTES));
    host.drain_output(|bytes| emit(Event::Printed(bytes)));
    emit(Event::Started { fuel: started? });

    while !referee.is_over() {
        let numbers = referee.show(host.buffer(), H::POINTER_BYTES);
        let called = host.call(numbers);
        host.drain_output(|bytes| emit(Event::Printed(bytes)));
        let Answer {
            value: answer,
            fuel,
        } = called?;
        referee.apply(answer);
        emit(Event::Moved { answer, fuel });
    }
    Ok(())
}
