//! The sentences about a class that several of its reports share. All are safe
//! to show, and none holds what a strategy printed.

use super::student::label;
use crate::basics::escape;
use crate::course::review::Doubt;
use crate::course::{MarkedClass, Setback, SourceMismatch, Standing};
use crate::faults::{CodeMistake, MistakeAt, Status, kind_of};
use crate::matches::GameKind;
use crate::reports::comparison::what_would_tell;
use crate::reports::fault::{FaultReport, StrategyOutput};
use crate::reports::language::{Explain, Explanation, Phrase, Words, say};
use crate::trials::{Finding, FirstFault, Tally};

/// What holds back the mark of an entry that may play well.
fn doubt(standing: &Standing) -> Option<&Doubt> {
    standing
        .assessed
        .submission
        .doubt
        .as_ref()
        .filter(|_| standing.mark.is_none())
}

/// Why the entry has no mark, or did not complete every match.
pub fn reason(class: &MarkedClass, standing: &Standing, words: &Words) -> Option<String> {
    let doubt = doubt(standing).map(|doubt| doubt.phrase(words));
    let reasons = Vec::from_iter(doubt.into_iter().chain(setback(class, standing, words)));
    (!reasons.is_empty()).then(|| reasons.join("; "))
}

fn setback(class: &MarkedClass, standing: &Standing, words: &Words) -> Option<String> {
    Some(match standing.assessed.setback()? {
        Setback::NothingToPlay(problem) => problem.explain(words).message,
        Setback::RunnerFailed(error) => error.explain(words).message,
        Setback::Fault(first) => fault_reason(first, &standing.assessed.tally, class, words),
    })
}

/// What JSON calls that reason.
pub fn reason_kind(standing: &Standing) -> Option<String> {
    if let Some(doubt) = doubt(standing) {
        return Some(kind_of(doubt));
    }
    Some(match standing.assessed.setback()? {
        Setback::NothingToPlay(problem) => kind_of(&problem.reason),
        Setback::RunnerFailed(_) => "runner-failed".into(),
        Setback::Fault(first) => kind_of(&first.incident.fault),
    })
}

fn fault_reason(first: &FirstFault, tally: &Tally, class: &MarkedClass, words: &Words) -> String {
    let headline =
        FaultReport::of_incident(&first.incident, StrategyOutput::Hidden).headline(words);
    if first.incident.fault.status == Status::Rejected {
        return headline;
    }
    let which = one_match(class, first.index, words);
    let reason = format!("{which}, {headline}");
    match (tally.timeouts, tally.unplayed) {
        (0, _) => reason,
        (timeouts, 0) => say!(words, "reason-timeouts", reason, timeouts),
        (timeouts, unplayed) => say!(
            words,
            "reason-unplayed",
            reason,
            timeouts,
            unplayed = matches(class, unplayed, words)
        ),
    }
}

/// What a person should look at, though it does not hold the mark back.
pub struct Note {
    /// What JSON calls it.
    pub kind: String,
    pub text: String,
}

pub fn notes(class: &MarkedClass, standing: &Standing, words: &Words) -> Vec<Note> {
    let mut notes = Vec::new();
    let lateness = standing.assessed.submission.lateness;
    if standing.assessed.submission.late {
        notes.push(Note {
            kind: "late".into(),
            text: match lateness.days {
                Some(days) => say!(words, "note-days-late", days),
                None => say!(words, "note-late"),
            },
        });
    }
    if let Some((reported, days)) = lateness.overruled.zip(lateness.days) {
        notes.push(Note {
            kind: "days-overruled".into(),
            text: say!(words, "note-days-overruled", reported, days),
        });
    }
    if let Some(status) = &standing.assessed.submission.unread_status {
        notes.push(Note {
            kind: "unread-status".into(),
            text: say!(words, "note-unread-status", status = escape::line(status)),
        });
    }
    if let Some(finding) = &standing.assessed.tally.finding {
        let Explanation { message, hint } = finding.explain(words);
        notes.push(Note {
            kind: kind_of(finding),
            text: format!("{message} ({hint})"),
        });
    }
    if standing.assessed.may_play_natively() {
        notes.push(Note {
            kind: "may-play-natively".into(),
            text: say!(words, "note-may-play-natively"),
        });
    }
    notes.extend(overflow_note(standing, words));
    notes.extend(source_note(class, standing, words));
    notes
}

