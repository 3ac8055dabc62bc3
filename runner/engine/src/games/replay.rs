//! The replay file, which `docs/commands.md` documents. Anyone can edit one, so
//! loading trusts none of it.

use super::played::{Played, Stage};
use super::{custom, robot};
use crate::faults::{Cause, Clue, Evidence, Fault, Frame, Status, kind_of};
use crate::hosts::wasm::ENGINE;
use crate::hosts::{Limits, Mark, limits};
use crate::matches::{Conditions, Ending, FuelUse, Outcome, Printed, Record};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::num::NonZeroU64;
use std::path::Path;
use sweepbox_basics::{
    BadInput, Explain, Explanation, FileMistake, Message, Words, escape, files, message, mistakes,
    sha256_hex, text, units,
};

const FORMAT: &str = "sweepbox replay";
/// The highest that a [`GamePart`] has.
const NEWEST: u64 = 2;
/// Enough for a match's whole output, with every byte of it spelt out, all its marks, and a whole game.
const MAX_REPLAY_BYTES: u64 = 44 << 20;
/// A replay has a few for each move and each mark. Each takes far more memory than its text does.
const MAX_VALUES: usize = 1_000_000 + 5 * limits::MARKS;

mistakes! {
    pub enum ReplayMistake {
        NotAReplay { file: String } => "replay-not-one",
        Damaged { file: String, how: Damage } => "replay-damaged",
        DifferentStarts { first: String, second: String } => "replay-different-starts",
        /// `drop` is the first that differs, counting from 1.
        DifferentFills { first: String, second: String, drop: usize } => "replay-different-fills",
        DifferentMatches { first: String, second: String } => "replay-different-matches",
        /// Its referee drew more random words than a replay keeps.
        CannotRepeat { file: String } => "replay-cannot-repeat",
        OfAnotherGame { file: String, game: String } => "replay-of-another-game",
    }
}

/// How an edit or a cut shows.
pub(super) type Damage = Message;

/// The fields of a replay that say which match it is, and what was played in it.
pub(super) trait GamePart: Serialize + DeserializeOwned {
    /// Raise it only together with a migration.
    const VERSION: u64;
    /// Whether a match can be completed in fewer than the most moves.
    const MAY_END_EARLY: bool;

    /// With a record of only what this part knows.
    fn read(&self) -> Result<(Stage, Record), Damage>;

    /// Catches the edits that happen to leave the score as it was.
    fn checksum(&self) -> Result<String, Damage>;
}

pub struct Replay {
    pub played: Played,
    pub engine: String,
    /// `None` for native code.
    pub module_sha256: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct File<Part> {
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
    #[serde(flatten)]
    part: Part,
    /// Start-up, then each move. `None` for native code.
    fuel: Option<Vec<u64>>,
    output: Vec<Output>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Mark>,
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
            text: escape::output_text(&printed.bytes),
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    marks_dropped: Option<NonZeroU64>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    evidence: Option<Box<Evidence>>,
}

impl Replay {
    /// The file also has each fault in English, for other programs.
    pub fn json(played: &Played, module: Option<&[u8]>) -> String {
        let record = &played.record;
        match &played.stage {
            Stage::Robot { start, fill } => {
                Self::json_with(robot::ReplayPart::of(*start, fill, record), played, module)
            }
            Stage::Custom(own) => {
                Self::json_with(custom::ReplayPart::of(own, record), played, module)
            }
        }
    }

