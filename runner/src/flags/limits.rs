//! The limits and symbols of every command that plays.

use crate::help::help;
use std::path::PathBuf;
use std::sync::OnceLock;
use sweepbox_basics::{BadInput, Result, units};
use sweepbox_engine::games::robot::Symbols;
use sweepbox_engine::matches::{Conditions, Overrides};
use sweepbox_grading::Rubric;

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
    rubric_read: OnceLock<Result<Option<Rubric>, BadInput>>,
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

    /// It is read only once, since it may come through a pipe.
    pub fn read_rubric(&self) -> Result<Option<&Rubric>> {
        let read = || self.rubric.as_deref().map(Rubric::read).transpose();
        let rubric = self.rubric_read.get_or_init(read).as_ref();
        Ok(rubric.map_err(Clone::clone)?.as_ref())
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
