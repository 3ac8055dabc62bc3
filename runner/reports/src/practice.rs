//! What the editor shows of a run. Its script lays this out.

use crate::build_log;
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explain, Explanation, Words, escape, say};
use sweepbox_engine::checks::{Check, Coverage, Situation};
use sweepbox_engine::faults::{FaultReport, Status, StrategyOutput};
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
#[derive(Serialize, Deserialize)]
pub struct Remark {
    /// Of the student's file.
    pub line: Option<usize>,
    pub is_error: bool,
    pub message: String,
    pub hint: String,
}

impl Remark {
    fn new(explanation: Explanation, place: Option<&str>, file: &str, is_error: bool) -> Self {
        let line = place.and_then(|place| place.strip_prefix(file)?.strip_prefix(':'));
        Self {
            line: line.and_then(|line| line.parse().ok()),
            is_error,
            message: explanation.message,
            hint: explanation.hint,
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
            hint: build_log::meaning(&diagnostic.message, words).unwrap_or_default(),
            message: escape::line(&diagnostic.message),
        }));
    }

    pub fn of(practice: Practice, file: &str, words: &Words) -> Self {
        let shown = |trace: &Vec<u8>| {
            let lines = escape::lines(trace);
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

    pub fn add_check(&mut self, check: &Check, file: &str, words: &Words) {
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
            self.remarks.push(remark);
        }
        // A strategy that has just failed would most likely fail in the same way.
        for fault in check.faults.iter().filter(|_| !self.went_wrong).take(3) {
            let report = FaultReport::of_incident(&fault.incident, StrategyOutput::Shown);
            let explanation = fault_on(&fault.situation, &report, words);
            let remark = Remark::new(explanation, report.fault.own_place(), file, true);
            self.remarks.push(remark);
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

/// Of a match that `check` played.
pub fn fault_on(situation: &Situation, report: &FaultReport<'_>, words: &Words) -> Explanation {
    let situation = situation.phrase_in_a_course(words);
    let headline = report.headline(words);
    let message = say!(words, "feedback-fails-on", situation, headline);
    Explanation::new(message, report.hint(words))
}
