//! What the editor shows of a run. Its script lays this out.

use crate::build_log;
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explain, Explanation, Words, escape, say};
use sweepbox_engine::checks::{Check, Coverage, FaultOn, Finding, Situation};
use sweepbox_engine::faults::{Fault, FaultReport, Status, StrategyOutput};
use sweepbox_engine::games::Practice;
use sweepbox_engine::matches::Record;
use sweepbox_toolchain::LogLine;
use sweepbox_toolchain::c::{self, Severity};

/// Of a trace, or of a log.
const MOST_LINES: usize = 400;

#[derive(Default, Serialize, Deserialize)]
pub struct RunView {
    pub headline: String,
    pub went_wrong: bool,
    pub details: Vec<String>,
    pub remarks: Vec<Remark>,
    /// The compiler's.
    pub log: String,
    /// Whether there is a page with the match.
    pub has_match: bool,
    /// Where a game has no such page: the student's, and then the rival's.
    pub traces: Vec<String>,
    /// What came of looking for mistakes, once that is over.
    pub check: Option<String>,
}

/// An error, a warning or a finding.
#[derive(Default, Serialize, Deserialize)]
pub struct Remark {
    /// Of the student's file.
    pub line: Option<usize>,
    pub is_error: bool,
    pub message: String,
    pub hint: String,
    /// Its lines of source, and the values there.
    pub evidence: String,
    /// Where to step through it, if it was in a public match.
    pub step: Option<PublicMove>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PublicMove {
    pub fill: u64,
    pub number: usize,
}

impl PublicMove {
    fn of(situation: Option<&Situation>, at_move: Option<usize>) -> Option<Self> {
        Some(Self {
            fill: situation?.public_match()?,
            number: at_move.filter(|number| *number > 0)?,
        })
    }
}

fn evidence_of(fault: &Fault, words: &Words) -> String {
    fault
        .evidence
        .as_ref()
        .map(|evidence| evidence.text(words).join("\n"))
        .unwrap_or_default()
}

impl Remark {
    fn new(explanation: Explanation, place: Option<&str>, file: &str, is_error: bool) -> Self {
        let line = place.and_then(|place| place.strip_prefix(file)?.strip_prefix(':'));
        Self {
            line: line.and_then(|line| line.parse().ok()),
            is_error,
            message: explanation.message,
            hint: explanation.hint,
            ..Self::default()
        }
    }
}

impl RunView {
    /// Of a run that showed no match.
    pub fn failed(why: Explanation) -> Self {
        Self {
            headline: why.message,
            went_wrong: true,
            details: vec![why.hint],
            ..Self::default()
        }
    }

    pub fn add_log(&mut self, log: &[LogLine], file: &str, words: &Words) {
        let lines = build_log::lines(log, words);
        self.log = lines[..lines.len().min(MOST_LINES)].join("\n");
        let own = c::diagnostics_in(log)
            .into_iter()
            .filter(|one| one.file == file);
        self.remarks.extend(own.take(20).map(|diagnostic| Remark {
            line: Some(diagnostic.line),
            is_error: diagnostic.severity == Severity::Error,
            hint: build_log::meaning(&diagnostic, words).unwrap_or_default(),
            message: escape::line(&diagnostic.message),
            ..Remark::default()
        }));
    }

    pub fn of(practice: Practice, file: &str, words: &Words) -> Self {
        let shown = |trace: &Vec<u8>| {
            let lines = escape::output_lines(trace);
            let lines = lines
                .iter()
                .take(MOST_LINES)
                .map(|line| escape::shorten(line, 200));
            Vec::from_iter(lines).join("\n")
        };
        let mut view = Self {
            headline: practice.headline,
            went_wrong: practice.went_wrong,
            details: practice.details,
            has_match: !practice.timelines.is_empty(),
            traces: practice.traces.iter().map(shown).collect(),
            ..Self::default()
        };
        view.add_fault(&practice.record, file, words);
        view
    }

    fn add_fault(&mut self, record: &Record, file: &str, words: &Words) {
        let Some(report) = FaultReport::of_record(record) else {
            return;
        };
        self.went_wrong = true;
        let hint = match report.fault.status {
            Status::Timeout => say!(words, "practice-time-is-short"),
            _ => report.hint(words),
        };
        let explanation = Explanation::new(report.headline(words), hint);
        self.remarks.push(Remark::new(
            explanation,
            report.fault.own_place(),
            file,
            true,
        ));
    }

