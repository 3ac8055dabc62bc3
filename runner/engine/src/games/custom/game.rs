//! A custom game, as the rest of sweepbox sees it.

use super::description::{Description, Size};
use super::facts::{self, REFEREE_LIMITS};
use super::matches::{Match, Matches};
use super::mistakes::GameMistake;
use super::pack::{ENDING, Pack};
use super::{check, referee, rehearsal, shelf};
use crate::checks::{Check, CodeChecker, FindingOn};
use crate::games::choice::{FillNote, PUBLIC_SEED, run_command};
use crate::games::match_files::MatchFilesMistake;
use crate::games::robot::Symbols;
use crate::games::showing::{Entrant, Practice, StarterStep, ToSee, Topic};
use crate::games::{Facts, Game, GameKind, MatchSet, SourceLanguage, Stage, practice};
use crate::hosts::Stop;
use crate::hosts::wasm::{Compiled, without_names};
use crate::matches::referee::Contestant;
use crate::matches::{Code, Job, Supervisor, Workers};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use sweepbox_basics::{Result, Words, say, sha256_hex};

pub struct CustomGame {
    id: String,
    seat: Seat,
    pub pack: &'static Pack,
    /// Of all that decides a match. Results are stored under it, so they outlast an edit of
    /// the look, the texts or the baselines, and no edit of the referee.
    pub rules_hash: String,
    facts: &'static Facts,
    machine_code: OnceLock<Arc<Compiled>>,
}

/// Whose module is built, loaded and played.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seat {
    Player,
    Referee,
}

impl CustomGame {
    pub(super) fn new(id: &str, seat: Seat, pack: Pack) -> Self {
        let pack = Box::leak(Box::new(pack));
        let Size { rows, cols, moves } = pack.description.size;
        let referee = sha256_hex(without_names(&pack.referee));
        Self {
            id: id.into(),
            seat,
            rules_hash: sha256_hex(format!("{rows} {cols} {moves} {referee}")),
            facts: Box::leak(Box::new(facts::of(seat, pack))),
            pack,
            machine_code: OnceLock::new(),
        }
    }

    pub fn description(&self) -> &'static Description {
        &self.pack.description
    }

    pub fn size(&self) -> Size {
        self.description().size
    }

    /// For people to see whether two copies play alike.
    pub fn version(&self) -> &str {
        &self.rules_hash[..6]
    }

    /// Of the copy that has the baselines. It must never be taken for the students'.
    pub fn private_file_name(&self) -> String {
        format!("{}-private.{ENDING}", self.facts.name)
    }

    /// Of the students' copy, such as `snake.game`.
    pub fn file_name(&self) -> String {
        format!("{}.{ENDING}", self.facts.name)
    }

    /// Compiles the referee, once. `file` is what an error calls it.
    pub fn load_referee(&self, file: &str, workers: &Workers) -> Result<Arc<Compiled>> {
        if let Some(compiled) = self.machine_code.get() {
            return Ok(Arc::clone(compiled));
        }
        let code = Code::module(&*self.pack.referee);
        let seat = shelf::referees_seat(self.size());
        let loaded = Supervisor::load(workers, &code, &[seat], REFEREE_LIMITS)?;
        let refused = |fault| GameMistake::RefereeRefused {
            file: file.into(),
            fault,
        };
        let compiled = loaded.into_compiled().map_err(refused)?;
        Ok(Arc::clone(self.machine_code.get_or_init(|| compiled)))
    }

    fn on_the_shelf(&self) -> &'static Self {
        let shelved = shelf::with_id(&self.id).and_then(GameKind::custom);
        shelved.expect("its id is a custom game's")
    }

    fn rules(&self, words: &Words) -> String {
        let Size { rows, cols, moves } = self.size();
        let mut lines = vec![say!(words, "custom-rules", rows, cols, moves)];
        let names = self.description().move_names.iter().enumerate();
        let names =
            Vec::from_iter(names.map(|(value, name)| format!("`{value}` {}", name.shown(words))));
        if !names.is_empty() {
            lines.push(say!(words, "custom-rules-moves", names = names.join(" · ")));
        }
        let legend = self.description().look.legend(words).into_iter();
        let cells = legend.filter_map(|sign| Some(format!("`{}` {}", sign.character, sign.name?)));
        let cells = Vec::from_iter(cells);
        if !cells.is_empty() {
            lines.push(say!(words, "custom-rules-cells", cells = cells.join(" · ")));
        }
        lines.join("\n")
    }
}

