//! What `game check` tries.

use super::builder::GameBuilder;
use super::fairness::{self, Measured, Tie};
use super::mistakes::GameFolderMistake;
use super::rehearsals::{self, Script};
use crate::batch::Batch;
use crate::progress::OnProgress;
use sweepbox_basics::{BadInput, Error, Result, explain, worded};
use sweepbox_engine::games::custom::{CustomGame, Match};
use sweepbox_engine::games::{GameKind, PUBLIC_SEED, ScalePoint, Scoring, scale};
use sweepbox_engine::hosts::Limits;
use sweepbox_engine::matches::{Code, Conditions, Strategy, Supervisor};

/// Of the public seed, for each baseline.
pub const TRIAL_MATCHES: u64 = 100;
/// Of each baseline, with every board kept.
const WATCHED_MATCHES: u64 = 3;

pub struct Vetting {
    pub game: GameKind,
    /// Each would cost a student a fair mark.
    pub mistakes: Vec<BadInput>,
    pub cautions: Vec<Caution>,
    /// How many matches the referee ruled on by itself, and how many of those with checks.
    pub rehearsed: usize,
    pub with_checks: usize,
    /// The weakest first. Empty if there is a mistake to mend before they mean anything.
    pub baselines: Vec<Measured>,
    /// Empty if no baseline scores.
    pub suggested_scale: Vec<ScalePoint>,
    /// Under the game's own scale, or else the suggested one.
    pub matches_needed: Option<u64>,
}

worded! {
    /// What its author should know, and may have meant.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Caution: Explain(words) {
        NoRules => "game-no-rules",
        NoStarter => "game-no-starter",
        NoBaselineScores => "game-no-baseline-scores",
        Unchecked => "game-referee-unchecked",
        NoChance => "game-no-chance",
        ScoreCanFall => "game-score-can-fall",

        TooClose { weaker: &'static str, stronger: &'static str } => {
            explain!(
                words,
                "game-baselines-too-close",
                weaker = *weaker,
                stronger = *stronger,
                matches = TRIAL_MATCHES
            )
        },
        TooFewMatches { graded: u64, needed: u64 } => "game-too-few-matches",
    }
}

/// A referee that does not build or load is an error, since nothing else can then be tried.
pub fn vet(builder: &GameBuilder<'_>, jobs: usize, on_progress: OnProgress<'_>) -> Result<Vetting> {
    let mut vetting = Vetting::of(builder.without_baselines()?);
    let folder = builder.folder;
    vetting
        .cautions
        .extend(folder.rules.0.is_empty().then_some(Caution::NoRules));
    vetting
        .cautions
        .extend(folder.starter.is_none().then_some(Caution::NoStarter));

    let mut baselines = Vec::new();
    for name in folder.baselines.keys() {
        baselines.extend(vetting.unless_mistaken(builder.baseline(name))?);
    }
    let played = vetting.watch(&baselines, builder)?;
    vetting.rehearse(&played, builder)?;
    if vetting.mistakes.is_empty() {
        let measured = vetting.measure(builder, jobs, on_progress);
        vetting.unless_mistaken(measured)?;
    }
    Ok(vetting)
}

/// How the referee would stop in [`vet`]. Any other mistake of it is an error, since it could
/// give a wrong score.
pub fn failure_of_referee(builder: &GameBuilder<'_>, game: GameKind) -> Result<Option<BadInput>> {
    let mut vetting = Vetting::of(game);
    let played = vetting.watch(&Vec::from_iter(game.built_ins()), builder)?;
    vetting.rehearse(&played, builder)?;
    match vetting.mistakes.into_iter().next() {
        Some(mistake) if !rehearsals::only_stops(&mistake) => Err(mistake.into()),
        failure => Ok(failure),
    }
}

impl Vetting {
    fn of(game: GameKind) -> Self {
        Self {
            game,
            mistakes: Vec::new(),
            cautions: Vec::new(),
            rehearsed: 0,
            with_checks: 0,
            baselines: Vec::new(),
            suggested_scale: Vec::new(),
            matches_needed: None,
        }
    }

