//! What `check` says.

use super::columns::paragraph;
use super::commands::{Rerun, fill_of_seed};
use super::fault::{FaultReport, StrategyOutput};
use super::findings::explain_with_place;
use super::language::{Explain, Phrase, Words, say};
use super::wording::mistake_report;
use crate::basics::escape;
use crate::faults::Status;
use crate::hosts::Limits;
use crate::matches::{GameKind, Strategy};
use crate::trials::Finding;
use crate::trials::check::{Check, CodeChecks, Corner, FaultOn, FindingOn, SEED, Situation};
use crate::trials::examiner::Coverage;
use crate::trials::fill_check::FillCheck;

/// `mark` is what the rubric gives for its mean.
pub fn of_strategy(
    check: &Check,
    strategy: &Strategy,
    mark: Option<f64>,
    rerun: &Rerun,
    words: &Words,
) -> String {
    let name = escape::line(&strategy.name);
    if let [FaultOn { incident, .. }, ..] = &check.faults[..]
        && check.status() == Status::Rejected
    {
        let report = FaultReport::of_incident(incident, StrategyOutput::Shown);
        return format!(
            "{}\n{}",
            say!(words, "check-rejected", name),
            report.text(words)
        );
    }

    let played = check.played;
    let heading = match check.game {
        GameKind::Robot => say!(words, "check-heading-robot", name, played),
        GameKind::Leap => say!(words, "check-heading-leap", name, played),
    };
    let figures = figures(
        check,
        strategy.code.limits_under(rerun.conditions.limits),
        words,
    )
    .into_iter()
    .map(|line| format!("  {line}"));
    let mut paragraphs = vec![paragraph([heading].into_iter().chain(figures))];
    paragraphs.extend(
        check
            .faults
            .iter()
            .map(|fault| fault_paragraph(fault, strategy, rerun, words)),
    );
    for found in &check.findings {
        let warning = explain_with_place(&found.finding, words).as_warning(words);
        let way_to_see = way_to_see(found, strategy, rerun, words);
        paragraphs.push(paragraph([warning].into_iter().chain(way_to_see)));
    }
    let mut ending = vec![verdict(check, words)];
    ending.extend(first_step(check, words));
    ending.extend(mark.map(|mark| say!(words, "check-mark", mark = words.number(mark))));
    paragraphs.extend(coverage(check, strategy, rerun, words).map(|line| line + "\n"));
    paragraphs.push(paragraph(ending));
    paragraphs.join("\n")
}

fn way_to_see(
    found: &FindingOn,
    strategy: &Strategy,
    rerun: &Rerun,
    words: &Words,
) -> Option<String> {
    match (&found.situation, &found.finding) {
        (Some(Situation::Fill(number)), _) => {
            let fill = fill_of_seed(SEED, Some(*number as u64));
            Some(to_watch(
                rerun.with_checks().run(&strategy.argument, &fill),
                words,
            ))
        }
        (Some(situation), _) => Some(say!(
            words,
            "check-seen-on",
            situation = situation.phrase(words)
        )),
        (None, Finding::MissedGames { .. }) => Some(to_watch(
            rerun.trace_leap(&strategy.argument, "data.txt"),
            words,
        )),
        (None, _) => None,
    }
}

/// What was not checked for mistakes in the code, so that no finding is not taken for none.
fn coverage(check: &Check, strategy: &Strategy, rerun: &Rerun, words: &Words) -> Option<String> {
    match check.code_checks {
        CodeChecks::Made(Coverage {
            moves,
            was_cut_short: true,
        }) if check.has_passed() => {
            let rerun = rerun.with_checks();
            let command = match check.game {
                GameKind::Robot => rerun.run(&strategy.argument, &fill_of_seed(SEED, None)),
                GameKind::Leap => rerun.trace_leap(&strategy.argument, "data.txt"),
            };
            Some(say!(words, "check-code-cut-short", moves, command))
        }
        CodeChecks::Unavailable => Some(say!(words, "check-code-unavailable")),
        CodeChecks::NotWanted if strategy.argument.ends_with(".wasm") => {
            Some(say!(words, "check-code-not-seen"))
        }
        _ => None,
    }
}

