//! A fault, told so that a beginner can act on it.

use super::columns::paragraph;
use super::language::{Explain, Explanation, Words, say};
use crate::faults::{Fault, Frame, Status};
use crate::matches::Record;
use crate::trials::Incident;

const STACK_LINES: usize = 12;

/// Whether a report has what the strategy printed, which may give a fill away.
#[derive(Clone, Copy, PartialEq)]
pub enum StrategyOutput {
    Shown,
    Hidden,
}

pub struct FaultReport<'a> {
    pub fault: &'a Fault,
    /// 0 is start-up.
    pub at_move: usize,
    output: StrategyOutput,
}

impl<'a> FaultReport<'a> {
    pub fn of_incident(incident: &'a Incident, output: StrategyOutput) -> Self {
        Self {
            fault: &incident.fault,
            at_move: incident.at_move,
            output,
        }
    }

    pub fn of_record(record: &'a Record) -> Option<Self> {
        Some(Self {
            fault: record.fault()?,
            at_move: record.current_move(),
            output: StrategyOutput::Shown,
        })
    }

    /// `at move 5: the strategy divided by zero`.
    pub fn headline(&self, words: &Words) -> String {
        let message = self.explain(words).message;
        match self.at_move {
            _ if self.fault.status == Status::Rejected => message,
            0 => say!(words, "fault-at-start", message),
            number => say!(words, "fault-at-move", number, message),
        }
    }

    /// The headline, the call stack, the last output and the hint.
    pub fn text(&self, words: &Words) -> String {
        let explanation = self.explain(words);
        if self.fault.status == Status::Rejected {
            return explanation.as_error(words) + "\n";
        }
        let mut lines = vec![say!(
            words,
            "fault-stopped",
            headline = self.headline(words)
        )];
        lines.extend(self.stack_lines(words));
        if self.output == StrategyOutput::Shown && !self.fault.last_output.is_empty() {
            lines.push(say!(words, "fault-last-output"));
            lines.extend(
                self.fault
                    .last_output
                    .iter()
                    .map(|line| format!("  | {line}")),
            );
        }
        lines.push(explanation.hint_line(words));
        paragraph(lines)
    }

    fn stack_lines(&self, words: &Words) -> Vec<String> {
        if self.fault.stack.is_empty() {
            return Vec::new();
        }
        let mut lines = vec![say!(words, "fault-stack")];
        let mut runs = self.fault.stack.chunk_by(Frame::eq);
        for run in runs.by_ref().take(STACK_LINES) {
            let Frame { function, place } = &run[0];
            let mut call = match place {
                Some(place) => say!(words, "fault-frame", function, place),
                None => function.clone(),
            };
            if run.len() > 1 {
                call = say!(words, "fault-frame-repeated", call);
            }
            lines.push(format!("  {call}"));
        }
        lines.extend(runs.next().map(|_| "  …".to_owned()));
        lines
    }
}

/// With what a panic or a failed assertion printed, if output may be shown.
impl Explain for FaultReport<'_> {
    fn explain(&self, words: &Words) -> Explanation {
        let mut explanation = self.fault.explain(words);
        if self.output == StrategyOutput::Shown
            && let Some(complaint) = self.fault.complaint()
        {
            explanation.message += &format!(": {complaint}");
        }
        explanation
    }
}
