//! The replay file, which `docs/replays.md` documents. Anyone can edit one, so
//! loading trusts none of it.

use super::board::direction_of;
use super::played::Played;
use super::referee::answers_of;
use crate::faults::{Cause, Clue, Fault, Frame, Status, kind_of};
use crate::games::robot::{Board, Fill, MOVES, parse_board, parse_fill};
use crate::hosts::Limits;
use crate::hosts::wasm::ENGINE;
use crate::matches::{Conditions, Ending, FuelUse, Outcome, Printed, Record, directions};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::Path;
use sweepbox_basics::{
    BadInput, Explain, Explanation, FileMistake, Message, Words, escape, files, message, mistakes,
    sha256_hex, text, units,
};

const FORMAT: &str = "sweepbox replay";
/// Raise it only together with a migration.
const VERSION: u64 = 1;
/// Enough for a match's whole output, with every byte of it spelt out.
const MAX_REPLAY_BYTES: u64 = 16 << 20;
/// A replay has a few for each move. Each takes far more memory than its text does.
const MAX_VALUES: usize = 100_000;

mistakes! {
    pub enum ReplayMistake {
        NotAReplay { file: String } => "replay-not-one",
        Damaged { file: String, how: Damage } => "replay-damaged",
        DifferentStarts { first: String, second: String } => "replay-different-starts",
        /// `drop` is the first that differs, counting from 1.
        DifferentFills { first: String, second: String, drop: usize } => "replay-different-fills",
    }
}

/// How an edit or a cut shows.
type Damage = Message;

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
    /// Whether the module was built with checks, which raises the limits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    checks: bool,
    /// The position that it started from, unless that is the usual one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    board: Vec<String>,
    fill: Vec<String>,
    directions: String,
    /// What each `-` of `directions` stands for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_values: Vec<i32>,
    /// Start-up, then each move. `None` for native code.
    fuel: Option<Vec<u64>>,
    output: Vec<Output>,
    result: FinalResult,
    checksum: String,
}

/// What one move printed, as JSON gives it.
#[derive(Serialize, Deserialize)]
pub struct Output {
    pub r#move: usize,
    pub text: String,
}

impl Output {
    pub fn all_of(record: &Record) -> Vec<Self> {
        let of = |printed: &Printed| Self {
            r#move: printed.at_move,
            text: escape::text(&printed.bytes),
        };
        record.output.iter().map(of).collect()
    }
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
    #[serde(default)]
    kind: String,
    #[serde(flatten)]
    english: Explanation,
    /// A [`Cause`]. A file may lack it, or have one that is unknown here.
    #[serde(default)]
    cause: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clue: Option<Clue>,
    stack: Vec<Frame>,
    last_output: Vec<String>,
}

/// Catches the edits that happen to leave the score as it was.
fn checksum(played: &Played) -> String {
    let directions = directions(&played.record.answers);
    sha256_hex([start_of(played), played.fill.to_string(), directions].concat())
}

/// Empty for the usual one.
fn start_of(played: &Played) -> String {
    if played.start == Board::default() {
        String::new()
    } else {
        played.start.to_string()
    }
}

fn is_no_direction(answer: i32) -> bool {
    direction_of(answer).is_none()
}

impl Replay {
    /// The file also has each fault in English, for other programs.
    pub fn json(played: &Played, module: Option<&[u8]>) -> String {
        const CANNOT_FAIL: &str = "every map has text for keys";
        let record = &played.record;
        let fill = played.fill.to_string();
        let board: Vec<String> = start_of(played).lines().map(Into::into).collect();
        let mut other_values = record.answers.clone();
        other_values.retain(|&answer| is_no_direction(answer));
        let fault = record.fault().map(|fault| FaultAt {
            r#move: record.current_move(),
            kind: kind_of(fault),
            english: fault.explain(Words::english()),
            cause: serde_json::to_value(&fault.cause).expect(CANNOT_FAIL),
            clue: fault.clue,
            stack: fault.stack.clone(),
            last_output: fault.last_output.clone(),
        });
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            strategy: played.name.clone(),
            module_sha256: module.map(sha256_hex),
            engine: ENGINE.into(),
            conditions: played.conditions,
            checks: record.has_checks,
            board,
            checksum: checksum(played),
            fill: fill.lines().map(Into::into).collect(),
            directions: directions(&record.answers),
            other_values,
            fuel: (!record.native).then(|| record.fuel_by_call().collect()),
            output: Output::all_of(record),
            result: FinalResult {
                outcome: played.outcome(),
                fuel: record.fuel_use(),
                fault,
                output_dropped: record.dropped_output(),
            },
        };
        serde_json::to_string(&file).expect(CANNOT_FAIL) + "\n"
    }

    pub fn read(path: &Path) -> Result<Self, BadInput> {
        let text = text::read(path, MAX_REPLAY_BYTES, message!("kind-replay"))?;
        Self::parse(&text, files::name_of(path))
    }

    pub fn parse(text: &str, file: String) -> Result<Self, BadInput> {
        if values_in(text) > MAX_VALUES {
            return Err(ReplayMistake::NotAReplay { file }.into());
        }
        let unparsed =
            |error: serde_json::Error| message!("damage-json", detail = error.to_string());
        let checked = match serde_json::from_str::<Value>(text) {
            Ok(head) if head["format"] == FORMAT && head["version"].as_u64() > Some(VERSION) => {
                return Err(FileMistake::NewerFormat { file }.into());
            }
            Ok(head) if head["format"] == FORMAT => serde_json::from_str::<File>(text)
                .map_err(unparsed)
                .and_then(File::into_replay),
            Err(error) if text.trim_start().starts_with('{') => Err(unparsed(error)),
            _ => return Err(ReplayMistake::NotAReplay { file }.into()),
        };
        checked.map_err(|how| ReplayMistake::Damaged { file, how }.into())
    }
}

