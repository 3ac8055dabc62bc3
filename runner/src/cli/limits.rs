//! The flags of every command that plays.

use crate::basics::units;
use crate::games::robot::Symbols;
use crate::grading::Rubric;
use crate::hosts::Limits;
use crate::matches::Conditions;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// Take limits and symbols from a course's rubric; a flag wins over the file
    #[arg(long, value_name = "FILE")]
    pub rubric: Option<PathBuf>,
    /// Fuel for a match; a unit is about one instruction [default: 2e9]
    #[arg(long, value_name = "N", value_parser = units::parse_fuel)]
    fuel: Option<u64>,
    /// Fuel for one move, and for start-up [default: 2e8]
    #[arg(long, value_name = "N", value_parser = units::parse_fuel)]
    fuel_per_move: Option<u64>,
    /// The strategy's memory [default: 64MiB]
    #[arg(long, value_name = "SIZE", value_parser = units::parse_memory)]
    memory: Option<u64>,
    /// Seconds for a match, painting and pauses not counted [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = units::parse_seconds)]
    time_limit: Option<f64>,
    /// What the strategy sees for robot, garbage and empty [default: Xo·]
    #[arg(long, value_name = "ABC", allow_hyphen_values = true)]
    symbols: Option<Symbols>,
}

impl LimitArgs {
    pub fn conditions(&self) -> Result<Conditions> {
        self.conditions_or(Conditions::default())
    }

    /// `otherwise` stands in for the rubric, if none was given.
    pub fn conditions_or(&self, otherwise: Conditions) -> Result<Conditions> {
        let rubric = self.rubric.as_deref().map(Rubric::read).transpose()?;
        Ok(self.over(rubric.map_or(otherwise, |rubric| rubric.conditions)))
    }

    /// These flags, and `conditions` where none was given.
    pub fn over(&self, Conditions { limits, symbols }: Conditions) -> Conditions {
        let limits = Limits {
            fuel: self.fuel.unwrap_or(limits.fuel),
            fuel_per_move: self.fuel_per_move.unwrap_or(limits.fuel_per_move),
            memory: self.memory.unwrap_or(limits.memory),
            time_limit: self.time_limit.unwrap_or(limits.time_limit),
        };
        Conditions {
            limits,
            symbols: self.symbols.unwrap_or(symbols),
        }
    }
}