/// A `long` has 64 bits on most students' own machines, and 32 in the sandbox.
fn overflow_note(standing: &Standing, words: &Words) -> Option<Note> {
    let submission = &standing.assessed.submission;
    let is_overflow = |finding: &&Finding| {
        matches!(
            finding,
            Finding::InCode(MistakeAt {
                mistake: CodeMistake::Overflow { .. },
                ..
            })
        )
    };
    let coaching = submission.coaching.as_ref();
    let built_here = coaching.filter(|_| submission.compiler.is_some())?;
    let mut findings = built_here.findings.iter().map(|found| &found.finding);
    let place = findings.find(is_overflow)?.place();
    let place = escape::name(place.or(submission.file.as_deref())?);
    Some(Note {
        kind: "overflow".into(),
        text: say!(words, "note-overflow", place),
    })
}

fn source_note(class: &MarkedClass, standing: &Standing, words: &Words) -> Option<Note> {
    Some(match standing.assessed.source_mismatch()? {
        SourceMismatch::NotBuilt(problem) => {
            let why = problem.reason.explain(words).message;
            Note {
                kind: "source-not-built".into(),
                text: say!(words, "note-source-not-built", why),
            }
        }
        SourceMismatch::PlaysOtherwise { mean } => {
            let of_module = score(class, standing.assessed.tally.mean(), words);
            let of_source = score(class, mean, words);
            Note {
                kind: "source-differs".into(),
                text: say!(words, "note-source-differs", of_module, of_source),
            }
        }
    })
}

/// `100 fills` or `100 games`.
pub fn matches(class: &MarkedClass, count: usize, words: &Words) -> String {
    match class.rubric.game {
        GameKind::Robot => say!(words, "count-fills", count),
        GameKind::Leap => say!(words, "count-games", count),
    }
}

/// `fill 3` or `game 3`.
pub fn one_match(class: &MarkedClass, index: usize, words: &Words) -> String {
    let number = index + 1;
    match class.rubric.game {
        GameKind::Robot => say!(words, "numbered-fill", number),
        GameKind::Leap => say!(words, "numbered-game", number),
    }
}

/// The heading of a column of [`score`]s.
pub fn score_heading(class: &MarkedClass, words: &Words) -> String {
    match class.rubric.game {
        GameKind::Robot => say!(words, "column-mean"),
        GameKind::Leap => say!(words, "column-right"),
    }
}

/// A mean score, or the share of games that it stands for.
pub fn score(class: &MarkedClass, mean: f64, words: &Words) -> String {
    score_in(class.rubric.game, mean, words)
}

pub fn score_in(game: GameKind, mean: f64, words: &Words) -> String {
    match game {
        GameKind::Robot => words.number(format!("{mean:.1}")),
        GameKind::Leap => words.percent(mean, 1),
    }
}

/// What everyone played, for a student.
pub fn what_everyone_played(class: &MarkedClass, words: &Words) -> String {
    let count = class.exam.count();
    match class.rubric.game {
        GameKind::Robot => say!(words, "feedback-fills", fills = count),
        GameKind::Leap => say!(words, "feedback-games", count),
    }
}

/// The mean score, with its share of par if that was asked for. Empty for an entry with no result.
pub fn mean(class: &MarkedClass, standing: &Standing, words: &Words) -> String {
    if !standing.assessed.has_result() {
        return String::new();
    }
    let tally = &standing.assessed.tally;
    let mean = score(class, tally.mean(), words);
    match class.par {
        Some(par) => say!(
            words,
            "mean-with-par",
            mean,
            percent = words.percent(par.share(tally.total()), 1)
        ),
        None => mean,
    }
}

/// How the submissions were laid out.
pub fn layout(class: &MarkedClass, words: &Words) -> String {
    class
        .layout
        .system_name()
        .map_or_else(|| say!(words, "layout-by-hand"), Into::into)
}

pub fn close_calls(class: &MarkedClass, words: &Words) -> Vec<String> {
    let sentences = class.close_calls.iter().map(|call| {
        let rank = class.standings[call.ahead].rank().unwrap_or_default();
        let ahead = label(&class.standings[call.ahead]);
        let behind = label(&class.standings[call.behind]);
        let points = score(class, call.gap.mean_diff, words);
        match class.rubric.game {
            GameKind::Robot => {
                let why = what_would_tell(&call.gap, words);
                say!(words, "close-call", rank, ahead, behind, points, why)
            }
            GameKind::Leap => say!(words, "close-call-leap", rank, ahead, behind, points),
        }
    });
    sentences.collect()
}
