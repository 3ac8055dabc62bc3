//! What `check` says.

use super::columns::paragraph;
use super::commands::{Rerun, fill_of_seed};
use super::fault::{FaultReport, StrategyOutput};
use super::language::{Explain, Phrase, Words, say};
use super::wording::mistake_report;
use crate::basics::escape;
use crate::faults::Status;
use crate::hosts::Limits;
use crate::matches::{GameKind, Strategy};
use crate::trials::Finding;
use crate::trials::check::{Check, Corner, FaultOn, SEED, Situation};
use crate::trials::fill_check::FillCheck;

pub fn of_strategy(check: &Check, strategy: &Strategy, rerun: Rerun, words: &Words) -> String {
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
    let figures = figures(check, rerun.conditions.limits, words)
        .into_iter()
        .map(|line| format!("  {line}"));
    let mut paragraphs = vec![paragraph([heading].into_iter().chain(figures))];
    paragraphs.extend(
        check
            .faults
            .iter()
            .map(|fault| fault_paragraph(fault, strategy, rerun, words)),
    );
    for finding in &check.findings {
        let mut lines = vec![finding.explain(words).as_warning(words)];
        if let Finding::MissedGames { .. } = finding {
            lines.push(to_watch(
                rerun.trace_leap(&strategy.argument, "data.txt"),
                words,
            ));
        }
        paragraphs.push(paragraph(lines));
    }
    paragraphs.push(verdict(check, words) + "\n");
    paragraphs.join("\n")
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
    }: &FaultOn,
    strategy: &Strategy,
    rerun: Rerun,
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
