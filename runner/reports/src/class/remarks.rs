//! The sentences about a class that several of its reports share. All are safe
//! to show, and none holds what a strategy printed.

use super::student::label;
use crate::comparison::what_would_tell;
use sweepbox_basics::{Explain, Explanation, Phrase, Words, escape, say};
use sweepbox_engine::faults::{FaultReport, Status, StrategyOutput, kind_of};
use sweepbox_engine::games::ScalePoint;
use sweepbox_engine::games::{Scoring, Topic};
use sweepbox_grading::review::{Hold, Reason};
use sweepbox_grading::{MarkedClass, Setback, SourceMismatch, Standing};
use sweepbox_trials::{FirstFault, Tally};

/// What holds back the mark of an entry that may play well.
fn holds(standing: &Standing) -> impl Iterator<Item = &Hold> {
    let assessed = &standing.assessed;
    let is_settled = |hold: &Hold| hold.is_a_doubt() && !assessed.is_in_doubt();
    let holds = assessed.review.holds.iter();
    holds.filter(move |hold| standing.mark.is_none() && !is_settled(hold))
}

/// Why the entry has no mark and how to give it one, or why it did not complete every match.
pub fn reason(class: &MarkedClass, standing: &Standing, words: &Words) -> Option<String> {
    let mut parts = Vec::from_iter(holds(standing).map(|doubt| doubt.phrase(words)));
    parts.extend(setback(class, standing, words));
    if standing.mark.is_none() && standing.assessed.is_in_doubt() {
        let is_the_sandboxs = standing.assessed.may_play_natively();
        parts.extend(is_the_sandboxs.then(|| say!(words, "note-may-play-natively")));
        parts.extend(how_to_settle(class, standing, words));
    }
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// `None` where the reason itself says.
fn how_to_settle(class: &MarkedClass, standing: &Standing, words: &Words) -> Option<String> {
    let assessed = &standing.assessed;
    if !assessed.can_be_accepted() {
        return match *assessed.submission.module.as_ref().err()?.reason {
            Reason::DoubtfulBuild { .. } => Some(say!(words, "settle-accept-build")),
            Reason::SeveralModules { .. } | Reason::SeveralStrategies { .. } => {
                Some(say!(words, "settle-choose"))
            }
            _ => None,
        };
    }
    let rubric = &class.rubric;
    let mark = standing.arithmetic.mark(rubric);
    let has_bonuses = !rubric.bonuses.is_empty() || !rubric.beats.is_empty();
    Some(if assessed.review.has_lapsed_acceptance {
        say!(words, "settle-accept-again")
    } else if assessed.review.has_open_criteria() {
        say!(words, "settle-accept-before-criteria")
    } else if has_bonuses && assessed.tally.total() > 0 {
        say!(words, "settle-accept-with-bonus", mark)
    } else {
        say!(words, "settle-accept", mark)
    })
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
    if let Some(doubt) = holds(standing).next() {
        return Some(kind_of(doubt));
    }
    Some(match standing.assessed.setback()? {
        Setback::NothingToPlay(problem) => kind_of(&problem.reason),
        Setback::RunnerFailed(_) if standing.assessed.referee_failure().is_some() => {
            "referee-failed".into()
        }
        Setback::RunnerFailed(_) => "runner-failed".into(),
        Setback::Fault(first) => kind_of(&first.incident.fault),
    })
}

/// What the names in the scale stood for, if it has any.
pub fn scale_means(class: &MarkedClass, words: &Words) -> Option<String> {
    let named = |point: &ScalePoint| {
        let name = point.baseline?;
        Some(say!(
            words,
            "scale-point",
            name,
            mean = words.number(format!("{:.2}", point.mean)),
            mark = point.mark
        ))
    };
    let points = Vec::from_iter(class.rubric.scale.iter().filter_map(named)).join("; ");
    (!points.is_empty()).then(|| say!(words, "scale-means", points))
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

fn overflow_note(standing: &Standing, words: &Words) -> Option<Note> {
    let submission = &standing.assessed.submission;
    let place = standing.assessed.overflow()?.place();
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

pub fn mark(mark: Option<f64>, words: &Words) -> String {
    mark.map_or_else(|| say!(words, "summary-no-mark"), |mark| words.number(mark))
}

/// `100 fills` or `100 games`.
pub fn matches(class: &MarkedClass, count: usize, words: &Words) -> String {
    class.rubric.game.say(Topic::Matches { count }, words)
}

/// `fill 3` or `game 3`.
pub fn one_match(class: &MarkedClass, index: usize, words: &Words) -> String {
    let number = index + 1;
    class.rubric.game.say(Topic::Match { number }, words)
}

/// The heading of a column of [`score`]s.
pub fn score_heading(class: &MarkedClass, words: &Words) -> String {
    class.rubric.game.scoring().column_heading(words)
}

/// A mean score, or the share of games that it stands for.
pub fn score(class: &MarkedClass, mean: f64, words: &Words) -> String {
    class.rubric.game.scoring().shown(mean, words)
}

/// What everyone played, for a student.
pub fn what_everyone_played(class: &MarkedClass, words: &Words) -> String {
    let count = class.matches.count();
    class
        .rubric
        .game
        .say(Topic::WhatEveryonePlayed { count }, words)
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
        match class.rubric.game.scoring() {
            Scoring::Points => {
                let why = what_would_tell(&call.gap, words);
                say!(words, "close-call", rank, ahead, behind, points, why)
            }
            Scoring::RightAnswers => say!(words, "close-call-answers", rank, ahead, behind, points),
        }
    });
    sentences.collect()
}
