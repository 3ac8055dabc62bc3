//! The one match loop, for every game, host and command.

use super::rulings::Rulings;
use crate::hosts::native::Native;
use crate::hosts::wasm::{Instance, Sandbox};
use crate::hosts::{Answer, Buffer, CellSymbols, Host, Mark, Numbers, Stop};

/// A game's side of a match.
pub trait Referee {
    /// The bytes that the strategy is shown, on a host whose pointers take `pointer_bytes`.
    fn buffer_length(&self, pointer_bytes: usize) -> usize;

    /// In a game whose cells may have other symbols than the usual ones.
    fn symbols(&self) -> Option<CellSymbols> {
        None
    }

    fn is_over(&self) -> bool;

    /// Writes what the strategy is about to see. Returns the arguments that follow the buffer's address.
    fn show(&mut self, buffer: Buffer<'_>, pointer_bytes: usize) -> Numbers;

    fn apply(&mut self, answer: i32);

    /// Hands over what it has decided since the last time, in a game whose moves do not tell.
    fn announce(&mut self, _take: impl FnOnce(&Rulings)) {}
}

/// Writes `char **board`: a pointer for each row, and then `rows`, of `row_bytes` each.
#[inline(always)]
pub fn show_rows(buffer: Buffer<'_>, pointer_bytes: usize, rows: &[u8], row_bytes: usize) {
    let (pointers, cells) = buffer.bytes.split_at_mut(buffer.bytes.len() - rows.len());
    let first_row = buffer.address + pointers.len() as u64;
    for (row, pointer) in pointers.chunks_exact_mut(pointer_bytes).enumerate() {
        let address = first_row + (row * row_bytes) as u64;
        pointer.copy_from_slice(&address.to_le_bytes()[..pointer_bytes]);
    }
    cells.copy_from_slice(rows);
}

pub enum Event<'a> {
    /// By the call whose event comes next, or that faults.
    Printed(&'a [u8]),
    /// Likewise.
    Marked(Vec<Mark>),
    /// On the move whose event comes next, or before the first.
    Ruled(&'a Rulings),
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
    pub(crate) host: AnyHost<'a, 'code>,
    /// The module that rules on its moves, in a custom game.
    pub(crate) referee: Option<&'a Sandbox>,
    pub(crate) emit: &'a mut dyn FnMut(Event<'_>),
}

impl Contestant<'_, '_> {
    /// The loop is compiled for each game and each host, since it is where a match's time goes.
    pub fn play(&mut self, referee: &mut impl Referee) -> Result<(), Stop> {
        match &mut self.host {
            AnyHost::Sandboxed(host) => play(*host, referee, &mut self.emit),
            AnyHost::Native(host) => play(*host, referee, &mut self.emit),
        }
    }
}

/// Plays until the game is over or the host stops.
fn play<H: Host>(
    host: &mut H,
    referee: &mut impl Referee,
    mut emit: impl FnMut(Event<'_>),
) -> Result<(), Stop> {
    let started = host.start(referee.buffer_length(H::POINTER_BYTES), referee.symbols());
    host.drain_output(|bytes| emit(Event::Printed(bytes)));
    // Start-up has no board to mark.
    host.drain_marks(drop);
    emit(Event::Started { fuel: started? });

    while !referee.is_over() && !host.has_played_enough() {
        let numbers = referee.show(host.buffer(), H::POINTER_BYTES);
        let called = host.call(numbers);
        host.drain_output(|bytes| emit(Event::Printed(bytes)));
        host.drain_marks(|marks| emit(Event::Marked(marks)));
        let Answer {
            value: answer,
            fuel,
        } = called?;
        referee.apply(answer);
        referee.announce(|rulings| emit(Event::Ruled(rulings)));
        emit(Event::Moved { answer, fuel });
    }
    Ok(())
}
