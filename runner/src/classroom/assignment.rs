//! The rubric in force, and all that follows from it.

use crate::basics::hash::sha256_hex;
use crate::course::landmarks::Landmark;
use crate::course::{BuildSettings, Builder, Event, Rubric};
use crate::errors::{Error, Result};
use crate::hosts::wasm::ENGINE;
use crate::matches::{GameKind, Workers};
use crate::toolchains::confine::WithoutWall;
use crate::toolchains::{CompilerChoice, c};
use crate::trials::{Exam, practice};
use std::sync::OnceLock;

pub struct Assignment {
    /// As its file has it.
    pub text: String,
    pub rubric: Rubric,
    /// An error says why only modules can be played.
    pub compiler: Result<Available, Error>,
    pub public: Exam,
    pub leaderboard: Exam,
    /// A hash of all that decides a verdict. A change to the marks alone leaves it as it is.
    pub key: String,
    /// The built-ins in the leaderboard's matches, once they have played.
    pub landmarks: OnceLock<Vec<Landmark>>,
}

#[derive(Clone)]
pub struct Available {
    /// Never `Auto`.
    pub choice: CompilerChoice,
    pub version: String,
}

/// Strangers' source never meets a compiler that is not confined.
fn build_settings(compiler: Option<CompilerChoice>) -> BuildSettings {
    BuildSettings {
        without_wall: WithoutWall::Refuse,
        compiler,
    }
}

impl Assignment {
    /// `earlier` spares trying the compiler again.
    pub(super) fn new(
        text: String,
        rubric: Rubric,
        leaderboard_seed: &str,
        earlier: Option<&Self>,
        workers: &Workers,
        on_event: &(dyn Fn(Event) + Sync),
    ) -> Self {
        let compiler = match earlier.filter(|earlier| earlier.rubric.compiler == rubric.compiler) {
            Some(earlier) => earlier.compiler.clone(),
            None => Builder::new(build_settings(None), &rubric, None, workers, on_event).map(
                |builder| Available {
                    choice: builder.choice(),
                    version: builder.compiler().into(),
                },
            ),
        };
        let deciding = (
            [env!("CARGO_PKG_VERSION"), ENGINE],
            c::REVISION,
            compiler.as_ref().ok().map(|compiler| &compiler.version),
            (
                rubric.game,
                rubric.conditions,
                rubric.compiler,
                rubric.source,
            ),
        );
        let matches = match rubric.game {
            GameKind::Robot => 50,
            GameKind::Leap => 100,
        };
        Self {
            key: sha256_hex(format!("{deciding:?}")),
            public: practice::public_exam(rubric.game),
            leaderboard: Exam::of_seed(rubric.game, leaderboard_seed.into(), matches),
            landmarks: OnceLock::new(),
            text,
            rubric,
            compiler,
        }
    }

    /// The matches that a submission plays, by whether it is within the day's limit.
    pub fn exam_of(&self, is_scored: bool) -> &Exam {
        if is_scored {
            &self.leaderboard
        } else {
            &self.public
        }
    }

    /// `None` if there is no compiler.
    pub(super) fn building(&self) -> Option<BuildSettings> {
        let available = self.compiler.as_ref().ok()?;
        Some(build_settings(Some(available.choice)))
    }
}
