//! A fault, told so that a beginner can act on it.

use crate::grading::Incident;
use crate::hosts::{Fault, Frame, Status};
use std::fmt;

const STACK_LINES: usize = 12;

pub struct FaultReport<'a> {
    pub fault: &'a Fault,
    /// 0 is start-up.
    pub at_move: usize,
    /// Whether what the strategy printed may be shown.
    pub with_output: bool,
}

impl<'a> FaultReport<'a> {
    pub fn of(incident: &'a Incident, with_output: bool) -> Self {
        Self {
            fault: &incident.fault,
            at_move: incident.at_move,
            with_output,
        }
    }

    /// `trap at move 5: the strategy divided by zero`.
    pub fn headline(&self) -> String {
        let when = match (self.fault.status, self.at_move) {
            (Status::Rejected, _) => String::new(),
            (_, 0) => " during start-up".into(),
            (_, number) => format!(" at move {number}"),
        };
        let message = if self.with_output {
            &self.fault.full_message()
        } else {
            &self.fault.message
        };
        format!("{}{when}: {message}", self.fault.status)
    }
}

impl fmt::Display for FaultReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        if !self.fault.stack.is_empty() {
            writeln!(f, "call stack, innermost first:")?;
        }
        let mut runs = self.fault.stack.chunk_by(Frame::eq);
        for run in runs.by_ref().take(STACK_LINES) {
            let place = run[0]
                .place
                .as_ref()
                .map(|place| format!(" at {place}"))
                .unwrap_or_default();
            writeln!(
                f,
                "  {}{place}{}",
                run[0].function,
                if run.len() > 1 {
                    " (again and again)"
                } else {
                    ""
                }
            )?;
        }
        if runs.next().is_some() {
            writeln!(f, "  …")?;
        }
        if self.with_output && !self.fault.last_output.is_empty() {
            writeln!(f, "last output:")?;
            for line in &self.fault.last_output {
                writeln!(f, "  | {line}")?;
            }
        }
        writeln!(f, "hint: {}", self.fault.hint)
    }
}
