//! One match to play, as a worker is given it.

use super::referee::{AnyHost, Contestant, Event};
use crate::games::GameKind;
use crate::hosts::Stop;
use crate::hosts::wasm::checks::Probe;
use crate::hosts::wasm::{Instance, Sandbox};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    game: GameKind,
    /// Only its game reads it.
    #[serde(with = "serde_bytes")]
    setup: Vec<u8>,
    /// The fuel after which the match is cut short, as a sample for a profile is.
    stop_after: Option<u64>,
    /// Whether code with checks runs its own `main` first.
    pub(crate) runs_main: bool,
}

impl Job {
    pub(crate) fn new(game: GameKind, setup: &impl Serialize) -> Self {
        Self {
            game,
            setup: postcard::to_stdvec(setup).expect("a setup is plain data"),
            stop_after: None,
            runs_main: false,
        }
    }

    pub(crate) fn setup<Setup: DeserializeOwned>(&self) -> Setup {
        postcard::from_bytes(&self.setup).expect("its own game wrote it")
    }

    pub fn stopping_after(self, fuel: u64) -> Self {
        Self {
            stop_after: Some(fuel),
            ..self
        }
    }

    /// A new instance to play this match in. `probe` is given for code that has checks.
    pub fn instance<'a>(&self, sandbox: &'a Sandbox, probe: Option<Probe>) -> Instance<'a> {
        let mut instance = Instance::new(sandbox);
        instance.stop_after = self.stop_after.unwrap_or(u64::MAX);
        instance.probe = probe;
        instance
    }

    /// `referee` is given for a custom game.
    pub fn play(
        &self,
        host: AnyHost<'_, '_>,
        referee: Option<&Sandbox>,
        mut emit: impl FnMut(Event<'_>),
    ) -> Result<(), Stop> {
        self.game.play(
            self,
            Contestant {
                host,
                referee,
                emit: &mut emit,
            },
        )
    }
}
