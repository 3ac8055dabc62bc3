//! The result of one match, as `run --json` gives it.

use super::profile::Profile;
use crate::basics::escape;
use crate::hosts::{Frame, wasm::ENGINE};
use crate::matches::robot::{Outcome, directions};
use crate::matches::{FuelUse, Played, Record};
use serde::Serialize;

#[derive(Serialize)]
pub struct MatchJson<'a> {
    #[serde(flatten)]
    outcome: Outcome,
    directions: String,
    fuel: Option<FuelUse>,
    fault: Option<FaultJson<'a>>,
    output: Vec<OutputJson>,
    output_dropped: u64,
    seed: Option<&'a str>,
    engine: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<Profile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_of_par: Option<f64>,
}

#[derive(Serialize)]
pub struct FaultJson<'a> {
    r#move: usize,
    message: String,
    hint: &'a str,
    stack: &'a [Frame],
}

#[derive(Serialize)]
struct OutputJson {
    r#move: usize,
    text: String,
}

impl<'a> MatchJson<'a> {
    pub fn new(
        played: &'a Played,
        seed: Option<&'a str>,
        profile: Option<Profile>,
        share_of_par: Option<f64>,
    ) -> Self {
        let record = &played.record;
        let output = record.output.iter().map(|printed| OutputJson {
            r#move: printed.at_move,
            text: escape::text(&printed.bytes),
        });
        Self {
            outcome: played.outcome(),
            directions: directions(&record.answers),
            fuel: record.fuel_use(),
            fault: FaultJson::of(record),
            output: output.collect(),
            output_dropped: record.dropped_output(),
            seed,
            engine: ENGINE,
            share_of_par,
            profile,
        }
    }
}

impl<'a> FaultJson<'a> {
    pub fn of(record: &'a Record) -> Option<Self> {
        let fault = record.fault()?;
        Some(Self {
            r#move: record.current_move(),
            message: fault.full_message(),
            hint: &fault.hint,
            stack: &fault.stack,
        })
    }
}
