//! What `check` says.

use crate::commands::Rerun;
use crate::match_text;
use sweepbox_basics::{Explain, Words, escape, paragraph, say, units};
use sweepbox_engine::checks::{Check, CodeChecks, Coverage, FaultOn, FindingOn, Situation};
use sweepbox_engine::faults::{FaultReport, Status, StrategyOutput};
use sweepbox_engine::games::robot::fill_check::FillCheck;
use sweepbox_engine::games::{Picture, ToSee, Topic};
use sweepbox_engine::hosts::Limits;
use sweepbox_engine::matches::Strategy;

/// What a rubric gives for a strategy's mean.
#[derive(Clone, Copy)]
pub struct LikelyMark {
    pub mark: f64,
    /// Whether the rubric has criteria, which only a person can mark.
    pub lacks_criteria: bool,
}

pub fn of_strategy(
    check: &Check,
    strategy: &Strategy,
    likely: Option<LikelyMark>,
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
    let heading = check.game.say(
        Topic::CheckHeading {
            name: &name,
            played,
        },
        words,
    );
    let guide = Guide {
        check,
        strategy,
        rerun,
        words,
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
            .map(|fault| guide.fault_paragraph(fault)),
    );
    paragraphs.extend(
        check
            .findings
            .iter()
            .map(|found| guide.finding_paragraph(found)),
    );
    let mut ending = vec![verdict(check, words)];
    ending.extend(first_step(check, words));
    if let Some(LikelyMark {
        mark,
        lacks_criteria,
    }) = likely
    {
        ending.push(say!(words, "check-mark", mark = words.number(mark)));
        ending.extend(lacks_criteria.then(|| say!(words, "check-mark-lacks-criteria")));
    }
    paragraphs.extend(
        coverage(
            check,
            strategy,
            guide.command(&rerun.with_checks(), None),
            words,
        )
        .map(|line| line + "\n"),
    );
    paragraphs.push(paragraph(ending));
    paragraphs.join("\n")
}

/// What was not checked for mistakes in the code, so that no finding is not taken for none.
/// `command` plays a whole match with checks.
fn coverage(check: &Check, strategy: &Strategy, command: String, words: &Words) -> Option<String> {
    match check.code_checks {
        CodeChecks::Made(Coverage {
            moves,
            was_cut_short: true,
        }) if check.has_passed() => Some(say!(words, "check-code-cut-short", moves, command)),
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
        // In a game of few points, the tenths are most of a difference.
        let decimals = u8::from(check.game.custom().is_some());
        let shown = |mean: f64| words.number(units::rounded(mean, decimals));
        lines.push(say!(words, "check-mean", mean = shown(mean)));
        let others = check
            .baselines
            .iter()
            .map(|other| format!("{} {}", other.name, shown(other.mean)));
        let others = Vec::from_iter(others).join(", ");
        lines.extend((!others.is_empty()).then(|| say!(words, "check-built-in", others)));
    }
    if let Some(fuel) = check.fuel {
        let of_limit = |used: u64, limit: u64, amount: fn(&Words, u64) -> String| {
            let percent = words.percent(used as f64 / limit as f64, 1);
            let used = amount(words, used);
            let limit = amount(words, limit);
            say!(words, "check-of-limit", used, limit, percent)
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
        let amount = of_limit(check.memory_bytes, limits.memory, Words::bytes);
        lines.push(say!(words, "check-memory", amount));
        lines.push(say!(words, "fuel-meaning"));
    }
    lines
}

/// Tells each fault and finding, with the commands that show it.
struct Guide<'a> {
    check: &'a Check,
    strategy: &'a Strategy,
    rerun: &'a Rerun,
    words: &'a Words,
}

/// Gives `use_it` what names the match of `situation`.
fn with_match<T>(situation: Option<&Situation>, use_it: impl FnOnce(ToSee<'_>) -> T) -> T {
    let argument = situation.and_then(|situation| situation.as_argument());
    use_it(match &argument {
        Some(argument) => ToSee::OfCheck { argument },
        None => ToSee::Public {
            number: situation.and_then(|situation| situation.public_match()),
        },
    })
}

impl Guide<'_> {
    fn command(&self, rerun: &Rerun, situation: Option<&Situation>) -> String {
        with_match(situation, |to_see| {
            rerun.command(self.check.game, &self.strategy.argument, to_see)
        })
    }

    fn to_watch(&self, rerun: &Rerun, situation: Option<&Situation>) -> String {
        say!(
            self.words,
            "to-watch",
            command = self.command(rerun, situation)
        )
    }

    /// `None` unless it is C or C++, in a game on a board.
    fn to_step(&self, situation: &Situation, at_move: Option<usize>) -> Option<String> {
        self.check.code_checks.coverage()?;
        self.check.game.public_stage(1)?;
        let number = at_move.filter(|number| *number > 0)?;
        let fill = with_match(Some(situation), |to_see| to_see.as_argument());
        let command = self.rerun.step(&self.strategy.argument, &fill, number);
        Some(say!(self.words, "to-step", command))
    }

    fn fault_paragraph(
        &self,
        FaultOn {
            situation,
            incident,
            ..
        }: &FaultOn,
    ) -> String {
        let words = self.words;
        let heading = say!(words, "check-fault-on", situation = situation.phrase(words));
        let report = FaultReport::of_incident(incident, StrategyOutput::Shown).text(words);
        let awkward = incident
            .board
            .as_ref()
            .filter(|_| situation.public_match().is_none());
        let board = awkward
            .filter(|board| matches!(board, Picture::Board(_)))
            .map(Picture::to_string);
        let to_watch = self.to_watch(self.rerun, Some(situation));
        let commands = paragraph(
            [to_watch]
                .into_iter()
                .chain(self.to_step(situation, Some(incident.at_move))),
        );
        format!("{heading}\n{report}{}{commands}", board.unwrap_or_default())
    }

    fn finding_paragraph(&self, FindingOn { finding, situation }: &FindingOn) -> String {
        let words = self.words;
        let mut lines = vec![match_text::finding(finding, words).trim_end().to_owned()];
        let Some(situation) = situation else {
            lines.extend(
                finding
                    .quotes_a_match()
                    .then(|| self.to_watch(self.rerun, None)),
            );
            return paragraph(lines);
        };
        if situation.public_match().is_none() {
            lines.push(say!(
                words,
                "check-seen-on",
                situation = situation.phrase(words)
            ));
        }
        lines.push(match finding.is_in_code() {
            true => self.to_watch(&self.rerun.with_checks(), Some(situation)),
            false => self.to_watch(self.rerun, Some(situation)),
        });
        lines.extend(self.to_step(situation, finding.at_move()));
        paragraph(lines)
    }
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

pub fn of_fill(check: &FillCheck, file: &str, words: &Words) -> String {
    match check {
        FillCheck::Failed(mistake) => mistake.report(words) + "\n",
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