/// About how many values `json` has, by the commas and brackets outside its strings.
fn values_in(json: &str) -> usize {
    let mut bytes = json.bytes();
    let mut is_in_a_string = false;
    let mut count = 0;
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_a_string = !is_in_a_string,
            b'\\' => drop(bytes.next()),
            b',' | b'[' | b'{' if !is_in_a_string => count += 1,
            _ => {}
        }
    }
    count
}

fn ensure(holds: bool, otherwise: Damage) -> Result<(), Damage> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Whether flags could have set these.
fn are_possible(limits: &Limits) -> bool {
    units::parse_fuel(&limits.fuel.to_string()).is_ok()
        && units::parse_fuel(&limits.fuel_per_move.to_string()).is_ok()
        && units::parse_memory(&limits.memory.to_string()).is_ok()
        && units::parse_seconds(&limits.time_limit.to_string()).is_ok()
}

impl File {
    /// Works the result out again from the moves, and holds the file to it.
    fn into_replay(self) -> Result<Replay, Damage> {
        ensure(
            are_possible(&self.conditions.limits),
            message!("damage-limits"),
        )?;
        let played = Played {
            start: self.start()?,
            fill: self.fill()?,
            record: self.record()?,
            conditions: self.conditions,
            name: self.strategy,
        };
        let burnt: u128 = played.record.fuel_by_call().map(u128::from).sum();
        ensure(
            burnt <= played.limits().fuel.into(),
            message!("damage-fuel"),
        )?;

        let stated = self.result.outcome;
        let earned = played.outcome();
        ensure(
            earned.score == stated.score,
            message!("damage-score", stated = stated.score, earned = earned.score),
        )?;
        ensure(
            earned == stated && played.record.fuel_use() == self.result.fuel,
            message!("damage-totals"),
        )?;
        ensure(
            checksum(&played) == self.checksum,
            message!("damage-checksum"),
        )?;
        Ok(Replay {
            played,
            engine: escape::name(&self.engine),
            module_sha256: self.module_sha256,
        })
    }

    fn start(&self) -> Result<Board, Damage> {
        if self.board.is_empty() {
            return Ok(Board::default());
        }
        parse_board(&self.board.join("\n"), "").map_err(|_| message!("damage-checksum"))
    }

    /// A match from a typed position may have no drops.
    fn fill(&self) -> Result<Fill, Damage> {
        if self.fill.is_empty() {
            return Ok(Fill::default());
        }
        match parse_fill(&self.fill.join("\n"), "") {
            Ok((fill, _)) => Ok(fill),
            Err(error) => Err(message!("damage-fill", line = error.line().unwrap_or(1))),
        }
    }

    fn answers(&self) -> Result<Vec<i32>, Damage> {
        let mut answers = answers_of(&self.directions).ok_or(message!("damage-directions"))?;
        let others = answers
            .iter_mut()
            .filter(|answer| is_no_direction(**answer));
        for (answer, &value) in others.zip(&self.other_values) {
            ensure(is_no_direction(value), message!("damage-directions"))?;
            *answer = value;
        }
        Ok(answers)
    }

    fn record(&self) -> Result<Record, Damage> {
        let FinalResult {
            outcome,
            fault,
            output_dropped,
            ..
        } = &self.result;
        let answers = self.answers()?;
        let moves = answers.len();
        ensure(moves <= MOVES, message!("damage-directions"))?;
        let is_completed = outcome.status == Status::Completed;
        let ends_there = match fault {
            None => is_completed && moves == MOVES,
            Some(fault) => {
                !is_completed && moves < MOVES && fault.r#move.saturating_sub(1) == moves
            }
        };
        ensure(ends_there, message!("damage-ending", moves))?;

        let has_started = fault.as_ref().is_none_or(|fault| fault.r#move > 0);
        let calls = moves + usize::from(has_started);
        let mut fuel = self.fuel.clone().unwrap_or_else(|| vec![0; calls]);
        ensure(fuel.len() == calls, message!("damage-fuel"))?;

        let is_in_order = self.output.is_sorted_by(|a, b| a.r#move < b.r#move);
        let is_within_match = self
            .output
            .last()
            .is_none_or(|last| last.r#move <= moves + 1);
        ensure(is_in_order && is_within_match, message!("damage-output"))?;
        let printed = |output: &Output| Printed {
            at_move: output.r#move,
            bytes: output.text.clone().into(),
        };

        Ok(Record {
            startup_fuel: has_started.then(|| fuel.remove(0)),
            answers,
            fuel,
            output: self.output.iter().map(printed).collect(),
            ending: Some(Ending {
                fault: fault.as_ref().map(|fault| fault.to_fault(outcome.status)),
                dropped_output: *output_dropped,
                ..Ending::default()
            }),
            native: self.fuel.is_none(),
            has_checks: self.checks,
        })
    }
}

impl FaultAt {
    fn to_fault(&self, status: Status) -> Fault {
        let (cause, clue) = match Cause::deserialize(&self.cause) {
            Ok(cause) => (cause, self.clue),
            // The hint already says what the clue does.
            Err(_) => (Cause::Text(self.english.clone()), None),
        };
        let safe_frame = |frame: &Frame| Frame {
            function: escape::line(&frame.function),
            place: frame.place.as_deref().map(escape::line),
            is_library: frame.is_library,
        };
        Fault {
            clue,
            stack: self.stack.iter().map(safe_frame).collect(),
            last_output: self
                .last_output
                .iter()
                .map(|line| escape::line(line))
                .collect(),
            ..Fault::new(status, cause)
        }
    }
}