impl Game for CustomGame {
    fn facts(&self) -> &'static Facts {
        self.facts
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn as_custom(&self) -> Option<&Self> {
        Some(self)
    }

    fn referee(&self, workers: &Workers) -> Result<Option<Arc<Compiled>>> {
        let has_one = self.seat == Seat::Player;
        has_one
            .then(|| self.load_referee(&self.file_name(), workers))
            .transpose()
    }

    fn play(&self, job: &Job, contestant: Contestant<'_, '_>) -> Result<(), Stop> {
        match self.seat {
            Seat::Player => referee::play(&job.setup(), contestant),
            Seat::Referee => rehearsal::play(&job.setup(), contestant),
        }
    }

    fn matches_of_seed(&self, seed: String, count: u64) -> Box<dyn MatchSet> {
        Box::new(Matches::new(self.on_the_shelf(), seed, count))
    }

    fn read_matches(&self, _: Vec<PathBuf>, _: &dyn Fn(FillNote)) -> Result<Box<dyn MatchSet>> {
        Err(MatchFilesMistake::NoFiles.into())
    }

    fn check(&self, check: &mut Check, strategy: &mut Supervisor, _: Symbols) -> Result<()> {
        check::check(self.on_the_shelf(), check, strategy)
    }

    fn check_code(&self, checker: &mut CodeChecker, _: Symbols) -> Result<Vec<FindingOn>> {
        check::check_code(self.on_the_shelf(), checker)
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
            let score = played.outcome().score;
            (
                say!(words, "custom-practice-score", score, number),
                Vec::new(),
            )
        })
    }

    fn public_stage(&self, number: u64) -> Option<Stage> {
        Some(Stage::Custom(Match::of_seed(
            self.on_the_shelf(),
            PUBLIC_SEED,
            number,
        )))
    }

    fn say(&self, topic: Topic<'_>, words: &Words) -> String {
        let game = self.description().name.shown(words);
        match topic {
            Topic::Name => say!(words, "custom-name", game),
            Topic::Title => game.into(),
            Topic::Rules(_) => self.rules(words),
            Topic::WhichCommand => say!(words, "custom-which-game", game),
            Topic::Matches { count } => say!(words, "count-matches", count),
            Topic::Match { number } => say!(words, "numbered-match", number),
            Topic::WhatEveryonePlayed { count } => say!(words, "feedback-matches", count),
            Topic::CheckHeading { name, played } => {
                say!(
                    words,
                    "custom-check-heading",
                    name,
                    game,
                    played,
                    version = self.version()
                )
            }
            Topic::StarterIdea => say!(words, "custom-starter", game),
            Topic::StarterEntry(SourceLanguage::Rust) => say!(words, "starter-entry-rust"),
            Topic::StarterEntry(_) => say!(words, "custom-starter-entry"),
            Topic::Started { file } => say!(words, "custom-started", game, file),
        }
    }

    fn first_steps(&self, source: &str, words: &Words) -> [StarterStep; 2] {
        let step = |flags, purpose| StarterStep {
            arguments: format!("run {source}{flags}"),
            purpose,
        };
        [
            step("", say!(words, "starter-step-watch")),
            step(" --watch", say!(words, "starter-step-on-each-save")),
        ]
    }

    fn command(&self, to_see: ToSee<'_>, strategy: &str, flags: &str) -> String {
        run_command(strategy, &to_see.as_argument(), flags)
    }
}
