//! What the sandbox and the native loader both do.

use serde::{Deserialize, Serialize};

use super::failure::WorkerFailure;
use super::marks::Mark;
use crate::faults::{Fault, ModuleFault, PlayFault};

/// What a game asks of a strategy.
pub struct Abi {
    /// The function called once a move. It returns an `i32`.
    pub entry: &'static str,
    pub parameters: Parameters,
    /// The function that says where the buffer goes.
    pub buffer: &'static str,
    /// The buffer's length, if it is always the same. The host can then find a
    /// place for it unaided. Otherwise `buffer` is required, and is told the length.
    pub fixed_length: Option<usize>,
    /// For a game whose buffer may be longer than `fixed_length`: the function that is told the
    /// length, and says where it goes. A module need not have it.
    pub any_buffer: Option<&'static str>,
    /// The entry as a student declares it in C.
    pub declaration: &'static str,
}

/// What the entry takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Parameters {
    Buffer,
    BufferAndNumbers,
    /// A referee's entry takes a move too, and returns nothing. [`REFEREE_START`] comes first.
    BufferAndMove,
}

pub const REFEREE_START: &str = "referee_start";

/// A strategy that exports a function of this name is told the [`CellSymbols`] as it starts.
pub const SYMBOLS: &str = "fdm_symbols";
/// The bytes that stand for the robot, for garbage and for an empty cell.
pub type CellSymbols = [u8; 3];

/// The arguments that follow the buffer's address, if the entry takes any.
pub type Numbers = [i32; 3];

/// How much of a match is played again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Script {
    pub moves: usize,
    /// The first moves are made as these say, whatever the strategy answers.
    pub answers: Vec<i32>,
}

pub struct Buffer<'a> {
    /// As the strategy sees it.
    pub address: u64,
    pub bytes: &'a mut [u8],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub value: i32,
    /// What the call burnt.
    pub fuel: u64,
}

/// Why a call gave no answer.
pub enum Stop {
    Fault(Box<Fault>),
    /// The machine failed, through no fault of the strategy's.
    Failure(WorkerFailure),
}

impl Stop {
    pub fn into_fault(self) -> Result<Fault, WorkerFailure> {
        match self {
            Self::Fault(fault) => Ok(*fault),
            Self::Failure(failure) => Err(failure),
        }
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl From<ModuleFault> for Stop {
    fn from(fault: ModuleFault) -> Self {
        Fault::from(fault).into()
    }
}

impl From<PlayFault> for Stop {
    fn from(fault: PlayFault) -> Self {
        Fault::from(fault).into()
    }
}

/// One strategy, for the length of one match.
pub trait Host {
    const POINTER_BYTES: usize;

    /// Runs the strategy's start-up and finds a place for a buffer. Returns the fuel burnt.
    fn start(&mut self, buffer_length: usize, symbols: Option<CellSymbols>) -> Result<u64, Stop>;

    /// Only after `start`.
    fn buffer(&mut self) -> Buffer<'_>;

    /// Calls the entry.
    fn call(&mut self, numbers: Numbers) -> Result<Answer, Stop>;

    /// Hands over what was printed since the last time, if anything.
    fn drain_output(&mut self, take: impl FnOnce(&[u8]));

    /// The same, for the cells that it has marked.
    fn drain_marks(&mut self, _take: impl FnOnce(Vec<Mark>)) {}

    /// Whether it has played all that is wanted of it, though the match would go on.
    fn has_played_enough(&self) -> bool {
        false
    }
}
