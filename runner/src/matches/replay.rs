//! The replay file, which `docs/replays.md` documents. It is anyone's to edit, so loading trusts none of it.

use super::record::{Ending, Printed};
use super::robot::{Outcome, directions};
use super::{Conditions, FuelUse, Played, Record};
use crate::basics::{error::BadInput, escape, hash::sha256_hex, text, units};
use crate::games::robot::{MOVES, parse_fill};
use crate::hosts::{Fault, Frame, Status, wasm::ENGINE};
use serde::{Deserialize, Serialize};
use std::path::Path;

const FORMAT: &str = "sweepbox replay";
/// Raise it only together with a migration.
const VERSION: u64 = 1;
/// Enough for a match's whole output, with every byte of it spelt out.
const MAX_REPLAY_BYTES: u64 = 16 << 20;

pub struct Replay {
    pub played: Played,
    pub engine: String,
    /// `None` for native code.
    pub module_sha256: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    strategy: String,
    module_sha256: Option<String>,
    engine: String,
    #[serde(flatten)]
    conditions: Conditions,
    fill: Vec<String>,
    directions: String,
    /// Start-up, then each move. `None` for native code.
    fuel: Option<Vec<u64>>,
    output: Vec<Output>,
    result: FinalResult,
    checksum: String,
}

#[derive(Serialize, Deserialize)]
struct Output {
    r#move: usize,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct FinalResult {
    #[serde(flatten)]
    outcome: Outcome,
    fuel: Option<FuelUse>,
    fault: Option<FaultAt>,
    output_dropped: u64,
}

#[derive(Serialize, Deserialize)]
struct FaultAt {
    r#move: usize,
    message: String,
    hint: String,
    stack: Vec<Frame>,
    last_output: Vec<String>,
}

/// Catches the edits that happen to leave the score as it was.
fn checksum(fill: &str, directions: &str) -> String {
    sha256_hex([fill, directions].concat())
}

impl Replay {
    pub fn json(played: &Played, module: Option<&[u8]>) -> String {
        let (record, fill, directions) = (
            &played.record,
            played.fill.to_string(),
            directions(&played.record.answers),
        );
        let fault = record.fault().cloned().map(
            |Fault {
                 message,
                 hint,
                 stack,
                 last_output,
                 ..
             }| FaultAt {
                r#move: record.current_move(),
                message,
                hint,
                stack,
                last_output,
            },
        );
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            strategy: played.name.clone(),
            module_sha256: module.map(sha256_hex),
            engine: ENGINE.into(),
            conditions: played.conditions,
            checksum: checksum(&fill, &directions),
            fill: fill.lines().map(Into::into).collect(),
            directions,
            fuel: (!record.native).then(|| {
                record
                    .startup_fuel
                    .iter()
                    .chain(&record.fuel)
                    .copied()
                    .collect()
            }),
            output: record
                .output
                .iter()
                .map(|printed| Output {
                    r#move: printed.at_move,
                    text: escape::text(&printed.bytes),
                })
                .collect(),
            result: FinalResult {
                outcome: played.outcome(),
                fuel: record.fuel_use(),
                fault,
                output_dropped: record.dropped_output(),
            },
        };
        serde_json::to_string(&file).expect("it has no map with other keys than text") + "\n"
    }

    pub fn read(path: &Path) -> Result<Self, BadInput> {
        let (text, name) = (
            text::read(path, MAX_REPLAY_BYTES, "a replay")?,
            path.display(),
        );
        let damaged = |what: String| {
            BadInput::new(format!("{name} was edited or cut short: {what}"))
                .hint("get the original, or record the match again")
        };
        let head = serde_json::from_str::<serde_json::Value>(&text);
        match head {
            Ok(head) if head["format"] == FORMAT && head["version"].as_u64() > Some(VERSION) => {
                return Err(
                    BadInput::new(format!("{name} was written by a newer sweepbox"))
                        .hint("upgrade sweepbox"),
                );
            }
            Ok(head) if head["format"] == FORMAT => {}
            Err(error) if text.trim_start().starts_with('{') => {
                return Err(damaged(error.to_string()));
            }
            _ => {
                return Err(BadInput::new(format!("{name} is not a replay"))
                    .hint("`sweepbox run STRATEGY --replay FILE` records one"));
            }
        }
        serde_json::from_str::<File>(&text)
            .map_err(|error| error.to_string())
            .and_then(File::check)
            .map_err(damaged)
    }
}

