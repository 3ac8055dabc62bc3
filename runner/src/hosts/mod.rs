//! The wasm sandbox and the native loader. A host calls an export on a buffer, within limits, and knows
//! nothing of any game.

mod capture;
mod fault;
pub mod limits;
pub mod native;
pub mod wasm;

pub use capture::Capture;
pub use fault::{Fault, Frame, Status};
pub use limits::Limits;

/// What a game asks of a strategy.
pub struct Abi {
    /// The function called once a move. It takes the buffer's address, and returns an `i32`.
    pub entry: &'static str,
    /// Whether three more `i32` follow the address.
    pub takes_three_more: bool,
    /// The function that says where the buffer goes.
    pub buffer: &'static str,
    /// The buffer's length, if it is always the same. The host can then find a place for it unaided.
    /// Otherwise `buffer` is required, and is told the length.
    pub fixed_length: Option<usize>,
    /// The entry as a student declares it in C.
    pub declaration: &'static str,
}

/// Why a call gave no answer.
pub enum Stop {
    Fault(Box<Fault>),
    /// The machine failed, through no fault of the strategy's.
    Failure(anyhow::Error),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

/// One strategy, for the length of one match.
pub trait Host {
    const POINTER_BYTES: usize;

    /// Runs the strategy's start-up and finds a place for a buffer. Returns the fuel burnt.
    fn start(&mut self, buffer_length: usize) -> Result<u64, Stop>;

    /// The buffer's address as the strategy sees it, and its bytes. Only after `start`.
    fn buffer(&mut self) -> (u64, &mut [u8]);

    /// Calls the entry, with `more` if it takes them. Returns the answer and the fuel burnt.
    fn call(&mut self, more: [i32; 3]) -> Result<(i32, u64), Stop>;

    /// Hands over what was printed since the last time, if anything.
    fn drain_output(&mut self, take: impl FnOnce(&[u8]));
}