    fn custom(&self) -> &'static CustomGame {
        self.game.custom().expect("it was built from a folder")
    }

    fn unless_mistaken<T>(&mut self, result: Result<T>) -> Result<Option<T>> {
        match result {
            Ok(value) => return Ok(Some(value)),
            Err(Error::BadInput(mistake)) => self.mistakes.push(mistake),
            Err(error) => return Err(error),
        }
        Ok(None)
    }

    /// Returns what the baselines answered.
    fn watch(&mut self, baselines: &[Strategy], builder: &GameBuilder<'_>) -> Result<Vec<Script>> {
        let mut scripts = Vec::new();
        let mut draws = false;
        let mut falls = false;
        for baseline in baselines {
            let mut strategy = Supervisor::load(
                builder.workers,
                &baseline.code,
                &[self.game],
                Limits::default(),
            )?;
            for number in 1..=WATCHED_MATCHES {
                // What goes wrong here is met again, and told, when the baselines are measured.
                let record =
                    match strategy.play(Match::of_seed(self.custom(), PUBLIC_SEED, number).job()) {
                        Ok(record) if record.fault().is_none() => record,
                        Ok(_) | Err(Error::BadInput(_)) => break,
                        Err(error) => return Err(error),
                    };
                let totals = record.rulings.totals.iter().map(|total| total.points);
                falls |= ![0].into_iter().chain(totals).is_sorted();
                draws |= record.rulings.words_drawn > 0;
                scripts.push(Script {
                    number,
                    answers: record.answers,
                });
            }
        }
        self.cautions
            .extend((!scripts.is_empty() && !draws).then_some(Caution::NoChance));
        self.cautions.extend(falls.then_some(Caution::ScoreCanFall));
        Ok(scripts)
    }

    /// With checks first, since they name the line.
    fn rehearse(&mut self, played: &[Script], builder: &GameBuilder<'_>) -> Result<()> {
        let game = self.custom();
        let scripts = rehearsals::scripts(game, played);
        let rehearse = |code: &Code| rehearsals::rehearse(game, code, &scripts, builder.workers);

        let checked = builder.referee_with_checks()?;
        self.cautions
            .extend(checked.is_none().then_some(Caution::Unchecked));
        let mut rehearsed = checked
            .as_ref()
            .map(rehearse)
            .transpose()?
            .unwrap_or_default();
        self.with_checks = rehearsed.matches;
        if rehearsed.mistakes.is_empty() {
            rehearsed = rehearse(&Code::module(&*game.pack.referee))?;
        }
        self.rehearsed = rehearsed.matches.max(self.with_checks);
        self.mistakes.extend(rehearsed.mistakes);
        Ok(())
    }

    fn measure(
        &mut self,
        builder: &GameBuilder<'_>,
        jobs: usize,
        on_progress: OnProgress<'_>,
    ) -> Result<()> {
        self.game = builder.whole()?;
        let matches = self.game.matches_of_seed(PUBLIC_SEED.into(), TRIAL_MATCHES);
        let batch = Batch {
            on_progress,
            ..Batch::new(builder.workers, &*matches, Conditions::default(), jobs)
        };
        let tallies = batch.play_strategies(&Vec::from_iter(self.game.built_ins()))?;

        let mut measured = Vec::new();
        for (baseline, tally) in self.game.facts().built_ins.iter().zip(tallies) {
            let tally = tally?;
            if let Some(first) = tally.first_fault {
                return Err(GameFolderMistake::BaselineFails {
                    name: baseline.name.into(),
                    number: first.index + 1,
                    fault: first.incident.fault,
                }
                .into());
            }
            measured.push(Measured {
                name: baseline.name,
                scores: tally.scores,
            });
        }
        measured.sort_by(|a, b| a.mean().total_cmp(&b.mean()));
        self.baselines = measured;
        self.judge_scales()
    }

    fn judge_scales(&mut self) -> Result<()> {
        let (suggested, ties) = fairness::suggest(&self.baselines);
        self.cautions.extend(
            ties.into_iter()
                .map(|Tie { weaker, stronger }| Caution::TooClose { weaker, stronger }),
        );
        self.cautions
            .extend(suggested.is_empty().then_some(Caution::NoBaselineScores));
        self.suggested_scale = suggested;

        let baselines = Vec::from_iter(self.baselines.iter().map(Measured::baseline));
        let own = scale::resolve(
            &self.custom().description().scale,
            &baselines,
            Scoring::Points,
        )
        .unwrap_or_default();
        if !scale::rises(&own) {
            return Err(GameFolderMistake::ScaleDoesNotRise {
                means: scale::means_of(&own),
            }
            .into());
        }
        let scale = if own.is_empty() {
            &self.suggested_scale
        } else {
            &own
        };
        if !scale.is_empty() {
            let needed = fairness::matches_needed(&self.baselines, scale);
            let graded = self.game.facts().graded_matches;
            self.cautions
                .extend((graded < needed).then_some(Caution::TooFewMatches { graded, needed }));
            self.matches_needed = Some(needed);
        }
        Ok(())
    }
}