/// A mistake in the code comes before a failure, which it may well explain.
fn first_step(check: &Check, words: &Words) -> Option<String> {
    let finding = check.findings.first().map(|found| &found.finding);
    let fault = check.faults.first().map(|first| &first.incident.fault);
    let (place, explanation) = match (finding, fault) {
        (Some(finding), _) if finding.is_in_code() || fault.is_none() => {
            (finding.place(), finding.explain(words))
        }
        (_, fault) => (fault?.own_place(), fault?.explain(words)),
    };
    let hint = explanation.hint;
    Some(match place {
        Some(place) => say!(words, "check-first-at", place, hint),
        None => say!(words, "check-first", hint),
    })
}

fn figures(check: &Check, limits: Limits, words: &Words) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(mean) = check.mean {
        let others = check
            .built_in_means
            .iter()
            .map(|other| format!("{} {:.0}", other.name, other.mean));
        lines.push(say!(words, "check-mean", mean = mean.round()));
        lines.push(say!(
            words,
            "check-built-in",
            others = others.collect::<Vec<_>>().join(", ")
        ));
    }
    if let Some(fuel) = check.fuel {
        let of_limit = |used: u64, limit: u64, amount: fn(&Words, u64) -> String| {
            let percent = words.percent(used as f64 / limit as f64, 1);
            say!(
                words,
                "check-of-limit",
                used = amount(words, used),
                limit = amount(words, limit),
                percent
            )
        };
        lines.push(say!(
            words,
            "check-fuel-match",
            amount = of_limit(fuel.total, limits.fuel, Words::fuel)
        ));
        lines.push(say!(
            words,
            "check-fuel-move",
            amount = of_limit(fuel.peak, limits.fuel_per_move, Words::fuel)
        ));
        lines.push(say!(
            words,
            "check-memory",
            amount = of_limit(check.memory_bytes, limits.memory, Words::bytes)
        ));
        lines.push(say!(words, "fuel-meaning"));
    }
    lines
}

fn fault_paragraph(
    FaultOn {
        situation,
        incident,
        ..
    }: &FaultOn,
    strategy: &Strategy,
    rerun: &Rerun,
    words: &Words,
) -> String {
    let heading = say!(words, "check-fault-on", situation = situation.phrase(words));
    let report = FaultReport::of_incident(incident, StrategyOutput::Shown).text(words);
    let way_to_see = match situation {
        Situation::Fill(number) => {
            let fill = fill_of_seed(SEED, Some(*number as u64));
            to_watch(rerun.run(&strategy.argument, &fill), words) + "\n"
        }
        Situation::LeapGame(_) => {
            let command = rerun.trace_leap(&strategy.argument, "data.txt");
            say!(words, "check-watch-game", command) + "\n"
        }
        _ => incident
            .board
            .map(|board| board.to_string())
            .unwrap_or_default(),
    };
    format!("{heading}\n{report}{way_to_see}")
}

fn to_watch(command: String, words: &Words) -> String {
    say!(words, "to-watch", command)
}

fn verdict(check: &Check, words: &Words) -> String {
    let is_native = check.fuel.is_none();
    if !check.has_passed() {
        say!(words, "check-not-ready")
    } else if is_native {
        say!(words, "check-only-native")
    } else if check.findings.is_empty() {
        say!(words, "check-accepted")
    } else if check.findings.iter().any(FindingOn::is_sure_mistake) {
        say!(words, "check-has-mistakes")
    } else {
        say!(words, "check-accepted-with-warnings")
    }
}

impl Phrase for Situation {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Loading => say!(words, "situation-loading"),
            Self::Fill(number) => say!(words, "situation-fill", number),
            Self::EmptyBoard => say!(words, "situation-empty-board"),
            Self::CrowdedBoard => say!(words, "situation-crowded-board"),
            Self::RobotIn(Corner::TopLeft) => say!(words, "situation-top-left"),
            Self::RobotIn(Corner::TopRight) => say!(words, "situation-top-right"),
            Self::RobotIn(Corner::BottomLeft) => say!(words, "situation-bottom-left"),
            Self::RobotIn(Corner::BottomRight) => say!(words, "situation-bottom-right"),
            Self::LeapGame(game) => say!(words, "situation-leap-game", game = game.phrase(words)),
        }
    }
}

pub fn of_fill(check: &FillCheck, file: &str, words: &Words) -> String {
    match check {
        FillCheck::Failed(mistake) => mistake_report(mistake, words) + "\n",
        FillCheck::Passed(findings) => {
            let warnings = findings
                .iter()
                .map(|finding| finding.explain(words).as_warning(words));
            paragraph(
                [say!(words, "check-fill-passed", file = escape::line(file))]
                    .into_iter()
                    .chain(warnings),
            )
        }
    }
}
