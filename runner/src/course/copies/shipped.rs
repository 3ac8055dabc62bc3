//! Knows the strategies that ship with sweepbox.

use crate::course::assess::Assessed;
use crate::course::landmarks::Landmark;
use crate::hosts::wasm::hash_of_code;
use crate::matches::{GameKind, Strategy};
use crate::trials::hash_of_moves;

/// The program does not hold the examples, so each is known by a hash of its moves on
/// the first fill of `check`. A test plays them, and fails if one has changed.
const EXAMPLES: [(&str, &str); 3] = [
    ("clusters.c", "d23d2e68428ea736"),
    ("two_ahead.cpp", "5e9f7441273a4329"),
    ("gravity.zig", "1180b7e130ced152"),
];
/// The same, of the robot's starter in every language.
const STARTER: &str = "eda07fa8de207c86";
/// Many students write one of these by themselves. So they do any leap built-in.
const SIMPLE: [&str; 2] = ["random", "eager"];

pub enum Resemblance {
    CopyOf(String),
    UntouchedStarter,
    /// Its moves are those of a simple strategy, which says nothing of who wrote it.
    MovesLikeASimpleOne,
}

pub struct Shipped<'a> {
    game: GameKind,
    landmarks: &'a [Landmark],
    built_in: Vec<BuiltIn>,
}

struct BuiltIn {
    name: String,
    code: Option<String>,
}

impl<'a> Shipped<'a> {
    pub fn new(game: GameKind, landmarks: &'a [Landmark]) -> Self {
        let built_in = Strategy::built_in(game).map(|strategy| BuiltIn {
            code: strategy.code.bytes().and_then(hash_of_code),
            name: strategy.name,
        });
        Self {
            game,
            landmarks,
            built_in: built_in.collect(),
        }
    }

    pub fn resemblance(&self, entry: &Assessed) -> Option<Resemblance> {
        let prints = &entry.submission.prints;
        let has_its_code = |one: &&BuiltIn| one.code.is_some() && one.code == prints.module_code;
        if let Some(built_in) = self.built_in.iter().find(has_its_code) {
            return Some(Resemblance::CopyOf(built_in.name.clone()));
        }

        let public_moves = public_moves(entry);
        let is_playing = |moves: &str| public_moves.as_deref() == Some(moves);
        let moves = entry.tally.moves.as_ref();
        let moves_alike = |one: &&Landmark| moves.is_some() && one.tally.moves.as_ref() == moves;
        let followed = self.landmarks.iter().find(moves_alike);
        let is_simple = |name: &str| self.game == GameKind::Leap || SIMPLE.contains(&name);
        if let Some(Landmark { name, .. }) = followed.filter(|one| !is_simple(&one.name)) {
            Some(Resemblance::CopyOf(name.clone()))
        } else if let Some((name, _)) = EXAMPLES.iter().find(|(_, moves)| is_playing(moves)) {
            Some(Resemblance::CopyOf((*name).into()))
        } else if prints.source.as_ref().is_some_and(|one| one.is_starter) {
            Some(Resemblance::UntouchedStarter)
        } else {
            (followed.is_some() || is_playing(STARTER)).then_some(Resemblance::MovesLikeASimpleOne)
        }
    }
}

fn public_moves(entry: &Assessed) -> Option<String> {
    let public = entry.submission.coaching.as_ref()?.to_watch.as_ref()?;
    (public.number == 1).then(|| hash_of_moves(&public.record))
}
