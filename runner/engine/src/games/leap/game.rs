//! The leap game, as the rest of sweepbox sees it.

use super::facts::GAMES_FILE;
use super::referee::Setup;
use super::seed::puzzles_of_seed;
use super::{check, matches, practice};
use crate::checks::{Check, CodeChecker, FindingOn};
use crate::games::choice::FillNote;
use crate::games::facts::Facts;
use crate::games::game::{Game, GameKind};
use crate::games::match_set::MatchSet;
use crate::games::robot::Symbols;
use crate::games::showing::{Entrant, Practice, StarterStep, ToSee, Topic, WrongAnswer};
use crate::hosts::Stop;
use crate::matches::referee::Contestant;
use crate::matches::{Job, Supervisor};
use std::path::PathBuf;
use sweepbox_basics::escape::shell_word;
use sweepbox_basics::{Result, Words, say};

pub const KIND: GameKind = GameKind(&Leap);

struct Leap;

impl Game for Leap {
    fn facts(&self) -> &'static Facts {
        &super::facts::FACTS
    }

    fn play(&self, job: &Job, mut contestant: Contestant<'_, '_>) -> Result<(), Stop> {
        contestant.play(&mut job.setup::<Setup>().walk())
    }

    fn matches_of_seed(&self, seed: String, count: u64) -> Box<dyn MatchSet> {
        Box::new(puzzles_of_seed(&seed, count))
    }

    fn read_matches(
        &self,
        files: Vec<PathBuf>,
        note: &dyn Fn(FillNote),
    ) -> Result<Box<dyn MatchSet>> {
        Ok(Box::new(matches::read_games(&files[0], note)?))
    }

    fn check(&self, check: &mut Check, strategy: &mut Supervisor, _: Symbols) -> Result<()> {
        check::check(check, strategy)
    }

    fn check_code(&self, checker: &mut CodeChecker, _: Symbols) -> Result<Vec<FindingOn>> {
        check::check_code(checker)
    }

    fn practise(
        &self,
        own: Entrant,
        rival: Option<Entrant>,
        _number: u64,
        words: &Words,
    ) -> Result<Practice> {
        practice::practise(own, rival, words)
    }

    fn say(&self, topic: Topic<'_>, words: &Words) -> String {
        match topic {
            Topic::Name => say!(words, "leap-name"),
            Topic::Title => say!(words, "rules-leap-title"),
            Topic::Rules(_) => say!(words, "rules-leap"),
            Topic::WhichCommand => say!(words, "entry-plays-leap"),
            Topic::Matches { count } => say!(words, "count-games", count),
            Topic::Match { number } => say!(words, "numbered-game", number),
            Topic::WhatEveryonePlayed { count } => say!(words, "feedback-games", count),
            Topic::CheckHeading { name, played } => say!(words, "check-heading-leap", name, played),
            Topic::StarterIdea => say!(words, "starter-leap"),
            Topic::StarterEntry(_) => say!(words, "starter-entry-leap"),
            Topic::Started { file } => say!(words, "new-started-leap", file),
        }
    }

    fn first_steps(&self, source: &str, words: &Words) -> [StarterStep; 2] {
        let step = |flag, purpose| StarterStep {
            arguments: format!("leap --strategy {source} {flag}"),
            purpose,
        };
        [
            step("--trace", say!(words, "starter-step-watch-leap")),
            step("--check", say!(words, "starter-step-find-wrong")),
        ]
    }

    fn command(&self, to_see: ToSee<'_>, strategy: &str, flags: &str) -> String {
        let checking =
            |games| format!("sweepbox leap {games} --strategy {strategy}{flags} --check");
        match to_see {
            ToSee::Public { .. } => trace_command(strategy, GAMES_FILE, flags),
            ToSee::OfCheck { argument } => trace_command(strategy, argument, flags),
            ToSee::Kept { path } => checking(path),
            ToSee::OfSeed { seed, count, .. } => {
                let seed = shell_word(seed);
                format!(
                    "sweepbox generate --game leap --seed {seed} --count {count} | {}",
                    checking("-")
                )
            }
        }
    }

    fn simplest_wrong(&self, strategy: &dyn Fn() -> Result<Supervisor>) -> Result<Option<usize>> {
        matches::smallest_wrong(&mut strategy()?, &practice::public_games())
    }

    fn wrong_answer(&self, index: usize, words: &Words) -> Option<WrongAnswer> {
        practice::wrong_answer(index, words)
    }
}

/// Each part is fit for a shell.
pub fn trace_command(strategy: &str, games: &str, flags: &str) -> String {
    format!("sweepbox leap {games} --strategy {strategy}{flags} --trace")
}
