//! The rubric in force, and all that follows from it.

use std::sync::OnceLock;
use sweepbox_basics::files::Stamp;
use sweepbox_basics::{Error, Result, sha256_hex};
use sweepbox_engine::games::MatchSet;
use sweepbox_engine::hosts::wasm::ENGINE;
use sweepbox_engine::matches::Workers;
use sweepbox_grading::baselines::{self, Baseline};
use sweepbox_grading::{BuildSettings, Builder, Event, Rubric};
use sweepbox_toolchain::confine::WithoutWall;
use sweepbox_toolchain::{CompilerChoice, c};

use super::rubric::SoundRubric;

pub struct Rules {
    /// As its file has it.
    pub text: String,
    pub rubric: Rubric,
    /// Of the file that its custom game was read from.
    pub(super) game_stamp: Option<Stamp>,
    /// An error says why only modules can be played.
    pub compiler: Result<Available, Error>,
    pub public: Box<dyn MatchSet>,
    pub leaderboard: Box<dyn MatchSet>,
    /// A hash of all that decides a verdict. A change to the marks alone leaves it as it is.
    pub key: String,
    /// The built-ins in the leaderboard's matches, once they have played.
    pub baselines: OnceLock<Vec<Baseline>>,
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

impl Rules {
    /// `earlier` spares trying the compiler again.
    pub(super) fn new(
        SoundRubric {
            text,
            rubric,
            game_stamp,
        }: SoundRubric,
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
        let game = rubric.game;
        Self {
            key: sha256_hex(format!("{deciding:?}")),
            public: game.public_matches(),
            leaderboard: game
                .matches_of_seed(leaderboard_seed.into(), game.facts().leaderboard_matches),
            baselines: OnceLock::new(),
            text,
            rubric,
            game_stamp,
            compiler,
        }
    }

    /// The matches that a submission plays, by whether it is within the day's limit.
    pub fn matches_of(&self, is_scored: bool) -> &dyn MatchSet {
        if is_scored {
            &*self.leaderboard
        } else {
            &*self.public
        }
    }

    /// With no bonus. Once the baselines have played, the scale has their means in the same matches.
    pub fn likely_mark(&self, leaderboard_mean: f64) -> Option<f64> {
        let mut rubric = self.rubric.clone();
        if let Some(played) = self.baselines.get() {
            baselines::set_scale(&mut rubric, played).ok()?;
        }
        rubric.likely_mark(leaderboard_mean)
    }

    /// All of them that decides a mark. Gradings store a hash of it.
    pub(super) fn basis(&self) -> String {
        let game = self.rubric.game;
        self.text.clone() + game.custom().map_or("", |_| game.id())
    }

    /// How many public matches the editor offers. One file may hold them all.
    pub fn runs_to_choose_from(&self) -> usize {
        match self.public_files().len() {
            0 => self.public.count(),
            files => files,
        }
    }

    /// The names of those that hold the public matches.
    pub fn public_files(&self) -> Vec<String> {
        let facts = self.rubric.game.facts();
        facts.files.public_names(facts.public_matches)
    }

    /// `None` if there is no compiler.
    pub(super) fn building(&self) -> Option<BuildSettings> {
        let available = self.compiler.as_ref().ok()?;
        Some(build_settings(Some(available.choice)))
    }
}
