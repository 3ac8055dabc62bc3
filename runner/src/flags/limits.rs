//! The limits and symbols of every command that plays.

use crate::help::help;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use sweepbox_basics::{BadInput, Result, files, message, text, units};
use sweepbox_engine::games::GameKind;
use sweepbox_engine::games::robot::Symbols;
use sweepbox_engine::matches::{Conditions, Overrides};
use sweepbox_grading::{GameSource, MAX_RUBRIC_BYTES, Rubric, game_key_of};

#[derive(clap::Args)]
#[command(next_help_heading = help!("heading-limits"))]
pub struct LimitFlags {
    #[arg(long, value_name = help!("value-file"), help = help!("help-rubric"))]
    pub rubric: Option<PathBuf>,
    #[arg(long, value_name = "N", help = help!("help-fuel"))]
    #[arg(value_parser = units::parse_fuel)]
    fuel: Option<u64>,
    #[arg(long, value_name = "N", help = help!("help-fuel-per-move"))]
    #[arg(value_parser = units::parse_fuel)]
    fuel_per_move: Option<u64>,
    #[arg(long, value_name = help!("value-size"), help = help!("help-memory"))]
    #[arg(value_parser = units::parse_memory)]
    memory: Option<u64>,
    #[arg(long, value_name = help!("value-seconds"), help = help!("help-time-limit"))]
    #[arg(value_parser = units::parse_seconds)]
    time_limit: Option<f64>,
    #[arg(long, value_name = "ABC", help = help!("help-symbols"))]
    #[arg(allow_hyphen_values = true)]
    symbols: Option<Symbols>,
    #[arg(skip)]
    rubric_text: OnceLock<Result<String, BadInput>>,
    #[arg(skip)]
    rubric_read: OnceLock<Result<Rubric, BadInput>>,
}

impl LimitFlags {
    pub fn overrides(&self) -> Overrides {
        Overrides {
            fuel: self.fuel,
            fuel_per_move: self.fuel_per_move,
            memory: self.memory,
            time_limit: self.time_limit,
            symbols: self.symbols,
        }
    }

    pub fn has_symbols(&self) -> bool {
        self.symbols.is_some()
    }

    /// It is read only once, since it may come through a pipe.
    fn rubric_text(&self, path: &Path) -> Result<&str, BadInput> {
        let read = || text::read(path, MAX_RUBRIC_BYTES, message!("kind-rubric"));
        self.rubric_text
            .get_or_init(read)
            .as_deref()
            .map_err(Clone::clone)
    }

    /// The packed game that the rubric names, if it names one.
    pub fn game_file(&self) -> Option<PathBuf> {
        let path = self.rubric.as_deref()?;
        let key = game_key_of(self.rubric_text(path).ok()?)?;
        GameKind::named(&key)
            .is_none()
            .then(|| path.with_file_name(key))
    }

    pub fn read_rubric(&self) -> Result<Option<&Rubric>> {
        self.read_rubric_for(GameSource::default())
    }

    /// The first call decides its game.
    pub fn read_rubric_for(&self, game: GameSource<'_>) -> Result<Option<&Rubric>> {
        let Some(path) = &self.rubric else {
            return Ok(None);
        };
        let game = GameSource {
            folder: path.parent(),
            ..game
        };
        let read = || Rubric::parse_for(self.rubric_text(path)?, &files::name_of(path), game);
        Ok(Some(
            self.rubric_read
                .get_or_init(read)
                .as_ref()
                .map_err(Clone::clone)?,
        ))
    }

    pub fn conditions(&self) -> Result<Conditions> {
        self.conditions_or(Conditions::default())
    }

    /// `otherwise` stands in for the rubric, if none was given.
    pub fn conditions_or(&self, otherwise: Conditions) -> Result<Conditions> {
        let rubric = self.read_rubric()?;
        Ok(self
            .overrides()
            .applied_to(rubric.map_or(otherwise, |rubric| rubric.conditions)))
    }
}