impl File {
    fn check(self) -> Result<Replay, String> {
        let ensure = |holds: bool, otherwise: &str| {
            if holds {
                Ok(())
            } else {
                Err(otherwise.to_owned())
            }
        };
        let limits = self.conditions.limits;
        let fuels = [limits.fuel, limits.fuel_per_move]
            .iter()
            .all(|fuel| units::parse_fuel(&fuel.to_string()).is_ok());
        let others = units::parse_memory(&limits.memory.to_string()).is_ok()
            && units::parse_seconds(&limits.time_limit.to_string()).is_ok();
        ensure(fuels && others, "its limits are out of range")?;
        let (fill, _) = parse_fill(&self.fill.join("\n"), "its fill")
            .map_err(|error| error.to_string().lines().take(1).collect::<String>())?;
        let answers: Option<Vec<i32>> = self
            .directions
            .chars()
            .map(|letter| "-0123".find(letter).map(|index| index as i32 - 1))
            .collect();
        let answers = answers
            .filter(|answers| answers.len() <= MOVES)
            .ok_or("its directions are not up to 1000 of 0, 1, 2, 3 and -")?;

        let FinalResult {
            outcome,
            fuel: fuel_use,
            fault,
            output_dropped,
        } = self.result;
        let started = fault.as_ref().is_none_or(|fault| fault.r#move > 0);
        let ends_there = fault.as_ref().map_or(answers.len() == MOVES, |fault| {
            answers.len() < MOVES && fault.r#move.saturating_sub(1) == answers.len()
        });
        ensure(
            ends_there && fault.is_some() == (outcome.status != Status::Completed),
            &format!("its result does not fit its {} moves", answers.len()),
        )?;
        let native = self.fuel.is_none();
        let mut fuel = self
            .fuel
            .unwrap_or_else(|| vec![0; answers.len() + usize::from(started)]);
        let total = fuel
            .iter()
            .try_fold(0_u64, |total, &fuel| total.checked_add(fuel));
        ensure(
            fuel.len() == answers.len() + usize::from(started)
                && total.is_some_and(|total| total <= limits.fuel),
            "its fuel does not fit its moves",
        )?;
        let in_order = self.output.is_sorted_by(|a, b| a.r#move < b.r#move);
        ensure(
            in_order
                && self
                    .output
                    .last()
                    .is_none_or(|last| last.r#move <= answers.len() + 1),
            "its output does not fit its moves",
        )?;

        let fault = fault.map(
            |FaultAt {
                 message,
                 hint,
                 stack,
                 last_output,
                 ..
             }| Fault {
                stack: stack
                    .iter()
                    .map(|frame| Frame {
                        function: escape::line(&frame.function),
                        place: frame.place.as_deref().map(escape::line),
                    })
                    .collect(),
                last_output: last_output.iter().map(|line| escape::line(line)).collect(),
                ..Fault::new(outcome.status, message, hint)
            },
        );
        let record = Record {
            startup_fuel: started.then(|| fuel.remove(0)),
            answers,
            fuel,
            output: self
                .output
                .into_iter()
                .map(|output| Printed {
                    at_move: output.r#move,
                    bytes: output.text.into(),
                })
                .collect(),
            ending: Some(Ending {
                fault,
                dropped_output: output_dropped,
                ..Ending::default()
            }),
            native,
        };
        let played = Played {
            name: self.strategy,
            fill,
            conditions: self.conditions,
            record,
        };
        let found = played.outcome();
        ensure(
            found.score == outcome.score,
            &format!(
                "it says {} points, but its moves give {}",
                outcome.score, found.score
            ),
        )?;
        ensure(
            found == outcome && played.record.fuel_use() == fuel_use,
            "its result does not fit its moves and their fuel",
        )?;
        ensure(
            checksum(&played.fill.to_string(), &self.directions) == self.checksum,
            "its fill or its moves do not fit its checksum",
        )?;
        Ok(Replay {
            played,
            engine: escape::name(&self.engine),
            module_sha256: self.module_sha256,
        })
    }
}
