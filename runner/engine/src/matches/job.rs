//! One match to play, as a worker is given it.

use super::referee::{AnyHost, Contestant, Event};
use crate::games::GameKind;
use crate::hosts::wasm::board_mark::Sizes;
use crate::hosts::wasm::checks::Probe;
use crate::hosts::wasm::{Instance, Sandbox};
use crate::hosts::{Script, Stop};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    game: GameKind,
    /// Only its game reads it.
    #[serde(with = "serde_bytes")]
    setup: Vec<u8>,
    /// A worker knows a custom game only by its id.
    sizes: Sizes,
    /// The fuel after which the match is cut short, as a sample for a profile is.
    stop_after: Option<u64>,
    script: Option<Script>,
    pub(crate) inquiry: Inquiry,
}

/// What a match of code with checks is played for.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Inquiry {
    /// All that it shows, each with its values.
    Mistakes,
    /// Only where it stops, and why.
    Stop,
    /// That too, with the values then in the function that has this place.
    ValuesAt(String),
    /// How it goes once the strategy's own `main` has run.
    AfterMain,
    /// The last move of its script, line by line.
    Steps,
}

impl Job {
    pub(crate) fn new(game: GameKind, setup: &impl Serialize) -> Self {
        Self {
            game,
            sizes: game.sizes(),
            setup: postcard::to_stdvec(setup).expect("a setup is plain data"),
            stop_after: None,
            script: None,
            inquiry: Inquiry::Mistakes,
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

    pub(crate) fn most_moves(&self) -> u32 {
        let [_, _, moves] = self.sizes;
        moves
    }

    pub(crate) fn asking(self, inquiry: Inquiry) -> Self {
        Self { inquiry, ..self }
    }

    /// Only its first `moves`, of which the first are made as `answers` has them.
    pub(crate) fn scripted(self, moves: usize, answers: &[i32]) -> Self {
        let answers = answers.to_vec();
        Self {
            script: Some(Script { moves, answers }),
            ..self
        }
    }

    /// A new instance to play this match in. `probe` is given for code that has checks.
    pub fn instance<'a>(&self, sandbox: &'a Sandbox, probe: Option<Probe>) -> Instance<'a> {
        let mut instance = Instance::new(sandbox);
        instance.stop_after = self.stop_after.unwrap_or(u64::MAX);
        instance.probe = probe;
        instance.script.clone_from(&self.script);
        let [rows, cols, _] = self.sizes;
        instance.set_board_size([rows, cols]);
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
