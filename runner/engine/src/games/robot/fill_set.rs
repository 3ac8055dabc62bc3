//! The robot game's matches: a set of fills, and where they come from.

use super::diagnose;
use super::fill_mistakes::FillMistake;
use super::game::KIND;
use super::par::par_match;
use super::referee::{Setup, game_after, outcome};
use super::rules::POINTS;
use crate::checks::Finding;
use crate::faults::Status;
use crate::games::choice::{FillNote, match_of_seed};
use crate::games::game::GameKind;
use crate::games::match_set::{Incident, MatchSet, Picture, Summary, hash_of_moves};
use crate::games::robot::{Board, Fill, MAX_FILL_BYTES, Seed, Symbols, parse_fill};
use crate::matches::{Job, Record, Supervisor};
use std::path::{Path, PathBuf};
use sweepbox_basics::escape::shell_path;
use sweepbox_basics::{BadInput, Result, files, message, sha256_hex, text};

pub struct FillSet {
    pub fills: Vec<Fill>,
    pub origin: Origin,
}

#[derive(Clone)]
pub enum Origin {
    Seed(String),
    /// A path for each fill.
    Files(Vec<PathBuf>),
}

impl FillSet {
    pub fn of_seed(text: String, count: u64) -> Self {
        let seed = Seed::new(&text);
        let fills = (1..=count).map(|number| seed.fill(number)).collect();
        Self {
            fills,
            origin: Origin::Seed(text),
        }
    }

    pub fn of_files(paths: Vec<PathBuf>, note: &dyn Fn(FillNote)) -> Result<Self> {
        let fills = paths
            .iter()
            .map(|path| read_fill(path, note))
            .collect::<Result<_>>()?;
        Ok(Self {
            fills,
            origin: Origin::Files(paths),
        })
    }
}

impl MatchSet for FillSet {
    fn game(&self) -> GameKind {
        KIND
    }

    fn count(&self) -> usize {
        self.fills.len()
    }

    fn seed(&self) -> Option<&str> {
        if let Origin::Seed(seed) = &self.origin {
            Some(seed)
        } else {
            None
        }
    }

    fn file(&self, index: usize) -> String {
        self.fills[index].to_string()
    }

    fn argument(&self, index: usize) -> String {
        match &self.origin {
            Origin::Seed(seed) => match_of_seed(seed, Some(index as u64 + 1)),
            Origin::Files(paths) => shell_path(&paths[index].to_string_lossy()),
        }
    }

    fn mean_points(&self) -> Option<f64> {
        let total: f64 = self.fills.iter().map(|fill| f64::from(fill.points())).sum();
        Some(total / self.fills.len() as f64)
    }

    fn par(&self, index: usize) -> Option<u32> {
        Some(par_match(&self.fills[index], 1).score)
    }

    /// A set of short fills is a choice. A short one among whole ones is a damaged file.
    fn refuse_if_damaged(&self) -> Result<(), BadInput> {
        let Origin::Files(paths) = &self.origin else {
            return Ok(());
        };
        let fills = &self.fills;
        let most = fills.iter().map(Fill::points).max();
        let short = Vec::from_iter(
            fills
                .iter()
                .zip(paths)
                .filter(|(fill, _)| Some(fill.points()) < most),
        );
        match short.first() {
            Some((_, path)) if 2 * short.len() < fills.len() => {
                let file = files::name_of(path);
                Err(FillMistake::CutShort { file }.into())
            }
            _ => Ok(()),
        }
    }

    fn job(&self, index: usize, symbols: Symbols) -> Job {
        Setup::new(&self.fills[index], symbols).job()
    }

    /// Of the plain form, so that how a file was saved makes no difference.
    fn key(&self, index: usize) -> String {
        sha256_hex(self.file(index))
    }

    fn summarize(&self, index: usize, record: &Record) -> Summary {
        let game = game_after(Board::default(), &self.fills[index], record);
        Summary {
            outcome: outcome(&game, record),
            lost: Some(game.lost()),
            fuel: record.fuel_use(),
            moves: hash_of_moves(record),
            incident: Incident::of(record, || Some(Picture::Board(game.board()))).map(Box::new),
        }
    }

    fn is_possible(&self, index: usize, summary: &Summary) -> bool {
        let outcome = summary.outcome;
        let has_ended_early = outcome.status != Status::Completed;
        outcome.score <= self.fills[index].points()
            && outcome.score.is_multiple_of(POINTS)
            && has_ended_early == summary.incident.is_some()
    }

    fn is_poor(&self, score: u32) -> bool {
        diagnose::is_poor(score, self.fills[0].points())
    }

    fn diagnose(
        &self,
        strategy: &mut Supervisor,
        symbols: Symbols,
        score: u32,
    ) -> Result<Option<Finding>> {
        diagnose::find_misunderstanding(strategy, &self.fills[0], symbols, score)
    }
}

pub fn read_fill(path: &Path, note: &dyn Fn(FillNote)) -> Result<Fill> {
    let text = text::read(path, MAX_FILL_BYTES, message!("kind-fill"))?;
    let (fill, warnings) = parse_fill(&text, &files::name_of(path))?;
    warnings.into_iter().map(FillNote::Read).for_each(note);
    Ok(fill)
}
