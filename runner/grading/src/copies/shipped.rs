//! Knows the strategies that ship with sweepbox.

use crate::assess::Assessed;
use crate::baselines::Baseline;
use sweepbox_engine::games::{Facts, GameKind, hash_of_moves};
use sweepbox_engine::hosts::wasm::hash_of_code;

pub enum Resemblance {
    CopyOf(String),
    UntouchedStarter,
    /// Its moves are those of a simple strategy, which says nothing of who wrote it.
    MovesLikeASimpleOne,
}

pub struct Shipped<'a> {
    game: GameKind,
    baselines: &'a [Baseline],
    built_in: Vec<BuiltInCode>,
}

struct BuiltInCode {
    name: String,
    code: Option<String>,
}

impl<'a> Shipped<'a> {
    pub fn new(game: GameKind, baselines: &'a [Baseline]) -> Self {
        // A custom game's baselines do not ship, and its starter is one of them.
        let shipped = game.built_ins().filter(|_| game.custom().is_none());
        let built_in = shipped.map(|strategy| BuiltInCode {
            code: strategy.code.bytes().and_then(hash_of_code),
            name: strategy.name,
        });
        Self {
            game,
            baselines,
            built_in: built_in.collect(),
        }
    }

    pub fn resemblance(&self, entry: &Assessed) -> Option<Resemblance> {
        let fingerprints = &entry.submission.fingerprints;
        let has_its_code =
            |one: &&BuiltInCode| one.code.is_some() && one.code == fingerprints.module_code;
        if let Some(built_in) = self.built_in.iter().find(has_its_code) {
            return Some(Resemblance::CopyOf(built_in.name.clone()));
        }

        let public_moves = public_moves(entry);
        let is_playing = |moves: &str| public_moves.as_deref() == Some(moves);
        let Facts {
            known_moves,
            built_ins,
            ..
        } = self.game.facts();
        let mut examples = known_moves.iter().flat_map(|known| known.examples);
        let moves = entry.tally.moves.as_ref();
        let moves_alike = |one: &&Baseline| moves.is_some() && one.tally.moves.as_ref() == moves;
        let followed = self.baselines.iter().find(moves_alike);
        let is_simple = |name: &str| {
            built_ins
                .iter()
                .any(|one| one.name == name && one.is_simple)
        };
        if let Some(Baseline { name, .. }) = followed.filter(|one| !is_simple(&one.name)) {
            Some(Resemblance::CopyOf(name.clone()))
        } else if let Some((name, _)) = examples.find(|(_, moves)| is_playing(moves)) {
            Some(Resemblance::CopyOf((*name).into()))
        } else if fingerprints
            .source
            .as_ref()
            .is_some_and(|one| one.is_starter)
        {
            Some(Resemblance::UntouchedStarter)
        } else {
            let is_the_starters = known_moves
                .as_ref()
                .is_some_and(|known| is_playing(known.starter));
            (followed.is_some() || is_the_starters).then_some(Resemblance::MovesLikeASimpleOne)
        }
    }
}

fn public_moves(entry: &Assessed) -> Option<String> {
    let public = entry.submission.coaching.as_ref()?.to_watch.as_ref()?;
    (public.number == 1).then(|| hash_of_moves(&public.record))
}
