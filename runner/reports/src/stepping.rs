//! What is said of a move that is stepped through: as text, as JSON, and for the editor.

use crate::json::FaultJson;
use serde::Serialize;
use std::io::{self, Write};
use sweepbox_basics::{Phrase, Words, say};
use sweepbox_engine::faults::{FaultReport, Value};
use sweepbox_engine::matches::{MOST_STEPS, Position, Step, Trace};
use sweepbox_trials::stepping::Stepped;

/// A move, with all that its reader is told. Everything in it is safe to show.
#[derive(Serialize)]
pub struct StepsView<'a> {
    pub number: usize,
    pub trace: &'a Trace,
    /// The lines of each of the trace's files.
    pub sources: Vec<Vec<String>>,
    /// Where it is not the very move that the match made, or not all of it.
    pub notices: Vec<String>,
    /// How the move ended.
    pub ending: Vec<String>,
    /// The move to step through instead, if this one cannot be reached.
    pub instead: Option<usize>,
}

impl<'a> StepsView<'a> {
    pub fn of(stepped: &'a Stepped, words: &Words) -> Self {
        let lines_of = |file: &String| {
            Vec::from_iter(
                stepped
                    .sources
                    .named(file)
                    .iter()
                    .flat_map(|text| text.lines()),
            )
        };
        Self {
            number: stepped.number,
            trace: &stepped.trace,
            sources: stepped.trace.files.iter().map(lines_of).collect(),
            notices: notices(stepped, words),
            ending: ending(stepped, words),
            instead: stepped.stops_earlier().filter(|number| *number > 0),
        }
    }

    pub fn line_at(&self, position: Position) -> &str {
        let line = position
            .line
            .checked_sub(1)
            .and_then(|index| self.sources[position.file].get(index));
        line.map_or("", |line| line.trim())
    }

    /// Each step's line, with the values that have changed in its call since the one before.
    pub fn write(&self, out: &mut impl Write, words: &Words) -> io::Result<()> {
        let mut last_of_calls: Vec<&Step> = Vec::new();
        for step in &self.trace.steps {
            last_of_calls.retain(|last| last.depth <= step.depth);
            let last = last_of_calls.pop_if(|last| last.depth == step.depth);
            last_of_calls.push(step);
            for line in step.printed.lines() {
                writeln!(out, "   | {line}")?;
            }
            let is_new = |number: &&usize| last.is_none_or(|last| !last.variables.contains(number));
            for &number in step.variables.iter().filter(is_new) {
                writeln!(
                    out,
                    "     {}",
                    self.trace.values[number].value.phrase(words)
                )?;
            }
            writeln!(
                out,
                "{}: {}",
                self.trace.place(step.position),
                self.line_at(step.position)
            )?;
        }
        self.trace
            .printed_last
            .lines()
            .try_for_each(|line| writeln!(out, "   | {line}"))
    }
}

/// As the match's own answers are told.
fn returned(stepped: &Stepped, answer: i32, words: &Words) -> String {
    let mut played = stepped.played.clone();
    played.record.answers.truncate(stepped.number - 1);
    played.record.answers.push(answer);
    played
        .returned(stepped.number - 1, words)
        .unwrap_or_default()
}

fn notices(stepped: &Stepped, words: &Words) -> Vec<String> {
    let number = stepped.number;
    if let Some(earlier) = stepped.stops_earlier() {
        return vec![say!(words, "step-stops-earlier", number, earlier)];
    }
    let mut notices = Vec::new();
    let graded = match stepped.answer() {
        Some(answer) => returned(stepped, answer, words),
        None => FaultReport::of_record(&stepped.played.record)
            .map(|report| report.headline(words))
            .unwrap_or_default(),
    };
    let has_fault = stepped.checked.fault().is_some();
    match (stepped.answer(), stepped.checked_answer()) {
        (answer, Some(checked)) if answer != Some(checked) => {
            notices.push(say!(words, "step-chose-another", graded));
        }
        (Some(_), None) if has_fault => notices.push(say!(words, "step-match-went-on", graded)),
        (Some(_), None) => notices.push(say!(words, "step-end-unknown", graded)),
        _ => {}
    }
    if let Some(earlier) = stepped.earlier_difference() {
        notices.push(say!(words, "step-differed-earlier", earlier));
    }
    if stepped.trace.was_cut {
        notices.push(say!(
            words,
            "step-cut",
            steps = stepped.trace.steps.len(),
            most = MOST_STEPS
        ));
    }
    notices
}

fn ending(stepped: &Stepped, words: &Words) -> Vec<String> {
    if let Some(report) = FaultReport::of_record(&stepped.checked) {
        return match stepped.stops_earlier() {
            Some(_) => report
                .text_without_output(words)
                .lines()
                .map(Into::into)
                .collect(),
            None => vec![
                say!(words, "fault-stopped", headline = report.headline(words)),
                say!(words, "label-hint", hint = report.hint(words)),
            ],
        };
    }
    vec![match stepped.checked_answer() {
        Some(answer) => returned(stepped, answer, words),
        None => say!(words, "step-still-running"),
    }]
}

/// What `step --json` prints.
#[derive(Serialize)]
pub struct StepsJson<'a> {
    r#move: usize,
    seed: Option<&'a str>,
    answer: Option<i32>,
    checked_answer: Option<i32>,
    earlier_difference: Option<usize>,
    was_cut: bool,
    notices: Vec<String>,
    fault: Option<FaultJson<'a>>,
    steps: Vec<StepJson<'a>>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    place: String,
    function: &'a str,
    depth: usize,
    values: Vec<&'a Value>,
}

impl<'a> StepsJson<'a> {
    pub fn of(stepped: &'a Stepped, seed: Option<&'a str>) -> Self {
        let trace = &stepped.trace;
        let of_step = |step: &Step| {
            let numbers = step.variables.iter().chain(&step.parts);
            StepJson {
                place: trace.place(step.position),
                function: &trace.functions[step.position.function],
                depth: step.depth,
                values: numbers.map(|&number| &trace.values[number].value).collect(),
            }
        };
        Self {
            r#move: stepped.number,
            seed,
            answer: stepped.answer(),
            checked_answer: stepped.checked_answer(),
            earlier_difference: stepped.earlier_difference(),
            was_cut: trace.was_cut,
            notices: notices(stepped, Words::english()),
            fault: FaultReport::of_record(&stepped.checked).map(Into::into),
            steps: trace.steps.iter().map(of_step).collect(),
        }
    }
}