    fn json_with<Part: GamePart>(part: Part, played: &Played, module: Option<&[u8]>) -> String {
        const CANNOT_FAIL: &str = "every map has text for keys";
        let record = &played.record;
        let fault = record.fault().map(|fault| FaultAt {
            r#move: record.current_move(),
            kind: kind_of(fault),
            english: fault.explain(Words::english()),
            cause: serde_json::to_value(&fault.cause).expect(CANNOT_FAIL),
            clue: fault.clue,
            stack: fault.stack.clone(),
            last_output: fault.last_output.clone(),
            evidence: fault.evidence.clone(),
        });
        let file = File {
            format: FORMAT.into(),
            version: Part::VERSION,
            strategy: played.name.clone(),
            module_sha256: module.map(sha256_hex),
            engine: ENGINE.into(),
            conditions: played.conditions,
            checks: record.has_checks,
            checksum: part.checksum().expect("it was just made"),
            part,
            fuel: (!record.native).then(|| record.fuel_by_call().collect()),
            output: Output::all_of(record),
            marks: record.marks.clone(),
            result: FinalResult {
                outcome: played.outcome(),
                fuel: record.fuel_use(),
                fault,
                output_dropped: record.dropped_output(),
                marks_dropped: NonZeroU64::new(record.dropped_marks()),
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
        let checked = match serde_json::from_str::<Value>(text) {
            Ok(head) if head["format"] == FORMAT => match head["version"].as_u64() {
                Some(version) if version > NEWEST => {
                    return Err(FileMistake::NewerFormat { file }.into());
                }
                Some(custom::ReplayPart::VERSION) => File::<custom::ReplayPart>::read(text),
                _ => File::<robot::ReplayPart>::read(text),
            },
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

fn unparsed(error: serde_json::Error) -> Damage {
    message!("damage-json", detail = error.to_string())
}

pub(super) fn ensure(holds: bool, otherwise: Damage) -> Result<(), Damage> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Whether flags could have set these.
fn are_possible(limits: &Limits) -> bool {
    units::parse_fuel(&limits.fuel.to_string()).is_ok()
        && units::parse_fuel(&limits.fuel_per_move.to_string()).is_ok()
        && units::parse_memory(&limits.memory.to_string()).is_ok()
        && units::parse_seconds(&limits.time_limit.to_string()).is_ok()
}

impl<Part: GamePart> File<Part> {
    fn read(text: &str) -> Result<Replay, Damage> {
        serde_json::from_str::<Self>(text)
            .map_err(unparsed)?
            .into_replay()
    }

    /// Works the result out again from the moves, and holds the file to it.
    fn into_replay(self) -> Result<Replay, Damage> {
        ensure(
            are_possible(&self.conditions.limits),
            message!("damage-limits"),
        )?;
        let (stage, of_the_game) = self.part.read()?;
        let mut played = stage.for_strategy(self.strategy.clone(), self.conditions);
        played.record = self.record(of_the_game, played.most_moves())?;
        played.record.marks = self.marks(&played)?;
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
            self.part.checksum()? == self.checksum,
            message!("damage-checksum"),
        )?;
        Ok(Replay {
            played,
            engine: escape::name(&self.engine),
            module_sha256: self.module_sha256,
        })
    }

    fn marks(&self, played: &Played) -> Result<Vec<Mark>, Damage> {
        let [rows, cols, _] = played.stage.game().sizes();
        let is_possible = |mark: &Mark| {
            let is_on_the_board = u32::from(mark.row) < rows && u32::from(mark.col) < cols;
            is_on_the_board && (1..=played.moves() + 1).contains(&mark.r#move)
        };
        let is_in_order = self
            .marks
            .is_sorted_by(|a, b| (a.r#move, a.row, a.col) < (b.r#move, b.row, b.col));
        ensure(
            is_in_order && self.marks.iter().all(is_possible),
            message!("damage-marks"),
        )?;
        let safe = |mark: &Mark| Mark {
            text: Mark::text_of(mark.text.as_bytes()),
            ..*mark
        };
        Ok(self.marks.iter().map(safe).collect())
    }

    fn record(&self, of_the_game: Record, most_moves: usize) -> Result<Record, Damage> {
        let FinalResult {
            outcome,
            fault,
            output_dropped,
            ..
        } = &self.result;
        let moves = of_the_game.answers.len();
        ensure(moves <= most_moves, message!("damage-ending", moves))?;
        let is_completed = outcome.status == Status::Completed;
        let ends_there = match fault {
            None => is_completed && (moves == most_moves || Part::MAY_END_EARLY),
            Some(fault) => {
                !is_completed && moves < most_moves && fault.r#move.saturating_sub(1) == moves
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
            fuel,
            output: self.output.iter().map(printed).collect(),
            ending: Some(Ending {
                fault: fault.as_ref().map(|fault| fault.to_fault(outcome.status)),
                dropped_output: *output_dropped,
                dropped_marks: self.result.marks_dropped.map_or(0, NonZeroU64::get),
                ..Ending::default()
            }),
            native: self.fuel.is_none(),
            has_checks: self.checks,
            ..of_the_game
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
            evidence: self.evidence.clone(),
            ..Fault::new(status, cause)
        }
    }
}