    /// With what the checks have learnt of the run's own fault. `fill` is the public match that it played.
    fn explain_own_fault(&mut self, check: &Check, fill: u64, words: &Words) {
        let is_the_runs = |fault: &&FaultOn| fault.situation.public_match() == Some(fill);
        let Some(FaultOn { incident, .. }) = check.faults.iter().find(is_the_runs) else {
            return;
        };
        let report = FaultReport::of_incident(incident, StrategyOutput::Shown);
        let headline = report.headline(words);
        for remark in self
            .remarks
            .iter_mut()
            .filter(|remark| remark.message == headline)
        {
            remark.evidence = evidence_of(report.fault, words);
            if report.fault.clue.is_some() {
                remark.hint = report.hint(words);
            }
        }
    }

    pub fn add_check(&mut self, check: &Check, file: &str, fill: u64, words: &Words) {
        self.explain_own_fault(check, fill, words);
        let before = self.remarks.len();
        for found in check.findings.iter().take(12) {
            let finding = &found.finding;
            let mut remark = Remark::new(
                finding.explain(words),
                finding.place(),
                file,
                found.is_sure_mistake(),
            );
            if remark.line.is_none() {
                remark.message = finding.explain_with_place(words).message;
            }
            remark.evidence = finding.evidence_text(words).join("\n");
            remark.step = PublicMove::of(found.situation.as_ref(), finding.at_move());
            if let Some(situation) = &found.situation
                && situation.public_match() != Some(fill)
            {
                let situation = situation.phrase_in_a_course(words);
                remark.hint = format!(
                    "{}. {}",
                    remark.hint,
                    say!(words, "check-seen-on", situation)
                );
            }
            self.remarks.push(remark);
        }
        // A strategy that has just failed would most likely fail in the same way.
        for fault in check.faults.iter().filter(|_| !self.went_wrong).take(3) {
            let report = FaultReport::of_incident(&fault.incident, StrategyOutput::Shown);
            let explanation = fault_on(&fault.situation, &report, words);
            self.remarks.push(Remark {
                evidence: evidence_of(report.fault, words),
                step: PublicMove::of(Some(&fault.situation), Some(report.at_move)),
                ..Remark::new(explanation, report.fault.own_place(), file, true)
            });
        }
        let found = match self.remarks.len() - before {
            0 if before > 0 || self.went_wrong => say!(words, "practice-nothing-else"),
            count => say!(words, "practice-checked", count),
        };
        let extent = how_far_it_looked(check.code_checks.coverage(), words);
        self.check = Some(format!("{found} {extent}"));
    }
}

/// Goes after what was found, so that finding nothing is not taken for proof.
pub fn how_far_it_looked(coverage: Option<Coverage>, words: &Words) -> String {
    match coverage {
        None => say!(words, "looked-not-at-code"),
        Some(Coverage {
            moves,
            was_cut_short: true,
        }) => say!(words, "looked-at-the-start", moves),
        Some(Coverage { moves, .. }) => say!(words, "looked-at-moves", moves),
    }
}

/// A finding or a fault, as a page lists it.
pub struct Told {
    pub explanation: Explanation,
    /// Its lines of source, and the values there. It may be empty.
    pub evidence: String,
}

impl From<Explanation> for Told {
    fn from(explanation: Explanation) -> Self {
        Self {
            explanation,
            evidence: String::new(),
        }
    }
}

impl Told {
    pub fn of_finding(finding: &Finding, words: &Words) -> Self {
        Self {
            explanation: finding.explain_with_place(words),
            evidence: finding.evidence_text(words).join("\n"),
        }
    }

    pub fn of_fault(situation: &Situation, report: &FaultReport<'_>, words: &Words) -> Self {
        Self {
            explanation: fault_on(situation, report, words),
            evidence: evidence_of(report.fault, words),
        }
    }
}

/// Of a match that `check` played.
fn fault_on(situation: &Situation, report: &FaultReport<'_>, words: &Words) -> Explanation {
    let situation = situation.phrase_in_a_course(words);
    let headline = report.headline(words);
    let message = say!(words, "feedback-fails-on", situation, headline);
    Explanation::new(message, report.hint(words))
}
