//! What happened in a match, in terms of no game.

use super::referee::Event;
use super::rulings::Rulings;
use crate::faults::{Fault, MistakeAt, Status};
use crate::hosts::Mark;
use serde::{Deserialize, Serialize};
use std::io;
use sweepbox_basics::escape;

/// A match, the part of it played so far, or the piece of it that a worker has not yet sent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// `None` until start-up has finished.
    pub startup_fuel: Option<u64>,
    /// What each finished move returned, and the fuel that it burnt.
    pub answers: Vec<i32>,
    pub fuel: Vec<u64>,
    /// For the moves that printed something, in order.
    pub output: Vec<Printed>,
    /// In the order of their moves.
    #[serde(default)]
    pub marks: Vec<Mark>,
    /// `None` until the match has ended.
    pub ending: Option<Ending>,
    /// Native code burns no fuel: its figures are 0, and mean nothing.
    pub native: bool,
    /// Code with checks burns far more fuel, under limits that are raised to match.
    pub has_checks: bool,
    /// Empty in a game whose rules sweepbox knows.
    #[serde(default)]
    pub rulings: Rulings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Printed {
    /// Counting from 1; 0 is start-up.
    pub at_move: usize,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    #[serde(with = "as_json")]
    pub fault: Option<Fault>,
    /// Mistakes that did not stop the match.
    #[serde(with = "as_json")]
    pub hazards: Vec<MistakeAt>,
    /// Bytes printed past the cap.
    pub dropped_output: u64,
    /// Made past the cap.
    #[serde(default)]
    pub dropped_marks: u64,
    /// The size that the module's memory reached.
    pub memory_bytes: u64,
    /// Whether it asked for more than the limit.
    pub was_refused_memory: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FuelUse {
    pub total: u64,
    /// The most for one move.
    pub peak: u64,
}

/// What a match came to, under its game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub status: Status,
    pub score: u32,
    pub moves: usize,
    pub wasted_moves: usize,
}

/// A fault crosses a worker's pipe as JSON. Its tagged form needs a format that
/// names its fields, and postcard does not.
pub mod as_json {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    pub fn serialize<T: Serialize, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&serde_json::to_string(value).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'de, T, D>(from: D) -> Result<T, D::Error>
    where
        T: de::DeserializeOwned,
        D: Deserializer<'de>,
    {
        serde_json::from_str(&String::deserialize(from)?).map_err(de::Error::custom)
    }
}

impl Record {
    /// Whether start-up has finished.
    pub fn has_started(&self) -> bool {
        self.startup_fuel.is_some()
    }

    /// What start-up burnt, if it finished, and then each finished move.
    pub fn fuel_by_call(&self) -> impl Iterator<Item = u64> {
        self.startup_fuel.iter().chain(&self.fuel).copied()
    }

    #[inline(always)]
    pub fn note(&mut self, event: Event<'_>) {
        match event {
            Event::Printed(bytes) => self.output.push(Printed {
                at_move: self.current_move(),
                bytes: bytes.to_vec(),
            }),
            Event::Marked(marks) => self.add_marks(marks, self.current_move()),
            Event::Ruled(rulings) => self.rulings.append(rulings),
            Event::Started { fuel } => self.startup_fuel = Some(fuel),
            Event::Moved { answer, fuel } => {
                self.answers.push(answer);
                self.fuel.push(fuel);
            }
        }
    }

    /// Each of `marks` is of a move that comes `later` by so many.
    fn add_marks(&mut self, marks: Vec<Mark>, later: usize) {
        self.marks.extend(marks.into_iter().map(|mark| Mark {
            r#move: later + mark.r#move,
            ..mark
        }));
    }

    /// Adds the next piece of this match, in which moves count from where this record stops.
    pub fn append(&mut self, piece: Self) {
        let before = self.answers.len();
        self.output
            .extend(piece.output.into_iter().map(|printed| Printed {
                at_move: before + printed.at_move,
                ..printed
            }));
        self.add_marks(piece.marks, before);
        self.startup_fuel = piece.startup_fuel;
        self.answers.extend(piece.answers);
        self.fuel.extend(piece.fuel);
        self.rulings.append(&piece.rulings);
        self.ending = piece.ending;
    }

    /// The move being played, or the one that faulted. 0 is start-up.
    pub fn current_move(&self) -> usize {
        self.startup_fuel.map_or(0, |_| self.answers.len() + 1)
    }

    /// The last in which the strategy was asked, whether or not it answered.
    pub fn last_move(&self) -> usize {
        self.fault()
            .map_or(self.answers.len(), |_| self.current_move())
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.ending.as_ref()?.fault.as_ref()
    }

    pub fn status(&self) -> Status {
        self.fault().map_or(Status::Completed, |fault| fault.status)
    }

    pub fn dropped_output(&self) -> u64 {
        self.ending
            .as_ref()
            .map_or(0, |ending| ending.dropped_output)
    }

    /// Whether `malloc` returned NULL and the strategy played on. A write through
    /// NULL does not trap, so the harm shows later, or never.
    pub fn played_on_without_memory(&self) -> bool {
        self.ending
            .as_ref()
            .is_some_and(|ending| ending.was_refused_memory)
            && self.status() != Status::MemoryLimit
    }

    /// Of start-up and the finished moves: after a trap the engine's gauge is stale.
    pub fn fuel_use(&self) -> Option<FuelUse> {
        (!self.native).then(|| FuelUse {
            total: self.fuel_by_call().sum(),
            peak: self.fuel_by_call().max().unwrap_or(0),
        })
    }

    /// Marks go too, since they tell as much.
    pub fn without_output(mut self) -> Self {
        self.output.clear();
        self.marks.clear();
        self.rulings.printed.clear();
        if let Some(fault) = self.ending.as_mut().and_then(|end| end.fault.as_mut()) {
            fault.last_output.clear();
        }
        self
    }

    /// Each line is marked, so that none can pass for the runner's own.
    pub fn write_printed(&self, out: &mut impl io::Write, at_move: usize) -> io::Result<()> {
        for line in escape::output_lines(self.printed_at(at_move)) {
            writeln!(out, "{at_move:>4} | {line}")?;
        }
        Ok(())
    }

    pub fn marks_at(&self, at_move: usize) -> &[Mark] {
        let first = self.marks.partition_point(|mark| mark.r#move < at_move);
        let end = self.marks.partition_point(|mark| mark.r#move <= at_move);
        &self.marks[first..end]
    }

    pub fn dropped_marks(&self) -> u64 {
        self.ending
            .as_ref()
            .map_or(0, |ending| ending.dropped_marks)
    }

    pub fn printed_at(&self, at_move: usize) -> &[u8] {
        let found = self
            .output
            .binary_search_by_key(&at_move, |printed| printed.at_move);
        found.map_or(&[], |index| &self.output[index].bytes)
    }
}

/// A character a move: an answer from 0 to 3 as its digit, and `-` for any other.
pub fn directions(answers: &[i32]) -> String {
    let letters = answers.iter().map(|&answer| {
        if (0..4).contains(&answer) {
            b'0' + answer as u8
        } else {
            b'-'
        }
    });
    String::from_utf8(letters.collect()).expect("they are ASCII")
}
