//! A fault, told so that a beginner can act on it.

use super::stack;
use crate::faults::{Fault, Status};
use crate::games::Incident;
use crate::matches::Record;
use sweepbox_basics::{Explain, Explanation, Words, paragraph, say};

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

    pub fn hint(&self, words: &Words) -> String {
        self.explain(words).hint
    }

    /// The headline, the call stack, the last output and the hint.
    pub fn text(&self, words: &Words) -> String {
        self.text_with(self.output, words)
    }

    pub fn text_without_output(&self, words: &Words) -> String {
        self.text_with(StrategyOutput::Hidden, words)
    }

    fn text_with(&self, last_output: StrategyOutput, words: &Words) -> String {
        let explanation = self.explain(words);
        if self.fault.status == Status::Rejected {
            return explanation.as_error(words) + "\n";
        }
        let mut lines = vec![say!(
            words,
            "fault-stopped",
            headline = self.headline(words)
        )];
        lines.extend(stack::lines(&self.fault.stack, words));
        // Values give a match away as output does.
        if let Some(evidence) = self
            .fault
            .evidence
            .as_ref()
            .filter(|_| self.output == StrategyOutput::Shown)
        {
            lines.extend(evidence.text(words));
        }
        if last_output == StrategyOutput::Shown && !self.fault.last_output.is_empty() {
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
