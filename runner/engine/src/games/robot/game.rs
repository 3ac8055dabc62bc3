//! The robot game, as the rest of sweepbox sees it.

use super::fill_set::FillSet;
use super::referee::RobotReferee;
use super::seed::Seed;
use super::symbols::Symbols;
use super::{Board, Lost, check};
use crate::checks::{Check, CodeChecker, FindingOn};
use crate::games::choice::{FillNote, run_command};
use crate::games::facts::Facts;
use crate::games::game::{Game, GameKind};
use crate::games::match_set::MatchSet;
use crate::games::showing::{Entrant, Practice, StarterStep, ToSee, Topic};
use crate::games::source_language::SourceLanguage;
use crate::games::{PUBLIC_SEED, Stage, practice};
use crate::hosts::Stop;
use crate::matches::referee::Contestant;
use crate::matches::{Job, Supervisor};
use std::path::PathBuf;

use sweepbox_basics::{Result, Words, say};

pub const KIND: GameKind = GameKind(&Robot);

struct Robot;

impl Game for Robot {
    fn facts(&self) -> &'static Facts {
        &super::facts::FACTS
    }

    fn play(&self, job: &Job, mut contestant: Contestant<'_, '_>) -> Result<(), Stop> {
        contestant.play(&mut RobotReferee::new(&job.setup()))
    }

    fn matches_of_seed(&self, seed: String, count: u64) -> Box<dyn MatchSet> {
        Box::new(FillSet::of_seed(seed, count))
    }

    fn file_of_seed(&self, seed: &str, _count: u64, index: usize) -> String {
        Seed::new(seed).fill(index as u64 + 1).to_string()
    }

    fn read_matches(
        &self,
        files: Vec<PathBuf>,
        note: &dyn Fn(FillNote),
    ) -> Result<Box<dyn MatchSet>> {
        Ok(Box::new(FillSet::of_files(files, note)?))
    }

    fn check(&self, check: &mut Check, strategy: &mut Supervisor, symbols: Symbols) -> Result<()> {
        check::check(check, strategy, symbols)
    }

    fn check_code(&self, checker: &mut CodeChecker, symbols: Symbols) -> Result<Vec<FindingOn>> {
        check::check_code(checker, symbols)
    }

    fn practise(
        &self,
        own: Entrant,
        rival: Option<Entrant>,
        number: u64,
        words: &Words,
    ) -> Result<Practice> {
        let stage = self.public_stage(number).expect("each match has one");
        practice::on_stage(&stage, own, rival, words, |played| {
            let view = played.of_the_robot().expect("it is its own");
            let Lost { overlap, left } = view.last_game().lost();
            let score = view.outcome().score;
            let possible = view.fill.points();
            let headline = say!(words, "practice-score", score, possible, number);
            (headline, vec![say!(words, "result-lost", overlap, left)])
        })
    }

    fn say(&self, topic: Topic<'_>, words: &Words) -> String {
        match topic {
            Topic::Name => say!(words, "robot-name"),
            Topic::Title => say!(words, "rules-robot-title"),
            Topic::Rules(symbols) => {
                let [robot, garbage, empty] = symbols.characters();
                say!(words, "rules-robot", robot, garbage, empty)
            }
            Topic::WhichCommand => say!(words, "entry-plays-robot"),
            Topic::Matches { count } => say!(words, "count-fills", count),
            Topic::Match { number } => say!(words, "numbered-fill", number),
            Topic::WhatEveryonePlayed { count } => say!(words, "feedback-fills", fills = count),
            Topic::CheckHeading { name, played } => {
                say!(words, "check-heading-robot", name, played)
            }
            Topic::StarterIdea => say!(words, "starter-robot"),
            Topic::StarterEntry(language) => entry_comment(language, words),
            Topic::Started { file } => say!(words, "new-started-robot", file),
        }
    }

    fn first_steps(&self, source: &str, words: &Words) -> [StarterStep; 2] {
        [
            StarterStep {
                arguments: format!("run {source}"),
                purpose: say!(words, "starter-step-watch"),
            },
            StarterStep {
                arguments: format!("compare eager {source}"),
                purpose: say!(words, "starter-step-measure"),
            },
        ]
    }

    fn command(&self, to_see: ToSee<'_>, strategy: &str, flags: &str) -> String {
        run_command(strategy, &to_see.as_argument(), flags)
    }

    fn public_stage(&self, number: u64) -> Option<Stage> {
        Some(Stage::Robot {
            start: Board::default(),
            fill: Seed::new(PUBLIC_SEED).fill(number),
        })
    }
}

fn entry_comment(language: SourceLanguage, words: &Words) -> String {
    let printing_with = |print: &str| say!(words, "starter-entry-robot", print);
    match language {
        SourceLanguage::C => printing_with("printf"),
        SourceLanguage::Cpp => {
            printing_with("std::cout") + "\n" + &say!(words, "starter-no-exceptions")
        }
        SourceLanguage::Rust => say!(words, "starter-entry-rust"),
        SourceLanguage::Zig => printing_with("std.debug.print"),
    }
}
